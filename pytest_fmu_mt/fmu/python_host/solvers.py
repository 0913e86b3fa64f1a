"""The solvers for model exchange."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Callable
from ctypes import c_double, c_void_p
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any, Protocol

# Takes a pointer to doubles and their number.
Accessor = Callable[[object, int], None]
_MOST_STEPS_BETWEEN_ROWS = 100_000
_MOST_HALVINGS = 10
# What CVode understands from the functions that it calls.
_TRY_SMALLER_STEP, _GIVE_UP = 1, -1


class SolverError(Exception):
    pass


class Discarded(Exception):
    """The model cannot be evaluated at a trial point. The text names the function that said so."""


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
        """Bring the model to `target`, or part of the way. Return the time, and whether a state event is there."""

    def restart(self, time: float, limit: float) -> None:
        """Start anew from the model's state, after an event, and evaluate nothing past `limit`."""


class Euler:
    """One explicit step per interval. A state event is seen at the end of the step in which it happens."""

    def __init__(self, equations: Equations) -> None:
        self._model = equations
        self._states = (c_double * equations.state_count)()
        self._derivatives = (c_double * equations.state_count)()
        self._indicators = (c_double * equations.indicator_count)()
        self._sides = self._read_sides()

    def restart(self, time: float, limit: float) -> None:
        self._sides = self._read_sides()

    def integrate(self, time: float, target: float) -> tuple[float, bool]:
        model, states, count = self._model, self._states, self._model.state_count
        model.get_states(states, count)
        model.get_derivatives(self._derivatives, count)
        slopes = list(zip(states, self._derivatives, strict=True))
        for _ in range(_MOST_HALVINGS):
            with contextlib.suppress(Discarded):
                return self._try(slopes, time, target)
            target = (time + target) / 2
        return self._try(slopes, time, target)

    def _try(self, slopes: list[tuple[float, float]], time: float, target: float) -> tuple[float, bool]:
        model, count = self._model, self._model.state_count
        self._states[:] = [x + (target - time) * rate for x, rate in slopes]
        model.set_time(target)
        model.set_states(self._states, count)
        # A point that the model discards must show while the step can still be shortened.
        model.get_derivatives(self._derivatives, count)
        before, self._sides = self._sides, self._read_sides()
        return target, before != self._sides

    def _read_sides(self) -> list[bool]:
        self._model.get_indicators(self._indicators, len(self._indicators))
        return [value > 0 for value in self._indicators]


class CVode:
    def __init__(self, equations: Equations, time: float, limit: float, longest_step: float, tolerance: float) -> None:
        try:
            from fmpy.sundials import CVodeSolver, libraries
        except OSError:
            raise SolverError("FMPy has no CVode for this system; choose the solver euler") from None

        self._model, self._library, self._longest_step = equations, libraries.sundials_cvode, longest_step
        self._discarded: Discarded | None = None
        self._last_states = (c_double * equations.state_count)()
        answering = {
            "f": self._answering(CVodeSolver.f, _TRY_SMALLER_STEP),
            "g": self._answering(CVodeSolver.g, _GIVE_UP),
        }
        self._solver = type("Solver", (CVodeSolver,), answering)(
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
        self._limit = limit
        self._set("StopTime", limit)

    def _answering(self, callback: Callable[..., int], answer: int) -> Callable[..., int]:
        """Make one of FMPy's callbacks give CVode this answer when the model discards a point."""

        def call(*arguments: object) -> int:
            try:
                return callback(*arguments)
            except Discarded as discarded:
                self._discarded = discarded
                return answer

        return call

    def _set(self, option: str, value: float) -> None:
        getattr(self._library, f"CVodeSet{option}")(c_void_p(self._solver.cvode_mem), c_double(value))

    def _get_nominals(self, nominals: Any, count: int) -> None:
        """Read the states' nominal values. Some Dymola exports give 0, with which CVode cannot scale its error."""
        self._model.get_nominals(nominals, count)
        for index in range(count):
            nominals[index] = abs(nominals[index]) if 0 < abs(nominals[index]) < math.inf else 1.0

    def restart(self, time: float, limit: float) -> None:
        self._solver.reset(time)
        self._limit = limit
        self._set("StopTime", limit)

    def integrate(self, time: float, target: float) -> tuple[float, bool]:
        # CVode recovers by itself from discarded derivatives, but not from discarded indicators or results.
        model = self._model
        model.get_states(self._last_states, model.state_count)
        for halvings in range(1, _MOST_HALVINGS):
            with contextlib.suppress(Discarded):
                return self._try(time, target, is_shortened=halvings > 1)
            model.set_time(time)
            model.set_states(self._last_states, model.state_count)
            self.restart(time, self._limit)
            self._set("MaxStep", self._longest_step / 2**halvings)
        return self._try(time, target, is_shortened=True)

    def _try(self, time: float, target: float, *, is_shortened: bool) -> tuple[float, bool]:
        self._discarded = None
        try:
            _, roots, reached = self._solver.step(time, target)
        except RuntimeError as error:
            raise self._discarded or SolverError(self._solver.error_info[-1]) from error
        # CVode looks ahead and interpolates back, which leaves the model at a later time.
        self._model.set_time(reached)
        self._model.set_states(self._solver.px, self._model.state_count)
        if is_shortened:
            self._set("MaxStep", self._longest_step)
        return reached, bool(roots.any())
