"""The keys of the three file formats, in the order they are written. The readers and the JSON Schemas follow these."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any, get_args

from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.relations.mr import FORMAT_VERSION, Plain, Status
from pytest_fmu_mt.relations.signals import PATTERNS
from pytest_fmu_mt.store import leaves, signal_tables
from pytest_fmu_mt.store.nodes import Node, NodeReader, Problems, keyed

DIRECTIONS = ("increase", "decrease")
DIRECTION_SYNONYMS = {f"{word}{ending}": word for word in DIRECTIONS for ending in "sd"}


@dataclass(frozen=True)
class Key:
    """One key. If it has neither reader, its value depends on other keys, and the file's own module reads it."""

    schema: Plain
    help: str = ""
    read: NodeReader | None = None
    read_for: Callable[[Node, Variable], Any] | None = None  # a value in a variable's unit
    synonyms: tuple[str, ...] = ()
    required: bool = field(default=False, kw_only=True)
    one_line: bool = field(default=False, kw_only=True)  # at the top of a file, where others take a line per item


Keys = Mapping[str, Key]


def find(node: Node, keys: Keys, problems: Problems, needed: Iterable[str] = ()) -> dict[str, Node]:
    """Return a mapping's entries under their proper spellings, and note unknown and missing keys."""
    synonyms = {synonym: name for name, key in keys.items() for synonym in key.synonyms}
    return keyed(node, keys, problems, [*required(keys), *needed], synonyms)


def read(
    nodes: Mapping[str, Node], keys: Keys, problems: Problems, variable: Variable | None = None, **more: NodeReader
) -> Plain:
    """Read the entries that have a reader: their key's own, or one in `more`."""
    found = {}
    for name, node in nodes.items():
        with problems:
            if reader := keys[name].read or more.get(name):
                found[name] = reader(node)
            elif variable and (read_for := keys[name].read_for):
                found[name] = read_for(node, variable)
    return found


def read_whole(node: Node, keys: Keys, **more: NodeReader) -> Plain:
    """Read a mapping, or raise everything that is wrong with it."""
    problems = Problems()
    found = read(find(node, keys, problems), keys, problems, None, **more)
    problems.raise_any()
    return found


def required(keys: Keys) -> list[str]:
    return [name for name, key in keys.items() if key.required]


def object_of(keys: Keys) -> Plain:
    properties = {name: key.schema | ({"description": key.help} if key.help else {}) for name, key in keys.items()}
    schema = {"type": "object", "properties": properties, "additionalProperties": False}
    return {**schema, "required": names} if (names := required(keys)) else schema


def pair_of(item: Plain) -> Plain:
    return {"type": "array", "items": item, "minItems": 2, "maxItems": 2}


def one_or_more(item: Plain) -> Plain:
    return {"anyOf": [item, {"type": "array", "items": item}]}


def _per_variable(definition: str) -> Plain:
    return {"type": "object", "properties": {}, "additionalProperties": {"$ref": f"#/definitions/{definition}"}}


def _choice(words: Iterable[str], help: str = "", synonyms: Mapping[str, str] | None = None) -> Key:
    return Key({"enum": list(words)}, help, partial(leaves.choice, known=list(words), synonyms=synonyms))


# Whatever is text to this package may look like a number to an editor: an id 010, a section 3.1.
TEXT: Plain = {"type": ["string", "number"]}
AMOUNT: Plain = {"type": ["number", "string"]}
VALUE: Plain = {"type": ["number", "string", "boolean"]}
OPEN_END: Plain = {"type": ["number", "string", "null"]}
COUNT: Plain = {"type": "integer", "minimum": 1}
RANGE: Plain = {
    "anyOf": [pair_of(OPEN_END), object_of({"min": Key(OPEN_END), "max": Key(OPEN_END)}), {"type": "string"}]
}
_FLAG = {"type": "boolean"}
_TEXTS = one_or_more(TEXT)
_TEXT_MAPPING = {"type": "object", "additionalProperties": TEXT}
_VERSION = Key({"const": FORMAT_VERSION}, "The version of the file format", leaves.count)

HORIZON = {
    "stop_time": Key(
        AMOUNT, "The length of a run, in seconds or with a unit", leaves.positive_seconds, synonyms=("horizon",)
    ),
    "step_size": Key(AMOUNT, "The time between two samples", leaves.positive_seconds, synonyms=("step",)),
}
SIMULATION = {
    "start_time": Key(AMOUNT, "The FMU's own time when a run begins; all other times count from it", leaves.instant),
    **HORIZON,
    "tolerance": Key(AMOUNT, "The relative tolerance of the FMU's solver", leaves.positive_number),
    "interface": _choice(("co-simulation", "model-exchange"), "", {"cs": "co-simulation", "me": "model-exchange"}),
    "solver": _choice(("cvode", "euler"), "For model exchange"),
}
_SIMULATION = Key(object_of(SIMULATION), one_line=True)

_COURSE = {
    "change": _choice(DIRECTIONS, "The direction; the size is sampled unless it is given", DIRECTION_SYNONYMS),
    "pattern": _choice(PATTERNS),
}
START = {"from": Key(VALUE, "The value before the change", read_for=leaves.value)}
CHANGE = {
    **_COURSE,
    "to": Key(VALUE, "The new value, or an expression over the seed's inputs and parameters"),
    "by": Key(AMOUNT, "A difference, or a percentage of the seed's value", read_for=leaves.change),
    "factor": Key(AMOUNT, "Multiplies the seed's value", leaves.number),
    "at_least": Key(AMOUNT, "The smallest change that sampling may choose", read_for=leaves.difference),
    "at": Key(AMOUNT, "When the change starts", leaves.seconds),
    "over": Key(AMOUNT, "The length of a ramp, a chirp or noise", leaves.seconds),
    "width": Key(AMOUNT, "The length of a pulse", leaves.positive_seconds),
    "period": Key(AMOUNT, "The period of a sine", leaves.positive_seconds),
    "cycles": Key(AMOUNT, "The number of a sine's periods; by default it goes on to the end", leaves.positive_number),
    "frequencies": Key(pair_of(AMOUNT), "The first and the last of a chirp, in Hz or with a unit", leaves.frequencies),
    "hold": Key(AMOUNT, "How long noise keeps each value", leaves.positive_seconds),
    "seed": Key({"type": "integer", "minimum": 0}, "Another number gives other noise", leaves.seed),
    "points": Key(
        {"type": "array", "items": pair_of(VALUE), "minItems": 1},
        "[time, value] pairs of a table",
        read_for=signal_tables.inline_points,
    ),
    "file": Key({"type": "string"}, "A CSV or XLSX file of times and values, relative to this file", Node.text),
    "column": Key(TEXT, "The file's column, by name or by number from 1", Node.text),
    "offset": Key(AMOUNT, "The time in the file at which the run begins: seconds, or a timestamp", Node.text),
    "max_gap": Key(AMOUNT, "The longest time without a value; it allows empty cells", leaves.positive_seconds),
    "interpolation": _choice(("linear", "hold")),
}
SIGNAL = _COURSE | START | CHANGE

TOLERANCE = {"absolute": Key(AMOUNT, synonyms=("abs",)), "relative": Key(AMOUNT, synonyms=("rel",))}
WINDOW = {
    "from": Key(AMOUNT, "", leaves.seconds, synonyms=("start",)),
    "to": Key(AMOUNT, "", leaves.seconds, synonyms=("end",)),
}
WINDOW_NAMES = ("all", "steady", "after_change", "after_start")

_ID = {"id": Key(TEXT, "Part of the name of each test", leaves.identifier)}
_SETUP = {
    "known_failure": Key({"type": ["string", "boolean"]}, "Why it is expected to fail"),
    "simulation": _SIMULATION,
}
_GIVEN_WHEN_THEN = {
    "given": Key(_per_variable("given"), "The seed run: inputs and parameters"),
    "when": Key(_per_variable("when"), "What differs in the follow-up run; without it, each test has one run"),
    "then": Key(_per_variable("then"), "Per output: a relation, or a list of them"),
}
TEST = _ID | _SETUP | _GIVEN_WHEN_THEN
MR = {
    "version": _VERSION,
    **_ID,
    "scenario": Key(TEXT, "What the relation says, in one sentence", Node.text),
    "requirements": Key(_TEXTS, "The ids of the requirements that it tests", leaves.identifiers, one_line=True),
    "quotes": Key(_TEXT_MAPPING, "Each requirement's words when the relation was made", leaves.text_mapping),
    "category": Key(TEXT, "behavioural, performance, or a word of your own", leaves.optional_text),
    "status": Key(
        {"enum": list(get_args(Status))},
        "A rejected relation is not run",
        lambda node: "draft" if node.is_empty else leaves.choice(node, get_args(Status)),
    ),
    **_SETUP,
    "ranges": Key(_per_variable("range"), "Where the relation holds"),
    "assume": Key(one_or_more({"type": "string"}), "Conditions on inputs and parameters, true of both runs"),
    "beyond_declared": Key(_TEXTS, "Variables that the specification takes past the FMU's own range", one_line=True),
    **_GIVEN_WHEN_THEN,
    "tests": Key({"type": "array", "items": object_of(TEST)}, "Each adds to or overrides the relation's parts"),
    "assumptions": Key(_TEXTS, "Values that the specification does not give", leaves.texts),
    "flags": Key(_TEXTS, "Why a reviewer should look closely", leaves.texts),
    "feedback": Key(TEXT, "The refiner's remarks", leaves.optional_text),
    "origin": Key(_TEXT_MAPPING, "What made the file", leaves.text_mapping, one_line=True),
}
MR_REQUIRED = ("version", "id", "scenario", "then")

VARIABLE = {
    "name": Key(TEXT, "What the specification calls it", Node.text, synonyms=("spec_name",)),
    "terms": Key(_TEXTS, "Further words or tags by which the specification means it", leaves.texts),
    "unit": Key(TEXT, "The unit that the FMU's numbers are in", synonyms=("units",)),
    "range": Key(RANGE, "The operating range; it narrows the FMU's own"),
    "min": Key(AMOUNT, synonyms=("minimum", "low")),
    "max": Key(AMOUNT, synonyms=("maximum", "high")),
    "nominal": Key(
        VALUE, "An input's value in a test that does not name it", read_for=leaves.value, synonyms=("nominal_value",)
    ),
    "setpoint": Key(_FLAG, "Whether it is a set-point, which sampling leaves at rest", leaves.flag),
    "noise_floor": Key(AMOUNT, "The largest difference that counts as none", read_for=leaves.difference),
    "not_mutated": Key(TEXT, "Why it gets no mutants; the reports show this reason", leaves.reason),
}
MODEL = {"version": _VERSION, "simulation": _SIMULATION, "variables": Key(_per_variable("variable"), "", Node.entries)}

REQUIREMENT = {
    "id": Key(TEXT, "", Node.text, required=True),
    "quote": Key(TEXT, "The requirement's words, verbatim", Node.text, synonyms=("text",), required=True),
    "document": Key(TEXT, "", leaves.optional_text),
    "page": Key(COUNT, "", lambda node: None if node.is_empty else leaves.count(node)),
    "section": Key(TEXT, "", leaves.optional_text),
    "testable": Key(_FLAG, "False if no simulation can test it", leaves.flag),
    "reason": Key(TEXT, "Why it has no relation", leaves.optional_text),
    "unfinished": Key(_FLAG, "True if generation stopped before it had decided on it", leaves.flag),
    "status": Key(TEXT, "Its status in the document", leaves.optional_text),
    "type": Key(TEXT, "Its object type in the document", leaves.optional_text),
    "unbound": Key(_TEXTS, "Its terms that name no variable; bind them with `terms` in model.yaml", leaves.texts),
}
REQUIREMENT_LIST = {
    "version": _VERSION,
    "requirements": Key({"type": "array", "items": object_of(REQUIREMENT)}),
    "documents": Key(
        {"type": "object", "additionalProperties": _TEXT_MAPPING}, "Hashes, per document", leaves.text_mappings
    ),
    "interface": Key(_TEXT_MAPPING, "The variables as they were when the relations were made", leaves.text_mapping),
    "unconfirmed": Key(_TEXT_MAPPING, "People's MRs that were stale when this list was last made", leaves.text_mapping),
    "described": Key(_TEXT_MAPPING, "What generation wrote into model.yaml", leaves.text_mapping),
}
