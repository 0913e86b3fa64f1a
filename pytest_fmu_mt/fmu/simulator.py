"""Running plans: from a plan to a job, to a worker, to the recorded values."""

from __future__ import annotations

import os
import threading
import weakref
from dataclasses import replace
from functools import partial
from typing import Self

from pytest_fmu_mt.errors import Accident, MtError, SimulationError
from pytest_fmu_mt.fmu import failures
from pytest_fmu_mt.fmu.description import CO_SIMULATION, Fmu
from pytest_fmu_mt.fmu.hosts import Host, choose_route, prepare_host
from pytest_fmu_mt.fmu.job import Handling, JobFile, interface_of, start_time_of
from pytest_fmu_mt.fmu.layout import Failure, Stage
from pytest_fmu_mt.fmu.pool import Pool
from pytest_fmu_mt.fmu.start_values import find_handling
from pytest_fmu_mt.fmu.worker import Ending
from pytest_fmu_mt.limits import DEFAULT_LIMITS, Limits
from pytest_fmu_mt.model.runs import Plan, Recording, Series


class Simulator:
    """Simulates one FMU. Every run has a new process, a freshly loaded library and an empty working folder.

    Nothing starts before the first run. `run` may be called from many threads, and `close` interrupts them.
    """

    def __init__(self, fmu: Fmu, timeout: float, workers: int | None = None, limits: Limits = DEFAULT_LIMITS) -> None:
        self.fmu = fmu
        self.timeout = timeout
        self.workers = workers or _usable_cores()
        self.warnings: list[str] = []
        self.start_warnings: list[str] = []  # those about the FMU's start values
        self._limits = limits
        self._pool = Pool(self.workers, timeout)
        self._finalizer = weakref.finalize(self, self._pool.close)
        self._preparing = threading.Lock()
        self._prepared: dict[str, tuple[Host, Handling] | MtError] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._finalizer()

    @property
    def engine(self) -> str:
        return self.engine_for(self.fmu.interfaces[0])

    def engine_for(self, interface: str) -> str:
        """The loop that steps this interface, or why there is none."""
        prepared = self._prepared.get(interface)
        try:
            return str(prepared[0].route if isinstance(prepared, tuple) else choose_route(self.fmu, interface))
        except SimulationError as error:
            return f"none ({error})"

    def run(self, plan: Plan) -> dict[str, Series]:
        """Return `plan.steps + 1` rows of each of the plan's outputs, or raise SimulationError."""
        try:
            with self._pool.admission():
                host, handling = self._prepare(interface_of(self.fmu, plan))
                results, ending = self._simulate(host, plan, handling)
        except OSError as error:
            raise Accident(f"the simulation could not be set up: {error}") from None
        failures.check_finite(results, plan.step_size, ending)
        return results

    def warnings_about(self, plan: Plan) -> list[str]:
        return [*self.start_warnings, *self._step_warnings(plan)]

    def prepared(self, interface: str) -> tuple[Host, Handling]:
        """Unpack and try out the FMU, for a master that runs it among others."""
        with self._pool.admission():
            return self._prepare(interface)

    def _simulate(self, host: Host, plan: Plan, handling: Handling) -> tuple[Recording, Ending]:
        job, ending = self._execute(host, plan, handling)
        if job.header.failure == Failure.DISCARD and self.can_repeat_from_saved_state(host.route.interface):
            handling = replace(handling, saves_steps=True)
            job, ending = self._execute(host, plan, handling)
        self._warn(*self._step_warnings(plan))
        # Once every row is recorded, a crash in the FMU's clean-up takes nothing from the result.
        if job.header.stage == Stage.DONE:
            return job.results(), ending
        failed = job.header
        if failures.may_tell_more(failed, ending):
            job, told = self._execute(host, plan, replace(handling, logging=True))
            if (job.header.stage, job.header.failure, told.how) == (failed.stage, failed.failure, ending.how):
                ending = told
        raise failures.explain(failed, ending, self.timeout, start_time_of(self.fmu, plan))

    def can_repeat_from_saved_state(self, interface: str) -> bool:
        fmu, can = self.fmu, self.fmu.capabilities
        return fmu.fmi_major == 2 and interface == CO_SIMULATION and can.rewinds and can.any_step

    def _execute(self, host: Host, plan: Plan, handling: Handling) -> tuple[JobFile, Ending]:
        job = JobFile(self.fmu, plan, host.binary, handling, self._limits)
        return job, self._pool.run(host, job.content)

    def _trial(self, host: Host, plan: Plan, handling: Handling) -> Recording | None:
        try:
            job, _ = self._execute(host, replace(plan, interface=host.route.interface), handling)
        except SimulationError:
            return None
        return job.results() if job.header.stage == Stage.DONE else None

    def _step_warnings(self, plan: Plan) -> list[str]:
        if interface_of(self.fmu, plan) != CO_SIMULATION or not self.fmu.interface.is_off_grid(plan.step_size):
            return []
        return [
            f"{self.fmu.path.name} cannot vary its step, and suggests {self.fmu.interface.fixed_step:g} s; "
            "the stated step_size is no multiple of that, which a fixed-step solver inside it may not follow"
        ]

    def _warn(self, *warnings: str) -> None:
        self.warnings += [warning for warning in warnings if warning not in self.warnings]

    def _prepare(self, interface: str) -> tuple[Host, Handling]:
        with self._preparing:
            if interface not in self._prepared:
                try:
                    host = self._prepare_host(interface)
                    handling, warnings = find_handling(self.fmu, partial(self._trial, host))
                    self.start_warnings += warnings
                    self._warn(*host.warnings, *warnings)
                    self._prepared[interface] = host, handling
                except MtError as error:
                    self._prepared[interface] = error
            prepared = self._prepared[interface]
        if isinstance(prepared, MtError):
            raise type(prepared)(*prepared.args)
        return prepared

    def _prepare_host(self, interface: str) -> Host:
        route = choose_route(self.fmu, interface)
        unpacked = self._pool.folder / interface
        self.fmu.archive.unpack(unpacked)
        (unpacked / "resources").mkdir(exist_ok=True)
        return prepare_host(self.fmu, route, unpacked, self._pool.folder)


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
