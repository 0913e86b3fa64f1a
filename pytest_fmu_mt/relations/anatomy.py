"""The parts of an expectation that inputs can be aimed at: its trigger, comparisons, tables and times."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from pytest_fmu_mt.relations.expressions.logic import both, implication, zeros
from pytest_fmu_mt.relations.expressions.program import Apply, Compare, Expression, Number
from pytest_fmu_mt.relations.mr import Expectation

Role = Literal["trigger", "response", "until"]

_ROLES: dict[str, Role] = {"while": "trigger", "event": "trigger", "until": "until"}
_TIMES = ("within", "not_before", "for", "lag")
_TIMERS = ("duration", "elapsed")


@dataclass(frozen=True)
class Comparison:
    left: Expression
    operator: str
    right: Expression
    role: Role
    timed: bool

    @property
    def text(self) -> str:
        return f"{self.left} {self.operator} {self.right}"

    def thresholds(self, name: str, values: Mapping[str, float]) -> tuple[float, ...]:
        """The values of a variable at which both sides are equal, while the others are at `values`."""
        return zeros(self.left, self.right, name, values)

    def threshold(self, name: str, values: Mapping[str, float]) -> float | None:
        return next(iter(self.thresholds(name, values)), None)


@dataclass(frozen=True)
class Table:
    argument: Expression
    points: tuple[Expression, ...]

    def thresholds(self, name: str, values: Mapping[str, float]) -> tuple[float, ...]:
        """The values of a variable at which the argument meets a break point."""
        return tuple(zero for point in self.points for zero in zeros(self.argument, point, name, values))


@dataclass(frozen=True)
class Timer:
    seconds: Expression
    source: str  # the option or the function that states it
    subject: Expression | None = None  # what is timed

    def value(self, values: Mapping[str, float]) -> float | None:
        """Its seconds, if `values` are enough to work them out."""
        return self.seconds.evaluate_point(values) if self.seconds.names <= values.keys() else None


@dataclass(frozen=True)
class Anatomy:
    trigger: Expression | None  # None if it is judged at every row
    response: Expression | None  # None if the kind compares numbers
    until: Expression | None
    parts: tuple[tuple[Role, Expression], ...]  # every expression in it
    stated_times: tuple[Timer, ...]

    @property
    def comparisons(self) -> tuple[Comparison, ...]:
        found = (comparison for role, part in self.parts for comparison in _comparisons(part, role))
        return tuple(dict.fromkeys(found))

    @property
    def tables(self) -> tuple[Table, ...]:
        calls = (call for _, part in self.parts for call in part.calls("lookup"))
        return tuple(Table(call[0], call[1 : len(call) // 2 + 1]) for call in calls)

    @property
    def times(self) -> tuple[Timer, ...]:
        remembering = [(role, part) for role, part in self.parts if part.has_memory]
        delays = [Timer(seconds, "delayed", what) for _, part in remembering for what, seconds in part.calls("delayed")]
        timers = [Timer(limit, name, what) for name in _TIMERS for what, limit in self._limits(name)]
        return (*self.stated_times, *delays, *timers)

    @property
    def counts(self) -> tuple[float, ...]:
        return tuple(limit.evaluate_point({}) for _, limit in self._limits("count") if limit.is_constant)

    def _limits(self, function: str) -> Iterator[tuple[Expression, Expression]]:
        """The argument of each call of `function` that is compared with something fixed, and that something."""
        for role, part in self.parts:
            for comparison in _comparisons(part, role) if part.has_memory else ():
                for call, limit in ((comparison.left, comparison.right), (comparison.right, comparison.left)):
                    while (inner := _unwrapped(call)) is not None:
                        call = inner
                    if call.steps[-1] == Apply(function, 1) and not limit.reads_the_clock:
                        yield call.operands()[0], limit


def anatomy(expectation: Expectation) -> Anatomy:
    options = {key: value for key, value in expectation.options.items() if isinstance(value, Expression)}
    trigger, response = options.get("event"), options.get("response")
    if condition := options.pop("condition", None):
        trigger, response = (condition, response) if response else implication(condition, expectation.output)
    if "while" in options:
        trigger = both(options["while"], trigger) if trigger else options["while"]
    named: dict[Role, Expression | None] = {"trigger": trigger, "response": response, "until": options.get("until")}
    parts = [(role, part) for role, part in named.items() if part]
    parts += [("response", part) for key, part in options.items() if key not in (*_ROLES, *_TIMES, "response")]
    stated = {key: expectation.options[key] for key in _TIMES if key in expectation.options}
    times = tuple(Timer(_as_expression(seconds), key, trigger) for key, seconds in stated.items())
    return Anatomy(trigger, response, options.get("until"), tuple(parts), times)


def claim_times(expectation: Expectation, values: Mapping[str, float]) -> list[float]:
    """The expectation's times that are not zero, as far as `values` are enough to work them out."""
    seconds = (timer.value(values) for timer in anatomy(expectation).times)
    return [time for time in seconds if time is not None and 0 < time < math.inf]


def _as_expression(seconds: float | Expression) -> Expression:
    return seconds if isinstance(seconds, Expression) else Expression(f"{seconds:g} s", (Number(seconds),), False)


def _unwrapped(side: Expression) -> Expression | None:
    """What is under `previous` or `captured`, through which a timer is read when its stretch has ended."""
    return side.operands()[0] if side.steps[-1] in (Apply("previous", 1), Apply("captured", 2)) else None


def _comparisons(expression: Expression, role: Role) -> Iterator[Comparison]:
    for index, step in enumerate(expression.steps):
        if isinstance(step, Compare):
            sides = expression.operands(index)
            for position, operator in enumerate(step.operators):
                yield Comparison(sides[position], operator, sides[position + 1], role, step.timed)
