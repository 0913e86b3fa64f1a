"""The step responses that a probe looks at."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from pytest_fmu_mt.engine.bench import Bench
from pytest_fmu_mt.engine.experiment import plan_experiment
from pytest_fmu_mt.engine.rounding import tidy, up_to_multiple
from pytest_fmu_mt.engine.sampler import seeded
from pytest_fmu_mt.engine.scheduling import schedule
from pytest_fmu_mt.engine.settling import PERIODS_TO_SETTLE, period_rows, settling_rows, slows_down, swing, travels
from pytest_fmu_mt.errors import SimulationError
from pytest_fmu_mt.model.runs import Recording, Series
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.evidence import FOLLOWUP, SEED
from pytest_fmu_mt.relations.mr import Case, Signal, Simulation
from pytest_fmu_mt.relations.noise import NOISE_SHARE, magnitude
from pytest_fmu_mt.relations.signals import pattern_name
from pytest_fmu_mt.relations.trends import remaining_drift, swelling

MOST_STEPS = 200_000
_ROUGHLY_CONVERGED = 0.02
_MATTERS = 0.02  # of an effect


@dataclass(frozen=True)
class Response:
    """Seed and follow-up, with the change made as a step halfway."""

    step: float
    seed: Recording
    followup: Recording

    @property
    def length(self) -> float:
        return tidy(self.step * (len(next(iter(self.seed.values()))) - 1))

    @cached_property
    def settling_times(self) -> dict[str, float | None]:
        return {name: self._settling_time(name) for name in self.seed}

    @property
    def settling_time(self) -> float:
        return max(filter(None, self.settling_times.values()), default=0.0)

    @property
    def unsettled(self) -> set[str]:
        return {name for name, found in self.settling_times.items() if found is None}

    @property
    def travelling(self) -> set[str]:
        """The outputs that end on a steady slope, as an integrator does, and a rate limit before it arrives."""
        return {name for name in self.seed if travels(self.seed[name]) or travels(self.followup[name])}

    @property
    def closing(self) -> set[str]:
        """The outputs whose two runs end on their way towards each other."""
        gaps = self._gaps
        return {name for name, gap in gaps.items() if gap[-1] < gap[-len(gap) // 5] and travels(gap, band=1e-4)}

    @cached_property
    def stirring(self) -> set[str]:
        """The outputs whose effect is not quite still in the end. A dying transient may hide a slow drift there."""
        return {name for name, gap in self._gaps.items() if np.ptp(gap[-len(gap) // 5 :]) > self._floor(name)}

    @cached_property
    def drifting(self) -> dict[str, int]:
        """The outputs whose effect creeps on, however slowly, by enough to matter: 1 if it grows, -1 if it shrinks."""
        gaps = {name: self._gaps[name] for name in self.stirring}
        drifts = {name: remaining_drift(gap[len(gap) // 2 :], np.inf) for name, gap in gaps.items() if travels(gap, 0)}
        return {name: int(np.sign(drift)) for name, drift in drifts.items() if abs(drift) > _MATTERS * gaps[name][-1]}

    def growth(self, name: str) -> float:
        """The factor by which an oscillation grows in the last quarter; 1 if none does."""
        return max(swelling(run[name][-len(run[name]) // 4 :], self._floor(name)) for run in (self.seed, self.followup))

    @cached_property
    def _gaps(self) -> dict[str, Series]:
        return {name: np.abs(self.followup[name] - self.seed[name]) for name in self.seed.keys() - self.unmoved}

    def _floor(self, name: str) -> float:
        return NOISE_SHARE * max(magnitude(self.seed[name]), magnitude(self.followup[name]))

    @property
    def converging(self) -> set[str]:
        """The unsettled outputs that end going one way, ever more slowly."""
        return {name for name in self.unsettled if slows_down(self.followup[name])}

    @property
    def some_periods(self) -> float | None:
        series = (run[name] for name in self.unsettled for run in (self.seed, self.followup))
        periods = [rows for values in series if (rows := period_rows(values, least_cycles=3))]
        return PERIODS_TO_SETTLE * max(periods) * self.step if periods else None

    @cached_property
    def unmoved(self) -> set[str]:
        """The outputs on which the change has no effect that stands clear of rounding and noise."""
        found = set()
        for name, seed in self.seed.items():
            effect = self.followup[name] - seed
            jitter = float(np.median(np.abs(np.diff(effect[len(seed) // 2 :], 2))))
            if magnitude(effect) <= max(100 * NOISE_SHARE * magnitude(seed), 10 * jitter):
                found.add(name)
        return found

    def agrees_with(self, finer: Response) -> bool:
        pairs = (self.seed, finer.seed), (self.followup, finer.followup)
        return all(converged(own[name], other[name], _ROUGHLY_CONVERGED) for own, other in pairs for name in own)

    def _settling_time(self, name: str) -> float | None:
        seed, followup = self.seed[name], self.followup[name]
        middle, floor = len(seed) // 2, self._floor(name)
        rows = [settling_rows(part, floor) for part in (seed[:middle], followup[:middle], followup[middle + 1 :])]
        return None if None in rows else self.step * max(filter(None, rows), default=0)


class StepResponses:
    def __init__(self, bench: Bench, interface: Interface, stated: Simulation, observed: tuple[str, ...]) -> None:
        self._bench, self._interface, self._stated, self._observed = bench, interface, stated, observed
        self.timed_out = False  # then no more are simulated
        self.needed_step = np.inf  # coarser ones have been seen to distort the results

    def of(self, case: Case, length: float, step: float) -> Response | None:
        """Simulate a step response, finer if need be: an FMU that takes one Euler step a call may never settle."""
        native = self._interface.default_step_size or step
        tries = [step] if self._stated.step_size else dict.fromkeys([step, self.runnable(step / 8), native])
        response = next(filter(None, (self.at_step(case, length, each) for each in tries)), None)
        first = response
        while response and response.unsettled and not self._stated.step_size:
            if not self.can_halve(response.step, length):
                return response if response is first and step <= self.needed_step else None
            finer = self.at_step(case, length, tidy(response.step / 2))
            if finer is None or response.agrees_with(finer):
                break
            response = finer
        if response and response is not first:
            self.needed_step = min(self.needed_step, response.step)
        return response

    def ahead(self, case: Case, length: float, step: float) -> Response | None:
        """A response that the probe can do without, so that a time-out costs it nothing else."""
        timed_out, found = self.timed_out, self.at_step(case, length, step)
        self.timed_out = timed_out
        return found

    def runnable(self, step: float) -> float:
        return up_to_multiple(step, self._interface.fixed_step) if self._interface.fixed_step else step

    def can_halve(self, step: float, length: float) -> bool:
        half = tidy(step / 2)
        return self.runnable(half) == half and length / half <= min(self._bench.limits.samples / 2, MOST_STEPS)

    def at_step(self, case: Case, length: float, step: float) -> Response | None:
        if not 10 <= length / step <= min(2 * MOST_STEPS, self._bench.limits.samples) or self.timed_out:
            return None
        if length > 10 * MOST_STEPS * (self._interface.fixed_step or np.inf):
            return None
        variables = self._interface.variables
        when = {name: _as_step(signal, length / 2, variables[name]) for name, signal in case.when.items()}
        simulation = replace(self._stated, stop_time=length, step_size=step)
        probe = schedule(replace(case, when=when, then=()), simulation, self._interface, seeded(0))
        plans = plan_experiment(probe, self._interface, self._observed, self._bench.limits).plans
        try:
            seed, followup = [self._bench.start(plans.get(run, plans[SEED])) for run in (SEED, FOLLOWUP)]
            return Response(step, seed.result(), followup.result())
        except SimulationError as error:
            self.timed_out |= error.cause == "timeout"
            return None


def converged(coarse: Series, fine: Series, share: float) -> bool:
    """Whether halving the step moved the signal, on average, by no more than `share` of its swing."""
    finer = fine[::2][: len(coarse)]
    with np.errstate(over="ignore"):
        # Two runs of a noisy model differ by about this much at any step.
        noise = float(np.median(np.abs(np.diff(fine, 2))))
        return bool(np.abs(coarse[: len(finer)] - finer).mean() <= share * swing(finer) + noise)


def _as_step(signal: Signal, at: float, variable: Variable) -> Signal:
    if pattern_name(signal, variable) == "constant":
        return signal
    to = signal.points[-1][1] if signal.points else signal.to
    return Signal(pattern="step", to=to, by=signal.by, factor=signal.factor, at=at)
