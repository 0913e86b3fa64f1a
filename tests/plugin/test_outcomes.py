import shlex
import xml.etree.ElementTree as ET

import pytest
import yaml

from tests.support.fmus import FAULTS, entries_of, pack, unruly
from tests.support.models import build
from tests.support.project import LOAD_CLOSES_VALVE, LOAD_OPENS_VALVE, NO_CHANGE, WATER_BALANCE
from tests.support.public import gemseo


def test_a_failure_says_what_when_and_how_much_and_can_be_rerun(project):
    project.relations(LOAD_CLOSES_VALVE, WATER_BALANCE)
    result = project.run()
    result.stdout.fnmatch_lines(
        [
            "position_valve violates eventually_decreases at t = * s by 0.0*",
            "*follow-up 0.2*, seed 0.16*",
            "*When engine_load steps to 0.8 at 400 s",
            'Requirement REQ-99: "More load shall close the valve."',
        ]
    )
    rerun = next(line for line in result.outlines if line.startswith("Rerun: pytest "))
    project.run(*shlex.split(rerun)[2:], fmu=None).assert_outcomes(failed=1)
    assert list(project.path.glob(".fmu-mt/traces/**/*.csv"))


def test_an_inconclusive_test_is_a_skip_and_alone_is_not_green(project):
    project.relations(NO_CHANGE)
    result = project.run("-rs")
    result.stdout.fnmatch_lines(["*no test passed*", "SKIPPED*MR001.mr.yaml*the change altered no value*"])
    assert (result.ret, project.report["tests"]["inconclusive"]) == (1, 1)
    project.relations(NO_CHANGE, WATER_BALANCE)
    assert project.run().ret == 0
    project.run("--mt-strict").assert_outcomes(passed=1, failed=1)


def test_a_known_failure_is_a_strict_xfail(project):
    reason = "    known_failure: The supplier has been told\n"
    project.relations(LOAD_CLOSES_VALVE + reason, WATER_BALANCE)
    project.run().assert_outcomes(passed=1, xfailed=1)
    assert project.report["tests"]["failed"] == 0
    project.relations(LOAD_CLOSES_VALVE + reason, WATER_BALANCE + reason)
    project.run().assert_outcomes(failed=1, xfailed=1)
    assert project.report["tests"]["failed"] == 1


def lag(given, extra=""):
    return f"""
    scenario: More input, more output
    simulation: {{stop_time: 20, step_size: 0.1}}
    given: {given}
    when: {{u: {{to: 2, at: 4}}}}
    then: {{y: never_below}}
    {extra}
    """


@pytest.mark.parametrize("distribution", [[], ["-n2"]], ids=["alone", "xdist"])
def test_a_misbehaving_fmu_costs_one_test_each(project, distribution):
    faults = ["segfault", "exit", "hang", "discard", "error", "stop", "nan"]
    bodies = [lag(f"{{fault: {{from: 0, to: {FAULTS[name]}, at: 7}}}}") for name in faults]
    known = lag(f"{{fault: {FAULTS['segfault']}}}", "known_failure: only a violation is expected")
    project.relations(*bodies, known, lag(f"{{fault: {FAULTS['print']}}}"), folder="mrs/unruly")
    result = project.run("--mt-timeout=2", *distribution, fmu=str(unruly(project.path)), process=True)
    result.assert_outcomes(passed=1, errors=len(faults) + 1)
    assert project.report["tests"]["errors"] == len(faults) + 1
    assert result.stdout.str().count("(at t = 7") >= len(faults)


def test_a_dead_model_is_inconclusive(project):
    project.relations(lag("{enabled: false}"), folder="mrs/unruly")
    result = project.run("-rs", fmu=str(unruly(project.path)))
    result.stdout.fnmatch_lines(["*every output was zero throughout*"])
    assert result.ret == 1


def test_junit_properties(project):
    project.relations(LOAD_CLOSES_VALVE)
    project.run("--junitxml=junit.xml")
    found = {p.get("name"): p.get("value") for p in ET.parse(project.path / "junit.xml").iter("property")}
    assert (found["mr"], found["requirements"]) == ("MR001", "REQ-99")
    assert float(found["margin"]) == pytest.approx(-0.05, abs=0.03)


def test_exploring_finds_a_corner_and_prints_a_test_that_fails(project):
    claim = """
    scenario: The valve never opens far
    simulation: {stop_time: 1500, step_size: 1}
    ranges: {engine_load: [0, 1], temperature_cooling_liquid_in: [30, 60], mass_flow_cooling_liquid_in: [40, 80]}
    when: {engine_load: increase}
    then: {position_valve: {relation: bounded, max: 0.43, during: steady}}
    """
    ordinary = "tests:\n      - {id: T1, given: {engine_load: 0.2}, when: {engine_load: {to: 0.3}}}\n"
    project.relations(claim + ordinary)
    result = project.run("--mt-explore=200")
    result.assert_outcomes(passed=1, failed=1)
    first = result.outlines.index("tests:")
    printed = result.outlines[first : result.outlines.index("", first)]
    assert yaml.safe_load("\n".join(printed))["tests"][0]["given"]["temperature_cooling_liquid_in"] >= 55
    project.relations(claim + "\n    ".join(printed))
    project.run().assert_outcomes(failed=1)


def test_a_baseline_shows_changed_verdicts_and_moved_traces(project):
    project.relations(LOAD_OPENS_VALVE, WATER_BALANCE)
    project.add_fmu(build("loc", "water_leak"), "old.fmu")
    assert project.run("--mt-baseline=old.fmu").ret == 0
    changes = {change["mr"]: change for change in project.report["fmus"][0]["baseline"]["changes"]}
    assert (changes["MR002"]["old_outcome"], changes["MR002"]["new_outcome"]) == ("failed", "passed")
    assert changes["MR001"]["old_outcome"] == "passed"
    assert [moved["output"] for moved in changes["MR001"]["moved"]] == ["mass_flow_cooling_liquid_out"]
    project.run("--mt-baseline=loc.fmu")
    assert project.report["fmus"][0]["baseline"]["changes"] == []


def test_an_input_that_rests_outside_its_range_is_named(project):
    project.relations(WATER_BALANCE)
    project.write("mrs/loc/model.yaml", "version: 1\nvariables:\n  engine_load: {range: [0.6, 1]}\n")
    project.run().stdout.fnmatch_lines(["*engine_load rests at 0.5, outside its range*"])


def test_with_no_relations_the_fmu_is_checked_for_what_every_fmu_owes(project):
    result = project.run("-v")
    result.assert_outcomes(passed=5)
    result.stdout.fnmatch_lines(["loc.fmu::sanity-state PASSED*", "*holds no relations*"])
    assert (project.report["requirements"]["total"], project.report["mutation"]) == (0, {})


def test_state_that_outlives_an_instance_fails_its_check(project):
    entries = entries_of(unruly(project.path))
    local = b'name="steps" valueReference="8" causality="local"'
    entries["modelDescription.xml"] = entries["modelDescription.xml"].replace(local, local.replace(b"local", b"output"))
    project.write("mrs/unruly/model.yaml", "version: 1\nvariables:\n  fault: {range: [0, 0]}\n")
    result = project.run(fmu=str(pack(project.path / "counting.fmu", entries)))
    result.stdout.fnmatch_lines(["FAILED counting.fmu::sanity-instances*", "FAILED counting.fmu::sanity-convergence*"])
    assert "sanity-rerun" not in result.stdout.str()


def test_co_simulation_and_model_exchange_are_compared(project):
    project.run("-k", "interfaces", fmu=str(gemseo("Mass_Damper")), process=True).assert_outcomes(passed=1)
    project.write("mrs/Mass_Damper/model.yaml", "version: 1\nsimulation: {stop_time: 1, step_size: 0.002}\n")
    project.run("-k", "interfaces", fmu=str(gemseo("Mass_Damper")), process=True).assert_outcomes(failed=1)


def test_a_relation_that_judged_nothing_is_named(project):
    never = "      position_valve: {relation: bounded, max: 0, while: engine_load > 5}\n"
    project.relations(WATER_BALANCE + never)
    result = project.run()
    result.stdout.fnmatch_lines(["*MR001: no test judged a sample of 'position_valve*"])
    assert (result.ret, project.run("--mt-strict").ret) == (0, 1)


def test_a_relation_that_only_a_deselected_test_judges_is_not_named(project):
    high = "      position_valve: {relation: bounded, max: 1, while: engine_load > 0.7}\n"
    project.relations(WATER_BALANCE + high + "    tests: [{given: {engine_load: 0.5}}, {given: {engine_load: 0.8}}]\n")
    result = project.run("--mt-strict", "-k", "T1")
    assert (result.ret, "no test judged" in result.stdout.str()) == (0, False)
