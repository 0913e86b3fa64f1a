"""Clauses: their subjects and verbs, for how long they last, and how "and" and "or" group them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import Literal, TypeVar

from pytest_fmu_mt.english.templates import forms, states
from pytest_fmu_mt.english.templates.comparisons import ORDERS, ComparisonParser, Conditions, Subject, each_in
from pytest_fmu_mt.english.templates.cursor import PEOPLE, TOGETHER
from pytest_fmu_mt.english.templates.forms import Atom, Changed, Condition, Lasted, all_of, any_of, negated
from pytest_fmu_mt.english.templates.names import LONGEST_NAME, key_of
from pytest_fmu_mt.english.vocabulary import stem

T = TypeVar("T")
Word = Literal["and", "or"]

_STAY = "be|remain|stay|have been|have remained|have stayed|be held|have been held|be kept|read|indicate|"
_STAY += "have continuously been|have both been|have all been"
_NOT = "be not|be no longer|have not been|do not equal|not equal to|be other than|be anything other than"
_BECOME = "become|go|turn|switch|come|get|be turned|be switched|be set to|be changed to|"
_BECOME += "be moved to|been turned|been switched|"
_BECOME += (
    each_in("change|switch|go|transition|return|revert|move", "{0} to|{0} back to") + "|go back|come back|turn back"
)
_ENTER = "enter|go into|entry to|entry into|change to|switch to|transition to|return to|go to"
_OUTSIDE = "be not in|not in|in any mode other than|be in any mode other than|in any state other than"
_PRESENT, _ABSENT = "present|active|true|met|satisfied", "absent|inactive|false"
_AT_LEAST = "|at least|more than|longer than|over|minimum of"
_UNBROKEN = "|continuously|without interruption|without break"
_NOBODY = "nothing|nobody|none|never"
_VERBS = "open|close|start|stop|trip|clear|engage|disengage|activate|deactivate|lock|unlock|energise|deenergise"


class ConditionParser(ComparisonParser):
    is_mixed = False  # "and" and "or" met with nothing to group them

    def condition(self, at: int) -> Conditions:
        """Clauses joined by one of "and" and "or". Brackets, "either", "both" and a comma make groups."""
        found = list(self._chain(at, self._member))
        yield from found
        for end, _ in found:
            self.is_mixed |= any(any(self._member(start)) for start in self.words(end, "|,", "and|or")) and not any(
                close > end for close, _ in found
            )
        yield from self._groups(at, "and")
        yield from self._groups(at, "or")

    def _chain(self, at: int, member: Callable[[int], Conditions]) -> Conditions:
        for end, first in dict.fromkeys(member(at)):
            yield end, first
            yield from self._links(at, end, "and", (first,), member)
            yield from self._links(at, end, "or", (first,), member)

    def _links(
        self, begin: int, at: int, word: Word, parts: tuple[Condition, ...], member: Callable[[int], Conditions]
    ) -> Conditions:
        for start in self.words(at, f",|{word}|, {word}" + "|but" * (word == "and")):
            for end, part in dict.fromkeys(member(start)):
                if start > at + 1 or self.tokens[at].text != ",":
                    yield from self._whole(begin, end, word, (*parts, part))
                yield from self._links(begin, end, word, (*parts, part), member)

    def _whole(self, begin: int, at: int, word: Word, parts: tuple[Condition, ...]) -> Conditions:
        """A time after the last of several clauses may be that clause's or that of all, unless the verbs tell."""
        *others, last = parts
        if isinstance(last, Lasted) and not any(isinstance(part, Lasted) for part in others):
            perfect = [token.stem for token in self.tokens[begin:at]].count("hav")
            if perfect != 1:
                yield at, replace(last, condition=forms.joined(word, (*others, last.condition)))
            if perfect >= len(parts):
                return
        yield at, forms.joined(word, parts)

    def _groups(self, at: int, word: Word, parts: tuple[Condition, ...] = ()) -> Conditions:
        """ "A and B, or C": the word after the comma joins the groups."""
        for end, part in self._chain(at, self._member):
            if len(forms.split(word, part)) == 1 and not any(token.text == "," for token in self.tokens[at:end]):
                if parts and any(isinstance(each, forms.Junction) for each in (*parts, part)):
                    yield end, forms.joined(word, (*parts, part))
                for start in self.words(end, ",", word):
                    yield from self._groups(start, word, (*parts, part))

    def _member(self, at: int) -> Conditions:
        if at not in self.members:
            self.members[at] = list(dict.fromkeys(self._clause_or_group(at)))
        return iter(self.members[at])

    def _clause_or_group(self, at: int) -> Conditions:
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
        yield from (shared := list(self._shared_predicate(at)))
        # In "the pump or the fan is off", the pump is no clause by itself.
        is_member = bool(shared and self.tokens[at].article)
        yield from self._defined(at)
        for start in self.words(at, "|there be|there be no|no"):
            is_denied = start > at and self.tokens[start - 1].stem == "no"
            for end, namings in self.terms(start):
                flags = {n.variable.name: n.variable for n in namings if n.is_whole and n.variable.type == "boolean"}
                for variable in flags.values() if self.tokens[start].stem != "it" and not is_member else ():
                    last = self.tokens[end - 1]
                    is_verb = end > start + 1 and last.stem in states.WORDS and last.text.endswith(("s", "ing"))
                    if not (is_verb or any(token.stem == "be" for token in self.tokens[start:end])):
                        yield from self._lasting(end, self.flag(variable, not is_denied))
                for close, state in self._said_of(end, namings) if is_denied and start == at + 1 else ():
                    if isinstance(state, Atom):
                        yield close, negated(state)
        for start in (at, *self.actors(at)):
            for verbs, event in ((each_in(_STAY, "{} in") + "|in|be operating in", False), (_ENTER, True)):
                for end, mode in (found for middle in self.words(start, verbs) for found in self.mode(middle)):
                    yield from self._lasting(end, forms.worded_as(mode, event=event))
            for end, mode in (found for middle in self.words(start, _OUTSIDE) for found in self.mode(middle)):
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
        for start in self.words(at, PEOPLE, "press|push|release"):
            for end, namings in self.terms(start):
                atoms = self.switched(namings, self.tokens[start - 1].stem)
                yield from ((end, replace(atom, is_event=True)) for atom in atoms)
        for middle, time, tolerance in self.timed(at):
            for start in self.words(middle, "have elapsed since|have passed since"):
                for end, since in self._clause(start):
                    yield end, Lasted(forms.worded_as(since, event=True), time, tolerance)

    def _shared_predicate(self, at: int) -> Conditions:
        """Several subjects with one predicate: "both doors" is not read, but "door A and door B are closed" is."""
        for verb, word, things in self.lists(at):
            is_plural = (token := self.token(verb)) and not token.text.endswith("s")
            for end, parts in (
                common([self._said_of(verb, each) for each in things]) if is_plural or word != "and" else ()
            ):
                whole = all_of(*parts) if word == "and" else any_of(*parts)
                yield end, negated(whole) if word == "nor" else whole
                for close in self.words(end, TOGETHER) if word == "and" and not forms.is_event(whole) else ():
                    yield from self._lasting(close, whole)

    def _defined(self, at: int) -> Conditions:
        """A term that the document defines as a condition."""
        for start in self.words(at, "|any|no|there be|there be no") if self.names.conditions else ():
            is_denied = start > at and self.tokens[start - 1].stem == "no"
            for middle in range(start + 1, min(start + LONGEST_NAME, len(self.tokens)) + 1):
                for (key, state), meaning in self.names.conditions.items():
                    if key == key_of(self.tokens[start:middle]) and self.tokens[middle - 1].stem != "be":
                        yield from self._of_defined(middle, state, negated(meaning) if is_denied else meaning)

    def _of_defined(self, at: int, state: str, meaning: Condition) -> Conditions:
        is_plain = state in ("", *map(stem, _PRESENT.split("|")))
        state, opposite = _PRESENT if is_plain else state, negated(meaning)
        lasting: list[tuple[Condition, tuple[str, ...]]] = [(meaning, (_STAY, state)), (opposite, (_NOT, state))]
        changes: list[tuple[Condition, tuple[str, ...]]] = [(meaning, ("become", state))]
        if is_plain:
            lasting += [(meaning, ("|exist|hold|apply|have existed",)), (opposite, (_STAY, _ABSENT))]
            lasting += [(opposite, ("do not exist|do not hold|no longer exist|no longer hold",))]
            changes += [(meaning, ("occur|arise|appear",)), (opposite, ("clear|end|cease|disappear|become false",))]
        for condition, words in lasting:
            yield from (found for end in self.words(at, *words) for found in self._lasting(end, condition))
        for condition, words in changes:
            yield from ((end, Changed(negated(condition), condition)) for end in self.words(at, *words))

    def actors(self, at: int) -> Iterator[int]:
        """The equipment that acts, which is no variable."""
        yield from self.words(at, "it")
        for end in self.plain_words(at, 5):
            is_other = self.words(end - 1, PEOPLE) or self.words(at, _NOBODY)
            if not is_other and self.words(end, f"shall|must|be|have|leave|exit|{_ENTER}"):
                yield end

    def subjects(self, at: int) -> Iterator[tuple[int, Subject]]:
        yield from self.terms(at)
        for end, value in self.formula(at):
            if value.names and not self._variable(value):
                yield end, value

    def _said_of(self, at: int, subject: Subject) -> Conditions:
        """One or more predicates of a subject. They belong together before any other clause joins them."""
        return self._chain(
            at, lambda start: self._one_said(start, subject) if start == at else self._next_said(at, start, subject)
        )

    def _next_said(self, begin: int, at: int, subject: Subject) -> Conditions:
        yield from self._one_said(at, subject)
        # With no verb of its own it shares the time of the first, unless that has one, or "is" leaves it open.
        before = [token.stem for token in self.tokens[begin:at]]
        is_apart = ("for" in before or "," in before) and "not" not in before
        for left in self.measured(subject) if self.words(at, "|".join(ORDERS.values())) else ():
            for end, atom in self._comparison(at, left):
                for close, said in self._lasting(end, atom):
                    if is_apart or (close > end and before[0] == "be" and before[1] != "not" and before[-1] == "or"):
                        yield close, said

    def _complements(self, at: int, subject: Subject) -> Conditions:
        def one(start: int) -> Conditions:
            yield from self.complement(start, subject)
            for following in self.words(start, "not") if start > at else ():
                yield from ((end, negated(c)) for end, c in self.complement(following, subject))

        for end, condition in self._chain(at, one):
            if not (any(token.text == "," for token in self.tokens[at:end]) and self.words(end, "for")):
                yield end, condition
        for opening, joint in (("either", "or"), ("neither", "nor")):
            for middle, first in (
                found for start in self.words(at, opening) for found in self.complement(start, subject)
            ):
                for end, second in (found for start in self.words(middle, joint) for found in one(start)):
                    yield end, any_of(first, second) if joint == "or" else negated(any_of(first, second))

    def _one_said(self, at: int, subject: Subject) -> Conditions:
        for middle, condition in self._predicate(at, subject):
            for end in self.words(middle, "|again"):
                yield from self._lasting(end, condition)
            if not forms.is_event(condition):  # "is still below 2 bar 5 s after the pump starts"
                yield from self._timeout(middle, negated(condition), "")
            # "has been on without the flame signal for 3 s", or "for 3 s without the flame signal turning on"
            for joint, missing in self._without(middle) if not isinstance(condition, Changed) else ():
                yield from self._lasting(joint, all_of(condition, missing))
            for joint, lasted in self._lasting(middle, condition):
                for end, missing in self._without(joint) if isinstance(lasted, Lasted) else ():
                    assert isinstance(lasted, Lasted)
                    yield end, replace(lasted, condition=all_of(lasted.condition, missing))
        for end, awaited in (
            found
            for start in self.words(at, "have not|do not|fail to|be not")
            for found in self._awaited(start, subject)
        ):
            yield from self._timeout(end, forms.worded_as(awaited, event=False), "within")

    def _without(self, at: int) -> Conditions:
        for middle, flag in (found for start in self.words(at, "without") for found in self.variables(start)):
            for end in self.words(middle, "|be on|turn on|come on|become true") if flag.type == "boolean" else ():
                yield end, self.flag(flag, False)

    def _awaited(self, at: int, subject: Subject) -> Conditions:
        for start in self.words(at, f"|be|{_BECOME}"):
            yield from self.complement(start, subject)
        for left in self.measured(subject):
            yield from self.movement(at, left)

    def _timeout(self, at: int, awaited: Condition, word: str) -> Conditions:
        """ "... within 5 s after the pump starts": the time for which an event has gone unanswered."""
        for middle, time, tolerance in (found for start in self.words(at, word) for found in self.timed(start)):
            for end, event in (
                found for start in self.words(middle, "of|after" if word else "after") for found in self._clause(start)
            ):
                state = forms.worded_as(event, event=False)
                yield end, Lasted(Changed(negated(state), all_of(state, negated(awaited))), time, tolerance)

    def _lasting(self, at: int, condition: Condition) -> Conditions:
        yield at, condition
        for start in self.words(at, _UNBROKEN, "for", _AT_LEAST) if not isinstance(condition, Changed) else ():
            for middle, time, tolerance in self.timed(start):
                for end in self.words(middle, "|or more|or longer", _UNBROKEN):
                    yield end, Lasted(forms.worded_as(condition, event=False), time, tolerance)

    def _predicate(self, at: int, subject: Subject) -> Conditions:
        for start in self.words(at, _STAY, "|still|already|continuously|both|all"):
            yield from self._complements(start, subject)
        for start in self.words(at, _NOT):
            for end, condition in self._complements(start, subject):
                # In "is not above 8 bar or below 2 bar", the "not" may be said of one or of both.
                are_values = all(isinstance(c, Atom) and c.operator == "==" for c in forms.split("or", condition))
                if are_values or (end, condition) in self.complement(start, subject):
                    yield end, negated(forms.worded_as(condition, event=False))
        for start in self.words(at, "=|equal"):
            yield from self.complement(start, subject)
        for start in self.words(at, "|have", _BECOME):
            for end, condition in self._complements(start, subject):
                # A real that "returns to" a value is never exactly there.
                if not (self._is_real_level(condition) and self.words(at, "|have", "return|revert|move|go back")):
                    yield end, forms.worded_as(condition, event=True)
        for end in self.words(at, "start running|start to run|begin running|begin to run"):
            yield from ((end, replace(c, is_event=True)) for c in self.switched(subject, stem("running")))
        for end in self.words(at, "stop running"):
            yield from ((end, replace(c, is_event=True)) for c in self.switched(subject, stem("stopped")))
        for start in self.words(at, "|have"):
            if self.words(start, _VERBS) and self.tokens[start].text.endswith(("s", "ed", "ing")):
                yield from ((end, forms.worded_as(c, event=True)) for end, c in self.state(start, subject))
            elif self.words(start, "run|operate"):
                yield from self.state(start, subject)
        for start in self.words(at, "occur|appear"):
            yield from ((start, forms.worded_as(c, event=True)) for c in self.switched(subject, "present"))
        for middle in self.words(at, "|have|have just", "change|go|switch|transition|turn", "from"):
            is_brief = bool(self.words(at, "have just"))
            for joint, before in self.complement(middle, subject):
                for start in self.words(joint, "to"):
                    for end, after in self.complement(start, subject):
                        old, new = (forms.worded_as(state, event=False) for state in (before, after))
                        yield end, Changed(old, new, is_brief)
        for start in self.words(at, "enter"):
            yield from ((end, forms.worded_as(c, event=True)) for end, c in self.complement(start, subject))
        for start in self.words(at, "leave|exit|be moved out of|move out of|go out of"):
            yield from ((end, Changed(c, negated(c))) for end, c in self.complement(start, subject))
        for left in self.measured(subject):
            if self.words(at, "<|>|<=|>="):
                yield from self._comparison(at, left)
            yield from self.movement(at, left)
            for start in self.words(at, "do not|no longer"):
                yield from ((end, negated(c)) for end, c in self.movement(start, left))

    def _is_real_level(self, condition: Condition) -> bool:
        is_equality = isinstance(condition, Atom) and condition.operator == "==" and not condition.tolerance
        return is_equality and any(self.names.interface.variables[n].type == "real" for n in forms.names_in(condition))


def common(readings: Sequence[Iterable[tuple[int, T]]]) -> Iterator[tuple[int, tuple[T, ...]]]:
    """One reading from each, for every way in which they all end at the same place."""
    for choice in product(*map(dict.fromkeys, readings)):
        if len({end for end, _ in choice}) == 1:
            yield choice[0][0], tuple(found for _, found in choice)
