"""Which inputs a sequence may move, and how far."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from pytest_fmu_mt.engine.ranges import Span, range_of
from pytest_fmu_mt.engine.sampler import levels
from pytest_fmu_mt.engine.sequences.conditions import Term, conjuncts, term_of
from pytest_fmu_mt.errors import Problem
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.anatomy import anatomy
from pytest_fmu_mt.relations.expressions.functions import COMPARISONS
from pytest_fmu_mt.relations.expressions.program import Compare
from pytest_fmu_mt.relations.kinds.bands import amount
from pytest_fmu_mt.relations.mr import SEQUENCE, Case, MetamorphicRelation, Signal
from pytest_fmu_mt.relations.signals import PATTERNS, pattern_name

# Declared bounds that are further apart come from a type: always, or where they also dwarf the start value.
_ANY_NUMBER, _ANY_PHYSICAL_VALUE = 1e9, 5000
_ASKED = Signal(pattern=SEQUENCE)


def with_free_inputs(mr: MetamorphicRelation, interface: Interface) -> Case:
    """The MR's Given-When-Then. With no `when`, each free input is given a sequence."""
    case = mr.template
    if not case.single_run:
        return case
    given = dict(case.given)
    for variable in _unfixed(case, interface):
        if variable.name in mr.ranges or (not variable.setpoint and _has_range(variable, mr)):
            given[variable.name] = _ASKED
        elif any(variable.name in rule.names for rule in mr.assume):
            given[variable.name] = variable.resting_value  # or the sampler would move it
    return replace(case, given=given)


def range_warnings(mr: MetamorphicRelation, interface: Interface) -> list[str]:
    """A warning for each input whose sequence lacks a range, and each dispensable condition that lies outside one."""
    remedy = "state its range in model.yaml or under `ranges`"
    cases = mr.tests or (with_free_inputs(mr, interface),)
    warnings = [
        f"{name} has no range, so its sequence stays between {span.low:g} and {span.high:g}; {remedy}"
        for case in cases
        for name, signal in (*case.given.items(), *case.when.items())
        if isinstance(signal, Signal) and signal.is_generated and signal.to is None
        if not _has_range(interface.variables[name], mr) and (span := span_of(interface.variables[name], mr))
    ]
    if mr.template.single_run and not mr.tests:
        warnings += [
            f"{v.name} has no range, so it rests at {float(v.resting_value):g} in relations without `when`; {remedy}"
            for v in _unfixed(mr.template, interface)
            if not (v.setpoint or v.name in mr.ranges or _has_range(v, mr))
        ]
    warnings += [str(problem) for problem, is_needed in _conditions_out_of_range(mr, interface) if not is_needed]
    return list(dict.fromkeys(warnings))


def range_errors(mr: MetamorphicRelation, interface: Interface) -> list[Problem]:
    """An error for each claim that cannot fire, since a part of its condition lies outside an input's range."""
    return [problem for problem, is_needed in _conditions_out_of_range(mr, interface) if is_needed]


def _conditions_out_of_range(mr: MetamorphicRelation, interface: Interface) -> Iterator[tuple[Problem, bool]]:
    """Each with whether the claim needs it to be true."""
    if mr.tests or not mr.template.single_run:
        return
    case = with_free_inputs(mr, interface)
    moving = {name for name, signal in case.given_signals.items() if signal.is_generated}
    for each in case.then:
        parts = anatomy(each)
        plain = [part for part in conjuncts(term_of(parts.trigger)) if not part.parts] if parts.trigger else []
        needed = {link for part in plain if _is_comparison(part) for link in pairwise(part.expression.operands())}
        for comparison in (c for c in parts.comparisons if c.role == "trigger"):
            sides, names = (comparison.left, comparison.right), comparison.left.names | comparison.right.names
            if len(names) != 1 or not names <= moving or any(side.reads_the_clock for side in sides):
                continue
            (name,) = names
            span, marks = span_of(interface.variables[name], mr), comparison.thresholds(name, {})
            met = (
                COMPARISONS[comparison.operator](*(side.evaluate_point({name: level}) for side in sides))
                for level in (span.low, span.high, *(mark for mark in marks if span.low <= mark <= span.high))
            )
            is_inside = any(span.low < mark < span.high for mark in marks) or marks[:2] == (span.low, span.high)
            if marks and not is_inside and not any(met):
                ends = " and ".join(amount(end, span.variable.unit or "") for end in (span.low, span.high))
                problem = Problem(f"'{comparison.text}' is never true, since {name} stays between {ends}", each.place)
                yield problem, sides in needed and _has_range(span.variable, mr)


def _is_comparison(term: Term) -> bool:
    return isinstance(term.expression.steps[-1], Compare)


def span_of(variable: Variable, mr: MetamorphicRelation) -> Span:
    span = _usual_span(variable, mr)
    return replace(span, low=span.least, high=span.most) if span.assumed and _has_range(variable, mr) else span


def leaving_room(span: Span, change: Signal) -> Span:
    """The part of `span` from which the change stays inside it."""
    low, high = span.low, span.high
    least, most = (span.least, span.most) if span.assumed else (low, high)
    if change.by is not None:
        sizes = (change.by, -change.by) if PATTERNS[pattern_name(change)].swings else (change.by, 0.0)
        low, high = max(low, least - min(sizes)), min(high, most - max(sizes))
    elif change.factor:
        ends = sorted((least / change.factor, most / change.factor))
        low, high = max(low, ends[0]), min(high, ends[1])
    elif isinstance(change.to, float) and change.direction:
        low, high = (low, min(high, change.to)) if change.direction == "increase" else (max(low, change.to), high)
    if span.variable.type != "real":
        low, high = math.ceil(low), math.floor(high)
    return replace(span, low=low, high=max(low, high))


def _unfixed(case: Case, interface: Interface) -> list[Variable]:
    """The inputs that a sequence may move. None may where a log says what the outputs do."""
    return [] if case.logs else [v for v in interface.inputs if v.type != "string" and v.name not in case.given]


def _usual_span(variable: Variable, mr: MetamorphicRelation) -> Span:
    return range_of(variable, mr, levels(None, variable)[0])


def _has_range(variable: Variable, mr: MetamorphicRelation) -> bool:
    span = _usual_span(variable, mr)
    stated = variable.range_stated or variable.name in mr.ranges
    widest = math.inf if stated else _ANY_PHYSICAL_VALUE if span.assumed else _ANY_NUMBER
    return span.most - span.least < widest
