"""Saying why a run gave no valid trace."""

from __future__ import annotations

import re
import signal
from collections.abc import Mapping

import numpy as np

from pytest_fmu_mt.errors import SimulationError
from pytest_fmu_mt.fmu.layout import Failure, Job, Stage
from pytest_fmu_mt.fmu.worker import Ending
from pytest_fmu_mt.model.runs import Series

_WHILE = {
    Stage.STARTING: "before it was loaded",
    Stage.LOADING: "while it was being loaded",
    Stage.INSTANTIATING: "while it was being instantiated",
    Stage.SETTING: "while its start values were being set",
    Stage.INITIALISING: "during initialisation",
    Stage.STEPPING: "during a step",
}
_WINDOWS_EXCEPTIONS = {
    0xC0000005: "access violation",
    0xC0000094: "division by zero",
    0xC00000FD: "stack overflow",
    0xC0000409: "aborted",
}
_FIRST_WINDOWS_EXCEPTION = 0x80000000
_MISSING_LIBRARY = re.compile(r"([^\s/]+): cannot open shared object|Library not loaded: (\S+)|^needs (.+)")


def explain(job: Job, ending: Ending, timeout: float, start_time: float = 0.0) -> SimulationError:
    cause, message = _reported(job) if job.failure else _unreported(job, ending, timeout)
    if job.stage < Stage.INITIALISING:
        return SimulationError(cause, message, None, ending.log)
    if start_time:
        message += f"; times count from the start_time, {start_time:g} s"
    return SimulationError(cause, message, job.time - start_time, ending.log)


def may_tell_more(job: Job, ending: Ending) -> bool:
    """Whether to repeat a failed run with logging on. Without it an FMU need not say why, and with it all are slow."""
    return job.stage > Stage.LOADING and ending.how != "timeout" and not job.gave_reason


def check_finite(results: Mapping[str, Series], step_size: float, ending: Ending) -> None:
    finite = {name: np.isfinite(values) for name, values in results.items()}
    first_rows = {name: int(rows.argmin()) for name, rows in finite.items() if not rows.all()}
    if first_rows:
        name, row = min(first_rows.items(), key=lambda item: item[1])
        value = "NaN" if np.isnan(results[name][row]) else "infinite"
        raise SimulationError("nan", f"'{name}' became {value}", row * step_size, ending.log)


def _reported(job: Job) -> tuple[str, str]:
    detail, when = job.detail.decode(errors="replace").strip(), _WHILE.get(job.stage, "")
    match Failure(job.failure):
        case Failure.NO_LIBRARY:
            return "load", _not_loaded(detail)
        case Failure.NO_FUNCTION:
            return "load", f"the FMU's library lacks the function {detail}"
        case Failure.NO_INSTANCE:
            return "load", f"the FMU could not be instantiated: {detail} returned nothing"
        case Failure.STOPPED:
            return "stopped", "the FMU ended the simulation early"
        case Failure.CRASH:
            return "crash", f"the FMU crashed {when}: {detail}"
        case Failure.SOLVER:
            return "error", f"the solver gave up: {detail}"
        case status:
            returned = f"{detail} returned '{status.name.lower()}'"
    if job.stage == Stage.SETTING:
        return "refused", f"the FMU refused a start value: {returned}"
    if status == Failure.DISCARD and job.stage == Stage.STEPPING:
        return "discard", f"the FMU could not complete a step: {returned}; a smaller step size may help"
    return "error", f"the FMU reported an error {when}: {returned}"


def _not_loaded(detail: str) -> str:
    if "ELFCLASS32" in detail:
        return "the FMU's library is 32-bit, which is not supported; export it for 64 bits"
    missing = _MISSING_LIBRARY.search(detail)
    if missing is None:
        return f"the FMU's library cannot be loaded: {detail}"
    name = next(filter(None, missing.groups()))
    return f"the FMU needs the shared library {name}, which was not found; install the package that provides it"


def _unreported(job: Job, ending: Ending, timeout: float) -> tuple[str, str]:
    when = _WHILE.get(job.stage, "")
    if ending.how == "timeout":
        return "timeout", f"the FMU was stopped {when}, after {timeout:g} s; --mt-timeout sets this limit"
    if job.stage == Stage.STARTING:
        return "load", "the simulation process did not start"
    if ending.how == "lost":
        return "crash", f"the FMU's process was killed {when}"
    if ending.how == "signal":
        return "crash", f"the FMU crashed {when}: {signal.strsignal(ending.code) or ending.code}"
    if ending.code >= _FIRST_WINDOWS_EXCEPTION:
        return "crash", f"the FMU crashed {when}: {_WINDOWS_EXCEPTIONS.get(ending.code, f'exception {ending.code:#x}')}"
    return "exit", f"the FMU called exit({ending.code}) {when}"
