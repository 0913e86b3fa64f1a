"""The ways in which docling is run."""

from __future__ import annotations

import importlib.util
import io
import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from docling.datamodel.base_models import InputFormat
from docling.datamodel.pipeline_options import NativePdfPipelineOptions
from docling.document_converter import DocumentConverter, FormatOption, NativePdfFormatOption
from docling_core.types.doc.document import DoclingDocument
from docling_core.types.doc.page import TextCell
from docling_core.types.io import DocumentStream

from pytest_fmu_mt.documents.source import Source


@contextmanager
def quiet() -> Iterator[None]:
    """The parsers log tracebacks for files that are then refused in one line."""
    loggers = {logger: logger.level for logger in map(logging.getLogger, ("docling", "pdfminer", "pdfplumber"))}
    try:
        for logger in loggers:
            logger.setLevel(logging.CRITICAL)
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        for logger, level in loggers.items():
            logger.setLevel(level)


def native_words(source: Source) -> dict[int, list[TextCell]]:
    """The words of a PDF by page, read without any model. A page that cannot be parsed is left out."""
    options = NativePdfPipelineOptions(generate_page_images=False, generate_picture_images=False)
    formats: dict[InputFormat, FormatOption] = {InputFormat.PDF: NativePdfFormatOption(pipeline_options=options)}
    result = DocumentConverter([InputFormat.PDF], formats).convert(_stream("document.pdf", source.data))
    return {page.page_no: list(page.parsed_page.word_cells) for page in result.pages if page.parsed_page}


def has_models() -> bool:
    """Whether full docling is installed, rather than docling-slim alone."""
    return importlib.util.find_spec("docling_ibm_models") is not None


def recognise_page(source: Source, page: int) -> DoclingDocument:
    """Run the layout and OCR models on one page of a PDF."""
    converter = DocumentConverter([InputFormat.PDF])
    return converter.convert(_stream("document.pdf", source.data), page_range=(page, page)).document


def _stream(name: str, data: bytes) -> DocumentStream:
    return DocumentStream(name=name, stream=io.BytesIO(data))
