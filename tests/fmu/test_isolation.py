import os
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import psutil
import pytest

from pytest_fmu_mt.errors import SimulationError
from pytest_fmu_mt.model.runs import Plan
from tests.support import fmus
from tests.support.fmus import FAULTS

OBSERVED = ("y", "instances", "files_seen")
HEALTHY = Plan(0.5, 20, OBSERVED)
CALLER = f"""
import sys, tempfile, numpy
from pytest_fmu_mt.fmu import Simulator, open_fmu
from pytest_fmu_mt.model.runs import Plan
tempfile.tempdir = sys.argv[2]
faults = numpy.array([{FAULTS["write"]}, {FAULTS["hang"]}], float)
Simulator(open_fmu(sys.argv[1]), 60).run(Plan(1, 2, ("y",), dict(fault=faults)))
"""


def failing(fault, from_step=10):
    return Plan(0.5, 20, OBSERVED, {"fault": np.where(np.arange(20) < from_step, 0.0, FAULTS[fault])})


def error_of(simulator, plan):
    with pytest.raises(SimulationError) as caught:
        simulator.run(plan)
    return caught.value


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def processes_in(folder):
    return [p for p in psutil.process_iter(["cwd"]) if (p.info["cwd"] or "").startswith(str(folder))]


@pytest.fixture
def temporary(tmp_path, monkeypatch):
    folder = tmp_path / "tëmp 100% #1"
    folder.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


def test_each_failure_costs_one_run(tmp_path, simulator_for, target, fmi):
    simulator = simulator_for(fmus.unruly(tmp_path, fmi, target=target), workers=1)
    before = simulator.run(HEALTHY)
    for fault, cause, when, words in [
        ("segfault", "crash", 5, "crashed during a step"),
        ("abort", "crash", 5, "crashed during a step"),
        ("exit", "exit", 5, "called exit(0)"),
        ("discard", "discard", 5, f"fmi{fmi}DoStep returned 'discard'"),
        ("error", "error", 5, f"fmi{fmi}DoStep returned 'error'"),
        ("stop", "stopped", 5.5, "ended the simulation early"),
        ("nan", "nan", 5.5, "'y' became NaN"),
        ("infinite", "nan", 5.5, "'y' became infinite"),
    ]:
        error = error_of(simulator, failing(fault))
        assert (error.cause, error.time) == (cause, when), fault
        assert words in error.message
        assert error.log.splitlines()[0] == f"fault {FAULTS[fault]} begins"
    np.testing.assert_equal(simulator.run(HEALTHY), before)


def test_a_hang_is_stopped_and_its_printing_bounded(tmp_path, simulator_for, target):
    simulator = simulator_for(fmus.unruly(tmp_path, target=target), timeout=1, workers=1)
    error = error_of(simulator, failing("flood"))
    assert (error.cause, error.time) == ("timeout", 5)
    assert error.log.count("chatter") in (19, 20)
    assert simulator.run(HEALTHY)["y"][-1] > 1.9


def test_a_silent_hang_is_stopped(tmp_path, simulator_for):
    error = error_of(simulator_for(fmus.unruly(tmp_path), timeout=0.3), failing("hang"))
    assert error.cause == "timeout"
    assert "after 0.3 s; --mt-timeout" in error.message


def test_a_rejected_start_value_is_no_crash(tmp_path, simulator_for, target):
    simulator = simulator_for(fmus.unruly(tmp_path, target=target))
    cases = [{"gain": -1}, {"tau": 0}, {"start_fault": FAULTS["segfault"]}]
    errors = [error_of(simulator, Plan(1, 1, ("y",), parameters=parameters)) for parameters in cases]
    assert [(error.cause, error.log) for error in errors] == [
        ("refused", "gain -1 is negative"),
        ("error", "tau 0 is not positive"),
        ("crash", "fault 1 begins"),
    ]
    assert "during initialisation" in errors[2].message


def test_a_run_leaves_nothing_for_the_next(tmp_path, simulator_for, target, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    simulator = simulator_for(fmus.unruly(tmp_path, target=target), workers=1)
    # The last ends at the stop time, which is no failure.
    results = [simulator.run(plan) for plan in (*map(failing, ("write", "print", "warn")), failing("stop", 19))]
    for result in results:
        np.testing.assert_equal(result, results[0])
    assert (results[0]["instances"][0], results[0]["files_seen"][0]) == (1, 0)
    assert os.listdir() == ["unruly.fmu"]
    assert capfd.readouterr() == ("", "")


def test_closing_interrupts_a_hang_and_leaves_nothing(tmp_path, simulator_for, target, request):
    path = fmus.unruly(tmp_path, target=target)
    temporary = request.getfixturevalue("temporary")
    simulator = simulator_for(path)
    assert simulator.engine
    assert not os.listdir(temporary)
    if target == "native":  # on Windows the model's own fopen cannot read UTF-8
        assert simulator.run(Plan(1, 1, ("resource",)))["resource"][0] == 42
    plan = Plan(1, 2, ("y",), {"fault": np.array([FAULTS["write"], FAULTS["hang"]], float)})
    with ThreadPoolExecutor() as threads:
        hung = threads.submit(error_of, simulator, plan)
        wait_until(lambda: list(temporary.rglob("litter.txt")))
        simulator.close()
    assert "closed" in hung.result().message
    assert not list(temporary.glob("fmu-mt*"))
    wait_until(lambda: not processes_in(temporary / "fmu-mt"), 5)


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize("signal", [2, 9], ids=["ctrl-c", "killed"])
def test_no_process_outlives_the_caller(tmp_path, target, temporary, signal):
    # A shell's background job ignores SIGINT, and its children inherit that.
    script = f"import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n{CALLER}"
    command = [sys.executable, "-c", script, fmus.unruly(tmp_path, target=target), temporary]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as caller:
        try:
            wait_until(lambda: list(temporary.rglob("litter.txt")))
            assert len(processes_in(temporary / "fmu-mt")) >= 2
        finally:
            caller.send_signal(signal)
    wait_until(lambda: not processes_in(temporary / "fmu-mt"), 5)
    assert signal == 9 or not list(temporary.glob("fmu-mt*"))


def test_a_worker_that_was_killed_is_replaced(tmp_path, simulator_for, temporary):
    simulator = simulator_for(fmus.unruly(tmp_path))
    simulator.run(HEALTHY)
    [worker] = processes_in(temporary)
    worker.kill()
    wait_until(lambda: worker.status() == psutil.STATUS_ZOMBIE)
    assert simulator.run(HEALTHY)["y"][-1] > 1.9


@pytest.mark.slow
@pytest.mark.parametrize("loop", ["c", "fork"])
def test_five_thousand_runs_leak_nothing(tmp_path, simulator_for, use_loop, temporary, loop):
    use_loop(loop)
    simulator = simulator_for(fmus.unruly(tmp_path), workers=1)

    def usage_after(rounds):
        for _ in range(rounds):
            simulator.run(failing("write"))
            error_of(simulator, failing("segfault"))
        processes = [psutil.Process(), *processes_in(temporary)]
        counts = [p.num_fds() for p in processes], threading.active_count(), len(list(temporary.rglob("*")))
        return counts, sum(p.memory_info().rss for p in processes)

    (counts, memory), (later_counts, later_memory) = usage_after(50), usage_after(2500)
    assert later_counts == counts
    assert later_memory < memory + 3e6
