"""Whether a condition is true by its form alone, as `y == y` and `a or not a` are. In doubt, it is not."""

from __future__ import annotations

import functools
import itertools
import math
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass

from pytest_fmu_mt.relations.expressions.functions import COMPARISONS
from pytest_fmu_mt.relations.expressions.program import Apply, Compare, Load, Number, Step, Time

_MOST_STEPS, _MOST_CASES = 200, 4096
_NEVER_NEGATIVE = ("abs", "sqrt", "exp", "count")

# A weighted sum of terms. A term is a variable, or anything that is not linear, taken as an unknown of its own.
Terms = frozenset[tuple[Hashable, float]]
Truth = Callable[[Mapping[Terms, float]], bool]


@dataclass(frozen=True)
class _Sum:
    terms: Terms = frozenset()
    constant: float = 0.0

    def plus(self, other: _Sum, factor: float = 1.0) -> _Sum:
        weights = dict(self.terms)
        for term, weight in other.terms:
            weights[term] = weights.get(term, 0.0) + factor * weight
        return _Sum(frozenset(pair for pair in weights.items() if pair[1]), self.constant + factor * other.constant)


def _unknown(*term: Hashable) -> _Sum:
    return _Sum(frozenset({(term, 1.0)}))


@functools.lru_cache(maxsize=1024)
def is_always_true(steps: tuple[Step, ...]) -> bool:
    """Try the condition with each of its sums at, between and beyond the numbers that it is compared with."""
    if len(steps) > _MOST_STEPS:
        return False
    form = _Form()
    stack: list[_Sum] = []
    truth = form.truth(functools.reduce(form.perform, steps, stack)[0])
    choices = {terms: _values_to_try(terms, limits) for terms, limits in form.limits.items()}
    if math.prod(map(len, choices.values())) > _MOST_CASES:
        return False
    cases = (dict(zip(choices, case, strict=True)) for case in itertools.product(*choices.values()))
    return all(truth(case) for case in cases if all(fact(case) for fact in form.facts))


def is_never_true(steps: tuple[Step, ...]) -> bool:
    return is_always_true((*steps, Apply("not", 1)))


def _values_to_try(terms: Terms, limits: set[float]) -> list[float]:
    ends = sorted({0.0, *limits})
    values = [-math.inf, *ends, *(low / 2 + high / 2 for low, high in itertools.pairwise(ends)), math.inf]
    never_negative = all(weight > 0 and isinstance(term, tuple) and term[0] is True for term, weight in terms)
    return [value for value in values if value >= 0 or not never_negative]


class _Form:
    def __init__(self) -> None:
        self.limits: dict[Terms, set[float]] = {}
        self.facts: list[Truth] = []  # what the functions with memory rule out
        self._truths: dict[_Sum, Truth] = {}  # of the unknowns that are conditions

    def perform(self, stack: list[_Sum], step: Step) -> list[_Sum]:
        match step:
            case Number(value):
                return [*stack, _Sum(constant=value)]
            case Time() | Load():
                return [*stack, _unknown(step == Time(), step)]
            case Compare(operators):
                sides = stack[-len(operators) - 1 :]
                parts = [self._comparison(name, *sides[i : i + 2]) for i, name in enumerate(operators)]
                return [*stack[: -len(sides)], self._condition((operators, *sides), all, parts)]
            case Apply(name, count):
                return [*stack[:-count], self._apply(name, *stack[-count:])]
        return [*stack, _unknown(False, step)]

    def truth(self, value: _Sum) -> Truth:
        return self._truths.get(value) or self._comparison("!=", value, _Sum())

    def _apply(self, name: str, *arguments: _Sum) -> _Sum:
        first, last = arguments[0], arguments[-1]
        if name in ("and", "or", "not"):
            joins: dict[str, Callable[..., bool]] = {"and": all, "or": any, "not": lambda parts: not any(parts)}
            return self._condition((name, *arguments), joins[name], list(map(self.truth, arguments)))
        if name in ("rose", "fell", "latch", "duration", "elapsed"):
            return self._remembered(name, first, last)
        if name in ("+", "-"):
            return first.plus(last, 1.0 if name == "+" else -1.0)
        if name == "negate":
            return _Sum().plus(first, -1.0)
        if name == "*" and not (first.terms and last.terms):
            return _Sum().plus(first, last.constant) if first.terms else _Sum().plus(last, first.constant)
        if name == "/" and not last.terms and last.constant:
            return _Sum().plus(first, 1 / last.constant)
        is_square = (name == "*" and first == last) or (name == "^" and last == _Sum(constant=2.0))
        return _unknown(name in _NEVER_NEGATIVE or is_square, name, *arguments)

    def _remembered(self, name: str, first: _Sum, last: _Sum) -> _Sum:
        if name in ("rose", "fell"):
            before = self._apply("previous", first)
            now, then = (first, before) if name == "rose" else (before, first)
            return self._apply("and", now, self._apply("not", then))
        value = _unknown(True, name, first, last)
        if name == "latch":
            return self._apply("and", self._apply("or", first, value), self._apply("not", last))
        runs, holds = self.truth(value), self.truth(first)
        self.facts.append(
            lambda case: runs(case) != holds(case) if name == "elapsed" else holds(case) or not runs(case)
        )
        return value

    def _condition(self, key: Hashable, join: Callable[..., bool], parts: list[Truth]) -> _Sum:
        value = _unknown(True, key)
        self._truths[value] = lambda case: join(part(case) for part in parts)
        return value

    def _comparison(self, operator: str, left: _Sum, right: _Sum) -> Truth:
        gap, compare = left.plus(right, -1.0), COMPARISONS[operator]
        if not gap.terms:
            return lambda _: bool(compare(gap.constant, 0.0))
        lead = min(gap.terms, key=repr)[1]
        terms, limit = _Sum().plus(gap, 1 / lead).terms, -gap.constant / lead
        self.limits.setdefault(terms, set()).add(limit)
        return lambda case: bool(compare(case[terms], limit) if lead > 0 else compare(limit, case[terms]))
