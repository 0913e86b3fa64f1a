"""The callbacks through which an FMU logs. Messages join whatever else it prints."""

from __future__ import annotations

import ctypes
import os
import sys
from ctypes import CFUNCTYPE, c_char_p, c_int, c_void_p
from importlib.machinery import PathFinder
from typing import Any

from pytest_fmu_mt.fmu.layout import Failure, Job

_watched: list[Job] = []


def watch(job: Job) -> None:
    """Have it noted in the job when the FMU logs the reason for a failure."""
    _watched.append(job)


def _print_message(*arguments: Any) -> None:
    *_, status, _, message = arguments
    os.write(1, (message or b"") + b"\n")
    for job in _watched if status >= Failure.DISCARD else ():
        job.gave_reason = True


_log_fmi2 = CFUNCTYPE(None, c_void_p, c_void_p, c_int, c_void_p, c_char_p)(_print_message)
log_fmi3 = CFUNCTYPE(None, c_void_p, c_int, c_void_p, c_char_p)(_print_message)


def _fmi2_callbacks() -> ctypes.Array[c_void_p]:
    libc = ctypes.CDLL("msvcrt" if sys.platform == "win32" else None)
    callbacks = (c_void_p * 5)(*(ctypes.cast(function, c_void_p) for function in (_log_fmi2, libc.calloc, libc.free)))
    # ctypes cannot receive printf's arguments. FMPy has a library that formats them, found here without
    # importing FMPy. Where it has none, messages keep their % signs.
    builds = {"linux": "linux64/logging.so", "darwin": "darwin64/logging.dylib", "win32": "win64/logging.dll"}
    spec = PathFinder.find_spec("fmpy")
    if spec and spec.origin and sys.platform in builds:
        try:
            proxy = ctypes.CDLL(os.path.join(os.path.dirname(spec.origin), "logging", builds[sys.platform]))
        except OSError:
            return callbacks
        proxy.addLoggerProxy(callbacks)
    return callbacks


FMI2_CALLBACKS = _fmi2_callbacks()
