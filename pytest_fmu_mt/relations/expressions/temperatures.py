"""Whether a written temperature is a point on its scale or a difference.

Each value keeps the readings that its numbers allow. The whole takes the one that is well-typed: it equates points with
points, or differences with differences. Among several it takes the likeliest, which is the one that costs least.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, product

from pytest_fmu_mt.units import TemperatureScale

_COLDEST_POINT = 150  # kelvin: less is rather a difference, and more is rather a point
# Each cost outweighs any likely sum of those below it.
_ILL_TYPED, _TOO_COLD, _FAR_FETCHED, _LARGE_DIFFERENCE, _POINT_IN_A_SUM, _DIFFERENCE = 1e9, 1e6, 1e4, 100, 1, 0.01
_KEPT_COUNTS, _KEPT_PER_COUNT = 8, 3  # so that a long sum costs no more than its length


@dataclass(frozen=True)
class Reading:
    count: float  # how many points it adds up: 1 for T + 2 K, 0 for T1 - T2
    cost: float = 0.0
    points: tuple[int, ...] = ()  # the steps that could be either, and that it takes for points
    shift: float = 0.0  # what their zeros add to its value, in kelvin
    gaps: tuple[float, ...] = ()  # what they add between values that it sets against each other

    @property
    def is_well_typed(self) -> bool:
        return self.cost < _ILL_TYPED

    @property
    def is_plausible(self) -> bool:
        return self.cost < _TOO_COLD


Readings = tuple[Reading, ...]  # the likeliest first
A_POINT, A_DIFFERENCE = (Reading(1),), (Reading(0),)
EITHER = (Reading(0), Reading(1))
RATHER_A_DIFFERENCE = (Reading(0), Reading(1, _FAR_FETCHED))


def zero_of(scale: TemperatureScale) -> float:
    """In kelvin."""
    return -scale.absolute_zero / scale.one_kelvin


def is_too_cold(number: float, scale: TemperatureScale) -> bool:
    return number / scale.one_kelvin + zero_of(scale) < _COLDEST_POINT


def of_number(number: float, scale: TemperatureScale, step: int | None = None, shift: float = 0.0) -> Readings:
    """Both readings of a number. A bare one has no `step`, since it is not converted."""
    as_point = _TOO_COLD if is_too_cold(number, scale) else _FAR_FETCHED if step is None and not number else 0.0
    as_difference = _LARGE_DIFFERENCE if abs(number) / scale.one_kelvin >= _COLDEST_POINT else _DIFFERENCE
    return _likeliest([Reading(1, as_point, () if step is None else (step,), shift), Reading(0, as_difference)])


def scaled(readings: Readings, factor: float) -> Readings:
    return tuple(replace(r, count=round(r.count * factor, 9), shift=r.shift * factor) for r in readings)


def beside_a_point(readings: Readings) -> Readings:
    """A number that is added to a temperature, or taken from it, is a difference where nothing else decides."""
    return tuple(replace(r, cost=r.cost + _POINT_IN_A_SUM) if r.count else r for r in readings)


def summed(left: Readings, right: Readings, counted_twice: int) -> Readings:
    return _likeliest(
        Reading(
            round(a.count + b.count - counted_twice, 9),
            a.cost + b.cost,
            a.points + b.points,
            a.shift + b.shift,
            a.gaps + b.gaps,
        )
        for a, b in product(left, right)
    )


def matched(left: Readings, right: Readings) -> Readings:
    """Of two values that are compared, or of which one is chosen."""
    return _likeliest(
        Reading(
            max(a.count, b.count, key=abs),
            a.cost + b.cost + (0 if _is_one_type(a.count, b.count) else _ILL_TYPED),
            a.points + b.points,
            a.shift,
            (*a.gaps, *b.gaps, a.shift - b.shift),
        )
        for a, b in product(left, right)
    )


def differences(readings: Readings) -> Readings:
    """Those that make a difference, unless that leaves none."""
    return tuple(r for r in readings if not r.count and r.is_well_typed) or readings


def decided(readings: Readings, *, compared: bool) -> tuple[Reading, Reading | None]:
    """The likeliest reading, and one nearly as likely that gives another result. `compared`: only its gaps matter."""
    best, *others = sorted(readings, key=lambda r: r.cost + (0 if _is_one_type(r.count) else _ILL_TYPED))

    def effect(reading: Reading) -> Sequence[float]:
        return reading.gaps if compared else (*reading.gaps, reading.shift)

    rivals = (
        other
        for other in others
        if other.is_well_typed and _is_one_type(other.count) and other.cost < best.cost + _FAR_FETCHED / 2
        if not all(math.isclose(a, b, abs_tol=1e-6) for a, b in zip(effect(best), effect(other), strict=True))
    )
    return best, next(rivals, None)


def _is_one_type(*counts: float) -> bool:
    return any(all(abs(count - whole) < 1e-6 for count in counts) for whole in (0, 1))


def _likeliest(readings: Iterable[Reading]) -> Readings:
    ordered = sorted(readings, key=lambda r: (abs(r.count - 0.5), r.count, r.cost))
    groups = [list(group)[:_KEPT_PER_COUNT] for _, group in groupby(ordered, lambda r: r.count)][:_KEPT_COUNTS]
    return tuple(sorted((reading for group in groups for reading in group), key=lambda r: r.cost))
