"""The noise floor: the largest difference in an output that counts as none."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from pytest_fmu_mt import units
from pytest_fmu_mt.model.runs import Series
from pytest_fmu_mt.model.variables import Variable

NOISE_SHARE = 1e-6
ROUND_OFF = 1e-14
_SAMPLES = 64  # enough to tell a signal's size, and few enough for mutation's thousands of verdicts
_RESIDUE_BITS = 12


def magnitude(values: Series | float) -> float:
    if not isinstance(values, np.ndarray):
        return abs(values)
    return float(max(values.max(), -values.min())) if values.size else 0.0


def noise_floor(variable: Variable, reference: Series, observed: Series, runs: Sequence[Series] = ()) -> float:
    """One floor for comparing `observed` with `reference`, which hold the judged rows. `runs` are the whole signals.

    It is a millionth of the reference's usual size, which no spike and no row outside the window can raise.
    """
    if variable.noise_floor is not None:
        return variable.noise_floor
    if variable.type != "real" or not reference.size:
        return 0.0
    zero = _absolute_zero(variable)
    floor = NOISE_SHARE * (_size(reference, zero, 0.75) or _size(observed, zero, 0.75))
    if not math.isfinite(floor):
        return 0.0
    if runs and _dies_away(reference, observed):
        # The tail of a transient is told by its shape, so that it counts alike in every unit.
        tail = NOISE_SHARE * max(_size(run, zero, 0.97) for run in runs)
        floor = max(floor, tail) if magnitude(reference - zero) < tail else floor
    if floor >= NOISE_SHARE:
        return floor
    # About zero the rows' own size says nothing: they may be all that is left of a transient, or of a subtraction.
    remnant = NOISE_SHARE * min(max(_size(run, zero, 0.97) for run in runs or (reference, observed)), 1.0)
    return max(floor, remnant, ROUND_OFF, _residue(reference) + _residue(observed))


def floor_per_row(variable: Variable, floor: float, reference: Series) -> Series | float:
    """Raise `floor` at each row that is far above the usual size, to a millionth of that row."""
    if variable.noise_floor is not None or variable.type != "real":
        return floor
    sizes = np.abs(reference - _absolute_zero(variable))
    # A row at which a large signal passes through zero is as noisy as the rows on both sides.
    np.maximum(sizes[1:-1], np.minimum(sizes[:-2], sizes[2:]), out=sizes[1:-1])
    return np.fmax(NOISE_SHARE * sizes, floor)


def _absolute_zero(variable: Variable) -> float:
    """Where sizes are measured from, so that a temperature has the same floor in every unit."""
    scale = units.temperature_scale(variable)
    return scale.absolute_zero if scale else 0.0


def _dies_away(reference: Series, observed: Series) -> bool:
    """Whether their difference shrinks from row to row, to less than half."""
    if not abs(observed[-1] - reference[-1]) < abs(observed[0] - reference[0]) / 2:
        return False
    return bool((np.diff(np.abs(observed - reference)) <= 0).all())


def _size(values: Series, zero: float, quantile: float) -> float:
    sizes = np.abs(values[:: max(len(values) // _SAMPLES, 1)] - zero)
    sizes.sort()
    return float(sizes[int(quantile * (len(sizes) - 1))])


def _residue(values: Series) -> float:
    """The size of a tiny signal that has only a few binary digits, as the difference of two equal sums has; else 0."""
    size = magnitude(values)
    if not ROUND_OFF < size <= NOISE_SHARE:
        return 0.0
    return 0.0 if np.fmod(np.frexp(values)[0], 2.0**-_RESIDUE_BITS).any() else size
