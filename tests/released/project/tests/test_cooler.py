"""Metamorphic tests in plain Python. Every expectation and tolerance is taken from loc.pdf."""

import pytest

# By section 4, the unit is in steady state once its inputs have been constant for 600 s.
STEADY_AFTER = 600
SIMULATION = {"stop_time": 2000, "step_size": 1}


@pytest.mark.requirement("REQ-10", "REQ-11")
def test_a_higher_set_point_warms_only_the_oil(mt_pair):
    """A higher set-point warms the oil and closes the valve, and the water leaves as warm as before."""
    pair = mt_pair(
        given={"setpoint_temperature_oil": 72},
        when={"setpoint_temperature_oil": {"to": 78, "at": STEADY_AFTER}},
        then={"temperature_oil": "eventually_increases", "position_valve": "eventually_decreases"},
        simulation=SIMULATION,
    )
    pair.check("temperature_cooling_liquid_out", "equal_to", tolerance=0.02, during="steady")


@pytest.mark.requirement("REQ-05")
def test_twice_the_flow_halves_the_warming_of_the_water(mt_pair):
    """The same heat in twice as much water warms it half as much."""
    pair = mt_pair(
        given={"engine_load": 1, "mass_flow_cooling_liquid_in": 40},
        when={"mass_flow_cooling_liquid_in": {"factor": 2, "at": STEADY_AFTER}},
        simulation=SIMULATION,
    )

    def warming(run):
        return run["temperature_cooling_liquid_out"][-1] - run["temperature_cooling_liquid_in"][-1]

    # Each run may be 0.05 K off.
    assert warming(pair.followup) == pytest.approx(warming(pair.seed) / 2, abs=0.05 + 0.05 / 2)


@pytest.mark.requirement("REQ-13", "REQ-19")
@pytest.mark.parametrize(("before", "after"), [(0, 1), (1, 0)], ids=["full-load-step", "load-rejection"])
def test_the_oil_rides_out_the_largest_load_steps(mt_pair, before, after):
    """The oil stays near its set-point through the largest load steps, and returns to it."""
    pair = mt_pair(
        given={"engine_load": before, "setpoint_temperature_oil": 75},
        when={"engine_load": {"to": after, "at": STEADY_AFTER}},
        simulation=SIMULATION,
    )
    pair.check("temperature_oil", "settles_within", seconds=240, to="setpoint_temperature_oil", tolerance=0.2)
    oil = pair.followup["temperature_oil"][pair.time >= STEADY_AFTER]
    assert abs(oil - 75).max() <= 3.5
