"""A first run always leaves something to go on from, and says where the FMU and its document differ."""

import json
import zipfile

import pytest
import yaml

from tests.support.tiny import tiny_fmu, write_mr

SPEC = """
## 3.2 Heating

A. When the zone demand rises, the coil duty shall rise.

B. Ducts shall be of steel.
"""
TABLE = "| Name | I/O | Unit |\n|---|---|---|\n| u1 | I | bar |\n| y1 | O | |\n"


@pytest.fixture
def run(pytester, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    tiny_fmu(pytester.path / "m.fmu", {"u1": {"start": 1, "min": 0, "max": 2, "unit": "Pa"}}, {"y1": {}}, "y1 = u1;")

    def run(spec, *options):
        (pytester.path / "spec.md").write_text(spec, encoding="utf-8")
        return pytester.runpytest("--fmu=m.fmu", "--spec=spec.md", "--mt-dir=mt", "--mt-mutation=none", *options)

    return run


def listed(pytester):
    assert (pytester.path / "mt/model.yaml").exists()
    return {
        entry["id"]: entry
        for entry in yaml.safe_load((pytester.path / "mt/requirements.yaml").read_text()).get("requirements", ())
    }


def test_unbound_terms_are_listed_and_can_be_bound(pytester, run):
    result = run(SPEC)
    assert result.ret == 1
    assert result.parseoutcomes()["passed"] > 0  # what every FMU owes
    assert "--mt-provider files" in " ".join(result.stdout.str().split())
    first, second = listed(pytester).values()
    assert (first["id"], first["unbound"], first.get("testable", True)) == ("3.2.A", ["zone demand", "coil duty"], True)
    assert (second["id"], second["testable"]) == ("3.2.B", False)

    (pytester.path / "mt/model.yaml").write_text("variables:\n  u1: {terms: [zone demand]}\n  y1: {terms: coil duty}\n")
    assert run(SPEC).ret == 0
    assert "unbound" not in listed(pytester)["3.2.A"]


def test_a_document_without_requirements_gets_both_files(pytester, run):
    assert run("A pump.").ret == 1
    assert listed(pytester) == {}


def test_an_fmu_for_another_platform_is_listed_and_inspected_all_the_same(pytester, run):
    with zipfile.ZipFile(pytester.path / "m.fmu") as fmu:
        description = fmu.read("modelDescription.xml")
    with zipfile.ZipFile(pytester.path / "m.fmu", "w") as fmu:
        fmu.writestr("modelDescription.xml", description)
        fmu.writestr("binaries/sparc/m.so", "")
    result = run(SPEC + "\n" + TABLE)
    assert result.ret == 1
    assert list(listed(pytester)) == ["3.2.A", "3.2.B"]
    assert "u1 is listed in bar, and is in Pa in the FMU" in " ".join(result.stdout.str().split())


FMI_1 = """<fmiModelDescription fmiVersion="1.0" modelIdentifier="m"><ModelVariables>
<ScalarVariable name="u1" valueReference="0" causality="input"><Real unit="Pa" start="1"/></ScalarVariable>
<ScalarVariable name="y1" valueReference="1" causality="output"><Real/></ScalarVariable>
<ScalarVariable name="k1" valueReference="2" variability="parameter"><Real start="1"/></ScalarVariable>
</ModelVariables></fmiModelDescription>"""
SCHEDULED = """<fmiModelDescription fmiVersion="3.0"><ScheduledExecution modelIdentifier="m"/><ModelVariables>
<Float64 name="u1" valueReference="0" causality="input" unit="Pa" start="1"/>
<Float64 name="y1" valueReference="1" causality="output"/>
<Float64 name="k1" valueReference="2" causality="parameter" start="1"/>
</ModelVariables></fmiModelDescription>"""


@pytest.mark.parametrize(("description", "standard"), [(FMI_1, "FMI 1.0"), (SCHEDULED, "scheduled execution")])
def test_an_fmu_of_another_standard_is_listed_and_inspected_all_the_same(pytester, run, description, standard):
    with zipfile.ZipFile(pytester.path / "m.fmu", "w") as fmu:
        fmu.writestr("modelDescription.xml", description)
    spec = f"{SPEC}\n{TABLE}\n| Parameter | Default |\n|---|---|\n| k1 | 2 |\n"
    for writes_nothing in ("--mt-frozen", "--collect-only"):
        assert run(spec, writes_nothing).ret == pytest.ExitCode.USAGE_ERROR
        assert not (pytester.path / "mt").exists()
    result = run(spec)
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    assert f"{standard} is not supported" in result.stderr.str()
    assert list(listed(pytester)) == ["3.2.A", "3.2.B"]
    result.stdout.fnmatch_lines(["*u1 is listed in bar, and is in Pa in the FMU*", "*k1*2*1*"])


@pytest.fixture
def relation(pytester):
    write_mr(
        pytester.path / "mt",
        "MR1",
        "{u1: increase}",
        "{y1: eventually_increases}",
        simulation="{stop_time: 5, step_size: 0.5}",
    )


@pytest.mark.usefixtures("relation")
def test_a_disagreement_warns_until_it_is_asked_to_fail(pytester, run):
    reports = ("--mt-frozen", "--mt-json=r.json", "--mt-html=r.html", "--junitxml=r.xml")
    assert run(TABLE, *reports).ret == 0
    (found,) = json.loads((pytester.path / "r.json").read_text())["fmus"][0]["interface"]["disagreements"]
    assert (found["aspect"], found["variable"]) == ("unit", "u1")
    assert found["message"] in (pytester.path / "r.html").read_text(encoding="utf-8")

    result = run(TABLE, "--mt-check-interface", *reports)
    assert (result.ret, result.parseoutcomes()["failed"]) == (1, 1)
    assert 'name="interface-unit-u1"' in (pytester.path / "r.xml").read_text()
    assert run(TABLE.replace("bar", "N/m²"), "--mt-check-interface", "--mt-frozen").ret == 0


@pytest.mark.usefixtures("relation")
def test_the_baseline_has_a_gate_for_outputs_and_one_for_the_interface(pytester, run):
    tiny_fmu(pytester.path / "old.fmu", {"u1": {"start": 1, "unit": "bar"}}, {"y1": {}}, "y1 = 2 * u1;")
    assert run("A pump.", "--mt-baseline=old.fmu").ret == 0
    moved = run("A pump.", "--mt-baseline=old.fmu", "--mt-check-baseline")
    assert moved.ret == 1
    moved.stdout.fnmatch_lines(["*moved from the baseline by more than 1%: y1*"])
    assert run("A pump.", "--mt-baseline=old.fmu", "--mt-check-interface").parseoutcomes()["failed"] == 1
    assert run("A pump.", "--mt-baseline=m.fmu", "--mt-check-baseline", "--mt-check-interface").ret == 0
