"""The relations that every FMU owes, whatever it models."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from pytest_fmu_mt.engine.bench import Bench
from pytest_fmu_mt.engine.experiment import MOST_UNMENTIONED, Experiment, numeric_outputs, traces_of
from pytest_fmu_mt.engine.judging import DEAD_MODEL, Judgement, all_zero, verdicts_of
from pytest_fmu_mt.engine.sanity_inputs import FIRST_CHANGE, changeable_inputs
from pytest_fmu_mt.engine.sanity_search import CONVERGED, SanitySearch
from pytest_fmu_mt.engine.settling import swing
from pytest_fmu_mt.errors import SimulationError, UnavailableError
from pytest_fmu_mt.model.runs import Plan, Recording, Series
from pytest_fmu_mt.model.system import System
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.evidence import FOLLOWUP, SEED, Verdict
from pytest_fmu_mt.relations.kinds.bands import amount
from pytest_fmu_mt.relations.mr import Case, Simulation, Tolerance, Window
from pytest_fmu_mt.relations.noise import noise_floor

# Mean differences, as shares of an output's swing.
_SAME_SOLUTION = 0.05  # a co-simulation FMU's own solver is often a coarse Euler
_SOLVER_ERROR = 1e-4  # the usual default tolerance
_MUST_SHRINK_TO = 0.75  # of the gap between the two coarsest steps
_TIGHT_TOLERANCE = 1e-10


class Sanity:
    """Every check runs one made-up test, in which the inputs change."""

    def __init__(self, bench: Bench, interface: Interface, simulation: Simulation) -> None:
        self.bench, self.interface, self.simulation = bench, interface, simulation
        readable = (v for v in interface.variables.values() if v.causality == "local" and v.type != "string")
        # What has a start value and cannot be set is a constant.
        varying = (v for v in readable if v.settable or v.start is None)
        names = numeric_outputs(interface) or [v.name for v in varying if not v.alias_of and v.name != "time"]
        self.observed = tuple(names[:MOST_UNMENTIONED])

    @cached_property
    def experiment(self) -> Experiment:
        return SanitySearch(self.bench, self.interface, self.simulation, self.observed).find().experiment

    @property
    def plan(self) -> Plan:
        return self.experiment.plans[FOLLOWUP]

    def runs(self) -> bool:
        """Whether the made-up test gives a valid trace."""
        return self.bench.start(self.plan).exception() is None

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
            if isinstance(error, UnavailableError) and self.runs():
                return Judgement(experiment, "inconclusive", f"it cannot be checked here: {error}")
            return Judgement(experiment, "error", f"a run gave no valid trace: {error}", error=error)
        runs, variables = traces_of(experiment, recordings, self.interface), self.interface.variables
        if allowed is None:
            verdicts = verdicts_of(replace(experiment.case, when={}), runs, self.interface)
        else:
            series = {name: [run[name] for run in runs.values()] for name in self.observed}
            verdicts = tuple(
                _near(runs[SEED].time, each, max(allowed(each), noise_floor(variables[name], each[-1], each[-2])))
                for name, each in series.items()
            )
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
    if not case.when and sanity.runs():
        return Judgement(sanity.experiment, "inconclusive", "no input could be changed")
    before = {"during": Window(start=0.0, end=FIRST_CHANGE * (case.simulation.stop_time or 0.0))}
    then = tuple(replace(expectation, options=before) for expectation in case.then)
    return sanity.same(plans[SEED], plans[FOLLOWUP], replace(case, then=then))


def _independence(sanity: Sanity) -> Judgement:
    return sanity.same(sanity.plan, replace(sanity.plan, after=sanity.plan))


def _restoring(sanity: Sanity) -> Judgement:
    def compared(plan: Plan, case: Case | None = None) -> Judgement:
        return sanity.same(plan, replace(plan, rewind_to=plan.steps // 2), case)

    found = compared(sanity.plan)
    if found.outcome != "failed":
        return found
    # A variable-step solver may start anew from a restored state, and then differs by its own error.
    tight = compared(replace(sanity.plan, tolerance=_TIGHT_TOLERANCE))
    if tight.outcome == "passed":
        return tight
    bands = {name: Tolerance(absolute=_SOLVER_ERROR * swing(found.runs[SEED][name])) for name in sanity.observed}
    then = tuple(replace(each, options={"tolerance": bands[each.output]}) for each in found.case.then)
    return compared(sanity.plan, replace(found.case, then=then))


def _convergence(sanity: Sanity) -> Judgement:
    names = {"step": 1, "half the step": 2, SEED: 4, FOLLOWUP: 8}
    plans = {name: _finer(sanity.plan, times) for name, times in names.items()}
    return sanity.close(plans, lambda runs: max(CONVERGED * swing(runs[-1]), _MUST_SHRINK_TO * _gap(*runs[:2])))


def _coupling(sanity: Sanity) -> Judgement:
    plan = sanity.plan
    communications = math.ceil(plan.step_size / (sanity.interface.fixed_step or plan.step_size) - 1e-9)
    plans = {SEED: plan, FOLLOWUP: _finer(plan, 4 * communications)}
    return sanity.close(plans, lambda runs: _SAME_SOLUTION * swing(runs[-1]))


def _interfaces(sanity: Sanity) -> Judgement:
    def compared(own: Plan, exchanged: Plan) -> Judgement:
        plans = {
            SEED: replace(own, interface="co-simulation"),
            FOLLOWUP: replace(exchanged, interface="model-exchange"),
        }
        return sanity.close(plans, lambda runs: _SAME_SOLUTION * swing(runs[-1]))

    plan = sanity.plan
    found = compared(plan, plan)
    if found.outcome == "failed" and not (sanity.simulation.step_size or sanity.simulation.solver):
        # The FMU's own solver may be an Euler whose error grows. Then the same equations give the same error.
        inner = sanity.interface.fixed_step or plan.step_size
        alike = compared(plan, replace(_finer(plan, max(round(plan.step_size / inner), 1)), solver="euler"))
        return alike if alike.outcome == "passed" else found
    return found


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
        lambda system: bool(changeable_inputs(system.interface)),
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
        _restoring,
        lambda system: system.capabilities.rewinds,
    ),
    "interfaces": SanityCheck(
        "Co-simulation agrees with model exchange",
        "is, on average, within 5% of its swing in model exchange (follow-up) and co-simulation (seed)",
        _interfaces,
        lambda system: len(system.capabilities.interfaces) > 1,
    ),
}
