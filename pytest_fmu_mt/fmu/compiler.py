"""Compiling C with the system's compiler, once, into the user's cache folder."""

from __future__ import annotations

import hashlib
import os
import platform
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from pytest_fmu_mt import files
from pytest_fmu_mt.errors import UnavailableError

_SHOWN_LINES, _LONGEST_LINE = 15, 300
_ERROR = re.compile(r"\berror:|undefined (reference|symbol)|multiple definition|cannot find|not found", re.IGNORECASE)


def find_compiler() -> list[str] | None:
    """The command in CC if that is set, else the first usual one on the PATH."""
    chosen = shlex.split(os.environ.get("CC", ""), posix=os.name == "posix")
    for name, *options in [chosen] if chosen else [["cc"], ["gcc"], ["clang"]]:
        if found := shutil.which(name):
            return [os.path.abspath(found), *options]
    return None


def cache_folder(fallback: Path) -> Path:
    """The folder for compiled files; `fallback` where the user's cache cannot be written, as in many containers."""
    import platformdirs

    folder = Path(os.environ.get("FMU_MT_CACHE") or platformdirs.user_cache_dir("pytest-fmu-mt", False)).absolute()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return fallback
    return folder if os.access(folder, os.W_OK) else fallback


def cached_name(stem: str, content: bytes) -> str:
    """A name that changes with the content and the system, since machines may share a home folder."""
    system = repr((sys.platform, platform.machine(), platform.libc_ver() if sys.platform == "linux" else ""))
    return f"{stem}-{hashlib.sha256(system.encode() + content).hexdigest()[:20]}"


class Builds:
    """The compiled files in the cache. Each name ends in a digest of the file, so that damage shows."""

    def __init__(self, cache: Path) -> None:
        self.cache = cache
        self.warnings: list[str] = []

    def find(self, name: str) -> Path | None:
        for path in self.cache.glob(f"{name}-*"):
            with suppress(OSError):
                if path.stem == _with_digest(name, path):
                    return path
            self.warnings.append(f"{path} was damaged, and has been built again")
            with suppress(OSError):
                path.unlink()
        return None

    def compile(self, command: Sequence[str], folder: Path, name: str, suffix: str, what: str) -> Path:
        """Run the compiler in `folder`. Processes that race each move a whole file into place."""
        with tempfile.TemporaryDirectory(dir=self.cache) as scratch:
            unfinished = Path(scratch, f"built{suffix}")
            run_compiler(command, folder, unfinished, what)
            target = self.cache / f"{_with_digest(name, unfinished)}{suffix}"
            try:
                os.replace(unfinished, target)
            except PermissionError:
                # On Windows, another process has won the race and is using the file.
                if not target.exists():
                    raise
        return target


def run_compiler(command: Sequence[str], folder: Path, target: Path, what: str) -> None:
    done = subprocess.run(
        [*command, "-o", str(target)],
        cwd=folder,
        env={**os.environ, "LC_ALL": "C"},  # the first error is found by its English words
        stdin=subprocess.DEVNULL,
        capture_output=True,
        check=False,
    )
    if done.returncode or not target.exists():
        lines = (done.stdout + done.stderr).decode(errors="replace").strip().splitlines()
        # Later errors mostly follow from the first.
        first = next((number for number, line in enumerate(lines) if _ERROR.search(line)), 0)
        shown = [line[:_LONGEST_LINE] for line in lines[first : first + _SHOWN_LINES]]
        raise UnavailableError("load", "\n".join([f"{what} could not be compiled: {''.join(shown[:1])}", *shown[1:]]))


def _with_digest(name: str, path: Path) -> str:
    return f"{name}-{files.sha256(path)[:12]}"
