"""Checks the types of a parsed expression, and turns its units and enumeration items into the FMU's numbers."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import pairwise

from pytest_fmu_mt import units
from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.relations.expressions import temperatures
from pytest_fmu_mt.relations.expressions.functions import FUNCTIONS
from pytest_fmu_mt.relations.expressions.logic import is_momentary
from pytest_fmu_mt.relations.expressions.measures import Measure, Term, added, aligned, items_of, settle, unit_named
from pytest_fmu_mt.relations.expressions.program import (
    Apply,
    Compare,
    Expression,
    ExpressionError,
    Load,
    Number,
    Rows,
    Step,
    Time,
    operand_count,
)
from pytest_fmu_mt.units.spelling import says_no_unit

_SECONDS = unit_named("s")


@dataclass(frozen=True)
class Quantity:
    value: float
    unit: str


@dataclass(frozen=True)
class Item:
    name: str


@dataclass(frozen=True)
class Truth:
    value: bool


Written = Step | Quantity | Item | Truth


@dataclass(frozen=True)
class Purpose:
    """What an expression's value is for: a value of `variable`, a difference in it, or else a time."""

    variable: Variable | None = None
    difference: bool = False


A_TIME = Purpose()


class Checker:
    """Walks the steps once, with a Measure in place of each value. `at` is the step that an error is about."""

    def __init__(self, written: Sequence[Written], variables: Mapping[str, Variable]) -> None:
        self.at = 0
        self._steps = list(written)
        self._variables = variables
        self._terms: list[Term] = []
        self._zero = 0.0  # of the FMU's temperatures, in kelvin

    def check(self, purpose: Purpose | None) -> tuple[tuple[Step, ...], bool]:
        """The steps to evaluate, and whether their value is true or false."""
        named = [self._variables.get(step.name) for step in self._steps if isinstance(step, Load)]
        scales = (_scale_of(variable) for variable in (purpose and purpose.variable, *named) if variable)
        self._zero = next((temperatures.zero_of(scale) for scale in scales if scale), 0.0)
        stack: list[Measure] = []
        for self.at, step in enumerate(self._steps):  # noqa: B020
            count = operand_count(step) if isinstance(step, Apply | Compare) else 0
            operands = stack[len(stack) - count :]
            stack[len(stack) - count :] = [self._measure(step, operands)]
        (result,) = stack
        if purpose is None:
            settle(result)
        elif purpose.variable is None:
            _settle_time(result)
        else:
            wanted = _of_variable(
                Term(-1), replace(purpose.variable, relative=True) if purpose.difference else purpose.variable
            )
            settle(replace(aligned([result, wanted]), terms=result.terms), wanted.terms[0], compared=True)
        return self._converted(), result.boolean

    @property
    def mixed_units(self) -> tuple[str, str] | None:
        """Two units of one quantity whose values meet unconverted, once it has been checked."""
        return next(((units.spell(t.unlike), units.spell(t.unit or ())) for t in self._terms if t.unlike), None)

    @property
    def doubts(self) -> tuple[str, ...]:
        """What was read in one of two likely ways, once it has been checked."""
        return tuple(dict.fromkeys(term.doubt for term in self._terms if term.doubt))

    def _converted(self) -> tuple[Step, ...]:
        terms = {term.step: term for term in self._terms}
        steps: list[Step] = []
        for index, step in enumerate(self._steps):
            term = terms.get(index) or Term(index)
            if isinstance(step, Quantity | Item | Truth):
                steps.append(Number(float(term.number or 0) * term.factor + term.offset))
                continue
            steps.append(step)
            if term.factor != 1:
                steps += [Number(term.factor), Apply("*", 2)]
            if term.offset:
                steps += [Number(term.offset), Apply("+", 2)]
        return tuple(steps)

    def _new(self, term: Term | None = None, *, boolean: bool = False) -> Measure:
        self._terms.append(replace(term, step=self.at) if term else Term(self.at))
        return Measure([self._terms[-1]], boolean)

    def _measure(self, step: Written, operands: list[Measure]) -> Measure:
        match step:
            case Number(value) | Truth(value):
                return replace(self._new(Term(0, number=value), boolean=isinstance(step, Truth)), constant=float(value))
            case Quantity(value, unit):
                named = unit_named(f"deg{unit}" if unit in ("C", "F") and not self._is_electrical() else unit)
                return self._either_way(self._new(Term(0, named, value, written=True)), value, named[0][0])
            case Item(name):
                return self._new(Term(0, item=name))
            case Time():
                return self._new(Term(0, _SECONDS, clock=True))
            case Rows():
                return self._new(Term(0, _SECONDS, timer=True, clock=True))
            case Load(name):
                if name not in self._variables:
                    return self._new(Term(0, variable=Variable(name, "local")), boolean=not self._variables)
                return self._variable(self._variables[name])
            case Compare():
                return self._comparison(step, aligned(operands))
            case Apply(name):
                return self._application(name, operands)

    def _variable(self, variable: Variable) -> Measure:
        measure = _of_variable(self._new().terms[0], variable)
        start = variable.start if variable.causality in ("parameter", "input") else None
        size, scale = start or variable.maximum, measure.scale
        # Few FMUs declare that a variable such as a band of 2 K is a difference.
        if measure.has_point and scale and not scale.absolute_zero and isinstance(size, int | float) and size:
            return self._either_way(measure, size, variable) if temperatures.is_too_cold(size, scale) else measure
        return measure

    def _either_way(self, measure: Measure, number: float, unit: Variable) -> Measure:
        """Let a number on a temperature's scale be a point or a difference."""
        if scale := units.temperature_scale(unit):
            measure.terms[0].undecided = True
            measure.readings = temperatures.of_number(number, scale, self.at, temperatures.zero_of(scale) - self._zero)
        return measure

    def _is_electrical(self) -> bool:
        """Whether C and F are coulombs and farads here, and not degrees."""
        named = (self._variables.get(step.name) for step in self._steps if isinstance(step, Load))
        return any(v and v.unit and any(units.compatible(v.unit, u) for u in ("A.s", "A.s/V")) for v in named)

    def _comparison(self, step: Compare, sides: Measure) -> Measure:
        discrete = sides.boolean or any(term.variable and items_of(term.variable) for term in sides.terms)
        unit = units.spell(settle(sides, compared=True).unit or ())
        timed = any(term.clock for term in sides.terms)
        self._steps[self.at] = replace(step, timed=timed, unit=None if discrete else "" if unit == "1" else unit)
        return self._new(boolean=True)

    def _application(self, name: str, operands: list[Measure]) -> Measure:
        first, last = operands[0], operands[-1]
        for position in FUNCTIONS[name].conditions if name in FUNCTIONS else ():
            if not operands[position].boolean:
                which = "" if len(operands) == 1 else f" as its {('first', 'second')[position]} argument"
                raise ExpressionError(f"{name}(...) needs a condition{which}; compare the number, as in 'x > 0'")
        match name:
            case "+" | "-":
                return added(first, last, 1 if name == "+" else -1)
            case "negate":
                return first.times(-1)
            case "*" | "/":
                return self._product(first, last, 1 if name == "*" else -1)
            case "^" | "sqrt":
                return self._power(first, 0.5 if name == "sqrt" else last.constant, operands[1:])
            case "abs":
                size = replace(first.as_difference(), boolean=False, constant=None)
                # A distance, also from a value that is not known to be a temperature, such as a weighted mean.
                if size.count and len(size.terms) > 1:
                    size.readings = (replace(size.readings[0], count=0),)
                return size
            case "min" | "max" | "clip":
                return aligned(operands)
            case "if":
                settle(first)
                return aligned(operands[1:])
            case "previous" | "initial" | "final" | "captured":
                return first
            case "delayed":
                if (last.constant or 0) < 0 or all((term.number or 0) < 0 for term in last.terms):
                    raise ExpressionError("delayed(...) looks back, so its time must not be negative")
                _settle_time(last)
                return first
            case "rate" | "integral":
                inner = settle(first.as_difference())
                per_time = ((_SECONDS[0][0], Fraction(-1 if name == "rate" else 1)),)
                is_plain = first.boolean and name == "integral"
                unit = per_time if is_plain else inner.unit and inner.unit + per_time
                if unit is None and name == "rate":
                    return self._new(Term(0, per_time, scaled=True))
                return self._new(replace(inner, unit=unit, scaled=inner.scaled and not is_plain, timer=False))
            case "duration" | "elapsed":
                return self._new(Term(0, _SECONDS, timer=True, clock=True))
            case "lookup":
                points = len(operands) // 2
                settle(aligned(operands[: points + 1]), compared=True)
                return replace(aligned(operands[points + 1 :]), boolean=False)
            case "sin" | "cos" | "tan" | "exp" | "log" | "log10":
                _settle_argument(first, "rad" if name in ("sin", "cos", "tan") else "1")
                return self._new()
        for operand in operands:
            settle(operand.as_difference())
        return self._new(boolean=name not in ("sign", "count"))

    def _product(self, left: Measure, right: Measure, power: int) -> Measure:
        for factor, other in ((right, left), (left, right))[: 2 if power > 0 else 1]:
            if factor.is_bare:
                gain = (factor.constant or 1.0) if power > 0 else 1 / (factor.constant or 1.0)
                for term in other.terms:
                    term.scaled, term.gain = True, term.gain * gain
                    term.enlarged = term.enlarged or abs(gain) > 1
                scaled = other.amplified(gain)
                if all(_is_percentage_over_100(term) for term in other.terms):
                    return self._new(Term(0, unit_named("1")))
                return scaled if factor.constant else replace(scaled, constant=None)
        one, two = settle(left.as_difference()), settle(right.as_difference())
        unit = (*(one.unit or ()), *((variable, exponent * power) for variable, exponent in two.unit or ()))
        has_gain = any(s.scaled and not m.boolean and not m.is_bare for s, m in ((one, left), (two, right)))
        product = self._new(Term(0, unit or None, written=one.written or two.written, scaled=has_gain))
        product.terms[0].enlarged = any(
            t.enlarged for side in (left, right)[: 2 if power > 0 else 1] for t in side.terms
        )
        for level, term, weight in ((left, one, right), (right, two, left))[: 2 if power > 0 else 1]:
            if level.count and term.scale and weight.count is None:
                sign = 1 if level.count > 0 else -1
                product.readings, product.weighted = temperatures.scaled(temperatures.A_POINT, sign), frozenset({sign})
                product.scale, product.has_point, product.terms[0].scale = level.scale, True, term.scale
        return product

    def _power(self, base: Measure, exponent: float | None, others: list[Measure]) -> Measure:
        for other in others:
            _settle_argument(other, "1")
        if base.is_bare and all(other.is_bare for other in others):
            return Measure(base.terms)
        inner = settle(base.as_difference())
        if exponent is None or inner.unit is None or not math.isfinite(exponent) or abs(exponent) > 9:
            if inner.written:
                raise ExpressionError("a number with a unit can only be raised to a small, fixed power")
            return self._new()
        power = Fraction(exponent).limit_denominator(12)
        return self._new(replace(inner, unit=tuple((v, own * power) for v, own in inner.unit), timer=False))


def _of_variable(term: Term, variable: Variable) -> Measure:
    term.variable = variable
    term.unit = None if says_no_unit(variable.unit) else ((variable, Fraction(1)),)
    term.absolute = units.temperature_scale(variable) is not None
    term.scale = variable if term.absolute else None
    scale = _scale_of(variable)
    readings = temperatures.A_POINT if term.absolute else temperatures.A_DIFFERENCE if scale else ()
    return Measure([term], variable.type == "boolean", readings=readings, scale=scale, has_point=term.absolute)


def _scale_of(variable: Variable) -> units.TemperatureScale | None:
    """That of a temperature, or of a difference of two."""
    return units.temperature_scale(replace(variable, relative=False) if variable.relative else variable)


def _is_percentage_over_100(term: Term) -> bool:
    return bool(term.variable and term.variable.unit == "%" and math.isclose(term.gain, 0.01))


def _settle_time(measure: Measure) -> None:
    if measure.boolean and not any(term.variable and term.variable.type != "boolean" for term in measure.terms):
        raise ExpressionError("expected a time, but this is true or false")
    settle(measure, Term(-1, _SECONDS, timer=True))


def _settle_argument(measure: Measure, unit: str) -> None:
    """Make an angle or a ratio of what has a written unit; all else keeps the FMU's numbers."""
    if any(term.written for term in measure.terms):
        is_ratio = all(units.compatible(units.spell(term.unit), "1") for term in measure.terms if term.unit)
        settle(measure, Term(-1, unit_named("1" if is_ratio else unit)))
    else:
        settle(measure)


def form_fault(expression: Expression) -> str | None:
    """What is wrong with a table's break points, as far as they are numbers, or with what is timed."""
    for (timed,) in expression.calls("duration"):
        if is_momentary(timed):
            return f"'{timed}' is true for one row only, so its duration is always 0; elapsed(...) gives the time since"
    for call in expression.calls("lookup"):
        points = [point.evaluate_point({}) for point in call[1 : len(call) // 2 + 1] if point.is_constant]
        for low, high in pairwise(points):
            if not low < high:
                return f"the break points of lookup(...) must rise, but {high:g} comes after {low:g}"
    return None
