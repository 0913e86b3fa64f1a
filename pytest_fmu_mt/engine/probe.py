"""Chooses a horizon and a step by simulating. It never touches a direction, tolerance, deadline or range."""

from __future__ import annotations

import math
import statistics
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from pytest_fmu_mt.engine.bench import Bench, Doubt
from pytest_fmu_mt.engine.experiment import observed_names, plan_experiment
from pytest_fmu_mt.engine.judging import Judgement, run_experiment
from pytest_fmu_mt.engine.probe_runs import MOST_STEPS, Response, StepResponses, converged
from pytest_fmu_mt.engine.resolution import resolving_step
from pytest_fmu_mt.engine.rounding import round_down, round_up, tidy, up_to_multiple
from pytest_fmu_mt.engine.sampler import seeded
from pytest_fmu_mt.engine.scheduling import USUAL_CHANGE, rate_reference, schedule, short_shares, shortest_horizon
from pytest_fmu_mt.engine.settling import period_rows, travels
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.evidence import FOLLOWUP, SEED
from pytest_fmu_mt.relations.kinds import KINDS
from pytest_fmu_mt.relations.mr import Case, Expectation, Signal, Simulation
from pytest_fmu_mt.relations.signals import signal_lengths, span
from pytest_fmu_mt.relations.timing import resolved_times, table_between_samples

_FALLBACK_HORIZON = 10.0
_GROWTH, _MOST_GROWTHS = 4, 12
_LONGEST = 1e6  # seconds; only the FMU's own stop time leads further
_PATIENCE = 3  # growths to wait for an effect, which a dead time can hide
_USUAL_STEPS, _MOST_NATIVE_STEPS = 1000, 20_000
_MOST_HALVINGS = 6
_CREEPING = 10  # times the usual settling time: the most that one test may ask of all
_GROWN, _GROWN_LARGE = 2, 1e4  # factors on an oscillation: enough to call it unstable, and for a test to show it
_COSTLY_STEPS = 50_000
_MOST_RESOLVING_STEPS = 1_000_000
_PAST_THE_FINEST = 4  # how much closer to look than a run could afford, so as to warn
_CONVERGED = 0.01  # the mean change of an output when the step is halved, as a share of its swing


class Probe:
    """For tests whose values are known and whose times may be open."""

    def __init__(self, cases: Sequence[Case], bench: Bench, interface: Interface, only: tuple[str, ...] = ()) -> None:
        self.cases, self.bench, self.interface = cases, bench, interface
        self.observed = only or observed_names(cases, interface)
        self.stated = cases[0].simulation
        self._growths_needed = 0  # by the cases so far; the next need not try shorter runs
        self._has_waited = False  # for an effect; once is enough
        self._has_looked_in_vain = False  # for a hidden drift
        self._responses = StepResponses(bench, interface, self.stated, self.observed)
        self.doubts: set[Doubt] = set()

    def simulation(self) -> Simulation:
        horizon = self.stated.stop_time or self.horizon()
        step = self.stated.step_size or self.refined_step(horizon, self.first_step(horizon))
        return replace(self.stated, stop_time=horizon, step_size=step)

    def horizon(self) -> float:
        """Find a horizon in which the seed settles before the change, and the follow-up after it."""
        hint = self.suggested_horizon() or _FALLBACK_HORIZON
        times = self._times_of_short_runs(hint) or self._settling_times(hint)
        if self._responses.timed_out:
            self._doubt(Doubt.TOO_SLOW)
        elif not times:
            self._doubt(Doubt.UNSETTLED)
        # One corner in which the model creeps should not set the length of every run.
        settling = (min(max(times), _CREEPING * max(statistics.median(times), times[0])) or max(times)) if times else 0
        least_steps = 100 * (self.stated.step_size or self.interface.fixed_step or 0.0)
        wanted = settling / USUAL_CHANGE if settling else hint
        horizon = round_up(max(wanted, shortest_horizon(self.cases, settling), least_steps))
        if self._shortest_open_length(horizon) < np.inf:
            self.bench.doubts.add(Doubt.OPEN_LENGTH)
        return horizon

    def _settling_times(self, hint: float) -> list[float]:
        times: list[float] = []
        for case in self.cases:
            if (found := self._settling_time(case, hint)) is not None:
                times.append(found)
            elif not times:
                break  # the other cases would cost as much and are as likely to fail
        return times

    def _times_of_short_runs(self, hint: float) -> list[float]:
        """The settling times, if most cases show theirs cheaply. At a fixed step, a run costs what it lasts."""
        if not self.interface.fixed_step or len(self.cases) < 3:
            return []
        found = [self._settling_time(case, hint, _COSTLY_STEPS * self.interface.fixed_step) for case in self.cases]
        times = [time for time in found if time is not None and time < np.inf]
        if 2 * len(times) <= len(found) or not (usual := statistics.median(times)):
            return []
        if np.inf in found:
            self._doubt(Doubt.CREEPS)
            times.append(_CREEPING * usual)
        return times

    def suggested_horizon(self) -> float | None:
        """The FMU's default stop time, shortened where its fixed step would make that endless."""
        suggested = self.interface.default_stop_time
        return suggested and min(suggested, MOST_STEPS / 2 * (self.interface.fixed_step or np.inf))

    def first_step(self, horizon: float) -> float:
        step = min(round_down(horizon / _USUAL_STEPS), self.longest_step())
        step = min(step, max(self._shortest_open_length(horizon) / 4, round_down(horizon / _MOST_NATIVE_STEPS)))
        if native := self.interface.default_step_size:
            step = min(step, up_to_multiple(horizon / _MOST_NATIVE_STEPS, native))
        step = min(step, max(self._responses.needed_step, round_down(2 * horizon / MOST_STEPS)))
        return self._responses.runnable(max(step, horizon / self.bench.limits.samples * 4))

    def _shortest_open_length(self, horizon: float) -> float:
        """The least that a change may last whose length does not grow with this horizon; else infinity."""
        shares = [share for case in self.cases for share in short_shares(case)]
        reference = rate_reference(self.interface)
        return (
            round_down(min(shares) * reference)
            if shares and reference < horizon and not self.stated.stop_time
            else np.inf
        )

    def longest_step(self) -> float:
        """The longest step that still puts several samples into every deadline, pulse and period."""
        lengths = [length for case in self.cases for length in resolved_times(case, self.interface)]
        signals = [s for c in self.cases for s in (*c.when.values(), *c.given.values()) if isinstance(s, Signal)]
        lengths += [length for signal in signals for length in signal_lengths(signal)]
        return round_down(min(filter(None, lengths)) / 5) if any(lengths) else np.inf

    def refined_step(self, horizon: float, step: float) -> float:
        """`step`, shortened until no peak falls between samples and halving changes hardly anything."""
        while self._responses.can_halve(step, horizon) and any(table_between_samples(c, step) for c in self.cases):
            step = tidy(step / 2)
        step = self._converged_step(horizon, self._resolving_step(horizon, step))
        if self._responses.timed_out:
            self._doubt(Doubt.TOO_SLOW)
        return step

    def _resolving_step(self, horizon: float, step: float) -> float:
        most = _MOST_RESOLVING_STEPS if self.cases[0].then else MOST_STEPS
        finest = self._responses.runnable(round_up(horizon / min(most, self.bench.limits.samples / 2)))
        needed = min(resolving_step(self._responses, case, step, finest / _PAST_THE_FINEST) for case in self.cases)
        if needed < min(step, finest / 2):
            self._doubt(Doubt.STEP_MATTERS)
        return min(step, self._responses.runnable(max(round_down(needed), finest))) if needed < step else step

    def _converged_step(self, horizon: float, step: float) -> float:
        if not self._responses.can_halve(step, horizon) or self._responses.timed_out:
            return step
        # Times are placed once, on the coarsest grid, which every finer one contains.
        simulation = replace(self.stated, stop_time=horizon, step_size=step)
        cases = [schedule(case, simulation, self.interface, seeded(self.bench.seed, case.id)) for case in self.cases]
        coarse, first_that_ran = self._judged(cases, step), None
        for _ in range(_MOST_HALVINGS):
            if not self._responses.can_halve(step, horizon) or self._responses.timed_out:
                if _runs(coarse):
                    return step
                break
            first_that_ran = first_that_ran or (step if _runs(coarse) else None)
            fine = self._judged(cases, tidy(step / 2))
            if _runs(coarse) and (not _runs(fine) or all(map(_agree, coarse, fine))):
                return step
            step, coarse = tidy(step / 2), fine
        if first_that_ran:
            self._doubt(Doubt.STEP_MATTERS)
            return step if self._responses.needed_step < np.inf else first_that_ran
        return self._responses.runnable(self.interface.default_step_size or simulation.step_size or step)

    def _doubt(self, doubt: Doubt) -> None:
        self.doubts.add(doubt)
        self.bench.doubts.add(doubt)

    def _judged(self, cases: Sequence[Case], step: float) -> list[Judgement]:
        stepped = (replace(case, simulation=replace(case.simulation, step_size=step)) for case in cases)
        experiments = [plan_experiment(case, self.interface, self.observed, self.bench.limits) for case in stepped]
        self.bench.start_early([plan for each in experiments for plan in each.plans.values()])
        judged = [run_experiment(each, self.bench, self.interface, may_extend=False) for each in experiments]
        self._responses.timed_out |= any(each.error and each.error.cause == "timeout" for each in judged)
        return judged

    def _settling_time(self, case: Case, hint: float, longest: float = np.inf) -> float | None:
        """Lengthen the step response until its effect has shown and settled. Infinite if that takes over `longest`."""
        shortest = max(2 * hint, 200 * (self.stated.step_size or self.interface.fixed_step or 0.0))
        # The change comes halfway, and what `given` does must be over well before.
        shortest = max([shortest, *(4 * span(value)[1] for value in case.given.values() if isinstance(value, Signal))])
        arriving = {expectation.output for expectation in case.then if _claims_an_end_state(expectation)}
        lasting = {expectation.output for expectation in case.then if KINDS[expectation.kind].lasting_sign}
        # A direction needs no more than a slope, which a limit far away would flatten in both runs.
        others = {expectation.output for expectation in case.then} - lasting
        # A feature describes an oscillation as it is, also one that grows.
        steady = {expectation.output for expectation in case.then if "feature" not in expectation.options}
        settled: Response | None = None
        under_way: Response | None = None  # an integrator, unless a longer run shows it arrive
        converging: float | None = None
        guess, affordable, closing = None, 0.0, 0.0
        for growth in range(self._growths_needed, _MOST_GROWTHS):
            length = shortest * _GROWTH**growth
            if length > _LONGEST and growth > _PATIENCE:
                break
            if length > longest:
                return np.inf
            response = self._responses.of(case, length, self.stated.step_size or self.first_step(length))
            if response is None:
                break
            if unstable := self._unstable_time(case, response, steady):
                self._doubt(Doubt.UNSETTLED)
                return unstable
            # Beats and slow decays never show a steady envelope, but still want a run of many periods.
            guess = guess or response.some_periods
            # Outputs that the test does not judge may hint at the model's time scale, but only for so long.
            judged = {expectation.output for expectation in case.then} if growth >= _PATIENCE else set()
            if response.unsettled & (judged or set(self.observed)):
                guess = guess or (settled and settled.settling_time) or None
                settled, affordable = None, length / _GROWTH
                converging = USUAL_CHANGE * length if response.converging & (judged or lasting | others) else None
                continue
            is_cheap = self._is_cheap(_GROWTH * length)
            later = self._looking_ahead(case, response, lasting | others)
            if later is not response and (unstable := self._unstable_time(case, later, steady)):
                self._doubt(Doubt.UNSETTLED)
                return unstable
            shrinking = response.closing | {name for name, way in later.drifting.items() if way < 0}
            if is_cheap and growth < 2 * _PATIENCE and shrinking & lasting:
                closing = length / 2
                continue
            if response.travelling.union(later.drifting) & (arriving | others if is_cheap else arriving):
                under_way = under_way or response
                if growth >= 2 * _PATIENCE:
                    break
                continue
            if settled is None or settled.unmoved - response.unmoved:
                settled, self._growths_needed = response, min(growth, _PATIENCE - 1)
            if not self._awaits_an_effect(case, response, growth):
                break
        self._has_waited = True
        if settled := settled or under_way:
            return max(settled.settling_time, closing)
        if affordable and self._responses.timed_out and not guess:
            return USUAL_CHANGE * max(affordable, hint)
        if converging and (closing or not guess):
            self._doubt(Doubt.UNSETTLED)
            return converging
        return guess

    def _is_cheap(self, length: float) -> bool:
        return length <= _COSTLY_STEPS * (self.interface.fixed_step or np.inf)

    def _longer(self, case: Case, response: Response) -> Response | None:
        length = _GROWTH * response.length
        if length > _LONGEST or not self._is_cheap(length):
            return None
        step = self.stated.step_size or self.first_step(length)
        if any(period_rows(values) for values in response.followup.values()):
            step = min(step, response.step)  # a longer one could step over the oscillation
        return self._responses.ahead(case, length, step)

    def _looking_ahead(self, case: Case, response: Response, judged: set[str]) -> Response:
        """A longer response, if the end of a transient may be hiding something slower."""
        if self._has_looked_in_vain or not response.stirring & judged or response.drifting.keys() & judged:
            return response
        later = self._longer(case, response) or response
        if not later.drifting.keys() & judged and any(travels(later.followup[n], 0) for n in later.stirring & judged):
            later = self._longer(case, later) or later
        self._has_looked_in_vain = not later.drifting.keys() & judged
        return later

    def _unstable_time(self, case: Case, response: Response, judged: set[str]) -> float | None:
        """If an oscillation keeps growing, a settling time that gives a horizon in which it has grown large."""
        growth, name = max(((response.growth(name), name) for name in judged), default=(1.0, ""))
        if growth == 1:
            return None
        if not self.stated.step_size and self._responses.can_halve(response.step, response.length):
            finer = self._responses.ahead(case, response.length, tidy(response.step / 2))
            if finer is None or finer.growth(name) < growth**0.8:
                return None  # the step makes it grow
        while growth < _GROWN and (later := self._longer(case, response)):
            if later.growth(name) == 1:
                return None  # it has found its size
            response, growth = later, later.growth(name)
        return USUAL_CHANGE * response.length * min(math.log(_GROWN_LARGE, growth) / 4, _GROWTH)

    def _awaits_an_effect(self, case: Case, response: Response, growth: int) -> bool:
        """Whether to try a longer run for an effect that a dead time, a slow lag or noise may be hiding."""
        if self._has_waited:
            return False
        unmoved = [expectation for expectation in case.then if expectation.output in response.unmoved]
        promised = any(KINDS[expectation.kind].lasting_sign for expectation in unmoved)
        if promised or response.unmoved == set(self.observed):
            return growth < 2 * _PATIENCE
        return bool(unmoved) and growth < _PATIENCE


def _claims_an_end_state(expectation: Expectation) -> bool:
    options, during = expectation.options, expectation.options.get("during")
    return bool(KINDS[expectation.kind].final_level or "by" in options or (during and during.name == "steady"))


def _runs(judgements: Sequence[Judgement]) -> bool:
    return any(judgement.outcome != "error" for judgement in judgements)


def _agree(coarse: Judgement, fine: Judgement) -> bool:
    if "error" in (coarse.outcome, fine.outcome):
        return fine.outcome == "error"
    if not (coarse.runs and fine.runs):
        return True  # the FMU's declarations forbid it at any step
    return [verdict.holds for verdict in coarse.verdicts] == [verdict.holds for verdict in fine.verdicts] and all(
        converged(coarse.runs[run][name], fine.runs[run][name], _CONVERGED)
        for run in (SEED, FOLLOWUP)
        for name in coarse.experiment.plans[run].outputs
    )
