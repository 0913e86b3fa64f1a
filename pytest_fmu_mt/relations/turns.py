"""The whole turns in a phase. A steady wave hides them, but the way in which the answer begins does not."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from pytest_fmu_mt.model.runs import Series

_FADINGS = (0.4, 0.15)  # per radian of the wave; both must give the same count
_FADED = 12.0  # what has faded by e to this power is left out
_POINTS = 200
_STILL = 1e-3  # of the answer's swing
_OFF_CENTRE = 0.1  # of the answer's swing


@dataclass(frozen=True)
class Unwound:
    degrees: float
    inverted: bool  # so half a turn of it is a sign, and may be written either way


def unwound(cause: Series, effect: Series, frequency: float, degrees: float) -> Unwound | None:
    """The phase `degrees` with its whole turns, if the output began at rest. `frequency` is in cycles per row."""
    start = max(int((cause != cause[0]).argmax()) - 1, 0)
    before, swing = effect[start // 2 : start + 1], float(np.ptp(effect[start:]))
    pace = 2 * math.pi * frequency
    if len(before) < 2 or np.ptp(before) > _STILL * swing * min(pace * (len(before) - 1), 1.0):
        return None
    cause, effect = cause[start:] - cause[start], effect[start:] - effect[start]
    found = {_followed(cause, effect, pace, fading * pace, degrees) for fading in _FADINGS}
    if len(found) > 1 or (agreed := found.pop()) is None:
        return None
    # A model that clips one half of a wave begins like one that inverts it.
    is_lopsided = abs(effect[-round(1 / frequency) :].mean()) > _OFF_CENTRE * swing
    return None if agreed.inverted and is_lopsided else agreed


def _followed(cause: Series, effect: Series, pace: float, fading: float, degrees: float) -> Unwound | None:
    """Follow the ratio of the Laplace transforms from frequency 0 up to the wave's, and then towards no fading."""
    fading = max(fading, 4 / len(cause))
    least = min(fading, max(fading / 4, 6 / len(cause)))
    path = np.append(fading + 1j * np.linspace(0, pace, _POINTS), np.linspace(fading, least, 10) + 1j * pace)
    # Sums over a few rows each keep the cost down at a fine step.
    stride = max(int(0.1 / pace), 1)
    count = min(len(cause), int(_FADED / least)) // stride
    signals = np.column_stack([each[: count * stride].reshape(count, stride).sum(axis=1) for each in (cause, effect)])
    causes, effects = (np.exp(-np.outer(path, stride * np.arange(count))) @ signals).T
    if not (causes.all() and effects.all()):
        return None
    angles = np.degrees(np.unwrap(np.angle(effects / causes)))
    inverted = bool(abs(angles[0]) > 90)
    reached = float(angles[-1] - angles[0]) - 180 * inverted
    nearest = degrees + 360 * round((reached - degrees) / 360)
    return Unwound(nearest, inverted) if np.abs(np.diff(angles)).max() < 60 and abs(nearest - reached) < 90 else None
