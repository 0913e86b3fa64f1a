"""The example's system of two FMUs, as its user meets it."""

import csv
import shlex
import shutil
import zipfile

import pytest

from pytest_fmu_mt.cli import main
from tests.support.models import EXAMPLE, from_source
from tests.support.systems import simulate

TOWER = EXAMPLE / "tower"
LEVEL_WIRE = 'endElement="controller" endConnector="level"/>'
FAULTS = {
    "controller: no integral action": ("controller", "(speed(v, x) - x[INTEGRAL]) / v[INTEGRAL_TIME]", "0"),
    "tank: a leak": ("tank", "x[FLOW] - v[DEMAND]", "x[FLOW] - v[DEMAND] - 0.3 * x[HEIGHT]"),
    "wiring: metres read as centimetres": (None, LEVEL_WIRE, f'suppressUnitConversion="true" {LEVEL_WIRE}'),
    "wiring: a sensor that reads 2% high": (
        None,
        LEVEL_WIRE,
        LEVEL_WIRE.replace("/>", '><ssc:LinearTransformation factor="1.02"/></ssd:Connection>'),
    ),
}


@pytest.fixture
def tower(project):
    project.copy(*(path for path in TOWER.iterdir() if path.name == "mrs" or path.is_file()))
    return project


def source_of(name):
    return TOWER / "model" / name / f"{name}.c"


def seed(project, tmp_path, fault):
    component, old, new = FAULTS[fault]
    if component:
        project.add_fmu(from_source(source_of(component), tmp_path, old, new), f"{component}.fmu")
    else:
        project.write("tower.ssd", (TOWER / "tower.ssd").read_text().replace(old, new))


def run(project, *arguments, process=False):
    return project.run(*arguments, fmu="tower.ssd", process=process)


@pytest.mark.slow
def test_the_suite_is_generated_from_the_document_and_passes(tower):
    shutil.rmtree(tower.path / "mrs")
    result = run(
        tower, "--spec=tower.md", "--mt-provider=rules", "--mt-mutation=none", "--mt-tests-per-mr=2", process=True
    )
    result.assert_outcomes(passed=16)
    requirements = tower.report["fmus"][0]["requirements"]
    assert requirements["covered"] == requirements["total"] == 8


def test_the_stored_suite_passes_with_its_sanity_checks_and_is_drawn(tower, monkeypatch):
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tower.path / "r.md"))
    result = run(tower, "--spec=tower.md", "--mt-frozen", "--mt-sanity", "--mt-html=r.html", process=True)
    result.assert_outcomes(passed=43)
    (found,) = tower.report["fmus"]
    assert found["warnings"] == []
    assert any("coupling" in test["nodeid"] for test in found["tests"]["items"])
    assert {"source": "tank.level", "target": "controller.level"} in found["structure"]["wires"]
    assert "<title>tank.level to controller.level</title>" in (tower.path / "r.html").read_text(encoding="utf-8")
    assert 'n0 -->|"pump_speed"| n1' in (tower.path / "r.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("fault", FAULTS)
def test_a_seeded_fault_fails_the_suite(tower, tmp_path, fault):
    seed(tower, tmp_path, fault)
    outcomes = run(tower, "--mt-mutation=none", "--mt-traces=none", "--tb=no").parseoutcomes()
    assert outcomes["failed"] >= 5
    assert "errors" not in outcomes


@pytest.mark.parametrize("workers", [0, pytest.param(2, marks=pytest.mark.slow)])
def test_a_baseline_names_the_replaced_component_and_a_failure_replays(tower, tmp_path, workers):
    seed(tower, tmp_path, "tank: a leak")
    result = run(tower, "-k", "MR006", "--mt-mutation=none", f"--mt-baseline={TOWER / 'tower.ssd'}", f"-n{workers}")
    result.assert_outcomes(failed=5)
    baseline = tower.report["fmus"][0]["baseline"]
    assert baseline["replaced"] == ["tank"]
    assert {(change["old_outcome"], change["new_outcome"]) for change in baseline["changes"]} == {("passed", "failed")}

    script = next(tower.path.rglob("replay.txt"))
    for line in script.read_text().splitlines()[1:]:
        assert not line or main(shlex.split(line)[1:]) == 0
    replayed = sorted(script.parent.glob("*.replayed.csv"))
    assert replayed
    for path in replayed:
        again, recorded = (
            list(csv.DictReader(p.read_text().splitlines()))
            for p in (path, path.with_name(path.name.replace("replayed", "outputs")))
        )
        assert again == [{name: row[name] for name in again[0]} for row in recorded]


@pytest.mark.parametrize("name", ["controller", "tank"])
def test_a_committed_fmu_is_that_of_its_source(tmp_path, name):
    committed, output = TOWER / f"{name}.fmu", {"controller": "pump_speed", "tank": "level"}[name]
    with zipfile.ZipFile(committed) as archive:
        assert archive.read("modelDescription.xml") == source_of(name).with_name("modelDescription.xml").read_bytes()
        assert len(archive.namelist()) == 4
    inputs = {"controller": {"level": 290.0}, "tank": {"demand": 25.0, "pump_speed": 0.6}}[name]
    fresh = simulate(from_source(source_of(name), tmp_path), output, steps=50, inputs=inputs)[0]
    assert simulate(committed, output, steps=50, inputs=inputs)[0] == pytest.approx(fresh, abs=1e-10)
