import csv
import shlex
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from fmpy.util import read_csv

from pytest_fmu_mt.fmu import Simulator, open_fmu
from pytest_fmu_mt.model.runs import Plan, Trace
from pytest_fmu_mt.report.traces import write_traces
from pytest_fmu_mt.results.model import Curves
from tests.support.models import EXAMPLE
from tests.support.reports import failing_run, make_results, make_test


def write_one(plan, folder, signals=None, fmu="tank.fmu", **more):
    runs = {"seed": Trace(plan.time, signals)} if signals else {}
    curves = Curves(runs, {"seed": plan}, (), {}, (0.0, 0.0), (), **more)
    (written,) = write_traces(make_results([(make_test(outcome="error")[0], curves)], fmu=fmu), folder)
    return written


def command_in(folder):
    return shlex.split((folder / "replay.txt").read_text(encoding="utf-8").splitlines()[-1].replace("\\", "/"))


def test_failures_are_written_and_the_rest_on_request(tmp_path):
    (folder,) = write_traces(failing_run(), tmp_path)
    assert folder == tmp_path / "tank" / "MR001-T2"
    assert (
        folder / "follow-up.inputs.csv"
    ).read_text() == '"time","inflow"\n0.0,0.5\n500.0,0.5\n500.0,0.8\n1500.0,0.8\n'
    assert read_csv(folder / "follow-up.outputs.csv")["pressure"].max() == 101725
    assert len(write_traces(failing_run(), tmp_path, everything=True)) == 5


@pytest.mark.skipif(sys.platform == "darwin", reason="the example has no macOS binary")
def test_fmpy_replays_steps_and_ramps(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    fmu = open_fmu(Path(shutil.copy(EXAMPLE / "loc.fmu", "my model.fmu")))
    time = np.arange(1500) * 0.3
    inputs = {variable.name: variable.resting_value for variable in fmu.interface.inputs} | {
        "engine_load": np.where(time < 100, 0.3, 0.9),
        "temperature_cooling_liquid_in": np.interp(time, [200, 230], [30, 40]),
    }
    parameters = {variable.name: variable.start * 1.1 for variable in fmu.interface.parameters}
    plan = Plan(0.3, 1500, tuple(variable.name for variable in fmu.interface.outputs), inputs, parameters)
    with Simulator(fmu, timeout=60) as simulator:
        signals = simulator.run(plan)
        assert parameters
        assert not np.allclose(
            simulator.run(replace(plan, parameters={}))["temperature_oil"], signals["temperature_oil"]
        )

    folder = write_one(plan, Path("traces"), signals, fmu="my model.fmu")
    subprocess.run([sys.executable, "-m", "fmpy.cli", *command_in(folder)[1:]], check=True, timeout=120)

    recorded, replayed = read_csv(folder / "seed.outputs.csv"), read_csv(folder / "seed.replayed.csv")
    for name in ("time", *plan.outputs):
        np.testing.assert_allclose(replayed[name], recorded[name], rtol=1e-9, atol=1e-12)


def test_start_values_are_written_as_fmpy_reads_them(tmp_path):
    plan = Plan(1.0, 1, (), {"label": "a b"}, {"count": 2.0, "on": 1.0, "leak": -1e-5})
    words = command_in(write_one(plan, tmp_path, booleans=frozenset({"on"})))
    assert words[-9:] == ["--start-values", "count", "2", "on", "true", "leak", "-0.00001", "label", "a b"]


def test_odd_names_stay_text_and_spoil_no_other_column(tmp_path):
    plan = Plan(1.0, 2, (), {"u[1,2]": np.array([1.0, 2.0]), "v": 3.0})
    folder = write_one(plan, tmp_path, dict.fromkeys(["=1+1", 'a,"b"'], np.zeros(3)))
    assert read_csv(folder / "seed.inputs.csv").dtype.names == ("time", "v")
    assert "cannot name u[1,2]" in (folder / "replay.txt").read_text()
    assert next(csv.reader((folder / "seed.outputs.csv").read_text().splitlines())) == ["time", "'=1+1", 'a,"b"']


def test_every_test_gets_a_folder_of_its_own_inside_the_one_given(tmp_path):
    tests = [make_test("../..", test, faulty=True) for test in ("a/b", "a b", "A_B")]
    folders = write_traces(make_results(tests, name=".."), tmp_path)
    assert len({folder.name.lower() for folder in folders}) == 3
    assert {folder.resolve().parents[1] for folder in folders} == {tmp_path.resolve()}
