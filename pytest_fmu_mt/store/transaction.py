"""Changes several files of a folder together, or none of them."""

from __future__ import annotations

import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.files import read_bytes, unfinished_name, write_atomically


def commit(folder: Path, contents: Mapping[Path, bytes | None], before: Mapping[Path, bytes]) -> None:
    """Give every path its content, in order, or none; None removes it. `before` is what they held when read."""
    changes = {path: content for path, content in contents.items() if content != before.get(path)}
    for path in changes:
        if (read_bytes(path) if path.exists() else None) != before.get(path):
            raise MtError(f"{path}: changed while relations were being generated, so nothing was written; run again")
    try:
        if folder.exists():
            _update(changes, before)
        else:
            _create(folder, changes)
    except OSError as error:
        raise MtError(f"{error.filename or folder}: cannot be written: {error.strerror}") from None


def _create(folder: Path, contents: Mapping[Path, bytes | None]) -> None:
    """The folder appears whole, even if the process is killed."""
    unfinished = unfinished_name(folder)
    try:
        for path, content in contents.items():
            _put(unfinished / path.relative_to(folder), content)
        os.replace(unfinished, folder)
    finally:
        shutil.rmtree(unfinished, ignore_errors=True)


def _update(changes: Mapping[Path, bytes | None], before: Mapping[Path, bytes]) -> None:
    begun = []
    try:
        for path, content in changes.items():
            begun.append(path)
            _put(path, content)
    except BaseException:
        for path in begun:
            with suppress(MtError, OSError):
                _put(path, before.get(path))
        raise


def _put(path: Path, content: bytes | None) -> None:
    if content is None:
        path.unlink(missing_ok=True)
    else:
        write_atomically(path.resolve(), content)  # a link stays a link
