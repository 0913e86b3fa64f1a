"""Each feature as docs/relations.md words it. None is no value."""

import math
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean, median


@dataclass(frozen=True)
class Stretch:
    """Points are (time, value), with times from the start of the window."""

    points: list
    before: list  # the last point before the change, if the window begins there
    level: float | None
    floor: float

    @property
    def values(self):
        return [value for _, value in self.points]

    @property
    def whole(self):
        return self.before + self.points

    @property
    def travel(self):
        return self.values[-1] - self.whole[0][1]


def integral(s):
    first_step = [(time, s.values[0]) for time, _ in s.before]
    return sum((t1 - t0) * (a + b) / 2 for (t0, a), (t1, b) in pairwise(first_step + s.points))


def overshoot(s):
    above, below = max(s.values) - s.values[-1], s.values[-1] - min(s.values)
    return above if s.travel > s.floor else below if s.travel < -s.floor else max(above, below)


def crossings(s, level):
    steps = pairwise((time, value) for time, value in s.whole if abs(value - level) > s.floor)
    return [t0 + (t1 - t0) * (level - a) / (b - a) for (t0, a), (t1, b) in steps if (a > level) != (b > level)]


def period(s):
    times = crossings(s, fmean(s.values) if s.level is None else s.level)
    return median(times[n] - times[n - 2] for n in range(2, len(times))) if len(times) > 2 else None


def switches(s):
    if s.level is not None:
        return len(crossings(s, s.level))
    return sum(abs(b - a) > s.floor for (_, a), (_, b) in pairwise(s.whole))


FEATURES = {
    "peak": lambda s: max(s.values),
    "trough": lambda s: min(s.values),
    "mean": lambda s: fmean(s.values),
    "rms": lambda s: math.sqrt(fmean(value**2 for value in s.values)),
    "integral": integral,
    "amplitude": lambda s: (max(s.values) - min(s.values)) / 2,
    "overshoot": overshoot,
    "overshoot_ratio": lambda s: overshoot(s) / abs(s.travel) if abs(s.travel) > s.floor else None,
    "period": period,
    "first_crossing": lambda s: next(iter(crossings(s, s.level)), None),
    "switches": switches,
}
IN_THE_OUTPUTS_UNIT = ("peak", "trough", "mean", "rms", "amplitude", "overshoot")
MAY_BE_NEGATIVE = ("peak", "trough", "mean", "integral")
