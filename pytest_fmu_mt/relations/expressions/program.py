"""A parsed expression: a flat list of steps for a stack, so that no length of text can overflow Python's own."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

import numpy as np

from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.model.runs import Series, Trace
from pytest_fmu_mt.relations.expressions.functions import FUNCTIONS, OPERATORS, compare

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
class Load:
    name: str
    run: RunName


@dataclass(frozen=True)
class Apply:
    name: str  # of a function or an operator
    arguments: int


@dataclass(frozen=True)
class Compare:
    operators: tuple[str, ...]  # `a < b <= c` has two


Step = Number | Time | Load | Apply | Compare


@dataclass(frozen=True)
class Expression:
    text: str
    steps: tuple[Step, ...] = field(compare=False, repr=False)
    is_condition: bool = field(compare=False, repr=False)

    def __str__(self) -> str:
        return self.text

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(step.name for step in self.steps if isinstance(step, Load))

    @cached_property
    def runs(self) -> frozenset[str]:
        """The runs that its variables are read from."""
        return frozenset(step.run for step in self.steps if isinstance(step, Load))

    @property
    def bare_name(self) -> str | None:
        """The variable, if the expression is nothing else."""
        return self.steps[0].name if len(self.steps) == 1 and isinstance(self.steps[0], Load) else None

    def rescaled(self, factor: float, offset: float) -> Expression:
        """The same text, giving its value in another unit."""
        return replace(self, steps=(*self.steps, Number(factor), Apply("*", 2), Number(offset), Apply("+", 2)))

    def evaluate(self, run: Trace, seed: Trace | None = None, followup: Trace | None = None) -> Series:
        """The value at every row of `run`. Conditions give 0 or 1, and what has no value gives inf or nan."""
        traces = {"own": run, "seed": seed, "followup": followup, "other": followup if run is seed else seed}
        stack: list[Series] = []
        with np.errstate(all="ignore"):
            for step in self.steps:
                stack.append(np.asarray(self._perform(step, stack, run.time, traces), dtype=np.float64))
        return stack[0]

    def evaluate_point(self, values: Mapping[str, float]) -> float:
        """The value at time 0 when every run holds `values`."""
        numbers = {name: values[name] for name in self.names if isinstance(values.get(name), int | float | np.number)}
        point = Trace(np.zeros(1), {name: np.array([float(value)]) for name, value in numbers.items()})
        return float(self.evaluate(point, point, point)[0])

    def _perform(self, step: Step, stack: list[Series], time: Series, traces: Mapping[str, Trace | None]) -> Any:
        match step:
            case Number(value):
                return np.full(len(time), value)
            case Time():
                return time
            case Load():
                return self._load(step, traces[step.run])
            case Apply(name, count):
                function = OPERATORS.get(name) or FUNCTIONS[name]
                arguments = _pop(stack, count)
                return function.apply(time, *arguments) if function.takes_time else function.apply(*arguments)
            case Compare(operators):
                return compare(operators, _pop(stack, len(operators) + 1))

    def _load(self, step: Load, trace: Trace | None) -> Series:
        if trace is None:
            raise ExpressionError(f"'{self.text}' uses {step.run}(...), but there is only one run here")
        if step.name not in trace.signals:
            raise ExpressionError(f"'{self.text}' uses '{step.name}', which has no numeric value here")
        return trace[step.name]


def _pop(stack: list[Series], count: int) -> list[Series]:
    taken = stack[-count:]
    del stack[-count:]
    return taken
