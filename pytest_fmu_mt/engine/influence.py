"""Which input moves which output, found by stepping one input at a time."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from pytest_fmu_mt.engine.bench import Bench
from pytest_fmu_mt.engine.experiment import plan_experiment
from pytest_fmu_mt.engine.ranges import Span, range_of
from pytest_fmu_mt.errors import SimulationError
from pytest_fmu_mt.model.runs import Series
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.evidence import FOLLOWUP, SEED
from pytest_fmu_mt.relations.mr import STEADY_FROM, Case, MetamorphicRelation, Signal, Simulation
from pytest_fmu_mt.relations.noise import NOISE_SHARE, magnitude

Effect = Literal["rises", "falls", "either way", "returns", "oscillates", "unmoved"]

STEP_AT = 0.35  # of the run
_STEP_SIZE = 0.2  # of the variable's range
_RETURNED = 0.02  # of the largest difference
_NO_CONDITIONS = MetamorphicRelation("", "", Case("", {}, {}, ()))


@dataclass
class Influence:
    variable: Variable
    effects: dict[str, Effect] = field(default_factory=dict)  # per output, of raising the variable
    trouble: str = ""  # why a step was not made, or gave no trace


def influences(
    causes: Sequence[Variable], outputs: Sequence[Variable], bench: Bench, interface: Interface, simulation: Simulation
) -> Iterator[Influence]:
    """Step each cause from two operating points: at rest, a zero flow or an open switch can hide every effect."""
    inputs = [variable for variable in interface.inputs if variable.type != "string"]
    resting = {variable.name: float(variable.resting_value) for variable in inputs}
    middle = {variable.name: _middle(usual_range(variable)) for variable in inputs}
    points = [resting] if middle == resting else [resting, middle]
    names = tuple(output.name for output in outputs)
    for cause in causes:
        influence = Influence(cause)
        for point in points:
            start = point.get(cause.name, float(cause.resting_value))
            end = _stepped(usual_range(cause), start)
            if end == start:
                influence.trouble = "its range holds one value"
                continue
            plans = plan_experiment(_case(cause, point, end, simulation), interface, names, bench.limits).plans
            started = [bench.start(plans[run]) for run in (SEED, FOLLOWUP)]
            try:
                before, after = (future.result() for future in started)
            except SimulationError as error:
                if error.cause in ("load", "timeout"):
                    raise
                influence.trouble = f"a step from {start:g} to {end:g} gave no valid trace: {error.message}"
                continue
            _note_effects(influence, outputs, *((before, after) if end > start else (after, before)))
        yield influence


def usual_range(variable: Variable) -> Span:
    """Where sampling puts the variable when a relation says nothing of it."""
    return range_of(variable, _NO_CONDITIONS, float(variable.resting_value))


def _middle(span: Span) -> float:
    return span.high if span.variable.type == "boolean" else span.rounded((span.low + span.high) / 2)


def _stepped(span: Span, start: float) -> float:
    """The value after a step from `start`: up where there is room, else down."""
    if span.variable.items:
        items = sorted(float(item) for item in span.variable.items.values() if span.allows(item))
        return next((item for item in items if item > start), max((i for i in items if i < start), default=start))
    size = max(_STEP_SIZE * span.width, span.quantum)
    return span.rounded(start + size if start + size <= span.high else start - size)


def _case(cause: Variable, point: Mapping[str, float], end: float, simulation: Simulation) -> Case:
    at = STEP_AT * (simulation.stop_time or 0.0) if cause.causality == "input" else None
    return Case(cause.name, point, {cause.name: Signal(to=end, at=at)}, (), simulation)


def _note_effects(
    influence: Influence, outputs: Sequence[Variable], low: Mapping[str, Series], high: Mapping[str, Series]
) -> None:
    for output in outputs:
        seen = effect(low[output.name], high[output.name], output.noise_floor)
        influence.effects[output.name] = combined(influence.effects.get(output.name, "unmoved"), seen)


def effect(low: Series, high: Series, noise_floor: float | None = None) -> Effect:
    """How an output differs between the runs with the lower and the higher value of its cause."""
    difference = high - low
    floor = NOISE_SHARE * max(magnitude(low), magnitude(high)) if noise_floor is None else noise_floor
    peak = magnitude(difference)
    steady = difference[int(STEADY_FROM * (len(difference) - 1)) :]
    if peak <= floor:
        return "unmoved"
    if magnitude(steady) <= max(floor, _RETURNED * peak):
        return "returns"
    if np.all(steady >= -floor):
        return "rises"
    return "falls" if np.all(steady <= floor) else "oscillates"


def combined(first: Effect, second: Effect) -> Effect:
    if {first, second} == {"rises", "falls"}:
        return "either way"
    most_telling: tuple[Effect, ...] = ("oscillates", "rises", "falls", "returns", "unmoved")
    return min(first, second, key=most_telling.index)
