import re

import numpy as np
import pytest

from pytest_fmu_mt.engine.influence import combined, effect
from tests.support import fmus
from tests.support.models import build


def effects_of(name, printed):
    block = re.search(rf"^  {re.escape(name)}\n((?:    .*\n)+)", printed, re.MULTILINE)[1]
    return {line[:17].strip(): line[17:].split(", ") for line in block.splitlines()}


def test_variables_platforms_and_effects(fmu_mt, loc):
    status, printed = fmu_mt("inspect", loc)
    assert status == 0
    assert re.search(r"Platforms +(linux|darwin)64", printed)
    assert re.search(r"setpoint_temperature_oil +degC +75 degC +Set-point", printed)
    assert effects_of("engine_load", printed) == {
        "rises": ["temperature_cooling_liquid_out", "position_valve"],
        "returns": ["temperature_oil"],
        "unmoved": ["mass_flow_cooling_liquid_out"],
    }


def test_a_switch_that_rests_on_is_reported_as_if_raised(fmu_mt):
    _, printed = fmu_mt("inspect", build("dosing"), "--inputs", "CMD.*", "--outputs", "tot.V")
    assert effects_of("cmd.en", printed) == effects_of("cmd.strk", printed) == {"rises": ["tot.V"]}
    assert effects_of("cmd.rst", printed) == {"falls": ["tot.V"]}
    assert "drv.n_rel" not in printed


def test_an_effect_that_the_resting_point_hides_is_found(fmu_mt, write, tmp_path):
    write("model.yaml", "variables: {enabled: {nominal: false}, fault: {range: [0, 0]}}")
    _, printed = fmu_mt("inspect", fmus.unruly(tmp_path), "--mt-dir", "mrs/loc", "--inputs", "u", "--inputs", "gain")
    assert effects_of("u", printed) == effects_of("gain", printed) == {"rises": ["y"]}


def test_an_input_that_crashes_the_model_does_not_hide_the_others(fmu_mt, tmp_path):
    status, printed = fmu_mt("inspect", fmus.unruly(tmp_path))
    assert (status, effects_of("u", printed)) == (0, {"rises": ["y"]})
    assert "a step from 0 to 1 gave no valid trace" in effects_of("fault", printed)["trouble"][0]


def test_a_large_model_is_shortened(fmu_mt, tmp_path):
    row = '<ScalarVariable name="{0}[{1}]" valueReference="{2}" causality="{3}"><Real start="1"/></ScalarVariable>'
    rows = [row.format("u", n, n, "input") + row.format("y", n, 5000 + n, "output") for n in range(1000)]
    fmu = fmus.pack(tmp_path / "large.fmu", {"modelDescription.xml": fmus.description("".join(rows))})
    status, printed = fmu_mt("inspect", fmu, "--no-simulation")
    assert (status, printed.count("and 970 more")) == (0, 2)
    assert "Inputs (11)" in fmu_mt("inspect", fmu, "--no-simulation", "--inputs", "u[99*]")[1]
    assert "y[999]" in fmu_mt("inspect", fmu, "--no-simulation", "--all")[1]
    status, printed = fmu_mt("inspect", fmu)
    assert status == 2
    assert "Inputs (1,000)" in printed


def test_a_pattern_that_matches_nothing(fmu_mt, loc):
    assert fmu_mt("inspect", loc, "--inputs", "engine_lod") == (
        2,
        "fmu-mt: no input or parameter matches 'engine_lod'; did you mean 'engine_load'?\n",
    )


TIME = np.linspace(0, 10, 200)


@pytest.mark.parametrize(
    ("difference", "expected"),
    [
        (1 - np.exp(-TIME), "rises"),
        (-TIME, "falls"),
        (TIME * np.exp(-2 * TIME), "returns"),
        (np.sin(5 * TIME), "oscillates"),
        (1e-9 * TIME, "unmoved"),
    ],
)
def test_effects(difference, expected):
    assert effect(np.ones(200), 1 + difference) == expected


def test_two_operating_points_together():
    assert [combined("rises", other) for other in ("unmoved", "returns", "falls")] == ["rises", "rises", "either way"]
