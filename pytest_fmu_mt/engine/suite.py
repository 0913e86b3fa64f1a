"""The relations of one FMU, from what their files say to experiments that can be run."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, cached_property
from typing import TYPE_CHECKING

from pytest_fmu_mt.engine.bench import Bench
from pytest_fmu_mt.engine.experiment import Experiment, observed_names, plan_experiment
from pytest_fmu_mt.engine.judging import Judgement, run_experiment
from pytest_fmu_mt.engine.meter import Phase
from pytest_fmu_mt.engine.sampler import Sampler, is_sized, seeded
from pytest_fmu_mt.engine.scheduling import schedule, shortest_horizon
from pytest_fmu_mt.errors import InputError
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.mr import Case, MetamorphicRelation, Simulation
from pytest_fmu_mt.relations.timing import timing_problems

if TYPE_CHECKING:
    from pytest_fmu_mt.engine.sequences.atlas import Atlas
    from pytest_fmu_mt.engine.sequences.search import Search
    from pytest_fmu_mt.engine.sequences.stage import Stage

DEFAULT_TEST_COUNT = 5
_ANY_SIMULATION = Simulation(10.0, 0.01)  # for checks that must not simulate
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
        self._mrs = tuple(mrs)
        cases = (case for mr in self._mrs for case in (mr.template, *mr.tests))
        self.observed = tuple(sorted({*observed_names(cases, interface), *also_observe}))
        self._valued: dict[str, dict[str, Case | InputError]] = {}
        self._probed: dict[tuple[str, Simulation], Simulation] = {}
        self._found: dict[tuple[str, str], dict[str, Case] | InputError] = {}

    def test_ids(self, mr: MetamorphicRelation) -> list[str]:
        """The ids of an MR's tests, which are known without simulating."""
        if mr.tests:
            return [case.id for case in mr.tests]
        several = self.stage(mr).varies if mr.is_searched else _is_sampled(mr)
        return [f"T{number + 1}" for number in range(self.test_count if several else 1)]

    def stage(self, mr: MetamorphicRelation, listed: Case | None = None, *, may_probe: bool = True) -> Stage:
        """What the sequences of a listed test are made from, or else those of the MR itself."""
        from pytest_fmu_mt.engine.sequences.arrival import with_time_to_arrive
        from pytest_fmu_mt.engine.sequences.freedom import with_free_inputs
        from pytest_fmu_mt.engine.sequences.stage import Stage

        case = listed or with_free_inputs(mr, self.interface)

        @cache
        def probed() -> Simulation:
            if not may_probe:
                return _ANY_SIMULATION
            return with_time_to_arrive(self._usual_simulation, mr, case, self.bench, self.interface)

        return Stage(mr if listed else replace(mr, tests=()), case, self.interface, self.bench.limits, probed)

    def search(self, stage: Stage, *name: str) -> Search:
        from pytest_fmu_mt.engine.sequences.search import Search

        def judge(cases: Sequence[Case]) -> list[Judgement]:
            return self.run_all([self.plan(case) for case in cases])

        others = [each for mr in self._mrs if mr.id != stage.mr.id for each in mr.template.then]
        return Search(stage, judge, seeded(self.bench.seed, stage.mr.id, *name), others, self._atlas)

    def valued(self, mr: MetamorphicRelation, test_id: str) -> Case:
        """The test with its values chosen; its times may still be open."""
        case = self._valued_cases(mr)[test_id]
        if isinstance(case, InputError):
            raise case
        return case

    def needs_probe(self, mr: MetamorphicRelation, case: Case) -> bool:
        """Whether it takes simulation to complete the test."""
        stated = case.simulation
        if _is_composed(case):
            return (mr.id, case.id if mr.tests else "") not in self._found
        return not (stated.stop_time and stated.step_size) and (mr.id, stated) not in self._probed

    def scheduled(self, mr: MetamorphicRelation, case: Case) -> Case:
        if _is_composed(case):
            return self._with_sound_times(self._composed(mr, case))
        stated = case.simulation
        if self.needs_probe(mr, case):
            from pytest_fmu_mt.engine.probe import Probe

            alike = [c for c in self._valued_cases(mr).values() if isinstance(c, Case) and c.simulation == stated]
            alike = [each for each in alike if not _is_composed(each)]
            # The stated times of all of them must fit, so those that need the longest run come first.
            alike.sort(key=lambda each: -shortest_horizon([each]))
            with self.bench.meter.during(Phase.PROBING):
                probe = Probe(alike[:_MOST_PROBED] or [case], self.bench, self.interface)
                self._probed[mr.id, stated] = probe.simulation()
        simulation = self._probed.get((mr.id, stated), stated)
        rng = seeded(self.bench.seed, mr.id, case.id, "times")
        return self._with_sound_times(schedule(case, simulation, self.interface, rng))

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

    @cached_property
    def _atlas(self) -> Atlas:
        from pytest_fmu_mt.engine.sequences.atlas import Atlas

        return Atlas(self.bench, [each for mr in self._mrs for each in mr.template.then])

    @cached_property
    def _usual_simulation(self) -> Simulation:
        from pytest_fmu_mt.engine.authoring import default_simulation

        return default_simulation(self.bench, self.interface).simulation

    def _with_sound_times(self, case: Case) -> Case:
        if problems := timing_problems(case, self.interface):
            raise InputError(*problems)
        return case

    def _composed(self, mr: MetamorphicRelation, case: Case) -> Case:
        """One search finds all the tests of an MR, whichever of them are run. A listed test has its own."""
        listed = case if mr.tests else None
        key = mr.id, case.id if listed else ""
        if key not in self._found:
            ids = [case.id] if listed else self.test_ids(mr)
            try:
                found = self._searched(self.stage(mr, listed), key[1], len(ids))
                self._found[key] = {name: replace(test, id=name) for name, test in zip(ids, found, strict=True)}
            except InputError as error:
                self._found[key] = error
        if isinstance(tests := self._found[key], InputError):
            raise tests
        return tests[case.id]

    def _searched(self, stage: Stage, name: str, count: int) -> list[Case]:
        """The tests of a stage. The last give way to those at a finer step, and the first does to one that fails."""
        tests = self.search(stage, name).tests(count)
        # A solver may be unstable at a step that the model never asked for. A crash comes first among the tests.
        if (own := stage.at_the_models_step()) and self.run(self.plan(tests[0])).outcome == "error":
            return self.search(own, name).tests(count)
        for number, finer in enumerate(stage.at_finer_steps(), 1):
            (test,) = self.search(finer, name).tests(1)
            has_room = number < count and not stage.case.known_failure
            if has_room or self.run(self.plan(test)).outcome in ("failed", "error"):
                tests[max(count - number, 0)] = test
        return tests

    def _checked(self, mr: MetamorphicRelation, case: Case) -> Case | InputError:
        from pytest_fmu_mt.engine.sequences.freedom import range_errors
        from pytest_fmu_mt.engine.sequences.search import check_inputs_exist

        if problems := range_errors(mr, self.interface):
            return InputError(*problems)
        try:
            check_inputs_exist(self.stage(mr, case if mr.tests else None, may_probe=False), seeded(mr.id))
        except InputError as error:
            return error
        return case

    def _valued_cases(self, mr: MetamorphicRelation) -> dict[str, Case | InputError]:
        if mr.id not in self._valued:
            if mr.is_searched:
                case = self._checked(mr, mr.template)
                ids = self.test_ids(mr)
                self._valued[mr.id] = {n: case if isinstance(case, InputError) else replace(case, id=n) for n in ids}
            elif _is_sampled(mr):
                cases = Sampler(mr, mr.template, self.interface, spread=True).cases(self.test_count, self.bench.seed)
                self._valued[mr.id] = {case.id: case for case in cases}
            else:
                listed = mr.tests or (replace(mr.template, id="T1"),)
                self._valued[mr.id] = {case.id: self._filled(mr, case) for case in listed}
        return self._valued[mr.id]

    def _filled(self, mr: MetamorphicRelation, case: Case) -> Case | InputError:
        if _is_composed(case):
            return self._checked(mr, case)
        plain = all(is_sized(s) and isinstance(s.to, int | float | str | None) for s in case.when.values())
        if plain and all(name in case.given for name in mr.ranges):
            return case
        sampler, rng = Sampler(mr, case, self.interface, spread=False), seeded(self.bench.seed, mr.id, case.id)
        try:
            return sampler.near(sampler.random_point(rng), rng)[1]
        except InputError as error:
            return error


def _is_composed(case: Case) -> bool:
    """Whether its times come from its claims, and not from probing a change."""
    return case.single_run or case.has_sequences


def _is_sampled(mr: MetamorphicRelation) -> bool:
    return not mr.tests and bool(mr.ranges or mr.assume or not all(map(is_sized, mr.template.when.values())))


def run_mrs(mrs: Sequence[MetamorphicRelation], bench: Bench, interface: Interface) -> list[Judgement]:
    """Every test of every MR, in order."""
    suite = Suite(mrs, bench, interface)
    return [done for mr in mrs for done in suite.run_mr(mr)]
