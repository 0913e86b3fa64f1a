"""What the sequences of one MR aim at: from its claims, and from what earlier runs have shown."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pytest_fmu_mt.engine.sequences.conditions import Term, conditions_in, conjuncts, term_of
from pytest_fmu_mt.engine.sequences.history import Lane
from pytest_fmu_mt.engine.sequences.levels import Thresholds
from pytest_fmu_mt.engine.sequences.pace import timer_settings, times_of
from pytest_fmu_mt.engine.sequences.stage import Stage
from pytest_fmu_mt.relations.anatomy import anatomy
from pytest_fmu_mt.relations.expressions import Expression
from pytest_fmu_mt.relations.mr import Case, Expectation


@dataclass(frozen=True)
class Recipe:
    """Inputs under which a condition on the outputs turned, and how many steps that took."""

    levels: Mapping[Lane, float]
    steps: int


@dataclass(frozen=True)
class Cue:
    """A condition under which a claim says that something happens, and the times that it allows for that."""

    term: Term
    times: tuple[Expression, ...]


class Aims:
    def __init__(self, stage: Stage) -> None:
        self._stage, then = stage, stage.case.then
        self.thresholds = Thresholds(then, stage.interface)
        self.triggers = {index: cue for index, each in enumerate(then) if (cue := _cue(each))}
        self.cues = list(self.triggers.values())
        self.conditions = conditions_in(then)
        self.rules = [term_of(rule) for rule in stage.rules]
        self.resets = [term_of(each.options["reset_by"]) for each in stage.replays if "reset_by" in each.options]
        self.timers = [(term_of(t.subject), t.seconds) for each in then for t in anatomy(each).times if t.subject]
        self.computed = {v.name for v in stage.interface.variables.values() if v.causality in ("output", "local")}
        terms = {term.expression.text: term for whole in self.conditions for term in whole.walk()}.values()
        self.on_outputs = [term for term in terms if not term.parts and term.expression.names & self.computed]
        self.on_inputs = [term for term in terms if not term.parts and term not in self.on_outputs]
        self.remembered = [term for term in terms if term.limit or term.operator == "latch"]
        # What the runs have shown:
        self.recipes: dict[tuple[str, bool], list[Recipe]] = {}
        self.delays: Counter[int] = Counter()  # steps after which an output changed by itself
        self.unfired = set(self.triggers)
        self._values: dict[tuple[object, ...], float] = {}
        self._holds: dict[tuple[float, ...], tuple[list[int], list[int]]] = {}

    def follow(self, others: Sequence[Expectation]) -> None:
        """Take the claims of other MRs as directions to a state that this one's do not lead to."""
        self.thresholds = Thresholds([*self._stage.case.then, *others], self._stage.interface)
        self.cues += filter(None, map(_cue, others))

    def cues_at(self, values: Mapping[str, float]) -> list[Cue]:
        """The cues that are about the state in which the outputs are, and that the inputs can do the rest for."""
        found = []
        for cue in self.cues:
            parts = [part for part in conjuncts(cue.term) if part.expression.names & self.computed]
            if parts and all(p.expression.names <= values.keys() and self.value(p.expression, values) for p in parts):
                found.append(cue)
        return found

    def value(self, expression: Expression, values: Mapping[str, float]) -> float:
        """The expression's value while everything stays at `values`. The same few are asked for again and again."""
        key = expression.text, len(expression.steps), *(values[name] for name in expression.names)
        if key not in self._values:
            self._values[key] = expression.evaluate_point(values)
        return self._values[key]

    def holds(self, base: Case, values: Mapping[str, float]) -> tuple[list[int], list[int]]:
        """In steps: the times that the claims state, and the parameters that are times."""
        interface, steps = self._stage.interface, self._stage.pace.steps
        key = tuple(values.get(v.name, 0.0) for v in interface.parameters)
        if key not in self._holds:
            stated, settings = times_of(base, interface, values), timer_settings(interface, values)
            self._holds[key] = list(map(steps, stated)), list(map(steps, settings))
        return self._holds[key]


def _cue(expectation: Expectation) -> Cue | None:
    parts = anatomy(expectation)
    return Cue(term_of(parts.trigger), tuple(timer.seconds for timer in parts.times)) if parts.trigger else None
