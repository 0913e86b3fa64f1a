"""A system ready to run plans: equal plans are simulated once, and the idle cores work ahead."""

from __future__ import annotations

import time
from concurrent.futures import Future, ThreadPoolExecutor
from copy import copy
from enum import StrEnum
from typing import TYPE_CHECKING

from pytest_fmu_mt.engine.meter import Cost, Meter, Phase
from pytest_fmu_mt.engine.run_cache import RunCache
from pytest_fmu_mt.limits import DEFAULT_LIMITS, Limits
from pytest_fmu_mt.model.runs import Plan, Recording
from pytest_fmu_mt.model.system import System
from pytest_fmu_mt.settings import DEFAULT_TIMEOUT

if TYPE_CHECKING:
    from pytest_fmu_mt.engine.disk_cache import DiskCache


class Doubt(StrEnum):
    """Why a probed horizon or step is a guess, or a survey is incomplete."""

    TOO_SLOW = "probing was cut short, since a run timed out; state `simulation` yourself, or raise --mt-timeout"
    SURVEY_TOO_SLOW = "the survey of states was cut short, since its longest run timed out; raise --mt-timeout"
    UNSETTLED = "the outputs were not seen to settle, so a horizon was guessed; state `simulation` yourself"
    CREEPS = "in a few tests the outputs settle far later than in the rest, if at all; state `stop_time` yourself"
    OPEN_LENGTH = "a change of no stated length is kept short for this slow model; state `over`, `width` or `period`"
    STEP_MATTERS = "the results did not converge as the step shrank; state `step_size` yourself"
    INPUTS_REFUSED = "the FMU failed on made-up inputs, so the sanity checks use gentler ones; state their ranges"
    ENDS_IN_FAILURE = "the FMU fails in a longer run than the sanity checks make; state `stop_time` to see how"


class Bench:
    def __init__(
        self,
        system: System,
        seed: int = 0,
        timeout: float = DEFAULT_TIMEOUT,
        limits: Limits = DEFAULT_LIMITS,
        workers: int | None = None,
        disk: DiskCache | None = None,
        meter: Meter | None = None,
    ) -> None:
        self.system = system
        self.seed = seed
        self.limits = limits
        self.timeout = timeout
        self.doubts: set[Doubt] = set()  # of every probe on this bench
        self.runner = system.runner(timeout, workers, limits)
        self.meter = meter or Meter()
        self.begun = 0  # runs that memory did not hold
        self.shelf = disk.shelf(system, self.runner, limits) if disk else None
        self._phase: Phase | None = None  # if all its runs belong to one
        self._pool = ThreadPoolExecutor(self.runner.workers, thread_name_prefix="fmu-mt")
        self._cache = RunCache()

    @property
    def warnings(self) -> tuple[str, ...]:
        kept = self.shelf.warnings if self.shelf else ()
        return (*dict.fromkeys((*self.runner.warnings, *kept)), *sorted(doubt.value for doubt in self.doubts))

    def afresh(self) -> Bench:
        """A view for the sanity checks, which must see the system itself and no run that was kept."""
        view = copy(self)
        view.shelf, view._cache, view._phase = None, RunCache(), Phase.SANITY
        return view

    def start(self, plan: Plan) -> Future[Recording]:
        """Begin the run, unless an equal one has begun."""
        run = self._cache.get(self.system.sha256, plan)
        if run is None:
            self.begun += 1
            run = self._pool.submit(self._obtain, plan, self._phase or self.meter.phase)
            self._cache.put(self.system.sha256, plan, run)
        return run

    def run(self, plan: Plan) -> Recording:
        return self.start(plan).result()

    def simulate(self, plan: Plan, phase: Phase | None = None) -> Recording:
        """Run the plan now, even if an equal one has been run."""
        self.meter.add(phase or self._phase or self.meter.phase, Cost(1, plan.steps))
        return self.runner.run(plan)

    def remember(self, plan: Plan, recording: Recording) -> None:
        """Take over a run that was made earlier, or by another process."""
        if self._cache.get(self.system.sha256, plan) is None:
            run: Future[Recording] = Future()
            run.set_result(recording)
            self._cache.put(self.system.sha256, plan, run)

    def start_early(self, plans: list[Plan], share: float = 0.25) -> bool:
        """Begin these, if they fit in that share of the cache and so will still be there when they are wanted."""
        fits = sum(plan.recording_bytes for plan in plans) < share * self._cache.capacity
        for plan in plans if fits else ():
            self.start(plan)
        return fits

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)
        self.runner.close()
        self._pool.shutdown()
        self._cache.close()
        if self.shelf:
            self.shelf.close()

    def __enter__(self) -> Bench:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _obtain(self, plan: Plan, phase: Phase) -> Recording:
        if self.shelf and (kept := self.shelf.get(plan, self.timeout)) is not None:
            self.meter.add(phase, Cost(reused=1))
            return kept
        started = time.monotonic()
        recording = self.simulate(plan, phase)
        if self.shelf:
            seconds = min(time.monotonic() - started, self.timeout)
            self.shelf.put(plan, recording, seconds, self.runner.warnings_about(plan))
        return recording
