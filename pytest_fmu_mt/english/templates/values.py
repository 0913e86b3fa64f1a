"""Numbers, times, tolerances and formulas."""

from __future__ import annotations

from collections.abc import Iterator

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
_MULTIPLES = {2.0: "twice", 0.5: "half|half of"}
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
        for start in self.words(at, "|period of|delay of|duration of|time of|continuous|further"):
            for end, value in self.formula(start):
                stated = [value.unit, *(self.names.interface.variables[name].unit for name in value.names)]
                if any(stated) and all(units.compatible(unit, "s") for unit in stated if unit):
                    yield end, value
            for middle, value in self.number(start):
                for unit, words in (("s", "second"), ("min", "minute"), ("h", "hour")):
                    for end in self.words(middle, "consecutive|continuous", words) if not value.unit else ():
                        yield end, amount(value.number or 0, unit)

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
            yield from self._sum(end, first)
            for operator, words in (("+", "above|over|higher than"), ("-", "below|under|lower than")):
                for start in self.words(end, words) if first.number is not None else ():
                    for close, base in self.quantity(start):
                        if base.names:
                            yield close, combined(base, operator, first)

    def _sum(self, at: int, left: Formula) -> Values:
        yield at, left
        for operator, words in _SUMS.items():
            for start in self.words(at, words):
                for end, right in self._product(start):
                    if self.tokens[at].text != "-" or None in (left.number, right.number):  # "2-6 bar" is a range
                        yield from self._sum(end, combined(left, operator, right))
        for end, right in self.number(at):  # "x -2" arrives as a negative number
            if self.tokens[at].text[0] in "+-" and left.names:
                yield from self._sum(end, combined(left, "+", right))

    def _product(self, at: int, left: Formula | None = None, operator: str = "*") -> Values:
        for end, factor in self._factor(at):
            value = combined(left, operator, factor) if left else factor
            yield end, value
            for following, words in _PRODUCTS.items():
                for start in self.words(end, words):
                    yield from self._product(start, value, following)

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
        yield from self._of_two(at)

    def _of_two(self, at: int) -> Values:
        for name, words in _PAIRS.items():
            for end, one, other in (found for start in self.words(at, words) for found in self.pair(start, "and")):
                if name == "mean":
                    yield end, combined(combined(one, "+", other), "/", amount(2))
                else:
                    yield end, called(name, one, other) if name.isalpha() else combined(one, name, other)
        for start in self.words(at, "absolute difference between"):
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
            yield from self._closed(self.pair(start, "to|…|..|–|-"))
        for start in self.words(at, "within|to", "±"):
            for end, size in self.number(start):
                yield end, amount(-(size.number or 0), size.unit), size

    def _closed(self, spans: Iterator[tuple[int, Formula, Formula]]) -> Iterator[tuple[int, Formula, Formula]]:
        for end, low, high in spans:
            if low.number is None or high.number is None or low.unit != high.unit or low.number < high.number:
                yield from ((close, low, high) for close in self.words(end, "|inclusive|, inclusive|( inclusive )"))
