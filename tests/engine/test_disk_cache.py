import os
import shutil
from dataclasses import replace

import pytest

from pytest_fmu_mt.engine import Bench, disk_cache
from pytest_fmu_mt.engine.disk_cache import DiskCache
from pytest_fmu_mt.engine.meter import Cost
from pytest_fmu_mt.errors import SimulationError
from pytest_fmu_mt.fmu import open_fmu, simulator
from pytest_fmu_mt.model.runs import Plan
from tests.support.fmus import entries_of, pack, strict
from tests.support.tiny import tiny_fmu, write_mr

PLAN = Plan(0.5, 100, ("y", "z"), {"u": 4.0})
SIMULATED, REUSED = Cost(1, 100), Cost(reused=1)


def model(path, gain=2):
    body = f"x[0] += (u - x[0]) * (1 - exp(-h)); y = {gain} * x[0]; z = sqrt(u) * k;"
    return tiny_fmu(path, {"u": {"start": 1, "min": -5, "max": 5}}, {"y": {}, "z": {}}, body, {"k": 1})


@pytest.fixture
def run(tmp_path):
    """Runs plans on a new bench, as another process would. Gives the last one's values, and the bench."""
    usual = model(tmp_path / "m.fmu")

    def run(*plans, fmu=usual, capacity=1e6, **settings):
        with Bench(open_fmu(fmu), disk=DiskCache(tmp_path / "cache", capacity), **settings) as bench:
            values = [{name: list(rows) for name, rows in bench.run(plan).items()} for plan in plans]
        return values[-1], bench.meter.total

    return run


def entries(tmp_path):
    return sorted(tmp_path.glob("cache/*/*.run"))


def test_a_kept_run_is_the_run(run):
    values, cost = run(PLAN)

    assert cost == SIMULATED
    assert run(PLAN) == (values, REUSED)
    assert run(replace(PLAN, outputs=("z",))) == ({"z": values["z"]}, REUSED)
    assert run(replace(PLAN, outputs=("z", "k")))[1] == SIMULATED
    assert run(PLAN)[1] == REUSED


def test_whatever_can_change_a_trace_is_in_the_key(run, tmp_path, monkeypatch):
    run(PLAN)

    for change in ({"inputs": {"u": 3.0}}, {"parameters": {"k": 2.0}}, {"step_size": 0.25}, {"tolerance": 1e-3}):
        assert run(replace(PLAN, **change))[1] == SIMULATED
    assert run(PLAN, fmu=model(tmp_path / "m.fmu", gain=3))[1] == SIMULATED
    with monkeypatch.context() as patch:
        patch.setenv("FMU_MT_LOOP", "python")
        assert run(PLAN)[1] == SIMULATED
    assert run(PLAN)[1] == REUSED


def test_the_stepping_code_is_in_the_key(tmp_path, monkeypatch):
    (source := tmp_path / "fmu" / "stepping.c").parent.mkdir()
    monkeypatch.setattr(disk_cache, "__file__", str(tmp_path / "engine" / "disk_cache.py"))
    keys = set()
    for text in ("a", "b", "a"):
        source.write_text(text)
        keys.add(repr(disk_cache._surroundings.__wrapped__()))

    assert len(keys) == 2


def test_a_failed_run_is_not_kept(run, tmp_path):
    with pytest.raises(SimulationError):
        run(replace(PLAN, inputs={"u": -1.0}))

    assert entries(tmp_path) == []


def test_a_run_is_not_served_to_a_shorter_timeout(tmp_path):
    with Bench(open_fmu(model(tmp_path / "m.fmu")), disk=DiskCache(tmp_path / "cache", 1e6)) as bench:
        bench.shelf.put(PLAN, bench.simulate(PLAN), 50.0, [])

        assert bench.shelf.get(PLAN, 60) is not None
        assert bench.shelf.get(PLAN, 40) is None


@pytest.mark.parametrize("damage", [lambda b: b"", lambda b: b[:-8], lambda b: b[:-1] + bytes([b[-1] ^ 1])])
def test_a_damaged_entry_is_simulated_again_and_mended(run, tmp_path, damage):
    values, _ = run(PLAN)
    (path,) = entries(tmp_path)
    path.write_bytes(damage(path.read_bytes()))

    assert run(PLAN) == (values, SIMULATED)
    assert run(PLAN) == (values, REUSED)


def test_an_entry_under_another_name_is_not_believed(run, tmp_path):
    other = replace(PLAN, inputs={"u": 1.0})
    run(PLAN, other)
    shutil.copy(*entries(tmp_path))

    assert run(PLAN, other)[1] == SIMULATED + REUSED


def test_it_is_bounded_and_deletes_only_its_own_files(run, tmp_path):
    plans = [replace(PLAN, inputs={"u": float(u)}) for u in range(4)]
    run(*plans[:3])
    first = entries(tmp_path)[0]
    theirs, abandoned = first.with_name("notes.run"), first.with_name(f".{first.name}.0a1b.tmp")
    for path in (theirs, abandoned, *entries(tmp_path)):
        path.touch()
        os.utime(path, (0, 0))

    run(plans[0], plans[3], capacity=4000)

    assert (theirs.exists(), abandoned.exists()) == (True, False)
    assert sum(path.stat().st_size for path in entries(tmp_path)) <= 4000
    assert run(plans[0], plans[3])[1] == Cost(reused=2)


def test_a_folder_that_cannot_be_written_costs_only_a_warning(tmp_path):
    (tmp_path / "cache").write_text("a file")
    with Bench(open_fmu(model(tmp_path / "m.fmu")), disk=DiskCache(tmp_path / "cache", 1e6)) as bench:
        assert bench.run(PLAN)["z"][-1] == 2

    assert "cannot be written" in bench.warnings[0]


def warnings_and_cost(fmu, *plans):
    with Bench(open_fmu(fmu), disk=DiskCache(fmu.with_name("cache"), 1e6)) as bench:
        for plan in plans:
            bench.run(plan)
    return " ".join(bench.warnings), bench.meter.total


def test_a_kept_run_repeats_the_warning_about_its_own_step_only(tmp_path):
    interface = '<CoSimulation modelIdentifier="strict" canHandleVariableCommunicationStepSize="false"/>'
    fmu = strict(tmp_path, head=interface + '<DefaultExperiment stepSize="1"/>')
    off_grid, on_grid = Plan(0.25, 4, ("y",)), Plan(1.0, 4, ("y",))
    warning, _ = warnings_and_cost(fmu, off_grid, on_grid)

    assert "cannot vary its step" in warning
    assert warnings_and_cost(fmu, off_grid) == (warning, REUSED)
    assert warnings_and_cost(fmu, on_grid) == ("", REUSED)


def test_a_kept_run_does_not_repeat_what_happened_to_an_earlier_process(tmp_path, monkeypatch):
    fmu, prepare = model(tmp_path / "m.fmu"), simulator.prepare_host
    monkeypatch.setattr(simulator, "prepare_host", lambda *given: replace(prepare(*given), warnings=("built again",)))

    assert warnings_and_cost(fmu, PLAN) == ("built again", SIMULATED)
    assert warnings_and_cost(fmu, PLAN) == ("", REUSED)


def test_a_rerun_simulates_only_the_sanity_checks_and_reports_the_same(project):
    files = entries_of(model(project.path / "m.fmu"))
    xml = files["modelDescription.xml"]
    xml = xml if isinstance(xml, str) else xml.decode()
    pack(
        project.path / "m.fmu", files | {"modelDescription.xml": xml.replace('<Real start="1"/>', '<Real start="2"/>')}
    )
    then = "{y: {relation: follows, expression: 2 * u, during: steady, tolerance: 0.01}}"
    write_mr(project.path / "mrs/m", "A", "{u: increase}", then, "ranges: {u: [1, 4]}", simulation="")
    options = "--mt-cache", "--mt-mutation=all", "--mt-explore=5", "--mt-tests-per-mr=2"

    project.run(*options, "--mt-sanity", fmu="m.fmu").stdout.fnmatch_lines(["fmu-mt: cache in *nothing to reuse yet"])
    (first,) = project.report["fmus"]
    result = project.run(*options, "--mt-sanity", fmu="m.fmu")
    (second,) = project.report["fmus"]
    project.run(*options, fmu="m.fmu")
    (third,) = project.report["fmus"]

    result.stdout.fnmatch_lines(["fmu-mt: cache in *; * simulations of this FMU can be reused", "Cost: * reused from*"])
    before, after = first["cost"]["timing"], second["cost"]["timing"]
    assert {"probing", "search", "mutation"} <= before.keys()
    assert after.pop("sanity") == before.pop("sanity") != {}
    assert after == {name: {"simulations": 0, "steps": 0, "reused": c["simulations"]} for name, c in before.items()}
    assert third["mutation"] == first["mutation"]
    assert any("does not hold the declared start" in warning for warning in third["warnings"])


def test_workers_share_the_cache_and_their_runs_are_counted(project):
    model(project.path / "m.fmu")
    for to in (2, 3, 4):
        write_mr(project.path / "mrs/m", f"A{to}", f"{{u: {{to: {to}, at: 20}}}}", "{y: eventually_increases}")

    project.run("--mt-cache", "-n2", fmu="m.fmu", process=True).assert_outcomes(passed=3)
    assert project.report["fmus"][0]["cost"]["timing"]["test_execution"]["simulations"] in (4, 5)
    project.run("--mt-cache", fmu="m.fmu")
    assert project.report["fmus"][0]["cost"]["timing"] == {
        "test_execution": {"simulations": 0, "steps": 0, "reused": 4}
    }
