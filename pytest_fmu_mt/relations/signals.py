"""Input patterns, and the series that they make on a time grid."""

from __future__ import annotations

import math
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from pytest_fmu_mt.model.runs import Series
from pytest_fmu_mt.model.variables import Value, Variable
from pytest_fmu_mt.relations.mr import GLITCHES, SEQUENCE, Signal

_SIZE_KEYS = ("to", "by", "factor", "at_least")
_SAME_FREQUENCY = 1e-3  # a period and a frequency are both written rounded


@dataclass(frozen=True)
class Pattern:
    keys: tuple[str, ...]  # what it takes besides `change` and `pattern`
    # How much of the change applies, from the seconds since its start.
    weight: Callable[[Signal, Series], Series]
    duration: Callable[[Signal], float] = lambda _: 0.0
    required: tuple[str, ...] = ()
    # For each length that a file leaves open: the least and the most to sample, as shares of the horizon.
    open_lengths: Mapping[str, tuple[float, float]] = field(default_factory=dict)
    continuous: bool = False  # passes through values between its levels
    comes_back: bool = False  # holds its full size, and then leaves the variable as it was
    swings: bool = False  # about the value at which it finds the variable


def _step(_: Signal, since: Series) -> Series:
    return (since >= 0).astype(np.float64)


def _ramp(signal: Signal, since: Series) -> Series:
    return np.clip(since / signal.over, 0.0, 1.0) if signal.over else _step(signal, since)


def _pulse(signal: Signal, since: Series) -> Series:
    width = (signal.width or 0.0) * (1 - 1e-9)
    return ((since >= 0) & (since < width)).astype(np.float64)


def _sine_duration(signal: Signal) -> float:
    """The length of a sine. One that never ends counts as made once it has begun."""
    return (signal.cycles or 0.0) * (signal.period or 0.0)


def _sine(signal: Signal, since: Series) -> Series:
    running = (since >= 0) & (since < (_sine_duration(signal) or np.inf))
    return np.where(running, np.sin(2 * np.pi * since / (signal.period or 1.0)), 0.0)


def _chirp(signal: Signal, since: Series) -> Series:
    """A sine whose frequency takes the same time for each octave."""
    assert signal.frequencies
    assert signal.over
    first, last = signal.frequencies
    rate = math.log(last / first) / signal.over
    cycles = first * np.expm1(rate * np.clip(since, 0.0, signal.over)) / rate
    return np.where(since < signal.over * (1 - 1e-9), np.sin(2 * np.pi * cycles), 0.0)


def _noise(signal: Signal, since: Series) -> Series:
    """Values from -1 to 1. The n-th is a hash of n and the seed (SplitMix64), so no grid or library changes it."""
    assert signal.hold
    number = np.floor(np.maximum(since, 0.0) / signal.hold + 1e-6).astype(np.uint64)
    bits = (number + np.uint64(1 + ((signal.seed or 0) << 32))) * np.uint64(0x9E3779B97F4A7C15)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1)):
        bits = (bits ^ (bits >> np.uint64(shift))) * np.uint64(factor)
    running = (since >= 0) & (since < (signal.over or np.inf) * (1 - 1e-9))
    return np.where(running, (bits >> np.uint64(11)) / 2.0**52 - 1, 0.0)


PATTERNS: dict[str, Pattern] = {
    "constant": Pattern(_SIZE_KEYS, _step),
    "step": Pattern((*_SIZE_KEYS, "at"), _step),
    "ramp": Pattern(
        (*_SIZE_KEYS, "at", "over"),
        _ramp,
        lambda s: s.over or 0.0,
        open_lengths={"over": (0.02, 0.08)},
        continuous=True,
    ),
    "pulse": Pattern(
        (*_SIZE_KEYS, "at", "width"),
        _pulse,
        lambda s: s.width or 0.0,
        open_lengths={"width": (0.02, 0.08)},
        comes_back=True,
    ),
    "sine": Pattern(
        (*_SIZE_KEYS, "at", "period", "cycles"),
        _sine,
        _sine_duration,
        open_lengths={"period": (0.02, 0.05)},
        swings=True,
        continuous=True,
    ),
    "chirp": Pattern(
        (*_SIZE_KEYS, "at", "over", "frequencies"),
        _chirp,
        lambda s: s.over or 0.0,
        required=("frequencies", "over"),
        swings=True,
        continuous=True,
    ),
    "noise": Pattern(
        (*_SIZE_KEYS, "at", "over", "hold", "seed"),
        _noise,
        lambda s: s.over or 0.0,
        required=("hold",),
        swings=True,
        continuous=True,
    ),
    "table": Pattern(
        ("points", "interpolation"),
        _step,
        lambda s: s.points[-1][0] - s.points[0][0] if s.points else 0.0,
        required=("points",),
    ),
    SEQUENCE: Pattern((), _step),
    GLITCHES: Pattern(("to", "width"), _step, required=("width",)),
}


def pattern_name(signal: Signal, variable: Variable | None = None) -> str:
    """The stated pattern, else the one that the signal's keys and the variable imply."""
    if signal.pattern:
        return signal.pattern
    implied = {
        "table": signal.points,
        "chirp": signal.frequencies,
        "noise": signal.hold,
        "ramp": signal.over,
        "pulse": signal.width,
        "sine": signal.period,
    }
    if name := next((name for name, key in implied.items() if key is not None), None):
        return name
    if variable is None:
        return "step"
    steps = variable.tunable and variable.type != "string" and (variable.causality == "input" or signal.at is not None)
    return "step" if steps else "constant"


def span(signal: Signal) -> tuple[float, float]:
    """When the change starts and ends."""
    start = signal.points[0][0] if signal.points else signal.at or 0.0
    return start, start + PATTERNS[pattern_name(signal)].duration(signal)


def signal_lengths(signal: Signal) -> list[float]:
    """The times in its shape that must each span several steps."""
    quarter = round_time(0.25 / max(signal.frequencies)) if signal.frequencies else signal.period and signal.period / 4
    return [length for length in (signal.over, signal.width, signal.hold, quarter) if length]


def round_time(seconds: float) -> float:
    """The longest of 1, 2 and 5 times a power of ten that is no longer, so that a round step divides it."""
    power = math.floor(math.log10(seconds) + 1e-6)
    return max(time for digit in (1, 2, 5) if (time := float(f"{digit}e{power}")) <= seconds * (1 + 1e-5))


def band(signal: Signal) -> tuple[float, float]:
    """The lowest and the highest frequency that it may excite, in Hz. For a single change that range is empty."""
    if signal.period:
        return (1 - _SAME_FREQUENCY) / signal.period, (1 + _SAME_FREQUENCY) / signal.period
    if signal.frequencies:
        return min(signal.frequencies), max(signal.frequencies)
    if signal.hold:
        return 0.0, 0.5 / signal.hold
    return (0.0, math.inf) if signal.points else (math.inf, 0.0)


def target(signal: Signal, base: float | Series) -> float | Series:
    """Where the change leads from `base`. An expression in `to` must have been worked out."""
    if isinstance(signal.to, int | float):
        return float(signal.to)
    if signal.factor is not None:
        return base * signal.factor
    return base + (signal.by or 0.0)


def apply(signal: Signal, base: Value | Series, variable: Variable, time: Series) -> Value | Series:
    """`base` with the change made, at each of the evenly spaced times; one value if that never varies."""
    if isinstance(base, str):
        return signal.to if isinstance(signal.to, str) else base
    name = pattern_name(signal, variable)
    # Rounding must not move a change that lies on the grid to the next point.
    slack = 1e-6 * float(time[1] - time[0]) if len(time) > 1 else 0.0
    if name == "table" and signal.share == 1.0 and span(signal)[0] <= time[0]:  # nothing of `base` is left
        return _as_input(_table(signal, variable, time, slack), variable)
    since = time - span(signal)[0]
    since[np.abs(since) <= slack] = 0.0
    pattern = PATTERNS[name]
    if name == "noise":  # each variable has a stream of its own
        signal = replace(signal, seed=zlib.crc32(f"{variable.name}/{signal.seed or 0}".encode()))
    weight = pattern.weight(signal, since)
    aim = _table(signal, variable, time, slack) if name == "table" else target(signal, base)
    centre = base
    if pattern.swings and signal.to is not None and isinstance(base, np.ndarray):
        # A wave to a stated value replaces what the seed does, which would otherwise move its centre.
        running = (since >= 0) & (since < (pattern.duration(signal) or np.inf))
        centre = np.where(running, base[running.argmax()], base)
    values = np.where(weight == 1.0, aim, centre + weight * (aim - centre))
    values = values if signal.share == 1.0 else base + signal.share * (values - base)
    return _as_input(values, variable)


def _as_input(values: Series, variable: Variable) -> Value | Series:
    if variable.type != "real":
        values = np.round(values)
    values += 0.0  # turns -0 into 0, which is no change
    return float(values[0]) if (values == values[0]).all() else values


def _table(signal: Signal, variable: Variable, time: Series, slack: float) -> Series:
    times, values = np.array(signal.points, dtype=np.float64).T
    if signal.interpolation == "hold" or variable.type != "real":
        held: Series = values.repeat(np.diff([0, *time.searchsorted(times[1:] - slack), len(time)]))
        return held
    if slack:
        # A point that lies on the grid but for rounding would leak a trace of its neighbour into a constant stretch.
        nearest = time[np.minimum(time.searchsorted(times - slack), len(time) - 1)]
        times = np.where(np.abs(nearest - times) <= slack, nearest, times)
    return np.asarray(np.interp(time, times, values))
