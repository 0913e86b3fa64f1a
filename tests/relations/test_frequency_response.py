"""Gain, phase, rise time and slew rate of real FMUs, against the closed forms of first- and second-order systems."""

import cmath
import math

import pytest
import yaml

from pytest_fmu_mt.engine import Bench, run_mrs
from pytest_fmu_mt.errors import InputError
from pytest_fmu_mt.fmu import open_fmu
from pytest_fmu_mt.store.mr_file import read_mr
from tests.support.tiny import tiny_fmu

BODY = """
x[0] += (u - x[0]) * (1 - exp(-h / tau)); first = 5 + 3 * x[0];
double wd = 2 * sqrt(0.91), e = exp(-0.6 * h), a = x[1] - u, b = (x[2] + 0.6 * a) / wd;
double c = cos(wd * h), s = sin(wd * h);
x[1] = u + e * (a * c + b * s); x[2] = e * ((wd * b - 0.6 * a) * c - (0.6 * b + wd * a) * s); second = x[1];
x[3] += h * u; drifting = x[3] + 0.3 * t; direct = 2 * u; dead = 1; angle = x[0] * 3.141592653589793 / 180;
x[4] += fmax(-0.5 * h, fmin(0.5 * h, u - x[4])); limited = x[4];
"""
TRANSFER = {
    "first": lambda s: 3 / (1 + 2 * s),
    "second": lambda s: 4 / (s * s + 1.2 * s + 4),
    "drifting": lambda s: 1 / s,
    "direct": lambda _: 2,
}
WAVES = {
    "sine": "{{by: 1, period: {period}}}",
    "chirp": "{{by: 1, frequencies: [0.02, 1], over: 300}}",
    "noise": "{{by: 1, hold: 0.5}}",
}


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    outputs = {"first": {"unit": "m"}, "angle": {"unit": "rad"}}
    outputs |= {name: {} for name in ("second", "drifting", "direct", "dead", "limited")}
    path = tmp_path_factory.mktemp("systems") / "m.fmu"
    fmu = open_fmu(tiny_fmu(path, {"u": {"start": 0, "unit": "deg"}, "w": 0}, outputs, BODY, {"tau": 2}))
    with Bench(fmu) as bench:

        def judged(text):
            mr = read_mr({"id": "A", "scenario": "s", "tests": [{}], **yaml.safe_load(f"{{{text}}}")}, fmu.interface)
            return run_mrs([mr], bench, fmu.interface)[0]

        yield judged


def answers(judgement):
    return [verdict.holds if verdict.tested else None for verdict in judgement.verdicts]


def around(feature, value, width, more=""):
    """Three claims: the value is within `width`, below that, and above that."""
    limits = (f"min: {value - width}, max: {value + width}", f"max: {value - width}", f"min: {value + width}")
    return ", ".join(f"{{relation: feature_bounded, feature: {feature}, {limit}{more}}}" for limit in limits)


@pytest.mark.parametrize("wave", WAVES)
@pytest.mark.parametrize("frequency", [0.08, pytest.param(0.32, marks=pytest.mark.slow)])
def test_gain_and_phase_with_a_probed_step_and_horizon(run, wave, frequency):
    then = []
    for name, transfer in TRANSFER.items():
        exact, more = transfer(2j * math.pi * frequency), f", input: u, frequency: {frequency}"
        gains = around("gain", abs(exact), abs(exact) / 100, more)
        then.append(f"{name}: [{gains}, {around('phase', math.degrees(cmath.phase(exact)), 1.2, more)}]")
    found = run(f"when: {{u: {WAVES[wave].format(period=1 / frequency)}}}, then: {{{', '.join(then)}}}")
    assert answers(found) == [True, False, False] * 8


@pytest.mark.parametrize(
    ("output", "feature", "exact"),
    [
        ("first", "rise_time", 2 * math.log(9)),
        ("first", "slew_rate", 1.5),
        ("second", "rise_time", 0.66067),  # solved from 1 - exp(-0.6 t) (cos(wd t) + 0.6 / wd sin(wd t))
        ("second", "slew_rate", 2 * math.exp(-0.3 * math.acos(0.3) / math.sqrt(0.91))),
        ("limited", "rise_time", 1.6),
        ("limited", "slew_rate", 0.5),
    ],
)
@pytest.mark.parametrize("to", [1, -1])
def test_slopes_with_a_probed_step(run, output, feature, exact, to):
    found = run(f"when: {{u: {to}}}, then: {{{output}: [{around(feature, exact, exact / 50)}]}}")
    assert answers(found) == [True, False, False]


SINE = "when: {u: {by: 1, period: 12.566, at: 5}}"
FINE = "simulation: {stop_time: 200, step_size: 0.02}"
COARSE = "simulation: {stop_time: 200, step_size: 1}"
GAIN, PHASE = "feature: gain, input: u", "feature: phase, input: u"


@pytest.mark.parametrize(
    ("test", "output", "claim", "expected"),
    [
        (f"{SINE}, {FINE}", "angle", f"{GAIN}, min: -3.1 dB, max: -2.9 dB, frequency: 0.5 rad/s", True),
        (f"{SINE}, {FINE}", "angle", f"{GAIN}, min: -2.9 dB", False),
        (f"{SINE}, {FINE}", "first", f"{GAIN}, min: 210 cm/deg, max: 215 cm/deg", True),
        (f"{SINE}, {FINE}", "first", f"{PHASE}, min: -0.8 rad, max: -44 deg", True),
        (f"{SINE}, {FINE}", "first", f"{PHASE}, min: 314, max: 316", True),
        (f"{SINE}, {FINE}", "direct", f"{PHASE}, min: 0", True),
        (f"{SINE}, {FINE}", "dead", f"{GAIN}, min: 0.1", False),
        (f"{SINE}, {FINE}", "dead", f"{PHASE}, min: -10", False),
        (f"{SINE}, {FINE}", "first", "feature: gain, input: direct, min: 1.05, max: 1.07", True),
        (f"{SINE}, {FINE}", "first", f"{GAIN}, frequency: 0.1, max: 9", None),
        (f"{SINE}, {FINE}", "first", "feature: gain, input: w, max: 9", None),
        (f"{SINE}, {COARSE}", "first", f"{PHASE}, min: -46", None),
        (f"{SINE}, {COARSE}", "first", f"{PHASE}, min: -20", False),
        (f"when: {{u: {{by: 1, period: 5}}}}, {COARSE}", "first", f"{GAIN}, max: 9", None),
        (f"when: {{u: {{by: 1, period: 5}}, w: {{by: 1, period: 5}}}}, {FINE}", "first", f"{GAIN}, max: 9", None),
        (f"when: {{u: {{by: 1, period: 5, cycles: 2}}}}, {FINE}", "first", f"{GAIN}, max: 9", None),
        (f"when: {{u: 1}}, {FINE}", "first", f"{GAIN}, frequency: 0.1, max: 9", None),
        (f"when: {{u: {{by: 1, hold: 1}}}}, {FINE}", "first", f"{GAIN}, frequency: 1, max: 9", None),
        (
            f"when: {{u: {{by: 1, frequencies: [1, 2], over: 50}}}}, {FINE}",
            "first",
            f"{GAIN}, frequency: 0.5, max: 9",
            None,
        ),
        ("given: {u: {by: 1, period: 12.566}}", "angle", f"{GAIN}, min: 0.7, max: 0.71", True),
        ("given: {u: {by: 1, hold: 1}}", "angle", f"{GAIN}, frequency: 0.5 rad/s, min: 0.7, max: 0.715", True),
        (f"when: {{u: 1}}, {FINE}", "first", "feature: slew_rate, min: 80 m/min, max: 100 m/min", True),
        (f"when: {{u: 1}}, {FINE}", "first", "feature: rise_time, max: 4300 ms", False),
        (f"when: {{u: 1}}, {FINE}", "first", "feature: peak, max: 799 cm", False),
        (f"when: {{u: 1}}, {FINE}", "dead", "feature: rise_time, max: 5", False),
        (f"when: {{u: 1}}, {FINE}", "drifting", "feature: rise_time, max: 1000", None),
        (f"when: {{u: 1}}, {COARSE}", "direct", "feature: slew_rate, max: 5", None),
        (f"when: {{u: 1}}, {COARSE}", "direct", "feature: rise_time, max: 5", True),
        (f"when: {{u: 1}}, {COARSE}", "first", "feature: slew_rate, max: 1.3", None),
    ],
)
def test_units_and_what_has_no_value(run, test, output, claim, expected):
    assert answers(run(f"{test}, then: {{{output}: {{relation: feature_bounded, {claim}}}}}")) == [expected]


def test_a_slower_model_has_less_gain_and_more_lag(run):
    claims = [f"{GAIN}, is: less", f"{PHASE}, is: less, tolerance: 15 deg", f"{PHASE}, is: less, tolerance: 0.4 rad"]
    claims += [f"{GAIN}, is: equal, tolerance: 1 dB"]
    then = ", ".join(f"{{relation: compare, {claim}}}" for claim in claims)
    found = run(
        f"given: {{u: {{by: 1, period: 12.566}}}}, when: {{tau: 4}}, then: {{first: [{then}], direct: [{then}]}}"
    )
    assert answers(found) == [True, True, False, False, False, False, False, True]


@pytest.mark.parametrize(
    ("claim", "message"),
    [
        ("feature: gain, max: 1", "needs the `input`"),
        (f"{GAIN}, max: 1", "needs a `frequency`"),
        ("feature: peak, frequency: 1, max: 1", "is for gain and phase"),
        ("feature: rise_time, max: 3 dB", "dB"),
        ("feature: gain, input: first, max: 1", "drives first"),
    ],
)
def test_an_incomplete_claim_is_an_error(run, claim, message):
    with pytest.raises(InputError, match=message):
        run(f"when: {{u: 1}}, {COARSE}, then: {{first: {{relation: feature_bounded, {claim}}}}}")


def test_noise_is_the_same_whatever_the_grid_the_run_and_the_neighbours(run):
    def inputs(simulation, noise="{by: 1, hold: 1}"):
        given = f"given: {{u: {noise}, w: {{by: 1, hold: 1}}}}, when: {{tau: 3}}"
        return run(f"{given}, simulation: {simulation}, then: {{direct: equal_to}}")

    coarse, fine = inputs("{stop_time: 500, step_size: 1}").runs, inputs("{stop_time: 50, step_size: 0.1}").runs
    values = coarse["seed"]["u"][1:]
    assert (values == coarse["follow-up"]["u"][1:]).all()
    assert (values[:50].repeat(10) == fine["seed"]["u"][1:]).all()
    assert (values.min(), values.mean(), values.max()) == pytest.approx((-1, 0, 1), abs=0.08)
    assert (values != coarse["seed"]["w"][1:]).all()
    assert (values != inputs("{stop_time: 500, step_size: 1}", "{by: 1, hold: 1, seed: 1}").runs["seed"]["u"][1:]).all()
    assert inputs("{stop_time: 500, step_size: 2}").outcome == "inconclusive"


LATE = """static double past[100000]; long n = x[0]++; past[n] = u;
#define AGO(seconds) (init || t < seconds ? 0 : past[n - lround(seconds / h)])
late = AGO(8.7); later = AGO(20.5); inverted = -AGO(3.7); prompt = AGO(0.5); clipped = fmin(u, 0);
for (int i = 1; i <= 6; i++) x[i] += ((i > 1 ? x[i - 1] : u) - x[i]) * (1 - exp(-h / 2.05));
chain = x[6]; x[7] += (u - x[7]) * (1 - exp(-h / 1.5)); leading = u - x[7];
restless = leading - 5 * (1 - exp(-t / 3)); high = 1e5 + 2 * u; single = (float)high; faint = 1e5 + 0.02 * u;
x[8] += fmax(-0.5 * h, fmin(0.5 * h, u - x[8])); slews = 1e5 + x[8];"""


@pytest.fixture(scope="module")
def claim(tmp_path_factory):
    names = "late later inverted prompt clipped chain leading restless high single faint slews"
    path = tiny_fmu(tmp_path_factory.mktemp("late") / "m.fmu", {"u": 0}, {name: {} for name in names.split()}, LATE)
    fmu = open_fmu(path)
    with Bench(fmu) as bench:

        def judged(test, output, options):
            text = f"{{{test}, {FINE}, then: {{{output}: {{relation: feature_bounded, {options}}}}}}}"
            mr = read_mr({"id": "A", "scenario": "s", "tests": [{}], **yaml.safe_load(text)}, fmu.interface)
            return run_mrs([mr], bench, fmu.interface)[0]

        yield judged


TEN_SECONDS = "when: {u: {by: 1, period: 10, at: 5}}"


@pytest.mark.parametrize("test", [TEN_SECONDS, "given: {u: {by: 1, period: 10, at: 0}}"])
@pytest.mark.parametrize(
    ("output", "degrees"),
    [
        ("late", -313),
        ("later", -738),
        ("inverted", -313),
        ("chain", -312),
        ("prompt", -18),
        ("clipped", 0),
        ("leading", 47),
        ("restless", 47),
    ],
)
def test_a_phase_counts_whole_turns_of_lag(claim, test, output, degrees):
    limits = (f"min: {degrees - 5}", f"min: {degrees + 5}", f"min: {degrees - 5}, max: {degrees + 5}")
    assert [answers(claim(test, output, f"{PHASE}, {each}")) for each in limits] == [[True], [False], [True]]


@pytest.mark.parametrize(
    ("test", "output", "options", "expected"),
    [
        (TEN_SECONDS, "later", f"{PHASE}, min: -45, max: 0", False),
        (
            "when: {u: {by: 1, frequencies: [0.02, 1], over: 150, at: 5}}",
            "late",
            f"{PHASE}, frequency: 0.1, min: -90",
            False,
        ),
        (TEN_SECONDS, "inverted", f"{PHASE}, min: 40, max: 50", True),
        (TEN_SECONDS, "high", f"{GAIN}, min: 1.99, max: 2.01", True),
        (TEN_SECONDS, "high", f"{GAIN}, min: 2.02", False),
        (TEN_SECONDS, "high", f"{PHASE}, min: -1, max: 1", True),
        (TEN_SECONDS, "single", f"{GAIN}, min: 1.98, max: 2.02", True),
        ("when: {u: 5}", "slews", "feature: slew_rate, max: 0.3", False),
        ("when: {u: 5}", "slews", "feature: slew_rate, max: 0.5", True),
    ],
)
def test_neither_a_turn_nor_an_offset_hides_a_value(claim, test, output, options, expected):
    assert answers(claim(test, output, options)) == [expected]


def test_an_answer_within_the_noise_floor_names_what_helps(claim):
    found = claim(TEN_SECONDS, "faint", f"{GAIN}, min: 0.019, max: 0.021")
    assert (found.outcome, "noise_floor" in found.message, "step_size" in found.message) == (
        "inconclusive",
        True,
        False,
    )
