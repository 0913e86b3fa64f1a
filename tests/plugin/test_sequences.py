"""An MR without `when`, through pytest."""

import re
import shlex
import shutil
import subprocess
import sys

import numpy as np
import pytest
import yaml

from pytest_fmu_mt.cli import main
from tests.support import manual
from tests.support.logic_models import PURGE
from tests.support.models import ROOT

EXAMPLES = [text for _, text in manual.blocks("yaml", [ROOT / "docs" / "sequences.md"])]


def prepare(project, *texts, fault=0):
    PURGE.build(project.path, fault)
    project.relations(*(text if "scenario:" in text else f"scenario: s\n{text}" for text in texts), folder="mrs/m")


def run(project, *arguments, **options):
    return project.run("--mt-dir=mrs/m", "--mt-tests-per-mr=2", *arguments, fmu="purge.fmu", **options)


def test_the_manual_passes_with_every_report(project):
    prepare(project, *EXAMPLES)
    shutil.copyfile(project.path / "purge.fmu", project.path / "old.fmu")
    result = run(project, "--mt-html=r.html", "--mt-traces=all", "--mt-baseline=old.fmu", "--mt-mutation=all")
    result.assert_outcomes(passed=2 * len(EXAMPLES))
    assert "Triggers: 2 of 2 expectations fired" in result.stdout.str()
    (report,) = project.report["fmus"]
    first = report["triggers"][0]
    assert first["triggers"] > 1
    assert {"text": "tripped", "role": "trigger", "when_true": True, "when_false": True} in first["decisions"]
    assert report["baseline"]["changes"] == []
    assert report["mutation"]["faults"]["killed"] > 0
    assert f"Fired {first['triggers']} times" in (project.path / "r.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(("example", "fault", "most_points"), [(0, 1, 5), (2, 2, 8)])
def test_exploring_prints_a_short_test_that_fails_when_it_is_pasted(project, example, fault, most_points):
    prepare(project, EXAMPLES[example], fault=fault)
    result = run(project, "--mt-explore=100", "-k", "explore", "--mt-mutation=none")
    result.assert_outcomes(failed=1)
    assert re.search(r"Explored: MR001 \d+ cases?", result.stdout.str())
    (item,) = project.report["fmus"][0]["tests"]["items"]
    pasted = item["reason"][item["reason"].index("tests:\n") :]
    (test,) = yaml.safe_load(pasted)["tests"]
    assert max(len(signal["points"]) for signal in (test["given"] | test.get("when", {})).values()) <= most_points
    for built, failures in ((fault, 1), (0, 0)):
        prepare(project, f"{EXAMPLES[example]}{pasted}\n", fault=built)
        outcomes = run(project, "--mt-mutation=none").parseoutcomes()
        assert (outcomes.get("failed", 0), outcomes.get("errors", 0)) == (failures, 0)


def test_python_has_one_run_without_when(project):
    prepare(project, EXAMPLES[3])
    project.write(
        "test_own.py",
        """
        def test_own(mt_pair):
            run = mt_pair(given={"p": "sequence"})
            run.check("valve", "whenever", condition="p < 1.9", response="not valve")
            assert run.seed["valve"].any()
        """,
    )
    run(project, "test_own.py::test_own").assert_outcomes(passed=1)


def test_a_failing_sequence_is_the_same_however_it_is_selected(project):
    def failure(*arguments, **options):
        run(project, "--mt-mutation=none", *arguments, **options)
        items = project.report["fmus"][0]["tests"]["items"]
        return next((each["given"], each["then"]) for each in items if each["outcome"] == "failed")

    prepare(project, EXAMPLES[0], fault=1)
    first = failure()
    assert failure("--lf") == first
    assert failure("-n1", process=True) == first
    assert failure("-k", "T1") == first


def claim(condition):
    return f"then:\n  valve:\n    - {{relation: whenever, condition: {condition}, response: not valve}}\n"


def test_tests_are_the_same_whichever_mr_asks_for_the_survey(project):
    def last_mr(*arguments):
        assert run(project, "--mt-mutation=none", *arguments).ret == 0
        items = project.report["fmus"][0]["tests"]["items"]
        return sorted(str((each["given"], each["then"])) for each in items if each["mr"] == "MR002")

    prepare(project, EXAMPLES[0], claim("p < 1"))
    first = last_mr()
    assert len(set(first)) == 2
    assert last_mr("-k", "MR002") == first
    project.write("conftest.py", "def pytest_collection_finish(session):\n    session.items.reverse()\n")
    assert last_mr() == first


@pytest.mark.skipif(sys.platform == "darwin", reason="the example has no macOS binary")
def test_fmpy_replays_a_sequence(project):
    project.relations(
        "scenario: s\nsimulation: {stop_time: 200, step_size: 1}\nranges: {engine_load: [0.1, 0.9]}\n"
        "then: {position_valve: {relation: bounded, max: 1}}\n"
    )
    project.run("--mt-mutation=none", "--mt-tests-per-mr=1", "--mt-traces=all").assert_outcomes(passed=1)
    (script,) = project.path.rglob("replay.txt")
    command = shlex.split(script.read_text(encoding="utf-8").splitlines()[-1].replace("\\", "/"))
    subprocess.run([sys.executable, "-m", "fmpy.cli", *command[1:]], check=True, timeout=120)
    recorded, replayed = (
        np.genfromtxt(script.with_name(f"seed.{name}.csv"), delimiter=",", names=True)["temperature_oil"]
        for name in ("outputs", "replayed")
    )
    assert np.ptp(recorded) > 0
    np.testing.assert_allclose(replayed, recorded, rtol=1e-9)


def test_a_condition_outside_the_range_is_an_error_with_file_and_line(project, capsys):
    prepare(project, EXAMPLES[0])
    check = ["check", "purge.fmu", "--mt-dir=mrs/m"]
    assert main(check) == 0
    prepare(project, claim("leak and p > 6 bar"))
    assert main(check) == 1
    error = r"MR001\.mr\.yaml:\d+: 'p > 6 bar' is never true, since p stays between 0 bar and 5 bar"
    assert re.search(error, capsys.readouterr().out)
    result = run(project)
    assert result.ret == 1
    assert re.search(error, result.stdout.str())


@pytest.mark.parametrize(
    ("condition", "reason"),
    [("p > 1 and tripped", "never true: tripped"), ("valve and p < 1", "each part of its condition held, but not")],
)
def test_a_claim_that_never_fired_says_why_unless_tests_were_left_out(project, condition, reason):
    def printed(*arguments):
        return " ".join(run(project, "--mt-mutation=none", *arguments).stdout.str().split())

    prepare(project, f"{claim('p < 1')}{claim(condition).splitlines()[-1]}\ngiven: {{leak: false}}\n")
    whole = printed("--mt-html=r.html")
    assert f"fired 0 times; {reason}" in whole
    assert "no test judged" in whole
    assert reason in (project.path / "r.html").read_text(encoding="utf-8")
    part = printed("-k", "T1")
    assert "fired 0 times in the tests that ran" in part
    assert "no test judged" not in part + printed("--mt-explore=4", "-k", "explore")
