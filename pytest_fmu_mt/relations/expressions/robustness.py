"""How far a condition is from changing: at each row, above zero where it is true and below where it is false."""

from __future__ import annotations

from collections.abc import Mapping
from functools import reduce
from itertools import pairwise

import numpy as np

from pytest_fmu_mt.model.runs import Series, Trace
from pytest_fmu_mt.relations.expressions import memory
from pytest_fmu_mt.relations.expressions.functions import FUNCTIONS, compare
from pytest_fmu_mt.relations.expressions.program import Apply, Compare, Expression, Step

_FARTHEST = 1e6  # spans


def robustness(
    condition: Expression,
    run: Trace,
    seed: Trace | None = None,
    followup: Trace | None = None,
    spans: Mapping[str, float] | None = None,
) -> Series:
    """The signed distance in the unit of the comparison that decides; infinite where a Boolean does.

    With `spans`, the width of each variable's range, it is finite and has no unit, so that a search can climb it.
    """
    return Distances(condition, run, seed, followup, spans).signed


class Distances:
    """A condition's value and robustness, from one pass over its steps."""

    def __init__(
        self,
        condition: Expression,
        run: Trace,
        seed: Trace | None = None,
        followup: Trace | None = None,
        spans: Mapping[str, float] | None = None,
    ) -> None:
        self._condition, self._time, self._spans = condition, run.time, spans
        self._far = np.inf if spans is None else 1.0
        self._compared: list[tuple[str, Series]] = []
        self._pulls: dict[int, Series] = {}  # per timer: how far its condition is from starting it
        stack: list[Series | None] = []
        with np.errstate(all="ignore"):
            for index, (operands, value) in enumerate(condition.values(run, seed, followup)):
                first = len(stack) - len(operands)
                stack[first:] = [self._of_step(index, condition.steps[index], operands, stack[first:], value)]
        self.value = value
        self.signed = self._known(stack[0], value)
        if np.isnan(value).any() or np.isnan(self.signed).any():
            self.signed = np.where(np.isnan(value) | np.isnan(self.signed), self._known(None, value), self.signed)

    def unit_at(self, row: int) -> str:
        """The unit of the comparison that decides at a row."""
        size = abs(self.signed[row])
        for rows in (slice(row, row + 1), slice(None)):  # a function with memory takes it from an earlier row
            for unit, distances in self._compared:
                if (np.abs(distances[rows]) == size).any():
                    return unit
        return ""

    def _known(self, signed: Series | None, value: Series) -> Series:
        return (2 * np.abs(np.sign(value)) - 1) * self._far if signed is None else signed

    def _of_step(
        self, index: int, step: Step, operands: list[Series], inner: list[Series | None], value: Series
    ) -> Series | None:
        """None where nothing but the value is known."""
        if isinstance(step, Compare) and step.unit is not None:
            return self._comparison(index, step, operands)
        if all(signed is None for signed in inner):
            return None
        known = [self._known(*pair) for pair in zip(inner, operands, strict=True)]
        if isinstance(step, Compare):
            return np.copysign(reduce(np.fmin, map(np.abs, known)), value - 0.5)
        match step.name if isinstance(step, Apply) else "":
            case "and":
                return np.fmin(*known)
            case "or":
                return np.fmax(*known)
            case "not":
                return -known[0]
            case "if":
                return np.where(memory.is_true(operands[0]), known[1], known[2])
            case "rose" | "fell" as name:
                now = known[0] if name == "rose" else -known[0]
                return np.minimum(now, -memory.previous(now))
            case "previous" | "initial" | "final" | "captured" | "delayed" as name:
                time = [self._time] if FUNCTIONS[name].takes_time else []
                return np.asarray(FUNCTIONS[name].apply(*time, known[0], *operands[1:]))
            case "latch" if self._spans is not None:
                return np.where(value == 1, -known[1], np.minimum(known[0], -known[1]))
            case "duration" if self._spans is not None:
                self._pulls[index] = np.fmax(-known[0], 0.0)
        return None

    def _comparison(self, index: int, step: Compare, sides: list[Series]) -> Series:
        slack = memory.slack(self._time) if step.timed else 0.0
        links = []
        for operator, (left, right) in zip(step.operators, pairwise(sides), strict=True):
            gap = np.abs(left - right)
            gap[(gap <= slack) | (left == right)] = 0.0
            links.append(np.copysign(gap, compare((operator,), (left, right), slack) - 0.5))
        signed: Series = reduce(np.fmin, links)
        self._compared.append((step.unit or "", signed))
        return signed if self._spans is None else self._in_spans(index, step, signed, self._spans)

    def _in_spans(self, index: int, step: Compare, signed: Series, spans: Mapping[str, float]) -> Series:
        parts = self._condition.operands(index)
        if step.timed:
            span = max((abs(part.evaluate_point({})) for part in parts if part.is_constant), default=0.0)
        else:
            span = max((spans.get(name, 0.0) for part in parts for name in part.names), default=0.0)
        pull = sum(self._pulls.get(operand, 0.0) for operand in self._condition.operand_steps[index])
        scaled = np.abs(signed) / (span if 0 < span < np.inf else 1.0) + pull
        return np.copysign(np.minimum(scaled, _FARTHEST), signed)
