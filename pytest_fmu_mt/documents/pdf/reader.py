"""Reading a PDF, and saying which pages could not be read."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from docling_core.types.doc import DoclingDocument, ListItem, SectionHeaderItem, TableItem, TextItem, TitleItem

from pytest_fmu_mt.documents import converters
from pytest_fmu_mt.documents.content import Block
from pytest_fmu_mt.documents.grid import Cell, spread, table_blocks
from pytest_fmu_mt.documents.pdf import extraction, furniture, layout
from pytest_fmu_mt.documents.source import Source
from pytest_fmu_mt.documents.text import clean


def read(source: Source) -> list[Block]:
    pages = extraction.read_pages(source)
    recognised = _recognise(source, [page.number for page in pages if page.unread])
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
    blocks = layout.to_blocks(furniture.without_furniture(pages))
    if recognised:
        blocks += [block for own in recognised.values() for block in own]
        blocks.sort(key=lambda block: block.page or 0)
    return blocks


def _name_pages(numbers: list[int]) -> str:
    starts = [number for number in numbers if number - 1 not in numbers]
    ends = [number for number in numbers if number + 1 not in numbers]
    runs = ", ".join(f"{start}-{end}" if end > start else str(start) for start, end in zip(starts, ends, strict=True))
    return f"pages {runs} were" if len(numbers) > 1 else f"page {runs} was"


def _recognise(source: Source, numbers: list[int]) -> dict[int, list[Block]]:
    """Models are used only on pages without readable text, so that the others convert alike on every machine."""
    recognised: dict[int, list[Block]] = {}
    for number in numbers if converters.has_models() else []:
        try:
            with converters.quiet():
                document = converters.recognise_page(source, number)
        except Exception as error:  # missing weights, OCR engine or memory
            source.warn(f"docling's models could not be run: {str(error).partition(chr(10))[0]}")
            break
        if blocks := list(_blocks(document, number)):
            recognised[number] = blocks
    if recognised:
        source.warn(f"{_name_pages(list(recognised))} read by OCR; check the numbers in what is quoted from there")
    return recognised


def _blocks(document: DoclingDocument, page: int) -> Iterator[Block]:
    for item, _ in document.iterate_items():
        if isinstance(item, TableItem):
            rows = spread(
                [
                    Cell(
                        clean(cell.text),
                        cell.start_row_offset_idx,
                        cell.start_col_offset_idx,
                        cell.row_span,
                        cell.col_span,
                    )
                    for cell in item.data.table_cells
                ]
            )
            yield from table_blocks(rows, [page] * len(rows))
        elif isinstance(item, TitleItem | SectionHeaderItem):
            yield Block("heading", clean(item.text), page, item.level + 1 if isinstance(item, SectionHeaderItem) else 1)
        elif isinstance(item, ListItem):
            yield Block("item", clean(f"{item.marker} {item.text}" if item.enumerated else item.text), page, 1)
        elif isinstance(item, TextItem) and clean(item.text):
            yield Block("paragraph", clean(item.text), page)
