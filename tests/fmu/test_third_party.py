"""FMUs made by others, used where they lie. Each group skips unless its variable names a folder.

FMU_MT_GEMSEO_DIR     the target of `pip install --no-deps --target DIR gemseo-fmu==3.1.1`
FMU_MT_REFERENCE_DIR  the Modelica Association's Reference FMUs, in 2.0/ and 3.0/
FMU_MT_LOC_DIR        LOC.fmu and LOC_FMI3.fmu, from Novia-RDI-Seafaring/fmu-opc-hackathon
"""

import csv
from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from pytest_fmu_mt.errors import SimulationError
from pytest_fmu_mt.model.runs import Plan
from tests.support import fmus
from tests.support.public import folder, gemseo

GEMSEO = ["add", "ramp", "Mass_Damper", "MassSpringSystem", "MassSpringSubSystem1", "MassSpringSubSystem2", "FMU3Model"]
REFERENCE = [
    *(f"{version}/{name}" for version in ("2.0", "3.0") for name in ("BouncingBall", "Dahlquist", "Feedthrough")),
    *(f"{version}/{name}" for version in ("2.0", "3.0") for name in ("Resource", "Stair", "VanDerPol")),
    "3.0/StateSpace",
]


def reference(name):
    return folder("FMU_MT_REFERENCE_DIR") / f"{name}.fmu"


def numeric_outputs(fmu):
    return tuple(variable.name for variable in fmu.interface.outputs if variable.type != "string")


def published(path):
    """The FMU's own *_out.csv: its last row at each time, with arrays split into elements."""
    [text] = [data.decode() for name, data in fmus.entries_of(path).items() if name.endswith("_out.csv")]
    columns = {}
    for row in {row["time"]: row for row in csv.DictReader(text.splitlines())}.values():
        for name, cell in row.items():
            parts = cell.replace("false", "0").replace("true", "1").split()
            for index, part in enumerate(parts, start=1):
                columns.setdefault(f"{name}[{index}]" if len(parts) > 1 else name, []).append(part)
    return columns


@pytest.mark.parametrize("name", GEMSEO)
def test_gemseo_fmus_agree_with_fmpy_bit_for_bit(simulator_for, use_loop, name):
    import fmpy

    path = gemseo(name)
    expected = fmpy.simulate_fmu(path, stop_time=0.5, output_interval=2**-10, validate=False)
    scalars = tuple(n for n in expected.dtype.names[1:] if expected[n].ndim == 1)
    assert scalars
    for loop in ("c", "fork"):
        use_loop(loop)
        result = simulator_for(path).run(Plan(2**-10, 512, scalars))
        np.testing.assert_equal(result, {n: np.asarray(expected[n], float) for n in scalars})


def test_an_openmodelica_export_takes_inputs_and_parameters_in_both_interfaces(simulator_for):
    simulator = simulator_for(gemseo("add"))
    plan = Plan(0.1, 3, ("y",), {"u1": np.array([1.0, 2.0, 3.0]), "u2": 10}, {"add.k1": 2})
    for interface in simulator.fmu.interfaces:
        assert simulator.run(replace(plan, interface=interface))["y"].tolist() == [12, 12, 14, 16]


def test_model_exchange_agrees_with_finely_stepped_co_simulation(simulator_for):
    simulator = simulator_for(gemseo("MassSpringSystem"))
    fine = simulator.run(Plan(1e-5, 100_000, ("x1",)))["x1"][::10_000]
    assert simulator.run(Plan(0.1, 10, ("x1",), interface="model-exchange"))["x1"] == pytest.approx(fine, abs=1e-4)


@fmus.needs_wine
def test_a_windows_export_agrees_with_its_linux_twin(simulator_for):
    plan = Plan(0.01, 100, ("x1", "x2"))
    windows, linux = (simulator_for(gemseo("MassSpringSystem", system)).run(plan) for system in ("win32", "linux"))
    np.testing.assert_allclose(windows["x1"], linux["x1"], rtol=1e-12)


@pytest.mark.parametrize(
    ("name", "build"),
    # StateSpace's build description omits a definition that its source needs.
    [case for case in product(REFERENCE, ["c", "fork", "source"]) if case != ("3.0/StateSpace", "source")],
)
def test_reference_fmus_give_their_published_results(tmp_path, simulator_for, use_loop, name, build):
    path = reference(name)
    use_loop(build)
    if build == "source":
        entries = {entry: data for entry, data in fmus.entries_of(path).items() if not entry.startswith("binaries")}
        path = fmus.pack(tmp_path / path.name, entries)
    simulator, expected = simulator_for(path), published(path)
    time = np.array(expected["time"], float)
    result = simulator.run(Plan(time[1], len(time) - 1, numeric_outputs(simulator.fmu)))
    assert result
    np.testing.assert_equal(result, {output: np.array(expected[output], float) for output in result})


@pytest.mark.parametrize("version", ["2.0", "3.0"])
def test_reference_fmus_in_model_exchange(simulator_for, version):
    def run(name, output, step_size, steps, **options):
        plan = Plan(step_size, steps, (output,), interface="model-exchange", **options)
        return simulator_for(reference(f"{version}/{name}")).run(plan)[output]

    # The published results come from Euler steps.
    for name, output, step_size in [("Dahlquist", "x", 0.1), ("VanDerPol", "x0", 0.01), ("Stair", "counter", 0.2)]:
        expected = np.array(published(reference(f"{version}/{name}"))[output], float)
        assert run(name, output, step_size, len(expected) - 1, solver="euler") == pytest.approx(expected, abs=1e-9)
    assert run("Dahlquist", "x", 0.1, 100) == pytest.approx(np.exp(-0.1 * np.arange(101)), abs=1e-7)
    assert run("BouncingBall", "h", 0.01, 300)[50:].max() == pytest.approx(0.7**2, abs=1e-3)
    with pytest.raises(SimulationError, match=r"early \(at t = 9 s\)"):
        run("Stair", "counter", 0.2, 50)


@pytest.mark.parametrize("name", ["LOC", "LOC_FMI3"])
def test_the_public_oil_cooler_under_wine(simulator_for, name):
    simulator = simulator_for(folder("FMU_MT_LOC_DIR") / f"{name}.fmu")
    inputs = {
        "INPUT_temperature_cold_circuit_inlet": 45,
        "INPUT_massflow_cold_circuit": 60,
        "SETPOINT_temperature_lube_oil": 75,
        "INPUT_engine_load_0_1": np.where(np.arange(3000) < 1500, 0.5, 0.8),
    }
    plan = Plan(1, 3000, numeric_outputs(simulator.fmu), inputs)
    simulator.run(replace(plan, parameters={"HE_surface_area": 100}))
    result = simulator.run(plan)
    assert result["OUTPUT_temperature_cold_circuit_outlet"][[1500, -1]] == pytest.approx([45.65, 46.04], abs=0.01)
    assert result["OUTPUT_control_valve_position"][[1500, -1]] == pytest.approx([0.061, 0.094], abs=0.001)
    assert result["OUTPUT_temperature_lube_oil"][-1] == pytest.approx(75, abs=0.01)


def test_a_simulink_export_compiled_by_lcc_loads_under_wine(simulator_for):
    path = folder("FMU_MT_LOC_DIR").parent / "heat_exchanger" / "hex_delta.fmu"
    if not path.exists():
        pytest.skip("the rest of the repository is not there")
    simulator = simulator_for(path)
    inputs = {"T1_in": 80, "m1_in": 1, "T2_in": 80, "m2_in": 1}
    result = simulator.run(Plan(10, 2000, ("T1_out", "T2_out"), inputs))
    assert [values[-1] for values in result.values()] == pytest.approx([80, 80], abs=0.01)
