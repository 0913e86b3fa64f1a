"""`connect` and `replay`, and the other commands on a system."""

from importlib.resources import files

import pytest
from lxml import etree

from pytest_fmu_mt.ssp import open_model
from tests.support.models import EXAMPLE
from tests.support.tiny import tiny_fmu

TOWER = EXAMPLE / "tower" / "tower.ssd"


@pytest.fixture
def fmus(tmp_path):
    def real(unit):
        return {"unit": unit, "start": 0}

    inputs = {"levelIn": real("cm"), "level_setpoint": real("cm"), "measured_flow": 0, "T": real("degC"), "mode": 0}
    outputs = {"valve": {"type": "Boolean"}, "p": {"unit": "bar"}}
    tiny_fmu(tmp_path / "my controller.fmu", inputs, outputs, "")
    inputs = {"opening": 0, "p": real("m")}
    outputs = {"level_out": {"unit": "m"}, "flow": {}, "warmth": {"unit": "K"}}
    tiny_fmu(tmp_path / "plant.fmu", inputs, outputs, "")
    return "c=my controller.fmu", "plant.fmu"


def wires(path):
    return {str(wire) for wire in open_model(path).interface.structure.wires}


def test_connects_by_name_and_unit_and_lists_the_rest(fmu_mt, fmus, tmp_path):
    status, printed = fmu_mt("connect", *fmus, "--pair", "plant.opening=c.valve", "-o", "sub/s.ssd")
    assert status == 0
    assert wires(tmp_path / "sub" / "s.ssd") == {
        "plant.level_out -> c.levelIn",
        "plant.flow -> c.measured_flow",
        "plant.warmth -> c.T",
        "c.valve -> plant.opening",
    }
    left_open = printed.partition("Left open")[2]
    assert "c.level_setpoint (cm)" in left_open
    assert "not c.p: 'bar' cannot be converted to 'm'" in left_open
    assert "as a number" not in printed
    schema = etree.XMLSchema(file=str(files("fmpy") / "ssp" / "schema" / "SystemStructureDescription.xsd"))
    schema.assertValid(etree.parse(tmp_path / "sub" / "s.ssd"))


def test_a_tie_is_left_open_and_one_file_can_be_used_twice(fmu_mt, fmus, tmp_path):
    status, printed = fmu_mt("connect", *fmus, "plant.fmu")
    assert (status, wires(tmp_path / "system.ssd")) == (0, set())
    assert "could take plant.level_out, plant2.level_out" in printed


def test_overwrites_nothing(fmu_mt, fmus, tmp_path):
    (tmp_path / "system.ssd").write_text("mine")
    assert fmu_mt("connect", *fmus)[0] == 2
    assert (tmp_path / "system.ssd").read_text() == "mine"


@pytest.mark.parametrize(
    ("pair", "message"),
    [
        ("c.valve", "write component.output=component.input"),
        ("c.vlave=plant.opening", "did you mean 'c.valve'?"),
        ("c.valve=plant.flow", "both are outputs"),
        ("c.p=plant.p", "'bar' cannot be converted to 'm'"),
    ],
)
def test_refuses_a_wrong_pair_and_writes_nothing(fmu_mt, fmus, tmp_path, pair, message):
    status, printed = fmu_mt("connect", *fmus, "--pair", pair)
    assert (status, message in printed, (tmp_path / "system.ssd").exists()) == (2, True, False)


def test_init_and_inspect(fmu_mt, tmp_path):
    assert fmu_mt("init", TOWER)[0] == 0
    assert "controller.pump_speed" in (tmp_path / "mrs" / "tower" / "MR001.mr.yaml").read_text()
    status, printed = fmu_mt("inspect", TOWER)
    lines = [" ".join(line.split()) for line in printed.splitlines()]
    assert status == 0
    assert {"Components (2)", "tank.level controller.level times 100", "Effects of raising one variable"} <= set(lines)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("{", "Invalid JSON"),
        ('{"step_size": 1, "steps": 0, "outputs": []}', "steps: Input should be greater than 0"),
        ('{"step_size": 1, "steps": 2, "outputs": [], "inputs": {"demand": [[1, 5]]}}', "must rise from 0"),
    ],
)
def test_replay_refuses_a_wrong_plan(fmu_mt, tmp_path, content, message):
    (tmp_path / "p.json").write_text(content)
    status, printed = fmu_mt("replay", TOWER, "p.json")
    assert (status, printed.startswith("fmu-mt: p.json: "), message in printed) == (2, True, True)
