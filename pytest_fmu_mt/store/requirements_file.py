"""requirements.yaml: each requirement's words and place, and what they were read from."""

from __future__ import annotations

from dataclasses import asdict, fields, replace
from pathlib import Path

from pytest_fmu_mt.limits import DEFAULT_LIMITS, Limits
from pytest_fmu_mt.relations.mr import FORMAT_VERSION, Plain, Requirement, RequirementList
from pytest_fmu_mt.store import keys, leaves, yaml_tree
from pytest_fmu_mt.store.nodes import Node, Problems, read_all, shown
from pytest_fmu_mt.store.yaml_text import dump

_UNFINISHED_IN_0_1_0 = "generation ran out of budget before it was done"  # the reason stood for the key


def read_requirements(path: Path, limits: Limits = DEFAULT_LIMITS) -> RequirementList:
    problems = Problems()
    root = yaml_tree.load(path, limits, problems)
    if root.is_empty:
        raise root.error("is empty; list the requirements in it, or delete it")
    if isinstance(root.value, list):
        root = Node({"requirements": root}, root.place)
    leaves.refuse_newer(root)
    nodes = keys.find(root, keys.REQUIREMENT_LIST, problems)
    found = keys.read(nodes, keys.REQUIREMENT_LIST, problems, requirements=_requirements)
    problems.raise_any()
    found.pop("version", None)
    return RequirementList(**found)


def _requirements(node: Node) -> tuple[Requirement, ...]:
    seen: dict[str, Node] = {}

    def requirement(item: Node) -> Requirement:
        found = Requirement(**keys.read_whole(item, keys.REQUIREMENT))
        found = replace(found, unfinished=found.unfinished or found.reason == _UNFINISHED_IN_0_1_0)
        first = seen.setdefault(found.id, item)
        if first is not item:
            raise item.error(f"the id {shown(found.id)} is already used on line {first.place.line}")
        return found

    return tuple(read_all(node.items(), requirement))


def dump_requirements(requirements: RequirementList) -> str:
    content = {"version": FORMAT_VERSION, **asdict(requirements)}
    content["requirements"] = [_plain(requirement) for requirement in requirements.requirements]
    return dump({key: value for key, value in content.items() if value}, flow=lambda _: False)


def _plain(requirement: Requirement) -> Plain:
    """Without the keys that only repeat their default."""
    return {f.name: value for f in fields(requirement) if (value := getattr(requirement, f.name)) != f.default}
