"""A feature's value with what the samples leave open, and the two features that are read off a slope."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from pytest_fmu_mt.model.runs import Series

_SHARP = 0.002  # of a value: an error that decides no verdict
_SETTLED = 0.002  # of the way travelled, per tenth of the run
_JUMP = 0.6  # of the steepest slope: what is left of it over two rows, if it lasts for one


@dataclass(frozen=True)
class Reading:
    value: float  # NaN if the run has no such feature
    below: float = 0.0  # how far below and above it the true value may be
    above: float = 0.0
    slack: float = 0.0  # an error too small to leave a verdict open
    lacking: str = ""  # why the test, and not the model, gives no value
    unsettled: bool = False  # a longer run may read otherwise

    @classmethod
    def none(cls, why: str, *, unsettled: bool = False) -> Reading:
        return cls(math.nan, lacking=why, unsettled=unsettled)

    @classmethod
    def about(cls, value: float, error: float, sharp: float | None = None) -> Reading:
        is_sharp = error <= (_SHARP * abs(value) if sharp is None else sharp)
        return cls(value, slack=error) if is_sharp else cls(value, error, error)


def rise_time(time: Series, values: Series, floor: float) -> Reading:
    """From first passing 10% to first passing 90% of the way from the first value to the last, up or down."""
    travel = float(values[-1] - values[0])
    if abs(travel) <= floor:
        return Reading(math.nan)
    share, step = (values - values[0]) / travel, float(time[1] - time[0])
    rows = [int((share >= level).argmax()) for level in (0.1, 0.9)]
    start, end = (
        float(np.interp(level, share[row - 1 : row + 1], time[row - 1 : row + 1]))
        for level, row in zip((0.1, 0.9), rows, strict=True)
    )
    *_, earlier, last = (block.mean() for block in np.array_split(share, min(10, len(share))))
    # Interpolation errs with the square of the step, once the rise spans a few rows.
    found = Reading.about(end - start, step * min(1.0, step / (end - start)))
    return Reading(found.value, found.below, found.above, found.slack, unsettled=abs(last - earlier) > _SETTLED)


def slew_rate(time: Series, values: Series, floor: float) -> Reading:
    """The steepest slope between two rows, up or down. The signal may be steeper between them, but not less steep."""
    step = float(time[1] - time[0])
    steepest = float(np.abs(np.diff(values)).max()) / step
    wider = float(np.abs(values[2:] - values[:-2]).max(initial=0.0)) / (2 * step)
    if steepest * step <= floor:
        return Reading(steepest, slack=steepest)
    hidden = 2 * (steepest - wider) if wider > _JUMP * steepest else math.inf
    sharp = hidden <= _SHARP * steepest
    return Reading(steepest, above=0.0 if sharp else hidden, slack=min(floor / step, _SHARP * steepest))
