"""The one made-up test that the sanity checks share: inputs that bring the model to life, for as long as it allows."""

from __future__ import annotations

import math
import time
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from pytest_fmu_mt.engine.bench import Bench, Doubt
from pytest_fmu_mt.engine.experiment import Experiment, plan_experiment
from pytest_fmu_mt.engine.probe import Probe
from pytest_fmu_mt.engine.rounding import round_down, tidy
from pytest_fmu_mt.engine.sanity_inputs import BOLDER, GENTLER, USUAL, Manner, made_up_inputs
from pytest_fmu_mt.engine.settling import swing
from pytest_fmu_mt.errors import SimulationError
from pytest_fmu_mt.model.runs import Plan
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.evidence import FOLLOWUP, SEED
from pytest_fmu_mt.relations.mr import Case, Expectation, Simulation
from pytest_fmu_mt.relations.noise import noise_floor

CONVERGED = 0.01  # a mean difference, as a share of an output's swing
_GUESSED_HORIZON = 10.0
_LEAST_STEPS, _USUAL_STEPS, _MOST_STEPS = 100, 20_000, 200_000
_LONGER = (10, 100)  # factors on the horizon, for a dead time
_MOST_SHORTENINGS, _MOST_HALVINGS, _MOST_REFINED_STEPS = 3, 6, 40_000
_PILOT_STEPS = 50
_RUNS_PER_TIMEOUT = 40  # the finest run of a check has eight times the steps, and may share a core


@dataclass(frozen=True)
class Tryout:
    experiment: Experiment
    error: SimulationError | None = None
    life: float = 0.0  # the share of the observed variables that respond; a little for those that merely move

    @property
    def crashed(self) -> bool:
        """An FMU may refuse inputs through FMI, but none excuse it for taking its process down."""
        return self.error is not None and self.error.cause in ("crash", "exit")

    @property
    def horizon(self) -> float:
        return self.experiment.case.simulation.stop_time or 0.0


class SanitySearch:
    def __init__(self, bench: Bench, interface: Interface, stated: Simulation, observed: tuple[str, ...]) -> None:
        self._bench, self._interface, self._stated, self._observed = bench, interface, stated, observed
        self._is_guessed = not (stated.stop_time or interface.default_stop_time)
        self._longest = math.inf  # horizon that the FMU is fast enough for
        self._costly_step: float | None = None  # at which it was found too slow for a longer one

    def find(self) -> Tryout:
        """The liveliest test that runs; or, with its error, the usual one."""
        horizon = self._horizon()
        usual = self._try(USUAL, horizon)
        if usual.error is None:
            liveliest = self._livelier(usual)
            return liveliest if liveliest.crashed else self._refined(liveliest)
        if usual.crashed or usual.error.cause in ("load", "timeout"):
            return usual
        for manner in GENTLER:
            if (gentler := self._try(manner, horizon)).crashed:
                return gentler
            if gentler.error is None:
                self._bench.doubts.add(Doubt.INPUTS_REFUSED)
                return self._refined(gentler)
        # The step may be too long for it.
        finer = self._refined(usual)
        return finer if finer.error is None else self._before_failure(usual) or usual

    def _livelier(self, best: Tryout) -> Tryout:
        tries = [(manner, best.horizon) for manner in BOLDER if best.experiment.case.when]
        most = min(self._stated.stop_time or self._interface.default_stop_time or math.inf, self._longest)
        tries += [(USUAL, min(best.horizon * factor, most)) for factor in _LONGER if best.horizon < most]
        for manner, horizon in tries:
            if best.life >= (0.5 if horizon == best.horizon else 1e-9):
                break
            if (bolder := self._try(manner, horizon)).crashed:
                return bolder
            best = max(best, bolder, key=lambda tryout: tryout.life)
        return best

    def _before_failure(self, failed: Tryout) -> Tryout | None:
        """A test that ends before a failure which comes late in a horizon that nobody promised."""
        if not (self._is_guessed and failed.error and failed.error.time and failed.error.cause == "error"):
            return None
        if failed.error.time < _LEAST_STEPS * self._step(failed.horizon):
            return None
        shorter = self._try(USUAL, round_down(failed.error.time / 2))
        if shorter.error:
            return None
        self._bench.doubts.add(Doubt.ENDS_IN_FAILURE)
        return self._refined(shorter)

    def _horizon(self) -> float:
        if self._stated.stop_time:
            return self._stated.stop_time
        interface = self._interface
        given_step = self._stated.step_size or interface.fixed_step or interface.default_step_size
        horizon = interface.default_stop_time or max(_GUESSED_HORIZON, _LEAST_STEPS * (given_step or 0.0))
        bound_step = self._stated.step_size or interface.fixed_step or math.inf
        horizon, self._longest = min(horizon, _USUAL_STEPS * bound_step), _MOST_STEPS * bound_step
        step = self._step(horizon)
        with suppress(SimulationError):
            affordable = self._affordable_horizon(step)
            self._longest = min(self._longest, affordable)
            self._costly_step = step if affordable < horizon else None
        return min(horizon, self._longest)

    def _affordable_horizon(self, step: float) -> float:
        """How long a run may be, so that no check comes near the time-out."""
        seconds = []
        for steps in (1, 2, _PILOT_STEPS):  # the first also pays for starting the host
            plan = self._experiment(Manner(0, 0), steps * step, step).plans[SEED]
            began = time.monotonic()
            self._bench.run(plan)
            seconds.append(time.monotonic() - began)
        stepping, allowed = seconds[2] - seconds[1], self._bench.timeout / _RUNS_PER_TIMEOUT
        # Shorter times are mostly noise, and must not make the test differ from run to run.
        if stepping < allowed / 10:
            return math.inf
        return step * max(_LEAST_STEPS, round_down(_PILOT_STEPS * allowed / stepping))

    def _step(self, horizon: float) -> float:
        if step := self._stated.step_size or (self._costly_step if horizon == self._longest else None):
            return step
        return Probe([Case("", {}, {}, (), self._stated)], self._bench, self._interface).first_step(horizon)

    def _experiment(self, manner: Manner, horizon: float, step: float) -> Experiment:
        # The FMU's data may end at its stop time, so the last step must not pass it.
        horizon = self._stated.stop_time or tidy(max(math.floor(horizon / step + 1e-6), 1) * step)
        given, when = made_up_inputs(self._interface, manner, horizon, step)
        then = tuple(Expectation(name, "equal_to") for name in self._observed)
        return self._planned(Case("", given, when, then, replace(self._stated, stop_time=horizon, step_size=step)))

    def _planned(self, case: Case) -> Experiment:
        return plan_experiment(case, self._interface, self._observed, self._bench.limits)

    def _try(self, manner: Manner, horizon: float) -> Tryout:
        """Run the test, and shorten it if the model ends by itself."""
        for _ in range(_MOST_SHORTENINGS + 1):
            tryout = self._run(self._experiment(manner, horizon, self._step(horizon)))
            error = tryout.error
            if not (error and error.cause == "stopped" and error.time) or self._stated.stop_time:
                break
            horizon = float(f"{0.85 * error.time:.2g}")
        return tryout

    def _run(self, experiment: Experiment) -> Tryout:
        started = {run: self._bench.start(plan) for run, plan in experiment.plans.items()}
        try:
            seed, followup = started[SEED].result(), started[FOLLOWUP].result()
        except SimulationError as error:
            return Tryout(experiment, error)
        moving = sum(bool(np.ptp(followup[name])) for name in self._observed)
        responding = sum(not np.array_equal(seed[name], followup[name]) for name in self._observed)
        life = responding + moving / 100 if experiment.case.when else moving
        return Tryout(experiment, None, life / max(len(self._observed), 1))

    def _refined(self, tryout: Tryout) -> Tryout:
        """The same test with a step at which it runs, and at which its results have converged if they do."""
        # A system may take a step below its fixed one, but its tests do not, and it is their step that is checked.
        is_free = self._bench.system.capabilities.any_step and not self._interface.fixed_step
        if self._stated.step_size or self._costly_step or not is_free:
            return tryout
        for _ in range(_MOST_HALVINGS):
            case, plan = tryout.experiment.case, tryout.experiment.plans[FOLLOWUP]
            if 2 * plan.steps > _MOST_REFINED_STEPS:
                break
            halved = replace(case.simulation, step_size=plan.step_size / 2)
            finer = self._run(self._planned(replace(case, simulation=halved)))
            if tryout.error is None and (finer.error or self._agree(plan, finer.experiment.plans[FOLLOWUP])):
                break
            tryout = finer
        return tryout

    def _agree(self, coarse: Plan, fine: Plan) -> bool:
        first, second = self._bench.run(coarse), self._bench.run(fine)
        for name in self._observed:
            rows = len(second[name][::2])  # one less, if a stated horizon is no multiple of the step
            values, before = second[name][::2], first[name][:rows]
            floor = noise_floor(self._interface.variables[name], values, before)
            if np.abs(before - values).mean() > max(CONVERGED * swing(values), floor):
                return False
        return True
