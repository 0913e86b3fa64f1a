"""The shapes of the answers, and how the YAML files write what they hold.

They suit strict structured output: every field is required, and no key is free. A class's docstring would be sent.
Names are enumerated per call to guide the model, but read as any text. The agents check them, so a server
that ignores the schema costs one repair rather than the whole answer.
"""

import json
import math
from collections.abc import Iterable, Iterator
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict
from typing_extensions import TypeAliasType

from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.mr import Plain, Signal
from pytest_fmu_mt.relations.signals import pattern_name

# Text whose allowed values `enumerated` fills in.
VariableName = TypeAliasType("VariableName", str)
Settable = TypeAliasType("Settable", str)
Observable = TypeAliasType("Observable", str)
RequirementId = TypeAliasType("RequirementId", str)
KindName = TypeAliasType("KindName", str)
KindOptionName = TypeAliasType("KindOptionName", str)
ChangeOptionName = TypeAliasType("ChangeOptionName", str)

# OpenAI's limits on a schema's enumerations, less a margin for the fixed ones and the names of fields.
MOST_VALUES = 950
MOST_CHARACTERS = 110_000
MOST_CHARACTERS_OF_A_LIST = 15_000

Root = TypeVar("Root", bound=BaseModel)


def _tidy_titles(schema: dict[str, Any]) -> None:
    schema["title"] = schema["title"].removesuffix("Shape")
    for field in schema["properties"].values():
        field.pop("title", None)


class Shape(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, json_schema_extra=_tidy_titles)


def enumerated(root: type[Root], **names: Iterable[str]) -> type[Root]:
    """`root`, with the allowed values of the aliases above written into its JSON schema."""
    allowed = {alias: list(dict.fromkeys(values)) for alias, values in names.items()}

    def model_json_schema(*arguments: Any, **options: Any) -> dict[str, Any]:
        schema = root.model_json_schema(*arguments, **options)
        definitions = schema.pop("$defs")
        uses = json.dumps(_inlined(schema, definitions | {alias: {"alias": alias} for alias in allowed}))
        for alias in _enumerable({alias: (allowed[alias], uses.count(f'"alias": "{alias}"')) for alias in allowed}):
            definitions[alias].update(title=alias, enum=allowed[alias])
        return {key: _inlined(part, definitions) for key, part in schema.items()}

    return type(root.__name__.removesuffix("Shape"), (root,), {"model_json_schema": staticmethod(model_json_schema)})


def _enumerable(lists: dict[str, tuple[list[str], int]]) -> Iterator[str]:
    """The aliases whose values, written as often as each is used, fit a strict schema; the shortest lists first."""
    values = characters = 0
    for alias, (names, uses) in sorted(lists.items(), key=lambda entry: len(entry[1][0]) * entry[1][1]):
        length = sum(map(len, names))
        fits = values + len(names) * uses <= MOST_VALUES and characters + length * uses <= MOST_CHARACTERS
        if names and uses and fits and length <= MOST_CHARACTERS_OF_A_LIST:
            values, characters = values + len(names) * uses, characters + length * uses
            yield alias


def _inlined(part: Any, definitions: dict[str, Any]) -> Any:
    """Without $ref, which some builds of llama.cpp take for any object."""
    if isinstance(part, list):
        return [_inlined(item, definitions) for item in part]
    if not isinstance(part, dict):
        return part
    if "$ref" in part:
        return _inlined(definitions[part["$ref"].rpartition("/")[2]], definitions)
    return {key: _inlined(item, definitions) for key, item in part.items()}


class FoundRequirement(Shape):
    id: str
    quote: str


class FoundRelationship(Shape):
    cause: VariableName
    effect: VariableName
    statement: str
    quote: str


class FoundVariable(Shape):
    variable: VariableName
    name: str | None
    unit: str | None
    low: str | None
    high: str | None
    nominal: str | None
    setpoint: bool
    quote: str

    def written(self, variable: Variable | None) -> Plain:
        """One entry of model.yaml's `variables`."""
        declared = variable.unit if variable else None
        unit = declared or self.unit

        def amount(text: str | None) -> Any:
            return _value(text.removesuffix(f" {unit}") if text else None)

        bounds = [amount(self.low), amount(self.high)]
        return _stated(
            {
                "name": self.name,
                "unit": None if declared else self.unit,
                "range": None if bounds == [None, None] else bounds,
                "nominal": amount(self.nominal),
                "setpoint": self.setpoint or None,
            }
        )


class ExtractionShape(Shape):
    summary: str
    requirements: list[FoundRequirement]
    relationships: list[FoundRelationship]
    variables: list[FoundVariable]


class GivenShape(Shape):
    variable: Settable
    value: str


class RangeShape(Shape):
    variable: Settable
    low: str | None
    high: str | None


class ChangeOptionShape(Shape):
    name: ChangeOptionName
    value: str


class ChangeShape(Shape):
    variable: Settable
    change: Literal["increase", "decrease"] | None
    options: list[ChangeOptionShape]

    def written(self, interface: Interface) -> Plain:
        """A file must say something of a change, so one that is left wholly open gets its default pattern."""
        stated = _stated({"change": self.change}) | _options(self.options)
        return stated or {"pattern": pattern_name(Signal(), interface.variables.get(self.variable))}


class KindOptionShape(Shape):
    name: KindOptionName
    value: str


class ExpectationShape(Shape):
    output: Observable
    relation: KindName
    options: list[KindOptionShape]
    requirement: RequirementId


class RelationShape(Shape):
    scenario: str
    requirements: list[RequirementId]
    category: Literal["behavioural", "performance"]
    given: list[GivenShape]
    ranges: list[RangeShape]
    assume: list[str]
    when: list[ChangeShape]
    then: list[ExpectationShape]
    assumptions: list[str]

    def written(self, interface: Interface) -> Plain:
        then: dict[str, list[Any]] = {}
        cited = list(dict.fromkeys([*self.requirements, *(entry.requirement for entry in self.then)]))
        for entry in self.then:
            options = _options(entry.options) | ({"requirement": entry.requirement} if len(cited) > 1 else {})
            then.setdefault(entry.output, []).append(
                {"relation": entry.relation, **options} if options else entry.relation
            )
        optional = {
            "requirements": cited,
            "category": self.category,
            "given": _given(self.given),
            "ranges": {entry.variable: [_value(entry.low), _value(entry.high)] for entry in self.ranges},
            "assume": self.assume,
        }
        return {
            "scenario": self.scenario,
            **_stated(optional),
            **_stated({"when": {entry.variable: entry.written(interface) for entry in self.when}}),
            "then": {output: entries[0] if len(entries) == 1 else entries for output, entries in then.items()},
            **_stated({"assumptions": self.assumptions}),
        }


class SkippedShape(Shape):
    requirement: RequirementId
    reason: str
    testable: bool


class ProposalsShape(Shape):
    relations: list[RelationShape]
    skipped: list[SkippedShape]


class ReviewShape(Shape):
    number: int
    feedback: str
    dropped: bool
    relation: RelationShape | None


class ReviewsShape(Shape):
    reviews: list[ReviewShape]


class ConcreteChangeShape(Shape):
    variable: Settable
    options: list[ChangeOptionShape]


class CaseShape(Shape):
    given: list[GivenShape]
    when: list[ConcreteChangeShape]

    def written(self) -> Plain:
        when = {entry.variable: _options(entry.options) for entry in self.when}
        return _stated({"given": _given(self.given), "when": _stated(when)})


class DesignShape(Shape):
    number: int
    tests: list[CaseShape]


class DesignsShape(Shape):
    relations: list[DesignShape]


class VerdictShape(Shape):
    summary: str
    dropped: bool
    fixed: CaseShape | None


class ValidationShape(Shape):
    number: int
    verdicts: list[VerdictShape]


class ValidationsShape(Shape):
    relations: list[ValidationShape]


class ReadingShape(Shape):
    input: Settable
    change: Literal["increases", "decreases", "none"]
    output: Observable
    response: Literal["increases", "decreases", "unchanged", "other"]


def _value(text: str | None) -> Any:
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


def _given(entries: Iterable[GivenShape]) -> Plain:
    return {entry.variable: _value(entry.value) for entry in entries}


def _options(options: Iterable[ChangeOptionShape | KindOptionShape]) -> Plain:
    return _stated({option.name: _value(option.value) for option in options})


def _stated(entries: Plain) -> Plain:
    return {key: entry for key, entry in entries.items() if entry not in (None, "", [], {})}
