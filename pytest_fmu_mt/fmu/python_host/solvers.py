"""The solvers for model exchange."""

from __future__ import annotations

import math
from collections.abc import Callable
from ctypes import c_double
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any, Protocol

# Takes a pointer to doubles and their number.
Accessor = Callable[[object, int], None]
_MOST_STEPS_BETWEEN_ROWS = 100_000


class SolverError(Exception):
    pass


@dataclass(frozen=True)
class Equations:
    state_count: int
    indicator_count: int
    set_time: Callable[[float], None]
    get_states: Accessor
    set_states: Accessor
    get_derivatives: Accessor
    get_indicators: Accessor
    get_nominals: Accessor


class Integrator(Protocol):
    def integrate(self, time: float, target: float) -> tuple[float, bool]:
        """Bring the model to `target`, or to a state event before it. Return the time, and whether there is one."""

    def restart(self, time: float) -> None:
        """Start anew from the model's state, after an event."""


class Euler:
    """One explicit step per interval. A state event is seen at the end of the step in which it happens."""

    def __init__(self, equations: Equations, time: float) -> None:
        self._model = equations
        self._states = (c_double * equations.state_count)()
        self._derivatives = (c_double * equations.state_count)()
        self._indicators = (c_double * equations.indicator_count)()
        self.restart(time)

    def restart(self, time: float) -> None:
        self._sides = self._read_sides()

    def integrate(self, time: float, target: float) -> tuple[float, bool]:
        model, states, count = self._model, self._states, self._model.state_count
        model.get_states(states, count)
        model.get_derivatives(self._derivatives, count)
        states[:] = [x + (target - time) * rate for x, rate in zip(states, self._derivatives, strict=True)]
        model.set_time(target)
        model.set_states(states, count)
        before, self._sides = self._sides, self._read_sides()
        return target, before != self._sides

    def _read_sides(self) -> list[bool]:
        self._model.get_indicators(self._indicators, len(self._indicators))
        return [value > 0 for value in self._indicators]


class CVode:
    def __init__(self, equations: Equations, time: float, longest_step: float, tolerance: float) -> None:
        try:
            from fmpy.sundials import CVodeSolver
        except OSError:
            raise SolverError("FMPy has no CVode for this system; choose the solver euler") from None

        self._model = equations
        self._solver = CVodeSolver(
            nx=equations.state_count,
            nz=equations.indicator_count,
            get_x=equations.get_states,
            set_x=equations.set_states,
            get_dx=equations.get_derivatives,
            get_z=equations.get_indicators,
            get_nominals=self._get_nominals,
            set_time=equations.set_time,
            input=SimpleNamespace(apply=lambda time: None),  # inputs are held between events
            startTime=time,
            maxStep=longest_step,
            relativeTolerance=tolerance,
            maxNumSteps=_MOST_STEPS_BETWEEN_ROWS,
        )

    def _get_nominals(self, nominals: Any, count: int) -> None:
        """Read the states' nominal values. Some Dymola exports give 0, with which CVode cannot scale its error."""
        self._model.get_nominals(nominals, count)
        for index in range(count):
            nominals[index] = abs(nominals[index]) if 0 < abs(nominals[index]) < math.inf else 1.0

    def restart(self, time: float) -> None:
        self._solver.reset(time)

    def integrate(self, time: float, target: float) -> tuple[float, bool]:
        try:
            has_event, _, reached = self._solver.step(time, target)
        except RuntimeError as error:
            raise SolverError(self._solver.error_info[-1]) from error
        # CVode looks ahead and interpolates back, which leaves the model at a later time.
        self._model.set_time(reached)
        self._model.set_states(self._solver.px, self._model.state_count)
        return reached, has_event
