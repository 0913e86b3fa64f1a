"""Stepping a co-simulation FMU, with the same calls in the same order as ../c_host/stepping.c."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from ctypes import byref, c_bool, c_double, c_int, c_void_p
from functools import partial

from pytest_fmu_mt.fmu.layout import Failure, Job, Run
from pytest_fmu_mt.fmu.python_host.clocks import SLACK, Clocks
from pytest_fmu_mt.fmu.python_host.instance import MOST_EVENT_ITERATIONS, Instance, Transfer
from pytest_fmu_mt.fmu.python_host.library import Library

_LAST_SUCCESSFUL_TIME = 2
_TERMINATED = 3
_MOST_HALVINGS = 10


class CoSimulation(Instance):
    def __init__(self, library: Library, run: Run) -> None:
        super().__init__(library, run)
        self._has_event, self._ended, self._returned_early = c_bool(), c_bool(), c_bool()
        self._reached = c_double()
        results = [*map(byref, (self._has_event, self._ended, self._returned_early)), byref(self._reached)]
        self._after_size = (run.rewind_to < 0, *(() if library.is_fmi2 else results))
        self._next_event = math.inf  # that the FMU has announced
        self._state_before_step = c_void_p()

    def exit_initialisation(self) -> None:
        self._clocks = Clocks(self)
        super().exit_initialisation()
        if self.uses_events:
            self._settle_event()

    def steps(self, first: int, end: int, outputs: Sequence[Transfer]) -> Iterator[None]:
        """Take the steps. The cost of a cheap FMU is all here, so an ordinary step calls no Python function."""
        job, step_size, ended, returned_early = self.job, self.run.step_size, self._ended, self._returned_early
        start_time, is_ordinary = self.run.start_time, not (self.uses_events or job.saves_steps)
        # One store both publishes the progress and updates the argument.
        time = c_double.from_buffer(job, Job.time.offset)
        self._do_step = partial(self.library.required("DoStep"), self.handle, time)
        do_step = partial(self._do_step, c_double(step_size), *self._after_size)
        getters = [(partial(o.function, *o.before), o.values + o.stride, o.stride, o.after, o.name) for o in outputs]
        changes = self.changes
        changes.update(k for transfer in self.inputs for k in _marked(transfer.changed))
        for k in range(first, end):
            yield
            time.value = start_time + k * step_size
            if k in changes:
                self._set_inputs(k)
            if not is_ordinary:
                self._step_through_events(self.grid_point(k + 1))
            elif (status := do_step()) or ended or returned_early:
                self._review_step(status, step_size, 0)
            for get, second_row, stride, after, name in getters:
                if status := get(byref(job, second_row + k * stride), *after):
                    self.library.check(status, name)

    def run_on_and_rewind(self, step: int) -> None:
        announced = self._next_event
        super().run_on_and_rewind(step)
        self.job.time, self._next_event = self.grid_point(step), announced
        self._clocks.wind()

    def _set_inputs(self, k: int) -> None:
        changed = [transfer for transfer in self.inputs if transfer.changed[k]]
        if self.uses_events:
            self.call("EnterEventMode")
        for transfer in changed:
            transfer(k)
        if self.uses_events:
            self._settle_event()

    def _step_through_events(self, row: float) -> None:
        rest = self.run.step_size
        while self.job.splits_steps and self._next_stop() < row - SLACK * self.run.step_size:
            self._step(self._next_stop() - self.job.time, 0)
            rest = row - self.job.time
        self._step(rest, 0)

    def _step(self, size: float, halvings: int) -> None:
        if self.job.saves_steps:
            self.call("GetFMUstate", byref(self._state_before_step))
        self._review_step(self._do_step(c_double(size), *self._after_size), size, halvings)

    def _review_step(self, status: int, size: float, halvings: int) -> None:
        """Act on what a step returned. One that the FMU discards is taken in halves, where it can be repeated."""
        job, time, library = self.job, self.job.time, self.library
        ended = status == Failure.DISCARD and self._has_terminated() if library.is_fmi2 else self._ended.value
        can_repeat = job.splits_steps and (not library.is_fmi2 or job.saves_steps) and halvings < _MOST_HALVINGS
        if status == Failure.DISCARD and not ended and can_repeat:
            if job.saves_steps:
                self.call("SetFMUstate", self._state_before_step)
            self._step(size / 2, halvings + 1)
            self._step(size / 2, halvings + 1)
            return
        if not ended or status > Failure.DISCARD:
            library.check(status, "DoStep")
        if ended or self._returned_early:
            job.time = max(time, self._reached.value)
            # A model may end at the stop time.
            if not self._is_due(self.grid_point(self.run.steps) if ended else time + size):
                library.give_up(Failure.STOPPED if ended else Failure.DISCARD, library.full_name("DoStep"))
        job.time = time + size
        if self.uses_events and not ended and (self._has_event or self._is_due(self._next_stop())):
            self.call("EnterEventMode")
            self._settle_event()

    def _is_due(self, time: float) -> bool:
        return bool(time <= self.job.time + SLACK * self.run.step_size)

    def _next_stop(self) -> float:
        return min(self._next_event, self._clocks.next_tick)

    def _settle_event(self) -> None:
        """Take the FMU from event mode to step mode."""
        self._clocks.tick()
        for _ in range(MOST_EVENT_ITERATIONS):
            flags, announced = [c_bool() for _ in range(5)], c_double()
            again, ended, has_next = flags[0], flags[1], flags[4]
            self.call("UpdateDiscreteStates", *map(byref, flags), byref(announced))
            if ended and not self._is_due(self.grid_point(self.run.steps)):
                self.library.give_up(Failure.STOPPED, self.library.full_name("UpdateDiscreteStates"))
            if ended or not again:
                self._next_event = announced.value if has_next and not self._is_due(announced.value) else math.inf
                if not ended:
                    self.call("EnterStepMode")
                return
        self.library.give_up(Failure.SOLVER, "the iteration at an event does not converge")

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
