"""The few places where words may be passed over unread: a purpose, a label, the equipment that acts.

Each is costly, so it is used only where nothing else fits, and none can hold a condition, an amount or a demand.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pytest_fmu_mt.english.binding import Binder, is_set
from pytest_fmu_mt.english.notation import Match, ParseChart, Terminal
from pytest_fmu_mt.english.profiles import Fit
from pytest_fmu_mt.english.tokens import Token
from pytest_fmu_mt.english.vocabulary import vocabulary

_LONGEST_GLOSS = 4  # words


class Skipper:
    def __init__(self, tokens: Sequence[Token], chart: ParseChart, binder: Binder) -> None:
        self.tokens = tokens
        self.has = chart.has
        self._chart = chart
        self._binder = binder

    def terminals(self) -> dict[str, Terminal]:
        return {
            "Word": self._word,
            "Doer": self._doer,
            "Bearer": self._bearer,
            "Wording": self._wording,
            "Label": self._label,
            "Gloss": self._gloss,
            "Mechanism": self._mechanism,
            "Verb": self._verb,
            "Verbal": self._verbal,
            "Participle": self._participle,
            "Remark": self._remark,
            "Skipped": self._skipped,
            "Concession": self._concession,
            "Fronted": self._fronted,
        }

    def _stem(self, position: int) -> str:
        return self.tokens[position].stem if position < len(self.tokens) else ""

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

    def _verbal(self, start: int) -> Iterator[Match]:
        """A word that may be any verb but one that turns the sense round."""
        is_plain = self.has("Word", start) and not any(self.has(rule, start) for rule in ("Opposing", "Stopping"))
        if is_plain and not self.tokens[start].text.endswith("ly"):
            yield start + 1, {"guessed": True}

    def _verb(self, start: int) -> Iterator[Match]:
        """A verb whose sense lies in what follows it: "receives a smaller share", "vents the tank to below 1 bar"."""
        if self.has("Comparative", start + 1) and self.has("Name", start + 2):
            is_gerund = start == 0 and self.tokens[0].text.endswith("ing") and not self.has("Down", 0)
            if is_gerund and not any(self.has(rule, 0) for rule in ("Opposing", "Stopping")):
                yield 1, {"guessed": True}
            yield from self._verbal(start)
        elif start and self.has("Verbal", start) and not self.has("Sense", start):
            is_finite = (
                self._stem(start - 1) in ("shall", "must", "should", "will") or self.tokens[start].text[-1] == "s"
            )
            has_object = self.has("Name", start + 1) and self.tokens[start + 1].article == "the"
            if is_finite and (has_object or self.has("Limit", start + 1)):
                yield start + 1, {"guessed": True}

    def _participle(self, start: int) -> Iterator[Match]:
        """The last word of "more fuel is injected"."""
        if self.has("Verbal", start) and self.tokens[start].text.endswith(("ed", "wn", "nt")):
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
                is_label &= any(self.has("Topic", at) or self.tokens[at].amount for at in range(end))
                is_label &= not any(self.has(rule, at) for rule in ("Item", "State") for at in range(end))
                if is_label or self.has("Purpose", 0):
                    yield end + 1, {"guessed": True}
                return

    def _is_weighty(self, position: int) -> bool:
        amount = self.tokens[position].amount
        return bool(amount and amount.unit) or self.has("Weighty", position)
