"""The sums and groupings that several views show."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import astuple, dataclass
from typing import Literal, TypeVar

from pytest_fmu_mt.engine.judging import Outcome
from pytest_fmu_mt.mutation.scores import MutationSet
from pytest_fmu_mt.results.model import Baseline, BaselineChange, CaseResult, FmuResults, Results, Usage

_Item = TypeVar("_Item")
_Key = TypeVar("_Key", bound=Hashable)


@dataclass(frozen=True)
class Coverage:
    total: int
    testable: int
    covered: int
    total_known: bool = True


def grouped(items: Iterable[_Item], key: Callable[[_Item], _Key]) -> dict[_Key, list[_Item]]:
    groups: dict[_Key, list[_Item]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def outcomes(tests: Iterable[CaseResult]) -> Counter[Outcome]:
    return Counter(test.outcome for test in tests)


def all_tests(fmus: Sequence[FmuResults]) -> list[CaseResult]:
    return [test for fmu in fmus for test in fmu.tests]


def tests_by_mr(fmu: FmuResults) -> dict[str, list[CaseResult]]:
    return grouped(fmu.tests, lambda test: test.mr or test.source)


def verdict(results: Results) -> Literal["passed", "failed", "inconclusive"]:
    tests = all_tests(results.fmus)
    gates_hold = all(gate.passed for gate in results.gates)
    if not gates_hold or any(test.is_failure for test in tests) or any(fmu.problems for fmu in results.fmus):
        return "failed"
    return "passed" if outcomes(tests)["passed"] else "inconclusive"


def coverage(fmus: Sequence[FmuResults]) -> Coverage:
    rows = [row for fmu in fmus for row in fmu.requirements]
    # Someone may have written an MR for a requirement that was once judged untestable.
    testable = sum(row.requirement.testable or row.covered for row in rows)
    return Coverage(len(rows), testable, sum(row.covered for row in rows), all(f.requirements_known for f in fmus))


def mutation_sets(fmus: Sequence[FmuResults]) -> dict[str, MutationSet]:
    """Each set that was run, with the mutants of all FMUs."""
    by_name = grouped((found for fmu in fmus for found in fmu.mutation.values()), lambda found: found.name)
    return {
        name: MutationSet(name, tuple(mutant for found in sets for mutant in found.mutants))
        for name, sets in by_name.items()
    }


def uncounted_mutants(mutants: MutationSet) -> dict[str, int]:
    return {fate: mutants.count(fate) for fate in ("equivalent", "crashed", "refused", "untried")}


def mrs_without_own_kill(fmu: FmuResults) -> list[str]:
    """The MRs that kill no fault alone. A mutant that belongs to one test says nothing here, and is left out."""
    sets = [found for found in fmu.mutation.values() if not found.per_test]
    mrs = tuple(dict.fromkeys(mr for found in sets for mr in found.mrs))
    return MutationSet("", tuple(mutant for found in sets for mutant in found.mutants), mrs).mrs_without_own_kill


def llm_usage(fmus: Sequence[FmuResults]) -> Usage:
    agents = [astuple(usage) for fmu in fmus if fmu.generation for usage in fmu.generation.usage.values()]
    return Usage(*map(sum, zip(*agents, strict=True)))


def phase_times(fmu: FmuResults) -> dict[str, float]:
    return {**(fmu.generation.seconds if fmu.generation else {}), **fmu.timing}


def unit_times(fmu: FmuResults) -> dict[str, float]:
    """Seconds per MR and per test, for the phases that ran."""
    phases, made = phase_times(fmu), fmu.generation
    divisors = {
        "generation_per_mr": ("mr_generation", made and made.mrs_generated),
        "generation_per_test": ("test_generation", made and made.tests_generated),
        "execution_per_test": ("test_execution", len(fmu.tests)),
    }
    return {name: phases[phase] / count for name, (phase, count) in divisors.items() if phase in phases and count}


def ranked_changes(baseline: Baseline) -> list[BaselineChange]:
    """The changes, with changed verdicts first, then the traces that moved most."""
    return sorted(
        baseline.changes,
        key=lambda change: (
            change.old_outcome == change.new_outcome,
            -max((moved.share for moved in change.moved), default=0.0),
        ),
    )
