"""A passing test, as mutation sees it."""

from __future__ import annotations

import zlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from pytest_fmu_mt.engine.planning import Experiment, names_in
from pytest_fmu_mt.relations.evidence import FOLLOWUP, SEED, Change, Evidence, magnitude
from pytest_fmu_mt.relations.kinds import judge
from pytest_fmu_mt.relations.schema import Relation
from pytest_fmu_mt.relations.timing import change_of
from pytest_fmu_mt.runs import Series, Trace
from pytest_fmu_mt.variables import Interface


@dataclass(frozen=True, eq=False)
class Subject:
    mr: str
    experiment: Experiment
    runs: Mapping[str, Trace]
    extended: bool = False

    @property
    def name(self) -> str:
        return f"{self.mr}-{self.experiment.case.id}"

    @property
    def recorded(self) -> tuple[str, ...]:
        return self.experiment.plans[SEED].outputs

    @cached_property
    def change(self) -> Change:
        return change_of(self.experiment.case)

    @cached_property
    def relations_on(self) -> dict[str, list[Relation]]:
        """Per variable, the relations whose verdict it can change."""
        relations: dict[str, list[Relation]] = {}
        for relation in self.experiment.case.then:
            for name in names_in(relation):
                relations.setdefault(name, []).append(relation)
        return relations

    def evidence(self, output: str, interface: Interface) -> Evidence:
        return Evidence(Relation(output, ""), self.runs, self.change, interface.variables[output].noise_floor)

    def violated(self, relations: Iterable[Relation], runs: Mapping[str, Trace], interface: Interface) -> set[str]:
        """The kinds among `relations` that `runs` violate."""
        return {
            relation.kind
            for relation in relations
            if not judge(relation, runs, self.change, interface.variables[relation.output].noise_floor).holds
        }

    def with_followup(self, signals: Mapping[str, Series]) -> dict[str, Trace]:
        return {**self.runs, FOLLOWUP: self.runs[FOLLOWUP].replacing(signals)}


# Called once per pass, since the traces of a large suite do not fit in memory together.
Subjects = Callable[[], Iterable[Subject]]


def differs(mutated: Series, original: Series, floor: float) -> bool:
    return magnitude(mutated - original) > floor


def seed_from(*parts: object) -> int:
    """Depends on nothing but `parts`, so that order and process do not matter."""
    return zlib.crc32("/".join(map(str, parts)).encode())
