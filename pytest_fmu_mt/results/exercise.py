"""How thoroughly the tests of an MR exercised each of its expectations that has a trigger."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from pytest_fmu_mt.relations.account import Decision, merged
from pytest_fmu_mt.results.model import CaseResult
from pytest_fmu_mt.results.totals import grouped


@dataclass(frozen=True)
class Exercise:
    mr: str
    statement: str
    line: int | None
    triggers: int
    decisions: tuple[Decision, ...]
    never_true: tuple[str, ...]  # the parts of its condition that no test met

    @property
    def conditions(self) -> list[Decision]:
        """The comparisons that say when it applies. Those of its response cannot go both ways in a sound model."""
        return [decision for decision in self.decisions if decision.role != "response"]

    @property
    def one_sided(self) -> list[Decision]:
        return [decision for decision in self.conditions if not decision.both_ways]


def exercises(tests: Iterable[CaseResult]) -> list[Exercise]:
    rows = ((test.mr, each) for test in tests if test.source == "mr" for each in test.then if each.triggers is not None)
    return [
        Exercise(
            *key,
            sum(each.triggers or 0 for _, each in group),
            merged(decision for _, each in group for decision in each.decisions),
            tuple(part for part in group[0][1].never_true if all(part in each.never_true for _, each in group)),
        )
        for key, group in grouped(rows, lambda row: (row[0], row[1].statement, row[1].line)).items()
    ]
