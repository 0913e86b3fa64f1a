"""What a relation is judged on, and what it answers."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pytest_fmu_mt.model.runs import Series, Trace
from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.relations.account import Account
from pytest_fmu_mt.relations.expressions.memory import is_true
from pytest_fmu_mt.relations.mr import STEADY_FROM, Expectation, Signal, Window
from pytest_fmu_mt.relations.noise import noise_floor

SEED = "seed"
FOLLOWUP = "follow-up"
DIFFERENCE = "difference"
_NO_ACCOUNT = Account()
Rows = slice | NDArray[np.intp]


@dataclass(frozen=True, eq=False)
class Band:
    """Where a signal had to lie. `values`, and a limit that is a series, have one entry per entry of `time`."""

    run: str  # the run's name, or DIFFERENCE for follow-up minus seed
    time: Series  # the judged samples; they need not be contiguous
    values: Series
    lower: Series | float | None = None
    upper: Series | float | None = None
    somewhere: bool = False  # one sample inside is enough

    @property
    def outside(self) -> NDArray[np.bool_]:
        lower, upper = -np.inf if self.lower is None else self.lower, np.inf if self.upper is None else self.upper
        return (self.values < lower) | (self.values > upper)


@dataclass(frozen=True, eq=False)
class Verdict:
    holds: bool
    margin: float | None  # negative when violated; None if nothing was judged
    time: float | None  # of the worst sample
    # Lazy, since mutation asks for thousands of verdicts and reads none of their words.
    explain: Callable[[str], str]  # takes the unit
    bands: tuple[Band, ...] = ()
    unsettled: bool = False  # what it rests on is still changing, so a longer run should decide
    drift: float = 0.0  # if unsettled: how much of the margin that change may yet use up
    too_wide: float | None = None  # a percentage's width, where that is more than all that the change should do
    margin_unit: str | None = None  # by default the output's
    account: Account = _NO_ACCOUNT

    @property
    def tested(self) -> bool:
        return self.margin is not None

    @property
    def may_drift_out(self) -> bool:
        return self.holds and self.unsettled and self.margin is not None and self.drift > self.margin


def untested(reason: str, shown: Verdict | None = None) -> Verdict:
    """The verdict of an expectation that neither passed nor failed. It keeps the bands of `shown`."""
    return Verdict(True, None, None, lambda _: reason, shown.bands if shown else ())


@dataclass(frozen=True, eq=False)
class Change:
    """When the follow-up departs from the seed, and in which variables."""

    start: float
    end: float
    variables: tuple[str, ...] = ()  # the numeric ones
    texts: tuple[str, ...] = ()  # the others
    undone: float | None = None  # the end of its first pulse, if it has one
    made: float = 0.0  # when all of it has its full size
    driven: tuple[str, ...] = ()  # the variables that vary in time in the seed
    signals: Mapping[str, Signal] = field(default_factory=dict)  # those under `when`
    given_signals: Mapping[str, Signal] = field(default_factory=dict)


@dataclass(eq=False)
class Evidence:
    expectation: Expectation
    runs: Mapping[str, Trace]
    change: Change
    variable: Variable  # the output
    default_tolerance: float | None = None
    options: Mapping[str, Any] = field(init=False)
    time: Series = field(init=False)
    seed: Series = field(init=False)
    followup: Series = field(init=False)

    def __post_init__(self) -> None:
        self.options = self.expectation.options
        self.time = self.runs[SEED].time
        self.seed = self.output_in(SEED)
        self.followup = self.output_in(self.last_run)

    @property
    def last_run(self) -> str:
        """The follow-up, or in a test with no `when` the seed, which is its only run."""
        return FOLLOWUP if FOLLOWUP in self.runs else SEED

    def name_of(self, run: str) -> str:
        return run if FOLLOWUP in self.runs else "run"

    def output_in(self, run: str) -> Series:
        return self.runs[run][self.expectation.output]

    @cached_property
    def difference(self) -> Series:
        return self.followup - self.seed

    @cached_property
    def floor(self) -> float:
        """The noise floor over the whole run."""
        return self.floor_in(slice(None))

    def floor_in(self, rows: Rows) -> float:
        """The noise floor of follow-up minus seed, where only `rows` are judged."""
        return noise_floor(self.variable, self.seed[rows], self.followup[rows], (self.seed, self.followup))

    def row_at(self, time: float) -> int:
        """The first row at or after `time`."""
        return int(self.time.searchsorted(time - self._slack))

    def row_after(self, time: float) -> int:
        return int(self.time.searchsorted(time + self._slack))

    def row_showing(self, time: float) -> int:
        """The first row that shows what an input does at `time`. Between two rows, that waits for the next step."""
        return self.row_at(time) + 1 if time > 0 else 0

    @property
    def steady(self) -> slice:
        return slice(self.row_at(STEADY_FROM * self.time[-1]), len(self.time))

    @property
    def changed_from(self) -> int:
        """The first row that the change can have reached."""
        return self.row_showing(self.change.start)

    def window(self, default: slice | None = None) -> slice:
        """The rows that `during` names."""
        during: Window | None = self.options.get("during")
        if during is None:
            return default or slice(0, len(self.time))
        if during.name == "steady":
            return self.steady
        if during.name == "after_start":
            return slice(1, len(self.time))
        if during.name == "after_change":
            return slice(self.changed_from, len(self.time))
        end = len(self.time) if during.end is None else self.row_after(during.end)
        return slice(self.row_at(during.start or 0.0), end)

    def rows(self, window: slice, *runs: str) -> Rows:
        """The rows of `window` in which `while` holds in every one of `runs` (by default seed and follow-up)."""
        if "while" not in self.options:
            return window
        condition = self.options["while"]
        pair = {"seed": SEED, "followup": self.last_run}
        runs = runs or tuple(run for name, run in pair.items() if name not in condition.set_against) or (SEED, FOLLOWUP)
        held = [self.evaluate(condition, run)[window] for run in runs]
        return np.flatnonzero(np.logical_and.reduce([is_true(values) for values in held])) + int(window.start)

    def evaluate(self, value: Any, run: str) -> Series:
        """An option that is a number or an expression, at every row of `run`."""
        if isinstance(value, int | float):
            return np.full(len(self.time), float(value))
        series: Series = value.evaluate(self.runs[run], self.runs[SEED], self.runs[self.last_run])
        return series

    def reaches(self, time: float) -> bool:
        """Whether the inputs of the two runs have begun to differ by `time`."""
        end = self.row_after(time)
        if end <= self.changed_from:
            return False
        if self.change.texts or end == len(self.time):
            return True
        seed, followup = self.runs[SEED], self.runs[self.last_run]
        return not self.change.variables or any(
            (seed[n][:end] != followup[n][:end]).any() for n in self.change.variables
        )

    @property
    def _slack(self) -> float:
        return float(1e-6 * (self.time[1] - self.time[0]))
