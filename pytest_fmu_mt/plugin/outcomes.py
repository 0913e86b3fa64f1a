"""How a judgement becomes a pytest outcome, and what a test leaves for the reports."""

from __future__ import annotations

from dataclasses import dataclass, replace

import pytest

from pytest_fmu_mt.campaign.records import Record, described, runs_of
from pytest_fmu_mt.campaign.target import Target
from pytest_fmu_mt.engine import Judgement
from pytest_fmu_mt.plugin.options import OPTIONS, flag
from pytest_fmu_mt.report.failure import explain
from pytest_fmu_mt.report.wording import command_line
from pytest_fmu_mt.results.model import CaseResult

# The options that can change a verdict, and so belong in the command that repeats it.
_DECISIVE = ("mt_seed", "mt_timeout", "mt_strict", "mt_tests_per_mr", "mt_limit")


class Violation(AssertionError):
    """A relation does not hold."""


@dataclass
class Attempt:
    """One Given-When-Then that a pytest item ran, or tried to."""

    target: Target
    result: CaseResult
    judgement: Judgement | None = None

    def judged(self, judgement: Judgement, words: str = "") -> None:
        self.judgement = judgement
        self.result = described(self.result, judgement, self.target.folder.interface, words)

    def broke(self, error: Exception) -> None:
        self.result = replace(self.result, outcome="error", reason=self.target.relative(str(error)))

    def raise_error(self) -> None:
        __tracebackhide__ = True
        if self.result.outcome == "error":
            raise pytest.fail.Exception(explain(self.result, self.target.quotes), pytrace=False) from None

    def raise_violation(self) -> None:
        __tracebackhide__ = True
        if self.result.outcome == "failed":
            raise Violation(explain(self.result, self.target.quotes))

    def raise_inconclusive(self) -> None:
        __tracebackhide__ = True
        if self.result.outcome != "inconclusive":
            return
        if self.target.settings.strict:
            pytest.fail(f"inconclusive: {explain(self.result, self.target.quotes)}", pytrace=False)
        raise pytest.skip.Exception(f"inconclusive: {self.result.reason}", _use_item_location=True)

    def record(self) -> Record:
        settings, result = self.target.settings, self.result
        drawn = settings.html or settings.traces == "all" or (settings.traces == "failed" and result.is_failure)
        wanted = drawn or settings.baseline or (settings.mutation != "none" and result.outcome == "passed")
        runs = runs_of(self.judgement) if self.judgement and wanted else None
        bench = self.target.bench
        return Record(self.target.index, result, runs, bench.warnings)


ATTEMPTS = pytest.StashKey[list[Attempt]]()


def rerun_command(config: pytest.Config, target: Target, *selection: str) -> str:
    shown = target.settings.shown
    words = ["pytest", f"--fmu={shown(target.source.fmu)}"]
    if target.source.folder:
        words.append(f"--mt-dir={shown(target.path)}")
    for name in _DECISIVE:
        if (value := config.getoption(name)) and OPTIONS[name].metavar:
            words += [f"{flag(name)}={each}" for each in (value if OPTIONS[name].repeatable else [value])]
        elif value:
            words.append(flag(name))
    return command_line([*words, *selection])
