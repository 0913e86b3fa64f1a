"""The set `logic`: a complete suite scores high, and each missing claim shows."""

from dataclasses import replace

import numpy as np
import pytest

from pytest_fmu_mt.engine import Bench, Suite
from pytest_fmu_mt.fmu import open_fmu
from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.mutation.edge_faults import EDGE_FAULTS
from pytest_fmu_mt.mutation.edges import Driver, edges, transitions
from pytest_fmu_mt.mutation.scores import MutationSet
from pytest_fmu_mt.mutation.sets import score_sets
from pytest_fmu_mt.mutation.sets.logic import logic_mutants
from pytest_fmu_mt.mutation.subjects import Subject, Trial
from pytest_fmu_mt.store.folder import load_folder
from pytest_fmu_mt.store.mr_file import read_mr
from tests.support.fmus import unruly
from tests.support.logic_models import AHU, FLAG, OFF, ON, PURGE, STERILISER, quantity
from tests.support.tiny import tiny_fmu

THERMOSTAT = """
if (!init) {
    x[0] = T < 19 && enable ? x[0] + h : 0;
    if (x[0] > 3 - 1e-9) heater = 1;
    if (T > 21 || !enable) heater = 0;
}
"""
CLAIMS = {
    "on": {"condition": "T < 18.9 degC and enable", "within": "3.2 s", "response": "heater"},
    "off": {"condition": "T > 21.1 degC", "within": "0.2 s", "response": "not heater"},
    "disabled": {"condition": "not enable", "within": "0.2 s", "response": "not heater"},
    "not sooner": {"condition": "rose(heater)", "response": "duration(T < 19.1 degC and enable) >= 2.8 s"},
    "dead band": {"condition": "fell(heater)", "response": "T > 20.9 degC or not enable"},
}
# Steps across the dead band and a slow rise through it; then the heater is switched off, twice.
STEPS = [
    [0, 22],
    [10, 22],
    [10.1, 19.5],
    [20, 19.5],
    [20.1, 18.85],
    [40, 18.85],
    [40.1, 20.5],
    [60, 20.5],
    [60.1, 20.85],
]
SWEEP = [[70, 20.85], [70.1, 21.15], [90, 21.15], [90.1, 19.15], [110, 19.15], [110.1, 18.85], [130, 18.85], [200, 22]]
SWEEPS = {
    "T": {"points": [*STEPS, *SWEEP, [200.1, 15]]},
    "enable": {"points": [[0, True], [230, False], [250, True], [280, False]], "interpolation": "hold"},
}
SIMULATION = {"stop_time": 300, "step_size": 0.1}


def subjects_of(mrs, bench, interface):
    suite = Suite(mrs, bench, interface)
    return [Subject(mr.id, j.experiment, j.runs) for mr in mrs for j in suite.run_mr(mr) if j.outcome == "passed"]


def logic(subjects, bench, interface):
    return MutationSet("logic", tuple(logic_mutants(Trial(lambda: subjects, bench, interface, False, print))))


@pytest.fixture(scope="module")
def thermostat(tmp_path_factory):
    path = tmp_path_factory.mktemp("logic") / "thermostat.fmu"
    inputs = {"T": quantity("degC", 20, min=0, max=40), "enable": ON}
    fmu = open_fmu(
        tiny_fmu(path, inputs, {"heater": FLAG}, THERMOSTAT, experiment='<DefaultExperiment stepSize="0.1"/>')
    )
    with Bench(fmu) as bench:

        def score(*left_out):
            then = [{"relation": "whenever"} | claim for name, claim in CLAIMS.items() if name not in left_out]
            plain = {"id": "MR1", "scenario": "s", "given": SWEEPS, "then": {"heater": then}, "simulation": SIMULATION}
            mrs = [read_mr(plain | {"tests": [{"id": "T1"}]}, fmu.interface)] if then else []
            return logic(subjects_of(mrs, bench, fmu.interface), bench, fmu.interface)

        yield score


def survivors(mutants):
    return {(mutant.operator, mutant.target) for mutant in mutants.survivors}


def test_a_complete_suite_leaves_only_what_the_model_lacks(thermostat):
    assert survivors(thermostat()) == {("early", "heater to false")}


@pytest.mark.parametrize(
    ("claim", "survivor"),
    [
        ("dead band", ("near threshold", "heater to false")),
        ("dead band", ("forgotten", "heater to true")),
        ("not sooner", ("early", "heater to true")),
        ("disabled", ("lost interlock", "heater to false")),
        ("on", ("far threshold", "heater to true")),
        ("off", ("far threshold", "heater to false")),
    ],
)
def test_a_missing_claim_leaves_its_fault_alive(thermostat, claim, survivor):
    assert survivor in survivors(thermostat(claim)) - survivors(thermostat())


@pytest.mark.parametrize(
    ("output", "claim", "is_killed"),
    [
        ("phase", {"condition": "phase == 1", "within": "2.1 s", "response": "phase == 2"}, True),
        ("phase", {"condition": "previous(phase) == 1 and stop", "response": "phase == 3"}, False),
        ("age", {"condition": "duration(go) > 2.3 s", "response": "age > captured(age, phase != 2) + 0.1"}, False),
    ],
    ids=["a deadline", "an abort that a late phase would still obey", "the moment at which another output is read"],
)
def test_a_claim_kills_only_what_it_would_find_in_a_model_with_that_fault(output, claim, is_killed, tmp_path):
    body = """
        if (phase == 1 && stop) phase = 3;
        else if (phase == 1 && (x[0] += h) > 2 - 1e-9) phase = 2;
        else if (!phase && go) phase = 1;
        age += h * (phase == 2);
    """
    outputs = {"phase": {"type": "Integer", "min": 0, "max": 3}, "age": {}}
    fmu = open_fmu(tiny_fmu(tmp_path / "m.fmu", {"go": OFF, "stop": OFF}, outputs, body))
    given = {name: {"points": [[0, False], [time, True]]} for name, time in (("go", 1), ("stop", 3.2))}
    test = {"given": given, "then": {output: {"whenever": claim}}, "simulation": {"stop_time": 6, "step_size": 0.1}}
    mr = read_mr({"id": "MR1", "scenario": "s", "tests": [{"id": "T1"}]} | test, fmu.interface)
    with Bench(fmu) as bench:
        (judged,) = Suite([mr], bench, fmu.interface).run_mr(mr)
        assert all(verdict.holds for verdict in judged.verdicts)
        found = logic([Subject(mr.id, judged.experiment, judged.runs)], bench, fmu.interface)
    (late,) = (each for each in found.mutants if (each.operator, each.target) == ("late", "phase to 2"))
    assert late.exercised
    assert bool(late.killers) == is_killed


def test_the_mutants_do_not_depend_on_the_tests(thermostat):
    none = thermostat(*CLAIMS)
    assert survivors(none) == {(mutant.operator, mutant.target) for mutant in thermostat().mutants}
    assert all(mutant.remedy and not mutant.exercised for mutant in none.mutants)


@pytest.mark.parametrize(
    ("fault", "expected"),
    [
        ("early", "00000111111110000000111100"),
        ("late", "00000001111110000000011100"),
        ("dropped", "00000000000000000000111100"),
        ("only once", "00000011111110000000000000"),
        ("chatter", "00000010111110000000101100"),
        ("forgotten", "00000011000000000000111100"),
        ("never reset", "00000011111111111111111111"),
    ],
)
def test_each_operator_alters_the_edges_as_it_says(fault, expected):
    button, lamp = (np.array(list(row), float) for row in ("00111111000000000000111111", "00000011111110000000111100"))
    variable, drivers = Variable("lamp", "output", "boolean"), {"button": Driver(button, None)}
    found = edges(lamp, variable, transitions(variable)[0], drivers, [])
    assert "".join(f"{value:.0f}" for value in EDGE_FAULTS[fault].on(lamp, found, drivers)) == expected


@pytest.mark.parametrize(
    ("declared", "expected"),
    [
        ({"type": "enumeration", "items": {"Off": 1, "Heating": 4}}, ["to Off", "to Heating"]),
        ({"type": "integer", "minimum": 0, "maximum": 2}, ["to 0", "to 1", "to 2"]),
        ({"type": "integer"}, ["from 0", "to 0", "up", "down"]),
        ({"unit": "%"}, ["from 0", "to 0"]),
    ],
)
def test_transitions_fit_the_type(declared, expected):
    assert [each.words for each in transitions(Variable("y", "output", **declared))] == expected


def test_a_model_has_no_such_set_unless_something_discrete_is_mutated(tmp_path):
    def sets(fmu, interface):
        with Bench(fmu) as bench:
            return score_sets(Trial(list, bench, interface, False, print), [])

    lag = open_fmu(unruly(tmp_path))
    assert "logic" not in sets(lag, lag.interface)
    switch = open_fmu(tiny_fmu(tmp_path / "switch.fmu", {"u": quantity("V", 0)}, {"y": FLAG}, "y = u > 1;"))
    assert "logic" in sets(switch, switch.interface)
    variables = switch.interface.variables
    excused = {**variables, "y": replace(variables["y"], not_mutated="A spare contact.")}
    assert "logic" not in sets(switch, replace(switch.interface, variables=excused))


def scores_with_and_without(model, fault, folder, only=None):
    """The sound model's score, and that once every claim that finds the fault is gone."""
    found = model.judge(folder, fault, only=only)
    finders = {(mr, i) for mr, tests in found.items() for j in tests for i, v in enumerate(j.verdicts) if not v.holds}
    assert finders
    (folder / "sound").mkdir()
    fmu = open_fmu(model.build(folder / "sound"))
    relations = load_folder(model.folder, fmu.interface)
    whole = [mr for mr in relations.relations if mr.id in found]
    kept = ((mr, tuple(c for i, c in enumerate(mr.template.then) if (mr.id, i) not in finders)) for mr in whole)
    less = [replace(mr, template=replace(mr.template, then=then)) for mr, then in kept if then]
    with Bench(fmu) as bench:
        return [
            logic(subjects_of(mrs, bench, relations.interface), bench, relations.interface).score
            for mrs in (whole, less)
        ]


def test_the_score_falls_without_the_claim_that_finds_a_lost_hysteresis(tmp_path):
    whole, less = scores_with_and_without(AHU, 2, tmp_path, only="MR003")
    assert 0 < less < whole


DOES_NOT_FALL = {
    ("ahu", 7): pytest.mark.xfail(strict=True, reason="as many mutants are killed without the claim"),
    ("steriliser", 1): pytest.mark.xfail(strict=True, reason="the other sequences happen to kill more mutants"),
}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("model", "fault"),
    [
        pytest.param(model, fault, id=f"{model.name}-{fault}", marks=DOES_NOT_FALL.get((model.name, fault), ()))
        for model in (AHU, STERILISER, PURGE)
        for fault in ((1, 2, 3, 7, 8) if model is AHU else model.faults)  # the others are faults of arithmetic
    ],
)
def test_the_score_falls_for_every_seeded_logic_fault(model, fault, tmp_path):
    whole, less = scores_with_and_without(model, fault, tmp_path)
    assert less < whole
