"""Summaries that read the same in the terminal, in Markdown and in HTML."""

from __future__ import annotations

import math

from pytest_fmu_mt.engine.meter import Cost
from pytest_fmu_mt.mutation.sampling import CONFIDENCE
from pytest_fmu_mt.mutation.scores import MutationSet
from pytest_fmu_mt.report.wording import counted, fraction, listing, phase, quantity
from pytest_fmu_mt.results import totals
from pytest_fmu_mt.results.model import Baseline, FmuResults, GenerationFigures, Usage


def coverage(found: totals.Coverage) -> str:
    if found.total and not found.total_known:
        return f"{found.covered:,} covered of the {found.total:,} cited; the total is unknown without requirements.yaml"
    text = f"{fraction(found.covered, found.total)} covered"
    return f"{text}; {fraction(found.covered, found.testable)} of the testable"


def score(mutants: MutationSet) -> str:
    total = mutants.total
    text = (
        f"{fraction(total.killed, total.generated)} killed"
        if total.generated
        else "no mutants" + " tried" * bool(mutants.interval)
    )
    apart = [f"{count:,} {fate}" for fate, count in totals.uncounted_mutants(mutants).items() if count]
    if idle := sum(not mutant.exercised for mutant in mutants.survivors):
        text += f"; no test exercises {idle:,}"
    text += f"; {', '.join(apart)} not counted" if apart else ""
    if not (interval := mutants.interval):
        return text
    estimate = "unknown" if mutants.score is None else f"{mutants.score:.0%}"
    low, high = math.floor(100 * interval[0]), math.ceil(100 * interval[1])
    return f"sampled score {estimate} ({CONFIDENCE:.0%} interval: {low}% to {high}%); {text}"


def cost(spent: Cost) -> str:
    made = f"{counted(spent.simulations, 'simulation')}, {counted(spent.steps, 'step')}"
    return made + (f"; {spent.reused:,} reused from the cache" if spent.reused else "")


def costs(fmu: FmuResults) -> list[tuple[str, str]]:
    return [(phase(name), cost(spent)) for name, spent in fmu.costs.items()]


def total_cost(fmu: FmuResults) -> str:
    return cost(sum(fmu.costs.values(), Cost()))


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
    ) + (f"; replaced: {listing(found.replaced, 4)}" if found.replaced else "")


def generator(figures: GenerationFigures) -> str:
    provider = f"{figures.provider} ({figures.model})" if figures.model else figures.provider
    return f"{provider}, {counted(figures.iterations, 'iteration')}, {counted(figures.rounds, 'round')}"


def generated(made: GenerationFigures) -> dict[str, str]:
    """An MR whose inputs are sampled has no written tests, so none may have been generated."""
    lines = {"MRs": f"{made.mrs_generated:,} generated, {made.mrs_refined:,} refined, {made.mrs_dropped:,} dropped"}
    if made.tests_generated or made.tests_dropped:
        lines["tests"] = (
            f"{made.tests_generated:,} generated, {made.tests_fixed:,} fixed, {made.tests_dropped:,} dropped"
        )
    return lines


def usage(used: Usage) -> str:
    cached = f" ({used.cached:,} cached)" if used.cached else ""
    tokens = f", {used.input_tokens:,} tokens in, {used.output_tokens:,} out" if used.input_tokens else ""
    return f"{counted(used.calls, 'call')}{cached}{tokens}"
