"""From series to axes and SVG paths."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from pytest_fmu_mt.model.runs import Series

# Paths are in whole units of this box, which is stretched over the panel.
BOX_WIDTH = 1000
BOX_HEIGHT = 600

Vertices = NDArray[np.int64]  # one row of x and y each
_FLAT = 1e-6  # a span below this share of the level is rounding, and is not magnified further
_HUGE = 1e300


@dataclass(frozen=True)
class Axis:
    low: float
    high: float

    @classmethod
    def around(cls, series: Iterable[Series]) -> Axis:
        """An axis that spans `series` with a margin, so that no curve hides under the frame."""
        low, high = extent(series)
        level = max(abs(low), abs(high))
        if high - low < 1 / _HUGE:
            margin = 0.1 * level if level > 1 / _HUGE else 1.0
        else:
            margin = max(0.08 * (high - low), _FLAT * level)
        return cls(low - margin, high + margin)

    def share(self, values: Series | float) -> Series:
        """0 at the low end and 1 at the high end; what lies far outside is brought near."""
        span = self.high - self.low
        return np.asarray((np.minimum(np.maximum(values, self.low - span), self.high + span) - self.low) / span)

    def ticks(self, most: int = 5) -> list[tuple[float, str]]:
        """Round values, each as its share and its label."""
        rough = (self.high - self.low) / most
        power = 10.0 ** math.floor(math.log10(rough))
        step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough * (1 - 1e-9))
        multiples = range(math.ceil(self.low / step - 1e-9), math.floor(self.high / step + 1e-9) + 1)
        return [((k * step - self.low) / (self.high - self.low), _tick_label(k * step)) for k in multiples]


def extent(series: Iterable[Series]) -> tuple[float, float]:
    finite = [part for values in series if (part := values[np.abs(values) < _HUGE]).size]
    if not finite:
        return 0.0, 0.0
    return float(min(part.min() for part in finite)), float(max(part.max() for part in finite))


def percent(share: Series | float) -> float:
    return round(100 * float(share), 1) + 0.0


def _tick_label(value: float) -> str:
    rounded = float(f"{value:.9g}")
    if rounded and not 1e-3 <= abs(rounded) < 1e7:
        return np.format_float_scientific(rounded, trim="-", exp_digits=1).replace("+", "")
    return f"{rounded:.9g}"


def peak_rows(values: Series, columns: int) -> NDArray[np.intp]:
    """Both ends, and the lowest and the highest sample in each of `columns` equal stretches."""
    if len(values) <= 2 * columns:
        return np.arange(len(values))
    if values.min() == values.max():
        return np.array([0, len(values) - 1])
    size = math.ceil(len(values) / columns)
    stretches = np.concatenate((values, np.full(-len(values) % size, values[-1]))).reshape(-1, size)
    starts = np.arange(len(stretches)) * size
    firsts = [starts + find(stretches, axis=1) for find in (np.argmin, np.argmax)]
    # Where an extreme is held, its last sample too, or a step would lean.
    lasts = [starts + size - 1 - find(stretches[:, ::-1], axis=1) for find in (np.argmin, np.argmax)]
    kept = np.zeros(stretches.size, dtype=bool)
    kept[np.concatenate(([0, len(values) - 1], *firsts, *lasts))] = True
    return np.flatnonzero(kept[: len(values)])


@dataclass(frozen=True)
class Canvas:
    x: Axis
    y: Axis
    columns: int  # the detail that is kept across its width
    step_size: float

    def stretches(self, time: Series) -> list[slice]:
        """Split at the gaps that are wide enough to see."""
        widest = max(1.5 * self.step_size, (self.x.high - self.x.low) / self.columns)
        cuts = [0, *(np.flatnonzero(np.diff(time) > widest) + 1), len(time)]
        return [slice(start, end) for start, end in pairwise(cuts) if end > start]

    def line(self, time: Series, values: Series) -> str:
        drawn = ~np.isnan(values)
        time, values = time[drawn], values[drawn]
        return "".join(_path(self._points(time[rows], values[rows])) for rows in self.stretches(time))

    def steps(self, time: Series, values: Series) -> str:
        """A line that holds each value until the next sample."""
        points = self._points(time, values)
        return _path(np.column_stack((points[:, 0].repeat(2)[1:], points[:, 1].repeat(2)[:-1])))

    def spans(self, time: Series) -> str:
        """Bars of full height over these samples, each of which lasts a step. None is too narrow to see."""
        time = time[(self.x.low - self.step_size <= time) & (time <= self.x.high)]
        ends = (self.x.share(time[rows][[0, -1]] + (0, self.step_size)) * BOX_WIDTH for rows in self.stretches(time))
        return "".join(f"M{left:.0f} 0v{BOX_HEIGHT}h{max(right - left, 3):.0f}V0z" for left, right in ends)

    def area(self, time: Series, lower: Series, upper: Series) -> str:
        drawn = ~(np.isnan(lower) | np.isnan(upper))
        time, lower, upper = time[drawn], lower[drawn], upper[drawn]
        outlines = (
            np.concatenate((self._points(time[rows], lower[rows]), self._points(time[rows], upper[rows])[::-1]))
            for rows in self.stretches(time)
        )
        return "".join(f"{_path(outline)}z" for outline in outlines)

    def _points(self, time: Series, values: Series) -> Vertices:
        width = (time[-1] - time[0]) / (self.x.high - self.x.low)
        rows = peak_rows(values, max(1, math.ceil(self.columns * width)))
        x, y = BOX_WIDTH * self.x.share(time[rows]), BOX_HEIGHT * (1 - self.y.share(values[rows]))
        return np.rint(np.column_stack((x, y))).astype(np.int64)


def _path(points: Vertices) -> str:
    """Relative moves, which compress well, with each level run made one. A lone point is kept as a dot."""
    points = points[np.concatenate(([True], np.diff(points, axis=0).any(axis=1)))]
    across, up = np.diff(points, axis=0).T
    needed = np.ones(len(points), dtype=bool)
    needed[1:-1] = (up[:-1] != 0) | (up[1:] != 0) | (across[:-1] * across[1:] <= 0)
    moves = np.diff(points[needed], axis=0).ravel().tolist() or [0, 0]
    return f"M{points[0, 0]} {points[0, 1]}l{' '.join(map(str, moves))}".replace(" -", "-")
