"""Choosing the program that steps an FMU, and making it ready."""

from __future__ import annotations

import os
import subprocess
import sys
from dataclasses import dataclass, replace
from pathlib import Path, PurePath

from pytest_fmu_mt.errors import SimulationError, UnavailableError
from pytest_fmu_mt.fmu import compiler, sources, wine
from pytest_fmu_mt.fmu.description import CO_SIMULATION, Fmu
from pytest_fmu_mt.fmu.job import Binary
from pytest_fmu_mt.fmu.platforms import APPLE_SILICON, INTEL_MAC, NATIVE, WINDOWS, find_library, is_32_bit

C_HOST = Path(__file__).with_name("c_host")
WINDOWS_HOST = C_HOST / "host.exe"
PYTHON_EXPORT_MARK = "resources/slavemodule.txt"
_USAGE_STATUS = 2  # of posix.c, when it is given no arguments


@dataclass(frozen=True)
class Route:
    """How one interface of an FMU will be run."""

    interface: str
    library: str | None  # its entry in the archive, or None if it is to be compiled
    python_reason: str | None = None  # why the C loop is not used
    wine: str | None = None

    def __str__(self) -> str:
        loop = "C loop" if self.python_reason is None else f"Python loop ({self.python_reason})"
        return loop + (" under Wine" if self.wine else "") + (", compiled from source" if self.library is None else "")


@dataclass(frozen=True, eq=False)
class Host:
    route: Route
    command: list[str]
    environment: dict[str, str]
    binary: Binary
    warnings: tuple[str, ...] = ()


def choose_route(fmu: Fmu, interface: str) -> Route:
    identifier = fmu.implementations[interface].identifier
    has_own_name = any(PurePath(name).stem == identifier for name in fmu.archive.names("binaries"))
    others = () if has_own_name else sources.carried_libraries(fmu, fmu.implementations[interface])
    if library := find_library(fmu, identifier, NATIVE, others):
        return Route(interface, library, _python_reason(fmu, interface))
    windows_library = find_library(fmu, identifier, WINDOWS) if interface == CO_SIMULATION else None
    if windows_library and sys.platform == "win32":
        return Route(interface, windows_library)  # Windows on ARM emulates the x64 host
    # The supplier's binary comes before source code, which often needs more than the FMU holds.
    if windows_library and (found := wine.find_wine()):
        return Route(interface, windows_library, wine=found)
    if "source" in fmu.platforms and compiler.find_compiler():
        return Route(interface, None, _python_reason(fmu, interface))
    raise UnavailableError("load", _no_route(fmu, wine_would_help=windows_library is not None))


def prepare_host(fmu: Fmu, route: Route, unpacked: Path, scratch: Path) -> Host:
    cache = compiler.cache_folder(fallback=scratch)
    builds = compiler.Builds(cache)
    library = _library(fmu, route, unpacked, builds)
    if route.wine:
        binary = _binary(fmu, wine.windows_path(library), wine.windows_path(unpacked))
        return Host(route, [route.wine, str(WINDOWS_HOST)], wine.prepare(route.wine, WINDOWS_HOST, cache), binary)
    binary = _binary(fmu, library, unpacked)
    # An FMU may bring libraries of its own and expect them to be found.
    search_variables = {"win32": "PATH", "darwin": "DYLD_FALLBACK_LIBRARY_PATH"}
    environment = _appended(dict(os.environ), search_variables.get(sys.platform, "LD_LIBRARY_PATH"), library.parent)
    if route.python_reason is None:
        try:
            return Host(route, [str(_c_host(builds))], environment, binary, tuple(builds.warnings))
        except SimulationError as error:
            route = replace(route, python_reason="the C compiler does not work")
            builds.warnings.append(
                f"the slower Python loop is used, since {error.message.splitlines()[0]}".rstrip(": ")
            )
        except OSError as error:
            route = replace(route, python_reason="the C loop does not start")
            builds.warnings.append(f"the slower Python loop is used, since the C loop does not start: {error}")
    environment |= {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path)), "OPENBLAS_NUM_THREADS": "1"}
    # Forking Python is safe on Linux only.
    start = "fork" if sys.platform == "linux" and os.environ.get("FMU_MT_START") != "spawn" else "spawn"
    command = [sys.executable, "-u", "-P", "-m", f"{__package__}.python_host", start, route.interface]
    return Host(route, command, environment, binary, tuple(builds.warnings))


def _python_reason(fmu: Fmu, interface: str) -> str | None:
    if interface != CO_SIMULATION:
        return "model exchange"
    if PYTHON_EXPORT_MARK in fmu.archive:
        return "the FMU is written in Python"
    if os.environ.get("FMU_MT_LOOP", "").lower() == "python":
        return "FMU_MT_LOOP=python"
    if NATIVE != WINDOWS and (sys.platform == "win32" or compiler.find_compiler() is None):
        return "no C compiler"
    return None


def _no_route(fmu: Fmu, *, wine_would_help: bool) -> str:
    if fmu.platforms and all(map(is_32_bit, fmu.platforms)):
        folders = ", ".join(fmu.platforms)
        return f"{fmu.path} has only 32-bit binaries ({folders}), which are not supported; export it for 64 bits."
    remedies = ["install Wine (Debian and Ubuntu: apt install wine)"] if wine_would_help else []
    if "source" in fmu.platforms:
        remedies.append("install a C compiler (gcc or clang)")
    if NATIVE == APPLE_SILICON and set(INTEL_MAC.folders) & set(fmu.platforms):
        remedies.append("use an x86-64 Python under Rosetta")
    remedies.append(f"export the FMU for {NATIVE.folders[-1 if fmu.fmi_major == 2 else 0]}")
    message = f"{fmu.path} has no binary for this system; it has {', '.join(fmu.platforms) or 'none at all'}"
    if any(map(is_32_bit, fmu.platforms)):
        message += " (32-bit binaries are not supported)"
    if not wine_would_help and sys.platform != "win32" and set(WINDOWS.folders) & set(fmu.platforms):
        message += " (Wine runs only co-simulation)"
    return f"{message}. To run it, {', or '.join(remedies)}."


def _library(fmu: Fmu, route: Route, unpacked: Path, builds: compiler.Builds) -> Path:
    if route.library is not None:
        return unpacked / route.library
    command = compiler.find_compiler() or ["cc"]
    return sources.build_library(fmu, fmu.implementations[route.interface], command, unpacked, builds)


def _binary(fmu: Fmu, library: PurePath, unpacked: PurePath) -> Binary:
    resources = unpacked / "resources"
    if fmu.fmi_major == 3:
        return Binary(str(library), str(resources / "_").removesuffix("_"))
    from urllib.parse import quote

    location = quote(resources.as_posix(), safe="/:", errors="surrogateescape")
    return Binary(str(library), f"file:///{location.lstrip('/')}")


def _appended(environment: dict[str, str], name: str, folder: Path) -> dict[str, str]:
    return environment | {name: os.pathsep.join(filter(None, (environment.get(name), str(folder))))}


def _c_host(builds: compiler.Builds) -> Path:
    """A C loop that has been seen to start."""
    if sys.platform == "win32":
        return _started(WINDOWS_HOST, 0)
    name = compiler.cached_name("host", b"".join(file.read_bytes() for file in sorted(C_HOST.glob("*.[ch]"))))
    if kept := builds.find(name):
        try:
            return _started(kept, _USAGE_STATUS)
        except OSError as error:
            builds.warnings.append(f"the C loop did not start, and has been built again: {error}")
    # Fused multiply-adds would round the grid points unlike the Python loop.
    files = ("stepping.c", "master.c", "posix.c")
    command = [*(compiler.find_compiler() or ["cc"]), "-O1", "-ffp-contract=off", *files, "-ldl"]
    return _started(builds.compile(command, C_HOST, name, "", "the C loop"), _USAGE_STATUS)


def _started(host: Path, expected: int) -> Path:
    status = subprocess.run([host], stdin=subprocess.DEVNULL, capture_output=True, check=False).returncode
    if status != expected:
        raise OSError(f"{host} ended with status {status}")
    return host
