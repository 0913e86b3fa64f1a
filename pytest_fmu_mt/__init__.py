"""Metamorphic tests for FMUs, derived from their specification and run by pytest."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pytest_fmu_mt.errors import MtError

if TYPE_CHECKING:
    from pytest_fmu_mt.campaign.standalone import run_folder
    from pytest_fmu_mt.pair import Pair

__all__ = ["MtError", "Pair", "run_folder"]
_MODULES = {"Pair": "pytest_fmu_mt.pair", "run_folder": "pytest_fmu_mt.campaign.standalone"}


def __getattr__(name: str) -> object:
    """Import a public name at its first use, since pytest imports this package in every run of every project."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    import importlib

    return getattr(importlib.import_module(_MODULES[name]), name)
