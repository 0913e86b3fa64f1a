"""From positioned words to blocks, one step after another."""

from __future__ import annotations

import re
from itertools import pairwise

from pytest_fmu_mt.documents.content import Block
from pytest_fmu_mt.documents.hyphens import Joiner
from pytest_fmu_mt.documents.pdf import columns, continuation, prose, ruled, unruled
from pytest_fmu_mt.documents.pdf.page import Line, Page, lines_of
from pytest_fmu_mt.documents.pdf.rows import Table

_CONTENTS_ENTRY = re.compile(r"(?: ?\.){4} ?(\d{1,4})$")


def to_blocks(pages: list[Page]) -> list[Block]:
    margins = _right_margins(pages)
    # Which hyphens are true depends on the whole text, and that on a first pass over the columns.
    draft = (part for page in pages for part in columns.reading_order(page, [], margins[page.width]))
    joiner = Joiner(part.text for part in draft if isinstance(part, Line))
    flow: list[Line | Table] = []
    for page in pages:
        tables, rest = ruled.take_tables(page, joiner)
        flow += columns.reading_order(rest, tables, margins[page.width])
    flow = _without_contents(flow, pages[-1].number if pages else 0)
    flow = unruled.find_tables(flow, {page.number: page for page in pages}, joiner)
    return prose.to_blocks(continuation.join_tables(flow, joiner), joiner)


def _without_contents(flow: list[Line | Table], last_page: int) -> list[Line | Table]:
    """Dots lead to a page number in a table of contents, but to a value in a data sheet."""
    entries = {p: int(m[1]) for p in flow if isinstance(p, Line) and (m := _CONTENTS_ENTRY.search(p.text[-30:]))}
    numbers = list(entries.values())
    steps_back = sum(later < earlier for earlier, later in pairwise(numbers))
    is_contents = max(numbers, default=0) <= last_page and steps_back <= len(numbers) / 5
    return [part for part in flow if part not in entries] if is_contents else flow


def _right_margins(pages: list[Page]) -> dict[float, float]:
    """Where lines wrap, for each width of page. A few lines may overrun it, and in a short text none may reach it."""
    margins = {}
    for width in {page.width for page in pages}:
        lines = [line for page in pages if page.width == width for line in lines_of(page.words)]
        lines = [line for line in lines if len(line.wide_gaps) < 2] or lines
        rights = sorted((line.right for line in lines), reverse=True) or [0.0]
        margins[width] = max(rights[len(rights) // 30], 0.75 * width)
    return margins
