import numpy as np
import pytest

from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.relations.mr import Signal
from pytest_fmu_mt.relations.signals import apply, span

REAL = Variable("u", "input", tunable=True)
TABLE = ((1.0, 4.0), (3.0, 8.0))


@pytest.mark.parametrize(
    ("signal", "expected", "times"),
    [
        (Signal(to=5.0, at=2), [2, 2, 5, 5, 5, 5], (2, 2)),
        (Signal(by=-1.0, at=1.5), [2, 2, 1, 1, 1, 1], (1.5, 1.5)),
        (Signal(factor=3.0, at=1, over=2), [2, 2, 4, 6, 6, 6], (1, 3)),
        (Signal(to=5.0, at=1, width=2), [2, 5, 5, 2, 2, 2], (1, 3)),
        (Signal(by=1.0, at=0, period=4, cycles=1), [2, 3, 2, 1, 2, 2], (0, 4)),
        (Signal(points=TABLE), [2, 4, 6, 8, 8, 8], (1, 3)),
        (Signal(points=TABLE, interpolation="hold"), [2, 4, 4, 8, 8, 8], (1, 3)),
        (Signal(to=6.0, at=2, share=0.5), [2, 2, 4, 4, 4, 4], (2, 2)),
    ],
)
def test_patterns(signal, expected, times):
    assert apply(signal, 2.0, REAL, np.arange(6.0)) == pytest.approx(expected)
    assert span(signal) == times


def test_a_change_rides_on_the_seeds_own_signal():
    ramp = np.arange(4.0)
    assert list(apply(Signal(by=10.0, at=2), ramp, REAL, ramp)) == [0, 1, 12, 13]


def test_a_change_on_the_grid_is_not_moved_by_rounding():
    time = np.arange(100) * 0.03
    for row in range(1, 99):
        assert apply(Signal(to=1.0, at=round(row * 0.03, 2)), 0.0, REAL, time).argmax() == row


def test_a_parameter_differs_from_the_start():
    assert apply(Signal(factor=2.0), 3.0, Variable("k", "parameter"), np.arange(4.0)) == 6.0
