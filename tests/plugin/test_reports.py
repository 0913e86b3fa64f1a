import re
import shutil
import socket
import subprocess
import sys

import lxml.html
import pytest

from tests.support.models import build
from tests.support.project import LOAD_CLOSES_VALVE, LOAD_OPENS_VALVE, NO_CHANGE, WATER_BALANCE


def without_timings(value):
    if isinstance(value, dict):
        return {key: without_timings(item) for key, item in value.items() if key != "timing"}
    return [without_timings(item) for item in value] if isinstance(value, list) else value


def test_json_has_the_documented_keys(project):
    project.relations(LOAD_OPENS_VALVE, LOAD_CLOSES_VALVE, NO_CHANGE + "    requirements: [REQ-01]\n")
    project.write(
        "mrs/loc/requirements.yaml",
        """
        version: 1
        requirements:
          - {id: REQ-01, quote: Start up quickly.}
          - {id: REQ-07, quote: Open the valve.}
          - {id: REQ-13, quote: Settle.}
          - {id: REQ-20, quote: Be of steel., testable: false, reason: about material}
          - {id: REQ-99, quote: More load shall close the valve.}
        """,
    )
    project.run()
    report = project.report
    assert report["version"] == 1
    assert report["tests"].items() >= {"passed": 2, "failed": 1, "errors": 0, "inconclusive": 1}.items()
    assert report["requirements"] == {"total": 5, "testable": 4, "covered": 3}
    assert report["llm"].items() >= {"calls": 0, "input_tokens": 0, "output_tokens": 0}.items()
    paper = report["mutation"]["paper"]
    assert paper["generated"] + paper["equivalent"] == 2 * 3 * 3
    assert paper["score"] == pytest.approx(paper["killed"] / paper["generated"])


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["--mt-fail-under=paper=0.5"], 0),
        (["--mt-fail-under=0.75"], 1),
        (["--mt-fail-under=paper=0.5", "--mt-fail-under=faults=0.9"], 1),
        (["--mt-fail-under=faults=0.1", "--mt-fail-under=faults=0.9"], 1),
        (["-o", "addopts=--mt-fail-under=faults=0.9", "--mt-fail-under=faults=0.1"], 0),
        (["--mt-fail-under=parameters=0"], 1),
        (["--mt-fail-under=0", "--mt-mutation=none"], 1),
        (["--mt-coverage-under=1"], 0),
        (["--mt-coverage-under=1", "-k", "MR002"], 1),
    ],
)
def test_gates(project, arguments, status):
    project.relations(LOAD_OPENS_VALVE, WATER_BALANCE)
    project.write("mrs/loc/requirements.yaml", "- {id: REQ-04, quote: Balance.}\n- {id: REQ-07, quote: Valve.}\n")
    result = project.run(*arguments)
    assert (result.ret, "failed" in result.parseoutcomes()) == (status, False)


def test_github_gets_a_summary_and_an_annotation_on_the_failing_line(project, monkeypatch):
    project.relations(LOAD_CLOSES_VALVE)
    summary = project.write("summary.md", "Earlier text\n")
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(summary))
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(project.path.parent))
    project.run().stdout.fnmatch_lines([f"::error *file={project.path.name}/mrs/loc/MR001.mr.yaml,line=9*"])
    assert summary.read_text().startswith("Earlier text\n")
    assert "MR001" in summary.read_text()


def test_pytest_html_shows_the_plot_of_a_failure(project):
    project.relations(LOAD_CLOSES_VALVE)
    project.run("--html=pytest.html", "--self-contained-html", process=True).assert_outcomes(failed=1)
    assert "&lt;svg" in (project.path / "pytest.html").read_text(encoding="utf-8")


def test_every_report_is_the_same_under_xdist(project, monkeypatch):
    project.relations(LOAD_OPENS_VALVE, LOAD_CLOSES_VALVE, NO_CHANGE, WATER_BALANCE)
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(project.path / "summary.md"))

    def reports(*distribution):
        project.write("summary.md", "")
        output = project.run("--mt-html=r.html", "--mt-mutation=all", "--mt-sanity", *distribution, process=True)
        terminal = output.stdout.str().partition(" metamorphic testing ")[2].partition("short test summary")[0]
        texts = [terminal, *((project.path / name).read_text(encoding="utf-8") for name in ("summary.md", "r.html"))]
        traces = {path.name: path.read_bytes() for path in project.path.glob(".fmu-mt/traces/**/*.csv")}
        untimed = [re.sub(r"\s+", " ", re.sub(r"[\d.,]+\s+(m?s|simulations|steps)\b", "", text)) for text in texts]
        return without_timings(project.report), traces, untimed

    assert reports() == reports("-n2")


def test_a_remote_worker_sends_its_traces_home(project, tmp_path):
    project.relations(LOAD_OPENS_VALVE, WATER_BALANCE)
    project.run()
    alone = without_timings(project.report["mutation"])
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    shutil.copytree(project.path, tmp_path / "remote")
    project.add_fmu(build("loc", "water_leak"))  # would fail, if the worker used the controller's disk
    command = [sys.executable, "-u", "-m", "execnet.script.socketserver", address]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            server.stdout.readline()
            remote = ["--dist=load", f"--tx=socket={address}//chdir={tmp_path / 'remote'}"]
            project.run(*remote, process=True).assert_outcomes(passed=3)
        finally:
            server.kill()
    assert without_timings(project.report["mutation"]) == alone


def test_a_violation_is_reported_against_the_requirement_that_states_it(project):
    body = """
    scenario: Two claims
    requirements: [REQ-A, REQ-B]
    simulation: {stop_time: 2000, step_size: 1}
    when: {engine_load: {to: 0.8, at: 400}}
    then:
      position_valve:
        - {relation: bounded, min: 0, max: 1, requirement: REQ-A}
        - {relation: eventually_decreases, requirement: REQ-B}
    """
    project.relations(body)
    output = project.run("--mt-html=r.html").stdout.str()
    assert ("Requirement REQ-B" in output, "Requirement REQ-A" in output) == (True, False)
    rows = lxml.html.parse(project.path / "r.html").xpath("//section[@id='f0-traceability']//tr[td]")
    assert [row[-1].text_content().split()[-1] for row in rows] == ["passed", "failed"]
    project.relations(body.replace("requirement: REQ-B", "requirement: REQ-C"))
    project.run().stdout.fnmatch_lines(["*MR001.mr.yaml:10: requirement: 'REQ-C' is not listed*"])
