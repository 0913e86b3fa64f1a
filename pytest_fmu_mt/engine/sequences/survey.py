"""Maps the model's discrete states, by changing inputs at the moment when an output has just changed.

It judges nothing, and is bounded by counts of runs and steps.
"""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from pytest_fmu_mt.engine.bench import Bench, Doubt
from pytest_fmu_mt.engine.sequences.directions import Directions, Levels
from pytest_fmu_mt.engine.sequences.history import Lane, Move, last_levels
from pytest_fmu_mt.engine.sequences.states import MOST_CODES, State
from pytest_fmu_mt.engine.sequences.terrain import Terrain
from pytest_fmu_mt.engine.sequences.trips import Route, Trip, cut, trip_of
from pytest_fmu_mt.errors import SimulationError
from pytest_fmu_mt.model.runs import Recording

_MOST_RUNS, _MOST_STEPS = 1500, 8_000_000
# After so many places in a row that lead to no new state, or so many steps, only a new value is worth a visit:
_IDLE_PLACES, _USUAL_STEPS = 4, 2_000_000
_MOST_CHANGES, _MOST_COMBINATIONS, _GUESSES = 48, 16, 10  # that are tried from one place
_LASTING = 4  # steps
_WALKS, _MOVES_IN_A_WALK = 3, 48
_LONG_WAIT = 8  # times the usual one

Change = tuple[Lane, float]
Step = tuple[State, State]  # of the discrete outputs


@dataclass(frozen=True)
class _Place:
    """The best way known to a step from one state to another."""

    rank: tuple[bool, int, int]  # whether it ends at once, and the changes of input and the steps that lead there
    route: Route  # it goes on beyond the place

    @property
    def start(self) -> Route:
        return cut(self.route, self.rank[2])


class Survey:
    def __init__(self, terrain: Terrain, bench: Bench, rng: random.Random, directions: Directions) -> None:
        self.terrain, self._bench, self._rng, self._directions = terrain, bench, rng, directions
        self.outputs: list[str] = []  # the discrete ones
        self.trips: list[Trip] = []
        self.crash: Route | None = None
        self._places: dict[Step, _Place] = {}
        self._visits: Counter[State] = Counter()
        self._made: dict[Hashable, Trip] = {}
        self._fates: dict[Step, Hashable] = {}
        self._steps = self._longest = 0
        self._has_failed = False

    def make(self) -> Survey:
        """A real output counts as discrete if it has only small whole values in a few random walks."""
        terrain, start = self.terrain, (Move(self.terrain.rest, 1),)
        walks = [(*start, *self._walk(terrain.rest, self._changes(terrain.rest))) for _ in range(_WALKS)]
        runs = [run for route in walks if (run := self._run(route))]
        self.outputs = [
            name
            for name in terrain.at_rest.outputs
            if terrain.interface.variables[name].type != "real"
            or (runs and all(np.isin(run[name], range(-1, MOST_CODES)).all() for run in runs))
        ]
        if self.outputs:
            self._leave(start)
            self._explore()
        return self

    def _explore(self) -> None:
        """Leave each new value of an output, then each new state, and then each that ends in a new way if one waits."""
        done = {step for step in self._places if not step[0]}
        left = Counter[Hashable](part for step in done for part in (step[1], *enumerate(step[1]), self._fate(step)))
        attention: Counter[int] = Counter()  # the outputs take turns, lest a counter use up the runs
        idle = 0

        def news(state: State) -> list[int]:
            return [index for index, value in enumerate(state) if not left[index, value]]

        def urgency(step: Step) -> tuple[object, ...]:
            state = step[1]
            turn = min((attention[index] for index in news(state)), default=_MOST_RUNS)
            is_old = left[state] and left[self._fate(step)]
            return turn, bool(left[state]), is_old, self._places[step].rank[0], self._visits[state]

        while not self._is_spent and (waiting := [step for step in self._places if step not in done]):
            step, known = min(waiting, key=urgency), len(self._visits)
            if (idle >= _IDLE_PLACES or self._steps >= _USUAL_STEPS) and not news(step[1]):
                return
            done.add(step)
            attention.update(news(step[1]))
            left.update((step[1], *enumerate(step[1]), self._fate(step)))
            self._leave(self._places[step].start)
            idle = idle + 1 if known == len(self._visits) else 0

    def _fate(self, step: Step) -> Hashable:
        """A state, with when and how it ends by itself. That tells apart two phases with the same outputs."""
        if step not in self._fates:
            place = self._places[step]
            trip = self._travel((*place.start, Move({}, self.terrain.patience)))
            later = [(turn - place.rank[2], state) for turn, state in trip.changes] if trip else []
            self._fates[step] = step[1], next((change for change in later if change[0] >= 0), None)
        return self._fates[step]

    @property
    def _is_spent(self) -> bool:
        return len(self.trips) >= _MOST_RUNS or self._steps >= _MOST_STEPS or self._has_failed

    def _leave(self, start: Route) -> None:
        """Wait; change each input, take that back and change it again; then change several that do nothing alone."""
        rng, wait = self._rng, self.terrain.patience
        levels, end = last_levels(start), sum(move.hold for move in start) + wait
        if not (still := self._travel((*start, Move({}, _LONG_WAIT * wait)))):
            return
        changes, harmless, to_rest = self._changes(levels), [], Move(self.terrain.rest, wait // 2)
        exits: dict[State, Move] = {}
        for lane, level in rng.sample(changes, min(len(changes), _MOST_CHANGES)):
            there, back = {lane: level}, {lane: levels[lane]}
            trip = self._travel((*start, Move(there, wait), Move(back, wait // 2), Move(there, wait // 4), to_rest))
            if trip and trip.changes_until(end) == still.changes_until(end):
                harmless.append((lane, level))
            elif trip and (change := next((each for each in trip.changes if each[0] >= end - wait), None)):
                exits.setdefault(change[1], Move(there, min(change[0] + 1 - (end - wait), wait)))
        for way in exits.values():  # the other inputs go back to where the cycle began, as devices do at a shutdown
            self._travel((*start, way, Move({**last_levels(start[:2]), **way.levels}, wait), to_rest))
        self._change_several(start, changes, harmless)
        if harmless and still.changes[-1][0] < end - wait:  # no timer ends it, so one run can try many
            for options in (*[harmless] * (_WALKS - 1), changes):
                self._roam(start, self._walk(levels, options))

    def _change_several(self, start: Route, changes: Sequence[Change], harmless: Sequence[Change]) -> None:
        rng, named = self._rng, self._directions.combinations(last_levels(start))
        for combination in rng.sample(named, min(len(named), _MOST_COMBINATIONS)):
            self._combine(start, combination)
        for number in range(_GUESSES if harmless else 0):
            lead = rng.choice([*named, *(dict([each]) for each in changes)]) if number % 3 == 2 else {}
            self._combine(start, {**self._some(harmless, 0.6), **lead})

    def _combine(self, start: Route, changes: Levels) -> None:
        """If the changes lead somewhere new, drop each that is not needed for it, since it may spoil a later phase."""
        known, wait = set(self._places), self.terrain.patience
        trip = self._travel((*start, Move(changes, 2 * wait)))
        if trip and (found := trip.steps_between_states - known):
            self._pare(start, changes, found)

    def _pare(self, start: Route, changes: Levels, found: frozenset[Step]) -> None:
        for lane in list(changes):
            fewer = {other: level for other, level in changes.items() if other != lane}
            trip = self._travel((*start, Move(fewer, 2 * self.terrain.patience)))
            if trip and found <= trip.steps_between_states:
                changes = fewer

    def _roam(self, start: Route, walk: Route) -> None:
        """Try whether the inputs at which a walk first reached a new state are enough to get there."""
        known, levels = set(self._visits), last_levels(start)
        trip = self._travel((*start, *walk))
        if trip and (turn := next((turn for turn, state in trip.changes if state not in known), None)):
            there = last_levels(cut(trip.route, turn + 1))
            changes = {lane: level for lane, level in there.items() if level != levels[lane]}
            if direct := self._travel((*start, Move(changes, 2 * self.terrain.patience))):
                self._pare(start, changes, direct.steps_between_states)

    def _changes(self, levels: Levels) -> list[Change]:
        choices = self._directions.choices
        return [(lane, level) for lane in levels for level in choices(lane, levels) if level != levels[lane]]

    def _some(self, changes: Sequence[Change], share: float) -> dict[Lane, float]:
        shuffled = dict(self._rng.sample(changes, len(changes)))
        return {lane: level for lane, level in shuffled.items() if self._rng.random() < share}

    def _walk(self, home: Levels, changes: Sequence[Change]) -> Route:
        wait, rng = self.terrain.patience, self._rng
        holds = rng.choices((wait // 60, wait // 10, wait // 5), k=_MOVES_IN_A_WALK)
        return tuple(Move({**home, **self._some(changes, rng.choice((0.4, 0.7)))}, hold) for hold in holds)

    def _travel(self, route: Route) -> Trip | None:
        name = tuple((*sorted(move.levels.items()), move.hold) for move in route)
        if name not in self._made and (recording := self._run(route)):
            self._made[name] = trip = trip_of(route, recording, self.outputs, self.terrain.interface)
            self.trips.append(trip)
            self._visits.update({state for _, state in trip.changes})
            for step, place in _places_on(trip):
                if step not in self._places or place.rank < self._places[step].rank:
                    self._places[step] = place
        return self._made.get(name)

    def _run(self, route: Route) -> Recording | None:
        if self._is_spent or not (plan := self.terrain.plan(route)):
            return None
        self._steps += plan.steps
        try:
            recording = self._bench.run(plan)
        except SimulationError as error:
            self._has_failed = True  # no more runs, since a model that hangs would take the time limit for each
            if error.cause == "timeout" and plan.steps > self._longest:  # the model may just be slow
                self._bench.doubts.add(Doubt.SURVEY_TOO_SLOW)
            else:
                self.crash = route
            return None
        self._longest = max(self._longest, plan.steps)
        return recording


def _places_on(trip: Trip) -> Iterator[tuple[Step, _Place]]:
    before: State = ()
    for (turn, state), (end, _) in pairwise([*trip.changes, (trip.steps, ())]):
        yield (before, state), _Place((end - turn < _LASTING, trip.effort(turn), turn + 1), trip.route)
        before = state
