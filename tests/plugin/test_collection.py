import subprocess
import sys

import pytest

from tests.support.models import build
from tests.support.project import LOAD_CLOSES_VALVE, LOAD_OPENS_VALVE, WATER_BALANCE

ORDINARY = "def test_ordinary():\n    assert 1 + 1 == 2\n"


@pytest.fixture
def project(project):
    project.relations(LOAD_OPENS_VALVE, WATER_BALANCE)
    project.write("tests/test_ordinary.py", ORDINARY)
    return project


def test_relations_run_beside_ordinary_tests(project):
    result = project.run("-v")
    result.assert_outcomes(passed=4)
    result.stdout.fnmatch_lines(["fmu-mt: relations in mrs/loc; no LLM is called", "*MR001.mr.yaml::MR001-T1 PASSED*"])


@pytest.mark.parametrize(
    ("selection", "passed"),
    [
        (["-k", "MR001"], 2),
        (["-m", "MR002"], 1),
        (["-m", "REQ-07"], 2),
        (["-m", "REQ_04 or REQ_13"], 3),
        (["-m", "requirement(id='REQ-04')"], 1),
        (["-m", "performance"], 1),
        (["-m", "not mt"], 1),
        (["mrs/loc/MR001.mr.yaml::MR001-T2"], 1),
        (["mrs/loc/MR001.mr.yaml"], 2),
        (["tests"], 4),
        (["--ignore=mrs/loc/MR001.mr.yaml"], 2),
    ],
)
def test_selection(project, selection, passed):
    result = project.run("--strict-markers", *selection)
    assert (result.ret, result.parseoutcomes()["passed"]) == (0, passed)


def test_naming_one_ordinary_test_says_that_no_relation_ran(project):
    result = project.run("tests/test_ordinary.py::test_ordinary")
    result.assert_outcomes(passed=1)
    result.stdout.fnmatch_lines(["*no relation was run*"])


def test_last_failed_and_exit_first(project):
    project.relations(LOAD_CLOSES_VALVE, WATER_BALANCE)
    project.run("-x").assert_outcomes(failed=1)
    assert (project.report["tests"]["failed"], project.report["mutation"]) == (1, {})
    project.run("--lf").assert_outcomes(failed=1)


def test_ini_keys_and_testpaths(project):
    project.pytester.makeini("[pytest]\ntestpaths = tests\nfmu = loc.fmu\nmt_mutation = none\n")
    project.run(fmu=None).assert_outcomes(passed=4)
    assert project.report["mutation"] == {}
    project.run("--mt-mutation=recorded", fmu=None)
    assert set(project.report["mutation"]) == {"paper", "faults"}


def test_a_renamed_build_finds_its_relations(project):
    project.add_fmu(project.path / "loc.fmu", "build/cooler #2 (100%).fmu")
    project.run(fmu="build/cooler #2 (100%).fmu").assert_outcomes(passed=4)


@pytest.mark.parametrize("folder", ["build/relations", ".relations", "../elsewhere"])
def test_a_folder_that_pytest_would_not_search(project, folder):
    project.relations(WATER_BALANCE, folder=folder)
    project.run(f"--mt-dir={folder}").assert_outcomes(passed=2)


def test_rejected_relations_do_not_run_and_approved_ones_can_run_alone(project):
    project.relations(
        LOAD_OPENS_VALVE, WATER_BALANCE + "    status: approved\n", LOAD_CLOSES_VALVE + "    status: rejected\n"
    )
    project.run().assert_outcomes(passed=4)
    project.run("--mt-approved-only").assert_outcomes(passed=2)


def test_one_broken_file_does_not_hide_the_others(project):
    project.relations(LOAD_OPENS_VALVE.replace("position_valve", "position_valv"), WATER_BALANCE)
    result = project.run()
    result.assert_outcomes(passed=2, errors=1)
    result.stdout.fnmatch_lines(["mrs/loc/MR001.mr.yaml:10: *position_valv*did you mean 'position_valve'?*"])
    assert "Traceback" not in result.stdout.str()
    assert project.run("-m", "REQ-04").ret == 1


def test_several_fmus_and_one_that_is_not_built(project):
    project.add_fmu(build("loc", "water_leak"), "leaky.fmu")
    project.relations(WATER_BALANCE, folder="other")
    project.pytester.makeini("[pytest]\nmt_fmus =\n  loc.fmu\n  leaky.fmu dir=other\n  build/later.fmu\n")
    result = project.run(fmu=None)
    result.assert_outcomes(passed=4, failed=1, errors=1)
    result.stdout.fnmatch_lines(["ERROR build/later.fmu::load*"])
    project.run(fmu="leaky.fmu").assert_outcomes(passed=1, failed=1)


def test_two_builds_share_one_folder(project):
    project.add_fmu(build("loc", "water_leak"), "leaky.fmu")
    result = project.run("--fmu", "leaky.fmu", "-k", "MR002")
    result.stdout.fnmatch_lines(["FAILED mrs/loc/MR002.mr.yaml::MR002-T1[[]leaky.fmu[]]*"])
    result.assert_outcomes(passed=1, failed=1)


def test_spec_works_beside_a_plugin_that_owns_the_option(project):
    project.write("owner.py", 'def pytest_addoption(parser):\n    parser.addoption("--spec", action="store_true")\n')
    project.write("notes.md", "Nothing.\n")
    project.pytester.syspathinsert()
    project.run("-p", "owner", "--spec", "notes.md").assert_outcomes(passed=4)
    project.run("-p", "owner", "--spec", "tests", fmu=None).assert_outcomes(passed=1)


def test_an_fmu_elsewhere_that_hides_the_ini_file_is_named(project, monkeypatch):
    project.write("here/pytest.ini", "[pytest]\n")
    project.write("there/pytest.ini", "[pytest]\n")
    project.add_fmu(project.path / "loc.fmu", "there/loc.fmu")
    monkeypatch.chdir("here")
    result = project.run("--mt-dir=../mrs/loc", "--fmu", "../there/loc.fmu", fmu=None)
    assert "--fmu=../there/loc.fmu" in result.stdout.str()


def test_unused_it_imports_nothing_heavy_and_changes_nothing(project):
    project.write(
        "tests/test_light.py",
        """
        import sys
        def test_light():
            heavy = {"numpy", "fmpy", "openai", "docling", "pydantic", "yaml", "lxml", "pint"}
            assert not heavy & set(sys.modules)
        """,
    )
    command = [sys.executable, "-m", "pytest", "-p", "no:hypothesispytest"]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "2 passed" in output
    assert "metamorphic" not in output


def test_no_relation_is_hidden_from_collection(project):
    project.write("conftest.py", 'collect_ignore_glob = ["*.yaml"]\n')
    project.write("mrs/loc/build/deep.mr.yaml", "    version: 1\n    id: DEEP" + WATER_BALANCE)
    project.write("common/linked.mr.yaml", "    version: 1\n    id: LINKED" + WATER_BALANCE)
    (project.path / "mrs/loc/linked").symlink_to(project.path / "common")
    (project.path / "mrs/loc/loop").symlink_to(project.path / "mrs")
    project.run().assert_outcomes(passed=6)
