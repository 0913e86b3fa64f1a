"""From the lists and texts of an answer to the shape of the YAML files. The files' reader checks the result."""

from __future__ import annotations

import json
import math
from collections.abc import Iterable, Sequence
from typing import Any

from pytest_fmu_mt.agents.llm import schemas
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.mr import Plain, Signal
from pytest_fmu_mt.relations.signals import pattern_name

RELATION_KEYS = tuple(schemas.Relation.model_fields)


def relation(answer: schemas.Relation, interface: Interface) -> Plain:
    then: dict[str, list[Any]] = {}
    cited = list(dict.fromkeys([*answer.requirements, *(entry.requirement for entry in answer.then)]))
    for entry in answer.then:
        options = _options(entry.options) | ({"requirement": entry.requirement} if len(cited) > 1 else {})
        then.setdefault(entry.output, []).append({"relation": entry.relation, **options} if options else entry.relation)
    optional = {
        "requirements": cited,
        "category": answer.category,
        "given": _given(answer.given),
        "ranges": {entry.variable: [value(entry.low), value(entry.high)] for entry in answer.ranges},
        "assume": answer.assume,
    }
    return {
        "scenario": answer.scenario,
        **_stated(optional),
        "when": {entry.variable: _change(entry, interface) for entry in answer.when},
        "then": {output: entries[0] if len(entries) == 1 else entries for output, entries in then.items()},
        **_stated({"assumptions": answer.assumptions}),
    }


def case(answer: schemas.Case) -> Plain:
    when = {entry.variable: _options(entry.options) for entry in answer.when}
    return _stated({"given": _given(answer.given), "when": _stated(when)})


def facts(answer: schemas.FoundVariable, variable: Variable | None) -> Plain:
    """One entry of model.yaml's `variables`."""
    declared = variable.unit if variable else None
    unit = declared or answer.unit

    def amount(text: str | None) -> Any:
        return value(text.removesuffix(f" {unit}") if text else None)

    bounds = [amount(answer.low), amount(answer.high)]
    return _stated(
        {
            "name": answer.name,
            "unit": None if declared else answer.unit,
            "range": None if bounds == [None, None] else bounds,
            "nominal": amount(answer.nominal),
            "setpoint": answer.setpoint or None,
        }
    )


def value(text: str | None) -> Any:
    """A number, truth value, list or mapping where the text is one in JSON; else the text."""
    if text is None:
        return None
    try:
        parsed = json.loads(text)
    except (ValueError, RecursionError):
        return text.strip()
    # Quotes belong to the text: in an expression they mark a name.
    return (
        text.strip() if isinstance(parsed, str) or (isinstance(parsed, float) and not math.isfinite(parsed)) else parsed
    )


def _change(entry: schemas.Change, interface: Interface) -> Plain:
    """A file must say something of a change, so one that is left wholly open gets its default pattern."""
    stated = _stated({"change": entry.change}) | _options(entry.options)
    return stated or {"pattern": pattern_name(Signal(), interface.variables.get(entry.variable))}


def _given(entries: Iterable[schemas.Given]) -> Plain:
    return {entry.variable: value(entry.value) for entry in entries}


def _options(options: Sequence[schemas.ChangeOption | schemas.KindOption]) -> Plain:
    return _stated({option.name: value(option.value) for option in options})


def _stated(entries: Plain) -> Plain:
    return {key: entry for key, entry in entries.items() if entry not in (None, "", [], {})}
