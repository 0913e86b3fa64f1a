"""The relations that every FMU owes, whatever it models."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from pytest_fmu_mt.engine.authoring import freely_changed_inputs, single_input_cases
from pytest_fmu_mt.engine.bench import Bench
from pytest_fmu_mt.engine.experiment import MOST_UNMENTIONED, Experiment, numeric_outputs, plan_experiment, traces_of
from pytest_fmu_mt.engine.judging import DEAD_MODEL, Judgement, all_zero, verdicts_of
from pytest_fmu_mt.engine.probe import Probe
from pytest_fmu_mt.engine.sampler import seeded
from pytest_fmu_mt.engine.scheduling import schedule
from pytest_fmu_mt.engine.settling import swing
from pytest_fmu_mt.errors import SimulationError
from pytest_fmu_mt.model.runs import Plan, Recording, Series
from pytest_fmu_mt.model.system import System
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.evidence import FOLLOWUP, SEED, Verdict
from pytest_fmu_mt.relations.kinds.bands import amount
from pytest_fmu_mt.relations.mr import Case, Expectation, Simulation, Window
from pytest_fmu_mt.relations.timing import change_of

# Mean differences, as shares of an output's swing.
_CONVERGED = 0.01
_SAME_SOLUTION = 0.05  # a co-simulation FMU's own solver is often a coarse Euler
_MUST_SHRINK_TO = 0.75  # of the gap between the two coarsest steps


class Sanity:
    """Every check runs one made-up test, in which the inputs step."""

    def __init__(self, bench: Bench, interface: Interface, simulation: Simulation) -> None:
        self.bench, self.interface, self.simulation = bench, interface, simulation
        readable = (v for v in interface.variables.values() if v.causality == "local" and v.type != "string")
        names = numeric_outputs(interface) or [v.name for v in readable if not v.alias_of and v.name != "time"]
        self.observed = tuple(names[:MOST_UNMENTIONED])

    @cached_property
    def experiment(self) -> Experiment:
        cases = single_input_cases(self.bench, self.interface, per_input=1, direction="increase")
        given = {name: value for case in cases for name, value in case.given.items() if name in case.when}
        when = {name: signal for case in cases for name, signal in case.when.items()}
        case = Case("", given, when, tuple(Expectation(name, "equal_to") for name in self.observed), self.simulation)
        probe = Probe([case], self.bench, self.interface)
        horizon = self.simulation.stop_time or probe.suggested_horizon() or probe.horizon()
        step = self.simulation.step_size or probe.refined_step(horizon, probe.first_step(horizon))
        case = schedule(case, replace(self.simulation, stop_time=horizon, step_size=step), self.interface, seeded(0))
        return plan_experiment(case, self.interface, self.observed, self.bench.limits)

    @property
    def plan(self) -> Plan:
        return self.experiment.plans[FOLLOWUP]

    def same(self, first: Plan, second: Plan, case: Case | None = None) -> Judgement:
        """Judge two plans as seed and follow-up. Both are really simulated, equal or not."""
        experiment = Experiment(case or self.experiment.case, {SEED: first, FOLLOWUP: second})
        return self._judged(experiment, lambda: [self.bench.run(first), self.bench.simulate(second)], None)

    def close(self, plans: Mapping[str, Plan], allowed: Callable[[list[Series]], float]) -> Judgement:
        """Judge whether the last two plans differ on average by no more than `allowed` of all of them."""
        coarse = next(iter(plans.values()))

        def simulate() -> list[Recording]:
            runs = [(plan.steps // coarse.steps, self.bench.start(plan)) for plan in plans.values()]
            return [{name: values[::every] for name, values in run.result().items()} for every, run in runs]

        return self._judged(Experiment(self.experiment.case, dict.fromkeys(plans, coarse)), simulate, allowed)

    def _judged(
        self,
        experiment: Experiment,
        simulate: Callable[[], list[Recording]],
        allowed: Callable[[list[Series]], float] | None,
    ) -> Judgement:
        if not self.observed:
            return Judgement(experiment, "inconclusive", "the FMU has no numeric variable to observe")
        try:
            recordings = dict(zip(experiment.plans, simulate(), strict=True))
        except SimulationError as error:
            return Judgement(experiment, "error", f"a run gave no valid trace: {error}", error=error)
        runs = traces_of(experiment, recordings, self.interface)
        if allowed is None:
            verdicts = verdicts_of(replace(experiment.case, when={}), runs, self.interface)
        else:
            series = ([run[name] for run in runs.values()] for name in self.observed)
            verdicts = tuple(_near(runs[SEED].time, each, allowed(each)) for each in series)
        if not all(verdict.holds for verdict in verdicts):
            return Judgement(experiment, "failed", "", verdicts, runs)
        dead = all_zero(recordings)
        return Judgement(experiment, "inconclusive" if dead else "passed", DEAD_MODEL if dead else "", verdicts, runs)


def _gap(first: Series, second: Series) -> float:
    return float(np.abs(first - second).mean())


def _near(time: Series, series: list[Series], allowed: float) -> Verdict:
    gap, worst = _gap(series[-2], series[-1]), int(np.abs(series[-2] - series[-1]).argmax())
    return Verdict(
        gap <= allowed,
        allowed - gap,
        float(time[worst]),
        lambda unit: f"the runs differ by {amount(gap, unit)} on average; expected at most {amount(allowed, unit)}",
    )


def _finer(plan: Plan, times: int) -> Plan:
    inputs = {name: np.repeat(v, times) if isinstance(v, np.ndarray) else v for name, v in plan.inputs.items()}
    return replace(plan, step_size=plan.step_size / times, steps=plan.steps * times, inputs=inputs)


def _causality(sanity: Sanity) -> Judgement:
    case, plans = sanity.experiment.case, sanity.experiment.plans
    before = {"during": Window(start=0.0, end=change_of(case).start)}
    then = tuple(replace(expectation, options=before) for expectation in case.then)
    return sanity.same(plans[SEED], plans[FOLLOWUP], replace(case, then=then))


def _independence(sanity: Sanity) -> Judgement:
    return sanity.same(sanity.plan, replace(sanity.plan, after=sanity.plan))


def _convergence(sanity: Sanity) -> Judgement:
    names = {"step": 1, "half the step": 2, SEED: 4, FOLLOWUP: 8}
    plans = {name: _finer(sanity.plan, times) for name, times in names.items()}
    return sanity.close(plans, lambda runs: max(_CONVERGED * swing(runs[-1]), _MUST_SHRINK_TO * _gap(*runs[:2])))


def _coupling(sanity: Sanity) -> Judgement:
    plan = sanity.plan
    communications = math.ceil(plan.step_size / (sanity.interface.fixed_step or plan.step_size) - 1e-9)
    plans = {SEED: plan, FOLLOWUP: _finer(plan, 4 * communications)}
    return sanity.close(plans, lambda runs: _SAME_SOLUTION * swing(runs[-1]))


def _interfaces(sanity: Sanity) -> Judgement:
    exchanged = replace(sanity.plan, interface="model-exchange")
    plans = {SEED: replace(sanity.plan, interface="co-simulation"), FOLLOWUP: exchanged}
    return sanity.close(plans, lambda runs: _SAME_SOLUTION * swing(runs[-1]))


@dataclass(frozen=True)
class SanityCheck:
    scenario: str
    claim: str  # completes "<output> ..."
    run: Callable[[Sanity], Judgement]
    applies: Callable[[System], bool] = lambda _: True


CHECKS = {
    "rerun": SanityCheck("A rerun repeats", "is the same in both runs", lambda s: s.same(s.plan, s.plan)),
    "causality": SanityCheck(
        "Nothing moves before its cause",
        "is the same in both runs until the inputs change",
        _causality,
        lambda system: bool(freely_changed_inputs(system.interface)),
    ),
    "instances": SanityCheck(
        "One instance does not affect the next",
        "is the same after another instance has run in the same process",
        _independence,
        lambda system: system.capabilities.several_instances,
    ),
    "convergence": SanityCheck(
        "Results converge as the step shrinks",
        "changes less from a quarter to an eighth of the step than from the step to its half",
        _convergence,
        lambda system: system.capabilities.any_step and not system.interface.structure,
    ),
    "coupling": SanityCheck(
        "Results do not depend on the coupling step",
        "is, on average, within 5% of its swing at a quarter of the communication step (follow-up)",
        _coupling,
        lambda system: system.capabilities.any_step and system.interface.structure is not None,
    ),
    "state": SanityCheck(
        "Saved state restores",
        "is the same when the state is saved halfway, and restored at the end to run that half again",
        lambda s: s.same(s.plan, replace(s.plan, rewind_to=s.plan.steps // 2)),
        lambda system: system.capabilities.rewinds,
    ),
    "interfaces": SanityCheck(
        "Co-simulation agrees with model exchange",
        "is, on average, within 5% of its swing in model exchange (follow-up) and co-simulation (seed)",
        _interfaces,
        lambda system: len(system.capabilities.interfaces) > 1,
    ),
}
