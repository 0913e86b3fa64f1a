"""Comparing words whatever their layout: finding a quote in a document, and telling that a document is the same."""

from __future__ import annotations

import hashlib
import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

from pytest_fmu_mt.documents.content import Document
from pytest_fmu_mt.documents.text import normalise

# A hyphen between letters may come from a line break, but "1 5" is not "15", nor "1. 5" "1.5".
_LAYOUT = re.compile(r"(?<=[^\W\d])- ?(?=[^\W\d])|(?<!\d)(?<!\d[.,]) | (?!\d)|[`|]")


@dataclass(frozen=True)
class Located:
    page: int | None
    section: str  # the nearest heading above, or ""


def text_hash(document: Document) -> str:
    """Hash the document's words, whatever its format, pages, line breaks and typography."""
    words = " ".join(
        " ".join(cell or "∅" for row in block.rows for cell in row) if block.kind == "table" else block.text
        for block in document.blocks
    )
    return hashlib.sha256(essence(words).encode()).hexdigest()


def find_quote(document: Document, quote: str) -> Located | None:
    """Where `quote` starts, if it is verbatim up to whitespace and typography. It may span blocks and cells."""
    wanted = essence(re.sub(r"(?m)^\s*[-*•] ", "", quote))
    text, starts, places = _index(document)
    position = text.find(wanted) if wanted else -1
    while position >= 0 and _cuts_a_number(text, position, position + len(wanted)):
        position = text.find(wanted, position + 1)
    return places[bisect_right(starts, position) - 1] if position >= 0 else None


def essence(text: str) -> str:
    """The text without what a layout or a format can change."""
    return _LAYOUT.sub("", normalise(text.replace(r"\|", " ").replace("|", " ")))


def _cuts_a_number(text: str, start: int, end: int) -> bool:
    """Whether either end lies inside a number: 'within 70' is no quote of 'within 700'."""
    return any(
        re.search(r"\d[.,]?$", text[max(cut - 2, 0) : cut]) and re.match(r"[.,]?\d", text[cut : cut + 2])
        for cut in (start, end)
    )


@lru_cache(maxsize=8)
def _index(document: Document) -> tuple[str, list[int], list[Located]]:
    pieces: list[str] = []
    places: list[Located] = []
    section = ""
    for block in document.blocks:
        section = block.text if block.kind == "heading" else section
        for cells, page in block.rows_with_pages() if block.kind == "table" else [((block.text,), block.page)]:
            piece = essence(" ".join(cells))
            if pieces and re.search(r"\d[.,]?$", pieces[-1][-2:]) and piece[:1].isdigit():
                pieces[-1] += " "
            pieces.append(piece)
            places.append(Located(page, section))
    return "".join(pieces), list(accumulate(map(len, pieces), initial=0)), places
