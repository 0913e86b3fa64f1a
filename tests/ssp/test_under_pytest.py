"""What a system adds to a run of pytest: faults on connections, and the check of the coupling step."""

import pytest

from tests.support.systems import binding, component, connectors, gain, integrator, write_ssd
from tests.support.tiny import tiny_fmu


def test_faults_on_connections_are_scored_but_not_under_a_bare_threshold(project):
    gain(project.path / "gain.fmu")
    tiny_fmu(project.path / "first.fmu", {"p": 0, "q": 0}, {"y": {}}, "y = p;")
    elements = [component("a", "gain.fmu"), component("b", "gain.fmu"), component("c", "first.fmu")]
    write_ssd(project.path / "s.ssd", elements, [("a.y", "c.p"), ("b.y", "c.q")])
    project.relations(
        """
        scenario: The output follows the first input
        simulation: {stop_time: 100, step_size: 1}
        when: {a.u: {to: 2, at: 10}}
        then: {c.y: {relation: follows, expression: a.u, tolerance: 0.01, during: steady}}
        tests: [{id: T1}]
        """,
        folder="mrs/loop",
    )
    result = project.run("--mt-mutation=all", "--mt-fail-under=0.01", fmu="s.ssd")
    by_operator = project.report["fmus"][0]["mutation"]["connections"]["by_operator"]
    assert {name: tally["killed"] for name, tally in by_operator.items()} == {
        "cut": 1,
        "delayed": 0,
        "scaled": 1,
        "swapped": 1,
    }
    assert len(project.report["gates"]) == 3
    assert not any("connections" in gate["message"] for gate in project.report["gates"])
    result = project.run("--mt-mutation=all", "--mt-fail-under=connections=0.99", fmu="s.ssd")
    assert result.ret == 1
    result.stdout.fnmatch_lines(["*mutation score connections is 0.*"])


@pytest.mark.parametrize("stated_in", ["model.yaml", "ssd"])
@pytest.mark.parametrize(("step", "outcome"), [(0.01, "passed"), (0.5, "failed")])
def test_the_coupling_check_fails_where_the_delay_makes_a_loop_ring(project, step, outcome, stated_in):
    integrator(project.path / "integrator.fmu")
    tiny_fmu(project.path / "p.fmu", {"r": 0, "m": 0}, {"y": {}}, "y = k * (r - m);", {"k": 1})
    elements = [component("c", "p.fmu", binding({"k": 1.9})), component("i", "integrator.fmu")]
    annotation = f'<ssd:Annotations><FixedStepAlgorithm baseStepSize="{step}"/></ssd:Annotations>'
    tail = f'<ssd:DefaultExperiment stopTime="30">{annotation * (stated_in == "ssd")}</ssd:DefaultExperiment>'
    wires = [("r", "c.r"), ("c.y", "i.u"), ("i.y", "c.m")]
    write_ssd(project.path / "s.ssd", elements, wires, connectors(r="input"), tail)
    if stated_in == "model.yaml":
        project.write("mrs/loop/model.yaml", f"version: 1\nsimulation: {{step_size: {step}}}\n")
    project.run("--mt-sanity", "-k", "coupling", fmu="s.ssd").assert_outcomes(**{outcome: 1})


def test_a_broken_system_is_an_error_with_its_line(project):
    write_ssd(project.path / "s.ssd", [component("a", "absent.fmu")])
    result = project.run(fmu="s.ssd")
    assert result.ret != 0
    result.stderr.fnmatch_lines(["*s.ssd:2: the source 'absent.fmu' does not exist*"])
