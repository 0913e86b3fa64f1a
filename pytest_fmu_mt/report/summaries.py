"""Summaries that read the same in the terminal, in Markdown and in HTML."""

from __future__ import annotations

from pytest_fmu_mt.mutation.scores import MutationSet
from pytest_fmu_mt.report.wording import counted, fraction, listing, quantity
from pytest_fmu_mt.results import totals
from pytest_fmu_mt.results.model import Baseline, GenerationFigures, Usage


def coverage(found: totals.Coverage) -> str:
    text = f"{fraction(found.covered, found.total)} covered"
    return f"{text}; {fraction(found.covered, found.testable)} of the testable"


def score(mutants: MutationSet) -> str:
    total = mutants.total
    text = f"{fraction(total.killed, total.generated)} killed" if total.generated else "no mutants"
    apart = [f"{count:,} {fate}" for fate, count in totals.uncounted_mutants(mutants).items() if count]
    return text + (f"; {', '.join(apart)} not counted" if apart else "")


def remedies(mutants: MutationSet, most: int | None = None) -> list[tuple[str, str, str]]:
    """The survivors as operator, variables and remedy: a few rows, however many variables the model has."""
    groups = totals.grouped(mutants.survivors, lambda mutant: (mutant.operator, mutant.remedy))
    return [
        (operator, listing([mutant.target for mutant in group], most), remedy)
        for (operator, remedy), group in groups.items()
    ]


def baseline(found: Baseline) -> str:
    verdicts = sum(change.old_outcome != change.new_outcome for change in found.changes)
    moved = sum(bool(change.moved) for change in found.changes)
    return (
        f"of {counted(found.compared, 'test')}, {verdicts:,} changed verdict"
        f" and {moved:,} moved by over {quantity(100 * found.tolerance)}%"
    )


def generator(figures: GenerationFigures) -> str:
    provider = f"{figures.provider} ({figures.model})" if figures.model else figures.provider
    return f"{provider}, {counted(figures.iterations, 'iteration')}, {counted(figures.rounds, 'round')}"


def generated(made: GenerationFigures) -> dict[str, str]:
    return {
        "MRs": f"{made.mrs_generated:,} generated, {made.mrs_refined:,} refined, {made.mrs_dropped:,} dropped",
        "tests": f"{made.tests_generated:,} generated, {made.tests_fixed:,} fixed, {made.tests_dropped:,} dropped",
    }


def usage(used: Usage) -> str:
    cached = f" ({used.cached:,} cached)" if used.cached else ""
    return f"{counted(used.calls, 'call')}{cached}, {used.input_tokens:,} tokens in, {used.output_tokens:,} out"
