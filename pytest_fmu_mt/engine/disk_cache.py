"""Runs that are kept between processes, for --mt-cache.

A run is one file, named for all that can change it and checked against a hash when it is read. So an entry is never out
of date, processes need no lock, and whatever is missing or damaged is simply simulated again.
"""

from __future__ import annotations

import contextlib
import functools
import hashlib
import json
import os
import platform
import re
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

import numpy as np

from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.files import write_atomically
from pytest_fmu_mt.limits import Limits
from pytest_fmu_mt.model.runs import Plan, Recording
from pytest_fmu_mt.model.system import Runner, System

_DIGEST_BYTES = 32
_OWN_FILE = re.compile(r"[0-9a-f]{32}/\.?[0-9a-f]+-[0-9a-f]{16}\.run(\.[0-9a-f]+\.tmp)?")
_ABANDONED_AFTER = 600  # seconds, for a file that a killed process was writing
_TRIM_EVERY = 0.05  # of the capacity written


@dataclass(frozen=True)
class DiskCache:
    folder: Path
    capacity: float  # in bytes

    def shelf(self, system: System, runner: Runner, limits: Limits) -> Shelf:
        """The runs of this system, as this machine and this version of the package would make them."""
        key = repr((system.sha256, runner.engine, limits, _surroundings()))
        return Shelf(self, self.folder / hashlib.sha256(key.encode()).hexdigest()[:32])

    def trim(self) -> None:
        """Delete the runs that were used longest ago, until the rest fit. Other people's files are left alone."""
        room = self.capacity
        for used, size, path in sorted(self._files(), reverse=True):
            is_unfinished = path.suffix == ".tmp"
            room -= 0 if is_unfinished else size
            if time.time() - used > _ABANDONED_AFTER if is_unfinished else room < 0:
                with contextlib.suppress(OSError):
                    path.unlink()
                    path.parent.rmdir()  # once it is empty

    def _files(self) -> Iterator[tuple[float, int, Path]]:
        with contextlib.suppress(OSError):
            for path in self.folder.glob("*/*"):
                if _OWN_FILE.fullmatch(f"{path.parent.name}/{path.name}"):
                    with contextlib.suppress(OSError):  # another process is trimming too
                        status = path.stat()
                        yield status.st_mtime, status.st_size, path


class Shelf:
    """One system's part of the cache. It may be used from any thread."""

    def __init__(self, cache: DiskCache, folder: Path) -> None:
        self._cache, self._folder = cache, folder
        self._warnings: set[str] = set()
        self._written = 0
        self._names: dict[str, list[str]] = {}  # by stimulus, as they were at the start
        with contextlib.suppress(OSError):
            for name in sorted(name for name in os.listdir(folder) if name.endswith(".run")):
                self._names.setdefault(name.partition("-")[0], []).append(name)

    @property
    def held(self) -> int:
        """How many runs it had when it was opened."""
        return len(self._names)

    @property
    def warnings(self) -> list[str]:
        """Its own, and those about the runs that it served."""
        return sorted(self._warnings.copy())

    def get(self, plan: Plan, timeout: float) -> Recording | None:
        """Return a sound run of this stimulus that has the plan's outputs and was made within `timeout`."""
        for name in dict.fromkeys([_name(plan), *self._names.get(plan.stimulus, ())]):
            path = self._folder / name
            try:
                content = path.read_bytes()
                body = content[_DIGEST_BYTES:]
                if content[:_DIGEST_BYTES] != _digest(path, body):
                    continue
                head, _, numbers = body.partition(b"\n")
                facts = json.loads(head)
                columns = np.frombuffer(numbers, "<f8").reshape(len(facts["outputs"]), plan.steps + 1)
                kept = dict(zip(facts["outputs"], columns, strict=True))
                recording = {output: kept[output].astype(np.float64) for output in plan.outputs}
                if facts["seconds"] > timeout:
                    continue
                self._warnings.update(map(str, facts["warnings"]))
            except (OSError, ValueError, KeyError, TypeError):
                continue
            with contextlib.suppress(OSError):
                os.utime(path)
            return recording
        return None

    def put(self, plan: Plan, recording: Recording, seconds: float, warnings: Sequence[str]) -> None:
        if plan.recording_bytes > self._cache.capacity:
            self._warnings.add("--mt-cache: some runs are larger than --mt-cache-size, and were not kept")
            return
        path = self._folder / _name(plan)
        head = json.dumps({"outputs": plan.outputs, "seconds": seconds, "warnings": list(warnings)}).encode()
        body = b"".join([head, b"\n", *(recording[name].astype("<f8").tobytes() for name in plan.outputs)])
        try:
            write_atomically(path, _digest(path, body) + body)
        except MtError:
            self._warnings.add(f"--mt-cache: {self._cache.folder} cannot be written, so some runs were not kept")
        self._written += len(body)
        if self._written > _TRIM_EVERY * self._cache.capacity:
            self._written = 0
            self._cache.trim()

    def close(self) -> None:
        self._cache.trim()


def _name(plan: Plan) -> str:
    return f"{plan.stimulus}-{hashlib.sha256(repr(plan.outputs).encode()).hexdigest()[:16]}.run"


def _digest(path: Path, body: bytes) -> bytes:
    """It covers the name too, so that a file which was copied over another is not believed."""
    digest = hashlib.sha256(f"{path.parent.name}/{path.name}".encode())
    digest.update(body)
    return digest.digest()


@functools.cache
def _surroundings() -> tuple[object, ...]:
    """What can change a trace besides the system and the plan: this package, its solvers, and the C library."""
    package, code = Path(__file__).parents[1], hashlib.sha256()
    for path in sorted(package.rglob("*")):
        if path.suffix in (".py", ".c", ".h", ".exe"):
            code.update(path.relative_to(package).as_posix().encode() + path.read_bytes())
    library = platform.libc_ver() if sys.platform == "linux" else platform.release()
    versions = [metadata.version(name) for name in ("fmpy", "numpy")]
    return code.hexdigest(), versions, sys.version_info[:2], sys.platform, platform.machine(), library, os.getenv("CC")
