"""Changes an entry of a stored file and leaves all other lines alone, since people write in these files too.

A round trip through a YAML library will not do: it respells the lines around the entry, and gives another meaning to
forms that the reader takes, such as {min: 0,5} and {expression: max(a, b)}.
"""

from __future__ import annotations

import bisect
import re
import tempfile
import textwrap
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import Any, TypeVar

import yaml

from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.limits import DEFAULT_LIMITS
from pytest_fmu_mt.relations.mr import Plain, Requirement, RequirementList
from pytest_fmu_mt.store import keys, yaml_tree
from pytest_fmu_mt.store.nodes import Node, Problems, fold
from pytest_fmu_mt.store.requirements_file import dump_requirements, read_requirements
from pytest_fmu_mt.store.writing import dump_key, dump_model
from pytest_fmu_mt.store.yaml_text import inline

T = TypeVar("T")
_OTHER_BREAKS = "\x85\u2028\u2029"  # YAML counts these as line ends too
_LINE_END = re.compile(f"\n|(?<=[{_OTHER_BREAKS}])")


class _Text:
    """A YAML text in runs of lines. The comments and blank lines above a node belong to its run."""

    def __init__(self, text: str) -> None:
        self.lines = _LINE_END.split(text.removesuffix("\n"))
        root = _tree(text)
        self.nodes = {fold(key): node for key, node in root.entries().items()} if root.is_mapping else {}
        self.comments = _comments(yaml_tree.tidy(text))
        end = self._above(len(self.lines))
        self.sections = dict(zip(self.nodes, self._runs(list(self.nodes.values()), end), strict=True))
        self.head = self.lines[: min((run.start for run in self.sections.values()), default=0)]
        self.tail = self.lines[end:]

    def children(self, section: str) -> list[range]:
        node = self.nodes[section]
        return self._runs(
            list(node.entries().values()) if node.is_mapping else node.items(), self.sections[section].stop
        )

    def entries(self, section: str) -> dict[str, range]:
        node = self.nodes.get(section)
        return dict(zip(node.entries(), self.children(section), strict=True)) if node and node.is_mapping else {}

    def with_lines(self, run: range, lines: Sequence[str]) -> str:
        return _joined([*self.lines[: run.start], *lines, *self.lines[run.stop :]])

    def first_line(self, run: range) -> int:
        return next((number for number in run if not self._is_filler(number)), run.start)

    def take(self, run: range) -> list[str]:
        return self.lines[run.start : run.stop]

    def comments_in(self, run: range, indent: str = "") -> list[str]:
        return [indent + self.comments[line] for line in run if line in self.comments]

    def indent_of(self, run: range) -> str:
        line = self.lines[self.first_line(run)] if run else ""
        return line[: len(line) - len(line.lstrip())]

    def _runs(self, nodes: Sequence[Node], end: int) -> list[range]:
        starts = [self._above((node.place.line or 1) - 1) for node in nodes]
        return [range(start, stop) for start, stop in zip(starts, [*starts[1:], end], strict=False)]

    def _above(self, line: int) -> int:
        while line > 0 and self._is_filler(line - 1):
            line -= 1
        return line

    def _is_filler(self, line: int) -> bool:
        return self.lines[line].strip() in ("", "...", "```", self.comments.get(line))


def _joined(lines: Sequence[str]) -> str:
    return "".join(line if line.endswith(tuple(_OTHER_BREAKS)) else f"{line}\n" for line in lines)


def _comments(text: str) -> dict[int, str]:
    """Find the comment of each line. A # inside a value is none."""
    scalars = [token for token in yaml.scan(text, yaml_tree.LOADER) if isinstance(token, yaml.ScalarToken)]
    starts = [text.find("\n", t.start_mark.index) if t.style in ("|", ">") else t.start_mark.index for t in scalars]
    comments: dict[int, str] = {}
    for mark in re.finditer(r"#(?=(.*))", text):
        before = bisect.bisect(starts, mark.start()) - 1
        if before < 0 or scalars[before].end_mark.index <= mark.start():
            comments.setdefault(len(_LINE_END.findall(text, 0, mark.start())), f"#{mark[1].rstrip()}")
    return comments


def set_key(text: str, key: str, value: object) -> str:
    """Set one top-level key of an MR, or remove it with None."""
    old, entry = _Text(text), "" if value is None else dump_key(key, value)
    first = next(iter(old.sections.values()), range(len(old.lines), 0))
    lines = [old.indent_of(first) + line for line in entry.splitlines()]
    if run := old.sections.get(fold(key)):
        run = range(old.first_line(run), run.stop)
        before, comment, _ = old.lines[run.start].rpartition(old.comments.get(run.start, "\n"))
        lines[:1] = [line + before[len(before.rstrip()) :] + comment for line in lines[:1]]
    else:
        earlier = [
            old.sections[name].stop for name in map(fold, takewhile(key.__ne__, keys.MR)) if name in old.sections
        ]
        run = range(start := earlier[-1] if earlier else old.first_line(first), start)
    changed = old.with_lines(run, lines)
    others = {name: content for name, content in _content(_tree(text)).items() if fold(name) != fold(key)}
    # Editing by line goes wrong in a file written as one { } mapping, or whose value has an anchor.
    with Problems():
        if _content(_tree(changed)) == others | _content(_tree(entry)):
            return changed
    raise MtError(f"'{key}' cannot be set without changing other lines of this file; set it by hand")


def _tree(text: str) -> Node:
    return yaml_tree.parse(text, "", DEFAULT_LIMITS, Problems())


def _content(node: Node) -> Any:
    if isinstance(node.value, list):
        return [_content(item) for item in node.value]
    return (
        {key: _content(child) for key, child in node.entries().items()}
        if node.is_mapping or node.is_empty
        else node.value
    )


def update_requirements(text: str, before: RequirementList, after: RequirementList) -> str:
    """Turn requirements.yaml into `after`. The comments of an entry that changes are put above it."""
    old, new = _Text(text), _Text(dump_requirements(after))
    with suppress(ValueError, LookupError):
        spliced = _joined([*old.head, *_spliced(old, new, before, after), *old.tail])
        if _reads_as(spliced, after):
            return spliced
    # A layout that cannot be cut by line, such as one { } mapping.
    return _joined([*old.comments.values(), *new.lines])


def _spliced(old: _Text, new: _Text, before: RequirementList, after: RequirementList) -> list[str]:
    lines: list[str] = []
    for key in dict.fromkeys((*old.sections, "requirements", *new.sections)):
        if key in old.sections and getattr(before, key, None) == getattr(after, key, None):
            lines += old.take(old.sections[key])
        elif key == "requirements":
            lines += _entries(old, new, before.requirements, after.requirements)
        else:
            lines += old.comments_in(old.sections.get(key, range(0))) + new.take(new.sections.get(key, range(0)))
    return lines


def _entries(old: _Text, new: _Text, before: Sequence[Requirement], after: Sequence[Requirement]) -> Iterator[str]:
    runs = old.children("requirements")
    indent = old.indent_of(runs[0])
    yield from old.take(range(old.sections["requirements"].start, runs[0].start))
    earlier = {requirement.id: (requirement, run) for requirement, run in zip(before, runs, strict=True)}
    for requirement, fresh in zip(after, new.children("requirements"), strict=True):
        was, run = earlier.pop(requirement.id, (None, range(0)))
        if was == requirement:
            yield from old.take(run)
            continue
        yield from old.comments_in(run, indent)
        if was and was.reason and was.quote != requirement.quote and was.reason != requirement.reason:
            yield f"{indent}# The reason before {was.id} was reworded: {' '.join(was.reason.split())}"
        yield from _indented(new.take(fresh), indent)
    for id, (_, run) in earlier.items():
        yield from (f"{comment} (on {id}, since removed)" for comment in old.comments_in(run, indent))


def _indented(lines: Sequence[str], indent: str) -> list[str]:
    return textwrap.indent(textwrap.dedent("\n".join(lines)), indent).split("\n")


def _reads_as(text: str, expected: RequirementList) -> bool:
    with suppress(MtError):
        return read_text_with(text, read_requirements) == expected
    return False


def read_text_with(text: str, reader: Callable[[Path], T]) -> T:
    """Return what `reader` would make of a file with this text."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "edited.yaml")
        path.write_bytes(text.encode())
        return reader(path)


def described_variables(model_text: str) -> list[str]:
    return list(_Text(model_text).entries("variables"))


def comments_on(model_text: str, name: str) -> list[str]:
    model = _Text(model_text)
    return model.comments_in(model.entries("variables").get(name, range(0)))


def set_comment(model_text: str, name: str, comment: str, wanted: bool) -> str:
    """Add or remove a comment on a line above the variable's entry."""
    model = _Text(model_text)
    run = model.entries("variables").get(name)
    if run is None or wanted == (comment in model.comments_in(run)):
        return model_text
    lines = [line for line in model.take(run) if line.strip() != comment]
    if wanted:
        lines.insert(model.first_line(run) - run.start, model.indent_of(run) + comment)
    return model.with_lines(run, lines)


def set_fact(model_text: str, name: str, key: str, value: object) -> str:
    """Set one key of one variable in model.yaml. An unusual layout may come out wrong: read it."""
    model = _Text(model_text)
    run = model.entries("variables").get(name)
    if run is None:
        return _with_variable(model, {name: {key: value}})
    entry = "\n".join(model.take(run))
    try:
        root: Any = yaml.compose(entry, yaml.SafeLoader)
        facts = root.value[0][1]
        pairs = facts.value if isinstance(facts, yaml.MappingNode) else []
        old = next((node for label, node in pairs if label.value == key), None)
    except (yaml.YAMLError, AttributeError, LookupError, TypeError):
        raise MtError(f"the entry of {name} cannot be edited by line") from None
    if old is not None:
        start, end, new = old.start_mark.index, old.end_mark.index, inline(value)
    elif getattr(facts, "flow_style", False):
        start = end = pairs[-1][1].end_mark.index if pairs else facts.start_mark.index + 1
        new = f"{', ' if pairs else ''}{key}: {inline(value)}"
    else:
        indent = " " * pairs[0][0].start_mark.column if pairs else model.indent_of(run) + "  "
        start, end, new = len(entry), len(entry), f"\n{indent}{key}: {inline(value)}"
    if any(comment in entry[start:end] for comment in model.comments_in(run)):
        raise MtError(f"the {key} of {name} holds a comment")
    return model.with_lines(run, [entry[:start] + new + entry[end:]])


def _with_variable(model: _Text, variables: Plain) -> str:
    new = _Text(dump_model({"variables": variables}))
    added, end = new.take(new.sections["variables"]), len(model.lines)
    if "variables" in model.sections:
        end, runs = model.sections["variables"].stop, model.children("variables")
        added = _indented(added[1:], model.indent_of(runs[-1]) if runs else "  ")
    return model.with_lines(range(end, end), added)
