"""The features of a run, and how each is measured."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from pytest_fmu_mt.model.runs import Series
from pytest_fmu_mt.relations.evidence import Evidence
from pytest_fmu_mt.relations.frequency_response import gain, phase
from pytest_fmu_mt.relations.readings import Reading, overshoot, rise_time, slew_rate


@dataclass(frozen=True)
class Part:
    """The judged part of one run."""

    evidence: Evidence
    run: str
    rows: slice
    time: Series
    values: Series
    floor: float
    level: float | None
    before: tuple[float, float] | None  # the time and value of the row before, in a window that starts at the change

    @property
    def whole(self) -> tuple[Series, Series]:
        """The times and values with the row before, which tells where the signal came from."""
        if self.before is None:
            return self.time, self.values
        return np.append(self.before[0], self.time), np.append(self.before[1], self.values)


@dataclass(frozen=True)
class Feature:
    measure: Callable[[Part], float | Reading]  # NaN if the run has no such feature
    unit: str = "{}"  # from the output's
    resolution: Callable[[Part], float] = lambda part: part.floor
    never_negative: bool = True
    is_level: bool = False  # it moves with the zero of the output's scale


def _crossings(part: Part, level: float) -> Series:
    """The interpolated times at which the signal passes `level`; wobbles within the noise floor do not count."""
    time, values = part.whole
    offset = values - level
    clear = np.flatnonzero(np.abs(offset) > part.floor)
    turns = np.flatnonzero(np.diff(np.sign(offset[clear])))
    before, after = clear[turns], clear[turns + 1]
    share = offset[before] / (offset[before] - offset[after])
    return np.asarray(time[before] + share * (time[after] - time[before]))


def _period(part: Part) -> float:
    """The period, from the crossings of the mean in whole cycles, so that an offset or a decay cancels."""
    times = _crossings(part, float(part.values.mean()) if part.level is None else part.level)
    return float(np.median(times[2:] - times[:-2])) if len(times) > 2 else math.nan


def _first_crossing(part: Part) -> float:
    times = _crossings(part, part.level or 0.0)
    return float(times[0] - part.whole[0][0]) if times.size else math.nan


def _overshoot(part: Part) -> Reading:
    return overshoot(part.values, float(part.whole[1][0]), part.floor)


def _overshoot_ratio(part: Part) -> Reading:
    found, travel = _overshoot(part), abs(float(part.values[-1] - part.whole[1][0]))
    if travel <= part.floor:
        return Reading(math.nan)
    ratio = found.value / travel
    # The final value is part of the way travelled too.
    drift = found.drift * (1 + ratio) / (travel - found.drift) if found.drift < travel else math.inf
    return replace(found, value=ratio, drift=drift)


def _switches(part: Part) -> float:
    if part.level is not None:
        return float(len(_crossings(part, part.level)))
    return float(np.count_nonzero(np.abs(np.diff(part.whole[1])) > part.floor))


def _integral(part: Part) -> float:
    lead_in = 0.0 if part.before is None else part.values[0] * (part.time[0] - part.before[0])
    return float(np.trapezoid(part.values, part.time) + lead_in)


def _step(part: Part) -> float:
    return float(part.time[1] - part.time[0])


FEATURES = {
    "peak": Feature(lambda part: float(part.values.max()), never_negative=False, is_level=True),
    "trough": Feature(lambda part: float(part.values.min()), never_negative=False, is_level=True),
    "overshoot": Feature(_overshoot),
    "overshoot_ratio": Feature(_overshoot_ratio, "", lambda _: 1e-6),
    "mean": Feature(lambda part: float(part.values.mean()), never_negative=False, is_level=True),
    "rms": Feature(lambda part: float(np.sqrt(np.square(part.values).mean())), is_level=True),
    "integral": Feature(
        _integral,
        "{}·s",
        lambda part: part.floor * float(part.time[-1] - part.time[0]),
        never_negative=False,
        is_level=True,
    ),
    "amplitude": Feature(lambda part: float(np.ptp(part.values)) / 2),
    "period": Feature(_period, "s", _step),
    "first_crossing": Feature(_first_crossing, "s", _step),
    "switches": Feature(_switches, "", lambda _: 0.0),
    "rise_time": Feature(lambda part: rise_time(*part.whole, part.floor), "s", lambda _: 0.0),
    "slew_rate": Feature(lambda part: slew_rate(*part.whole, part.floor), "{}/s", lambda _: 0.0),
    "gain": Feature(lambda part: gain(part.evidence, part.run, part.rows), "", lambda _: 0.0),
    "phase": Feature(
        lambda part: phase(part.evidence, part.run, part.rows), "deg", lambda _: 0.0, never_negative=False
    ),
}


def part_of(evidence: Evidence, run: str) -> Part:
    values, first = evidence.output_in(run), evidence.changed_from
    rows = evidence.window(slice(first, len(values)))
    level = float(evidence.evaluate(evidence.options["level"], run)[-1]) if "level" in evidence.options else None
    before = (float(evidence.time[first - 1]), float(values[first - 1])) if first and rows.start == first else None
    return Part(evidence, run, rows, evidence.time[rows], values[rows], evidence.floor_in(rows), level, before)


def read_feature(name: str, part: Part) -> Reading:
    found = FEATURES[name].measure(part)
    return found if isinstance(found, Reading) else Reading(found)


def feature_unit(name: str, output_unit: str) -> str:
    unit = FEATURES[name].unit.format(output_unit).strip("·")
    return f"1{unit}" if unit.startswith("/") else unit
