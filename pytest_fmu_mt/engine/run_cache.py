"""Runs that need not be simulated again."""

from __future__ import annotations

from collections import OrderedDict
from concurrent.futures import Future

from pytest_fmu_mt.model.runs import Plan, Recording

_CAPACITY = 128 * 1024**2


class RunCache:
    """Keeps the latest runs in memory, finished or not, by system and stimulus. Nothing in it is ever out of date."""

    capacity = _CAPACITY  # in bytes

    def __init__(self) -> None:
        self._runs: OrderedDict[tuple[str, str], tuple[Plan, Future[Recording]]] = OrderedDict()
        self._size = 0

    def get(self, system: str, plan: Plan) -> Future[Recording] | None:
        """Return the run of this stimulus, if it has the plan's outputs."""
        if (key := (system, plan.stimulus)) not in self._runs:
            return None
        self._runs.move_to_end(key)
        kept, run = self._runs[key]
        if kept.outputs == plan.outputs:
            return run
        # A run that failed may have done so for an output which this plan does not read.
        if not run.done() or run.exception() or not set(plan.outputs) <= set(kept.outputs):
            return None
        part: Future[Recording] = Future()
        part.set_result({name: run.result()[name] for name in plan.outputs})
        return part

    def put(self, system: str, plan: Plan, run: Future[Recording]) -> None:
        if replaced := self._runs.pop((system, plan.stimulus), None):
            self._size -= replaced[0].recording_bytes
        self._runs[system, plan.stimulus] = plan, run
        self._size += plan.recording_bytes
        while self._size > self.capacity and len(self._runs) > 1:
            self._size -= self._runs.popitem(last=False)[1][0].recording_bytes

    def close(self) -> None:
        self._runs.clear()
