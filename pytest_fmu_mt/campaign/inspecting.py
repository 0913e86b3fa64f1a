"""Checks a project's FMU against its documents and its baseline. It needs no relations, no LLM and no simulation."""

from __future__ import annotations

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from importlib import metadata
from pathlib import Path
from typing import Any

from pytest_fmu_mt.campaign.project import Project
from pytest_fmu_mt.documents import Block, Document, read_document
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.files import keep_out_of_git, sha256, write_atomically
from pytest_fmu_mt.settings import ProjectPaths, Settings
from pytest_fmu_mt.traceability.inspection.against_build import compare_builds
from pytest_fmu_mt.traceability.inspection.against_document import inspect
from pytest_fmu_mt.traceability.inspection.findings import Inspection

_SLOW_TO_READ = (".pdf", ".docx", ".xlsx", ".xlsm", ".reqif", ".reqifz")


def inspect_project(project: Project, specs: Sequence[Path]) -> Inspection:
    settings, declared = project.settings, project.declared
    parts = []
    if specs:
        try:
            documents = [converted(spec, settings) for spec in specs]
            parts.append(inspect(documents, declared, project.model()[0], project.paths.fmu.stem))
        except MtError as error:
            if settings.check_interface:
                raise
            parts.append(Inspection(notes=(f"the interface was not checked: {error}",)))
    if settings.baseline:
        with Project(ProjectPaths(settings.baseline), settings) as old:
            parts.append(compare_builds(old.fmu.interface, declared, settings.shown(settings.baseline)))
    compared, notes = max((part.compared for part in parts), default=0), [n for part in parts for n in part.notes]
    if settings.check_interface and not compared:
        notes.append(
            "--mt-check-interface found no row of a table that names a variable of this FMU, so nothing was compared; "
            "bind the document's names with `terms` in model.yaml"
        )
    return Inspection(tuple(each for part in parts for each in part.disagreements), compared, tuple(notes))


def converted(path: Path, settings: Settings, fresh: bool = False) -> Document:
    """Read a document. One that takes seconds is kept in the output folder, and read from there unless `fresh`."""
    if path.suffix.lower() not in _SLOW_TO_READ or not path.is_file():
        return read_document(path, settings.limits)
    digest = sha256(path)
    copy = settings.output_dir / "converted" / f"{digest[:32]}-{metadata.version('pytest-fmu-mt')}.json"
    with suppress(OSError, ValueError, TypeError, KeyError):
        if not fresh:
            return Document(path.name, digest, tuple(map(_block, json.loads(copy.read_bytes()))))
    document = read_document(path, settings.limits)
    with suppress(MtError):  # it only saves time
        keep_out_of_git(settings.output_dir)
        write_atomically(copy, json.dumps([asdict(block) for block in document.blocks]).encode())
    return document


def _block(plain: dict[str, Any]) -> Block:
    return replace(Block(**plain), rows=tuple(map(tuple, plain["rows"])), row_pages=tuple(plain["row_pages"]))
