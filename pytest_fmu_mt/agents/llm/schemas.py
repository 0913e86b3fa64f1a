"""The shapes of the answers. They suit strict structured output: every field is required, and no key is free.

Names are enumerated per call to guide the model, but read as any text. The coordinator checks them, so a server
that ignores the schema costs one repair rather than the whole answer.
"""

from collections.abc import Iterable
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict
from typing_extensions import TypeAliasType

# Text whose allowed values `enumerated` fills in.
VariableName = TypeAliasType("VariableName", str)
Settable = TypeAliasType("Settable", str)
Observable = TypeAliasType("Observable", str)
RequirementId = TypeAliasType("RequirementId", str)
KindName = TypeAliasType("KindName", str)
KindOptionName = TypeAliasType("KindOptionName", str)
ChangeOptionName = TypeAliasType("ChangeOptionName", str)

Root = TypeVar("Root", bound=BaseModel)


def _without_field_titles(schema: dict[str, Any]) -> None:
    for field in schema["properties"].values():
        field.pop("title", None)


class Shape(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, json_schema_extra=_without_field_titles)


def enumerated(root: type[Root], **names: Iterable[str]) -> type[Root]:
    """`root`, with the allowed values of the aliases above written into its JSON schema."""
    allowed = {alias: list(dict.fromkeys(values)) for alias, values in names.items()}

    def model_json_schema(*arguments: Any, **options: Any) -> dict[str, Any]:
        schema = root.model_json_schema(*arguments, **options)
        definitions = schema.pop("$defs")
        for alias, definition in definitions.items():
            if allowed.get(alias):
                definition.update(title=alias, enum=allowed[alias])
        return {key: _inlined(part, definitions) for key, part in schema.items()}

    return type(root.__name__, (root,), {"model_json_schema": staticmethod(model_json_schema)})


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


class Extraction(Shape):
    summary: str
    requirements: list[FoundRequirement]
    relationships: list[FoundRelationship]
    variables: list[FoundVariable]


class Given(Shape):
    variable: Settable
    value: str


class Range(Shape):
    variable: Settable
    low: str | None
    high: str | None


class ChangeOption(Shape):
    name: ChangeOptionName
    value: str


class Change(Shape):
    variable: Settable
    change: Literal["increase", "decrease"] | None
    options: list[ChangeOption]


class KindOption(Shape):
    name: KindOptionName
    value: str


class Expectation(Shape):
    output: Observable
    relation: KindName
    options: list[KindOption]
    requirement: RequirementId


class Relation(Shape):
    scenario: str
    requirements: list[RequirementId]
    category: Literal["behavioural", "performance"]
    given: list[Given]
    ranges: list[Range]
    assume: list[str]
    when: list[Change]
    then: list[Expectation]
    assumptions: list[str]


class Skipped(Shape):
    requirement: RequirementId
    reason: str
    testable: bool


class Proposals(Shape):
    relations: list[Relation]
    skipped: list[Skipped]


class Review(Shape):
    number: int
    feedback: str
    dropped: bool
    relation: Relation | None


class Reviews(Shape):
    reviews: list[Review]


class ConcreteChange(Shape):
    variable: Settable
    options: list[ChangeOption]


class Case(Shape):
    given: list[Given]
    when: list[ConcreteChange]


class Design(Shape):
    number: int
    tests: list[Case]


class Designs(Shape):
    relations: list[Design]


class Verdict(Shape):
    summary: str
    dropped: bool
    fixed: Case | None


class Validation(Shape):
    number: int
    verdicts: list[Verdict]


class Validations(Shape):
    relations: list[Validation]


class Reading(Shape):
    input: Settable
    change: Literal["increases", "decreases", "none"]
    output: Observable
    response: Literal["increases", "decreases", "unchanged", "other"]
