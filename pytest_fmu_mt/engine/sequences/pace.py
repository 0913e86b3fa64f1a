"""The step and the lengths of sequences, from the claims' own times."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from pytest_fmu_mt import units
from pytest_fmu_mt.engine.rounding import round_down, tidy
from pytest_fmu_mt.model.variables import Interface, Value, Variable
from pytest_fmu_mt.relations.anatomy import anatomy, claim_times
from pytest_fmu_mt.relations.expressions import Expression
from pytest_fmu_mt.relations.kinds import KINDS
from pytest_fmu_mt.relations.mr import Case, Expectation, Signal, Simulation
from pytest_fmu_mt.relations.signals import signal_lengths
from pytest_fmu_mt.relations.timing import resolved_times

_STEPS_IN_SHORTEST = 20
_MOST_STEPS_IN_LONGEST = 4000  # beyond that, the FMU's own step is finer than the claims need
_FINEST = 1000  # steps in the shortest time; a time such as 1/3 s divides by no round step
_USUAL_HOLD, _PATIENCE, MOST_PATIENCE = 20, 600, 10_000  # steps
_SETTLING = 0.3  # of a horizon that suits the model
_SECONDS = Variable("time", "local", unit="s")


@dataclass(frozen=True)
class Pace:
    step: float
    usual: int  # steps: a hold that outlasts every time in the claims
    patience: int  # steps: a hold that should outlast the model's own timers too
    rest: float  # seconds that the inputs must keep still before the steady window; 0 if no claim has one

    def steps(self, seconds: float) -> int:
        return math.ceil(seconds / self.step - 1e-6)


def constants(case: Case, interface: Interface) -> dict[str, float]:
    """The value of each input and parameter that the test holds still or leaves at rest."""
    values: dict[str, Value | Signal] = {v.name: v.resting_value for v in (*interface.inputs, *interface.parameters)}
    values |= {name: value for name, value in case.given.items() if not isinstance(value, Signal)}
    values |= {v.name: values[v.alias_of] for v in interface.variables.values() if v.alias_of in values}
    return {name: float(value) for name, value in values.items() if isinstance(value, int | float)}


def times_of(case: Case, interface: Interface, values: Mapping[str, float]) -> list[float]:
    """Every length of time that the test states."""
    times = [time for each in case.then for time in claim_times(each, values)]
    times += resolved_times(case, interface)
    times += [each.options["after"] for each in case.then if KINDS[each.kind].plays_twice]
    signals = [s for s in (*case.given.values(), *case.when.values()) if isinstance(s, Signal)]
    times += [length for signal in signals for length in signal_lengths(signal)]
    return sorted({tidy(time) for time in times if 0 < time < math.inf})


def timer_settings(interface: Interface, values: Mapping[str, float]) -> list[float]:
    """The parameters that are times. Some will be those of timers that no claim mentions."""
    times = []
    for variable in (v for v in interface.parameters if v.unit in ("s", "ms", "min", "h") and v.name in values):
        times.append(values[variable.name] * units.convert(1.0, variable.unit or "s", _SECONDS, difference=True))
    return sorted({time for time in times if 0 < time < math.inf})


def pace_of(case: Case, interface: Interface, probed: Callable[[], Simulation]) -> Pace:
    """`probed` gives a horizon and a step that suit the model, and is called only if nothing else tells."""
    values = constants(case, interface)
    times, inherited = times_of(case, interface, values), case.inherited
    stated = case.simulation.beyond(inherited)
    step = stated.step_size or step_for(case, interface, probed)
    horizon = stated.stop_time or inherited.stop_time
    rest = max(_SETTLING * (horizon or probed().stop_time or 0.0), 2 * sum(times)) if _needs_rest(case) else 0.0
    horizon = horizon or interface.default_stop_time
    usual = max(_USUAL_HOLD, math.ceil(max(times, default=0.0) / step))
    if not times and any(interface.variables[each.output].type == "real" for each in case.then):
        horizon = horizon or probed().stop_time or 0.0
        usual = max(usual, min(math.ceil(horizon * _SETTLING / 2 / step), _PATIENCE))
    return Pace(step, usual, max(3 * usual, patience_of(step, horizon, interface, values)), rest)


def patience_of(step: float, horizon: float | None, interface: Interface, values: Mapping[str, float]) -> int:
    """The steps of a hold that should outlast the model's own timers."""
    hints = (_SETTLING * (horizon or 0.0), *(1.2 * time for time in timer_settings(interface, values)))
    return max(_PATIENCE, min(math.ceil(max(hints) / step), MOST_PATIENCE))


def step_for(case: Case, interface: Interface, probed: Callable[[], Simulation]) -> float:
    """A step on which every time of the claims lies: model.yaml's or the FMU's own, if that will do."""
    values, fixed = constants(case, interface), interface.fixed_step
    times = times_of(case, interface, values)
    # In `delay + 0.2 s` the allowance must be resolved, whatever value the delay is given.
    parts = [part for each in case.then for timer in anatomy(each).times for part in _allowances(timer.seconds)]
    marks = [*times, *parts, *_table_times(case)]
    natives = _native_steps(case, interface, probed)
    if not times + parts:
        return natives[0]
    native = next((step for step in natives if _resolves(step, marks)), fixed or min(natives))
    own = _own_step(marks)
    if max(marks) > _MOST_STEPS_IN_LONGEST * native < _MOST_STEPS_IN_LONGEST * own and not case.inherited.step_size:
        multiples = range(min(int(own / native + 1e-6), math.ceil(max(marks) / native / _MOST_STEPS_IN_LONGEST)), 0, -1)
        return next((step for n in multiples if _resolves(step := tidy(n * native), marks)), native)
    if fixed or _resolves(native, marks):
        return native
    return own if own <= native else round_down(native)


def stride_of(case: Case, interface: Interface, step: float) -> int:
    """How many of these steps make the model's own, if that is no longer than the shortest time of the test."""
    own = case.inherited.step_size or interface.fixed_step or interface.default_step_size or step
    shortest = min(times_of(case, interface, constants(case, interface)), default=step)
    return round(own / step) if step < own <= shortest and _resolves(step, [own]) else 1


def outgrown_step(case: Case, interface: Interface, probed: Callable[[], Simulation]) -> float | None:
    """The model's own step, if the length of the claims' times led to a coarser one."""
    if case.simulation.beyond(case.inherited).step_size:
        return None
    own = _native_steps(case, interface, probed)[0]
    return own if step_for(case, interface, probed) > own and not case.inherited.step_size else None


def outpaced(case: Case, interface: Interface, probed: Callable[[], Simulation]) -> tuple[Expectation, ...]:
    """The expectations that would get a finer step if it were not for a neighbour's long time."""
    if not outgrown_step(case, interface, probed):
        return ()
    step = step_for(case, interface, probed)
    finer = tuple(each for each in case.then if step_for(replace(case, then=(each,)), interface, probed) < step)
    return finer if len(finer) < len(case.then) else ()


def _native_steps(case: Case, interface: Interface, probed: Callable[[], Simulation]) -> list[float]:
    stated = (case.inherited.step_size, interface.fixed_step, interface.default_step_size)
    return [step for step in stated if step] or [probed().step_size or 1.0]


def _own_step(marks: Sequence[float]) -> float:
    step = round_down(min(marks) / _STEPS_IN_SHORTEST)
    while not _resolves(2 * step, marks) and step > min(marks) / _FINEST:
        step = round_down(0.9 * step)
    return step


def _resolves(step: float, marks: Sequence[float]) -> bool:
    return all(abs(math.remainder(mark, step)) <= 1e-6 * step or mark >= _FINEST * step for mark in marks)


def _allowances(seconds: Expression) -> list[float]:
    terms = [term for terms in seconds.calls("+", "-") for term in terms if term.is_constant] if seconds.names else []
    return [size for term in terms if 0 < (size := abs(term.evaluate_point({}))) < math.inf]


def _table_times(case: Case) -> list[float]:
    """The times of the steps that the test itself lays down."""
    signals = [signal for signal in case.given.values() if isinstance(signal, Signal)]
    return [signal.at for signal in signals if signal.at]


def _needs_rest(case: Case) -> bool:
    for each in case.then:
        during, expressions = (
            each.options.get("during"),
            [v for v in each.options.values() if isinstance(v, Expression)],
        )
        looks_at_the_end = any(next(expression.calls("final"), None) for expression in expressions)
        if not KINDS[each.kind].each_sample or (during and during.name == "steady") or looks_at_the_end:
            return True
    return False
