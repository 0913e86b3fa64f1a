from dataclasses import replace

import numpy as np
import pytest

from pytest_fmu_mt.errors import SimulationError
from pytest_fmu_mt.fmu import Simulator, open_fmu
from pytest_fmu_mt.model.runs import Plan
from tests.support import fmus

FALL = Plan(0.03, 80, ("height", "speed", "bounces", "ticks"))


@pytest.fixture(scope="module", params=[2, 3], ids=["fmi2", "fmi3"])
def ball(request, tmp_path_factory):
    with Simulator(open_fmu(fmus.ball(tmp_path_factory.mktemp("ball"), request.param)), 30) as simulator:
        yield simulator


def exact_height(time):
    """It lands at 1 s and 2 s, and leaves at 5 and 2.5 m/s."""
    flights = [5 - 5 * time**2, 5 * (time - 1) - 5 * (time - 1) ** 2, 2.5 * (time - 2) - 5 * (time - 2) ** 2]
    return np.choose(time.astype(int), flights)


def test_events_between_grid_points_are_located_and_add_no_rows(ball):
    result = ball.run(FALL)
    np.testing.assert_allclose(result["height"], exact_height(FALL.time), atol=2e-6)
    assert result["bounces"].tolist() == np.floor(FALL.time).tolist()
    assert result["ticks"].tolist() == np.floor(FALL.time / 0.25 + 1e-9).tolist()
    assert ball.engine == "Python loop (model exchange)"


def test_time_events_a_rounding_error_off_the_grid_are_not_missed(ball):
    result = ball.run(Plan(0.1, 90, ("ticks",), {"thrust": 10}, {"period": 0.3}))
    assert result["ticks"].tolist() == [k // 3 for k in range(91)]


def test_the_tolerance_is_used(ball):
    results = [ball.run(replace(FALL, tolerance=tolerance))["height"] for tolerance in (1e-3, 1e-11)]
    loose, tight = (np.abs(height - exact_height(FALL.time)).max() for height in results)
    assert tight < 1e-8 < 1e-5 < loose


def test_euler_takes_one_step_per_row(ball):
    result = ball.run(Plan(0.125, 10, ("height", "bounces"), solver="Euler"))
    assert result["height"][:4].tolist() == [5, 5, 4.84375, 4.53125]
    assert result["bounces"][-1] == 1


def test_an_input_step_shows_one_row_later_and_not_before(ball):
    seed = Plan(0.1, 8, ("speed", "thrust"))
    result = ball.run(replace(seed, inputs={"thrust": np.where(np.arange(8) < 4, 0.0, 10.0)}))
    assert result["thrust"].tolist() == [0] * 5 + [10] * 4
    assert result["speed"][:5].tolist() == ball.run(seed)["speed"][:5].tolist()
    assert result["speed"][4:] == pytest.approx(-4)


def test_a_state_takes_a_start_value(ball):
    assert ball.run(Plan(0.5, 1, ("height",), parameters={"height": 20}))["height"] == pytest.approx([20, 18.75])


@pytest.mark.parametrize("solver", ["cvode", "euler"])
def test_rewinding_and_a_predecessor_change_nothing(ball, solver):
    plan = replace(FALL, solver=solver, inputs={"thrust": np.where(np.arange(80) < 50, 0.0, 3.0)})
    np.testing.assert_equal(ball.run(replace(plan, rewind_to=20, after=FALL)), ball.run(plan))


def test_an_early_end_is_an_error(ball):
    with pytest.raises(SimulationError) as caught:
        ball.run(replace(FALL, parameters={"last_tick": 3}))
    assert (caught.value.cause, caught.value.time) == ("stopped", 0.75)


def test_a_solver_failure_is_an_error(ball):
    with pytest.raises(SimulationError, match=r"the solver gave up: .*accuracy"):
        ball.run(replace(FALL, tolerance=1e-30))


def test_spawning_gives_the_same_result(ball, simulator_for, use_loop):
    use_loop("spawn")
    np.testing.assert_equal(simulator_for(ball.fmu.path).run(FALL), ball.run(FALL))
