"""What the claims of all MRs tell a survey about the inputs: the levels that differ, and which belong together."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from pytest_fmu_mt.engine.sequences.conditions import Term, conditions_in
from pytest_fmu_mt.engine.sequences.history import Lane
from pytest_fmu_mt.engine.sequences.levels import Thresholds, representatives
from pytest_fmu_mt.engine.sequences.terrain import Terrain
from pytest_fmu_mt.relations.expressions import Expression
from pytest_fmu_mt.relations.mr import Expectation

Levels = Mapping[Lane, float]


class Directions:
    def __init__(self, claims: Sequence[Expectation], terrain: Terrain) -> None:
        self._terrain, self._thresholds = terrain, Thresholds(claims, terrain.interface)
        self._truths: dict[tuple[object, ...], bool] = {}
        known, moving = terrain.constants.keys(), {lane.name for lane in terrain.rest}
        terms = [term for whole in conditions_in(claims) for term in whole.walk() if term.operator in ("and", "or")]
        wishes = (
            tuple(wish for wish in _wishes(term, truth) if moving & wish[0].names and wish[0].names <= known)
            for term in terms
            for truth in (True, False)
        )
        self._wishes = list(dict.fromkeys(each for each in wishes if len(each) > 1))

    def choices(self, lane: Lane, levels: Levels) -> list[float]:
        return representatives(self._terrain.spans[lane], self._thresholds.of(lane.name, self._values(levels)))

    def combinations(self, levels: Levels) -> list[Levels]:
        """The changes of several inputs that together make a condition true, or false, as far as inputs can."""
        found = {}
        for wishes in self._wishes:
            changes: dict[Lane, float] = {}
            for expression, truth in wishes:
                changes |= self._towards(expression, truth, {**levels, **changes})
            if len(changes) > 1:
                found[tuple(sorted(changes.items()))] = changes
        return list(found.values())

    def _towards(self, expression: Expression, truth: bool, levels: Levels) -> Levels:
        """The middle one of the levels that will do, since those near a threshold may lie in a tolerance."""
        if self._holds(expression, levels) != truth:
            for lane in (lane for lane in levels if lane.name in expression.names):
                choices = self.choices(lane, levels)
                if fits := [each for each in choices if self._holds(expression, {**levels, lane: each}) == truth]:
                    return {lane: fits[len(fits) // 2]}
        return {}

    def _holds(self, expression: Expression, levels: Levels) -> bool:
        values = self._values(levels)
        if (key := (expression.text, *(values[name] for name in expression.names))) not in self._truths:
            self._truths[key] = bool(expression.evaluate_point(values))
        return self._truths[key]

    def _values(self, levels: Levels) -> dict[str, float]:
        return {**self._terrain.constants, **{lane.name: level for lane, level in levels.items()}}


def _wishes(term: Term, truth: bool) -> Iterator[tuple[Expression, bool]]:
    """The comparisons and switches that must all have a truth, for the term to have this one."""
    if not term.parts:
        yield term.expression, truth
    elif term.operator not in ("and", "or"):
        opposite = (term.operator in ("not", "fell", "elapsed")) == term.above
        yield from _wishes(term.parts[0], truth != opposite)
    elif truth == (term.operator == "and"):
        for part in term.parts:
            yield from _wishes(part, truth)
