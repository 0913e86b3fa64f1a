"""A run of a survey, kept as the few steps at which something changed."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

import numpy as np

from pytest_fmu_mt.engine.sequences.history import Lane, Move, starts_of
from pytest_fmu_mt.engine.sequences.states import State, States, codes
from pytest_fmu_mt.model.runs import Recording, Series
from pytest_fmu_mt.model.variables import Interface

_MOST_CHANGES = 120

Route = tuple[Move, ...]  # of steps and holds alone; the first sets every lane


@dataclass(frozen=True, eq=False)
class Trip:
    route: Route
    changes: Sequence[tuple[int, State]]  # of the discrete outputs, from the first step on

    @cached_property
    def starts(self) -> list[int]:
        return starts_of(self.route)

    @property
    def steps(self) -> int:
        return self.starts[-1]

    @cached_property
    def rows(self) -> list[int]:
        """The steps at which an input or a discrete output changed."""
        return sorted({*(turn for turn, _ in self.changes), *self.starts[:-1]})

    @cached_property
    def steps_between_states(self) -> frozenset[tuple[State, State]]:
        return frozenset(pairwise(state for _, state in self.changes))

    @cached_property
    def table(self) -> Series:
        """The outputs and then the inputs, at each of the `rows`."""
        turns, states = zip(*self.changes, strict=True)
        outputs = np.array(states)[np.searchsorted(turns, self.rows, side="right") - 1]
        return np.hstack([outputs, self._levels[np.searchsorted(self.starts, self.rows, side="right") - 1]])

    @cached_property
    def turns(self) -> dict[int, set[tuple[int, float]]]:
        """Per step at which outputs changed: which ones, and to what."""
        return {turn: set(enumerate(new)) - set(enumerate(old)) for (_, old), (turn, new) in pairwise(self.changes)}

    @property
    def depth(self) -> int:
        """The last step at which an input answered a change of the outputs."""
        return max((start for start in self.starts if start - 1 in self.turns), default=0)

    def changes_until(self, step: int) -> list[tuple[int, State]]:
        return [change for change in self.changes if change[0] < step]

    def effort(self, step: int) -> int:
        """How many changes of an input have been made by then."""
        return self._efforts[bisect_right(self.starts, step) - 1]

    @cached_property
    def _levels(self) -> Series:
        return levels_of(self.route)

    @cached_property
    def _efforts(self) -> list[int]:
        return [0, *np.cumsum((self._levels[1:] != self._levels[:-1]).sum(axis=1)).tolist()]


def trip_of(route: Route, recording: Recording, outputs: Sequence[str], interface: Interface) -> Trip:
    table = np.array([codes(interface.variables[name], recording[name][1:]) for name in outputs])
    return Trip(route, States.visits(table)[:_MOST_CHANGES])


def levels_of(route: Route) -> Series:
    """A row for each move, and a column for each lane."""
    levels: dict[Lane, float] = {}
    return np.array([list((levels := levels | dict(move.levels)).values()) for move in route])


def cut(route: Route, steps: int) -> Route:
    begun = ((move, steps - start) for move, start in zip(route, starts_of(route), strict=False) if start < steps)
    return tuple(move if move.hold <= left else replace(move, hold=left) for move, left in begun)
