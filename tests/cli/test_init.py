from pathlib import Path

import pytest

from pytest_fmu_mt.engine import Bench, run_mrs
from pytest_fmu_mt.fmu import open_fmu
from pytest_fmu_mt.store.folder import load_folder
from tests.support import fmus
from tests.support.models import build


def outcomes(path, folder):
    fmu = open_fmu(path)
    loaded = load_folder(Path(folder), fmu.interface)
    assert loaded.broken == {}
    with Bench(fmu) as bench:
        return {judgement.outcome for judgement in run_mrs(loaded.relations, bench, loaded.interface)}


@pytest.mark.parametrize("name", ["loc", "mount", "dosing"])
def test_the_first_relation_runs(fmu_mt, name):
    assert fmu_mt("init", build(name))[0] == 0
    assert outcomes(build(name), f"mrs/{name}") == {"passed"}
    assert "Never copy it from what the model does" in Path(f"mrs/{name}/MR001.mr.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize("model", [fmus.ball, fmus.echo])
def test_model_exchange_and_arrays(fmu_mt, tmp_path, write, model):
    folder = write("model.yaml", "stop_time: 2\nstep_size: 0.1").parent
    assert fmu_mt("init", model(tmp_path), "--mt-dir", folder)[0] == 0
    assert outcomes(model(tmp_path), folder) == {"passed"}


def test_nothing_is_overwritten(fmu_mt, loc, write):
    model = write("model.yml", "stop_time: 100  # mine\n")
    assert fmu_mt("init", loc)[0] == 0
    assert outcomes(loc, "mrs/loc") == {"passed"}
    relation = write("MR001.mr.yaml", "mine")
    status, printed = fmu_mt("init", loc)
    assert (status, printed.count("kept")) == (0, 2)
    assert {path: path.read_text() for path in model.parent.iterdir()} == {
        model: "stop_time: 100  # mine\n",
        relation: "mine",
    }


def described(tmp_path, *variables):
    rows = [
        f'<ScalarVariable name="{name}" valueReference="{number}" {more}><Real start="1"/></ScalarVariable>'
        for number, (name, more) in enumerate(variables)
    ]
    return fmus.pack(tmp_path / "model.fmu", {"modelDescription.xml": fmus.description("".join(rows))})


def test_with_only_fixed_parameters_the_expectation_is_left_to_fill_in(fmu_mt, tmp_path):
    fmu = described(tmp_path, ("k", 'causality="parameter" variability="fixed"'), ("y", 'causality="output"'))
    assert fmu_mt("init", fmu)[0] == 0
    status, printed = fmu_mt("check", fmu)
    assert status == 1
    assert "y: unknown relation 'TODO'" in printed


def test_a_model_with_nothing_to_change(fmu_mt, tmp_path):
    status, printed = fmu_mt("init", described(tmp_path, ("y", 'causality="output"')))
    assert status == 2
    assert "no input or parameter that a test can change" in printed
    assert not Path("mrs").exists()


def test_a_guessed_horizon_is_shown_as_one_and_not_saved(fmu_mt, tmp_path):
    fmu = described(tmp_path, ("u", 'causality="input"'), ("y", 'causality="output"'))  # with no binary to settle
    for command in ("inspect", "init"):
        assert "so a horizon was guessed" in fmu_mt(command, fmu)[1]
    (model,) = Path("mrs").glob("*/model.yaml")
    assert "\n# simulation: {stop_time" in model.read_text(encoding="utf-8")
    folder = load_folder(model.parent, open_fmu(fmu).interface)
    assert (folder.simulation.stop_time, folder.relations[0].template.simulation.stop_time) == (None, None)
