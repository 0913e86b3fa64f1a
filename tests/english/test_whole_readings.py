"""Wordings of which a part could be read by itself, and would then say something else."""

from dataclasses import replace

import pytest

from pytest_fmu_mt.documents import find_quote
from pytest_fmu_mt.english import find_requirements
from tests.support.templates import MANUAL, claims, in_words, read_all
from tests.support.wording import RIG, interface, markdown, read

TAGS = {"T_oil": ("TT-101",), "i_coil": ("10-IT-001A",)}
TAGGED = interface(*(replace(v, terms=TAGS.get(v.name, ())) for v in RIG.variables.values()))
DEMAND = "R1 While the tank level is above 80 %, the pump shall be on.\n\n"
TABLE = (
    "R1 The pump shall be set according to the following table:\n\n| Door closed | Pump |\n|---|---|\n| true | on |\n\n"
)
BOTH, EITHER = "the door is closed and the fan is on", "the door is closed or the fan is on"


@pytest.mark.parametrize(
    ("text", "plainly"),
    [
        ("TT-101 shall not exceed 60 °C.", "The oil temperature shall not exceed 60 °C."),
        ("When 10-IT-001A rises, TT-101 shall rise.", "When i_coil rises, T_oil shall rise."),
        ("The power shall be 1.9 - 2.1 kW.", "The power shall be between 1.9 and 2.1 kW."),
        ("Under 1 A solenoid current P shall be below 2 kW.", "While i_coil is below 1 A, P shall be below 2 kW."),
    ],
)
def test_tags_and_ranges_are_no_arithmetic(text, plainly):
    found, expected = ([p | {"scenario": ""} for p in read(each, TAGGED).proposals] for each in (text, plainly))
    assert found == expected != []


@pytest.mark.parametrize(
    "text",
    [
        "TT-102 shall not exceed 60 °C.",
        "The temperature of solenoid 2 shall not exceed 60 °C.",
        "The oil temperature shall be 20 °C +2/-1 °C.",
        "The oil temperature shall not exceed 60/80 °C.",
        "The rod speed shall equal the rod speed set-point + 0.2/-0.1 m/s.",
        "The power shall settle within 10 to 20 s after a step in solenoid current.",
        "The flow shall be zero in accordance with the shutdown matrix.",
    ],
)
def test_numbers_that_only_stand_together_give_no_relation(text):
    assert not read(text, TAGGED).proposals


@pytest.mark.parametrize(
    "text",
    [
        "The alarm shall be set according to the cause and effect matrix.",
        "The alarm shall be set in accordance with Annex B.",
        "The alarm shall be set to protect the pump.",
        "While the door is open, the pump shall be off (see the override matrix).",
        "The fan shall be on above 6 bar pressure.",
        "The pump shall be off under 10 % tank level.",
        "While the door is open, the speed command shall be 500 rpm +10/-0 rpm.",
        "While the door is open, the speed command shall be 500/600.",
        "While the door is open, the speed command shall equal the speed demand +10 rpm -5 rpm.",
        "While the pressure is above 8 +0.2 bar, the alarm shall be on.",
        "If the pressure is above 8 bar, the alarm is true. Otherwise it is blinking.",
        "While the door is open, the fan shall be on. Otherwise it shall idle slowly.",
        "While the door is open, the fan shall be on. However, the fan is off while the pressure is above 8 bar.",
        "The pump shall be on when:\n\n- the door is closed\n- the fan is on",
        "The pump shall be on when two of the following hold:\n\na) the door is closed;\n\nb) the fan is on.",
        "The pump shall be on if:\n\n- the door is closed, and\n- one of:\n  - the fan is on\n  - the alarm is on",
        "The pump shall be on when the door is closed, except:\n\n- when the fan is on\n- when the alarm is on",
        "While the door is open, the controller shall:\n\na) keep the pump off; or\n\nb) keep the fan off.",
        f"{DEMAND[3:]}This requirement is not applicable to variant B.",
        f"{TABLE[3:]}Note: the last row applies only below 8 bar.",
    ],
)
def test_what_is_not_wholly_understood_counts_against_the_coverage(text):
    ((id, reading),) = read_all(f"R1 {text}").items()
    assert (id, reading.proposals, reading.testable) == ("R1", [], True)


@pytest.mark.parametrize(
    ("lead_in", "joint", "sequel", "sentence"),
    [
        ("The pump shall be on when all of the following hold", "", "", f"The pump shall be on when {BOTH}."),
        ("The pump shall be on when any of the following is true", "", "", f"The pump shall be on when {EITHER}."),
        ("The pump shall be on when", "and", "", f"The pump shall be on when {BOTH}."),
        ("The pump shall be on unless", "or", "", f"The pump shall be on unless {EITHER}."),
        ("The pump shall run only if", "or", "", f"The pump shall run only if {EITHER}."),
        ("While", "and", "the pump shall be on.", f"While {BOTH}, the pump shall be on."),
    ],
)
@pytest.mark.parametrize("labels", [("-", "-"), ("a)", "b)")])
def test_a_list_of_conditions_is_one_sentence(lead_in, joint, sequel, sentence, labels):
    text = f"R1 {lead_in}:\n\n{labels[0]} the door is closed; {joint}\n\n{labels[1]} the fan is on\n\n{sequel}"
    (requirement,) = find_requirements([markdown(text)])
    assert find_quote(markdown(text), requirement.quote)
    assert in_words(read_all(text, MANUAL)["R1"].proposals) == claims(sentence)


@pytest.mark.parametrize(
    "restriction",
    [
        "This applies only when the door is closed.",
        "This does not apply while the door is open.",
        "Note: this applies only when the door is closed.",
        "R2 The fan shall be on while the alarm is on.\n\nRequirement R1 does not apply while the door is open.",
    ],
)
def test_a_restriction_in_a_later_paragraph_holds(restriction):
    assert in_words(read_all(DEMAND + restriction)["R1"].proposals) == claims(
        "While the tank level is above 80 % and the door is closed, the pump shall be on."
    )


def test_a_note_that_restricts_nothing_is_left_out():
    assert in_words(read_all(f"{DEMAND}Note: the pump is bought in.")["R1"].proposals) == claims(DEMAND[3:])


def test_a_band_at_an_operating_point_is_judged_in_steady_state():
    proposal = read("At a solenoid current of 1 A the power shall be 1.9 - 2.1 kW.").proposals[0]
    assert proposal["then"] == {"P": {"relation": "bounded", "min": 1.9, "max": 2.1, "during": "steady"}}
