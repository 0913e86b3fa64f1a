"""A sentence's tokens, and the means to try every way through them."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterator

from pytest_fmu_mt.english.templates.forms import Condition
from pytest_fmu_mt.english.templates.names import LONGEST_NAME, STRUCTURAL, Names, Naming
from pytest_fmu_mt.english.tokens import Token, tokenise
from pytest_fmu_mt.english.vocabulary import stem
from pytest_fmu_mt.model.variables import Variable

Things = tuple[tuple[Naming, ...], ...]

TOGETHER = "at same time|simultaneously|together|at once|concurrently"
PEOPLE = "operator|user|contractor|supplier|vendor|owner|driver|pilot|crew|staff|engineer|technician|personnel"
_LISTS = (  # what may open a list, the word before its last member, and what it then means
    ("|both|all of|each of", "and", "and"),
    ("|either|any of|any one of|at least one of", "or", "or"),
    ("any of|at least one of", "and", "or"),
    ("neither|none of", "nor", "nor"),
    ("none of", "and|or", "nor"),
)
_SPELLINGS = (
    (
        rf"\b[Tt]he (?:(?!(?:the|then|shall|{PEOPLE}) )[\w-]+ ){{1,4}}shall ensure that "
        r"(.+?) (?:is|are)( not| never)? ",
        r"\1 shall\2 be ",
    ),
    (r"!=|<>|≠", " not equal to "),
    (r" percentage points? (?=per (?:second|minute))", " % "),
    (r"&&", " and "),
    (r"\bde-(?=[a-z])", "de"),
    (r"\(adj\.?\)|\*\*(?=\w)(?<!\w\*\*)|(?<=\w)\*\*(?!\w)", ""),
    (r"(?<=\s)[–—](?=\s)", "-"),
)


@functools.cache
def _phrases(choices: str) -> list[tuple[str, ...]]:
    return [tuple(map(stem, choice.split())) for choice in choices.split("|")]


class Cursor:
    """Each method takes a position, and gives every position at which what it looks for can end."""

    def __init__(self, text: str, names: Names, subject: Variable | None = None) -> None:
        for pattern, plain in _SPELLINGS:
            text = re.sub(pattern, plain, text)
        own_units = {v.unit for v in names.interface.variables.values() if v.unit}
        self.tokens = tokenise(text.rstrip(". "), own_units)
        self.names, self.subject = names, subject
        self.furthest = 0
        self.notes: dict[str, str] = {}  # by variable: what was assumed of its name
        self.members: dict[int, list[tuple[int, Condition]]] = {}  # the clauses found at each position
        self._terms: dict[int, list[tuple[int, tuple[Naming, ...]]]] = {}

    def token(self, at: int) -> Token | None:
        return self.tokens[at] if at < len(self.tokens) else None

    def reached(self, end: int) -> int:
        self.furthest = max(self.furthest, end)
        return end

    def words(self, at: int, *parts: str) -> list[int]:
        """One choice of each part in turn, in any inflection. Choices are divided by bars, and may be empty."""
        ends = [at]
        for part in parts:
            ends = [
                start + len(phrase)
                for start in ends
                for phrase in _phrases(part)
                if tuple(token.stem for token in self.tokens[start : start + len(phrase)]) == phrase
            ]
        return [self.reached(end) if end > at else end for end in dict.fromkeys(ends)]

    def plain_words(self, at: int, most: int) -> Iterator[int]:
        """Words that can only be a name: no condition, comparison or number is among them."""
        for end in range(at + 1, min(at + most, len(self.tokens)) + 1):
            token = self.tokens[end - 1]
            if not token.is_word or token.text.casefold() in STRUCTURAL or (token.article and end > at + 1):
                return
            yield end

    def terms(self, at: int) -> list[tuple[int, tuple[Naming, ...]]]:
        if at not in self._terms:
            self._terms[at] = [(self.reached(end), found) for end, found in self._find_terms(at) if found]
        return self._terms[at]

    def _find_terms(self, at: int) -> Iterator[tuple[int, tuple[Naming, ...]]]:
        if (first := self.token(at)) and first.text.casefold() == "it":
            yield at + 1, tuple(map(Naming, self._antecedents(at)))
            return
        plain = set(self.plain_words(at, LONGEST_NAME))
        for end in range(at + 1, min(at + LONGEST_NAME, len(self.tokens)) + 1):
            found = tuple(self.names.lookup(self.tokens[at:end]))
            yield end, found
            after = [token.text for token in self.tokens[end : end + 3]]
            is_bracketed = len(after) == 3 and after[0] + after[2] == "()"
            if after and (variable := self.names.identifier(after[is_bracketed])):
                same = tuple(naming for naming in found if naming.variable.name == variable.name)
                if is_bracketed and (same or end in plain):
                    yield end + 3, same or (Naming(variable),)
                elif same and not is_bracketed:
                    yield end + 1, same

    def lists(self, at: int) -> Iterator[tuple[int, str, Things]]:
        """Two or more terms, with "and", "or" or "nor" for how they are joined."""
        for opening, joint, word in _LISTS:
            for start in self.words(at, opening):
                yield from ((end, word, things) for end, things in self._members(start, joint))
        for opening, word in (("both", "and"), ("either", "or"), ("neither", "nor")):  # "both alarms"
            for start in self.words(at, opening, "|of"):
                for end in self.plain_words(start, 3):
                    if len(pair := self.names.of_kind(self.tokens[start:end])) == 2:
                        yield self.reached(end), word, pair
        if (token := self.token(at)) and token.text in ("them", "they"):
            earlier = [(end, len(t), t) for start in range(at) for end, t in self._members(start, "and") if end <= at]
            for _, _, things in sorted(earlier, key=lambda found: found[:2])[-1:]:
                yield from ((end, "and", things) for end in self.words(at + 1, "|both|all"))

    def _members(self, at: int, joint: str) -> Iterator[tuple[int, Things]]:
        for middle, first in self.terms(at):
            if any(token.stem == "be" for token in self.tokens[at:middle]):  # "the door is closed" is a clause
                continue
            for start in self.words(middle, "|,", joint):
                yield from ((end, (first, last)) for end, last in self.terms(start))
            for start in self.words(middle, f",|{joint}"):
                yield from ((end, (first, *rest)) for end, rest in self._members(start, joint))

    def _antecedents(self, at: int) -> list[Variable]:
        """What "it" may stand for: the variables named before it, or else the last sentence's output."""
        found: dict[str, Variable] = {}
        start = 0
        while start < at:
            end, namings = max(
                (t for t in self.terms(start) if t[0] <= at), key=lambda t: t[0], default=(start + 1, ())
            )
            found |= {n.variable.name: n.variable for n in namings if n.variable.causality != "parameter"}
            start = end
        if self.subject:
            found.setdefault(self.subject.name, self.subject)
        return list(found.values())

    def variables(self, at: int) -> Iterator[tuple[int, Variable]]:
        for end, namings in self.terms(at):
            whole = {naming.variable.name: naming.variable for naming in namings if naming.is_whole}
            yield from ((end, variable) for variable in whole.values())

    def stop(self) -> str:
        """Where reading stopped."""
        if self.furthest >= len(self.tokens):
            return "reading stopped at the end, where an output or a part of the template is missing"
        rest = [f"{token.article} {token.text}".strip() for token in self.tokens[self.furthest :]]
        return f"reading stopped at '{' '.join(rest[:6])}{' ...' * (len(rest) > 6)}'"
