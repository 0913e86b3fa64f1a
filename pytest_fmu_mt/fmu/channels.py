"""Turning a plan's named values into arrays of the FMU's own types."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pytest_fmu_mt.errors import SimulationError, suggest
from pytest_fmu_mt.fmu.description import Fmu
from pytest_fmu_mt.fmu.model_variables import Slot
from pytest_fmu_mt.model.runs import Plan, Series
from pytest_fmu_mt.model.variables import Value, Variable

TEXT_KINDS = ("String", "Binary")
Column = Value | Series


@dataclass
class Group:
    """Values of one type that go through one FMI call."""

    kind: str
    references: list[int] = field(default_factory=list)
    columns: list[Column] = field(default_factory=list)
    is_input: bool = False
    first_columns: dict[int, int] = field(default_factory=dict)  # by reference


def refuse(message: str) -> SimulationError:
    return SimulationError("refused", message)


@cache
def native_type(kind: str, fmi_major: int) -> np.dtype[Any]:
    boolean = "int32" if fmi_major == 2 else "uint8"
    return np.dtype({"Real": "float64", "Integer": "int32", "Boolean": boolean}.get(kind, kind.lower()))


def native_rows(group: Group, fmi_major: int) -> NDArray[Any]:
    """The group's values in the FMU's own type: one row if nothing varies, else one for each step."""
    dtype = native_type(group.kind, fmi_major)
    rows = np.empty((max(np.size(column) for column in group.columns), len(group.columns)), dtype)
    for position, column in enumerate(group.columns):
        if dtype.kind != "f" and not isinstance(column, np.ndarray):
            # A declared start of 2^63 - 1 has been rounded up on its way through a float.
            rows[:, position] = max(min(int(column), np.iinfo(dtype).max), np.iinfo(dtype).min)
        elif dtype == np.float32 and (largest := float(np.abs(column).max())) > float(np.finfo(dtype).max):
            raise refuse(f"{largest:g} is too large for a Float32 variable")
        else:
            rows[:, position] = column
    return rows


def find_variable(fmu: Fmu, name: str) -> Variable:
    variables = fmu.interface.variables
    if name not in variables:
        raise refuse(f"the FMU has no variable '{name}'{suggest(name, variables)}")
    return variables[name]


def setter_groups(fmu: Fmu, plan: Plan, corrections: Mapping[str, Value]) -> tuple[list[Group], list[Group]]:
    """The groups of parameters, and those of inputs."""
    given = _by_main_name(fmu, plan)
    return _parameter_groups(fmu, plan, given, corrections), _input_groups(fmu, plan, given)


def _parameter_groups(
    fmu: Fmu, plan: Plan, given: Mapping[str, Column], corrections: Mapping[str, Value]
) -> list[Group]:
    """What is set once, before initialisation."""
    given = {name: c[0] if isinstance(c, np.ndarray) else c for name, c in given.items()}
    values = {**corrections, **{name: given[name] for name in _main_names(fmu, plan.parameters)}}
    return _grouped(fmu, {name: values[name] for name in values if not _is_input(fmu, name)}, given)


def _input_groups(fmu: Fmu, plan: Plan, given: Mapping[str, Column]) -> list[Group]:
    """What may change during the run. Inputs that the plan leaves out are set too: a binary may not hold its starts."""
    resting = {v.name: v.resting_value for v in fmu.interface.inputs if v.type != "string" or v.start}
    inputs = resting | {name: value for name, value in given.items() if _is_input(fmu, name)}
    tuned = {name: given[name] for name in _main_names(fmu, plan.inputs) if not _is_input(fmu, name)}
    return _grouped(fmu, inputs, given, is_input=True) + _grouped(fmu, tuned, given)


def output_groups(fmu: Fmu, names: Iterable[str]) -> tuple[list[Group], dict[str, tuple[int, int]]]:
    """The groups to read, and for each name its group and column."""
    groups: dict[str, Group] = {}
    places = {}
    for name in names:
        if find_variable(fmu, name).type == "string":
            raise refuse(f"'{name}' holds text, which cannot be recorded")
        slot = fmu.slots[name]
        group = groups.setdefault(slot.kind, Group(slot.kind))
        if slot.reference not in group.first_columns:
            group.first_columns[slot.reference] = len(group.columns)
            group.references.append(slot.reference)
            group.columns += [0.0] * len(slot.starts)
        places[name] = (list(groups).index(slot.kind), group.first_columns[slot.reference] + slot.position)
    return list(groups.values()), places


def _is_input(fmu: Fmu, name: str) -> bool:
    return fmu.interface.variables[name].causality == "input"


def _main_names(fmu: Fmu, names: Iterable[str]) -> list[str]:
    return [fmu.interface.variables[name].alias_of or name for name in names]


def _by_main_name(fmu: Fmu, plan: Plan) -> dict[str, Column]:
    given: dict[str, Column] = {}
    for values, during_run in ((plan.parameters, False), (plan.inputs, True)):
        for name, value in values.items():
            variable = find_variable(fmu, name)
            if not variable.settable:
                raise refuse(f"'{name}' cannot be set: the FMU calculates it")
            if during_run and not variable.tunable:
                raise refuse(f"'{name}' cannot change during a run: it is neither an input nor a tunable parameter")
            column = _checked(variable, fmu.slots[name].kind, value, plan.steps, fmu.fmi_major)
            main = variable.alias_of or name
            if main in given and np.any(given[main] != column):
                raise refuse(f"'{main}' is given two different values" + (f", one as '{name}'" if name != main else ""))
            given[main] = column
    return given


def _checked(variable: Variable, kind: str, value: Column, steps: int, fmi_major: int) -> Column:
    name = variable.name
    if isinstance(value, str) != (kind in TEXT_KINDS):
        raise refuse(f"'{name}' takes {'text' if kind in TEXT_KINDS else 'a number'}")
    if isinstance(value, str):
        return value
    if kind in ("Real", "Float64") and isinstance(value, float) and math.isfinite(value):
        return float(value) + 0.0  # the usual case, for which numpy is slow
    numbers = np.asarray(value, dtype=np.float64)
    if numbers.ndim and numbers.shape != (steps,):
        raise refuse(f"'{name}' has {numbers.size} values for {steps} steps")
    valid, expected = _valid(variable, numbers, native_type(kind, fmi_major))
    if not valid.all():
        raise refuse(f"'{name}' takes {expected}, not {numbers[~valid][0]:g}")
    return numbers if numbers.size > 1 else float(numbers.sum())


def _valid(variable: Variable, numbers: Series, dtype: np.dtype[Any]) -> tuple[NDArray[np.bool_], str]:
    if variable.type == "real":
        return np.abs(numbers) <= np.finfo(dtype).max, "a finite number"
    if variable.type == "boolean":
        return np.isin(numbers, (0, 1)), "true or false"
    if variable.items:
        listed = ", ".join(f"{number} ({item})" for item, number in variable.items.items())
        return np.isin(numbers, list(variable.items.values())), f"one of {listed}"
    low, high = np.iinfo(dtype).min, np.iinfo(dtype).max
    whole = (numbers == np.rint(numbers)) & (numbers >= float(low)) & (numbers < float(high + 1))
    return whole, f"a whole number from {low} to {high}"


def _grouped(
    fmu: Fmu, values: Mapping[str, Column], given: Mapping[str, Column], *, is_input: bool = False
) -> list[Group]:
    arrays: dict[tuple[str, int], list[Column]] = {}
    for name, value in values.items():
        slot = fmu.slots[name]
        if (slot.kind, slot.reference) not in arrays:
            arrays[slot.kind, slot.reference] = _declared_starts(slot)
        arrays[slot.kind, slot.reference][slot.position] = value
    # An array is written whole, so its other elements must keep what the plan gives them elsewhere.
    for name, value in given.items():
        slot = fmu.slots[name]
        if (slot.kind, slot.reference) in arrays:
            arrays[slot.kind, slot.reference][slot.position] = value
    groups: dict[tuple[str, bool], Group] = {}
    for (kind, reference), columns in arrays.items():
        varies = any(isinstance(column, np.ndarray) for column in columns)
        group = groups.setdefault((kind, varies), Group(kind, is_input=is_input))
        group.references.append(reference)
        group.first_columns[reference] = len(group.columns)
        group.columns += columns
    return list(groups.values())


def _declared_starts(slot: Slot) -> list[Column]:
    blank = "" if slot.kind in TEXT_KINDS else 0.0
    return [blank if start is None else start for start in slot.starts]
