"""A system ready to run plans: equal plans are simulated once, and the idle cores work ahead."""

from __future__ import annotations

from concurrent.futures import Future, ThreadPoolExecutor
from enum import StrEnum

from pytest_fmu_mt.engine.run_cache import RunCache
from pytest_fmu_mt.limits import DEFAULT_LIMITS, Limits
from pytest_fmu_mt.model.runs import Plan, Recording
from pytest_fmu_mt.model.system import System
from pytest_fmu_mt.settings import DEFAULT_TIMEOUT


class Doubt(StrEnum):
    """Why a probed horizon or step is a guess."""

    TOO_SLOW = "probing was cut short, since the FMU is slow; state `simulation` yourself, or raise --mt-timeout"
    UNSETTLED = "the outputs were not seen to settle, so a horizon was guessed; state `simulation` yourself"
    STEP_MATTERS = "the results did not converge as the step shrank; state `step_size` yourself"


class Bench:
    def __init__(
        self,
        system: System,
        seed: int = 0,
        timeout: float = DEFAULT_TIMEOUT,
        limits: Limits = DEFAULT_LIMITS,
        workers: int | None = None,
        cache: RunCache | None = None,
    ) -> None:
        self.system = system
        self.seed = seed
        self.limits = limits
        self.timeout = timeout
        self.doubts: set[Doubt] = set()  # of every probe on this bench
        self.runner = system.runner(timeout, workers, limits)
        self._pool = ThreadPoolExecutor(self.runner.workers, thread_name_prefix="fmu-mt")
        self._cache = cache or RunCache()

    @property
    def warnings(self) -> tuple[str, ...]:
        return (*self.runner.warnings, *sorted(doubt.value for doubt in self.doubts))

    def start(self, plan: Plan) -> Future[Recording]:
        """Begin the run, unless an equal one has begun."""
        run = self._cache.get(self.system.sha256, plan)
        if run is None:
            run = self._pool.submit(self.runner.run, plan)
            self._cache.put(self.system.sha256, plan, run)
        return run

    def run(self, plan: Plan) -> Recording:
        return self.start(plan).result()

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

    def __enter__(self) -> Bench:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
