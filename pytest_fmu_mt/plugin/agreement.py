"""Keeps the reports, pytest's JUnit file and the exit status in agreement."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import pytest

from pytest_fmu_mt.campaign.project import Project
from pytest_fmu_mt.plugin.items import MrItem
from pytest_fmu_mt.report.wording import listing
from pytest_fmu_mt.results import totals
from pytest_fmu_mt.results.model import Gate, Results

_COLLECTED = "fmu_mt_collected"
_MOST_NAMED = 5


class Witness:
    """Notes what pytest knows of a run and the records do not: other failures, and whose relations it collected."""

    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._failed: set[str] = set()
        self._collected: list[int] = []  # the projects' indices
        getattr(config, "workeroutput", {})[_COLLECTED] = self._collected

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        if isinstance(item, MrItem) and item.attempt.project.index not in self._collected:
            self._collected.append(item.attempt.project.index)

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        self._collected += getattr(node, "workeroutput", {}).get(_COLLECTED, [])

    def pytest_runtest_logreport(self, report: pytest.TestReport | pytest.CollectReport) -> None:
        if report.failed:
            self._failed.add(report.nodeid)

    pytest_collectreport = pytest_runtest_logreport

    def uncollected(self, results: Results, projects: Sequence[Project]) -> Iterator[Gate]:
        """A failed gate per project whose relations were all hidden. Deselecting them, as with -k, is a choice."""
        for project, fmu in zip(projects, results.fmus, strict=True):
            seen = project.index in self._collected or any(test.source != "sanity" for test in fmu.tests)
            if not (seen or project.error or self._config.getoption("lf", False)) and project.mrs:
                yield Gate(False, f"{fmu.folder} holds relations, but none was collected; is it ignored?")

    def other_failures(self, results: Results, status: int) -> Iterator[Gate]:
        """A failed gate if the run fails for a reason that `results` does not hold, such as a dead worker."""
        recorded = {test.nodeid for test in totals.all_tests(results.fmus) if test.is_failure}
        unrecorded = sorted(self._failed - recorded)
        if status and unrecorded and not any(fmu.problems for fmu in results.fmus):
            yield Gate(False, f"pytest reports other failures: {listing(unrecorded, _MOST_NAMED)}")
        elif (
            status not in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED)
            and totals.verdict(results) != "failed"
        ):
            yield Gate(False, f"pytest ends with the exit status {int(status)}")

    def tell_junit(self, results: Results) -> None:
        """Add a failed case for the gates to a JUnit file that would otherwise show no failure."""
        writer = next(
            (each for each in self._config.pluginmanager.get_plugins() if type(each).__name__ == "LogXML"), None
        )
        if writer is None or self._failed or totals.verdict(results) != "failed":
            return
        text = "\n".join(gate.message for gate in results.gates if not gate.passed) or "a test ended in an error"
        place = ("fmu-mt", None, "gates")
        reports: Any = writer
        reports.pytest_runtest_logreport(pytest.TestReport("fmu-mt::gates", place, {}, "failed", text, "call"))
        reports.pytest_runtest_logreport(pytest.TestReport("fmu-mt::gates", place, {}, "passed", None, "teardown"))
