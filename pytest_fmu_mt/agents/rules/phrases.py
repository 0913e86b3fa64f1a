"""Finds the ways to read a row of tokens as phrases of the grammar, the most economical first."""

from __future__ import annotations

import heapq
import itertools
import math
from collections.abc import Collection, Container, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from pytest_fmu_mt import units
from pytest_fmu_mt.agents.rules.binding import Binder, Fit, Mention, is_set
from pytest_fmu_mt.agents.rules.notation import Chart, Frame, Grammar, Match, Terminal
from pytest_fmu_mt.agents.rules.tokens import Token
from pytest_fmu_mt.agents.rules.vocabulary import english, identifier_concepts, stems, vocabulary

_PHRASE_COST = 100  # less one for each word in a name, so that "pressure drop" is a variable before it is an event
_LONGEST_UNIT = 7  # tokens
_LONGEST_GLOSS = 4
_GUESS_COST = 250  # for each word that is passed over, which is the last resort


@dataclass(frozen=True)
class Item:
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
            "Time": self._time,
            "Item": self._item,
            "Unit": self._unit,
            "Defined": self._defined,
            "Word": self._word,
            "Doer": self._doer,
            "Bearer": self._bearer,
            "Ahead": self._ahead("Modal", "Permission", "Causing", "Movement"),
            "Moving": self._ahead("Change", "Responding"),
            "Remark": self._remark,
            "Outset": lambda start: [(start, {})] if start == 0 else [],
            "Wording": self._wording,
            "Label": self._label,
            "Participle": self._participle,
            "Comparing": self._ahead("Comparative"),
            "Definite": self._definite,
            "Particular": lambda start: [(start, {})] * all(t.article in ("", "the") for t in self.tokens[start:][:1]),
            "Gloss": self._gloss,
            "Mechanism": self._mechanism,
            "Verb": self._verb,
            "Skipped": self._skipped,
            "Fronted": self._fronted,
            "Concession": self._concession,
        }
        self._chart = Chart(grammar(), tokens, terminals)

    @cached_property
    def phrases(self) -> list[list[Phrase]]:
        """By the token that they start at."""
        matches = (self._chart.matches("Phrase", start) for start in range(len(self.tokens)))
        return [
            [Phrase(start, end, frame, _cost(frame, end - start)) for end, frame in found if end > start]
            for start, found in enumerate(matches)
        ]

    def has(self, rule: str, start: int) -> bool:
        return any(end > start for end, _ in self._chart.matches(rule, start))

    def contains(self, rule: str) -> bool:
        return any(self.has(rule, start) for start in range(len(self.tokens)))

    def count(self, rule: str) -> int:
        return sum(self.has(rule, start) for start in range(len(self.tokens)))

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
        """Each row of phrases that covers every token, with its cost. The caller may add to the `hopeless` beginnings."""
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

    def _unit(self, start: int) -> Iterator[Match]:
        for end in range(start + 1, min(start + _LONGEST_UNIT, len(self.tokens)) + 1):
            text = "".join(token.text for token in self.tokens[start:end])
            if not self.tokens[start].article and not self.tokens[start].amount and units.is_unit(text):
                yield end, {"it": (text,)}

    def _name(self, start: int) -> Iterator[Match]:
        if self._chart.matches("Defined", start):
            return
        found = list(self._binder.mentions(self.tokens, start))
        for end, mention in found:
            # Half a name is no name: "tractive" of "tractive effort".
            goes_on = any(later > end for later, _ in found) and not self.tokens[end].article
            if not goes_on or self.has("Functional", end):
                yield end, {"it": (mention,)}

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

    def _item(self, start: int) -> Iterator[Match]:
        for variable in self._binder.enumerations:
            for name in variable.items:
                for words in {stems(name), stems(name.replace("_", " ")), tuple(identifier_concepts(name))}:
                    if words and words == tuple(token.stem for token in self.tokens[start : start + len(words)]):
                        yield start + len(words), {"it": (Item(variable.name, name),)}

    def _word(self, start: int) -> Iterator[Match]:
        known = ("Weighty", "Outsider", "With", "Not", "Modal", "And", "Direction", "Unsigned")
        is_word = start < len(self.tokens) and self.tokens[start].is_word
        if is_word and self._stem(start) not in vocabulary().quantities and not any(self.has(r, start) for r in known):
            yield start + 1, {"guessed": True, "it": (self._stem(start),)}

    def _doer(self, start: int) -> Iterator[Match]:
        """The subject of "the relief valve shall ...", which is equipment and not a variable."""
        if start >= len(self.tokens) or self.tokens[start].article != "the":
            return
        for end in range(start + 1, min(start + _LONGEST_GLOSS, len(self.tokens)) + 1):
            stops = ("Weighty", "Outsider", "With", "Not", "Modal", "And", "Comparative")
            if not self.tokens[end - 1].is_word or any(self.has(rule, end - 1) for rule in stops):
                return
            if self.has("Word", end - 1) or self._stem(end - 1) in vocabulary().things:
                yield end, {"guessed": True, "it": tuple(token.stem for token in self.tokens[start:end])}

    def _bearer(self, start: int) -> Iterator[Match]:
        """The first word of "a building with a higher ..."."""
        if start == 0 or self._stem(start - 1) in (",", ";", "for", "in", "that"):
            yield from self._word(start)

    def _wording(self, start: int) -> Iterator[Match]:
        """A few words before a bracket or an "i.e." that says the same more exactly."""
        for end in range(start + 1, min(start + _LONGEST_GLOSS, len(self.tokens) - 1) + 1):
            if not self.tokens[end - 1].is_word or any(self.has(rule, end - 1) for rule in ("Weighty", "Not", "And")):
                return
            if self.has("Rewording", end):
                yield end, {"guessed": True}

    def _label(self, start: int) -> Iterator[Match]:
        """What a limit is called before its value: "the rated current" of 10 A."""
        for end in range(start + 1, min(start + _LONGEST_GLOSS, len(self.tokens)) + 1):
            is_word = self.has("Word", end - 1) or self._stem(end - 1) in vocabulary().quantities
            if not is_word or self.has("Fractional", end - 1):
                return
            if self.tokens[start].article == "the" or self._stem(start - 1) in ("its", "their"):
                yield end, {"guessed": True}

    def _gloss(self, start: int) -> Iterator[Match]:
        """The loose half of "rougher seas (a greater wave height)"."""
        if start == 0 or self._stem(start - 1) in (",", ";") or self.has("Link", start - 1):
            for end, frame in self._wording(start):
                if any(self._names_input(at) for at in range(start, end)):
                    continue
                for first, _ in self._chart.matches("Rewording", end):
                    if self.has("Statement", first) or (self.has("Name", first) and self._stem(first + 1) != ")"):
                        yield first, frame

    def _names_input(self, start: int) -> bool:
        found = (
            self._binder.best(frame["it"][0], at_least=Fit.WHOLE) for _, frame in self._chart.matches("Name", start)
        )
        return any(is_set(variable) for variables in found for variable in variables)

    def _mechanism(self, start: int) -> Iterator[Match]:
        """The step between a cause and its stated effect: "colder water slows the bacteria, so ..."."""
        if not any(end == start for at in range(start) for end, _ in self._chart.matches("Statement", at)):
            return
        for end in range(start + 1, len(self.tokens)):
            is_weighty = self.has("Weighty", end - 1) or self.has("Not", end - 1) or self._names_input(end - 1)
            is_place = self.has("With", end - 1) and self._stem(end - 1) not in ("of", "to", "through", "from")
            if not self.tokens[end - 1].is_word or is_weighty or is_place:
                return
            if self.has("Consequence", end):
                yield end, {"guessed": True}

    def _verb(self, start: int) -> Iterator[Match]:
        """Any verb before "a higher ...", "more ..." and the like, unless it turns the sense round."""
        if start + 2 >= len(self.tokens) or not (self.has("Comparative", start + 1) and self.has("Name", start + 2)):
            return
        text = self.tokens[start].text
        is_verb = self.has("Word", start) or (start == 0 and text.endswith("ing") and self.tokens[1].article)
        if is_verb and not text.endswith("ly") and not any(self.has(r, start) for r in ("Opposing", "Stopping")):
            yield start + 1, {"guessed": True}

    def _participle(self, start: int) -> Iterator[Match]:
        """The last word of "more fuel is injected"."""
        is_plain = self.has("Word", start) and not any(self.has(rule, start) for rule in ("Opposing", "Stopping"))
        if is_plain and self.tokens[start].text.endswith(("ed", "wn", "nt")):
            yield start + 1, {}

    def _remark(self, start: int) -> Iterator[Match]:
        """The content of a bracket that cites a law or a source."""
        end = next((end for end in range(start, len(self.tokens)) if self._stem(end) == ")"), start)
        inside = range(start, end)
        if any(self.has("Citation", at) for at in inside) and not any(map(self._is_weighty, inside)):
            yield end, {"guessed": True}

    def _skipped(self, start: int) -> Iterator[Match]:
        """A reason or a purpose, up to the end of its sentence or bracket."""
        for end in range(start, len(self.tokens) + 1):
            if self._stem(end) in ("", ";", ".", ")"):
                yield end, {"guessed": True}
                return
            if self._is_weighty(end):
                return

    def _concession(self, start: int) -> Iterator[Match]:
        """What follows "even", up to a comma. It names a hard case, and does not narrow the requirement."""
        for end in range(start + 1, len(self.tokens) + 1):
            if self._stem(end) in ("", ";", ".", ","):
                yield end, {"guessed": True}
            if self._stem(end) in ("", ";", ".", ",") or self.has("Modal", end):
                return

    def _fronted(self, start: int) -> Iterator[Match]:
        """A purpose or a label before the requirement: "To protect the seals, ...", "Mass balance: ..."."""
        for end in range(1, len(self.tokens)) if start == 0 else ():
            if self._is_weighty(end - 1):
                return
            if self._stem(end) in (",", ":"):
                is_label = self._stem(end) == ":" and not any(self.has(r, 0) for r in ("With", "When", "While"))
                is_label &= not any(self.has(rule, at) for rule in ("Item", "State") for at in range(end))
                if is_label or self.has("Purpose", 0):
                    yield end + 1, {"guessed": True}
                return

    def _is_weighty(self, position: int) -> bool:
        amount = self.tokens[position].amount
        return bool(amount and amount.unit) or self.has("Weighty", position)


def _cost(frame: Frame, length: int) -> int:
    if frame.get("guessed"):
        return _GUESS_COST * length
    values = [part for value in frame.values() if isinstance(value, tuple) for part in value]
    named = sum(len(value.text.split()) for value in values if isinstance(value, Mention))
    return _PHRASE_COST - named
