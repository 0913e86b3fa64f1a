"""Mutants that must be simulated: a faulty input, or a wrong parameter, in every run of every test."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from pytest_fmu_mt.engine.bench import Bench
from pytest_fmu_mt.engine.judging import run_experiment
from pytest_fmu_mt.model.runs import Plan
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.mutation.faults import FAULTS, Surroundings
from pytest_fmu_mt.mutation.output_faults import Findings, horizon_rows
from pytest_fmu_mt.mutation.scores import Fate, Mutant
from pytest_fmu_mt.mutation.subjects import Subject, Subjects, differs

PARAMETER_FACTORS = (0.0, 0.5, 2.0, -1.0)
Progress = Callable[[str], None]


@dataclass
class _Candidate:
    operator: str
    target: str
    alter: Callable[[Subject, Plan], Plan]
    remedy: str = ""
    set_apart: Fate | None = None
    findings: Findings = field(default_factory=Findings)


def input_fault_mutants(subjects: Subjects, bench: Bench, interface: Interface, progress: Progress) -> list[Mutant]:
    candidates = [
        _Candidate(f"input {name}", v.name, functools.partial(_with_input_fault, name, v), fault.input_remedy)
        for name, fault in FAULTS.items()
        if fault.input_remedy
        for v in interface.inputs
        if v.type != "string"
    ]
    return _simulate(candidates, subjects, bench, interface, progress)


def parameter_mutants(subjects: Subjects, bench: Bench, interface: Interface, progress: Progress) -> list[Mutant]:
    # The FMU's own bounds: a range in model.yaml does not stop a supplier's mistake.
    parameters = [v for v in bench.fmu.interface.parameters if v.type == "real" and v.settable and v.start is not None]
    candidates = [
        _Candidate(
            f"times {factor:g}",
            v.name,
            functools.partial(_with_scaled_parameter, factor, v),
            set_apart=None if _within_bounds(factor * float(v.resting_value), v) else "refused",
        )
        for factor in PARAMETER_FACTORS
        for v in parameters
    ]
    return _simulate(candidates, subjects, bench, interface, progress)


def _within_bounds(value: float, variable: Variable) -> bool:
    low, high = variable.minimum, variable.maximum
    return (low is None or value >= low) and (high is None or value <= high)


def _with_input_fault(fault: str, variable: Variable, subject: Subject, plan: Plan) -> Plan:
    asked = np.broadcast_to(np.asarray(plan.inputs[variable.name], dtype=np.float64), plan.steps)
    values = FAULTS[fault].apply(asked, Surroundings(0.0, horizon_rows(subject)))
    if variable.type != "real":
        values = np.round(values)
    constant = (values == values[0]).all()
    return replace(plan, inputs={**plan.inputs, variable.name: float(values[0]) + 0.0 if constant else values})


def _with_scaled_parameter(factor: float, variable: Variable, _: Subject, plan: Plan) -> Plan:
    tuned = plan.inputs.get(variable.name)
    if isinstance(tuned, np.ndarray):
        return replace(plan, inputs={**plan.inputs, variable.name: factor * tuned})
    value = float(plan.parameters.get(variable.name, variable.resting_value))
    return replace(plan, parameters={**plan.parameters, variable.name: factor * value}) if value else plan


def _simulate(
    candidates: Sequence[_Candidate], subjects: Subjects, bench: Bench, interface: Interface, progress: Progress
) -> list[Mutant]:
    took_part = False
    for subject in subjects():
        took_part = True
        progress(subject.name)
        # Once an MR has killed a mutant, its other tests can add nothing.
        open_ones = [c for c in candidates if not c.set_apart and all(m != subject.mr for m, _ in c.findings.killers)]
        for first in range(0, len(open_ones), 8):
            batch = open_ones[first : first + 8]
            plans = [each.alter(subject, plan) for each in batch for plan in subject.experiment.plans.values()]
            bench.start_early(plans)
            for candidate in batch:
                _try_candidate(candidate, subject, bench, interface)
    return [
        Mutant(c.operator, c.target, c.set_apart) if c.set_apart else c.findings.mutant(c.operator, c.target, c.remedy)
        for c in (candidates if took_part else ())
    ]


def _try_candidate(candidate: _Candidate, subject: Subject, bench: Bench, interface: Interface) -> None:
    alter = functools.partial(candidate.alter, subject)
    judgement = run_experiment(subject.experiment, bench, interface, alter, may_extend=not subject.extended)
    if judgement.error:
        cause, at_start = judgement.error.cause, not judgement.error.time
        candidate.set_apart = "refused" if cause == "refused" or (cause == "error" and at_start) else "crashed"
        return
    found = candidate.findings
    found.visible = found.visible or any(
        differs(judgement.runs[run][name][: len(trace.time)], trace[name], subject.evidence(name, interface).floor)
        for run, trace in subject.runs.items()
        for name in subject.recorded
    )
    for expectation, verdict in zip(judgement.case.then, judgement.verdicts, strict=True):
        if not verdict.holds:
            found.killers.add((subject.mr, expectation.kind))
