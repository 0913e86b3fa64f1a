"""What is said of one subject: a comparison, a movement past a level, or a state."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pytest_fmu_mt import units
from pytest_fmu_mt.english.templates import forms, states
from pytest_fmu_mt.english.templates.forms import Atom, Condition, Formula, all_of, any_of, negated
from pytest_fmu_mt.english.templates.names import Naming
from pytest_fmu_mt.english.templates.values import ValueParser
from pytest_fmu_mt.english.vocabulary import stem
from pytest_fmu_mt.model.variables import Variable

Conditions = Iterator[tuple[int, Condition]]
Subject = tuple[Naming, ...] | Formula

_MORE, _LESS = "greater|more|higher|larger|faster|warmer|hotter", "less|lower|smaller|slower|colder|cooler|fewer"


def each_in(words: str, pattern: str) -> str:
    return "|".join(pattern.format(word) for word in words.split("|"))


ORDERS = {
    ">": f">|above|over|in excess of|{each_in(_MORE, '{} than')}",
    "<": f"<|below|under|{each_in(_LESS, '{} than')}",
    ">=": f">=|at least|at or above|{each_in(_MORE, '{0} than or equal to|equal to or {0} than')}|equal to or above|"
    + each_in(_LESS, "no {} than"),
    "<=": f"<=|at most|at or below|{each_in(_LESS, '{0} than or equal to|equal to or {0} than')}|equal to or below|"
    + each_in(_MORE, "no {} than"),
}
_CLOSING = {
    ">=": f"or above|and above|{each_in(_MORE, 'or {}')}",
    "<=": f"or below|and below|{each_in(_LESS, 'or {}')}",
}
_UP, _DOWN = "rise|climb|increase|recover", "fall|drop|decrease|sink|dip"
_EITHER_WAY = "go|get|move|return|cross|come"
_MODE = "|mode|state|phase|position|stage|step"


class ComparisonParser(ValueParser):
    def movement(self, at: int, left: Formula) -> Conditions:
        for start in self.words(at, "|have", "exceed"):
            yield from self._against(start, left, ">")
        for start in self.words(at, "reach or exceed|equal or exceed"):
            yield from self._against(start, left, ">=")
        for start in self.words(at, "|have", "reach"):
            for end, atom in self._comparison(start, left):
                if isinstance(atom, Atom) and (atom.operator != "==" or self._is_lowest_count(left, atom.right)):
                    yield end, replace(atom, is_event=True)
            for end, atom in self._against(start, left, ">="):
                limit = self._variable(left)
                words = {token.stem for token in self.tokens[start:end]} & {"low", "lower", "min", "minimum"}
                if isinstance(atom, Atom) and not words and atom.right.number not in (0, limit and limit.minimum):
                    self.notes[left.text] = f"{left.text} reaches a value from below"
                    yield end, replace(atom, is_event=True)
        for verbs, way in ((_UP, ">"), (_DOWN, "<")):
            for start in self.words(at, "|have", f"{verbs}|{_EITHER_WAY}", "|back"):
                for middle in self.words(start, "to or above" if way == ">" else "to or below"):
                    for end, atom in self._against(middle, left, f"{way}="):
                        yield end, forms.worded_as(atom, event=True)
                for end, atom in (found for s in self.words(start, "|to") for found in self._comparison(s, left)):
                    if isinstance(atom, Atom) and atom.operator[0] == way:
                        yield end, replace(atom, is_event=True)
                for middle in self.words(start, "to") if self.words(at, "|have", verbs) else ():
                    for end, atom in self._against(middle, left, f"{way}="):
                        yield end, forms.worded_as(atom, event=True)
        for start in self.words(at, "differ from|deviate from"):
            for middle, right in self.formula(start):
                for following in self.words(middle, "by"):
                    yield from self._comparison(following, forms.called("abs", forms.combined(left, "-", right)))

    def _is_lowest_count(self, left: Formula, right: Formula) -> bool:
        variable = self._variable(left)
        return bool(variable and variable.type == "integer" and right.number == 0)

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
        for operator, words in ORDERS.items():
            for start in self.words(at, words):
                yield from self._against(start, left, operator)
        for start in self.words(at, "|at|equal to|exactly"):
            for end, atom in self._against(start, left, "=="):
                assert isinstance(atom, Atom)
                # "5 K above x" may be a distance or a least distance, so it is no equality.
                if not self._side(start, end):
                    yield end, atom
                for operator, words in _CLOSING.items():
                    yield from ((close, replace(atom, operator=operator)) for close in self.words(end, words))
        for middle, margin in self.number(at):  # "1 bar or more below x"
            for way, sign, word in ((">=", "+", "above"), ("<=", "-", "below")):
                for end, base in (found for s in self.words(middle, "or more", word) for found in self.quantity(s)):
                    yield end, Atom(left, way, forms.combined(base, sign, margin))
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
        for end, right in self.clamped(at) if operator == "==" else self.formula(at):
            if not self._fits(left, right) or right == left:
                continue
            right = self.in_documents_unit(left, right)
            # "More than 3 K below x" is below x - 3 K.
            side = self._side(at, end)
            is_under = side in ("below", "under", "lower")
            turned = operator.translate(str.maketrans("<>", "><")) if is_under else operator
            if side and self.tokens[at - 1].stem in ("abov", "below", "over", "under", "exceed"):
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

    def _side(self, at: int, end: int) -> str:
        """The word after the margin, if the formula is one such as "3 K below x"."""
        words = (self.tokens[middle].stem for middle, _ in self.quantity(at) if middle < end)
        return next((word for word in words if word in ("abov", "over", "higher", "below", "under", "lower")), "")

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
        if self.words(at, "held|held down", "for"):
            for atom in (atom for atom in self.switched(subject, "press") if not self._is_output(atom)):
                yield from ((end, atom) for end in self.words(at, "held|held down"))
        for atom in self.switched(subject, word):
            is_push = word in ("press", "push", "depress") or (word == "releas" and not self._is_output(atom))
            for end in self.words(at + 1, "|in" if word == "plug" else ""):
                yield end, replace(atom, is_event=is_push)
        for variable in {n.variable.name: n.variable for n in subject if n.is_whole}.values():
            for start in self.words(at, "|in|at|equal to"):
                yield from self._items(start, variable)
            for start in self.words(at, "|equal to") if variable.type == "enumeration" else ():
                for end, number in self.number(start):
                    yield from [(end, Atom(forms.named(variable), "==", number))] * (not number.unit)
            for start in self.words(at, "inverse of|opposite of|negation of") if variable.type == "boolean" else ():
                for end, other in self.variables(start):
                    yield from [(end, Atom(forms.named(variable), "!=", forms.named(other)))] * (
                        other.type == "boolean"
                    )
            for start in (
                self.words(at, "|equal to|same as|same state as|same value as")
                if variable.type in ("boolean", "enumeration")
                else ()
            ):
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
        for middle, number in self.number(at):  # "1 (Purge)"
            for end, atom in (found for start in self.words(middle, "(") for found in self._items(start, variable)):
                if isinstance(atom, Atom) and atom.right.number == number.number and not before:
                    yield from ((close, atom) for close in self.words(end, ")"))
        for start in self.words(at, "|mode|state|either"):
            for length in range(1, min(4, len(self.tokens) - start) + 1):
                words = self.tokens[start : start + length]
                if item := self.names.item(variable, words):
                    atoms = (*before, Atom(forms.named(variable), "==", item))
                    for end in self.words(start + length, f"{_MODE}|( {item.number:g} )"):
                        if not before or self.tokens[at - 1].text != ",":
                            yield end, any_of(*atoms)
                        for following in self.words(end, "or|,|, or"):
                            yield from self._items(following, variable, atoms)

    def mode(self, at: int) -> Conditions:
        """An item named without its variable."""
        for name in list(self.names.items):
            yield from self._items(at, self.names.interface.variables[name])
