"""A summary for a CI job's page, in GitHub's Markdown."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from pytest_fmu_mt.report import summaries, wording
from pytest_fmu_mt.report.mermaid import flowchart
from pytest_fmu_mt.results import totals
from pytest_fmu_mt.results.model import FmuResults, Results

MOST_BYTES = 1_000_000  # GitHub drops a summary of over 1 MiB
MOST_ROWS = 50
LONGEST_CELL = 400
_MOST_DIAGRAMS = 5
_MOST_STORIES = 10

_SYMBOLS = {"passed": "✅", "failed": "❌", "inconclusive": "⚠️"}
# Markup, and what GitHub would turn into a link, a formula or an emoji. An underscore inside a word is plain.
_ACTIVE = re.compile(r"[\\`*\[\]<>&|~$#@!]|:(?=[^\s\d])|:(?=\d+:)|(?<=www)\.|(?<![^\W_])_|_(?![^\W_])")


def summary(results: Results) -> str:
    verdict = totals.verdict(results)
    blocks = [f"## {_SYMBOLS[verdict]} Metamorphic tests: {verdict}"]
    gates = [("passed" if gate.passed else "failed", gate.message) for gate in results.gates]
    blocks += _table(("Result", "Gate"), gates)
    size = sum(len(block.encode()) + 2 for block in blocks)
    for index, fmu in enumerate(results.fmus):
        section = "\n\n".join(_fmu(fmu))
        size += len(section.encode()) + 2
        if size > MOST_BYTES:
            blocks.append(f"{wording.counted(len(results.fmus) - index, 'more FMU')} did not fit on this page.")
            break
        blocks.append(section)
    blocks.append(f"Reproduce with: {_text(results.command)}")
    return "\n\n".join(blocks) + "\n"


def _fmu(fmu: FmuResults) -> Iterator[str]:
    yield f"### {_text(fmu.name)}"
    yield from _table(("Measure", "Result"), list(_measures(fmu)))
    yield from _table(("Problem",), [(str(problem),) for problem in fmu.problems])
    failures = [
        (wording.label(test), test.outcome, wording.headline(test), ", ".join(test.requirements_at_stake))
        for test in fmu.tests
        if test.is_failure
    ]
    yield from _table(("Test", "Outcome", "Finding", "Requirements"), failures)
    yield from _stories(fmu)
    if fmu.baseline:
        changes = [(wording.label(each), wording.baseline_change(each)) for each in totals.ranked_changes(fmu.baseline)]
        yield from _table(("Test", "Change from the baseline"), changes)
    yield from _table(("Warning",), [(warning,) for warning in fmu.warnings])
    for level in fmu.structure.levels[:_MOST_DIAGRAMS] if fmu.structure else ():
        yield from flowchart(level)
    yield from _details(fmu)


def _stories(fmu: FmuResults) -> Iterator[str]:
    """For each violated expectation, the story of the first test that shows it."""
    told = [(test, each) for test in fmu.tests if test.is_failure for each in test.violated if each.story]
    groups = totals.grouped(told, lambda pair: (pair[0].mr, pair[1].statement))
    for (test, expectation), *_ in list(groups.values())[:_MOST_STORIES]:
        yield f"#### {_text(f'{wording.label(test)}: {expectation.statement}')}"
        yield from _table(("Time", wording.story_title(expectation, test)), wording.story(expectation))


def _measures(fmu: FmuResults) -> Iterator[tuple[str, str]]:
    yield "Tests", wording.outcome_counts(totals.outcomes(fmu.tests))
    if fmu.requirements:
        yield "Requirements", summaries.coverage(totals.coverage([fmu]))
    for name, mutants in fmu.mutation.items():
        yield f"Mutation, {name}", summaries.score(mutants)
    for phase, words in summaries.costs(fmu):
        yield f"Cost of {phase}", words
    if fmu.baseline:
        yield f"Against {fmu.baseline.fmu}", summaries.baseline(fmu.baseline)
    yield "FMU", f"{fmu.fmu}, SHA-256 {fmu.sha256[:12]}"


def _details(fmu: FmuResults) -> Iterator[str]:
    mrs = [
        (mr, tests[0].scenario, wording.outcome_counts(totals.outcomes(tests)))
        for mr, tests in totals.tests_by_mr(fmu).items()
    ]
    yield from _folded("Tests per MR", ("MR", "Scenario", "Tests"), mrs)
    uncovered = [(row.requirement.id, row.requirement.quote, row.reason) for row in fmu.requirements if not row.covered]
    yield from _folded("Requirements not covered", ("Requirement", "Text", "Why"), uncovered)
    survivors = [
        row for mutants in fmu.mutation.values() if mutants.has_remedies for row in summaries.remedies(mutants, 8)
    ]
    yield from _folded("Surviving faults", ("Fault", "Survives on", "Remedy"), survivors)
    yield from _folded("Not mutated", ("Variable", "Reason"), list(fmu.not_mutated.items()))


def _folded(title: str, header: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    return [f"<details><summary>{title}</summary>", *_table(header, rows), "</details>"] if rows else []


def _table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> Iterator[str]:
    if rows:
        cells = [header, ["---"] * len(header), *([_text(cell) for cell in row] for row in rows[:MOST_ROWS])]
        yield "\n".join(f"| {' | '.join(row)} |" for row in cells)
    if len(rows) > MOST_ROWS:
        yield f"... and {len(rows) - MOST_ROWS:,} more."


def _text(text: str) -> str:
    return _ACTIVE.sub(r"\\\g<0>", wording.shorten(text, LONGEST_CELL))
