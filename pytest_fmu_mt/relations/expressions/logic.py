"""What can be read from a condition's form: its premise, whether it can last, and where a comparison turns."""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import lru_cache, reduce

import numpy as np

from pytest_fmu_mt.model.runs import Trace
from pytest_fmu_mt.relations.expressions.program import Apply, Compare, Expression, Number, Step

AND, OR, NOT, IF = Apply("and", 2), Apply("or", 2), Apply("not", 1), Apply("if", 3)
_MOST_STEPS = 500  # a longer condition is taken as a whole


def both(left: Expression, right: Expression) -> Expression:
    return _joined(left, right, "and")


def _joined(left: Expression, right: Expression, word: str) -> Expression:
    texts = [f"({part})" if part.steps[-1] == OR and word == "and" else part.text for part in (left, right)]
    return Expression(f" {word} ".join(texts), (*left.steps, *right.steps, Apply(word, 2, tuple(texts))), True, True)


def negated(condition: Expression) -> Expression:
    if condition.steps[-1] == NOT:
        return condition.operands()[0]
    text = f"not {condition}" if condition.bare_name else f"not ({condition})"
    return Expression(text, (*condition.steps, Apply("not", 1, (condition.text,))), True, True)


def implication(condition: Expression, output: str) -> tuple[Expression | None, Expression]:
    """The premise of `not a or b` or of `if(a, b, true)`, and what it demands. With no premise, None and the whole."""
    return (
        _implication(condition, condition.steps, output) if len(condition.steps) <= _MOST_STEPS else (None, condition)
    )


@lru_cache(maxsize=1024)
def _implication(condition: Expression, _: tuple[Step, ...], output: str) -> tuple[Expression | None, Expression]:
    """The steps are part of the key, since equal texts give different numbers in different FMUs."""
    plain = _without_outer_negation(condition)
    if plain.steps[-1] == IF:
        test, chosen, other = plain.operands()
        if _is_constant(other, True):
            return test, chosen
        return (negated(test), other) if _is_constant(chosen, True) else (None, condition)
    if plain.steps[-1] == AND:
        left, right = (implication(part, output)[0] for part in plain.operands())
        return (_either(left, right) if left and right else None), condition
    choices = _alternatives(plain)
    excuses = [part for part in choices if output not in part.names]
    if len(excuses) in (0, len(choices)):
        excuses = [part for part in choices if part.steps[-1] == NOT]
    if len(excuses) in (0, len(choices)):
        return None, condition
    demands = [part for part in choices if not any(part is excuse for excuse in excuses)]
    inner, response = implication(demands[0], output) if len(demands) == 1 else (None, reduce(_either, demands))
    return reduce(both, [*map(negated, excuses), *filter(None, [inner])]), response


def _either(left: Expression, right: Expression) -> Expression:
    return left if left.steps == right.steps else _joined(left, right, "or")


def _alternatives(condition: Expression) -> list[Expression]:
    plain = _without_outer_negation(condition)
    if plain.steps[-1] != OR:
        return [plain]
    return [choice for part in plain.operands() for choice in _alternatives(part)]


def _without_outer_negation(condition: Expression) -> Expression:
    """The same condition, with `not` and `== false` moved inside `and`, `or` and `if`."""
    last, parts = condition.steps[-1], condition.operands()
    if last in (Compare(("==",)), Compare(("!=",))):
        for inner, other in (parts, parts[::-1]):
            if inner.steps[-1] in (AND, OR, NOT) and other.steps in ((Number(0.0),), (Number(1.0),)):
                agrees = _is_constant(other, last == Compare(("==",)))
                return _without_outer_negation(inner if agrees else negated(inner))
    if last != NOT:
        return condition
    inner = _without_outer_negation(parts[0])
    last, parts = inner.steps[-1], inner.operands()
    if last in (AND, OR):
        return _joined(negated(parts[0]), negated(parts[1]), "or" if last == AND else "and")
    if last == IF and _is_constant(parts[2], False):
        return _joined(negated(parts[0]), negated(parts[1]), "or")
    return negated(inner)


def _is_constant(condition: Expression, truth: bool) -> bool:
    return condition.steps == (Number(float(truth)),)


def is_momentary(condition: Expression) -> bool:
    """Whether it rests on `rose` or `fell` in such a way that it cannot stay true."""
    stack: list[bool] = []
    for step, operands in zip(condition.steps, condition.operand_steps, strict=True):
        first = len(stack) - len(operands)
        name, inner = step.name if isinstance(step, Apply) else "", stack[first:]
        by_name = {"rose": True, "fell": True, "and": any(inner), "or": all(inner)}
        stack[first:] = [inner[0] if name in ("previous", "delayed") else by_name.get(name, False)]
    return stack[0]


def zeros(left: Expression, right: Expression, name: str, values: Mapping[str, float]) -> tuple[float, ...]:
    """The values of one variable that make two sides equal, where they are linear in it or `abs` of what is."""
    names = left.names | right.names
    if name not in names or not names - {name} <= values.keys():
        return ()
    for outer, other in ((left, right), (right, left)):
        if outer.steps[-1] == Apply("abs", 1) and name not in other.names:
            (inner,) = outer.operands()
            ends = (other.rescaled(-1.0, 0.0), other)
            return tuple(sorted({zero for end in ends for zero in zeros(inner, end, name, values)}))

    def gap(value: float) -> float:
        point = Trace(np.zeros(1), {each: np.array([value if each == name else values[each]], float) for each in names})
        return float(left.evaluate(point, point, point)[0]) - float(right.evaluate(point, point, point)[0])

    zero = 0.0
    for _ in range(2):  # the second round removes the round-off of a first guess that was far away
        width = max(abs(zero), 1.0)
        slope = (gap(zero + width) - gap(zero)) / width
        if not (slope and math.isfinite(slope)):
            return ()
        zero -= gap(zero) / slope
    is_zero = math.isfinite(zero) and abs(gap(zero)) <= 1e-9 * abs(slope) * max(abs(zero), 1.0)
    return (float(f"{zero:.13g}"),) if is_zero else ()
