"""What % means where it is neither a tolerance nor a change."""

import pytest

from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.store.mr_file import read_case

PEAK = {"relation": "feature_bounded", "feature": "peak", "max": "50%"}
OVERSHOOT = PEAK | {"feature": "overshoot"}
BY = {"relation": "eventually_increases", "by": "50%"}


def expectation(entry, input_unit=None, **facts):
    variables = [Variable("u", "input", start=20.0, settable=True, unit=input_unit), Variable("y", "output", **facts)]
    interface = Interface("m", {variable.name: variable for variable in variables})
    return read_case({}, {"u": {"to": 40}}, {"y": entry}, None, interface).then[0]


@pytest.mark.parametrize(
    ("entry", "facts", "size", "warns"),
    [
        (PEAK, {"unit": "%"}, 50, False),
        (PEAK, {}, 0.5, False),
        (PEAK, {"unit": "m"}, 0.5, True),
        (PEAK | {"feature": "overshoot_ratio"}, {"unit": "%"}, 0.5, False),
        (OVERSHOOT, {}, 0.5, True),
        (BY, {}, 0.5, True),
        (BY, {"minimum": 0, "maximum": 1}, 0.5, False),
        (BY, {"unit": "%"}, 50, False),
    ],
)
def test_a_size_is_in_the_outputs_unit_and_warns_where_it_reads_like_a_share(entry, facts, size, warns):
    found = expectation(entry, **facts)
    assert (found.options.get("max") or found.options["by"], bool(found.warnings)) == (size, warns)


@pytest.mark.parametrize(("written", "unit", "level"), [("10%", "%", 10), ("10%", None, 0.1), ("20 degC", "K", 293.15)])
def test_an_inputs_operating_point_is_in_its_unit(written, unit, level):
    entry = {"relation": "proportional_to", "input_about": written}
    assert expectation(entry, unit).options["input_about"] == pytest.approx(level)
