import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from pytest_fmu_mt.errors import MtError, SimulationError
from pytest_fmu_mt.model.runs import Plan
from tests.support import fmus, models

EXAMPLE = Path(__file__).parents[2] / "example_project" / "loc.fmu"
WAVE = np.sin(np.arange(40) * 0.3)


def lag(u, gain=2.0, tau=1.0, step=0.1):
    y = [0.0]
    for value, constant in zip(u, np.broadcast_to(tau, len(u)), strict=True):
        y.append(y[-1] + (gain * value - y[-1]) * (1 - np.exp(-step / constant)))
    return y


def test_rows_follow_the_inputs_that_produced_them(tmp_path, simulator_for, target, fmi):
    tau = np.where(np.arange(40) < 20, 1.0, 0.2)
    enabled = (np.arange(40) % 7 != 3).astype(float)
    inputs = {"u": WAVE, "tau": tau, "enabled": enabled}
    plan = Plan(0.1, 40, ("y", "u", "enabled", "resource", "tolerance"), inputs, {"gain": 3}, tolerance=1e-7)
    result = simulator_for(fmus.unruly(tmp_path, fmi, target=target)).run(plan)
    np.testing.assert_allclose(result["y"], lag(WAVE * enabled, 3, tau), atol=1e-14)
    assert result["u"].tolist() == [WAVE[0], *WAVE]
    assert result["enabled"].tolist() == [1, *enabled]
    assert (result["resource"][0], result["tolerance"][0]) == (42, 1e-7)


def test_both_loops_and_fmpy_agree_bit_for_bit(simulator_for, use_loop):
    import fmpy

    load = np.repeat([0.5, 0.8, 0.3], 300)
    plan = Plan(1, 900, ("temperature_oil", "position_valve"), {"engine_load": load})
    table = np.rec.fromarrays([plan.time[:-1], load], names=["time", "engine_load"])
    expected = fmpy.simulate_fmu(models.build("loc"), stop_time=900, output_interval=1, input=table, validate=False)
    for loop in ("c", "fork", "spawn"):
        use_loop(loop)
        for name, values in simulator_for(models.build("loc")).run(plan).items():
            assert values.tobytes() == np.asarray(expected[name]).tobytes(), loop


def test_both_loops_agree_on_a_grid_that_floats_cannot_hold(tmp_path, simulator_for, use_loop, fmi):
    results = set()
    for loop in ("c", "fork"):
        use_loop(loop)
        results.add(simulator_for(fmus.unruly(tmp_path, fmi)).run(Plan(0.1, 40, ("y",), {"u": WAVE}))["y"].tobytes())
    assert len(results) == 1


def test_every_type_of_fmi_3(tmp_path, simulator_for, target):
    series = {"Float32": [0.5, -2.25], "Float64": [0.1, 1e300], "Boolean": [0, 1], "Enumeration": [5, 1]}
    for kind in fmus.INTEGER_TYPES:
        limits = np.iinfo(kind.lower())
        series[kind] = [limits.min, min(limits.max, 2**53)]
    inputs = {f"{kind}_in": np.array(values, float) for kind, values in series.items()}
    outputs = (*(f"{kind}_out" for kind in series), "text_length", "byte_sum")
    result = simulator_for(fmus.echo(tmp_path, target=target)).run(Plan(1, 2, outputs, inputs | {"text": "héllo"}))
    assert {kind: result[f"{kind}_out"][1:].tolist() for kind in series} == series
    assert (result["text_length"][-1], result["byte_sum"][-1]) == (6, 3)


def test_an_array_element_is_set_alone_and_through_an_alias(tmp_path, simulator_for):
    inputs = {"matrix_in[1,2]": np.array([20.0, 21.0]), "source[2,3]": 60}
    names = [f"matrix_out[{row},{column}]" for row in (1, 2) for column in (1, 2, 3)]
    result = simulator_for(fmus.echo(tmp_path)).run(Plan(1, 2, ("Float64_out", *names, "copy[1,2]"), inputs))
    assert [result[name][-1] for name in names] == [1, 21, 3, 4, 5, 60]
    assert result["copy[1,2]"].tolist() == [20, 20, 21]


def test_declared_starts_win_over_the_binary(tmp_path, simulator_for):
    simulator = simulator_for(fmus.unruly(tmp_path, declared_gain=5))
    np.testing.assert_allclose(simulator.run(Plan(0.1, 9, ("y",)))["y"], lag(np.ones(9), gain=5))
    assert simulator.run(Plan(0.1, 9, ("gain",), parameters={"gain": 7}))["gain"][-1] == 7
    [warning] = simulator.warnings
    assert "gain (2, declared 5)" in warning


def test_a_binary_that_holds_its_starts_gives_no_warning(tmp_path, simulator_for):
    simulator = simulator_for(fmus.unruly(tmp_path))
    assert simulator.run(Plan(0.1, 0, ("gain", "tolerance"))) == {"gain": [2], "tolerance": [-1]}
    assert simulator.warnings == []


def test_after_shares_the_library_and_rewinding_repeats_steps(tmp_path, simulator_for, target, fmi):
    simulator = simulator_for(fmus.unruly(tmp_path, fmi, target=target))
    plan = Plan(0.1, 40, ("y", "instances", "steps"), {"u": WAVE})
    second = simulator.run(replace(plan, after=Plan(0.1, 5000, ("y",), {"u": 9}, {"gain": 1})))
    assert (second["instances"][0], second["steps"][-1]) == (2, 5040)
    rewound = simulator.run(replace(plan, rewind_to=10))
    assert rewound["steps"][9:13].tolist() == [9, 10, 41, 42]
    assert rewound["y"].tolist() == second["y"].tolist() == pytest.approx(lag(WAVE))


def test_threads_get_their_own_results(tmp_path, simulator_for):
    simulator = simulator_for(fmus.unruly(tmp_path), workers=3)
    with ThreadPoolExecutor(8) as threads:
        finals = list(threads.map(lambda u: simulator.run(Plan(1, 100 + u, ("y",), {"u": u}))["y"][-1], range(60)))
    assert finals == pytest.approx([2 * u for u in range(60)])


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"outputs": ("yy",)}, "no variable 'yy'; did you mean 'y'"),
        ({"inputs": {"enable": 1}}, "did you mean 'enabled'"),
        ({"inputs": {"fault": 2.7}}, "whole number .* not 2.7"),
        ({"inputs": {"fault": 2.0**31}}, "whole number"),
        ({"inputs": {"enabled": 0.5}}, "true or false"),
        ({"inputs": {"u": np.array([0, 1, np.nan, 0])}}, "a finite number, not nan"),
        ({"inputs": {"u": np.zeros(3)}}, "3 values for 4 steps"),
        ({"inputs": {"u": "high"}}, "takes a number"),
        ({"inputs": {"gain": 1}}, "cannot change during a run"),
        ({"parameters": {"y": 1}}, "cannot be set"),
        ({"parameters": {"tau": 1}, "inputs": {"tau": 2}}, "two different values"),
        ({"step_size": 0.75}, "no multiple of the FMU's fixed 0.5 s"),
        ({"step_size": 0.1}, "no multiple"),
        ({"interface": "model-exchange"}, "only co-simulation"),
        ({"solver": "eular"}, "did you mean 'euler'"),
        ({"rewind_to": 4}, "cannot rewind"),
    ],
)
def test_an_impossible_plan_is_refused(tmp_path, simulator_for, changes, message):
    simulator = simulator_for(fmus.unruly(tmp_path, 3, attributes='fixedInternalStepSize="0.5"'))
    with pytest.raises(SimulationError, match=message) as caught:
        simulator.run(replace(Plan(1.5, 4, ("y",)), **changes))
    assert caught.value.cause == "refused"


def test_a_run_past_the_limit_is_refused_before_memory_is_taken(tmp_path, simulator_for):
    with pytest.raises(MtError, match="--mt-limit samples=N"):
        simulator_for(fmus.unruly(tmp_path)).run(Plan(1, 10**12, ("y",)))


@pytest.mark.skipif(not shutil.which("wine"), reason="needs Wine")
def test_the_examples_windows_binary_agrees_with_its_native_one(tmp_path, simulator_for):
    entries = fmus.entries_of(EXAMPLE)
    windows_only = {name: data for name, data in entries.items() if not name.startswith("binaries/") or "/win" in name}
    native, wine = simulator_for(EXAMPLE), simulator_for(fmus.pack(tmp_path / "loc.fmu", windows_only))
    load = np.where(np.arange(3000) < 600, 0.5, 0.8)
    plan = Plan(1, 3000, ("temperature_oil", "position_valve"), {"engine_load": load})
    assert wine.engine == "C loop under Wine"
    for name, values in wine.run(plan).items():
        np.testing.assert_allclose(values, native.run(plan)[name], rtol=1e-12)


def test_a_declared_start_too_large_for_float32_is_refused(simulator_for, tmp_path):
    entries = fmus.entries_of(fmus.echo(tmp_path))
    entries["modelDescription.xml"] = entries["modelDescription.xml"].replace(b'start="1"', b'start="1e300"', 1)
    with pytest.raises(SimulationError, match="too large for a Float32"):
        simulator_for(fmus.pack(tmp_path / "large.fmu", entries)).run(Plan(1.0, 1, ("Float32_out",)))
