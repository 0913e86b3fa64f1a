"""What generation writes fails a faulty model, passes a correct one, and hides nothing that went wrong."""

import errno
import zipfile

import pint  # noqa: F401
import pytest
import ruamel.yaml  # noqa: F401

# pytester forgets the modules that a run imports, and extension modules cannot be imported twice.
import pytest_fmu_mt.agents.coordinator
import pytest_fmu_mt.agents.offline  # noqa: F401
from pytest_fmu_mt.agents.forbidden import called_beyond_declared
from pytest_fmu_mt.agents.test_validator import Validator
from pytest_fmu_mt.engine import Bench, authoring
from pytest_fmu_mt.fmu import open_fmu
from pytest_fmu_mt.relations.mr import Requirement
from pytest_fmu_mt.store.mr_file import read_mr
from tests.support.tiny import tiny_fmu, write_mr

RISES, LIMIT = "The higher the load, the higher the speed.", "The speed shall stay below {} rad/s."
HEAD = "| Name | Description | Unit | Min | Max | Nominal |\n|---|---|---|---|---|---|\n"
LOAD = "| u | load | - | 0 | 1 | 0.25 |\n"
NO_RANGE = "| u | load | - | | | 0.25 |\n"
U = "{u: {to: 1, at: 20}}"


def specify(project, *requirements, rows=LOAD):
    listed = "".join(f"REQ-{number} {text}\n\n" for number, text in enumerate(requirements, 1))
    project.write("spec.md", f"{HEAD}{rows}\n## Requirements\n\n{listed}")


def pump(project, speed="10 + 100 * u", **declared):
    inputs = {"u": {"start": 0.25, "description": "load", **declared}}
    tiny_fmu(project.path / "m.fmu", inputs, {"y": {"unit": "rad/s", "description": "speed"}}, f"y = {speed};")


def run(project, *arguments):
    return project.run("--spec=spec.md", "--mt-mutation=none", "--mt-tests-per-mr=2", *arguments, fmu="m.fmu")


@pytest.mark.parametrize("rows", [LOAD, NO_RANGE, "| u | load | - | 0.8 | 1 | |\n"])
@pytest.mark.parametrize(("most", "status"), [(0.3, 1), (0.95, 0)])
def test_a_test_that_the_declared_range_forbids_fails(project, most, status, rows):
    pump(project, "200 * u", min=0, max=most)
    specify(project, RISES, "At a load of 0.9 the speed shall be 180 rad/s ± 5 %.", rows=rows)
    result = run(project)
    assert (result.ret, "the FMU declares a maximum of" in result.stdout.str()) == (status, bool(status))


@pytest.mark.parametrize(
    "requirement",
    [
        "When the load rises to 0.9, the speed shall increase.",
        "While the load is above 0.8, the speed shall be at least 150 rad/s.",
    ],
)
def test_what_the_declared_range_forbade_passes_once_the_fmu_is_mended(project, requirement):
    pump(project, "200 * u", min=0, max=0.3)
    specify(project, requirement, rows=NO_RANGE)
    run(project).stdout.fnmatch_lines(["*the FMU declares a maximum of 0.3 for u*"])
    pump(project, "200 * u", min=0, max=1)
    assert run(project).ret == 0


@pytest.mark.parametrize(("load", "names"), [(0.9, ["u"]), (0.7, [])])
def test_only_a_value_that_the_requirement_names_is_held_against_the_fmu(project, load, names):
    pump(project, min=0, max=0.3)
    written = {"scenario": "s", "requirements": ["R"], "when": {"u": load}, "then": {"y": "rises"}}
    requirements = {"R": Requirement("R", "At a load of 90 % the speed shall rise.")}
    assert called_beyond_declared(written, open_fmu(project.path / "m.fmu").interface, requirements) == names


@pytest.mark.parametrize("tolerance", ["", "to within 2 % of "])
@pytest.mark.parametrize(("temperature", "status"), [("set", 0), ("set + 0.01", 0), ("294.15", 1), ("set + 1", 1)])
def test_a_thermostat_in_kelvin(project, tolerance, temperature, status):
    inputs = {"set": {"start": 294.15, "unit": "K", "description": "temperature set-point"}}
    outputs = {"T": {"unit": "K", "description": "room temperature"}}
    tiny_fmu(project.path / "m.fmu", inputs, outputs, f"T = {temperature};")
    words = f"settle {tolerance or 'at '}the temperature set-point within 60 s"
    rows = "| set | temperature set-point | °C | 18 | 24 | 21 |\n"
    specify(project, f"After a change of the temperature set-point, the room temperature shall {words}.", rows=rows)
    assert run(project).ret == status
    assert project.report["tests"]["failed" if status else "passed"] > 0


@pytest.mark.parametrize(("speed", "status"), [("init ? 0 : 20 + u", 0), ("t < 1.5 * h ? 0 : 20 + u", 1)])
def test_an_invariant_is_judged_from_the_first_step(project, speed, status):
    pump(project, speed)
    specify(project, "The speed shall stay above 10 rad/s.")
    assert run(project).ret == status


def test_a_target_may_be_an_expression_over_sampled_parameters(tmp_path):
    tiny_fmu(tmp_path / "m.fmu", {"u": 0}, {"y": {}}, "y = u > limit;", {"limit": 1})
    fmu = open_fmu(tmp_path / "m.fmu")
    written = {"id": "A", "scenario": "s", "ranges": {"limit": [1, 3]}, "when": {"u": {"to": "limit / 3 + 4"}}}
    written |= {"then": {"y": "rises"}, "simulation": {"stop_time": 10, "step_size": 0.1}}
    with Bench(fmu) as bench:
        tests = authoring.write_out(read_mr(written, fmu.interface), bench, fmu.interface, 3).tests
    validator = Validator(written, fmu.interface)
    assert [validator.problems(test) for test in tests] == [[], [], []]
    assert validator.problems({"id": "T1", "given": {"limit": 3}, "when": {"u": {"to": 7}}})


def test_a_full_disk_is_not_stored_as_a_reason(project, monkeypatch):
    pump(project)
    specify(project, RISES, LIMIT.format(150))
    run(project)
    specify(project, RISES, LIMIT.format(50))
    before, opened = (project.path / "mrs/m/requirements.yaml").read_text(), zipfile.ZipFile.open

    def full(archive, name, *arguments):
        if "binaries" in str(name):
            raise OSError(errno.ENOSPC, "No space left on device")
        return opened(archive, name, *arguments)

    with monkeypatch.context() as patch:
        patch.setattr(zipfile.ZipFile, "open", full)
        assert "No space left" in run(project, "--mt-generate").stderr.str()
    assert (project.path / "mrs/m/requirements.yaml").read_text() == before
    assert run(project, "--mt-generate").ret == 1


@pytest.mark.parametrize(("words", "status"), [(RISES, 0), ("The higher the load, the lower the speed.", 1)])
def test_a_persons_list_is_compared_with_the_document(project, words, status):
    pump(project)
    project.write("mrs/m/requirements.yaml", f"version: 1\nrequirements:\n- {{id: REQ-1, quote: '{RISES}'}}\n")
    write_mr("mrs/m", "A", U, "{y: eventually_increases}", "requirements: [REQ-1]")
    specify(project, words)
    result = run(project, "--mt-frozen")
    assert (result.ret, "the quote of REQ-1" in result.stdout.str()) == (0, bool(status))
    assert run(project, "--mt-frozen", "--mt-strict").ret == status


@pytest.mark.parametrize("later", [[LIMIT.format(140)], []])
def test_only_a_person_makes_their_stale_mr_current(project, later):
    pump(project)
    specify(project, RISES, LIMIT.format(150))
    run(project)
    write_mr("mrs/m", "H", U, "{y: {relation: bounded, max: 150}}", "requirements: [REQ-2]")
    specify(project, RISES, *later)
    for _ in range(2):
        run(project, "--mt-generate")
        assert run(project, "--mt-frozen").ret == 1
    write_mr("mrs/m", "H", U, "{y: {relation: bounded, max: 140}}", "requirements: [REQ-2]" * len(later))
    assert run(project, "--mt-frozen").ret == 0
