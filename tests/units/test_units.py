import contextlib
import math
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_fmu_mt import units
from pytest_fmu_mt.model.variables import BaseUnit, Variable
from pytest_fmu_mt.units.conversion import UnitError

seeded = settings(derandomize=True, database=None, deadline=None)


def variable(unit=None, **details):
    return Variable("x", "input", unit=unit, **details)


@pytest.mark.parametrize(
    ("usual", "spellings"),
    [
        ("degC", "°C|℃|ºC|° C|deg C|deg. C|DegC|deg_C|degrees Celsius|[°C]|(degC)|celsius"),
        ("m3/h", "m³/h|m^3/h|m**3/h|m3.h-1|m³·h⁻¹|m3 / hr|cubic metres per hour"),
        ("N.m", "Nm|N m|N·m|N*m|N-m"),
        ("J/(kg.K)", "J/kg/K|J/kgK|J/kg K|J/(kg·K)|J.kg-1.K-1|J kg^-1 K^(-1)"),
        ("W/(m2.K)", "W/m^2/K|W/m²K"),
        ("l/min", "L/min|lpm|litres per minute"),
        ("1/min", "min-1|min⁻¹|/min"),
        ("rev/min", "r/min|U/min"),
        ("kOhm", "kΩ|kohm"),
        ("us", "µs|μs"),
        ("%", "percent|per cent"),
        ("barg", "bar(g)|bar (g)"),
        ("Nm3/h", "Nm³/h"),
        ("1", "1"),
    ],
)
def test_spellings_of_one_unit(usual, spellings):
    assert {units.canonical(text) for text in spellings.split("|")} == {usual}


@pytest.mark.parametrize(
    "text", ["", "-", "–", "None", "as", "at", "a", "the", "times", "m//s", "(m", "m^99", "2", "nan"]
)
def test_what_is_no_unit(text):
    assert not units.is_unit(text)


@pytest.mark.parametrize(
    ("value", "source", "target", "expected"),
    [
        (21, "°C", "K", 294.15),
        (294.15, "K", "degC", 21),
        (32, "°F", "degC", 0),
        (30, "C", "K", 303.15),
        (212, "F", "C", 100),
        (3600, "C", "Ah", 1),
        (6, "C/min", "K/s", 0.1),
        (4.18, "kJ/kg°C", "J/(kg.K)", 4180),
        (3.6, "m³/h", "l/s", 1),
        (6, "l/min", "m3/s", 0.0001),
        (1.1, "bar", "Pa", 110_000),
        (2, "kNm", "N.m", 2000),
        (1.5, "kΩ", "Ohm", 1500),
        (7, "%", "1", 0.07),
        (1, "mW", "MW", 1e-9),
        (60, "rpm", "Hz", 1),
        (500, "mg", "m/s2", 4.903325),
        (9.80665, "m/s2", "g", 1),
        (500, "mg", "g", 0.5),
        (60, "rpm", "1/min", 60),
        (60, "1/min", "1/s", 1),
    ],
)
def test_conversion_leaves_no_dust(value, source, target, expected):
    assert units.convert_between(value, source, target) == expected


@pytest.mark.parametrize(("value", "unit"), [(60, "rpm"), (60, "1/min"), (60, "rev/min"), (1, "Hz"), (360, "°/s")])
def test_one_turn_a_second(value, unit):
    assert units.convert_between(value, unit, "rad/s") == pytest.approx(math.tau)


@pytest.mark.parametrize(
    ("source", "target", "cause"),
    [
        ("kg", "s", "measure different things"),
        ("deg", "1", "measure different things"),
        ("Nm3/h", "m3/h", "measure different things"),
        ("1/s", "rad/s", "turns or radians"),
        ("barg", "Pa", "gauge"),
        ("bananas", "kg", "'bananas' is not a known unit"),
    ],
)
def test_refusals_name_the_cause(source, target, cause):
    assert not units.compatible(source, target)
    with pytest.raises(UnitError, match=cause):
        units.convert_between(1, source, target)


def test_a_difference_has_no_offset():
    assert units.convert(5, "degC", variable("K"), difference=True) == 5
    assert units.convert(9, "degF", variable("K", relative=True)) == 5
    assert units.convert(1, "barg", variable("Pa"), difference=True) == 100_000


def test_an_fmu_defines_its_own_unit_names():
    flow = variable("myFlow", base_unit=BaseUnit((("m", 3), ("s", -1)), 0.002))
    assert units.convert(60, "l/min", flow) == 0.5
    assert units.convert(3, "myFlow", flow) == 3
    assert units.convert(300, "K", variable("temp", base_unit=BaseUnit((("K", 1),), 1, 273.15))) == 26.85


@pytest.mark.parametrize(
    ("name", "factor", "expected"),
    [
        ("ton", 1000, 2),
        ("t", 800, 2.5),
        ("g", 0.036, 2e6),
        ("g", 1, 2e6),
        ("g", 1000, 2e6),
        ("lb", 0.4536, 2000 / 0.45359237),
    ],
    ids=["metric ton", "redefined", "factor miscalculated", "factor left out", "factor inverted", "factor rounded"],
)
def test_an_fmu_decides_the_size_of_a_known_name_if_it_means_to(name, factor, expected):
    mass = variable(name, base_unit=BaseUnit((("kg", 1),), factor))
    assert units.convert(2000, "kg", mass) == pytest.approx(expected, rel=1e-9)


def test_a_connection_goes_by_the_definitions_at_its_ends():
    british, american = (variable("gal", base_unit=BaseUnit((("m", 3),), size)) for size in (4.54609e-3, 3.785412e-3))
    assert units.linear_conversion(british, american) == pytest.approx((1.20095, 0))
    assert units.linear_conversion(british, variable("gal")) == (1, 0)
    gauge = variable("bar", base_unit=BaseUnit((("kg", 1), ("m", -1), ("s", -2)), 1e5, 101325))
    assert units.linear_conversion(gauge, variable("Pa")) == (1e5, 101325)


def test_a_blank_definition_does_not_hide_a_known_name():
    assert units.convert(5, "mm", variable("m", base_unit=BaseUnit(()))) == 0.005


@pytest.mark.parametrize("missing", [None, "", "-", "None"])
def test_a_variable_without_a_unit(missing):
    assert units.convert(50, "%", variable(missing)) == 0.5
    assert units.convert(50, "1", variable(missing)) == 50
    with pytest.raises(UnitError, match=r"x has no unit.*`unit` in model\.yaml"):
        units.convert(21, "degC", variable(missing))


def test_percent_is_not_guessed_for_a_variable_that_may_count_in_percent():
    with pytest.raises(UnitError, match=r"model\.yaml"):
        units.convert(50, "%", variable(maximum=100.0))


def test_times():
    assert [units.to_seconds(90, unit) for unit in ("min", "ms", "hours", None)] == [5400, 0.09, 324_000, 90]
    with pytest.raises(UnitError):
        units.to_seconds(5, "m")


def test_everyday_conversions_do_not_load_pint():
    code = (
        "import sys; from pytest_fmu_mt.units.conversion import *;"
        "to_seconds(1, 'min'), convert_between(1, '°C', 'K'), convert_between(1, 'm³/h', 'm3/h');"
        "sys.exit('pint' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


FAMILIES = ["K degC degF", "Pa bar psi kPa", "rad/s rpm Hz 1/min", "m3/s l/min m³/h", "1 % ppm", "s ms min h"]


@seeded
@given(st.floats(-1e6, 1e6), st.sampled_from(FAMILIES).flatmap(lambda f: st.permutations(f.split())), st.booleans())
def test_a_detour_gives_the_same_value(value, family, difference):
    a, b, c = family[:3]
    detour = units.convert_between(
        units.convert_between(value, a, b, difference=difference), b, c, difference=difference
    )
    assert detour == pytest.approx(units.convert_between(value, a, c, difference=difference), rel=1e-9, abs=1e-9)


@seeded
@given(st.text("mskgKCNh°%1239-+^*/.() ²") | st.text(), st.floats())
def test_any_text_is_converted_or_refused(text, value):
    if usual := units.canonical(text):
        assert units.convert_between(2.5, text, usual) == pytest.approx(2.5)
    with contextlib.suppress(UnitError):
        units.convert(value, text, variable("m/s"))
