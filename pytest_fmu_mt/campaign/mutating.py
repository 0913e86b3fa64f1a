"""Hands a project's passing tests to the mutation sets."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from pytest_fmu_mt.campaign.project import Project
from pytest_fmu_mt.campaign.records import RecordStore
from pytest_fmu_mt.mutation.scores import MutationSet
from pytest_fmu_mt.mutation.sets import score_sets
from pytest_fmu_mt.mutation.subjects import Estimate, Subject, Trial
from pytest_fmu_mt.report.wording import counted, rough_duration
from pytest_fmu_mt.results.model import CaseResult


def score_project(
    project: Project,
    store: RecordStore,
    tests: list[CaseResult],
    progress: Callable[[str], None],
    say: Callable[[str], None],
) -> dict[str, MutationSet]:
    settings = project.settings
    passed = [test for test in tests if test.outcome == "passed" and test.then and store.has_runs(project.index, test)]
    subjects = _StoredSubjects(project, store, passed)
    trial = Trial(
        lambda: subjects,
        project.bench,
        project.folder.interface,
        settings.mutation == "all",
        lambda text: progress(f"mutating: {text}"),
        settings.mutation_budget,
        0.0 if project.meter.total.reused else sum(test.seconds for test in passed),
        lambda estimate: say(_estimate_words(estimate, settings.mutation_budget is not None)),
    )
    return score_sets(trial, list(dict.fromkeys(test.mr for test in passed)))


def _estimate_words(estimate: Estimate, has_budget: bool) -> str:
    time = f", about {rough_duration(estimate.seconds)}" if estimate.seconds else ""
    runs = f"{counted(estimate.simulations, 'simulation')} ({counted(estimate.steps, 'step')}{time})"
    limit = "limits this" if has_budget else "sets a limit"
    mutants = counted(estimate.mutants, "mutant")
    return f"fmu-mt: {mutants} to simulate: {runs} if all survive; --mt-mutation-budget {limit}"


class _StoredSubjects(Sequence[Subject]):
    """Loads a test's traces when it is asked for."""

    def __init__(self, project: Project, store: RecordStore, tests: list[CaseResult]) -> None:
        self._project, self._store, self._tests = project, store, tests

    def __len__(self) -> int:
        return len(self._tests)

    def __iter__(self) -> Iterator[Subject]:
        return map(self.__getitem__, range(len(self)))

    def __getitem__(self, index: Any) -> Any:
        test = self._tests[index]
        runs = self._store.runs(self._project.index, test)
        assert runs
        return Subject(test.mr, runs.experiment, runs.traces(self._project.folder.interface))
