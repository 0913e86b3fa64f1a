"""Stepping a co-simulation FMU, with the same calls in the same order as ../c_host/stepping.c."""

from __future__ import annotations

from collections.abc import Sequence
from ctypes import byref, c_bool, c_double, c_int
from functools import partial

from pytest_fmu_mt.fmu.layout import Failure, Job, Run
from pytest_fmu_mt.fmu.python_host.instance import Instance, Transfer
from pytest_fmu_mt.fmu.python_host.library import Library

_LAST_SUCCESSFUL_TIME = 2
_TERMINATED = 3


class CoSimulation(Instance):
    def __init__(self, library: Library, run: Run) -> None:
        super().__init__(library, run)
        self._has_event, self._ended, self._returned_early = c_bool(), c_bool(), c_bool()
        self._reached = c_double()

    def advance(self, first: int, end: int, outputs: Sequence[Transfer]) -> None:
        """Take the steps. The cost of a cheap FMU is all here, so an ordinary step calls no Python function."""
        job, step_size, ended, returned_early = self.job, self.run.step_size, self._ended, self._returned_early
        # One store both publishes the progress and updates the argument.
        time = c_double.from_buffer(job, Job.time.offset)
        results = (
            []
            if self.library.is_fmi2
            else [*map(byref, (self._has_event, ended, returned_early)), byref(self._reached)]
        )
        is_final = self.run.rewind_to < 0
        do_step = partial(self.library.required("DoStep"), self.handle, time, c_double(step_size), is_final, *results)
        getters = [(partial(o.function, *o.before), o.values + o.stride, o.stride, o.after, o.name) for o in outputs]
        changes = {k for transfer in self.inputs for k in _marked(transfer.changed)}
        for k in range(first, end):
            time.value = k * step_size
            if k in changes:
                for transfer in self.inputs:
                    if transfer.changed[k]:
                        transfer(k)
            if (status := do_step()) or ended or returned_early:
                self._review_step(status, k)
            for get, second_row, stride, after, name in getters:
                if status := get(byref(job, second_row + k * stride), *after):
                    self.library.check(status, name)

    def _review_step(self, status: int, k: int) -> None:
        time, library = self.job.time, self.library
        ended = status == Failure.DISCARD and self._has_terminated() if library.is_fmi2 else self._ended.value
        if not ended or status > Failure.DISCARD:
            library.check(status, "DoStep")
        if not ended and not self._returned_early:
            return
        # A model may end at the stop time.
        is_complete = self._reached.value >= time + self.run.step_size * (1 - 1e-6)
        if is_complete and (not ended or k + 1 == self.run.steps):
            return
        self.job.time = max(time, self._reached.value)
        library.give_up(Failure.STOPPED if ended else Failure.DISCARD, library.full_name("DoStep"))

    def _has_terminated(self) -> bool:
        """Whether a discarded FMI 2 step means that the model has ended."""
        get_boolean, get_real = self.library.optional("GetBooleanStatus"), self.library.optional("GetRealStatus")
        terminated = c_int()
        if not get_boolean or get_boolean(self.handle, _TERMINATED, byref(terminated)) >= Failure.DISCARD:
            return False
        if terminated and get_real:
            get_real(self.handle, _LAST_SUCCESSFUL_TIME, byref(self._reached))
        return bool(terminated)


def _marked(flags: bytearray) -> list[int]:
    positions = []
    position = flags.find(1)
    while position >= 0:
        positions.append(position)
        position = flags.find(1, position + 1)
    return positions
