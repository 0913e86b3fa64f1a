"""The checks on one test."""

import pytest

from pytest_fmu_mt.agents.test_validator import Validator
from pytest_fmu_mt.model.variables import Interface, Variable

INPUTS = {"power": (0, 2000, 500.0), "fan": (0, 1, 0.5), "wanted": (280, 400, 300.0)}
VARIABLES = {
    name: Variable(name, "input", minimum=low, maximum=high, nominal=nominal, settable=True, tunable=True)
    for name, (low, high, nominal) in INPUTS.items()
}
OVEN = Interface("oven", VARIABLES | {"temperature": Variable("temperature", "output")})
WARMS = {"scenario": "s", "when": {"power": "increase"}, "then": {"temperature": "eventually_increases"}}


@pytest.mark.parametrize(
    ("test", "outcome"),
    [
        ({"when": {"power": {"to": 900, "at": 200}}}, "kept"),
        ({"when": {"power": {"to": 900, "at": 600}}}, {"to": 900, "at": 250}),
        ({"when": {"power": {"to": 9000, "at": 200}}}, {"to": 2000, "at": 200}),
        ({"when": {"power": {"to": 100, "at": 200}}}, "dropped"),
        ({"when": {"power": {"to": 100, "change": "decrease"}}}, "dropped"),
        ({"when": {"power": {"to": 900, "pattern": "pulse"}}}, "dropped"),
        ({"when": {"power": {"to": 900}, "wanted": {"to": 310}}}, "dropped"),
        ({"given": {"fan": 0}, "when": {"power": {"to": 900}}}, "dropped"),
        ({"when": "more"}, "dropped"),
    ],
)
def test_the_validator_keeps_fixes_or_drops(test, outcome):
    relation = WARMS | {"id": "MR001", "given": {"fan": 1}, "simulation": {"stop_time": 1000, "step_size": 1}}
    verdict = Validator(relation, OVEN).validate(test)

    assert verdict.summary
    assert (verdict.test["when"]["power"] if verdict.fixed else "dropped" if verdict.dropped else "kept") == outcome
