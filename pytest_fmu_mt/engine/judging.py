"""Runs one complete test and decides its outcome."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from pytest_fmu_mt.engine.bench import Bench
from pytest_fmu_mt.engine.declarations import forbidden_value
from pytest_fmu_mt.engine.experiment import Experiment, doubled, numeric_outputs, traces_of
from pytest_fmu_mt.engine.settling import diverges
from pytest_fmu_mt.errors import SimulationError
from pytest_fmu_mt.model.runs import Plan, Recording, Trace
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.evidence import Verdict, untested
from pytest_fmu_mt.relations.kinds import KINDS, cannot_be_false, judge
from pytest_fmu_mt.relations.mr import Case
from pytest_fmu_mt.relations.timing import change_of, unsampled_change

Outcome = Literal["passed", "failed", "error", "inconclusive", "known_failure"]
Alteration = Callable[[Plan], Plan]

NO_CHANGE = "the change altered no value, so seed and follow-up are the same run"
DIVERGES = "diverges, so its noise floor hides everything; try a smaller step_size"
DEAD_MODEL = "every output was zero throughout; give the inputs values at which the model does something"
_ALWAYS_TRUE = "it is true whatever the model does"
_DRIFTING = "it still drifts at twice the horizon, by enough to use up its margin; raise stop_time"


@dataclass(frozen=True)
class Judgement:
    experiment: Experiment  # the longer one, if an expectation asked for it
    outcome: Outcome
    message: str = ""  # why it is an error or inconclusive
    verdicts: tuple[Verdict, ...] = ()  # one per entry of `then`
    runs: Mapping[str, Trace] = field(default_factory=dict)
    error: SimulationError | None = None

    @property
    def case(self) -> Case:
        return self.experiment.case

    @property
    def extended(self) -> bool:
        return self.experiment.stated is not None


def verdicts_of(case: Case, runs: Mapping[str, Trace], interface: Interface) -> tuple[Verdict, ...]:
    """Judge each expectation of a test on its runs."""
    change = change_of(case)
    verdicts = ((each, judge(each, runs, change, interface.variables[each.output])) for each in case.then)
    return tuple(
        untested(_ALWAYS_TRUE, verdict) if verdict.holds and cannot_be_false(each, interface) else verdict
        for each, verdict in verdicts
    )


def run_experiment(
    experiment: Experiment,
    bench: Bench,
    interface: Interface,
    fault: Alteration = lambda plan: plan,
    may_extend: bool = True,
) -> Judgement:
    """Simulate a test's runs and decide its outcome. `fault` alters what the model is given, unseen by the checks."""
    if forbidden := forbidden_value(experiment, interface):
        return Judgement(experiment, "failed", forbidden)
    found = _judged(experiment, bench, interface, fault)
    unsettled = [verdict.unsettled for verdict in found.verdicts]
    if may_extend and not found.extended and any(unsettled):
        longer = _judged(doubled(experiment, unsettled, interface, bench.limits), bench, interface, fault)
        found = _with_longer_run(found, longer)
    if found.outcome != "passed":
        return found
    reason = _why_nothing_was_tested(found, bench, interface)
    return replace(found, outcome="inconclusive", message=reason) if reason else found


def _judged(experiment: Experiment, bench: Bench, interface: Interface, fault: Alteration) -> Judgement:
    started = {run: bench.start(fault(plan)) for run, plan in experiment.plans.items()}
    recordings: dict[str, Recording] = {}
    for run, future in started.items():
        try:
            recordings[run] = future.result()
        except SimulationError as error:
            which = "run" if experiment.case.single_run else f"{run} run"
            length = " at twice the horizon" if experiment.stated else ""
            return Judgement(experiment, "error", f"the {which} gave no valid trace{length}: {error}", error=error)
    runs = traces_of(experiment, recordings, interface)
    verdicts = verdicts_of(experiment.case, runs, interface)
    return Judgement(experiment, "passed" if all(each.holds for each in verdicts) else "failed", "", verdicts, runs)


def _with_longer_run(stated: Judgement, longer: Judgement) -> Judgement:
    """The longer run's verdict for each expectation that asked for it. The others keep theirs, even if it crashed."""
    if longer.error:
        lost = untested("the longer run that it needs gave no valid trace")
        verdicts = tuple(lost if verdict.unsettled else verdict for verdict in stated.verdicts)
        if all(verdict.holds for verdict in verdicts):
            return replace(stated, outcome="error", message=longer.message, verdicts=verdicts, error=longer.error)
        return replace(stated, verdicts=verdicts)
    pairs = list(zip(stated.verdicts, longer.verdicts, strict=True))
    drifting = [early.unsettled and late.may_drift_out for early, late in pairs]
    verdicts = tuple(
        untested(_DRIFTING, late) if drifts else late if early.unsettled else early
        for (early, late), drifts in zip(pairs, drifting, strict=True)
    )
    if not all(verdict.holds for verdict in verdicts):
        return replace(longer, outcome="failed", verdicts=verdicts)
    if any(drifting):
        reason = f"{longer.case.then[drifting.index(True)].output}: {_DRIFTING}"
        return replace(longer, outcome="inconclusive", message=reason, verdicts=verdicts)
    return replace(longer, outcome="passed", verdicts=verdicts)


def _why_nothing_was_tested(passed: Judgement, bench: Bench, interface: Interface) -> str:
    experiment, verdicts = passed.experiment, passed.verdicts
    if reason := unsampled_change(experiment.case):
        return reason
    if experiment.repeats_the_seed:
        return NO_CHANGE
    if verdicts and not any(verdict.tested for verdict in verdicts):
        return f"nothing was judged: {verdicts[0].explain('')}"
    judged = {expectation.output for expectation in experiment.case.then}
    if runaway := sorted(name for run in passed.runs.values() for name in judged if diverges(run[name])):
        return f"{runaway[0]} {DIVERGES}"
    # Zero is an answer to a claim about a value. Between two runs it is what a model that never started gives.
    pairs = zip(experiment.case.then, verdicts, strict=True)
    if any(verdict.tested and KINDS[each.kind].states_a_value(each.options) for each, verdict in pairs):
        return ""
    return _why_dead(passed, judged, bench, interface)


def _why_dead(passed: Judgement, judged: set[str], bench: Bench, interface: Interface) -> str:
    outputs, plans = tuple(numeric_outputs(interface)), passed.experiment.plans
    recorded = next(iter(plans.values())).outputs
    watched = judged.union(outputs).intersection(recorded)
    if any(trace[name].any() for trace in passed.runs.values() for name in watched):
        return ""
    if not set(outputs).issubset(recorded):
        try:
            if not all_zero({run: bench.run(replace(plan, outputs=outputs)) for run, plan in plans.items()}):
                return ""
        except SimulationError as error:
            return f"the judged outputs were zero throughout, and the others could not be read: {error}"
    return DEAD_MODEL


def all_zero(recordings: Mapping[str, Recording]) -> bool:
    return not any(values.any() for recording in recordings.values() for values in recording.values())
