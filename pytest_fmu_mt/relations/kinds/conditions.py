"""What the kinds share that demand a condition: the verdict on its rows, its margin and its account."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from pytest_fmu_mt.model.runs import Series
from pytest_fmu_mt.relations.account import Account, Decision, Event, decisions_in
from pytest_fmu_mt.relations.anatomy import anatomy
from pytest_fmu_mt.relations.evidence import FOLLOWUP, SEED, Band, Evidence, Verdict, untested
from pytest_fmu_mt.relations.expressions import Expression
from pytest_fmu_mt.relations.expressions.logic import is_momentary
from pytest_fmu_mt.relations.expressions.memory import Mask, is_true, last_row, seconds_true, starts
from pytest_fmu_mt.relations.expressions.robustness import Distances
from pytest_fmu_mt.relations.kinds.bands import amount, names_another_run, past_the_change, runs_judged


@dataclass(frozen=True, eq=False)
class Finding:
    """What one run showed."""

    band: Band
    triggers: int  # 0 if nothing was judged
    holds: bool = True
    margin: float = math.inf
    unit: str = "s"
    row: int = 0  # of the first violation, or else of the least margin
    explain: Callable[[], str] = str
    events: Callable[[], Iterable[Event]] = tuple


def distances(evidence: Evidence, condition: Expression, run: str) -> Distances:
    return Distances(condition, evidence.runs[run], evidence.runs[SEED], evidence.runs.get(FOLLOWUP))


def truth_band(evidence: Evidence, run: str, truth: Mask, judged: Mask) -> Band:
    return Band(run, evidence.time[judged], truth[judged].astype(np.float64), lower=1.0)


def values_words(evidence: Evidence, run: str, row: int, *conditions: Expression | None) -> str:
    names = sorted({name for condition in conditions if condition for name in condition.names})
    return ", ".join(f"{name} = {evidence.runs[run][name][row]:.6g}" for name in names)


def demanded(evidence: Evidence, run: str, active: Mask, due: Mask, delay: Series | None = None) -> Finding:
    """Judge the response at the rows that are `due`, `delay` into a stretch in which the trigger is `active`.

    The margin is in the unit of the comparison that decides, and in time where a Boolean does.
    """
    parts, time = anatomy(evidence.expectation), evidence.time
    response = parts.response
    assert response
    found = distances(evidence, response, run)
    truth = is_true(found.value)
    band = truth_band(evidence, run, truth, due)
    if not band.time.size:
        return Finding(band, 0)
    broken = due & ~truth
    holds = not broken.any()
    worst = int(np.where(due, found.signed, np.inf).argmin())
    margin, unit = float(found.signed[worst]) + 0.0, "s"
    if due[worst] and math.isfinite(margin) and (holds or margin < 0):
        unit = found.unit_at(worst)
    elif holds:
        margin, worst = _time_to_spare(time, active, due, truth, delay)
    else:
        margin = -float(seconds_true(time, broken).max() + time[1] - time[0])
    row = worst if holds else int(broken.argmax())

    def events() -> Iterator[Event]:
        start = int(last_row(starts(active))[row])
        if parts.trigger:
            yield Event("triggered", float(time[start]), parts.trigger.text, run)
        if delay is not None and delay[row]:
            yield Event("due", float(time[start] + delay[row]), response.text, run)
        was_met = row > 0 and due[row - 1]
        yield Event("dropped" if was_met else "missed", float(time[row]), response.text, run)
        late = row + int((truth | ~active)[row:].argmax())
        if truth[late] and active[late] and not was_met:
            yield Event("responded", float(time[late]), response.text, run)

    def explain() -> str:
        values = values_words(evidence, run, row, parts.trigger if delay is None else None, response)
        if delay is None or parts.trigger is None:
            return f"it is {'true' if holds else 'false'} in the {evidence.name_of(run)}, with {values}"
        since = amount(float(time[last_row(starts(active))[row]]), "s")
        outcome = f"and {response} is true" if holds else f"but {response} is false"
        state = "was true at" if is_momentary(parts.trigger) else "has been true since"
        detail = f", with {values}" if values and not response.bare_name else ""
        return f"in the {evidence.name_of(run)}, {parts.trigger} {state} {since}, {outcome}{detail}"

    triggers = int(np.count_nonzero(starts(due)))
    return Finding(band, triggers, holds, margin, unit, row, explain, tuple if holds else events)


def _time_to_spare(time: Series, active: Mask, due: Mask, truth: Mask, delay: Series | None) -> tuple[float, int]:
    """By how much the slowest response was early, and the row at which it was due."""
    rows = np.flatnonzero(starts(due))
    if delay is None or not delay.any():
        return 0.0, int(rows[0])
    waited = time[last_row(starts(active & truth))[rows]] - time[last_row(starts(active))[rows]]
    spare = delay[rows] - waited
    return max(float(spare.min()), 0.0), int(rows[spare.argmin()])


def concluded(evidence: Evidence, find: Callable[[str], Finding], nothing_judged: str) -> Verdict:
    """The verdict of an expectation from what `find` sees in each run that it judges."""
    options = evidence.options.values()
    findings = [find(run) for run in runs_judged(evidence, *options)]
    has_trigger = anatomy(evidence.expectation).trigger is not None
    account = Account(
        lambda: sum(finding.triggers for finding in findings) if has_trigger else None,
        lambda: decisions(evidence, [finding.band.run for finding in findings]),
    )
    judged = [finding for finding in findings if finding.triggers]
    if not judged:
        return replace(untested(nothing_judged), account=account)
    worst = min(judged, key=lambda finding: (finding.holds, finding.margin))
    verdict = Verdict(
        worst.holds,
        float(f"{worst.margin:.12g}"),
        float(evidence.time[worst.row]),
        lambda _: worst.explain(),
        tuple(finding.band for finding in findings),
        margin_unit=worst.unit,
        account=replace(account, find_events=worst.events),
    )
    return past_the_change(evidence, verdict) if worst.holds and names_another_run(*options) else verdict


def decisions(evidence: Evidence, runs: Sequence[str]) -> Iterator[Decision]:
    rows = np.zeros(len(evidence.time), dtype=bool)
    rows[evidence.window()] = True
    rows[0] &= "response" not in evidence.options
    for role, part in anatomy(evidence.expectation).parts:
        for run in runs:
            steps = part.values(evidence.runs[run], evidence.runs[SEED], evidence.runs.get(FOLLOWUP))
            with np.errstate(all="ignore"):
                values = [value for _, value in steps]
            yield from decisions_in(part, role, values, evidence.time, rows)


def account_of_bands(evidence: Evidence, verdict: Verdict) -> Account:
    """The account of a kind that compares numbers, and whose only trigger is its `while`."""

    def triggers() -> int | None:
        if "while" not in evidence.options:
            return None
        times = {band.run: band.time for band in verdict.bands if band.time.size}.values()
        step = evidence.time[1] - evidence.time[0]
        return sum(1 + int(np.count_nonzero(np.diff(time) > 1.5 * step)) for time in times)

    return Account(triggers, lambda: decisions(evidence, runs_judged(evidence, *evidence.options.values())))
