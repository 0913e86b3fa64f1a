"""requirements.yaml: each requirement's words and place, and what they were read from."""

from __future__ import annotations

from dataclasses import asdict
from pathlib import Path

from pytest_fmu_mt.limits import DEFAULT_LIMITS, Limits
from pytest_fmu_mt.relations.mr import FORMAT_VERSION, Plain, Requirement, RequirementList
from pytest_fmu_mt.store import layout
from pytest_fmu_mt.store.parsing import values, yaml_tree
from pytest_fmu_mt.store.parsing.nodes import Node, Problems, Reader, keyed, read_all, read_each, read_fields, shown

REQUIREMENT_READERS: dict[str, Reader] = {
    "id": Node.text,
    "quote": Node.text,
    "document": values.optional_text,
    "page": lambda node: None if node.is_empty else values.count(node),
    "section": values.optional_text,
    "testable": values.flag,
    "reason": values.optional_text,
}


def read_requirements(path: Path, limits: Limits = DEFAULT_LIMITS) -> RequirementList:
    problems = Problems()
    root = yaml_tree.load(path, limits, problems)
    if root.is_empty:
        raise root.error("is empty; list the requirements in it, or delete it")
    if isinstance(root.value, list):
        root = Node({"requirements": root}, root.place)
    values.refuse_newer(root)
    readers: dict[str, Reader] = {
        "version": values.count,
        "documents": _documents,
        "interface": values.text_mapping,
        "described": values.text_mapping,
        "requirements": _requirements,
    }
    found = read_each(keyed(root, readers, problems), readers, problems)
    problems.raise_any()
    found.pop("version", None)
    return RequirementList(**found)


def _documents(node: Node) -> dict[str, dict[str, str]]:
    entries = node.entries()
    return dict(zip(entries, read_all(entries.values(), values.text_mapping), strict=True))


def _requirements(node: Node) -> tuple[Requirement, ...]:
    seen: dict[str, Node] = {}

    def requirement(item: Node) -> Requirement:
        found = Requirement(**read_fields(item, REQUIREMENT_READERS, ("id", "quote"), {"text": "quote"}))
        first = seen.setdefault(found.id, item)
        if first is not item:
            raise item.error(f"the id {shown(found.id)} is already used on line {first.place.line}")
        return found

    return tuple(read_all(node.items(), requirement))


def dump_requirements(requirements: RequirementList) -> str:
    content = {
        "version": FORMAT_VERSION,
        "requirements": [_plain(requirement) for requirement in requirements.requirements],
        "documents": requirements.documents,
        "interface": requirements.interface,
        "described": requirements.described,
    }
    return layout.dump({key: value for key, value in content.items() if value}, flow=lambda _: False)


def _plain(requirement: Requirement) -> Plain:
    """Without the keys that only repeat their default."""
    return {key: value for key, value in asdict(requirement).items() if value is not None and value is not True}
