"""Choosing the program that steps an FMU, and making it ready."""

from __future__ import annotations

import os
import sys
from dataclasses import dataclass, replace
from pathlib import Path, PurePath

from pytest_fmu_mt.errors import SimulationError
from pytest_fmu_mt.fmu import compiler, sources, wine
from pytest_fmu_mt.fmu.description import CO_SIMULATION, Fmu
from pytest_fmu_mt.fmu.job import Binary
from pytest_fmu_mt.fmu.platforms import NATIVE, WINDOWS, find_library

C_HOST = Path(__file__).with_name("c_host")
WINDOWS_HOST = C_HOST / "host.exe"
PYTHON_EXPORT_MARK = "resources/slavemodule.txt"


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


def choose_route(fmu: Fmu, interface: str) -> Route:
    identifier = fmu.implementations[interface].identifier
    if library := find_library(fmu, identifier, NATIVE):
        return Route(interface, library, _python_reason(fmu, interface))
    windows_library = find_library(fmu, identifier, WINDOWS) if interface == CO_SIMULATION else None
    # The supplier's binary comes before source code, which often needs more than the FMU holds.
    if windows_library and (found := wine.find_wine()):
        return Route(interface, windows_library, wine=found)
    if "source" in fmu.platforms and compiler.find_compiler():
        return Route(interface, None, _python_reason(fmu, interface))
    raise SimulationError("load", _no_route(fmu, wine_would_help=windows_library is not None))


def prepare_host(fmu: Fmu, route: Route, unpacked: Path, scratch: Path) -> Host:
    cache = compiler.cache_folder(fallback=scratch)
    library = _library(fmu, route, unpacked, cache)
    if route.wine:
        binary = _binary(fmu, wine.windows_path(library), wine.windows_path(unpacked))
        return Host(route, [route.wine, str(WINDOWS_HOST)], wine.prepare(route.wine, WINDOWS_HOST, cache), binary)
    binary = _binary(fmu, library, unpacked)
    # An FMU may bring libraries of its own and expect them to be found.
    search_variables = {"win32": "PATH", "darwin": "DYLD_FALLBACK_LIBRARY_PATH"}
    environment = _appended(dict(os.environ), search_variables.get(sys.platform, "LD_LIBRARY_PATH"), library.parent)
    if route.python_reason is None:
        try:
            return Host(route, [str(_c_host(cache))], environment, binary)
        except SimulationError:
            route = replace(route, python_reason="the C compiler does not work")
    environment |= {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path)), "OPENBLAS_NUM_THREADS": "1"}
    # Forking Python is safe on Linux only.
    start = "fork" if sys.platform == "linux" and os.environ.get("FMU_MT_START") != "spawn" else "spawn"
    command = [sys.executable, "-u", "-P", "-m", f"{__package__}.python_host", start, route.interface]
    return Host(route, command, environment, binary)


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
    remedies = ["install Wine (Debian and Ubuntu: apt install wine)"] if wine_would_help else []
    if "source" in fmu.platforms:
        remedies.append("install a C compiler (gcc or clang)")
    remedies.append(f"export the FMU for {NATIVE.folders[-1 if fmu.fmi_major == 2 else 0]}")
    message = f"{fmu.path} has no binary for this system; it has {', '.join(fmu.platforms) or 'none at all'}"
    if not wine_would_help and NATIVE != WINDOWS and any("win" in name.replace("darwin", "") for name in fmu.platforms):
        message += " (Wine runs only 64-bit co-simulation binaries)"
    return f"{message}. To run it, {', or '.join(remedies)}."


def _library(fmu: Fmu, route: Route, unpacked: Path, cache: Path) -> Path:
    if route.library is not None:
        return unpacked / route.library
    command = compiler.find_compiler() or ["cc"]
    return sources.build_library(fmu, fmu.implementations[route.interface], command, unpacked, cache)


def _binary(fmu: Fmu, library: PurePath, unpacked: PurePath) -> Binary:
    resources = unpacked / "resources"
    if fmu.fmi_major == 3:
        return Binary(str(library), str(resources / "_").removesuffix("_"))
    from urllib.parse import quote

    location = quote(resources.as_posix(), safe="/:", errors="surrogateescape")
    return Binary(str(library), f"file:///{location.lstrip('/')}")


def _appended(environment: dict[str, str], name: str, folder: Path) -> dict[str, str]:
    return environment | {name: os.pathsep.join(filter(None, (environment.get(name), str(folder))))}


def _c_host(cache: Path) -> Path:
    if NATIVE == WINDOWS:
        return WINDOWS_HOST
    content = b"".join(file.read_bytes() for file in sorted(C_HOST.glob("*.[ch]")))
    # Fused multiply-adds would round the grid points unlike the Python loop.
    files = ("stepping.c", "master.c", "posix.c")
    command = [*(compiler.find_compiler() or ["cc"]), "-O1", "-ffp-contract=off", *files, "-ldl"]
    return compiler.compile_once(command, C_HOST, cache / compiler.cached_name("host", content), "the C loop")
