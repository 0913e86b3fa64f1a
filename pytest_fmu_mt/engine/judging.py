"""Runs one complete test and decides its outcome."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from pytest_fmu_mt.engine.bench import Bench
from pytest_fmu_mt.engine.experiment import Experiment, numeric_outputs, plan_experiment, traces_of, with_horizon_times
from pytest_fmu_mt.engine.settling import diverges
from pytest_fmu_mt.errors import SimulationError
from pytest_fmu_mt.model.runs import Plan, Recording, Trace
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.evidence import Verdict
from pytest_fmu_mt.relations.kinds import judge
from pytest_fmu_mt.relations.mr import Case
from pytest_fmu_mt.relations.timing import change_of

# Judging never gives "known_failure": a run makes that of a failure that the file or a mark expects.
Outcome = Literal["passed", "failed", "error", "inconclusive", "known_failure"]
NO_CHANGE = "the change altered no value, so seed and follow-up are the same run"
DIVERGES = "diverges, so its noise floor hides everything; try a smaller step_size"
DEAD_MODEL = "every output was zero throughout; give the inputs values at which the model does something"


@dataclass(frozen=True)
class Judgement:
    experiment: Experiment
    outcome: Outcome
    message: str = ""  # why it is an error or inconclusive
    verdicts: tuple[Verdict, ...] = ()  # one per entry of `then`
    runs: Mapping[str, Trace] = field(default_factory=dict)
    extended: bool = False  # judged at twice the horizon
    error: SimulationError | None = None

    @property
    def case(self) -> Case:
        return self.experiment.case


def verdicts_of(case: Case, runs: Mapping[str, Trace], interface: Interface) -> tuple[Verdict, ...]:
    change = change_of(case)
    return tuple(judge(r, runs, change, interface.variables[r.output].noise_floor) for r in case.then)


def run_experiment(
    experiment: Experiment,
    bench: Bench,
    interface: Interface,
    fault: Callable[[Plan], Plan] = lambda plan: plan,
    may_extend: bool = True,
) -> Judgement:
    """Simulate a test's runs and decide its outcome. `fault` alters what the model is given, unseen by the checks."""
    started = {run: bench.start(fault(plan)) for run, plan in experiment.plans.items()}
    recordings: dict[str, Recording] = {}
    for run, future in started.items():
        try:
            recordings[run] = future.result()
        except SimulationError as error:
            return Judgement(experiment, "error", f"the {run} run gave no valid trace: {error}", error=error)
    runs = traces_of(experiment, recordings, interface)
    verdicts = verdicts_of(experiment.case, runs, interface)
    if may_extend and any(verdict.unsettled for verdict in verdicts):
        longer = run_experiment(_doubled(experiment, bench, interface), bench, interface, fault, may_extend=False)
        return replace(longer, extended=True)
    if not all(verdict.holds for verdict in verdicts):
        return Judgement(experiment, "failed", "", verdicts, runs)
    reason = _why_nothing_was_tested(experiment, verdicts, recordings, bench, interface)
    return Judgement(experiment, "inconclusive" if reason else "passed", reason, verdicts, runs)


def _doubled(experiment: Experiment, bench: Bench, interface: Interface) -> Experiment:
    observed = next(iter(experiment.plans.values())).outputs
    return plan_experiment(with_horizon_times(experiment.case, 2), interface, observed, bench.limits)


def _why_nothing_was_tested(
    experiment: Experiment,
    verdicts: tuple[Verdict, ...],
    recordings: Mapping[str, Recording],
    bench: Bench,
    interface: Interface,
) -> str:
    if not experiment.alters_a_value:
        return NO_CHANGE
    if verdicts and not any(verdict.tested for verdict in verdicts):
        return f"nothing was judged: {verdicts[0].explain('')}"
    judged = {expectation.output for expectation in experiment.case.then}
    if runaway := sorted(name for run in recordings.values() for name in judged & run.keys() if diverges(run[name])):
        return f"{runaway[0]} {DIVERGES}"
    outputs = tuple(numeric_outputs(interface))
    watched = judged.union(outputs)
    if not all_zero({run: {n: v for n, v in found.items() if n in watched} for run, found in recordings.items()}):
        return ""
    if not set(outputs).issubset(next(iter(recordings.values()))):
        try:
            if not all_zero({run: bench.run(replace(p, outputs=outputs)) for run, p in experiment.plans.items()}):
                return ""
        except SimulationError as error:
            return f"the judged outputs were zero throughout, and the others could not be read: {error}"
    return DEAD_MODEL


def all_zero(recordings: Mapping[str, Recording]) -> bool:
    return not any(values.any() for recording in recordings.values() for values in recording.values())
