"""What holds in each run by itself. These find the faults that cancel between seed and follow-up."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from pytest_fmu_mt.relations.anatomy import anatomy
from pytest_fmu_mt.relations.evidence import FOLLOWUP, SEED, Evidence, Verdict
from pytest_fmu_mt.relations.expressions.memory import is_true
from pytest_fmu_mt.relations.expressions.program import Compare, Load, Step
from pytest_fmu_mt.relations.kinds.bands import (
    DEADLINE,
    DURING,
    MODIFIERS,
    TOLERANCE,
    UNTESTED,
    WHILE,
    around,
    moving,
    names_another_run,
    qualified,
    runs_judged,
    steps_of,
    still_moving,
    verdict,
    with_reservations,
    within,
)
from pytest_fmu_mt.relations.kinds.conditions import Finding, concluded, demanded
from pytest_fmu_mt.relations.kinds.registry import Option, kind
from pytest_fmu_mt.relations.tolerances import Aim
from pytest_fmu_mt.relations.trends import remaining_drift, swelling

_SIDES = {"min": "lower", "max": "upper"}


def _aims(evidence: Evidence, value: Any, window: slice, runs: Sequence[str]) -> list[Aim]:
    """For each of `runs`, the aim to be at `value`: a number, an expression, or None for the run's own final value."""
    expected = {run: evidence.evaluate(evidence.output_in(run)[-1] if value is None else value, run) for run in runs}
    opposite = {SEED: expected.get(FOLLOWUP, evidence.followup), FOLLOWUP: expected.get(SEED, evidence.seed)}
    return [Aim(evidence, run, expected[run], evidence.rows(window, run), opposite[run]) for run in runs]


def _unless_settled(found: Verdict, aims: Sequence[Aim], *, own_level: bool) -> Verdict:
    """Ask for a longer run if an oscillation grows, or a run that is judged against its final value has none yet."""
    evidence = aims[0].evidence
    stirring = [a for a in aims if a.observed[a.rows].size and moving(a.observed[evidence.steady], 0.0, a.floor)]
    late = slice(max(len(evidence.time) // 2, evidence.row_showing(evidence.change.end)), None)
    if found.holds and any(swelling(aim.observed[late], aim.floor) > 1 for aim in stirring):
        return replace(found, unsettled=True, drift=math.inf)
    if not (own_level and stirring):
        return found
    asking = still_moving(found, *(aim.observed for aim in stirring))
    # A trend that is all of the response, and no creep after it, is followed to its end, if it has one.
    whole = max(float(np.ptp(aim.observed)) for aim in aims)
    under_way = [aim.observed for aim in stirring if moving(aim.observed[evidence.steady], whole, aim.floor)]
    asking = replace(asking, drift=max([asking.drift, *(abs(remaining_drift(each, math.inf)) for each in under_way)]))
    is_restless = any(moving(aim.observed[evidence.steady], aim.width, aim.floor) for aim in stirring)
    return asking if is_restless or asking.may_drift_out else found


def _is(output: Load, operator: str, value: Any) -> tuple[Step, ...]:
    return (output, *steps_of(value), Compare((operator,)))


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
    states_a_value=lambda options: "to" in options and not names_another_run(options["to"]),
    enough=lambda output, options: _is(output, "==", options["to"]) if "to" in options else None,
    default_tolerance=0.02,
)
def settles_within(evidence: Evidence) -> Verdict:
    level = evidence.options.get("to")
    end = evidence.change.end
    first = max(evidence.row_at(end + evidence.options["seconds"]), evidence.row_showing(end))
    aims = _aims(evidence, level, slice(first, len(evidence.time)), runs_judged(evidence, level))
    found = within(aims, compares=names_another_run(level))
    return _unless_settled(found, aims, own_level=level is None)


@kind(
    "follows",
    "In each run the output is within tolerance of `expression`. One that uses seed(...) judges the follow-up alone.",
    {"expression": Option("expression", "arithmetic over the run's variables", required=True), **MODIFIERS},
    words=lambda options: qualified(f"follows {options['expression']}", options),
    default_tolerance=0.01,
    states_a_value=lambda options: not names_another_run(options["expression"]),
    enough=lambda output, options: _is(output, "==", options["expression"]),
    each_run=True,
    each_sample=True,
)
def follows(evidence: Evidence) -> Verdict:
    expression = evidence.options["expression"]
    aims = _aims(evidence, expression, evidence.window(), runs_judged(evidence, expression))
    return within(aims, compares=names_another_run(expression))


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


def _is_between(output: Load, options: Mapping[str, Any]) -> tuple[Step, ...]:
    low, high = options.get("min", -math.inf), options.get("max", math.inf)
    return (*steps_of(low), output, *steps_of(high), Compare(("<=", "<=")))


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
    states_a_value=lambda options: not names_another_run(options.get("min"), options.get("max")),
    enough=_is_between,
    each_run=True,
    each_sample=True,
)
def bounded(evidence: Evidence) -> Verdict:
    limits = {side: evidence.options[key] for key, side in _SIDES.items() if key in evidence.options}
    aims: list[Aim] = []
    bands = []
    for run in runs_judged(evidence, *limits.values()):
        rows = evidence.rows(evidence.window(), run)
        own = {side: Aim(evidence, run, evidence.evaluate(limit, run), rows) for side, limit in limits.items()}
        sides = [around(aim, side) for side, aim in own.items()]
        bands.append(replace(sides[0], upper=sides[-1].upper))
        aims += own.values()
    return with_reservations(verdict(evidence, *bands), aims, compares=names_another_run(*limits.values()))


@kind(
    "holds",
    "In each run `condition` is true at every sample.",
    {
        "condition": Option("condition", "a Boolean expression over the run's variables", required=True),
        **DURING,
        **WHILE,
    },
    words=lambda options: qualified(f"satisfies {options['condition']}", options),
    states_a_value=lambda options: not names_another_run(options["condition"]),
    enough=lambda _, options: steps_of(options["condition"]),
    each_run=True,
    each_sample=True,
)
def holds(evidence: Evidence) -> Verdict:
    trigger = anatomy(evidence.expectation).trigger
    window = np.zeros(len(evidence.time), dtype=bool)
    window[evidence.window()] = True

    def find(run: str) -> Finding:
        due = window
        if trigger:
            premise = evidence.evaluate(trigger, run)
            due = window & (premise != 0)  # an undecided premise excuses nothing
            if "while" in evidence.options and np.isnan(premise).any():
                due &= is_true(evidence.evaluate(evidence.options["while"], run))
        return demanded(evidence, run, due, due)

    is_implication = trigger is not None and trigger is not evidence.options.get("while")
    return concluded(evidence, find, f"{trigger} was never true" if is_implication else UNTESTED.explain(""))
