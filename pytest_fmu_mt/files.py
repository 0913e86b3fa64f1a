"""Reading and writing users' files."""

from __future__ import annotations

import codecs
import hashlib
import json
import math
import os
import re
import shutil
import uuid
from collections.abc import Callable
from pathlib import Path

import charset_normalizer

from pytest_fmu_mt.errors import MtError


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise MtError(f"{path}: cannot be read: {error.strerror}") from None


def _encoding(data: bytes, code_page: str = "cp1252") -> str:
    """Name the first that can decode all of `data`: the form of Unicode that it starts like, then the code page."""
    found = charset_normalizer.from_bytes(
        data,
        cp_isolation=[json.detect_encoding(data).removesuffix("-sig"), code_page],
        # Its statistics are turned off: they take short UTF-8, such as `a≤b`, for the code page.
        chunk_size=1,
        steps=1,
        threshold=math.inf,
        language_threshold=math.inf,
        preemptive_behaviour=False,
        enable_fallback=False,
    ).best()
    return codecs.lookup(found.encoding if found else code_page).name


def decode(data: bytes, code_page: str = "cp1252") -> str:
    """Turn bytes in UTF-8, UTF-16, UTF-32 or the code page into text with Unix line ends."""
    text = data.decode(_encoding(data, code_page), errors="replace")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path) -> str:
    return decode(read_bytes(path))


def write_atomically(path: Path, content: str | bytes) -> None:
    """Leave either the old file or the whole new one, with the old one's permissions."""
    unfinished = unfinished_name(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with unfinished.open("wb") as file:
                if path.is_file():
                    shutil.copymode(path, unfinished)  # first, since the content may be private
                file.write(content.encode() if isinstance(content, str) else content)
            os.replace(unfinished, path)
        finally:
            unfinished.unlink(missing_ok=True)
    except OSError as error:
        raise MtError(f"{path}: cannot be written: {error.strerror}") from None


def unfinished_name(path: Path) -> Path:
    """A hidden name beside `path`, to write to before it is replaced."""
    return path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}.tmp")


def keep_out_of_git(folder: Path) -> None:
    """Give an output folder its own .gitignore. A folder that the user made may hold their files, and gets none."""
    marker = folder / ".gitignore"
    if not folder.exists() or (folder.name == ".fmu-mt" and not marker.exists()):
        write_atomically(marker, "# Made by pytest-fmu-mt.\n*\n")


def edit_text(path: Path, edit: Callable[[str], str]) -> None:
    """Rewrite a file with its own encoding, byte-order mark and line ends. `edit` sees none of them."""
    data = read_bytes(path)
    encoding = _encoding(data)
    if encoding in ("utf-16", "utf-32"):  # these would write this machine's byte order
        encoding += "-le" if data.startswith(codecs.BOM_LE) else "-be"
    old = data.decode(encoding, errors="replace")
    if old.encode(encoding, errors="replace") != data:
        raise MtError(f"{path}: its encoding is not known, so a change would damage it; save it as UTF-8")
    mark = "\ufeff" * old.startswith("\ufeff")
    new = with_line_ends_of(data, edit(decode(data)))
    try:
        write_atomically(path.resolve(), (mark + new).encode(encoding))
    except UnicodeEncodeError:
        raise MtError(f"{path}: {encoding} cannot hold the new text; save it as UTF-8") from None


def with_line_ends_of(original: bytes, text: str) -> str:
    """Give each line of `text` the end that it has in `original`, and a new line that of the first."""
    old = original.decode(_encoding(original), errors="replace").removeprefix("\ufeff")
    ends = dict(re.findall(r"(?<![^\r\n])([^\r\n]*)(\r\n?|\n)", old))
    usual = next(iter(ends.values()), "\n")
    return re.sub(r"(?m)^(.*)\n", lambda line: line[1] + ends.get(line[1], usual), text)


def safe_name(text: str) -> str:
    """A file name made from `text` that cannot leave its folder."""
    return re.sub(r"[^\w.-]+", "_", text).strip(".")[:120] or "_"


def sha256(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise MtError(f"{path}: cannot be read: {error.strerror}") from None
