"""An output against a log."""

import math

import numpy as np
import pytest

from pytest_fmu_mt import run_folder
from pytest_fmu_mt.errors import InputError
from pytest_fmu_mt.model.runs import Trace
from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.relations.evidence import SEED, Change
from pytest_fmu_mt.relations.kinds import judge
from pytest_fmu_mt.relations.mr import Expectation, Log, Tolerance
from tests.support.tiny import tiny_fmu, write_mr


def judged(time, values, log, tolerance, **options):
    expectation = Expectation("y", "matches_log", {"file": log, "tolerance": Tolerance(tolerance), **options})
    return judge(expectation, {SEED: Trace(time, {"y": values})}, Change(0, 0), Variable("y", "output"))


def plain_margins(time, values, log, tolerance, reach, max_gap, held):
    rows = list(zip(log.times, log.values, strict=True))
    gaps = [(a, b) for a, b in zip(log.times, log.times[1:], strict=False) if b - a > max_gap]

    def at(t):
        return [rows[0][1], *(v for s, v in rows if s <= t)][-1] if held else np.interp(t, log.times, log.values)

    for t, value in zip(time[1:], values[1:], strict=True):
        if rows[0][0] <= t <= rows[-1][0] and not any(a < t + reach and t - reach < b for a, b in gaps):
            near = [at(t - reach), at(t + reach), *(v for s, v in rows if abs(s - t) <= reach)]
            yield min(value - min(near), max(near) - value) + tolerance


@pytest.mark.parametrize("seed", range(40))
def test_the_tube_is_that_of_a_plain_reference(seed):
    rng = np.random.default_rng(seed)
    log = Log("log", np.cumsum(rng.exponential(0.3, 60)) - rng.uniform(0, 2), rng.normal(size=60).cumsum())
    time = np.arange(100) * 0.2
    values = np.interp(time, log.times, log.values) + rng.normal(0, 0.2, 100)
    reach, max_gap, held = rng.choice([0, 0.1, 0.7, 3]), rng.choice([1.3, 100]), seed % 2
    options = {"time_tolerance": reach, "max_gap": max_gap, "interpolation": "hold" if held else "linear"}
    found = judged(time, values, log, 0.4, **options)
    expected = list(plain_margins(time, values, log, 0.4, reach, max_gap, held))
    (band,) = found.bands
    assert np.minimum(band.values - band.lower, band.upper - band.values) == pytest.approx(expected)
    assert (found.margin, found.holds) == (pytest.approx(min(expected)), min(expected) >= 0)


def test_a_log_that_is_all_gap_judges_nothing():
    time = np.arange(10.0)
    assert not judged(time, time, Log("log", np.array([0.0, 20]), np.array([0.0, 20])), 1, max_gap=5).tested


def outcomes(tmp_path, tau, then="", late=0):
    """The log is of a lag of 2 s, in degrees Celsius, and ends at 30 s."""
    inputs = {"u": {"start": 0, "min": 0, "max": 1}, "other": {"start": 0, "min": 0, "max": 9}}
    body = "x[0] += (u - x[0]) * (1 - exp(-h / tau)); y = 293.15 + 10 * x[0] + other;"
    fmu = tiny_fmu(tmp_path / "m.fmu", inputs, {"y": {"unit": "K"}}, body, {"tau": tau})
    (tmp_path / "mrs").mkdir()
    rows = [
        f"{1700000000000 + 500 * n},{int(n >= 10)},{30 - 10 * math.exp(-max(n / 2 - 5 - late, 0) / 2)}"
        for n in range(61)
    ]
    (tmp_path / "mrs/log.csv").write_text("\n".join(["time,u,y [degC]", *rows]))
    (tmp_path / "mrs/model.yaml").write_text("version: 1\nsimulation: {stop_time: 4}")
    (tmp_path / "mrs/A.mr.yaml").write_text(
        "version: 1\nid: A\nscenario: s\ngiven: {u: {file: log.csv, interpolation: hold}}\n"
        f"then: {{y: {{relation: matches_log, file: log.csv, tolerance: 0.2 K{then}}}}}"
    )
    return [result.outcome for result in run_folder(fmu, tmp_path / "mrs")]


@pytest.mark.parametrize(
    ("tau", "then", "late", "expected"),
    [
        (2, "", 0, "passed"),
        (2.4, "", 0, "failed"),
        (2, "", 1, "failed"),
        (2, ", time_tolerance: 1 s", 1, "passed"),
        (2, ", time_tolerance: 1 s", 1.5, "failed"),
        (2, ", offset: 1 s", 1, "passed"),
    ],
)
def test_a_replayed_log_is_one_test_as_long_as_the_log(tmp_path, tau, then, late, expected):
    assert outcomes(tmp_path, tau, then, late) == [expected]


def test_a_log_in_epoch_seconds_reaches_the_model(tmp_path):
    fmu = tiny_fmu(tmp_path / "m.fmu", {"u": 0.25}, {"y": {}}, "y = 100 * u;")
    folder, then = tmp_path / "mrs", "{y: {relation: bounded, max: 50}}"
    write_mr(folder, "A", "{u: {file: log.csv}}", then)
    write_mr(folder, "B", "{u: {to: 0.1, at: 60}}", then, "given: {u: {file: log.csv}}")
    (folder / "log.csv").write_text("time,u\n1700000000,0.2\n1700000010,0.9\n1700000020,0.9\n")
    assert [result.outcome for result in run_folder(fmu, folder)] == ["failed", "failed"]
    (folder / "log.csv").write_text("time,u\n#REF!,9\n10,0.2\n20,0.3\n")
    with pytest.raises(InputError, match=r"log\.csv:2: "):
        run_folder(fmu, folder)


@pytest.mark.parametrize("type_", ["integer", "enumeration"])
@pytest.mark.parametrize(
    ("logged", "tolerance", "holds"), [([1, 3, 3, 2], 0, False), ([1, 3, 3, 2], 1, True), ([1, 2, 3, 2], 0, True)]
)
def test_a_discrete_value_must_be_one_that_the_log_has_nearby(type_, logged, tolerance, holds):
    time = np.arange(80.0)
    log = Log("log", np.array([0.0, 50, 51, 100]), np.array(logged, float))
    options = {"file": log, "tolerance": Tolerance(tolerance), "time_tolerance": 5.0}
    runs = {SEED: Trace(time, {"y": 1.0 + (time >= 46) + (time >= 54)})}
    found = judge(Expectation("y", "matches_log", options), runs, Change(0, 0), Variable("y", "output", type=type_))
    assert found.holds == holds
