"""Picks from a survey the few runs that one MR should judge: those that meet its conditions in the most states."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import pairwise

import numpy as np

from pytest_fmu_mt.engine.sequences.conditions import Term, term_of
from pytest_fmu_mt.engine.sequences.history import Move
from pytest_fmu_mt.engine.sequences.states import State
from pytest_fmu_mt.engine.sequences.survey import Survey
from pytest_fmu_mt.engine.sequences.trips import Route, Trip, cut
from pytest_fmu_mt.model.runs import Trace
from pytest_fmu_mt.relations.anatomy import anatomy
from pytest_fmu_mt.relations.expressions.memory import Mask, is_true
from pytest_fmu_mt.relations.mr import Expectation

_MOST_SUSPECTS, _MOST_TOURS = 4, 10
_MOST_LAPS, _AFTER_EACH_LAP = 2, 3
_NEED_EVERY_ROW = ("count", "rate")


class Tours:
    def __init__(self, survey: Survey) -> None:
        """All trips are laid end to end, with a row for the first and one for the last step of each stretch."""
        self.survey, terrain, trips = survey, survey.terrain, survey.trips
        self._table = np.vstack([trip.table for trip in trips])
        self._owners = np.repeat(np.arange(len(trips)), [len(trip.table) for trip in trips])
        self._is_first = np.diff(self._owners, prepend=-1) != 0
        ends = np.cumsum(lengths := np.concatenate([np.diff([*trip.rows, trip.steps]) for trip in trips]))
        time = np.column_stack([ends - lengths, ends - 0.999]).ravel() * terrain.at_rest.step_size
        names = [*survey.outputs, *(lane.name for lane in terrain.rest)]
        self._trace = terrain.trace(time, dict(zip(names, self._table.T.repeat(2, axis=1), strict=True)))
        self._laps = [(*lap, Move(terrain.rest, terrain.patience)) for lap in _laps(trips)]

    def trips(self, modal: Sequence[str], claims: Sequence[Expectation]) -> list[Trip]:
        """First those on which a response seems to be missing. The values of the `modal` outputs make a mode."""
        trips, modes = self.survey.trips, np.zeros(len(self._table), dtype=np.intp)
        for column in (index for index, name in enumerate(self.survey.outputs) if name in modal):
            values, which = np.unique(self._table[:, column], return_inverse=True)
            modes = np.unique(modes * len(values) + which, return_inverse=True)[1]
        earlier = np.where(self._is_first, modes, np.roll(modes, 1))
        seen, suspect = ({trip: set[Hashable]() for trip in trips} for _ in range(2))

        def note(found: Mapping[Trip, set[Hashable]], what: int, met: Mask) -> None:
            pairs = met.reshape(-1, 2)
            is_met = (pairs[:, 0] & ~self._is_first) | pairs[:, 1]
            rows = is_met & (self._is_first | (modes != earlier) | ~np.roll(is_met, 1))
            for owner, *step in np.column_stack([self._owners, earlier, modes])[rows].tolist():
                found[trips[owner]].add((what, *step))

        everywhere = np.ones(len(self._trace.time), dtype=np.bool_)
        for index, parts in enumerate(map(anatomy, claims)):
            met = _may_hold(term_of(parts.trigger), self._trace) if parts.trigger else everywhere
            note(seen, index, met)
            if parts.response:
                note(suspect, index, met & ~_may_hold(term_of(parts.response), self._trace))
        return list(dict.fromkeys((*_covering(suspect, _MOST_SUSPECTS), *_covering(seen, _MOST_TOURS))))

    def second_cycles(self, trips: Sequence[Trip]) -> list[Route]:
        """The first of these trips again, after a whole cycle: what a model wrongly remembers shows only then."""
        return [(*lap, *trip.route) for trip in trips[:_AFTER_EACH_LAP] for lap in self._laps]


def _laps(trips: Sequence[Trip]) -> list[Route]:
    """Different ways back to the first state, from the value that takes the most changes of input to reach."""
    home, efforts = trips[0].changes[0][1], dict[tuple[int, float], int]()
    for trip in trips:
        for turn, state in trip.changes:
            for part in enumerate(state):
                efforts[part] = min(efforts.get(part, trip.steps), trip.effort(turn))
    steps = {step for trip in trips for step in trip.steps_between_states}
    returning = {i for old, new in steps for i in range(len(old)) if old[i] != new[i] == home[i]}  # no counter does
    homes = {state for _, state in steps if all(state[index] == home[index] for index in returning)}
    far = sorted(
        (each for each in efforts if each[0] in returning and each[1] != home[each[0]]), key=efforts.__getitem__
    )
    for index, value in reversed(far):
        ways: dict[Trip, set[Hashable]] = {}
        for trip in trips:
            states: list[State] = [state for _, state in trip.changes]
            there = next((at for at, state in enumerate(states) if state[index] == value), len(states))
            if back := next((at for at in range(there, len(states)) if states[at] in homes), None):
                lap = Trip(cut(trip.route, trip.changes[back][0] + 1), trip.changes[: back + 1])
                ways[lap] = set(pairwise(states[there : back + 1]))
        if ways:
            return [lap.route for lap in _covering(ways, _MOST_LAPS)]
    return []


def _covering(shows: Mapping[Trip, set[Hashable]], most: int) -> Iterator[Trip]:
    """Each adds the most to those before it."""
    left = {frozenset(each): trip for trip, each in sorted(shows.items(), key=lambda pair: -pair[0].steps)}
    covered: frozenset[Hashable] = frozenset()
    for _ in range(most):
        best = max(left, key=lambda each: (len(each - covered), -left[each].steps))
        if best <= covered:
            return
        covered |= best
        yield left[best]


def _may_hold(condition: Term, trace: Trace) -> Mask:
    """Where no part of it is false, of those that the changes in a run are enough to tell."""
    rows, expression = np.ones(len(trace.time), dtype=np.bool_), condition.expression
    is_rough = expression.counts_rows or next(expression.calls(*_NEED_EVERY_ROW), None)
    if expression.names <= trace.signals.keys() and not is_rough:
        return is_true(expression.evaluate(trace, trace, trace))
    for part in condition.parts if condition.operator in ("and", "duration") and condition.above else ():
        rows &= _may_hold(part, trace)
    return rows
