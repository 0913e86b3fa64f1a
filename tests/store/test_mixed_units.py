"""Variables that meet in different units."""

import pytest

from tests.support.plant_room import claim, judged, rows


@pytest.mark.parametrize(
    ("condition", "warns"),
    [
        ("T_supply > T_c", True),
        ("T_supply - T_c > 2", True),
        ("T_supply > T_c and p > 1 bar", True),
        ("T_c < T_f", True),
        ("opening > 2 * valve", True),
        ("opening > 80 * valve", False),
        ("opening > x * valve", False),
        ("T_supply > T_c + 273.15", False),
        ("T_supply > T_c + 0 K", False),
        ("T_supply > T + T_c", False),
        ("T_c > dT", False),
        ("power > p", False),
    ],
)
def test_numbers_that_are_not_converted_get_a_warning(condition, warns):
    assert len(claim(f"relation: holds, condition: '{condition}'", "T_supply").warnings) == warns


@pytest.mark.parametrize(
    "target", ["T_c", "previous(T_c)", "delayed(T_c, 500 ms)", "previous(captured(T_c, p > 1 bar))", "T_c + 0 K"]
)
def test_a_variables_value_is_converted_whichever_row_it_comes_from(target):
    follows = claim(f"relation: follows, expression: '{target}', tolerance: 0.1", "T_supply")
    verdicts = [judged(follows, rows(T_supply=[level] * 9, T_c=20, p=2e5)).holds for level in (293.15, 20)]
    assert (verdicts, follows.warnings) == ([True, False], ())


def test_a_limit_that_is_not_converted_gets_a_warning():
    (warning,) = claim("relation: bounded, max: 2 * opening", "valve").warnings
    assert "add `+ 0 %`" in warning
