"""The functions that look back over a run's rows. Each is NaN where an undecided condition leaves its value open."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from pytest_fmu_mt.model.runs import Series

Mask = NDArray[np.bool_]
Indices = NDArray[np.intp]


def slack(time: Series) -> float:
    """The difference between two times that is only round-off."""
    return 1e-6 * float(time[1] - time[0]) if len(time) > 1 else 0.0


def is_true(values: Series) -> Mask:
    return np.abs(values) > 0


def last_row(mask: Mask) -> Indices:
    """For each row, the latest one up to it at which `mask` is set; -1 if there is none."""
    return np.maximum.accumulate(np.where(mask, np.arange(len(mask)), -1))


def starts(mask: Mask) -> Mask:
    """The first row of each stretch."""
    return mask & ~np.concatenate(([False], mask[:-1]))


def seconds_true(time: Series, mask: Mask) -> Series:
    return np.where(mask, time - time[last_row(starts(mask))], 0.0)


def previous(values: Series) -> Series:
    return np.concatenate((values[:1], values[:-1]))


def delayed(time: Series, values: Series, seconds: Series) -> Series:
    rows = time.searchsorted(time - seconds + slack(time), side="right") - 1
    return np.where(seconds >= 0, values[np.maximum(rows, 0)], np.nan)


def rose(condition: Series) -> Series:
    now = np.abs(np.sign(condition))
    before = previous(now)
    risen = np.where((now == 0) | (before == 1), 0.0, now - before)
    risen[0] = 0.0
    return risen


def fell(condition: Series) -> Series:
    return rose(1 - np.abs(np.sign(condition)))


def duration(time: Series, condition: Series) -> Series:
    return _either_way(lambda mask: seconds_true(time, mask), condition)


def elapsed(time: Series, condition: Series) -> Series:
    def since(mask: Mask) -> Series:
        rows = last_row(mask)
        return np.where(rows < 0, np.inf, time - time[rows])

    return _either_way(since, condition)


def latch(setting: Series, resetting: Series) -> Series:
    surely = last_row(is_true(setting)) > last_row(resetting != 0)
    if not (np.isnan(setting).any() or np.isnan(resetting).any()):
        return surely.astype(np.float64)
    return np.where(surely == (last_row(setting != 0) > last_row(is_true(resetting))), surely, np.nan)


def captured(values: Series, condition: Series) -> Series:
    rows = np.maximum(last_row(condition != 0), 0)
    return np.where(np.isnan(condition[rows]) & (rows > 0), np.nan, values[rows])


def count(condition: Series) -> Series:
    return np.cumsum(rose(condition))


def _either_way(function: Callable[[Mask], Series], condition: Series) -> Series:
    """The function's value, where it is the same whether the undecided rows are true or false."""
    surely = function(is_true(condition))
    return np.where(surely == function(condition != 0), surely, np.nan) if np.isnan(condition).any() else surely
