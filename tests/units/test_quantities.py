import contextlib
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_fmu_mt.units.quantities import (
    AmbiguousNumberError,
    QuantityError,
    parse_number,
    parse_quantity,
    parse_range,
)

seeded = settings(derandomize=True, database=None, deadline=None)


@pytest.mark.parametrize(
    ("value", "spellings"),
    [
        (1.5, "1.5|1,5|+1.50| 1.5 |15e-1|0,15E+1"),
        (0.125, "0,125|.125|1.25×10⁻¹|1,25 x 10^-1|1.25·10^(-1)"),
        (-3, "-3|−3|–3|- 3|-3.|-003"),
        (1234.5, "1 234,5|1\u2009234.5|1\u202f234,5|1\u00a0234.5|1'234.5|1,234.5|1.234,5|1234,500"),
        (1e6, "1e6|1,000,000|1.000.000|1_000_000|10^6|10⁶"),
        (1.234, "1.234|1,2340"),
    ],
)
def test_numbers(value, spellings):
    assert {parse_number(text) for text in spellings.split("|")} == {value}


@pytest.mark.parametrize(
    "text", ["", "nan", "inf", "-Infinity", "1e999", "1.2.3", "1 23", "1,2,3", "1:30", "5 m", "0x10"]
)
def test_what_is_no_number(text):
    with pytest.raises(QuantityError):
        parse_number(text)


@pytest.mark.parametrize(
    ("parse", "text"), [(parse_number, "1,234"), (parse_quantity, "1,234 W"), (parse_range, "0 to 1,234")]
)
def test_a_comma_before_three_digits_is_not_guessed(parse, text):
    with pytest.raises(AmbiguousNumberError, match=r"write 1234 or 1\.234"):
        parse(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("21 degC", (21, "degC")),
        ("21°C", (21, "°C")),
        ("2%", (2, "%")),
        ("1,5\u00a0m³/h", (1.5, "m³/h")),
        ("1 500 1/min", (1500, "1/min")),
        ("2e3 eV", (2000, "eV")),
        ("5 [bar]", (5, "bar")),
        ("0.5", (0.5, None)),
        ("0.5 [-]", (0.5, None)),
    ],
)
def test_quantities(text, expected):
    assert parse_quantity(text) == expected


@pytest.mark.parametrize("text", ["degC", "1 2", "3/4", "1:30", "5 + 1", "0..1"])
def test_what_is_no_quantity(text):
    with pytest.raises(QuantityError):
        parse_quantity(text)


@pytest.mark.parametrize(
    ("expected", "spellings"),
    [
        ((30, 60, "degC"), "30 to 60 °C|30°C - 60°C|30–60 °C|30…60 ℃|30 ... 60 degC|30..60 deg C|30~60 °C|30 ÷ 60 °C"),
        ((30, 60, "degC"), "between 30 and 60 °C|From 30 °C to 60 °C|[30, 60] °C|[30 °C; 60 °C]|(30...60) °C"),
        ((30, 60, "degC"), "30 °C ≤ T ≤ 60 °C|min. 30 °C, max. 60 °C|45 ± 15 °C|45 °C +/- 15 K|(45 ± 15) °C"),
        ((-40, -10, None), "-40 - -10|-40--10|−40 … −10|[-40,-10]"),
        ((-5, 5, "V"), "±5 V|−5 … +5 V|-5-5 V"),
        ((0.5, 2, "s"), "500 ms to 2 s|0,5–2 s|[0,5; 2] s"),
        ((0.001, 5, None), "1e-3-5"),
        ((98, 102, "bar"), "100 bar ± 2 %"),
        ((48, 52, "%"), "50 % ± 2 %"),
        ((5, None, "bar"), "≥ 5 bar|>5 bar|at least 5 bar|min. 5 bar|5 bar or more|[5, ∞) bar|5 bar to inf"),
        ((None, 5, "min"), "≤ 5 min|<= 5 min|up to 5 min|max 5 minutes|5 min max.|no more than 5 min"),
    ],
)
def test_ranges(expected, spellings):
    assert {text: parse_range(text) for text in spellings.split("|")} == dict.fromkeys(spellings.split("|"), expected)


@pytest.mark.parametrize(
    "text", ["", "5", "-5", "5 min", "1e-3", "60 to 30", "5 kg to 6 s", "1 to 3 heads", "2024-01-05"]
)
def test_what_is_no_range(text):
    assert parse_range(text) is None


@seeded
@given(st.floats(allow_nan=False, allow_infinity=False))
def test_every_float_is_read_back(value):
    assert parse_number(repr(value)) == value
    assert parse_quantity(f"{value!r} m/s".replace("-", "−")) == (value, "m/s")


@seeded
@given(st.lists(st.floats(-1e30, 1e30), min_size=2, max_size=2).map(sorted), st.sampled_from([" to ", "–", " - ", "…"]))
def test_every_range_is_read_back(ends, separator):
    assert parse_range(f"{ends[0]!r}{separator}{ends[1]!r} K") == (*ends, "K")


@seeded
@given(st.text("0129.,-+e ±[];^×toK%") | st.text())
def test_any_text_is_read_or_refused(text):
    with contextlib.suppress(QuantityError):
        parse_range(text)
        assert math.isfinite(parse_quantity(text)[0])
