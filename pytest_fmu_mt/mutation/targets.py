"""The variables that get mutants. They follow from the FMU and model.yaml, and never from the tests."""

from __future__ import annotations

from collections.abc import Iterable

from pytest_fmu_mt.model.variables import Interface, Variable


def mutable(variables: Iterable[Variable]) -> list[Variable]:
    return [variable for variable in variables if variable.type != "string" and variable.not_mutated is None]


def observed_targets(interface: Interface, declared: Interface) -> list[Variable]:
    """The outputs, and the local variables that model.yaml describes. A model with neither has all its locals."""
    local = [v for v in interface.variables.values() if v.causality == "local" and v.alias_of is None]
    described = [v for v in local if v.not_mutated is None and v != declared.variables.get(v.name)]
    return mutable([*interface.outputs, *described] or local)


def left_out(interface: Interface) -> dict[str, str]:
    """The variables that model.yaml keeps from mutation, each with its reason."""
    return {v.name: v.not_mutated for v in interface.variables.values() if v.not_mutated and v.alias_of is None}
