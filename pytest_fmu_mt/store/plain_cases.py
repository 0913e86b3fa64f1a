"""A case as the plain values that its file would hold."""

from __future__ import annotations

from dataclasses import asdict, fields
from typing import Any

from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.kinds import KINDS
from pytest_fmu_mt.relations.mr import Case, Expectation, Plain, Signal, Tolerance, Window
from pytest_fmu_mt.store import keys
from pytest_fmu_mt.store.writing import SIGNAL_ORDER, in_order
from pytest_fmu_mt.store.yaml_text import scalar

_SIGNAL_KEYS = {"direction": "change", "initial": "from"}


def case_to_plain(case: Case, interface: Interface) -> Plain:
    """The case as an item of `tests` that needs nothing from its MR."""
    variables = interface.variables
    then: dict[str, list[Any]] = {}
    for expectation in case.then:
        then.setdefault(expectation.output, []).append(_expectation(expectation, variables[expectation.output]))
    content = {
        "id": case.id or None,
        "known_failure": case.known_failure,
        "simulation": in_order(asdict(case.simulation), ()),
        "given": {name: _plain(value, variables[name]) for name, value in case.given.items()},
        "when": {name: _plain(signal, variables[name]) for name, signal in case.when.items()},
        "then": {
            name: expectations[0] if len(expectations) == 1 else expectations for name, expectations in then.items()
        },
    }
    return in_order(content, keys.TEST)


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
    content["frequencies"] = list(signal.frequencies or ())
    content["points"] = [[time, _plain(level, variable)] for time, level in signal.points or ()]
    return in_order({key: content.get(key) for key in SIGNAL_ORDER}, SIGNAL_ORDER)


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
        relative = f"{scalar(value.relative * 100)}%"
        if value.absolute and value.relative:
            return {"absolute": value.absolute, "relative": relative}
        return relative if value.relative else value.absolute
    if isinstance(value, Window):
        return value.name or in_order({"from": value.start, "to": value.end}, ())
    return getattr(value, "text", value)
