"""Specifications in any common format, as headings, paragraphs, items and tables with page numbers."""

from __future__ import annotations

import hashlib
import importlib
from pathlib import Path, PurePath

from pytest_fmu_mt import files
from pytest_fmu_mt.documents.content import Block, Document, to_markdown
from pytest_fmu_mt.documents.formulas import unread_formulas
from pytest_fmu_mt.documents.source import DocumentFile
from pytest_fmu_mt.documents.text import normalise, sentences
from pytest_fmu_mt.documents.verbatim import Located, find_quote, text_hash
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.limits import DEFAULT_LIMITS, Limits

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

# Modules with a function read(source) -> list[Block]. Each is imported on first use, as some take seconds.
_READERS = {
    ".pdf": "pdf.pipeline",
    ".docx": "word",
    ".xlsx": "sheets",
    ".xlsm": "sheets",
    ".html": "markup",
    ".htm": "markup",
    ".xhtml": "markup",
    ".md": "markup",
    ".markdown": "markup",
    ".txt": "plain_text",
    ".json": "data",
    ".yaml": "data",
    ".yml": "data",
    ".csv": "sheets",
    ".tsv": "sheets",
    ".reqif": "reqif_files",
    ".reqifz": "reqif_files",
    ".sdoc": "strictdoc",
}
SUFFIXES = tuple(_READERS)


def read_document(path: Path, limits: Limits = DEFAULT_LIMITS) -> Document:
    """Read and convert a file; one past the size limit is refused unread."""
    if path.is_dir():
        raise MtError(f"{path}: is a folder; name each document in it with a --spec of its own")
    if path.is_file():
        limits.check("document_bytes", path.stat().st_size, f"{path.name}: the size in bytes")
    return read_document_bytes(path.name, files.read_bytes(path), limits)


def read_document_bytes(name: str, data: bytes, limits: Limits = DEFAULT_LIMITS) -> Document:
    """Convert a document whose format is told by the suffix of `name`."""
    source = DocumentFile(PurePath(name).name, data, limits)
    if source.suffix not in _READERS:
        raise MtError(f"{source.name}: this format cannot be read; save it as one of {', '.join(SUFFIXES)}")
    limits.check("document_bytes", len(data), f"{source.name}: the size in bytes")
    if not data:
        raise MtError(f"{source.name}: is empty")
    reader = importlib.import_module(f"{__package__}.{_READERS[source.suffix]}")
    blocks = tuple(reader.read(source))
    if not blocks:
        raise MtError("\n".join(source.warnings) or f"{source.name}: holds no text")
    if unread := unread_formulas(blocks):
        source.warn(unread)
    return Document(source.name, hashlib.sha256(data).hexdigest(), blocks, tuple(source.warnings))
