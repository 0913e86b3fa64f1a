"""Reads the notation of english/*.grammar, and matches its rules against tokens.

    Rule = word Other:feature (this | that)? {feature=value} <text>

A word matches any of its inflections, and a mark goes in single quotes. A match yields a frame of features: its
parts' and those in braces. Parts that disagree on a feature do not match. Names, amounts and <text> collect, in
order, in the feature `it`, which `:feature` renames. A line that starts with a space continues the rule above it,
and a rule that is given twice has the alternatives of both.
"""

from __future__ import annotations

import re
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pytest_fmu_mt.agents.rules.stems import stem
from pytest_fmu_mt.agents.rules.tokens import Token

Frame = Mapping[str, Any]
Match = tuple[int, Frame]  # where it ends, and what it says
Terminal = Callable[[int], Iterable[Match]]


@dataclass(frozen=True)
class Literal:
    stem: str


@dataclass(frozen=True)
class Reference:
    rule: str
    feature: str | None


@dataclass(frozen=True)
class Features:
    frame: Frame


@dataclass(frozen=True)
class Choice:
    alternatives: tuple[tuple[Part, ...], ...]


Part = Literal | Reference | Features | Choice
Grammar = Mapping[str, Choice]

_PIECE = re.compile(r"'[^']+'|\{[^}]*\}|<[^>]*>|[\w:]+|\S")


def read_grammar(text: str) -> Grammar:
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
        return Features({name: _read_value(value) for name, _, value in pairs})
    if piece[0] == "<":
        return Features({"it": (piece[1:-1],)})
    if piece[0].isupper():
        rule, _, feature = piece.partition(":")
        return Reference(rule, feature or None)
    return Literal(stem(piece.strip("'")))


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


class Chart:
    """Every way in which a rule matches from a position, each worked out once."""

    def __init__(self, grammar: Grammar, tokens: Sequence[Token], terminals: Mapping[str, Terminal]) -> None:
        self._grammar = grammar
        self._stems = [token.stem for token in tokens] + [""]
        self._terminals = terminals
        self._found: dict[tuple[str, int], list[Match]] = {}

    def matches(self, rule: str, start: int) -> list[Match]:
        if (rule, start) not in self._found:
            terminal = self._terminals.get(rule)
            found = terminal(start) if terminal else self._choice(self._grammar[rule], start)
            distinct = {(end, frozenset(frame.items())): (end, frame) for end, frame in found}
            self._found[rule, start] = list(distinct.values())
        return self._found[rule, start]

    def _choice(self, choice: Choice, start: int) -> Iterator[Match]:
        for parts in choice.alternatives:
            if parts and isinstance(parts[0], Literal) and parts[0].stem != self._stems[start]:
                continue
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
            return [(start + 1, {})] if part.stem == self._stems[start] else []
        if isinstance(part, Features):
            return [(start, part.frame)]
        if isinstance(part, Choice):
            return self._choice(part, start)
        found = self.matches(part.rule, start)
        if part.feature is None:
            return found
        return [(end, {part.feature if k == "it" else k: v for k, v in frame.items()}) for end, frame in found]
