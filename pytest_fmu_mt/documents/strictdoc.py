"""StrictDoc's own .sdoc files."""

from __future__ import annotations

import re

from pytest_fmu_mt.documents.content import Block
from pytest_fmu_mt.documents.exports import Exported, strictdoc_node, to_blocks
from pytest_fmu_mt.documents.source import DocumentFile
from pytest_fmu_mt.errors import InputError, Place, Problem

_PIECE = re.compile(
    r"^(?:\[\[?(?P<end>/)?(?P<type>[A-Z][A-Z_0-9]*)\]\]? *"
    r"|(?P<key>[A-Z][A-Z_0-9]*): (?:>>> *\n(?P<lines>(?s:.*?))^<<< *|(?P<line>.*)))$",
    re.MULTILINE,
)


def read(source: DocumentFile) -> list[Block]:
    text = "\n".join(source.text().splitlines())
    nodes: list[tuple[str, dict[str, str], int]] = []
    level = 1
    for piece in _PIECE.finditer(text):
        if piece["end"]:
            level -= piece["type"] == "SECTION"
        elif piece["type"]:
            level += piece["type"] == "SECTION"
            nodes.append((piece["type"], {}, level))
        elif (piece["line"] or "").strip() == ">>>":
            line = text.count("\n", 0, piece.start()) + 1
            raise InputError(Problem(f"{piece['key']} is not closed by <<<", Place(source.name, line)))
        elif nodes:
            nodes[-1][1].setdefault(piece["key"], piece["lines"] or piece["line"] or "")
    objects: list[Exported] = []
    for type, fields, depth in nodes:
        if type == "DOCUMENT_FROM_FILE":
            source.warn(f"the included file {fields.get('FILE')} was not read; give it a --spec of its own")
        objects.append(strictdoc_node(type, fields, depth))
    return to_blocks(objects)
