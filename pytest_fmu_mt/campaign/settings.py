"""What a run was asked to do."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from pytest_fmu_mt.agents.settings import GenerationSettings
from pytest_fmu_mt.limits import Limits


@dataclass(frozen=True)
class Source:
    """An FMU with its documents and its relations folder."""

    fmu: Path
    specs: tuple[Path, ...]
    folder: Path | None  # None for mrs/<modelIdentifier> in one of `bases`
    bases: tuple[Path, ...]  # the first that has such a folder is used, else the first


@dataclass(frozen=True)
class Settings:
    sources: tuple[Source, ...]
    cwd: Path
    generation: GenerationSettings
    limits: Limits
    generate: bool
    frozen: bool
    approved_only: bool
    sanity: bool
    strict: bool
    explore: int
    mutation: str
    fail_under: Mapping[str | None, float]  # per mutation set; None stands for every one that was run
    coverage_under: float | None
    timeout: float
    seed: int
    workers: int | None
    json: Path | None
    html: Path | None
    traces: str
    baseline: Path | None
    baseline_tolerance: float

    def shown(self, path: Path | str) -> str:
        """`path` as the user would type it."""
        path = Path(path)
        return (path.relative_to(self.cwd) if path.is_relative_to(self.cwd) else path).as_posix()
