"""The FMU's interface against its document, and against an earlier build."""

from dataclasses import replace

import pytest

from pytest_fmu_mt.english import find_requirements
from pytest_fmu_mt.traceability.inspection.against_build import compare_builds
from pytest_fmu_mt.traceability.inspection.against_document import inspect
from tests.support.wording import interface, markdown, variable

VARIABLES = {
    "T_in": variable("T_in", "input", "Inlet temperature", "K", minimum=273.15, maximum=373.15),
    "p_in": variable("p_in", "input", unit="Pa", minimum=0.0),
    "enable": variable("enable", "input", type="boolean"),
    "T_set": variable("T_set", "parameter", "Room set-point", "K", start=297.039),
    "flow_out": variable("flow_out", "output", unit="m3/h"),
}
TABLE = """
| Scope | Name | I/O | Type | Unit | Range | Default |
|---|---|---|---|---|---|---|
| Global | T_in | I | Double | K | 0 to 100 °C | |
| Global | p_in | I | Double | N/m² | 0 to 500000 | |
| Global | enable | I | Boolean | - | | |
| Global | T_set | P | Double | | | 75 °F |
| Global | flow_out | O | | m³/h | | |
"""


def model(**changes):
    changed = {
        name: replace(VARIABLES[name], **facts) for name, facts in changes.items() if facts and name in VARIABLES
    }
    added = [facts for name, facts in changes.items() if name not in VARIABLES]
    return interface(*(v for name, v in (VARIABLES | changed).items() if changes.get(name, True)), *added)


def inspected(text, fmu=None, described=None):
    return inspect([markdown(text)], fmu or model(), described or model(), "heater")


def found(inspection):
    return [(each.aspect, each.variable) for each in inspection.disagreements]


def test_other_spellings_and_silence_are_no_disagreement():
    inspection = inspected(TABLE)
    assert (found(inspection), inspection.compared, inspection.notes) == ([], 5, ())
    assert found(inspected(TABLE, model(p_in={"unit": None}, T_in={"minimum": None, "maximum": None}))) == []


CHANGES = [
    ({"enable": None}, ("missing", "enable")),
    ({"leak": variable("leak", "output")}, ("extra", "leak")),
    ({"flow_out": {"name": "flowOut"}}, ("renamed", "flow_out")),
    ({"p_in": {"causality": "output"}}, ("direction", "p_in")),
    ({"enable": {"type": "integer"}}, ("type", "enable")),
    ({"flow_out": {"unit": "m3/s"}}, ("unit", "flow_out")),
    ({"flow_out": {"unit": "kg/s"}}, ("unit", "flow_out")),
    ({"T_in": {"maximum": 353.15}}, ("range", "T_in")),
    ({"T_in": {"maximum": 393.15}}, ("range", "T_in")),
    ({"T_set": {"start": 297.6}}, ("default", "T_set")),
]


@pytest.mark.parametrize(("change", "expected"), CHANGES)
def test_each_difference_is_found_once_against_the_document_and_the_baseline(change, expected):
    assert found(inspected(TABLE, model(**change))) == [expected]
    assert found(compare_builds(model(), model(**change), "old.fmu")) == [expected]


def test_a_build_that_only_respells_or_adds_a_unit_is_the_same():
    assert found(compare_builds(model(p_in={"unit": None}), model(flow_out={"unit": "m³/h"}), "old.fmu")) == []


POINTS = """
| Tag | Point | Type | Units | Range | Initial value |
|---|---|---|---|---|---|
| TT-1 | Inlet temperature | AI | °F | 40 to 200 | |
| SP-1 | Comfort level | AV | °F | See below | 75°F |
| SF-1 | Fan | BO | | On = run | |
"""


def test_a_points_list_in_words_speaks_of_quantities_and_not_of_ports():
    bound = model(T_set={"terms": ("comfort level",)})
    inspection = inspected(POINTS, described=bound)
    assert (found(inspection), inspection.compared, inspection.notes) == ([], 2, ())
    assert found(inspected(POINTS.replace("75°F", "72°F"), described=bound)) == [("default", "T_set")]
    assert found(inspected(POINTS.replace("200", "250"))) == [("range", "T_in")]
    assert found(inspected(POINTS.replace("AI | °F", "AI | psi"))) == [("unit", "T_in")]


def test_a_typical_range_is_no_limit():
    narrow = model(T_in={"maximum": 353.15})
    assert found(inspected(TABLE.replace("| Range", "| Typical range"), narrow)) == []
    assert found(inspected(f"The table gives typical value ranges.\n{TABLE}", narrow)) == []


@pytest.mark.parametrize("cell", ["n/a", "#REF!", "1O0", "1,234"])
def test_a_cell_that_cannot_be_read_is_named(cell):
    (note,) = inspected(f"| Input | Min | Max |\n|---|---|---|\n| T_in | 273.15 | {cell} |").notes
    assert f"the max of T_in, '{cell}'" in note


def test_full_width_digits_are_read():
    assert ("range", "T_in") in found(inspected("| Name | Max |\n|---|---|\n| T_in | \uff14\uff10\uff10 |"))


def test_only_this_fmus_part_of_a_system_description_counts():
    other = "## Controller\n\n| Name | I/O |\n|---|---|\n| flow_out | I |\n| T_in | O |\n| gain_k | I |\n"
    assert found(inspected(f"{other}\n## Heater\n{TABLE}")) == []
    assert found(inspected(f"{other}\n## The plant\n{TABLE}")) == []


def test_an_array_is_listed_by_its_name():
    fmu = interface(*(variable(f"x_pos[{index}]", "input") for index in (1, 2, 3)))
    for name in ("x_pos", "x_pos[1..3]"):
        assert found(inspected(f"| Name | I/O |\n|---|---|\n| {name} | I |", fmu)) == []


def test_a_typical_range_of_an_output_is_no_requirement():
    table = "| Output | Range |\n|---|---|\n| flow_out | 1 to 5 |"
    assert len(find_requirements([markdown(table)])) == 1
    assert find_requirements([markdown(table.replace("Range", "Typical range"))]) == []
    assert find_requirements([markdown("The other file has typical value ranges."), markdown(table)]) == []


def test_a_table_of_connections_lists_no_signals():
    assert found(inspected(f"{TABLE}\n| Output | Input |\n|---|---|\n| pump.p_out | heater.p_in |")) == []


@pytest.mark.parametrize(
    ("listed", "built", "is_renamed"),
    [
        ("oil_temperature", "TemperatureOil", True),
        ("pumpSpeed2", "speedPump2.in1", True),
        ("pumpSpeed1", "speedPump2.in1", False),
        ("tank_to_sump", "sump_to_tank", False),
        ("gain_1_2", "gain_2_1", False),
    ],
)
def test_the_same_words_in_another_order_are_a_renaming(listed, built, is_renamed):
    fmu = interface(*(variable(name, "output") for name in ("flow_out", built)))
    text = f"| Name | I/O |\n|---|---|\n| flow_out | O |\n| {listed} | O |"
    expected = [("renamed", listed)] if is_renamed else [("missing", listed), ("extra", built)]
    assert sorted(found(inspected(text, fmu))) == sorted(expected)


def test_the_elements_of_a_renamed_array_are_renamed():
    fmu = interface(*(variable(f"Position_Setpoint[{index}]", "output") for index in (1, 2)))
    text = "| Name | I/O |\n|---|---|\n| Position[1] | O |\n| Position[2] | O |"
    assert found(inspected(text, fmu)) == [("renamed", "Position[1]"), ("renamed", "Position[2]")]


@pytest.mark.parametrize(
    ("remark", "extra"),
    [
        ("Only relevant variables will be described for each FMU.", []),
        ("The tables list only the most important signals.", []),
        ("Not all inputs and outputs are listed.", []),
        ("Only the main pump has signals that are listed as critical.", [("extra", "leak")]),
        ("All relevant variables are described.", [("extra", "leak")]),
    ],
)
def test_a_document_that_says_it_lists_a_selection_omits_nothing(remark, extra):
    fmu = model(leak=variable("leak", "output"), enable=None)
    assert found(inspected(f"{remark}\n{TABLE}", fmu)) == [("missing", "enable"), *extra]


def test_a_parameter_listed_for_a_whole_system_may_be_another_fmus():
    connections = "| Output | Input |\n|---|---|\n| `heater.flow_out` | `tank.flow_in` |\n\n"
    parameters = "| Parameter | Default |\n|---|---|\n| T_set | 300 K |\n| V_tank | 2 |\n"
    inspection = inspected(connections + parameters)
    assert found(inspection) == [("default", "T_set")]
    assert inspection.notes[0].endswith("this FMU does not have them: V_tank")
    for text in (parameters, f"{connections}## Heater\n\n{parameters}"):
        assert found(inspected(text)) == [("default", "T_set"), ("missing", "V_tank")]


def test_another_components_short_symbols_are_not_this_fmus():
    other = "## Valve\n\n| Name | I/O |\n|---|---|\n| flow_out | I |\n| Kp | P |\n| Ki | P |\n| Kd | P |\n"
    assert found(inspected(TABLE.replace("Global", "Heater") + "\n" + other)) == []


@pytest.mark.parametrize(
    ("titles", "cells", "facts", "aspects"),
    [
        ("Max. error | Sample interval", "0.1 | 1 to 2", {"minimum": 0.0, "maximum": 10.0}, []),
        ("Low alarm | High alarm", "2 | 8", {"minimum": 0.0, "maximum": 10.0}, []),
        ("Max. rate | Max", "2 | 8", {"minimum": 0.0, "maximum": 8.0}, []),
        ("Unit | Range", "bar | 0, 10", {"unit": "Pa", "minimum": 0.0, "maximum": 1e6}, ["unit"]),
        ("Unit | Range", "Pa | 0 to 1e10", {"unit": "Pa", "minimum": 0.0, "maximum": 5e9}, ["range"]),
        ("Unit | Range", "- | 0 to 9", {"type": "integer", "minimum": 0.0, "maximum": 2.0**31 - 1}, []),
        ("Unit | Default", "F | 1e-12", {"unit": "F", "start": 2e-12}, ["default"]),
        ("Unit | Default", "F | 1e-12", {"unit": "F", "start": 0.0}, ["default"]),
        ("Unit | Default", "- | 32 °F", {"unit": "degC", "start": 0.0}, []),
        ("Unit | Default", "m | 1", {"unit": "m", "start": float("inf")}, ["default"]),
    ],
)
def test_columns_and_magnitudes(titles, cells, facts, aspects):
    fmu = interface(variable("k_p", "parameter", **facts))
    inspection = inspected(f"| Name | {titles} |\n|---|---|---|\n| k_p | {cells} |", fmu, fmu)
    assert [aspect for aspect, _ in found(inspection)] == aspects


def test_a_default_that_is_no_number_in_both_builds_has_not_changed():
    fmu = model(T_set={"start": float("nan")})
    assert found(compare_builds(fmu, fmu, "old.fmu")) == []
