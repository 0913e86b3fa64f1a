"""Which way the follow-up moves: in the end, for a while, or within a time."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from pytest_fmu_mt.model.runs import Series
from pytest_fmu_mt.relations.evidence import DIFFERENCE, Band, Evidence, Rows, Verdict, untested
from pytest_fmu_mt.relations.kinds.bands import (
    DEADLINE,
    DURING,
    WHILE,
    moving,
    past_the_change,
    qualified,
    still_moving,
    verdict,
)
from pytest_fmu_mt.relations.kinds.registry import Option, kind
from pytest_fmu_mt.relations.mr import Case
from pytest_fmu_mt.relations.noise import ROUND_OFF, floor_per_row

_BY = {"by": Option("difference", "the difference to exceed; by default the noise floor")}


def _beyond(evidence: Evidence, sign: float, rows: Rows, least: float = 0.0, *, somewhere: bool = False) -> Verdict:
    """Judge whether the difference exceeds `by`, or else the noise floor and `least`."""
    seed = evidence.seed[rows]
    size: Series | float
    if "by" in evidence.options:
        size = evidence.options["by"] + ROUND_OFF * (evidence.options["by"] + np.abs(seed))
    else:
        size = floor_per_row(evidence.variable, max(evidence.floor_in(rows), least), seed)
    lower, upper = (size, None) if sign > 0 else (None, -size)
    band = Band(DIFFERENCE, evidence.time[rows], evidence.difference[rows], lower, upper, somewhere)
    return past_the_change(evidence, verdict(evidence, band, strict=True))


def _words(phrase: str) -> Callable[[Mapping[str, str]], str]:
    return lambda options: qualified(phrase + (f" by more than {options['by']}" if "by" in options else ""), options)


def _eventually(evidence: Evidence, sign: float) -> Verdict:
    rows = evidence.rows(evidence.steady)
    found, floor = _beyond(evidence, sign, rows), evidence.floor_in(rows)
    lead = sign * evidence.difference[rows] - evidence.options.get("by", floor)
    changing = bool(lead.size) and moving(lead, abs(float(lead.mean())) / 5, floor)
    if changing and float((np.maximum.accumulate(lead) - lead).max()) > floor:
        return still_moving(found, sign * evidence.difference, adverse=-1)
    return found


@kind(
    "eventually_increases",
    "Follow-up minus seed exceeds `by` at every sample of the steady window.",
    _BY | WHILE,
    words=_words("ends up above the seed's"),
    aliases=("eventually_increases_than", "eventually_increase", "increases"),
    signs=frozenset({1}),
    mirror="eventually_decreases",
    wants_effect=True,
    asks_for_enough=lambda options: "by" in options,
)
def eventually_increases(evidence: Evidence) -> Verdict:
    return _eventually(evidence, 1)


@kind(
    "eventually_decreases",
    "Seed minus follow-up exceeds `by` at every sample of the steady window.",
    _BY | WHILE,
    words=_words("ends up below the seed's"),
    aliases=("eventually_decreases_than", "eventually_decrease", "decreases"),
    signs=frozenset({-1}),
    mirror="eventually_increases",
    wants_effect=True,
    asks_for_enough=lambda options: "by" in options,
)
def eventually_decreases(evidence: Evidence) -> Verdict:
    return _eventually(evidence, -1)


def _at_some_time(evidence: Evidence, sign: float) -> Verdict:
    rows = evidence.rows(evidence.window(slice(evidence.changed_from, len(evidence.time))))
    return _beyond(evidence, sign, rows, somewhere=True)


@kind(
    "rises",
    "Follow-up minus seed exceeds `by` at some time after the change. It may come back: a transient claim.",
    _BY | DURING | WHILE,
    words=_words("at some time rises above the seed's"),
    wants_effect=True,
    asks_for_enough=lambda options: "by" in options,
)
def rises(evidence: Evidence) -> Verdict:
    return _at_some_time(evidence, 1)


@kind(
    "falls",
    "Seed minus follow-up exceeds `by` at some time after the change. It may come back: a transient claim.",
    _BY | DURING | WHILE,
    words=_words("at some time falls below the seed's"),
    wants_effect=True,
    asks_for_enough=lambda options: "by" in options,
)
def falls(evidence: Evidence) -> Verdict:
    return _at_some_time(evidence, -1)


def _response_words(options: Mapping[str, str]) -> str:
    verb = {"up": "rises above", "down": "falls below"}.get(options.get("direction", ""), "departs from")
    size = f" by more than {options['by']}" if "by" in options else ""
    if "fraction" in options:
        size = f" by {options['fraction']} of the settled difference"
    return f"{verb} the seed's{size} within {options['seconds']} of the change"


def _one_size(options: Mapping[str, Any]) -> str | None:
    return "give `by` or `fraction`, not both" if "by" in options and "fraction" in options else None


def _deadline_between_samples(case: Case, options: Mapping[str, Any]) -> str | None:
    step = case.simulation.step_size
    return f"has a deadline shorter than the step of {step:g} s" if step and options["seconds"] < step else None


@kind(
    "responds_within",
    "The follow-up departs from the seed by more than `by`, or by `fraction` of the settled difference, no later "
    "than `seconds` after the change ends.",
    {
        **DEADLINE,
        **_BY,
        "fraction": Option("number", "the share of the settled difference to reach, such as 63%"),
        "direction": Option("choice", "by default either", choices=("up", "down")),
    },
    words=_response_words,
    validate=_one_size,
    wants_effect=True,
    asks_for_enough=lambda _: True,
    timing_fault=_deadline_between_samples,
)
def responds_within(evidence: Evidence) -> Verdict:
    options = evidence.options
    rows = slice(evidence.changed_from, evidence.row_after(evidence.change.end + options["seconds"]))
    stated = {"up": 1, "down": -1}.get(options.get("direction", ""))
    if "fraction" in options:
        return _reaches_fraction(evidence, rows, stated)
    early = evidence.difference[rows]
    sign = stated or (1 if not early.size or early.max() + early.min() >= 0 else -1)
    return _beyond(evidence, sign, rows, somewhere=True)


def _reaches_fraction(evidence: Evidence, rows: slice, stated: int | None) -> Verdict:
    late, floor = evidence.difference[evidence.steady], evidence.floor_in(evidence.steady)
    settled = float(late.mean())
    sign = stated or (1 if settled >= 0 else -1)
    found = _beyond(evidence, sign, rows, evidence.options["fraction"] * abs(settled), somewhere=True)
    if sign * settled < -floor:
        found = _beyond(evidence, sign, evidence.steady)
    elif found.holds and abs(settled) <= floor:
        found = untested("no difference is left in the end to take a fraction of", found)
    if moving(late, abs(settled) / 5, floor):
        return still_moving(found, evidence.options["fraction"] * sign * evidence.difference, adverse=1)
    return found
