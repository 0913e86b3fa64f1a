"""A written temperature is a point or a difference, and the same physics gives the same value on every scale."""

import itertools
import re

import pytest

from pytest_fmu_mt.errors import InputError
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.expressions import parse_expression
from pytest_fmu_mt.relations.expressions.checking import Purpose
from pytest_fmu_mt.store.mr_file import read_mr

SCALES = {"K": (1, 273.15), "degC": (1, 0), "degF": (1.8, 32)}  # from degrees Celsius
POINTS, DIFFERENCES = {"T": 30, "Tb": 24}, {"dT": 10, "band": 2}
every_pair_of_scales = pytest.mark.parametrize(("own", "written"), list(itertools.product(SCALES, repeat=2)))


def on(unit, celsius, *, point):
    factor, zero = SCALES[unit]
    return celsius * factor + zero * point


def plant(unit):
    variables = [Variable(name, "output", unit=unit, relative=name in DIFFERENCES) for name in POINTS | DIFFERENCES]
    variables += [Variable("R", "parameter", unit="K/W"), Variable("Q", "input", unit="W")]
    variables += [Variable("valve", "output", unit="%"), Variable("x", "output")]
    values = {name: on(unit, value, point=name in POINTS) for name, value in (POINTS | DIFFERENCES).items()}
    return {variable.name: variable for variable in variables}, values | {"R": 0.5, "Q": 20, "x": 1}


def spelt(text, unit):
    """P20 is the point 20 degC, and D2 a difference of 2 K."""
    return re.sub(r"([PD])([\d.]+)", lambda m: f"{on(unit, float(m[2]), point=m[1] == 'P'):.10g} {unit}", text)


@every_pair_of_scales
@pytest.mark.parametrize(
    ("output", "text", "celsius"),
    [
        ("dT", "T - P20", 10),
        ("dT", "P35 - T", 5),
        ("dT", "-T + P35", 5),
        ("dT", "T - P20 - D2", 8),
        ("dT", "T - (P20 + D2)", 8),
        ("dT", "T - P20 + band", 12),
        ("dT", "T - Tb - D2", 4),
        ("dT", "dT - (T - P25)", 5),
        ("dT", "abs(dT - (T - P15))", 5),
        ("dT", "max(T - P20, 0)", 10),
        ("dT", "min(T - P20, D4)", 4),
        ("dT", "if(x > 0, T - P20, band)", 10),
        ("dT", "T - max(Tb, P26)", 4),
        ("dT", "(T + Tb) / 2 - P20", 7),
        ("dT", "2 * (T - P20)", 20),
        ("dT", "P30 - P20", 10),
        ("T", "T - D2", 28),
        ("T", "P20 + dT", 30),
        ("T", "P20 + (T - Tb)", 26),
        ("T", "Tb + (T - P20)", 34),
        ("T", "(T + P20) / 2", 25),
        ("T", "2 * T - P20", 40),
        ("T", "P20 + 2 * D2", 24),
        ("T", "P20 + 0.5 * (Tb - P20) * 2", 24),
        ("T", "P20 + x * (Tb - P20)", 24),
        ("T", "P20 + R * Q", 30),
        ("T", "max(T - D2, P10)", 28),
        ("T", "lookup(T - P20, [D0, D20], [P40, P60])", 50),
    ],
)
def test_a_number_is_what_makes_the_whole_a_value_of_the_output(output, text, celsius, own, written):
    variables, values = plant(own)
    expression = parse_expression(spelt(text, written), variables, purpose=Purpose(variables[output]))
    assert expression.evaluate_point(values) == pytest.approx(on(own, celsius, point=output in POINTS))
    assert not expression.doubts


@every_pair_of_scales
@pytest.mark.parametrize(
    ("left", "below", "above"),
    [
        ("T - P20", "band", "dT + band"),
        ("T - P20", "D9", "D11"),
        ("T - P20", "9 K", "11 K"),
        ("T - P20", "T - Tb", "2 * (T - Tb)"),
        ("T - P20", "0.9 * R * Q", "1.1 * R * Q"),
        ("0", "T - P31", "T - P29"),
        ("0", "P29 - T", "P31 - T"),
        ("T - D2", "P27", "P29"),
        ("T - 2 K", "P27", "P29"),
        ("T - D2", "Tb", "T"),
        ("(T - P20) / (P40 - P20)", "0.49", "0.51"),
    ],
)
def test_both_sides_of_a_comparison_are_of_one_type(left, below, above, own, written):
    variables, values = plant(own)
    for text, truth in ((f"{left} > {below}", 1), (f"{left} > {above}", 0), (f"{below} < {left} < {above}", 1)):
        expression = parse_expression(spelt(text, written), variables)
        assert (expression.evaluate_point(values), expression.doubts) == (truth, ()), text


@pytest.mark.parametrize("text", ["T - 20 degC > band", "T > Tb + band - 0.5 degC", "T - Tb > band - 0.5 degC"])
@pytest.mark.parametrize(
    ("causality", "facts"), [("parameter", {"start": 2.0}), ("input", {"start": 2.0}), ("output", {"maximum": 20.0})]
)
def test_a_variable_of_a_few_kelvin_may_be_an_undeclared_difference(text, causality, facts):
    variables, values = plant("K")
    variables["band"] = Variable("band", causality, unit="K", **facts)
    expression = parse_expression(text, variables)
    assert [expression.evaluate_point(values | {"band": band}) for band in (2, 12)] == [1, 0]


def expectation(unit, output, **options):
    interface = Interface("plant", plant(unit)[0])
    return read_mr({"id": "M", "scenario": "s", "then": {output: options}}, interface).template.then[0]


@pytest.mark.parametrize(
    ("unit", "output", "text", "words"),
    [
        ("K", "x", "T - 20 degC > 9 degF", "20 degC is read as a difference"),
        ("K", "x", "T - 293.15 K > 2 degC", "293.15 K is read as a temperature"),
        ("degF", "x", "T - 20 degC > 5", "20 degC is read as a difference"),
        ("K", "x", "x > T - 20 degC", "20 degC is read as a difference"),
        ("degC", "x", "T > 2 K", "2 K is read as a temperature"),
        ("K", "valve", "valve < 50 * (T - 20 degC) / (30 degC - 20 degC)", "write it so, as in 50 %"),
        ("K", "valve", "valve < (T - 20 degC) / (10 K) * 100", "write it so, as in 50 %"),
    ],
)
def test_two_likely_readings_that_differ_get_a_warning(unit, output, text, words):
    (warning,) = expectation(unit, output, relation="holds", condition=text).warnings
    assert words in warning


@pytest.mark.parametrize("text", ["50 % * (T - 20 degC) / (30 degC - 20 degC)", "(T - 20 degC) / (20 K)"])
def test_a_ratio_is_converted_to_a_percentage(text):
    found = expectation("K", "valve", relation="follows", expression=text)
    assert (found.options["expression"].evaluate_point(plant("K")[1]), found.warnings) == (pytest.approx(50), ())


@every_pair_of_scales
@pytest.mark.parametrize("feature", ["peak", "trough", "mean", "rms", "amplitude", "overshoot"])
@pytest.mark.parametrize("output", ["T", "dT"])
def test_a_feature_s_limit_is_a_point_if_the_feature_is(output, feature, own, written):
    point = output in POINTS and feature not in ("amplitude", "overshoot")
    limit = f"{on(written, 30, point=point)} {written}"
    found = expectation(own, output, relation="feature_bounded", feature=feature, during="all", max=limit)
    assert found.options["max"] == pytest.approx(on(own, 30, point=point))


def test_the_integral_of_a_temperature_is_not_moved_to_another_zero():
    def limit(output, text):
        return expectation("K", output, relation="feature_bounded", feature="integral", max=text).options["max"]

    assert limit("T", "5 K.min") == limit("dT", "5 degC.min") == pytest.approx(300)
    with pytest.raises(InputError, match="counts from 0 K"):
        limit("T", "5 degC.min")


@pytest.mark.parametrize(
    ("text", "is_mixed"),
    [
        ("hot <= max(T, Tb)", True),
        ("hot <= (T + Tb) / 2", True),
        ("hot <= 0.3 * T + 0.7 * Tb + 5", True),
        ("hot <= (T + Tb) / 2 - 273.15", False),
        ("hot <= cold + (T - Tb)", False),
        ("hot - cold <= -Tb + T", False),
    ],
)
def test_degrees_that_meet_several_kelvins_unconverted_are_named(text, is_mixed):
    variables, _ = plant("K")
    variables |= {name: Variable(name, "output", unit="degC") for name in ("hot", "cold")}
    assert bool(parse_expression(text, variables).mixed_units) == is_mixed
