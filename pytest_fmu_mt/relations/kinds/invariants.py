"""What holds in each run by itself. These find the faults that cancel between seed and follow-up."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from pytest_fmu_mt.relations.evidence import FOLLOWUP, SEED, Band, Evidence, Verdict
from pytest_fmu_mt.relations.kinds.bands import (
    DEADLINE,
    DURING,
    MODIFIERS,
    TOLERANCE,
    WHILE,
    around,
    moving,
    qualified,
    runs_judged,
    verdict,
)
from pytest_fmu_mt.relations.kinds.registry import Option, kind


@kind(
    "settles_within",
    "Each run stays within tolerance of `to` from `seconds` after the follow-up's last change ends.",
    {
        **DEADLINE,
        "to": Option("level", "a number, a variable or an expression; by default the run's own final value"),
        **TOLERANCE,
        **WHILE,
    },
    words=lambda o: qualified(f"settles at {o.get('to', 'its final value')} by {o['seconds']} after the change", o),
    aliases=("settles",),
    final_level="to",
    default_tolerance=0.02,
)
def settles_within(evidence: Evidence) -> Verdict:
    level = evidence.options.get("to")
    first = max(evidence.row_at(evidence.change.end + evidence.options["seconds"]), 0)
    if evidence.change.end:
        first = max(first, evidence.row_after(evidence.change.end))
    bands, unsettled = [], False
    for run in runs_judged(level):
        output = evidence.output_in(run)
        final = float(output[-1])
        expected = evidence.evaluate(final if level is None else level, run)
        bands.append(around(evidence, run, expected, evidence.rows(slice(first, len(output)), run)))
        if level is None:
            unsettled |= moving(output[evidence.steady], evidence.tolerance(final), evidence.floor)
    return verdict(evidence, *bands, unsettled=unsettled)


@kind(
    "follows",
    "In each run the output is within tolerance of `expression`. One that uses seed(...) judges the follow-up alone.",
    {"expression": Option("expression", "arithmetic over the run's variables", required=True), **MODIFIERS},
    words=lambda options: qualified(f"follows {options['expression']}", options),
    default_tolerance=0.01,
)
def follows(evidence: Evidence) -> Verdict:
    expression, window = evidence.options["expression"], evidence.window()
    bands = [
        around(evidence, run, evidence.evaluate(expression, run), evidence.rows(window, run))
        for run in runs_judged(expression)
    ]
    return verdict(evidence, *bands)


def limit_words(options: Mapping[str, str]) -> str:
    if "min" in options and "max" in options:
        return f"between {options['min']} and {options['max']}"
    return f"at or above {options['min']}" if "min" in options else f"at or below {options['max']}"


def ordered_limits(options: Mapping[str, Any]) -> str | None:
    low, high = options.get("min"), options.get("max")
    if low is None and high is None:
        return "give `min`, `max` or both"
    if isinstance(low, int | float) and isinstance(high, int | float) and low > high:
        return f"`min` ({low:g}) is above `max` ({high:g})"
    return None


@kind(
    "bounded",
    "In each run the output stays between `min` and `max`.",
    {
        "min": Option("level", "a number, a variable or an expression"),
        "max": Option("level", "a number, a variable or an expression"),
        **MODIFIERS,
    },
    words=lambda options: qualified(f"stays {limit_words(options)}", options),
    validate=ordered_limits,
)
def bounded(evidence: Evidence) -> Verdict:
    options, bands = evidence.options, []
    for run in runs_judged(options.get("min"), options.get("max")):
        rows = evidence.rows(evidence.window(), run)
        sides = [
            around(evidence, run, evidence.evaluate(options[key], run), rows, side)
            for key, side in (("min", "lower"), ("max", "upper"))
            if key in options
        ]
        bands.append(replace(sides[0], upper=sides[-1].upper))
    return verdict(evidence, *bands)


@kind(
    "holds",
    "In each run `condition` is true at every sample. The margin is 0 where it is and -1 where it is not.",
    {
        "condition": Option("condition", "a Boolean expression over the run's variables", required=True),
        **DURING,
        **WHILE,
    },
    words=lambda options: qualified(f"satisfies {options['condition']}", options),
)
def holds(evidence: Evidence) -> Verdict:
    condition, truths = evidence.options["condition"], {}
    for run in runs_judged(condition):
        rows = evidence.rows(evidence.window(), run)
        truth = (evidence.evaluate(condition, run)[rows] != 0).astype(np.float64)
        truths[run] = Band(run, evidence.time[rows], truth, lower=1.0)
    result = verdict(evidence, *truths.values())
    if result.time is None:
        return result
    run = SEED if SEED in truths and not truths[SEED].values.all() else next(reversed(truths), FOLLOWUP)
    row = evidence.row_at(result.time)

    def explain(_: str) -> str:
        values = ", ".join(f"{name} = {evidence.runs[run][name][row]:.6g}" for name in sorted(condition.names))
        return f"it is {'true' if result.holds else 'false'} in the {run}, with {values}"

    return replace(result, explain=explain)
