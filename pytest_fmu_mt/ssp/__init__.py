"""Systems of several FMUs, as the SSP standard describes them."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from pytest_fmu_mt.fmu.description import Fmu, open_fmu
from pytest_fmu_mt.limits import DEFAULT_LIMITS, Limits

if TYPE_CHECKING:
    from pytest_fmu_mt.ssp.coupled import CoupledSystem


def is_system(path: Path) -> bool:
    """Whether the path names an SSP archive, an SSD file or an unpacked SSP."""
    return path.suffix.lower() in (".ssp", ".ssd") or (path / "SystemStructure.ssd").is_file()


def open_model(path: Path, limits: Limits = DEFAULT_LIMITS) -> Fmu | CoupledSystem:
    """Open what `--fmu` names: one FMU, or a system."""
    if not is_system(path):
        return open_fmu(path, limits)
    from pytest_fmu_mt.ssp.coupled import open_system

    return open_system(path, limits)
