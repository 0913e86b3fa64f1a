"""What is kept of each test until the end of the run. The traces of a large suite wait on disk."""

from __future__ import annotations

import math
import pickle
import re
import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, cast

from pytest_fmu_mt.engine.diagnosis import likely_causes
from pytest_fmu_mt.engine.experiment import Experiment, traces_of
from pytest_fmu_mt.engine.judging import Judgement
from pytest_fmu_mt.engine.sequences.conditions import never_true
from pytest_fmu_mt.model.runs import Recording, Trace
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.anatomy import anatomy
from pytest_fmu_mt.relations.evidence import Verdict
from pytest_fmu_mt.relations.mr import Expectation
from pytest_fmu_mt.relations.story import story_of
from pytest_fmu_mt.relations.words import expectation_words, given_words, unit_of, when_words
from pytest_fmu_mt.results.model import CaseResult, ExpectationResult

_SOURCE_ORDER = ("mr", "python", "explore", "sanity")
_BYTES_IN_MEMORY = 96 * 1024**2


@dataclass(frozen=True)
class RecordedRuns:
    experiment: Experiment
    recordings: Mapping[str, Recording]  # empty after an error

    def traces(self, interface: Interface) -> dict[str, Trace]:
        return traces_of(self.experiment, self.recordings, interface) if self.recordings else {}


@dataclass(frozen=True)
class CaseRecord:
    project_index: int
    result: CaseResult
    runs: RecordedRuns | None = None
    warnings: tuple[str, ...] = ()


class RecordStore:
    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115 - lives until close()
        self._room = _BYTES_IN_MEMORY
        # A number in place of the runs is their offset in the file.
        self._entries: dict[tuple[int, str, str], tuple[CaseResult, RecordedRuns | int | None]] = {}
        self.warnings: dict[int, set[str]] = {}

    def add(self, record: CaseRecord) -> None:
        kept: RecordedRuns | int | None = record.runs
        if record.runs:
            self._room -= sum(plan.recording_bytes for plan in record.runs.experiment.plans.values())
            if self._room < 0:
                kept = self._file.seek(0, 2)
                pickle.dump(record.runs, self._file, pickle.HIGHEST_PROTOCOL)
        self._entries[record.project_index, record.result.nodeid, record.result.test] = record.result, kept
        self.warnings.setdefault(record.project_index, set()).update(record.warnings)

    def results(self, project_index: int) -> list[CaseResult]:
        """A project's results, in an order that does not depend on the order in which the tests ran."""
        found = [result for (index, _, _), (result, _) in self._entries.items() if index == project_index]
        return sorted(found, key=lambda r: (_SOURCE_ORDER.index(r.source), _natural(r.mr), _natural(r.test), r.nodeid))

    def has_runs(self, project_index: int, result: CaseResult) -> bool:
        return self._entries[project_index, result.nodeid, result.test][1] is not None

    def runs(self, project_index: int, result: CaseResult) -> RecordedRuns | None:
        kept = self._entries[project_index, result.nodeid, result.test][1]
        if not isinstance(kept, int):
            return kept
        self._file.seek(kept)
        return cast(RecordedRuns, pickle.load(self._file))

    def with_runs(self, project_index: int, results: list[CaseResult]) -> Iterator[tuple[CaseResult, RecordedRuns]]:
        return ((result, runs) for result in results if (runs := self.runs(project_index, result)))

    def close(self) -> None:
        self._file.close()


def runs_of(judgement: Judgement) -> RecordedRuns:
    plans = judgement.experiment.plans
    recordings = {run: {name: trace[name] for name in plans[run].outputs} for run, trace in judgement.runs.items()}
    return RecordedRuns(judgement.experiment, recordings)


def described(identity: CaseResult, judgement: Judgement, interface: Interface, words: str = "") -> CaseResult:
    """Add what happened in a test to `identity`, which names it. `words` replaces the expectations' own."""
    case = judgement.case
    then = tuple(
        _expectation_result(expectation, verdict, judgement.runs, interface, words)
        for expectation, verdict in zip(case.then, judgement.verdicts or [None] * len(case.then), strict=True)
    )
    has_causes = judgement.outcome == "failed" and judgement.runs and not words
    causes = likely_causes(judgement, interface) if has_causes else {}
    return replace(
        identity,
        outcome=judgement.outcome,
        given=given_words(case, interface),
        when=when_words(case, interface),
        then=then,
        reason=judgement.message,
        causes=tuple(causes),
        suspects=tuple(dict.fromkeys(filter(None, causes.values()))),
        stop_time=case.simulation.stop_time,
        step_size=case.simulation.step_size,
        extended=judgement.extended,
    )


def _expectation_result(
    expectation: Expectation, verdict: Verdict | None, runs: Mapping[str, Trace], interface: Interface, words: str
) -> ExpectationResult:
    unit = unit_of(interface.variables[expectation.output])
    statement = f"{expectation.output} {words}" if words else expectation_words(expectation, interface)
    if verdict is None:
        return ExpectationResult(
            expectation.output, unit, expectation.kind, statement, True, False, None, None, "no trace"
        )
    margin = verdict.margin if verdict.margin is not None and math.isfinite(verdict.margin) else None
    trigger = anatomy(expectation).trigger if verdict.account.triggers == 0 else None
    judged = verdict.holds, verdict.tested, margin, verdict.time, verdict.explain(unit)
    return ExpectationResult(
        expectation.output,
        unit,
        expectation.kind,
        statement,
        *judged,
        expectation.place.line,
        expectation.requirement,
        verdict.too_wide,
        margin_unit=verdict.margin_unit,
        triggers=verdict.account.triggers,
        decisions=() if verdict.account.triggers is None else verdict.account.decisions,
        never_true=never_true(trigger, runs) if trigger and runs else (),
        story=story_of(expectation, verdict, runs, interface.variables),
    )


def _natural(text: str) -> list[Any]:
    return [int(part) if index % 2 else part for index, part in enumerate(re.split(r"([0-9]{1,18})", text))]
