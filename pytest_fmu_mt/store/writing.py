"""Writes MRs and model.yaml as YAML text."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import asdict, fields
from typing import Any

from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.kinds import KINDS
from pytest_fmu_mt.relations.mr import FORMAT_VERSION, Case, Expectation, Plain, Signal, Tolerance, Window
from pytest_fmu_mt.store import keys, layout

_SIGNAL_ORDER = sorted(keys.SIGNAL, key=lambda key: key == "points")  # the long one last
_SIGNAL_KEYS = {"direction": "change", "initial": "from"}


def dump_relation(mr: Plain) -> str:
    content = _case_in_order({"version": FORMAT_VERSION, **mr}, keys.MR)
    if "tests" in content:
        content["tests"] = [_case_in_order(test, keys.TEST) for test in content["tests"]]
    return layout.dump(content, _is_leaf)


def dump_key(key: str, value: object) -> str:
    return layout.dump({key: value}, _is_leaf)


def dump_model(model: Plain) -> str:
    content = _in_order({"version": FORMAT_VERSION, **model}, keys.MODEL)
    if "variables" in content:
        content["variables"] = {name: _in_order(facts, keys.VARIABLE) for name, facts in model["variables"].items()}
    return layout.dump(content, _is_leaf)


def _is_leaf(path: tuple[str, ...]) -> bool:
    return len(path) > 1 or (path[0] in keys.MR and keys.MR[path[0]].one_line)


def _in_order(content: Mapping[str, Any], order: Collection[str]) -> Plain:
    """Known keys in their order, then the others. Keys that say nothing are left out."""
    return {key: content[key] for key in (*order, *content) if content.get(key) not in (None, [], (), {})}


def _case_in_order(case: Plain, order: Collection[str]) -> Plain:
    content = _in_order(case, order)
    for part, inner in (("given", _SIGNAL_ORDER), ("when", _SIGNAL_ORDER), ("then", ("relation",))):
        if isinstance(content.get(part), Mapping):
            content[part] = {name: _entry_in_order(entry, inner) for name, entry in content[part].items()}
    return content


def _entry_in_order(entry: Any, order: Collection[str]) -> Any:
    if isinstance(entry, list | tuple):
        return [_entry_in_order(item, order) for item in entry]
    return _in_order(entry, order) or entry if isinstance(entry, Mapping) else entry


def case_to_plain(case: Case, interface: Interface) -> Plain:
    """The case as an item of `tests` that needs nothing from its MR."""
    variables = interface.variables
    then: dict[str, list[Any]] = {}
    for expectation in case.then:
        then.setdefault(expectation.output, []).append(_expectation(expectation, variables[expectation.output]))
    content = {
        "id": case.id or None,
        "known_failure": case.known_failure,
        "simulation": _in_order(asdict(case.simulation), ()),
        "given": {name: _plain(value, variables[name]) for name, value in case.given.items()},
        "when": {name: _plain(signal, variables[name]) for name, signal in case.when.items()},
        "then": {
            name: expectations[0] if len(expectations) == 1 else expectations for name, expectations in then.items()
        },
    }
    return _in_order(content, keys.TEST)


def _plain(value: Any, variable: Variable) -> Any:
    """A value of the variable as people write it: Booleans and enumeration items by name."""
    if isinstance(value, Signal):
        return _signal(value, variable)
    if not isinstance(value, int | float):
        return getattr(value, "text", value)
    if variable.type == "boolean" and value in (0, 1):
        return bool(value)
    return next((name for name, number in variable.items.items() if number == value), float(value))


def _signal(signal: Signal, variable: Variable) -> Plain:
    content = {_SIGNAL_KEYS.get(field.name, field.name): getattr(signal, field.name) for field in fields(signal)}
    content |= {key: _plain(content[key], variable) for key in ("from", "to")}
    content["points"] = [[time, _plain(level, variable)] for time, level in signal.points or ()]
    return _in_order({key: content.get(key) for key in _SIGNAL_ORDER}, _SIGNAL_ORDER)


def _expectation(expectation: Expectation, output: Variable) -> str | Plain:
    declared = KINDS[expectation.kind].options
    options = {
        name: _plain(value, output) if declared[name].type == "level" else _option(value)
        for name, value in expectation.options.items()
    }
    options |= {"requirement": expectation.requirement} if expectation.requirement else {}
    return {"relation": expectation.kind, **options} if options else expectation.kind


def _option(value: Any) -> Any:
    if isinstance(value, Tolerance):
        relative = f"{layout.scalar(value.relative * 100)}%"
        if value.absolute and value.relative:
            return {"absolute": value.absolute, "relative": relative}
        return relative if value.relative else value.absolute
    if isinstance(value, Window):
        return value.name or _in_order({"from": value.start, "to": value.end}, ())
    return getattr(value, "text", value)
