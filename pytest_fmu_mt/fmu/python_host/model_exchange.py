"""Integrating a model-exchange FMU from grid point to grid point, with its events."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from ctypes import Structure, byref, c_bool, c_double, c_int, c_size_t

from pytest_fmu_mt.fmu.layout import Failure, Solver
from pytest_fmu_mt.fmu.python_host import solvers
from pytest_fmu_mt.fmu.python_host.clocks import Clocks
from pytest_fmu_mt.fmu.python_host.instance import MOST_EVENT_ITERATIONS, Instance, Transfer

_EVENT_FLAGS = ("again", "ended", "nominals_changed", "states_changed", "has_next_time")


class _EventInfo(Structure):
    """fmi2EventInfo. FMI 3 takes a pointer to each field."""

    _fields_ = (*((name, c_int) for name in _EVENT_FLAGS), ("next_time", c_double))


class ModelExchange(Instance):
    def exit_initialisation(self) -> None:
        self._clocks = Clocks(self)
        super().exit_initialisation()
        self._next_event = math.inf
        self._settle_event()
        self._equations = self._bind_equations()
        self._integrator = self._new_integrator(self.run.start_time)

    def steps(self, first: int, end: int, outputs: Sequence[Transfer]) -> Iterator[None]:
        for k in range(first, end):
            yield
            self.job.time = self.grid_point(k)
            if changed := [transfer for transfer in self.inputs if transfer.changed[k]]:
                self._handle_event(changed, k)
            self._integrate_to(self.grid_point(k + 1))
            for output in outputs:
                output(k + 1)

    def run_on_and_rewind(self, step: int) -> None:
        # A solver's history cannot be saved, so the pass that is thrown away gets a solver of its own.
        time = self.grid_point(step)
        integrator, next_event = self._integrator, self._next_event
        self._integrator = self._new_integrator(time)
        changed = [bytearray(transfer.changed) for transfer in self.inputs]
        super().run_on_and_rewind(step)
        self._integrator, self._next_event = integrator, next_event
        self._equations.set_time(time)
        self.job.time = time
        self._clocks.wind()
        # Setting an input again would be an event, which the run without rewinding does not have.
        for transfer, flags in zip(self.inputs, changed, strict=True):
            transfer.changed = flags

    def _integrate_to(self, end: float) -> None:
        while not self._is_at(self.job.time, end):
            is_event_first = self._next_event < end and not self._is_at(self._next_event, end)
            target = self._next_event if is_event_first else end
            has_state_event = False
            if target > self.job.time and not self._is_at(self.job.time, target):
                self.job.time, has_state_event = self._integrator.integrate(self.job.time, target)
            is_due = self._next_event < self.job.time or self._is_at(self.job.time, self._next_event)
            if is_due:
                # The model compares times exactly.
                self._equations.set_time(max(self.job.time, self._next_event))
            if self._complete_step() or has_state_event or is_due:
                self._handle_event((), 0)

    def _limit(self) -> float:
        """The time past which the model must not be evaluated before the next event."""
        return float(min(self._next_event, self.run.stop_time))

    def _is_at(self, time: float, other: float) -> bool:
        return math.isclose(time, other, rel_tol=1e-13, abs_tol=self.run.step_size * 1e-10)

    def _complete_step(self) -> bool:
        function = self.library.optional("CompletedIntegratorStep")
        has_event, ended = (c_int(), c_int()) if self.library.is_fmi2 else (c_bool(), c_bool())
        if function:
            status = function(self.handle, self.run.rewind_to < 0, byref(has_event), byref(ended))
            self.library.check(status, "CompletedIntegratorStep")
        if ended:
            self._stop_unless_complete()
        return bool(has_event)

    def _handle_event(self, inputs: Sequence[Transfer], row: int) -> None:
        self.call("EnterEventMode")
        for transfer in inputs:
            transfer(row)
        self._settle_event()
        self._integrator.restart(self.job.time, self._limit())

    def _settle_event(self) -> None:
        self._clocks.tick()
        for _ in range(MOST_EVENT_ITERATIONS):
            info = self._update_discrete_states()
            if info.ended:
                self._stop_unless_complete()
                return
            if not info.again:
                # Some FMUs go on announcing the event that they have just had.
                is_ahead = info.has_next_time and info.next_time > self.job.time and info.next_time != self._passed()
                self._next_event = min(info.next_time if is_ahead else math.inf, self._clocks.next_tick)
                self.call("EnterContinuousTimeMode")
                return
        raise solvers.SolverError("the iteration at an event does not converge")

    def _passed(self) -> float | None:
        return self._next_event if self._is_at(self.job.time, self._next_event) else None

    def _update_discrete_states(self) -> _EventInfo:
        info = _EventInfo()
        if self.library.is_fmi2:
            self.call("NewDiscreteStates", byref(info))
        else:
            fields = (byref(info, getattr(_EventInfo, name).offset) for name in (*_EVENT_FLAGS, "next_time"))
            self.call("UpdateDiscreteStates", *fields)
        return info

    def _stop_unless_complete(self) -> None:
        if not self._is_at(self.job.time, self.grid_point(self.run.steps)):
            self.library.give_up(Failure.STOPPED, "")

    def _new_integrator(self, time: float) -> solvers.Integrator:
        if self.run.solver == Solver.EULER:
            return solvers.Euler(self._equations)
        return solvers.CVode(self._equations, time, self._limit(), self.run.step_size, self.run.tolerance)

    def _bind_equations(self) -> solvers.Equations:
        is_fmi2 = self.library.is_fmi2
        return solvers.Equations(
            state_count=self.job.state_count if is_fmi2 else self._count("ContinuousStates"),
            indicator_count=self.job.indicator_count if is_fmi2 else self._count("EventIndicators"),
            set_time=self._time_setter(),
            get_states=self._accessor("GetContinuousStates"),
            set_states=self._accessor("SetContinuousStates"),
            get_derivatives=self._accessor("GetDerivatives" if is_fmi2 else "GetContinuousStateDerivatives"),
            get_indicators=self._accessor("GetEventIndicators"),
            get_nominals=self._accessor("GetNominalsOfContinuousStates"),
        )

    def _count(self, what: str) -> int:
        count = c_size_t()
        self.call(f"GetNumberOf{what}", byref(count))
        return count.value

    def _time_setter(self) -> Callable[[float], None]:
        function, stop_time = self.library.required("SetTime"), self.run.stop_time

        def set_time(time: float) -> None:
            # Round-off can take an event or a solver's step just past the end.
            if status := function(self.handle, c_double(min(time, stop_time))):
                self._check_trial(status, "SetTime")

        return set_time

    def _accessor(self, name: str) -> solvers.Accessor:
        function = self.library.optional(name)

        def access(values: object, count: int) -> None:
            if count and (status := (function or self.library.required(name))(self.handle, values, c_size_t(count))):
                self._check_trial(status, name)

        return access

    def _check_trial(self, status: int, name: str) -> None:
        if status == Failure.DISCARD:
            raise solvers.Discarded(self.library.full_name(name))
        self.library.check(status, name)
