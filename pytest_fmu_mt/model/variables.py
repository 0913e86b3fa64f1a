"""What a model shows to the outside: its variables, as the FMU and model.yaml describe them."""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from pytest_fmu_mt.model.structure import Structure

# Booleans are 0 or 1 and enumeration items their number; only String and Binary variables hold text.
Value = float | str
VariableType = Literal["real", "integer", "boolean", "enumeration", "string"]
Causality = Literal["input", "output", "parameter", "local"]


@dataclass(frozen=True)
class BaseUnit:
    """An FMU's own definition of a unit: SI value = factor * value + offset."""

    exponents: tuple[tuple[str, int], ...]  # non-zero powers of kg, m, s, A, K, mol, cd, rad
    factor: float = 1.0
    offset: float = 0.0


@dataclass(frozen=True)
class Variable:
    """One scalar. An array element and an alias are each a variable of their own."""

    name: str
    causality: Causality  # whatever can only be read, and is no output, is "local"
    type: VariableType = "real"
    description: str = ""
    unit: str | None = None
    base_unit: BaseUnit | None = None
    relative: bool = False  # a difference, so unit offsets do not apply
    start: Value | None = None
    minimum: float | None = None
    maximum: float | None = None
    items: Mapping[str, int] = field(default_factory=dict)  # of an enumeration
    settable: bool = False  # before initialisation: inputs, parameters, and states with a start value
    tunable: bool = False  # during the run: inputs and tunable parameters
    alias_of: str | None = None
    # The rest comes from model.yaml alone. FMI's `nominal` is a scale, not an operating point.
    spec_name: str | None = None
    terms: tuple[str, ...] = ()  # what else the specification calls it, as a person has said
    nominal: Value | None = None
    range_stated: bool = False  # the bounds are an operating range, not just what the FMU can hold
    wider_range: tuple[float | None, float | None] | None = None  # the operating range, if the FMU's is narrower
    setpoint: bool = False
    noise_floor: float | None = None
    not_mutated: str | None = None  # why it gets no mutants

    @property
    def is_discrete(self) -> bool:
        return self.type in ("boolean", "integer", "enumeration")

    @property
    def operating_range(self) -> tuple[float | None, float | None]:
        """What a test may ask for. Where the FMU declares less, such a test fails."""
        return self.wider_range or (self.minimum, self.maximum)

    def beyond_declared(self) -> Variable:
        """The variable as a test sees it that the FMU's own range does not bind. A stated range still does."""
        return self if self.range_stated else replace(self, wider_range=(None, None))

    @property
    def resting_value(self) -> Value:
        """The value that it has when a test does not name it."""
        if self.nominal is not None:
            return self.nominal
        if self.start is not None:
            return self.start
        return "" if self.type == "string" else 0.0


@dataclass(frozen=True)
class Interface:
    model_identifier: str
    variables: Mapping[str, Variable]
    model_name: str = ""
    description: str = ""
    default_stop_time: float | None = None  # counted from the start time
    default_step_size: float | None = None
    fixed_step: float | None = None  # a step that is chosen for the model is a whole multiple of this
    takes_other_steps: bool = False  # the model only needs its step to be constant, so a person may state any
    default_start_time: float = 0.0
    structure: Structure | None = None  # of a system of several FMUs

    def is_off_grid(self, step_size: float) -> bool:
        """Whether the model has a fixed step, of which this is no whole multiple."""
        return self.fixed_step is not None and abs(math.remainder(step_size, self.fixed_step)) > 1e-9 * step_size

    def beyond_declared(self, names: Collection[str]) -> Interface:
        """The interface for an MR that the FMU's own ranges of these variables do not bind."""
        freed = {name: self.variables[name].beyond_declared() for name in names if name in self.variables}
        return replace(self, variables={**self.variables, **freed}) if freed else self

    def _with_causality(self, causality: Causality) -> list[Variable]:
        return [v for v in self.variables.values() if v.causality == causality and v.alias_of is None]

    @cached_property
    def inputs(self) -> list[Variable]:
        return self._with_causality("input")

    @cached_property
    def outputs(self) -> list[Variable]:
        return self._with_causality("output")

    @cached_property
    def parameters(self) -> list[Variable]:
        return self._with_causality("parameter")
