"""The bounds that `assume` puts on single variables."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace

from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.relations.expressions import Expression
from pytest_fmu_mt.relations.expressions.logic import AND, NOT
from pytest_fmu_mt.relations.expressions.program import Compare
from pytest_fmu_mt.relations.mr import MetamorphicRelation

_MIRRORED = str.maketrans("<>", "><")


def with_bounds_as_ranges(
    mr: MetamorphicRelation, variables: Mapping[str, Variable], fixed: Mapping[str, float]
) -> MetamorphicRelation:
    """`fixed` has the values of the variables that sampling leaves alone."""
    ranges = dict(mr.ranges)
    for name, operator, bound in (found for rule in mr.assume for found in _bounds(rule, fixed)):
        if name in fixed or not math.isfinite(bound):
            continue
        above = below = bound
        if variables[name].type != "real":
            above = math.floor(bound) + 1 if operator == ">" else math.ceil(bound)
            below = math.ceil(bound) - 1 if operator == "<" else math.floor(bound)
        low, high = ranges.get(name, (None, None))
        if operator in (">", ">=", "=="):
            low = float(above if low is None else max(low, above))
        if operator in ("<", "<=", "=="):
            high = float(below if high is None else min(high, below))
        ranges[name] = low, high
    return replace(mr, ranges=ranges)


def _bounds(rule: Expression, fixed: Mapping[str, float]) -> Iterator[tuple[str, str, float]]:
    last, parts = rule.steps[-1], rule.operands()
    if last == AND:
        for part in parts:
            yield from _bounds(part, fixed)
    elif last == NOT and (name := parts[0].bare_name):
        yield name, "==", 0.0
    elif name := rule.bare_name:
        yield name, ">", 0.0
    elif isinstance(last, Compare):
        for left, operator, right in zip(parts, last.operators, parts[1:], strict=False):
            for side, sign, other in ((left, operator, right), (right, operator.translate(_MIRRORED), left)):
                if side.bare_name and other.names <= fixed.keys():
                    yield side.bare_name, sign, other.evaluate_point(fixed)
