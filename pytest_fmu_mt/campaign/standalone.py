"""Runs a relations folder from Python."""

from __future__ import annotations

from os import PathLike
from pathlib import Path

from pytest_fmu_mt.campaign.project import Project
from pytest_fmu_mt.campaign.records import described
from pytest_fmu_mt.errors import InputError, MtError
from pytest_fmu_mt.results.model import CaseResult
from pytest_fmu_mt.settings import DEFAULT_TIMEOUT, ProjectPaths, Settings


def run_folder(
    fmu: str | PathLike[str], folder: str | PathLike[str], *, seed: int = 0, timeout: float = DEFAULT_TIMEOUT
) -> list[CaseResult]:
    """Run every MR that is not rejected, and return one result per test."""
    with Project(ProjectPaths(Path(fmu), folder=Path(folder)), Settings(seed=seed, timeout=timeout)) as project:
        if project.file_problems:
            raise InputError(*project.file_problems)
        if not project.mrs:
            raise MtError(f"{folder}: holds no relations to run")
        return [
            described(CaseResult("", mr.id, each.case.id, each.outcome), each, project.folder.interface)
            for mr in project.mrs
            for each in project.suite.run_mr(mr)
        ]
