from concurrent.futures import Future
from dataclasses import replace

import numpy as np

from pytest_fmu_mt.engine.run_cache import RunCache
from pytest_fmu_mt.errors import SimulationError
from pytest_fmu_mt.model.runs import Plan

PLAN = Plan(1.0, 3, ("y", "z"), {"u": 2.0})


def finished(error=None):
    run = Future()
    run.set_exception(error) if error else run.set_result({"y": np.zeros(4), "z": np.ones(4)})
    return run


def test_a_run_is_found_by_system_and_stimulus():
    cache, run = RunCache(), finished()
    cache.put("a", PLAN, run)

    assert cache.get("a", replace(PLAN)) is run
    assert cache.get("b", PLAN) is None
    assert cache.get("a", replace(PLAN, inputs={"u": 3.0})) is None
    assert list(cache.get("a", replace(PLAN, outputs=("z",))).result()) == ["z"]
    assert cache.get("a", replace(PLAN, outputs=("z", "w"))) is None


def test_a_failure_is_not_passed_on_to_a_plan_with_other_outputs():
    cache = RunCache()
    cache.put("a", PLAN, finished(SimulationError("nan", "y is NaN")))

    assert cache.get("a", replace(PLAN, outputs=("z",))) is None


def test_the_run_that_was_used_longest_ago_goes_first():
    cache = RunCache()
    cache.capacity = 2 * PLAN.recording_bytes
    for system in "abac":
        cache.put(system, PLAN, finished())

    assert [system for system in "abc" if cache.get(system, PLAN)] == ["a", "c"]
