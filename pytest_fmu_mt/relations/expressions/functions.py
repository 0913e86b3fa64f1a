"""The operators and functions of expressions. Each takes whole series; 0 is false, and NaN is undecided."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise
from typing import Any

import numpy as np

from pytest_fmu_mt.model.runs import Series
from pytest_fmu_mt.relations.expressions import memory
from pytest_fmu_mt.relations.expressions.memory import Mask


@dataclass(frozen=True)
class Function:
    apply: Callable[..., Any]
    arguments: int = 1
    or_more: bool = False
    takes_time: bool = False  # as a further, first argument
    conditions: tuple[int, ...] = ()  # the arguments that must be true or false
    remembers: bool = False


def _and(left: Series, right: Series) -> Series:
    """False if either side is, whatever the other holds."""
    both = (left != 0) & (right != 0)
    return _truth(both, both & (np.isnan(left) | np.isnan(right)))


def _truth(holds: Mask, is_undecided: Mask) -> Series:
    """Undecided rows are rare, and a conversion takes a fraction of the time of `where`."""
    return np.where(is_undecided, np.nan, holds) if is_undecided.any() else holds.astype(np.float64)


def _not(values: Series) -> Series:
    return 1 - np.abs(np.sign(values))


def _if(condition: Series, chosen: Series, other: Series) -> Series:
    return np.where(np.isnan(condition), np.nan, np.where(condition, chosen, other))


def compare(operators: Sequence[str], sides: Sequence[Series], slack: float = 0.0) -> Series:
    """Evaluate a chain of comparisons, such as `a < b <= c`. Sides that are within `slack` are equal."""

    def link(name: str, left: Series, right: Series) -> Series:
        if slack:
            left = np.where(np.abs(left - right) <= slack, right, left)
        return _truth(COMPARISONS[name](left, right), np.isnan(left) | np.isnan(right))

    return reduce(_and, (link(name, *pair) for name, pair in zip(operators, pairwise(sides), strict=True)))


def _lookup(values: Series, *table: Series) -> Series:
    """Interpolate in a table of break points and then levels. It has no value where the break points do not rise."""
    points, levels = table[: len(table) // 2], table[len(table) // 2 :]
    if all(column.strides == (0,) or (column == column[0]).all() for column in table):
        fixed = [column[0] for column in points]
        rises = all(low < high for low, high in pairwise(fixed))
        return np.interp(values, fixed, [column[0] for column in levels]) if rises else np.full(len(values), np.nan)
    result = np.where(np.isnan(values), np.nan, levels[0])
    for (low, high), (start, end) in zip(pairwise(points), pairwise(levels), strict=True):
        result = np.where(
            values >= high, end, np.where(values > low, start + (end - start) * (values - low) / (high - low), result)
        )
    return np.where(np.logical_and.reduce([low < high for low, high in pairwise(points)]), result, np.nan)


def _integral(time: Series, values: Series) -> Series:
    """The running integral. A row holds the input that produced it, so its value counts for the interval before it."""
    return np.concatenate(([0.0], np.cumsum(values[1:] * np.diff(time))))


def _rate(time: Series, values: Series) -> Series:
    """The slope over the interval before each row. The first row has none, and takes the second's."""
    slopes = np.diff(values) / np.diff(time)
    return np.concatenate((slopes[:1], slopes)) if slopes.size else np.zeros_like(values)


FUNCTIONS = {
    "abs": Function(np.abs),
    "sqrt": Function(np.sqrt),
    "exp": Function(np.exp),
    "log": Function(np.log),
    "log10": Function(np.log10),
    "sin": Function(np.sin),
    "cos": Function(np.cos),
    "tan": Function(np.tan),
    "sign": Function(np.sign),
    "min": Function(lambda *series: reduce(np.minimum, series), 2, or_more=True),
    "max": Function(lambda *series: reduce(np.maximum, series), 2, or_more=True),
    "clip": Function(np.clip, 3),
    "if": Function(_if, 3),
    "integral": Function(_integral, takes_time=True),
    "rate": Function(_rate, takes_time=True),
    "initial": Function(lambda values: np.full_like(values, values[0])),
    "final": Function(lambda values: np.full_like(values, values[-1])),
    "lookup": Function(_lookup, 3),
    "previous": Function(memory.previous, remembers=True),
    "delayed": Function(memory.delayed, 2, takes_time=True, remembers=True),
    "rose": Function(memory.rose, conditions=(0,), remembers=True),
    "fell": Function(memory.fell, conditions=(0,), remembers=True),
    "duration": Function(memory.duration, takes_time=True, conditions=(0,), remembers=True),
    "elapsed": Function(memory.elapsed, takes_time=True, conditions=(0,), remembers=True),
    "latch": Function(memory.latch, 2, conditions=(0, 1), remembers=True),
    "captured": Function(memory.captured, 2, conditions=(1,), remembers=True),
    "count": Function(memory.count, conditions=(0,), remembers=True),
}

OPERATORS = {
    "+": Function(np.add, 2),
    "-": Function(np.subtract, 2),
    "*": Function(np.multiply, 2),
    "/": Function(np.divide, 2),
    "^": Function(np.power, 2),
    "and": Function(_and, 2),
    "or": Function(lambda left, right: _not(_and(_not(left), _not(right))), 2),
    "not": Function(_not),
    "negate": Function(np.negative),
}

COMPARISONS: dict[str, np.ufunc] = {
    "<": np.less,
    "<=": np.less_equal,
    ">": np.greater,
    ">=": np.greater_equal,
    "==": np.equal,
    "!=": np.not_equal,
}
