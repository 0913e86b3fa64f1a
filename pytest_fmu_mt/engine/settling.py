"""How long a signal takes to reach its lasting behaviour: a level, a steady slope or a steady oscillation."""

from __future__ import annotations

import numpy as np

from pytest_fmu_mt.relations.evidence import NOISE_SHARE, magnitude
from pytest_fmu_mt.runs import Series

_BAND = 1e-3  # of the signal's swing: tight, since the effect of a change can be a small part of that
_SEEN_BY = 0.7  # it counts as settled only if it then stays so for the rest of the record
_CYCLES = 6


def settling_rows(values: Series) -> int | None:
    """None if the record is too short to tell."""
    floor = NOISE_SHARE * magnitude(values)
    for rows in (_to_level(values, floor), _to_slope(values), _to_oscillation(values)):
        if rows is not None and rows <= _SEEN_BY * len(values):
            return rows
    return None


def _to_level(values: Series, floor: float) -> int:
    outside = np.flatnonzero(np.abs(values - values[-1]) > max(_BAND * float(np.ptp(values)), floor))
    return int(outside[-1]) + 1 if outside.size else 0


def _to_slope(values: Series) -> int | None:
    # Over several rows, so that single-precision outputs give a clean slope.
    stride = max(len(values) // 50, 1)
    slope = values[stride:] - values[:-stride]
    tail = slope[int(_SEEN_BY * len(slope)) :]
    # The start of a slow lag looks like an integrator, but for its slight bend.
    if tail.size < 2 or np.ptp(tail) > 2e-5 * magnitude(tail):
        return None
    return _to_level(slope, _BAND * magnitude(tail))


def _to_oscillation(values: Series) -> int | None:
    """The time after which the envelope is steady, or a few periods if that is longer."""
    half = values[len(values) // 2 :]
    wave = half - np.polyval(np.polyfit(np.arange(len(half)), half, 1), np.arange(len(half))) if len(half) > 2 else half
    cycles = np.count_nonzero(np.diff(np.signbit(wave))) / 2
    if cycles < _CYCLES:
        return None
    period = len(half) / cycles
    pieces = np.array_split(values, int(min(len(values) / (1.5 * period), 20)))
    swings = np.array([np.ptp(piece) for piece in pieces])
    # Noise makes the envelope of short pieces scatter; a decay or growth shows as a trend.
    early, late = np.array_split(swings[len(swings) // 2 :], 2)
    if abs(early.mean() - late.mean()) > 0.03 * late.mean() + np.diff(late).std() * (len(late) > 2):
        return None
    middles = np.array([piece.mean() for piece in pieces])
    drifting = np.abs(np.diff(middles) - np.diff(middles)[-1]) > 0.25 * late.mean()
    unsteady = np.flatnonzero((np.abs(swings - late.mean()) > 0.25 * late.mean())[:-1] | drifting)
    start = (int(unsteady[-1]) + 1) * len(values) // len(pieces) if unsteady.size else 0
    return max(start, int(4 * period))
