"""A second cycle against the first."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from pytest_fmu_mt.relations.evidence import SEED, Evidence, Verdict, untested
from pytest_fmu_mt.relations.expressions.memory import is_true, seconds_true, slack
from pytest_fmu_mt.relations.kinds.bands import LAG, TOLERANCE, WHILE, qualified, within
from pytest_fmu_mt.relations.kinds.registry import Option, kind
from pytest_fmu_mt.relations.tolerances import Aim


def _words(options: Mapping[str, str]) -> str:
    reset = f"{options['reset_by']} and " if "reset_by" in options else ""
    return qualified(f"answers a second cycle like the first, after {reset}{options['after']} of rest", options)


@kind(
    "repeats",
    "With no `when`: the inputs play one history twice, each time after resting, and the output answers alike.",
    {
        "after": Option("duration", "the rest in which the model returns to where it began", required=True),
        "reset_by": Option("condition", "inputs that must be applied before that rest, such as a reset button"),
        **TOLERANCE,
        **WHILE,
        **LAG,
    },
    words=_words,
    each_run=True,
    each_sample=True,
    plays_twice=True,
)
def repeats(evidence: Evidence) -> Verdict:
    trace, half = evidence.runs[SEED], (len(evidence.time) - 1) // 2
    first, second = slice(1, half + 1), slice(half + 1, 2 * half + 1)
    inputs = [trace[name] for name in evidence.change.driven]
    if not all(np.allclose(values[first], values[second], rtol=1e-9, atol=1e-9 * np.ptp(values)) for values in inputs):
        return untested("the inputs do not play the same history in both halves of the run")
    still = np.ones(half, dtype=bool)
    for values in inputs:
        still[1:] &= np.diff(values[first]) == 0
    time = evidence.time[first]
    ready = still & (seconds_true(time, still) >= evidence.options["after"] - slack(time))
    if "reset_by" in evidence.options:
        pressed = is_true(evidence.evaluate(evidence.options["reset_by"], SEED)[first])
        ready &= np.maximum.accumulate(pressed) & ~pressed
    if not ready.any() or still[ready.argmax() :].all():
        return untested("no input moves after a rest of that length")
    expected = evidence.seed.copy()
    expected[second] = evidence.seed[first]
    rows = evidence.rows(slice(half + 1 + int(ready.argmax()), 2 * half + 1), SEED)
    found = within([Aim(evidence, SEED, expected, rows)])
    earlier = f", as in the first cycle, {evidence.time[half]:g} s earlier"
    return replace(found, explain=lambda unit: found.explain(unit) + earlier) if found.tested else found
