"""A course of all varying inputs as a list of moves, timed in steps."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from pytest_fmu_mt.engine.rounding import tidy
from pytest_fmu_mt.relations.evidence import FOLLOWUP, SEED
from pytest_fmu_mt.relations.mr import Case, Signal

_CALM = 3  # times the longest glitch: how long its input is left alone on either side


class Lane(NamedTuple):
    """A variable in one run. The follow-up shares the seed's lane unless it has its own."""

    name: str
    run: str = SEED


@dataclass(frozen=True)
class Glitch:
    name: str
    level: float
    steps: int
    longest: int

    @property
    def calm(self) -> int:
        return _CALM * self.longest


@dataclass(frozen=True)
class Move:
    """Some lanes go to new levels, at once or over `ramp` steps. Then comes the glitch, if any, and then the hold."""

    levels: Mapping[Lane, float]
    hold: int
    ramp: int = 0
    glitch: Glitch | None = None
    brings_change: bool = False  # a change under `when` that has no time of its own starts with it

    @property
    def steps(self) -> int:
        return self.ramp + self.hold + (2 * self.glitch.calm + self.glitch.steps if self.glitch else 0)


def starts_of(moves: Sequence[Move]) -> list[int]:
    """The step at which each move starts, and then the end."""
    return [0, *accumulate(move.steps for move in moves)]


def last_levels(moves: Sequence[Move]) -> dict[Lane, float]:
    return {lane: level for move in moves for lane, level in move.levels.items()}


@dataclass(frozen=True)
class History:
    base: Case  # with every value chosen that stays the same through a run
    moves: tuple[Move, ...]  # the first sets every lane
    reset: Mapping[Lane, float] = field(default_factory=dict)  # what is pressed between two cycles

    @cached_property
    def starts(self) -> list[int]:
        return starts_of(self.moves)

    @property
    def steps(self) -> int:
        return self.starts[-1]

    def moves_begun(self, step: int) -> int:
        """How many moves have begun by a step; at least the first."""
        return min(max(bisect_right(self.starts, step), 1), len(self.moves))

    def levels(self, count: int | None = None) -> dict[Lane, float]:
        """Where the lanes are after `count` moves, by default all."""
        return last_levels(self.moves[:count])

    def with_moves(self, moves: Sequence[Move]) -> History:
        return replace(self, moves=tuple(moves))

    def cut(self, steps: int) -> History:
        """Its first `steps`. A ramp or a glitch that has begun is kept whole."""
        kept = [move for move, start in zip(self.moves, self.starts, strict=False) if start < max(steps, 1)]
        excess = max(self.starts[len(kept)] - steps, 0)
        return self.with_moves([*kept[:-1], replace(kept[-1], hold=max(kept[-1].hold - excess, 1))])

    def table(self, lane: Lane, step: float, like: Signal) -> Signal:
        """The lane as a table. A lane that no move sets is the seed's, with its glitches."""
        points: list[tuple[int, float]] = []
        corners = list(self._corners(lane))
        linear = any(ramp for _, _, ramp in corners)
        for start, level, ramp in corners:
            if points and level == points[-1][1]:
                continue
            leaves = start if ramp else start - 1
            if points and linear and leaves > points[-1][0]:
                points.append((leaves, points[-1][1]))
            points.append((start + ramp if points else 0, level))
        timed = tuple((tidy(index * step), level) for index, level in points)
        return Signal(pattern="table", points=timed, interpolation=None if linear else "hold", place=like.place)

    def _corners(self, lane: Lane) -> Iterator[tuple[int, float, int]]:
        own = lane if lane in self.moves[0].levels else Lane(lane.name)
        level = self.moves[0].levels[own]
        for move, start in zip(self.moves, self.starts, strict=False):
            if own in move.levels:
                yield start, move.levels[own], move.ramp if move.levels[own] != level else 0
                level = move.levels[own]
            if (glitch := move.glitch) and lane == Lane(glitch.name, FOLLOWUP):
                yield start + move.ramp + glitch.calm, glitch.level, 0
                yield start + move.ramp + glitch.calm + glitch.steps, level, 0
