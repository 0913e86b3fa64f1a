"""The surveys of one model. Each is made when it is first wanted, and is the same whichever MR asks."""

from __future__ import annotations

import math
from collections.abc import Hashable, Sequence
from dataclasses import replace

from pytest_fmu_mt.engine.bench import Bench
from pytest_fmu_mt.engine.sampler import seeded
from pytest_fmu_mt.engine.sequences.directions import Directions
from pytest_fmu_mt.engine.sequences.history import Move
from pytest_fmu_mt.engine.sequences.pace import MOST_PATIENCE
from pytest_fmu_mt.engine.sequences.survey import Survey
from pytest_fmu_mt.engine.sequences.terrain import Terrain
from pytest_fmu_mt.engine.sequences.tours import Tours
from pytest_fmu_mt.engine.sequences.trips import Route, Trip, trip_of
from pytest_fmu_mt.errors import SimulationError
from pytest_fmu_mt.relations.anatomy import claim_times
from pytest_fmu_mt.relations.mr import Expectation


class Atlas:
    def __init__(self, bench: Bench, claims: Sequence[Expectation]) -> None:
        self._bench, self._claims = bench, claims
        self._tours: dict[Hashable, tuple[Tours | None, Route | None]] = {}

    def survey(self, terrain: Terrain) -> tuple[Tours | None, Route | None]:
        """The runs that it made, if the model has discrete outputs, and the route on which the model crashed."""
        if terrain.key not in self._tours:
            times = [time for each in self._claims for time in claim_times(each, terrain.constants)]
            steps = [math.ceil(1.2 * time / terrain.at_rest.step_size) for time in times]
            longer = replace(terrain, patience=max([terrain.patience, *(n for n in steps if n <= MOST_PATIENCE)]))
            rng = seeded(self._bench.seed, "survey")
            survey = Survey(longer, self._bench, rng, Directions(self._claims, longer)).make()
            self._tours[terrain.key] = Tours(survey) if survey.trips else None, survey.crash
        return self._tours[terrain.key]

    def retimed(self, trip: Trip, outputs: Sequence[str], terrain: Terrain) -> Route:
        """Its route under other parameters: a move that answered a change of the outputs waits for that again."""
        moves: list[Move] = []
        for move, end in zip(trip.route, trip.starts[1:], strict=True):
            moves.append(move)
            if move.hold == 1 or not (awaited := trip.turns.get(end - 1)):
                continue
            begin = sum(each.hold for each in moves[:-1])
            waiting = (*moves[:-1], replace(move, hold=3 * move.hold + terrain.patience))
            try:
                recording = self._bench.run(plan) if (plan := terrain.plan(waiting)) else None
            except SimulationError:
                return waiting  # whoever plays it reports the crash
            turns = trip_of(waiting, recording, outputs, terrain.interface).turns if recording else {}
            turn = next((turn for turn, steps in turns.items() if turn >= begin and awaited <= steps), None)
            moves[-1] = move if turn is None else replace(move, hold=turn + 1 - begin)
        return tuple(moves)
