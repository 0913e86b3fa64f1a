"""The states that runs have reached, each with the shortest history that leads there."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from pytest_fmu_mt.engine.experiment import names_in, observed_names
from pytest_fmu_mt.engine.sequences.aims import Aims, Recipe
from pytest_fmu_mt.engine.sequences.conditions import Term
from pytest_fmu_mt.engine.sequences.history import History
from pytest_fmu_mt.engine.sequences.stage import Stage
from pytest_fmu_mt.model.runs import Series, Trace
from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.relations.evidence import FOLLOWUP, SEED

_MOST_TURNS = 400  # per run; an output that chatters has no more states for it
_MOST_RECIPES = 12
MOST_CODES = 32  # a real output with a small whole value may be a mode, and a large Integer is a measurement

State = tuple[float, ...]


@dataclass(frozen=True)
class Foothold:
    """A place in a run from which to go on."""

    history: History
    steps: int
    outputs: Mapping[str, float]


class States:
    """A state is the discrete outputs, with the truth of each comparison on outputs and of each latch and timer."""

    def __init__(self, stage: Stage, aims: Aims) -> None:
        self._stage, self._aims = stage, aims
        self.outputs = observed_names([stage.case], stage.interface)  # of this MR alone, whatever else is recorded
        self._footholds: dict[tuple[State, bool], Foothold] = {}  # also by whether it is a return to the state
        self._runs_through: Counter[Hashable] = Counter()
        self.values: set[tuple[int, float]] = set()  # that each part of the state has had
        self._wanted = set(self._possible_values())

    def record(self, history: History, runs: Mapping[str, Trace]) -> set[Hashable]:
        """Learn from a run, and return what it showed: states, steps between them, and inputs tried in each."""
        aims, trace, lead_in = self._aims, runs[SEED], self._stage.lead_in
        columns = [codes(self._stage.interface.variables[name], trace[name]) for name in self.outputs]
        columns += [_truth(term, runs) for term in (*aims.on_outputs, *aims.remembered)]
        table = np.array(columns or [np.zeros_like(trace.time)])[:, lead_in + 1 : lead_in + history.steps + 1]
        if not table.size:
            return set()
        turns, states = zip(*self.visits(table), strict=True)
        reached: set[tuple[State, bool]] = set()
        for number, (turn, state) in enumerate(zip(turns, states, strict=True)):
            key = state, (state, False) in reached
            if key not in reached and (key not in self._footholds or turn + 1 < self._footholds[key].steps):
                self._footholds[key] = self.foothold(history, trace, lead_in + turn + 1)
            reached.add(key)
            if number:
                self._learn(history, turn, turns[number - 1], states[number - 1], state)
        values = {part for state in states for part in enumerate(state)}
        self.values |= values
        self._runs_through.update([*reached, *values])
        shown: set[Hashable] = {*reached, *pairwise(states)}
        for index, term in enumerate(aims.on_inputs):
            truth = _truth(term, runs)[lead_in + 1 : lead_in + history.steps + 1]
            for value, seen in ((False, np.minimum.reduceat(truth, turns)), (True, np.maximum.reduceat(truth, turns))):
                shown.update((state, index, value) for state, each in zip(states, seen, strict=True) if each == value)
        return shown

    @staticmethod
    def visits(table: Series) -> list[tuple[int, State]]:
        """The first column of the table and each that differs from the one before, with their positions."""
        turns = [0, *(np.flatnonzero((table[:, 1:] != table[:, :-1]).any(axis=0)) + 1).tolist()][:_MOST_TURNS]
        return list(zip(turns, map(tuple, table[:, turns].T.tolist()), strict=True))

    def foothold(self, history: History, trace: Trace, row: int) -> Foothold:
        outputs = {name: float(trace[name][row]) for name in self._aims.computed if name in trace.signals}
        return Foothold(history, min(max(row - self._stage.lead_in, 1), history.steps), outputs)

    def __len__(self) -> int:
        return len(self._footholds)

    @property
    def are_incomplete(self) -> bool:
        """Whether a mode, a switch of the claims or a comparison in a trigger has a value that no run has shown."""
        return not self._wanted <= self.values

    def _possible_values(self) -> Iterator[tuple[int, float]]:
        named = {name for each in self._stage.case.then for name in names_in(each)}
        for index, name in enumerate(self.outputs):
            variable = self._stage.interface.variables[name]
            low, high = (0, 1) if variable.type == "boolean" else (variable.minimum, variable.maximum)
            if variable.items:
                yield from ((index, item) for item in variable.items.values())
            elif variable.type != "real" and name in named and low is not None and high is not None:
                few = 0 <= low <= high <= MOST_CODES
                yield from ((index, value) for value in (range(int(low), int(high) + 1) if few else ()))
        in_triggers = {term.expression.text for cue in self._aims.triggers.values() for term in cue.term.walk()}
        for index, term in enumerate(self._aims.on_outputs, len(self.outputs)):
            yield from ((index, truth) for truth in (0, 1) if term.expression.text in in_triggers)

    def rare(self, rng: random.Random) -> Foothold:
        """Choose a state that few runs went through, above all one with a value that few have seen."""
        seen, keys = self._runs_through, list(self._footholds)
        weights = [1 / (seen[key] * min(map(seen.__getitem__, enumerate(key[0]))) ** 2) for key in keys]
        return self._footholds[rng.choices(keys, weights)[0]]

    def _learn(self, history: History, turn: int, earlier: int, before: State, after: State) -> None:
        aims, count = self._aims, len(self.outputs)
        move = history.moves_begun(turn)
        since = turn - history.starts[move - 1]
        if before[:count] != after[:count] and not history.moves[move - 1].ramp:
            aims.delays[min(since, turn - earlier)] += 1
        for index, term in enumerate(aims.on_outputs, count):
            if before[index] != after[index]:
                recipes = aims.recipes.setdefault((term.expression.text, bool(after[index])), [])
                recipes[:] = [*recipes[1 - _MOST_RECIPES :], Recipe(history.levels(move), since + 1)]


def codes(variable: Variable, values: Series) -> Series:
    """The values that may be modes. All others become 0.5."""
    if variable.type in ("boolean", "enumeration"):
        return values
    most = MOST_CODES // 4 if variable.type == "real" else MOST_CODES
    return np.where((values == np.rint(values)) & (np.abs(values) <= most), values, 0.5)


def _truth(term: Term, runs: Mapping[str, Trace]) -> Series:
    values = term.expression.evaluate(runs[SEED], runs[SEED], runs.get(FOLLOWUP, runs[SEED]))
    return (np.abs(values) > 0).astype(np.float64)
