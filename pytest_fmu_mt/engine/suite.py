"""The relations of one FMU, from what their files say to experiments that can be run."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from pytest_fmu_mt.engine.bench import Bench
from pytest_fmu_mt.engine.experiment import Experiment, observed_names, plan_experiment
from pytest_fmu_mt.engine.judging import Judgement, run_experiment
from pytest_fmu_mt.engine.meter import Phase
from pytest_fmu_mt.engine.probe import Probe
from pytest_fmu_mt.engine.sampler import Sampler, is_sized, seeded
from pytest_fmu_mt.engine.scheduling import schedule, shortest_horizon
from pytest_fmu_mt.errors import InputError
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.mr import Case, MetamorphicRelation, Simulation
from pytest_fmu_mt.relations.timing import timing_problems

DEFAULT_TEST_COUNT = 5
_MOST_PROBED = 5


class Suite:
    def __init__(
        self,
        mrs: Iterable[MetamorphicRelation],
        bench: Bench,
        interface: Interface,
        test_count: int = DEFAULT_TEST_COUNT,
        also_observe: Iterable[str] = (),
    ) -> None:
        self.bench, self.interface, self.test_count = bench, interface, test_count
        cases = (case for mr in mrs for case in (mr.template, *mr.tests))
        self.observed = tuple(sorted({*observed_names(cases, interface), *also_observe}))
        self._valued: dict[str, dict[str, Case | InputError]] = {}
        self._probed: dict[tuple[str, Simulation], Simulation] = {}

    def test_ids(self, mr: MetamorphicRelation) -> list[str]:
        """The ids of an MR's tests, which are known without simulating."""
        if mr.tests:
            return [case.id for case in mr.tests]
        return [f"T{number + 1}" for number in range(self.test_count if _is_sampled(mr) else 1)]

    def valued(self, mr: MetamorphicRelation, test_id: str) -> Case:
        """The test with its values chosen; its times may still be open."""
        case = self._valued_cases(mr)[test_id]
        if isinstance(case, InputError):
            raise case
        return case

    def needs_probe(self, mr: MetamorphicRelation, case: Case) -> bool:
        stated = case.simulation
        return not (stated.stop_time and stated.step_size) and (mr.id, stated) not in self._probed

    def scheduled(self, mr: MetamorphicRelation, case: Case) -> Case:
        stated = case.simulation
        if self.needs_probe(mr, case):
            alike = [c for c in self._valued_cases(mr).values() if isinstance(c, Case) and c.simulation == stated]
            # The stated times of all of them must fit, so those that need the longest run come first.
            alike.sort(key=lambda each: -shortest_horizon([each]))
            with self.bench.meter.during(Phase.PROBING):
                probe = Probe(alike[:_MOST_PROBED] or [case], self.bench, self.interface)
                self._probed[mr.id, stated] = probe.simulation()
        simulation = self._probed.get((mr.id, stated), stated)
        complete = schedule(case, simulation, self.interface, seeded(self.bench.seed, mr.id, case.id, "times"))
        if problems := timing_problems(complete, self.interface):
            raise InputError(*problems)
        return complete

    def plan(self, case: Case) -> Experiment:
        return plan_experiment(case, self.interface, self.observed, self.bench.limits)

    def experiment(self, mr: MetamorphicRelation, test_id: str) -> Experiment:
        return self.plan(self.scheduled(mr, self.valued(mr, test_id)))

    def run(self, experiment: Experiment) -> Judgement:
        return run_experiment(experiment, self.bench, self.interface)

    def run_all(self, experiments: Sequence[Experiment]) -> list[Judgement]:
        self.bench.start_early([plan for experiment in experiments for plan in experiment.plans.values()])
        return [self.run(experiment) for experiment in experiments]

    def run_mr(self, mr: MetamorphicRelation) -> list[Judgement]:
        return self.run_all([self.experiment(mr, test_id) for test_id in self.test_ids(mr)])

    def _valued_cases(self, mr: MetamorphicRelation) -> dict[str, Case | InputError]:
        if mr.id not in self._valued:
            if _is_sampled(mr):
                cases = Sampler(mr, mr.template, self.interface, spread=True).cases(self.test_count, self.bench.seed)
                self._valued[mr.id] = {case.id: case for case in cases}
            else:
                listed = mr.tests or (replace(mr.template, id="T1"),)
                self._valued[mr.id] = {case.id: self._filled(mr, case) for case in listed}
        return self._valued[mr.id]

    def _filled(self, mr: MetamorphicRelation, case: Case) -> Case | InputError:
        plain = all(is_sized(s) and isinstance(s.to, int | float | str | None) for s in case.when.values())
        if plain and all(name in case.given for name in mr.ranges):
            return case
        sampler, rng = Sampler(mr, case, self.interface, spread=False), seeded(self.bench.seed, mr.id, case.id)
        try:
            return sampler.near(sampler.random_point(rng), rng)[1]
        except InputError as error:
            return error


def _is_sampled(mr: MetamorphicRelation) -> bool:
    return not mr.tests and bool(mr.ranges or mr.assume or not all(map(is_sized, mr.template.when.values())))


def run_mrs(mrs: Sequence[MetamorphicRelation], bench: Bench, interface: Interface) -> list[Judgement]:
    """Every test of every MR, in order."""
    suite = Suite(mrs, bench, interface)
    return [done for mr in mrs for done in suite.run_mr(mr)]
