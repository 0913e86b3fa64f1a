"""The entries of `given` and `when`: read one by one, merged between a relation and a test, then made a Signal."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from pytest_fmu_mt.errors import InputError, suggest
from pytest_fmu_mt.model.variables import Value, Variable
from pytest_fmu_mt.relations.mr import Signal
from pytest_fmu_mt.relations.signals import PATTERNS, pattern_name
from pytest_fmu_mt.store.parsing import signal_tables, values
from pytest_fmu_mt.store.parsing.nodes import Node, Problems, Reader, keyed, match, read_each, shown
from pytest_fmu_mt.store.parsing.scope import Scope

DIRECTIONS = ("increase", "decrease")
INTERPOLATIONS = ("linear", "hold")
_DIRECTION_SYNONYMS = {f"{word}{ending}": word for word in DIRECTIONS for ending in "sd"}
# Each of these says alone where the change leads, so a test's replaces its relation's.
_TARGETS = ("to", "by", "factor", "points", "file")
_READ_AS = {"file": "points", "column": "points"}
_ALWAYS_TAKEN = ("change", "pattern", "from")


@dataclass(frozen=True)
class _Percentage:
    share: float


@dataclass(frozen=True)
class Entry:
    """What one place in a file says about a signal, by key."""

    variable: Variable
    node: Node
    values: Mapping[str, Any]
    nodes: Mapping[str, Node]

    def error(self, key: str, message: str) -> InputError:
        return replace(self.nodes.get(key, self.node), key=self.variable.name).error(message)


def read_given(node: Node, variable: Variable, scope: Scope) -> Value | Entry:
    if not node.is_mapping:
        return values.value(node, variable)
    return _entry(node, variable, scope, {"from": lambda start: values.value(start, variable)})


def read_when(node: Node, variable: Variable, scope: Scope) -> Entry:
    if node.is_mapping:
        for key, child in node.entries().items():
            if match(key, ["from"]):
                raise child.error(f"a change starts from the seed's value; put that of {variable.name} under 'given'")
        return _entry(node, variable, scope, {})
    word = node.text("increase, decrease, a value or the keys of a change")
    direction = match(word, DIRECTIONS, _DIRECTION_SYNONYMS)
    if direction and word not in variable.items and variable.type != "string":
        return Entry(variable, node, {"change": direction}, {"change": node})
    try:
        return Entry(variable, node, {"to": _target(node, variable, scope)}, {"to": node})
    except InputError:
        if word.isalpha() and (near := suggest(word, DIRECTIONS)):
            raise node.error(f"{shown(word)} is not known{near}") from None
        raise


def _entry(node: Node, variable: Variable, scope: Scope, more: dict[str, Reader]) -> Entry:
    readers: dict[str, Reader] = {
        "change": lambda child: values.choice(child, DIRECTIONS, _DIRECTION_SYNONYMS),
        "pattern": lambda child: values.choice(child, PATTERNS),
        "to": lambda child: _target(child, variable, scope),
        "by": lambda child: _by(child, variable),
        "factor": values.number,
        "at_least": lambda child: values.difference(child, variable),
        "at": values.seconds,
        "over": values.seconds,
        "width": values.positive_seconds,
        "period": values.positive_seconds,
        "cycles": lambda child: values.positive(child, values.number(child)),
        "points": lambda child: signal_tables.inline_points(child, variable),
        "file": Node.text,
        "column": Node.text,
        "interpolation": lambda child: values.choice(child, INTERPOLATIONS),
        **more,
    }
    problems = Problems()
    nodes = keyed(node, readers, problems)
    found = read_each(nodes, readers, problems)
    if len(targets := [key for key in _TARGETS if key in nodes]) > 1:
        problems.add(node, f"give only one of {' and '.join(map(shown, targets))}")
    if not nodes and not problems:
        problems.add(node, "says nothing; give 'change', 'to' or another key of a change")
    problems.raise_any()
    return Entry(variable, node, found, nodes)


def _target(node: Node, variable: Variable, scope: Scope) -> Any:
    target = scope.value_or_expression(node, variable)
    if isinstance(target, float):
        return values.allowed(node, target, variable)
    if not isinstance(target, str):
        scope.check_known_beforehand(node, target)
    return target


def _by(node: Node, variable: Variable) -> float | _Percentage:
    size, unit = values.quantity(node)
    if values.is_percent(unit) and not values.is_percent(variable.unit):
        return _Percentage(size / 100)
    by = values.amount(node, variable, difference=True)
    if variable.type != "real" and not values.same(by, round(by)):
        raise node.error(f"{variable.name} takes whole numbers, so it cannot change by {by:g}")
    return by


def merge(general: Entry, own: Entry) -> Entry:
    """A test's entry over its relation's, less the inherited keys that the test's own leave without meaning."""
    kept = dict(general.values)
    if any(key in own.values for key in _TARGETS):
        kept = {key: value for key, value in kept.items() if key not in (*_TARGETS, "at_least")}
    pattern = own.values.get("pattern") or ("table" if {"points", "file"} & own.values.keys() else None)
    if pattern:
        kept = {key: value for key, value in kept.items() if key != "pattern" and _takes(pattern, key)}
    if "file" not in kept and "file" not in own.values:
        kept.pop("column", None)
    nodes = {key: general.nodes[key] for key in kept}
    return Entry(own.variable, own.node, {**kept, **own.values}, {**nodes, **own.nodes})


def _takes(pattern: str, key: str) -> bool:
    return key in _ALWAYS_TAKEN or _READ_AS.get(key, key) in PATTERNS[pattern].keys


def make_signal(entry: Entry, scope: Scope, *, complete: bool) -> Signal:
    """`complete` is false for a relation's own entry when its tests may still add what is missing."""
    settings = dict(entry.values)
    direction, initial = settings.pop("change", None), settings.pop("from", None)
    column = entry.nodes["column"] if settings.pop("column", None) else None
    if settings.pop("file", None) and (complete or column):
        settings["points"] = signal_tables.file_points(entry.nodes["file"], column, entry.variable, scope)
    elif "file" in entry.values:
        settings |= _points_if_unambiguous(entry, scope)
    elif column and complete:
        raise entry.error("column", "'column' needs a 'file'")
    if "by" in settings:
        settings |= _signed(entry, settings.pop("by"), direction)
    signal = Signal(direction=direction, initial=initial, place=entry.node.place, **settings)
    _check_pattern(entry, signal, complete)
    return signal


def _points_if_unambiguous(entry: Entry, scope: Scope) -> dict[str, Any]:
    """The tests may each name a column. If the file is at fault they will say so."""
    with Problems():
        return {"points": signal_tables.file_points(entry.nodes["file"], None, entry.variable, scope)}
    return {"pattern": "table"}


def _signed(entry: Entry, by: float | _Percentage, direction: str | None) -> dict[str, float]:
    size = by.share if isinstance(by, _Percentage) else by
    if direction == "increase" and size < 0:
        raise entry.error("by", f"'change: increase' contradicts 'by: {entry.nodes['by'].text()}'")
    size = -abs(size) if direction == "decrease" else size
    return {"factor": 1 + size} if isinstance(by, _Percentage) else {"by": size}


def _check_pattern(entry: Entry, signal: Signal, complete: bool) -> None:
    variable = entry.variable
    name = pattern_name(signal, variable)
    timed = name != "constant" or (signal.at is not None and signal.pattern is None)
    if timed and (variable.type == "string" or not variable.tunable):
        why = "holds text" if variable.tunable else "is not tunable"
        raise entry.error("pattern", f"this variable {why}, so it is set once, before the run; give only its value")
    if PATTERNS[name].continuous and variable.type != "real":
        raise entry.error("pattern", f"a {name} needs a real variable, and this one is {variable.type}; use a step")
    if signal.interpolation == "linear" and variable.type != "real":
        raise entry.error("interpolation", f"this variable is {variable.type}, so its points can only be held")
    _check_size_keys(entry)
    if not complete and signal.pattern is None:
        return
    problems = Problems()
    for key in entry.values:
        if not _takes(name, key):
            others = " or ".join(other for other in PATTERNS if _takes(other, key))
            with problems:
                raise entry.error(key, f"a {name} does not take '{key}', which belongs to the pattern {others}")
    problems.raise_any()
    for key in PATTERNS[name].required:
        if complete and getattr(signal, key) is None:
            raise entry.error("pattern", f"a {name} needs '{key}'" + (" or 'file'" if key == "points" else ""))


def _check_size_keys(entry: Entry) -> None:
    """Only numbers can be added to or multiplied, and text has no order."""
    meaningless = {
        "boolean": ("by", "factor", "at_least"),
        "enumeration": ("factor",),
        "string": ("by", "factor", "at_least", "change", "from"),
    }
    for key in meaningless.get(entry.variable.type, ()):
        if key in entry.values:
            raise entry.error(key, f"'{key}' has no meaning for a variable of type {entry.variable.type}; use 'to'")
