"""Whether a number stands in a text."""

import pytest

from pytest_fmu_mt.english.numbers import Figures
from pytest_fmu_mt.model.variables import Variable

FLOW = Variable("flow", "input", unit="kg/s")


@pytest.mark.parametrize(("text", "low", "high"), [("2..20", 2, 20), ("0.5...1.5", 0.5, 1.5), ("-10..-5", -10, -5)])
def test_both_ends_of_a_dotted_range_are_found(text, low, high):
    figures = Figures.in_text([f"{text} kg/s"])
    assert figures.has(low, FLOW)
    assert figures.has(high, FLOW)
    assert not figures.has(0.2, FLOW)
