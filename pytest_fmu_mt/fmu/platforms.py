"""Finding an FMU's library for a platform."""

from __future__ import annotations

import platform
import re
import struct
import sys
import sysconfig
from collections.abc import Collection
from dataclasses import dataclass

from pytest_fmu_mt.errors import SimulationError
from pytest_fmu_mt.fmu.description import Fmu

_MACH_O_ARM64 = 0x0100000C
_UNIVERSAL_ENTRY_SIZES = {b"\xca\xfe\xba\xbe": 20, b"\xca\xfe\xba\xbf": 32}


@dataclass(frozen=True)
class Platform:
    folders: tuple[str, ...]  # its names in FMI 3 and FMI 2; exporters mix them up
    suffix: str


def native_platform() -> Platform:
    # On Windows on ARM, the machine is not what an x64 Python can load.
    is_x64 = sys.platform == "win32" and sysconfig.get_platform() == "win-amd64"
    machine = "x86_64" if is_x64 else platform.machine().lower()
    machine = {"amd64": "x86_64", "arm64": "aarch64"}.get(machine, machine)
    systems = {"win32": ("windows", "win64", ".dll"), "darwin": ("darwin", "darwin64", ".dylib")}
    system, old_name, suffix = systems.get(sys.platform, ("linux", "linux64", ".so"))
    return Platform((f"{machine}-{system}", old_name) if machine == "x86_64" else (f"{machine}-{system}",), suffix)


NATIVE = native_platform()
WINDOWS = Platform(("x86_64-windows", "win64"), ".dll")
APPLE_SILICON = Platform(("aarch64-darwin",), ".dylib")
INTEL_MAC = Platform(("x86_64-darwin", "darwin64"), ".dylib")


def is_32_bit(folder: str) -> bool:
    return bool(re.fullmatch(r"(win|linux|darwin)32|(x86|i[36]86|aarch32)-.*", folder.lower()))


def find_library(fmu: Fmu, identifier: str, target: Platform, others: Collection[str] = ()) -> str | None:
    """The library's entry in the archive. It may have any name, if it is the only one there beside `others`."""
    found = _named_library(fmu, identifier, target, others)
    if found is None and target == APPLE_SILICON:
        # FMI 2 has no name for ARM, so some exporters put such a library, or a universal one, under darwin64.
        found = _named_library(fmu, identifier, INTEL_MAC, others)
        return found if found and _has_arm_code(fmu.archive.head(found)) else None
    return found


def _has_arm_code(head: bytes) -> bool:
    """Whether the start of a macOS library names ARM64 among its processors."""
    head = head.ljust(1024, b"\0")
    if size := _UNIVERSAL_ENTRY_SIZES.get(head[:4]):
        return any(struct.unpack_from(">I", head, 8 + size * i)[0] == _MACH_O_ARM64 for i in range(min(head[7], 16)))
    return bool(struct.unpack_from("<I", head, 4)[0] == _MACH_O_ARM64)


def _named_library(fmu: Fmu, identifier: str, target: Platform, others: Collection[str]) -> str | None:
    for folder in fmu.platforms:
        if folder.lower() not in target.folders:
            continue
        names = [name for name in fmu.archive.names(f"binaries/{folder}") if "/" not in name]
        names = [name for name in names if f"binaries/{folder}/{name}" not in others]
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
