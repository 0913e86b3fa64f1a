"""One faulty output or input, in every run of every test. Only the inputs need further simulation."""

from __future__ import annotations

import functools
from dataclasses import replace

import numpy as np

from pytest_fmu_mt import units
from pytest_fmu_mt.model.runs import Plan
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.mutation.plan_faults import PlanFault
from pytest_fmu_mt.mutation.scores import Findings, Mutant
from pytest_fmu_mt.mutation.sets import mutation_set
from pytest_fmu_mt.mutation.signal_faults import FAULTS, Fault, Surroundings
from pytest_fmu_mt.mutation.subjects import Subject, Trial, differs, seed_from
from pytest_fmu_mt.mutation.targets import mutable, observed_targets


@mutation_set("faults", 2)
def fault_mutants(trial: Trial) -> list[Mutant | PlanFault]:
    input_faults = [
        PlanFault(f"input {name}", v.name, functools.partial(_with_input_fault, fault, v), fault.input_remedy)
        for name, fault in FAULTS.items()
        if trial.simulate and fault.input_remedy
        for v in mutable(trial.interface.inputs)
        if fault.fits(v)
    ]
    return [*output_fault_mutants(trial), *input_faults]


def output_fault_mutants(trial: Trial) -> list[Mutant]:
    interface = trial.interface
    targets = observed_targets(interface, trial.bench.system.interface)
    findings = {v.name: {name: Findings() for name, fault in FAULTS.items() if fault.fits(v)} for v in targets}
    for subject in trial.subjects():
        names_of: dict[str, list[str]] = {}
        for name in subject.recorded:
            names_of.setdefault(interface.variables[name].alias_of or name, []).append(name)
        for target in names_of.keys() & findings:
            _try_faults(subject, target, names_of[target], findings[target], interface, trial.bench.seed)
    return [
        found[name].mutant(name, target, fault.remedy)
        for name, fault in FAULTS.items()
        for target, found in findings.items()
        if name in found
    ]


def _try_faults(
    subject: Subject, target: str, names: list[str], findings: dict[str, Findings], interface: Interface, seed: int
) -> None:
    """Put each fault into one test's traces. `names` are those under which `target` was recorded."""
    output, variable = names[0], interface.variables[target]
    judging = [each for name in names for each in subject.expectations_on.get(name, ())]
    around: dict[str, Surroundings] = {}
    for fault, found in findings.items():
        undecided = [each for each in judging if (subject.mr, each.kind) not in found.killers]
        if found.exercised and not undecided:
            continue
        if not around:
            width = _width(subject, output, interface)
            for run, plan in subject.experiment.plans.items():
                # Noise is drawn per plan: one run always has the same, and two runs do not.
                around[run] = Surroundings(
                    width, subject.horizon_rows, seed_from(seed, target, plan.stimulus), variable
                )
        faulty = {run: FAULTS[fault].on(trace[output], around[run]) for run, trace in subject.runs.items()}
        if not found.exercised:
            floor = subject.evidence(output, interface).floor
            found.exercised = any(differs(values, subject.runs[run][output], floor) for run, values in faulty.items())
        runs = {run: subject.runs[run].replacing(dict.fromkeys(names, values)) for run, values in faulty.items()}
        found.killers.update((subject.mr, kind) for kind in subject.violated(undecided, runs, interface))


def _width(subject: Subject, output: str, interface: Interface) -> float:
    """The output's declared range, else its range in this test alone, so that no other test sizes the fault."""
    variable = interface.variables[output]
    if variable.minimum is not None and variable.maximum is not None:
        return variable.maximum - variable.minimum
    low = min(float(run[output].min()) for run in subject.runs.values())
    high = max(float(run[output].max()) for run in subject.runs.values())
    if high - low > subject.evidence(output, interface).floor:
        return high - low
    temperature = units.temperature_scale(variable)
    return temperature.one_kelvin if temperature else abs(high) or 1.0


def _with_input_fault(fault: Fault, variable: Variable, subject: Subject, plan: Plan) -> Plan:
    asked = np.broadcast_to(np.asarray(plan.inputs[variable.name], dtype=np.float64), plan.steps)
    values = fault.on(asked, Surroundings(0.0, subject.horizon_rows, variable=variable))
    if np.array_equal(values, asked):
        return plan
    constant = (values == values[0]).all()
    return replace(plan, inputs={**plan.inputs, variable.name: float(values[0]) + 0.0 if constant else values})
