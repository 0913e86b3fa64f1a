"""The checks on one proposal."""

import pytest

from pytest_fmu_mt.agents.grounding import ProposalChecker, read_proposal
from pytest_fmu_mt.agents.provider import Brief, Extraction
from pytest_fmu_mt.documents import Block, Document
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.claims import claims_of, contradicted_outputs, covers
from pytest_fmu_mt.relations.mr import Requirement

SETTABLE = {"settable": True, "tunable": True}
VARIABLES = (
    Variable("power", "input", unit="W", minimum=0, maximum=2000, nominal=500.0, **SETTABLE),
    Variable("fan", "input", minimum=0, maximum=1, nominal=0.5, **SETTABLE),
    Variable("wanted", "input", unit="K", minimum=280, maximum=400, nominal=300.0, setpoint=True, **SETTABLE),
    Variable("temperature", "output", unit="K", minimum=250, maximum=500),
    Variable("damper", "output"),
)
OVEN = Interface("oven", {variable.name: variable for variable in VARIABLES})
TABLE = Block("table", rows=(("Signal", "Unit", "Max"), ("Temperature", "°C", "210")))


def mr(then, when=None, **more):
    then = then if isinstance(then, dict) and "relation" not in then else {"temperature": then}
    return {"scenario": "s", "requirements": ["R1"], "when": when or {"power": "increase"}, "then": then, **more}


def check(text, proposal):
    document = Document("oven.md", "", (Block("heading", "7 Timing", level=1), Block("paragraph", text), TABLE))
    extraction = Extraction("", (Requirement("R1", text, "oven.md"),))
    return ProposalChecker(Brief((document,), OVEN, extraction), lambda _: ()).check(proposal)


def settles(seconds, **options):
    return {"relation": "settles_within", "seconds": seconds, **options}


@pytest.mark.parametrize(
    ("text", "expectation"),
    [
        ("It settles in 1.5 min.", settles(90)),
        ("It settles in 1,5 minutes.", settles(90)),
        ("It settles in 1 200 s.", settles(1200)),
        ("It settles in 1,200 seconds.", settles(1200)),
        ("It settles in twenty-five seconds.", settles(25)),
        ("It settles in half an hour.", settles(1800)),
        ("It settles within a minute to ±0.5 °C.", settles(60, tolerance=0.5)),
        ("It has a 40-second settling time (3% band).", settles(40, tolerance="3%")),
        ("It settles in 9 s to 2 % of full scale.", settles(9, tolerance=5)),
        ("It settles to 3 K in the first 9 s.", settles(9, tolerance=3)),
        ("It stays between -5 and 80 °C.", {"relation": "bounded", "min": 268.15, "max": 353.15}),
        ("It stays within 20–80 °C.", {"relation": "bounded", "min": "20 degC", "max": "80 degC"}),
        ("It stays at 75 ± 2 °C.", {"relation": "bounded", "min": "73 degC", "max": "77 degC"}),
        ("It stays below the limit in the table.", {"relation": "bounded", "max": "210 degC"}),
        ("The damper stays within ±52 %.", {"damper": {"relation": "bounded", "min": -0.52, "max": 0.52}}),
        ("It stays within +/- 20 °C.", {"relation": "bounded", "min": "-20 degC"}),
        ("The damper moves at most 30 % in either direction.", {"damper": {"relation": "bounded", "min": -0.3}}),
        ("The damper is never negative.", {"damper": {"relation": "bounded", "min": 0}}),
        ("The damper opens no more than 95%.", {"damper": {"relation": "bounded", "max": 0.95}}),
    ],
)
def test_numbers_are_found_however_they_are_written(text, expectation):
    assert check(text, mr(expectation)).problems == ()


@pytest.mark.parametrize(
    ("text", "expectation", "named"),
    [
        ("It settles in 5 min.", settles(5), "5 s"),
        ("It settles to within 5 K.", settles(5), "5 s"),
        ("It settles quickly.", settles(7), "7 s"),
        ("It settles as in REQ-12.", settles(12), "12 s"),
        ("It settles in 700 s.", settles(70), "70 s"),
        ("It settles in 9 s to 2 K.", settles(9, tolerance="2%"), "2%"),
        ("It stays below 300 °C.", {"relation": "bounded", "max": 300}, "300 K"),
    ],
)
def test_a_number_from_nowhere_must_be_marked(text, expectation, named):
    (problem,) = check(text, mr(expectation)).problems

    assert f"is {named}, which the document does not give" in problem
    assert check(text, mr(expectation, assumptions=["a value was chosen"])).problems
    assert not check(text, mr(expectation, assumptions=[f"{named} is assumed"])).problems


TIMED = "Above 80 °C the damper opens after 1 min. Limits are ±0.5 °C and delays ±3 s; the scan takes 2 s."


def opens(condition, within):
    claim = {"relation": "whenever", "condition": condition, "within": within, "response": "damper > 0"}
    return {"scenario": "s", "requirements": ["R1"], "then": {"damper": claim}}


@pytest.mark.parametrize(
    ("condition", "within"),
    [
        ("temperature > 80 degC + 0.5 degC", "1 min + 3 s"),
        ("temperature > 80 degC", "1 min + 1 min + 3 s"),
        ("temperature > 80.5 °C", "67 s"),
        ("temperature > 176.9 degF and elapsed(fan > 0) > 57 s", "4 s"),
    ],
)
def test_a_stated_value_with_stated_tolerances_is_founded(condition, within):
    proposal = check(TIMED, opens(condition, within))
    assert (proposal.problems, proposal.flags) == ((), ())


def test_an_invented_time_is_a_problem_and_an_invented_threshold_a_doubt():
    proposal = check(TIMED, opens("temperature > 95 degC", "90 s"))
    assert ["is 90 s" in problem for problem in proposal.problems] == [True]
    assert ["is 95 degC" in doubt for doubt in proposal.doubts] == [True]
    assert proposal.flags == proposal.doubts


def test_an_invariant_may_be_tested_under_a_change_of_set_point():
    assert not check(
        "It stays below 210 °C.", mr({"relation": "bounded", "max": "210 degC"}, {"wanted": "increase"})
    ).problems


@pytest.mark.parametrize(("cites", "problem"), [([], "cites no requirement"), (["R11"], "did you mean 'R1'")])
def test_citations_must_be_known(cites, problem):
    assert problem in check("It warms.", mr("eventually_increases", requirements=cites)).problems[0]


def test_a_set_point_is_changed_only_if_the_text_names_it():
    proposal = mr("eventually_increases", {"wanted": "increase"})

    assert "changes the set-point wanted" in check("More power warms it.", proposal).problems[0]
    assert not check("A rise in any input warms it.", proposal).problems
    assert not check("A higher set point warms it.", proposal).problems


def test_a_passing_effect_is_not_taken_for_a_lasting_one():
    text = "More power briefly raises the temperature and opens the damper."
    lasting = check("The temperature briefly overshoots, then settles higher.", mr("eventually_increases"))

    assert "'briefly'" in check(text, mr("eventually_increases")).problems[0]
    assert not check(text, mr({"temperature": "rises", "damper": "eventually_increases"})).problems
    assert not check(text, mr({"damper": "eventually_increases"})).problems
    assert (len(lasting.problems), len(lasting.flags)) == (0, 1)


def test_a_provider_cannot_approve_or_excuse_its_own_mr():
    assert check("It stays.", mr("equal_to", status="approved", known_failure="it fails")).written == mr("equal_to")


def claims(proposal):
    return claims_of(read_proposal(proposal, OVEN), OVEN)


WARMS = mr("eventually_increases")
DOWN = {"power": "decrease"}


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        (WARMS, mr("eventually_decreases", DOWN), True),
        (WARMS, mr("eventually_increases", {"power": {"change": "increase", "pattern": "ramp"}}), True),
        (WARMS, WARMS | {"given": {"fan": 0.5}}, True),
        (mr(settles("2 min")), mr(settles(120)), True),
        (WARMS | {"given": {"fan": 0.5}}, WARMS, False),
        (WARMS, WARMS | {"given": {"fan": 1}}, False),
        (WARMS, WARMS | {"ranges": {"fan": [0, 0.2]}}, False),
        (WARMS, mr("rises"), False),
        (mr(settles(9)), mr(settles(9), DOWN), False),
    ],
)
def test_duplicates_are_found_by_meaning(one, other, same):
    assert covers(claims(one), claims(other)) is same


@pytest.mark.parametrize(
    ("other", "contradicts"),
    [
        (mr("eventually_increases", DOWN), True),
        (mr("equal_to"), True),
        (mr("never_above"), True),
        (mr(settles(9, to="wanted")), True),
        (mr(settles(9, to="damper")), False),
        (mr("never_below"), False),
        (mr("falls"), False),
        (mr({"relation": "equal_to", "tolerance": 5}), False),
        (mr("equal_to", given={"fan": 1}), False),
    ],
)
def test_contradictions(other, contradicts):
    assert contradicted_outputs(claims(WARMS), claims(other)) == ["temperature"] * contradicts
