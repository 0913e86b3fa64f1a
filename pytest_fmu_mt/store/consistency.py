"""Checks on the values that a case will run with: its step, directions, ranges and assumptions."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from pytest_fmu_mt.errors import MtError, Place, Problem
from pytest_fmu_mt.model.variables import Interface, Value, Variable
from pytest_fmu_mt.relations.expressions import Expression
from pytest_fmu_mt.relations.kinds import KINDS
from pytest_fmu_mt.relations.kinds.bands import names_another_run
from pytest_fmu_mt.relations.mr import GLITCHES, Case, Signal, Simulation
from pytest_fmu_mt.relations.signals import PATTERNS, pattern_name, target
from pytest_fmu_mt.store import leaves
from pytest_fmu_mt.store.leaves import Bounds
from pytest_fmu_mt.store.nodes import Node, located
from pytest_fmu_mt.store.scope import Scope


@dataclass(frozen=True)
class Conditions:
    """An MR's own `ranges` and `assume`."""

    ranges: Mapping[str, Bounds] = field(default_factory=dict)
    assume: tuple[Expression, ...] = ()

    @property
    def names(self) -> set[str]:
        return set(self.ranges).union(*(condition.names for condition in self.assume))


def check_simulation(simulation: Simulation, node: Node, scope: Scope) -> None:
    """Check the settings that a run will have, once the defaults are merged in."""
    stop_time, step, fixed = simulation.stop_time, simulation.step_size, scope.interface.fixed_step
    if stop_time and step:
        if step > stop_time:
            raise node.error(f"step_size ({step:g} s) is longer than stop_time ({stop_time:g} s)")
        located(node, scope.limits.check, "samples", stop_time / step, "the number of samples in a run")
    is_free = scope.interface.takes_other_steps or simulation.interface == "model-exchange"
    if step and not is_free and scope.interface.is_off_grid(step):
        raise node.error(f"step_size ({step:g} s) must be a whole multiple of the FMU's fixed step, {fixed:g} s")


def second_run_problems(case: Case) -> Iterator[Problem]:
    """What a test with no `when` says about a change or a second run, which it does not have."""
    for name, signal in case.when.items():
        yield Problem(f"{name}: a test cannot add a change to a relation that has no `when`", signal.place)
    for expectation in case.then:
        during = expectation.options.get("during")
        if not KINDS[expectation.kind].each_run:
            usable = ", ".join(name for name, kind in KINDS.items() if kind.each_run)
            fault = f"{expectation.kind} refers to a change, and the key 'when' is missing; add it, or use {usable}"
        elif during and during.name == "after_change":
            fault = "after_change refers to a change, and the key 'when' is missing"
        elif names_another_run(*expectation.options.values()):
            fault = "seed(), followup() and other() need a second run, and the key 'when' is missing"
        else:
            continue
        yield Problem(f"{expectation.output}: {fault}", expectation.place)


class CaseValues:
    """What a case's variables will hold. `explicit` is false where sampling will still choose the seed's values."""

    def __init__(self, case: Case, interface: Interface, conditions: Conditions, explicit: bool) -> None:
        self._case = case
        self._variables = interface.variables
        self._conditions = conditions
        self._open = set() if explicit else {self._base(name).name for name in conditions.names}

    def problems(self) -> Iterator[Problem]:
        case = self._case
        for name, bounds in self._conditions.ranges.items():
            seed = self._seed(name)
            if seed is not None and (fault := self._outside(seed, bounds, self._variables[name])):
                yield Problem(f"{name}: the seed's value {fault}", case.place)
        for name, given in case.given.items():
            if isinstance(given, Signal):
                yield from self._signal_problems(name, given, self._start(name, given))
                if (given.hold or given.frequencies) and (given.to, given.by, given.factor) == (None, None, None):
                    yield Problem(f"{name}: give the size of its {pattern_name(given)} with 'by'", given.place)
        for name, signal in case.when.items():
            yield from self._signal_problems(name, signal, self._seed(name))
            if signal.pattern == GLITCHES and isinstance(own := case.given.get(name), Signal) and not own.is_generated:
                yield Problem(f"{name}: glitches go on a constant or on a sequence; `given` has neither", signal.place)
        signals = (*case.given_signals.values(), *case.when.values())
        if len({signal.began for signal in signals}.union(log.began for log in case.logs) - {None}) > 1:
            yield Problem(
                "its logs begin at different timestamps; give each the `offset` at which the run begins", case.place
            )
        for each in case.then:
            if KINDS[each.kind].plays_twice and case.when:
                yield Problem(
                    f"{each.output}: {each.kind} compares two cycles of one run; leave out `when`", each.place
                )
        for condition in self._conditions.assume:
            yield from self._assumption_problems(condition, case.place)

    def _base(self, name: str) -> Variable:
        variable = self._variables[name]
        return self._variables.get(variable.alias_of or name, variable)

    def _resting(self, variable: Variable) -> Value | None:
        unknown = variable.causality != "input" and variable.nominal is None and variable.start is None
        if unknown or variable.name in self._open:
            return None
        value, bounds = variable.resting_value, self._conditions.ranges.get(variable.name)
        # Sampling moves a variable that would rest outside the MR's range.
        return None if bounds and self._outside(float(value), bounds, variable) else value

    def _start(self, name: str, signal: Signal) -> float | None:
        start = self._resting(self._variables[name]) if signal.initial is None else signal.initial
        return float(start) if isinstance(start, int | float) else None

    def _seed(self, name: str) -> float | None:
        """The variable's value in the seed run, if that is one known number."""
        variable = self._base(name)
        value = self._case.given.get(variable.name, self._resting(variable))
        return float(value) if isinstance(value, int | float) else None

    def _followup(self, name: str) -> float | None:
        signal = self._case.when.get(self._base(name).name)
        if signal is None:
            return self._seed(name)
        if signal.is_generated:
            return None
        return self._end(signal, self._seed(name))

    def _end(self, signal: Signal, start: float | None) -> float | None:
        if isinstance(signal.to, Expression):
            return _evaluate(signal.to, {name: self._seed(name) for name in signal.to.names})
        if isinstance(signal.to, float):
            return signal.to
        if start is None or (signal.by is None and signal.factor is None):
            return None
        return float(target(signal, start))

    def _signal_problems(self, name: str, signal: Signal, start: float | None) -> Iterator[Problem]:
        variable, end = self._variables[name], self._end(signal, start)
        levels = [level for _, level in signal.points or ()] or ([] if end is None else [end])
        if levels and start is not None and (fault := _contradiction(signal, start, levels, variable)):
            yield Problem(f"{name}: {fault}", signal.place)
            return
        if end is not None and start is not None and PATTERNS[pattern_name(signal)].swings:
            levels.append(2 * start - end)  # a wave swings as far the other way
        if signal.initial is not None:
            levels.append(signal.initial)
        bounds = self._conditions.ranges.get(name, (None, None))
        for level in {min(levels), max(levels)} if levels else ():
            if fault := leaves.value_fault(level, variable) or self._outside(level, bounds, variable):
                yield Problem(f"{name}: the change leads out of range: {fault}", signal.place)

    @staticmethod
    def _outside(level: float, bounds: Bounds, variable: Variable) -> str | None:
        return leaves.range_fault(level, bounds, variable, "under 'ranges'")

    def _assumption_problems(self, condition: Expression, place: Place) -> Iterator[Problem]:
        for run, value_of in (("seed", self._seed), ("follow-up", self._followup)):
            point = {name: value_of(name) for name in sorted(condition.names)}
            if _evaluate(condition, point) == 0:
                where = ", ".join(f"{name} = {value:g}" for name, value in point.items())
                yield Problem(f"the {run} breaks the assumption '{condition.text}', with {where}", place)
                return


def _evaluate(expression: Expression, point: Mapping[str, float | None]) -> float | None:
    known = {name: value for name, value in point.items() if value is not None}
    if len(known) < len(point):
        return None
    try:
        return expression.evaluate_point(known)
    except MtError:
        return math.nan


def _contradiction(signal: Signal, start: float, levels: list[float], variable: Variable) -> str | None:
    sign = {"increase": 1, "decrease": -1, None: 0}[signal.direction]
    moves = [sign * (level - start) for level in levels if not leaves.same(level, start)]
    if not moves or not max(moves) < 0:
        return None
    end = min(levels) if sign > 0 else max(levels)
    path = f"from {leaves.with_unit(start, variable)} to {leaves.with_unit(end, variable)}"
    return f"'change: {signal.direction}' contradicts its values, which go {path}"
