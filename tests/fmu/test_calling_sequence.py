"""An FMU that insists on all that the standard lets it insist on."""

from dataclasses import replace

import numpy as np
import pytest

from pytest_fmu_mt.errors import MtError, SimulationError
from pytest_fmu_mt.model.runs import Plan
from tests.support import fmus
from tests.support.tiny import write_mr

PLAN = Plan(0.1, 10, ("y", "model_time"), {"u": 2})
RISE = 2 * -np.expm1(-PLAN.time)
LATE = '<DefaultExperiment startTime="3600" stopTime="3610"/>'
PERIODIC = 'causality="input" intervalVariability="constant" intervalDecimal="0.25" shiftDecimal="0.05"'


@pytest.fixture(params=["c", "fork", pytest.param("wine", marks=fmus.needs_wine)])
def target(request, use_loop):
    return use_loop(request.param)


@pytest.mark.parametrize("macros", [(), ("ABORTS",)])
def test_inputs_wait_for_initialisation_mode(tmp_path, simulator_for, target, macros):
    result = simulator_for(fmus.strict(tmp_path, target=target, macros=macros)).run(PLAN)
    np.testing.assert_allclose(result["y"], RISE)


def test_an_fmu_that_initialises_too_early_still_starts_from_the_inputs(tmp_path, simulator_for):
    assert set(simulator_for(fmus.strict(tmp_path, macros=["STARTS_EARLY"])).run(PLAN)["y"]) == {2}


def test_a_run_begins_at_the_declared_or_stated_time(tmp_path, simulator_for, target, fmi):
    simulator = simulator_for(fmus.strict(tmp_path, fmi, target=target, head="{CS}" + LATE))
    assert simulator.fmu.interface.default_stop_time == 10
    for stated, start in ((None, 3600), (0.0, 0), (-5.0, -5)):
        result = simulator.run(replace(PLAN, start_time=stated, rewind_to=4))
        np.testing.assert_allclose(result["model_time"], start + PLAN.time, atol=1e-9)
        np.testing.assert_allclose(result["y"], RISE)


@pytest.mark.parametrize("solver", ["cvode", "euler"])
def test_model_exchange_stays_between_start_and_stop(tmp_path, simulator_for, solver):
    simulator = simulator_for(fmus.strict(tmp_path, head="{ME}" + LATE))
    result = simulator.run(replace(PLAN, solver=solver, parameters={"first_time": 3600}))
    np.testing.assert_allclose(result["model_time"], 3600 + PLAN.time, atol=1e-9)
    np.testing.assert_allclose(result["y"], RISE, atol=1e-6 if solver == "cvode" else 0.05)


def test_a_file_states_the_start_and_its_times_count_from_there(pytester):
    fmus.strict(pytester.path, head="{CS}" + LATE)
    (pytester.path / "mrs/strict").mkdir(parents=True)
    (pytester.path / "mrs/strict/model.yaml").write_text("version: 1\nsimulation: {start_time: 2 h}\n")
    for name, stated, start in (("MR001", "", 7200), ("MR002", "start_time: 0, ", 0)):
        then = f"{{model_time: {{relation: holds, condition: abs(model_time - time - {start}) < 1e-6}}}}"
        write_mr(pytester.path / "mrs/strict", name, "{u: 2}", then, "", f"{{{stated}stop_time: 5, step_size: 0.1}}")
    result = pytester.runpytest("--fmu=strict.fmu", "--mt-mutation=none")
    assert result.ret == 0, result.stdout.str()


@pytest.mark.parametrize("macros", [(), ("LOGS_ON_REQUEST",)])
def test_a_failure_shows_the_reason_that_needs_logging(tmp_path, simulator_for, target, fmi, macros):
    simulator = simulator_for(fmus.strict(tmp_path, fmi, target=target, macros=macros, head="{CS}" + LATE))
    with pytest.raises(SimulationError, match="count from the start_time, 3600 s") as caught:
        simulator.run(replace(PLAN, inputs={"u": np.arange(10.0)}, parameters={"highest_input": 4.5}))
    assert (caught.value.log, caught.value.time) == ("the pressure is too high", pytest.approx(0.5))


def test_a_discarded_step_is_taken_in_parts(tmp_path, simulator_for, target, fmi):
    simulator = simulator_for(fmus.strict(tmp_path, fmi, target=target))
    np.testing.assert_allclose(simulator.run(replace(PLAN, parameters={"longest_step": 0.03}))["y"], RISE)
    with pytest.raises(SimulationError, match="DoStep returned 'discard'"):
        simulator.run(replace(PLAN, parameters={"longest_step": 0}))


@pytest.mark.parametrize(("solver", "tolerance"), [("cvode", None), ("cvode", 1e-2), ("euler", None)])
def test_a_discarded_trial_point_is_retried(tmp_path, simulator_for, solver, tolerance):
    simulator = simulator_for(fmus.strict(tmp_path, head="{ME}"))
    plan = replace(PLAN, solver=solver, tolerance=tolerance, parameters={"drain": 30, "y": 1})
    level = simulator.run(plan)["y"]
    assert level.min() >= 0
    assert level[-1] == pytest.approx((2 / 30) ** 2, abs=(tolerance or 1e-6) if solver == "cvode" else 0.2)
    with pytest.raises(SimulationError, match="returned 'discard'"):
        simulator.run(replace(plan, inputs={"u": -50}))


@pytest.mark.parametrize(
    ("clock", "ticks"),
    [
        (PERIODIC, [0, 1, 1, 2, 2, 2, 3, 3, 4, 4, 4]),
        ('causality="input" intervalVariability="fixed"', [1, 1, 1, 2, 2, 3, 3, 3, 4, 4, 5]),
        ('causality="output" intervalVariability="triggered"', [0] * 11),
        ("", [0] * 11),
    ],
    ids=["constant", "asked", "output", "none"],
)
def test_event_mode_where_it_is_needed(tmp_path, simulator_for, target, clock, ticks):
    simulator = simulator_for(fmus.strict(tmp_path, 3, target=target, macros=["EVENTS=true"], clock=clock))
    plan = Plan(0.1, 10, ("y", "ticks", "alarms", "timed_event"), {"u": np.where(np.arange(10) < 8, 2.0, 3.0)})
    result = simulator.run(plan)
    np.testing.assert_allclose(result["y"][:9], RISE[:9])
    assert result["ticks"].tolist() == ticks
    assert result["alarms"].tolist() == (result["y"] > 0.5).tolist()
    assert result["timed_event"][-1] == pytest.approx(0.33)
    np.testing.assert_equal(simulator.run(replace(plan, rewind_to=2)), result)


def test_clocks_tick_in_model_exchange_too(tmp_path, simulator_for):
    simulator = simulator_for(fmus.strict(tmp_path, 3, head="{ME}", clock=PERIODIC))
    result = simulator.run(replace(PLAN, outputs=("ticks", "timed_event"), rewind_to=2))
    assert result["ticks"].tolist() == [0, 1, 1, 2, 2, 2, 3, 3, 4, 4, 4]
    assert result["timed_event"][-1] == pytest.approx(0.33)


def test_a_clock_that_never_ticks_is_named(tmp_path, simulator_for):
    path = fmus.strict(tmp_path, 3, clock='causality="input" intervalVariability="triggered"')
    assert simulator_for(path).fmu.warnings[-1].endswith("never tick, so what they drive is not tested: tick")


def test_a_constant_step_may_be_finer_than_the_default(pytester):
    interface = '<CoSimulation modelIdentifier="strict" canHandleVariableCommunicationStepSize="false"/>'
    fmus.strict(pytester.path, head=interface + '<DefaultExperiment stepSize="1"/>')
    more, simulation = "given: {longest_step: 0.3}", "{step_size: 0.25}"
    write_mr(pytester.path / "mrs/strict", "MR001", "{u: 2}", "{y: eventually_increases}", more, simulation)
    result = pytester.runpytest("--fmu=strict.fmu", "--mt-mutation=none")
    assert result.ret == 0, result.stdout.str()
    result.stdout.fnmatch_lines(["*cannot vary its step, and suggests 1 s*"])


def test_a_recording_past_the_limit_is_refused_before_memory_is_taken(tmp_path, simulator_for):
    with pytest.raises(MtError, match=r"2,000 variables in 1,000,000 steps .* --mt-limit recording_bytes=N"):
        simulator_for(fmus.strict(tmp_path)).run(Plan(1, 10**6, ("y",) * 2000))
