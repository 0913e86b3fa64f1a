"""What the sequences of one Given-When-Then have in common, and how a history becomes a complete test."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from pytest_fmu_mt.engine.experiment import plan_experiment
from pytest_fmu_mt.engine.ranges import Span
from pytest_fmu_mt.engine.rounding import tidy, up_to_multiple
from pytest_fmu_mt.engine.sampler import Sampler, is_sized
from pytest_fmu_mt.engine.scheduling import schedule, shortest_horizon
from pytest_fmu_mt.engine.sequences.freedom import leaving_room, span_of
from pytest_fmu_mt.engine.sequences.history import History, Lane, Move
from pytest_fmu_mt.engine.sequences.pace import Pace, constants, outgrown_step, outpaced, pace_of
from pytest_fmu_mt.errors import InputError, Problem
from pytest_fmu_mt.limits import Limits
from pytest_fmu_mt.model.runs import Plan, Series, Trace
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.anatomy import claim_times
from pytest_fmu_mt.relations.evidence import FOLLOWUP
from pytest_fmu_mt.relations.expressions.memory import is_true
from pytest_fmu_mt.relations.kinds import KINDS
from pytest_fmu_mt.relations.mr import GLITCHES, SEQUENCE, Case, MetamorphicRelation, Signal, Simulation
from pytest_fmu_mt.relations.signals import PATTERNS, pattern_name, span
from pytest_fmu_mt.relations.timing import time_after_change

_BEFORE_STEADY = 0.75  # of the horizon
_FEWEST_STEPS = 10
_DRAWS = 40
_AT_AN_END = 0.2  # how often a sampled value is put at each end of its range


class Stage:
    def __init__(
        self,
        mr: MetamorphicRelation,
        case: Case,
        interface: Interface,
        limits: Limits,
        probed: Callable[[], Simulation],
    ) -> None:
        self.mr, self.case, self.interface, self.limits, self._probed = mr, case, interface, limits, probed
        self.shared = [name for name, value in case.given.items() if isinstance(value, Signal) and value.is_generated]
        self.glitches = {name: signal for name, signal in case.when.items() if signal.pattern == GLITCHES}
        self.changes = {name: signal for name, signal in case.when.items() if not signal.is_generated}
        self.lanes = [Lane(name) for name in self.shared]
        self.lanes += [Lane(name, FOLLOWUP) for name, signal in case.when.items() if signal.pattern == SEQUENCE]
        self.replays = [each for each in case.then if KINDS[each.kind].plays_twice and self.lanes]
        # model.yaml's horizon suits one change. A sequence has many, and takes it as a hint.
        stated = case.simulation.beyond(case.inherited) if case.has_sequences else case.simulation
        self.stated_horizon = stated.stop_time
        moving = {lane.name for lane in self.lanes}
        self.rules = [rule for rule in mr.assume if rule.names & {*moving, *self.glitches}]
        given = {name: value for name, value in case.given.items() if name not in self.shared}
        # The sampler would move an input that `assume` names, which here is for the sequence to do.
        given |= {name: interface.variables[name].resting_value for name in self.shared if name not in self.changes}
        fixed = replace(mr, assume=tuple(rule for rule in mr.assume if not rule.names & moving))
        self._sampler = Sampler(fixed, replace(case, given=given, when=self.changes), interface, spread=not mr.tests)

    @property
    def varies(self) -> bool:
        """Whether two of its tests can differ."""
        return self.case.has_sequences or self.samples_values

    @property
    def samples_values(self) -> bool:
        return bool(self._sampler.free)

    @cached_property
    def pace(self) -> Pace:
        return pace_of(self.case, self.interface, self._probed)

    def at_finer_steps(self) -> Iterator[Stage]:
        """Stages for the expectations that this one's step is too coarse for."""
        case = self.case
        while then := outpaced(case, self.interface, self._probed):
            case = replace(case, then=then)
            yield Stage(self.mr, case, self.interface, self.limits, self._probed)

    def at_the_models_step(self) -> Stage | None:
        """This stage at the model's own step, if it has a coarser one."""
        if not (step := outgrown_step(self.case, self.interface, self._probed)):
            return None
        case = replace(self.case, simulation=replace(self.case.simulation, step_size=step))
        return Stage(self.mr, case, self.interface, self.limits, self._probed)

    @cached_property
    def room(self) -> int:
        """The most steps that a history may have."""
        seconds = (self.stated_horizon or np.inf) * (_BEFORE_STEADY if self.case.when else 1.0)
        if self.pace.rest:
            stated = [0.8 * signal.at for signal in self.changes.values() if signal.at]
            seconds = min([seconds * (0.15 if self.changes else 0.4), *stated])
        steps = int(min(seconds / self.pace.step + 1e-6, self.limits.samples // 8))
        return max(steps // 2 - self.lead_in if self.replays else steps, 1)

    def values(self, rng: random.Random, at_rest: bool) -> Case:
        """Sample what stays the same through a run. It needs no simulation."""
        point = self._sampler.random_point(rng)
        point = {key: min(max((share - _AT_AN_END) / (1 - 2 * _AT_AN_END), 0.0), 1.0) for key, share in point.items()}
        case = self._sampler.near({k: u for k, u in point.items() if not (at_rest and k[0] == "start")}, rng)[1]
        when = {**self.case.when, **case.when}
        for name in (name for name in self.shared if name in self.changes and not is_sized(self.changes[name])):
            end, start = when[name].to, case.given.get(name, self.interface.variables[name].resting_value)
            if isinstance(end, float) and isinstance(start, float) and self.interface.variables[name].type != "boolean":
                size = up_to_multiple(abs(end - start) / 2, self.span(Lane(name)).quantum)
                size = max(size, when[name].at_least or 0.0)
                when[name] = replace(when[name], to=None, by=size if end > start else -size)
        return replace(case, given={**case.given, **{name: self.case.given[name] for name in self.shared}}, when=when)

    def base(self, rng: random.Random, at_rest: bool) -> Case:
        """Sample the values, and give a length to each ramp or pulse of the test's own that has none."""
        pace = self.pace
        for name, signal in self.glitches.items():
            if (signal.width or 0.0) < pace.step * (1 - 1e-9):
                raise InputError(
                    Problem(f"{name}: a glitch cannot be shorter than the step, {pace.step:g} s", signal.place)
                )
        nominal = self.stated_horizon or max(4 * pace.rest, 10 * pace.usual * pace.step)
        simulation = replace(self.case.simulation, stop_time=nominal, step_size=pace.step)
        for _ in range(_DRAWS if self.samples_values else 1):
            if self._is_resolved(case := self.values(rng, at_rest)):
                break
        return schedule(case, simulation, self.interface, rng)

    def _is_resolved(self, case: Case) -> bool:
        """Whether no parameter was given a value that makes a time of the claims shorter than the step."""
        values, least = constants(case, self.interface), self.pace.step * (1 - 1e-6)
        return all(time >= least for each in case.then for time in claim_times(each, values))

    def nominal_base(self) -> Case:
        """A base that is the same for every seed, with each sampled value at rest if the conditions allow that."""
        base, sampler = self.base(random.Random(0), at_rest=True), self._sampler
        spans = {name: sampler.ranges[name] for name in sampler.free if name not in self.changes}
        rest = {n: min(max(float(s.variable.resting_value), s.low), s.high) for n, s in spans.items()}
        nominal = replace(base, given={**base.given, **rest})
        fixed = {name: self.interface.variables[name].resting_value for name in self.shared}
        return nominal if sampler.allows(replace(nominal, given={**nominal.given, **fixed}, when={})) else base

    def span(self, lane: Lane, base: Case | None = None) -> Span:
        whole = self._spans[lane.name]
        return leaving_room(whole, base.when[lane.name]) if base and lane.name in self.changes else whole

    @cached_property
    def _spans(self) -> dict[str, Span]:
        names = (*(lane.name for lane in self.lanes), *self.glitches)
        return {name: span_of(self.interface.variables[name], self.mr) for name in names}

    def resting(self, base: Case) -> dict[Lane, float]:
        """Where each lane rests, within its range. An input that only has glitches is a lane that never moves."""
        values = constants(base, self.interface)
        spans = {lane: self.span(lane, base) for lane in self.lanes}
        held = {Lane(name): values[name] for name in self.glitches}
        return held | {lane: float(min(max(values[lane.name], each.low), each.high)) for lane, each in spans.items()}

    def playing(self, base: Case, moves: Sequence[Move], stride: int) -> History:
        """The history of a survey's moves, whose steps are `stride` times as long, as far as they fit this test."""
        spans = {lane: self.span(lane, base) for lane in self.lanes}
        fitted = [{lane: min(max(x, spans[lane].low), spans[lane].high) for lane, x in m.levels.items()} for m in moves]
        fitted[0] = self.resting(base) | fitted[0]
        played = (Move(levels, stride * move.hold) for move, levels in zip(moves, fitted, strict=True))
        return History(base, tuple(played)).cut(self.room)

    def test(self, history: History) -> Case:
        """The complete test that plays the history."""
        base, pace = history.base, self.pace
        played = self._twice(history) if self.replays else history
        given = {**base.given, **{n: played.table(Lane(n), pace.step, self._asked(n)) for n in self.shared}}
        when = {
            name: played.table(Lane(name, FOLLOWUP), pace.step, signal) if signal.is_generated else signal
            for name, signal in base.when.items()
        }
        case = replace(base, given=given, when=when | self._timed_changes(played))
        needed = max(played.steps, _FEWEST_STEPS) * pace.step
        if not self.replays:
            stated = [span(s)[1] for s in base.given.values() if isinstance(s, Signal) and not s.is_generated]
            needed = max([needed, *(end + 3 * pace.usual * pace.step for end in stated)])
            needed = max(
                needed, shortest_horizon([case], pace.rest), pace.rest and (needed + pace.rest) / _BEFORE_STEADY
            )
        horizon = self.stated_horizon or tidy(pace.steps(needed) * pace.step)
        return replace(case, simulation=replace(base.simulation, stop_time=horizon))

    def breach(self, history: History) -> int | None:
        """The move during which an assumption is first broken."""
        if not self.rules:
            return None
        names = sorted({name for rule in self.rules for name in rule.names})
        values = constants(history.base, self.interface)
        firsts = []
        for plan in plan_experiment(self.test(history), self.interface, (), self.limits).plans.values():
            trace = Trace(plan.time, {name: self._series(plan, name, values) for name in names})
            broken = ~np.logical_and.reduce([is_true(rule.evaluate(trace, trace, trace)) for rule in self.rules])
            firsts += [max(int(broken.argmax()) - 1, 0)] if broken.any() else []
        if not firsts:
            return None
        return history.moves_begun(min(firsts) - self.lead_in) - 1

    @property
    def lead_in(self) -> int:
        """The steps of a run that come before its history."""
        return sum(move.steps for move in self._pause({}, {})) if self.replays else 0

    def impossible(self) -> InputError:
        rules = " and ".join(f"'{rule.text}'" for rule in self.rules)
        message = f"{self.mr.id}: no inputs within `given` and `ranges` were found for which {rules} holds"
        return InputError(Problem(message, self.case.place))

    def _asked(self, name: str) -> Signal:
        signal = self.case.given[name]
        assert isinstance(signal, Signal)
        return signal

    def _series(self, plan: Plan, name: str, values: Mapping[str, float]) -> Series:
        base = self.interface.variables[name].alias_of or name
        value = plan.inputs.get(base, plan.parameters.get(base, values.get(name, 0.0)))
        return np.concatenate([value[:1], value]) if isinstance(value, np.ndarray) else np.full(plan.steps + 1, value)

    def _timed_changes(self, history: History) -> dict[str, Signal]:
        """The changes that state no time, placed within the history or, if the outputs must settle, after it."""
        base, pace = history.base, self.pace
        names = [
            n for n, s in self.changes.items() if s.at is None and "at" in PATTERNS[pattern_name(base.when[n])].keys
        ]
        if not names or (pace.rest and self.stated_horizon):
            return {}
        marked = (start for move, start in zip(history.moves, history.starts, strict=False) if move.brings_change)
        at = history.steps + pace.steps(pace.rest) if pace.rest else next(marked, history.steps)
        if self.stated_horizon:
            length = max(span(base.when[name])[1] - span(base.when[name])[0] for name in names)
            deadline = max(map(time_after_change, base.then), default=0.0)
            at = min(at, int((_BEFORE_STEADY * self.stated_horizon - length - deadline) / pace.step))
        return {name: replace(base.when[name], at=tidy(max(at, 1) * pace.step)) for name in names}

    def _twice(self, history: History) -> History:
        rest = self.resting(history.base)
        cycle = [*self._pause(rest, history.reset), *history.moves]
        pace, steps = self.pace, self.lead_in + history.steps
        if self.stated_horizon:
            half = pace.steps(self.stated_horizon) // 2
        else:
            settled = 2 * (steps + pace.steps(pace.rest)) if pace.rest else steps
            half = max(settled, pace.steps(shortest_horizon([history.base]) / 2))
        cycle[-1] = replace(cycle[-1], hold=max(cycle[-1].hold + half - steps, 1))
        return history.with_moves(cycle * 2)

    def _pause(self, rest: Mapping[Lane, float], reset: Mapping[Lane, float]) -> list[Move]:
        """What comes before each of two cycles: a rest, and if a claim asks for it, a reset and another rest."""
        steps = max(self.pace.steps(max(each.options["after"] for each in self.replays)), _FEWEST_STEPS // 2) + 2
        resets = any("reset_by" in each.options for each in self.replays)
        return [Move(rest, steps), Move(reset, steps), Move(rest, steps)] if resets else [Move(rest, steps)]
