"""What a sentence says: values, conditions over them, and rules for one output each."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from pytest_fmu_mt.model.variables import Variable


class Refusal(Exception):
    """Why a sentence is not read."""


class Overridden(Refusal):
    """The sentence is understood, but no reading of it is safe: others may make it untrue, or it cannot be stated."""


@dataclass(frozen=True)
class Formula:
    """An expression's text, with the variables that it names."""

    text: str
    names: frozenset[str] = frozenset()
    number: float | None = None  # if it is nothing but a number, or the number of an item
    unit: str | None = None
    is_compound: bool = False

    @property
    def operand(self) -> str:
        return f"({self.text})" if self.is_compound else self.text


def amount(number: float, unit: str | None = None) -> Formula:
    return Formula(f"{number:.12g} {unit or ''}".strip(), number=number, unit=unit)


def named(variable: Variable) -> Formula:
    is_plain = re.fullmatch(r"[^\W\d][\w.]*(?:\[[\d,]+\])?", variable.name)
    return Formula(variable.name if is_plain else f"`{variable.name}`", frozenset({variable.name}))


def combined(left: Formula, operator: str, right: Formula) -> Formula:
    first = left.text if operator in "+-" else left.operand
    second = right.text if operator == "+" else right.operand
    return Formula(f"{first} {operator} {second}", left.names | right.names, is_compound=True)


def scaled(value: Formula, factor: float) -> Formula:
    return combined(amount(factor), "*", value) if value.number is None else amount(value.number * factor, value.unit)


def called(function: str, *arguments: Formula) -> Formula:
    names = frozenset().union(*(each.names for each in arguments))
    return Formula(f"{function}({', '.join(each.text for each in arguments)})", names)


@dataclass(frozen=True)
class Atom:
    """A comparison. A Boolean is compared with 1."""

    left: Formula
    operator: str
    right: Formula
    tolerance: Formula | None = None
    is_event: bool = False  # worded as something that happens, and not as a state


@dataclass(frozen=True)
class Lasted:
    condition: Condition
    time: Formula
    tolerance: Formula | None = None
    gate: Condition | None = None  # a state that must last too, from the event on


@dataclass(frozen=True)
class Changed:
    """The moment at which `before` gives way to `after`."""

    before: Condition
    after: Condition
    is_brief: bool = False  # "has just changed": true at that moment, and not for as long as `after` lasts


@dataclass(frozen=True)
class Not:
    condition: Condition


@dataclass(frozen=True)
class Junction:
    word: Literal["and", "or"]
    parts: tuple[Condition, ...]


Condition = Atom | Lasted | Changed | Not | Junction
ALWAYS, NEVER = Junction("and", ()), Junction("or", ())
TRUE = amount(1)
OPPOSITES = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="}


def joined(word: Literal["and", "or"], parts: Iterable[Condition]) -> Condition:
    flat = tuple(dict.fromkeys(each for part in parts for each in split(word, part)))
    if (decisive := NEVER if word == "and" else ALWAYS) in flat:
        return decisive
    return flat[0] if len(flat) == 1 else Junction(word, flat)


def all_of(*parts: Condition) -> Condition:
    return joined("and", parts)


def any_of(*parts: Condition) -> Condition:
    return joined("or", parts)


def split(word: str, condition: Condition) -> tuple[Condition, ...]:
    return condition.parts if isinstance(condition, Junction) and condition.word == word else (condition,)


def negated(condition: Condition) -> Condition:
    match condition:
        case Atom():
            return replace(condition, operator=OPPOSITES[condition.operator], is_event=False)
        case Not(inner):
            return inner
        case Junction(word, parts):
            return joined("or" if word == "and" else "and", map(negated, parts))
    return Not(condition)


def walk(condition: Condition) -> Iterator[Condition]:
    yield condition
    match condition:
        case Lasted(inner) | Not(inner):
            yield from walk(inner)
        case Changed(before, after):
            yield from (*walk(before), *walk(after))
        case Junction(_, parts):
            yield from (each for part in parts for each in walk(part))


def names_in(condition: Condition) -> frozenset[str]:
    return frozenset(name for a in walk(condition) if isinstance(a, Atom) for name in a.left.names | a.right.names)


def settings_in(condition: Condition) -> frozenset[str]:
    """The parameters that give its times."""
    return frozenset(name for part in walk(condition) if isinstance(part, Lasted) for name in part.time.names)


def is_event(condition: Condition) -> bool:
    if isinstance(condition, Junction):
        return any(map(is_event, condition.parts))
    return isinstance(condition, Changed) or (isinstance(condition, Atom) and condition.is_event)


def worded_as(condition: Condition, *, event: bool) -> Condition:
    if isinstance(condition, Junction):
        return replace(condition, parts=tuple(worded_as(part, event=event) for part in condition.parts))
    return replace(condition, is_event=event) if isinstance(condition, Atom) else condition


Manner = Literal[
    "state",  # the response is true while the trigger is
    "event",  # it comes true when the trigger does
    "barred",  # it does not come true while the trigger is
    "until",  # once true with the trigger, it stays so until `release`
    "for",  # or for `time`
    "at_most",  # it is never true for longer than `time`
    "not_before",  # it does not come true sooner than `time` after the trigger
    "kept",  # the output keeps its value
    "rate",  # the response bounds the output's rate
]


@dataclass(frozen=True)
class Rule:
    output: str
    manner: Manner
    response: Condition
    trigger: Condition = ALWAYS
    guard: Condition = ALWAYS
    deadline: Formula | None = None
    time: Formula | None = None
    time_tolerance: Formula | None = None
    release: Condition = NEVER
    is_prompt: bool = False  # a controller sets the output
    is_immediate: bool = False  # "at once", whatever else is said of its lag
    goes_on: bool = False  # "remain": the response is true before the trigger
    is_steady: bool = False
    is_exclusion: bool = False  # of two outputs, so neither needs time to react to the other
    is_unwanted: bool = False  # "if ... then", "shall not" or "only"
    is_default: bool = False  # "otherwise"
    overrides: bool = False  # "regardless of any other requirement"
    ignores: frozenset[str] = frozenset()  # "regardless of" these variables
    notes: tuple[str, ...] = field(default=(), compare=False)

    @property
    def premise(self) -> Condition:
        return all_of(self.guard, self.trigger)
