"""An MR without `when`, through pytest."""

import re
import shutil

import pytest
import yaml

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
