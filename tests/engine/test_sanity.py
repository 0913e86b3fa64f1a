"""The sanity checks are green on sound FMUs that are hard to start, and red on faulty ones that hide it."""

import pytest

from pytest_fmu_mt.engine.bench import Bench, Doubt
from pytest_fmu_mt.engine.sanity import CHECKS, Sanity
from pytest_fmu_mt.fmu import open_fmu
from pytest_fmu_mt.relations.mr import Simulation
from tests.support import fmus
from tests.support.tiny import tiny_fmu

TEN_SECONDS = '<DefaultExperiment stopTime="10" stepSize="0.1"/>'
SWITCH, COUNT = {"type": "Boolean", "start": False}, {"type": "Integer", "start": 0}
RANGED = {"start": 1, "min": 0, "max": 2}


def checked(path, stated=None):
    fmu = open_fmu(path)
    with Bench(fmu) as bench:
        sanity = Sanity(bench, fmu.interface, stated or Simulation())
        return {name: check.run(sanity) for name, check in CHECKS.items() if check.applies(fmu)}, bench.doubts


def not_passed(path, stated=None):
    return {name: found.outcome for name, found in checked(path, stated)[0].items() if found.outcome != "passed"}


@pytest.mark.parametrize(
    ("inputs", "drive"),
    [
        ({"a": 0, "b": 0}, "a - b"),
        ({f"u{n}": 0 for n in range(9)}, "u0 * u8"),
        ({"reset": SWITCH, "enable": SWITCH, "gear": COUNT}, "enable * !reset * gear"),
        ({"speed": 0}, "speed > 20"),
        ({"current": 0}, "current < 0"),
        ({"u": 0}, "u * (t > 50)"),
    ],
    ids=["difference", "product", "switches", "threshold", "negative", "late"],
)
def test_the_inputs_bring_a_model_to_life(tmp_path, inputs, drive):
    body = f"y -= (({drive}) - y) * expm1(-h);"
    assert not_passed(tiny_fmu(tmp_path / "m.fmu", inputs, {"y": {}}, body)) == {}


def test_a_fault_behind_a_switch_is_found(tmp_path):
    body = "static int calls; y = enable * gear * (calls += init);"
    path = tiny_fmu(tmp_path / "m.fmu", {"enable": SWITCH, "gear": COUNT}, {"y": {}}, body, experiment=TEN_SECONDS)
    assert not_passed(path) == {"instances": "failed"}


def test_a_model_that_stays_dead_does_not_pass(tmp_path):
    assert set(not_passed(tiny_fmu(tmp_path / "m.fmu", {"u": 0}, {"y": {}}, "")).values()) == {"inconclusive"}


def test_only_a_declared_range_has_to_be_survived(tmp_path):
    body = "y -= (sqrt(1.2 - u) - y) * expm1(-h);"
    found, doubts = checked(tiny_fmu(tmp_path / "m.fmu", {"u": 1}, {"y": {}}, body))
    assert ({each.outcome for each in found.values()}, doubts) == ({"passed"}, {Doubt.INPUTS_REFUSED})
    assert set(not_passed(tiny_fmu(tmp_path / "m.fmu", {"u": RANGED}, {"y": {}}, body)).values()) == {"error"}


@pytest.mark.parametrize(
    ("inputs", "crashes"),
    [({"u": 1}, "u > 1.2"), ({"u": 1, "on": SWITCH}, "on"), ({"u": 0}, "u > 20")],
    ids=["no range", "switch", "bolder inputs"],
)
def test_a_crash_is_never_put_down_to_the_inputs(tmp_path, inputs, crashes):
    path = tiny_fmu(tmp_path / "m.fmu", inputs, {"y": {}}, f"if ({crashes}) *(volatile int *)0 = 1; y = 1;")
    assert {(each.outcome, each.error.cause) for each in checked(path)[0].values()} == {("error", "crash")}


def test_round_off_about_zero_is_no_difference(tmp_path):
    body = "y -= (u - y) * expm1(-h); small = y * .1 + y * .7 - y * .8; large = y * 1e4 + y * 7e4 - y * 8e4;"
    outputs = {"y": {}, "small": {}, "large": {}}
    assert not_passed(tiny_fmu(tmp_path / "m.fmu", {"u": RANGED}, outputs, body, experiment=TEN_SECONDS)) == {}


def test_the_checks_end_before_the_model_does_unless_a_horizon_is_stated(tmp_path):
    path = fmus.strict(tmp_path, macros=["ENDS_AT=9"], head="{ME}" + TEN_SECONDS)
    assert not_passed(path) == {}
    assert set(not_passed(path, Simulation(stop_time=10)).values()) == {"error"}


def test_the_last_step_does_not_pass_the_declared_stop_time(tmp_path):
    experiment = '<DefaultExperiment stopTime="1.2345"/>'
    assert not_passed(tiny_fmu(tmp_path / "m.fmu", {}, {"y": {}}, "y = asin(t / 1.2345);", experiment=experiment)) == {}


@fmus.needs_wine
def test_what_cannot_run_here_is_skipped_with_its_reason(pytester):
    fmus.strict(pytester.path, target="windows", head="{ME}{CS}" + TEN_SECONDS)
    result = pytester.runpytest("--fmu=strict.fmu", "-rs", "-k", "rerun or interfaces")
    result.assert_outcomes(passed=1, skipped=1)
    result.stdout.fnmatch_lines(["SKIPPED*cannot be checked here*Wine runs only co-simulation*"])
    assert result.ret == 0
