"""Where chance seldom gets, things are tried in turn: each way out of a mode, and each near miss of one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise, product, zip_longest
from typing import Literal

import numpy as np

from pytest_fmu_mt.engine.experiment import names_in
from pytest_fmu_mt.engine.sequences.aims import Aims, Cue, Recipe
from pytest_fmu_mt.engine.sequences.conditions import Term
from pytest_fmu_mt.engine.sequences.history import History
from pytest_fmu_mt.engine.sequences.pace import constants
from pytest_fmu_mt.engine.sequences.stage import Stage
from pytest_fmu_mt.engine.sequences.states import Foothold, State, States, codes
from pytest_fmu_mt.model.runs import Trace

_COMMON = 3  # of the first runs, which are blind
_LASTING = 4  # steps
_TRIES_AT_THE_FRONT = 3
_MODAL = ("integer", "enumeration")

Way = Literal["crossed", "grazed", "interrupted"]


@dataclass(frozen=True)
class Attempt:
    """Set out to leave a mode. In a near miss, one comparison is just crossed, only just met, or briefly broken."""

    foothold: Foothold
    approach: Cue | Recipe | None  # None leaves the other inputs as they are
    term: Term | None = None
    way: Way = "crossed"
    waits: bool = False  # afterwards, for the model's own timers


class Modes:
    """A mode is the value of the discrete outputs that the claims name, and of every Integer and enumeration."""

    def __init__(self, stage: Stage, aims: Aims, states: States) -> None:
        self._stage, self._aims, self._states = stage, aims, states
        named, variables = {name for each in stage.case.then for name in names_in(each)}, stage.interface.variables
        self.outputs = [name for name in states.outputs if name in named or variables[name].type in _MODAL]
        self._footholds: dict[State, Foothold] = {}
        self._ranks: dict[State, tuple[bool, int]] = {}
        self._exits: dict[State, dict[State, Recipe]] = {}
        self._made: set[tuple[object, ...]] = set()
        self._by_chance: Counter[State] = Counter()

    def record(self, history: History, trace: Trace, is_blind: bool) -> None:
        rows = slice(self._stage.lead_in + 1, self._stage.lead_in + history.steps + 1)
        table = np.array([codes(self._stage.interface.variables[name], trace[name][rows]) for name in self.outputs])
        if not table.size:
            return
        visits = self._states.visits(table)
        for (turn, mode), end in zip(visits, [*(turn for turn, _ in visits[1:]), table.shape[1]], strict=True):
            # Inputs under which a mode ends at once are a poor place to go on from, however soon they get there.
            rank = end - turn < _LASTING, turn
            if mode not in self._ranks or rank < self._ranks[mode]:
                self._ranks[mode] = rank
                self._footholds[mode] = self._states.foothold(history, trace, rows.start + turn)
        for (entered, mode), (left, following) in pairwise(visits):
            known = self._exits.setdefault(mode, {}).get(following)
            if known is None or left - entered < known.steps:
                self._exits[mode][following] = Recipe(history.levels(history.moves_begun(left)), left - entered)
        self._by_chance.update({mode for _, mode in visits} if is_blind else ())

    def way_out(self) -> Attempt | None:
        """One that has not been tried, from the latest mode that has any: to meet a claim's condition, or to wait."""
        for age, (mode, foothold) in enumerate(reversed(self._footholds.items())):
            cues = filter(self._rests_on_inputs, self._cues(mode))
            for number, approach in product(range(1 if age else _TRIES_AT_THE_FRONT), (*cues, None)):
                if self._is_new(mode, approach, number):
                    return Attempt(foothold, approach)
        # A claim may reach a mode only through a flag that other claims derive from the inputs.
        plain = [cue for cue in self._aims.cues if not cue.term.expression.names & self._aims.computed]
        for mode in sorted(self._footholds, key=lambda mode: -self._footholds[mode].steps):
            if cue := next((cue for cue in plain if self._is_new(mode, cue)), None):
                return Attempt(self._footholds[mode], cue, waits=True)
        return None

    def near_misses(self, count: int) -> list[Attempt]:
        """Up to `count` that have not been tried, from each rare mode in turn."""
        rare = [mode for mode in reversed(self._footholds) if self._by_chance[mode] < _COMMON]
        rows = zip_longest(*([(mode, each) for each in self._near_misses_in(mode)] for mode in rare))
        pairs = (pair for row in rows for pair in row if pair)
        new = (each for mode, each in pairs if self._is_new(mode, _name(each.approach), each.term, each.way))
        return list(islice(new, count))

    def _is_new(self, *attempt: object) -> bool:
        known = attempt in self._made
        self._made.add(attempt)
        return not known

    def _near_misses_in(self, mode: State) -> Iterator[Attempt]:
        foothold, cues = self._footholds[mode], self._own_cues(mode)
        exits = [recipe for following, recipe in self._exits.get(mode, {}).items() if self._fires(mode, following)]
        if cues or not self._aims.triggers:
            yield from (Attempt(foothold, None, term, "crossed") for term in self._aims.on_inputs)
        ways: Sequence[Way] = ("crossed", "interrupted", "grazed") if self._aims.timers else ("crossed", "grazed")
        approaches: list[Cue | Recipe] = [*exits, *(cue for cue in cues if self._rests_on_inputs(cue))]
        for way in ways:
            for approach in approaches:
                terms = [term for term in self._aims.on_inputs if way != "grazed" or not term.expression.bare_name]
                yield from (Attempt(foothold, approach, term, way) for term in terms)

    def _cues(self, mode: State) -> list[Cue]:
        foothold = self._footholds[mode]
        return self._aims.cues_at({**foothold.outputs, **constants(foothold.history.base, self._stage.interface)})

    def _own_cues(self, mode: State) -> list[Cue]:
        return [cue for cue in self._cues(mode) if cue in self._aims.triggers.values()]

    def _fires(self, mode: State, following: State) -> bool:
        """Whether a claim is about the step from one mode to the other."""
        return any(cue not in self._own_cues(mode) for cue in self._own_cues(following))

    def _rests_on_inputs(self, cue: Cue) -> bool:
        return bool(cue.term.expression.names - self._aims.computed)


def _name(approach: Cue | Recipe | None) -> object:
    return approach.steps if isinstance(approach, Recipe) else approach
