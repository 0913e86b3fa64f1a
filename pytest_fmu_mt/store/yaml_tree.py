"""YAML text to nodes. PyYAML only parses: its guesses at types turn `010` into 8 and `no` into False."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import yaml

from pytest_fmu_mt import files
from pytest_fmu_mt.errors import InputError, MtError, Place, Problem
from pytest_fmu_mt.limits import Limits
from pytest_fmu_mt.relations.mr import Plain
from pytest_fmu_mt.store.nodes import Node, Problems, from_plain, located, shown

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
# Pasted from web pages and word processors. To YAML they are letters, so a line indented with them is not nested.
LOOKALIKES = {**dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", " "), "\u200b": "", "\ufeff": ""}
_NULLS = frozenset({"~", "null", "Null", "NULL"})
_HARMLESS_TAGS = frozenset(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "map", "seq"))
_LONGEST_REJOINED = 1000
_SYNTAX_HINTS = (
    (r"^(<{7}|={7}|>{7})", "this is a marker of an unresolved merge conflict"),
    (r"^ *\t", "it is indented with a tab while other lines use spaces"),
    (r"[{,] *[\w.]+\[[^\]]*\][\w.]*:", "inside { }, put a name that holds [ ] in quotes"),
    (r"(:|^ *-) +[>|%@`*&!]", "put a value that starts with one of > | % @ ` * & ! in quotes"),
    (r"^[^{]*: [^{\[]*:( |$)", "put text that holds ': ' in quotes"),
    (r"^ *[\w.]+:[^\s]", "put a space after the colon"),
)


def load(source: Path | Plain, limits: Limits, problems: Problems) -> Node:
    """The tree of a file or of plain dicts. Raises what stops the reading, and notes the rest in `problems`."""
    if not isinstance(source, Path):
        return from_plain(source, limits)
    name = str(source)
    try:
        located(Node(None, Place(name)), limits.check, "yaml_bytes", source.stat().st_size, "the size in bytes")
        data = source.read_bytes()
    except OSError as error:
        raise InputError(Problem(f"cannot be read: {error.strerror}", Place(name))) from None
    return parse(files.decode(data), name, limits, problems)


def parse(text: str, name: str, limits: Limits, problems: Problems) -> Node:
    text = tidy(text)
    try:
        return _Composer(yaml.parse(text, Loader=LOADER), name, limits, problems).document()
    except yaml.MarkedYAMLError as error:
        raise InputError(_syntax_problem(error, text, name)) from None
    except (yaml.YAMLError, ValueError):
        odd = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, odd.start()) + 1 if odd else None
        what = f"the control character U+{ord(odd.group()):04X}" if odd else "an escape that is no character"
        raise InputError(Problem(f"not valid YAML: it holds {what}", Place(name, line))) from None


def tidy(text: str) -> str:
    """Replace the white space that YAML would misread or refuse, where its meaning is plain. Lines stay in place."""
    for lookalike, plain in LOOKALIKES.items():
        text = text.replace(lookalike, plain)
    if fenced := re.fullmatch(r"(\s*)```\w*[ \t]*(\r?\n.*\n)```\s*", text, re.DOTALL):  # copied from Markdown
        text = fenced[1] + fenced[2]
    if "\t" not in text:
        return text
    text = re.sub(r"(?m)^[ \t]+(?=#|$)", "", text)
    if not re.search(r"(?m)^ ", text):
        text = re.sub(r"(?m)^\t+", lambda tabs: "  " * len(tabs.group()), text)
    return re.sub(r"(?<=\S)[ \t]+", lambda gap: gap.group().replace("\t", " "), text)


def _syntax_problem(error: yaml.MarkedYAMLError, text: str, name: str) -> Problem:
    if "nesting depth" in str(error.problem):  # libyaml looks ahead, and so meets its own limit first
        return Problem("the depth of nesting is over 1,000, too much for any --mt-limit yaml_depth=N", Place(name))
    lines = text.split("\n")
    marks = [min(mark.line, len(lines) - 1) for mark in (error.problem_mark, error.context_mark) if mark] or [0]
    for pattern, advice in _SYNTAX_HINTS:
        for line in marks:
            if re.search(pattern, lines[line][:500]):
                return Problem(f"not valid YAML: {advice}", Place(name, line + 1))
    context = f" ({error.context} from line {marks[-1] + 1})" if error.context else ""
    advice = "check the indentation, brackets and quotes"
    return Problem(f"not valid YAML: {error.problem}{context}; {advice}", Place(name, marks[0] + 1))


@dataclass(frozen=True)
class _Anchor:
    """A named node, and what each use of it adds to the expanded file."""

    node: Node
    aliases: int
    size: int


class _Composer:
    """Builds the tree from the parser's events, refusing at once what is past a limit."""

    def __init__(self, events: Iterator[Any], name: str, limits: Limits, problems: Problems) -> None:
        self._events = events
        self._name = name
        self._limits = limits
        self._problems = problems
        self._anchors: dict[str, _Anchor] = {}
        self._aliases = 0
        self._size = 0

    def document(self) -> Node:
        root = Node("", Place(self._name, 1))
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, "", 1)
                if not root.is_empty and not node.is_empty:
                    raise node.error("a second YAML document starts here; give it a file of its own")
                root = root if node.is_empty else node
        return root

    def _node(self, event: Any, key: str, depth: int, line: int | None = None) -> Node:
        node = Node(None, Place(self._name, line or event.start_mark.line + 1), key)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, node)
        aliases, size = self._aliases, self._size
        if event.tag and event.tag not in _HARMLESS_TAGS:
            self._problems.add(node, f"YAML takes {shown(event.tag)} for a tag; put the value in quotes")
        if isinstance(event, yaml.ScalarEvent):
            node.value = self._scalar(event, node)
        else:
            self._check(node, "yaml_depth", depth, "the depth of nesting")
            self._size += 1
            is_mapping = isinstance(event, yaml.MappingStartEvent)
            node.value = self._mapping(event, depth) if is_mapping else self._sequence(event, key, depth)
        if event.anchor:
            self._anchors[event.anchor] = _Anchor(node, self._aliases - aliases, self._size - size)
        return node

    def _scalar(self, event: Any, node: Node) -> str | None:
        text: str = event.value
        self._size += len(text) + 1
        if event.style in (">", "|") and not text:
            self._problems.add(node, f"YAML drops what follows '{event.style}' on its line; put the value in quotes")
        return None if not event.style and text in _NULLS else text

    def _alias(self, event: Any, node: Node) -> Node:
        anchor = self._anchors.get(event.anchor)
        if anchor is None:
            raise node.error(f"*{event.anchor} refers to no complete &{event.anchor} above it")
        self._aliases += anchor.aliases + 1
        self._size += anchor.size
        self._check(node, "yaml_aliases", self._aliases, "the number of aliases, once expanded,")
        self._check(node, "yaml_bytes", self._size, "the size in bytes, with aliases expanded,")
        return replace(node, value=anchor.node.value)

    def _check(self, node: Node, limit: str, found: int, what: str) -> None:
        try:
            self._limits.check(limit, found, what)
        except MtError as error:
            raise InputError(Problem(str(error), node.place)) from None

    def _sequence(self, start: Any, key: str, depth: int) -> list[Node]:
        items: list[Node] = []
        previous = None
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            node = self._node(event, key, depth + 1)
            if start.flow_style and items and _is_bare(event) and _in_parentheses(previous, items[-1]):
                items[-1].value = f"{items[-1].value}, {event.value}"
            else:
                node.glued = _split_at_comma(previous, event)
                items.append(node)
            previous = event
        return items

    def _mapping(self, start: Any, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        inherited: dict[str, Node] = {}
        previous, last = None, None
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            key = self._key(event)
            value_event = next(self._events)
            node = self._node(value_event, key, depth + 1, event.start_mark.line + 1)
            if last and node.value == "" and _split_at_comma(previous, event):
                last.value = f"{last.value},{key}"  # {min: 0,5} is one number, not a key "5"
            elif last and node.value == "" and start.flow_style and _in_parentheses(previous, last):
                last.value = f"{last.value}, {key}"
                continue
            elif key == "<<":
                for merged in node.items():
                    inherited = merged.entries() | inherited
            elif key in entries:
                self._problems.add(node, f"this key is already given on line {entries[key].place.line}")
            else:
                entries[key] = node
            previous, last = value_event, node
        return inherited | entries if inherited else entries

    def _key(self, event: Any) -> str:
        if not isinstance(event, yaml.ScalarEvent):
            message = "a key must be a name; put one that starts with [ { or * in quotes"
            raise InputError(Problem(message, Place(self._name, event.start_mark.line + 1)))
        self._size += len(event.value)
        return str(event.value).strip()


def _is_bare(event: Any) -> bool:
    return isinstance(event, yaml.ScalarEvent) and not event.style


def _in_parentheses(event: Any, node: Node) -> bool:
    """Whether YAML has cut a bare scalar such as max(a, b) short at its comma."""
    text = node.value if _is_bare(event) and isinstance(node.value, str) else ""
    return len(text) < _LONGEST_REJOINED and text.count("(") > text.count(")")


def _split_at_comma(left: Any, right: Any) -> bool:
    """Whether two bare scalars are digits on either side of a comma with no space."""
    return (
        _is_bare(left)
        and _is_bare(right)
        and left.value[-1:].isdigit()
        and right.value[:1].isdigit()
        and (left.end_mark.line, left.end_mark.column + 1) == (right.start_mark.line, right.start_mark.column)
    )
