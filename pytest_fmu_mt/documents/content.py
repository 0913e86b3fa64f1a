"""A specification after conversion: a flat list of blocks, each with its page."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Block:
    kind: Literal["heading", "paragraph", "item", "table"]
    text: str = ""  # one line, unwrapped; keeps the document's own numbering ("3.2", "REQ-07", "a)") but no bullet
    page: int | None = None  # where it starts; None in formats without pages
    level: int = 0  # depth of a heading or list item, from 1
    rows: tuple[tuple[str, ...], ...] = ()  # of a table: the header first, all of one length, empty cells kept
    row_pages: tuple[int | None, ...] = ()


@dataclass(frozen=True)
class Document:
    name: str  # the file's name, without folders
    sha256: str  # of its bytes
    blocks: tuple[Block, ...]
    warnings: tuple[str, ...] = ()

    def __hash__(self) -> int:
        """Hash the name and checksum alone, since every look-up of a quote asks for it."""
        return hash((self.name, self.sha256))
