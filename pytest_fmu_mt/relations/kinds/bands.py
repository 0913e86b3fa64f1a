"""What most kinds share: common options, and judging signals against bands."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from pytest_fmu_mt.model.runs import Series
from pytest_fmu_mt.relations.evidence import DIFFERENCE, FOLLOWUP, SEED, Band, Evidence, Rows, Verdict, untested
from pytest_fmu_mt.relations.expressions.program import Expression, Number, Step
from pytest_fmu_mt.relations.kinds.registry import Option
from pytest_fmu_mt.relations.tolerances import Aim
from pytest_fmu_mt.relations.trends import remaining_drift

TOLERANCE = {"tolerance": Option("tolerance", "a difference, a percentage, or the larger of {absolute, relative}")}
DURING = {"during": Option("window", "all, after_start, steady, after_change, or [from, to] in seconds of the run")}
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

UNTESTED = untested("no sample lies in its window and meets its condition")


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


def around(aim: Aim, sides: str = "both", width: float | None = None) -> Band:
    """The band within `width`, by default the tolerance, of what is expected; `sides` is both, lower or upper."""
    low, high = envelope(aim.evidence, aim.expected)
    tolerance = aim.tolerance if width is None else width
    lower = None if sides == "upper" else low[aim.rows] - tolerance
    upper = None if sides == "lower" else high[aim.rows] + tolerance
    return Band(aim.run, aim.evidence.time[aim.rows], aim.observed[aim.rows], lower, upper)


def within(aims: Sequence[Aim], sides: str = "both", *, compares: bool = False) -> Verdict:
    """Judge whether each run is within tolerance of its aim. `compares`: they set one run against the other."""
    found = verdict(aims[0].evidence, *(around(aim, sides) for aim in aims))
    for aim in aims if found.holds else ():
        if (width := aim.claimed_width) and not (strict := verdict(aim.evidence, around(aim, sides, width))).holds:
            return _hidden_by_the_floor(strict, aim.floor)
    return with_reservations(found, aims, compares=compares)


def _hidden_by_the_floor(missed: Verdict, floor: float) -> Verdict:
    """For a miss that may be noise or a fault."""

    def explain(unit: str) -> str:
        return (
            f"{missed.explain(unit)}, but the noise floor of {amount(floor, unit)} could account for that; "
            "state `tolerance` as a difference, or `noise_floor` in model.yaml"
        )

    return replace(untested("", missed), explain=explain)


def with_reservations(found: Verdict, aims: Sequence[Aim], *, compares: bool) -> Verdict:
    """Mark a pass that says less than it seems to: it never saw the change, or its percentage would hide it."""
    evidence = aims[0].evidence
    if not found.holds:
        return found
    if compares or ("lag" in evidence.options and any(map(_sees_it_move, aims))):
        found = past_the_change(evidence, found)
    widths = [aim.share for aim in aims if aim.swallows_the_change]
    return replace(found, too_wide=max(widths)) if widths else found


def _sees_it_move(aim: Aim) -> bool:
    """Whether what is expected moves, and a judged row lies after the change."""
    times = aim.evidence.time[aim.rows]
    return bool(times.size and np.ptp(aim.expected)) and aim.evidence.reaches(float(times[-1]))


def past_the_change(evidence: Evidence, found: Verdict) -> Verdict:
    """`found`, unless the change had not yet reached any of its samples."""
    last = max((float(band.time[-1]) for band in found.bands if band.time.size), default=None)
    if last is None or evidence.reaches(last - evidence.options.get("lag", 0.0)):
        return found
    if evidence.reaches(last):
        return untested("its lag is longer than all that it sees after the change", found)
    return untested("it saw only samples before the change", found)


def steps_of(value: float | Expression) -> tuple[Step, ...]:
    return value.steps if isinstance(value, Expression) else (Number(value),)


def names_another_run(*options: Any) -> bool:
    return any(run != "own" for option in options for run in getattr(option, "runs", ()))


def runs_judged(evidence: Evidence, *options: Any) -> tuple[str, ...]:
    """The runs to judge: both, unless an expression names one, for then it describes the other."""
    if FOLLOWUP not in evidence.runs:
        return (SEED,)
    named = {run for option in options for run in getattr(option, "runs", ())}
    if "seed" in named:
        return (FOLLOWUP,)
    return (SEED,) if "followup" in named else (SEED, FOLLOWUP)


def verdict(evidence: Evidence, *bands: Band, strict: bool = False) -> Verdict:
    """Judge by the worst sample of all bands. With `strict`, touching a limit is a violation."""
    judged = [(*_deciding_sample(band), band) for band in bands if band.time.size]
    if not judged:
        return UNTESTED
    margin, row, band = min(judged, key=lambda entry: entry[0])
    holds = margin > 0 if strict else margin >= 0
    return Verdict(holds, margin, float(band.time[row]), lambda unit: _finding(evidence, band, row, unit), bands)


def moving(values: Series, scale: float, floor: float) -> bool:
    return bool(values.size) and float(values.max() - values.min()) > max(floor, STILL_MOVING * scale)


def still_moving(found: Verdict, *courses: Series, adverse: int = 0) -> Verdict:
    """Ask for a longer run, since `courses` have not settled. `adverse` is the way that costs margin; 0 for either."""
    drifts = [remaining_drift(course) for course in courses]
    return replace(found, unsettled=True, drift=max(adverse * drift if adverse else abs(drift) for drift in drifts))


def unless_at_rest(found: Verdict, course: Series, rows: Rows, scale: float, floor: float, adverse: int) -> Verdict:
    """Ask for a longer run if `course` moves in `rows`: by a share of `scale`, or slowly but far enough to matter."""
    if not moving(course[rows], 0.0, floor):
        return found
    asking = still_moving(found, np.abs(course) if adverse > 0 else course, adverse=adverse)
    return asking if asking.may_drift_out or moving(course[rows], scale, floor) else found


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
        return f"the expected value is not a number in the {evidence.name_of(band.run)}"
    if lower is not None and upper is not None:
        allowed = f"{amount(lower, '')} to {amount(upper, unit)}"
    else:
        allowed = f"at least {amount(lower, unit)}" if lower is not None else f"at most {amount(upper or 0.0, unit)}"
    if band.run != DIFFERENCE:
        return f"the {evidence.name_of(band.run)} has {value}; expected {allowed}"
    at = evidence.row_at(float(band.time[row]))
    both = f"follow-up {amount(evidence.followup[at], unit)}, seed {amount(evidence.seed[at], unit)}"
    return f"{both}: the difference {'gets no further than' if band.somewhere else 'is'} {value}; expected {allowed}"
