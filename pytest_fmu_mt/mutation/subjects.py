"""A passing test, as mutation sees it."""

from __future__ import annotations

import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pytest_fmu_mt.engine.bench import Bench
from pytest_fmu_mt.engine.experiment import Experiment, names_in
from pytest_fmu_mt.model.runs import Series, Trace
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.evidence import FOLLOWUP, SEED, Change, Evidence
from pytest_fmu_mt.relations.kinds import judge
from pytest_fmu_mt.relations.mr import Expectation
from pytest_fmu_mt.relations.noise import magnitude
from pytest_fmu_mt.relations.timing import change_of
from pytest_fmu_mt.settings import Budget


@dataclass(frozen=True, eq=False)
class Subject:
    mr: str
    experiment: Experiment
    runs: Mapping[str, Trace]

    @property
    def name(self) -> str:
        return f"{self.mr}-{self.experiment.case.id}"

    @property
    def last_run(self) -> str:
        """The follow-up, or the only run of a test with no `when`."""
        return FOLLOWUP if FOLLOWUP in self.runs else SEED

    @property
    def recorded(self) -> tuple[str, ...]:
        return self.experiment.plans[SEED].outputs

    @property
    def horizon_rows(self) -> int:
        """The steps of the stated horizon, also in a run that was extended."""
        return self.experiment.plans[SEED].steps // (2 if self.experiment.stated else 1)

    @cached_property
    def change(self) -> Change:
        return change_of(self.experiment.case)

    @cached_property
    def expectations_on(self) -> dict[str, list[Expectation]]:
        """Per variable, the expectations whose verdict it can change."""
        expectations: dict[str, list[Expectation]] = {}
        for expectation in self.experiment.case.then:
            for name in names_in(expectation):
                expectations.setdefault(name, []).append(expectation)
        return expectations

    def is_moved(self, run: str, signals: Mapping[str, Series]) -> bool:
        """Whether anything that the test reads differs at all from that run of it. `signals` may be longer."""
        trace = self.runs[run]
        read = self.expectations_on.keys() & self.recorded
        return not all(np.array_equal(signals[name][: len(trace.time)], trace[name]) for name in read)

    def evidence(self, output: str, interface: Interface) -> Evidence:
        return Evidence(Expectation(output, ""), self.runs, self.change, interface.variables[output])

    def violated(
        self, expectations: Iterable[Expectation], runs: Mapping[str, Trace], interface: Interface
    ) -> set[str]:
        """The kinds among `expectations` that `runs` violate."""
        return {
            expectation.kind
            for expectation in expectations
            if not judge(expectation, runs, self.change, interface.variables[expectation.output]).holds
        }

    def with_followup(self, signals: Mapping[str, Series]) -> dict[str, Trace]:
        return {**self.runs, self.last_run: self.runs[self.last_run].replacing(signals)}


# The sequence may load each one when it is asked for, since the traces of a large suite do not fit in memory together.
Subjects = Callable[[], Sequence[Subject]]


@dataclass(frozen=True)
class Estimate:
    """What the simulated mutants cost if every one of them survives every test."""

    mutants: int
    simulations: int
    steps: int
    seconds: float


@dataclass(frozen=True)
class Trial:
    """What a mutation set works with."""

    subjects: Subjects  # in a fixed order
    bench: Bench
    interface: Interface
    simulate: bool  # mutants may cost further runs
    progress: Callable[[str], None]
    budget: Budget | None = None
    seconds: float = 0.0  # that it took to simulate and judge the tests; 0 if that is not known
    announce: Callable[[Estimate], None] = lambda _: None


def differs(mutated: Series, original: Series, floor: float) -> bool:
    return magnitude(mutated - original) > floor


def seed_from(*parts: object) -> int:
    """A random seed that depends on nothing but `parts`, so that order and process do not matter."""
    return zlib.crc32("/".join(map(str, parts)).encode())
