"""How long a signal takes to reach its lasting behaviour: a level, slope, acceleration or oscillation."""

from __future__ import annotations

import numpy as np

from pytest_fmu_mt.model.runs import Series
from pytest_fmu_mt.relations.noise import NOISE_SHARE, magnitude

_BAND = 1e-3  # of the signal's swing: tight, since the effect of a change can be a small part of that
_SEEN_BY = 0.7  # it counts as settled only if it then stays so for the rest of the record
_CYCLES = 6
PERIODS_TO_SETTLE = 4
_LARGEST = 1e100  # beyond this, squares overflow


def settling_rows(values: Series, floor: float) -> int | None:
    """The rows that a signal takes to settle; None if the record is too short. Movement below `floor` is none."""
    if magnitude(values) > _LARGEST:
        return None
    for rows in (_to_level(values, floor), _to_slope(values), _to_slope(_slope(values)), _to_oscillation(values)):
        if rows is not None and rows <= _SEEN_BY * len(values):
            return rows
    return None


def period_rows(values: Series, least_cycles: int = _CYCLES) -> float | None:
    """The period in the record's second half, if that holds enough cycles."""
    half = values[len(values) // 2 :]
    if len(half) < 2 * _CYCLES or magnitude(half) > _LARGEST:
        return None
    rows = np.arange(len(half))
    wave = half - np.polyval(np.polyfit(rows, half, 1), rows)
    cycles = np.count_nonzero(np.diff(np.signbit(wave[np.abs(wave) > NOISE_SHARE * magnitude(half)]))) / 2
    return len(half) / cycles if cycles >= least_cycles else None


def swing(values: Series) -> float:
    """A signal's span from lowest to highest, but not so small that a share of it is lost in rounding."""
    return max(float(np.ptp(values)), 100 * NOISE_SHARE * magnitude(values))


def travels(values: Series, band: float = 10 * _BAND) -> bool:
    """Whether the record's last fifth goes one way throughout, and by more than a settled signal would."""
    tail = values[-len(values) // 5 :]
    way = np.sign(tail[-1] - tail[0])
    return bool(abs(tail[-1] - tail[0]) > band * swing(values) and (way * np.diff(tail) >= 0).all())


def slows_down(values: Series) -> bool:
    """Whether the record's last fifth goes one way throughout, and less far in its second half."""
    tail = values[-len(values) // 5 :]
    middle = len(tail) // 2
    return travels(values, band=0.0) and abs(tail[2 * middle - 1] - tail[middle]) < abs(tail[middle - 1] - tail[0])


def diverges(values: Series) -> bool:
    """Whether it grows a thousandfold in each of the last two fifths of the run."""
    if abs(values[-1]) < 1e6:
        return False
    early, middle, late = (magnitude(values[: len(values) * fifths // 5]) for fifths in (3, 4, 5))
    return 0 < 1e3 * early < middle < late / 1e3


def _to_level(values: Series, floor: float) -> int:
    outside = np.flatnonzero(np.abs(values - values[-1]) > max(_BAND * float(np.ptp(values)), floor))
    return int(outside[-1]) + 1 if outside.size else 0


def _slope(values: Series) -> Series:
    # Over several rows, so that single-precision outputs give a clean one.
    stride = max(len(values) // 50, 1)
    return values[stride:] - values[:-stride]


def _to_slope(values: Series) -> int | None:
    slope = _slope(values)
    tail = slope[int(_SEEN_BY * len(slope)) :]
    # The start of a slow lag looks like an integrator, but for its slight bend.
    if tail.size < 2 or np.ptp(tail) > 2e-5 * magnitude(tail):
        return None
    return _to_level(slope, _BAND * magnitude(tail))


def _to_oscillation(values: Series) -> int | None:
    """The time after which the envelope is steady, or a few periods if that is longer."""
    period = period_rows(values)
    if period is None:
        return None
    pieces = np.array_split(values, int(min(len(values) / (1.5 * period), 20)))
    swings = np.array([np.ptp(piece) for piece in pieces])
    # Noise makes the envelope of short pieces scatter; a decay or growth shows as a trend.
    early, late = np.array_split(swings[len(swings) // 2 :], 2)
    if abs(early.mean() - late.mean()) > 0.03 * late.mean() + np.diff(late).std() * (len(late) > 2):
        return None
    middles = np.array([piece.mean() for piece in pieces])
    unsteady = np.flatnonzero(
        np.maximum(np.abs(swings - late.mean()), np.abs(middles - middles[-1])) > 0.25 * late.mean()
    )
    start = (int(unsteady[-1]) + 1) * len(values) // len(pieces) if unsteady.size else 0
    return max(start, int(PERIODS_TO_SETTLE * period))
