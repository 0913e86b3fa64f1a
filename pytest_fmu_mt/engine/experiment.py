"""From a complete test to the plans of its runs, and from their recordings to traces."""

from __future__ import annotations

import functools
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from pytest_fmu_mt.limits import Limits
from pytest_fmu_mt.model.runs import Plan, Series, Trace
from pytest_fmu_mt.model.variables import Interface, Value, Variable
from pytest_fmu_mt.relations.evidence import FOLLOWUP, SEED
from pytest_fmu_mt.relations.kinds import KINDS
from pytest_fmu_mt.relations.mr import Case, Expectation, Signal
from pytest_fmu_mt.relations.signals import apply

# Beyond this many, only the outputs and inputs that relations mention are kept.
MOST_UNMENTIONED = 32


@dataclass(frozen=True)
class Experiment:
    case: Case
    plans: Mapping[str, Plan]
    stated: Case | None = None  # the test as its file states it, if this is its run at twice the horizon

    @property
    def repeats_the_seed(self) -> bool:
        """Whether it has a follow-up that is given the same as the seed."""
        return FOLLOWUP in self.plans and self.plans[SEED].stimulus == self.plans[FOLLOWUP].stimulus


def doubled(experiment: Experiment, asking: Sequence[bool], interface: Interface, limits: Limits) -> Experiment:
    """The experiment at twice the horizon. Only the expectations that are `asking` for it look past the stated one."""
    case = experiment.case
    horizon = case.simulation.stop_time or 0.0
    then = tuple(each if asks else replace(each, horizon=horizon) for each, asks in zip(case.then, asking, strict=True))
    longer = replace(_with_horizon(case, 2 * horizon), then=then)
    return replace(plan_experiment(longer, interface, experiment.plans[SEED].outputs, limits, horizon), stated=case)


def _with_horizon(case: Case, stop_time: float | None) -> Case:
    return replace(case, simulation=replace(case.simulation, stop_time=stop_time))


def names_in(expectation: Expectation) -> set[str]:
    """The variables that an expectation's verdict depends on."""
    return {
        expectation.output,
        *(name for value in expectation.options.values() for name in getattr(value, "names", ())),
    }


def numeric_outputs(interface: Interface) -> list[str]:
    return [variable.name for variable in interface.outputs if variable.type != "string"]


def observed_names(cases: Iterable[Case], interface: Interface) -> tuple[str, ...]:
    """What to record. It is the same for a whole suite, so that equal seeds are equal plans."""
    mentioned = {name for case in cases for expectation in case.then for name in names_in(expectation)}
    outputs = numeric_outputs(interface)
    unmentioned = [name for name in outputs if name not in mentioned]
    recorded = {name for name in mentioned if not _known_beforehand(interface.variables[name])}
    return tuple(sorted(recorded.union(unmentioned if len(unmentioned) <= MOST_UNMENTIONED else ())))


def plan_experiment(
    case: Case, interface: Interface, observed: tuple[str, ...], limits: Limits, stated_horizon: float | None = None
) -> Experiment:
    """Plan the runs of a complete test. `stated_horizon` keeps a longer run's stimuli as they were."""
    simulation = case.simulation
    assert simulation.stop_time
    assert simulation.step_size
    step_size = simulation.step_size
    limits.check("samples", simulation.stop_time / step_size, f"{case.place}: the number of samples in a run")
    steps = math.ceil(simulation.stop_time / step_size - 1e-6)
    what = f"{case.place}: the size of a recording of {len(observed):,} variables in {steps:,} steps"
    limits.check("recording_bytes", Plan(step_size, steps, observed).recording_bytes, what)
    start_time = (interface.default_start_time or None) if simulation.start_time is None else simulation.start_time
    time = time_grid(step_size, steps)[:-1]
    changes: dict[str, Mapping[str, Signal]] = {SEED: {}} if case.single_run else {SEED: {}, FOLLOWUP: case.when}
    for expectation in case.then:
        if extra_runs := KINDS[expectation.kind].extra_runs:
            changes |= extra_runs(_with_horizon(case, stated_horizon or simulation.stop_time), expectation.options)
    seed = _seed_values(case, interface, time)

    def plan(when: Mapping[str, Signal]) -> Plan:
        values = seed | {
            name: apply(signal, seed[name], interface.variables[name], time) for name, signal in when.items()
        }
        inputs: dict[str, Value | Series] = {}
        parameters: dict[str, Value] = {}
        for name, value in values.items():
            if isinstance(value, np.ndarray) or interface.variables[name].causality == "input":
                inputs[name] = value
            else:
                parameters[name] = value
        settings = simulation.tolerance, simulation.interface, simulation.solver
        return Plan(step_size, steps, observed, inputs, parameters, *settings, start_time=start_time)

    return Experiment(case, {run: plan(when) for run, when in changes.items()})


def traces_of(
    experiment: Experiment, recordings: Mapping[str, Mapping[str, Series]], interface: Interface
) -> dict[str, Trace]:
    """Each recording with the inputs and parameters that were asked for, which a faulty model cannot alter."""
    case = experiment.case
    names = {*case.given, *case.when, *(v.name for v in interface.inputs[:MOST_UNMENTIONED])}
    names.update(*map(names_in, case.then))
    traces = {}
    for run, plan in experiment.plans.items():
        time, signals = time_grid(plan.step_size, plan.steps), dict(recordings[run])
        for name in sorted(names.difference(signals)):
            variable = interface.variables[name]
            base = variable.alias_of or name
            value = plan.inputs.get(base, plan.parameters.get(base, variable.resting_value))
            if isinstance(value, np.ndarray):
                signals[name] = np.concatenate([value[:1], value])
            elif not isinstance(value, str):
                signals[name] = _constant(float(value), len(time))
        traces[run] = Trace(time, signals)
    return traces


@functools.lru_cache(maxsize=4)
def time_grid(step_size: float, steps: int) -> Series:
    grid = Plan(step_size, steps, ()).time
    grid.flags.writeable = False
    return grid


@functools.lru_cache(maxsize=256)
def _constant(value: float, rows: int) -> Series:
    return np.broadcast_to(np.float64(value), rows)


def _known_beforehand(variable: Variable) -> bool:
    stated = variable.nominal is not None or variable.start is not None
    return variable.causality == "input" or (variable.causality == "parameter" and stated)


def _seed_values(case: Case, interface: Interface, time: Series) -> dict[str, Value | Series]:
    inputs = [v.name for v in interface.inputs if v.type != "string" or v.resting_value]
    values: dict[str, Value | Series] = {}
    for name in (*inputs, *case.when, *case.given):
        variable, given = interface.variables[name], case.given.get(name)
        if isinstance(given, Signal):
            first = given.points[0][1] if given.points else given.initial
            values[name] = apply(given, variable.resting_value if first is None else first, variable, time)
        else:
            value = variable.resting_value if given is None else given
            values[name] = value if isinstance(value, str) else float(value)
    return values
