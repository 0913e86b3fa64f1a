"""Responses to a condition or an event, in each run by itself. Row 0 comes before any step, and is not judged."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from pytest_fmu_mt.model.runs import Series
from pytest_fmu_mt.relations.account import Event
from pytest_fmu_mt.relations.evidence import Evidence, Verdict
from pytest_fmu_mt.relations.expressions import memory
from pytest_fmu_mt.relations.expressions.logic import AND, NOT, OR, is_momentary
from pytest_fmu_mt.relations.expressions.memory import Indices, Mask, is_true
from pytest_fmu_mt.relations.expressions.program import Apply, Compare, Load, Step
from pytest_fmu_mt.relations.kinds.bands import amount, names_another_run, steps_of
from pytest_fmu_mt.relations.kinds.conditions import Finding, concluded, demanded, truth_band
from pytest_fmu_mt.relations.kinds.registry import Option, kind
from pytest_fmu_mt.relations.tautology import is_always_true, is_never_true

_RESPONSE = Option("condition", "what must then be true", required=True)


def _whenever_fault(options: Mapping[str, Any]) -> str | None:
    condition = options["condition"]
    if options.get("within") and is_momentary(condition):
        return (
            f"'{condition}' is true for one row only, so it never lasts for `within`; use `upon` with it as the `event`"
        )
    return f"'{condition}' can never be true" if is_never_true(condition.steps) else None


def _response_words(options: Mapping[str, str]) -> str:
    plain = {options["output"]: "is true", f"not {options['output']}": "is false"}
    return plain.get(options["response"], f"satisfies {options['response']}")


def _whenever_words(options: Mapping[str, str]) -> str:
    lasting = f" has held for {options['within']}" if options.get("within", "0 s") != "0 s" else ""
    is_compound = lasting and {"and", "or"}.intersection(options["condition"].split())
    condition = f"({options['condition']})" if is_compound else options["condition"]
    return f"{_response_words(options)} whenever {condition}{lasting}"


def _responds_at_once(_: Load, options: Mapping[str, Any]) -> tuple[Step, ...]:
    premise = options["condition"].steps
    if options.get("within"):
        premise = (*premise, *premise, Apply("duration", 1), *steps_of(options["within"]), Compare((">=",)), AND)
    return (*premise, NOT, *options["response"].steps, OR)


@kind(
    "whenever",
    "In each run `response` is true at every sample where `condition` is true and has been for at least `within`.",
    {
        "condition": Option("condition", "a state that lasts, such as p < 2 bar", required=True),
        "response": _RESPONSE,
        "within": Option("time", "how long the condition must have lasted; by default 0"),
    },
    words=_whenever_words,
    validate=_whenever_fault,
    states_a_value=lambda options: not names_another_run(*options.values()),
    enough=_responds_at_once,
    each_run=True,
    each_sample=True,
)
def whenever(evidence: Evidence) -> Verdict:
    condition, within, time = evidence.options["condition"], evidence.options.get("within", 0.0), evidence.time

    def find(run: str) -> Finding:
        active, delay = is_true(evidence.evaluate(condition, run)), evidence.evaluate(within, run)
        due = active & (memory.seconds_true(time, active) >= delay - memory.slack(time)) if within else active.copy()
        due[0] = False
        return demanded(evidence, run, active, due, delay)

    lasting = f" for {amount(within, 's') if isinstance(within, float) else within}" if within else ""
    return concluded(evidence, find, f"{condition} was never true{lasting}")


def _upon_fault(options: Mapping[str, Any]) -> str | None:
    event, response, earliest, latest = (
        options["event"],
        options["response"],
        options.get("not_before"),
        options["within"],
    )
    if "for" in options and "until" in options:
        return "give `for` or `until`, not both; two expectations can state both"
    if isinstance(earliest, float) and isinstance(latest, float) and earliest > latest:
        return f"`not_before` ({earliest:g} s) is later than `within` ({latest:g} s)"
    if (options.get("for") or "until" in options) and is_momentary(response):
        return f"'{response}' is true for one row only, so it cannot stay true; name the state and not its edge"
    if is_never_true(event.steps) or is_always_true(event.steps):
        return f"'{event}' never changes, so it cannot rise; for a state, use `whenever`"
    if earliest and is_always_true((*event.steps, NOT, *response.steps, OR)):
        return f"'{response}' is true as soon as '{event}' is, which `not_before` forbids"
    return None


def _upon_words(options: Mapping[str, str]) -> str:
    when = "as soon as" if options["within"] == "0 s" else f"at most {options['within']} after"
    if "not_before" in options:
        when = f"between {options['not_before']} and {options['within']} after"
    lasting = "".join(f" {key} {options[key]}" for key in ("for", "until") if key in options)
    if options["event"] == options["response"] and lasting:
        return f"{_response_words(options)}{lasting}, once that has begun"
    return f"{_response_words(options)} {when} {options['event']} becomes true{lasting and ', and that lasts'}{lasting}"


def _responds_by_itself(_: Load, options: Mapping[str, Any]) -> tuple[Step, ...]:
    event, response = options["event"].steps, options["response"].steps
    claim = (*event, Apply("rose", 1), NOT, *response, OR)
    if options.get("not_before"):
        return (*claim, *event, NOT, AND, *event, AND)  # never enough, but it names all that is judged
    if "until" in options:
        return (*claim, *response, *options["until"].steps, OR, AND)
    return (*claim, *response, AND) if options.get("for") else claim


@kind(
    "upon",
    "In each run, each time `event` becomes true, `response` is true at most `within` later, and then lasts as stated.",
    {
        "event": Option("condition", "each rise of it starts an obligation", required=True),
        "response": _RESPONSE,
        "within": Option("time", "the deadline, from the event", required=True),
        "not_before": Option("time", "the response must be false until this long after the event"),
        "for": Option("time", "once true, the response stays true this long"),
        "until": Option("condition", "once true, the response stays true until this is"),
    },
    words=_upon_words,
    validate=_upon_fault,
    states_a_value=lambda options: not names_another_run(*options.values()),
    enough=_responds_by_itself,
    each_run=True,
    each_sample=True,
)
def upon(evidence: Evidence) -> Verdict:
    reason = f"{evidence.options['event']} never became true early enough for the outcome to be seen"
    return concluded(evidence, lambda run: _Obligations(evidence, run).finding(), reason)


def _next_row(mask: Mask) -> Indices:
    """For each row and the one past the last, the first from it on at which `mask` is set, or else that one."""
    rows = np.where(np.append(mask, True), np.arange(len(mask) + 1), len(mask))
    return np.minimum.accumulate(rows[::-1])[::-1]


class _Obligations:
    """All that `upon` demands of one run. Each array has an entry per rise of the event."""

    def __init__(self, evidence: Evidence, run: str) -> None:
        self.evidence, self.run, options = evidence, run, evidence.options
        rows, slack = len(evidence.time), memory.slack(evidence.time)
        # What never happens is put one step past the end.
        self.time = time = np.append(evidence.time, evidence.time[-1] + evidence.time[1] - evidence.time[0])
        self.truth = is_true(evidence.evaluate(options["response"], run))
        self.raised = np.flatnonzero(memory.rose(evidence.evaluate(options["event"], run)) == 1)
        self.allowed = time[self.raised] + self._seconds("not_before")
        self.deadline = time[self.raised] + self._seconds("within")
        self.met = _next_row(self.truth)[self.raised]
        in_time = (self.met < rows) & (time[self.met] <= self.deadline + slack)
        self.early = in_time & (time[self.met] < self.allowed - slack)
        self.missed = ~in_time & (self.deadline <= time[-2] + slack)
        if "until" in options:
            self.released = _next_row(is_true(evidence.evaluate(options["until"], run)))[self.met]
            self.end, expired = time[self.released], in_time
        else:
            self.end = time[self.met] + self._seconds("for")
            self.released = evidence.time.searchsorted(self.end - slack)
            expired = in_time & (self.released < rows)
        self.lost = _next_row(~self.truth)[self.met]
        self.dropped = in_time & ~self.early & (self.lost < self.released)
        self.broken = self.early | self.missed | self.dropped
        self.judged = self.broken | expired
        self.last = np.minimum(evidence.time.searchsorted(self.deadline + slack) - 1, self.met)  # that it waits for

    def _seconds(self, option: str) -> Series:
        return self.evidence.evaluate(self.evidence.options.get(option, 0.0), self.run)[self.raised]

    def finding(self) -> Finding:
        band = truth_band(self.evidence, self.run, self.truth, self._demanded_rows())
        if not self.judged.any():
            return Finding(band, 0)
        responded = self.time[self.met]
        margins = self.deadline - responded
        if self.evidence.options.get("not_before"):
            margins = np.minimum(margins, responded - self.allowed)
        margins = np.where(self.dropped, self.time[self.lost] - self.end, margins)
        rows = np.where(self.dropped, self.lost, self.last)
        holds = not self.broken.any()
        margins = np.where(self.judged if holds else self.broken, margins, np.inf)
        one = int(margins.argmin() if holds else np.where(self.broken, rows, len(self.time)).argmin())
        margin = float(margins.min())
        if holds and margin <= memory.slack(self.time):
            margin = 0.0
        triggers, events = int(np.count_nonzero(self.judged)), tuple if holds else lambda: self._events(one)
        return Finding(band, triggers, holds, margin, "s", int(rows[one]), lambda: self._words(one), events)

    def _demanded_rows(self) -> Mask:
        """The row at which each judged obligation was met or missed, and those for which it then had to hold."""
        first = self.last[self.judged]
        end = np.maximum(np.where(self.missed | self.early, 0, self.released)[self.judged], first + 1)
        size = len(self.time)
        return np.cumsum(np.bincount(first, minlength=size) - np.bincount(end, minlength=size))[:-1] > 0

    def _events(self, one: int) -> Iterator[Event]:
        options, run, time = self.evidence.options, self.run, self.time
        response, responded = options["response"].text, float(time[self.met[one]])
        yield Event("triggered", float(time[self.raised[one]]), options["event"].text, run)
        if self.early[one]:
            yield Event("early", responded, response, run)
            yield Event("allowed", float(self.allowed[one]), response, run)
            return
        if self.missed[one]:
            yield Event("due", float(self.deadline[one]), response, run)
            yield Event("missed", float(self.deadline[one]), response, run)
        if self.met[one] < len(self.truth):
            yield Event("responded", responded, response, run)
        if self.dropped[one]:
            yield Event("dropped", float(time[self.lost[one]]), response, run)
            if "until" not in options or self.released[one] < len(self.truth):
                yield Event("held_until", float(self.end[one]), options.get("until", options["response"]).text, run)

    def _words(self, one: int) -> str:
        options = self.evidence.options
        raised, responded, lost = (amount(self.time[rows[one]], "s") for rows in (self.raised, self.met, self.lost))
        outcome = f"was true at {responded}" if self.met[one] < len(self.truth) else "never was"
        if self.early[one]:
            outcome += f", before it was allowed at {amount(self.allowed[one], 's')}"
        elif self.dropped[one]:
            end = options["until"] if "until" in options else amount(self.end[one], "s")
            outcome += f" but false at {lost}; it had to stay true until {end}"
        else:
            outcome = f"was due by {amount(self.deadline[one], 's')}, and {outcome}"
        run = self.evidence.name_of(self.run)
        return f"in the {run}, {options['event']} became true at {raised}; {options['response']} {outcome}"
