"""The results as strict JSON. Whatever differs between two equal runs is under a key named "timing"."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

import numpy as np

from pytest_fmu_mt.mutation.scores import MutationSet, Tally
from pytest_fmu_mt.results import totals
from pytest_fmu_mt.results.exercise import exercises
from pytest_fmu_mt.results.model import CaseResult, FmuResults, RequirementCoverage, Results

VERSION = 1

Json = dict[str, Any]


def to_json(results: Results) -> Json:
    phases: Counter[str] = Counter()
    for fmu in results.fmus:
        phases.update(totals.phase_times(fmu))
    report: Json = _strict(
        {
            "version": VERSION,
            "verdict": totals.verdict(results),
            "tests": _outcomes(totals.all_tests(results.fmus)),
            "requirements": _coverage(results.fmus),
            "mutation": {name: _score(found) for name, found in totals.mutation_sets(results.fmus).items()},
            "timing": {**phases, "total": results.seconds},
            "llm": asdict(totals.llm_usage(results.fmus)),
            "gates": [asdict(gate) for gate in results.gates],
            "seed": results.seed,
            "versions": results.versions,
            "command": results.command,
            "fmus": [_fmu(fmu) for fmu in results.fmus],
        }
    )
    return report


def _fmu(fmu: FmuResults) -> Json:
    by_mr = totals.tests_by_mr(fmu)
    return {
        "name": fmu.name,
        "fmu": fmu.fmu,
        "sha256": fmu.sha256,
        "folder": fmu.folder,
        "engine": fmu.engine,
        "structure": fmu.structure and asdict(fmu.structure),
        "documents": fmu.documents,
        "tests": {**_outcomes(fmu.tests), "items": [_test(test) for test in fmu.tests]},
        "requirements": {**_coverage([fmu]), "items": [_requirement(row) for row in fmu.requirements]},
        "requirements_known": fmu.requirements_known,
        "mrs": [{**asdict(mr), "tests": _outcomes(by_mr.get(mr.id, []))} for mr in fmu.mrs],
        "triggers": [asdict(each) for each in exercises(fmu.tests)],
        "mutation": {name: _score(found) | _breakdowns(found) for name, found in fmu.mutation.items()},
        "mrs_without_own_kill": totals.mrs_without_own_kill(fmu),
        "not_mutated": fmu.not_mutated,
        "interface": asdict(fmu.inspection),
        "baseline": fmu.baseline and asdict(fmu.baseline),
        "generation": fmu.generation
        and {key: value for key, value in asdict(fmu.generation).items() if key != "seconds"},
        "warnings": fmu.warnings,
        "problems": [{**vars(problem.place), "message": problem.message} for problem in fmu.problems],
        "cost": {"timing": {phase.value: asdict(cost) for phase, cost in fmu.costs.items()}},
        "timing": totals.phase_times(fmu) | totals.unit_times(fmu),
    }


def _coverage(fmus: Sequence[FmuResults]) -> Json:
    found = totals.coverage(fmus)
    return {"total": found.total, "testable": found.testable, "covered": found.covered}


def _outcomes(tests: Sequence[CaseResult]) -> Json:
    counts = totals.outcomes(tests)
    return {
        "passed": counts["passed"],
        "failed": counts["failed"],
        "errors": counts["error"],
        "inconclusive": counts["inconclusive"],
        "known_failures": counts["known_failure"],
    }


def _test(test: CaseResult) -> Json:
    fields = {**vars(test), "then": [asdict(expectation) for expectation in test.then]}
    fields["timing"] = {"seconds": fields.pop("seconds")}
    return fields


def _requirement(row: RequirementCoverage) -> Json:
    return {**asdict(row.requirement), "mrs": row.mrs, "covered": row.covered, "reason": row.reason or None}


def _tally(tally: Tally) -> Json:
    return {"generated": tally.generated, "killed": tally.killed, "score": tally.score}


def _score(mutants: MutationSet) -> Json:
    by_operator = {name: _tally(tally) for name, tally in mutants.by_operator.items()}
    return {
        **_tally(mutants.total),
        "score": mutants.score,
        "interval": mutants.interval,
        "unexercised": sum(not mutant.exercised for mutant in mutants.survivors),
        **totals.uncounted_mutants(mutants),
        "by_operator": by_operator,
    }


def _breakdowns(mutants: MutationSet) -> Json:
    return {
        "by_target": {name: _tally(tally) for name, tally in mutants.by_target.items()},
        "kills_by_kind": mutants.kills_by_kind,
        "kills_by_mr": mutants.kills_by_mr,
        "survivors": [
            {"operator": mutant.operator, "target": mutant.target, "test": mutant.test, "remedy": mutant.remedy}
            for mutant in mutants.survivors
        ],
    }


def _strict(value: Any) -> Any:
    """Plain lists and dicts, with null for the numbers that JSON cannot hold."""
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if isinstance(value, list | tuple):
        return [_strict(item) for item in value]
    if isinstance(value, Mapping):
        return {key: _strict(item) for key, item in value.items()}
    return value
