"""Writes relations and model.yaml, and changes one key of a file that is someone else's."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from dataclasses import asdict, fields
from typing import Any

import yaml

from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.limits import DEFAULT_LIMITS
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.kinds import KINDS
from pytest_fmu_mt.relations.mr import FORMAT_VERSION, Case, Expectation, Plain, Signal, Tolerance, Window
from pytest_fmu_mt.store import keys, layout, yaml_tree
from pytest_fmu_mt.store.nodes import Node, Problems, fold

_SIGNAL_ORDER = sorted(keys.SIGNAL, key=lambda key: key == "points")  # the long one last
_SIGNAL_KEYS = {"direction": "change", "initial": "from"}


def dump_relation(mr: Plain) -> str:
    content = _case_in_order({"version": FORMAT_VERSION, **mr}, keys.MR)
    if "tests" in content:
        content["tests"] = [_case_in_order(test, keys.TEST) for test in content["tests"]]
    return layout.dump(content, _is_leaf)


def dump_model(model: Plain) -> str:
    content = _in_order({"version": FORMAT_VERSION, **model}, keys.MODEL)
    if "variables" in content:
        content["variables"] = {name: _in_order(facts, keys.VARIABLE) for name, facts in model["variables"].items()}
    return layout.dump(content, _is_leaf)


def _is_leaf(path: tuple[str, ...]) -> bool:
    return len(path) > 1 or (path[0] in keys.MR and keys.MR[path[0]].one_line)


def _in_order(content: Mapping[str, Any], order: Collection[str]) -> Plain:
    """Known keys in their order, then the others. Keys that say nothing are left out."""
    return {key: content[key] for key in (*order, *content) if content.get(key) not in (None, [], (), {})}


def _case_in_order(case: Plain, order: Collection[str]) -> Plain:
    content = _in_order(case, order)
    for part, inner in (("given", _SIGNAL_ORDER), ("when", _SIGNAL_ORDER), ("then", ("relation",))):
        if isinstance(content.get(part), Mapping):
            content[part] = {name: _entry_in_order(entry, inner) for name, entry in content[part].items()}
    return content


def _entry_in_order(entry: Any, order: Collection[str]) -> Any:
    if isinstance(entry, list | tuple):
        return [_entry_in_order(item, order) for item in entry]
    return _in_order(entry, order) or entry if isinstance(entry, Mapping) else entry


def case_to_plain(case: Case, interface: Interface) -> Plain:
    """The case as an item of `tests` that needs nothing from its MR."""
    variables = interface.variables
    then: dict[str, list[Any]] = {}
    for expectation in case.then:
        then.setdefault(expectation.output, []).append(_expectation(expectation, variables[expectation.output]))
    content = {
        "id": case.id or None,
        "known_failure": case.known_failure,
        "simulation": _in_order(asdict(case.simulation), ()),
        "given": {name: _plain(value, variables[name]) for name, value in case.given.items()},
        "when": {name: _plain(signal, variables[name]) for name, signal in case.when.items()},
        "then": {
            name: expectations[0] if len(expectations) == 1 else expectations for name, expectations in then.items()
        },
    }
    return _in_order(content, keys.TEST)


def _plain(value: Any, variable: Variable) -> Any:
    """A value of the variable as people write it: Booleans and enumeration items by name."""
    if isinstance(value, Signal):
        return _signal(value, variable)
    if not isinstance(value, int | float):
        return getattr(value, "text", value)
    if variable.type == "boolean" and value in (0, 1):
        return bool(value)
    return next((name for name, number in variable.items.items() if number == value), float(value))


def _signal(signal: Signal, variable: Variable) -> Plain:
    content = {_SIGNAL_KEYS.get(field.name, field.name): getattr(signal, field.name) for field in fields(signal)}
    content |= {key: _plain(content[key], variable) for key in ("from", "to")}
    content["points"] = [[time, _plain(level, variable)] for time, level in signal.points or ()]
    return _in_order({key: content.get(key) for key in _SIGNAL_ORDER}, _SIGNAL_ORDER)


def _expectation(expectation: Expectation, output: Variable) -> str | Plain:
    declared = KINDS[expectation.kind].options
    options = {
        name: _plain(value, output) if declared[name].type == "level" else _option(value)
        for name, value in expectation.options.items()
    }
    options |= {"requirement": expectation.requirement} if expectation.requirement else {}
    return {"relation": expectation.kind, **options} if options else expectation.kind


def _option(value: Any) -> Any:
    if isinstance(value, Tolerance):
        relative = f"{layout.scalar(value.relative * 100)}%"
        if value.absolute and value.relative:
            return {"absolute": value.absolute, "relative": relative}
        return relative if value.relative else value.absolute
    if isinstance(value, Window):
        return value.name or _in_order({"from": value.start, "to": value.end}, ())
    return getattr(value, "text", value)


def set_key(text: str, key: str, value: Any) -> str:
    """Set one top-level key of a relation, or remove it with None. Comments and all other lines stay as they are."""
    if text.startswith("\ufeff"):
        return "\ufeff" + set_key(text.lstrip("\ufeff"), key, value)
    lines = re.findall(r"[^\n\r\x85\u2028\u2029]*(?:\r\n|[\n\r\x85\u2028\u2029])|.+", text)
    newline = "\r\n" if "\r\n" in text else "\r" if "\r" in text and "\n" not in text else "\n"
    spans = _top_level_spans(text, lines)
    indent = re.match(r"[ \t]*", lines[min(spans.values())[0]]) if spans else None
    entry = "" if value is None else layout.dump({key: value}, _is_leaf)
    new = [f"{indent[0] if indent else ''}{line}" for line in entry.splitlines()]
    if fold(key) in spans:
        start, end = spans[fold(key)]
        new[:1] = [first + _comment(lines[start]) for first in new[:1]]
    else:
        earlier = list(keys.MR)[: list(keys.MR).index(key)] if key in keys.MR else tuple(spans)
        after = [spans[fold(name)][1] for name in earlier if fold(name) in spans]
        start = end = after[-1] if after else min(spans.values(), default=(len(lines), 0))[0]
    before = "".join(lines[:start])
    before += newline if before and not before.endswith(("\n", "\r")) else ""
    changed = before + "".join(line + newline for line in new) + "".join(lines[end:])
    _check_only_change(text, changed, key, entry)
    return changed


def _tree(text: str) -> dict[str, Node]:
    return yaml_tree.parse(text, "", DEFAULT_LIMITS, Problems()).entries()


def _top_level_spans(text: str, lines: list[str]) -> dict[str, tuple[int, int]]:
    """Each key's first line, and the line after its last. Comments between two keys belong to neither."""
    starts = {fold(key): (node.place.line or 1) - 1 for key, node in _tree(text).items()}
    last_used = sorted(
        token.end_mark.line - (token.end_mark.column == 0)
        for token in yaml.scan(yaml_tree.tidy(text), Loader=yaml_tree.LOADER)
        if isinstance(token, _CONTENT_TOKENS)
    )
    spans = {}
    for key, start in starts.items():
        following = min((other for other in starts.values() if other > start), default=len(lines))
        end = max([start, *(line for line in last_used if line < following)]) + 1
        while end > start + 1 and not lines[end - 1].strip():
            end -= 1
        spans[key] = start, end
    return spans


_CONTENT_TOKENS = (yaml.ScalarToken, yaml.AliasToken, yaml.FlowMappingEndToken, yaml.FlowSequenceEndToken)


def _comment(line: str) -> str:
    found = re.fullmatch(r"""(?:[^#"']|"[^"]*"|'[^']*')*?(\s+#.*)""", line.rstrip("\r\n"))
    return found[1] if found else ""


def _content(node: Node) -> Any:
    if isinstance(node.value, dict):
        return {key: _content(child) for key, child in node.value.items()}
    return [_content(item) for item in node.value] if isinstance(node.value, list) else node.value


def _check_only_change(old: str, new: str, key: str, entry: str) -> None:
    """Editing by line goes wrong in a file written as one { } mapping, or whose value has an anchor."""
    expected = {name: _content(node) for name, node in _tree(old).items() if fold(name) != fold(key)}
    expected |= {name: _content(node) for name, node in _tree(entry).items()}
    with Problems():
        if {name: _content(node) for name, node in _tree(new).items()} == expected:
            return
    raise MtError(f"'{key}' cannot be set without changing other lines of this file; set it by hand")
