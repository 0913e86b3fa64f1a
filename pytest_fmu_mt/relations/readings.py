"""A feature's value with what the samples leave open, and the features that are read off a step response."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

import numpy as np

from pytest_fmu_mt.model.runs import Series
from pytest_fmu_mt.relations.trends import late_levels, remaining_drift

_SHARP = 0.002  # of a value: an error that decides no verdict
_SETTLED = 0.002  # of the way travelled, per tenth of the run
_ARRIVED = 0.02  # of the way travelled
_JUMP = 0.6  # of the steepest slope: what is left of it over two rows, if it lasts for one


@dataclass(frozen=True)
class Reading:
    value: float  # NaN if the run has no such feature
    below: float = 0.0  # how far below and above it the true value may be
    above: float = 0.0
    slack: float = 0.0  # an error too small to leave a verdict open
    lacking: str = ""  # why the test, and not the model, gives no value
    unsettled: bool = False  # a longer run may read otherwise
    drift: float = math.inf  # if unsettled: by how much
    advice: str = ""  # what would lessen its error, if not a finer step or a longer run
    has_turns: bool = False  # a phase that counts its whole turns, and so has only one spelling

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
    return replace(found, unsettled=abs(last - earlier) > _SETTLED)


def overshoot(values: Series, first: float, floor: float) -> Reading:
    """How far the signal goes beyond its last value, which may not be its final one yet."""
    final = float(values[-1])
    above, below = float(values.max()) - final, final - float(values.min())
    value = max(above, below) if abs(final - first) <= floor else above if final > first else below
    way, wander = abs(final - first) + value, float(np.ptp(late_levels(values)[-3:]))
    drift = max(wander, abs(remaining_drift(values)))
    if wander <= floor or drift <= (_SETTLED if value > floor else _ARRIVED) * way:
        return Reading(value)
    # While it is still on its way out, nothing tells how far it will come back.
    is_before_the_peak = drift > _ARRIVED * way and value < 3 * wander
    return Reading(value, unsettled=True, drift=math.inf if is_before_the_peak else drift)


def slew_rate(time: Series, values: Series, floor: float) -> Reading:
    """The steepest slope between two rows, up or down. The signal may be steeper between them, but not less steep."""
    step = float(time[1] - time[0])
    steepest = float(np.abs(np.diff(values)).max()) / step
    wider = float(np.abs(values[2:] - values[:-2]).max(initial=0.0)) / (2 * step)
    if steepest * step <= floor:
        # The noise floor hides the move in one step, but perhaps not that in several.
        strides = [2**power for power in range((len(values) - 1).bit_length())]
        sure = max((float(np.abs(values[rows:] - values[:-rows]).max()) - floor) / (rows * step) for rows in strides)
        return Reading(steepest, slack=steepest - max(sure, 0.0))
    hidden = 2 * (steepest - wider) if wider > _JUMP * steepest else math.inf
    sharp = hidden <= _SHARP * steepest
    return Reading(steepest, above=0.0 if sharp else hidden, slack=min(floor / step, _SHARP * steepest))
