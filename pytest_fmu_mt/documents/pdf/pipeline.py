"""From a PDF to blocks, one step after another."""

from __future__ import annotations

import re
import textwrap
from collections import defaultdict
from itertools import pairwise

from pytest_fmu_mt.documents.content import Block
from pytest_fmu_mt.documents.hyphens import Joiner
from pytest_fmu_mt.documents.pdf import furniture, ocr, page_reader, prose, reading_order, ruled, unruled
from pytest_fmu_mt.documents.pdf.printed import Page, TextLine, lines_of
from pytest_fmu_mt.documents.pdf.rows import PagePart, join_tables
from pytest_fmu_mt.documents.source import DocumentFile

_CONTENTS_ENTRY = re.compile(r"(?: ?\.){4} ?(\d{1,4})$")


def read(source: DocumentFile) -> list[Block]:
    pages = page_reader.read_pages(source)
    # Models see only the pages without readable text, so that the others convert alike on every machine.
    recognised = ocr.recognise(source, [page.number for page in pages if page.unread])
    if recognised:
        source.warn(f"{_name_pages(list(recognised))} read by OCR; check the numbers in what is quoted from there")
    pages = [page for page in pages if page.number not in recognised]
    unread: defaultdict[str, list[int]] = defaultdict(list)
    for page in pages:
        if page.unread:
            unread[page.unread].append(page.number)
    for cause, numbers in unread.items():
        source.warn(
            f"{_name_pages(numbers)} not read, being {cause}; "
            "give the original document, or install full docling for its OCR (pip install docling)"
        )
    _warn_of_sideways_text(source, [page for page in pages if page.sideways and not page.unread])
    blocks = _to_blocks(furniture.without_furniture(pages))
    if recognised:
        blocks += [block for own in recognised.values() for block in own]
        blocks.sort(key=lambda block: block.page or 0)
    return blocks


def _warn_of_sideways_text(source: DocumentFile, pages: list[Page]) -> None:
    if pages:
        texts = textwrap.shorten("; ".join(dict.fromkeys(page.sideways for page in pages)), 120, placeholder=" ...")
        source.warn(f'{_name_pages([page.number for page in pages])} read without the text set sideways: "{texts}"')


def _name_pages(numbers: list[int]) -> str:
    starts = [number for number in numbers if number - 1 not in numbers]
    ends = [number for number in numbers if number + 1 not in numbers]
    runs = ", ".join(f"{start}-{end}" if end > start else str(start) for start, end in zip(starts, ends, strict=True))
    return f"pages {runs} were" if len(numbers) > 1 else f"page {runs} was"


def _to_blocks(pages: list[Page]) -> list[Block]:
    margins = _right_margins(pages)
    # Which hyphens are true depends on the whole text, and that on a first pass over the columns.
    draft = (part for page in pages for part in reading_order.arrange(page, [], margins[page.width]))
    joiner = Joiner(part.text for part in draft if isinstance(part, TextLine))
    flow: list[PagePart] = []
    for page in pages:
        tables, rest = ruled.take_tables(page, joiner)
        flow += reading_order.arrange(rest, tables, margins[page.width])
    flow = _without_contents(flow, pages[-1].number if pages else 0)
    flow = unruled.find_tables(flow, {page.number: page for page in pages}, joiner)
    return prose.to_blocks(join_tables(flow, joiner), joiner)


def _without_contents(flow: list[PagePart], last_page: int) -> list[PagePart]:
    """Drop a dotted table of contents, but not a data sheet, whose dots lead to values rather than pages."""
    entries = {p: int(m[1]) for p in flow if isinstance(p, TextLine) and (m := _CONTENTS_ENTRY.search(p.text[-30:]))}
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
