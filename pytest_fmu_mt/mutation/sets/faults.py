"""One faulty output or input, in every run of every test. Only the inputs need further simulation."""

from __future__ import annotations

import functools
import math
from dataclasses import replace

import numpy as np

from pytest_fmu_mt.engine.experiment import numeric_outputs
from pytest_fmu_mt.model.runs import Plan
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.mutation.scores import Findings, Mutant
from pytest_fmu_mt.mutation.sets import mutation_set
from pytest_fmu_mt.mutation.signal_faults import FAULTS, Surroundings
from pytest_fmu_mt.mutation.simulated import PlanFault, simulate_faults
from pytest_fmu_mt.mutation.subjects import Subject, Subjects, Trial, differs, seed_from


@mutation_set("faults", 2)
def fault_mutants(trial: Trial) -> list[Mutant]:
    mutants = output_fault_mutants(trial.subjects, trial.interface, trial.bench.seed)
    input_faults = [
        PlanFault(f"input {name}", v.name, functools.partial(_with_input_fault, name, v), fault.input_remedy)
        for name, fault in FAULTS.items()
        if fault.input_remedy
        for v in trial.interface.inputs
        if v.type != "string"
    ]
    return mutants + simulate_faults(input_faults, trial, "inputs") if trial.simulate else mutants


def output_fault_mutants(subjects: Subjects, interface: Interface, seed: int) -> list[Mutant]:
    ranges = _ranges(subjects, interface)
    if ranges is None:
        return []
    targets = dict.fromkeys([*numeric_outputs(interface), *ranges])
    # An output that was not even recorded is one that no MR mentions.
    findings = {(fault, name): Findings(visible=name not in ranges) for fault in FAULTS for name in targets}
    for subject in subjects():
        for output in ranges.keys() & subject.recorded:
            for fault in FAULTS:
                _try_fault(subject, fault, output, ranges[output], findings[fault, output], interface, seed)
    return [found.mutant(fault, output, FAULTS[fault].remedy) for (fault, output), found in findings.items()]


def _ranges(subjects: Subjects, interface: Interface) -> dict[str, float] | None:
    """Per recorded output its declared range, else the observed one; None if no test takes part."""
    seen: dict[str, tuple[float, float]] = {}
    judged: set[str] = set()
    for subject in subjects():
        judged.update(expectation.output for expectation in subject.experiment.case.then)
        for name in subject.recorded:
            low, high = seen.get(name, (math.inf, -math.inf))
            for run in subject.runs.values():
                low, high = min(low, float(run[name].min())), max(high, float(run[name].max()))
            seen[name] = low, high
    ranges = {}
    for name, (low, high) in sorted(seen.items()):
        variable = interface.variables[name]
        if variable.causality == "output" or name in judged:
            declared = variable.minimum is not None and variable.maximum is not None
            ranges[name] = (variable.maximum or 0.0) - (variable.minimum or 0.0) if declared else high - low
    return ranges if judged else None


def _try_fault(
    subject: Subject, fault: str, output: str, width: float, found: Findings, interface: Interface, seed: int
) -> None:
    undecided = [r for r in subject.expectations_on.get(output, ()) if (subject.mr, r.kind) not in found.killers]
    if found.visible and not undecided:
        return
    faulty = {}
    for run, trace in subject.runs.items():
        # Noise is drawn per plan: one run always has the same, and two runs do not.
        noise_seed = seed_from(seed, output, subject.experiment.plans[run].stimulus)
        faulty[run] = FAULTS[fault].apply(trace[output], Surroundings(width, subject.horizon_rows, noise_seed))
    if not found.visible:
        floor = subject.evidence(output, interface).floor
        found.visible = any(differs(values, subject.runs[run][output], floor) for run, values in faulty.items())
    runs = {run: subject.runs[run].replacing({output: values}) for run, values in faulty.items()}
    found.killers.update((subject.mr, kind) for kind in subject.violated(undecided, runs, interface))


def _with_input_fault(fault: str, variable: Variable, subject: Subject, plan: Plan) -> Plan:
    asked = np.broadcast_to(np.asarray(plan.inputs[variable.name], dtype=np.float64), plan.steps)
    values = FAULTS[fault].apply(asked, Surroundings(0.0, subject.horizon_rows))
    if variable.type != "real":
        values = np.round(values)
    constant = (values == values[0]).all()
    return replace(plan, inputs={**plan.inputs, variable.name: float(values[0]) + 0.0 if constant else values})
