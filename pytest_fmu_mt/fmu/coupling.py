"""Writing the job files of several FMUs into one, with the links between them that a master follows."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from ctypes import sizeof
from dataclasses import dataclass, replace

import numpy as np

from pytest_fmu_mt.fmu import layout
from pytest_fmu_mt.fmu.description import Fmu
from pytest_fmu_mt.fmu.job import Binary, Cell, Handling, JobFile
from pytest_fmu_mt.limits import Limits
from pytest_fmu_mt.model.runs import Plan, Recording

_MOST_SWEEPS = 200
# The letters of Python's struct module, by numpy's kind and size.
_TYPE_LETTERS = dict(zip(("f8", "f4", "i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8"), b"dfbBhHiIqQ", strict=True))


@dataclass(frozen=True)
class Coupling:
    """An input that takes another part's variable, looked up in `table` and then scaled."""

    source_part: int
    source: str
    target: str
    table: Mapping[float, float]
    factor: float
    offset: float
    delay: int  # in ticks
    in_loop: bool  # its source depends on its target, through other parts


@dataclass(frozen=True)
class Part:
    """One FMU's share of a run."""

    plan: Plan
    every: int  # ticks in each of its steps
    couplings: tuple[Coupling, ...]


@dataclass(frozen=True)
class Seat:
    """Where and how one FMU runs."""

    fmu: Fmu
    binary: Binary
    handling: Handling
    process: int


class CoupledJob:
    """Each process gets the same file, but for the master's header, and fills in the rows of its own members."""

    def __init__(
        self,
        seats: Sequence[Seat],
        parts: Sequence[Part],
        ticks: int,
        pipes: str,
        limits: Limits,
        naming: Callable[[int], AbstractContextManager[None]],
    ) -> None:
        """`pipes` is the folder with a pipe `A-B` from each process to each other; `naming` adds a part to an error."""
        self._seats = seats
        sent: list[dict[str, None]] = [{} for _ in parts]
        for coupling in (coupling for part in parts for coupling in part.couplings):
            sent[coupling.source_part][coupling.source] = None
        self._jobs: list[JobFile] = []
        for index, (seat, part) in enumerate(zip(seats, parts, strict=True)):
            with naming(index):
                plan = _with_room(seat.fmu, part)
                self._jobs.append(JobFile(seat.fmu, plan, seat.binary, seat.handling, limits, tuple(sent[index])))
        self._content = bytearray(sizeof(layout.Job) + sizeof(layout.Master))
        self._starts = [self._add(job.content) for job in self._jobs]
        members = b"".join(bytes(self._member(index, parts)) for index in range(len(parts)))
        master = layout.Master(
            ticks=ticks,
            sweeps=_MOST_SWEEPS + sum(len(part.couplings) for part in parts),
            member_count=len(parts),
            members=self._add(members),
            process_count=max(seat.process for seat in seats) + 1,
            pipes=self._add(pipes.encode() + b"\0"),
            busy=-1,
        )
        self.contents = [self._content, *(self._content.copy() for _ in range(1, master.process_count))]
        for master.process, content in enumerate(self.contents):
            header = bytes(layout.Job(master=sizeof(layout.Job))) + bytes(master)
            content[: len(header)] = header

    def is_done(self, process: int) -> bool:
        return bool(layout.Job.from_buffer_copy(self.contents[process]).stage == layout.Stage.DONE)

    def busy_part(self, process: int) -> int | None:
        """The part that the process had called when it ended, if any."""
        busy: int = layout.Master.from_buffer_copy(self.contents[process], sizeof(layout.Job)).busy
        return None if busy < 0 else busy

    def header(self, part: int) -> layout.Job:
        return layout.Job.from_buffer_copy(self.contents[self._seats[part].process], self._starts[part])

    def results(self) -> list[Recording]:
        """For each part its outputs, and what it sent to others."""
        places = zip(self._jobs, self._seats, self._starts, strict=True)
        return [job.results(memoryview(self.contents[seat.process])[start:]) for job, seat, start in places]

    def _add(self, data: bytes | bytearray) -> int:
        offset = len(self._content)
        self._content += data
        self._content += bytes(-len(data) % 8)
        return offset

    def _member(self, index: int, parts: Sequence[Part]) -> layout.Member:
        couplings = sorted(parts[index].couplings, key=lambda coupling: coupling.in_loop)
        links = b"".join(bytes(self._link(index, coupling, parts)) for coupling in couplings)
        return layout.Member(
            job=self._starts[index],
            process=self._seats[index].process,
            every=parts[index].every,
            sent=self._jobs[index].sent,
            link_count=len(couplings),
            upstream_count=sum(not coupling.in_loop for coupling in couplings),
            links=self._add(links),
        )

    def _link(self, index: int, coupling: Coupling, parts: Sequence[Part]) -> layout.Link:
        sender = coupling.source_part
        source, target = self._jobs[sender].recorded[coupling.source], self._jobs[index].input_cell(coupling.target)
        low, high = _range(target)
        return layout.Link(
            factor=coupling.factor,
            offset=coupling.offset,
            low=low,
            high=high,
            source=self._starts[sender] + source.offset,
            source_stride=source.stride,
            source_type=_TYPE_LETTERS[source.dtype.str[1:]],
            source_every=parts[sender].every,
            is_boolean=self._seats[sender].fmu.slots[coupling.source].kind == "Boolean",
            delay=coupling.delay,
            entry_count=len(coupling.table),
            entries=self._add(np.array(list(coupling.table.items()), np.float64).tobytes()),
            target=self._starts[index] + target.offset,
            target_stride=target.stride,
            target_type=_TYPE_LETTERS[target.dtype.str[1:]],
            changed=self._starts[index] + target.changed,
        )


def _with_room(fmu: Fmu, part: Part) -> Plan:
    """The part's plan, with a value for every step of each coupled input, which the master overwrites."""
    inputs, parameters = dict(part.plan.inputs), dict(part.plan.parameters)
    for coupling in part.couplings:
        variable = fmu.interface.variables[coupling.target]
        start = variable.start if variable.start is not None else next(iter(variable.items.values()), 0.0)
        inputs[variable.name] = np.full(part.plan.steps, float(parameters.pop(variable.name, start)))
    return replace(part.plan, inputs=inputs, parameters=parameters)


def _range(cell: Cell) -> tuple[float, float]:
    """What a value is held to, so that it fits the variable's type."""
    if cell.dtype.kind == "f":
        return -math.inf, math.inf
    limits = np.iinfo(cell.dtype.name)
    return float(limits.min), float(limits.max) if limits.bits < 64 else math.nextafter(limits.max, 0)
