"""With no horizon stated, a true claim passes and a false one fails on models of every temper."""

import pytest

from pytest_fmu_mt.engine import Bench, run_mrs
from pytest_fmu_mt.engine.bench import Doubt
from pytest_fmu_mt.engine.probe import Probe
from pytest_fmu_mt.fmu import open_fmu
from pytest_fmu_mt.store.mr_file import read_mr
from tests.support.models import from_equations
from tests.support.tiny import tiny_fmu

TRACKS = {"relation": "follows", "expression": "u", "during": "steady", "tolerance": 0.05}
SLOW_LAGS = "dx[0] = (u - x[0]) / 3600; dx[1] = (x[0] - x[1]) / 3600"
ONE_SECOND = '<DefaultExperiment stopTime="1"/>'
# x[1] is the clock, and x[2] the time at which u first left 1.
DEAD_TIME = "dx[1] = 1; dx[0] = ((x[2] > 0 && x[1] > x[2] + {} ? u : 1) - x[0]) / 20"
NOTE_THE_CHANGE = "if (u != 1 && x[2] == 0) x[2] = x[1] + 1e-9; y = x[0]"
MODELS = {
    "slow, on a large offset": (SLOW_LAGS, "y = 293 + x[1]", "", "eventually_increases", "equal_to"),
    "slow, with a short default run": (SLOW_LAGS, "y = x[1]", ONE_SECOND, TRACKS, "equal_to"),
    "dead time": (DEAD_TIME.format(900), NOTE_THE_CHANGE, "", "eventually_increases", "equal_to"),
    "ripple": ("dx[0] = (u - x[0]) / 200; dx[1] = 1", "y = x[0] + 0.01 * sin(6.28 * x[1])", "", TRACKS, "equal_to"),
    "noise": ("dx[0] = (u - x[0]) / 200", "y = x[0] + 0.01 * rand() / RAND_MAX", "", TRACKS, "never_above"),
    "integrator": ("dx[0] = u", "y = x[0]", "", "eventually_increases", "never_above"),
    "double integrator": ("dx[0] = u; dx[1] = x[0]", "y = x[1]", "", "eventually_increases", "equal_to"),
    "transient only": ("dx[0] = (u - x[0]) / 500", "y = 5 + u - x[0]", "", "rises", "eventually_increases"),
}


@pytest.mark.parametrize("name", MODELS)
def test_probed_verdicts(name, tmp_path):
    rates, output, head, true, false = MODELS[name]
    fmu = open_fmu(from_equations(tmp_path, rates, output, head=head))

    def outcome(claim):
        plain = {"id": "MR1", "scenario": "s", "when": {"u": {"to": 1.5}}, "then": {"y": claim}}
        return run_mrs([read_mr(plain, fmu.interface)], bench, fmu.interface)[0].outcome

    with Bench(fmu) as bench:
        assert (outcome(true), outcome(false), bench.doubts) == ("passed", "failed", set())


RINGS = """if (init) x[0] = x[2] = u;
    double wd = 20 * sqrt(0.99), e = exp(-2 * h), a = x[0] - u, b = (x[1] + 2 * a) / wd;
    double c = cos(wd * h), s = sin(wd * h);
    x[0] = u + e * (a * c + b * s); x[1] = e * ((wd * b - 2 * a) * c - (2 * b + wd * a) * s);
    x[2] += (u - x[2]) * (1 - exp(-h / 100)); y = x[0]; z = x[2];"""
SLEWS = "if (init) x[0] = u; x[0] = on ? x[0] + fmax(-0.02 * h, fmin(0.02 * h, u - x[0])) : u; y = x[0];"
LAG = "if (init) x[0] = x[1] = u; x[0] += (u - x[0]) * (1 - exp(-h / {})); y = x[0];"
BESIDE_A_SLOW_ONE = "x[1] += (u - x[1]) * (1 - exp(-h / 100)); z = x[1];"
SLOW_Z, RAMP = {"z": "eventually_increases"}, {"to": 2, "pattern": "ramp"}
PULSE = {"to": 2, "pattern": "pulse"}


@pytest.mark.parametrize(
    ("body", "change", "claim", "others", "right"),
    [
        (RINGS, {"to": 2}, {"relation": "bounded", "max": 2.1}, SLOW_Z, "failed"),
        (RINGS, {"to": 2}, {"relation": "bounded", "max": 2.8}, SLOW_Z, "passed"),
        (LAG.format(0.2) + BESIDE_A_SLOW_ONE, {"to": 2}, {"relation": "bounded", "max": 2.01}, SLOW_Z, "passed"),
        (SLEWS, {"to": 2}, TRACKS, {}, "passed"),
        (SLEWS, {"to": 2}, TRACKS | {"expression": "u + 0.2"}, {}, "failed"),
        (LAG.format(200), RAMP, {"relation": "follows", "expression": "u", "tolerance": 0.6}, {}, "failed"),
        (LAG.format(0.5), RAMP, {"relation": "follows", "expression": "u", "tolerance": 0.9}, {}, "passed"),
        (LAG.format(200), PULSE, {"relation": "rises", "by": 0.1}, {}, "failed"),
        (LAG.format(200), PULSE, {"relation": "responds_within", "seconds": 5, "by": 0.1}, {}, "failed"),
        (LAG.format(2), PULSE, {"relation": "rises", "by": 0.1}, {}, "passed"),
        (LAG.format(200), PULSE, {"relation": "rises"}, {}, "passed"),
        (LAG.format(200), PULSE, {"relation": "bounded", "max": 1.1}, {}, "failed"),
    ],
)
def test_a_slow_neighbour_a_slew_or_a_slow_model_hides_nothing(tmp_path, body, change, claim, others, right):
    inputs = {"u": 1, "on": {"type": "Boolean", "start": False}}
    tiny_fmu(tmp_path / "m.fmu", inputs, {"y": {}, "z": {}}, body, experiment=ONE_SECOND)
    fmu = open_fmu(tmp_path / "m.fmu")
    plain = {"id": "A", "scenario": "s", "given": {"on": True}, "when": {"u": change}, "then": {"y": claim, **others}}
    with Bench(fmu) as bench:
        assert run_mrs([read_mr(plain, fmu.interface)], bench, fmu.interface)[0].outcome == right


def test_claims_of_both_sorts_get_a_short_pulse_and_a_long_one(tmp_path):
    fmu = open_fmu(tiny_fmu(tmp_path / "m.fmu", {"u": 1}, {"y": {}}, LAG.format(200)))
    then = {"y": [{"relation": "rises", "by": 0.1}, {"relation": "bounded", "max": 1.1}]}
    plain = {"id": "A", "scenario": "s", "when": {"u": PULSE}, "then": then, "tests": [{"id": "T1"}, {"id": "T2"}]}
    with Bench(fmu) as bench:
        found = run_mrs([read_mr(plain, fmu.interface)], bench, fmu.interface)
    assert [[verdict.holds for verdict in each.verdicts] for each in found] == [[False, True], [True, False]]


@pytest.mark.parametrize(("flows", "doubts"), [([0, 1, 1, 1, 1], {Doubt.CREEPS}), ([0, 0, 0, 0, 1], set())])
def test_a_corner_that_creeps_lengthens_fixed_steps_only_if_it_is_the_usual(tmp_path, flows, doubts):
    body = "x[0] += (u - x[0]) * h / (flow > 0.5 ? 20 : 3000); y = x[0];"
    head = '<DefaultExperiment stopTime="60" stepSize="1"/>'
    fmu = open_fmu(tiny_fmu(tmp_path / "m.fmu", {"u": 1, "flow": 0}, {"y": {}}, body, experiment=head, any_step=False))
    tests = [{"id": f"T{n}", "given": {"flow": flow, "u": 1 + n / 10}} for n, flow in enumerate(flows)]
    plain = {"id": "A", "scenario": "s", "when": {"u": {"to": 2}}, "then": {"y": "eventually_increases"}}
    with Bench(fmu) as bench:
        probe = Probe(read_mr(plain | {"tests": tests}, fmu.interface).tests, bench, fmu.interface)
        assert (probe.horizon() <= 10_000, probe.doubts) == (bool(doubts), doubts)


SLOW_SLEW = "if (init) x[0] = u; x[0] += fmax(-0.001 * h, fmin(0.001 * h, {} - x[0])); y = x[0];"
SPIKE = {"points": [[20, 1], [20.02, 1], [20.04, 3], [20.06, 1], [21, 1.1]]}


@pytest.mark.parametrize(
    ("body", "change", "claim", "right"),
    [
        (SLOW_SLEW.format("u"), {"to": 2}, {"relation": "monotonic", "direction": "increasing"}, "passed"),
        (
            SLOW_SLEW.format("(u > 1.6 ? 3.2 - u : u)"),
            {"to": 2},
            {"relation": "monotonic", "direction": "non_decreasing"},
            "failed",
        ),
        (SLOW_SLEW.format("u"), {"to": 2}, {"relation": "bounded", "max": 1.9}, "failed"),
        (SLOW_SLEW.format("u"), {"to": 2}, {"relation": "bounded", "max": 2.1}, "passed"),
        (LAG.format(36000) + "y = u - 2 * y;", {"to": 2}, "eventually_increases", "failed"),
        (LAG.format(36000) + "y = u - 2 * y;", {"to": 2}, "eventually_decreases", "passed"),
        (LAG.format(36000), {"to": 2}, {"relation": "differs_by", "by": 1}, "passed"),
        ("x[0] += h * (u - 1); y = u - 0.002 * x[0];", {"to": 2}, "eventually_increases", "failed"),
        ("x[0] += h * (u - 1); y = u - 0.002 * x[0];", {"to": 2}, "eventually_decreases", "passed"),
        ("x[0] += h * (u - 1); y = u + 0.002 * x[0];", {"to": 2}, "eventually_increases", "passed"),
        ("y = 2 * u;", SPIKE, {"relation": "bounded", "max": 5}, "failed"),
    ],
)
def test_the_probe_waits_for_what_is_under_way_and_resolves_a_table(tmp_path, body, change, claim, right):
    fmu = open_fmu(tiny_fmu(tmp_path / "m.fmu", {"u": 1}, {"y": {}}, body))
    plain = {"id": "A", "scenario": "s", "when": {"u": change}, "then": {"y": claim}}
    with Bench(fmu) as bench:
        assert run_mrs([read_mr(plain, fmu.interface)], bench, fmu.interface)[0].outcome == right


def test_a_peak_of_a_table_between_stated_samples_is_no_pass(tmp_path):
    fmu = open_fmu(tiny_fmu(tmp_path / "m.fmu", {"u": 1}, {"y": {}}, "y = 2 * u;"))
    plain = {"id": "A", "scenario": "s", "when": {"u": SPIKE}, "then": {"y": {"relation": "bounded", "max": 5}}}
    mr = read_mr(plain | {"simulation": {"stop_time": 100, "step_size": 0.1}}, fmu.interface)
    with Bench(fmu) as bench:
        assert run_mrs([mr], bench, fmu.interface)[0].outcome == "inconclusive"
