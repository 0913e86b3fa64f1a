"""Where a PDF's words are: from docling's parser, or from pdfplumber on systems for which that is not built."""

from __future__ import annotations

import importlib.util
import io
import re
from dataclasses import dataclass

import pdfplumber

from pytest_fmu_mt.documents.pdf.printed import Box
from pytest_fmu_mt.documents.source import DocumentFile

_SPACE = 0.15  # the least gap between two words, as a share of the font's size
_AS_DOCLING = str.maketrans("‘’“”„‐‑‒–—−\xad", "''" + '"' * 3 + "-" * 7)


@dataclass(frozen=True)
class WordBox:
    text: str
    box: Box
    is_level: bool  # it runs horizontally, unlike a watermark or the label of an axis


def word_boxes(source: DocumentFile, pdf: pdfplumber.pdf.PDF) -> dict[int, list[WordBox]]:
    """The words by page, read without any model. A page that cannot be parsed is left out."""
    if importlib.util.find_spec("docling_parse"):
        return _by_docling(source)
    source.warn("read without docling-parse, which is not built for this system; spacing may differ on other machines")
    return {page.page_number: _by_pdfplumber(page) for page in pdf.pages}


def _by_docling(source: DocumentFile) -> dict[int, list[WordBox]]:
    from docling.datamodel.base_models import InputFormat
    from docling.datamodel.pipeline_options import NativePdfPipelineOptions
    from docling.document_converter import DocumentConverter, NativePdfFormatOption
    from docling_core.types.doc.page import TextCell
    from docling_core.types.io import DocumentStream

    def converted(cell: TextCell) -> WordBox:
        rect = cell.rect
        is_level = abs(rect.r_y1 - rect.r_y0) <= 0.05 * (rect.r_x1 - rect.r_x0)
        return WordBox(cell.text, Box(*rect.to_bounding_box().as_tuple()), is_level)

    options = NativePdfPipelineOptions(generate_page_images=False, generate_picture_images=False)
    converter = DocumentConverter([InputFormat.PDF], {InputFormat.PDF: NativePdfFormatOption(pipeline_options=options)})
    result = converter.convert(DocumentStream(name="document.pdf", stream=io.BytesIO(source.data)))
    return {p.page_no: list(map(converted, p.parsed_page.word_cells)) for p in result.pages if p.parsed_page}


def _by_pdfplumber(page: pdfplumber.page.Page) -> list[WordBox]:
    left, top = page.cropbox[:2]
    chars = [char | {"is_level": abs(char["matrix"][1]) <= 0.05 * char["matrix"][0]} for char in page.chars]
    words = pdfplumber.utils.text.extract_words(
        chars, x_tolerance_ratio=_SPACE, y_tolerance=1, use_text_flow=True, extra_attrs=["is_level"]
    )
    page.close()
    return [
        WordBox(
            re.sub(r"\(cid:\d+\)", "\ufffd", word["text"]).translate(_AS_DOCLING),
            Box(word["x0"] - left, word["top"] - top, word["x1"] - left, word["bottom"] - top),
            word["is_level"],
        )
        for word in words
    ]
