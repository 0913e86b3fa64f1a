"""Verdicts and robustness beside those of rtamt, an independent monitor of signal temporal logic."""

import numpy as np
import pytest

from pytest_fmu_mt.relations.expressions.robustness import robustness
from tests.support.plant_room import claim, judged, parsed, rows

pytestmark = pytest.mark.slow
rtamt = pytest.importorskip("rtamt")

ROWS, SIGNALS = 60, 200
A, R, B = "(x > 0)", "(y > 0)", "(h > 0)"


def monitored(formula, run):
    specification = rtamt.StlDiscreteTimeSpecification()
    for name in run.signals:
        specification.declare_var(name, "float")
    specification.spec = formula
    specification.parse()
    data = {"time": list(range(ROWS))} | {name: values.tolist() for name, values in run.signals.items()}
    return np.array([value for _, value in specification.evaluate(data)])


def random_runs():
    """Each with two times in rows. The event rests at both ends, where the two monitors have different conventions."""
    rng = np.random.default_rng(1)
    for _ in range(SIGNALS):
        x, noise, h = (np.convolve(rng.normal(size=ROWS + 7), np.ones(8), "valid") for _ in range(3))
        x[:2], x[-15:] = -1, -1
        y = np.roll(x, rng.integers(4)) + noise * rng.choice([0, 0.2, 1]) + rng.choice([0, 1.5])
        yield rows(0.1, x=x, y=y, h=h), int(rng.integers(2, 7)), int(rng.integers(1, 6))


@pytest.mark.parametrize(
    ("ours", "theirs", "same_size"),
    [
        (f"{A} and not ({R} or {B})", f"{A} and not ({R} or {B})", True),
        (f"rose({A})", f"rise({A})", True),
        (f"fell({R})", f"fall({R})", True),
        (f"previous({R})", f"prev({R})", True),
        (f"delayed({R}, {{t}})", f"once[{{n}}:{{n}}]({R})", True),
        (f"duration({A}) >= {{t}}", f"historically[0:{{n}}]({A})", False),
        (f"elapsed({R}) <= {{t}}", f"once[0:{{n}}]({R})", False),
        (f"latch({A}, {B})", f"(not {B}) since ({A} and not {B})", False),
    ],
)
def test_conditions_agree_at_every_row(ours, theirs, same_size):
    for run, n, _ in random_runs():
        condition, expected = parsed(ours.format(t=n / 10)), monitored(theirs.format(n=n), run)[n:]
        assert (condition.evaluate(run)[n:] == (expected > 0)).all()
        if same_size:
            assert robustness(condition, run)[n:] == pytest.approx(expected)


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (f"whenever, condition: {A}", f"(historically[0:{{n}}]{A}) implies {R}"),
        (f"upon, event: {A}", f"rise({A}) implies (eventually[0:{{n}}]{R})"),
        (
            f"upon, event: {A}, not_before: 0.2",
            f"rise({A}) implies ((always[0:1](not {R})) and (eventually[2:{{n}}]{R}))",
        ),
        (f"upon, event: {A}, for: {{f}}", f"rise({A}) implies ((not {R}) until[0:{{n}}] (always[0:{{m}}]{R}))"),
        (
            f"upon, event: {A}, until: {B}",
            f"rise({A}) implies ((not {R}) until[0:{{n}}] ({R} and (({R} until {B}) or (always {R}))))",
        ),
    ],
)
def test_verdicts_agree(ours, theirs):
    outcomes = []
    for run, n, m in random_runs():
        expectation = claim(f"relation: {ours.format(f=(m + 1) / 10)}, response: {R}, within: {n / 10}", "y")
        outcomes.append(judged(expectation, run).holds)
        assert outcomes[-1] == (monitored(theirs.format(n=n, m=m), run) > 0).all()
    assert 0 < sum(outcomes) < SIGNALS
