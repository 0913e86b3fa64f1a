"""Running the Windows host on other systems."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path, PureWindowsPath

from pytest_fmu_mt.errors import SimulationError

_FIRST_START_SECONDS = 600


def find_wine() -> str | None:
    return shutil.which("wine") or shutil.which("wine64")


def windows_path(path: Path) -> PureWindowsPath:
    return PureWindowsPath("Z:", path.resolve())


def prepare(wine: str, host: Path, cache: Path) -> dict[str, str]:
    """Start Wine, which takes long the first time, and return the environment in which to use it."""
    environment = {
        "WINEPREFIX": str(cache / "wine"),
        "WINEDEBUG": "-all",
        # No offers to install .NET and a browser, no desktop menu entries, no debugger window.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
        **os.environ,
        "LC_ALL": "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8",
    }
    if sys.platform != "win32":
        import fcntl

        with (cache / "wine.lock").open("w") as lock:
            # Two processes that create one prefix at the same time corrupt it.
            fcntl.flock(lock, fcntl.LOCK_EX)
            _start(wine, host, environment, cache / "wine.log")
    return environment


def _start(wine: str, host: Path, environment: dict[str, str], log: Path) -> None:
    # Wine's services inherit the output and outlive the command, so a pipe would not close.
    with log.open("wb") as output:
        try:
            failed = subprocess.run(
                [wine, str(host)],
                env=environment,
                cwd=log.parent,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                timeout=_FIRST_START_SECONDS,
                check=False,
            ).returncode
        except subprocess.TimeoutExpired:
            failed = True
    if failed:
        said = log.read_bytes()[-1000:].decode(errors="replace").strip()
        prefix = environment["WINEPREFIX"]
        raise SimulationError("load", f"Wine cannot run 64-bit programs in {prefix}; install wine64\n{said}".strip())
