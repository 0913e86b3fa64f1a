"""Runs the tests ahead on idle cores, and carries what they found to the process that reports."""

from __future__ import annotations

import base64
import os
import pickle
from collections.abc import Generator, Sequence
from dataclasses import replace

import pytest

from pytest_fmu_mt.campaign.assembly import curves_of
from pytest_fmu_mt.campaign.project import Project
from pytest_fmu_mt.campaign.records import RecordStore, runs_of
from pytest_fmu_mt.plugin.costs import add_costs, plain_costs
from pytest_fmu_mt.plugin.items import CaseItem, JudgedItem
from pytest_fmu_mt.plugin.outcomes import ATTEMPTS, Attempt
from pytest_fmu_mt.results.model import CaseResult

_LOOK_AHEAD = 8
_SETUP_SECONDS = pytest.StashKey[float]()


class Recorder:
    def __init__(self, config: pytest.Config, store: RecordStore, projects: Sequence[Project]) -> None:
        self.config, self.store, self.projects = config, store, projects
        self._own_process = os.getpid()
        self.is_worker = hasattr(config, "workerinput")
        self._positions: dict[pytest.Item, int] = {}

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item, nextitem: pytest.Item | None) -> None:
        if self.config.getoption("forked", False):
            return  # each test has a process of its own, which would not see these runs
        if self.is_worker:
            upcoming = [item, nextitem]  # a worker knows no more
        else:
            items = item.session.items
            self._positions = self._positions or {each: index for index, each in enumerate(items)}
            position = self._positions.get(item, 0)
            # In batches, so that the simulating threads and this one take turns less often.
            upcoming = [] if position % _LOOK_AHEAD else [*items[position : position + 2 * _LOOK_AHEAD]]
        for each in upcoming:
            if isinstance(each, CaseItem) and not each.start_early():
                break

    @property
    def is_forked(self) -> bool:
        return os.getpid() != self._own_process

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_setup(self) -> None:
        for project in self.projects if self.is_forked else ():
            project.leave_parent()

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None, None, None]:
        yield
        attempts = [] if isinstance(item, JudgedItem) else item.stash.get(ATTEMPTS, [])
        if attempts and all(attempt.result.outcome == "inconclusive" for attempt in attempts):
            attempts[0].raise_inconclusive()

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if report.when == "setup":
            item.stash[_SETUP_SECONDS] = report.duration
        attempts = item.stash.get(ATTEMPTS, [])
        if attempts and (report.when == "call" or (report.when == "setup" and not report.passed)):
            seconds = item.stash[_SETUP_SECONDS] + (report.duration if report.when == "call" else 0.0)
            for attempt in attempts:
                attempt.result = replace(_as_reported(attempt, attempts, report), seconds=seconds / len(attempts))
            self._hand_over(item, report, attempts)
        if report.when == "teardown" and self.is_forked:
            for project in self.projects:
                project.close()
            vars(report)["mt_costs"] = plain_costs(self.projects)
        return report

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        add_costs(self.projects, vars(report).pop("mt_costs", ()))
        if not self.is_worker and (packed := vars(report).pop("mt_records", None)):
            for record in pickle.loads(base64.b64decode(packed)):
                self.store.add(record)

    def _hand_over(self, item: pytest.Item, report: pytest.TestReport, attempts: list[Attempt]) -> None:
        item.user_properties += [pair for attempt in attempts for pair in _properties(attempt.result)]
        report.user_properties = list(item.user_properties)
        if self.config.getoption("htmlpath", None):
            vars(report).setdefault("extras", []).extend(filter(None, map(_figure, attempts)))
        records = [attempt.record() for attempt in attempts]
        if self.is_worker or self.is_forked:
            # Text on the report, since a worker may share no disk with the controller.
            vars(report)["mt_records"] = base64.b64encode(pickle.dumps(records, pickle.HIGHEST_PROTOCOL)).decode()
        else:
            for record in records:
                self.store.add(record)
        for attempt in attempts:
            attempt.judgement = None  # items live to the end of the run; their traces must not


def _as_reported(attempt: Attempt, attempts: list[Attempt], report: pytest.TestReport) -> CaseResult:
    """The result, corrected for what pytest made of it: marks, --mt-strict and the test's own assertions."""
    result = attempt.result
    if hasattr(report, "wasxfail") and report.skipped:
        expected = result.outcome == "failed" or result.source == "python"
        return replace(result, outcome="known_failure", reason=report.wasxfail) if expected else result
    if report.skipped and result.outcome != "error":
        reason = str(report.longrepr[2]) if isinstance(report.longrepr, tuple) else "skipped"
        return replace(result, outcome="inconclusive", reason=result.reason or reason)
    if report.passed and result.is_failure:
        return replace(result, outcome="known_failure", reason="the test caught this failure itself")
    if report.failed and not any(each.result.is_failure for each in attempts):
        lines = report.longreprtext.strip().splitlines() or [""]
        reason = result.reason or next((line[1:].strip() for line in lines if line.startswith("E ")), lines[0])
        return replace(result, outcome="failed" if report.when == "call" else "error", reason=reason)
    return result


def _properties(result: CaseResult) -> list[tuple[str, object]]:
    properties: list[tuple[str, object]] = [("mr", result.mr), ("requirements", ", ".join(result.requirements))]
    judged = [expectation for expectation in result.then if expectation.margin is not None]
    if judged:
        tightest = min(judged, key=lambda expectation: (expectation.holds, expectation.margin))
        properties += [("margin", tightest.margin), ("margin_of", f"{tightest.output} {tightest.kind}")]
    return properties


def _figure(attempt: Attempt) -> object:
    from pytest_html import extras

    from pytest_fmu_mt.report.html.svg import test_figure

    if not (attempt.judgement and attempt.judgement.runs and attempt.result.is_failure):
        return None
    return extras.html(
        test_figure(attempt.result, curves_of(runs_of(attempt.judgement), attempt.project.folder.interface))
    )
