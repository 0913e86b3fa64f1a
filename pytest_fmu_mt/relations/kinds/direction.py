"""Which way the follow-up moves: in the end, for a while, or within a time."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from pytest_fmu_mt.relations.evidence import DIFFERENCE, Band, Evidence, Rows, Verdict
from pytest_fmu_mt.relations.kinds.bands import DEADLINE, DURING, WHILE, moving, qualified, verdict
from pytest_fmu_mt.relations.kinds.registry import Option, kind
from pytest_fmu_mt.relations.mr import Case

_BY = {"by": Option("difference", "the difference to exceed; by default the noise floor")}


def _beyond(evidence: Evidence, sign: float, size: float, rows: Rows, somewhere: bool = False) -> Band:
    lower, upper = (size, None) if sign > 0 else (None, -size)
    return Band(DIFFERENCE, evidence.time[rows], evidence.difference[rows], lower, upper, somewhere)


def _words(phrase: str) -> Callable[[Mapping[str, str]], str]:
    return lambda options: qualified(phrase + (f" by more than {options['by']}" if "by" in options else ""), options)


def _eventually(evidence: Evidence, sign: float) -> Verdict:
    size = evidence.options.get("by", evidence.floor)
    rows = evidence.rows(evidence.steady)
    lead = sign * evidence.difference[rows] - size
    changing = bool(lead.size) and moving(lead, abs(float(lead.mean())) / 5, evidence.floor)
    unsettled = changing and float((np.maximum.accumulate(lead) - lead).max()) > evidence.floor
    return verdict(evidence, _beyond(evidence, sign, size, rows), strict=True, unsettled=unsettled)


@kind(
    "eventually_increases",
    "Follow-up minus seed exceeds `by` at every sample of the steady window.",
    _BY | WHILE,
    words=_words("ends up above the seed's"),
    aliases=("eventually_increases_than", "eventually_increase", "increases"),
    signs=frozenset({1}),
    mirror="eventually_decreases",
    wants_effect=True,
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
)
def eventually_decreases(evidence: Evidence) -> Verdict:
    return _eventually(evidence, -1)


def _at_some_time(evidence: Evidence, sign: float) -> Verdict:
    rows = evidence.rows(evidence.window(slice(evidence.changed_from, len(evidence.time))))
    size = evidence.options.get("by", evidence.floor)
    return verdict(evidence, _beyond(evidence, sign, size, rows, somewhere=True), strict=True)


@kind(
    "rises",
    "Follow-up minus seed exceeds `by` at some time after the change. It may come back: a transient claim.",
    _BY | DURING | WHILE,
    words=_words("at some time rises above the seed's"),
    wants_effect=True,
)
def rises(evidence: Evidence) -> Verdict:
    return _at_some_time(evidence, 1)


@kind(
    "falls",
    "Seed minus follow-up exceeds `by` at some time after the change. It may come back: a transient claim.",
    _BY | DURING | WHILE,
    words=_words("at some time falls below the seed's"),
    wants_effect=True,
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
    timing_fault=_deadline_between_samples,
)
def responds_within(evidence: Evidence) -> Verdict:
    options = evidence.options
    rows = slice(evidence.changed_from, evidence.row_after(evidence.change.end + options["seconds"]))
    early, late = evidence.difference[rows], evidence.difference[evidence.steady]
    size = options.get("by", evidence.floor)
    leaning = float(early.max() + early.min()) if early.size else 0.0
    if "fraction" in options:
        leaning = float(late.mean())
        size = max(evidence.floor, options["fraction"] * abs(leaning))
    sign = {"up": 1, "down": -1}.get(options.get("direction", ""), 1 if leaning >= 0 else -1)
    result = verdict(evidence, _beyond(evidence, sign, size, rows, somewhere=True), strict=True)
    if "fraction" in options:
        return replace(result, unsettled=moving(late, abs(leaning) / 5, evidence.floor))
    return result
