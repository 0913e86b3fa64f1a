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
from pytest_fmu_mt.store import keys, leaves, yaml_tree
from pytest_fmu_mt.store.array_patterns import expanded
from pytest_fmu_mt.store.consistency import check_simulation
from pytest_fmu_mt.store.leaves import Bounds
from pytest_fmu_mt.store.nodes import Node, Problems, shown
from pytest_fmu_mt.store.scope import Scope
from pytest_fmu_mt.units.spelling import says_no_unit

_KEYS = keys.MODEL | keys.HORIZON  # the horizon and step may also stand at the top


def read_model(
    source: Path | Plain, interface: Interface, limits: Limits = DEFAULT_LIMITS
) -> tuple[Interface, Simulation]:
    """The interface with the file's facts merged in, and the file's simulation settings."""
    problems = Problems()
    root = yaml_tree.load(source, limits, problems)
    leaves.refuse_newer(root)
    nodes = keys.find(root, _KEYS, problems)
    scope = Scope(interface, limits)
    found = keys.read(nodes, _KEYS, problems)
    variables = _variables(found.get("variables", {}), scope, problems)
    shortcuts = {key: found[key] for key in keys.HORIZON if key in found}
    with problems:
        stated = keys.read_whole(nodes["simulation"], keys.SIMULATION) if "simulation" in nodes else {}
        for key in shortcuts.keys() & stated:
            problems.add(nodes[key], "is also given under 'simulation'")
        settings = Simulation(**stated | shortcuts)
        check_simulation(settings, nodes.get("simulation", root), scope)
    problems.raise_any()
    return replace(interface, variables=variables), settings


def _variables(nodes: Mapping[str, Node], scope: Scope, problems: Problems) -> dict[str, Variable]:
    """An alias and its base hold one value, so what is said of one is true of all."""
    facts: dict[str, dict[str, Any]] = {}
    for node in expanded(nodes, scope, problems, merge=True).values():
        with problems:
            variable = scope.variable(node)
            said = facts.setdefault(scope.base(variable).name, {})
            own = _facts(node, variable, problems)
            if any(said.get(key, value) != value for key, value in own.items() if key not in ("spec_name", "terms")):
                raise node.error(f"this is another name for {scope.base(variable).name}, which is described otherwise")
            said.update(own)
    return {
        name: replace(variable, **facts[base]) if (base := variable.alias_of or name) in facts else variable
        for name, variable in scope.interface.variables.items()
    }


def _facts(node: Node, variable: Variable, problems: Problems) -> dict[str, Any]:
    """The fields of the Variable that its entry sets. The unit and then the range are needed to read the rest."""
    nodes = {k: n for k, n in keys.find(node, keys.VARIABLE, problems).items() if not n.is_empty}
    facts: dict[str, Any] = {}
    if "unit" in nodes:
        with problems:
            facts |= _unit(nodes["unit"], variable)
    with problems:
        facts |= _narrowed(node, nodes, replace(variable, **facts))
    found = keys.read(nodes, keys.VARIABLE, problems, replace(variable, **facts))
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
        leaves.same(units.convert_between(size, unit, declared), size) for size in (1.0, 2.0)
    )


def _range(node: Node, nodes: Mapping[str, Node], variable: Variable) -> Bounds:
    ends = {key: nodes[key] for key in ("min", "max") if key in nodes}
    if "range" in nodes and ends:
        raise node.error("give either 'range' or 'min' and 'max'")
    if "range" not in nodes and not ends:
        return None, None
    return leaves.bounds(nodes.get("range") or replace(node, value=ends), variable)


def _narrowed(node: Node, nodes: Mapping[str, Node], variable: Variable) -> dict[str, Any]:
    low, high = _range(node, nodes, variable)
    leaves.check_overlap(nodes.get("range", node), (low, high), variable)
    facts: dict[str, Any] = {} if low is None and high is None else {"range_stated": True}
    if low is not None:
        facts["minimum"] = low if variable.minimum is None else max(low, variable.minimum)
    if high is not None:
        facts["maximum"] = high if variable.maximum is None else min(high, variable.maximum)
    stated = (variable.minimum if low is None else low, variable.maximum if high is None else high)
    if variable.settable and stated != (facts.get("minimum", variable.minimum), facts.get("maximum", variable.maximum)):
        facts["wider_range"] = stated
    return facts
