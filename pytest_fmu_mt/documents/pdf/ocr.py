"""Pages without readable text, read by docling's layout and OCR models where those are installed."""

from __future__ import annotations

import importlib.util
import io
from collections.abc import Iterator

from docling.datamodel.base_models import InputFormat
from docling.document_converter import DocumentConverter
from docling_core.types.doc import (
    DoclingDocument,
    ListItem,
    SectionHeaderItem,
    TableCell,
    TableItem,
    TextItem,
    TitleItem,
)
from docling_core.types.io import DocumentStream

from pytest_fmu_mt.documents.content import Block
from pytest_fmu_mt.documents.grid import Cell, spread, table_blocks
from pytest_fmu_mt.documents.source import DocumentFile, quiet
from pytest_fmu_mt.documents.text import clean


def recognise(source: DocumentFile, numbers: list[int]) -> dict[int, list[Block]]:
    """Return the blocks of each of these pages on which the models find text."""
    recognised: dict[int, list[Block]] = {}
    for number in numbers if has_models() else []:
        try:
            with quiet():
                document = recognise_page(source, number)
        except Exception as error:  # missing weights, OCR engine or memory
            source.warn(f"docling's models could not be run: {str(error).partition(chr(10))[0]}")
            break
        if blocks := list(_blocks(document, number)):
            recognised[number] = blocks
    return recognised


def has_models() -> bool:
    """Whether full docling is installed, rather than docling-slim alone."""
    return importlib.util.find_spec("docling_ibm_models") is not None


def recognise_page(source: DocumentFile, page: int) -> DoclingDocument:
    """Run the layout and OCR models on one page of a PDF."""
    stream = DocumentStream(name="document.pdf", stream=io.BytesIO(source.data))
    return DocumentConverter([InputFormat.PDF]).convert(stream, page_range=(page, page)).document


def _blocks(document: DoclingDocument, page: int) -> Iterator[Block]:
    for item, _ in document.iterate_items():
        if isinstance(item, TableItem):
            rows = spread([_cell(cell) for cell in item.data.table_cells])
            yield from table_blocks(rows, [page] * len(rows))
        elif isinstance(item, TitleItem | SectionHeaderItem):
            yield Block("heading", clean(item.text), page, item.level + 1 if isinstance(item, SectionHeaderItem) else 1)
        elif isinstance(item, ListItem):
            yield Block("item", clean(f"{item.marker} {item.text}" if item.enumerated else item.text), page, 1)
        elif isinstance(item, TextItem) and clean(item.text):
            yield Block("paragraph", clean(item.text), page)


def _cell(cell: TableCell) -> Cell:
    return Cell(clean(cell.text), cell.start_row_offset_idx, cell.start_col_offset_idx, cell.row_span, cell.col_span)
