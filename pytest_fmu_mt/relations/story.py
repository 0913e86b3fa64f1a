"""A violation in time order: the inputs that led there, what became true, what was due, and what happened."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from pytest_fmu_mt.model.runs import Series, Trace
from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.relations.account import Event, EventKind
from pytest_fmu_mt.relations.anatomy import anatomy
from pytest_fmu_mt.relations.evidence import DIFFERENCE, FOLLOWUP, SEED, Band, Verdict
from pytest_fmu_mt.relations.expressions import Expression
from pytest_fmu_mt.relations.expressions.logic import is_momentary
from pytest_fmu_mt.relations.expressions.memory import slack
from pytest_fmu_mt.relations.kinds.bands import amount
from pytest_fmu_mt.relations.mr import Expectation
from pytest_fmu_mt.relations.readouts import Readout, readout

MomentKind = EventKind | Literal["input", "left", "worst", "returned"]

_MOST_INPUT_EVENTS = 5
_MOST_VALUES = 6
_LONGEST_RESPONSE = 60  # characters; the statement above the story has all of it
_SENTENCES: dict[EventKind, str] = {
    "triggered": "{} becomes true",
    "allowed": "only now is {} allowed",
    "due": "{} is due",
    "missed": "{} is false",
    "early": "{} becomes true, too early",
    "responded": "{} becomes true",
    "dropped": "{} becomes false, though it must still hold",
    "held_until": "{} had to hold until now",
}


@dataclass(frozen=True)
class Moment:
    time: float
    kind: MomentKind
    run: str
    text: str
    values: Mapping[str, str]  # of the signals involved, in the claim's units
    signal: str | None = None  # the input that moved


def story_of(
    expectation: Expectation, verdict: Verdict, runs: Mapping[str, Trace], variables: Mapping[str, Variable]
) -> tuple[Moment, ...]:
    """The moments of a violation, all from the run that shows it. Empty if it holds, or has no place in time."""
    if verdict.holds or verdict.time is None or "feature" in expectation.options:
        return ()
    events = verdict.account.events
    band = None if events else _broken_band(verdict)
    run = events[0].run if events else band.run if band and band.run in runs else FOLLOWUP if FOLLOWUP in runs else SEED
    teller = _Teller(expectation, runs, run, variables)
    told = list(teller.of_events(events) if events else teller.of_band(band, verdict.time))
    violated = verdict.time if events else told[0].time
    return tuple(sorted([*teller.of_inputs(told[0].time, violated), *told], key=lambda moment: moment.time))


def _broken_band(verdict: Verdict) -> Band | None:
    broken = (band for band in verdict.bands if (band.outside & (band.time == verdict.time)).any())
    return next(broken, None)


@dataclass
class _Teller:
    expectation: Expectation
    runs: Mapping[str, Trace]
    run: str
    variables: Mapping[str, Variable]

    def __post_init__(self) -> None:
        self.trace, self.parts = self.runs[self.run], anatomy(self.expectation)
        self.named = {self.expectation.output, *(name for _, part in self.parts.parts for name in part.names)}

    def of_events(self, events: tuple[Event, ...]) -> Iterator[Moment]:
        times = {event.kind: event.time for event in events}
        trigger, response, until = self.parts.trigger, self.parts.response, self.parts.until
        due = times.get("due", times.get("missed", math.inf))
        is_missed_when_due = abs(times.get("missed", -math.inf) - due) <= slack(self.trace.time)
        for event in events:
            name = event.text if len(event.text) <= _LONGEST_RESPONSE else "the response"
            text, about = _SENTENCES[event.kind].format(name), response
            if event.kind == "triggered":
                verb = "is true" if not event.time or (trigger and is_momentary(trigger)) else "becomes true"
                text, about = f"{event.text} {verb}", trigger
            elif event.kind == "due" and is_missed_when_due:
                continue
            elif event.kind == "missed" and is_missed_when_due:
                text = f"{name} is due, but is false"
            elif event.kind == "responded" and "missed" in times:
                text += f", {amount(event.time - due, 's')} late"
            elif event.kind == "responded" and trigger == response:
                continue
            elif event.kind == "held_until" and until:
                text, about = f"{event.text} becomes true; only now could it end", until
            elif event.kind in ("allowed", "due", "held_until"):
                about = None
            yield Moment(event.time, event.kind, self.run, text, self._values_of(about, event.time))

    def of_band(self, band: Band | None, worst: float) -> Iterator[Moment]:
        """For a kind that compares numbers: the stretch outside what is allowed that holds the worst sample."""
        output = self.expectation.output
        if band is None or band.somewhere:
            yield self._compared(worst, "worst", f"{output} misses what is expected")
            return
        inside, row = np.flatnonzero(~band.outside), int(band.time.searchsorted(worst))
        first, later = int(inside[inside < row].max(initial=-1)) + 1, inside[inside > row]
        subject = f"the difference in {output}" if band.run == DIFFERENCE else output
        verb = "leaves what is allowed" if first else "is judged from here, and is outside what is allowed"
        yield self._compared(float(band.time[first]), "left", f"{subject} {verb}")
        if row > first:
            yield self._compared(worst, "worst", "it is furthest outside")
        if later.size:
            yield self._compared(float(band.time[later[0]]), "returned", "it is back inside")

    def of_inputs(self, begun: float, violated: float) -> list[Moment]:
        """The last changes before the trigger and before the violation, those of the claim's own inputs first."""
        time, ranked = self.trace.time, []
        for name, values in self.trace.signals.items():
            if not self.variables[name].tunable or (self.variables[name].alias_of and name not in self.named):
                continue
            moves = _moves(values, self._row(violated))
            before = [move for move in moves if move[0] < self._row(begun)]
            is_own = name in self.named or not np.array_equal(values, self.runs[SEED][name])
            ranks = dict.fromkeys(moves[-3:] if is_own else (), 2) | dict.fromkeys(before[-2:] if is_own else (), 2)
            ranks |= dict.fromkeys([*before[-1:], *moves[-1:]], 0 if is_own else 1)
            ranked += [(rank, -first, name, first, last) for (first, last), rank in ranks.items()]
        return [
            Moment(float(time[first]), "input", self.run, self._move_words(name, first, last), {}, name)
            for *_, name, first, last in sorted(ranked)[:_MOST_INPUT_EVENTS]
        ]

    def _move_words(self, name: str, first: int, last: int) -> str:
        values, words = self.trace[name][first : last + 1], self._readout(name).words
        old, new, steps = words(float(values[0])), words(float(values[-1])), np.diff(values)
        lasting = amount(float(self.trace.time[last] - self.trace.time[first]), "s")
        if len(steps) == 1:
            is_flag = self.variables[name].type == "boolean"
            return f"{name} is set to {new}" if is_flag else f"{name} steps from {old} to {new}"
        if (steps > 0).all() or (steps < 0).all():
            return f"{name} moves from {old} to {new} in {lasting}"
        return f"{name} varies between {words(float(values.min()))} and {words(float(values.max()))} for {lasting}"

    def _compared(self, time: float, kind: MomentKind, text: str) -> Moment:
        output, row = self.expectation.output, self._row(time)
        moment = Moment(time, kind, self.run, text, self._values([output, *sorted(self.named - {output})], row))
        if self.run == SEED:
            return moment
        in_seed = self._readout(output).words(float(self.runs[SEED][output][row]))
        return replace(moment, values={**moment.values, f"seed({output})": in_seed})

    def _values_of(self, condition: Expression | None, time: float) -> dict[str, str]:
        """What its timers read and its variables are, unless it is nothing but a Boolean's value."""
        flag = condition and self.variables.get(condition.text.removeprefix("not "))
        if condition is None or (flag and flag.type == "boolean"):
            return {}
        row, seed, followup = self._row(time), self.runs[SEED], self.runs.get(FOLLOWUP)
        timers = {
            side.text: _seconds_words(float(side.evaluate(self.trace, seed, followup)[row]))
            for each in self.parts.comparisons
            for side in (each.left, each.right)
            if each.timed and side.has_memory and side.text in condition.text
        }
        names = sorted(condition.names, key=lambda name: (self.variables[name].causality == "parameter", name))
        values = timers | self._values(names, row)
        if condition.runs - {"own"}:
            other, label = (seed, "seed") if self.run != SEED else (followup or seed, "followup")
            values |= {f"{label}({n})": self._readout(n).words(float(other[n][row])) for n in names[:_MOST_VALUES]}
        return values

    def _values(self, names: Iterable[str], row: int) -> dict[str, str]:
        known = [name for name in names if name in self.trace.signals][:_MOST_VALUES]
        return {name: self._readout(name).words(float(self.trace[name][row])) for name in known}

    def _readout(self, name: str) -> Readout:
        return readout(name, self.expectation, self.variables)

    def _row(self, time: float) -> int:
        """The last row at or before `time`."""
        return max(int(self.trace.time.searchsorted(time + slack(self.trace.time))) - 1, 0)


def _seconds_words(seconds: float) -> str:
    return "never" if math.isinf(seconds) else amount(seconds, "s")


def _moves(values: Series, row: int) -> list[tuple[int, int]]:
    """The first and last row of each unbroken change that has begun to show by `row`."""
    moving = np.diff(np.concatenate(([0], np.diff(values) != 0, [0])))
    firsts, lasts = np.flatnonzero(moving > 0), np.flatnonzero(moving < 0)
    begun = firsts < row
    return list(zip(firsts[begun].tolist(), lasts[begun].tolist(), strict=True))
