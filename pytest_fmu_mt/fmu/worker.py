"""One host process, which runs each job in a fresh child process of its own.

A byte on the host's input starts the job in its folder. A second byte during the job, or the end of the input,
makes it kill the child and leave, so it cannot outlive the caller. Its output carries whatever the FMU prints,
and after each job a line with a secret marker that tells how the child ended.
"""

from __future__ import annotations

import contextlib
import os
import re
import select
import shutil
import subprocess
import sys
import time
import uuid
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pytest_fmu_mt.errors import SimulationError
from pytest_fmu_mt.fmu.layout import JOB_FILE, WORKING_FOLDER

_KEPT_BYTES = 4096
_KEPT_LINES = 20
_PATIENCE = 5.0
_UNTOUCHED = 1_000_000_000  # a time of change that no run can give


@dataclass(frozen=True)
class Ending:
    how: str  # "exit", "signal" or "timeout"; "lost" if the host itself has gone
    code: int
    printed: bytes
    made_files: bool = False  # in the working folder, even if it removed them again

    @property
    def log(self) -> str:
        text = re.sub(r"[\x00-\x08\x0b-\x1f\x7f]", "", self.printed.decode(errors="replace"))
        return "\n".join(text.strip().split("\n")[-_KEPT_LINES:])


class Worker:
    def __init__(self, command: Sequence[str], environment: Mapping[str, str], parent: Path, timeout: float) -> None:
        marker = uuid.uuid4().hex
        self._last_line = re.compile(marker.encode() + rb" (\w+) (\d+)\r?\n")
        self._folder = parent / marker[:12]
        self._working, self._job_file = self._folder / WORKING_FOLDER, self._folder / JOB_FILE
        self._working.mkdir(parents=True)
        self._job_file.touch()
        try:
            self._process = subprocess.Popen(
                [*command, marker, str(max(round(min(timeout * 1000, 2**31 - 1)), 1))],
                cwd=self._folder,
                env=environment,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                bufsize=0,
                # Ctrl-C goes to the caller alone, which then stops its workers in order.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            raise SimulationError("load", f"cannot start {command[0]}: {error.strerror}") from None
        assert self._process.stdin
        assert self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def run(self, job: bytearray) -> Ending:
        """Run the job, and replace its content with what the host made of it."""
        working = self._working
        os.utime(working, (_UNTOUCHED, _UNTOUCHED))
        with self._job_file.open("r+b") as file:
            file.write(job)
            file.flush()
            self._send(b"r")
            ending = self._await_ending()
            file.seek(0)
            file.readinto(job)
        with contextlib.suppress(OSError):
            if working.stat().st_mtime == _UNTOUCHED and not os.listdir(working):
                return ending
        remove_folder(working)
        working.mkdir(parents=True, exist_ok=True)
        return replace(ending, made_files=True)

    def interrupt(self) -> None:
        """Make the host leave. Any thread may call this."""
        self._send(b"q")

    def close(self) -> None:
        self.interrupt()
        self._input.close()
        self._output.close()
        try:
            self._process.wait(_PATIENCE)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        remove_folder(self._folder)

    def _send(self, command: bytes) -> None:
        with contextlib.suppress(OSError, ValueError):  # a host that has gone shows in its output
            self._input.write(command)

    def _await_ending(self) -> Ending:
        tail = b""
        while chunk := self._read():
            tail = tail[-_KEPT_BYTES:] + chunk
            if found := self._last_line.search(tail):
                return Ending(found[1].decode(), int(found[2]), tail[: found.start()][-_KEPT_BYTES:])
        return Ending("lost", 0, tail[-_KEPT_BYTES:])

    def _read(self) -> bytes:
        if sys.platform != "win32":
            # Wine's services inherit the pipe and keep it open after the host has gone.
            waiting = select.poll()
            waiting.register(self._output, select.POLLIN)
            while not waiting.poll(500):
                if not self.is_alive:
                    return b""
        return os.read(self._output.fileno(), 65536)


def remove_folder(folder: Path) -> None:
    """Remove a folder, persistently: an FMU may leave read-only files, and Windows holds a folder for a moment."""
    for pause in (0, 0.05, 0.2, 1, 0):
        shutil.rmtree(folder, ignore_errors=True)
        if not folder.exists():
            return
        for path in (folder, *folder.rglob("*")):
            if not path.is_symlink():
                with contextlib.suppress(OSError):
                    path.chmod(0o700)
        time.sleep(pause)
