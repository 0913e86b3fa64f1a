"""Reads the notation of data/*.grammar, and matches its rules against tokens.

    Rule = word Other:feature (this | that)? {feature=value} <text>

A word matches any of its inflections; in single quotes it matches that form alone, as a mark does. A match yields a
frame of features: its parts' and those in braces. Parts that disagree on a feature do not match. Names, amounts and
<text> collect, in order, in the feature `it`, which `:feature` renames. A line that starts with a space continues the
rule above it, and a rule that is given twice has the alternatives of both.
"""

from __future__ import annotations

import re
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pytest_fmu_mt.english.tokens import Token
from pytest_fmu_mt.english.vocabulary import stem

Frame = Mapping[str, Any]
Match = tuple[int, Frame]  # where it ends, and what it says
Terminal = Callable[[int], Iterable[Match]]


@dataclass(frozen=True)
class Literal:
    form: str  # a stem, or a quotation mark and the word as it is written


@dataclass(frozen=True)
class Reference:
    rule: str
    feature: str | None


@dataclass(frozen=True)
class Braces:
    frame: Frame


@dataclass(frozen=True, eq=False)
class Choice:
    alternatives: tuple[tuple[Part, ...], ...]


Part = Literal | Reference | Braces | Choice

_PIECE = re.compile(r"'[^']+'|\{[^}]*\}|<[^>]*>|[\w:]+|\S")


class Grammar:
    def __init__(self, text: str) -> None:
        self.rules = _read_rules(text)
        self._openers: dict[str, frozenset[str] | None] = {}
        self._indexes: dict[Choice, dict[str | None, list[tuple[Part, ...]]]] = {}

    def alternatives(self, choice: Choice, forms: Iterable[str]) -> list[tuple[Part, ...]]:
        """Those that can start with a word of these forms."""
        if choice not in self._indexes:
            self._indexes[choice] = defaultdict(list)
            for parts in choice.alternatives:
                for opener in self._opening_words(parts) or [None]:
                    self._indexes[choice][opener].append(parts)
        index = self._indexes[choice]
        return [parts for form in (*forms, None) if form in index for parts in index[form]]

    def _opening_words(self, parts: Sequence[Part]) -> frozenset[str] | None:
        """None if it is not only words that can come first."""
        first = parts[0] if parts else None
        if isinstance(first, Literal):
            return frozenset({first.form})
        if isinstance(first, Braces):
            return self._opening_words(parts[1:])
        if isinstance(first, Reference) and first.rule in self.rules:
            if first.rule not in self._openers:
                self._openers[first.rule] = self._opening_words([self.rules[first.rule]])
            return self._openers[first.rule]
        if not isinstance(first, Choice):
            return None
        found = [self._opening_words((*alternative, *parts[1:])) for alternative in first.alternatives]
        return None if None in found else frozenset().union(*filter(None, found))


def _read_rules(text: str) -> dict[str, Choice]:
    alternatives: dict[str, list[tuple[Part, ...]]] = defaultdict(list)
    uncommented = re.sub(r"(?m)(^|\s)#.*$", "", text)
    for definition in re.split(r"\n(?=\S)", uncommented.strip()):
        name, body = definition.split("=", 1)
        alternatives[name.strip()] += _read_choice(deque(_PIECE.findall(body))).alternatives
    return {name: Choice(tuple(found)) for name, found in alternatives.items()}


def _read_choice(pieces: deque[str]) -> Choice:
    alternatives: list[list[Part]] = [[]]
    while pieces and (piece := pieces.popleft()) != ")":
        if piece == "|":
            alternatives.append([])
        elif piece == "?":
            alternatives[-1].append(Choice(((alternatives[-1].pop(),), ())))
        else:
            alternatives[-1].append(_read_choice(pieces) if piece == "(" else _read_part(piece))
    return Choice(tuple(map(tuple, alternatives)))


def _read_part(piece: str) -> Part:
    if piece[0] == "{":
        pairs = (feature.partition("=") for feature in piece[1:-1].split())
        return Braces({name: _read_value(value) for name, _, value in pairs})
    if piece[0] == "<":
        return Braces({"it": (piece[1:-1],)})
    if piece[0].isupper():
        rule, _, feature = piece.partition(":")
        return Reference(rule, feature or None)
    return Literal(piece[:-1] if piece[0] == "'" else stem(piece))


def _read_value(text: str) -> Any:
    return float(text) if re.fullmatch(r"-?[\d.]+", text) else text or True


def unify(first: Frame, second: Frame) -> Frame | None:
    """Both frames' features, or None if they disagree. Two negations never cancel: they disagree."""
    if not first or not second:
        return first or second
    merged = dict(first)
    for name, value in second.items():
        if name == "it":
            merged[name] = merged.get(name, ()) + value
        elif merged.setdefault(name, value) != value or (name == "negated" and name in first):
            return None
    return merged


class ParseChart:
    """Every way in which a rule matches from a position, each worked out once."""

    def __init__(self, grammar: Grammar, tokens: Sequence[Token], terminals: Mapping[str, Terminal]) -> None:
        self._grammar = grammar
        self._forms = [*((token.stem, f"'{token.text.casefold()}") for token in tokens), ()]
        self._terminals = terminals
        self._found: dict[tuple[str, int], list[Match]] = {}

    def matches(self, rule: str, start: int) -> list[Match]:
        if (rule, start) not in self._found:
            terminal = self._terminals.get(rule)
            found = terminal(start) if terminal else self._choice(self._grammar.rules[rule], start)
            distinct = {(end, frozenset(frame.items())): (end, frame) for end, frame in found}
            self._found[rule, start] = list(distinct.values())
        return self._found[rule, start]

    def has(self, rule: str, start: int) -> bool:
        return any(end > start for end, _ in self.matches(rule, start))

    def _choice(self, choice: Choice, start: int) -> Iterator[Match]:
        for parts in self._grammar.alternatives(choice, self._forms[start]):
            partial: list[Match] = [(start, {})]
            for part in parts:
                partial = [
                    (end, merged)
                    for position, frame in partial
                    for end, more in self._part(part, position)
                    if (merged := unify(frame, more)) is not None
                ]
                if not partial:
                    break
            yield from partial

    def _part(self, part: Part, start: int) -> Iterable[Match]:
        if isinstance(part, Literal):
            return [(start + 1, {})] if part.form in self._forms[start] else []
        if isinstance(part, Braces):
            return [(start, part.frame)]
        if isinstance(part, Choice):
            return self._choice(part, start)
        found = self.matches(part.rule, start)
        if part.feature is None:
            return found
        return [(end, {part.feature if k == "it" else k: v for k, v in frame.items()}) for end, frame in found]
