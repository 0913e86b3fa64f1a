"""Which mutants make up each set."""

from __future__ import annotations

from collections.abc import Sequence

from pytest_fmu_mt.engine.bench import Bench
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.mutation.output_faults import output_fault_mutants
from pytest_fmu_mt.mutation.paper import paper_mutants
from pytest_fmu_mt.mutation.scores import MutationSet
from pytest_fmu_mt.mutation.simulated import Progress, input_fault_mutants, parameter_mutants
from pytest_fmu_mt.mutation.subjects import Subjects


def mutation_sets(
    subjects: Subjects, mrs: Sequence[str], simulate: bool, bench: Bench, interface: Interface, progress: Progress
) -> dict[str, MutationSet]:
    """`subjects` are the passing tests in a fixed order, and `mrs` the MRs that they belong to."""
    progress("recorded traces")
    mutants = {
        "paper": paper_mutants(subjects, interface, bench.seed),
        "faults": output_fault_mutants(subjects, interface, bench.seed),
    }
    if simulate:
        mutants["faults"] += input_fault_mutants(subjects, bench, interface, lambda test: progress(f"inputs, {test}"))
        mutants["parameters"] = parameter_mutants(subjects, bench, interface, lambda t: progress(f"parameters, {t}"))
    return {name: MutationSet(name, tuple(found), tuple(mrs)) for name, found in mutants.items()}
