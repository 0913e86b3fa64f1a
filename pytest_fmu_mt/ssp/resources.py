"""Finding the files that an SSD names, beside it or in its archive."""

from __future__ import annotations

import hashlib
import os
import shutil
import tempfile
import weakref
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote, urlsplit

from pytest_fmu_mt import files
from pytest_fmu_mt.errors import MtError, suggest
from pytest_fmu_mt.fmu.archive import Archive, Packaging
from pytest_fmu_mt.fmu.description import Fmu, open_fmu
from pytest_fmu_mt.fmu.xml_reading import Element, XmlFile
from pytest_fmu_mt.limits import Limits

SSP = Packaging("SSP", "SystemStructure.ssd", ("documentation",))


@dataclass(frozen=True)
class Resource:
    location: Path
    shown: Path  # in messages: an archive's files stand under its name
    archive: Path | None = None  # the unpacked archive that holds it, which no reference may leave

    def beside(self, name: str) -> Resource:
        location, shown = (Path(os.path.normpath(path.parent / name)) for path in (self.location, self.shown))
        return Resource(location, shown, self.archive)


class Resources:
    """Everything that one system is read from. Archives stay unpacked for as long as this lives."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.archives: list[Archive] = []
        self._folder: Path | None = None
        self._fmus: dict[Path, Fmu] = {}
        self._unpacked: dict[Path, Path] = {}
        self._digest = hashlib.sha256()
        self._unpacked_bytes = 0

    @property
    def sha256(self) -> str:
        """A hash of every file that was read, and of nothing about where they lie."""
        return self._digest.hexdigest()

    def find(self, base: Resource, xml: XmlFile, element: Element) -> Resource:
        """The file that the element's `source` names."""
        source = element.get("source", "").strip()
        uri = urlsplit(source.replace("\\", "/"))
        has_drive = len(uri.scheme) == 1
        if uri.netloc or not (has_drive or uri.scheme in ("", "file")):
            raise xml.error(element, f"the source '{source}' is not supported: only files are; give a relative path")
        name = f"{uri.scheme}:{uri.path}" if has_drive else uri.path
        if os.name == "nt" and name[2:3] == ":":
            name = name.removeprefix("/")
        # A source is a URI, but some tools write the file's name as it is.
        candidates = [base.beside(each) for each in (unquote(name), name)]
        if base.archive and (has_drive or not all(each.location.is_relative_to(base.archive) for each in candidates)):
            raise xml.error(element, f"the source '{source}' points outside the SSP")
        if found := next((each for each in candidates if name and os.path.exists(each.location)), None):
            return found
        wanted = candidates[0]
        near = os.listdir(wanted.location.parent) if os.path.isdir(wanted.location.parent) else []
        raise xml.error(element, f"the source '{source}' does not exist{suggest(wanted.location.name, near)}")

    def xml(self, resource: Resource) -> XmlFile:
        if resource.location.is_file():
            self.limits.check("document_bytes", resource.location.stat().st_size, f"{resource.shown}: the size")
        data = files.read_bytes(resource.location)
        self._digest.update(hashlib.sha256(data).digest())
        return XmlFile(data, str(resource.shown))

    def fmu(self, resource: Resource) -> Fmu:
        """Open the FMU of one more component."""
        if resource.location not in self._fmus:
            self._fmus[resource.location] = open_fmu(resource.shown, self.limits, resource.location.absolute())
        fmu = self._fmus[resource.location]
        self._digest.update(fmu.sha256.encode())
        self._count(fmu.archive)
        return fmu

    def description_in(self, package: Resource, variant: str = "") -> Resource:
        """Unpack an SSP, and return its SSD of that name, or else its default one."""
        if package.location not in self._unpacked:
            archive = Archive(package.shown, self.limits, SSP, package.location.absolute())
            self._count(archive)
            self._unpacked[package.location] = self._scratch() / str(len(self.archives))
            archive.unpack(self._unpacked[package.location])
            self.archives.append(archive)
        folder = self._unpacked[package.location]
        found = Resource(folder / SSP.index, package.shown / SSP.index, folder).beside(variant or SSP.index)
        if not (found.location.is_relative_to(folder) and found.location.is_file()):
            raise MtError(f"{package.shown}: holds no {variant}")
        return found

    def _count(self, archive: Archive) -> None:
        self._unpacked_bytes += archive.size
        what = f"{archive.path}: the unpacked size of the system up to here"
        self.limits.check("unpacked_bytes", self._unpacked_bytes, what)

    def _scratch(self) -> Path:
        if self._folder is None:
            self._folder = Path(tempfile.mkdtemp(prefix="fmu-mt-")).absolute()
            weakref.finalize(self, shutil.rmtree, self._folder, ignore_errors=True)
        return self._folder
