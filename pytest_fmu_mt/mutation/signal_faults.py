"""The faults that a signal can have, and the kind of relation that finds each."""

from __future__ import annotations

import functools
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from pytest_fmu_mt.model.runs import Series
from pytest_fmu_mt.model.variables import Variable, VariableType

_NOISE_OFFSETS = 2**17
_ANY_REAL = Variable("", "output")
_EVERY_TYPE: tuple[VariableType, ...] = ("real", "integer", "boolean", "enumeration")


@dataclass(frozen=True)
class Surroundings:
    range: float
    horizon_rows: int  # the stated horizon, so that a run which was extended has the same fault
    noise_seed: int = 0
    variable: Variable = _ANY_REAL


@dataclass(frozen=True)
class Fault:
    apply: Callable[[Series, Surroundings], Series]
    remedy: str
    input_remedy: str | None = None  # for the faults that inputs get too
    types: tuple[VariableType, ...] = ("real", "integer")

    def fits(self, variable: Variable) -> bool:
        return variable.type in self.types

    def on(self, values: Series, around: Surroundings) -> Series:
        """The faulty signal. An integer moves by whole numbers, and by at least one."""
        faulty = self.apply(values, around)
        if around.variable.type != "integer":
            return faulty
        error = np.round(faulty - values, 9)
        return np.asarray(values + np.sign(error) * np.ceil(np.abs(error)))


def _next_item(values: Series, around: Surroundings) -> Series:
    items = np.array(sorted(set(around.variable.items.values())) or np.unique(values), dtype=np.float64)
    return items[items.searchsorted(values, side="right") % len(items)]


def _delayed(values: Series, around: Surroundings) -> Series:
    rows = max(round(0.05 * around.horizon_rows), 1)
    return np.concatenate([np.full(rows, values[0]), values[:-rows]])


@functools.lru_cache(maxsize=4)
def _white_noise(rows: int) -> Series:
    return np.random.default_rng(0).standard_normal(rows + _NOISE_OFFSETS)


def _noise(rows: int, seed: int) -> Series:
    """A stretch of one long record, since drawing anew for every run would cost more than judging it."""
    return _white_noise(rows)[seed % _NOISE_OFFSETS :][:rows]


_ABSOLUTE = "follows, or settles_within a stated value"
_STATE, _STATE_OF_INPUT = "holds, with the value that it must have", "holds or follows, over this input"
FAULTS = {
    "stuck": Fault(
        lambda values, _: np.full_like(values, values[0]),
        "eventually_increases or _decreases",
        "any direction, with this input under `when`",
        _EVERY_TYPE,
    ),
    "gain": Fault(
        lambda values, _: 1.1 * values, f"{_ABSOLUTE}, or differs_by", "follows or differs_by over this input"
    ),
    "negated": Fault(lambda values, _: -values, "bounded, or any direction"),
    "inverted": Fault(lambda values, _: 1 - values, _STATE, _STATE_OF_INPUT, ("boolean",)),
    "next item": Fault(_next_item, _STATE, _STATE_OF_INPUT, ("enumeration",)),
    "offset": Fault(lambda values, around: values + 0.05 * around.range, _ABSOLUTE),
    "drift": Fault(
        lambda values, around: values + np.arange(len(values)) * (0.05 * around.range / around.horizon_rows),
        "settles_within, or follows",
    ),
    "delay": Fault(_delayed, "responds_within", "responds_within, with this input under `when`", _EVERY_TYPE),
    "noise": Fault(
        lambda values, around: values + 0.01 * around.range * _noise(len(values), around.noise_seed),
        "settles_within or equal_to, with a tight tolerance",
        types=("real",),
    ),
}
