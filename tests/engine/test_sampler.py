import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_fmu_mt.engine.sampler import Sampler, seeded
from pytest_fmu_mt.engine.scheduling import schedule
from pytest_fmu_mt.errors import InputError
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.mr import Simulation
from pytest_fmu_mt.relations.timing import timing_problems
from pytest_fmu_mt.store.mr_file import read_mr


def input_(name, **details):
    return Variable(name, "input", settable=True, tunable=True, **details)


VARIABLES = [
    input_("pP", minimum=0, maximum=200, nominal=100.0),
    input_("pA", minimum=0, maximum=200, nominal=50.0),
    input_("target", minimum=10, maximum=30, nominal=20.0, setpoint=True),
    input_("ambient", unit="K", minimum=1, maximum=10_000, start=293.0),
    input_("on", type="boolean", start=1.0),
    input_("gear", type="enumeration", items={"low": 1, "mid": 4, "high": 9}, start=1.0),
    Variable("y", "output"),
]
INTERFACE = Interface("valve", {variable.name: variable for variable in VARIABLES})
seeds = st.integers(0, 10_000)


def sampled(when, seed=0, count=5, then="equal_to", **more):
    mr = read_mr({"id": "MR1", "scenario": "s", "when": when, "then": {"y": then}, **more}, INTERFACE)
    return Sampler(mr, mr.template, INTERFACE, spread=True).cases(count, seed)


@given(seeds, st.sampled_from([("increase", 1), ("decrease", -1)]))
def test_changes_go_the_stated_way_and_reach_both_ends(seed, way):
    cases = sampled({"pP": way[0]}, seed)
    pairs = [(case.given["pP"], case.when["pP"].to) for case in cases]
    assert all(way[1] * (end - start) >= 29 for start, end in pairs)
    assert sorted(pairs[1]) == [0, 200]
    others = [case.given["pA"] for case in cases]
    assert (others[0], min(others) <= 4, max(others)) == (50, True, 200)
    assert 0 not in others


def test_ends_that_are_no_round_numbers_are_reached():
    cases = sampled({"pP": "increase"}, ranges={"pP": [0.96, 10.04], "pA": [1.96, 20.04]})
    assert (cases[1].given["pP"], cases[1].when["pP"].to) == (0.96, 10.04)
    assert {1.96, 20.04} <= {case.given["pA"] for case in cases}


@given(seeds)
def test_ranges_assumptions_and_the_smallest_change_are_kept(seed):
    when = {"pA": {"change": "increase", "at_least": 40}}
    for case in sampled(when, seed, 12, ranges={"pP": [120, None]}, assume=["pP - pA >= 10"]):
        assert case.given["pP"] >= 120
        assert case.given["pA"] + 40 <= case.when["pA"].to <= case.given["pP"] - 10


def test_set_points_switches_and_unranged_inputs_rest():
    assert {name for case in sampled({"pP": "increase"}) for name in case.given} == {"pP", "pA"}


def test_bounds_from_a_type_are_not_an_operating_range():
    assert all(
        283 <= case.given["ambient"] < case.when["ambient"].to <= 303 for case in sampled({"ambient": "increase"})
    )


def test_discrete_inputs_take_their_own_values():
    assert {(case.given["on"], case.when["on"].to) for case in sampled({"on": "increase"})} == {(0, 1)}
    pairs = {(case.given["gear"], case.when["gear"].to) for case in sampled({"gear": "decrease"}, count=12)}
    assert pairs == {(4, 1), (9, 1), (9, 4)}


def test_inputs_can_be_swapped():
    for case in sampled({"pP": {"to": "seed(pA)"}, "pA": {"to": "seed(pP)"}}):
        assert (case.when["pP"].to, case.when["pA"].to) == (case.given["pA"], case.given["pP"])


def test_the_seed_decides():
    assert sampled({"pP": "increase"}, 1) == sampled({"pP": "increase"}, 1) != sampled({"pP": "increase"}, 2)


def test_impossible_conditions_are_an_error():
    with pytest.raises(InputError, match="no values let pP change"):
        sampled({"pP": "increase"}, assume=["pP > 300"])


@given(seeds, st.sampled_from([(3000, 1), (10, 0.01), (0.5, 0.002), (86_400, 60)]), st.floats(0, 0.55))
def test_changes_lie_at_10_to_25_percent_and_leave_room_for_the_deadline(seed, run, deadline):
    then = {"relation": "settles_within", "seconds": deadline * run[0]}
    case = sampled({"pP": {"change": "increase", "pattern": "ramp"}}, then=then)[0]
    complete = schedule(case, Simulation(*run), INTERFACE, seeded(seed))
    assert 0.1 * run[0] <= complete.when["pP"].at <= 0.25 * run[0]
    assert complete.then[0].options["seconds"] == case.then[0].options["seconds"]
    assert timing_problems(complete) == []


def test_an_input_that_starts_outside_its_range_is_put_inside():
    outside = input_("target", minimum=70, maximum=80, start=0.0, setpoint=True)
    interface = Interface("valve", {**INTERFACE.variables, "target": outside})
    mr = read_mr({"id": "MR1", "scenario": "s", "when": {"pP": "increase"}, "then": {"y": "equal_to"}}, interface)
    values = [case.given["target"] for case in Sampler(mr, mr.template, interface, spread=True).cases(5, 0)]
    assert (values[0], min(values) >= 70, max(values) <= 80) == (75, True, True)


@given(seeds)
def test_a_bare_target_keeps_its_direction(seed):
    assert all(case.given["pP"] < 120 for case in sampled({"pP": {"to": 120}}, seed, ranges={"pA": [0, 50]}))


@pytest.mark.parametrize("rule", ["{0} <= 0.7", "0.1 < {0} < 0.7", "0.7 >= {0} and {0} >= 0.2"])
def test_bounds_on_many_changed_inputs_are_met(rule):
    names = [f"c{n}" for n in range(10)]
    variables = [*(input_(name, minimum=0, maximum=1, start=0.5) for name in names), Variable("y", "output")]
    interface = Interface("bank", {variable.name: variable for variable in variables})
    stimulus = {"when": dict.fromkeys(names, "increase"), "assume": [rule.format(name) for name in names]}
    mr = read_mr({"id": "MR1", "scenario": "s", "then": {"y": "equal_to"}, **stimulus}, interface)
    cases = Sampler(mr, mr.template, interface, spread=True).cases(5, 0)
    assert [all(case.given[name] < case.when[name].to <= 0.7 for name in names) for case in cases] == [True] * 5
