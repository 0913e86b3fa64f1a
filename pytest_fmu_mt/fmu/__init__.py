"""Opening an FMU and simulating it outside the calling process."""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pytest_fmu_mt.fmu.description import Fmu, open_fmu
    from pytest_fmu_mt.fmu.simulator import Simulator

__all__ = ["Fmu", "Simulator", "open_fmu"]

_MODULES = {"Fmu": "description", "open_fmu": "description", "Simulator": "simulator"}


def __getattr__(name: str) -> object:
    # Worker processes import this package too, and start several times faster without numpy and lxml.
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.{_MODULES[name]}"), name)
