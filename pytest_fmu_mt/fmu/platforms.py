"""Finding an FMU's library for a platform."""

from __future__ import annotations

import platform
import sys
from dataclasses import dataclass

from pytest_fmu_mt.errors import SimulationError
from pytest_fmu_mt.fmu.description import Fmu


@dataclass(frozen=True)
class Platform:
    folders: tuple[str, ...]  # its names in FMI 3 and FMI 2; exporters mix them up
    suffix: str


def _native() -> Platform:
    machine = platform.machine().lower()
    machine = {"amd64": "x86_64", "arm64": "aarch64"}.get(machine, machine)
    systems = {"win32": ("windows", "win64", ".dll"), "darwin": ("darwin", "darwin64", ".dylib")}
    system, old_name, suffix = systems.get(sys.platform, ("linux", "linux64", ".so"))
    # FMI 2's names do not tell the processor. Only on macOS are they also used for ARM.
    has_old_name = machine == "x86_64" or system == "darwin"
    return Platform((f"{machine}-{system}", old_name) if has_old_name else (f"{machine}-{system}",), suffix)


NATIVE = _native()
WINDOWS = Platform(("x86_64-windows", "win64"), ".dll")


def find_library(fmu: Fmu, identifier: str, target: Platform) -> str | None:
    """The library's entry in the archive. It need not be named as the standard says, if it is the only candidate."""
    for folder in fmu.platforms:
        if folder.lower() not in target.folders:
            continue
        names = [name for name in fmu.archive.names(f"binaries/{folder}") if "/" not in name]
        libraries = [name for name in names if name.lower().endswith((target.suffix, ".so"))]
        wanted = (identifier.lower(), f"lib{identifier.lower()}")
        candidates = [name for name in libraries if name.lower().rpartition(".")[0] in wanted] or libraries
        if identifier + target.suffix in candidates:
            candidates = [identifier + target.suffix]
        if len(candidates) > 1:
            message = f"binaries/{folder} has no {identifier}{target.suffix}, only {', '.join(candidates)}"
            raise SimulationError("load", f"{fmu.path}: {message}")
        if candidates:
            return f"binaries/{folder}/{candidates[0]}"
    return None
