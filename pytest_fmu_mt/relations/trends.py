"""Where a signal is heading when its run ends."""

from __future__ import annotations

import math
from itertools import pairwise

import numpy as np

from pytest_fmu_mt.model.runs import Series

_TREND_BLOCKS = 4  # each a tenth of the run
_LONGEST_TREND = 100  # blocks
_GROUPS = 5  # of an oscillation's swings
_LEAST_GROWTH = 1.005


def late_levels(values: Series) -> Series:
    """The means of the last four tenths, in which ripple and noise cancel."""
    return np.array([block.mean() for block in np.array_split(values, min(10, len(values)))[-_TREND_BLOCKS:]])


def remaining_drift(values: Series, most_blocks: float = _LONGEST_TREND) -> float:
    """How much further a signal will move, if it goes on slowing down as it has been; 0 if it has no steady trend."""
    moves = np.diff(late_levels(values))
    if len(moves) < 2 or not ((moves > 0).all() or (moves < 0).all()):
        return 0.0
    ratio = float(moves[-1] / moves[-2])
    return float(moves[-1]) * min(ratio / (1 - ratio) if ratio < 1 else math.inf, most_blocks)


def swelling(values: Series, floor: float) -> float:
    """The factor by which an oscillation grows over `values`, if it does so evenly, as an unstable one does; else 1."""
    slopes = np.diff(values)
    moves = np.flatnonzero(slopes)
    turns = moves[1:][np.diff(slopes[moves] > 0)]
    if len(turns) < _GROUPS + 2:
        return 1.0
    # A parabola through three rows finds the peak between them.
    rise, fall = slopes[turns - 1], slopes[turns]
    swings = np.abs(np.diff(values[turns] + (rise + fall) / (rise - fall) * (rise + fall) / 8))
    cycles = swings[1:] + swings[:-1]  # in which a drift cancels
    sizes = cycles[len(cycles) % _GROUPS :].reshape(_GROUPS, -1).mean(axis=1)
    if sizes.min() <= 4 * floor:
        return 1.0
    rates = [math.log(later / earlier) for earlier, later in pairwise(sizes)]
    growth = float(sizes[-1] / sizes[0])
    return growth if growth > _LEAST_GROWTH and min(rates) > 0.7 * max(rates) else 1.0
