"""Chooses a horizon and a step by simulating. It never touches a direction, tolerance, deadline or range."""

from __future__ import annotations

import statistics
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

import numpy as np

from pytest_fmu_mt.engine.bench import Bench
from pytest_fmu_mt.engine.judging import Judgement, run_experiment
from pytest_fmu_mt.engine.planning import observed_names, plan_experiment
from pytest_fmu_mt.engine.rounding import round_down, round_up, tidy, up_to_multiple
from pytest_fmu_mt.engine.sampling import seeded
from pytest_fmu_mt.engine.scheduling import USUAL_CHANGE, schedule, shortest_horizon
from pytest_fmu_mt.engine.settling import settling_rows
from pytest_fmu_mt.errors import SimulationError
from pytest_fmu_mt.relations.evidence import FOLLOWUP, NOISE_SHARE, SEED, magnitude
from pytest_fmu_mt.relations.schema import Case, Signal, Simulation
from pytest_fmu_mt.relations.signals import pattern_name
from pytest_fmu_mt.runs import Series
from pytest_fmu_mt.variables import Interface

_FALLBACK_HORIZON = 10.0
_GROWTH, _MOST_GROWTHS = 4, 8
_PATIENCE = 3  # growths to wait for an effect, which a dead time can hide
_USUAL_STEPS, _MOST_STEPS = 1000, 20_000
_MOST_HALVINGS = 6
_SHARE_OF_TIMEOUT = 0.25  # for all the runs that find a horizon, and again for a step
_UNSETTLED = "the outputs were not seen to settle, so a horizon was guessed; state `simulation` in model.yaml"
_TOO_SLOW = "probing was cut short, since the FMU is slow; state `simulation` in model.yaml, or raise --mt-timeout"
_STEP_MATTERS = "the results did not converge as the step shrank; state `step_size` in model.yaml"
_CONVERGED = 0.01  # the mean change of an output when the step is halved, as a share of its swing


class Probe:
    """For tests whose values are known and whose times may be open."""

    def __init__(self, cases: Sequence[Case], bench: Bench, interface: Interface) -> None:
        self.cases, self.bench, self.interface = cases, bench, interface
        self.observed = observed_names(cases, interface)
        self.stated = cases[0].simulation
        self._deadline = time.monotonic() + _SHARE_OF_TIMEOUT * bench.timeout
        self._last_cost = 0.0

    def simulation(self) -> Simulation:
        horizon = self.stated.stop_time or self.horizon()
        step = self.stated.step_size or self.refined_step(horizon, self.first_step(horizon))
        return replace(self.stated, stop_time=horizon, step_size=step)

    def horizon(self) -> float:
        """Long enough for the seed to settle before the change, and the follow-up after it."""
        hint = self.suggested_horizon() or _FALLBACK_HORIZON
        times: list[float] = []
        for case in self.cases:
            if (found := self._settling_time(case, hint)) is not None:
                times.append(found)
            elif not times:
                break  # the other cases would cost as much and are as likely to fail
        if not times:
            self.bench.warnings.add(_UNSETTLED)
        # One corner in which the model creeps should not set the length of every run.
        settling = min(max(times), 3 * statistics.median(times)) or max(times) if times else 0.0
        least_steps = 100 * (self.stated.step_size or self.interface.fixed_step or 0.0)
        wanted = settling / USUAL_CHANGE if settling else hint
        return round_up(max(wanted, shortest_horizon(self.cases, settling), least_steps))

    def suggested_horizon(self) -> float | None:
        """The FMU's own, unless its fixed step would make that endless."""
        suggested = self.interface.default_stop_time
        return suggested and min(suggested, 5 * _MOST_STEPS * (self.interface.fixed_step or np.inf))

    def first_step(self, horizon: float) -> float:
        step = min(round_down(horizon / _USUAL_STEPS), self.longest_step())
        if native := self.interface.default_step_size:
            step = min(step, up_to_multiple(horizon / _MOST_STEPS, native))
        return self._runnable(max(step, horizon / self.bench.limits.samples * 4))

    def longest_step(self) -> float:
        """One that still puts several samples into every deadline, pulse and period."""
        lengths = [r.options[key] for c in self.cases for r in c.then for key in ("seconds", "lag") if key in r.options]
        signals = [s for c in self.cases for s in (*c.when.values(), *c.given.values()) if isinstance(s, Signal)]
        lengths += [length for s in signals for length in (s.over, s.width, s.period and s.period / 4)]
        return round_down(min(filter(None, lengths)) / 5) if any(lengths) else np.inf

    def refined_step(self, horizon: float, step: float) -> float:
        """`step`, halved until halving changes no verdict and hardly any output."""
        # Times are placed once, on the coarsest grid, which every finer one contains.
        simulation = replace(self.stated, stop_time=horizon, step_size=step)
        cases = [schedule(case, simulation, self.interface, seeded(self.bench.seed, case.id)) for case in self.cases]
        self._deadline = max(self._deadline, time.monotonic() + _SHARE_OF_TIMEOUT * self.bench.timeout)
        coarse, first_that_ran = self._judged(cases, step), None
        for _ in range(_MOST_HALVINGS):
            half = tidy(step / 2)
            too_many = horizon / half > min(self.bench.limits.samples / 2, 10 * _MOST_STEPS)
            if self._runnable(half) != half or too_many or not self._can_afford(2):
                if _runs(coarse):
                    return step
                break
            first_that_ran = first_that_ran or (step if _runs(coarse) else None)
            fine = self._judged(cases, half)
            if _runs(coarse) and (not _runs(fine) or all(map(_agree, coarse, fine))):
                return step
            step, coarse = half, fine
        if first_that_ran:
            # Such a model counts steps or draws random numbers, and a finer step is no truer.
            self.bench.warnings.add(_STEP_MATTERS)
        return first_that_ran or self._runnable(self.interface.default_step_size or simulation.step_size or step)

    def _runnable(self, step: float) -> float:
        return up_to_multiple(step, self.interface.fixed_step) if self.interface.fixed_step else step

    def _judged(self, cases: Sequence[Case], step: float) -> list[Judgement]:
        stepped = (replace(case, simulation=replace(case.simulation, step_size=step)) for case in cases)
        experiments = [plan_experiment(case, self.interface, self.observed, self.bench.limits) for case in stepped]
        with self._timed():
            self.bench.start_early([plan for each in experiments for plan in each.plans.values()])
            return [run_experiment(each, self.bench, self.interface, may_extend=False) for each in experiments]

    @contextmanager
    def _timed(self) -> Iterator[None]:
        started = time.monotonic()
        try:
            yield
        finally:
            self._last_cost = time.monotonic() - started

    def _can_afford(self, times_the_last: float) -> bool:
        affordable = time.monotonic() + times_the_last * self._last_cost < self._deadline
        if not affordable:
            self.bench.warnings.add(_TOO_SLOW)
        return affordable

    def _settling_time(self, case: Case, hint: float) -> float | None:
        judged = {relation.output for relation in case.then}
        should_move = {relation.output for relation in case.then if relation.kind != "equal_to"}
        length, found = max(2 * hint, 200 * (self.stated.step_size or self.interface.fixed_step or 0.0)), None
        for growth in range(_MOST_GROWTHS):
            if not self._can_afford(_GROWTH if growth else 1):
                break
            with self._timed():
                record = self._step_response(case, length)
            if record is None:
                break
            step, outputs = record
            rows = {name: _settling_rows(*runs) for name, runs in outputs.items()}
            still = {name for name, (seed, followup) in outputs.items() if np.array_equal(seed, followup)}
            if all(rows[name] is not None for name in judged.intersection(rows)):
                settling = max(filter(None, rows.values()), default=0) * step
                found = settling if found is None or settling > 2 * step else found
                waiting = bool(should_move & still) or len(still) == len(outputs)
                if not (waiting or None in rows.values()) or (growth >= _PATIENCE and judged):
                    break
                if growth >= _PATIENCE and None not in rows.values():
                    break
            length *= _GROWTH
        return found

    def _step_response(self, case: Case, length: float) -> tuple[float, dict[str, tuple[Series, Series]]] | None:
        """Seed and follow-up, with the change made as a step halfway."""
        when = {name: _as_step(signal, length / 2, self.interface, name) for name, signal in case.when.items()}
        usual = self.stated.step_size or self.first_step(length)
        for step in dict.fromkeys([usual, self._runnable(usual / 8), self.interface.default_step_size or usual]):
            if not 10 <= length / step <= min(20 * _MOST_STEPS, self.bench.limits.samples):
                continue
            simulation = replace(self.stated, stop_time=length, step_size=step)
            probe = schedule(replace(case, when=when, then=()), simulation, self.interface, seeded(0))
            plans = plan_experiment(probe, self.interface, self.observed, self.bench.limits).plans
            started = [self.bench.start(plans[run]) for run in (SEED, FOLLOWUP)]
            try:
                seed, followup = (future.result() for future in started)
            except SimulationError as error:
                if error.cause in ("timeout", "load"):
                    return None
                continue
            return step, {name: (seed[name], followup[name]) for name in self.observed}
        return None


def _as_step(signal: Signal, at: float, interface: Interface, name: str) -> Signal:
    if pattern_name(signal, interface.variables[name]) == "constant":
        return signal
    to = signal.points[-1][1] if signal.points else signal.to
    return Signal(pattern="step", to=to, by=signal.by, factor=signal.factor, at=at)


def _settling_rows(seed: Series, followup: Series) -> int | None:
    middle = len(seed) // 2
    rows = [settling_rows(part) for part in (seed[:middle], followup[:middle], followup[middle + 1 :])]
    return None if None in rows else max(filter(None, rows), default=0)


def _runs(judgements: Sequence[Judgement]) -> bool:
    return any(judgement.outcome != "error" for judgement in judgements)


def _agree(coarse: Judgement, fine: Judgement) -> bool:
    if "error" in (coarse.outcome, fine.outcome):
        return fine.outcome == "error"
    if [verdict.holds for verdict in coarse.verdicts] != [verdict.holds for verdict in fine.verdicts]:
        return False
    for name in coarse.experiment.plans[FOLLOWUP].outputs:
        finer = fine.runs[FOLLOWUP][name][::2]
        values = coarse.runs[FOLLOWUP][name][: len(finer)]
        swing = max(float(np.ptp(finer)), 100 * NOISE_SHARE * magnitude(finer))
        if np.abs(values - finer[: len(values)]).mean() > _CONVERGED * swing:
            return False
    return True
