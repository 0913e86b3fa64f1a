from pathlib import Path

import pytest

from pytest_fmu_mt.errors import InputError, MtError
from pytest_fmu_mt.relations.mr import Requirement, Signal, Simulation, Tolerance
from pytest_fmu_mt.store.folder import load_folder, mr_files, own_file
from pytest_fmu_mt.store.model_file import read_model
from pytest_fmu_mt.store.requirements_file import read_requirements
from tests.support.tank import TANK, relation_text

# Never edit this folder: every later release must open it as it is.
VERSION_1 = Path(__file__).with_name("version_1")


def test_a_folder_of_format_1_opens_whole():
    folder = load_folder(VERSION_1, TANK)
    assert folder.broken == {}
    assert folder.simulation == Simulation(3000, 1, 1e-6, "co-simulation", "cvode")
    inlet = folder.interface.variables["inlet"]
    assert (inlet.spec_name, inlet.minimum, inlet.nominal, inlet.setpoint) == (
        "inlet temperature",
        278.15,
        293.15,
        True,
    )
    assert folder.requirements.requirements[1] == Requirement(
        "010", "It shall be blue.", testable=False, reason="no variable"
    )
    first, signals, kinds, rejected = folder.relations
    assert (first.status, first.requirements, first.ranges["power"]) == ("approved", ("REQ-1",), (100, None))
    assert first.tests[1].when["power"] == Signal("increase", "ramp", to=900, at=450, over=200)
    assert first.tests[0].then[1].options["tolerance"] == Tolerance(0.01, 0.02)
    assert signals.tests[-1].when["u"].points == ((0, 1), (600, 2.5))
    assert len({relation.kind for relation in kinds.template.then}) == 20
    assert rejected.status == "rejected"


def test_one_broken_file_does_not_hide_the_others(files):
    files.write("b.mr.yml", relation_text("id: B"))
    files.write("C.MR.YAML", relation_text("id: C"))
    files.write("more/d.mr.yaml", relation_text("id: D"))
    broken = [files.write(name, "a: [") for name in ("a.mr.yaml", "model.yaml", "requirements.yml")]
    folder = load_folder(files.folder, TANK)
    assert [mr.id for mr in folder.relations] == ["C", "B", "D"]
    assert list(folder.broken) == broken


def test_an_id_used_in_two_files(files):
    files.write("a.mr.yaml", relation_text())
    copy = files.write("b.mr.yaml", relation_text())
    folder = load_folder(files.folder, TANK)
    assert len(folder.relations) == 1
    assert str(folder.broken[copy]) == f"{copy}:1: the id 'MR1' is already used by a.mr.yaml"


@pytest.mark.parametrize(
    ("name", "content", "proper"),
    [
        ("MR001.yaml", relation_text(), "MR001.mr.yaml"),
        ("heat_mr.yml", relation_text(), "heat.mr.yaml"),
        ("heat.mr.yaml.txt", relation_text(), "heat.mr.yaml"),
        ("heat.mr", relation_text(), "heat.mr.yaml"),
        ("MR002.yaml", "a: [", "MR002.mr.yaml"),
        ("models.yaml", "variables: {}", "model.yaml"),
    ],
)
def test_a_misnamed_file_is_noticed(files, name, content, proper):
    path = files.write(name, content)
    assert str(load_folder(files.folder, TANK).broken[path]).endswith(f"call it {proper}")


def test_other_files_are_left_alone(files):
    for name in ("notes.yaml", "README.md", "._a.mr.yaml", "a.mr.yaml~", ".git/a.mr.yaml"):
        files.write(name, "a: b")
    folder = load_folder(files.folder, TANK)
    assert (folder.relations, folder.broken, folder.requirements) == ((), {}, None)


def test_two_model_files(files):
    first, second = files.write("model.yaml", ""), files.write("model.yml", "")
    assert own_file(files.folder, "model") == first
    assert "keep only one" in str(load_folder(files.folder, TANK).broken[second])


def test_a_missing_folder_is_empty_and_a_file_is_no_folder(files):
    assert mr_files(files.folder / "none") == []
    with pytest.raises(MtError, match="cannot be read as a folder"):
        load_folder(files.write("a.mr.yaml", ""), TANK)


def test_relations_are_read_with_the_facts_of_model_yaml(files):
    files.write("model.yml", "stop_time: 1 h\nvariables:\n  u: {name: feed rate, unit: kg/s, max: 2}")
    files.write("a.mr.yaml", relation_text("given: {u: 3600 kg/h}"))
    wrong = files.write("b.mr.yaml", relation_text("id: B\ngiven: {u: 3, feed rate: 1}"))
    folder = load_folder(files.folder, TANK)
    case = folder.relations[0].template
    assert (case.given, case.simulation) == ({"u": pytest.approx(1)}, Simulation(3600))
    above, unknown = (problem.message for problem in folder.broken[wrong].problems)
    assert "above the maximum" in above
    assert unknown.endswith("did you mean 'u'?")


@pytest.mark.parametrize(
    ("name", "facts", "expected"),
    [
        ("power", {"range": [100, 5000]}, {"minimum": 100, "maximum": 2000, "range_stated": True}),
        ("power", {"Min": "0.1 kW", "unit": "watt"}, {"minimum": 100, "maximum": 2000, "unit": "W"}),
        ("inlet", {"range": "0 to 100 °C"}, {"minimum": 273.15, "maximum": 373.15}),
        ("u", {"unit": "°C", "nominal": "273.15 K"}, {"unit": "degC", "nominal": 0}),
        ("u", {"spec_name": "feed", "Set-Point": "yes"}, {"spec_name": "feed", "setpoint": True}),
        ("mode", {"nominal": "Eco"}, {"nominal": 2}),
        ("outlet", {"noise_floor": "0.1 degC"}, {"noise_floor": 0.1}),
    ],
)
def test_facts_about_a_variable(name, facts, expected):
    variable = read_model({"variables": {name: facts}}, TANK)[0].variables[name]
    assert {key: getattr(variable, key) for key in expected} == expected


def test_what_is_said_of_an_alias_holds_for_its_base():
    interface, _ = read_model({"variables": {"heater.P": {"nominal": 700}}}, TANK)
    assert interface.variables["power"].nominal == 700


def test_every_mistake_in_model_yaml_is_reported(files):
    lines = {
        "stop_time: 5": "also given under 'simulation'",
        "simulation: {stop_time: 6}": None,
        "variables:": None,
        "  powr: {}": "did you mean 'power'?",
        "  inlet: {unit: degC}": "the FMU gives inlet in 'K'",
        "  u: {range: [0, 1], nominal: 2}": "above the maximum",
        "  gain: {range: [0, 1], min: 0}": "either 'range' or 'min'",
        "  power: {range: [-9, -1]}": "no value lies in this range",
        "  mass: {nominl: 1}": "did you mean 'nominal'?",
    }
    with pytest.raises(InputError) as raised:
        read_model(files.write("model.yaml", "\n".join(lines)), TANK)
    expected = [(number, text) for number, text in enumerate(lines.values(), 1) if text]
    for problem, (number, text) in zip(raised.value.problems, expected, strict=True):
        assert problem.place.line == number
        assert text in problem.message


def test_every_mistake_in_requirements_yaml_is_reported(files):
    text = "requirements:\n- {id: A, quote: a}\n- {id: A, quote: b}\n- {id: B}\n- {id: C, quote: c, page: x}"
    with pytest.raises(InputError) as raised:
        read_requirements(files.write("requirements.yaml", text))
    assert [problem.place.line for problem in raised.value.problems] == [3, 4, 5]


def test_an_empty_requirements_file_is_not_a_list_of_none(files):
    with pytest.raises(InputError, match="is empty"):
        read_requirements(files.write("requirements.yaml", ""))


@pytest.mark.parametrize("name", ["model.yaml", "requirements.yaml"])
def test_a_newer_format_says_to_upgrade(files, name):
    path = files.write(name, "version: 2\nnovelty: 1")
    (problem,) = load_folder(files.folder, TANK).broken[path].problems
    assert "upgrade" in problem.message
