"""A run that has not come to rest gives no pass, and one that has still does."""

import pytest
import yaml

from pytest_fmu_mt.engine import Bench, run_mrs
from pytest_fmu_mt.engine.bench import Doubt
from pytest_fmu_mt.fmu import open_fmu
from pytest_fmu_mt.store.mr_file import read_mr
from tests.support.tiny import tiny_fmu

# The unit step responses, in closed form: `s` is the time since u left 1.
STEP = """x[0] += u != 1 ? h : 0; double s = x[0];
#define LAG(tau) (1 - exp(-s / tau))
#define RING(decay, w) (1 - exp(-s * decay) * (cos(w * s) + decay / w * sin(w * s)))
y = 1 + (u - 1) * ({});"""
STATED = "when: {u: {to: 2, at: 20}}, simulation: {stop_time: 100, step_size: 0.1}"
PROBED = "when: {u: {to: 2}}"
SETTLES = "{relation: settles_within, seconds: 10, tolerance: 0.2}"
SETTLES_AT_U = "{relation: settles_within, seconds: 10, tolerance: 0.2, to: u}"
TRACKS = "{relation: follows, expression: u, during: steady, tolerance: 0.1}"
GROWS = "LAG(1) + 0.01 * exp(s / 500) * sin(s)"


def judged(tmp_path, response, test, claim):
    fmu = open_fmu(tiny_fmu(tmp_path / "m.fmu", {"u": 1}, {"y": {}}, STEP.format(response)))
    plain = yaml.safe_load(f"{{id: A, scenario: s, {test}, then: {{y: {claim}}}}}")
    with Bench(fmu) as bench:
        return run_mrs([read_mr(plain, fmu.interface)], bench, fmu.interface)[0], bench.doubts


@pytest.mark.parametrize(
    ("response", "claim", "right"),
    [
        ("LAG(1) - 2 * LAG(5000)", "eventually_increases", "failed"),
        ("LAG(1) - 2 * LAG(5000)", "eventually_decreases", "passed"),
        ("LAG(1) - 2 * LAG(5000)", TRACKS, "failed"),
        ("LAG(1) + LAG(5000)", "{relation: differs_by, by: 1, tolerance: 0.1}", "failed"),
        ("LAG(1) + LAG(5000)", "{relation: differs_by, by: 2, tolerance: 0.1}", "passed"),
        ("LAG(1) - 0.5 * LAG(5000)", "eventually_increases", "passed"),
        ("RING(1.0, 3.0) - 2 * LAG(20000)", "eventually_increases", "failed"),
        ("LAG(0.1) - 2 * LAG(50000)", "eventually_increases", "failed"),
    ],
)
def test_the_probe_outlasts_a_slow_drift_behind_a_fast_response(tmp_path, response, claim, right):
    assert judged(tmp_path, response, PROBED, claim)[0].outcome == right


@pytest.mark.parametrize(
    "response", ["LAG(1)", "RING(1.0, 3.0)", "LAG(1) + 0.01 * sin(s)", "LAG(1) + 1e-4 * LAG(5000)"]
)
def test_a_fast_model_keeps_a_short_horizon(tmp_path, response):
    found, doubts = judged(tmp_path, response, PROBED, SETTLES)
    assert (found.outcome, found.case.simulation.stop_time <= 500, doubts) == ("passed", True, set())


@pytest.mark.parametrize("claim", [SETTLES, SETTLES_AT_U, TRACKS, "{relation: bounded, max: 2.3}"])
@pytest.mark.parametrize("response", [GROWS, "LAG(1) + 1e-4 * exp(s / 200) * sin(3 * s)"])
def test_a_growing_oscillation_fails_under_a_probed_horizon_with_a_warning(tmp_path, response, claim):
    found, doubts = judged(tmp_path, response, PROBED, claim)
    assert (found.outcome, Doubt.UNSETTLED in doubts) == ("failed", True)


OVERSHOOTS = [
    "{relation: feature_bounded, feature: overshoot, max: 0.2}",
    "{relation: feature_bounded, feature: overshoot_ratio, max: 20%}",
    "{relation: compare, feature: overshoot, is: equal, tolerance: 0.2}",
]


@pytest.mark.parametrize(
    ("response", "claim", "right"),
    [
        *((slow, SETTLES, "inconclusive") for slow in ("LAG(2000)", "LAG(1e5)", "4e-4 * s", "1e-5 * s", GROWS)),
        (GROWS, SETTLES_AT_U, "inconclusive"),
        ("LAG(2)", SETTLES, "passed"),
        ("0.1 * LAG(200)", SETTLES, "passed"),
        ("LAG(2) + 1e-5 * s", SETTLES, "passed"),
        ("LAG(2) + 0.01 * sin(s)", SETTLES, "passed"),
        ("LAG(2) + 0.01 * exp(-s / 500) * sin(s)", SETTLES, "passed"),
        ("LAG(2) + 0.01 * LAG(30) * sin(s)", SETTLES, "passed"),
        ("LAG(2) + 0.01 * rand() / RAND_MAX", SETTLES, "passed"),
        ("LAG(2) + 0.4 * LAG(2000)", "{relation: differs_by, by: 1, tolerance: 0.1}", "inconclusive"),
        *(("RING(0.0005, 0.005)", claim, "inconclusive") for claim in OVERSHOOTS),
        *(("RING(0.005, 0.017)", claim, "inconclusive") for claim in OVERSHOOTS),
        *(("RING(0.01, 0.035)", claim, "failed") for claim in OVERSHOOTS),
        *(("LAG(1) - 0.5 * LAG(1000)", claim, "inconclusive") for claim in OVERSHOOTS),
        *(("LAG(25)", claim, "passed") for claim in OVERSHOOTS),
        *(("RING(1.0, 1.0) + 0.02 * sin(s)", claim, "passed") for claim in OVERSHOOTS),
        ("LAG(25)", "{relation: feature_bounded, feature: overshoot, max: 0}", "passed"),
    ],
)
def test_a_stated_horizon(tmp_path, response, claim, right):
    found, _ = judged(tmp_path, response, STATED, claim)
    assert found.outcome == right, found.verdicts[0].explain("")


@pytest.mark.parametrize(("top", "right"), [(100, {"passed"}), (90, {"failed"})])
def test_sequences_wait_for_a_slow_valve_whatever_else_the_model_puts_out(tmp_path, top, right):
    body = f"if (init) y = fmin(u, {top}); y += fmax(-h / 1.2, fmin(h / 1.2, fmin(u, {top}) - y)); z += u * h; w = u;"
    inputs = {"u": {"start": 50, "min": 0, "max": 100}}
    fmu = open_fmu(tiny_fmu(tmp_path / "m.fmu", inputs, {"y": {}, "z": {}, "w": {}}, body))
    plain = yaml.safe_load(f"{{id: A, scenario: s, then: {{y: {TRACKS}}}}}")
    with Bench(fmu) as bench:
        outcomes = [each.outcome for each in run_mrs([read_mr(plain, fmu.interface)], bench, fmu.interface)]
    assert set(outcomes if top == 100 else outcomes[:1]) == right
