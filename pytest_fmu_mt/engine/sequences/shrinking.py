"""Makes a failing history simpler, as long as it still fails."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from pytest_fmu_mt.engine.sequences.history import History, Move
from pytest_fmu_mt.engine.sequences.stage import Stage

# Gives the simpler forms of a history at one position, or None past its last.
Pass = Callable[[History, int], list[History] | None]


def shrink(history: History, stage: Stage, failure_time: Callable[[History], float | None], budget: int) -> History:
    """Try at most `budget` runs. `failure_time` is None for a history that does not fail."""
    shrinker = _Shrinker(history, stage, failure_time, budget)
    before = None
    while shrinker.budget > 0 and shrinker.best != before:
        before = shrinker.best
        shrinker.end_at_the_failure()
        for simplify in shrinker.passes():
            shrinker.run(simplify)
    return shrinker.best


class _Shrinker:
    def __init__(
        self, history: History, stage: Stage, failure_time: Callable[[History], float | None], budget: int
    ) -> None:
        self.best, self.budget, self._stage, self._failure_time = history, budget, stage, failure_time
        self._rest = stage.resting(history.base)
        self._time = failure_time(history) or math.inf

    def passes(self) -> Iterator[Pass]:
        """Those that save the most come first."""
        size = len(self.best.moves)
        yield self._without_lane
        while size > 1:
            size = (size + 1) // 2
            yield partial(self._without_moves, size=size)
        yield from (self._with_fewer_events, self._with_shorter_hold)

    def run(self, simplify: Pass) -> None:
        at = 0
        while self.budget > 0 and (simpler := simplify(self.best, at)) is not None:
            at += not any(self._takes(each) for each in simpler)

    def end_at_the_failure(self) -> None:
        stage = self._stage
        if math.isfinite(self._time):
            steps = stage.pace.steps(self._time) - stage.lead_in
            steps -= self.best.steps + stage.lead_in if stage.replays else 0
            # A little more shows whether the response came late or never.
            self._takes(self.best.cut(steps + max(stage.pace.usual // 4, 2)))

    def _takes(self, history: History) -> bool:
        if history == self.best or self.budget <= 0:
            return False
        self.budget -= 1
        if (time := self._failure_time(history)) is None:
            return False
        self.best, self._time = history, time
        return True

    def _without_lane(self, history: History, at: int) -> list[History] | None:
        if at >= len(self._stage.lanes):
            return None
        lane, (first, *others) = self._stage.lanes[at], history.moves
        others = [replace(move, levels={k: v for k, v in move.levels.items() if k != lane}) for move in others]
        starts = [self._rest[lane], history.levels()[lane]]
        if first.levels[lane] in starts and others == list(history.moves[1:]):
            starts = starts[:1]
        return [_tidied(history, [replace(first, levels={**first.levels, lane: s}), *others]) for s in starts]

    def _without_moves(self, history: History, at: int, size: int) -> list[History] | None:
        """Skip some moves, with or without the levels that they leave behind."""
        first, end = at * size, (at + 1) * size
        before, skipped, after = history.moves[:first], history.moves[first:end], history.moves[end:]
        if not skipped:
            return None
        simpler = [_tidied(history, [*before, *after])] if before else []
        if after:
            levels = {lane: level for move in (*skipped, after[0]) for lane, level in move.levels.items()}
            simpler.insert(0, _tidied(history, [*before, replace(after[0], levels=levels), *after[1:]]))
        return simpler

    def _with_fewer_events(self, history: History, at: int) -> list[History] | None:
        if at >= len(history.moves):
            return None
        move = history.moves[at]
        forms = [replace(move, glitch=None, hold=move.steps - move.ramp)] if move.glitch else []
        forms += [replace(move, ramp=0, hold=move.hold + move.ramp)] if move.ramp else []
        for lane in move.levels:
            others = {key: level for key, level in move.levels.items() if key != lane}
            forms.append(replace(move, levels=others if at else {**move.levels, lane: self._rest[lane]}))
        return [_replacing(history, at, form) for form in forms]

    def _with_shorter_hold(self, history: History, at: int) -> list[History] | None:
        if at >= len(history.moves):
            return None
        move = history.moves[at]
        holds = sorted(
            {hold for hold in (2, move.hold // 8, move.hold // 2, 3 * move.hold // 4) if 1 < hold < move.hold}
        )
        return [_replacing(history, at, replace(move, hold=hold)) for hold in holds]


def _replacing(history: History, at: int, move: Move) -> History:
    return _tidied(history, [*history.moves[:at], move, *history.moves[at + 1 :]])


def _tidied(history: History, moves: Sequence[Move]) -> History:
    """Leave out the levels that change nothing, and join a move that is left empty to the one before it."""
    kept = [replace(moves[0], ramp=0)]
    levels = dict(moves[0].levels)
    for move in moves[1:]:
        changes = {lane: level for lane, level in move.levels.items() if levels[lane] != level}
        levels |= changes
        if changes or move.glitch or move.brings_change:
            kept.append(replace(move, levels=changes))
        else:
            kept[-1] = replace(kept[-1], hold=kept[-1].hold + move.steps)
    return history.with_moves(kept)
