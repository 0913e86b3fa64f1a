"""Stepping several FMUs side by side, with the same calls and messages in the same order as ../c_host/master.c."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Iterator

from pytest_fmu_mt.fmu import layout
from pytest_fmu_mt.fmu.layout import Channel, Link, Member, Run, Stage
from pytest_fmu_mt.fmu.python_host.instance import Instance
from pytest_fmu_mt.fmu.python_host.library import Library

# Fills in one coupled input, given the tick and the input's row, and tells whether it has changed.
Follower = Callable[[int, int], bool]


class Master:
    def __init__(self, whole: Library) -> None:
        self._whole = whole
        self._header = header = layout.Master.from_buffer(whole.memory, whole.job.master)
        self._members = list((Member * header.member_count).from_buffer(whole.memory, header.members))
        self._libraries = [Library(whole.memory[member.job :]) for member in self._members]
        self._sent = [list(lib.linked(Channel, m.sent)) for lib, m in zip(self._libraries, self._members, strict=True)]
        self._own: dict[int, Instance] = {}
        others = [other for other in range(header.process_count) if other != header.process]
        self._inward = {other: self._open_pipe(other, header.process) for other in others}
        self._outward = [self._open_pipe(header.process, other) for other in others]

    @property
    def busy_library(self) -> Library:
        busy: int = self._header.busy
        return self._libraries[busy]

    def run(self, instantiate: Callable[[Library, Run], Instance]) -> None:
        header = self._header
        for index, library in enumerate(self._libraries):
            if self._members[index].process == header.process:
                header.busy = index
                library.load()
                self._own[index] = instantiate(library, Run.from_buffer(library.memory, library.job.run))
                self._own[index].enter_initialisation()
        followers = [
            [self._follower(index, link) for link in self._links(index)] for index in range(len(self._members))
        ]
        self._initialise(followers)
        own = [(i, self._members[i].every, followers[i], _started(instance)) for i, instance in self._own.items()]
        shared = [(index, member.every) for index, member in enumerate(self._members) if self._outward]
        for tick in range(header.ticks):
            for index, every, links, steps in own:
                if not tick % every:
                    header.busy = index
                    for follow in links:
                        follow(tick, tick // every)
                    next(steps, None)
            for index, every in shared:
                if not tick % every:
                    self._share_row(index, tick // every + 1)
        self._whole.job.stage = Stage.DONE
        for instance in self._own.values():
            instance.end()

    def _initialise(self, followers: list[list[Follower]]) -> None:
        for sweep in range(self._header.sweeps):
            has_changed = sweep == 0
            for index, links in enumerate(followers):
                has_changed |= sum(follow(0, 0) for follow in links if sweep) > 0
                if instance := self._turn(index):
                    instance.exchange_start_values(len(self._sent[index]))
                self._share_row(index, 0)
            if not has_changed:
                break
        for index, links in enumerate(followers):
            for follow in links[: self._members[index].upstream_count]:
                follow(0, 0)
            if instance := self._turn(index):
                instance.exchange_start_values(0)
                instance.finish_initialisation()
            self._share_row(index, 0)

    def _turn(self, index: int) -> Instance | None:
        if index in self._own:
            self._header.busy = index
        return self._own.get(index)

    def _links(self, index: int) -> list[Link]:
        member = self._members[index]
        return list((Link * member.link_count).from_buffer(self._whole.memory, member.links))

    def _column(self, offset: int, stride: int, letter: int) -> memoryview[float]:
        """The rows of one variable. What follows them in the file is never indexed."""
        values: memoryview[float] = self._whole.memory[offset:].cast(chr(letter))  # type: ignore[call-overload]
        return values[:: max(stride // values.itemsize, 1)]

    def _follower(self, index: int, link: Link) -> Follower:
        source = self._column(link.source, link.source_stride, link.source_type)
        target = self._column(link.target, link.target_stride, link.target_type)
        entries = self._whole.memory[link.entries : link.entries + 16 * link.entry_count].cast("d")
        table = dict(zip(entries[::2], entries[1::2], strict=True))
        factor, offset, low, high = link.factor, link.offset, link.low, link.high
        delay, every = link.delay, link.source_every
        is_boolean, is_whole = link.is_boolean, chr(link.target_type) not in "df"
        instance = self._own.get(index)
        mark = instance.change_marker(link.changed - self._members[index].job) if instance else lambda row: None

        def follow(tick: int, row: int) -> bool:
            value = source[(tick - delay) // every if tick > delay else 0]
            if is_boolean:
                value = value != 0
            value = table.get(value, value) * factor + offset
            held = target[row - 1 if row else 0]
            target[row] = int(min(max(value, low), high)) if is_whole else value
            if (new := target[row]) == held or (new != new and held != held):
                return False
            mark(row)
            return True

        return follow

    def _open_pipe(self, sender: int, receiver: int) -> int:
        path = f"{self._whole.text(self._header.pipes).decode()}/{sender}-{receiver}"
        return os.open(path, os.O_RDWR | getattr(os, "O_BINARY", 0))

    def _share_row(self, index: int, row: int) -> None:
        if not self._outward:
            return
        self._header.busy = -1
        for channel in self._sent[index]:
            start = channel.values + row * channel.stride
            values = self._libraries[index].memory[start : start + channel.stride]
            for descriptor in self._outward if index in self._own else ():
                unsent = values
                while unsent:
                    unsent = unsent[os.write(descriptor, unsent) :]
            while values and index not in self._own:
                if not (data := os.read(self._inward[self._members[index].process], len(values))):
                    time.sleep(0)
                values[: len(data)] = data
                values = values[len(data) :]


def _started(instance: Instance) -> Iterator[None]:
    """The instance's steps, ready to take the first."""
    steps = instance.steps(0, instance.run.steps, instance.outputs)
    next(steps, None)
    return steps
