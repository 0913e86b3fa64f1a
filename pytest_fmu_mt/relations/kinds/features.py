"""One number per run, such as its peak or its period, compared between the runs or with limits."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from pytest_fmu_mt.relations.evidence import FOLLOWUP, SEED, Band, Evidence, Verdict, untested
from pytest_fmu_mt.relations.frequency_response import frequency_of
from pytest_fmu_mt.relations.kinds.bands import DURING, TOLERANCE, UNTESTED, amount, past_the_change, qualified
from pytest_fmu_mt.relations.kinds.invariants import limit_words, ordered_limits
from pytest_fmu_mt.relations.kinds.registry import Option, kind
from pytest_fmu_mt.relations.measures import FEATURES, Part, feature_unit, part_of, read_feature
from pytest_fmu_mt.relations.mr import Case, Tolerance
from pytest_fmu_mt.relations.noise import ROUND_OFF
from pytest_fmu_mt.relations.readings import Reading
from pytest_fmu_mt.relations.signals import pattern_name

_FEATURE_OPTIONS = {
    "feature": Option("choice", "what to measure, by default from the change on", required=True, choices=(*FEATURES,)),
    "level": Option("level", "the level to cross, for first_crossing, period and switches"),
    "input": Option("variable", "for gain and phase: the variable that they are measured from"),
    "frequency": Option("frequency", "for gain and phase, in Hz or rad/s; by default that of the sine"),
    **DURING,
}
_AT_A_FREQUENCY = ("gain", "phase")
_NO_CROSSING = "a run never crosses the level, so it has no first crossing"
_COMPARISONS = {
    "greater": "is greater than",
    "less": "is less than",
    "equal": "equals",
    "not_greater": "is not greater than",
    "not_less": "is not less than",
}


def _shown(value: float, name: str, unit: str) -> str:
    if not math.isfinite(value):
        return "none"
    decibels = f" ({20 * math.log10(value):.2f} dB)" if name == "gain" and value else ""
    return amount(value, feature_unit(name, unit)) + decibels


def _verdict(holds: bool, margin: float, part: Part, explain: Callable[[str], str], *readings: Reading) -> Verdict:
    name, unsettled = part.evidence.options["feature"], any(reading.unsettled for reading in readings)
    unit, factor = part.evidence.variable.unit, part.evidence.options.get("factor", 1.0)
    return Verdict(
        holds,
        -math.inf if math.isnan(margin) else margin,
        float(part.time[-1]),
        explain,
        (Band(part.run, part.time, part.values),),
        unsettled=unsettled,
        drift=max(abs(factor), 1.0) * sum(reading.drift for reading in readings if reading.unsettled),
        margin_unit=None
        if FEATURES[name].unit == "{}"
        else feature_unit(name, "" if unit in (None, "1", "-") else str(unit)),
    )


def _without_value(reading: Reading, name: str) -> Verdict:
    return replace(untested(f"it has no {name}: {reading.lacking}"), unsettled=reading.unsettled)


def _too_close(found: Verdict, *readings: Reading) -> Verdict:
    """For a margin that the error of the measurement could use up."""
    remedy = next((reading.advice for reading in readings if reading.advice), "lower step_size or raise stop_time")
    advice = f"which is too close to the limit for these samples to decide; {remedy}"
    return replace(untested("", found), explain=lambda unit: f"{found.explain(unit)}, {advice}")


def _misfit(options: Mapping[str, Any]) -> str | None:
    name = options["feature"]
    if name == "first_crossing" and "level" not in options:
        return "first_crossing needs a `level`"
    if name in _AT_A_FREQUENCY:
        return None if "input" in options else f"{name} needs the `input` from which it is measured"
    stray = next((key for key in ("input", "frequency") if key in options), None)
    return stray and f"`{stray}` is for gain and phase, not for {name}"


def _period(case: Case, options: Mapping[str, Any]) -> float:
    """That of the frequency at which it measures, or 0."""
    if options["feature"] not in _AT_A_FREQUENCY:
        return 0.0
    return 1 / (frequency_of(options.get("frequency"), {**case.given_signals, **case.when}) or math.inf)


def _time_scale(case: Case, options: Mapping[str, Any]) -> float:
    if options["feature"] == "rise_time":
        return min((options[key] for key in ("min", "max") if options.get(key, 0) > 0), default=0.0) / 5
    return _period(case, options) / (80 if options["feature"] == "phase" else 20)


def _time_to_measure(case: Case, options: Mapping[str, Any]) -> float:
    is_noise = any(signal.hold and not signal.over for signal in (*case.given_signals.values(), *case.when.values()))
    return _period(case, options) * (100 if is_noise else 12)


def _unknown_frequency(case: Case, options: Mapping[str, Any]) -> str | None:
    is_open = any(
        pattern_name(s) == "sine" and not s.period for s in (*case.given_signals.values(), *case.when.values())
    )
    unknown = options["feature"] in _AT_A_FREQUENCY and not _period(case, options) and not is_open
    return "needs a `frequency`, unless the test has just one sine" if unknown else None


_TIMING = {"time_scale": _time_scale, "time_to_measure": _time_to_measure, "timing_fault": _unknown_frequency}


def _feature_words(options: Mapping[str, str]) -> str:
    phrases = {"input": "from", "level": "at", "frequency": "at"}
    details = [f"{word} {options[key]}" for key, word in phrases.items() if key in options]
    return " ".join([f"has a {options['feature'].replace('_', ' ')}", *details])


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
    validate=_misfit,
    **_TIMING,
)
def compare(evidence: Evidence) -> Verdict:
    options, name = evidence.options, evidence.options["feature"]
    feature, seed_part, part = FEATURES[name], part_of(evidence, SEED), part_of(evidence, FOLLOWUP)
    if len(part.time) < 2:
        return UNTESTED
    readings = read_feature(name, seed_part), read_feature(name, part)
    if lacking := next((reading for reading in readings if reading.lacking), None):
        return _without_value(lacking, name)
    seed, followup = (reading.value for reading in readings)
    factor = options.get("factor", 1.0)
    expected = factor * seed
    errors = abs(factor) * _error(readings[0]) + _error(readings[1])
    stated: Tolerance = options.get("tolerance") or Tolerance(feature.resolution(part) + errors)
    size = abs(expected) if math.isfinite(expected) else 0.0
    tolerance = max(stated.absolute, stated.relative * size) + ROUND_OFF * size
    # A crossing that has not come may yet come: that is too late for an upper limit, and says nothing otherwise.
    overdue = math.isfinite(seed) and options["is"] in ("less", "equal", "not_greater")
    if name == "first_crossing" and math.isnan(followup - seed) and not overdue:
        return untested(_NO_CROSSING)
    if math.isinf(errors):
        return untested(f"a run jumps within one step, so its {name} is not known")
    wraps = name == "phase" and not all(reading.has_turns for reading in readings)
    excess = math.remainder(followup - expected, 360) if wraps else followup - expected
    margin = {
        "greater": excess - tolerance,
        "less": -excess - tolerance,
        "equal": tolerance - abs(excess),
        "not_greater": tolerance - excess,
        "not_less": tolerance + excess,
    }[options["is"]]
    holds = margin > 0 if options["is"] in ("greater", "less") else margin >= 0

    def explain(unit: str) -> str:
        return f"{name}: follow-up {_shown(followup, name, unit)}, seed {_shown(seed, name, unit)}"

    found = _verdict(holds, margin, part, explain, *readings)
    # Runs that differ by less than a coarse measurement's error may be equal or not.
    undecided = abs(margin if "tolerance" in options else excess) < errors and any(r.below or r.above for r in readings)
    return _too_close(found, *readings) if undecided and excess else past_the_change(evidence, found)


def _spelt_like(phase: Reading, low: float, high: float) -> float:
    """The phase in the turn nearest to the limits. If its turns are known, limits beyond 180 count from 0 to 360."""
    if phase.has_turns:
        return phase.value + 360 * (high > 180 and low >= 0 > phase.value)
    return phase.value - 360 * round((phase.value - (low + high) / 2) / 360)


def _error(reading: Reading) -> float:
    return max(reading.below, reading.above, reading.slack)


@kind(
    "feature_bounded",
    "A feature of the follow-up lies between `min` and `max`, which are in the FMU's unit, in seconds for a time "
    "and in degrees for a phase, unless they carry a unit; a gain may be in dB.",
    {
        **_FEATURE_OPTIONS,
        "min": Option("feature_limit", "the least"),
        "max": Option("feature_limit", "the most; for overshoot_ratio, 10% is a tenth of the way travelled"),
    },
    words=lambda options: qualified(f"{_feature_words(options)} {limit_words(options)}", options),
    validate=lambda options: _misfit(options) or ordered_limits(options),
    **_TIMING,
    states_a_value=lambda _: True,
    asks_for_enough=lambda options: "min" in options,
    each_run=True,
    each_sample=True,
)
def feature_bounded(evidence: Evidence) -> Verdict:
    options, name = evidence.options, evidence.options["feature"]
    run = evidence.last_run
    feature, part = FEATURES[name], part_of(evidence, run)
    if len(part.time) < 2:
        return UNTESTED
    reading = read_feature(name, part)
    if reading.lacking:
        return _without_value(reading, name)
    value = reading.value
    if name == "phase" and "min" in options and "max" in options and math.isfinite(value):
        value = _spelt_like(reading, options["min"], options["max"])
    if name == "first_crossing" and math.isnan(value) and options.get("max", math.inf) >= np.ptp(part.whole[0]):
        return untested(_NO_CROSSING)
    if feature.never_negative and "max" not in options and options["min"] <= 0 <= value:
        return untested(f"no {name} is negative")
    slack = part.floor if feature.unit == "{}" else ROUND_OFF * abs(value)
    low, high = options.get("min", -math.inf), options.get("max", math.inf)
    margin = slack + reading.slack + min(value - low, high - value)

    def explain(unit: str) -> str:
        return f"{name}: {evidence.name_of(run)} {_shown(value, name, unit)}"

    found = _verdict(margin >= 0, margin, part, explain, reading)
    is_undecided = any(value - reading.below < end < value + reading.above for end in (low, high))
    return _too_close(found, reading) if is_undecided else found
