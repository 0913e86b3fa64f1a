"""The values that a sequence gives an input: mostly just beside those at which a claim changes its mind."""

from __future__ import annotations

import math
import random
from collections.abc import Mapping, Sequence
from itertools import pairwise

from pytest_fmu_mt.engine.ranges import Span
from pytest_fmu_mt.engine.rounding import decade, to_multiple
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.anatomy import Comparison, Table, anatomy
from pytest_fmu_mt.relations.mr import Expectation

_FEW = 8  # whole numbers, of which each is simply tried
_FINEST_SHARE = 2e-5  # of a value: still distinct in single precision


class Thresholds:
    """The values of each input at which a comparison of the claims turns, or one of their tables bends."""

    def __init__(self, then: Sequence[Expectation], interface: Interface) -> None:
        self._interface = interface
        comparisons = {c: c.left.names | c.right.names for each in then for c in anatomy(each).comparisons}
        tables = [table for each in then for table in anatomy(each).tables]
        sources: list[tuple[Comparison | Table, frozenset[str]]] = [*comparisons.items()]
        sources += [(table, table.argument.names.union(*(p.names for p in table.points))) for table in tables]
        # Per variable: what it takes part in, under which of its names, and with which others.
        self._sources: dict[str, list[tuple[Comparison | Table, str, frozenset[str]]]] = {}
        for source, names in sources:
            for name in sorted(names):
                self._sources.setdefault(interface.variables[name].alias_of or name, []).append((source, name, names))
        self._found: dict[tuple[object, ...], tuple[float, ...]] = {}
        self.exact = {
            name
            for c, names in comparisons.items()
            if c.operator in ("==", "!=") and len(names) == 1 and not (c.left.has_memory or c.right.has_memory)
            for name in names
        }

    def of(self, name: str, values: Mapping[str, float], within: frozenset[str] | None = None) -> list[float]:
        """The thresholds of `name` while the others are at `values`; with `within`, of comparisons of those alone."""
        marks: set[float] = set()
        for index, (source, spelt, names) in enumerate(self._sources.get(name, ())):
            if (within is None or names <= within) and names <= values.keys():
                key = (index, name, *(values[other] for other in names if other != spelt))
                if key not in self._found:
                    self._found[key] = tuple(source.thresholds(spelt, values))
                marks.update(self._found[key])
        return sorted(mark for mark in marks if math.isfinite(mark))

    def settings(self, name: str, values: Mapping[str, float]) -> list[float]:
        """The parameters in the input's unit. Some will be thresholds that no claim mentions."""
        unit = self._interface.variables[name].unit
        return sorted(
            {values[v.name] for v in self._interface.parameters if unit and v.unit == unit and v.name in values}
        )


def pick_level(span: Span, marks: Sequence[float], exact: bool, rng: random.Random) -> float:
    """A value in the span. A real one lies on a threshold only if `exact`, since round-off would decide there."""
    variable, low, high = span.variable, span.low, span.high
    if items := [float(item) for item in variable.items.values() if low <= item <= high]:
        return rng.choice(items)
    whole = variable.type != "real"
    if whole and high - low <= _FEW:
        return float(rng.randint(math.ceil(low), math.floor(high)))
    if high <= low:
        return low
    marks = [mark for mark in marks if low <= mark <= high]
    stretches = [(start, end) for start, end in pairwise([low, *marks, high]) if end - start > 1e-9 * span.width]
    start, end = rng.choice(stretches)
    quantum = 1.0 if whole else _quantum(start, end, span.width)
    draw = rng.random()
    if draw < 0.15:
        return float(rng.choice((low, high)))
    if marks and draw < 0.65:
        edge, way = rng.choice([(mark, way) for mark, way in ((start, 1), (end, -1)) if mark in marks] or [(start, 1)])
        if (whole or exact) and rng.random() < 0.4:
            return float(min(max(round(edge), math.ceil(low)), math.floor(high))) if whole else edge
        level = edge + way * (quantum if draw < 0.5 else rng.uniform(0.01, 0.15) * (end - start))
    else:
        level = rng.uniform(start, end) if draw < 0.85 else rng.uniform(low, high)
    level = to_multiple(level, quantum)
    if not whole and any(abs(level - mark) < quantum / 4 for mark in marks):
        level = to_multiple(level + rng.choice((-quantum, quantum)), quantum)
    return float(min(max(level, math.ceil(low) if whole else low), math.floor(high) if whole else high))


def beside(span: Span, marks: Sequence[float]) -> list[float]:
    """The nearest values on both sides of each threshold, or the ends of the span if it has none."""
    low, high = span.low, span.high
    if span.variable.items:
        return [float(item) for item in span.variable.items.values() if low <= item <= high]
    marks, levels = [mark for mark in marks if low <= mark <= high], []
    for start, end in (pair for pair in pairwise([low, *marks, high]) if pair[0] < pair[1]):
        quantum = _quantum(start, end, span.width) if span.variable.type == "real" else 1.0
        for mark, way in (each for each in ((start, 1), (end, -1)) if each[0] in marks):
            levels.append(to_multiple(mark + way * quantum, quantum))
    levels += [round(mark) for mark in marks] if span.variable.type != "real" else []
    return [float(level) for level in levels if low <= level <= high] or [float(low), float(high)]


def representatives(span: Span, marks: Sequence[float]) -> list[float]:
    """Each value of a switch or a selector; else the ends, and values between and just outside the thresholds."""
    low, high, whole = span.low, span.high, span.variable.type != "real"
    if span.variable.items:
        return beside(span, ())
    if whole and high - low <= _FEW:
        return [float(level) for level in range(math.ceil(low), math.floor(high) + 1)]
    inside = [mark for mark in marks if low < mark < high]
    middles = [to_multiple((a + b) / 2, 1.0 if whole else _quantum(a, b, span.width)) for a, b in pairwise(inside)]
    near = beside(span, inside)
    levels = (low, high, min(near), max(near), *middles, *(map(round, inside) if whole else ()))
    return sorted({float(level) for level in levels})


def _quantum(start: float, end: float, width: float) -> float:
    size = min(abs(start), abs(end)) or width
    return decade(max(min(width / 2000, (end - start) / 20, size / 200), _FINEST_SHARE * size))
