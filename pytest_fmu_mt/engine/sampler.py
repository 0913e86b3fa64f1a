"""Fills in the values that an MR leaves open. A point of the unit cube stands for one choice of them all."""

from __future__ import annotations

import copy
import random
from collections.abc import Mapping
from dataclasses import replace

from pytest_fmu_mt.engine.assumed_bounds import with_bounds_as_ranges
from pytest_fmu_mt.engine.ranges import range_of
from pytest_fmu_mt.engine.rounding import tidy, up_to_multiple
from pytest_fmu_mt.errors import InputError, Problem
from pytest_fmu_mt.model.variables import Interface, Value, Variable
from pytest_fmu_mt.relations.kinds import KINDS
from pytest_fmu_mt.relations.mr import Case, MetamorphicRelation, Signal
from pytest_fmu_mt.relations.signals import PATTERNS, pattern_name, target

# Per (role, variable) a share from 0 to 1. A "start" that is missing means the resting value.
Point = dict[tuple[str, str], float]

_EDGE = 0.02  # of a range: how far sampling stays from an end that it avoids
_SMALLEST_CHANGE = 0.15  # of the range, so that the effect is not lost in the tolerance
_ATTEMPTS = 3000
# The changed input's start, counted from the end that it leaves, and the share of the remaining way that it goes.
_SMALL_CHANGE_AT_NEAR_END, _WHOLE_RANGE, _SMALL_CHANGE_AT_FAR_END = (0.0, 0.1), (0.0, 1.0), (0.9, 1.0)


def seeded(*parts: object) -> random.Random:
    """A random generator that depends on nothing but `parts`, so that order and process do not matter."""
    return random.Random("/".join(map(str, parts)))


def is_sized(signal: Signal) -> bool:
    return any(value is not None for value in (signal.to, signal.by, signal.factor, signal.points))


class Sampler:
    """With `spread`, the seed's inputs that `case` omits vary over their ranges; without, they rest."""

    def __init__(self, mr: MetamorphicRelation, case: Case, interface: Interface, spread: bool) -> None:
        self.mr, self.case, self.variables = mr, case, interface.variables
        candidates = [*(v.name for v in interface.inputs), *mr.ranges, *case.when]
        self.ranges = {
            name: range_of(self.variables[name], mr, self._levels(name, case.given)[0])
            for name in candidates
            if self.variables[name].type != "string"
        }
        self.free = [name for name in self.ranges if name not in case.given and self._varies(name, spread)]
        self._narrowed: Sampler | None = None

    def cases(self, count: int, seed: int) -> list[Case]:
        """Sample `count` distinct tests: the first at rest, three in the corners, and the others spread evenly."""
        rng = seeded(seed, self.mr.id)
        cases: list[Case] = []
        for number, point in enumerate(self._points(count, rng), 1):
            case = self.near(point, rng)[1]
            for _ in range(10):
                if all((case.given, case.when) != (other.given, other.when) for other in cases):
                    break
                case = self.near(self.random_point(rng), rng)[1]
            cases.append(replace(case, id=f"T{number}"))
        return cases

    def random_point(self, rng: random.Random) -> Point:
        keys = [("start", name) for name in self.free]
        keys += [(role, name) for name in self.case.when for role in ("size", "direction")]
        return {key: rng.random() for key in keys}

    def near(self, point: Point, rng: random.Random) -> tuple[Point, Case]:
        """The case at `point`, or as near to it as `ranges` and `assume` allow."""
        found = (self._narrowed or self)._search(point, rng)
        # The whole ranges come first, so that a seed gives the samples that it has always given.
        if not (found or self._narrowed) and (narrowed := self._within_bounds()):
            self._narrowed, found = narrowed, narrowed._search(point, rng)
        if found:
            return found
        changed = ", ".join(self.case.when)
        message = f"{self.mr.id}: no values let {changed} change as `when` asks within `given`, `ranges` and `assume`"
        if not changed:
            message = f"{self.mr.id}: no values meet `given`, `ranges` and `assume` together"
        raise InputError(Problem(message, self.case.place))

    def allows(self, case: Case) -> bool:
        seed = {name: self._levels(name, case.given)[-1] for name in self._named()}
        followup = dict(seed)
        for name in self.free:
            if not self.ranges[name].allows(seed[name]) or (seed[name] == 0 and self._needs_ratio(name)):
                return False
        for name, signal in case.when.items():
            if name in self.ranges and not signal.points:
                followup[name] = float(target(signal, seed[name]))
                if not self._change_fits(name, signal, case):
                    return False
        return all(abs(rule.evaluate_point(values)) > 0 for rule in self.mr.assume for values in (seed, followup))

    def assumptions(self) -> list[str]:
        sampled = [name for name in self.ranges if name in self.free or name in self.case.when]
        return [
            f"{name} is sampled from {span.low:g} to {span.high:g}, since no range is stated"
            for name in sampled
            if (span := self.ranges[name]).assumed and (name in self.free or not is_sized(self.case.when[name]))
        ]

    def _search(self, point: Point, rng: random.Random) -> tuple[Point, Case] | None:
        moved = point
        for attempt in range(1, _ATTEMPTS):
            if (case := self._case_at(moved)) and self.allows(case):
                return moved, case
            pull = min(attempt / 40, 1.0)
            moved = {key: point.get(key, 0.5) * (1 - pull) + pull * u for key, u in self.random_point(rng).items()}
        return None

    def _within_bounds(self) -> Sampler | None:
        """A sampler over ranges cut to what `assume` says of single variables, if that leaves any values."""
        unsampled = self._named() - {*self.free, *self.case.when}
        fixed = {name: self._levels(name, self.case.given)[-1] for name in unsampled}
        mr = with_bounds_as_ranges(self.mr, self.variables, fixed)
        narrowed = copy.copy(self)
        narrowed.ranges = {
            name: range_of(self.variables[name], mr, self._levels(name, self.case.given)[0]) for name in self.ranges
        }
        is_empty = any(span.width < 0 for span in narrowed.ranges.values())
        return None if is_empty or narrowed.ranges == self.ranges else narrowed

    def _varies(self, name: str, spread: bool) -> bool:
        variable, span = self.variables[name], self.ranges[name]
        if name in self.mr.ranges or (spread and not self._may_rest(name)):
            return spread or not self._may_rest(name)
        if name in self.case.when:
            return spread and not (span.assumed and is_sized(self.case.when[name]) and variable.resting_value != 0)
        # Switches and modes rest: a requirement that does not name one speaks of normal operation.
        ordinary = variable.type == "real" and not variable.setpoint and not span.assumed and not self.case.logs
        return spread and (ordinary or any(name in rule.names for rule in self.mr.assume))

    def _may_rest(self, name: str) -> bool:
        return self.ranges[name].allows(float(self.variables[name].resting_value))

    def _needs_ratio(self, name: str) -> bool:
        return name in self.case.when and any(KINDS[each.kind].divides_by_seed(each.options) for each in self.case.then)

    def _points(self, count: int, rng: random.Random) -> list[Point]:
        points = [self.random_point(rng) for _ in range(count)]
        for key in points[0] if count > 4 else ():
            for stratum, point in enumerate(rng.sample(points[4:], count - 4)):
                point[key] = (stratum + point[key]) / (count - 4)
        corner = {name: float(rng.random() < 0.5) for name in self.free}
        shapes = (_WHOLE_RANGE, _SMALL_CHANGE_AT_NEAR_END, _SMALL_CHANGE_AT_FAR_END)
        for index, (point, (start, size)) in enumerate(zip(points[1:], shapes, strict=False)):
            for position, name in enumerate(self.free):
                flipped = index == 1 or (index == 2 and position % 2 == 0)
                point["start", name] = start if name in self.case.when else abs(corner[name] - flipped)
            for name in self.case.when:
                point["size", name], point["direction", name] = size, float(index % 2)
        points[0] = {(role, name): 0.6 for role, name in points[0] if role != "start"}
        return points

    def _case_at(self, point: Point) -> Case | None:
        given = dict(self.case.given)
        for name in self.free:
            share = point.get(("start", name), None if self._may_rest(name) else 0.5)
            given[name] = self.variables[name].resting_value if share is None else self._start(name, share, point)
        when = {}
        for name, signal in self.case.when.items():
            if (sized := self._sized(name, signal, given, point)) is None:
                return None
            when[name] = sized
        return replace(self.case, given=given, when=when)

    def _sign(self, name: str, point: Point) -> int:
        return self._stated_sign(name) or (1 if point["direction", name] >= 0.5 else -1)

    def _stated_sign(self, name: str) -> int:
        """The direction that the file gives the change, or 0. A bare `to` is compared with the resting value."""
        signal, size = self.case.when[name], 0.0
        if signal.direction:
            size = 1.0 if signal.direction == "increase" else -1.0
        elif signal.by is not None:
            size = signal.by
        elif isinstance(signal.to, int | float):
            size = signal.to - self._levels(name, self.case.given)[0]
        return (size > 0) - (size < 0)

    def _smallest(self, name: str) -> float:
        span, signal = self.ranges[name], self.case.when[name]
        usual = _SMALLEST_CHANGE * span.width if span.variable.type == "real" else 1.0
        return abs(signal.by) if signal.by is not None else up_to_multiple(signal.at_least or usual, span.quantum)

    def _ends(self, name: str) -> tuple[float, float]:
        """The range's own, unless they are assumed. Nor does an unchanged input go to 0, which may stop the plant."""
        span, is_changed = self.ranges[name], name in self.case.when
        needed = self._smallest(name) if is_changed else 0.0
        edge = min(_EDGE * span.width, max(span.width - needed, 0) / 2) if span.variable.type == "real" else 0.0
        above, below = (edge if span.assumed or not (end or is_changed) else 0.0 for end in (span.low, span.high))
        return span.low + above, span.high - below

    def _start(self, name: str, share: float, point: Point) -> float:
        low, high = self._ends(name)
        if name not in self.case.when:
            return self.ranges[name].rounded(low + share * (high - low))
        way = share * max(high - low - self._smallest(name), 0.0)
        return self.ranges[name].rounded(low + way if self._sign(name, point) > 0 else high - way)

    def _sized(self, name: str, signal: Signal, given: Mapping[str, Value | Signal], point: Point) -> Signal | None:
        if signal.to is not None and not isinstance(signal.to, int | float | str):
            return replace(signal, to=signal.to.evaluate_point({n: self._levels(n, given)[0] for n in signal.to.names}))
        if is_sized(signal):
            return signal
        if name not in self.ranges:
            return None
        span, sign, levels = self.ranges[name], self._sign(name, point), self._levels(name, given)
        low, high = self._ends(name)
        start = max(levels) if sign > 0 else min(levels)
        room = high - start if sign > 0 else start - low
        if room < self._smallest(name) and (name not in self.free or signal.at_least):
            room = span.high - start if sign > 0 else start - span.low
        smallest = self._smallest(name) if signal.at_least or name in self.free else min(self._smallest(name), room)
        end = span.rounded(start + sign * (smallest + point["size", name] * max(room - smallest, 0.0)))
        if sign * (end - start) < max(smallest - span.quantum, span.quantum / 2):
            return None
        relative = len(levels) > 1 or PATTERNS[pattern_name(signal)].swings
        return replace(signal, by=tidy(end - start)) if relative else replace(signal, to=end)

    def _change_fits(self, name: str, signal: Signal, case: Case) -> bool:
        for level in self._levels(name, case.given):
            size = float(target(signal, level)) - level
            reached = [level + size, level - size] if PATTERNS[pattern_name(signal)].swings else [level + size]
            if not all(map(self.ranges[name].allows, reached)):
                return False
        if name not in self.free and is_sized(self.case.when[name]):
            return True
        wrong_way = size * self._stated_sign(name) < 0
        swapped = not isinstance(self.case.when[name].to, int | float | None)
        return (size != 0 or swapped) and not wrong_way and abs(size) >= (signal.at_least or 0.0) * (1 - 1e-9)

    def _named(self) -> set[str]:
        return {*self.free, *self.case.when, *(name for rule in self.mr.assume for name in rule.names)}

    def _levels(self, name: str, given: Mapping[str, Value | Signal]) -> list[float]:
        return levels(given.get(name), self.variables[name])


def levels(given: Value | Signal | None, variable: Variable) -> list[float]:
    """The values that a variable passes through in the seed, from first to last."""
    if isinstance(given, Signal):
        if given.points:
            return [value for _, value in given.points]
        first = levels(given.initial, variable)[0]
        return [first, float(target(given, first))]
    value = variable.resting_value if given is None else given
    return [0.0 if isinstance(value, str) else float(value)]
