"""Keeps reports and traces off the files that a run reads."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from pytest_fmu_mt.campaign.project import Project
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.files import read_text
from pytest_fmu_mt.store.folder import mr_files, own_file

# No report has one of these endings, and a test may import or open such a file unseen.
_SOURCES = frozenset({".py", ".yaml", ".yml", ".toml", ".ini", ".cfg", ".csv", ".tsv", ".xlsx", ".fmu", ".ssp", ".ssd"})
# By its text, since an MR that cannot be read at present names its files too.
_NAMED_FILE = re.compile(r"""\bfile["']?\s*:\s*(?:"([^"]+)"|'([^']+)'|([^\n,}]+?)\s*(?:[,}]| #|$))""", re.I | re.M)


def files_read(projects: Sequence[Project]) -> Iterator[Path]:
    """The FMUs, the documents, the relations folders' files, and the files that MRs name."""
    for project in projects:
        yield from filter(None, (project.paths.fmu, *project.paths.specs, project.settings.baseline))
        with suppress(MtError):  # the run will say why
            yield from (own_file(project.path, stem) for stem in ("model", "requirements"))
            for file in mr_files(project.path):
                yield file
                for named in _NAMED_FILE.findall(read_text(file)):
                    yield from (base / "".join(named).replace("\\", "/") for base in {file.parent, project.path})


def check_reports(reports: Mapping[str, Path], projects: Sequence[Project], also_read: Sequence[Path]) -> None:
    """Raise if a report, given by its option, would replace an input or another report."""
    inputs = [*also_read, *files_read(projects)] if reports else []
    earlier = {"the traces": projects[0].settings.output_dir / "traces"}
    for option, path in reports.items():
        shown = projects[0].settings.shown(path)
        is_source = path.resolve().suffix.lower() in _SOURCES and path.exists()
        if is_source or ".mr." in path.name.lower() or any(lies_in(path, each) for each in inputs):
            raise MtError(f"{option}: {shown} is one of the project's own files, and a report would replace it")
        if other := next((name for name, taken in earlier.items() if lies_in(path, taken)), None):
            raise MtError(f"{option}: {shown} is also where {other} would go; give each report a path of its own")
        earlier[option] = path


def lies_in(path: Path, other: Path) -> bool:
    """Whether `path` is `other` or inside it, under any name that a link gives them."""
    with suppress(OSError, ValueError, RuntimeError):
        return path.resolve().is_relative_to(other.resolve()) or path.samefile(other)
    return False
