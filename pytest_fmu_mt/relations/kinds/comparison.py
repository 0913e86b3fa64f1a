"""The follow-up against the seed, sample by sample."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from pytest_fmu_mt.errors import InputError, Problem
from pytest_fmu_mt.relations.evidence import DIFFERENCE, FOLLOWUP, SEED, Evidence, Verdict
from pytest_fmu_mt.relations.expressions.program import Apply, Compare
from pytest_fmu_mt.relations.kinds.bands import (
    MODIFIERS,
    TOLERANCE,
    WHILE,
    qualified,
    steps_of,
    unless_at_rest,
    within,
)
from pytest_fmu_mt.relations.kinds.registry import Option, kind
from pytest_fmu_mt.relations.tolerances import Aim


def _against_seed(evidence: Evidence, sides: str) -> Verdict:
    return within([Aim(evidence, FOLLOWUP, evidence.seed, evidence.rows(evidence.window()))], sides, compares=True)


@kind(
    "equal_to",
    "The follow-up is within tolerance of the seed at every sample.",
    MODIFIERS,
    words=lambda options: qualified("equals the seed's", options),
    aliases=("equal", "equals", "unchanged"),
    signs=frozenset({0}),
    mirror="equal_to",
    each_sample=True,
)
def equal_to(evidence: Evidence) -> Verdict:
    return _against_seed(evidence, "both")


@kind(
    "never_below",
    "The follow-up is not below the seed by more than the tolerance: the weak form, for dead bands and saturation.",
    MODIFIERS,
    words=lambda options: qualified("is never below the seed's", options),
    signs=frozenset({0, 1}),
    mirror="never_above",
    each_sample=True,
)
def never_below(evidence: Evidence) -> Verdict:
    return _against_seed(evidence, "lower")


@kind(
    "never_above",
    "The follow-up is not above the seed by more than the tolerance: the weak form, for dead bands and saturation.",
    MODIFIERS,
    words=lambda options: qualified("is never above the seed's", options),
    signs=frozenset({-1, 0}),
    mirror="never_below",
    each_sample=True,
)
def never_above(evidence: Evidence) -> Verdict:
    return _against_seed(evidence, "upper")


def _proportion_words(options: Mapping[str, str]) -> str:
    words = f"is {options['factor']} times the seed's" if "factor" in options else "scales as the changed input does"
    return qualified(words + (f", measured from {options['about']}" if "about" in options else ""), options)


@kind(
    "proportional_to",
    "The follow-up is within tolerance of `factor` times the seed, once the change is made. By default the factor "
    "is the changed input's own ratio at each sample.",
    {
        "factor": Option("number", "follow-up over seed"),
        "about": Option("level", "the output's operating point, from which it is measured; by default 0"),
        "input_about": Option("input_level", "the changed input's operating point, in the FMU's unit; by default 0"),
        **MODIFIERS,
    },
    words=_proportion_words,
    aliases=("proportional",),
    mirror="proportional_to",
    divides_by_seed=lambda options: not {"factor", "input_about"} & options.keys(),
    default_tolerance=0.01,
)
def proportional_to(evidence: Evidence) -> Verdict:
    options = evidence.options
    origin = evidence.evaluate(options["about"], SEED) if "about" in options else None
    if "factor" in options:
        ratio, judged = options["factor"], _fully_made(evidence)
    else:
        ratio = _input_ratio(evidence)
        judged = np.isfinite(ratio)
        if not judged[evidence.changed_from :].any():
            problem = "proportional_to needs a `factor`, or a seed in which the changed input is not 0"
            raise InputError(Problem(problem, evidence.expectation.place))
        ratio = np.where(judged, ratio, 1.0)
    # Rows before the change would prove nothing, but their size would set the tolerance.
    rows = np.arange(len(judged))[evidence.rows(evidence.window(slice(evidence.changed_from, len(judged))))]
    expected = ratio * evidence.seed if origin is None else origin + ratio * (evidence.seed - origin)
    aim = Aim(evidence, FOLLOWUP, expected, rows[judged[rows]], evidence.seed, origin, is_stated=True)
    return within([aim], compares=True)


def _fully_made(evidence: Evidence) -> np.ndarray:
    """The rows in which the change has its full size. After a pulse, that is where there is no input left to scale."""
    change, origin = evidence.change, evidence.options.get("input_about", 0.0)
    made = np.arange(len(evidence.time)) >= evidence.row_showing(change.made)
    if change.undone is not None:
        after = slice(evidence.row_showing(change.undone), None)
        for name in change.variables:
            seed, followup = evidence.runs[SEED][name][after], evidence.runs[FOLLOWUP][name][after]
            made[after] &= (seed != followup) | (seed == origin)
    return made


def _input_ratio(evidence: Evidence) -> np.ndarray:
    origin = evidence.options.get("input_about", 0.0)
    ratios = [np.ones_like(evidence.time)] if not evidence.change.variables else []
    for name in evidence.change.variables:
        before, after = evidence.runs[SEED][name] - origin, evidence.runs[FOLLOWUP][name] - origin
        with np.errstate(divide="ignore", invalid="ignore"):
            ratios.append(np.where(before == after, 1.0, after / before))
    if not all(np.allclose(ratio[-1], ratios[0][-1]) for ratio in ratios):
        problem = "proportional_to needs a `factor`, since the changed inputs have different ratios"
        raise InputError(Problem(problem, evidence.expectation.place))
    return ratios[0]


@kind(
    "differs_by",
    "Follow-up minus seed is within tolerance of `by` throughout the steady window.",
    {
        "by": Option(
            "signed_difference", "a signed difference, or an expression such as 2 * (u - seed(u))", required=True
        ),
        **TOLERANCE,
        **WHILE,
    },
    words=lambda options: qualified(f"ends up differing from the seed's by {options['by']}", options),
    wants_effect=True,
    enough=lambda y, options: (y, replace(y, run="seed"), Apply("-", 2), *steps_of(options["by"]), Compare(("==",))),
    default_tolerance=0.01,
)
def differs_by(evidence: Evidence) -> Verdict:
    expected = evidence.evaluate(evidence.options["by"], FOLLOWUP)
    aim = Aim(evidence, DIFFERENCE, expected, evidence.rows(evidence.steady), is_stated=True)
    found, error = within([aim], compares=True), evidence.difference - expected
    return unless_at_rest(found, error, aim.rows, aim.width, aim.floor, adverse=1)
