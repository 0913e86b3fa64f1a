"""Compiling C with the system's compiler, once, into the user's cache folder."""

from __future__ import annotations

import hashlib
import os
import platform
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from pytest_fmu_mt.errors import SimulationError

_SHOWN_LINES = 15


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


def cached_name(stem: str, content: bytes, suffix: str = "") -> str:
    """A name that changes with the content and the system, since machines may share a home folder."""
    system = repr((sys.platform, platform.machine(), platform.libc_ver() if sys.platform == "linux" else ""))
    return f"{stem}-{hashlib.sha256(system.encode() + content).hexdigest()[:20]}{suffix}"


def compile_once(command: Sequence[str], folder: Path, target: Path, what: str) -> Path:
    """Run the compiler in `folder` unless `target` exists. Processes that race each move a whole file into place."""
    if target.exists():
        return target
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        unfinished = Path(scratch, target.name)
        done = subprocess.run(
            [*command, "-o", str(unfinished)], cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, check=False
        )
        if done.returncode or not unfinished.exists():
            lines = (done.stdout + done.stderr).decode(errors="replace").strip().splitlines()
            raise SimulationError("load", "\n".join([f"{what} could not be compiled:", *lines[-_SHOWN_LINES:]]))
        try:
            os.replace(unfinished, target)
        except PermissionError:
            # On Windows, another process has won the race and is using the file.
            if not target.exists():
                raise
    return target
