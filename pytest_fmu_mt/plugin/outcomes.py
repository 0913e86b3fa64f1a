"""How a judgement becomes a pytest outcome, and what a test leaves for the reports."""

from __future__ import annotations

from dataclasses import dataclass, replace

import pytest

from pytest_fmu_mt.campaign.project import Project
from pytest_fmu_mt.campaign.records import CaseRecord, described, runs_of
from pytest_fmu_mt.engine import Judgement
from pytest_fmu_mt.report.failure import explain
from pytest_fmu_mt.report.wording import command_line, for_log
from pytest_fmu_mt.results.model import CaseResult


class Violation(AssertionError):
    """A relation does not hold."""


@dataclass
class Attempt:
    """One Given-When-Then that a pytest item ran, or tried to."""

    project: Project
    result: CaseResult
    judgement: Judgement | None = None

    def judged(self, judgement: Judgement, words: str = "") -> None:
        self.judgement = judgement
        self.result = described(self.result, judgement, self.project.folder.interface, words)

    def broke(self, error: Exception) -> None:
        self.result = replace(self.result, outcome="error", reason=self.project.relative(str(error)))

    def raise_error(self) -> None:
        __tracebackhide__ = True
        if self.result.outcome == "error":
            raise pytest.fail.Exception(self._explanation(), pytrace=False) from None

    def raise_violation(self) -> None:
        __tracebackhide__ = True
        if self.result.outcome == "failed":
            raise Violation(self._explanation())

    def raise_inconclusive(self) -> None:
        __tracebackhide__ = True
        if self.result.outcome != "inconclusive":
            return
        if self.project.settings.strict:
            pytest.fail(f"inconclusive: {self._explanation()}", pytrace=False)
        raise pytest.skip.Exception(for_log(f"inconclusive: {self.result.reason}"), _use_item_location=True)

    def note_read(self) -> None:
        self.result = replace(self.result, read=True)

    def _explanation(self) -> str:
        return for_log(explain(self.result, self.project.quotes))

    def record(self) -> CaseRecord:
        settings, result = self.project.settings, self.result
        drawn = settings.html or settings.traces == "all" or (settings.traces == "failed" and result.is_failure)
        wanted = drawn or settings.baseline or (settings.mutation != "none" and result.outcome == "passed")
        runs = runs_of(self.judgement) if self.judgement and wanted else None
        bench = self.project.bench
        return CaseRecord(self.project.index, result, runs, bench.warnings)


ATTEMPTS = pytest.StashKey[list[Attempt]]()


def rerun_command(project: Project, *selection: str) -> str:
    settings = project.settings
    folder = [f"--mt-dir={settings.shown(project.path)}"] if project.paths.folder else []
    fmu = f"--fmu={settings.shown(project.paths.fmu)}"
    return command_line(["pytest", fmu, *folder, *settings.rerun_options, *selection])
