"""Small models whose right verdict is known: no false pass, and no false alarm on the correct twin."""

import pytest

from pytest_fmu_mt.campaign.records import described
from pytest_fmu_mt.engine import Bench, run_mrs
from pytest_fmu_mt.fmu import open_fmu
from pytest_fmu_mt.results.gates import too_wide
from pytest_fmu_mt.results.model import CaseResult
from pytest_fmu_mt.store.mr_file import read_mr
from tests.support.tiny import tiny_fmu, write_mr

K, INTEGER, BOOLEAN = {"unit": "K"}, {"type": "Integer"}, {"type": "Boolean"}
U, W, T = "{u: {to: 2, at: 20}}", "{w: {to: 1, at: 20}}", "{Tin: {by: 5, at: 20}}"
PULSE = "{u: {to: 2, at: 20, width: 10}}"
DYING = "slow: {relation: differs_by, by: 0, tolerance: 0.1}"
INPUTS = {"u": 1, "w": 0, "n": {"start": 1, **INTEGER}, "Tin": {"start": 293.15, **K}, "limitK": {"start": 294.15, **K}}
OUTPUTS = {
    "lag": ({}, "x[0]"),
    "lagK": (K, "293.15 + x[0]"),
    "lagC": ({"unit": "degC"}, "20 + x[0]"),
    "lagF": ({"unit": "degF"}, "68 + 1.8 * x[0]"),
    "huntsK": (K, "293.15 + u + 2.5 * sin(t)"),
    "huntsC": ({"unit": "degC"}, "90 + u + 0.5 * sin(t)"),
    "stuckK": (K, "293.15"),
    "tracksC": ({"unit": "degC"}, "Tin - 273.15"),
    "washout": ({}, "u - x[0]"),
    "washoutMicro": ({}, "1e6 * (u - x[0])"),
    "slow": ({}, "5 + u - x[1]"),
    "lasting": ({}, "2 * u - x[1]"),
    "inverse": ({}, "u - 2 * x[2]"),
    "gain": ({}, "2 * u"),
    "leaky": ({}, "2 * u + 0.01"),
    "latched": ({}, "2 * x[5]"),
    "tiny": ({}, "1e-12 * u"),
    "balance": ({}, "(1e5 * x[0] + 0.1) + 0.2 - (1e5 * x[0] + 0.3)"),
    "dust": ({}, "(pow(sin(u), 2) + pow(cos(u), 2) - 1) / 3 + (0.1 * u + 0.2 * u - 0.3 * u)"),
    "negative": ({}, "-u"),
    "echo": ({}, "w"),
    "spike": ({}, "(t < 0.15 ? 1e9 : 1) + 100 * w"),
    "startup": ({}, "(t < 10 ? 1e9 : 1) + 100 * w"),
    "glitch": ({}, "(fabs(t - 50) < 0.06 ? -1e12 : u) + 1000 * w"),
    "twice": (INTEGER, "2 * n"),
    "squared": (INTEGER, "n * n"),
    "big": (INTEGER, "5000000 + 3 * (w > 0.5)"),
    "square": (BOOLEAN, "sin(t) > 0"),
    "memory": ({}, "1 + u + x[4]"),
}
STATES = """if (init) x[0] = x[1] = x[2] = x[3] = u;
    x[0] += (u - x[0]) * (1 - exp(-h / 2)); x[1] += (u - x[1]) * (1 - exp(-h / 20));
    x[2] += (u - x[2]) * (1 - exp(-h / 5)); x[5] = fmax(x[5], u);
    if (h > 0 && fabs(u - x[3]) > 1e-9 && fabs(u - x[3]) / h < 0.05) x[4] = 1; x[3] = u;"""

UNITS = [
    ("failed", U, "huntsK: {relation: settles_within, seconds: 10}"),
    ("failed", U, "huntsC: {relation: settles_within, seconds: 10}"),
    ("failed", T, "stuckK: {relation: settles_within, seconds: 10, to: Tin}"),
    ("failed", T, "stuckK: {relation: follows, expression: Tin}"),
    ("passed", T, "tracksC: {relation: follows, expression: Tin}"),
    ("passed", T, "tracksC: {relation: settles_within, seconds: 1, to: Tin}"),
    *(("passed", U, f"{y}: {{relation: settles_within, seconds: 8.5}}") for y in ("lagK", "lagC", "lagF")),
    *(("failed", U, f"{y}: {{relation: settles_within, seconds: 7}}") for y in ("lagK", "lagC", "lagF")),
    ("failed", "{u: {factor: 3, at: 20}}", "lagK: {proportional_to: {factor: 1.5, about: 20 degC, during: steady}}"),
    ("passed", "{u: {factor: 3, at: 20}}", "lagK: {proportional_to: {factor: 3, about: 20 degC, during: steady}}"),
    ("passed", U, "washout: {relation: settles_within, seconds: 20}"),
    ("passed", U, "washout: {relation: settles_within, seconds: 9, to: 0}"),
    ("failed", U, "washout: {relation: settles_within, seconds: 6, to: 0}"),
    ("passed", "{u: {to: 0, at: 20}}", "lag: {relation: settles_within, seconds: 9, to: u}"),
    ("failed", U, "lagC: {relation: bounded, max: limitK}"),
    ("passed", "{u: {to: 0.5, at: 20}}", "lagC: {relation: bounded, max: limitK}"),
]
BETWEEN_ROWS = "{u: {to: 2, at: 20.04}}"
WINDOWS = [
    ("passed", BETWEEN_ROWS, "gain: {relation: proportional_to, factor: 2}"),
    ("passed", BETWEEN_ROWS, "gain: {relation: compare, feature: trough, is: greater}"),
    ("passed", BETWEEN_ROWS, "gain: {relation: settles_within, seconds: 0, to: 2 * u}"),
    ("failed", U, "spike: proportional_to"),
    ("failed", "{u: {to: 0.05, at: 20}}", "leaky: proportional_to"),
    ("passed", "{u: {to: 0.05, at: 20}}", "gain: proportional_to"),
    ("passed", U, "gain: {relation: follows, expression: 2 * u, during: [2, 8], lag: 1}"),
]
NOISE = [
    ("failed", W, "spike: {relation: bounded, max: 2, during: steady}"),
    ("failed", W, "startup: equal_to"),
    ("passed", W, "startup: eventually_increases"),
    ("failed", W, "glitch: {relation: bounded, max: 2}"),
    ("failed", W, "big: equal_to"),
    ("passed", W, "big: eventually_increases"),
    ("passed", U, "washout: {relation: equal_to, during: steady}"),
    *(("passed", U, f"{y}: {{relation: equal_to, during: [53, 60]}}") for y in ("washout", "washoutMicro")),
    *(("failed", U, f"{y}: {{relation: equal_to, during: [45, 60]}}") for y in ("washout", "washoutMicro")),
    *(("failed", U, f"{y}: {{relation: rises, during: [53, 60]}}") for y in ("washout", "washoutMicro")),
    ("passed", U, "balance: equal_to"),
    ("passed", "{u: {to: 2.7, at: 20}}", "dust: equal_to"),
    ("failed", U, "balance: rises"),
    ("failed", U, "tiny: equal_to"),
    ("passed", U, "tiny: eventually_increases"),
]
INDEPENDENCE = [
    ("failed", U, f"square: {{relation: feature_bounded, feature: switches, min: 40}}, {DYING}"),
    ("passed", U, f"square: {{relation: feature_bounded, feature: switches, max: 30}}, {DYING}"),
    ("failed", U, "memory: {relation: path_independent, over: 40}, lag: {relation: path_independent, over: 2}"),
    ("passed", U, "memory: {relation: path_independent, over: 2}, lag: {relation: path_independent, over: 40}"),
    ("inconclusive", U, "slow: eventually_increases"),
    ("inconclusive", U, "slow: eventually_increases, lag: eventually_increases"),
    ("passed", U, "lasting: eventually_increases"),
]
MEANING = [
    ("passed", U, "lagC: {relation: eventually_increases, while: u > seed(u)}"),
    ("failed", U, "lagC: {relation: eventually_decreases, while: u < followup(u)}"),
    ("inconclusive", U, "lagC: {relation: eventually_increases, while: u < seed(u)}"),
    ("passed", U, "lag: {relation: feature_bounded, feature: first_crossing, level: 1.5, min: 1.3, max: 1.5}"),
    ("passed", U, "gain: {relation: feature_bounded, feature: first_crossing, level: 3, max: 0.1}"),
    ("inconclusive", U, "stuckK: {relation: feature_bounded, feature: first_crossing, level: 294, min: 1}"),
    ("failed", U, "stuckK: {relation: feature_bounded, feature: first_crossing, level: 294, max: 5}"),
    ("passed", "{u: {to: 0.5, at: 20}}", "gain: {relation: compare, feature: peak, is: less}"),
    ("passed", U, "gain: {relation: compare, feature: trough, is: greater}"),
    ("passed", U, "gain: {relation: feature_bounded, feature: switches, min: 1, max: 1}"),
    ("failed", U, "inverse: {relation: responds_within, seconds: 1, fraction: 63%, direction: up}"),
    ("passed", U, "lag: {relation: responds_within, seconds: 2.2, fraction: 63%, direction: up}"),
    ("passed", "{n: {to: 4, at: 20}}", "twice: superposition"),
    ("failed", "{n: {to: 4, at: 20}}", "squared: superposition"),
    ("inconclusive", "{n: {to: 2, at: 20}}", "twice: superposition"),
    ("passed", PULSE, "gain: {relation: proportional_to, factor: 2}"),
    ("failed", PULSE, "gain: {relation: proportional_to, factor: 1}"),
    ("failed", PULSE, "latched: proportional_to"),
    ("failed", U, "negative: {relation: holds, condition: log(negative) != 0}"),
    ("failed", U, "negative: {relation: holds, condition: not sqrt(negative) > 1}"),
    ("passed", U, "negative: {relation: holds, condition: negative < 0 or sqrt(negative) > 1}"),
]
NOTHING_JUDGED = [
    ("inconclusive", U, "gain: {relation: equal_to, during: [0, 10]}"),
    ("inconclusive", U, "gain: {relation: never_above, while: u < 1.5}"),
    ("inconclusive", U, "gain: {relation: follows, expression: seed(gain), during: [0, 20]}"),
    ("inconclusive", U, "gain: {relation: compare, feature: mean, is: equal, during: [0, 10]}"),
    ("passed", U, "gain: {relation: bounded, max: 2, during: [0, 10]}"),
    ("inconclusive", "{u: {to: 2, at: 20, period: 0.2}}", "gain: equal_to"),
    ("inconclusive", "{u: {to: 2, at: 20.02, width: 0.05}}", "gain: equal_to"),
    ("inconclusive", U, "stuckK: {relation: follows, expression: 292.15 + u, tolerance: 0.01, lag: 5 min}"),
    ("passed", U, "lag: {relation: follows, expression: u, tolerance: 0.01, lag: 20}"),
    *(
        ("inconclusive", U, f"lag: {claim}")
        for claim in (
            "{relation: follows, expression: lag}",
            "{relation: follows, expression: 2 * lag - lag + 0}",
            "{relation: bounded, max: lag + 1}",
            "{relation: bounded, max: 5, while: lag < 4}",
            "{relation: differs_by, by: lag - seed(lag)}",
            "{relation: holds, condition: lag > 1 or lag < 2}",
            "{relation: holds, condition: square or not square}",
            "{relation: holds, condition: abs(lag - u) >= 0}",
            "{relation: holds, condition: u > 0}",
            "{relation: feature_bounded, feature: amplitude, min: 0}",
        )
    ),
    *(
        (right, when, f"square: {{relation: holds, condition: '{form}'}}")
        for right, when, b in (("inconclusive", U, "w > 0.5"), ("passed", W, "w > 0.5 and 7 < time - 15 < 8"))
        for form in (
            f"not square or not ({b})",
            f"not ({b}) or not square",
            f"not (square and {b})",
            f"not not not ({b} and square)",
            f"(square and {b}) == false",
            f"if({b}, not square, true)",
            f"not if({b}, square, false)",
            f"not (square and {b} and u > 1 or square and {b} and u <= 1)",
            f"(not ({b}) or not square) and (not ({b}) or lag > 0)",
        )
    ),
    ("failed", W, "square: {relation: holds, condition: not (square and w > 0.5)}"),
    ("passed", U, "lag: {relation: holds, condition: not (lag > 3 and lag < 4)}"),
    ("passed", U, "lag: {relation: holds, condition: not lag > 3 or not lag < 4}"),
    ("passed", U, "lag: {relation: holds, condition: not (lag > 3 and w > 0.5) and lag > 0}"),
    ("inconclusive", U, "lag: {relation: holds, condition: not (lag > 3 and not rate(lag) < 0)}"),
    ("passed", U, "lag: {relation: holds, condition: lag != 12345.678}"),
    ("passed", U, "lag: {relation: holds, condition: lag < 3 or lag > 4}"),
    ("passed", U, "square: {relation: holds, condition: square <= 1}"),
]


def judged(bench, folder, when, then, more=""):
    mr = read_mr(write_mr(folder, "A", when, f"{{{then}}}", more), bench.system.interface)
    (judgement,) = run_mrs([mr], bench, bench.system.interface)
    return judgement


@pytest.fixture(scope="module")
def bench(tmp_path_factory):
    body = STATES + "".join(f"{name} = {equation};\n" for name, (_, equation) in OUTPUTS.items())
    outputs = {name: facts for name, (facts, _) in OUTPUTS.items()}
    with Bench(open_fmu(tiny_fmu(tmp_path_factory.mktemp("m") / "m.fmu", INPUTS, outputs, body, inner=0.1))) as bench:
        yield bench


@pytest.mark.parametrize(("right", "when", "then"), UNITS + WINDOWS + NOISE + INDEPENDENCE + MEANING + NOTHING_JUDGED)
def test_the_verdict_is_right(bench, tmp_path, right, when, then):
    found = judged(bench, tmp_path, when, then)
    assert found.outcome == right, [verdict.explain("") for verdict in found.verdicts]


def test_a_wave_to_a_value_replaces_the_seeds(bench, tmp_path):
    given = "given: {w: {from: 0, to: 1, period: 40, at: 0}}"
    found = judged(bench, tmp_path, "{w: {to: 1, period: 4, at: 0}}", "echo: {bounded: {min: -1, max: 1}}", given)
    assert (found.outcome, found.runs["follow-up"]["w"][11]) == ("passed", pytest.approx(1))


@pytest.mark.parametrize(
    ("when", "then", "warns"),
    [
        (T, "stuckK: {relation: follows, expression: Tin, tolerance: 2%}", True),
        (U, "lagK: {relation: equal_to, tolerance: 2%}", True),
        (U, "lag: {relation: settles_within, seconds: 20, tolerance: 2%}", False),
        (U, "lagK: {relation: settles_within, seconds: 20}", False),
    ],
)
def test_a_stated_percentage_keeps_its_meaning_and_warns_if_it_hides_the_change(bench, tmp_path, when, then, warns):
    result = described(CaseResult("", "A", "T1", "passed"), judged(bench, tmp_path, when, then), bench.system.interface)
    assert (result.outcome, bool(list(too_wide([result])))) == ("passed", warns)


@pytest.mark.parametrize(
    ("right", "then"),
    [
        ("passed", "valve: {relation: holds, condition: not valve}"),
        ("passed", "valve: {relation: follows, expression: 0}"),
        ("inconclusive", "valve: equal_to"),
    ],
)
def test_off_is_an_answer_but_no_comparison(tmp_path, right, then):
    with Bench(open_fmu(tiny_fmu(tmp_path / "m.fmu", {"u": 0}, {"valve": BOOLEAN}, "valve = u > 3;"))) as bench:
        assert judged(bench, tmp_path, U, then).outcome == right


@pytest.mark.parametrize(("most", "right"), [(1.5, "failed"), (3, "error")])
def test_a_longer_run_that_crashes_takes_no_other_verdict_with_it(tmp_path, most, right):
    body = "if (t > 150) abort(); if (init) x[0] = u; x[0] += (u - x[0]) * h / 20; slow = 5 + u - x[0]; y = u;"
    with Bench(open_fmu(tiny_fmu(tmp_path / "m.fmu", {"u": 1}, {"slow": {}, "y": {}}, body))) as bench:
        found = judged(bench, tmp_path, U, f"y: {{relation: bounded, max: {most}}}, {DYING}")
    assert (found.outcome, [verdict.tested for verdict in found.verdicts]) == (right, [True, False])
