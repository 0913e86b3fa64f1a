"""JSON Schemas of the three formats, for an editor's completion. They know only the usual spelling of each key."""

from __future__ import annotations

from typing import Any

from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.kinds import KINDS, Kind, Option
from pytest_fmu_mt.relations.mr import SEQUENCE, Plain
from pytest_fmu_mt.store import keys
from pytest_fmu_mt.store.keys import AMOUNT, VALUE, Key, object_of


def json_schema(name: str, interface: Interface | None = None) -> Plain:
    """Return the schema of a format. With an interface, it also offers the FMU's variable names."""
    model = object_of(keys.MODEL) | {"definitions": {"variable": object_of(keys.VARIABLE)}}
    formats = {"relation": _mr(), "model": model, "requirements": object_of(keys.REQUIREMENT_LIST)}
    if name not in formats:
        raise MtError(f"there is no schema '{name}'; use one of {', '.join(formats)}")
    variables = interface.variables.values() if interface else ()
    settable = {v.name: v.description for v in variables if v.settable}
    outputs = {v.name: v.description for v in variables if v.causality == "output"}
    names = dict.fromkeys(("given", "when", "range"), settable) | {"then": outputs, "variable": settable | outputs}
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"pytest-fmu-mt {name} file"}
    return {**head, **_offering(formats[name], names)}


def _offering(schema: Any, names: dict[str, dict[str, str]]) -> Any:
    """Fill each mapping by variable with the names and descriptions that suit its definition."""
    match schema:
        case {"additionalProperties": {"$ref": str(path)} as entry}:
            offered = names[path.rpartition("/")[2]].items()
            return {**schema, "properties": {name: {"allOf": [entry], "description": text} for name, text in offered}}
        case dict():
            return {key: _offering(part, names) for key, part in schema.items()}
    return schema


def _mr() -> Plain:
    own = {name: key for name, key in keys.MR.items() if name not in keys.TEST}
    definitions = {
        "given": {"anyOf": [{"const": SEQUENCE}, VALUE, object_of(keys.START | keys.CHANGE)]},
        "when": {"anyOf": [{"enum": [*keys.DIRECTIONS, SEQUENCE]}, VALUE, object_of(keys.CHANGE)]},
        "then": keys.one_or_more({"$ref": "#/definitions/relation"}),
        "relation": {"anyOf": [spelling for kind in KINDS.values() for spelling in _spellings(kind)]},
        "range": keys.RANGE,
    }
    return object_of(own | keys.TEST) | {"required": list(keys.MR_REQUIRED), "definitions": definitions}


def _spellings(kind: Kind) -> list[Plain]:
    options = {name: _option(option) for name, option in kind.options.items()}
    options["requirement"] = Key(keys.TEXT, "Which of the relation's requirements this checks")
    return [
        *([] if keys.required(options) else [{"const": kind.name, "description": kind.help}]),
        object_of({"relation": Key({"const": kind.name}, kind.help, required=True), **options}),
        object_of({kind.name: Key(object_of(options), kind.help, required=True)}),
    ]


def _option(option: Option) -> Key:
    shapes: dict[str, Plain] = {
        "level": VALUE,
        "text": keys.TEXT,
        "variable": {"type": "string"},
        "count": keys.COUNT,
        "condition": {"type": "string"},
        "choice": {"enum": list(option.choices)},
        "tolerance": {"anyOf": [AMOUNT, object_of(keys.TOLERANCE)]},
        "window": {"anyOf": [{"enum": list(keys.WINDOW_NAMES)}, keys.pair_of(keys.OPEN_END), object_of(keys.WINDOW)]},
    }
    return Key(shapes.get(option.type, AMOUNT), option.help, required=option.required)
