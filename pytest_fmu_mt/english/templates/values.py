"""Numbers, times, tolerances and formulas."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from pytest_fmu_mt import units
from pytest_fmu_mt.english.templates.cursor import Cursor
from pytest_fmu_mt.english.templates.forms import Formula, amount, called, combined, named, scaled
from pytest_fmu_mt.english.templates.names import LONGEST_NAME
from pytest_fmu_mt.english.tokens import POINTS

Values = Iterator[tuple[int, Formula]]

_SUMS = {"+": "+|plus|increased by", "-": "-|minus|less|reduced by"}
_PRODUCTS = {"*": "*|·|x|times|multiplied by", "/": "/|divided by"}
_PAIRS = {
    "min": "lesser of|smaller of|lower of|minimum of",
    "max": "greater of|larger of|higher of|maximum of",
    "+": "sum of",
    "*": "product of",
    "mean": "mean of|average of",
}
_CLAMPED = "limited|clamped|saturated"
_BOUNDS = {
    "min": "limited to|capped at|limited to at most|limited to maximum of|up to maximum of|not more than|no more than|"
    "at most|never more than|not above",
    "max": "limited to at least|limited to minimum of|down to minimum of|not less than|no less than|at least|"
    "never less than|not below",
}
_EITHER = [True, "/", True]  # "500/600" is a choice of two numbers
_MULTIPLES = {2.0: "twice", 0.5: "half|half of"}
SCANS = "scan|cycle|step|sample|scan cycle|control cycle|execution cycle|time step"
_TOLERANCE = "within|to within|with tolerance of|with accuracy of|to accuracy of|tolerance|tolerance of"


class ValueParser(Cursor):
    def number(self, at: int) -> Values:
        token = self.token(at)
        if token and token.amount:
            unit = "%" if token.amount.unit == POINTS else token.amount.unit
            yield self.reached(at + 1), amount(token.amount.value, unit and (units.canonical(unit) or unit))

    def quantity(self, at: int) -> Values:
        """A number, a variable or a constant."""
        yield from self.number(at)
        known = [(end, named(v)) for end, v in self.variables(at) if v.type in ("real", "integer")]
        for end in range(at + 1, min(at + LONGEST_NAME, len(self.tokens)) + 1):
            if (constant := self.names.constant(self.tokens[at:end])) and end not in dict(known):
                known.append((self.reached(end), constant))
        yield from known
        for end, value in known:  # "the trip limit of 80 °C" is 80 °C, whatever the FMU's default
            if all(self.names.interface.variables[name].causality == "parameter" for name in value.names):
                yield from self._stated_value(end)

    def _stated_value(self, at: int) -> Values:
        yield from (found for start in self.words(at, "of") for found in self.number(start))
        for start in self.words(at, "("):
            yield from ((close, value) for end, value in self.number(start) for close in self.words(end, ")"))

    def time(self, at: int) -> Values:
        for start in self.words(at, "|period of|delay of|duration of|time of|continuous|further|another|last|past"):
            for end, value in self.formula(start):
                stated = [value.unit, *(self.names.interface.variables[name].unit for name in value.names)]
                if any(stated) and all(units.compatible(unit, "s") for unit in stated if unit):
                    yield end, value
            for middle, value in self.number(start):
                for unit, words in (("s", "second"), ("min", "minute"), ("h", "hour")):
                    for end in self.words(middle, "consecutive|continuous", words) if not value.unit else ():
                        yield end, amount(value.number or 0, unit)
                for end in self.words(middle, "|consecutive", SCANS) if self.names.scan and not value.unit else ():
                    yield end, amount((value.number or 0) * (self.names.scan or 0), "s")

    def timed(self, at: int) -> Iterator[tuple[int, Formula, Formula | None]]:
        """A time, with its tolerance if it has one."""
        for end, time in self.time(at):
            yield end, time, None
            for close, tolerance in self.tolerance(end, signed=True):
                if tolerance.unit == "%":
                    yield close, time, scaled(time, (tolerance.number or 0) / 100)
                elif units.compatible(tolerance.unit, "s"):
                    yield close, time, tolerance
        for middle, value in self.number(at):  # "3 ± 0.2 s"
            for end, tolerance in self.tolerance(middle, signed=True) if not value.unit else ():
                if units.compatible(tolerance.unit, "s"):
                    yield end, amount(value.number or 0, tolerance.unit), tolerance

    def tolerance(self, at: int, *, signed: bool = False) -> Values:
        for opening, closing in (("|,", ""), ("(", ")")):
            starts = self.words(at, opening, f"|{_TOLERANCE}", "±|plus or minus")
            for start in starts + ([] if signed else self.words(at, opening, _TOLERANCE)):
                for end, value in self.quantity(start):
                    yield from ((close, value) for close in self.words(end, closing))

    def formula(self, at: int) -> Values:
        for end, first in self._product(at):
            if not first.names and [bool(token.amount) or token.text for token in self.tokens[at:end]] == _EITHER:
                continue
            yield from self._sum(end, first)
            for operator, words in (("+", "above|over|higher than"), ("-", "below|under|lower than")):
                for start in self.words(end, words) if self._is_margin(first) else ():
                    for close, base in self.quantity(start):
                        if base.names:
                            yield close, combined(base, operator, first)

    def _is_margin(self, value: Formula) -> bool:
        variables = self.names.interface.variables
        return not value.is_compound and all(variables[name].causality == "parameter" for name in value.names)

    def _sum(self, at: int, left: Formula) -> Values:
        yield at, left
        for operator, words in _SUMS.items():
            for start in self.words(at, words):
                for end, right in self._product(start):
                    if not self._parts_numbers(at, left, right):
                        yield from self._sum(end, combined(left, operator, right))
        for end, right in self.number(at):  # "x -2" arrives as a negative number
            if self.tokens[at].text[0] in "+-" and left.names:
                yield from self._sum(end, combined(left, "+", right))

    def _parts_numbers(self, at: int, left: Formula, right: Formula) -> bool:
        """ "2-6 bar" is a range and "8 +0.2 bar" has a tolerance, as has "the limit +2 -1 K"."""
        sign, before = self.tokens[at].text, self.tokens[at - 1]
        if sign not in "+-" or right.names:
            return False
        if not left.names:
            return sign == "-" or bool(before.amount and self.tokens[at + 1].amount)
        return bool(before.amount) and (before.text[0] in "+-" or self.tokens[at - 2].text in "+-")

    def _product(self, at: int, left: Formula | None = None, operator: str = "*") -> Values:
        for end, factor in self._factor(at):
            value = combined(left, operator, factor) if left else factor
            yield end, value
            for following, words in _PRODUCTS.items():
                for start in self.words(end, words):
                    yield from self._product(start, value, following)
            if "/" in (factor.unit or "") and not left:  # "100 rpm per bar of pressure"
                yield from ((close, combined(value, "*", excess)) for close, excess, _ in self._excess(end))
            for start in self.words(end, "for each|for every|per") if factor.number and not left else ():
                yield from ((close, combined(value, "*", count)) for close, count in self._units_beyond(start))

    def _units_beyond(self, at: int) -> Values:
        """ "... bar by which the pressure is above 2 bar": how many of them."""
        sizes = [*self.number(at), *((end, amount(1, "%")) for end in self.words(at, "percentage point|percent"))]
        if (token := self.token(at)) and not sizes:
            sizes = [(at + 1, amount(1, units.canonical(token.text)))]
        for middle, size in sizes:
            for end, excess, unit in self._excess(middle):
                step = "K" if unit == "K" and size.unit in ("degC", "deg") else size.unit
                if step and size.number and units.compatible(step, unit):
                    yield end, combined(excess, "/", replace(amount(size.number, step), is_compound=True))

    def _excess(self, at: int) -> Iterator[tuple[int, Formula, str | None]]:
        """How far a variable is past a level, and nothing on the other side of it; with the unit of that."""
        for joint, variable in (v for start in self.words(at, "by which|that|of") for v in self.variables(start)):
            unit = "K" if variable.unit == "degC" else variable.unit
            if not units.temperature_scale(variable) and self.tokens[at].stem == "of":
                yield joint, named(variable), unit
            for is_above, words in ((True, "above|over|exceed"), (False, "below|under")):
                for end, base in (b for start in self.words(joint, "|be", words) for b in self.quantity(start)):
                    high, low = (named(variable), base) if is_above else (base, named(variable))
                    yield end, called("max", combined(high, "-", low), amount(0, unit)), unit

    def clamped(self, at: int) -> Values:
        """A formula, with the limits that may follow it."""
        for end, value in self.formula(at):
            yield end, value
            for opening, closing in (("|,|, and|and|but|, but", ""), ("(", ")")) if value.names else ():
                for middle, limited in (found for s in self.words(end, opening) for found in self._limits(s, value)):
                    yield from ((close, limited) for close in self.words(middle, closing))
            for middle, other in (found for start in self.words(end, "or") for found in self.formula(start)):
                for name, words in (("min", "lower|less|smaller"), ("max", "higher|greater|larger")):
                    for close in self.words(middle, "|,", "whichever be", words):
                        yield close, called(name, value, other)

    def _limits(self, at: int, value: Formula) -> Values:
        for end, low, high in (found for start in self.words(at, _CLAMPED, "|to") for found in self.span(start)):
            yield end, called("min", called("max", value, low), high)
        for name, words in _BOUNDS.items():
            for end, limit in (found for start in self.words(at, words) for found in self.quantity(start)):
                yield from [(end, called(name, value, limit))] * (
                    name == "max" or limit.number is None or limit.number > 0
                )

    def _factor(self, at: int) -> Values:
        for end, value in self.quantity(at):
            yield end, value
            yield from ((close, combined(value, "^", amount(2))) for close in self.words(end, "squared|²"))
            for start in self.words(end, "^"):
                yield from ((close, combined(value, "^", power)) for close, power in self.number(start))
            for start in self.words(end, "of") if value.unit == "%" else ():
                yield from ((close, scaled(of, (value.number or 0) / 100)) for close, of in self.quantity(start))
        for start in self.words(at, "("):
            yield from ((close, value) for end, value in self.formula(start) for close in self.words(end, ")"))
        for factor, words in _MULTIPLES.items():
            for start in self.words(at, words):
                yield from ((end, scaled(value, factor)) for end, value in self._factor(start))
        for function, words in (("abs", "abs|magnitude of|absolute value of"), ("sqrt", "sqrt|square root of")):
            for start in self.words(at, words):
                yield from ((end, called(function, value)) for end, value in self._factor(start))
        for start in self.words(at, "amount"):
            yield from ((end, excess) for end, excess, _ in self._excess(start))
        yield from self._of_two(at)

    def _of_two(self, at: int) -> Values:
        for name, words in _PAIRS.items():
            for end, one, other in (found for start in self.words(at, words) for found in self.pair(start, "and")):
                if name == "mean":
                    yield end, combined(combined(one, "+", other), "/", amount(2))
                else:
                    yield end, called(name, one, other) if name.isalpha() else combined(one, name, other)
        for start in self.words(at, "absolute difference between|magnitude of difference between"):
            yield from ((end, called("abs", combined(a, "-", b))) for end, a, b in self.pair(start, "and"))
        for name in ("min", "max"):
            for end, one, other in (found for start in self.words(at, name, "(") for found in self.pair(start, ",")):
                yield from ((close, called(name, one, other)) for close in self.words(end, ")"))

    def pair(self, at: int, joint: str) -> Iterator[tuple[int, Formula, Formula]]:
        """Two values. In "2 and 6 bar" the unit is that of both."""
        for middle, one in self.formula(at):
            for start in self.words(middle, joint):
                for end, other in self.formula(start):
                    is_bare = one.number is not None and not one.unit
                    yield end, amount(one.number or 0, other.unit) if is_bare else one, other

    def span(self, at: int) -> Iterator[tuple[int, Formula, Formula]]:
        for start in self.words(at, "between"):
            yield from self._closed(self.pair(start, "and"))
        for start in self.words(at, "within|in|to|from|", "range|range of|range from|band|"):
            yield from self._closed(self.pair(start, "to|…|.."))
            yield from self._closed(span for span in self.pair(start, "–|-") if not span[1].names | span[2].names)
        for start in self.words(at, "within|to", "±"):
            for end, size in self.number(start):
                yield end, amount(-(size.number or 0), size.unit), size

    def _closed(self, spans: Iterator[tuple[int, Formula, Formula]]) -> Iterator[tuple[int, Formula, Formula]]:
        for end, low, high in spans:
            if low.number is None or high.number is None or low.unit != high.unit or low.number < high.number:
                yield from ((close, low, high) for close in self.words(end, "|inclusive|, inclusive|( inclusive )"))
