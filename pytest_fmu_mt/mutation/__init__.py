"""Mutants of traces and plans, and how many of them the tests kill."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pytest_fmu_mt.engine import Bench
    from pytest_fmu_mt.model.variables import Interface
    from pytest_fmu_mt.mutation.scores import Mutant
    from pytest_fmu_mt.relations.mr import MetamorphicRelation


def surviving_faults(mrs: Sequence[MetamorphicRelation], bench: Bench, interface: Interface) -> list[Mutant]:
    """The output faults that these relations' tests exercise and would not notice."""
    # Late, so that reports can use `scores` without the engine.
    from pytest_fmu_mt.engine import Suite
    from pytest_fmu_mt.mutation.sets.faults import output_fault_mutants
    from pytest_fmu_mt.mutation.subjects import Subject, Trial

    suite = Suite(mrs, bench, interface)
    subjects = [
        Subject(mr.id, judgement.experiment, judgement.runs)
        for mr in mrs
        for judgement in suite.run_mr(mr)
        if judgement.outcome == "passed"
    ]
    mutants = output_fault_mutants(Trial(lambda: subjects, bench, interface, False, lambda _: None))
    return [mutant for mutant in mutants if mutant.fate == "survived" and mutant.exercised]
