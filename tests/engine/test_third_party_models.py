"""OpenModelica exports, whose co-simulation takes one Euler step per call."""

import pytest

from pytest_fmu_mt.engine import Bench, run_mrs
from pytest_fmu_mt.fmu import open_fmu
from pytest_fmu_mt.store.mr_file import read_mr
from tests.support.public import gemseo


def judged(name, **parts):
    fmu = open_fmu(gemseo(name))
    with Bench(fmu) as bench:
        mr = read_mr({"id": "MR1", "scenario": "s", **parts}, fmu.interface)
        return run_mrs([mr], bench, fmu.interface)[0]


def test_the_probe_finds_a_step_at_which_a_stiff_model_settles():
    hooke = {"relation": "differs_by", "by": "(f - seed(f)) / spring.c"}
    assert judged("Mass_Damper", when={"f": {"to": 100}}, then={"y": hooke}).outcome == "passed"


def test_a_run_that_diverges_is_not_a_pass():
    coarse = {"stop_time": 10, "step_size": 0.01}
    found = judged("Mass_Damper", when={"f": {"to": 100}}, then={"y": "equal_to"}, simulation=coarse)
    assert (found.outcome, "diverges" in found.message) == ("inconclusive", True)


@pytest.mark.parametrize("claim", ["eventually_increases", "eventually_decreases"])
def test_an_undamped_oscillator_has_no_lasting_direction(claim):
    assert judged("MassSpringSystem", when={"k1": {"factor": 1.5}}, then={"x1": claim}).outcome == "failed"
