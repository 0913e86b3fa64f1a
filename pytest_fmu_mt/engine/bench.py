"""An FMU ready to run plans: equal plans are simulated once, and the idle cores work ahead."""

from __future__ import annotations

from collections import OrderedDict
from concurrent.futures import Future, ThreadPoolExecutor
from types import TracebackType

from pytest_fmu_mt.fmu import Fmu, Simulator
from pytest_fmu_mt.limits import DEFAULT_LIMITS, Limits
from pytest_fmu_mt.model.runs import Plan, Series

Recording = dict[str, Series]
DEFAULT_TIMEOUT = 120.0
_CACHE_BYTES = 128 * 1024**2


class Bench:
    def __init__(
        self,
        fmu: Fmu,
        seed: int = 0,
        timeout: float = DEFAULT_TIMEOUT,
        limits: Limits = DEFAULT_LIMITS,
        workers: int | None = None,
    ) -> None:
        self.fmu = fmu
        self.seed = seed
        self.limits = limits
        self.timeout = timeout
        self.warnings: set[str] = set()
        self.simulator = Simulator(fmu, timeout=timeout, workers=workers, limits=limits)
        self._pool = ThreadPoolExecutor(self.simulator.workers, thread_name_prefix="fmu-mt")
        self._cache: OrderedDict[str, tuple[Future[Recording], int]] = OrderedDict()
        self._cached_bytes = 0

    def start(self, plan: Plan) -> Future[Recording]:
        """Begin the run, unless an equal one has begun."""
        if plan.key in self._cache:
            self._cache.move_to_end(plan.key)
            return self._cache[plan.key][0]
        future, size = self._pool.submit(self.simulator.run, plan), recording_bytes(plan)
        self._cache[plan.key] = future, size
        self._cached_bytes += size
        while self._cached_bytes > _CACHE_BYTES and len(self._cache) > 1:
            self._cached_bytes -= self._cache.popitem(last=False)[1][1]
        return future

    def run(self, plan: Plan) -> Recording:
        return self.start(plan).result()

    def start_early(self, plans: list[Plan], share: float = 0.25) -> bool:
        """Begin these, if they fit in that share of the cache and so will still be there when they are wanted."""
        fits = sum(map(recording_bytes, plans)) < share * _CACHE_BYTES
        for plan in plans if fits else ():
            self.start(plan)
        return fits

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)
        self.simulator.close()
        self._pool.shutdown()
        self._cache.clear()

    def __enter__(self) -> Bench:
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, traceback: TracebackType | None) -> None:
        self.close()


def recording_bytes(plan: Plan) -> int:
    return 8 * (plan.steps + 1) * max(len(plan.outputs), 1)
