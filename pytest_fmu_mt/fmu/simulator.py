"""Running plans: from a plan to a job, to a worker, to the recorded values."""

from __future__ import annotations

import math
import os
import threading
import weakref
from collections.abc import Mapping
from typing import Self

from pytest_fmu_mt.errors import MtError, SimulationError
from pytest_fmu_mt.fmu import failures
from pytest_fmu_mt.fmu.description import Fmu
from pytest_fmu_mt.fmu.hosts import Host, choose_route, prepare_host
from pytest_fmu_mt.fmu.job import JobFile, interface_of
from pytest_fmu_mt.fmu.layout import Stage
from pytest_fmu_mt.fmu.pool import Pool
from pytest_fmu_mt.fmu.worker import Ending
from pytest_fmu_mt.limits import DEFAULT_LIMITS, Limits
from pytest_fmu_mt.model.runs import Plan, Series
from pytest_fmu_mt.model.variables import Value

_NAMES_SHOWN = 5


class Simulator:
    """Simulates one FMU. Every run has a new process, a freshly loaded library and an empty working folder.

    Nothing starts before the first run. `run` may be called from many threads, and `close` interrupts them.
    """

    def __init__(self, fmu: Fmu, timeout: float, workers: int | None = None, limits: Limits = DEFAULT_LIMITS) -> None:
        self.fmu = fmu
        self.timeout = timeout
        self.workers = workers or _usable_cores()
        self.warnings: list[str] = []
        self._limits = limits
        self._pool = Pool(self.workers, timeout)
        self._finalizer = weakref.finalize(self, self._pool.close)
        self._preparing = threading.Lock()
        self._prepared: dict[str, tuple[Host, Mapping[str, Value]] | MtError] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._finalizer()

    @property
    def engine(self) -> str:
        """The loop that steps the FMU's default interface, or why there is none."""
        prepared = self._prepared.get(self.fmu.interfaces[0])
        try:
            return str(
                prepared[0].route if isinstance(prepared, tuple) else choose_route(self.fmu, self.fmu.interfaces[0])
            )
        except SimulationError as error:
            return f"none ({error})"

    def run(self, plan: Plan) -> dict[str, Series]:
        """Return `plan.steps + 1` rows of each of the plan's outputs, or raise SimulationError."""
        try:
            with self._pool.admission():
                host, corrections = self._prepare(interface_of(self.fmu, plan))
                results, ending = self._execute(host, plan, corrections)
        except OSError as error:
            raise SimulationError("load", f"the simulation could not be set up: {error}") from None
        failures.check_finite(results, plan.step_size, ending)
        return results

    def _execute(self, host: Host, plan: Plan, corrections: Mapping[str, Value]) -> tuple[dict[str, Series], Ending]:
        job = JobFile(self.fmu, plan, host.binary, corrections, self._limits)
        ending = self._pool.run(host, job.content)
        # Once every row is recorded, a crash in the FMU's clean-up takes nothing from the result.
        if job.header.stage != Stage.DONE:
            raise failures.explain(job.header, ending, self.timeout)
        return job.results(), ending

    def _prepare(self, interface: str) -> tuple[Host, Mapping[str, Value]]:
        with self._preparing:
            if interface not in self._prepared:
                try:
                    host = self._prepare_host(interface)
                    self._prepared[interface] = host, self._find_corrections(host)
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

    def _find_corrections(self, host: Host) -> dict[str, Value]:
        """The declared starts of the parameters for which the binary holds something else."""
        interface = self.fmu.interface
        declared = {v.name: v.start for v in interface.parameters if isinstance(v.start, float)}
        if not declared:
            return {}
        step_size = interface.fixed_step or interface.default_step_size or 1.0
        try:
            held, _ = self._execute(host, Plan(step_size, 0, tuple(declared), interface=host.route.interface), {})
        except SimulationError:
            # It does not start from its defaults alone, so what it holds is unknown.
            return dict(declared)
        differing = [name for name in declared if not self._agrees(name, held[name][0], declared[name])]
        if differing and not self.warnings:
            shown = [f"{name} ({held[name][0]:.9g}, declared {declared[name]:.9g})" for name in differing]
            more = f" and {len(shown) - _NAMES_SHOWN} more" if len(shown) > _NAMES_SHOWN else ""
            self.warnings.append(
                f"the binary of {self.fmu.path.name} does not hold the declared start of "
                f"{', '.join(shown[:_NAMES_SHOWN])}{more}; the declared values are used"
            )
        return {name: declared[name] for name in differing}

    def _agrees(self, name: str, held: float, declared: float) -> bool:
        """Equal, up to the digits that are lost in printing the description."""
        return math.isclose(held, declared, rel_tol=1e-6 if self.fmu.slots[name].kind == "Float32" else 1e-12)


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
