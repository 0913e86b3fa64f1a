"""JSON and YAML: each collection of records becomes a table under a heading."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import TypeAlias

import yaml

from pytest_fmu_mt.documents.content import Block
from pytest_fmu_mt.documents.exports import exported_in, to_blocks
from pytest_fmu_mt.documents.source import DocumentFile
from pytest_fmu_mt.documents.text import clean
from pytest_fmu_mt.errors import InputError, Place, Problem

# Scalars stay text, so that an id such as 010 or a variable called "on" is not changed.
Tree: TypeAlias = "str | list[Tree] | dict[str, Tree]"
Fields = dict[str, str]

_NULL = ("null", "~")


def read(source: DocumentFile) -> list[Block]:
    source.limits.check("yaml_bytes", len(source.data), f"{source.name}: the size in bytes")
    text = source.text()
    try:
        if source.suffix == ".json":
            pairs = json.loads(
                text, parse_int=str, parse_float=str, object_pairs_hook=lambda pairs: _once(pairs, source)
            )
            trees = [_from_json(pairs, source, 1)]
        else:
            trees = _load_yaml(text, source)
    except json.JSONDecodeError as error:
        raise InputError(Problem(f"is not valid JSON: {error.msg}", Place(source.name, error.lineno))) from None
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or str(error).partition("\n")[0]
        raise InputError(Problem(f"is not valid YAML: {cause}", Place(source.name, mark and mark.line + 1))) from None
    except RecursionError:
        raise InputError(Problem("is nested too deeply", Place(source.name))) from None
    return [block for tree in trees for block in to_blocks(exported_in(tree, source.name)) or _blocks(tree, 1)]


def _once(pairs: list[tuple[str, Tree]], source: DocumentFile) -> dict[str, Tree]:
    mapping: dict[str, Tree] = {}
    for key, item in pairs:
        if key in mapping:
            raise InputError(Problem(f"the key '{key}' is given twice", Place(source.name)))
        mapping[key] = item
    return mapping


def _from_json(loaded: object, source: DocumentFile, depth: int) -> Tree:
    source.limits.check("yaml_depth", depth, f"{source.name}: the depth of nesting")
    if isinstance(loaded, dict):
        return {clean(key): _from_json(item, source, depth + 1) for key, item in loaded.items()}
    if isinstance(loaded, list):
        return [_from_json(item, source, depth + 1) for item in loaded]
    return "" if loaded is None else clean(loaded if isinstance(loaded, str) else json.dumps(loaded))


def _load_yaml(text: str, source: DocumentFile) -> list[Tree]:
    seen: set[int] = set()
    repeats = 0

    def convert(node: yaml.Node, depth: int) -> Tree:
        nonlocal repeats
        source.limits.check("yaml_depth", depth, f"{source.name}: the depth of nesting")
        repeats += id(node) in seen and not isinstance(node, yaml.ScalarNode)
        source.limits.check("yaml_aliases", repeats, f"{source.name}: the number of expanded aliases")
        seen.add(id(node))
        if isinstance(node, yaml.SequenceNode):
            return [convert(item, depth + 1) for item in node.value]
        if isinstance(node, yaml.MappingNode):
            return _merged(_once([(_inline(convert(k, depth)), convert(v, depth + 1)) for k, v in node.value], source))
        return "" if node.value in _NULL else clean(node.value)

    return [convert(root, 1) for root in list(yaml.compose_all(text, yaml.BaseLoader))]


def _merged(mapping: dict[str, Tree]) -> dict[str, Tree]:
    bases = mapping.pop("<<", [])
    for base in bases if isinstance(bases, list) else [bases]:
        mapping = (base if isinstance(base, dict) else {}) | mapping
    return mapping


def _blocks(tree: Tree, level: int) -> Iterator[Block]:
    if records := _records(tree):
        header = tuple(dict.fromkeys(key for record in records for key in record))
        rows = (header, *(tuple(record.get(key, "") for key in header) for record in records))
        yield Block("table", rows=rows, row_pages=(None,) * len(rows))
    elif isinstance(tree, dict):
        for key, item in tree.items():
            if isinstance(item, str):
                yield from [Block("paragraph", f"{key}: {item}")] if item else []
            else:
                yield Block("heading", key, level=level)
                yield from _blocks(item, level + 1)
    elif isinstance(tree, list):
        for item in filter(None, tree):
            yield from [Block("item", item, level=1)] if isinstance(item, str) else _blocks(item, level)
    elif tree:
        yield Block("paragraph", tree)


def _records(tree: Tree) -> list[Fields]:
    """The rows of a list of records, or of a mapping from names to records."""
    items = list(tree.values()) if isinstance(tree, dict) else [] if isinstance(tree, str) else tree
    mappings = [item for item in items if isinstance(item, dict) and _is_record(item)]
    if len(mappings) < len(items) or not any(mappings):
        return []
    records = list(map(_flat, mappings))
    if isinstance(tree, list):
        return records
    label = "key" if any("name" in record for record in records) else "name"
    return [{label: name} | record for name, record in zip(tree, records, strict=True)]


def _is_record(mapping: dict[str, Tree]) -> bool:
    """Whether `mapping` is one record rather than a group of records."""
    if any(isinstance(item, list) and any(isinstance(each, dict) for each in item) for item in mapping.values()):
        return False
    nested = {key: item for key, item in mapping.items() if isinstance(item, dict)}
    has_own_values = len(nested) < len(mapping) or all(map(_is_range, nested))
    is_flat = not any(isinstance(each, dict) for item in nested.values() for each in item.values())
    return has_own_values and is_flat


def _is_range(key: str) -> bool:
    return bool(re.search(r"range|limits|bounds", key, re.IGNORECASE))


def _flat(record: dict[str, Tree]) -> Fields:
    """Flatten a record. Its one range gives the columns min and max; other nested keys keep their parent's name."""
    ranges = [key for key in record if _is_range(key)]
    flat: Fields = {}
    for key, item in record.items():
        if key in ranges and isinstance(item, list) and len(item) == 2:
            item = {"min": item[0], "max": item[1]}
        if isinstance(item, dict):
            is_plain = ranges == [key] and not item.keys() & record.keys()
            flat |= {inner if is_plain else f"{key} {inner}": _inline(each) for inner, each in item.items()}
        else:
            flat[key] = _inline(item)
    return flat


def _inline(tree: Tree) -> str:
    if isinstance(tree, dict):
        return ", ".join(f"{key}: {_inline(item)}" for key, item in tree.items())
    return tree if isinstance(tree, str) else ", ".join(map(_inline, tree))
