"""Probing and judging, on a first-order lag whose time constant is a parameter."""

import numpy as np
import pytest

from pytest_fmu_mt.engine import Bench, run_mrs
from pytest_fmu_mt.engine.settling import settling_rows
from pytest_fmu_mt.fmu import open_fmu
from pytest_fmu_mt.store.mr_file import read_mr
from tests.support.fmus import unruly

ROWS = np.arange(1000.0)


@pytest.fixture(scope="module")
def bench(tmp_path_factory):
    with Bench(open_fmu(unruly(tmp_path_factory.mktemp("lag")))) as bench:
        yield bench


def judged(bench, then, when=None, **more):
    plain = {"id": "MR1", "scenario": "s", "when": when or {"u": {"to": 2}}, "then": {"y": then}, **more}
    return run_mrs([read_mr(plain, bench.system.interface)], bench, bench.system.interface)


def test_a_step_shows_in_input_and_output_one_row_after_its_time(bench):
    (found,) = judged(bench, "never_below", {"u": {"to": 2, "at": 3}}, simulation={"stop_time": 10, "step_size": 0.5})
    for name in ("u", "y"):
        assert np.flatnonzero(found.runs["follow-up"][name] - found.runs["seed"][name])[0] == 7


@pytest.mark.parametrize("tau", [0.01, 1, 500])
def test_the_probe_lets_both_runs_settle(bench, tau):
    balance = {"relation": "follows", "expression": "gain * u", "during": "steady", "tolerance": 0.001}
    (found,) = judged(bench, balance, given={"tau": tau})
    assert found.outcome == "passed"
    assert 5 * tau <= found.case.when["u"].at <= 25 * tau


def test_the_probe_never_stretches_a_deadline(bench):
    def outcome(seconds):
        return judged(bench, {"relation": "settles_within", "seconds": seconds, "to": "gain * u"})[0].outcome

    assert [outcome(seconds) for seconds in (2.9, 3.5, 400)] == ["failed", "passed", "passed"]


def test_an_unsettled_test_is_judged_once_more_at_twice_the_horizon(bench):
    pulse = {"u": {"by": 1, "at": 2, "width": 1}}
    (found,) = judged(bench, "eventually_increases", pulse, simulation={"stop_time": 10, "step_size": 0.1})
    assert (found.outcome, found.extended, found.runs["seed"].time[-1]) == ("failed", True, 20)


@pytest.mark.parametrize(
    "relation",
    [
        {"relation": "monotonic", "direction": "increasing", "points": 7},
        "superposition",
        {"relation": "time_shift", "seconds": 3},
        "path_independent",
    ],
)
def test_relations_of_several_runs_hold_on_a_linear_lag(bench, relation):
    found = judged(bench, relation, {"u": "increase"})
    assert {each.outcome for each in found} == {"passed"}
    assert len(found[0].runs) > 2


def test_superposition_fails_on_a_product(bench):
    assert judged(bench, "superposition", {"u": {"to": 2, "at": 0}, "gain": {"to": 4}})[0].outcome == "failed"


def test_the_same_ramp_in_both_runs_with_a_parameter_changed(bench):
    ramp = {"u": {"from": 1, "to": 3, "pattern": "ramp"}}
    (found,) = judged(bench, "proportional_to", {"gain": {"factor": 1.5}}, given=ramp)
    assert (found.outcome, found.runs["follow-up"]["y"][-1]) == ("passed", pytest.approx(9, rel=1e-3))


def test_equal_runs_are_simulated_once(bench, monkeypatch):
    plans, run = [], bench.runner.run
    monkeypatch.setattr(bench.runner, "run", lambda plan: plans.append(plan) or run(plan))
    tests = [{"id": f"T{to}", "when": {"u": {"to": to}}} for to in (2, 3, 4)]
    judged(bench, "never_below", simulation={"stop_time": 33, "step_size": 0.1}, tests=tests)
    assert len(plans) == 1 + 3


@pytest.mark.parametrize(
    ("signal", "least", "most"),
    [
        (np.ones(1000), 0, 0),
        (1 - np.exp(-ROWS / 20), 130, 145),
        (ROWS - 20 * (1 - np.exp(-ROWS / 20)), 90, 150),
        (np.sin(ROWS / 5), 100, 200),
        (np.sin(ROWS / 3) * np.exp(-ROWS / 50), 280, 350),
    ],
    ids=["constant", "lag", "integrator", "oscillator", "damped"],
)
def test_settling_times(signal, least, most):
    assert least <= settling_rows(signal, 1e-6) <= most


@pytest.mark.parametrize("signal", [1 - np.exp(-ROWS / 50_000), np.sin(ROWS / 3) * np.exp(-ROWS / 900), ROWS**3])
def test_a_record_too_short_to_tell(signal):
    assert settling_rows(signal, 1e-6) is None
