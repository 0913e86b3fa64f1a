"""What a verdict can tell beyond pass or fail. Each part is worked out when it is first read."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

import numpy as np

from pytest_fmu_mt.model.runs import Series
from pytest_fmu_mt.relations.anatomy import Role
from pytest_fmu_mt.relations.expressions.functions import compare
from pytest_fmu_mt.relations.expressions.memory import Mask, is_true, slack
from pytest_fmu_mt.relations.expressions.program import Apply, Compare, Expression, Load

EventKind = Literal["triggered", "allowed", "due", "responded", "early", "missed", "dropped", "held_until"]

_OF_CONDITIONS = ("and", "or", "not", "rose", "fell", "duration", "elapsed", "latch", "count")
_OF_THE_FIRST = ("previous", "delayed", "captured", "initial", "final")
_SAME_ROW = ("and", "or", "not", "if")


@dataclass(frozen=True)
class Event:
    """One moment in the course of a violation."""

    kind: EventKind
    time: float
    text: str  # the condition that it is about, as written
    run: str


@dataclass(frozen=True)
class Decision:
    """Whether a comparison or a Boolean variable was seen at a row where no other part of its condition hid it."""

    text: str
    role: Role
    when_true: bool
    when_false: bool

    @property
    def both_ways(self) -> bool:
        return self.when_true and self.when_false


@dataclass(frozen=True, eq=False)
class Account:
    count_triggers: Callable[[], int | None] = field(default=lambda: None)
    find_decisions: Callable[[], Iterable[Decision]] = field(default=tuple)
    find_events: Callable[[], Iterable[Event]] = field(default=tuple)

    @cached_property
    def triggers(self) -> int | None:
        """How many obligations or stretches were judged, over all runs; None if the expectation has no trigger."""
        return self.count_triggers()

    @cached_property
    def decisions(self) -> tuple[Decision, ...]:
        return merged(self.find_decisions())

    @cached_property
    def events(self) -> tuple[Event, ...]:
        """The course of the first violation."""
        return tuple(sorted(self.find_events(), key=lambda event: event.time))


def merged(decisions: Iterable[Decision]) -> tuple[Decision, ...]:
    """One decision per comparison, from those of several runs or tests."""
    seen: dict[tuple[str, Role], tuple[bool, bool]] = {}
    for each in decisions:
        when_true, when_false = seen.get((each.text, each.role), (False, False))
        seen[each.text, each.role] = (when_true or each.when_true, when_false or each.when_false)
    return tuple(Decision(*key, *ways) for key, ways in seen.items())


def decisions_in(
    condition: Expression, role: Role, values: list[Series], time: Series, rows: Mask
) -> Iterator[Decision]:
    """Follow from the whole down to each comparison the rows at which it shows. `values` has one series per step."""
    found: list[tuple[int, str, Series, Mask]] = []
    pending = [(len(condition.steps) - 1, rows, condition.is_boolean or condition.is_condition or role != "response")]
    while pending:
        index, shows, as_condition = pending.pop()
        step, operands = condition.steps[index], condition.operand_steps[index]
        name = step.name if isinstance(step, Apply) else ""
        if isinstance(step, Load) and as_condition:
            found.append((index, step.name, values[index], shows))
        elif isinstance(step, Compare):
            found += [(index, *link) for link in _links(condition, index, step, values, time, shows)]
        if name in (*_OF_CONDITIONS, *_OF_THE_FIRST) and name not in _SAME_ROW and shows.any():
            shows = np.arange(len(shows)) <= np.flatnonzero(shows)[-1]  # any earlier row may be remembered
        for position, operand in enumerate(operands):
            is_test = name in _OF_CONDITIONS or (name, position) in (("if", 0), ("captured", 1))
            passed_on = as_condition and (name == "if" or (name in _OF_THE_FIRST and position == 0))
            pending.append(
                (operand, shows & _unhidden(name, position, [values[i] for i in operands]), is_test or passed_on)
            )
    for _, text, truth, shows in sorted(found, key=lambda entry: entry[0]):
        yield Decision(text, role, bool((is_true(truth) & shows).any()), bool(((truth == 0) & shows).any()))


def _links(
    condition: Expression, index: int, step: Compare, values: list[Series], time: Series, shows: Mask
) -> Iterator[tuple[str, Series, Mask]]:
    texts, sides = condition.operands(index), [values[operand] for operand in condition.operand_steps[index]]
    with np.errstate(invalid="ignore"):
        links = [compare((op,), sides[i : i + 2], slack(time) * step.timed) for i, op in enumerate(step.operators)]
    broken = np.sum([link != 1 for link in links], axis=0)
    for i, link in enumerate(links):
        if "time" not in (texts[i].text, texts[i + 1].text):  # no stimulus decides the clock
            yield f"{texts[i]} {step.operators[i]} {texts[i + 1]}", link, shows & (broken == (link != 1))


def _unhidden(name: str, position: int, operands: list[Series]) -> Mask | bool:
    """The rows at which the other operands let this one decide."""
    if name in ("and", "or"):
        other = operands[1 - position]
        return is_true(other) if name == "and" else np.equal(other, 0)
    if name == "if" and position:
        return is_true(operands[0]) if position == 1 else np.equal(operands[0], 0)
    return np.equal(operands[1], 0) if (name, position) == ("latch", 0) else True
