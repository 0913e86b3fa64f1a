from pathlib import Path

import pytest

from pytest_fmu_mt.agents.offline import RulesProvider
from pytest_fmu_mt.agents.provider import Assignment, Brief, Draft
from pytest_fmu_mt.documents import find_quote, read_document
from pytest_fmu_mt.english import Interpreter, find_requirements, read_variables
from pytest_fmu_mt.fmu import open_fmu
from pytest_fmu_mt.store.model_file import read_model
from pytest_fmu_mt.store.mr_file import read_mr
from tests.support.models import MODELS, build
from tests.support.wording import RIG, interface, markdown, variable

NUMBERED = """
# 3 Behaviour

More current opens the valve, which raises the flow.

REQ-7 Raising the solenoid current shall increase the flow. It shall not affect the oil temperature.

3.2 The oil temperature shall stay below 80 °C.

## SYS-12 Speed

The rod speed shall not be negative.

| ID | Condition | Requirement |
|---|---|---|
| H-1 | Pump off | The flow shall be zero. |

| No | Input | Change | Output | Expected |
|---|---|---|---|---|
| T1 | Supply pressure | increases | Rod speed | increases |
"""

PROSE = """
The rig was built in 1998. Unless stated otherwise, the pump is running.

The flow falls as the piston area grows. The hoses must be blue.

In creep mode, raising the solenoid current shall:

- increase the flow;
- not affect the oil temperature.

The following shall hold in winter when the doors are open:

- More supply pressure raises the flow.
"""


def readings(text):
    document = markdown(text)
    reader = Interpreter([document], RIG)
    requirements = find_requirements([document])
    assert all(find_quote(document, requirement.quote) for requirement in requirements)
    return {r.id or r.quote: reader.read(r) for r in requirements}


def test_own_ids_are_kept_and_description_is_no_requirement():
    found = readings(NUMBERED)
    assert list(found) == ["REQ-7", "3.2", "SYS-12", "H-1", "T1"]
    assert [p["then"] for p in found["REQ-7"].proposals] == [{"q": "eventually_increases"}, {"T_oil": "equal_to"}]
    assert found["H-1"].proposals[0]["given"] == {"pumpOn": False}
    assert found["T1"].proposals[0]["then"] == {"v": "eventually_increases"}


def test_prose_and_lists_carry_their_conditions():
    found = readings(PROSE)
    assert [text for text, reading in found.items() if not reading.testable] == ["The hoses must be blue."]
    assert found["The flow falls as the piston area grows."].proposals[0]["given"] == {"pumpOn": True}
    (item,) = found["not affect the oil temperature."].proposals
    assert (item["given"], item["then"]) == ({"pumpOn": True, "mode": "creep"}, {"T_oil": "equal_to"})
    assert "'doors'" in found["More supply pressure raises the flow."].reason


def test_a_condition_on_everything_that_is_not_understood_is_flagged():
    text = "All requirements assume a warm supply pressure.\n\nMore solenoid current shall raise the flow."
    assert "warm supply" in readings(text)["More solenoid current shall raise the flow."].proposals[0]["flags"][0]


BARE = interface(
    variable("INPUT_coolantTempIn", "input", start=300.0),
    variable("ctrl.spd_ref", "input", unit="rad/s"),
    variable("u3", "input"),
    variable("OUTPUT_massflow", "output"),
    variable("pumpOn", "input", type="boolean"),
)
TABLES = """
## Inputs

| Signal | Symbol | Unit | Min | Typical | Max |
|---|---|---|---|---|---|
| Coolant inlet temperature | Tc | °C | 10 | 25 | 60 |
| Speed set-point | | rpm | 0 | | 3000 |
| Fan duty | u3 | % | | | |

The fan duty ranges from 20 to 100 %, nominally 50 %. The pump is normally on.

## Outputs

| Name | Range |
|---|---|
| Outlet mass flow | 0 to 4 kg/s |
"""


def test_tables_and_text_give_names_units_ranges_and_set_points():
    variables = read_variables([markdown(TABLES)], BARE)
    assert variables == {
        # It starts at 300, so the FMU counts in kelvin.
        "INPUT_coolantTempIn": {
            "name": "Coolant inlet temperature",
            "unit": "K",
            "range": ["10 degC", "60 degC"],
            "nominal": "25 degC",
        },
        "ctrl.spd_ref": {"name": "Speed set-point", "range": [0, "3000 rpm"], "setpoint": True},
        "u3": {"name": "Fan duty", "unit": "%", "range": [20, 100], "nominal": 50},
        "OUTPUT_massflow": {"name": "Outlet mass flow", "unit": "kg/s", "range": [0, 4]},
        "pumpOn": {"nominal": True},
    }
    assert read_model({"variables": variables}, BARE)[0].variables["INPUT_coolantTempIn"].minimum == 283.15


def test_sentences_may_use_the_tables_names_and_symbols():
    document = markdown(TABLES + "\nA higher fan duty shall raise the mass flow, and Tc shall not affect it.")
    reading = Interpreter([document], BARE).read(find_requirements([document])[0])
    assert [list(p["when"]) for p in reading.proposals] == [["u3"], ["INPUT_coolantTempIn"]]


def test_a_row_that_fits_two_variables_binds_neither():
    model = interface(variable("T_oil", "output", "Oil temperature"), variable("T_air", "output", "Air temperature"))
    assert read_variables([markdown("| Signal | Min | Max |\n|---|---|---|\n| Temperature | 0 | 9 |")], model) == {}


@pytest.mark.parametrize(("name", "testable"), [("loc", 19), ("mount", 18), ("dosing", 22)])
def test_nine_in_ten_testable_requirements_of_real_specifications_are_read(name, testable):
    documents, model = [read_document(Path(MODELS[name].spec))], open_fmu(build(name)).interface
    model = read_model({"variables": read_variables(documents, model)}, model)[0]
    reader = Interpreter(documents, model)
    found = [reader.read(requirement) for requirement in find_requirements(documents)]
    for proposal in (proposal for reading in found for proposal in reading.proposals):
        read_mr({"id": "MR", **proposal, "requirements": ["R"]}, model)
    assert sum(reading.testable for reading in found) == testable
    assert sum(bool(reading.proposals) for reading in found) >= 0.9 * testable


def test_the_provider_sorts_requirements_and_drops_drafts_with_problems():
    text = (
        "R1: More solenoid current shall raise the flow.\n\nR2: Hoses shall be blue.\n\nR3: The flow shall rise in May."
    )
    provider, documents = RulesProvider(), (markdown(text),)
    extraction = provider.extract(documents, RIG)
    brief = Brief(documents, RIG, extraction)
    proposals = provider.propose(brief, Assignment(extraction.requirements))
    (relation,) = proposals.relations
    assert (relation["requirements"], list(proposals.untestable), list(proposals.unsure)) == (["R1"], ["R2"], ["R3"])
    kept, dropped = provider.refine(brief, [Draft(relation), Draft(relation, ("it is a duplicate",))])
    assert (kept.dropped, dropped.dropped, dropped.feedback) == (False, True, "it is a duplicate")


def test_a_document_without_requirements_gives_its_regulation_and_its_output_ranges():
    found = readings(
        "The valve holds the rod speed at a constant set-point. The flow must not be negative."
        "\n\n## Outputs\n\n| Name | Min | Max | Unit |\n|---|---|---|---|"
        "\n| T_oil | 10 | 90 | °C |\n| Flow | 0 | 9 | l/s |"
    )
    assert [reading.proposals[0]["then"] for reading in found.values()] == [
        {"v": {"relation": "follows", "expression": "v_set", "during": "steady"}},
        {"q": {"relation": "bounded", "min": 0}},
        {"T_oil": {"relation": "bounded", "min": "10 degC", "max": "90 degC", "during": "steady"}},
    ]


def test_a_column_of_types_is_no_column_of_typical_values():
    table = markdown("| Variable | Type | Typ. |\n|---|---|---|\n| i_coil | input | 0.5 |")
    assert read_variables([table], RIG)["i_coil"] == {"nominal": 0.5}


LIMIT = "The oil temperature shall stay below 80 °C."


def modes_of(text):
    """For each requirement, the modes that its relations name, or None if it has none."""
    return {
        id: {mode for mode in ("creep", "rapid") for key in ("given", "then") if mode in str(r.proposals[0].get(key))}
        if r.proposals
        else None
        for id, r in readings(text).items()
    }


@pytest.mark.parametrize("claim", [LIMIT, "More supply pressure shall raise the flow."])
@pytest.mark.parametrize(
    ("scope", "modes"),
    [
        ("The following apply in creep mode.", {"creep"}),
        ("The following requirements apply only during creep mode:", {"creep"}),
        ("In creep mode, the following rules apply.", {"creep"}),
        ("The requirements in this section hold when the drive mode is creep.", {"creep"}),
        ("This section applies to creep mode.", {"creep"}),
        ("The following apply in all modes.", set()),
        ("The following apply to the second delivery.", set()),
        ("The following apply in winter mode.", None),
        ("The following do not apply when it is winter.", None),
    ],
)
def test_a_paragraph_limits_the_rest_of_its_section(scope, modes, claim):
    text = f"# A\n\nR-1 {claim}\n\n{scope}\n\nR-2 {claim}\n\n## Below\n\nR-3 {claim}\n\n# B\n\nR-4 {claim}"
    found = modes_of(text)
    assert [found[f"R-{n}"] for n in (1, 2, 3, 4)] == [set(), modes, modes, set()]


def test_a_paragraph_may_exempt_a_mode():
    found = readings(f"R-1 {LIMIT}\n\nThe following do not apply when the drive mode is creep.\n\nR-2 {LIMIT}")
    assert found["R-2"].proposals[0]["then"]["T_oil"][0]["while"] == "mode != creep"


def test_a_paragraph_on_its_section_is_no_part_of_the_requirement_before_it():
    found = modes_of(f"R-1 {LIMIT}\n\nThis section applies only in creep mode.\n\nR-2 {LIMIT}")
    assert found == {"R-1": set(), "R-2": {"creep"}}


def test_a_scope_ends_with_its_list_or_at_the_next_and_reaches_past_an_introduction():
    creep, rapid = (f"The following apply in {mode} mode" for mode in ("creep", "rapid"))
    one, two = f"R-1 {LIMIT}", f"R-2 {LIMIT}"
    assert modes_of(f"{creep}.\n\n{one}\n\n{rapid}.\n\n{two}") == {"R-1": {"creep"}, "R-2": {"rapid"}}
    assert modes_of(f"{creep}:\n\n- {one}\n\n{two}") == {"R-1": {"creep"}, "R-2": set()}
    assert modes_of(f"# Scope\n\n{creep}.\n\n# Limits\n\n{one}\n\n{two}") == {"R-1": {"creep"}, "R-2": {"creep"}}


def test_a_rule_for_a_switch_that_is_off_is_no_exception_to_one_for_when_it_is_on():
    documents, model = [read_document(Path(MODELS["dosing"].spec))], open_fmu(build("dosing")).interface
    reader = Interpreter(documents, read_model({"variables": read_variables(documents, model)}, model)[0])
    [on] = [each for each in find_requirements(documents) if "come on within" in each.quote]
    assert [proposal["when"] for proposal in reader.read(on).proposals] == [{"cmd.en": {"to": True}}]
