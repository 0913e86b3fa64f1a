"""The operators and functions of expressions. Each takes whole series; zero is false and all else is true."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from typing import Any

import numpy as np

from pytest_fmu_mt.model.runs import Series


@dataclass(frozen=True)
class Function:
    apply: Callable[..., Any]
    arguments: int = 1
    or_more: bool = False
    takes_time: bool = False  # as a further, first argument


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
    "if": Function(np.where, 3),
    "integral": Function(_integral, takes_time=True),
    "rate": Function(_rate, takes_time=True),
    "initial": Function(lambda values: np.full_like(values, values[0])),
    "final": Function(lambda values: np.full_like(values, values[-1])),
}

OPERATORS = {
    "+": Function(np.add, 2),
    "-": Function(np.subtract, 2),
    "*": Function(np.multiply, 2),
    "/": Function(np.divide, 2),
    "^": Function(np.power, 2),
    "and": Function(np.logical_and, 2),
    "or": Function(np.logical_or, 2),
    "not": Function(np.logical_not),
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
