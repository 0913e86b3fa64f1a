"""The terms of an expression that must share a unit, and how each is brought into it.

Terms with no written unit among them, and no timer, keep the FMU's numbers.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import reduce

from pytest_fmu_mt import units
from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.relations.expressions import temperatures
from pytest_fmu_mt.relations.expressions.program import ExpressionError
from pytest_fmu_mt.relations.expressions.temperatures import Readings
from pytest_fmu_mt.units import Product

_SWITCH = {"on": 1, "off": 0}
_LEAST_SHIFT = 32  # between the zeros of two temperature scales


def unit_named(unit: str) -> Product:
    return ((Variable(unit, "local", unit=unit), Fraction(1)),)


@dataclass(eq=False)
class Term:
    """A number, a variable or a product. Its value is complete after step `step`."""

    step: int
    unit: Product | None = None  # None if it cannot be told
    number: float | None = None  # if it is written as one
    item: str | None = None  # if it is written as an enumeration's
    variable: Variable | None = None  # if it is nothing else
    written: bool = False  # it holds a number with a unit
    timer: bool = False
    clock: bool = False  # a time of the run, which compares with slack
    scaled: bool = False  # by a factor that may stand for a gain with a unit of its own
    gain: float = 1.0  # that factor, as far as it is a number
    sign: int = 1  # in its sum
    enlarged: bool = False  # by a bare number above 1
    absolute: bool = False  # a temperature, and no difference of two
    undecided: bool = False  # it could be either
    scale: Variable | None = None  # the temperature from whose zero it counts, as `share * T` does from T's
    factor: float = 1.0
    offset: float = 0.0
    unlike: Product | None = None  # another unit of its quantity, which it meets unconverted
    doubt: str | None = None  # how it was read, where another reading may have been meant

    @property
    def in_degrees(self) -> bool:
        scale = units.temperature_scale(self.unit[0][0]) if self.unit else None
        return bool(scale and scale.absolute_zero)


@dataclass(eq=False)
class Measure:
    """What is known of one value."""

    terms: list[Term] = field(default_factory=list)
    boolean: bool = False
    constant: float | None = None
    readings: Readings = ()  # none unless it is known to be a temperature or a difference of two
    scale: units.TemperatureScale | None = None  # of its first variable that is one of those
    has_point: bool = False  # one of its variables is a temperature
    weighted: frozenset[int] = frozenset()  # the signs of terms like `share * T`; those of one sign count as one
    unbalanced: bool = False  # it equates a temperature with a difference, so one of its variables is not as declared

    @property
    def is_bare(self) -> bool:
        return all(term.unit is None and term.number is not None for term in self.terms)

    @property
    def count(self) -> float | None:
        """How many temperatures it adds up. None if it has no variable that is one."""
        return self.readings[0].count if self.has_point else None

    def as_difference(self) -> Measure:
        """Read `T - 20 degC` as the distance from 20 degC, which is all that a gain or `abs` can apply to."""
        self.readings = temperatures.differences(self.readings)
        return self

    def amplified(self, gain: float) -> Measure:
        """Times a bare number, which may also be a weight, as in `(T - 2 K) / 2 + T2 / 2`."""
        if self.has_point and temperatures.differences(self.readings)[0].is_plausible:
            self.as_difference()
        return self.times(gain)

    def readings_beside(self, scale: units.TemperatureScale | None) -> Readings:
        """Its readings, where a bare number is one on `scale`."""
        if self.readings or scale is None or self.constant is None:
            return self.readings
        return temperatures.of_number(self.constant, scale)

    def times(self, factor: float) -> Measure:
        self.readings = temperatures.scaled(self.readings, factor)
        self.constant = None if self.constant is None else self.constant * factor
        self.weighted = frozenset(sign if factor > 0 else -sign for sign in self.weighted)
        for term in self.terms if factor < 0 else ():
            term.sign = -term.sign
        self.boolean = False
        return self


def added(left: Measure, right: Measure, sign: int) -> Measure:
    """A sum or a difference. It takes over the list of `left`, so that a long chain costs no more than its length."""
    for term in right.terms if sign < 0 else ():
        term.sign = -term.sign
    left.terms += right.terms
    total = Measure(left.terms, scale=left.scale or right.scale, has_point=left.has_point or right.has_point)
    total.unbalanced = left.unbalanced or right.unbalanced
    if left.constant is not None and right.constant is not None:
        total.constant = left.constant + sign * right.constant
    if left.readings or right.readings:
        weighted = frozenset(sign * each for each in right.weighted)
        counted_twice, total.weighted = sum(left.weighted & weighted), left.weighted | weighted
        one, two = (_as_summand(side, total) for side in (left, right))
        total.readings = temperatures.summed(one, temperatures.scaled(two, sign), counted_twice)
    return total


def _as_summand(side: Measure, total: Measure) -> Readings:
    readings = side.readings_beside(total.scale) or temperatures.A_DIFFERENCE
    return temperatures.beside_a_point(readings) if total.has_point and not side.has_point else readings


def aligned(sides: Sequence[Measure]) -> Measure:
    """Values that are compared, or of which one is chosen."""
    joined = Measure([term for side in sides for term in side.terms], all(side.boolean for side in sides))
    joined.unbalanced = any(side.unbalanced for side in sides)
    if any(side.readings for side in sides):
        joined.scale = next((side.scale for side in sides if side.scale), None)
        joined.has_point = any(side.has_point for side in sides)
        joined.readings = reduce(
            temperatures.matched, (side.readings_beside(joined.scale) or _untold(side) for side in sides)
        )
    return joined


def _untold(side: Measure) -> Readings:
    """A product such as `R * power` is a difference; of what has no unit, nothing is known."""
    return temperatures.RATHER_A_DIFFERENCE if any(term.unit for term in side.terms) else temperatures.EITHER


def _decide(measure: Measure, *, compared: bool) -> None:
    """Make each term that could be either a point or a difference."""
    best, rival = temperatures.decided(measure.readings, compared=compared)
    measure.readings = (best,)
    measure.unbalanced = measure.unbalanced or not best.is_plausible
    points = set(best.points)
    disputed = points.symmetric_difference(rival.points) if rival else set()
    in_degrees = bool(measure.scale and measure.scale.absolute_zero)
    for term in measure.terms:
        if term.undecided:
            term.absolute = term.step in points
        if not (term.undecided and term.unit and term.number is not None):
            continue
        scale = units.temperature_scale(term.unit[0][0])
        is_cold = scale and not term.in_degrees and temperatures.is_too_cold(term.number, scale)
        if term.step in disputed or (term.absolute and is_cold and in_degrees):
            disputed = set()
            read, other = ("a temperature", "a difference")[:: 1 if term.absolute else -1]
            term.doubt = (
                f"{term.number:g} {units.spell(term.unit)} is read as {read}, though it could be {other}; "
                "write the numbers in the variable's own unit"
            )


def settle(measure: Measure, wanted: Term | None = None, *, compared: bool = False) -> Term:
    """Bring the terms into one unit, that of `wanted` if it is given, and return a term that stands for them all."""
    terms = [wanted, *measure.terms] if wanted else measure.terms
    _name_items(terms)
    if measure.readings:
        _decide(measure, compared=compared)
    known = [term for term in terms if term.unit and not term.written]
    first = min(known, key=lambda term: (term is not wanted, term.scaled, not term.timer), default=None)
    written, timer = any(term.written for term in terms), any(term.timer for term in terms)
    if not (written or timer):
        agree = first and all(term.unit and units.spell(term.unit) == units.spell(first.unit or ()) for term in known)
        if not agree:
            _mark_unlike(known, [term.number for term in terms if term.number], is_balanced=not measure.unbalanced)
        if first and agree:
            return Term(-1, first.unit, scaled=first.scaled, scale=first.scale)
        return Term(-1, scaled=not first or first.scaled)
    target = first or _without_a_known_unit(terms)
    for term in measure.terms:
        if term.unit and term is not target:
            _convert(term, target)
            _doubt_percentage(term, target)
    _refuse_doubt(measure, target)
    return Term(
        -1, target.unit, written=written and first is None, timer=timer, scaled=target.scaled, scale=target.scale
    )


def _mark_unlike(known: Sequence[Term], numbers: Sequence[float], *, is_balanced: bool) -> None:
    """Mark the terms whose unit differs from the first one's, unless the expression seems to convert them itself."""
    told = [term for term in known if not term.scaled or 0 < abs(term.gain) != 1]
    counts = Counter(units.spell(term.unit or ()) for term in told if term.absolute)
    signs = Counter(unit for unit, _ in {(units.spell(term.unit or ()), term.sign) for term in told if term.absolute})
    shifts_itself = any(abs(number) >= _LEAST_SHIFT for number in numbers)
    for term in told[1:]:
        own, other = term.unit or (), told[0].unit or ()
        try:
            factor = units.ratio(own, other)
        except units.UnitError:
            continue
        gain = abs(term.gain / told[0].gain)
        # One temperature less another makes a difference, to which the scale's zero is nothing.
        are_levels = all(
            counts[unit] % 2 or (is_balanced and signs[unit] == 1) for unit in map(units.spell, (own, other))
        )
        is_shifted = are_levels and not shifts_itself and term.in_degrees != told[0].in_degrees
        if is_shifted or abs(math.log(gain / factor)) > abs(math.log(gain)) + 1e-6:
            term.unlike = other


def _without_a_known_unit(terms: Sequence[Term]) -> Term:
    """Whose unit to use where no variable has one: a plain number's, or else the first that is written."""
    plain = [term for term in terms if term.unit is None and term.number != 0]
    if not plain:
        return next(term for term in terms if term.unit)
    return next((term for term in plain if term.variable), Term(-1))


def _convert(term: Term, target: Term) -> None:
    assert term.unit
    source = term.unit[0][0] if len(term.unit) == 1 and term.unit[0][1] == 1 else None
    goal = target.unit[0][0] if target.unit and len(target.unit) == 1 and target.unit[0][1] == 1 else target.variable
    try:
        if term.scale and not term.variable and target.scale and _zero(term.scale, target.scale):
            both = f"'{term.scale.unit}' and '{target.scale.unit}'"
            raise ExpressionError(f"it mixes {both} in a product; weight a difference, as in a + share * (b - a)")
        if source and term.absolute and target.scale and not goal:
            term.factor = units.ratio(term.unit, target.unit or ())
            term.offset = _zero(source, target.scale) * units.ratio(((target.scale, Fraction(1)),), target.unit or ())
        elif source and goal and term.number is not None:
            term.number = units.convert(
                term.number, source.unit, replace(goal, relative=False), difference=not term.absolute
            )
        else:
            term.factor = units.ratio(term.unit, target.unit or ())
            if source and goal and term.absolute:
                term.offset = _zero(source, goal)
    except units.UnitError as error:
        if term.scaled and not term.written:
            return
        if term.scaled and units.compatible(units.spell(term.unit), "1"):
            term.factor = units.ratio(term.unit, ())
        elif goal or target.unit:
            raise ExpressionError(str(error)) from None
        else:
            what = f"a value in '{units.spell(term.unit)}' meets one with no unit that can be told"
            raise ExpressionError(f"{what}; give that a unit too, or write bare numbers") from None


def _doubt_percentage(term: Term, target: Term) -> None:
    """In `50 * (T - 20 degC) / 10 K` the 50 may be meant in %, but the ratio is converted too."""
    is_ratio = term.written and term.number is None and math.isclose(term.factor, 100)
    if is_ratio and term.enlarged and units.spell(target.unit or ()) == "%":
        term.doubt = (
            "a ratio of 1 is read as 100 %, and then multiplied; if the factor is in %, write it so, as in 50 %"
        )


def _zero(scale: Variable, goal: Variable) -> float:
    """Where the zero of one temperature's scale lies on another's."""
    return units.convert(0.0, scale.unit, replace(goal, relative=False))


def _refuse_doubt(measure: Measure, target: Term) -> None:
    moved = next((t for t in measure.terms if not t.written and (t.factor, t.offset) != (1, 0)), None)
    if moved is None:
        return
    both = f"'{units.spell(moved.unit or ())}' and '{units.spell(target.unit or ())}'"
    if moved.factor != 1 and math.isclose(abs(moved.gain), moved.factor):
        raise ExpressionError(f"values in {both} are converted here, so leave out the factor that does it again")
    if bare := next((term.number for term in measure.terms if term.unit is None and term.number), None):
        raise ExpressionError(f"{bare:g} stands among values in {both}; give it a unit")
    if measure.unbalanced and any(term.offset for term in measure.terms):
        raise ExpressionError(f"it mixes {both}, and the FMU does not say which of these variables is a difference")


def items_of(variable: Variable) -> dict[str, int]:
    return dict(_SWITCH if variable.type == "boolean" else variable.items)


def item_number(word: str, variable: Variable) -> int | None:
    """The number of an item, which may be written after its type's name, and in any letter case."""
    items = items_of(variable)
    for name in (word, word.rpartition(".")[2]):
        alike = (
            [items[name]] if name in items else [n for item, n in items.items() if item.casefold() == name.casefold()]
        )
        if len(alike) == 1:
            return alike[0]
    return None


def _name_items(terms: Sequence[Term]) -> None:
    owners = [term.variable for term in terms if term.variable and items_of(term.variable)]
    for term in terms:
        if term.item is None:
            continue
        if not owners:
            raise ExpressionError(f"'{term.item}' is an item, so compare it with a variable that has it")
        numbers = {item_number(term.item, owner) for owner in owners} - {None}
        if not numbers:
            listed = ", ".join(items_of(owners[0]))
            raise ExpressionError(f"'{term.item}' is not a value of {owners[0].name}, which has {listed}")
        if len(numbers) > 1:
            raise ExpressionError(f"'{term.item}' has different numbers in the enumerations here")
        term.number, term.item = numbers.pop(), None
