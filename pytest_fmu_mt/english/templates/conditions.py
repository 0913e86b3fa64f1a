"""Comparisons, states and events, for how long they last, and how "and" and "or" group them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

from pytest_fmu_mt import units
from pytest_fmu_mt.english.templates import forms, states
from pytest_fmu_mt.english.templates.forms import Atom, Changed, Condition, Formula, Lasted, all_of, any_of, negated
from pytest_fmu_mt.english.templates.names import Naming
from pytest_fmu_mt.english.templates.values import ValueParser
from pytest_fmu_mt.english.vocabulary import stem
from pytest_fmu_mt.model.variables import Variable

Conditions = Iterator[tuple[int, Condition]]
Subject = tuple[Naming, ...] | Formula

_MORE, _LESS = "greater|more|higher|larger|faster|warmer|hotter", "less|lower|smaller|slower|colder|cooler|fewer"


def _than(words: str, pattern: str) -> str:
    return "|".join(pattern.format(word) for word in words.split("|"))


_ORDERS = {
    ">": f">|above|over|in excess of|{_than(_MORE, '{} than')}",
    "<": f"<|below|under|{_than(_LESS, '{} than')}",
    ">=": f">=|at least|at or above|{_than(_MORE, '{0} than or equal to|equal to or {0} than')}|equal to or above|"
    + _than(_LESS, "no {} than"),
    "<=": f"<=|at most|at or below|{_than(_LESS, '{0} than or equal to|equal to or {0} than')}|equal to or below|"
    + _than(_MORE, "no {} than"),
}
_CLOSING = {">=": f"or above|and above|{_than(_MORE, 'or {}')}", "<=": f"or below|and below|{_than(_LESS, 'or {}')}"}
_UP, _DOWN = "rise|climb|increase|go|get|move", "fall|drop|decrease|sink|dip|go|get|move"
_STAY = "be|remain|stay|have been|have remained|have stayed|be held|have been held|be kept|read|indicate"
_BECOME = "become|go|turn|switch|change to|switch to|go to|come|get|be turned|be switched|be set to|be changed to"
_AT_LEAST = "|at least|more than|longer than|over|minimum of"
_UNBROKEN = "|continuously|without interruption|without break"
_PEOPLE = "operator|user|contractor|supplier|vendor|owner|driver|pilot|crew|staff|engineer|technician"
_MODE = "|mode|state|phase|position|stage|step"
_VERBS = "open|close|start|stop|trip|clear|engage|disengage|activate|deactivate|lock|unlock|energise|deenergise"


class ConditionParser(ValueParser):
    is_mixed = False  # "and" and "or" met with nothing to group them

    def condition(self, at: int) -> Conditions:
        """Clauses joined by one of "and" and "or"; brackets, "either" and "both" make a group."""
        for end, first in self._member(at):
            yield end, first
            for word in ("and", "or"):
                yield from self._chain(end, word, (first,))

    def _chain(self, at: int, word: Literal["and", "or"], parts: tuple[Condition, ...]) -> Conditions:
        for start in self.words(at, f",|{word}|, {word}" + "|but" * (word == "and")):
            for end, part in (*self._member(start), *self._elliptic(start, parts[-1])):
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

    def _elliptic(self, at: int, before: Condition) -> Conditions:
        """A second predicate of the same subject: "is above 5 bar and below 8 bar"."""
        first = next(each for each in forms.walk(before) if isinstance(each, Atom))
        if len(forms.names_in(before) - first.right.names) == 1:
            variable = self._variable(first.left)
            subject = (Naming(variable),) if variable else first.left
            yield from self._said_of(at, subject)
            if variable is None or variable.type != "boolean":
                for end, atom in self._comparison(at, first.left) if self.words(at, "|".join(_ORDERS.values())) else ():
                    yield from self._lasting(end, forms.worded_as(atom, event=first.is_event))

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
            for verbs, event in ((_than(_STAY, "{} in") + "|in|be operating in", False), ("enter|go into", True)):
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
            is_person = self.tokens[end - 1].text.casefold() in _PEOPLE.split("|")
            if not is_person and self.words(end, "shall|must|be|have|enter|leave|exit|go into"):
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

    def movement(self, at: int, left: Formula) -> Conditions:
        for start in self.words(at, "|have", "exceed"):
            yield from self._against(start, left, ">")
        for start in self.words(at, "reach or exceed|equal or exceed"):
            yield from self._against(start, left, ">=")
        for start in self.words(at, "|have", "reach"):
            for end, atom in self._against(start, left, ">="):
                limit = self._variable(left)
                words = {token.stem for token in self.tokens[start:end]} & {"low", "lower", "min", "minimum"}
                if isinstance(atom, Atom) and not words and atom.right.number not in (0, limit and limit.minimum):
                    self.notes[left.text] = f"{left.text} reaches a value from below"
                    yield end, replace(atom, is_event=True)
        for verbs, way in ((_UP, ">"), (_DOWN, "<")):
            for start in self.words(at, "|have", verbs, "|back"):
                for end, atom in (found for s in self.words(start, "|to") for found in self._comparison(s, left)):
                    if isinstance(atom, Atom) and atom.operator[0] == way:
                        yield end, replace(atom, is_event=True)
                for middle in self.words(start, "to") if not self.words(at, "|have", "go|get|move") else ():
                    for end, atom in self._against(middle, left, f"{way}="):
                        yield end, forms.worded_as(atom, event=True)
        for start in self.words(at, "differ from|deviate from"):
            for middle, right in self.formula(start):
                for following in self.words(middle, "by"):
                    yield from self._comparison(following, forms.called("abs", forms.combined(left, "-", right)))

    def complement(self, at: int, subject: Subject) -> Conditions:
        """What follows "is"."""
        yield from self.state(at, subject)
        for left in self.measured(subject):
            yield from self._comparison(at, left)

    def measured(self, subject: Subject) -> list[Formula]:
        if isinstance(subject, Formula):
            return [subject]
        return list({forms.named(n.variable) for n in subject if n.variable.type in ("real", "integer")})

    def _comparison(self, at: int, left: Formula) -> Conditions:
        for operator, words in _ORDERS.items():
            for start in self.words(at, words):
                yield from self._against(start, left, operator)
        for start in self.words(at, "|at|equal to|exactly"):
            for end, atom in self._against(start, left, "=="):
                assert isinstance(atom, Atom)
                # "5 K above x" may be a distance or a least distance, so it is no equality.
                if not any(token.stem in ("abov", "below", "over", "under") for token in self.tokens[start:end]):
                    yield end, atom
                for operator, words in _CLOSING.items():
                    yield from ((close, replace(atom, operator=operator)) for close in self.words(end, words))
        for operator, word in ((">", "positive"), ("<", "negative"), ("!=", "non zero|nonzero")):
            yield from ((end, Atom(left, operator, forms.amount(0))) for end in self.words(at, word))
        for start in self.words(at, "|outside"):
            for end, low, high in self.span(start):
                low, high = self.in_documents_unit(left, low), self.in_documents_unit(left, high)
                inside = all_of(Atom(left, ">=", low), Atom(left, "<=", high))
                if self._fits(left, low) and self._fits(left, high):
                    yield end, negated(inside) if start > at else inside
        for middle, size in (found for start in self.words(at, "within", "|±") for found in self.quantity(start)):
            for end, right in (found for start in self.words(middle, "of") for found in self.formula(start)):
                yield end, Atom(left, "==", right, self._width(size, left, right))

    def _against(self, at: int, left: Formula, operator: str) -> Conditions:
        for end, right in self.formula(at):
            if not self._fits(left, right) or right == left:
                continue
            right = self.in_documents_unit(left, right)
            # "More than 3 K below x" is below x - 3 K.
            is_under = at + 1 < end and self.tokens[at + 1].stem in ("below", "under", "lower") and right.is_compound
            turned = operator.translate(str.maketrans("<>", "><")) if is_under else operator
            is_distance = is_under or (at + 1 < end and self.tokens[at + 1].stem in ("abov", "over", "higher"))
            if is_distance and self.tokens[at - 1].stem in ("abov", "below", "over", "under", "exceed"):
                continue
            yield end, Atom(left, turned, right)
            for close, size in self.tolerance(end, signed=operator != "=="):
                if self._fits(left, size) or size.unit == "%":
                    value = right if right.unit or right.number is None or size.unit == "%" else None
                    value = value or forms.amount(right.number or 0, size.unit)
                    yield close, Atom(left, turned, value, self._width(size, left, value))
            for start in self.words(end, "by|by more than|by at least") if operator in "<>" else ():
                for close, margin in self.quantity(start):
                    beyond = forms.combined(right, "+" if operator == ">" else "-", margin)
                    yield close, Atom(left, operator + "=" * (self.tokens[start - 1].stem == "least"), beyond)

    def in_documents_unit(self, left: Formula, right: Formula) -> Formula:
        unit = self.names.foreign_units.get(left.text)
        return forms.amount(right.number, unit) if unit and right.number is not None and not right.unit else right

    def _width(self, size: Formula, left: Formula, right: Formula) -> Formula:
        """A percentage is one of the value, unless the variable is itself a percentage."""
        variable = self._variable(left)
        if size.unit != "%" or right.unit == "%" or (variable and variable.unit == "%"):
            return size
        share = forms.scaled(
            right if right.number is not None else forms.called("abs", right), (size.number or 0) / 100
        )
        return (
            forms.combined(share, "+", forms.amount(1e-6))
            if share.number is None
            else forms.amount(abs(share.number), share.unit)
        )

    def _fits(self, left: Formula, right: Formula) -> bool:
        one, other = self._variable(left), self._variable(right)
        unit = other.unit if other else right.unit
        if one and not one.unit:
            return not (right.unit and units.compatible(right.unit, "s"))
        return not (one and unit) or unit == one.unit or units.compatible(unit, one.unit)

    def _variable(self, value: Formula) -> Variable | None:
        return self.names.interface.variables.get(value.text.strip("`"))

    def flag(self, variable: Variable, value: bool) -> Atom:
        return Atom(forms.named(variable), "==" if value else "!=", forms.TRUE)

    def state(self, at: int, subject: Subject) -> Conditions:
        """A Boolean's state, or items of an enumeration."""
        if isinstance(subject, Formula) or not (token := self.token(at)):
            return
        word = stem({"1": "true", "0": "false"}.get(token.text, token.text))
        if word in ("high", "low") and at > 1 and self.tokens[at - 1].stem == "go":
            own = any({"high", "low"} & self.names.words[naming.variable.name] for naming in subject)
            word = word if own else stem("true" if word == "high" else "false")
        for atom in self.switched(subject, word):
            is_push = word in ("press", "push", "depress") or (word == "releas" and not self._is_output(atom))
            for end in self.words(at + 1, "|in" if word == "plug" else ""):
                yield end, replace(atom, is_event=is_push)
        for variable in {n.variable.name: n.variable for n in subject if n.is_whole}.values():
            for start in self.words(at, "|in|equal to"):
                yield from self._items(start, variable)
            for start in self.words(at, "|equal to") if variable.type == "enumeration" else ():
                for end, number in self.number(start):
                    yield from [(end, Atom(forms.named(variable), "==", number))] * (not number.unit)
            for start in self.words(at, "|equal to|same as") if variable.type in ("boolean", "enumeration") else ():
                for end, other in self.variables(start):
                    is_alike = (other.type, other.items) == (variable.type, variable.items) and other is not variable
                    if is_alike and self.words(start - 1, "to|as|equal|follow|="):
                        yield end, Atom(forms.named(variable), "==", forms.named(other))

    def _is_output(self, atom: Atom) -> bool:
        return all(self.names.interface.variables[name].causality == "output" for name in atom.left.names)

    def switched(self, subject: Subject, word: str) -> list[Atom]:
        """The Booleans that a subject and a state word may mean. A variable's own word beats one like it."""
        senses: list[tuple[Variable, states.Sense]] = []
        for naming in subject if not isinstance(subject, Formula) else ():
            variable, own = naming.variable, self.names.true_states(naming)
            if variable.type == "boolean":
                thing = frozenset(self.names.words[variable.name])
                is_stated = naming.is_whole and self.names.is_true_state(variable, word)
                sense = states.sense_of(word, own, thing, is_whole_name=naming.is_whole)
                senses += [(variable, found) for found in [states.Sense(True) if is_stated else sense] if found]
        best = [each for each in senses if each[1].is_exact] or senses
        for variable, sense in best:
            if sense.is_assumed:
                meaning = "open" if (word == "open") == sense.value else "closed"
                self.notes[variable.name] = f"{variable.name} is true when {meaning}"
        return list(dict.fromkeys(self.flag(variable, sense.value) for variable, sense in best))

    def _items(self, at: int, variable: Variable, before: Sequence[Atom] = ()) -> Conditions:
        for start in self.words(at, "|mode|state|either"):
            for length in range(1, min(4, len(self.tokens) - start) + 1):
                words = self.tokens[start : start + length]
                if item := self.names.item(variable, words):
                    atoms = (*before, Atom(forms.named(variable), "==", item))
                    for end in self.words(start + length, _MODE):
                        if not before or self.tokens[at - 1].text != ",":
                            yield end, any_of(*atoms)
                        for following in self.words(end, "or|,|, or"):
                            yield from self._items(following, variable, atoms)

    def mode(self, at: int) -> Conditions:
        """An item named without its variable."""
        for name in list(self.names.items):
            yield from self._items(at, self.names.interface.variables[name])
