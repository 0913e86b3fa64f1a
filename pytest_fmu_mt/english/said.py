"""What a sentence says of each variable, once its statements have their variables."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any

from pytest_fmu_mt.english.statements import Statement, Unclear
from pytest_fmu_mt.model.variables import Variable

# Features that have done their work once a statement has its variable and its role.
_SPENT = frozenset({
    "about", "absent", "after_negation", "aim", "alias", "always", "amount", "any_of", "band", "bare", "by_unit",
    "controlled", "each", "event", "every_input", "every_output", "fronted", "fully", "further", "implied", "item",
    "joint", "monotonic", "names", "nothing", "object", "other_inputs", "owner", "passive", "place", "pronoun",
    "reaches", "restricted", "returns", "reversed", "roughly", "says", "stative", "strict", "subject_given", "touches",
    "valued",
})  # fmt: skip


@dataclass(frozen=True)
class Said:
    """What a statement says of one variable."""

    variable: Variable
    features: dict[str, Any]
    link: str | None = None
    demanded: bool = False

    def __getitem__(self, feature: str) -> Any:
        return self.features.get(feature)

    def but(self, **features: Any) -> Said:
        """A copy with these features; None removes one."""
        return replace(self, features={k: v for k, v in (self.features | features).items() if v is not None})


class Features:
    """Hands out what was said of a variable, and objects to whatever is left over: nothing may be dropped."""

    def __init__(self, said: Said) -> None:
        self.said = said
        self.variable = said.variable
        self._left = set(said.features) - _SPENT

    def take(self, name: str) -> Any:
        self._left.discard(name)
        return self.said[name]

    def allow(self, *names: str) -> None:
        self._left -= set(names)

    def finish(self) -> None:
        if self._left:
            left = ", ".join(sorted(self._left)).replace("_", " ")
            raise Unclear(f"no relation expresses all that it says of {self.variable.name} ({left})")


@dataclass(frozen=True)
class StatedClaim:
    effects: tuple[Said, ...]
    causes: tuple[Said, ...] = ()  # they change together
    conditions: tuple[Said, ...] = ()


@dataclass
class Discourse:
    """What the requirement has said so far, for "it" and for a sentence that goes on from the last."""

    causes: list[list[Said]] = field(default_factory=list)  # alternatives, each of changes made together
    effects: list[Said] = field(default_factory=list)
    conditions: list[Said] = field(default_factory=list)


Bound = tuple[Statement, list[Variable]]


def said_by(pair: Bound) -> list[Said]:
    statement, variables = pair
    return [
        _signed(Said(variable, dict(statement.frame), statement.link, statement.demanded)) for variable in variables
    ]


def _signed(said: Said) -> Said:
    """Words such as "stronger" speak of a magnitude, which grows downwards where the variable is negative."""
    variable = said.variable
    usual = variable.maximum if variable.maximum is not None and variable.maximum <= 0 else variable.resting_value
    is_negative = isinstance(usual, int | float) and (usual < 0 or variable.maximum == 0)
    has_both_signs = (variable.minimum or 0) < 0 < (variable.maximum or 0)
    if said["size"] == "strength" and is_negative and not has_both_signs:
        return said.but(size=None, sign=-said["sign"])
    if (said["size"] == "strength" and has_both_signs) or (said["size"] and is_negative and not has_both_signs):
        raise Unclear(f"{variable.name} can be negative, so its value or its magnitude may be meant")
    return said.but(size=None)


def needs_cause(effect: Said) -> bool:
    return effect["says"] in ("change", "same", "affect", "respond") and not effect["to"]
