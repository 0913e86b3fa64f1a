"""The test generator: gives each MR a horizon, a step and tests. No test is run, so none can be lost by failing."""

from __future__ import annotations

from collections.abc import Iterator, Sequence, Sized
from dataclasses import replace

from pytest_fmu_mt.agents.admission import Admitted
from pytest_fmu_mt.agents.ledger import Dropped
from pytest_fmu_mt.agents.provider import Brief
from pytest_fmu_mt.agents.workspace import Workspace
from pytest_fmu_mt.engine import Suite, authoring
from pytest_fmu_mt.engine.bench import Doubt
from pytest_fmu_mt.errors import Accident, MtError, SimulationError
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.mr import Plain, Simulation
from pytest_fmu_mt.store.mr_file import read_mr


def generate_tests(
    work: Workspace, brief: Brief, batch: Sequence[Admitted], prober: Prober
) -> Iterator[Admitted | Dropped]:
    """Give each MR with sampled tests and, on the fixed schedule, the provider's too; or why it can have none."""
    work.journal.begin("test")
    work.progress(f"iteration {work.journal.figures.iterations}: tests for {len(batch)} MRs")
    outcomes = [prober.sample(new) for new in batch]
    sampled = [new for new in outcomes if isinstance(new, Admitted) and new.tests]
    designed = _designed(work, brief, sampled) if sampled and work.settings.schedule == "fixed" else {}
    for new in outcomes:
        yield new if isinstance(new, Dropped) else replace(new, designed=designed.get(new.id, ()))


def _designed(work: Workspace, brief: Brief, batch: Sequence[Admitted]) -> dict[str, tuple[Plain, ...]]:
    count = work.settings.tests_per_mr
    written = [{key: value for key, value in new.content.items() if key != "tests"} for new in batch]
    answer = work.ask(work.provider.design_tests, brief, written, count)
    if answer is None:
        return {}
    expect_answers(answer, batch, "test generator")
    return {
        new.id: tuple(inputs_of(test, number) for number, test in enumerate(tests[:count], 1))
        for new, tests in zip(batch, answer, strict=True)
    }


class Prober:
    """Probes each MR for itself. What a probe finds after a run timed out depends on the machine, and is not saved."""

    def __init__(self, work: Workspace, interface: Interface, stated: Simulation) -> None:
        self._work, self._interface, self._stated = work, interface, stated
        self._timed_out = False

    def sample(self, new: Admitted) -> Admitted | Dropped:
        work = self._work
        if self._timed_out:
            return self._without_tests(new, Doubt.TOO_SLOW)
        try:
            mr = read_mr(new.content, self._interface)
            if mr.is_searched:
                Suite([mr], work.bench, self._interface).valued(mr, "T1")  # raises if no inputs meet its conditions
                return new  # its tests, horizon and step are found whenever it is run
            # Not given to the reader, which would refuse a deadline for which the horizon can be lengthened.
            mr = replace(mr, template=replace(mr.template, simulation=self._stated))
            found = authoring.write_out(mr, work.bench, self._interface, work.settings.tests_per_mr)
        except SimulationError as error:
            return self._without_tests(new, error.message)  # the fault is the FMU's, and running the MR will show it
        except Accident:
            raise
        except MtError as error:
            return new.dropped(str(error))
        if Doubt.TOO_SLOW in found.doubts:
            self._timed_out = True
            return self._without_tests(new, Doubt.TOO_SLOW)
        self._report(found.doubts)
        assumptions = (*found.assumptions, *(f"`simulation` is not confirmed: {doubt}" for doubt in found.doubts))
        return replace(new, simulation=found.simulation, tests=found.tests, assumptions=assumptions)

    def _without_tests(self, new: Admitted, why: str) -> Admitted:
        self._work.journal.warn(f"{new.id} is saved without its tests, which are sampled when it is run: {why}")
        return new

    def defaults(self) -> Simulation | None:
        """Probe a horizon and a step for a new model.yaml. A guess is left out, since it would pass for a fact."""
        if self._timed_out:
            return None
        try:
            found = authoring.default_simulation(self._work.bench, self._interface)
        except SimulationError as error:
            self._work.journal.warn(f"no default horizon could be probed: {error.message}")
            return None
        self._report(found.doubts)
        return None if found.doubts else found.simulation

    def _report(self, doubts: Sequence[Doubt]) -> None:
        for doubt in doubts:
            self._work.journal.warn(doubt.value)


def inputs_of(test: Plain, number: int) -> Plain:
    """Keep a designed test's inputs alone. With a `then` or a horizon of its own it could loosen its MR."""
    return {"id": f"T{number}"} | {key: test[key] for key in ("given", "when") if test.get(key)}


def expect_answers(answered: Sized, asked: Sized, agent: str) -> None:
    if len(answered) != len(asked):
        raise MtError(f"the {agent} was asked for {len(asked)} answers and gave {len(answered)}")
