"""StrictDoc's own .sdoc files."""

from __future__ import annotations

import re

from pytest_fmu_mt.documents.content import Block
from pytest_fmu_mt.documents.exports import Exported, strictdoc_node, to_blocks
from pytest_fmu_mt.documents.source import DocumentFile
from pytest_fmu_mt.errors import InputError, Place, Problem

_PIECE = re.compile(
    r"^(?:\[\[?(?P<end>/)?(?P<type>[A-Z][A-Z_0-9]*)\]\]?[^\S\n]*"
    r"|(?P<key>[A-Z][A-Z_0-9]*):[^\S\n]*(?:>>>[^\S\n]*\n(?P<lines>(?s:.*?))^<<<[^\S\n]*|(?P<line>.*))"
    r"|(?P<stray>[^\s-].*))$",  # lists and indented lines hold relations, options and the grammar
    re.MULTILINE,
)


def read(source: DocumentFile) -> list[Block]:
    text = "\n".join(source.text().splitlines())
    nodes: list[tuple[str, dict[str, str], int]] = []
    level, strays = 1, list[int]()
    for piece in _PIECE.finditer(text):
        if piece["stray"]:
            strays.append(piece.start())
        elif piece["end"]:
            level -= piece["type"] == "SECTION"
        elif piece["type"]:
            level += piece["type"] == "SECTION"
            nodes.append((piece["type"], {}, level))
        elif (piece["line"] or "").strip() == ">>>":
            line = text.count("\n", 0, piece.start()) + 1
            raise InputError(Problem(f"{piece['key']} is not closed by <<<", Place(source.name, line)))
        elif nodes:
            nodes[-1][1].setdefault(piece["key"], piece["lines"] or piece["line"] or "")
    if strays:
        line = text.count("\n", 0, strays[0]) + 1
        more = f", nor were {len(strays) - 1} more" if len(strays) > 1 else ""
        source.warn(f"line {line} is no field and was not read{more}; a text of several lines needs >>> and <<<")
    objects: list[Exported] = []
    for type, fields, depth in nodes:
        if type == "DOCUMENT_FROM_FILE":
            source.warn(f"the included file {fields.get('FILE')} was not read; give it a --spec of its own")
        objects.append(strictdoc_node(type, fields, depth))
    return to_blocks(objects)
