"""Starts a child for each job. ../worker.py describes the conversation.

Arguments: fork|spawn INTERFACE MARKER TIMEOUT_MILLISECONDS, or just `child`.
"""

from __future__ import annotations

import contextlib
import importlib
import os
import sys
from collections.abc import Callable
from typing import NoReturn

from pytest_fmu_mt.fmu.python_host.stepping import run_job

# How a child ended, or None if the caller has gone.
ChildEnding = tuple[str, int] | None
_RUN = b"r"
_PR_SET_PDEATHSIG = 1


def main(start: str, interface: str, marker: str, milliseconds: str) -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    supervise = _forker(interface) if start == "fork" else _spawner()
    while outcome := supervise(int(milliseconds) / 1000):
        os.write(1, f"{marker} {outcome[0]} {outcome[1]}\n".encode())


def _outcome(code: int, timed_out: bool) -> ChildEnding:
    return "timeout" if timed_out else "signal" if code < 0 else "exit", abs(code)


def _kill_group(child: int) -> None:
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            os.killpg(child, 9)


def _forker(interface: str) -> Callable[[float], ChildEnding]:
    assert sys.platform != "win32"
    import ctypes
    import select

    libc = ctypes.CDLL(None)
    if interface == "model-exchange":
        # Paid once here instead of in every child, which reports it if it fails and matters.
        with contextlib.suppress(OSError):
            importlib.import_module("fmpy.sundials")

    def be_child() -> NoReturn:
        os.setpgid(0, 0)
        libc.prctl(_PR_SET_PDEATHSIG, 9)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        run_job()

    def supervise(timeout: float) -> ChildEnding:
        if os.read(0, 1) != _RUN:
            return None
        # The child holds the writing end, so the pipe closes when it ends.
        ended, alive = os.pipe()
        child = os.fork()
        if child == 0:
            be_child()
        os.close(alive)
        ready, _, _ = select.select([0, ended], [], [], timeout)
        os.kill(child, 9)
        _kill_group(child)
        code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        os.close(ended)
        return None if 0 in ready else _outcome(code, timed_out=not ready)

    return supervise


def _spawner() -> Callable[[float], ChildEnding]:
    import queue
    import subprocess
    import threading

    # Windows cannot wait for a pipe and a process at once, so a thread waits for each.
    events: queue.SimpleQueue[str] = queue.SimpleQueue()

    def read_commands() -> None:
        while os.read(0, 1) == _RUN:
            events.put("run")
        events.put("leave")

    def await_end(child: subprocess.Popen[bytes]) -> None:
        child.wait()
        events.put("ended")

    def supervise(timeout: float) -> ChildEnding:
        if events.get() != "run":
            return None
        command = [sys.executable, "-u", "-P", "-m", str(__package__), "child"]
        child = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=1, stderr=1, start_new_session=True)
        threading.Thread(target=await_end, args=(child,), daemon=True).start()
        seen = set()
        with contextlib.suppress(queue.Empty):
            seen.add(events.get(timeout=timeout))
        timed_out = not seen
        child.kill()
        _kill_group(child.pid)
        while "ended" not in seen:
            seen.add(events.get())
        return None if "leave" in seen else _outcome(child.returncode, timed_out)

    threading.Thread(target=read_commands, daemon=True).start()
    return supervise


if __name__ == "__main__":
    if sys.argv[1] == "child":
        run_job()
    main(*sys.argv[1:])
