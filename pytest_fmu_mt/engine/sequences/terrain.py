"""What a survey needs to know of a stage. It holds nothing of the claims, so that many MRs can share one survey."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from pytest_fmu_mt.engine.experiment import MOST_UNMENTIONED, numeric_outputs, plan_experiment, time_grid
from pytest_fmu_mt.engine.ranges import Span
from pytest_fmu_mt.engine.rounding import tidy
from pytest_fmu_mt.engine.sequences.history import History, Lane, Move
from pytest_fmu_mt.engine.sequences.pace import constants, patience_of, stride_of
from pytest_fmu_mt.engine.sequences.stage import Stage
from pytest_fmu_mt.engine.sequences.trips import Route, levels_of
from pytest_fmu_mt.model.runs import Plan, Series, Trace
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.evidence import SEED
from pytest_fmu_mt.relations.expressions import Expression
from pytest_fmu_mt.relations.expressions.memory import is_true
from pytest_fmu_mt.relations.mr import Case


@dataclass(frozen=True, eq=False)
class Terrain:
    interface: Interface
    at_rest: Plan  # of one step
    spans: Mapping[Lane, Span]
    rest: Mapping[Lane, float]
    constants: Mapping[str, float]
    rules: Sequence[Expression]
    patience: int
    room: int
    stride: int  # steps of the stage in one of the survey

    @property
    def key(self) -> Hashable:
        """Equal for two that give the same survey."""
        ends = tuple((lane, span.low, span.high) for lane, span in self.spans.items())
        return self.at_rest.stimulus, ends, tuple(rule.text for rule in self.rules), self.patience, self.room

    def plan(self, route: Route) -> Plan | None:
        """Its run, unless that is too long or breaks an assumption."""
        holds = [move.hold for move in route]
        if sum(holds) > self.room:
            return None
        inputs = dict(zip((lane.name for lane in self.rest), levels_of(route).T.repeat(holds, axis=1), strict=True))
        plan = replace(self.at_rest, steps=sum(holds), inputs={**self.at_rest.inputs, **inputs})
        if self.rules:
            trace = self.trace(time_grid(plan.step_size, plan.steps)[:-1], inputs)
            if not all(is_true(rule.evaluate(trace, trace, trace)).all() for rule in self.rules):
                return None
        return plan

    def trace(self, time: Series, moving: Mapping[str, Series]) -> Trace:
        """These series, also under their aliases, with all that stays the same."""
        signals = {name: np.broadcast_to(value, len(time)) for name, value in self.constants.items()} | dict(moving)
        variables = self.interface.variables.values()
        return Trace(
            time, signals | {v.name: moving[v.alias_of] for v in variables if v.alias_of and v.alias_of in moving}
        )


def terrain_of(stage: Stage, base: Case) -> Terrain | None:
    """None if no input is free, or if the test lays down the course of one."""
    interface = stage.interface
    outputs = sorted(numeric_outputs(interface), key=lambda name: interface.variables[name].type == "real")
    if not (stage.shared and outputs):
        return None
    resting, values = stage.resting(base), constants(base, interface)
    rest = {Lane(name): resting[Lane(name)] for name in sorted(stage.shared)}
    case = stage.test(History(base, (Move(resting, 1),)))
    plan = plan_experiment(case, interface, tuple(outputs[: 2 * MOST_UNMENTIONED]), stage.limits).plans[SEED]
    inputs = {**plan.inputs, **{lane.name: level for lane, level in rest.items()}}
    if any(isinstance(value, np.ndarray) for value in inputs.values()):
        return None
    spans = {lane: stage.span(lane) for lane in rest}
    stride = stride_of(base, interface, plan.step_size)
    step = tidy(stride * plan.step_size)
    patience = patience_of(step, base.inherited.stop_time or interface.default_stop_time, interface, values)
    room = min(stage.limits.samples // 8, stage.limits.recording_bytes // (16 * len(plan.outputs)))
    parameters = {name: value for name, value in plan.parameters.items() if value != interface.variables[name].start}
    at_rest = replace(plan, step_size=step, steps=1, inputs=inputs, parameters=parameters)
    return Terrain(interface, at_rest, spans, rest, values, stage.rules, patience, room, stride)
