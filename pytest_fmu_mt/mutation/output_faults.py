"""One faulty output, in every run of every test. It needs no further simulation."""

from __future__ import annotations

import math
from dataclasses import dataclass, field

from pytest_fmu_mt.engine.experiment import numeric_outputs
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.mutation.faults import FAULTS, Surroundings
from pytest_fmu_mt.mutation.scores import Fate, Mutant
from pytest_fmu_mt.mutation.subjects import Subject, Subjects, differs, seed_from
from pytest_fmu_mt.relations.evidence import SEED


@dataclass
class Findings:
    """What the tests so far have shown of one mutant."""

    visible: bool = False
    killers: set[tuple[str, str]] = field(default_factory=set)

    def mutant(self, operator: str, target: str, remedy: str = "") -> Mutant:
        fate: Fate = "killed" if self.killers else "survived" if self.visible else "equivalent"
        return Mutant(operator, target, fate, None, tuple(sorted(self.killers)), remedy if fate == "survived" else "")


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


def horizon_rows(subject: Subject) -> int:
    return subject.experiment.plans[SEED].steps // (2 if subject.extended else 1)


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
        noise_seed = seed_from(seed, output, subject.experiment.plans[run].key)
        faulty[run] = FAULTS[fault].apply(trace[output], Surroundings(width, horizon_rows(subject), noise_seed))
    if not found.visible:
        floor = subject.evidence(output, interface).floor
        found.visible = any(differs(values, subject.runs[run][output], floor) for run, values in faulty.items())
    runs = {run: subject.runs[run].replacing({output: values}) for run, values in faulty.items()}
    found.killers.update((subject.mr, kind) for kind in subject.violated(undecided, runs, interface))
