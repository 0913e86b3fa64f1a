"""A specification after conversion: a flat list of blocks, each with its page, that can be shown as Markdown."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from pytest_fmu_mt.documents.text import ITEM_NUMBER

UNTYPED = "Object"  # the type of an exported object where the tool does not say whether it is a requirement


@dataclass(frozen=True)
class Block:
    kind: Literal["heading", "paragraph", "item", "table"]
    text: str = ""  # one line, unwrapped; keeps the document's own numbering ("3.2", "REQ-07", "a)") but no bullet
    page: int | None = None  # where it starts; None in formats without pages
    level: int = 0  # depth of a heading or list item, from 1
    rows: tuple[tuple[str, ...], ...] = ()  # of a table: the header first, all of one length, empty cells kept
    row_pages: tuple[int | None, ...] = ()

    def rows_with_pages(self) -> Iterator[tuple[tuple[str, ...], int | None]]:
        return zip(self.rows, self.row_pages or (self.page,) * len(self.rows), strict=True)


@dataclass(frozen=True)
class Document:
    name: str  # the file's name, without folders
    sha256: str  # of its bytes
    blocks: tuple[Block, ...]
    warnings: tuple[str, ...] = ()

    def __hash__(self) -> int:
        """Hash the name and checksum alone, since every look-up of a quote asks for it."""
        return hash((self.name, self.sha256))


def to_markdown(blocks: Iterable[Block]) -> str:
    """Write blocks as Markdown. Only the bars in table cells are escaped, so that quotes from it stay verbatim."""
    parts: list[str] = []
    page = None
    for block in blocks:
        if block.page not in (None, page):
            page = block.page
            parts.append(_page_marker(page))
        if block.kind == "table":
            lines = []
            for index, (row, row_page) in enumerate(block.rows_with_pages()):
                line = "| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |"
                if row_page not in (None, page):
                    page = row_page
                    line += f" {_page_marker(page)}"
                lines += [line] if index else [line, "|" + " --- |" * len(row)]
            parts.append("\n".join(lines))
        else:
            parts.append(_prefix(block) + block.text)
    return "\n\n".join(parts) + "\n" if parts else ""


def _page_marker(page: int | None) -> str:
    return f"<!-- page {page} -->"


def _prefix(block: Block) -> str:
    if block.kind == "heading":
        return "#" * min(max(block.level, 1), 6) + " "
    if block.kind == "item":
        is_numbered = ITEM_NUMBER.fullmatch(block.text.partition(" ")[0])
        return "  " * (block.level - 1) + ("" if is_numbered else "- ")
    return ""
