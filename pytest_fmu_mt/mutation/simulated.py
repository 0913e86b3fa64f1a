"""Decides the mutants that need simulating, with few runs and within a budget."""

from __future__ import annotations

import time
from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import dataclass

from pytest_fmu_mt.model.runs import Plan
from pytest_fmu_mt.mutation.clearing import Clearing
from pytest_fmu_mt.mutation.plan_faults import PlanFault
from pytest_fmu_mt.mutation.subjects import Estimate, Subject, Trial, seed_from
from pytest_fmu_mt.relations.kinds import KINDS

_AT_ONCE = 8  # not the number of cores, or the test that is named as a killer would depend on the machine


@dataclass(frozen=True)
class _Test:
    """What the order of the tests is decided by, without their traces."""

    index: int
    changes: frozenset[str]
    steps: dict[str, int]  # by stimulus
    rank: tuple[int, int, int, str]


def simulate_faults(faults: Sequence[PlanFault], trial: Trial) -> set[PlanFault]:
    """Run the tests with each fault until one kills it. Returns the sample, if the budget allowed only that."""
    undecided = [fault for fault in faults if not fault.is_decided]
    tests = _likeliest_first(trial.subjects()) if undecided else []
    if not tests:
        return set()
    steps = {stimulus: count for test in tests for stimulus, count in test.steps.items()}
    count = len(undecided)
    trial.announce(Estimate(count, count * len(steps), count * sum(steps.values()), count * trial.seconds))
    account = _Account(trial, len(steps))
    clearing = Clearing(undecided, trial)
    cleared: set[str] = set()
    # It must leave half of a budget for the sample.
    if account.allows(2 * len(clearing.mixes)):
        cleared = clearing.cleared([test.index for test in tests], lambda: account.allows(0, share=0.5))
    undecided = [fault for fault in undecided if fault.factor is None or fault.target not in cleared]
    hunt = _Hunt(tests, trial, clearing.witnesses, len(undecided))
    if trial.budget is None:
        hunt.decide(undecided)
        return set()
    undecided.sort(key=lambda fault: seed_from(trial.bench.seed, fault.operator, fault.target) * 2654435761 % 2**32)
    for number, fault in enumerate(undecided):
        # Only a mutant that can be finished is begun. Stopping within one would drop survivors, which take longest.
        if not account.allows(1):
            for untried in undecided[number:]:
                untried.set_apart = "untried"
            return set(undecided[:number])
        hunt.decide([fault])
    return set()


def _likeliest_first(subjects: Sequence[Subject]) -> list[_Test]:
    """One test of each MR before its second; then claims about values, which see a fault that is in both runs."""
    tests, seen = [], Counter[str]()
    for index, subject in enumerate(subjects):
        case, plans = subject.experiment.case, subject.experiment.plans.values()
        absolute = sum(KINDS[each.kind].states_a_value(each.options) for each in case.then)
        steps = {plan.stimulus: plan.steps for plan in plans}
        rank = seen[subject.mr], -absolute, sum(steps.values()), subject.name
        tests.append(_Test(index, frozenset(case.when), steps, rank))
        seen[subject.mr] += 1
    return sorted(tests, key=lambda test: test.rank)


class _Account:
    """What mutation has spent of its budget. A run from --mt-cache counts too, so the cache changes no sample."""

    def __init__(self, trial: Trial, runs_of_all_tests: int) -> None:
        self._trial, self._runs_of_all_tests = trial, runs_of_all_tests
        self._started, self._begun = time.monotonic(), trial.bench.begun

    def allows(self, passes: int, share: float = 1.0) -> bool:
        """Whether that share of the budget has room for running all the tests so many more times."""
        budget = self._trial.budget
        if budget is None:
            return True
        runs, seconds = self._trial.bench.begun - self._begun, time.monotonic() - self._started
        if budget.in_seconds:
            each = seconds / runs * self._runs_of_all_tests if runs else self._trial.seconds
            return seconds + passes * each <= share * budget.amount
        return runs + passes * self._runs_of_all_tests <= share * budget.amount


class _Hunt:
    """Gives each fault its tests, the likeliest killer first."""

    def __init__(self, tests: Sequence[_Test], trial: Trial, witnesses: dict[str, int], total: int) -> None:
        self._tests, self._trial, self._subjects = tests, trial, trial.subjects()
        self._favourites = {target: [index] for target, index in witnesses.items()}  # the latest killer first
        self._killers: list[int] = []  # of any fault
        self._done, self._total = 0, total

    def decide(self, faults: Sequence[PlanFault]) -> None:
        waiting = deque(faults)
        queues: dict[PlanFault, deque[int]] = {}
        while waiting or queues:
            while waiting and len(queues) < _AT_ONCE:
                fault = waiting.popleft()
                queues[fault] = self._queue(fault)
            self._trial.progress(f"{self._done} of {self._total} simulated mutants")
            turns = [(fault, queue[0], self._subjects[queue.popleft()]) for fault, queue in queues.items()]
            altered = [self._begin(fault, subject) for fault, _, subject in turns]
            for (fault, index, subject), plans in zip(turns, altered, strict=True):
                if plans:
                    fault.try_on(subject, self._trial)
                if fault.findings.killers:
                    self._favourites.setdefault(fault.target, []).insert(0, index)
                    self._killers.insert(0, index)
                if fault.is_decided or not queues[fault]:
                    del queues[fault]
                    self._done += 1

    def _queue(self, fault: PlanFault) -> deque[int]:
        changing = [test.index for test in self._tests if fault.target in test.changes]
        likely = (*self._favourites.get(fault.target, ()), *changing, *self._killers)
        return deque(dict.fromkeys((*likely, *(test.index for test in self._tests))))

    def _begin(self, fault: PlanFault, subject: Subject) -> list[Plan]:
        plans, bench = fault.plans(subject), self._trial.bench
        if plans:
            for run, plan in subject.experiment.plans.items():  # a worker of xdist may have simulated them
                bench.remember(plan, {name: subject.runs[run][name] for name in plan.outputs})
            bench.start_early(plans, share=0.5 / _AT_ONCE)
        return plans
