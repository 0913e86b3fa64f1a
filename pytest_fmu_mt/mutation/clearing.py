"""Finds the parameters that no test can see, by scaling many of them in one run."""

from __future__ import annotations

import bisect
import itertools
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from pytest_fmu_mt.errors import SimulationError
from pytest_fmu_mt.model.runs import Plan
from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.mutation.plan_faults import PlanFault
from pytest_fmu_mt.mutation.subjects import Subject, Trial

Factors = Mapping[str, float]  # by parameter


def scaled(plan: Plan, variable: Variable, factor: float) -> Plan:
    tuned = plan.inputs.get(variable.name)
    if isinstance(tuned, np.ndarray):
        return replace(plan, inputs={**plan.inputs, variable.name: factor * tuned})
    value = float(plan.parameters.get(variable.name, variable.resting_value))
    return replace(plan, parameters={**plan.parameters, variable.name: factor * value}) if value else plan


def within_bounds(variable: Variable, factor: float) -> bool:
    value, low, high = factor * float(variable.resting_value), variable.minimum, variable.maximum
    return (low is None or value >= low) and (high is None or value <= high)


class Clearing:
    """Clears a group of parameters when no mix of factors on all of them changes one bit of what any test reads.

    A mix that changes something is halved until the parameter that tips it is found, and that one leaves the group.
    """

    def __init__(self, faults: Sequence[PlanFault], trial: Trial) -> None:
        self._trial, self._declared = trial, trial.bench.system.interface.variables
        factors: dict[str, list[float]] = {}
        for fault in faults:
            if fault.factor is not None:
                factors.setdefault(fault.target, []).append(fault.factor)
        self._group = factors
        self.mixes = self._mixes(factors)
        self.witnesses: dict[str, int] = {}  # per parameter with an effect, the test that showed it

    @property
    def pays(self) -> bool:
        return sum(map(len, self._group.values())) > 1.5 * len(self.mixes)

    def cleared(self, order: Sequence[int], may_go_on: Callable[[], bool]) -> set[str]:
        """The parameters without effect in the tests at these positions; none if that could not be shown."""
        subjects, position, quiet = self._trial.subjects(), 0, 0
        # A parameter that left may have hidden another, so every test must be quiet for the group as it is in the end.
        while quiet < len(order):
            if not (self.pays and may_go_on()):
                return set()
            index = order[position % len(order)]
            subject, before = subjects[index], len(self._group)
            for mix in self.mixes:
                self._trial.bench.start_early(list(self._plans(subject, mix, list(self._group)).values()))
            self._trial.progress(f"looking for parameters without effect, test {quiet + 1} of {len(order)}")
            for mix in self.mixes:
                while self.pays and may_go_on() and (culprit := self._culprit(subject, mix)):
                    self.witnesses[culprit] = index
                    del self._group[culprit]
            if not may_go_on():
                return set()
            position, quiet = (position + 1, quiet + 1) if len(self._group) == before else (position, 0)
        return set(self._group)

    def _mixes(self, factors: Mapping[str, Sequence[float]]) -> list[Factors]:
        """All up and all down, each by a factor of its own so that none cancel; each mutant's factor in turn; and
        the extremes, so that of any two that are compared each is once at its highest while the other is at its lowest.
        """
        apart = {name: 1 + math.sqrt(2 + number * math.pi) % 1 / 2 for number, name in enumerate(factors)}
        up = {
            name: self._allowed(name, max(own) * apart[name], max(own) / apart[name]) for name, own in factors.items()
        }
        down = {name: self._allowed(name, 0.5 / apart[name], 0.5 * apart[name]) for name in factors}
        turns = range(max(map(len, factors.values()), default=0))
        rotated: list[Factors] = [
            {name: own[(turn + number) % len(own)] for number, (name, own) in enumerate(factors.items())}
            for turn in turns
        ]
        count = next(count for count in itertools.count() if math.comb(count, count // 2) >= len(factors))
        # Of two different subsets of one size, each has a member that the other lacks.
        raised_in = dict(zip(factors, itertools.combinations(range(count), count // 2), strict=False))
        opposed: list[Factors] = [
            {name: max(own) if mix in raised_in[name] else min(own) for name, own in factors.items()}
            for mix in range(count)
        ]
        return [up, down, *rotated, *opposed]

    def _allowed(self, name: str, *factors: float) -> float:
        return next((factor for factor in factors if within_bounds(self._declared[name], factor)), 1.0)

    def _plans(self, subject: Subject, mix: Factors, names: Sequence[str]) -> dict[str, Plan]:
        plans = dict(subject.experiment.plans)
        for name in names:
            plans = {run: scaled(plan, self._declared[name], mix[name]) for run, plan in plans.items()}
        return plans

    def _culprit(self, subject: Subject, mix: Factors) -> str | None:
        """A parameter whose joining those before it makes the mix show in this test, if the mix shows."""
        names = list(self._group)

        def shows(run: str, count: int) -> bool:
            try:
                return subject.is_moved(run, self._trial.bench.run(self._plans(subject, mix, names[:count])[run]))
            except SimulationError:
                return True

        run = next((run for run in subject.experiment.plans if shows(run, len(names))), None)
        if run is None:
            return None
        return names[bisect.bisect_left(range(1, len(names)), True, key=lambda count: shows(run, count))]
