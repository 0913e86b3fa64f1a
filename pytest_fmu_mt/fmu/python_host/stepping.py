"""The life of one child process."""

from __future__ import annotations

import os
import sys
from typing import NoReturn

from pytest_fmu_mt.fmu.layout import WORKING_FOLDER, Failure, Run
from pytest_fmu_mt.fmu.python_host import logs
from pytest_fmu_mt.fmu.python_host.co_simulation import CoSimulation
from pytest_fmu_mt.fmu.python_host.instance import Instance
from pytest_fmu_mt.fmu.python_host.library import Library, map_job
from pytest_fmu_mt.fmu.python_host.master import Master
from pytest_fmu_mt.fmu.python_host.model_exchange import ModelExchange
from pytest_fmu_mt.fmu.python_host.solvers import Discarded, SolverError


def run_job() -> NoReturn:
    """Run the job and exit. It never returns, since a forked child must not find itself in its parent's loop."""
    try:
        _simulate(Library(map_job()))
    except BaseException as error:
        sys.excepthook(type(error), error, error.__traceback__)
        os._exit(1)
    os._exit(0)


def _instance(library: Library, run: Run) -> Instance:
    return (ModelExchange if run.solver else CoSimulation)(library, run)


def _simulate(library: Library) -> None:
    os.chdir(WORKING_FOLDER)
    master = Master(library) if library.job.master else None

    def give_up(failure: Failure, detail: str) -> NoReturn:
        (master.busy_library if master else library).give_up(failure, detail)

    logs.watch(library.job)
    # On Windows ctypes turns a crash into an OSError, and inside the solver's callbacks it would only print it.
    sys.unraisablehook = lambda report: give_up(Failure.CRASH, str(report.exc_value))
    try:
        if master:
            master.run(_instance)
            return
        library.load()
        for run in library.linked(Run, library.job.run):
            _instance(library, run).simulate()
    except OSError as error:
        give_up(Failure.CRASH, str(error).removeprefix("exception: "))
    except Discarded as error:
        give_up(Failure.DISCARD, str(error))
    except SolverError as error:
        give_up(Failure.SOLVER, str(error))
