"""One number per run, such as its peak or its period, compared between the runs or with limits."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from pytest_fmu_mt.model.runs import Series
from pytest_fmu_mt.relations.evidence import FOLLOWUP, SEED, Band, Evidence, Verdict, untested
from pytest_fmu_mt.relations.kinds.bands import DURING, TOLERANCE, UNTESTED, amount, past_the_change, qualified
from pytest_fmu_mt.relations.kinds.invariants import limit_words, ordered_limits
from pytest_fmu_mt.relations.kinds.registry import Option, kind
from pytest_fmu_mt.relations.mr import Tolerance
from pytest_fmu_mt.relations.noise import ROUND_OFF


@dataclass(frozen=True)
class _Part:
    """The judged part of one run."""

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
class _Feature:
    measure: Callable[[_Part], float]  # NaN if the run has no such feature
    unit: str = "{}"  # from the output's
    resolution: Callable[[_Part], float] = lambda part: part.floor
    never_negative: bool = True


def _crossings(part: _Part, level: float) -> Series:
    """The interpolated times at which the signal passes `level`; wobbles within the noise floor do not count."""
    time, values = part.whole
    offset = values - level
    clear = np.flatnonzero(np.abs(offset) > part.floor)
    turns = np.flatnonzero(np.diff(np.sign(offset[clear])))
    before, after = clear[turns], clear[turns + 1]
    share = offset[before] / (offset[before] - offset[after])
    return np.asarray(time[before] + share * (time[after] - time[before]))


def _period(part: _Part) -> float:
    """The period, from the crossings of the mean in whole cycles, so that an offset or a decay cancels."""
    times = _crossings(part, float(part.values.mean()) if part.level is None else part.level)
    return float(np.median(times[2:] - times[:-2])) if len(times) > 2 else math.nan


def _first_crossing(part: _Part) -> float:
    times = _crossings(part, part.level or 0.0)
    return float(times[0] - part.whole[0][0]) if times.size else math.nan


def _overshoot(part: _Part) -> float:
    first, final = part.whole[1][0], part.values[-1]
    if abs(final - first) <= part.floor:
        return float(np.abs(part.values - final).max())
    return float(part.values.max() - final if final > first else final - part.values.min())


def _overshoot_ratio(part: _Part) -> float:
    travel = abs(float(part.values[-1] - part.whole[1][0]))
    return _overshoot(part) / travel if travel > part.floor else math.nan


def _switches(part: _Part) -> float:
    if part.level is not None:
        return float(len(_crossings(part, part.level)))
    return float(np.count_nonzero(np.abs(np.diff(part.whole[1])) > part.floor))


def _integral(part: _Part) -> float:
    lead_in = 0.0 if part.before is None else part.values[0] * (part.time[0] - part.before[0])
    return float(np.trapezoid(part.values, part.time) + lead_in)


def _step(part: _Part) -> float:
    return float(part.time[1] - part.time[0])


FEATURES = {
    "peak": _Feature(lambda part: float(part.values.max()), never_negative=False),
    "trough": _Feature(lambda part: float(part.values.min()), never_negative=False),
    "overshoot": _Feature(_overshoot),
    "overshoot_ratio": _Feature(_overshoot_ratio, "", lambda _: 1e-6),
    "mean": _Feature(lambda part: float(part.values.mean()), never_negative=False),
    "rms": _Feature(lambda part: float(np.sqrt(np.square(part.values).mean()))),
    "integral": _Feature(
        _integral,
        "{}·s",
        lambda part: part.floor * float(part.time[-1] - part.time[0]),
        never_negative=False,
    ),
    "amplitude": _Feature(lambda part: float(np.ptp(part.values)) / 2),
    "period": _Feature(_period, "s", _step),
    "first_crossing": _Feature(_first_crossing, "s", _step),
    "switches": _Feature(_switches, "", lambda _: 0.0),
}
_FEATURE_OPTIONS = {
    "feature": Option("choice", "what to measure, by default from the change on", required=True, choices=(*FEATURES,)),
    "level": Option("level", "the level to cross, for first_crossing, period and switches"),
    **DURING,
}
_NO_CROSSING = "a run never crosses the level, so it has no first crossing"
_COMPARISONS = {
    "greater": "is greater than",
    "less": "is less than",
    "equal": "equals",
    "not_greater": "is not greater than",
    "not_less": "is not less than",
}


def _part(evidence: Evidence, run: str) -> _Part:
    values, first = evidence.output_in(run), evidence.changed_from
    rows = evidence.window(slice(first, len(values)))
    level = float(evidence.evaluate(evidence.options["level"], run)[-1]) if "level" in evidence.options else None
    before = (float(evidence.time[first - 1]), float(values[first - 1])) if first and rows.start == first else None
    return _Part(evidence.time[rows], values[rows], evidence.floor_in(rows), level, before)


def _shown(value: float, feature: _Feature, unit: str) -> str:
    return amount(value, feature.unit.format(unit).strip("·")) if math.isfinite(value) else "none"


def _verdict(holds: bool, margin: float, part: _Part, explain: Callable[[str], str], run: str = FOLLOWUP) -> Verdict:
    window = Band(run, part.time, part.values)
    return Verdict(holds, -math.inf if math.isnan(margin) else margin, float(part.time[-1]), explain, (window,))


def _needs_level(options: Mapping[str, Any]) -> str | None:
    missing = options["feature"] == "first_crossing" and "level" not in options
    return "first_crossing needs a `level`" if missing else None


def _feature_words(options: Mapping[str, str]) -> str:
    return f"has a {options['feature'].replace('_', ' ')}" + (f" at {options['level']}" if "level" in options else "")


def _comparison_words(options: Mapping[str, str]) -> str:
    times = f"{options['factor']} times " if "factor" in options else ""
    return qualified(f"{_feature_words(options)} that {_COMPARISONS[options['is']]} {times}the seed's", options)


@kind(
    "compare",
    "A feature of the follow-up against `factor` times the seed's. Greater and less must clear the tolerance, which "
    "is in the feature's unit; by default it is the noise floor, or one step for a time.",
    {
        **_FEATURE_OPTIONS,
        "is": Option("choice", "the follow-up's, against the seed's", required=True, choices=(*_COMPARISONS,)),
        "factor": Option("number", "multiplies the seed's feature; by default 1"),
        **TOLERANCE,
    },
    words=_comparison_words,
    validate=_needs_level,
)
def compare(evidence: Evidence) -> Verdict:
    options, name = evidence.options, evidence.options["feature"]
    feature, seed_part, part = FEATURES[name], _part(evidence, SEED), _part(evidence, FOLLOWUP)
    if len(part.time) < 2:
        return UNTESTED
    seed, followup = feature.measure(seed_part), feature.measure(part)
    expected = options.get("factor", 1.0) * seed
    stated: Tolerance = options.get("tolerance") or Tolerance(feature.resolution(part))
    size = abs(expected) if math.isfinite(expected) else 0.0
    tolerance = max(stated.absolute, stated.relative * size) + ROUND_OFF * size
    # A crossing that has not come may yet come: that is too late for an upper limit, and says nothing otherwise.
    overdue = math.isfinite(seed) and options["is"] in ("less", "equal", "not_greater")
    if name == "first_crossing" and math.isnan(followup - seed) and not overdue:
        return untested(_NO_CROSSING)
    excess = followup - expected
    margin = {
        "greater": excess - tolerance,
        "less": -excess - tolerance,
        "equal": tolerance - abs(excess),
        "not_greater": tolerance - excess,
        "not_less": tolerance + excess,
    }[options["is"]]
    holds = margin > 0 if options["is"] in ("greater", "less") else margin >= 0

    def explain(unit: str) -> str:
        return f"{name}: follow-up {_shown(followup, feature, unit)}, seed {_shown(seed, feature, unit)}"

    return past_the_change(evidence, _verdict(holds, margin, part, explain))


@kind(
    "feature_bounded",
    "A feature of the follow-up lies between `min` and `max`, which are in the FMU's unit, or in seconds for a time.",
    {
        **_FEATURE_OPTIONS,
        "min": Option("number", "the least"),
        "max": Option("number", "the most; for overshoot_ratio, 10% is a tenth of the way travelled"),
    },
    words=lambda options: qualified(f"{_feature_words(options)} {limit_words(options)}", options),
    validate=lambda options: _needs_level(options) or ordered_limits(options),
    states_a_value=lambda _: True,
    each_run=True,
    each_sample=True,
)
def feature_bounded(evidence: Evidence) -> Verdict:
    options, name = evidence.options, evidence.options["feature"]
    run = evidence.last_run
    feature, part = FEATURES[name], _part(evidence, run)
    if len(part.time) < 2:
        return UNTESTED
    value = feature.measure(part)
    if name == "first_crossing" and math.isnan(value) and options.get("max", math.inf) >= np.ptp(part.whole[0]):
        return untested(_NO_CROSSING)
    if feature.never_negative and "max" not in options and options["min"] <= 0 <= value:
        return untested(f"no {name} is negative")
    slack = part.floor if feature.unit == "{}" else ROUND_OFF * abs(value)
    margin = slack + min(sign * (value - options[key]) for key, sign in (("min", 1), ("max", -1)) if key in options)
    return _verdict(
        margin >= 0, margin, part, lambda unit: f"{name}: {evidence.name_of(run)} {_shown(value, feature, unit)}", run
    )
