"""The entries of `given` and `when`: read one by one, merged between an MR and a test, then made a Signal."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from pytest_fmu_mt.errors import InputError, suggest
from pytest_fmu_mt.model.variables import Value, Variable
from pytest_fmu_mt.relations.mr import GLITCHES, SEQUENCE, Signal
from pytest_fmu_mt.relations.signals import PATTERNS, pattern_name
from pytest_fmu_mt.store import keys, leaves, signal_tables
from pytest_fmu_mt.store.nodes import Node, Problems, fold, match, shown
from pytest_fmu_mt.store.scope import Scope

# Each of these says alone where the change leads, so a test's replaces its MR's.
_TARGETS = ("to", "by", "factor", "points", "file")
_READ_AS = dict.fromkeys(("file", *signal_tables.FILE_KEYS), "points")
_ALWAYS_TAKEN = ("change", "pattern", "from")


@dataclass(frozen=True)
class SignalEntry:
    """What one place in a file says about a signal, by key."""

    variable: Variable
    node: Node
    values: Mapping[str, Any]
    nodes: Mapping[str, Node]
    warnings: tuple[str, ...] = ()

    def error(self, key: str, message: str) -> InputError:
        return replace(self.nodes.get(key, self.node), key=self.variable.name).error(message)


def read_given(node: Node, variable: Variable, scope: Scope) -> Value | SignalEntry:
    if node.is_mapping:
        entry = _entry(node, variable, scope, keys.SIGNAL)
        if entry.values.get("pattern") == GLITCHES:
            raise entry.error("pattern", "glitches are what the follow-up adds to the seed; put them under 'when'")
        return entry
    return _bare_sequence(node, variable) or leaves.value(node, variable)


def _bare_sequence(node: Node, variable: Variable) -> SignalEntry | None:
    """`u: sequence`, unless that word is a value of the variable."""
    word = node.value
    if not isinstance(word, str) or fold(word) != SEQUENCE or variable.type == "string":
        return None
    if any(fold(item) == SEQUENCE for item in variable.items):
        return None
    return SignalEntry(variable, node, {"pattern": SEQUENCE}, {"pattern": node})


def read_when(node: Node, variable: Variable, scope: Scope) -> SignalEntry:
    if node.is_mapping:
        for key, child in node.entries().items():
            if match(key, keys.START):
                raise child.error(f"a change starts from the seed's value; put that of {variable.name} under 'given'")
        return _entry(node, variable, scope, keys.CHANGE)
    if sequence := _bare_sequence(node, variable):
        return sequence
    word = node.text("increase, decrease, a value or the keys of a change")
    direction = match(word, keys.DIRECTIONS, keys.DIRECTION_SYNONYMS)
    if direction and word not in variable.items and variable.type != "string":
        return SignalEntry(variable, node, {"change": direction}, {"change": node})
    try:
        return SignalEntry(variable, node, {"to": _target(node, variable, scope)}, {"to": node})
    except InputError:
        if word.isalpha() and (near := suggest(word, keys.DIRECTIONS)):
            raise node.error(f"{shown(word)} is not known{near}") from None
        raise


def _entry(node: Node, variable: Variable, scope: Scope, known: keys.Keys) -> SignalEntry:
    problems = Problems()
    nodes = keys.find(node, known, problems)
    found = keys.read(nodes, known, problems, variable, to=lambda child: _target(child, variable, scope))
    if len(targets := [key for key in _TARGETS if key in nodes]) > 1:
        problems.add(node, f"give only one of {' and '.join(map(shown, targets))}")
    if not nodes and not problems:
        problems.add(node, "says nothing; give 'change', 'to' or another key of a change")
    problems.raise_any()
    return SignalEntry(variable, node, found, nodes)


def _target(node: Node, variable: Variable, scope: Scope) -> Any:
    target = scope.value_or_expression(node, variable)
    if isinstance(target, float):
        return leaves.allowed(node, target, variable)
    if not isinstance(target, str):
        scope.check_known_beforehand(node, target)
    return target


def merge(general: SignalEntry, own: SignalEntry) -> SignalEntry:
    """A test's entry over its MR's, less the inherited keys that the test's own leave without meaning."""
    kept = dict(general.values)
    if any(key in own.values for key in _TARGETS):
        kept = {key: value for key, value in kept.items() if key not in (*_TARGETS, "at_least")}
    pattern = own.values.get("pattern") or ("table" if {"points", "file"} & own.values.keys() else None)
    warnings: tuple[str, ...] = ()
    if pattern:
        lost = [key for key in ("to", "by", "factor") if key in kept and not _takes(pattern, key)]
        place = own.nodes.get("pattern", own.node).place
        warnings = tuple(
            f"{place}: the pattern {pattern} takes no `{key}`, so the MR's is not used here" for key in lost
        )
        kept = {key: value for key, value in kept.items() if key != "pattern" and _takes(pattern, key)}
    if "file" not in kept and "file" not in own.values:
        kept = {key: value for key, value in kept.items() if key not in signal_tables.FILE_KEYS}
    nodes = {key: general.nodes[key] for key in kept}
    return SignalEntry(own.variable, own.node, {**kept, **own.values}, {**nodes, **own.nodes}, warnings)


def _takes(pattern: str, key: str) -> bool:
    return key in _ALWAYS_TAKEN or _READ_AS.get(key, key) in PATTERNS[pattern].keys


def make_signal(entry: SignalEntry, scope: Scope, *, complete: bool) -> Signal:
    """`complete` is false for an MR's own entry when its tests may still add what is missing."""
    settings = dict(entry.values)
    direction, initial = settings.pop("change", None), settings.pop("from", None)
    about_the_file = [key for key in signal_tables.FILE_KEYS if settings.pop(key, None)]
    if settings.pop("file", None) and (complete or "column" in about_the_file):
        settings |= _replayed(entry, scope)
    elif "file" in entry.values:
        settings |= _points_if_unambiguous(entry, scope)
    elif about_the_file and complete:
        raise entry.error(about_the_file[0], f"'{about_the_file[0]}' needs a 'file'")
    if "by" in settings:
        settings |= _signed(entry, settings.pop("by"), direction)
    signal = Signal(direction=direction, initial=initial, place=entry.node.place, warnings=entry.warnings, **settings)
    if pattern_name(signal) == "noise" and signal.at is None:
        signal = replace(signal, at=0.0)  # a chosen start would move with the horizon
    _check_pattern(entry, signal, complete)
    return signal


def _replayed(entry: SignalEntry, scope: Scope) -> dict[str, Any]:
    log = signal_tables.read_log(entry.nodes, entry.variable, scope, replayed=True)
    held = entry.values.get("interpolation") == "hold" or entry.variable.type != "real"
    return {"points": signal_tables.replayed_points(log, held=held), "began": log.began}


def _points_if_unambiguous(entry: SignalEntry, scope: Scope) -> dict[str, Any]:
    """The tests may each name a column. If the file is at fault they will say so."""
    with Problems():
        return _replayed(entry, scope)
    return {"pattern": "table"}


def _signed(entry: SignalEntry, by: float | leaves.Percentage, direction: str | None) -> dict[str, float]:
    size = by.share if isinstance(by, leaves.Percentage) else by
    if direction == "increase" and size < 0:
        raise entry.error("by", f"'change: increase' contradicts 'by: {entry.nodes['by'].text()}'")
    size = -abs(size) if direction == "decrease" else size
    return {"factor": 1 + size} if isinstance(by, leaves.Percentage) else {"by": size}


def _check_pattern(entry: SignalEntry, signal: Signal, complete: bool) -> None:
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
    if signal.is_generated and signal.direction:
        raise entry.error("change", f"the pattern {name} has no direction; narrow the variable under 'ranges'")
    if name == GLITCHES and not isinstance(signal.to, float | None):
        raise entry.error("to", "a glitch goes to a value, not to an expression")
    if name in ("chirp", "noise") and signal.over == 0:
        raise entry.error("over", f"a {name} must last longer than 0 s")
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


def _check_size_keys(entry: SignalEntry) -> None:
    """Only numbers can be added to or multiplied, and text has no order."""
    meaningless = {
        "boolean": ("by", "factor", "at_least"),
        "enumeration": ("factor",),
        "string": ("by", "factor", "at_least", "change", "from"),
    }
    for key in meaningless.get(entry.variable.type, ()):
        if key in entry.values:
            raise entry.error(key, f"'{key}' has no meaning for a variable of type {entry.variable.type}; use 'to'")
