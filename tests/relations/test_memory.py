"""The functions with memory, units and enumeration items in expressions."""

import itertools
import random
from fractions import Fraction

import numpy as np
import pytest

from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.relations.expressions import ExpressionError, parse_expression
from tests.support import plain_monitor as plain
from tests.support.plant_room import parsed, rows


@pytest.mark.parametrize("seed", range(40))
def test_each_function_agrees_with_its_definition(seed):
    rng = random.Random(seed)
    step, size, bias = Fraction(rng.choice(["0.1", "0.3", "1", "0.007"])), rng.randint(2, 30), rng.random()
    time, wait = [row * step for row in range(size)], step * Fraction(rng.randint(0, 12), 2)
    a, b = ([rng.random() < share for _ in time] for share in (bias, 0.2))
    x = [rng.randint(-9, 9) for _ in time]
    expected = {
        "previous(x)": plain.previous(x),
        f"delayed(x, {float(wait)})": plain.delayed(time, x, wait),
        "rose(a)": plain.rose(a),
        "fell(a)": plain.fell(a),
        "duration(a)": plain.duration(time, a),
        "elapsed(b)": plain.elapsed(time, b),
        "latch(a, b)": plain.latch(a, b),
        "captured(x, b)": plain.captured(x, b),
        "count(a)": plain.count(a),
        f"duration(a) >= {float(wait)} s": [lasted >= wait for lasted in plain.duration(time, a)],
        f"elapsed(b) > {float(wait)}": [since > wait for since in plain.elapsed(time, b)],
        f"time == {float(wait)}": [now == wait for now in time],
        "captured(count(a), fell(latch(a, b)))": plain.captured(plain.count(a), plain.fell(plain.latch(a, b))),
    }
    run = rows(float(step), a=a, b=b, x=x)
    for text, values in expected.items():
        assert parsed(text).evaluate(run).tolist() == pytest.approx(list(map(float, values))), text


@pytest.mark.parametrize(
    "text", ["rose({})", "fell({})", "duration({})", "elapsed({})", "latch({}, b)", "latch(b, {})"]
)
def test_an_undecided_row_leaves_open_just_what_depends_on_it(text):
    for before, after, b in itertools.product(([0, 0], [0, 4], [4, 4]), ([0, 4], [4, 0]), ("#....", "...#.")):
        open_, false, true = (
            parsed(text.format("sqrt(x) > 1")).evaluate(rows(x=[*before, middle, *after], b=b)) for middle in (-1, 0, 4)
        )
        np.testing.assert_array_equal(open_, np.where(false == true, true, np.nan))


def test_lookup_interpolates_and_holds_its_ends():
    run = rows(x=[-5, 0, 1, 3, 9, np.nan], y=[2, 2, 2, 2, 2, 2], t_on=[2, 2, 2, 4, -1, 2])
    np.testing.assert_array_equal(
        parsed("lookup(x, [0, y, 4], [10, 20, 0])").evaluate(run), [10, 10, 15, 10, 0, np.nan]
    )
    np.testing.assert_array_equal(parsed("lookup(x, [0, t_on], [0, y])").evaluate(run), [0, 0, 1, 1.5, np.nan, np.nan])


def test_a_variable_may_share_a_function_s_name():
    assert parsed("count(count > 1) + count").evaluate(rows(count=[0, 2, 0, 3])).tolist() == [0, 3, 1, 5]


STATE = {"T": 295.15, "T_set": 293.15, "T_c": 22, "T_f": 71.6, "dT": 2, "p": 2e5, "flow": 0.001, "valve": 0.2}
STATE |= {"opening": 20, "power": 8360, "h": 3, "t_min": 0.05, "x": 2}


@pytest.mark.parametrize(
    ("left", "right"),
    [
        ("p", "2 bar"),
        ("p", "200000"),
        ("2 * p", "0.4MPa"),
        ("p", "1 bar + 100 kPa"),
        ("T", "22 degC"),
        ("T", "71.6 °F"),
        ("T", "22°C"),
        ("T", "22 C"),
        ("T", "22\u00a0degrees C"),
        ("flow", "60 l / min"),
        ("flow", "60 l per min"),
        ("2", "6 m / h"),
        ("p", "1 bar * min(2, 3)"),
        ("T_c", "295.15 K"),
        ("T_f", "22 deg C"),
        ("T - 27 K", "-5 degC"),
        ("T", "T_set + 2 degC"),
        ("T", "3.6 degF + T_set"),
        ("T - 2 degC", "T_set"),
        ("T - T_set", "2 degC"),
        ("abs(T_set - T)", "3.6 °F"),
        ("T_f - 2 K", "20 degC"),
        ("T", "20 degC + 2 K"),
        ("T", "2 K + 20 degC"),
        ("T", "20 degC + dT"),
        ("dT", "2 degC"),
        ("abs(T - 25 degC)", "3 K"),
        ("T - 20 degC", "2 K"),
        ("(T + T_set) / 2", "21 degC"),
        ("clip(T, 10 degC, 21 degC)", "T_set + 1 K"),
        ("T_c", "T_set + 2 K"),
        ("valve", "20 %"),
        ("opening / 100 * p", "0.4 bar"),
        ("opening", "20%"),
        ("valve", "10 %/K * (T - 20 degC)"),
        ("p", "50 % * p + 1 bar"),
        ("flow", "3.6 m3/h"),
        ("flow", "3.6 m³/h"),
        ("flow", "1 l/s"),
        ("power", "4.18 kJ/(kg.K) * 1000 kg/m^3 * flow * (T - T_set)"),
        ("h * h", "90000 cm2"),
        ("sqrt(h^2)", "300 cm"),
        ("6 m2", "2 m*h"),
        ("rate(h + 1 m/s * time)", "60 m/min"),
        ("rate(T + 0.5 K/s * time)", "30 degC/min"),
        ("integral(power)", "25.08 kJ"),
        ("time", "0.05 min"),
        ("duration(p > 0)", "t_min"),
        ("duration(p > 0) / 1 min", "0.05"),
        ("delayed(time, t_min / 3)", "2000 ms"),
        ("sin(30 deg)", "0.5"),
        ("exp(-time / 0.05 min)", "exp(-1)"),
        ("lookup(T, [20 degC, 30 degC], [0 %, 100 %])", "valve"),
        ("lookup(T - T_set, [0 degC, 4 degC], [20 degC, 24 degC])", "T"),
    ],
)
def test_equal_amounts_are_equal_in_any_unit(left, right):
    run = rows(**{name: [value] * 4 for name, value in STATE.items()})
    (sides,) = [operands for operands, _ in parsed(f"{left} == {right}").values(run, run, run)][-1:]
    assert sides[0][-1] == pytest.approx(sides[1][-1], rel=1e-9)


def test_variables_keep_their_numbers_where_no_unit_is_written():
    assert parsed("T - T_c + t_min + time").evaluate_point(STATE) == pytest.approx(273.2)


def test_items_are_those_of_the_variable_that_they_meet():
    run = rows(mode=[1, 2, 5], speed=[3, 1, 1], pump="#..")
    for text in ("mode == Off", "speed == Off", "Modes.Off == mode", "pump == on", "mode < heating", "mode == “Off”"):
        assert parsed(text).evaluate(run).tolist() == [1, 0, 0], text
    assert parsed("mode == 'Night setback' and previous(mode) == Heating").evaluate(run).tolist() == [0, 0, 1]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a and p > 3 K", "column 7 of 'a and p > 3 K': p: 'K' cannot be converted to 'Pa'"),
        ("rate(T) > 5 K", "measure different things"),
        ("duration(a) > p", "measure different things"),
        ("x > 3 bar", "x has no unit"),
        ("log(p) > 3 bar", "no unit that can be told"),
        ("p > 3 bra", "no known unit"),
        ("duration(a) > t_min + 1", "give it a unit"),
        ("duration(a) > 60 * t_min", "leave out the factor"),
        ("T_c > T - T_set + 1 K", "which of these variables is a difference"),
        ("T > x * T_c + (1 - x) * T_c + 1 K", "weight a difference"),
        ("mode == Low", "'Low' is not a value of mode, which has Off, Heating"),
        ("mode == Heatin", "did you mean 'Heating'"),
        ("a && !b", "write 'not'"),
        ("a implies b", "write 'not a or b'"),
        ("x > Heating", "is an item"),
        ("a and Heating", "is an item"),
        ("duration(p)", "needs a condition"),
        ("latch(a, count(b))", "as its second argument"),
        ("duration(rose(a) and b) > 1", "one row only"),
        ("delayed(x, -1 s)", "must not be negative"),
        ("delayed(x, a)", "true or false"),
        ("delayed(x, 2 bar)", "cannot be converted"),
        ("lookup(x, [1, 3, 2], [1, 2, 3])", "2 comes after 3"),
        ("lookup(p, [1 bar, 100 kPa], [1, 2])", "must rise"),
        ("lookup(x, [1, 2], [1, 2, 3])", "not 2 and 3"),
        ("lookup(x, 1, 2)", "expected lookup(x, [x1"),
    ],
)
def test_what_is_ill_typed_is_an_error(text, words):
    with pytest.raises(ExpressionError) as raised:
        parsed(text)
    assert words in str(raised.value)


@pytest.mark.parametrize(("unit", "cold", "warm"), [("K", 278.15, 298.15), ("degC", 5, 25), ("degF", 41, 77)])
@pytest.mark.parametrize(
    "mean",
    [
        "share * cold + (1 - share) * warm",
        "cold * valve + warm * (100 % - valve)",
        "valve / 100 * cold + (1 - valve / 100) * warm",
        "(flow * cold + flow * warm) / (2 * flow)",
        "cold + share * warm - share * cold",
    ],
)
def test_a_weighted_mean_of_temperatures_is_a_temperature(mean, unit, cold, warm):
    stated = {"cold": unit, "warm": unit, "share": "1", "valve": "%", "flow": "kg/s"}
    variables = {name: Variable(name, "output", unit=own) for name, own in stated.items()}
    values = {"cold": cold, "warm": warm, "share": 0.5, "valve": 50, "flow": 2}
    for true in (
        f"58.9 degF < {mean} < 59.1 degF",
        f"14.9 degC < {mean} < 288.2 K",
        f"abs({mean} - 60 degF) < 1.1 degF",
        f"17.9 degF < warm - ({mean}) < 18.1 degF",
    ):
        assert parse_expression(true, variables).evaluate_point(values) == 1, true


def test_the_distance_from_a_weighted_mean_of_temperatures_is_a_difference():
    variables = {name: Variable(name, "output", unit="K") for name in ("mixed", "cold", "warm")}
    variables["share"] = Variable("share", "output", unit="1")
    near = parse_expression("abs(mixed - (share * cold + (1 - share) * warm)) <= 0.9 degF", variables)
    values = {"cold": 280, "warm": 300, "share": 0.5}
    assert [near.evaluate_point(values | {"mixed": mixed}) for mixed in (290.4, 290.6)] == [1, 0]
