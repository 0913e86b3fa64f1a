"""What requirements tools export: objects with an id, a type and a status, as headings and tables.

StrictDoc's and Doorstop's JSON and YAML are told from other data by their keys. Their spreadsheets need nothing here.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from pathlib import PurePath
from typing import Any

from pytest_fmu_mt.documents.content import UNTYPED, Block
from pytest_fmu_mt.documents.markup import read_html, render_markdown
from pytest_fmu_mt.documents.text import clean

_HEADER = ("ID", "Type", "Status", "Requirement")


@dataclass(frozen=True)
class Exported:
    id: str = ""
    type: str = ""
    status: str = ""
    heading: str = ""
    body: tuple[Block, ...] = ()
    level: int = 1


def to_blocks(objects: Iterable[Exported]) -> list[Block]:
    """Neighbouring objects share a table. A table inside an object follows it, and text without an id stays text."""
    blocks: list[Block] = []
    for is_row, group in groupby((part for each in objects for part in _parts(each)), lambda p: isinstance(p, tuple)):
        parts = list(group)
        if is_row:
            rows = (_HEADER, *(part for part in parts if isinstance(part, tuple)))
            blocks.append(Block("table", rows=rows, row_pages=(None,) * len(rows)))
        blocks += [part for part in parts if isinstance(part, Block)]
    return blocks


def _parts(exported: Exported) -> Iterator[Block | tuple[str, ...]]:
    if exported.heading:
        yield Block("heading", clean(exported.heading), level=exported.level)
    text = _one_line(exported.body)
    if text and (exported.id or exported.type not in ("", UNTYPED)):
        yield "-".join(exported.id.split()), clean(exported.type), clean(exported.status), text
        yield from (block for block in exported.body if block.kind == "table")
    else:
        yield from exported.body


def _one_line(blocks: Iterable[Block]) -> str:
    """Items of a list stay apart, by a semicolon where they end in none."""
    text, before = "", None
    for block in (block for block in blocks if block.text):
        is_open = before == block.kind == "item" and not re.search(r"(?:[.,;:]|\b(?:and|or))$", text, re.I)
        text, before = f"{text}{';' * is_open} {block.text}", block.kind
    return text.lstrip()


def marked_up(text: str) -> tuple[Block, ...]:
    return tuple(read_html(render_markdown(text)))


def exported_in(tree: object, file_name: str) -> list[Exported]:
    """The objects in JSON or YAML data, if StrictDoc or Doorstop wrote it."""
    if not isinstance(tree, dict):
        return []
    if _is_doorstop_item(tree):
        return [_doorstop(PurePath(file_name).stem, tree)]
    if tree and all(map(_is_doorstop_item, tree.values())):
        return [_doorstop(id, item) for id, item in tree.items()]
    documents = tree.get("DOCUMENTS", [tree])
    if isinstance(documents, list) and all(isinstance(each, dict) and "NODES" in each for each in documents):
        return [exported for document in documents for exported in _strictdoc(document, 1)]
    return []


def strictdoc_node(type: str, fields: Mapping[str, Any], level: int) -> Exported:
    id, status, title, text = (str(fields.get(key, "")) for key in ("UID", "STATUS", "TITLE", "STATEMENT"))
    text = text or (title if id and type == "REQUIREMENT" else "")
    if not text:
        return Exported(heading=title, level=level)
    return Exported(id, type.replace("_", " ").capitalize(), status, body=marked_up(text))


def _strictdoc(node: Mapping[str, Any], level: int) -> Iterator[Exported]:
    yield strictdoc_node(str(node.get("_NODE_TYPE") or node.get("TYPE", "")), node, level)
    for child in node.get("NODES") or ():
        yield from _strictdoc(child, level + 1) if isinstance(child, dict) else ()


def _is_doorstop_item(item: object) -> bool:
    return isinstance(item, dict) and {"active", "normative", "level", "text"} <= item.keys()


def _doorstop(id: str, item: Mapping[str, Any]) -> Exported:
    level, is_normative = str(item["level"]), str(item["normative"]).casefold() != "false"
    if level.endswith(".0") and not is_normative:
        return Exported(heading=str(item.get("header") or item["text"]), level=level.count("."))
    status = "inactive" if str(item["active"]).casefold() == "false" else str(item.get("status", ""))
    return Exported(id, "Requirement" if is_normative else "Information", status, body=marked_up(str(item["text"])))
