"""Relations that need more than two runs."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from pytest_fmu_mt.relations.evidence import DIFFERENCE, FOLLOWUP, SEED, Band, Evidence, Verdict, untested
from pytest_fmu_mt.relations.kinds.bands import DURING, TOLERANCE, amount, qualified, unless_at_rest, within
from pytest_fmu_mt.relations.kinds.registry import Option, kind
from pytest_fmu_mt.relations.mr import Case, Signal
from pytest_fmu_mt.relations.noise import magnitude
from pytest_fmu_mt.relations.signals import pattern_name
from pytest_fmu_mt.relations.tolerances import Aim

FurtherRuns = dict[str, dict[str, Signal]]  # by the run's name, its `when`
_SWEEP_POINTS = 5


def _partial(share: float) -> str:
    return f"{share:.1%} of the change"


def _partial_run(case: Case, share: float) -> FurtherRuns:
    return {_partial(share): {name: replace(signal, share=share) for name, signal in case.when.items()}}


def _inner_shares(options: Mapping[str, Any]) -> list[float]:
    intervals = options.get("points", _SWEEP_POINTS) - 1
    return [point / intervals for point in range(1, intervals)]


def _sweep_runs(case: Case, options: Mapping[str, Any]) -> FurtherRuns:
    return {name: when for share in _inner_shares(options) for name, when in _partial_run(case, share).items()}


@kind(
    "monotonic",
    "Over a sweep from the seed's value to the follow-up's, the output's mean in the steady window moves one way as "
    "the changed input rises. The non_ forms allow flat stretches.",
    {
        "direction": Option(
            "choice",
            "of the output, as the input rises",
            required=True,
            choices=("increasing", "decreasing", "non_decreasing", "non_increasing"),
        ),
        "points": Option("count", "runs in the sweep, with seed and follow-up; by default 5"),
        **TOLERANCE,
    },
    words=lambda o: qualified(f"is {o['direction'].replace('_', '-')} over a sweep of the changed input", o),
    validate=lambda o: None if 3 <= o.get("points", _SWEEP_POINTS) <= 200 else "`points` must be from 3 to 200",
    extra_runs=_sweep_runs,
    wants_effect=True,
)
def monotonic(evidence: Evidence) -> Verdict:
    direction, steady = evidence.options["direction"], evidence.steady
    cause = evidence.change.variables[0] if evidence.change.variables else None
    # Keyed by the input's value: a discrete input gives several runs the same one.
    sweep = {
        float(evidence.runs[run][cause][steady].mean()) if cause else 0.0: evidence.output_in(run)
        for run in (SEED, *map(_partial, _inner_shares(evidence.options)), FOLLOWUP)
    }
    if len(sweep) < 2:
        return untested("the changed input ends at one value in every run")
    inputs = sorted(sweep)
    levels = np.array([sweep[value][steady].mean() for value in inputs])
    sign = 1 if direction in ("increasing", "non_decreasing") else -1
    gains = np.diff(levels) * sign
    strict, worst = not direction.startswith("non_"), int(gains.argmin())
    floor, stated = evidence.floor_in(steady), evidence.options.get("tolerance")
    tolerance = floor if stated is None else max(stated.absolute, stated.relative * magnitude(levels))
    margin = float(gains[worst]) + tolerance * (-1 if strict else 1)
    gap = (sweep[inputs[worst + 1]] - sweep[inputs[worst]]) * sign

    def explain(unit: str) -> str:
        return ", then ".join(f"{amount(levels[i], unit)} at {cause} = {inputs[i]:.6g}" for i in (worst, worst + 1))

    window = Band(FOLLOWUP, evidence.time[steady], evidence.followup[steady])
    holds = margin > 0 if strict else margin >= 0
    found = Verdict(holds, margin, float(evidence.time[-1]), explain, (window,))
    return unless_at_rest(found, gap, steady, abs(margin), floor, adverse=-1)


def _alone(name: str) -> str:
    return f"{name} alone"


def _superposed_runs(case: Case, _: Mapping[str, Any]) -> FurtherRuns:
    if len(case.when) == 1:
        return _partial_run(case, 0.5)
    return {_alone(name): {name: signal} for name, signal in case.when.items()}


@kind(
    "superposition",
    "The effect of all changes together is the sum of their effects one by one. With one change, it is twice the "
    "effect of half of it.",
    TOLERANCE | DURING,
    words=lambda options: qualified("responds to the whole change as the sum of its parts", options),
    aliases=("linear",),
    extra_runs=_superposed_runs,
    default_tolerance=0.01,
)
def superposition(evidence: Evidence) -> Verdict:
    changed = (*evidence.change.variables, *evidence.change.texts)
    if len(changed) > 1:
        expected = np.sum([evidence.output_in(_alone(name)) - evidence.seed for name in changed], axis=0)
    elif 0 < (share := _share_made(evidence, _partial(0.5))) < 1:
        expected = (evidence.output_in(_partial(0.5)) - evidence.seed) / share
    else:
        return untested("the change cannot be made in two parts")
    return within([Aim(evidence, DIFFERENCE, expected, evidence.window())], compares=True)


def _share_made(evidence: Evidence, run: str) -> float:
    """How much of the change a run made. Half of it is not exactly half where it takes whole numbers."""
    for name in evidence.change.variables:
        whole, part = (evidence.runs[each][name] - evidence.runs[SEED][name] for each in (FOLLOWUP, run))
        if whole.any():
            return float(whole @ part / (whole @ whole))
    return 0.0


def _later(options: Mapping[str, Any]) -> str:
    return f"{options['seconds']:g} s later"


def _shifted_runs(case: Case, options: Mapping[str, Any]) -> FurtherRuns:
    step = case.simulation.step_size or 1.0
    shift = max(round(options["seconds"] / step), 1) * step

    def shifted(signal: Signal) -> Signal:
        if signal.points:
            return replace(signal, points=tuple((time + shift, value) for time, value in signal.points))
        return replace(signal, at=(signal.at or 0.0) + shift)

    return {_later(options): {name: shifted(signal) for name, signal in case.when.items()}}


def _change_without_a_time(case: Case, _: Mapping[str, Any]) -> str | None:
    timeless = any(pattern_name(signal) == "constant" for signal in case.when.values())
    return "needs a change that has a time" if timeless else None


@kind(
    "time_shift",
    "Making the change `seconds` later has the same effect, that much later. The seed must have settled by then.",
    {
        "seconds": Option(
            "duration", "how much later; rounded to whole steps", required=True, after_change=True, resolved=True
        ),
        **TOLERANCE,
    },
    words=lambda options: qualified(f"responds alike to the same change {options['seconds']} later", options),
    extra_runs=_shifted_runs,
    timing_fault=_change_without_a_time,
    default_tolerance=0.01,
)
def time_shift(evidence: Evidence) -> Verdict:
    shift = max(round(evidence.options["seconds"] / float(evidence.time[1])), 1)
    later = evidence.output_in(_later(evidence.options)) - evidence.seed
    expected = np.concatenate([later[shift:], np.zeros(shift)])[: len(later)]
    return within([Aim(evidence, DIFFERENCE, expected, slice(0, max(len(later) - shift, 0)))], compares=True)


def _other_path(options: Mapping[str, Any]) -> str:
    return f"other path, {options['over']:g} s" if "over" in options else "other path"


def _other_path_runs(case: Case, options: Mapping[str, Any]) -> FurtherRuns:
    over = options.get("over", 0.1 * (case.simulation.stop_time or 0.0))

    def swapped(signal: Signal) -> Signal:
        name = pattern_name(signal)
        if name == "ramp":
            return replace(signal, pattern="step", over=None)
        return replace(signal, pattern="ramp", over=over) if name == "step" else signal

    return {_other_path(options): {name: swapped(signal) for name, signal in case.when.items()}}


@kind(
    "path_independent",
    "The steady window is the same whether the change is made by a step or by a ramp.",
    {
        "over": Option(
            "duration", "the ramp's length, if the follow-up steps; by default a tenth of the run", after_change=True
        ),
        **TOLERANCE,
    },
    words=lambda options: qualified("ends up the same by step as by ramp", options),
    extra_runs=_other_path_runs,
    default_tolerance=0.01,
)
def path_independent(evidence: Evidence) -> Verdict:
    run = _other_path(evidence.options)
    if all(
        np.array_equal(evidence.runs[run][name], evidence.runs[FOLLOWUP][name]) for name in evidence.change.variables
    ):
        return untested("the change is neither a step nor a ramp")
    aim = Aim(evidence, FOLLOWUP, evidence.output_in(run), evidence.steady, evidence.seed)
    found, gap = within([aim]), evidence.followup - aim.expected
    return unless_at_rest(found, gap, aim.rows, aim.width, aim.floor, adverse=1)
