"""Reports agree with the exit status, count only what was checked, and harm no file or log."""

import os
import re
from xml.etree import ElementTree

import pytest

from tests.support.tiny import tiny_fmu, write_mr

U = "{u: {to: 2, at: 20}}"
TWO = "version: 1\nrequirements:\n- {id: R1, quote: y rises with u}\n- {id: R2, quote: the alarm trips above 1}\n"
ALARM = "alarm: {relation: holds, condition: alarm, while: trip > 1, requirement: R2}"


def build(path, limit=3):
    outputs = {"y": {}, "alarm": {"type": "Boolean"}}
    tiny_fmu(path, {"u": 1, "trip": 0}, outputs, "y = fmin(u, limit); alarm = trip > 1;", {"limit": limit})


@pytest.fixture
def run(project):
    build(project.path / "m.fmu")
    write_mr("mrs/m", "A", U, "{y: eventually_increases}", "requirements: [R1]")
    return lambda *arguments, **how: project.run("--mt-mutation=none", *arguments, fmu="m.fmu", **how)


@pytest.mark.parametrize(("trip", "covered"), [(0, 1), (2, 2)])
def test_a_requirement_is_covered_by_its_own_expectation(project, run, trip, covered):
    project.write("mrs/m/requirements.yaml", TWO)
    then = f"{{y: {{relation: eventually_increases, requirement: R1}}, {ALARM}}}"
    write_mr("mrs/m", "A", U, then, f"requirements: [R1, R2]\ngiven: {{trip: {trip}}}")
    run()
    assert project.report["requirements"]["covered"] == covered


@pytest.mark.parametrize(
    ("use", "covered"),
    [("pair.time", 1), ("assert pair.difference('y')[-1] > 0", 2), ("pair.check('y', 'rises')", 2)],
)
def test_a_python_test_covers_only_if_it_uses_its_pair(project, run, use, covered):
    project.write("mrs/m/requirements.yaml", TWO)
    head = "import pytest\n@pytest.mark.requirement('R2')\ndef test_a(mt_pair):\n"
    project.write("test_a.py", f"{head}    pair = mt_pair(when={{'u': {{'to': 2}}}})\n    {use}\n")
    assert run().ret == 0
    assert project.report["requirements"]["covered"] == covered


def test_without_a_list_the_total_is_unknown_or_the_documents(project, run):
    result = run("--mt-coverage-under=0.5")
    assert (result.ret, project.report["fmus"][0]["requirements_known"]) == (1, False)
    assert "1 of 1" not in result.stdout.str()
    write_mr("mrs/m", "A", U, "{y: eventually_increases}", "requirements: [REQ-1]")
    project.write("spec.md", "REQ-1 The output shall rise with u.\n\nREQ-2 The alarm shall trip above 1.\n")
    assert run("--mt-coverage-under=0.5", "--spec=spec.md", process=True).ret == 0
    assert project.report["requirements"] == {"total": 2, "testable": 2, "covered": 1}


def test_the_baseline_keeps_its_own_defaults(project, run):
    build(project.path / "old.fmu", limit=2)
    write_mr("mrs/m", "A", "{u: {to: 5, at: 20}}", "{y: {relation: follows, expression: 'min(u, limit)'}}")
    assert run("--mt-baseline=old.fmu").ret == 0
    (change,) = project.report["fmus"][0]["baseline"]["changes"]
    assert (change["old_outcome"], change["moved"][0]["output"]) == ("passed", "y")


@pytest.mark.parametrize(
    ("test", "arguments"),
    [
        ("def test_a(): assert False", []),
        ("def test_a(): assert False", ["-x"]),
        ("import missing_module", []),
        ("import missing_module", ["--continue-on-collection-errors"]),
        ("def test_a(): raise KeyboardInterrupt", []),
        ("import pytest\ndef test_a(): pytest.exit('enough', returncode=0)", []),
        ("import os\ndef test_a(): os._exit(1)", ["-n1"]),
        ("def test_a(): pass", ["--ignore-glob=*.yaml"]),
        ("def test_a(): pass", ["--mt-coverage-under=1"]),
        ("def test_a(): pass", ["--mt-html=m.fmu.d/file/report.html"]),
        ("def test_a(): pass", ["--spec=missing.md"]),
    ],
)
def test_every_report_agrees_with_the_exit_status(project, run, test, arguments):
    project.write("test_a.py", test + "\n")
    project.write("m.fmu.d/file", "")
    result = run("--junitxml=junit.xml", *arguments, process="Keyboard" in test or "-n1" in arguments)
    suite = ElementTree.parse(project.path / "junit.xml").find("testsuite")
    assert result.ret != 0
    assert project.report["verdict"] == "failed"
    assert int(suite.get("failures")) + int(suite.get("errors")) > 0


def test_deselecting_the_relations_is_a_choice(project, run):
    project.write("test_a.py", "def test_a(): pass\n")
    assert run("-m", "not mt").ret == 0


@pytest.mark.parametrize("option", ["--mt-html", "--junitxml"])
@pytest.mark.parametrize(
    "name", ["spec.md", "m.fmu", "mrs/m/A.mr.yaml", "log.txt", "test_a.py", "tox.ini", "link/spec.md"]
)
def test_no_report_replaces_an_input(project, run, option, name):
    for file, text in {"spec.md": "Text.", "log.txt": "time,u\n0,1\n", "test_a.py": "", "tox.ini": "[pytest]"}.items():
        project.write(file, text)
    write_mr("mrs/m", "B", "{u: {file: ../../log.txt}}", "{y: rises}")
    os.symlink(project.path, "link")
    before = (project.path / name).read_bytes()
    result = run("--spec=spec.md", f"{option}={name}")
    assert (result.ret, (project.path / name).read_bytes()) == (4, before)
    assert "would replace it" in result.stderr.str()


def test_two_reports_do_not_share_a_path(run):
    assert "a path of its own" in run("--mt-html=report.json").stderr.str()


def test_a_trace_that_an_mr_replays_is_not_replaced(project, run):
    trace = project.write(".fmu-mt/traces/m/A-T1/seed.inputs.csv", "time,u\n0,1\n20,2\n")
    write_mr("mrs/m", "A", "{u: {file: ../../.fmu-mt/traces/m/A-T1/seed.inputs.csv}}", "{y: falls}")
    assert run().ret == 1
    assert trace.read_text() == "time,u\n0,1\n20,2\n"
    assert (trace.parent.with_name("A-T1-2") / "replay.txt").exists()


def test_rewriting_keeps_the_mode(project, run):
    page = project.write("report.html", "old")
    page.chmod(0o600)
    run("--mt-html=report.html")
    assert (page.stat().st_mode & 0o777, page.read_text() != "old") == (0o600, True)


def test_text_in_the_log_is_no_workflow_command(run):
    text = '"late\\n::error::made up ' + "::error::made " * 12 + '##[error]made"'
    write_mr("mrs/m", "A", U, "{y: falls}", f"known_failure: {text}")
    write_mr("mrs/m", "B", U, "{y: falls}", f"requirements: [R1]\nquotes: {{R1: {text}}}")
    write_mr("mrs/m", "C", U, "{y: falls}", f"status: {text}")
    log = run("-rA", "-vv").stdout.str()
    assert "made up" in log
    assert not re.search(r"(?m)^\s*::|##\[", log)


def test_a_size_that_a_tests_pattern_drops_gets_a_warning(pytester):
    tiny_fmu(pytester.path / "m.fmu", {"u": {"start": 1, "min": 0, "max": 3}}, {"y": {}}, "y = u;")
    tests = "tests: [{id: T1, when: {u: {at: 20}}}, {id: T2, when: {u: {pattern: glitches, width: 1}}}]"
    write_mr(pytester.path / "mrs" / "m", "A", "{u: {by: 1}}", "{y: {relation: bounded, max: 5}}", tests)
    result = pytester.runpytest("--fmu=m.fmu", "--mt-mutation=none")
    result.assert_outcomes(passed=2)
    assert " ".join(result.stdout.str().split()).count("the pattern glitches takes no `by`") == 1
