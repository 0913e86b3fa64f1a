"""A parsed expression: a flat list of steps for a stack, so that no length of text can overflow Python's own."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

import numpy as np

from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.model.runs import Series, Trace
from pytest_fmu_mt.relations.expressions.functions import FUNCTIONS, OPERATORS, compare
from pytest_fmu_mt.relations.expressions.memory import slack

RunName = Literal["own", "seed", "followup", "other"]


class ExpressionError(MtError):
    """An expression cannot be read, or lacks a value that it needs."""


@dataclass(frozen=True)
class Number:
    value: float


@dataclass(frozen=True)
class Time:
    pass


@dataclass(frozen=True)
class Rows:
    """The time that so many steps of the run take; 0 before there is a run."""

    count: float


@dataclass(frozen=True)
class Load:
    name: str
    run: RunName


@dataclass(frozen=True)
class Apply:
    name: str  # of a function or an operator
    arguments: int
    texts: tuple[str, ...] = field(default=(), compare=False, repr=False)  # of the arguments, as written


@dataclass(frozen=True)
class Compare:
    operators: tuple[str, ...]  # `a < b <= c` has two
    texts: tuple[str, ...] = field(default=(), compare=False, repr=False)  # of the sides, as written
    timed: bool = field(default=False, compare=False, repr=False)  # of times, so with slack for round-off
    unit: str | None = field(default="", compare=False, repr=False)  # None between Booleans or enumerations


Step = Number | Time | Rows | Load | Apply | Compare


def operand_count(step: Step) -> int:
    return step.arguments if isinstance(step, Apply) else len(step.operators) + 1 if isinstance(step, Compare) else 0


@dataclass(frozen=True)
class Expression:
    text: str
    steps: tuple[Step, ...] = field(compare=False, repr=False)
    is_condition: bool = field(compare=False, repr=False)
    is_boolean: bool = field(default=False, compare=False, repr=False)  # a condition, or a Boolean variable's value
    mixed_units: tuple[str, str] | None = field(default=None, compare=False, repr=False)  # that meet unconverted
    doubts: tuple[str, ...] = field(default=(), compare=False, repr=False)  # what could be read another way

    def __str__(self) -> str:
        return self.text

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(step.name for step in self.steps if isinstance(step, Load))

    @cached_property
    def runs(self) -> frozenset[str]:
        """The runs that its variables are read from."""
        return frozenset(step.run for step in self.steps if isinstance(step, Load))

    @cached_property
    def set_against(self) -> frozenset[str]:
        """The runs that it compares another with, as `y > seed(y)` does. In that run itself it says nothing."""
        loads = {step for step in self.steps if isinstance(step, Load)}
        return frozenset(load.run for load in loads if load.run != "own" and Load(load.name, "own") in loads)

    @property
    def bare_name(self) -> str | None:
        """The variable, if the expression is nothing else."""
        return self.steps[0].name if len(self.steps) == 1 and isinstance(self.steps[0], Load) else None

    @property
    def recalled_name(self) -> str | None:
        """The variable, if the expression is nothing but its value, now or at an earlier row."""
        inner = self
        while inner.steps[-1] in (Apply("previous", 1), Apply("delayed", 2), Apply("captured", 2)):
            inner = inner.operands()[0]
        return inner.bare_name

    @property
    def is_constant(self) -> bool:
        return not (self.names or self.reads_the_clock or self.counts_rows)

    @property
    def counts_rows(self) -> bool:
        return any(isinstance(step, Rows) for step in self.steps)

    @property
    def reads_the_clock(self) -> bool:
        return self.has_memory or Time() in self.steps

    @cached_property
    def has_memory(self) -> bool:
        return any(isinstance(s, Apply) and s.name in FUNCTIONS and FUNCTIONS[s.name].remembers for s in self.steps)

    @cached_property
    def operand_steps(self) -> tuple[tuple[int, ...], ...]:
        """For each step, the steps that give its operands."""
        stack: list[int] = []
        operands = []
        for index, step in enumerate(self.steps):
            first = len(stack) - operand_count(step)
            operands.append(tuple(stack[first:]))
            stack[first:] = [index]
        return tuple(operands)

    def operands(self, index: int = -1) -> tuple[Expression, ...]:
        """The operands of a step, by default the last, as expressions of their own."""
        if index not in self._operands:
            self._operands[index] = self._split(index)
        return self._operands[index]

    @cached_property
    def _operands(self) -> dict[int, tuple[Expression, ...]]:
        return {}

    def _split(self, index: int) -> tuple[Expression, ...]:
        ends = self.operand_steps[index]
        if not ends:
            return ()
        start = ends[0]
        while self.operand_steps[start]:
            start = self.operand_steps[start][0]
        texts = getattr(self.steps[index], "texts", ()) or (self.text,) * len(ends)
        firsts = (start, *(end + 1 for end in ends[:-1]))
        parts = zip(texts, firsts, ends, strict=True)
        return tuple(Expression(text, self.steps[first : end + 1], False) for text, first, end in parts)

    def calls(self, *names: str) -> Iterator[tuple[Expression, ...]]:
        """The arguments of each call of these functions."""
        return (self.operands(i) for i, step in enumerate(self.steps) if isinstance(step, Apply) and step.name in names)

    def rescaled(self, factor: float, offset: float) -> Expression:
        """The same text, giving its value in another unit."""
        steps = (*self.steps, Number(factor), Apply("*", 2), Number(offset), Apply("+", 2))
        return replace(self, steps=steps, mixed_units=None)

    def evaluate(self, run: Trace, seed: Trace | None = None, followup: Trace | None = None) -> Series:
        """The value at every row of `run`. Conditions give 0 or 1, and what has no value gives inf or nan."""
        with np.errstate(all="ignore"):
            ((_, values),) = deque(self.values(run, seed, followup), maxlen=1)
        return values

    def values(self, run: Trace, seed: Trace | None, followup: Trace | None) -> Iterator[tuple[list[Series], Series]]:
        """The operands and the value of each step in turn. Silence numpy around it, since nan is a value here."""
        traces = {"own": run, "seed": seed, "followup": followup, "other": followup if run is seed else seed}
        stack: list[Series] = []
        for step, sources in zip(self.steps, self.operand_steps, strict=True):
            first = len(stack) - len(sources)
            operands = stack[first:]
            stack[first:] = [np.asarray(self._perform(step, operands, run.time, traces), dtype=np.float64)]
            yield operands, stack[-1]

    def evaluate_point(self, values: Mapping[str, float]) -> float:
        """The value at time 0 when every run holds `values`."""
        numbers = {name: values[name] for name in self.names if isinstance(values.get(name), int | float | np.number)}
        point = Trace(np.zeros(1), {name: np.array([float(value)]) for name, value in numbers.items()})
        return float(self.evaluate(point, point, point)[0])

    def _perform(self, step: Step, operands: list[Series], time: Series, traces: Mapping[str, Trace | None]) -> Any:
        match step:
            case Number(value):
                return np.ndarray(
                    len(time), np.float64, np.float64(value).tobytes(), strides=(0,)
                )  # one number for all rows
            case Time():
                return time
            case Rows(count):
                return np.full(len(time), count * (time[1] - time[0]) if len(time) > 1 else 0.0)
            case Load():
                return self._load(step, traces[step.run])
            case Apply(name):
                function = OPERATORS.get(name) or FUNCTIONS[name]
                return function.apply(time, *operands) if function.takes_time else function.apply(*operands)
            case Compare(operators):
                return compare(operators, operands, slack(time) if step.timed else 0.0)

    def _load(self, step: Load, trace: Trace | None) -> Series:
        if trace is None:
            raise ExpressionError(f"'{self.text}' uses {step.run}(...), but there is only one run here")
        if step.name not in trace.signals:
            raise ExpressionError(f"'{self.text}' uses '{step.name}', which has no numeric value here")
        return trace[step.name]
