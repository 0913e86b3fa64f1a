"""Running several FMUs in step with each other, in as few processes as keep them apart."""

from __future__ import annotations

import itertools
import os
import tempfile
import threading
import weakref
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pytest_fmu_mt.errors import Accident, SimulationError
from pytest_fmu_mt.fmu import failures
from pytest_fmu_mt.fmu.coupling import CoupledJob, Part, Seat
from pytest_fmu_mt.fmu.description import Fmu
from pytest_fmu_mt.fmu.hosts import Host
from pytest_fmu_mt.fmu.job import interface_of, start_time_of
from pytest_fmu_mt.fmu.layout import Failure, Job
from pytest_fmu_mt.fmu.pool import Pool
from pytest_fmu_mt.fmu.seating import seat, shared_host
from pytest_fmu_mt.fmu.simulator import Simulator
from pytest_fmu_mt.fmu.worker import Ending
from pytest_fmu_mt.limits import Limits
from pytest_fmu_mt.model.runs import Recording


@dataclass(frozen=True)
class _Arrangement:
    seats: Sequence[Seat]
    hosts: Sequence[Host]  # by process

    def treating(self, part: int, **handling: Any) -> _Arrangement:
        seats = list(self.seats)
        seats[part] = replace(seats[part], handling=replace(seats[part].handling, **handling))
        return replace(self, seats=seats)


@dataclass(frozen=True)
class _Mishap:
    part: int
    header: Job
    ending: Ending


class Ensemble:
    """Every run has new processes and freshly loaded libraries. `run` may be called from many threads."""

    def __init__(self, fmus: Mapping[str, Fmu], timeout: float, workers: int | None, limits: Limits) -> None:
        self._names = list(fmus)
        # Each unpacks a copy of its own, so two components of one file share nothing.
        self._simulators = [Simulator(fmu, timeout, workers, limits) for fmu in fmus.values()]
        self.workers = self._simulators[0].workers
        self._timeout, self._limits = timeout, limits
        self._pool = Pool(self.workers, timeout)
        self._finalizer = weakref.finalize(self, self._pool.close)
        self._arranging = threading.Lock()
        self._arrangements: dict[tuple[tuple[str, ...], bool], _Arrangement] = {}
        self._keeps_apart = False

    @property
    def warnings(self) -> list[str]:
        return list(dict.fromkeys(warning for simulator in self._simulators for warning in simulator.warnings))

    @property
    def start_warnings(self) -> list[str]:
        return [warning for simulator in self._simulators for warning in simulator.start_warnings]

    def engine(self, interfaces: Sequence[str]) -> str:
        """What steps the FMUs with these interfaces, in words."""
        loops: dict[str, list[str]] = {}
        for name, simulator, interface in zip(self._names, self._simulators, interfaces, strict=True):
            loops.setdefault(simulator.engine_for(interface), []).append(name)
        named = [f"{', '.join(names)}: {loop}" for loop, names in loops.items()]
        return f"Jacobi master; {'; '.join(named if len(loops) > 1 else loops)}"

    def close(self) -> None:
        for simulator in self._simulators:
            simulator.close()
        self._finalizer()

    def run(self, parts: Sequence[Part], ticks: int) -> list[Recording]:
        """Return what each part recorded, or raise a SimulationError that names the component."""
        try:
            with self._pool.admission():
                job, endings = self._simulate(parts, ticks)
        except OSError as error:
            raise Accident(f"the simulation could not be set up: {error}") from None
        recordings, invalid = job.results(), []
        for name, part, recording in zip(self._names, parts, recordings, strict=True):
            try:
                named = {f"{name}.{variable}": values for variable, values in recording.items()}
                failures.check_finite(named, part.plan.step_size, endings[0])
            except SimulationError as error:
                invalid.append(error)
        if invalid:
            raise min(invalid, key=lambda error: error.time or 0.0)
        return recordings

    def _simulate(self, parts: Sequence[Part], ticks: int) -> tuple[CoupledJob, list[Ending]]:
        interfaces = tuple(interface_of(s.fmu, part.plan) for s, part in zip(self._simulators, parts, strict=True))
        arrangement = self._arrange(interfaces)
        job, endings, mishap = self._execute(arrangement, parts, ticks)
        if len(arrangement.hosts) < len(parts) and any(ending.made_files for ending in endings):
            # A process has one working folder, through which its FMUs could reach each other.
            self._keeps_apart = True
            return self._simulate(parts, ticks)
        while mishap and self._can_repeat(mishap, arrangement, interfaces[mishap.part]):
            arrangement = arrangement.treating(mishap.part, saves_steps=True)
            job, endings, mishap = self._execute(arrangement, parts, ticks)
        if mishap is None:
            return job, endings
        part, failed, ending = mishap.part, mishap.header, mishap.ending
        if failures.may_tell_more(failed, ending):
            _, _, told = self._execute(arrangement.treating(part, logging=True), parts, ticks)
            if told and (told.part, told.header.failure, told.ending.how) == (part, failed.failure, ending.how):
                ending = told.ending
        start_time = start_time_of(self._simulators[part].fmu, parts[part].plan)
        with self._naming(part):
            raise failures.explain(failed, ending, self._timeout, start_time)

    def _can_repeat(self, mishap: _Mishap, arrangement: _Arrangement, interface: str) -> bool:
        is_first_try = not arrangement.seats[mishap.part].handling.saves_steps
        can = self._simulators[mishap.part].can_repeat_from_saved_state(interface)
        return bool(mishap.header.failure == Failure.DISCARD) and is_first_try and can

    def _execute(
        self, arrangement: _Arrangement, parts: Sequence[Part], ticks: int
    ) -> tuple[CoupledJob, list[Ending], _Mishap | None]:
        with self._pipes(len(arrangement.hosts)) as pipes:
            job = CoupledJob(arrangement.seats, parts, ticks, pipes, self._limits, self._naming)
            endings = self._pool.run_together(arrangement.hosts, job.contents, job.is_done)
        unfinished = [process for process in endings if not job.is_done(process)]
        if not unfinished:
            return job, list(endings.values()), None
        # The first to end is the cause, unless it ran out of time while it waited for another.
        ending = endings[unfinished[0]]
        suspects = unfinished if ending.how == "timeout" else unfinished[:1]
        process = next((each for each in suspects if job.busy_part(each) is not None), unfinished[0])
        part = job.busy_part(process)
        if part is None:
            part = [each.process for each in arrangement.seats].index(process)
        mishap = _Mishap(part, job.header(part), replace(ending, printed=endings[process].printed))
        return job, list(endings.values()), mishap

    @contextmanager
    def _pipes(self, processes: int) -> Iterator[str]:
        """Make a pipe from each process to each other, and give their folder as seen from a working folder."""
        if processes == 1:
            yield ""
            return
        with (
            tempfile.TemporaryDirectory(dir=self._pool.folder, ignore_cleanup_errors=True) as folder,
            ExitStack() as held,
        ):
            for sender, receiver in itertools.permutations(range(processes), 2):
                # Windows has no pipes with a path, so there a file grows and its reader polls.
                getattr(os, "mkfifo", Path.touch)(pipe := Path(folder, f"{sender}-{receiver}"))
                # A pipe that nobody has open loses its content, and a sender may be done before its reader starts.
                held.callback(os.close, os.open(pipe, os.O_RDWR))
            yield f"../../{Path(folder).name}"

    @contextmanager
    def _naming(self, part: int) -> Iterator[None]:
        try:
            yield
        except SimulationError as error:
            message = f"component '{self._names[part]}': {error.message}"
            raise type(error)(error.cause, message, error.time, error.log) from None

    def _arrange(self, interfaces: tuple[str, ...]) -> _Arrangement:
        with self._arranging:
            key = interfaces, self._keeps_apart
            if key not in self._arrangements:
                self._arrangements[key] = self._new_arrangement(*key)
            return self._arrangements[key]

    def _new_arrangement(self, interfaces: tuple[str, ...], keeps_apart: bool) -> _Arrangement:
        fmus, hosts, handlings = [simulator.fmu for simulator in self._simulators], [], []
        for part, (simulator, interface) in enumerate(zip(self._simulators, interfaces, strict=True)):
            with self._naming(part):
                host, handling = simulator.prepared(interface)
            hosts.append(host)
            handlings.append(handling)
        processes = list(range(len(fmus))) if keeps_apart else seat(fmus, hosts)
        seats = list(map(Seat, fmus, (host.binary for host in hosts), handlings, processes))
        groups = ([h for h, own in zip(hosts, processes, strict=True) if own == n] for n in range(max(processes) + 1))
        return _Arrangement(seats, [shared_host(group) for group in groups])
