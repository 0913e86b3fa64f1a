"""The summary at the end of a run."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Literal

from pytest_fmu_mt.mutation.scores import MutationSet, Tally
from pytest_fmu_mt.report import summaries, wording
from pytest_fmu_mt.results import totals
from pytest_fmu_mt.results.exercise import exercises
from pytest_fmu_mt.results.model import CaseResult, FmuResults, Results, Usage

WIDTH = 79  # Windows consoles wrap a line that fills the last column
MOST_ROWS = 12
MOST_WORDS = 12
MOST_IDLE_OPERATORS = 3
MOST_SURVIVORS = 6  # per operator

Tone = Literal["", "heading", "good", "bad", "warning"]
TonedLine = tuple[str, Tone]
_GLUE = "\u00a0"  # where textwrap does not break


def summary(results: Results, verbose: bool = False) -> list[TonedLine]:
    lines: list[TonedLine] = []
    for fmu in results.fmus:
        if lines:
            lines.append(("", ""))
        lines += _FmuSummary(fmu, verbose).lines()
    for gate in results.gates:
        lines += _wrap(f"{'OK' if gate.passed else 'FAILED'}: {gate.message}", "good" if gate.passed else "bad")
    return lines


class _FmuSummary:
    def __init__(self, fmu: FmuResults, verbose: bool) -> None:
        self.fmu = fmu
        self.verbose = verbose
        self.most_words = None if verbose else MOST_WORDS

    def lines(self) -> Iterator[TonedLine]:
        yield from self._tests()
        yield from self._triggers()
        yield from self._explored()
        yield from self._requirements()
        for mutants in self.fmu.mutation.values():
            yield from self._mutation(mutants)
        left_out = [_wrap(f"Not mutated: {name}: {why}") for name, why in self.fmu.not_mutated.items()]
        yield from self._capped(left_out, "variable")
        if idle := totals.mrs_without_own_kill(self.fmu):
            yield from _wrap(f"MRs that kill no fault of their own: {wording.listing(idle, self.most_words)}")
        yield from self._baseline()
        yield from self._generation()
        yield from self._costs()
        yield from self._times()
        yield from self._capped([_wrap(f"Warning: {text}", "warning") for text in self.fmu.warnings], "warning")

    def _tests(self) -> Iterator[TonedLine]:
        yield from _wrap(f"{self.fmu.name}: {wording.outcome_counts(totals.outcomes(self.fmu.tests))}", "heading")
        groups = totals.tests_by_mr(self.fmu)
        folded = {}
        if len(groups) > MOST_ROWS and not self.verbose:
            unfired = {each.mr for each in exercises(self.fmu.tests) if not each.triggers}
            folded = {mr: tests for mr, tests in groups.items() if _tone(tests) == "good" and mr not in unfired}
            listed = (mr for mr in groups if mr not in folded)
            groups = {mr: groups[mr] for mr in sorted(listed, key=lambda mr: _tone(groups[mr]) != "bad")}
        yield from self._capped([[line] for line in _mr_rows(groups)], "MR")
        if folded:
            tests = wording.counted(sum(map(len, folded.values())), "test")
            yield from _wrap(f"{wording.counted(len(folded), 'MR')} passed in full ({tests})", "good", 2)
        problems = [wording.shorten(str(problem), 2 * WIDTH) for problem in self.fmu.problems]
        yield from self._capped([_wrap(text, "bad", 2) for text in problems], "problem")

    def _triggers(self) -> Iterator[TonedLine]:
        if not (found := exercises(self.fmu.tests)):
            return
        counts, compared = [each.triggers for each in found], sum(len(each.conditions) for each in found)
        both = compared - sum(len(each.one_sided) for each in found)
        yield from _wrap(
            f"Triggers: {sum(map(bool, counts))} of {wording.counted(len(counts), 'expectation')} fired, the rarest "
            f"{wording.counted(min(filter(None, counts), default=0), 'time')}"
            + (f"; {both} of {wording.counted(compared, 'comparison')} decided both ways" if compared else ""),
            "heading",
        )
        rows = []
        for each in sorted(found, key=lambda each: bool(each.triggers)):  # so that no unfired one is cut off
            where = f"{each.mr}, line {each.line}" if each.line else each.mr
            notes = [f"{decision.text} {wording.ways(decision)}" for decision in each.one_sided if each.triggers]
            is_partial = each.mr in self.fmu.partly_run
            is_unfired = not (each.triggers or is_partial)
            notes += [wording.why_unfired(each.never_true)] if is_unfired else []
            if notes or self.verbose or not each.triggers:
                fired = f"fired {wording.counted(each.triggers, 'time')}{' in the tests that ran' * is_partial}"
                rows.append(_wrap("; ".join([f"{where}: {fired}", *notes]), "warning" if is_unfired else "", 2))
        yield from self._capped(rows, "expectation")

    def _explored(self) -> list[TonedLine]:
        counts = {test.mr: wording.counted(test.explored, "case") for test in self.fmu.tests if test.explored}
        return self._pairs("Explored", counts, indent=0)

    def _requirements(self) -> Iterator[TonedLine]:
        if not self.fmu.requirements:
            return
        yield from _wrap(f"Requirements: {summaries.coverage(totals.coverage([self.fmu]))}", "heading")
        uncovered = [row for row in self.fmu.requirements if not row.covered]
        for testable, title in ((True, "not covered"), (False, "not testable")):
            tone: Tone = "warning" if testable else ""
            rows = [row for row in uncovered if row.requirement.testable == testable]
            if self.verbose:
                for row in rows:
                    yield from _wrap(": ".join(filter(None, (f"{row.requirement.id} {title}", row.reason))), tone, 2)
            elif rows:
                yield from _wrap(f"{title}: {wording.listing([r.requirement.id for r in rows], MOST_WORDS)}", tone, 2)

    def _mutation(self, mutants: MutationSet) -> Iterator[TonedLine]:
        yield from _wrap(f"Mutation, {mutants.name}: {summaries.score(mutants)}", "heading")
        yield from self._pairs("by operator", _ratios(mutants.by_operator))
        if self.verbose:
            yield from self._pairs("by variable", _ratios(mutants.by_target))
            yield from self._pairs("kills by relation", mutants.kills_by_kind)
            yield from self._pairs("kills by MR", mutants.kills_by_mr)
        if mutants.has_remedies:
            yield from self._remedies(mutants)

    def _remedies(self, mutants: MutationSet) -> Iterator[TonedLine]:
        idle = [mutant for mutant in mutants.survivors if not mutant.exercised]
        folded = not self.verbose and len({mutant.operator for mutant in idle}) > MOST_IDLE_OPERATORS
        if folded:
            mutants = replace(mutants, mutants=tuple(mutant for mutant in mutants.mutants if mutant.exercised))
        for operator, targets, remedy in summaries.remedies(mutants, None if self.verbose else MOST_SURVIVORS):
            yield from _wrap(f"{operator} survives on {targets}", "warning", 2)
            if remedy:
                yield from _wrap(f"remedy: {remedy}", indent=4)
        if folded:
            targets = wording.listing(list(dict.fromkeys(mutant.target for mutant in idle)), MOST_SURVIVORS)
            yield from _wrap(f"no test exercises some faults on {targets}; -v says what each needs", "warning", 2)

    def _baseline(self) -> Iterator[TonedLine]:
        if (baseline := self.fmu.baseline) is None:
            return
        yield from _wrap(f"Against {baseline.fmu}: {summaries.baseline(baseline)}", "heading")
        rows = [
            _wrap(f"{wording.label(change)}: {wording.baseline_change(change)}", "warning", 2)
            for change in totals.ranked_changes(baseline)
        ]
        yield from self._capped(rows, "test")

    def _generation(self) -> Iterator[TonedLine]:
        if not (figures := self.fmu.generation):
            return
        yield from _wrap(f"Generation: {summaries.generator(figures)}", "heading")
        for what, text in summaries.generated(figures).items():
            yield from _wrap(f"{what}: {text}", indent=2)
        for agent, usage in figures.usage.items():
            if usage != Usage():
                yield from _wrap(f"{agent}: {summaries.usage(usage)}", indent=2)

    def _costs(self) -> Iterator[TonedLine]:
        if self.fmu.costs:
            yield from _wrap(f"Cost: {summaries.total_cost(self.fmu)}")
        for phase, words in summaries.costs(self.fmu) if len(self.fmu.costs) > 1 else ():
            yield from _wrap(f"{phase}: {words}", indent=2)

    def _times(self) -> Iterator[TonedLine]:
        for title, times in (("Time", totals.phase_times(self.fmu)), ("Time per unit", totals.unit_times(self.fmu))):
            words = {wording.phase(name): wording.duration(seconds) for name, seconds in times.items()}
            yield from self._pairs(title, words, indent=0)

    def _pairs(self, title: str, values: Mapping[str, object], indent: int = 2) -> list[TonedLine]:
        pairs = [f"{name} {value}".replace(" ", _GLUE) for name, value in values.items()]
        return _wrap(f"{title}: {wording.listing(pairs, self.most_words)}", indent=indent) if pairs else []

    def _capped(self, rows: Sequence[list[TonedLine]], noun: str) -> Iterator[TonedLine]:
        shown = rows if self.verbose else rows[:MOST_ROWS]
        for row in shown:
            yield from row
        if left := len(rows) - len(shown):
            yield f"  ... and {wording.counted(left, f'more {noun}')}; -v lists them", ""


def _mr_rows(groups: Mapping[str, list[CaseResult]]) -> Iterator[TonedLine]:
    names = {mr: wording.shorten(mr, 24) for mr in groups}
    counts = {mr: wording.outcome_counts(totals.outcomes(tests)) for mr, tests in groups.items()}
    name_width, count_width = (max(map(len, column.values()), default=0) for column in (names, counts))
    for mr, tests in groups.items():
        scenarios = {test.scenario for test in tests}
        scenario = wording.one_line(scenarios.pop()) if len(scenarios) == 1 else ""
        row = f"  {names[mr]:{name_width}}  {counts[mr]:{count_width}}  {scenario}".rstrip()
        yield row if len(row) <= WIDTH else row[: WIDTH - 3].rstrip() + "...", _tone(tests)


def _tone(tests: Sequence[CaseResult]) -> Tone:
    if any(test.is_failure for test in tests):
        return "bad"
    return "good" if all(test.outcome == "passed" for test in tests) else "warning"


def _ratios(tallies: Mapping[str, Tally]) -> dict[str, str]:
    return {name: f"{tally.killed}/{tally.generated}" for name, tally in tallies.items()}


def _wrap(text: str, tone: Tone = "", indent: int = 0) -> list[TonedLine]:
    wrapper = textwrap.TextWrapper(WIDTH, " " * indent, " " * (indent + 2), break_on_hyphens=False)
    return [(line.replace(_GLUE, " "), tone) for line in wrapper.wrap(wording.printable(text))]
