"""One number per run, such as its peak or its period, compared between the runs or with limits."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from pytest_fmu_mt.model.runs import Series
from pytest_fmu_mt.relations.evidence import FOLLOWUP, SEED, Band, Evidence, Verdict
from pytest_fmu_mt.relations.kinds.bands import DURING, TOLERANCE, UNTESTED, amount, qualified
from pytest_fmu_mt.relations.kinds.invariants import limit_words, ordered_limits
from pytest_fmu_mt.relations.kinds.registry import Option, kind
from pytest_fmu_mt.relations.mr import Tolerance


@dataclass(frozen=True)
class _Part:
    """The judged part of one run."""

    time: Series
    values: Series
    floor: float
    level: float | None


@dataclass(frozen=True)
class _Feature:
    measure: Callable[[_Part], float]  # NaN if the run has no such feature
    unit: str = "{}"  # from the output's
    resolution: Callable[[_Part], float] = lambda part: part.floor


def _crossings(part: _Part, level: float) -> Series:
    """The interpolated times at which the signal passes `level`; wobbles within the noise floor do not count."""
    offset = part.values - level
    clear = np.flatnonzero(np.abs(offset) > part.floor)
    turns = np.flatnonzero(np.diff(np.sign(offset[clear])))
    before, after = clear[turns], clear[turns + 1]
    share = offset[before] / (offset[before] - offset[after])
    return np.asarray(part.time[before] + share * (part.time[after] - part.time[before]))


def _period(part: _Part) -> float:
    """The period, from the crossings of the mean in whole cycles, so that an offset or a decay cancels."""
    times = _crossings(part, float(part.values.mean()) if part.level is None else part.level)
    return float(np.median(times[2:] - times[:-2])) if len(times) > 2 else math.nan


def _first_crossing(part: _Part) -> float:
    times = _crossings(part, part.level or 0.0)
    return float(times[0]) if times.size else math.inf


def _overshoot(part: _Part) -> float:
    first, final = part.values[0], part.values[-1]
    if abs(final - first) <= part.floor:
        return float(np.abs(part.values - final).max())
    return float(part.values.max() - final if final > first else final - part.values.min())


def _overshoot_ratio(part: _Part) -> float:
    travel = abs(float(part.values[-1] - part.values[0]))
    return _overshoot(part) / travel if travel > part.floor else math.nan


def _switches(part: _Part) -> float:
    if part.level is not None:
        return float(len(_crossings(part, part.level)))
    return float(np.count_nonzero(np.abs(np.diff(part.values)) > part.floor))


def _step(part: _Part) -> float:
    return float(part.time[1] - part.time[0])


FEATURES = {
    "peak": _Feature(lambda part: float(part.values.max())),
    "trough": _Feature(lambda part: float(part.values.min())),
    "overshoot": _Feature(_overshoot),
    "overshoot_ratio": _Feature(_overshoot_ratio, "", lambda _: 1e-6),
    "mean": _Feature(lambda part: float(part.values.mean())),
    "rms": _Feature(lambda part: float(np.sqrt(np.square(part.values).mean()))),
    "integral": _Feature(
        lambda part: float(np.trapezoid(part.values, part.time)),
        "{}·s",
        lambda part: part.floor * float(part.time[-1] - part.time[0]),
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
_COMPARISONS = {
    "greater": "is greater than",
    "less": "is less than",
    "equal": "equals",
    "not_greater": "is not greater than",
    "not_less": "is not less than",
}


def _part(evidence: Evidence, run: str) -> _Part:
    # From the last row before the change shows, so that the feature knows where the signal came from.
    rows = evidence.window(slice(max(evidence.changed_from - 1, 0), len(evidence.time)))
    level = float(evidence.evaluate(evidence.options["level"], run)[-1]) if "level" in evidence.options else None
    return _Part(evidence.time[rows], evidence.output_in(run)[rows], evidence.floor, level)


def _shown(value: float, feature: _Feature, unit: str) -> str:
    return amount(value, feature.unit.format(unit).strip("·")) if math.isfinite(value) else "none"


def _verdict(holds: bool, margin: float, part: _Part, explain: Callable[[str], str]) -> Verdict:
    window = Band(FOLLOWUP, part.time, part.values)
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
    tolerance = max(stated.absolute, stated.relative * abs(expected) if math.isfinite(expected) else 0.0)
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

    return _verdict(holds, margin, part, explain)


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
)
def feature_bounded(evidence: Evidence) -> Verdict:
    options, name = evidence.options, evidence.options["feature"]
    feature, part = FEATURES[name], _part(evidence, FOLLOWUP)
    if len(part.time) < 2:
        return UNTESTED
    value = feature.measure(part)
    margin = min(sign * (value - options[key]) for key, sign in (("min", 1), ("max", -1)) if key in options)
    return _verdict(margin >= 0, margin, part, lambda unit: f"{name}: follow-up {_shown(value, feature, unit)}")
