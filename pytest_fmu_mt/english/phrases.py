"""Finds the ways to read a row of tokens as phrases of the grammar, the most economical first."""

from __future__ import annotations

import heapq
import itertools
import math
import re
from collections.abc import Collection, Container, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from pytest_fmu_mt import units
from pytest_fmu_mt.english.binding import Binder, is_called
from pytest_fmu_mt.english.notation import Frame, Grammar, Match, ParseChart, Terminal
from pytest_fmu_mt.english.profiles import Mention
from pytest_fmu_mt.english.skipping import Skipper
from pytest_fmu_mt.english.tokens import Amount, Token
from pytest_fmu_mt.english.vocabulary import concepts, english, identifier_concepts, stems

_PHRASE_COST = 100  # less one for each word in a name, so that "pressure drop" is a variable before it is an event
_LONGEST_UNIT = 7  # tokens
_LINKING = "be become remain stay keep go turn switch set"
_GUESS_COST = 250  # for each word that is passed over, which is the last resort


@dataclass(frozen=True)
class EnumItem:
    """A value of an enumeration."""

    variable: str
    name: str


@dataclass(frozen=True)
class Defined:
    """A symbol that the sentence itself explains."""

    symbol: str


@dataclass(frozen=True, eq=False)
class Phrase:
    start: int
    end: int
    frame: Frame
    cost: int


@cache
def grammar() -> Grammar:
    return Grammar("".join(english(f"{part}.grammar") for part in ("lexicon", "phrases", "document")))


class Sentence:
    def __init__(self, tokens: Sequence[Token], binder: Binder, symbols: Collection[str] = ()) -> None:
        self.tokens = tokens
        self._symbols = symbols
        self._binder = binder
        terminals: dict[str, Terminal] = {
            "Name": self._name,
            "Apposition": self._apposition,
            "Spoken": lambda start: [(end, {}) for end, _ in self._chart.matches("Name", start)],
            "Ending": lambda start: [(start, {})] if self._ends_clause(start) else [],
            "Amount": self._amount,
            "One": self._one,
            "Multiple": self._multiple,
            "Valued": self._valued,
            "Unnumbered": lambda start: [] if self.has("Amount", start) else [(start, {})],
            "Time": self._time,
            "Rate": self._rate,
            "Item": self._item,
            "Unit": self._unit,
            "Defined": self._defined,
            "Ahead": self._ahead("Modal", "Permission", "Causing", "Movement", "Regulate", "Describing"),
            "Moving": self._ahead("Change", "Responding"),
            "Outset": lambda start: [(start, {})] if start == 0 else [],
            "Linked": self._ahead("With", "When", "While"),
            "Place": self._place,
            "Comparing": self._ahead("Comparative"),
            "Definite": self._definite,
            "Particular": lambda start: [(start, {})] * all(t.article in ("", "the") for t in self.tokens[start:][:1]),
        }
        self._chart = ParseChart(grammar(), tokens, terminals)
        self.has = self._chart.has
        terminals |= Skipper(tokens, self._chart, binder).terminals()

    @cached_property
    def phrases(self) -> list[list[Phrase]]:
        """By the token that they start at."""
        matches = (self._chart.matches("Phrase", start) for start in range(len(self.tokens)))
        return [
            [
                Phrase(start, end, frame, _cost(frame, end - start))
                for end, frame in found
                if end > start and not self._parts_range(end)
            ]
            for start, found in enumerate(matches)
        ]

    def contains(self, rule: str) -> bool:
        return any(self.has(rule, start) for start in range(len(self.tokens)))

    def opening_name(self) -> tuple[Mention, ...]:
        return max(self._chart.matches("Name", 0), key=lambda match: match[0], default=(0, {"it": ()}))[1]["it"]

    def whole(self, rule: str) -> Frame | None:
        """All the tokens as one match of `rule`, with the longest names."""
        frames = [frame for end, frame in self._chart.matches(rule, 0) if end == len(self.tokens)]
        return min(frames, key=lambda frame: _cost(frame, 1), default=None)

    def mentions(self) -> list[Mention]:
        starts = range(len(self.tokens))
        return [frame["it"][0] for start in starts for _, frame in self._chart.matches("Name", start)]

    def readings(self, hopeless: Container[tuple[Phrase, ...]] = ()) -> Iterator[tuple[int, tuple[Phrase, ...]]]:
        """Each row of phrases that covers every token, with its cost. `hopeless` beginnings may grow meanwhile."""
        remaining = [math.inf] * len(self.tokens) + [0]
        for start in reversed(range(len(self.tokens))):
            remaining[start] = min((p.cost + remaining[p.end] for p in self.phrases[start]), default=math.inf)
        order = itertools.count(0, -1)  # among equals, finish the row begun last
        queue: list[tuple[float, int, int, tuple[Phrase, ...]]] = [(remaining[0], 0, 0, ())]
        while queue and queue[0][0] < math.inf:
            _, _, spent, row = heapq.heappop(queue)
            if any(row[:length] in hopeless for length in range(1, len(row) + 1)):
                continue
            position = row[-1].end if row else 0
            if position == len(self.tokens):
                yield spent, row
                continue
            for phrase in self.phrases[position]:
                cost = spent + phrase.cost
                heapq.heappush(queue, (cost + remaining[phrase.end], next(order), cost, (*row, phrase)))

    def unknown_words(self) -> list[str]:
        """The fewest tokens without which the rest could be covered."""
        best: list[list[str]] = [[] for _ in range(len(self.tokens) + 1)]
        for start in reversed(range(len(self.tokens))):
            options = [best[phrase.end] for phrase in self.phrases[start]]
            best[start] = min([*options, [self.tokens[start].text, *best[start + 1]]], key=len)
        return best[0]

    def _defined(self, start: int) -> Iterator[Match]:
        if start < len(self.tokens) and self.tokens[start].text in self._symbols:
            yield start + 1, {"it": (Defined(self.tokens[start].text),)}

    def _place(self, start: int) -> Iterator[Match]:
        """Where a variable is measured. The words must be among its own, which is checked once it is known."""
        for end in range(start + 1, min(start + 3, len(self.tokens)) + 1):
            yield end, {"it": tuple(concepts([token.stem for token in self.tokens[start:end]]))}

    def _unit(self, start: int) -> Iterator[Match]:
        for end in range(start + 1, min(start + _LONGEST_UNIT, len(self.tokens)) + 1):
            text = "".join(token.text for token in self.tokens[start:end])
            if not self.tokens[start].article and not self.tokens[start].amount and units.is_unit(text):
                yield end, {"it": (text,)}

    def _one(self, start: int) -> Iterator[Match]:
        """A unit that stands for one of it: "each further kW"."""
        for end, frame in self._unit(start):
            yield end, {"it": (Amount(1, frame["it"][0]),)}

    def _multiple(self, start: int) -> Iterator[Match]:
        """ "2 Q" and "90 % of the inflow" are products. "60 °C oil temperature" is a value of that variable."""
        for _, frame in self._amount(start):
            unit, has_of = frame["it"][0].unit, self._stem(start + 1) == "of"
            for end, name in self._chart.matches("Name", start + 1 + has_of):
                is_value = any(units.compatible(unit, v.unit) for v in self._binder.best(name["it"][0]) if v.unit)
                is_rate = bool(re.search("/| per ", unit or ""))
                if not unit or (unit == "%" and has_of) or ((is_rate or unit == "%") and not is_value):
                    yield end, {"it": (*frame["it"], "*", *name["it"])}

    def _valued(self, start: int) -> Iterator[Match]:
        """Before "load 5 kW" or "gain 2". In "the level of tank 2", the number tells which one."""
        for end, name in self._chart.matches("Name", start):
            for _, frame in self._amount(end):
                has_unit = any(v.unit not in (None, "1") for v in self._binder.best(name["it"][0]))
                if frame["it"][0].unit or not frame["it"][0].value or not has_unit:
                    yield start, {}

    def _parts_range(self, position: int) -> bool:
        """Whether it is the dash or the "to" of "10 to 20 s", before which no phrase may end."""
        if not (self.has("Amount", position - 1) and self.has("Amount", position + 1)):
            return False
        first, joint = self.tokens[position - 1].amount, self._stem(position)
        return joint in ("-", "–", "—") or (joint == "to" and first is not None and not first.unit)

    def _name(self, start: int) -> Iterator[Match]:
        if self._chart.matches("Defined", start):
            return
        found = list(self._binder.mentions(self.tokens, start))
        # Nor is the end of a variable's very name a verb: "command" of "speed command".
        whole = max((end for end, m in found if any(is_called(v, m) for v in self._binder.best(m))), default=0)
        for end, mention in found:
            if end == start + 1 and not mention.symbol and _is_participle(self.tokens[start]):
                continue  # "pressed" is no pressure
            # Half a name is no name: "tractive" of "tractive effort".
            goes_on = any(later > end for later, _ in found) and not self.tokens[end].article
            may_end = not goes_on or (self.has("Functional", end) and not (end < whole and self.has("Causing", end)))
            if may_end and not self._is_state(start, end):
                yield end, {"it": (mention,)}

    def _is_state(self, start: int, end: int) -> bool:
        """In "the alarm is off", "off" is no name of an input whose description has that word."""
        verb = start - 1 - (start > 0 and self._stem(start - 1) in ("to", "not"))
        is_predicate = verb >= 0 and self._stem(verb) in stems(_LINKING) and not self.tokens[start].article
        ends = (stop for rule in ("State", "Opening") for stop, _ in self._chart.matches(rule, start))
        return is_predicate and end in ends

    def _apposition(self, start: int) -> Iterator[Match]:
        """A name and a symbol for the same variable: "the flow (q)", "the flow q"."""
        for middle, first in self._chart.matches("Name", start):
            closer = {"(": ")", ",": ",", "[": "]"}.get(self._stem(middle))
            for end, second in self._chart.matches("Name", middle + bool(closer)):
                words, symbol = sorted(first["it"] + second["it"], key=lambda mention: bool(mention.symbol))
                agree = symbol.symbol and self._binder.profiles[symbol.symbol].fit(words)
                if agree and (not closer or self._stem(end) == closer):
                    yield end + bool(closer), {"it": (symbol,)}

    def _ahead(self, *rules: str) -> Terminal:
        """Matches no word, where one of `rules` comes next."""
        return lambda start: [(start, {})] if any(self.has(rule, start) for rule in rules) else []

    def _definite(self, start: int) -> Iterator[Match]:
        """Before the second half of "it gets colder the higher the flow"."""
        if start and self.has("Comparative", start) and self.tokens[start].article == "the":
            yield start, {}

    def _ends_clause(self, position: int) -> bool:
        return self._stem(position) in ("", ",", ";", ".", ")", "and") or self.has("Modal", position)

    def _stem(self, position: int) -> str:
        return self.tokens[position].stem if position < len(self.tokens) else ""

    def _amount(self, start: int) -> Iterator[Match]:
        if start < len(self.tokens) and (amount := self.tokens[start].amount):
            yield start + 1, {"it": (amount,)}

    def _time(self, start: int) -> Iterator[Match]:
        for end, frame in self._amount(start):
            if frame["it"][0].unit and units.compatible(frame["it"][0].unit, "s"):
                yield end, frame

    def _rate(self, start: int) -> Iterator[Match]:
        for end, frame in self._amount(start):
            if re.search(r"(?:/|per )(?:s|sec|second|min|minute|h|hour)$", frame["it"][0].unit or ""):
                yield end, frame

    def _item(self, start: int) -> Iterator[Match]:
        for variable in self._binder.enumerations:
            for name in variable.items:
                for words in {stems(name), stems(name.replace("_", " ")), tuple(identifier_concepts(name))}:
                    if words and words == tuple(token.stem for token in self.tokens[start : start + len(words)]):
                        yield start + len(words), {"it": (EnumItem(variable.name, name),)}


def _is_participle(token: Token) -> bool:
    return token.text.endswith("ed") and not token.stem.endswith("ed")


def _cost(frame: Frame, length: int) -> int:
    if frame.get("guessed"):
        return _GUESS_COST * length
    values = [part for value in frame.values() if isinstance(value, tuple) for part in value]
    named = sum(len(value.text.split()) for value in values if isinstance(value, Mention))
    return _PHRASE_COST - named
