"""Every kind of relation on signals whose answer is known: the true claim holds, and the false one does not."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_fmu_mt.errors import InputError
from pytest_fmu_mt.model.runs import Trace
from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.relations.evidence import FOLLOWUP, SEED, Change
from pytest_fmu_mt.relations.expressions import parse_expression as expression
from pytest_fmu_mt.relations.kinds import KINDS, judge
from pytest_fmu_mt.relations.mr import Expectation, Log, Tolerance, Window

TIME = np.arange(1001.0)
AT = 200.0
SINCE = np.maximum(TIME - AT, 0)
STEP = (TIME > AT).astype(float)
FLAT = np.zeros_like(TIME)
STEADY = Window("steady")


def lag(tau, since=SINCE):
    return 1 - np.exp(-since / tau)


def bump(tau):
    """Peaks at 1, `tau` after the change, and dies away."""
    return SINCE / tau * np.exp(1 - SINCE / tau)


def verdict(kind, seed, followup, extra=(), floor=None, **options):
    """The input u steps from 2 to 3."""
    runs = {SEED: (seed, 2 + FLAT), FOLLOWUP: (followup, 2 + STEP), **dict(extra)}
    traces = {name: Trace(TIME, {"y": y + FLAT, "u": u}) for name, (y, u) in runs.items()}
    options = {key.rstrip("_"): value for key, value in options.items()}
    return judge(
        Expectation("y", kind, options),
        traces,
        Change(AT, AT, ("u",), made=AT, driven=("u",)),
        Variable("y", "output", noise_floor=floor),
    )


def sweep(shape):
    inner = {f"{share:.1%} of the change": (shape(share) * STEP, 2 + share * STEP) for share in (0.25, 0.5, 0.75)}
    return {"seed": shape(0.0) * STEP, "followup": shape(1.0) * STEP, "extra": inner}


def half(effect):
    return {"50.0% of the change": (effect, 2 + STEP / 2)}


def later(effect):
    return {"100 s later": (effect, 2.0 + (TIME > AT + 100))}


def ramped(output):
    return {"other path": (output, 2 + np.clip(SINCE / 100, 0, 1))}


def cycles(first, second):
    """Two pulses of u, each answered by one of the same shape and the given size."""
    pulses = (TIME - 1) % 500 >= 300
    pulses[0] = False
    output = pulses * np.where(TIME > 500, second, first)
    return {"seed": output, "followup": output, "extra": {SEED: (output, 2.0 + pulses)}, "after": 100.0}


def feature(name, seed, larger, **options):
    def claim(is_):
        return dict(seed=seed, followup=larger, feature=name, is_=is_, **options)

    return [
        (claim("greater"), claim("not_greater")),
        (claim("not_less"), claim("less")),
        (claim("greater"), claim("equal")),
    ]


def claims(level, size, tau):
    """Per kind, pairs of a true and a false claim."""
    up, down = (
        {"seed": level, "followup": level + size * lag(tau)},
        {"seed": level, "followup": level - size * lag(tau)},
    )
    blip, dip = (
        {"seed": level, "followup": level + size * bump(tau)},
        {"seed": level, "followup": level - size * bump(tau)},
    )
    same, wide, narrow = {"seed": level, "followup": level}, Tolerance(1.01 * size), Tolerance(0.9 * size)
    double = {"seed": size, "followup": size * (1 + STEP)}
    copy = {"seed": 2 * size, "followup": (2 + STEP) * size}
    late = {"seed": 2 * size, "followup": (2 + (TIME > AT + 10)) * size, "expression": expression(f"{size} * u")}
    fast, slow = np.sin(2 * np.pi * SINCE / (4 * tau)), np.sin(2 * np.pi * SINCE / (5 * tau))
    overshooting = {"seed": 0, "followup": size * np.minimum(SINCE / 10, np.where(SINCE < 50, 1.2, 1))}
    stepped, halfway = expression("u > 2.5"), {"response": expression(f"y > {level + size / 2}")}
    return {
        "eventually_increases": [
            (up, down),
            (up, blip),
            (up, same),
            (up | {"by": 0.9 * size}, up | {"by": 1.1 * size}),
        ],
        "eventually_decreases": [(down, up), (down, dip), (down | {"by": 0.9 * size}, down | {"by": 1.1 * size})],
        "rises": [(blip, dip), (blip, same), (blip | {"by": 0.9 * size}, blip | {"by": 1.1 * size})],
        "falls": [(dip, blip), (dip, dip | {"during": Window(start=900, end=None)})],
        "responds_within": [
            (up | {"seconds": tau + 1, "fraction": 0.63}, up | {"seconds": tau - 1.5, "fraction": 0.63}),
            (down | {"seconds": 5, "direction": "down"}, down | {"seconds": 5, "direction": "up"}),
            (down | {"seconds": tau, "by": size / 2}, down | {"seconds": tau / 2, "by": size / 2}),
        ],
        "equal_to": [
            (same, blip),
            (blip | {"tolerance": wide}, blip | {"tolerance": narrow}),
            (blip | {"during": STEADY}, up | {"during": STEADY}),
            (blip | {"while": expression("time > 900")}, up | {"while": expression("u > 1")}),
        ],
        "never_below": [(up, dip), (same, down), (dip | {"tolerance": wide}, dip | {"tolerance": narrow})],
        "never_above": [(down, blip), (same, up)],
        "proportional_to": [
            (copy, double),
            (double | {"factor": 2.0}, double | {"factor": 2.1}),
            (double | {"input_about": 1.0}, copy | {"input_about": 1.0}),
            (copy | {"about": size, "factor": 2.0}, copy | {"about": size / 2, "factor": 2.0}),
        ],
        "differs_by": [
            (down | {"by": -size}, down | {"by": size}),
            (up | {"by": expression(f"{size} * (u - seed(u))")}, up | {"by": 1.02 * size}),
        ],
        "settles_within": [
            tuple(up | {"seconds": n * tau, "tolerance": Tolerance(0.02 * size)} for n in (4.1, 3.6)),
            tuple(blip | {"seconds": 300, "to": to, "tolerance": Tolerance(size / 10)} for to in (level, level + size)),
            tuple(copy | {"seconds": 0, "to": expression(f"{gain * size} * u")} for gain in (1.01, 1.03)),
        ],
        "whenever": [tuple(up | halfway | {"condition": stepped, "within": time} for time in (tau, tau / 4))],
        "upon": [
            tuple(up | halfway | {"event": stepped, "within": time} for time in (tau, tau / 2)),
            tuple(blip | halfway | {"event": stepped, "within": tau, "for": time} for time in (2 * tau, 3 * tau)),
        ],
        "follows": [
            tuple(copy | {"expression": expression(f"{gain * size} * u")} for gain in (1.005, 1.02)),
            (late | {"lag": 10.0}, late | {"lag": 9.0}),
            tuple(
                up | {"expression": expression(f"seed(y) + {d}"), "during": STEADY, "tolerance": narrow}
                for d in (size, 0)
            ),
        ],
        "bounded": [
            (blip | {"max": level + 1.01 * size}, blip | {"max": level + 0.9 * size}),
            (blip | {"min": level, "max": level + 2 * size}, dip | {"min": level, "max": level + 2 * size}),
        ],
        "holds": [tuple(copy | {"condition": expression(f"u < 2.5 or y > {k * size}")} for k in (2.9, 3.1))],
        "compare": [
            *(pair for name in ("peak", "mean", "integral") for pair in feature(name, level, blip["followup"])),
            *feature("trough", dip["followup"], level),
            *feature("overshoot", size * lag(tau), overshooting["followup"]),
            *feature("overshoot_ratio", size * lag(tau), overshooting["followup"]),
            *feature("rms", size * fast, 2 * size * fast),
            *feature("amplitude", level + size * fast, level + 2 * size * fast),
            *feature("period", level + size * fast, level + size * slow),
            *feature("first_crossing", lag(tau), lag(2 * tau), level=0.5),
            *feature("switches", np.sign(slow + 0.5), np.sign(fast + 0.5)),
            tuple(double | {"feature": "peak", "is_": "equal", "factor": factor} for factor in (2.0, 2.1)),
        ],
        "feature_bounded": [
            tuple(overshooting | {"feature": "overshoot_ratio", "max": most} for most in (0.21, 0.19)),
            tuple(
                {"seed": 0, "followup": level + size * wave, "feature": "period", "min": 3.9 * tau, "max": 4.1 * tau}
                for wave in (fast, slow)
            ),
        ],
        "monotonic": [
            tuple(sweep(lambda s: size * s) | {"direction": way} for way in ("increasing", "non_increasing")),
            tuple(
                sweep(lambda s: -size * min(s, 0.5)) | {"direction": way} for way in ("non_increasing", "decreasing")
            ),
            tuple(sweep(shape) | {"direction": "non_decreasing"} for shape in (lambda s: s, lambda s: s * (1.2 - s))),
        ],
        "repeats": [(cycles(size, size), cycles(size, 0.9 * size))],
        "superposition": [tuple(up | {"extra": half(level + share * size * lag(tau))} for share in (0.5, 0.52))],
        "time_shift": [
            tuple(
                up | {"seconds": 100.0, "extra": later(level + size * lag(tau, np.maximum(SINCE - shift, 0)))}
                for shift in (100, 103)
            )
        ],
        "path_independent": [
            tuple(
                up | {"extra": ramped(level + end * size * lag(2 * tau))}
                for end in (1, 1 + 2 * max(1, abs(level) / size))
            )
        ],
        "matches_log": [
            tuple(
                {"seed": course, "followup": course, "file": Log("log", TIME, level + size * lag(tau))}
                | {"tolerance": Tolerance(size / 100), "time_tolerance": 5.0}
                for course in (level + size * lag(tau, np.maximum(SINCE - late, 0)) for late in (4, 8))
            )
        ],
    }


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=25)
@given(st.floats(-100, 100), st.floats(0.5, 50), st.floats(8, 25))
def test_true_claims_hold_and_false_ones_do_not(kind, level, size, tau):
    for true, false in claims(level, size, tau)[kind]:
        held, violated = verdict(kind, **true), verdict(kind, **false)
        assert held.holds, held.explain("")
        assert held.margin >= 0
        assert not violated.holds, violated.explain("")
        assert violated.margin <= 0
        assert violated.explain("K")


def test_the_margin_is_signed_and_names_the_worst_sample():
    found = verdict("bounded", 0, 3 * bump(20), max=2.0, tolerance=Tolerance(0.25))
    assert (found.margin, found.time) == (pytest.approx(-0.75), AT + 20)


def test_the_noise_floor_is_a_millionth_unless_it_is_stated():
    assert verdict("equal_to", 1000, 1000.0009).holds
    assert not verdict("equal_to", 1000, 1000.0011).holds
    assert not verdict("eventually_increases", 1000, 1000.0009).holds
    assert verdict("equal_to", 1000, 1000.4, floor=0.5).holds


def test_one_sample_of_the_steady_window_decides():
    assert not verdict("eventually_increases", 0, STEP * (TIME != 800)).holds
    assert verdict("eventually_increases", 0, STEP * (TIME != 799)).holds


@pytest.mark.parametrize(
    ("difference", "unsettled"),
    [(lag(20), False), (SINCE, False), (SINCE - 900, False), (bump(200), True), (2 + np.sin(SINCE / 20), True)],
)
def test_only_a_change_that_is_not_steadily_in_favour_asks_for_a_longer_run(difference, unsettled):
    assert verdict("eventually_increases", 0, difference).unsettled == unsettled


def test_a_default_final_value_that_still_moves_asks_for_a_longer_run():
    assert verdict("settles_within", 1, 1 + lag(400), seconds=500).unsettled
    assert not verdict("settles_within", 2, 1 + lag(400), seconds=500, to=2.0).unsettled


def test_a_condition_that_never_holds_tests_nothing():
    assert not verdict("equal_to", 0, 1, while_=expression("u > 9")).tested


def test_an_expectation_that_is_not_a_number_is_not_met():
    assert not verdict("follows", 1, 1, expression=expression("1 / (u - 2)")).holds
    assert not verdict("compare", 1, 1, feature="period", is_="equal").holds


def test_a_ratio_to_zero_is_an_error_in_the_file():
    with pytest.raises(InputError, match="needs a `factor`"):
        verdict("proportional_to", 1, 1, input_about=2.0)


@pytest.mark.parametrize("level", [0, 1e5, 1e7])
@pytest.mark.parametrize("claim", ["default share", "stated share", "about"])
def test_the_floor_of_a_large_output_does_not_pass_a_small_wrong_claim(level, claim):
    def judged(size):
        kind, options = {
            "default share": ("differs_by", {"by": size}),
            "stated share": ("differs_by", {"by": size, "tolerance": Tolerance(relative=0.01)}),
            "about": ("proportional_to", {"about": level, "factor": 1 + size}),
        }[claim]
        found = verdict(kind, level + 1, level + 1 + 0.5 * STEP, **options)
        return found.holds and found.tested

    assert (judged(0.5), judged(0.55)) == (True, False)


def test_a_miss_within_the_floor_says_how_to_decide_it():
    runs = 1e5, 1e5 + 0.5 * STEP
    assert "the noise floor of 0.1 Pa could account for that" in verdict("differs_by", *runs, by=0.55).explain("Pa")
    assert not verdict("differs_by", *runs, by=0.55, tolerance=Tolerance(0.01)).holds
    assert not verdict("differs_by", *runs, by=0.55, floor=0.001).holds
    assert verdict("differs_by", *runs, by=0.55, floor=0.1).margin > 0
    assert verdict("differs_by", 1e5, 1e5 + 0.01 * STEP, by=0.0).margin > 0
