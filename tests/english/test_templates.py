import numpy as np
import pytest

from pytest_fmu_mt.documents.formulas import UNREAD
from pytest_fmu_mt.english.terms import TermFinder
from pytest_fmu_mt.model.runs import Trace
from pytest_fmu_mt.relations.expressions import parse_expression
from tests.support.templates import MANUAL, claims, in_words, read_all
from tests.support.wording import interface, read, variable

DEMAND = "R1 While the tank level is above 80 %, the pump shall be on.\n\n"
CUT_OUT = "R2 While the door is open, the pump shall be off."
TABLE = "\n\nTable 1: Speeds\n\n| Tank level (%) | 20 | 80 |\n|---|---|---|\n| Speed command (rpm) | 500 | 900 |\n"


def conditions(text):
    return {
        id: [each["condition"] for proposal in reading.proposals for c in proposal["then"].values() for each in c]
        for id, reading in read_all(text).items()
    }


@pytest.mark.parametrize(
    "wordings",
    [
        (
            "When the tank level rises above 80 %, the pump shall start within 1 s.",
            "Within 1 s of the tank level rising above 80 %, the controller shall turn the pump on.",
            "IF level > 80 % THEN pump SHALL be set to TRUE within 1 s.",
            "The bilge pump (pump) shall be switched on no later than 1 s after the level exceeds 80%.",
        ),
        (
            "The pump shall start only when the door is closed.",
            "The pump shall only be allowed to start if the door is shut.",
            "The pump shall not start unless the door is closed.",
            "While the door is open, the controller shall prevent the pump from starting.",
            "The pump shall remain off until the door is closed.",
            "While the door is open, the controller shall not allow the pump to start.",
        ),
        (
            "While the door is open, the pump shall be off and the fan shall be off.",
            "While the door is open, the controller shall keep both the pump and the fan off.",
            "While the door is open, the controller shall keep the pump off and the fan off.",
            "While the door is open, neither the pump nor the fan shall run.",
            "While the door is open, the controller shall not run the pump or the fan.",
            "While the door is open, the controller shall ensure that the pump and the fan are off.",
        ),
        (
            "The pump and the fan shall not run simultaneously.",
            "The controller shall never have the pump and the fan on at the same time.",
            "The pump and the fan shall never both be on.",
            "At most one of the pump and the fan shall be on at any time.",
        ),
        (
            "When the pressure falls to 5 bar, the alarm shall be cleared.",
            "When the pressure returns to 5 bar or less, the controller shall clear the alarm.",
            "When the pressure drops to or below 5 bar again, the controller shall clear the alarm.",
        ),
        (
            "The speed command shall not change faster than 100 rpm/s.",
            "The controller shall not change the speed command by more than 100 rpm per second.",
            "The controller shall keep the rate of change of the speed command within ±100 rpm/s.",
        ),
        (
            "The alarm shall be cleared only when the reset button is pressed and the pressure is below 5 bar.",
            "Once set, the alarm shall stay set until the reset button is pressed while the pressure is below 5 bar.",
        ),
        (
            "If the pressure has not reached 2 bar within 5 s after the pump starts, then the alarm shall be set.",
            "If the pressure is still below 2 bar 5 s after the pump starts, then the alarm shall be set.",
        ),
        (
            "When the start button is pressed, the mode shall change from Idle to Run.",
            "In Idle mode, when the operator presses the start button, the system shall enter Run.",
            "While mode is 0, on a rising edge of start, mode shall become Run.",
        ),
    ],
)
def test_authors_word_one_claim_differently(wordings):
    first, *others = map(claims, wordings)
    assert others == [first] * len(others)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("When the pressure exceeds 8 bar in winter, the pump shall stop.", "winter"),
        ("When the pressure exceeds 8 bar, the pump shall stop slowly.", "stopped at 'slowly'"),
        ("When the pressure exceeds 8 bar, the standby pump shall stop.", "stopped at"),
        ("While the door is open and the fan is on or the alarm is set, the pump shall be off.", "are mixed"),
        ("While the door is open and the fan is on for 5 s, the pump shall be off.", "two ways"),
        ("While the pressure is above 9 bar or above 6 bar for 3 s, the pump shall be off.", "two ways"),
        ("If the door opens within 5 s of the pump starting, then the alarm shall be set.", "another event"),
        ("The controller shall not start the pump and the fan at the same time.", "only a template"),
        ("When the pressure returns to 5 bar, the pump shall stop.", "stopped at"),
        ("While the door is open, the operator shall ensure that the pump is off.", "stopped at"),
        ("When the door opens, the pump or the fan shall stop.", "stopped at"),
        ("When the door opens, the operator shall stop the pump.", "stopped at"),
        ("When the door opens, the pump shall be allowed to stop.", "permits"),
        ("When the pressure exceeds 8 rpm, the pump shall stop.", "stopped at"),
        ("When the door opens, the pump shall stop. This is waived during cleaning.", "may narrow it"),
        (f"While {UNREAD} is above 2 bar, the pump shall be off.", "formula"),
    ],
)
def test_half_a_sentence_is_not_read(text, reason):
    reading = read(text, MANUAL)
    assert reading.proposals == []
    assert reason in reading.reason


@pytest.mark.parametrize(
    "text",
    [
        f"{DEMAND}{CUT_OUT} This requirement overrides R1.",
        f"{DEMAND}{CUT_OUT}\n\nRequirement R2 takes priority over R1.",
        f"{DEMAND}{CUT_OUT[:-1]}, regardless of the tank level.",
        f"{DEMAND}{CUT_OUT[:-1]}, regardless of any other requirement.",
        f"{DEMAND.replace('While', 'Subject to R2, while')}{CUT_OUT}",
        f"{DEMAND}R2 If the door is open, then the pump shall be off.",
    ],
)
def test_the_lower_requirement_gives_way(text):
    assert conditions(text) == {"R1": ["level > 80 % and door"], "R2": ["not door"]}


def test_with_no_priority_neither_is_judged_where_both_apply():
    assert conditions(DEMAND + CUT_OUT) == {"R1": ["level > 80 % and door"], "R2": ["not door and not (level > 80 %)"]}
    assert any("neither priority" in note for note in read_all(DEMAND + CUT_OUT)["R1"].proposals[0]["assumptions"])


def test_a_requirement_that_is_not_read_may_still_be_an_exception():
    assert conditions(f"{DEMAND}R2 While the door is open, the pump shall crawl.")["R1"] == ["level > 80 % and door"]
    overridden = read_all(f"{DEMAND}R2 In a storm the pump shall be off. R2 overrides R1.")["R1"]
    assert (overridden.proposals, overridden.reason) == ([], "R2 may override it, and was not read")


@pytest.mark.parametrize(
    ("unread", "is_blocked"),
    [
        ("In a storm the pump shall be off, regardless of the tank level.", True),
        ("In a storm the pump shall be off, regardless of the start button.", False),
        ("The fan shall crawl if the pump is on, and this takes priority.", False),
        ("In a storm the pump and the pump priority shall be off.", False),
    ],
)
def test_an_unread_requirement_blocks_only_what_it_could_override(unread, is_blocked):
    model = interface(*MANUAL.variables.values(), variable("lead", "output", "Pump priority", type="boolean"))
    assert bool(read_all(f"{DEMAND}R2 {unread}", model)["R1"].proposals) != is_blocked


@pytest.mark.parametrize(
    ("definition", "use", "expected"),
    [
        ("A *hazard* exists if the door is open or the alarm is set.", "no hazard is present", "door and not alarm"),
        ("The unit is ready when the door is closed and p < 2 bar.", "the unit is not ready", "not door or p >= 2 bar"),
        ('"Overpressure" means that the pressure is above 8 bar.', "overpressure exists", "p > 8 bar"),
        ("The margin is the trip pressure minus the pressure.", "the margin is below 1 bar", "p_trip - p < 1 bar"),
        ("The door is open when the alarm is set.", "the door is open", "not door"),
        ("A hazard exists when the door is open. A hazard exists when the alarm is set.", "a hazard exists", None),
    ],
)  # fmt: skip
def test_a_defined_term_stands_for_its_meaning(definition, use, expected):
    found = conditions(f"{definition}\n\nR1 While {use}, the fan shall be on.")["R1"]
    assert found == ([expected] if expected else [])


def test_a_value_may_be_given_per_unit_of_another():
    words = "500 rpm plus 10 rpm for each percentage point by which the tank level is above 40 %, limited to 900 rpm"
    (proposal,) = read(
        f"While the pump is on, the controller shall set the speed command to {words}.", MANUAL
    ).proposals
    run = Trace(np.arange(4.0), {"level": np.array([0.0, 50, 100, 50]), "n_cmd": np.array([500.0, 600, 900, 500])})
    judged = parse_expression(proposal["then"]["n_cmd"][0]["response"], MANUAL.variables).evaluate(run)
    assert list(judged) == [1, 1, 1, 0]


def test_an_output_and_a_rate_have_the_accuracy_that_the_document_gives_them():
    general = "The speed command is accurate to ±40 rpm and its rate to ±5 %.\n\n"
    rate = "R2 The speed command shall not change faster than 100 rpm/s."
    found = read_all(f"{general}R1 While the door is open, the speed command shall be 0 rpm within 40 s.\n\n{rate}")
    assert in_words(found["R1"].proposals)[0].endswith("<= 40 rpm`")
    assert in_words(found["R2"].proposals)[0].endswith("<= 105 rpm/s`")


def test_a_remark_under_the_caption_says_how_to_read_the_table():
    table = TABLE.replace("Speeds\n", "Speeds\n\nLinear between the points; the end values hold beyond them.\n")
    assert conditions(f"{CUT_OUT}\n\nR1 The speed command shall follow Table 1.{table}")["R1"] == [
        "level == previous(level)"
    ]


def test_the_equipment_that_acts_is_no_unbound_term():
    finder = TermFinder([], MANUAL)
    assert finder.unbound("When the hatch is open, the controller shall stop the pump.") == ("hatch",)
    assert finder.unbound("The winch shall stop.") == ("winch",)


def test_the_end_of_a_name_is_no_start_of_a_range():
    model = interface(variable("tq", "output", "Torque request", "N.m"))
    (proposal,) = read("The controller shall limit the magnitude of the torque request to 50 Nm.", model).proposals
    assert "abs(tq) <= 50 N.m" in str(proposal["then"])


def test_prose_switches_no_output_beside_templates():
    unclear = "R1 While the door is open, the controller shall not start the alarm and the fan."
    assert read_all(f"{unclear}\n\n{CUT_OUT}")["R1"].proposals == []


def test_one_response_does_not_excuse_another_by_ending_their_occasion():
    _, fan = claims("While the mode is Idle, when the door opens, the controller shall enter Run and start the fan.")
    assert fan.endswith("`fan or door`")


def test_a_timer_may_wait_for_the_state_that_it_belongs_to():
    (claim,) = claims("While the pump is on, if the pressure is below 1 bar for 4 s, then the alarm shall be set.")
    assert "duration(p < 1 bar and pump) >= 4 s" in claim


def test_the_document_sets_the_allowances():
    general = "Unless stated otherwise, outputs respond within 0.5 s. All thresholds have a tolerance of ±0.1 bar.\n\n"
    reading = read_all(f"{general}R1 While the pressure is above 8 bar, the pump shall be off.\n\n{CUT_OUT}")["R1"]
    assert in_words(reading.proposals) == ["whenever `p > 8 bar + 0.1 bar`, within `0.5 s + 1 step`: `not pump`"]


@pytest.mark.parametrize(
    ("usage", "expected"),
    [
        ("", ["level == 20 %", "level == 80 %"]),
        (", interpolated linearly", ["level >= 20 % and level <= 80 % and level == previous(level)"]),
        (", interpolated with splines", []),
    ],
)
def test_a_table_claims_no_more_than_is_stated(usage, expected):
    assert conditions(f"{CUT_OUT}\n\nR1 The speed command shall follow Table 1{usage}.{TABLE}")["R1"] == expected


def test_a_bare_number_is_in_the_unit_of_the_documents_table():
    model = interface(variable("T", "input", unit="K"), MANUAL.variables["fan"])
    table = "| Name | Description | Unit |\n|---|---|---|\n| T | Oil temperature | °C |\n\n"
    (reading,) = read_all(f"{table}R1 While the oil temperature is above 80, the fan shall be on.", model).values()
    assert reading.proposals[0]["then"]["fan"][0]["condition"] == "T > 80 degC"


@pytest.mark.parametrize("step", [0.1, 2.0])
def test_an_allowance_in_steps_scales_with_the_run(step):
    run = Trace(step * np.arange(6.0), {"door": np.array([0.0, 1, 0, 0, 0, 0])})
    assert list(parse_expression("elapsed(door) <= 2 steps", MANUAL.variables).evaluate(run)) == [0, 1, 1, 1, 0, 0]


@pytest.mark.parametrize("dash", ["-", " - ", "–", " – "])
def test_a_dash_between_numbers_is_a_range(dash):
    written = "While the pressure is {}2{}6 bar, the speed command shall be {}1000{}2000 rpm."
    assert claims(written.format("", dash, "", dash)) == claims(written.format(*["between ", " and "] * 2))


@pytest.mark.parametrize(
    ("usage", "cells", "expected"),
    [
        ("", ["0-20", "21 - 80"], ["level >= 0 % and level <= 20 %", "level >= 21 % and level <= 80 %"]),
        (", the end values are held", ["50", "20", "80"], ["level == 50 %", "level <= 20 %", "level >= 80 %"]),
    ],
)
def test_the_cases_of_a_table(usage, cells, expected):
    rows = "".join(f"| {cell} | {100 * row} |\n" for row, cell in enumerate(cells, 1))
    table = f"Table 1: Speeds\n\n| Tank level (%) | Speed command (rpm) |\n|---|---|\n{rows}"
    assert conditions(f"{CUT_OUT}\n\nR1 The speed command shall follow Table 1{usage}.\n\n{table}")["R1"] == expected


@pytest.mark.parametrize(
    "text",
    [
        "Nothing shall start the pump while the door is open.",
        "The operators shall stop the pump when the door opens.",
        "While the pressure is not above 8 bar or below 2 bar, the fan shall be on.",
        "The speed command shall equal the speed demand plus 10 %.",
        "The pump shall be on. This does not hold in Idle mode.",
        "While the door is closed, the pump shall be on. But not in Idle mode.",
        "The pump shall be on. (Applies to variant B.)",
    ],
)
def test_no_claim_says_the_opposite_or_more(text):
    assert read(text, MANUAL).proposals == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("R1 If the door is open, the pump shall be off; the fan shall be off.", ["not door", "not door"]),
        (
            "R1 While the mode is Run, if the door is open, the pump shall be off; if p > 8 bar, the fan shall be on.",
            ["mode == 2 and not door", "mode == 2 and p > 8 bar"],
        ),
        (
            "R1 While the door is open, the pump shall be off; if the door is closed, the fan shall be on.",
            ["not door", "door"],
        ),
        ("R1 While the door is open, the pump shall be off. The fan shall also be off.", ["not door"]),
        ("## 4.2 Purge mode\n\nR1 The fan shall be on.\n\nR2 The pump shall be off.", ["mode == 1"]),
        (f"## Purge\n\n{DEMAND}{CUT_OUT.replace('pump', 'fan')}", ["level > 80 %"]),
    ],
)
def test_how_far_a_condition_reaches(text, expected):
    assert conditions(text)["R1"] == expected


@pytest.mark.parametrize(
    ("remark", "within"),
    [
        ("The cycle time of the wash programme is 45 min.", "2 steps"),
        ("The self-test runs every 24 h.", "2 steps"),
        ("R3 When the start button is pressed, the controller shall respond within 20 s.", "2 steps"),
        ("The cycle time is 100 ms.", "0.2 s"),
        ("The controller runs every 5 s.", "10 s"),
        ("If no time is stated, outputs shall respond within 2 s.", "2 s + 1 step"),
    ],
)
def test_only_what_is_said_of_the_whole_controller_loosens_every_claim(remark, within):
    (proposal,) = read_all(f"{remark}\n\n{DEMAND}{CUT_OUT}")["R2"].proposals
    assert proposal["then"]["pump"][0]["within"] == within


PANEL = interface(
    *(variable(name, "input", words, type="boolean") for name, words in (("shut", "Lid closed"), ("go", "Go button"))),
    variable("kind", "input", "Drum type", type="integer"),
    variable("p", "input", "Pressure", "bar"),
    variable("q", "input", "Flow", "L/min"),
    variable("cap", "parameter", "Power cap", "kW"),
    variable("hot", "output", "Heat alarm", type="boolean"),
    variable("dry", "output", "Level alarm", type="boolean"),
    variable("fanOn", "output", "Fan", type="boolean"),
    variable("power", "output", "Shaft power", "kW"),
)


@pytest.mark.parametrize(
    ("text", "plainly"),
    [
        (
            "While the lid is closed and the heat alarm and the level alarm are both clear, the fan shall be on.",
            "While the lid is closed and the heat alarm is clear and the level alarm is clear, the fan shall be on.",
        ),
        (
            "While neither alarm is set, the fan shall be on.",
            "While the heat alarm is clear and the level alarm is clear, the fan shall be on.",
        ),
        (
            "While either alarm is set, the fan shall be off.",
            "While the heat alarm or the level alarm is set, the fan shall be off.",
        ),
        (
            "When the lid opens, the unit shall clear both alarms.",
            "When the lid opens, the unit shall clear the heat alarm and the level alarm.",
        ),
        (
            "When the lid opens, the unit shall keep the fan on for at least 5 s.",
            "When the lid opens, the fan shall be on for at least 5 s.",
        ),
        (
            "The unit shall set the shaft power to the rated output that Table 1 gives for the drum type.\n\n"
            "Table 1: Drums\n\n| Drum type | Rated output (kW) |\n|---|---|\n| 1 | 15 |\n| 2 | 9 |",
            "The unit shall report the shaft power in accordance with Table 1.\n\n"
            "Table 1: Drums\n\n| Drum type | Shaft power (kW) |\n|---|---|\n| 1 | 15 |\n| 2 | 9 |",
        ),
    ],
)
def test_a_wording_means_what_its_plain_form_does(text, plainly):
    one, other = (in_words(read_all(f"R1 {each}", PANEL)["R1"].proposals) for each in (text, plainly))
    assert one == other != []


def test_a_formula_keeps_its_own_factor_its_limit_and_its_tolerance():
    text = "R1 The unit shall set the shaft power to pressure × flow / 600, limited to the power cap, within 0.1 kW."
    (claim,) = in_words(read_all(text, PANEL)["R1"].proposals)
    assert claim.endswith("`abs(power - min((p * q) / 600, cap)) <= 0.1`")


def test_prose_does_not_demand_a_formula_beyond_its_limit():
    (proposal, *_) = read("The shaft power shall be pressure × flow / 600, limited to the power cap.", PANEL).proposals
    assert "min(" in str(proposal["then"]["power"])


def test_remarks_in_a_caption_say_how_to_read_the_table():
    table = TABLE.replace("Speeds", "Speeds (linear between points, constant beyond the ends)")
    (claim,) = in_words(read_all(f"R1 The speed command shall follow Table 1.{table}")["R1"].proposals)
    assert "lookup(level" in claim
    assert "level >=" not in claim


def test_a_change_that_has_just_happened_is_no_excuse_for_as_long_as_the_button_is_held():
    readings = read_all(
        "R1 When the start button is pressed, the pump shall start.\n\n"
        "R2 The pump shall start only if the start button has just changed from released to pressed."
    )
    assert in_words(readings["R1"].proposals) == ["upon `start`, within `2 steps`: `pump or not start`"]
    assert "elapsed(duration(start) < 1 step and start)" in in_words(readings["R2"].proposals)[0]


def test_a_run_on_excuses_a_stop_only_for_its_time():
    readings = read_all(
        "R1 When the pump stops, the controller shall keep the fan on for at least 5 s.\n\n"
        "R2 When the door has been open for 9 s, the controller shall turn off the fan."
    )
    (claim,) = in_words(readings["R2"].proposals)
    assert claim.endswith("`not fan or door or elapsed(rose(not pump)) <= 5 s + 2 steps`")


def test_a_limit_on_the_rise_does_not_delay_the_fall_to_zero():
    readings = read_all(
        "R1 While the pump is off, the speed command shall be 0 rpm.\n\n"
        "R2 The speed command shall not rise faster than 100 rpm/s."
    )
    assert in_words(readings["R1"].proposals)[0].startswith("whenever `not pump`, within `2 steps`")


def test_an_unread_sentence_leaves_no_claim_that_cannot_fail():
    only = "R1 The alarm shall be cleared only when the door is open.\n\nR2 When the alarm becomes set, the unit shall "
    apart = read_all(f"{only}start the fan and keep it on in winter.")["R1"]
    assert in_words(apart.proposals) == ["whenever `fell(alarm)`: `elapsed(not door) <= 2 steps`"]
    assert "R2 may override it everywhere" in read_all(f"{only}clear the alarm in winter.")["R1"].reason


def test_the_equipment_that_acts_is_no_unbound_term_whatever_its_verb():
    finder = TermFinder([], MANUAL)
    assert finder.unbound("The supervisor shall publish the speed command.") == ()
    assert finder.unbound("The torque shall follow the speed command.") == ("torque",)
