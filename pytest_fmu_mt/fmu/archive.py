"""The files of an FMU or an SSP, whether zipped or in a folder."""

from __future__ import annotations

import hashlib
import lzma
import posixpath
import re
import shutil
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from pytest_fmu_mt import files
from pytest_fmu_mt.errors import Accident, MtError
from pytest_fmu_mt.limits import Limits

DESCRIPTION = "modelDescription.xml"
_UTF8_FLAG = 0x800
_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, ValueError, RuntimeError)


@dataclass(frozen=True)
class Packaging:
    """A standard's rules for its archives."""

    name: str
    index: str  # the file that marks the root
    folders: tuple[str, ...]  # found however they are capitalised


FMU = Packaging("FMU", DESCRIPTION, ("binaries", "resources", "sources", "documentation"))


@dataclass(frozen=True)
class _Member:
    stored_name: str
    size: int
    is_link: bool = False


class Archive:
    """Entries are known by tidy names: relative to the index file, with forward slashes."""

    def __init__(self, path: Path, limits: Limits, packaging: Packaging = FMU, location: Path | None = None) -> None:
        """`location` is where it really lies, if `path` only names it."""
        self.path = path
        self._location = location or path.absolute()
        self._packaging = packaging
        self._limits = limits
        with self._reporting_damage():
            found = self._list_folder() if self._location.is_dir() else self._list_zip()
        limits.check("archive_entries", len(found), f"{path}: the number of entries")
        tidy = {self._tidy(name): entry for name, entry in found}
        self._entries = self._from_root(tidy)
        self._check_size(self._entries)
        self.is_tidy = all(name == entry.stored_name for name, entry in self._entries.items())

    def __contains__(self, name: str) -> bool:
        return name in self._entries

    @property
    def size(self) -> int:
        return sum(entry.size for entry in self._entries.values())

    def names(self, folder: str) -> list[str]:
        """The files anywhere under a folder, relative to it."""
        return sorted(name.removeprefix(f"{folder}/") for name in self._entries if name.startswith(f"{folder}/"))

    def read(self, name: str) -> bytes:
        entry = self._entries[name]
        self._limits.check("document_bytes", entry.size, f"{self.path}: the size of {name}")
        with self._opener() as open_entry, open_entry(entry.stored_name) as file:
            return file.read(entry.size + 1)

    def head(self, name: str) -> bytes:
        """The start of an entry, which tells what kind of file it is."""
        with self._opener() as open_entry, open_entry(self._entries[name].stored_name) as file:
            return file.read(1024)

    def sha256(self) -> str:
        if not self._location.is_dir():
            return files.sha256(self._location)
        digests = [(name, files.sha256(self._location / e.stored_name)) for name, e in sorted(self._entries.items())]
        return hashlib.sha256(repr(digests).encode()).hexdigest()

    def unpack(self, folder: Path) -> None:
        contents = {name: self._follow_links(name) for name in self._entries}
        self._check_size(contents)
        with self._opener() as open_entry:
            for name, entry in contents.items():
                target = folder / name
                target.parent.mkdir(parents=True, exist_ok=True)
                with open_entry(entry.stored_name) as source, target.open("wb") as file:
                    shutil.copyfileobj(source, file)
                # Archives made on Windows record no permissions, and some FMUs start a program that they carry.
                target.chmod(0o700)

    def _check_size(self, entries: dict[str, _Member]) -> None:
        self._limits.check("unpacked_bytes", sum(e.size for e in entries.values()), f"{self.path}: the unpacked size")

    def _follow_links(self, name: str) -> _Member:
        """A link becomes a copy of its target in the archive, or else a plain file, so that none can lead out."""
        seen = set()
        while self._entries[name].is_link and name not in seen:
            seen.add(name)
            target = posixpath.normpath(posixpath.join(posixpath.dirname(name), files.decode(self.read(name))))
            name = target if target in self._entries else name
        return self._entries[name]

    def _list_folder(self) -> list[tuple[str, _Member]]:
        found = {p.relative_to(self._location).as_posix(): p for p in self._location.rglob("*") if p.is_file()}
        return [(name, _Member(name, file.stat().st_size)) for name, file in found.items()]

    def _list_zip(self) -> list[tuple[str, _Member]]:
        with zipfile.ZipFile(self._location) as archive:
            return [
                (_intended_name(info), _Member(info.filename, info.file_size, stat.S_ISLNK(info.external_attr >> 16)))
                for info in archive.infolist()
                if info.filename and not info.filename.endswith(("/", "\\"))
            ]

    def _tidy(self, name: str) -> str:
        parts = [part for part in name.replace("\\", "/").split("/") if part not in ("", ".")]
        # Windows ignores trailing dots and spaces, and takes "C:" anywhere in a joined path as a new start.
        if any(not part.strip(". ") or re.match(r"[A-Za-z]:", part) for part in parts):
            raise MtError(f"{self.path}: the entry '{name}' points outside the {self._packaging.name}")
        return "/".join(parts)

    def _from_root(self, entries: dict[str, _Member]) -> dict[str, _Member]:
        kind, index = self._packaging.name, self._packaging.index
        standard_names = {name.lower(): name for name in (index, *self._packaging.folders)}
        descriptions = [name for name in entries if posixpath.basename(name).lower() == index.lower()]
        if not descriptions:
            raise MtError(f"{self.path}: is not an {kind}: it holds no {index}")
        depth = min(name.count("/") for name in descriptions)
        roots = sorted({name[: -len(index)] for name in descriptions if name.count("/") == depth})
        if len(roots) > 1:
            raise MtError(f"{self.path}: holds several {kind}s ({', '.join(roots[:5])}); give one of them")
        rooted = {}
        for name, entry in entries.items():
            if name and name.startswith(roots[0]):
                first, slash, rest = name.removeprefix(roots[0]).partition("/")
                rooted[standard_names.get(first.lower(), first) + slash + rest] = entry
        return rooted

    @contextmanager
    def _opener(self) -> Iterator[Callable[[str], IO[bytes]]]:
        with self._reporting_damage():
            if self._location.is_dir():
                yield lambda name: (self._location / name).open("rb")
            else:
                with zipfile.ZipFile(self._location) as archive:
                    yield archive.open

    @contextmanager
    def _reporting_damage(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise Accident(f"{self.path}: cannot be read or unpacked: {error.strerror or error}") from None
        except _DAMAGE as error:
            raise MtError(f"{self.path}: {self._explain(error)}") from None

    def _explain(self, error: Exception) -> str:
        with self._location.open("rb") as file:
            if file.read(40).startswith(b"version https://git-lfs"):
                return f"is a Git LFS pointer, not the {self._packaging.name} itself; run 'git lfs pull'"
        reason = "it is encrypted" if "encrypted" in str(error) else str(error) or "it ends too early"
        return f"is not a readable zip archive: {reason}"


def _intended_name(info: zipfile.ZipInfo) -> str:
    """Decode an entry's name. Many zip tools write UTF-8 names without saying so."""
    is_clear = info.flag_bits & _UTF8_FLAG or info.filename.isascii()
    return info.filename if is_clear else files.decode(info.filename.encode("cp437"), "cp437")
