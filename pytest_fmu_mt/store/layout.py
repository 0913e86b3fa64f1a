"""Plain values to YAML text that is short, stable in a diff, and means the same to any YAML reader."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Callable, Iterator, Mapping
from numbers import Integral, Real
from typing import Any

import numpy as np
import yaml

WIDTH = 120
# Given the keys that lead to a collection, says whether it goes on one line where it fits. List items add no key.
Flow = Callable[[tuple[str, ...]], bool]

_RESOLVER = yaml.resolver.Resolver()
_TEXT_TAG = "tag:yaml.org,2002:str"
_LOOKS_LIKE_NUMBER = re.compile(r"[-+]?[0-9.][0-9._]*([eE][-+]?[0-9]+)?|0o[0-7]+")  # to a YAML 1.2 reader
_NEEDS_QUOTES = re.compile(r"""^([\s?:,\[\]{}#&*!|>'"%@`]|-(?![\w.])|\.\.\.)|[\s:]$|: | #""")
_ESCAPES = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t"}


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
