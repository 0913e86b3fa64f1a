"""Plain values as YAML that is short, stable in a diff, and means the same to any YAML reader."""

from __future__ import annotations

import io
import re
import sys
import textwrap
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from numbers import Integral, Real
from typing import Any

import numpy as np
import yaml

from pytest_fmu_mt.store import yaml_tree

WIDTH = 120
# Given the keys that lead to a collection, says whether it goes on one line where it fits. List items add no key.
Flow = Callable[[tuple[str, ...]], bool]

_RESOLVER = yaml.resolver.Resolver()
_TEXT_TAG = "tag:yaml.org,2002:str"
# Left bare, the reader would take these for plain spaces.
_ESCAPED_SPACES = {ord(space): f"\\u{ord(space):04X}" for space in yaml_tree.LOOKALIKES}


def dump(content: Mapping[str, Any], flow: Flow) -> str:
    return _emit(_events(content, flow))


def inline(value: Any) -> str:
    """Write a value on one line, fit to stand inside { } or [ ]."""
    return _emit(_events([value], None))[1:-2]


def scalar(value: object) -> str:
    """Write a scalar on one line, fit to stand as a key or after one."""
    return _emit([_leaf(value)]).partition("\n")[0]


def _emit(events: Iterable[Any]) -> str:
    from ruamel import yaml  # slow to import, and most runs write nothing
    from ruamel.yaml.emitter import Emitter

    emitter = Emitter(text := io.StringIO(), width=sys.maxsize, allow_unicode=True, dumper=_settings())
    emitter.best_sequence_indent, emitter.sequence_dash_offset = 4, 2
    for event in (yaml.StreamStartEvent(), yaml.DocumentStartEvent(), *events, yaml.DocumentEndEvent()):
        emitter.emit(event)
    return text.getvalue().translate(_ESCAPED_SPACES)


@cache
def _settings() -> Any:
    from ruamel.yaml import YAML

    return YAML()


def _events(value: Any, flow: Flow | None, path: tuple[str, ...] = (), column: int = 0, indent: int = 0) -> list[Any]:
    """Lay out a value at `column` or, if it is too long, below at `indent`. Without `flow` it takes one line."""
    from ruamel import yaml

    if not isinstance(value, Mapping | list | tuple):
        leaf = _leaf(value, in_flow=flow is None)
        is_prose = isinstance(value, str) and " " in value and value.isprintable() and value == " ".join(value.split())
        if flow and is_prose and column + len(scalar(value)) > WIDTH:
            lines = textwrap.wrap(value, WIDTH - indent, break_long_words=False, break_on_hyphens=False)
            leaf.value, leaf.style = "\a ".join(lines), ">"  # ruamel folds at a bell
        return [leaf]
    if flow and (not value or (path and flow(path) and column + len(inline(value)) <= WIDTH)):
        flow = None
    if not isinstance(value, Mapping):
        events = [event for item in value for event in _events(item, flow, path, indent + 2, indent + 2)]
        return [yaml.SequenceStartEvent(None, None, True, flow_style=not flow), *events, yaml.SequenceEndEvent()]
    events = []
    for key, item in value.items():
        start = indent + len(scalar(key)) + 2 if flow else 0
        events += [_leaf(key, in_flow=not flow), *_events(item, flow, (*path, key), start, indent + 2)]
    return [yaml.MappingStartEvent(None, None, True, flow_style=not flow), *events, yaml.MappingEndEvent()]


def _leaf(value: object, *, in_flow: bool = False) -> Any:
    from ruamel.yaml import ScalarEvent
    from ruamel.yaml.tag import Tag

    style = None
    if value is None or isinstance(value, bool | np.bool_):
        text = "null" if value is None else str(value).lower()
    elif isinstance(value, Real):
        text = str(int(value)) if isinstance(value, Integral) else _number(float(value))
    else:
        text = re.sub("[\ud800-\udfff]", "\ufffd", str(getattr(value, "text", value)))
        if not _is_safe_bare(text) or (in_flow and re.search(r"[,\[\]{}?:]", text)):
            style = "'" if text.isprintable() and "'" not in text and re.search(r'["\\]', text) else '"'
    return ScalarEvent(None, Tag(suffix=_TEXT_TAG), (True, True, True), text, style=style)


@lru_cache(maxsize=4096)
def _is_safe_bare(text: str) -> bool:
    """Tell whether both YAML 1.1, where `on` is true, and 1.2, where `1e3` is a number, take bare text for itself."""
    from ruamel.yaml import ScalarNode

    old = _RESOLVER.resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
    tags = {old, str(_settings().resolver.resolve(ScalarNode, text, (True, False)))}
    return text.isprintable() and tags == {_TEXT_TAG} and _settings().emitter.analyze_scalar(text).allow_block_plain


def _number(value: float) -> str:
    """Without the dust of arithmetic, as in 0.1 + 0.2. YAML 1.1 needs a point before an exponent."""
    if not np.isfinite(value):
        return ".nan" if np.isnan(value) else ".inf" if value > 0 else "-.inf"
    short = f"{value + 0.0:.12g}"
    text = short if abs(float(short) - value) <= 2e-14 * abs(value) else repr(value)
    return text.replace("e", ".0e") if "." not in text else text
