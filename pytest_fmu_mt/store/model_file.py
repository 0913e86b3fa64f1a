"""model.yaml: what the specification says of the variables, and the default horizon and step."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from pytest_fmu_mt import units
from pytest_fmu_mt.limits import DEFAULT_LIMITS, Limits
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.mr import Plain, Simulation
from pytest_fmu_mt.store.parsing import simulation, values, yaml_tree
from pytest_fmu_mt.store.parsing.nodes import Node, Problems, Reader, keyed, read_each, shown
from pytest_fmu_mt.store.parsing.scope import Scope
from pytest_fmu_mt.store.parsing.values import Range
from pytest_fmu_mt.units.spelling import says_no_unit

_SHORTCUTS = ("stop_time", "step_size")
MODEL_KEYS = ("version", "simulation", "variables", *_SHORTCUTS)
VARIABLE_KEYS = ("name", "unit", "range", "min", "max", "nominal", "setpoint", "noise_floor")
_SYNONYMS = {**values.BOUND_SYNONYMS, "spec_name": "name", "units": "unit", "nominal_value": "nominal"}


def read_model(
    source: Path | Plain, interface: Interface, limits: Limits = DEFAULT_LIMITS
) -> tuple[Interface, Simulation]:
    """The interface with the file's facts merged in, and the file's simulation settings."""
    problems = Problems()
    root = yaml_tree.load(source, limits, problems)
    values.refuse_newer(root)
    keys = keyed(root, MODEL_KEYS, problems, synonyms=simulation.SYNONYMS)
    scope = Scope(interface, limits)
    found = read_each(keys, {"version": values.count, "variables": Node.entries}, problems)
    variables = _variables(found.get("variables", {}), scope, problems)
    settings = Simulation()
    with problems:
        settings = _simulation(keys, problems)
        simulation.check_simulation(settings, keys.get("simulation", root), scope)
    problems.raise_any()
    return replace(interface, variables=variables), settings


def _simulation(keys: Mapping[str, Node], problems: Problems) -> Simulation:
    shortcuts = read_each(keys, {key: simulation.READERS[key] for key in _SHORTCUTS}, problems)
    settings = simulation.read_simulation(keys["simulation"]) if "simulation" in keys else Simulation()
    for key in shortcuts:
        if getattr(settings, key) is not None:
            problems.add(keys[key], "is also given under 'simulation'")
    return replace(settings, **shortcuts)


def _variables(nodes: Mapping[str, Node], scope: Scope, problems: Problems) -> dict[str, Variable]:
    """An alias and its base hold one value, so what is said of one is true of all."""
    facts: dict[str, dict[str, Any]] = {}
    for node in nodes.values():
        with problems:
            variable = scope.variable(node)
            said = facts.setdefault(scope.base(variable).name, {})
            own = _facts(node, variable, problems)
            if any(said.get(key, value) != value for key, value in own.items() if key != "spec_name"):
                raise node.error(f"this is another name for {scope.base(variable).name}, which is described otherwise")
            said.update(own)
    return {
        name: replace(variable, **facts[base]) if (base := variable.alias_of or name) in facts else variable
        for name, variable in scope.interface.variables.items()
    }


def _facts(node: Node, variable: Variable, problems: Problems) -> dict[str, Any]:
    """The fields of the Variable that its entry sets. The unit and then the range are needed to read the rest."""
    keys = {k: n for k, n in keyed(node, VARIABLE_KEYS, problems, synonyms=_SYNONYMS).items() if not n.is_empty}
    facts: dict[str, Any] = {}
    if "unit" in keys:
        with problems:
            facts |= _unit(keys["unit"], variable)
    with problems:
        facts |= _narrowed(node, keys, replace(variable, **facts))
    described = replace(variable, **facts)
    readers: dict[str, Reader] = {
        "name": Node.text,
        "nominal": lambda child: values.value(child, described),
        "setpoint": values.flag,
        "noise_floor": lambda child: values.difference(child, described),
    }
    found = read_each(keys, readers, problems)
    return facts | {"spec_name" if key == "name" else key: value for key, value in found.items()}


def _unit(node: Node, variable: Variable) -> dict[str, str]:
    unit, declared = node.text(), variable.unit
    if declared is None or says_no_unit(declared):
        return {} if says_no_unit(unit) else {"unit": units.canonical(unit) or unit}
    if unit == declared or _means_the_same(unit, declared):
        return {}
    if not units.is_unit(declared) and variable.base_unit is None and units.is_unit(unit):
        return {"unit": units.canonical(unit) or unit}  # the FMU's own spelling says nothing that can be converted
    raise node.error(
        f"the FMU gives {variable.name} in {shown(declared)}, not {shown(unit)}; "
        f"leave 'unit' out and write each value with its unit, as in [1 {unit}, 2 {unit}]"
    )


def _means_the_same(unit: str, declared: str) -> bool:
    return units.compatible(unit, declared) and all(
        values.same(units.convert_between(size, unit, declared), size) for size in (1.0, 2.0)
    )


def _range(node: Node, keys: Mapping[str, Node], variable: Variable) -> Range:
    ends = {key: keys[key] for key in ("min", "max") if key in keys}
    if "range" in keys and ends:
        raise node.error("give either 'range' or 'min' and 'max'")
    if "range" not in keys and not ends:
        return None, None
    return values.bounds(keys.get("range") or replace(node, value=ends), variable)


def _narrowed(node: Node, keys: Mapping[str, Node], variable: Variable) -> dict[str, Any]:
    low, high = _range(node, keys, variable)
    values.check_overlap(keys.get("range", node), (low, high), variable)
    facts: dict[str, Any] = {} if low is None and high is None else {"range_stated": True}
    if low is not None:
        facts["minimum"] = low if variable.minimum is None else max(low, variable.minimum)
    if high is not None:
        facts["maximum"] = high if variable.maximum is None else min(high, variable.maximum)
    return facts
