"""What the sequences of one MR aim at: from its claims, and from what earlier runs have shown."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from pytest_fmu_mt.engine.sequences.conditions import Term, conditions_in, term_of
from pytest_fmu_mt.engine.sequences.history import Lane
from pytest_fmu_mt.engine.sequences.levels import Thresholds
from pytest_fmu_mt.engine.sequences.stage import Stage
from pytest_fmu_mt.relations.anatomy import anatomy
from pytest_fmu_mt.relations.expressions import Expression


@dataclass(frozen=True)
class Recipe:
    """Inputs under which a condition on the outputs turned, and how many steps that took."""

    levels: Mapping[Lane, float]
    steps: int


class Aims:
    def __init__(self, stage: Stage) -> None:
        then, variables = stage.case.then, stage.interface.variables
        parts = [anatomy(each) for each in then]
        self.thresholds = Thresholds(then, stage.interface)
        self.triggers = {index: term_of(each.trigger) for index, each in enumerate(parts) if each.trigger}
        self.conditions = conditions_in(then)
        self.rules = [term_of(rule) for rule in stage.rules]
        self.resets = [term_of(each.options["reset_by"]) for each in stage.replays if "reset_by" in each.options]
        self.times: list[list[Expression]] = [[timer.seconds for timer in each.times] for each in parts]
        self.timers = [(term_of(t.subject), t.seconds) for each in parts for t in each.times if t.subject]
        terms = {term.expression.text: term for whole in self.conditions for term in whole.walk()}
        self.computed = {
            name
            for term in terms.values()
            for name in term.expression.names
            if not _is_given(variables[name].causality)
        }
        leaves = [term for term in terms.values() if not term.parts]
        self.on_outputs = [term for term in leaves if term.expression.names & self.computed]
        self.on_inputs = [term for term in leaves if term not in self.on_outputs]
        self.remembered: list[Term] = [term for term in terms.values() if term.limit or term.operator == "latch"]
        # What the runs have shown:
        self.recipes: dict[tuple[str, bool], list[Recipe]] = {}
        self.delays: Counter[int] = Counter()  # steps after which an output changed by itself
        self.unfired = set(self.triggers)


def _is_given(causality: str) -> bool:
    return causality in ("input", "parameter")
