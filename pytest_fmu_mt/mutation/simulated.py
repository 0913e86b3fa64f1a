"""Mutants that must be simulated, since they alter what the model is given."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from pytest_fmu_mt.engine.bench import Bench
from pytest_fmu_mt.engine.judging import run_experiment
from pytest_fmu_mt.model.runs import Plan
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.mutation.scores import Fate, Findings, Mutant
from pytest_fmu_mt.mutation.subjects import Subject, Trial, differs


@dataclass
class PlanFault:
    operator: str
    target: str
    alter: Callable[[Subject, Plan], Plan]
    remedy: str = ""
    set_apart: Fate | None = None
    findings: Findings = field(default_factory=Findings)


def simulate_faults(faults: Sequence[PlanFault], trial: Trial, label: str) -> list[Mutant]:
    """Run the tests with each fault, and give its fate. `label` names the work in the progress line."""
    bench, interface = trial.bench, trial.interface
    took_part = False
    for subject in trial.subjects():
        took_part = True
        trial.progress(f"{label}, {subject.name}")
        # Once an MR has killed a mutant, its other tests can add nothing.
        open_ones = [f for f in faults if not f.set_apart and all(m != subject.mr for m, _ in f.findings.killers)]
        for first in range(0, len(open_ones), 8):
            batch = open_ones[first : first + 8]
            plans = [each.alter(subject, plan) for each in batch for plan in subject.experiment.plans.values()]
            bench.start_early(plans)
            for fault in batch:
                _try_fault(fault, subject, bench, interface)
    return [
        Mutant(f.operator, f.target, f.set_apart) if f.set_apart else f.findings.mutant(f.operator, f.target, f.remedy)
        for f in (faults if took_part else ())
    ]


def _try_fault(fault: PlanFault, subject: Subject, bench: Bench, interface: Interface) -> None:
    alter = functools.partial(fault.alter, subject)
    judgement = run_experiment(subject.experiment, bench, interface, alter)
    if judgement.error:
        cause, at_start = judgement.error.cause, not judgement.error.time
        fault.set_apart = "refused" if cause == "refused" or (cause == "error" and at_start) else "crashed"
        return
    found = fault.findings
    found.visible = found.visible or any(
        differs(judgement.runs[run][name][: len(trace.time)], trace[name], subject.evidence(name, interface).floor)
        for run, trace in subject.runs.items()
        for name in subject.recorded
    )
    for expectation, verdict in zip(judgement.case.then, judgement.verdicts, strict=True):
        if not verdict.holds:
            found.killers.add((subject.mr, expectation.kind))
