"""A file's content as a tree whose leaves are still text, so that only the schema decides what a leaf means."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from numbers import Integral, Real
from types import TracebackType
from typing import Any, TypeVar

import numpy as np

from pytest_fmu_mt.errors import InputError, MtError, Place, Problem, nearest, suggest
from pytest_fmu_mt.limits import Limits

T = TypeVar("T")


@dataclass(slots=True)
class Node:
    value: str | list[Node] | dict[str, Node] | None  # None is an explicit null; a key with nothing after it is ""
    place: Place
    key: str = ""  # the nearest key above it
    glued: bool = False  # follows a digit and a comma with no space, like the 5 of [0,5, 1]

    def problem(self, message: str) -> Problem:
        """In a file the line says where and the key says what; elsewhere the place is already a path of keys."""
        prefix = f"{self.key}: " if self.key and self.place.line else ""
        return Problem(prefix + message.removeprefix(prefix), self.place)

    def error(self, message: str) -> InputError:
        return InputError(self.problem(message))

    @property
    def is_empty(self) -> bool:
        return not self.value

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.value, dict)

    def text(self, expected: str = "text") -> str:
        if isinstance(self.value, dict):
            hint = "; put text that holds ': ' in quotes" if expected == "text" else ""
            raise self.error(f"expected {expected}, found keys{hint}")
        if isinstance(self.value, list):
            raise self.error(f"expected {expected}, found a list")
        if not self.value or self.value.isspace():
            raise self.error(f"expected {expected}, found nothing")
        return self.value.strip()

    def entries(self) -> dict[str, Node]:
        if isinstance(self.value, dict):
            return self.value
        if isinstance(self.value, list) and self.value:
            raise self.error("expected 'key: value' entries, found a list")
        if isinstance(self.value, str) and self.value:
            raise self.error(f"expected 'key: value' entries, found {shown(self.value)}{_colon_hint(self.value)}")
        return {}

    def items(self) -> list[Node]:
        """A list's items. Anything else counts as a list of one."""
        if isinstance(self.value, list):
            return self.value
        return [self] if self.value else []


NodeReader = Callable[[Node], Any]


class Problems:
    """Gathers what is wrong with one file. `with problems:` notes an InputError and carries on after the block."""

    def __init__(self) -> None:
        self.found: list[Problem] = []
        self.doubted: set[str] = set()  # keys, folded, that are given twice, misspelt or otherwise unclear

    def __len__(self) -> int:
        return len(self.found)

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> bool:
        if isinstance(error, InputError):
            self.found.extend(error.problems)
        return isinstance(error, InputError)

    def add(self, node: Node, message: str) -> None:
        self.found.append(node.problem(message))
        self.doubted.add(fold(node.key))

    def raise_any(self) -> None:
        if self.found:
            raise InputError(*sorted(dict.fromkeys(self.found), key=lambda problem: problem.place.line or 0))


def located(node: Node, function: Callable[..., T], *arguments: Any, **options: Any) -> T:
    """Call a function that knows nothing of files, and give its complaint the node's place."""
    try:
        return function(*arguments, **options)
    except MtError as error:
        raise node.error(str(error)) from None


def shown(text: str) -> str:
    return f"'{text}'" if len(text) <= 80 else f"'{text[:77]}...'"


@lru_cache(maxsize=4096)
def fold(word: str) -> str:
    """What is left of a keyword without its letter case, spaces, hyphens and underscores."""
    return re.sub(r"[\s_\-\u2010-\u2015]+", "", word.casefold())


def match(word: str, known: Collection[str], synonyms: Mapping[str, str] | None = None) -> str | None:
    """The keyword that `word` is a spelling of."""
    if word in known:
        return word
    spellings = {**(synonyms or {}), **{name: name for name in known}}
    return next((name for text, name in spellings.items() if fold(text) == fold(word) and name in known), None)


def hint(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown keyword."""
    names = list(known)
    return _colon_hint(word) or suggest(word, names) or (f"; use one of {', '.join(names)}" if names else "")


def _colon_hint(text: str) -> str:
    return "; put a space after the colon" if re.search(r"\w:\S", text) else ""


def keyed(
    node: Node,
    known: Collection[str],
    problems: Problems,
    required: Collection[str] = (),
    synonyms: Mapping[str, str] | None = None,
) -> dict[str, Node]:
    """A mapping's entries under their proper spellings. An explicit null is the same as leaving the key out."""
    found: dict[str, Node] = {}
    misspelt = set()
    for key, child in node.entries().items():
        name = match(key, known, synonyms)
        if name is None:
            problems.found.append(Problem(f"unknown key {shown(key)}{hint(key, known)}", child.place))
            misspelt.add(nearest(key, known) or key)
        elif name in found:
            problems.add(child, f"'{name}' is given twice")
        elif child.value is not None:
            found[name] = child
    problems.doubted.update(map(fold, misspelt))
    for name in required:
        if name not in found and name not in misspelt:
            problems.add(node, f"the key '{name}' is missing")
    return found


def read_fields(
    node: Node,
    readers: Mapping[str, NodeReader],
    required: Collection[str] = (),
    synonyms: Mapping[str, str] | None = None,
) -> dict[str, Any]:
    """Read a whole mapping, or raise everything that is wrong with it."""
    problems = Problems()
    values = {}
    for name, child in keyed(node, readers, problems, required, synonyms).items():
        with problems:
            values[name] = readers[name](child)
    problems.raise_any()
    return values


def read_all(nodes: Iterable[Node], reader: Callable[[Node], T]) -> list[T]:
    """Read every node, or raise everything that is wrong with them."""
    problems = Problems()
    values = []
    for node in nodes:
        with problems:
            values.append(reader(node))
    problems.raise_any()
    return values


def from_plain(value: object, limits: Limits, path: str = "", key: str = "", depth: int = 1) -> Node:
    """The tree of Python dicts, lists and scalars. Each place is a path of keys, such as tests[0].when."""
    node = Node(None, Place(path), key)
    if isinstance(value, Mapping | list | tuple | np.ndarray):
        located(node, limits.check, "yaml_depth", depth, "the depth of nesting")
    if isinstance(value, Mapping):
        node.value = {
            str(name): from_plain(item, limits, f"{path}.{name}" if path else str(name), str(name), depth + 1)
            for name, item in value.items()
        }
    elif isinstance(value, list | tuple) or (isinstance(value, np.ndarray) and value.ndim):
        node.value = [from_plain(item, limits, f"{path}[{i}]", key, depth + 1) for i, item in enumerate(value)]
    elif value is not None:
        node.value = _scalar_text(value)
    return node


def _scalar_text(value: object) -> str:
    if isinstance(value, bool | np.bool_):
        return "true" if value else "false"
    if isinstance(value, Real) and not isinstance(value, Integral):
        return repr(float(value))
    return str(value)
