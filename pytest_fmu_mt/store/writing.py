"""Writes the stored files as YAML that is short, stable in a diff, and means the same to any YAML reader."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import asdict, fields
from numbers import Integral, Real
from typing import Any

import numpy as np
import yaml

from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.kinds import KINDS
from pytest_fmu_mt.relations.mr import FORMAT_VERSION, Case, Expectation, Plain, Signal, Tolerance, Window
from pytest_fmu_mt.store import keys

WIDTH = 120
# Given the keys that lead to a collection, says whether it goes on one line where it fits. List items add no key.
Flow = Callable[[tuple[str, ...]], bool]

_RESOLVER = yaml.resolver.Resolver()
_TEXT_TAG = "tag:yaml.org,2002:str"
_LOOKS_LIKE_NUMBER = re.compile(r"[-+]?[0-9.][0-9._]*([eE][-+]?[0-9]+)?|0o[0-7]+")  # to a YAML 1.2 reader
_NEEDS_QUOTES = re.compile(r"""^([\s?:,\[\]{}#&*!|>'"%@`]|-(?![\w.])|\.\.\.)|[\s:]$|: | #""")
_ESCAPES = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t"}
_SIGNAL_ORDER = sorted(keys.SIGNAL, key=lambda key: key == "points")  # the long one last
_SIGNAL_KEYS = {"direction": "change", "initial": "from"}


def dump_relation(mr: Plain) -> str:
    content = _case_in_order({"version": FORMAT_VERSION, **mr}, keys.MR)
    if "tests" in content:
        content["tests"] = [_case_in_order(test, keys.TEST) for test in content["tests"]]
    return dump(content, _is_leaf)


def dump_key(key: str, value: object) -> str:
    return dump({key: value}, _is_leaf)


def dump_model(model: Plain) -> str:
    content = _in_order({"version": FORMAT_VERSION, **model}, keys.MODEL)
    if "variables" in content:
        content["variables"] = {name: _in_order(facts, keys.VARIABLE) for name, facts in model["variables"].items()}
    return dump(content, _is_leaf)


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
        relative = f"{scalar(value.relative * 100)}%"
        if value.absolute and value.relative:
            return {"absolute": value.absolute, "relative": relative}
        return relative if value.relative else value.absolute
    if isinstance(value, Window):
        return value.name or _in_order({"from": value.start, "to": value.end}, ())
    return getattr(value, "text", value)


def dump(content: Mapping[str, Any], flow: Flow) -> str:
    return "".join(f"{line}\n" for line in _mapping_lines(content, (), 0, flow))


def _is_list(value: object) -> bool:
    return isinstance(value, list | tuple)


def _mapping_lines(content: Mapping[str, Any], path: tuple[str, ...], indent: int, flow: Flow) -> Iterator[str]:
    for key, value in content.items():
        yield from _lines(f"{' ' * indent}{scalar(key)}:", value, (*path, key), indent + 2, flow)


def _lines(head: str, value: Any, path: tuple[str, ...], indent: int, flow: Flow) -> Iterator[str]:
    """`value` after `head`, which is a key or a dash. What does not fit beside it goes below, at `indent`."""
    if not (isinstance(value, Mapping) or _is_list(value)):
        yield from _scalar_lines(head, value, indent)
    elif not value or (flow(path) and len(head) + 1 + len(inline(value)) <= WIDTH):
        yield f"{head} {inline(value)}"
    else:
        if isinstance(value, Mapping):
            below = list(_mapping_lines(value, path, indent, flow))
        else:
            below = [line for item in value for line in _lines(f"{' ' * indent}-", item, path, indent + 2, flow)]
        yield f"{head} {below.pop(0).lstrip()}" if head.endswith("-") else head
        yield from below


def _scalar_lines(head: str, value: object, indent: int) -> Iterator[str]:
    line = f"{head} {scalar(value)}"
    if len(line) > WIDTH and isinstance(value, str) and " " in value and _survives_folding(value):
        yield f"{head} >-"
        for part in textwrap.wrap(value, WIDTH - indent, break_long_words=False, break_on_hyphens=False):
            yield " " * indent + part
    else:
        yield line


def _survives_folding(text: str) -> bool:
    return text.isprintable() and text == " ".join(text.split())


def inline(value: Any) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{inline(key)}: {inline(item)}" for key, item in value.items()) + "}"
    if _is_list(value):
        return f"[{', '.join(map(inline, value))}]"
    return scalar(value, in_flow=True)


def scalar(value: object, *, in_flow: bool = False) -> str:
    if value is None:
        return "null"
    if isinstance(value, bool | np.bool_):
        return "true" if value else "false"
    if isinstance(value, Integral):
        return str(int(value))
    if isinstance(value, Real):
        return _number(float(value))
    text = str(getattr(value, "text", value))
    if _is_safe_bare(text) and not (in_flow and re.search(r"[,\[\]{}?:]", text)):
        return text
    if text.isprintable() and "'" not in text and re.search(r'["\\]', text):
        return f"'{text}'"
    return '"' + "".join(_ESCAPES.get(c) or (c if c.isprintable() else _code(c)) for c in text) + '"'


def _code(character: str) -> str:
    point = ord(character)
    if 0xD800 <= point <= 0xDFFF:  # half a character, which no reader accepts
        return "\ufffd"
    return f"\\u{point:04X}" if point <= 0xFFFF else f"\\U{point:08X}"


def _is_safe_bare(text: str) -> bool:
    return (
        text.isprintable()
        and not _NEEDS_QUOTES.search(text)
        and not _LOOKS_LIKE_NUMBER.fullmatch(text)
        and _RESOLVER.resolve(yaml.ScalarNode, text, (True, False)) == _TEXT_TAG  # type: ignore[no-untyped-call]
    )


def _number(value: float) -> str:
    """Without the dust of arithmetic, as in 0.1 + 0.2. YAML 1.1 needs a point before an exponent."""
    if not np.isfinite(value):
        return ".nan" if np.isnan(value) else ".inf" if value > 0 else "-.inf"
    short = f"{value + 0.0:.12g}"
    text = short if abs(float(short) - value) <= 2e-14 * abs(value) else repr(value)
    return text.replace("e", ".0e") if "." not in text else text
