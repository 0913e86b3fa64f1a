"""Finds the requirements in prose, lists and tables, with their ids.

What is stale and what an LLM is asked follow from this, so it keeps its own few cue words and uses no grammar.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pytest_fmu_mt.documents.content import Document
from pytest_fmu_mt.documents.text import IDENTIFIER, is_title, sentences
from pytest_fmu_mt.relations.mr import Requirement
from pytest_fmu_mt.traceability import signs
from pytest_fmu_mt.traceability.clauses import Clause, Section, clauses_of
from pytest_fmu_mt.traceability.lists import as_one_sentence, descendants, uncapitalised
from pytest_fmu_mt.traceability.numbering import split_label
from pytest_fmu_mt.traceability.requirement_tables import requirement_rows
from pytest_fmu_mt.traceability.scopes import scopes_of
from pytest_fmu_mt.traceability.signs import DEMAND, OPENS_WITH_CONDITION

__all__ = ["DEMAND", "Found", "find_in", "listing_warnings", "split_label", "stated_requirements"]

_CARRIES_ON = re.compile(r"(?:It|Its|They|This|These|That|Then|Afterwards|Thereafter|Conversely|Otherwise)\b")
_INNER_CONDITION = re.compile(
    r"\b(?:when|whenever|while|if|once|after|provided|unless|as long as|during|in steady)\b", re.I
)
_ANNOUNCES = re.compile(r"\b(?:following|follows|below|these)\b", re.I)


@dataclass(frozen=True)
class Found:
    requirement: Requirement
    text: str  # to be read: the quote, with what its lead-in or its row adds
    binding: bool = True  # it has an id or a word such as "shall"
    scopes: tuple[str, ...] = ()  # the sentences before it that limit where it applies


def stated_requirements(documents: Sequence[Document]) -> list[Requirement]:
    """With the document's own ids, else the id "", and verbatim quotes."""
    return [found.requirement for document in documents for found in find_in(document)]


def find_in(document: Document) -> list[Found]:
    """Each requirement once. A document that numbers its requirements only describes in the rest of its text."""
    everything = [found for found in _Finder(document).run() if not _is_unapproved(found.requirement)]
    if everything and _names_the_product(document, everything[0], everything[1:]):
        del everything[0]
    numbered = [found.requirement.id for found in everything if found.requirement.id]
    described = sum(not found.binding for found in everything)
    is_numbered = sum(bool(IDENTIFIER.fullmatch(id)) for id in numbered) >= 2 or len(numbered) > max(described, 1)
    kept: dict[tuple[str, str, str], Found] = {}
    said: set[tuple[str, str]] = set()
    owners: dict[str, str] = {}
    for found in everything:
        if found.binding or not is_numbered:
            id, quote = found.requirement.id, found.requirement.quote
            id = id if owners.setdefault(id, quote) == quote else ""
            if id or (quote, found.text) not in said:
                said.add((quote, found.text))
                kept.setdefault((id, quote, found.text), replace(found, requirement=replace(found.requirement, id=id)))
    return list(kept.values())


def listing_warnings(document: Document) -> Iterator[str]:
    """Where the list will differ from what the document's author may expect."""
    everything = [found.requirement for found in _Finder(document).run()]
    quotes = dict.fromkeys((each.id, each.quote) for each in everything if each.id and not _is_unapproved(each))
    if repeated := [id for id, count in Counter(id for id, _ in quotes).items() if count > 1]:
        yield (
            f"{document.name}: more than one requirement has the id {', '.join(repeated)}; "
            "the first keeps it, and the others get an id that starts with TC"
        )
    if unapproved := [each.id or f'"{each.quote}"' for each in everything if _is_unapproved(each)]:
        yield f"{document.name}: left out as not approved: {', '.join(unapproved)}; one with the status Draft is tested"


def _is_unapproved(requirement: Requirement) -> bool:
    return bool(signs.NOT_APPROVED.fullmatch(requirement.status or ""))


def _names_the_product(document: Document, first: Found, others: Sequence[Found]) -> bool:
    """Whether it is the blurb under a title such as "XR-20 Pump", whose type number looks like a requirement's tag."""
    id, title = first.requirement.id, next((block.text for block in document.blocks if block.kind == "heading"), "")
    if not (IDENTIFIER.fullmatch(id) and title.startswith(id)) or DEMAND.search(first.text):
        return False
    series = {re.sub(r"\d+", "", found.requirement.id) for found in others}
    return bool(series - {""}) and re.sub(r"\d+", "", id) not in series and not signs.describes_behaviour(first.text)


class _Finder:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._named: set[Section] = set()  # those whose heading's id has been given to a requirement
        self._absorbed: set[Clause] = set()
        self._verdicts: dict[Clause, bool] = {}  # by a list's first item: whether it is one of requirements
        self._restrictions: dict[str, list[str]] = {}  # by id: "R1 applies only when ..."
        for part in (part for block in document.blocks for part in sentences(block.text)):
            if match := signs.RESTRICTS_NAMED.match(part):
                rest = re.sub(r"^do\b", "does", re.sub(r"^(only )?apply", r"\1applies", match["rest"]))
                for id in match["ids"].replace(",", " ").split():
                    self._restrictions.setdefault(id, []).append(f"This {rest}")

    def run(self) -> Iterator[Found]:
        found = {clause: list(self._in(clause)) for clause in clauses_of(self._document.blocks)}
        scopes = scopes_of(list(found), lambda clause: bool(found[clause]))
        for clause, own in found.items():
            yield from (replace(each, scopes=scopes.get(clause, ())) for each in own)

    def _in(self, clause: Clause) -> Iterator[Found]:
        if clause.block.kind == "table":
            yield from self._table(clause)
        elif clause not in self._absorbed and not _explains_wording(clause):
            yield from self._text(clause)

    def _found(self, clause: Clause, id: str, quote: str, text: str, binding: bool = True) -> Found:
        section = clause.section
        requirement = Requirement(id, quote, self._document.name, clause.block.page, section.heading)
        is_condition = re.match(r"(?:when|while|with|during)\b", section.title, re.I)
        if restrictions := [*_restrictions(clause), *self._restrictions.get(id, ())]:
            text = " ".join(f"{part.rstrip('.:')}." for part in (text, *restrictions))
        return Found(requirement, f"{section.title}, {text}" if is_condition else text, binding)

    def _table(self, clause: Clause) -> Iterator[Found]:
        for row in requirement_rows(clause.block):
            found = self._found(
                clause, row.id or (self._heading_id(clause) if row.is_card else ""), row.quote, row.text
            )
            yield replace(
                found, requirement=replace(found.requirement, page=row.page, status=row.status, type=row.type)
            )

    def _heading_id(self, clause: Clause) -> str:
        is_free = clause.section not in self._named
        self._named.add(clause.section)
        return clause.section.id if is_free else ""

    def _text(self, clause: Clause) -> Iterator[Found]:
        lead, parts, id = _lead_in(clause), sentences(clause.text), clause.id
        is_demanded = bool(DEMAND.search(f"{lead} {clause.text}"))
        is_tagged_section = IDENTIFIER.fullmatch(clause.section.id)
        if is_tagged_section and not (id or lead) and (is_demanded or not clause.section.demands):
            id = "" if any(child.id for child in clause.children) and len(parts) == 1 else self._heading_id(clause)
        if _leads(clause) and (whole := as_one_sentence(_completed(lead, parts[-1]), clause.children, clause.sequel)):
            yield from self._prose(clause, [] if id else parts[:-1], lead)
            yield self._with_list(clause, id, parts[:-1] if id else [], whole)
            return
        if id and _leads(clause) and all(child.is_bullet and not child.children for child in clause.children):
            yield from self._with_bullets(clause, id, is_demanded)
            return
        if _leads(clause) and not _stands_alone(clause):
            parts.pop()
        text = " ".join(parts)
        if not text:
            return
        is_listed_bullet = clause.is_bullet and not is_demanded and text[-1] == "." and _is_list_of_requirements(clause)
        if id and (is_demanded or self._is_listed(clause, id)):
            yield self._found(clause, id, text, _completed(lead, text))
        elif (lead and (DEMAND.search(lead) or _is_under_tag(clause))) or is_listed_bullet:
            yield self._found(clause, "", text, _completed(lead, text))
        else:
            yield from self._prose(clause, parts, lead)

    def _with_list(self, clause: Clause, id: str, before: list[str], whole: str) -> Found:
        items = list(descendants(clause.children))
        self._absorbed.update(items)
        quoted = [*before, sentences(clause.text)[-1], *(item.block.text for item in items), clause.sequel]
        return self._found(clause, id, " ".join(filter(None, quoted)), " ".join([*before, whole]))

    def _with_bullets(self, clause: Clause, id: str, is_demanded: bool) -> Iterator[Found]:
        """A clause and its bullets, which have no ids of their own, are one requirement."""
        quote = " ".join(each.text for each in (clause, *clause.children))
        if is_demanded or DEMAND.search(quote) or self._is_listed(clause, id):
            self._absorbed.update(clause.children)
            cases = [_completed(_lead_in(child), child.text).rstrip(".") + "." for child in clause.children]
            yield self._found(clause, id, quote, " ".join([*sentences(clause.text)[:-1], *cases]))

    def _is_listed(self, clause: Clause, id: str) -> bool:
        """Whether a clause with an id and no "shall" is a requirement."""
        text = clause.text
        states = signs.prescribes_action(text) or signs.describes_behaviour(text)
        if IDENTIFIER.fullmatch(id) and (clause.own_id or not clause.path):
            return text.endswith(".") or states or (text.endswith(":") and not is_title(text))
        if is_title(text) and len(text.split()) <= 4 and not (states or re.search(r"\d", text) or _lead_in(clause)):
            return False
        if _is_under_tag(clause) or _is_list_of_requirements(clause):
            return True
        for title in clause.section.titles:
            if signs.INFORMS.match(title):
                return False
            if signs.PRESCRIBES.search(title):
                return True
        if (key := next(iter(clause.siblings), clause)) not in self._verdicts:
            self._verdicts[key] = _mostly_requirements(clause.siblings)
        return self._verdicts[key]

    def _prose(self, clause: Clause, parts: list[str], lead: str) -> Iterator[Found]:
        groups: list[str] = []
        for part in parts:
            if groups and (_CARRIES_ON.match(part) or part.startswith("If this is not")):
                groups[-1] += f" {part}"
            elif signs.ASIDE.match(part):
                break
            else:
                groups.append(part)
        is_advice = any(signs.addresses_reader(each.text) for each in clause.siblings) and bool(clause.path)
        for group in groups:
            text = _completed(lead, group)
            if signs.POINTS_ELSEWHERE.search(group):
                continue
            if DEMAND.search(group):
                yield self._found(clause, "", group, text)
            elif not is_advice and (signs.describes_behaviour(group) or signs.prescribes_action(text)):
                yield self._found(clause, "", group, text, binding=False)


def _restrictions(clause: Clause) -> list[str]:
    return [*(_restrictions(clause.parent) if clause.parent else ()), *clause.restrictions]


def _explains_wording(clause: Clause) -> bool:
    return bool(signs.ABOUT_THE_DOCUMENT.search(clause.text))


def _mostly_requirements(siblings: Sequence[Clause]) -> bool:
    texts = [clause.text for clause in siblings]
    demands = sum(bool(DEMAND.search(text)) for text in texts)
    stating = sum(bool(DEMAND.search(t)) or signs.prescribes_action(t) or signs.describes_behaviour(t) for t in texts)
    is_advice = any(map(signs.addresses_reader, texts))
    return bool(texts) and (2 * demands >= len(texts) or (2 * stating >= len(texts) and not is_advice))


def _is_list_of_requirements(clause: Clause) -> bool:
    above = clause.parent.text if clause.parent and len(clause.parent.text.split()) <= 6 else ""
    is_under_heading = not _lead_in(clause) or bool(clause.id)
    return bool(signs.LISTS_REQUIREMENTS.search(f"{above} {clause.section.title if is_under_heading else ''}"))


def _is_under_tag(clause: Clause) -> bool:
    """Whether it completes a clause, or stands under a heading, that has a requirement's tag."""
    parent = clause.parent
    if parent is None or not _leads(parent):
        return False
    return bool(IDENTIFIER.fullmatch(parent.own_id or clause.section.id)) or _is_under_tag(parent)


def _leads(clause: Clause) -> bool:
    """Whether its last sentence introduces the items under it."""
    return bool(clause.children and clause.text) and not clause.text.endswith(".")


def _stands_alone(lead_in: Clause) -> bool:
    """Whether a numbered lead-in makes a demand of its own, besides those that its items make."""
    last = sentences(lead_in.text)[-1]
    demand = DEMAND.search(last)
    is_whole = demand and len(last[demand.end() :].split()) > 6 and not _ANNOUNCES.search(last)
    return bool(lead_in.id and is_whole and all(DEMAND.search(child.text) for child in lead_in.children))


def _lead_in(clause: Clause) -> str:
    parent = clause.parent
    if parent is None or not _leads(parent) or _stands_alone(parent):
        return ""
    return _completed(_lead_in(parent), sentences(parent.text)[-1])


def _completed(lead_in: str, item: str) -> str:
    """An item as a sentence: after a lead-in that it completes, or under the conditions that the lead-in sets."""
    lead_in = lead_in.rstrip(": ")
    if not lead_in:
        return item
    item = re.sub(r"[;,](?: and| or)?$", ".", item)
    if not _ANNOUNCES.search(lead_in) and (DEMAND.search(lead_in) or OPENS_WITH_CONDITION.match(lead_in)):
        is_open = bool(DEMAND.search(lead_in)) and not DEMAND.search(item)
        return f"{lead_in}{' ' if is_open else ', '}{uncapitalised(item)}"
    conditions = []
    if OPENS_WITH_CONDITION.match(lead_in):
        opening, _, lead_in = lead_in.partition(", ")
        conditions.append(opening)
    if inner := _INNER_CONDITION.search(lead_in):
        conditions.append(lead_in[inner.start() :])
    return ", ".join([*conditions, item])
