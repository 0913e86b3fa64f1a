"""Sentences such as "The following apply in Purge mode.", and the clauses that each limits."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from pytest_fmu_mt.documents.text import sentences
from pytest_fmu_mt.traceability.clauses import Clause, Section

_ITEMS = r"(?:requirements?|rules?|clauses?|items?|statements?|behaviou?rs?)"
_SCOPE = re.compile(
    rf"(?:(?P<before>(?:in|during|when|while|if|for)\b.+?),? )?(?:all (?:of )?)?"
    rf"(?:the following(?: \w+){{0,2}}?|(?:the )?{_ITEMS} (?:below|that follow|(?:in|of) this (?:sub)?section)"
    r"|this (?:sub)?section) (?:shall |must )?(?P<denied>(?:do |does )?not )?(?:only )?"
    r"(?:appl(?:y|ies)|holds?|(?:is|are|be) (?:only )?(?:valid|applicable|required|met))(?: only)?"
    r"(?: (?P<after>(?:in|during|when|whenever|while|if|for|to|with|unless|except)\b.+?))?(?: only)?[.:]?",
    re.IGNORECASE,
)
_EVERYWHERE = re.compile(r"\w+ (?:all|every|any|each|both|this)(?: \w+)? (?:mode|state|phase|case)s?", re.I)
_LINK = re.compile(r"(except )?(?:(when(?:ever)?|while|if|with)|(unless)|in|during|for|to) ", re.I)
_IS_CONDITION = re.compile(r"\b(?:when(?:ever)?|while|if|unless|during|modes?|states?|phases?)\b", re.I)


def is_scope(sentence: str) -> bool:
    return bool((match := _SCOPE.fullmatch(sentence)) and (match["before"] or match["after"]))


def scopes_of(clauses: Sequence[Clause], demands: Callable[[Clause], bool]) -> dict[Clause, tuple[str, ...]]:
    """The sentences that limit each clause. One reaches over its own list, else to the next or to its section's end."""
    found: dict[Clause, dict[object, str]] = {}
    for index, clause in enumerate(clauses):
        for sentence in filter(is_scope, sentences(clause.text)):
            later = clauses[index + 1 :]
            reach: object = clause
            limited = [each for each in later if _is_under(each, clause)]
            if not limited:
                reach = clause.section
                limited = [each for each in later if _is_within(each.section, clause.section)]
            # One that stands in an introduction speaks of the sections after it.
            for each in limited if any(map(demands, limited)) else later:
                found.setdefault(each, {})[reach] = sentence
    return {clause: tuple(by_reach.values()) for clause, by_reach in found.items()}


def narrowings(sentence: str, names_variable: Callable[[str], object]) -> list[str]:
    """What a scope says, in the words that a requirement would use of itself. "To the pump" is no condition."""
    match = _SCOPE.fullmatch(sentence)
    assert match, "it is a scope"
    found = []
    for phrase in filter(None, (match["before"], match["after"])):
        if _EVERYWHERE.fullmatch(phrase) or not (_IS_CONDITION.search(phrase) or names_variable(phrase)):
            continue
        link = _LINK.match(phrase)
        is_denied = bool(match["denied"]) != bool(link and (link[1] or link[3]))
        if link and not (link[2] or link[3]):
            found.append(f"This applies only while {'not ' * is_denied}in {phrase[link.end() :]}.")
        elif link and not is_denied:
            found.append(f"This applies only while {phrase[link.end() :]}.")
        else:
            found.append(f"This {'does not apply' if match['denied'] else 'applies'} {phrase}.")
    return found


def _is_under(clause: Clause, lead_in: Clause) -> bool:
    return clause.parent is not None and (clause.parent is lead_in or _is_under(clause.parent, lead_in))


def _is_within(section: Section | None, outer: Section) -> bool:
    return section is not None and (section is outer or _is_within(section.parent, outer))
