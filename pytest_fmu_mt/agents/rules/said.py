"""What a sentence says of each variable, once its statements have their variables."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any

from pytest_fmu_mt.agents.rules.statements import Statement
from pytest_fmu_mt.variables import Variable


@dataclass(frozen=True)
class Said:
    """What a statement says of one variable."""

    variable: Variable
    features: dict[str, Any]
    link: str | None = None

    def __getitem__(self, feature: str) -> Any:
        return self.features.get(feature)

    def but(self, **features: Any) -> Said:
        """A copy with these features; None removes one."""
        return replace(self, features={k: v for k, v in (self.features | features).items() if v is not None})


@dataclass(frozen=True)
class Claim:
    effects: tuple[Said, ...]
    causes: tuple[Said, ...] = ()  # they change together
    conditions: tuple[Said, ...] = ()


@dataclass
class Context:
    """What the requirement has said so far, for "it" and for a sentence that goes on from the last."""

    causes: list[list[Said]] = field(default_factory=list)  # alternatives, each of changes made together
    effects: list[Said] = field(default_factory=list)
    conditions: list[Said] = field(default_factory=list)


Bound = tuple[Statement, list[Variable]]


def said_by(pair: Bound) -> list[Said]:
    statement, variables = pair
    return [Said(variable, dict(statement.frame), statement.link) for variable in variables]


def needs_cause(effect: Said) -> bool:
    return effect["says"] in ("change", "same", "affect", "respond") and not effect["to"]
