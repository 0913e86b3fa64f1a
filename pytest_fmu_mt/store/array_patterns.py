"""Names with `*` for an index, such as `Thrust[*]`, which stand for each element of an array in turn."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from pytest_fmu_mt.store.nodes import Node, Problems, fold, shown
from pytest_fmu_mt.store.scope import Scope

_STAR = re.compile(r"(?<=[\[,])\*(?=[\],])")
_NAME = re.compile(r"(?<![\w.\]])[^\W\d][\w.]*(?:\[[\d*, ]+\][\w.]*)+")
_WORDS = frozenset({"file", "requirement", "notmutated"})  # keys whose text names no variable


@dataclass(frozen=True)
class _Elements:
    names: list[str]  # in the order of their indices
    shape: tuple[int, ...]


def is_pattern(name: str, scope: Scope) -> bool:
    return "*" in name and name not in scope.interface.variables and bool(_STAR.search(name.replace(" ", "")))


def each_element(node: Node, scope: Scope) -> list[Node]:
    """`node` once per element, with that element's name for each pattern in its text and its key."""
    patterns = [name for name in dict.fromkeys((node.key, *_patterns_in(node, scope))) if is_pattern(name, scope)]
    if not patterns:
        return [node]
    found = {pattern: _elements(pattern, node, scope) for pattern in patterns}
    first = patterns[0]
    for pattern, elements in found.items():
        if elements.shape != found[first].shape or len(elements.names) != len(found[first].names):
            one, other = ("×".join(map(str, each.shape)) for each in (found[first], elements))
            raise node.error(f"{first} has {one} elements and {pattern} has {other}, so they cannot be paired")
    return [
        _with_names(node, dict(zip(found, names, strict=True)))
        for names in zip(*(elements.names for elements in found.values()), strict=True)
    ]


def expanded(entries: Mapping[str, Node], scope: Scope, problems: Problems, *, merge: bool = False) -> dict[str, Node]:
    """Entries by variable, with one per element for each pattern.

    An element's own entry replaces the pattern's, or with `merge` only the keys that it gives.
    """
    found: dict[str, Node] = {}
    for node in (node for key, node in entries.items() if is_pattern(key, scope)):
        with problems:
            for element in each_element(node, scope):
                if found.setdefault(element.key, element) is not element:
                    raise node.error(f"{element.key} is already given by another pattern")
    for key, node in entries.items():
        if is_pattern(key, scope):
            continue
        general = found.get(key)
        if stray := next(_patterns_in(node, scope), None):
            problems.add(node, f"{stray} stands for several elements, and this is one variable")
        elif merge and general and general.is_mapping and node.is_mapping:
            own = set(map(fold, node.entries()))
            kept = {name: child for name, child in general.entries().items() if fold(name) not in own}
            found[key] = replace(node, value=kept | node.entries())
        else:
            found[key] = node
    return found


def _patterns_in(node: Node, scope: Scope) -> Iterator[str]:
    if isinstance(node.value, str):
        if "*" in node.value and fold(node.key) not in _WORDS:
            yield from (name for name in _NAME.findall(node.value) if is_pattern(name, scope))
    elif node.value:
        for child in node.value.values() if isinstance(node.value, dict) else node.value:
            yield from _patterns_in(child, scope)


def _elements(pattern: str, node: Node, scope: Scope) -> _Elements:
    form = re.compile(r"(\d+)".join(map(re.escape, _STAR.split(pattern.replace(" ", "")))))
    matches = ((form.fullmatch(name.replace(" ", "")), name) for name in scope.interface.variables)
    found = sorted((tuple(map(int, match.groups())), name) for match, name in matches if match)
    if not found:
        stem = pattern.partition("[")[0] + "["
        like = next((name for name in scope.interface.variables if name.casefold().startswith(stem.casefold())), None)
        raise node.error(f"{shown(pattern)} matches no variable of the FMU" + (f", which has {like}" if like else ""))
    indices = zip(*(index for index, _ in found), strict=True)
    return _Elements([name for _, name in found], tuple(len(set(axis)) for axis in indices))


def _with_names(node: Node, names: Mapping[str, str]) -> Node:
    value = node.value
    if isinstance(value, dict):
        value = {key: _with_names(child, names) for key, child in value.items()}
    elif isinstance(value, list):
        value = [_with_names(child, names) for child in value]
    elif value and fold(node.key) not in _WORDS:
        value = _NAME.sub(lambda name: names.get(name[0], name[0]), value)
    return replace(node, value=value, key=names.get(node.key, node.key))
