"""Writes MR files and model.yaml, with their keys in order."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any

from pytest_fmu_mt.relations.mr import FORMAT_VERSION, Plain
from pytest_fmu_mt.store import keys
from pytest_fmu_mt.store.yaml_text import WIDTH, dump, inline

SIGNAL_ORDER = sorted(keys.SIGNAL, key=lambda key: key == "points")  # the long one last
_SHORT_IF_LONE = ("ranges", "given", "when", "assume")  # with one entry, these share their key's line


def dump_mr(mr: Plain) -> str:
    content = _case_in_order({"version": FORMAT_VERSION, **mr}, keys.MR)
    if "tests" in content:
        content["tests"] = [_case_in_order(test, keys.TEST) for test in content["tests"]]
    origin = content.pop("origin", None)
    lone = {key for key in _SHORT_IF_LONE if len(content.get(key, ())) == 1}
    return dump(content, lambda path: _is_leaf(path) or path[0] in lone) + (_origin_lines(origin) if origin else "")


def _origin_lines(origin: Plain) -> str:
    """In as few lines as will hold it, since nobody needs to read it."""
    lines = ["origin: {"]
    for entry in (inline({key: value})[1:-1] for key, value in origin.items()):
        if len(lines[-1]) + len(entry) >= WIDTH:
            lines.append("  ")
        lines[-1] += f"{entry}, "
    return "\n".join(line.rstrip() for line in lines).removesuffix(",") + "}\n"


def dump_key(key: str, value: object) -> str:
    return dump({key: value}, _is_leaf)


def dump_model(model: Plain) -> str:
    content = in_order({"version": FORMAT_VERSION, **model}, keys.MODEL)
    if "variables" in content:
        content["variables"] = {name: in_order(facts, keys.VARIABLE) for name, facts in model["variables"].items()}
    return dump(content, _is_leaf)


def _is_leaf(path: tuple[str, ...]) -> bool:
    return len(path) > 1 or (path[0] in keys.MR and keys.MR[path[0]].one_line)


def in_order(content: Mapping[str, Any], order: Collection[str]) -> Plain:
    """Known keys in their order, then the others. Keys that say nothing are left out."""
    return {key: content[key] for key in (*order, *content) if content.get(key) not in (None, [], (), {})}


def _case_in_order(case: Plain, order: Collection[str]) -> Plain:
    content = in_order(case, order)
    for part, inner in (("given", SIGNAL_ORDER), ("when", SIGNAL_ORDER), ("then", ("relation",))):
        if isinstance(content.get(part), Mapping):
            content[part] = {name: _entry_in_order(entry, inner) for name, entry in content[part].items()}
    return content


def _entry_in_order(entry: Any, order: Collection[str]) -> Any:
    if isinstance(entry, list | tuple):
        return [_entry_in_order(item, order) for item in entry]
    return in_order(entry, order) or entry if isinstance(entry, Mapping) else entry
