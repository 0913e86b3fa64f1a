"""Clauses: their subjects and verbs, for how long they last, and how "and" and "or" group them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from pytest_fmu_mt.english.templates import forms, states
from pytest_fmu_mt.english.templates.comparisons import ORDERS, ComparisonParser, Conditions, Subject, each_in
from pytest_fmu_mt.english.templates.forms import Atom, Changed, Condition, Lasted, all_of, any_of, negated
from pytest_fmu_mt.english.templates.names import Naming
from pytest_fmu_mt.english.vocabulary import stem

_STAY = "be|remain|stay|have been|have remained|have stayed|be held|have been held|be kept|read|indicate"
_BECOME = "become|go|turn|switch|change to|switch to|go to|come|get|be turned|be switched|be set to|be changed to"
_AT_LEAST = "|at least|more than|longer than|over|minimum of"
_UNBROKEN = "|continuously|without interruption|without break"
_PEOPLE = "operator|user|contractor|supplier|vendor|owner|driver|pilot|crew|staff|engineer|technician|personnel"
_NOBODY = "nothing|nobody|none|never"
_VERBS = "open|close|start|stop|trip|clear|engage|disengage|activate|deactivate|lock|unlock|energise|deenergise"


class ConditionParser(ComparisonParser):
    is_mixed = False  # "and" and "or" met with nothing to group them

    def condition(self, at: int) -> Conditions:
        """Clauses joined by one of "and" and "or"; brackets, "either" and "both" make a group."""
        for end, first in self._member(at):
            yield end, first
            for word in ("and", "or"):
                yield from self._chain(end, word, (first,))

    def _chain(self, at: int, word: Literal["and", "or"], parts: tuple[Condition, ...]) -> Conditions:
        for start in self.words(at, f",|{word}|, {word}" + "|but" * (word == "and")):
            for end, part in (*self._member(start), *self._elliptic(start, parts[-1], word)):
                if start > at + 1 or self.tokens[at].text != ",":
                    yield from self._whole(end, word, (*parts, part))
                    self.is_mixed |= bool(self.words(end, "|,", "or" if word == "and" else "and")) and any(
                        self._member(end + 1 + (self.tokens[end].text == ","))
                    )
                yield from self._chain(end, word, (*parts, part))

    def _whole(self, at: int, word: Literal["and", "or"], parts: tuple[Condition, ...]) -> Conditions:
        """A time after the last of several clauses may be that clause's or that of all, unless the verbs tell."""
        *others, last = parts
        if isinstance(last, Lasted) and not any(isinstance(part, Lasted) for part in others):
            perfect = [token.stem for token in self.tokens[:at]].count("hav")
            if perfect != 1:
                yield at, replace(last, condition=forms.joined(word, (*others, last.condition)))
            if perfect >= len(parts):
                return
        yield at, forms.joined(word, parts)

    def _elliptic(self, at: int, before: Condition, word: str) -> Conditions:
        """A second predicate of the same subject: "is above 5 bar and below 8 bar"."""
        first = next(each for each in forms.walk(before) if isinstance(each, Atom))
        if len(forms.names_in(before) - first.right.names) == 1:
            variable = self._variable(first.left)
            subject = (Naming(variable),) if variable else first.left
            yield from self._said_of(at, subject)
            if (variable is None or variable.type != "boolean") and not (word == "or" and self._follows_not(at)):
                for end, atom in self._comparison(at, first.left) if self.words(at, "|".join(ORDERS.values())) else ():
                    yield from self._lasting(end, forms.worded_as(atom, event=first.is_event))

    def _follows_not(self, at: int) -> bool:
        """In "is not above 8 bar or below 2 bar", the "not" may be said of both."""
        verbs = [index for index in range(at) if self.tokens[index].stem in ("be", "do", "hav")]
        return any(token.stem in ("not", "no") for token in self.tokens[max(verbs, default=0) : at])

    def _member(self, at: int) -> Conditions:
        yield from self._clause(at)
        for start in self.words(at, "("):
            for middle, inner in self.condition(start):
                yield from (found for end in self.words(middle, ")") for found in self._lasting(end, inner))
        for word, opening in (("or", "either"), ("and", "both")):
            for start in self.words(at, opening):
                for middle, first in self._clause(start):
                    for following in self.words(middle, word):
                        for end, second in self._clause(following):
                            yield end, any_of(first, second) if word == "or" else all_of(first, second)
        for start in self.words(at, "not"):
            yield from ((end, negated(inner)) for end, inner in self._member(start))

    def _clause(self, at: int) -> Conditions:
        for middle, subject in self.subjects(at):
            yield from self._said_of(middle, subject)
        yield from self._shared_predicate(at)
        for start in self.words(at, "|there be|there be no|no"):
            is_denied = start > at and self.tokens[start - 1].stem == "no"
            for end, namings in self.terms(start):
                flags = {n.variable.name: n.variable for n in namings if n.is_whole and n.variable.type == "boolean"}
                for variable in flags.values() if self.tokens[start].stem != "it" else ():
                    last = self.tokens[end - 1]
                    is_verb = end > start + 1 and last.stem in states.WORDS and last.text.endswith(("s", "ing"))
                    if not (is_verb or any(token.stem == "be" for token in self.tokens[start:end])):
                        yield from self._lasting(end, self.flag(variable, not is_denied))
                for close, state in self._said_of(end, namings) if is_denied and start == at + 1 else ():
                    if isinstance(state, Atom):
                        yield close, negated(state)
        for start in (at, *self.actors(at)):
            for verbs, event in ((each_in(_STAY, "{} in") + "|in|be operating in", False), ("enter|go into", True)):
                for end, mode in (found for middle in self.words(start, verbs) for found in self.mode(middle)):
                    yield from self._lasting(end, forms.worded_as(mode, event=event))
            for end, mode in (found for middle in self.words(start, "be not in|not in") for found in self.mode(middle)):
                yield from self._lasting(end, negated(mode))
            for end, mode in (found for middle in self.words(start, "leave|exit") for found in self.mode(middle)):
                yield end, Changed(mode, negated(mode))
        for middle, mode in self.mode(at) if not self.terms(at) else ():
            if self.tokens[middle - 1].stem in ("mod", "stat"):
                yield from ((end, mode) for end in self.words(middle, "be active|be selected"))
        for words, truth in (("rising edge of|rising edge on", "true"), ("falling edge of|falling edge on", "false")):
            for end, namings in (found for start in self.words(at, words) for found in self.terms(start)):
                whole = tuple(naming for naming in namings if naming.is_whole)
                yield from ((end, replace(atom, is_event=True)) for atom in self.switched(whole, stem(truth)))
        for start in self.words(at, _PEOPLE, "press|push|release"):
            for end, namings in self.terms(start):
                atoms = self.switched(namings, self.tokens[start - 1].stem)
                yield from ((end, replace(atom, is_event=True)) for atom in atoms)
        for middle, time, tolerance in self.timed(at):
            for start in self.words(middle, "have elapsed since|have passed since"):
                for end, since in self._clause(start):
                    yield end, Lasted(forms.worded_as(since, event=True), time, tolerance)

    def _shared_predicate(self, at: int) -> Conditions:
        """Two subjects with one predicate: "both doors" is not read, but "door A and door B are closed" is."""
        for opening, word in (("|both", "and"), ("either", "or"), ("neither", "nor")):
            for middle, first in (found for start in self.words(at, opening) for found in self.terms(start)):
                for verb, second in (found for start in self.words(middle, word) for found in self.terms(start)):
                    is_plural = (token := self.token(verb)) and token.text in ("are", "have", "become", "remain")
                    for end, one in self._said_of(verb, first) if is_plural or word != "and" else ():
                        for other in (other for close, other in self._said_of(verb, second) if close == end):
                            both = all_of(one, other) if word == "and" else any_of(one, other)
                            yield end, negated(both) if word == "nor" else both

    def actors(self, at: int) -> Iterator[int]:
        """The equipment that acts, which is no variable."""
        yield from self.words(at, "it")
        for end in self.plain_words(at, 5):
            is_other = self.words(end - 1, _PEOPLE) or self.words(at, _NOBODY)
            if not is_other and self.words(end, "shall|must|be|have|enter|leave|exit|go into"):
                yield end

    def subjects(self, at: int) -> Iterator[tuple[int, Subject]]:
        yield from self.terms(at)
        for end, value in self.formula(at):
            if value.names and not self._variable(value):
                yield end, value

    def _said_of(self, at: int, subject: Subject) -> Conditions:
        for end, condition in self._predicate(at, subject):
            yield from self._lasting(end, condition)
        for end, awaited in (
            found
            for start in self.words(at, "have not|do not|fail to|be not")
            for found in self._awaited(start, subject)
        ):
            yield from self._timeout(end, forms.worded_as(awaited, event=False))

    def _awaited(self, at: int, subject: Subject) -> Conditions:
        for start in self.words(at, f"|be|{_BECOME}"):
            yield from self.complement(start, subject)
        for left in self.measured(subject):
            yield from self.movement(at, left)

    def _timeout(self, at: int, awaited: Condition) -> Conditions:
        """ "... within 5 s after the pump starts": the time for which an event has gone unanswered."""
        for middle, time, tolerance in (found for start in self.words(at, "within") for found in self.timed(start)):
            for end, event in (found for start in self.words(middle, "of|after") for found in self._clause(start)):
                state = forms.worded_as(event, event=False)
                yield end, Lasted(Changed(negated(state), all_of(state, negated(awaited))), time, tolerance)

    def _lasting(self, at: int, condition: Condition) -> Conditions:
        yield at, condition
        for start in self.words(at, _UNBROKEN, "for", _AT_LEAST) if not isinstance(condition, Changed) else ():
            for middle, time, tolerance in self.timed(start):
                for end in self.words(middle, "|or more|or longer", _UNBROKEN):
                    yield end, Lasted(forms.worded_as(condition, event=False), time, tolerance)

    def _predicate(self, at: int, subject: Subject) -> Conditions:
        for start in self.words(at, _STAY, "|still|already|continuously"):
            yield from self.complement(start, subject)
        for start in self.words(at, "be not|be no longer|have not been|do not equal|not equal to"):
            yield from ((end, negated(forms.worded_as(c, event=False))) for end, c in self.complement(start, subject))
        for start in self.words(at, "=|equal"):
            yield from self.complement(start, subject)
        for start in self.words(at, "|have", _BECOME):
            yield from ((end, forms.worded_as(c, event=True)) for end, c in self.complement(start, subject))
        for start in self.words(at, "|have"):
            if self.words(start, _VERBS) and self.tokens[start].text.endswith(("s", "ed", "ing")):
                yield from ((end, forms.worded_as(c, event=True)) for end, c in self.state(start, subject))
            elif self.words(start, "run|operate"):
                yield from self.state(start, subject)
        for start in self.words(at, "occur|appear"):
            yield from ((start, forms.worded_as(c, event=True)) for c in self.switched(subject, "present"))
        for middle in self.words(at, "change|go|switch|transition", "from"):
            for joint, before in self.complement(middle, subject):
                for start in self.words(joint, "to"):
                    yield from ((end, Changed(before, after)) for end, after in self.complement(start, subject))
        for start in self.words(at, "enter"):
            yield from ((end, forms.worded_as(c, event=True)) for end, c in self.state(start, subject))
        for start in self.words(at, "leave|exit"):
            yield from ((end, Changed(c, negated(c))) for end, c in self.state(start, subject))
        for left in self.measured(subject):
            if self.words(at, "<|>|<=|>="):
                yield from self._comparison(at, left)
            yield from self.movement(at, left)
            for start in self.words(at, "do not"):
                yield from ((end, negated(c)) for end, c in self.movement(start, left))
