"""Models that declare little, with documents that call things by other names."""

import pytest

from pytest_fmu_mt.english import Interpreter, find_requirements, read_variables
from pytest_fmu_mt.relations.mr import Requirement
from tests.support.wording import RIG, interface, markdown, read, variable


def table(*rows):
    header, *body = rows
    return "\n".join(f"| {row} |" for row in (header, " | ".join(["---"] * len(header.split("|"))), *body))


def facts(text, *variables):
    return read_variables([markdown(text)], interface(*variables))


def quotes(text):
    return {requirement.id: requirement.quote for requirement in find_requirements([markdown(text)])}


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Point | Tag | Eng. units | Base case | Validated for", "Fan speed | u1 | rpm | 900 | 300 to 1500"),
        ("Name | Tag | Low limit | Operating point | High limit | Unit", "Fan speed | u1 | 300 | 900 | 1500 | rpm"),
        ("Parameter | Meaning | Allowed values | Default", "u1 | Fan speed | 300 … 1500 rpm | 900 rpm"),
        ("No | Description | Model name | Min/Max | Typical", "1 | Fan speed [rpm] | u1 | 300 – 1500 | 900"),
    ],
)
def test_columns_are_told_by_heading_or_by_cells(header, row):
    expected = {"name": "Fan speed", "unit": "rpm", "range": [300, 1500], "nominal": 900}
    assert facts(table(header, row), variable("u1", "input")) == {"u1": expected}


def test_an_accuracy_is_no_range():
    assert facts(table("Signal | Accuracy", "u1 | ±0.5"), variable("u1", "input")) == {}


def test_rows_bind_to_terse_identifiers():
    rows = ["Level reference | input | cm", "Level | output | cm", "Winding temperature | output | °C"]
    found = facts(
        table("Quantity | Direction | Unit", *rows, "Armature voltage | input | V", "Air temperature | output | °C"),
        variable("h_ref", "input", unit="m"),
        variable("Va", "input"),
        variable("h", "output", unit="m"),
        variable("TWdg", "output"),
        variable("TCase", "output", unit="K"),
    )
    assert {name: plain["name"] for name, plain in found.items()} == {
        "h_ref": "Level reference",
        "Va": "Armature voltage",
        "h": "Level",
        "TWdg": "Winding temperature",
    }


def test_a_row_that_two_identifiers_may_be_short_for_binds_neither():
    rows = table("Quantity | Direction | Unit", "Level | output | m")
    assert facts(rows, variable("h1", "output", unit="m"), variable("h2", "output", unit="m")) == {}


def test_prose_names_identifiers_and_gives_their_facts():
    text = (
        "The heat loss coefficient UA is 60 W/K by default and may be set between 40 and 80 W/K. "
        "We record the shaft power y1 in kW, and a valve raises flow y2."
    )
    assert facts(text, variable("UA", "parameter"), variable("y1", "output"), variable("y2", "output")) == {
        "UA": {"name": "heat loss coefficient", "unit": "W/K", "range": [40, 80], "nominal": 60},
        "y1": {"name": "shaft power", "unit": "kW"},
    }


def test_letters_and_cut_words_are_enough_without_a_table():
    model = interface(variable("m", "parameter", unit="kg"), variable("F_trac", "output"), variable("h", "output"))
    document = markdown("More mass shall raise the traction force and lower the height.")
    (proposal,) = Interpreter([document], model).read(find_requirements([document])[0]).proposals
    assert proposal["then"] == {"F_trac": "eventually_increases", "h": "eventually_decreases"}


def test_outputs_take_the_units_that_the_inputs_show_and_a_doubtful_one_is_left_out():
    found = facts(
        table("Name | Unit | Nominal", "u1 | °C | 20", "u2 | bar | 2", "y1 | °C |", "y2 | kW |", "y3 | V |"),
        variable("u1", "input", start=293.15),
        variable("u2", "input", start=2e5),
        *(variable(name, "output") for name in ("y1", "y2", "y3")),
    )
    assert {name: plain["unit"] for name, plain in found.items()} == {"u1": "K", "u2": "Pa", "y1": "K", "y3": "V"}


def test_rows_need_no_shall_and_a_priority_is_no_requirement():
    rows = ["A-1 | The flow shall rise. | Must", "A-2 | Oil is warm. | Must have"]
    assert quotes(table("No. | Statement | Priority", *rows)) == {"A-1": "The flow shall rise.", "A-2": "Oil is warm."}
    assert quotes(table("No. | Description", "A-1 | First issue.", "A-2 | Typos mended.")) == {}


def test_a_label_makes_a_requirement_where_requirements_are_listed():
    text = (
        "# 2 Scope\n\n2.1 The rig is blue.\n\n# 3 Requirements\n\n3.1 The flow is positive.\n\n"
        "## R7 Heat\n\nThe oil stays cool.\n\nRationale: seals should last."
    )
    assert quotes(text) == {"3.1": "The flow is positive.", "R7": "The oil stays cool."}


def test_a_figure_at_an_operating_point_is_steady_and_leaves_other_inputs_nominal():
    model = interface(
        variable("U", "input", "Voltage", "V", nominal=12.0),
        variable("M", "input", "Load torque", "N.m", nominal=0.2),
        variable("w", "output", "Speed", "rad/s"),
    )
    (proposal,) = read("At a voltage of 24 V the speed shall be 200 rad/s ± 5 %.", model).proposals
    assert proposal["given"] == {"U": 24, "M": 0.2}
    assert (proposal["then"]["w"]["during"], proposal["then"]["w"]["while"]) == ("steady", "U == 24")


@pytest.mark.parametrize(
    ("text", "condition"),
    [
        ("rise faster than 2 K/s", "rate(T_oil) <= 2."),
        ("fall by more than 2 K per second", "-rate(T_oil) <= 2."),
        ("change faster than 120 K/min", "abs(rate(T_oil)) <= 2."),
    ],
)
def test_a_rate_is_limited_on_the_side_that_is_named(text, condition):
    proposal = read(f"The oil temperature shall not {text}.").proposals[0]
    assert proposal["then"]["T_oil"]["condition"].startswith(condition)


def test_if_and_only_if_is_tested_both_ways():
    model = interface(*RIG.variables.values(), variable("alarm", "output", "Alarm", type="boolean"))
    reading = read("The alarm shall be on if and only if the rod speed exceeds 2 m/s.", model)
    relations = {(each["response"], each["condition"]) for each in reading.proposals[0]["then"]["alarm"]}
    assert relations == {("alarm", "v > 2 m/s"), ("not alarm", "v <= 2 m/s")}


@pytest.mark.parametrize(("legend", "when_open"), [("1 = open", True), ("0 = open", False), ("0: closed", True)])
def test_a_legend_says_which_value_is_open(legend, when_open):
    model = interface(variable("gate", "input", f"Gate ({legend})", type="boolean"), RIG.variables["q"])
    assert read("Opening the gate shall raise the flow.", model).proposals[0]["when"] == {"gate": {"to": when_open}}


def test_a_plural_names_every_output_but_no_inputs_that_change():
    sides = ("Hot", "Cold")
    model = interface(
        *(variable(f"u{side}", "input", f"{side} inlet temperature", "K") for side in sides),
        *(variable(f"y{side}", "output", f"{side} outlet temperature", "K") for side in sides),
    )
    (proposal,) = read("A higher hot inlet temperature raises the outlet temperatures.", model).proposals
    assert proposal["then"] == {"yCold": "eventually_increases", "yHot": "eventually_increases"}
    both = Requirement("R1", "Raising the inlet temperatures by 5 K raises the hot outlet temperature by 5 K.")
    assert not Interpreter([], model).read(both).proposals


def names(rows, *variables):
    found = facts(table("Quantity | Direction | Unit", *rows), *variables)
    return {name: plain["name"] for name, plain in found.items()}


@pytest.mark.parametrize(
    ("identifier", "name", "unit"),
    [("Fbrak", "Braking force", "N"), ("vWind", "Crosswind speed", "m/s"), ("Qdot", "Heat duty", "kW")],
)
def test_an_identifier_may_run_a_symbol_and_a_word_together(identifier, name, unit):
    assert names([f"{name} | output | {unit}"], variable(identifier, "output")) == {identifier: name}


def test_the_last_row_goes_to_the_last_variable_only_if_the_table_is_complete():
    rows = ["Flow | input | l/min", "Load | input | kN"]
    flow, load = variable("flow", "input", unit="m3/s"), variable("F_ext", "input", unit="N")
    assert names(rows, flow, load) == {"flow": "Flow", "F_ext": "Load"}
    assert names(rows, flow, load, variable("u3", "input", unit="V")) == {"flow": "Flow"}
    assert names(rows, flow, variable("F_ext", "input", unit="V")) == {"flow": "Flow"}


def test_a_unit_alone_in_the_range_column_is_the_unit():
    assert facts(table("Signal | Range", "y1 | kW"), variable("y1", "output")) == {"y1": {"unit": "kW"}}


def test_a_symbol_without_its_underscore_is_not_the_name():
    rows = table("Symbol | Description", "Uin | Supply voltage")
    assert facts(rows, variable("u_in", "input", unit="V"))["u_in"]["name"] == "Supply voltage"


def test_a_listed_output_that_fits_no_variable_keeps_its_requirement_testable():
    document = markdown(table("Quantity | Direction", "Yield | output", "Purity | output"))
    reader = Interpreter([document], interface(variable("y1", "output"), variable("y2", "output")))
    reading = reader.read(Requirement("R1", "The purity shall stay above 90 %."))
    assert (reading.proposals, reading.testable) == ([], True)


CIRCUIT = interface(
    variable("u", "input", "Supply voltage", "V"),
    variable("R", "input", "Load resistance", "Ohm"),
    variable("T", "input", "Ambient temperature", "K"),
    variable("drop", "parameter", "Diode voltage", "V"),
    variable("y", "output", "Output voltage", "V"),
    variable("Q", "output", "Heat loss", "W"),
)
STEP = {"pattern": "step"}
UNCHANGED = {"relation": "equal_to", "during": "steady"}
SETTLES = {"relation": "settles_within", "seconds": 2}


@pytest.mark.parametrize(
    ("text", "when", "then"),
    [
        (
            "The heat loss depends only on the supply voltage and the load resistance.",
            {"T": {"change": "increase"}},
            {"Q": UNCHANGED},
        ),
        (
            "All outputs shall settle within 2 s after an upward step of the supply voltage.",
            {"u": {"change": "increase", **STEP}},
            {"y": SETTLES, "Q": SETTLES},
        ),
        (
            "Each additional V of supply voltage adds 2 W to the heat loss.",
            {"u": {"by": 1}},
            {"Q": {"relation": "differs_by", "by": 2}},
        ),
        (
            "After a step in supply voltage, the time constant of the output voltage shall be below 3 s.",
            {"u": STEP},
            {"y": {"relation": "responds_within", "seconds": 3, "fraction": "63%"}},
        ),
        (
            "There shall be no overshoot in the output voltage after a step in supply voltage.",
            {"u": STEP},
            {"y": {"relation": "feature_bounded", "feature": "overshoot_ratio", "max": 0.001}},
        ),
        (
            "The output voltage shall never exceed the supply voltage.",
            {"u": {"pattern": "constant"}},
            {"y": {"relation": "bounded", "max": "u"}},
        ),
    ],
)
def test_further_wordings(text, when, then):
    (proposal,) = read(text, CIRCUIT).proposals
    assert (proposal["when"], proposal["then"]) == (when, then)


@pytest.mark.parametrize(
    "text",
    [
        "A heavier load shall lower the output voltage.",
        "The output voltage shall be one diode voltage below the supply voltage.",
        "The ambient temperature shall have no thermal effect.",
        "The output voltage shall be free of hum.",
    ],
)
def test_what_is_in_doubt_gets_no_relation_and_stays_testable(text):
    reading = read(text, CIRCUIT)
    assert (reading.proposals, reading.testable) == ([], True)


def test_a_clipped_word_fits_the_long_one():
    text = "A higher auxiliary pump speed shall raise the flow."
    model = interface(
        variable("u1", "input", "Aux pump speed"),
        variable("u2", "input", "Feed pump speed"),
        variable("flow", "output"),
    )
    (proposal,) = Interpreter([markdown(text)], model).read(Requirement("R1", text)).proposals
    assert list(proposal["when"]) == ["u1"]


@pytest.mark.parametrize(("state", "level"), [("true", "1"), ("false", "0"), ("off", "0"), ("active", "1")])
def test_a_state_is_no_name_of_an_input_whose_description_has_the_word(state, level):
    timer = interface(
        variable("u", "input", "Input that makes the timer active if true, and off if false", type="boolean"),
        variable("t", "parameter", "Threshold time", start=1.0),
        variable("y", "output", "Elapsed time"),
        variable("passed", "output", "Flag", type="boolean"),
    )
    (proposal,) = read(f"If y is greater than t, passed is {state}.", timer).proposals
    assert proposal["then"]["passed"]["expression"] == level


def test_the_table_of_another_component_describes_no_variable_of_this_one():
    rows = table("Parameter | Description | Default", "Q3 | Tunnel diameter | 0.1")
    diameter = variable("D_tunnel", "parameter", "Tunnel diameter")
    assert facts(f"## Model\n\n## ThrustAllocation\n\n{rows}", diameter) == {}
    assert facts(f"## Model\n\n## Parameters\n\n{rows}", diameter)["D_tunnel"]["nominal"] == 0.1
