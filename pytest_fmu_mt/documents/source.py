"""A file on its way through a reader."""

from __future__ import annotations

import io
import logging
import shutil
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import PurePath

from pytest_fmu_mt import files
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.limits import Limits

_OLD_OR_ENCRYPTED_OFFICE = b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True)
class DocumentFile:
    name: str
    data: bytes
    limits: Limits
    warnings: list[str] = field(default_factory=list)

    @property
    def suffix(self) -> str:
        return PurePath(self.name).suffix.lower()

    def warn(self, message: str) -> None:
        self.warnings.append(f"{self.name}: {message}")

    def text(self) -> str:
        text = files.decode(self.data)
        if "\0" in text or text.startswith("%PDF-"):
            raise MtError(f"{self.name}: is not a text file; check that its suffix matches its format")
        return text

    def office_archive(self) -> io.BytesIO:
        """The bytes of a DOCX or XLSX file, once it is known that they unpack within the limits."""
        if self.data.startswith(_OLD_OR_ENCRYPTED_OFFICE):
            raise MtError(f"{self.name}: is locked with a password or in an old format; save an unlocked copy")
        with self.parsing(), zipfile.ZipFile(io.BytesIO(self.data)) as archive:
            entries = archive.infolist()
            self.limits.check("archive_entries", len(entries), f"{self.name}: the number of entries")
            unpacked = sum(entry.file_size for entry in entries)
            self.limits.check("document_bytes", unpacked, f"{self.name}: the unpacked size in bytes")
            return _uncompressed(archive)

    @contextmanager
    def parsing(self) -> Iterator[None]:
        """Turn whatever another library's parser raises into one line that calls the file damaged."""
        try:
            with quiet():
                yield
        except MtError:
            raise
        except Exception as error:
            cause = str(error).partition("\n")[0][:200] or type(error).__name__
            raise MtError(f"{self.name}: is damaged or not {self.suffix[1:].upper()}: {cause}") from None


@contextmanager
def quiet() -> Iterator[None]:
    """Silence the parsers, which log tracebacks for files that are then refused in one line."""
    loggers = {logger: logger.level for logger in map(logging.getLogger, ("docling", "pdfminer", "pdfplumber"))}
    try:
        for logger in loggers:
            logger.setLevel(logging.CRITICAL)
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        for logger, level in loggers.items():
            logger.setLevel(level)


def _uncompressed(archive: zipfile.ZipFile) -> io.BytesIO:
    """Copy the archive piece by piece. Read at once, an entry that understates its size would be inflated in full."""
    with zipfile.ZipFile(file := io.BytesIO(), "w") as copy:
        for entry in {entry.filename: entry for entry in archive.infolist()}.values():
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # others come in one piece
                raise zipfile.BadZipFile(f"{entry.filename} is compressed in a way that Office does not use")
            with archive.open(entry) as packed, copy.open(entry.filename, "w", force_zip64=True) as unpacked:
                shutil.copyfileobj(packed, unpacked)
    file.seek(0)
    return file
