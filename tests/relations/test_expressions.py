import math
import pickle

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_fmu_mt.limits import Limits
from pytest_fmu_mt.model.runs import Trace
from pytest_fmu_mt.relations.expressions import ExpressionError, parse_expression

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)


def trace(**signals):
    rows = len(next(iter(signals.values())))
    return Trace(np.arange(rows) * 2.0, {name: np.array(values, dtype=float) for name, values in signals.items()})


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1 + 2 * x", 7),
        ("(1 + 2) * x", 9),
        ("12 / x / 2", 2),
        ("10 - x - 2", 5),
        ("-x^2", -9),
        ("2^x^2", 512),
        ("2 ** -1 * 4", 2),
        ("2 * -x + 1", -5),
        ("1.5e1 + .5 + 1.", 16.5),
        ("2 × x − 1", 5),
        ("1 < x <= 3", 1),
        ("1 < x < 3", 0),
        ("x = 3 AND x ≠ 4", 1),
        ("not x > 5 and x > 4", 0),
        ("true or false and false", 1),
        ("not(x > 5)", 1),
        ("(x > 1) + (x > 2)", 2),
        ("min(x, 7, 2) + max(x, 4)", 6),
        ("clip(x, 0, 1) + abs(-x) + sign(-x)", 3),
        ("if(x > 2, 10, 1 / 0)", 10),
        ("sqrt(9) + log(exp(2)) + log10 (100) + sin(pi / 2) + cos(0) + tan(0)", 9),
        ("seed(x) + other(x) + followup(x) + time + integral(x) + rate(x)", 9),
    ],
)
def test_values(text, expected):
    assert parse_expression(text, {"x"}).evaluate_point({"x": 3}) == pytest.approx(expected)
    assert parse_expression(text).evaluate_point({"x": 3}) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("a.b[1].c", "a.b[1].c"),
        ("a[1, 2]", "a[1,2]"),
        ("der(a.b[1])", "der(a.b[1])"),
        ("der(x, 2)", "der(x,2)"),
        ("der(der(x))", "der(der(x))"),
        ("pipe.'inlet 1'.p", "pipe.'inlet 1'.p"),
        ("`flow-rate (kg/s)`", "flow-rate (kg/s)"),
        ('"tank level"', "tank level"),
        ("'tank level'", "tank level"),
        ("Δp", "Δp"),
        ("order", "order"),
        ("nothing", "nothing"),
    ],
)
@pytest.mark.parametrize("checked", [True, False])
def test_names(written, name, checked):
    expression = parse_expression(f"2*{written}+1", {name} if checked else None)
    assert expression.names == {name}
    assert expression.evaluate_point({name: 3.0}) == 7


@pytest.mark.parametrize(
    "name", ["rate", "min", "time", "pi", "not", "or", "true", "seed", "In1(2)", "abs(x)", "'a b'"]
)
def test_known_names_win_over_the_language(name):
    assert parse_expression(f"max({name}, 1) * 2 > 9 or false", {name}).evaluate_point({name: 5.0}) == 1


def test_a_function_still_works_beside_a_variable_of_its_name():
    assert parse_expression("rate(rate)", {"rate"}).evaluate(trace(rate=[0, 4, 4])).tolist() == [2, 2, 0]


def test_a_lone_name_needs_no_quotes():
    assert parse_expression("tank level-2", {"tank level-2"}).names == {"tank level-2"}


def test_functions_of_time():
    run = trace(u=[1, 1, 3, 3])
    assert parse_expression("integral(u)").evaluate(run).tolist() == [0, 2, 8, 14]
    assert parse_expression("integral(1) - time").evaluate(run).tolist() == [0, 0, 0, 0]
    assert parse_expression("final(u) - initial(u)").evaluate(run).tolist() == [2, 2, 2, 2]
    assert parse_expression("rate(integral(u))").evaluate(run).tolist() == [1, 1, 3, 3]


def test_runs():
    seed, followup = trace(x=[1, 1]), trace(x=[5, 5])

    def in_both(text):
        return [parse_expression(text).evaluate(run, seed, followup)[0] for run in (seed, followup)]

    assert in_both("x") == in_both("other(other(x))") == [1, 5]
    assert in_both("other(x)") == [5, 1]
    assert in_both("followup(x - seed(x))") == in_both("seed(other(x) - x)") == [4, 4]
    assert parse_expression("x + seed(y)").runs == {"own", "seed"}


def test_missing_values_are_named():
    with pytest.raises(ExpressionError, match="only one run"):
        parse_expression("seed(x)").evaluate(trace(x=[1]))
    with pytest.raises(ExpressionError, match="'y', which has no numeric value"):
        parse_expression("x + y").evaluate_point({"x": 1, "y": "text"})


@pytest.mark.filterwarnings("error")
def test_no_value_is_inf_or_nan_without_a_warning():
    assert parse_expression("1 / x").evaluate_point({"x": 0}) == math.inf
    assert math.isnan(parse_expression("sqrt(x) + log(x) + x^0.5").evaluate_point({"x": -1}))


def test_conditions_are_told_from_numbers():
    conditions = ["x > 1", "(x > 1)", "not x", "x and x", "true", "seed(x == 1)", "if(x, x > 1, false)"]
    numbers = ["x", "1", "(x > 1) * 2", "if(x > 1, 1, 0)", "-(x > 1)", "integral(x > 1)"]
    assert [text for text in conditions + numbers if parse_expression(text).is_condition] == conditions


@pytest.mark.parametrize(
    ("text", "column", "words"),
    [
        ("2 * levl", 5, "unknown variable 'levl'; did you mean 'level'?"),
        ("sqr(level)", 1, "did you mean 'sqrt'?"),
        ("1 + der(level)", 5, "rate(...)"),
        ("", 1, "found the end"),
        ("level +", 8, "found the end"),
        ("level > and 1", 9, "expected a number"),
        ("2 * (level + 1", 5, "never closed"),
        ("level)", 6, "found ')'"),
        ("level * 0,5", 10, "decimals with a point"),
        ("level > 5 degC", 1, "no unit"),
        ("clip(level, 1)", 1, "takes 3 arguments, not 2"),
        ("max(level)", 1, "at least 2"),
        ("1 + not level", 5, "brackets"),
        ("1e999", 1, "too large"),
        ("__import__('os')", 1, "unknown function"),
    ],
)
def test_errors_name_the_column_and_the_cause(text, column, words):
    with pytest.raises(ExpressionError) as raised:
        parse_expression(text, {"level"})
    assert str(raised.value).startswith(f"column {column} ")
    assert words in str(raised.value)


@pytest.mark.parametrize("prefix", ["(", "-", "not ", "abs(", "2^"])
def test_depth_is_limited(prefix):
    def nested(depth):
        return prefix * depth + "x" + ")" * (depth * prefix.count("("))

    assert parse_expression(nested(60)).names == {"x"}
    with pytest.raises(ExpressionError, match="expression_depth=N"):
        parse_expression(nested(61))
    with pytest.raises(ExpressionError, match="nested too deeply") as raised:
        parse_expression(nested(5000), limits=Limits(expression_depth=10**6))
    assert len(str(raised.value)) < 200


@pytest.mark.parametrize(("operator", "expected"), [("+", 5000), ("<=", 1), ("and", 1)])
def test_long_flat_chains_are_read_pickled_and_evaluated(operator, expected):
    expression = pickle.loads(pickle.dumps(parse_expression(f" {operator} ".join(["x"] * 5000))))
    assert expression.evaluate_point({"x": 1}) == expected


def test_equal_text_is_an_equal_expression():
    assert len({parse_expression("x + 1"), parse_expression(" x + 1 ", {"x"}), parse_expression("x + 2")}) == 2


arithmetic = st.recursive(
    st.sampled_from(["x", "y", "2.0", "0.5"]),
    lambda inner: st.one_of(
        st.tuples(inner, st.sampled_from(["+", "-", "*", "<", ">=", "=="]), inner).map(" ".join),
        st.tuples(st.sampled_from(["({})", "-{}", "abs({})", "max({}, y)", "({}) ** 2"]), inner).map(
            lambda pair: pair[0].format(pair[1])
        ),
    ),
    max_leaves=8,
)


@seeded
@given(arithmetic, st.integers(-3, 3), st.integers(-3, 3))
def test_precedence_agrees_with_python(text, x, y):
    values = {"x": float(x), "y": float(y)}
    assert parse_expression(text).evaluate_point(values) == pytest.approx(float(eval(text, {}, values)))


@seeded
@given(st.lists(st.sampled_from([*"()+-*/^<=,.'`[] 1e", "x", "not", "and", "der(", "seed(", "min(", "if("])))
def test_any_text_gives_a_series_or_an_expression_error(pieces):
    run = trace(x=[1, 2, 3])
    try:
        assert parse_expression("".join(pieces), {"x"}).evaluate(run, run, run).shape == (3,)
    except ExpressionError as error:
        assert str(error).startswith("column ")  # noqa: PT017
