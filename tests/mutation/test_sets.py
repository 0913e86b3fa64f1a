import numpy as np
import pytest

from pytest_fmu_mt.engine import Bench, run_mrs
from pytest_fmu_mt.fmu import open_fmu
from pytest_fmu_mt.mutation.sets import score_sets
from pytest_fmu_mt.mutation.sets.paper import crossover, mirror, polynomial
from pytest_fmu_mt.mutation.signal_faults import FAULTS, Surroundings
from pytest_fmu_mt.mutation.subjects import Subject, Trial
from pytest_fmu_mt.store.mr_file import read_mr
from tests.support.fmus import unruly

RAMP = np.arange(1.0, 102.0)
BALANCE = {"relation": "follows", "expression": "gain * u", "during": "steady", "tolerance": "0.5%"}
RESPONSE = {"relation": "responds_within", "seconds": 0.5, "direction": "up"}


@pytest.fixture(scope="module")
def bench(tmp_path_factory):
    with Bench(open_fmu(unruly(tmp_path_factory.mktemp("lag")))) as bench:
        yield bench


def score(bench, *thens, reverse=False):
    interface, subjects = bench.system.interface, []
    for number, then in enumerate(thens):
        plain = {"id": f"MR{number}", "scenario": "s", "when": {"u": {"to": 2, "at": 10}}, "then": {"y": then}}
        mr = read_mr(plain | {"simulation": {"stop_time": 50, "step_size": 0.1}}, interface)
        (judged,) = run_mrs([mr], bench, interface)
        assert judged.outcome == "passed"
        subjects.append(Subject(mr.id, judged.experiment, judged.runs))
    ordered = subjects[::-1] if reverse else subjects
    return score_sets(Trial(lambda: ordered, bench, interface, True, lambda _: None), [s.mr for s in subjects])


def fates(mutants, target):
    return {mutant.operator: mutant.fate for mutant in mutants.mutants if mutant.target == target}


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("stuck", np.ones(101)),
        ("gain", 1.1 * RAMP),
        ("negated", -RAMP),
        ("offset", RAMP + 10),
        ("drift", RAMP + np.linspace(0, 10, 101)),
        ("delay", np.maximum(RAMP - 5, 1)),
    ],
)
def test_faults_have_their_stated_size(name, expected):
    assert FAULTS[name].apply(RAMP, Surroundings(200, 100)) == pytest.approx(expected)


def test_noise_is_a_hundredth_of_the_range():
    assert FAULTS["noise"].apply(np.zeros(50_000), Surroundings(200, 100)).std() == pytest.approx(2, rel=0.02)


def test_the_papers_operators():
    signals = {"a": RAMP, "b": -RAMP}
    assert list(mirror("a", signals, np.random.default_rng(0))["a"]) == list(2 - RAMP)
    swapped = crossover("a", signals, np.random.default_rng(0))
    site = int((swapped["a"] < 0).argmax())
    assert list(swapped["a"]) == [*RAMP[:site], *-RAMP[site:]] == list(-swapped["b"])
    assert crossover("a", {"a": RAMP}, np.random.default_rng(0)) == {}
    middle = np.concatenate([[0, 10], np.full(50_000, 5.0)])
    shifts = polynomial("a", {"a": middle}, np.random.default_rng(0))["a"][2:] - 5
    assert np.abs(shifts).mean() == pytest.approx(10 / 22, rel=0.02)  # the mean of Deb's distribution of index 20


def test_faults_that_cancel_between_the_runs_survive_a_direction(bench):
    found = score(bench, "eventually_increases")["faults"]
    assert {name for name, fate in fates(found, "y").items() if fate == "killed"} == {"stuck", "negated"}
    assert fates(found, "u") == {"input stuck": "killed", "input gain": "survived", "input delay": "survived"}
    assert fates(found, "enabled") == {
        "input stuck": "survived",
        "input inverted": "killed",
        "input delay": "survived",
    }
    assert all(mutant.remedy for mutant in found.survivors)


def test_a_balance_and_a_response_time_kill_them(bench):
    found = score(bench, "eventually_increases", BALANCE, RESPONSE)["faults"]
    assert list((fates(found, "y") | fates(found, "u")).values()) == ["killed"] * 10
    assert not any(mutant.exercised for mutant in found.survivors)
    assert found.mrs_without_own_kill == ["MR0"]
    delay = next(mutant for mutant in found.mutants if mutant.operator == "delay")
    assert delay.killers == (("MR2", "responds_within"),)


def test_parameters_that_are_refused_are_counted_apart(bench):
    found = score(bench, BALANCE)["parameters"]
    assert fates(found, "gain") == {
        "times 0": "killed",
        "times 0.5": "killed",
        "times 2": "killed",
        "times -1": "refused",
    }
    assert fates(found, "tau")["times 0.5"] == "survived"
    assert found.total.generated == 5


def test_samples_before_the_change_never_kill(bench):
    found = score(bench, [{"relation": "equal_to", "during": [0, 10]}, {"relation": "bounded", "max": 99}])["paper"]
    assert (found.total.generated, found.total.killed) == (2, 0)


def test_scores_do_not_depend_on_the_order(bench):
    forward, backward = (score(bench, BALANCE, RESPONSE, "never_below", reverse=way) for way in (False, True))
    assert {name: set(each.mutants) for name, each in forward.items()} == {
        name: set(each.mutants) for name, each in backward.items()
    }
