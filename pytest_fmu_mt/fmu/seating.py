"""Which FMUs of a system may share a process. Each has its own copy of its library, and so of its globals."""

from __future__ import annotations

import os
import re
import struct
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath

from pytest_fmu_mt.fmu.description import MODEL_EXCHANGE, Fmu
from pytest_fmu_mt.fmu.hosts import PYTHON_EXPORT_MARK, Host
from pytest_fmu_mt.fmu.sources import carried_libraries

_LIBRARY = re.compile(r".*\.(so[\d.]*|dll|dylib)", re.IGNORECASE)
_SEARCH_PATHS = ("LD_LIBRARY_PATH", "DYLD_FALLBACK_LIBRARY_PATH", "PATH")
_STANDARD_LIBRARY = re.compile(rb"_Z(GV)?Z?N?K?(S[stabiod]|9__gnu_cxx)")
_DYNAMIC_SYMBOLS = 11
_GNU_UNIQUE = 10


def seat(fmus: Sequence[Fmu], hosts: Sequence[Host]) -> list[int]:
    """Number each FMU's process, using as few as keep the FMUs apart."""
    processes: list[tuple[bool, set[str]]] = []
    seats = []
    for fmu, host in zip(fmus, hosts, strict=True):
        is_windows, claims = bool(host.route.wine), _claims(fmu, host)
        free = (n for n, (windows, taken) in enumerate(processes) if windows == is_windows and not taken & claims)
        seats.append(next(free, len(processes)))
        if seats[-1] == len(processes):
            processes.append((is_windows, set()))
        processes[seats[-1]][1].update(claims)
    return seats


def shared_host(hosts: Sequence[Host]) -> Host:
    """A host that can run all these FMUs: the Python loop if one needs it, and finding the libraries of each."""
    ablest = max(hosts, key=lambda host: (host.route.interface == MODEL_EXCHANGE, host.route.python_reason is not None))
    environment = dict(ablest.environment)
    for name in environment.keys() & _SEARCH_PATHS:
        folders = (folder for host in hosts for folder in host.environment.get(name, "").split(os.pathsep))
        environment[name] = os.pathsep.join(dict.fromkeys(filter(None, folders)))
    return replace(ablest, environment=environment)


def _claims(fmu: Fmu, host: Host) -> set[str]:
    """What the FMU needs that exists only once in a process."""
    route = host.route
    implementation = fmu.implementations[route.interface]
    claims = {f"instance {implementation.identifier}"} if implementation.once_per_process else set()
    if PYTHON_EXPORT_MARK in fmu.archive:
        claims.add("the interpreter's modules")
    if route.library:
        own = PurePosixPath(route.library)
        brought = [name for name in fmu.archive.names(str(own.parent)) if name != own.name]
    else:
        brought = carried_libraries(fmu, implementation)
    names = (PurePosixPath(name).name.lower() for name in (*brought, *fmu.archive.names("resources")))
    claims.update(f"library {name}" for name in names if _LIBRARY.fullmatch(name))
    return claims if route.wine else claims | _unique_symbols(Path(host.binary.library))


def _unique_symbols(library: Path) -> set[str]:
    """The C++ statics that Linux merges across all libraries of a process, but for those of the standard library."""
    data, found = library.read_bytes(), set()
    if not data.startswith(b"\x7fELF\x02\x01"):
        return set()
    try:
        first, size, count = struct.unpack_from("<Q10xHH", data, 0x28)
        sections = [struct.unpack_from("<4xI16xQQI", data, first + size * index) for index in range(count)]
        for _, start, length, link in (section for section in sections if section[0] == _DYNAMIC_SYMBOLS):
            for name, info in struct.iter_unpack("<IB19x", data[start : start + length]):
                if info >> 4 == _GNU_UNIQUE:
                    text = sections[link][1] + name
                    found.add(data[text : data.find(b"\0", text)])
    except (struct.error, IndexError):
        return set()  # the loader will say what is wrong with it
    return {f"symbol {name!r}" for name in found if not _STANDARD_LIBRARY.match(name)}
