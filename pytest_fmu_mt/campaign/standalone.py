"""Runs a relations folder from Python."""

from __future__ import annotations

from os import PathLike
from pathlib import Path

from pytest_fmu_mt.campaign.records import described
from pytest_fmu_mt.engine import Bench, Suite
from pytest_fmu_mt.engine.bench import DEFAULT_TIMEOUT
from pytest_fmu_mt.errors import InputError, MtError
from pytest_fmu_mt.fmu import open_fmu
from pytest_fmu_mt.results.model import CaseResult
from pytest_fmu_mt.store.folder import load_folder


def run_folder(
    fmu: str | PathLike[str], folder: str | PathLike[str], *, seed: int = 0, timeout: float = DEFAULT_TIMEOUT
) -> list[CaseResult]:
    """One result per test of every MR that is not rejected."""
    model = open_fmu(Path(fmu))
    loaded = load_folder(Path(folder), model.interface)
    if loaded.broken:
        raise InputError(*(problem for error in loaded.broken.values() for problem in error.problems))
    mrs = [mr for mr in loaded.relations if mr.status != "rejected"]
    if not mrs:
        raise MtError(f"{folder}: holds no relations to run")
    with Bench(model, seed, timeout) as bench:
        suite = Suite(mrs, bench, loaded.interface)
        return [
            described(CaseResult("", mr.id, each.case.id, each.outcome), each, loaded.interface)
            for mr in mrs
            for each in suite.run_mr(mr)
        ]
