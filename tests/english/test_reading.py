import pytest

from tests.support.wording import interface, read, variable

UP, DOWN = {"change": "increase"}, {"change": "decrease"}
STEADY = {"during": "steady"}


def only(text):
    (proposal,) = read(text).proposals
    return proposal


@pytest.mark.parametrize(
    "text",
    [
        "When the solenoid current increases, the flow shall increase.",
        "The flow is raised by a higher solenoid current.",
        "The higher the solenoid current, the greater the flow.",
        "An increase in i_coil results in a rise of q, all else being equal.",
        "The flow shall rise with the coil current, so that the operator keeps control.",
        "As the solenoid current goes up, so does the flow.",
    ],
)
def test_ways_to_state_one_direction(text):
    proposal = only(text)
    assert (proposal["when"], proposal["then"]) == ({"i_coil": UP}, {"q": "eventually_increases"})
    assert proposal["requirements"] == ["R1"]


@pytest.mark.parametrize(
    ("text", "when", "then"),
    [
        ("Less supply pressure shall never increase the flow.", {"p_supply": DOWN}, {"q": "never_above"}),
        ("No rise in supply pressure shall lower the flow.", {"p_supply": UP}, {"q": "never_below"}),
        (
            "A larger piston area slows the rod and warms the oil.",
            {"area": UP},
            {"v": "eventually_decreases", "T_oil": "eventually_increases"},
        ),
        (
            "The supply pressure has no lasting effect on the rod speed.",
            {"p_supply": UP},
            {"v": {"relation": "equal_to", **STEADY}},
        ),
        (
            "Raising the supply pressure briefly raises the flow.",
            {"p_supply": UP | {"pattern": "step"}},
            {"q": "rises"},
        ),
        (
            "Doubling the solenoid current quadruples the hydraulic power.",
            {"i_coil": {"factor": 2, "pattern": "constant"}},
            {"P": {"relation": "proportional_to", "factor": 4, **STEADY}},
        ),
        (
            "After a change in supply pressure the rod speed shall be within 2 % of its set-point in 1.5 min.",
            {"p_supply": {"pattern": "step"}},
            {"v": {"relation": "settles_within", "seconds": 90, "to": "v_set", "tolerance": "2%"}},
        ),
        (
            "If the supply pressure rises by 10 bar or more, the flow shall rise by at least 3 l/min within 200 ms.",
            {"p_supply": UP | {"at_least": "10 bar", "pattern": "step"}},
            {"q": {"relation": "responds_within", "seconds": 0.2, "by": "3 l/min", "direction": "up"}},
        ),
        (
            "A larger piston area shall lower the peak rod speed.",
            {"area": UP},
            {"v": {"relation": "compare", "feature": "peak", "is": "less"}},
        ),
    ],
)
def test_kinds_of_claim(text, when, then):
    proposal = only(text)
    assert (proposal["when"], proposal["then"]) == (when, then)


def test_each_cause_keeps_its_own_effect():
    proposals = read("The flow rises with the solenoid current and falls with the piston area.").proposals
    assert [(p["when"], p["then"]) for p in proposals] == [
        ({"i_coil": UP}, {"q": "eventually_increases"}),
        ({"area": UP}, {"q": "eventually_decreases"}),
    ]


@pytest.mark.parametrize(
    ("condition", "key", "expected"),
    [
        ("While the pump is off", "given", {"pumpOn": False}),
        ("With the bypass valve open", "given", {"bypassClosed": False}),
        ("Unless the pump is running", "given", {"pumpOn": False}),
        ("In creep mode", "given", {"mode": "creep"}),
        ("At a supply pressure of 120 bar", "given", {"p_supply": "120 bar"}),
        (
            "Provided that the supply pressure is between 100 and 200 bar",
            "ranges",
            {"p_supply": ["100 bar", "200 bar"]},
        ),
        ("Above 100 bar", "ranges", {"p_supply": ["100 bar", None]}),
        ("Except in rapid mode", "assume", ["mode != 3"]),
        (
            "As long as the oil temperature is below 60 °C",
            "then",
            {"q": {"relation": "eventually_increases", "while": "T_oil < 333.15"}},
        ),
    ],
)
def test_conditions_are_kept(condition, key, expected):
    assert only(f"{condition}, a higher solenoid current shall increase the flow.")[key] == expected


def test_a_switch_is_judged_on_the_run_in_which_it_is_thrown():
    proposal = only("Stopping the pump shall bring the flow to zero within 2 s.")
    assert (proposal["given"], proposal["when"]) == ({"pumpOn": True}, {"pumpOn": {"to": False}})
    assert proposal["then"] == {"q": {"relation": "settles_within", "seconds": 2, "to": 0, "while": "pumpOn == 0"}}


def test_a_limit_without_a_cause_is_tried_under_each_disturbance_but_no_set_point():
    proposals = read("The oil temperature shall never exceed 80 °C.").proposals
    assert [list(p["when"]) for p in proposals] == [["i_coil"], ["p_supply"]]
    assert all(p["then"] == {"T_oil": {"relation": "bounded", "max": "80 degC"}} for p in proposals)
    assert all("names no cause" in p["assumptions"][0] for p in proposals)


@pytest.mark.parametrize(
    ("text", "expression"),
    [
        ("The hydraulic power is the product of the supply pressure and the flow.", "p_supply * q / 1000"),
        (
            "The hydraulic power in kW shall equal p × Q / 600, where p is the supply pressure in bar and Q is the "
            "flow in l/min.",
            "(p_supply / 100000) * (q * 60000) / 600",
        ),
    ],
)
def test_formulas_are_converted_to_the_models_units(text, expression):
    written = only(text)["then"]["P"]["expression"]
    assert written.replace("(", "").replace(")", "") == expression.replace("(", "").replace(")", "")


def test_a_later_sentence_may_go_on_from_the_first_or_narrow_it():
    first, second = read(
        "More solenoid current shall raise the flow. It shall not affect the oil temperature."
    ).proposals
    assert (second["when"], second["then"]) == (first["when"], {"T_oil": "equal_to"})
    narrowed = only("More solenoid current shall raise the flow. This applies only while the pump is running.")
    assert narrowed["given"] == {"pumpOn": True}


def test_a_sentence_that_is_left_out_is_flagged():
    proposal = only("More solenoid current shall raise the flow. The flow shall be free of chatter below 5 Hz.")
    assert "chatter" in proposal["flags"][0]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("In winter, a higher solenoid current shall increase the flow.", "'winter'"),
        ("More solenoid current shall raise the flow. This applies only in winter.", "'winter'"),
        ("More solenoid current shall raise the flow. The cold start is an exception.", "may narrow it"),
        ("The temperature shall not exceed 80 °C.", "T_coil or T_oil"),
        ("A higher rod speed shall raise the oil temperature.", "output"),
        ("The solenoid current shall rise when the flow falls.", "i_coil"),
        ("The flow does not necessarily rise with the supply pressure.", "hedges"),
        ("Full load: the oil temperature shall stay below 80 °C.", "'load'"),
        ("The oil temperature is 60 °C.", "typical"),
        ("The valve holds the rod speed at its set-point using a PI controller.", "describes a control loop"),
        ("The oil temperature sensor shall have a range of 0 to 150 °C.", ""),
        ("The system shall operate at oil temperatures between 10 °C and 80 °C.", ""),
        ("The flow may rise with the supply pressure.", "permits"),
        ("A change in supply pressure shall increase the flow.", "which way"),
        ("The supply pressure shall not significantly affect the flow.", "no tolerance"),
        ("The oil temperature shall not exceed 5 bar.", "does not fit"),
        ("More solenoid current makes the oil temperature settle faster.", ""),
        ("More solenoid current raises the flow, and the bearing temperature shall fall.", ""),
        ("When the pump is off or the bypass valve is open, the flow shall decrease.", "choice of conditions"),
    ],
)
def test_doubt_gives_a_reason_and_no_relation(text, reason):
    reading = read(text)
    assert (reading.proposals, reading.testable) == ([], True)
    assert reading.reason
    assert reason in reading.reason


@pytest.mark.parametrize(
    "text",
    [
        "All hoses shall be labelled in English.",
        "The oil temperature shall be logged.",
        "The supply pressure shall be between 50 and 250 bar.",
        "",
    ],
)
def test_what_no_simulation_can_test(text):
    reading = read(text)
    assert (reading.proposals, reading.testable, bool(reading.reason)) == ([], False, True)


@pytest.mark.parametrize(
    ("word", "maximum", "when"),
    [("Stronger", -5.0, [DOWN]), ("Higher", -5.0, [UP]), ("Larger", -5.0, []), ("Stronger", 5.0, [])],
)
def test_strength_is_magnitude(word, maximum, when):
    gravity = variable("g", "parameter", "Gravity", start=-9.81, minimum=-15.0, maximum=maximum)
    reading = read(f"{word} gravity shall raise the load.", interface(gravity, variable("F", "output", "Load")))
    assert [proposal["when"]["g"] for proposal in reading.proposals] == when


def test_a_switch_that_is_the_subject_of_a_limit_stays_on():
    proposals = read("The pump shall deliver a flow of at least 100 l/min.").proposals
    assert {(p["given"]["pumpOn"], "pumpOn" in p["when"]) for p in proposals} == {(True, False)}


PANEL = interface(
    variable("start", "input", "Start button", type="boolean"),
    variable("reset", "input", "Reset pressed", type="boolean"),
    variable("p", "input", "Pressure", "bar", minimum=0.0, maximum=10.0, start=1.0),
    variable("demand", "input", "Speed demand", "rpm", minimum=0.0, maximum=3000.0, start=100.0),
    variable("mode", "input", "Mode", type="enumeration", items={"Purge": 1, "Run": 2}, start=1.0),
    variable("n", "output", "Speed command", "rpm"),
    variable("q", "output", "Flow", "l/s"),
    variable("heater", "output", "Heater", type="boolean"),
    variable("fan", "output", "Fan", type="boolean"),
)


@pytest.mark.parametrize(
    "text",
    [
        "When the start button is pressed and released, the flow shall increase.",
        "When the start button is pressed and released, the flow shall be below 3 l/s.",
        "The speed command shall be the speed demand reduced by 10 %.",
        "The flow shall not be limited to 3 l/s.",
        "The flow shall never be capped at 3 l/s.",
        "The controller shall not limit the flow to 3 l/s.",
        "The heater shall not be on and the fan shall not be on at the same time.",
        "The flow shall not exceed 3 l/s and the speed command shall not exceed 90 rpm at the same time.",
        "More pressure shall not raise the flow and the speed command simultaneously.",
        "More pressure shall raise the flow. This does not apply in Purge mode.",
    ],
)
def test_what_only_looks_like_a_known_claim_is_refused(text):
    reading = read(text, PANEL)
    assert (reading.proposals, reading.testable) == ([], True)
