"""A claim's conditions, taken apart down to the comparisons and Boolean variables that a sequence can aim at."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from pytest_fmu_mt.model.runs import Trace
from pytest_fmu_mt.relations.evidence import FOLLOWUP, SEED
from pytest_fmu_mt.relations.expressions import Expression
from pytest_fmu_mt.relations.expressions.memory import is_true
from pytest_fmu_mt.relations.expressions.program import Apply, Compare
from pytest_fmu_mt.relations.mr import Expectation

_OVER_CONDITIONS = ("not", "and", "or", "rose", "fell", "latch")
_MEASURES = ("duration", "elapsed", "count")


@dataclass(frozen=True, eq=False)
class Term:
    expression: Expression
    operator: str = ""  # empty for a comparison or a variable
    parts: tuple[Term, ...] = ()
    limit: Expression | None = None  # what a duration, an elapsed time or a count is compared with
    above: bool = True  # whether it is true above that limit

    def walk(self) -> Iterator[Term]:
        yield self
        for part in self.parts:
            yield from part.walk()


def term_of(expression: Expression) -> Term:
    last, name = expression.steps[-1], _function(expression)
    if name in ("and", "or"):
        return Term(expression, name, tuple(map(term_of, _chained(expression, name))))
    if name in _OVER_CONDITIONS:
        return Term(expression, name, tuple(map(term_of, expression.operands())))
    if name in ("previous", "delayed", "captured"):
        return Term(expression, "earlier", (term_of(expression.operands()[0]),))
    if isinstance(last, Compare):
        sides = expression.operands()
        for index, side in enumerate(sides):
            if (measure := _function(side)) in _MEASURES:
                other = index - 1 if index else 1
                above = last.operators[min(index, other)].startswith(("<", "=") if index else (">", "="))
                return Term(expression, measure, (term_of(side.operands()[0]),), sides[other], above)
    return Term(expression)


def conditions_in(then: Sequence[Expectation]) -> list[Term]:
    """Each condition that the claims contain, also inside a formula."""
    found: dict[str, Expression] = {}
    for expression in (value for each in then for value in each.options.values() if isinstance(value, Expression)):
        inner = [arguments[0] for arguments in expression.calls("if", *_MEASURES, "rose", "fell")]
        inner += [arguments[1] for arguments in expression.calls("captured")]
        inner += [part for arguments in expression.calls("latch") for part in arguments]
        outer = [expression] if expression.is_condition or expression.is_boolean else []
        found |= {each.text: each for each in (*outer, *inner)}
    return [term_of(expression) for expression in found.values()]


def conjuncts(term: Term) -> Iterator[Term]:
    """The parts that must each have been true for it to be true."""
    if term.operator in ("and", "earlier", "rose") or (term.operator == "duration" and term.above):
        for part in term.parts:
            yield from conjuncts(part)
    else:
        yield term


def never_true(condition: Expression, runs: Mapping[str, Trace]) -> tuple[str, ...]:
    """Those of its necessary parts that no row of the runs met."""
    seed, followup = runs[SEED], runs.get(FOLLOWUP)
    parts = (part.expression for part in conjuncts(term_of(condition)))
    return tuple(
        part.text
        for part in parts
        if not any(is_true(part.evaluate(run, seed, followup)).any() for run in (seed, followup or seed))
    )


def _function(expression: Expression) -> str:
    last = expression.steps[-1]
    return last.name if isinstance(last, Apply) else ""


def _chained(expression: Expression, operator: str) -> list[Expression]:
    links, open_ones = [], [expression]
    while open_ones:
        if _function(link := open_ones.pop()) == operator:
            open_ones += reversed(link.operands())
        else:
            links.append(link)
    return links
