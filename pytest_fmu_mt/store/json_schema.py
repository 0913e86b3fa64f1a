"""JSON Schemas of the three formats, for an editor's completion. They know only the usual spelling of each key."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, get_args

from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.kinds import KINDS, Kind, Option
from pytest_fmu_mt.relations.mr import FORMAT_VERSION, Plain, Status
from pytest_fmu_mt.relations.signals import PATTERNS
from pytest_fmu_mt.store.mr_file import REQUIRED_KEYS
from pytest_fmu_mt.store.parsing.expectations import WINDOWS
from pytest_fmu_mt.store.parsing.signal_entries import DIRECTIONS, INTERPOLATIONS
from pytest_fmu_mt.store.parsing.simulation import INTERFACES, SOLVERS

FORMATS = ("relation", "model", "requirements")

# Whatever is text to this package may look like a number to an editor: an id 010, a section 3.1.
_TEXT = {"type": ["string", "number"]}
_AMOUNT = {"type": ["number", "string"]}
_VALUE = {"type": ["number", "string", "boolean"]}
_OPEN_END = {"type": ["number", "string", "null"]}
_TEXT_MAPPING = {"type": "object", "additionalProperties": _TEXT}
_VERSION = {"const": FORMAT_VERSION, "description": "The version of the file format"}


def json_schema(name: str, interface: Interface | None = None) -> Plain:
    """With an interface, the schema also offers the FMU's variable names."""
    if name not in FORMATS:
        raise MtError(f"there is no schema '{name}'; use one of {', '.join(FORMATS)}")
    names = _Names(interface)
    body = _relation(names) if name == "relation" else _model(names) if name == "model" else _requirements()
    return {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"pytest-fmu-mt {name} file", **body}


class _Names:
    def __init__(self, interface: Interface | None) -> None:
        variables = interface.variables.values() if interface else ()
        self.settable = {v.name: v.description for v in variables if v.settable}
        self.outputs = {v.name: v.description for v in variables if v.causality == "output"}


def _said(schema: Plain, description: str) -> Plain:
    return {**schema, "description": description}


def _object(properties: Plain, required: Iterable[str] = ()) -> Plain:
    schema = {"type": "object", "properties": properties, "additionalProperties": False}
    return {**schema, "required": names} if (names := list(required)) else schema


def _pair(item: Plain) -> Plain:
    return {"type": "array", "items": item, "minItems": 2, "maxItems": 2}


def _one_or_more(item: Plain) -> Plain:
    return {"anyOf": [item, {"type": "array", "items": item}]}


def _ref(name: str) -> Plain:
    return {"$ref": f"#/definitions/{name}"}


def _per_variable(definition: str, offered: dict[str, str]) -> Plain:
    known = {name: {"allOf": [_ref(definition)], "description": text} for name, text in offered.items()}
    return {"type": "object", "properties": known, "additionalProperties": _ref(definition)}


def _range() -> Plain:
    return {"anyOf": [_pair(_OPEN_END), _object({"min": _OPEN_END, "max": _OPEN_END}), {"type": "string"}]}


def _simulation() -> Plain:
    return _object(
        {
            "stop_time": _said(_AMOUNT, "The length of a run, in seconds or with a unit"),
            "step_size": _said(_AMOUNT, "The time between two samples"),
            "tolerance": _said(_AMOUNT, "The relative tolerance of the FMU's solver"),
            "interface": {"enum": list(INTERFACES)},
            "solver": _said({"enum": list(SOLVERS)}, "For model exchange"),
        }
    )


def _signal() -> Plain:
    return {
        "change": _said({"enum": list(DIRECTIONS)}, "The direction; the size is sampled unless it is given"),
        "pattern": {"enum": list(PATTERNS)},
        "to": _said(_VALUE, "The new value, or an expression over the seed's inputs and parameters"),
        "by": _said(_AMOUNT, "A difference, or a percentage of the seed's value"),
        "factor": _said(_AMOUNT, "Multiplies the seed's value"),
        "at_least": _said(_AMOUNT, "The smallest change that sampling may choose"),
        "at": _said(_AMOUNT, "When the change starts"),
        "over": _said(_AMOUNT, "The length of a ramp"),
        "width": _said(_AMOUNT, "The length of a pulse"),
        "period": _said(_AMOUNT, "The period of a sine"),
        "cycles": _said(_AMOUNT, "The number of a sine's periods; by default it goes on to the end"),
        "points": _said({"type": "array", "items": _pair(_VALUE), "minItems": 1}, "[time, value] pairs of a table"),
        "file": _said({"type": "string"}, "A CSV file of times and values, relative to this file"),
        "column": _said(_TEXT, "The CSV file's column, by name or by number from 1"),
        "interpolation": {"enum": list(INTERPOLATIONS)},
    }


def _option(option: Option) -> Plain:
    shapes: dict[str, Any] = {
        "level": _VALUE,
        "count": {"type": "integer", "minimum": 1},
        "condition": {"type": "string"},
        "choice": {"enum": list(option.choices)},
        "tolerance": {"anyOf": [_AMOUNT, _object({"absolute": _AMOUNT, "relative": _AMOUNT})]},
        "window": {"anyOf": [{"enum": list(WINDOWS)}, _pair(_OPEN_END), _object({"from": _AMOUNT, "to": _AMOUNT})]},
    }
    return _said(shapes.get(option.type, _AMOUNT), option.help)


def _spellings(kind: Kind) -> list[Plain]:
    name = _said({"const": kind.name}, kind.help)
    options = {key: _option(option) for key, option in kind.options.items()}
    options["requirement"] = _said(_TEXT, "Which of the relation's requirements this checks")
    required = [key for key, option in kind.options.items() if option.required]
    return [
        *([] if required else [name]),
        _object({"relation": name, **options}, ["relation", *required]),
        _object({kind.name: _said(_object(options, required), kind.help)}, [kind.name]),
    ]


def _relation(names: _Names) -> Plain:
    parts = {
        "id": _said(_TEXT, "Part of the name of each test"),
        "known_failure": _said({"type": ["string", "boolean"]}, "Why it is expected to fail"),
        "simulation": _simulation(),
        "given": _said(_per_variable("given", names.settable), "The seed run: inputs and parameters"),
        "when": _said(_per_variable("when", names.settable), "What differs in the follow-up run"),
        "then": _said(_per_variable("then", names.outputs), "Per output: a relation, or a list of them"),
    }
    own = {
        "version": _VERSION,
        "scenario": _said(_TEXT, "What the relation says, in one sentence"),
        "requirements": _said(_one_or_more(_TEXT), "The ids of the requirements that it tests"),
        "quotes": _said(_TEXT_MAPPING, "Each requirement's words when the relation was made"),
        "category": _said(_TEXT, "behavioural, performance, or a word of your own"),
        "status": _said({"enum": list(get_args(Status))}, "A rejected relation is not run"),
        "ranges": _said(_per_variable("range", names.settable), "Where the relation holds"),
        "assume": _said(_one_or_more({"type": "string"}), "Conditions on inputs and parameters, true of both runs"),
        "tests": _said({"type": "array", "items": _object(parts)}, "Each adds to or overrides the relation's parts"),
        "assumptions": _said(_one_or_more(_TEXT), "Values that the specification does not give"),
        "flags": _said(_one_or_more(_TEXT), "Why a reviewer should look closely"),
        "feedback": _said(_TEXT, "The refiner's remarks"),
        "origin": _said(_TEXT_MAPPING, "What made the file"),
    }
    definitions = {
        "given": {"anyOf": [_VALUE, _object({"from": _said(_VALUE, "The value before the change"), **_signal()})]},
        "when": {"anyOf": [{"enum": list(DIRECTIONS)}, _VALUE, _object(_signal())]},
        "then": _one_or_more(_ref("relation")),
        "relation": {"anyOf": [spelling for kind in KINDS.values() for spelling in _spellings(kind)]},
        "range": _range(),
    }
    return {**_object(own | parts, REQUIRED_KEYS), "definitions": definitions}


def _model(names: _Names) -> Plain:
    facts = {
        "name": _said(_TEXT, "What the specification calls it"),
        "unit": _said(_TEXT, "The unit that the FMU's numbers are in"),
        "range": _said(_range(), "The operating range; it narrows the FMU's own"),
        "min": _AMOUNT,
        "max": _AMOUNT,
        "nominal": _said(_VALUE, "An input's value in a test that does not name it"),
        "setpoint": _said({"type": "boolean"}, "Whether it is a set-point, which sampling leaves at rest"),
        "noise_floor": _said(_AMOUNT, "The largest difference that counts as none"),
    }
    variables = _per_variable("variable", names.settable | names.outputs)
    properties = {"version": _VERSION, "simulation": _simulation(), "variables": variables}
    return {**_object(properties), "definitions": {"variable": _object(facts)}}


def _requirements() -> Plain:
    requirement = {
        "id": _TEXT,
        "quote": _said(_TEXT, "The requirement's words, verbatim"),
        "document": _TEXT,
        "page": {"type": "integer", "minimum": 1},
        "section": _TEXT,
        "testable": _said({"type": "boolean"}, "False if no simulation can test it"),
        "reason": _said(_TEXT, "Why it has no relation"),
    }
    return _object(
        {
            "version": _VERSION,
            "requirements": {"type": "array", "items": _object(requirement, ["id", "quote"])},
            "documents": _said({"type": "object", "additionalProperties": _TEXT_MAPPING}, "Hashes, per document"),
            "interface": _said(_TEXT_MAPPING, "The variables as they were when the relations were made"),
            "described": _said(_TEXT_MAPPING, "What generation wrote into model.yaml"),
        }
    )
