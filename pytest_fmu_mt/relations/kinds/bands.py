"""What most kinds share: common options, and judging signals against bands."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from pytest_fmu_mt.model.runs import Series
from pytest_fmu_mt.relations.evidence import DIFFERENCE, FOLLOWUP, SEED, Band, Evidence, Rows, Verdict
from pytest_fmu_mt.relations.kinds.registry import Option

TOLERANCE = {"tolerance": Option("tolerance", "a difference, a percentage, or the larger of {absolute, relative}")}
DURING = {"during": Option("window", "all, steady, after_change, or [from, to] in seconds")}
WHILE = {"while": Option("condition", "judge only the samples at which this holds")}
LAG = {
    "lag": Option("duration", "the output may match what was expected up to this many seconds earlier", resolved=True)
}
DEADLINE = {
    "seconds": Option(
        "duration", "the deadline, from the end of the change", required=True, after_change=True, resolved=True
    )
}
MODIFIERS = TOLERANCE | DURING | WHILE | LAG

# A signal that still moves by this share of what decides the verdict has not settled.
STILL_MOVING = 0.05

UNTESTED = Verdict(True, None, None, lambda _: "no sample lies in its window and meets its condition")


def amount(value: float, unit: str) -> str:
    return f"{value + 0.0:.6g} {unit}".rstrip()


def envelope(evidence: Evidence, expected: Series) -> tuple[Series, Series]:
    """The least and the most that `expected` has been within the permitted lag."""
    rows = min(evidence.row_after(evidence.options.get("lag", 0.0)), len(expected))
    low = high = expected
    covered = 1
    while covered < rows:
        shift = min(covered, rows - covered)
        low = np.concatenate([low[:shift], np.minimum(low[shift:], low[:-shift])])
        high = np.concatenate([high[:shift], np.maximum(high[shift:], high[:-shift])])
        covered += shift
    return low, high


def around(evidence: Evidence, run: str, expected: Series, rows: Rows, sides: str = "both") -> Band:
    """The band within tolerance of `expected`; `sides` is both, lower or upper."""
    values = evidence.difference if run == DIFFERENCE else evidence.output_in(run)
    tolerance = evidence.tolerance(expected[rows])
    tolerance = tolerance if math.isfinite(tolerance) else 0.0
    low, high = envelope(evidence, expected)
    lower = None if sides == "upper" else low[rows] - tolerance
    upper = None if sides == "lower" else high[rows] + tolerance
    return Band(run, evidence.time[rows], values[rows], lower, upper)


def runs_judged(*options: Any) -> tuple[str, ...]:
    """The runs to judge: both, unless an expression names one, for then it describes the other."""
    named = {run for option in options for run in getattr(option, "runs", ())}
    if "seed" in named:
        return (FOLLOWUP,)
    return (SEED,) if "followup" in named else (SEED, FOLLOWUP)


def verdict(evidence: Evidence, *bands: Band, strict: bool = False, unsettled: bool = False) -> Verdict:
    """Judge by the worst sample of all bands. With `strict`, touching a limit is a violation."""
    judged = [(*_deciding_sample(band), band) for band in bands if band.time.size]
    if not judged:
        return UNTESTED
    margin, row, band = min(judged, key=lambda entry: entry[0])
    holds = margin > 0 if strict else margin >= 0
    return Verdict(
        holds, margin, float(band.time[row]), lambda unit: _finding(evidence, band, row, unit), bands, unsettled
    )


def moving(values: Series, scale: float, floor: float) -> bool:
    return bool(values.size) and float(values.max() - values.min()) > max(floor, STILL_MOVING * scale)


def qualified(words: str, options: Mapping[str, str]) -> str:
    """`words`, followed by the common options that are given."""
    phrases = {"tolerance": "within {}", "lag": "lagging at most {}", "during": "{}", "while": "while {}"}
    return ", ".join([words, *(phrase.format(options[key]) for key, phrase in phrases.items() if key in options)])


def _deciding_sample(band: Band) -> tuple[float, int]:
    with np.errstate(invalid="ignore"):
        if band.upper is None:
            margins = band.values - (0.0 if band.lower is None else band.lower)
        elif band.lower is None:
            margins = band.upper - band.values
        else:
            margins = np.minimum(band.values - band.lower, band.upper - band.values)
    row = int(margins.argmax() if band.somewhere else margins.argmin())
    margin = float(margins[row])
    # An expectation that divides by zero is met by nothing.
    return (margin if math.isfinite(margin) else -math.inf), row


def _finding(evidence: Evidence, band: Band, row: int, unit: str) -> str:
    def at_row(limit: Series | float | None) -> float | None:
        return float(limit[row]) if isinstance(limit, np.ndarray) else limit

    lower, upper, value = at_row(band.lower), at_row(band.upper), amount(band.values[row], unit)
    if any(limit is not None and not math.isfinite(limit) for limit in (lower, upper)):
        return f"the expected value is not a number in the {band.run}"
    if lower is not None and upper is not None:
        allowed = f"{amount(lower, '')} to {amount(upper, unit)}"
    else:
        allowed = f"at least {amount(lower, unit)}" if lower is not None else f"at most {amount(upper or 0.0, unit)}"
    if band.run != DIFFERENCE:
        return f"the {band.run} has {value}; expected {allowed}"
    at = evidence.row_at(float(band.time[row]))
    both = f"follow-up {amount(evidence.followup[at], unit)}, seed {amount(evidence.seed[at], unit)}"
    return f"{both}: the difference {'gets no further than' if band.somewhere else 'is'} {value}; expected {allowed}"
