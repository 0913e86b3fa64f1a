"""Reading and writing users' files."""

from __future__ import annotations

import codecs
import hashlib
import os
import re
import uuid
from pathlib import Path

from pytest_fmu_mt.errors import MtError

_MARKED_ENCODINGS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise MtError(f"{path}: cannot be read: {error.strerror}") from None


def decode(data: bytes) -> str:
    """Turn bytes into text with Unix line ends."""
    encoding = next((name for mark, name in _MARKED_ENCODINGS if data.startswith(mark)), None)
    if encoding is None and b"\0" in data[:4]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        text = data.decode(encoding or "utf-8-sig")
    except UnicodeDecodeError:
        # Statistical detection misreads short files whose only non-ASCII byte is a degree sign.
        text = data.decode(encoding or "cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path) -> str:
    return decode(read_bytes(path))


def write_atomically(path: Path, content: str | bytes) -> None:
    """Leave either the old file or the whole new one."""
    unfinished = path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            unfinished.write_bytes(content.encode() if isinstance(content, str) else content)
            os.replace(unfinished, path)
        finally:
            unfinished.unlink(missing_ok=True)
    except OSError as error:
        raise MtError(f"{path}: cannot be written: {error.strerror}") from None


def safe_name(text: str) -> str:
    """A file name made from `text` that cannot leave its folder."""
    return re.sub(r"[^\w.-]+", "_", text).strip(".")[:120] or "_"


def sha256(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise MtError(f"{path}: cannot be read: {error.strerror}") from None
