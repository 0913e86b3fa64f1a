"""Specifications in any common format, as headings, paragraphs, items and tables with page numbers."""

from pytest_fmu_mt.documents.content import Block, Document
from pytest_fmu_mt.documents.reading import SUFFIXES, read_document, read_document_bytes
from pytest_fmu_mt.documents.text import normalise, sentences
from pytest_fmu_mt.documents.views import Located, find_quote, text_hash, to_markdown

__all__ = [
    "SUFFIXES",
    "Block",
    "Document",
    "Located",
    "find_quote",
    "normalise",
    "read_document",
    "read_document_bytes",
    "sentences",
    "text_hash",
    "to_markdown",
]
