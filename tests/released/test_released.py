"""Today's code keeps all that was released."""

import json
import re
from importlib.metadata import entry_points

import pytest

from tests.released import surface
from tests.support.llm_server import RECORDINGS, replay
from tests.support.scenarios import generate


def pinned(name):
    return json.loads((surface.HERE / f"{name}.json").read_bytes())


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


OPTIONS = pinned("options")
FLAGS = {option["flag"]: option for option in OPTIONS.values() if option["flag"]}


def fmu_mt(*arguments):
    (script,) = entry_points(group="console_scripts", name="fmu-mt")
    return script.load()(list(arguments))


def test_the_project_runs_as_it_did_and_its_reports_keep_their_keys(tmp_path):
    """One test, so that the runs are made once however the tests are distributed."""
    stored = surface.run_as_stored(tmp_path / "stored")
    assert stored.status == 0, stored.output
    assert stored.report["fmus"][0]["problems"] == []
    assert contents(tmp_path / "stored" / "mrs" / "loc") == contents(surface.PROJECT / "mrs" / "loc")

    failing = surface.run_with_failures(tmp_path / "failing")
    generating = surface.run_generating(tmp_path / "generating")
    assert (failing.status, generating.status) == (1, 1), failing.output + generating.output
    # It selects one test. 0.1.0 let that pass the gate by not counting the mutants that the test does not exercise.
    (unmet,) = [gate["message"] for gate in generating.report["gates"] if not gate["passed"]]
    assert unmet.startswith("mutation score faults is 0.0")
    assert generating.report["mutation"]["faults"]["unexercised"] > 0
    for name, run in (("stored", stored), ("failing", failing)):
        assert_keeps_items(run.items, pinned("items")[name])
    assert_keeps_keys(surface.key_types(run.report for run in (stored, failing, generating)), pinned("report_keys"))


def test_the_report_keeps_its_keys_on_each_agent(tmp_path):
    report = generate("basin_fixed", replay(RECORDINGS / "basin_fixed"), tmp_path).report
    assert_keeps_keys(surface.key_types([report]), pinned("llm_report_keys"))


def assert_keeps_items(today, released):
    outcomes = {nodeid: today.get(nodeid, {}).get("outcome") for nodeid in released}
    assert outcomes == {nodeid: item["outcome"] for nodeid, item in released.items()}
    lost = [
        (nodeid, mark) for nodeid, item in released.items() for mark in {*item["marks"]} - {*today[nodeid]["marks"]}
    ]
    assert lost == []


def assert_keeps_keys(today, released):
    assert sorted(released.keys() - today.keys()) == []
    typed = {path: types for path, types in released.items() if types != ["null"]}
    assert {path: today[path] for path in typed if today[path] == ["null"] or {*today[path]} - {*typed[path]}} == {}


def test_each_flag_is_read_as_it_was(pytester):
    given = {"bool": [""], "string": ["=1"], "linelist": ["=1", "=2"]}
    read = {"bool": True, "string": "1", "linelist": ["1", "2"]}
    config = pytester.parseconfig(*(flag + value for flag, option in FLAGS.items() for value in given[option["type"]]))
    assert {flag: config.getoption(flag) for flag in FLAGS} == {flag: read[o["type"]] for flag, o in FLAGS.items()}


def test_each_ini_key_is_read_as_it_was(pytester):
    pytester.makeini("\n".join(["[pytest]", *(f"{key} = 1" for key in OPTIONS)]))
    config = pytester.parseconfig()
    read = {"bool": True, "string": "1", "linelist": ["1"]}
    assert {key: repr(config.getini(key)) for key in OPTIONS} == {k: repr(read[o["type"]]) for k, o in OPTIONS.items()}


def test_the_defaults_are_the_same(pytester, monkeypatch):
    monkeypatch.setenv("COLUMNS", "500")
    stated = dict(
        re.findall(r"^  (--[\w-]+)=\S+\s+.*\(default: (.*)\)$", pytester.runpytest("--help").stdout.str(), re.M)
    )
    released = {flag: option["default"] for flag, option in FLAGS.items() if option["default"]}
    assert {flag: stated.get(flag) for flag in released} == released


@pytest.mark.parametrize("flag", [flag for flag, option in FLAGS.items() if option["choices"]])
def test_each_choice_is_accepted(project, flag):
    project.add_fmu(surface.PROJECT / "loc.fmu")
    statuses = [project.run("--collect-only", f"{flag}={choice}").ret for choice in [*FLAGS[flag]["choices"], "other"]]
    assert statuses == [*(pytest.ExitCode.OK for _ in FLAGS[flag]["choices"]), pytest.ExitCode.USAGE_ERROR]


def test_the_marks_are_registered(pytester):
    registered = re.findall(r"^@pytest\.mark\.(.*?):", pytester.runpytest("--markers").stdout.str(), re.M)
    assert set(pinned("marks")) <= set(registered)


@pytest.mark.parametrize(("command", "arguments"), pinned("commands").items(), ids=list(pinned("commands")))
def test_each_command_keeps_its_arguments(command, arguments, capsys):
    with pytest.raises(SystemExit, match="0"):
        fmu_mt(*command.split()[1:], "--help")
    assert set(arguments) <= set(surface.command_arguments(capsys.readouterr().out))
