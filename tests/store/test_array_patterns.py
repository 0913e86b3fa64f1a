"""Names with * for an index."""

import pytest
import yaml

from pytest_fmu_mt import run_folder
from pytest_fmu_mt.errors import InputError
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.store.model_file import read_model
from pytest_fmu_mt.store.mr_file import read_mr
from tests.support import fmus
from tests.support.tiny import write_mr

INPUTS = [*(f"cmd[{n}]" for n in (10, 2, 1)), "trim[0]", "trim[1]", "load"]
OUTPUTS = [*(f"{name}[{n}]" for name in ("Thrust", "A[1]") for n in (1, 2, 3)), "total"]
OUTPUTS += [*(f"rotor[{n}].speed" for n in (0, 1, 2)), *(f"M[{a},{b}]" for a in (1, 2) for b in (1, 2, 3))]
DRONE = Interface(
    "Drone",
    {name: Variable(name, "input", start=0.0, settable=True, tunable=True) for name in INPUTS}
    | {name: Variable(name, "output") for name in OUTPUTS},
)


def read(text):
    usual = {"id": "A", "scenario": "s", "when": {"load": "increase"}, "then": {"total": "equal_to"}}
    return read_mr(usual | yaml.safe_load(text), DRONE)


def test_elements_are_paired_in_the_order_of_their_indices():
    then = read("then:\n  Thrust[*]: {relation: follows, expression: 'cmd[*]*rotor[*].speed + M[2,*]'}").template.then
    assert [(each.output, each.options["expression"].text) for each in then] == [
        ("Thrust[1]", "cmd[1]*rotor[0].speed + M[2,1]"),
        ("Thrust[2]", "cmd[2]*rotor[1].speed + M[2,2]"),
        ("Thrust[3]", "cmd[10]*rotor[2].speed + M[2,3]"),
    ]


def test_expectations_add_up():
    text = "then:\n  M[1,1]: rises\n  M[*, *]: equal_to\n  total: [rises, {holds: {condition: 'total > A[1][*]'}}]"
    assert [each.output for each in read(text).template.then] == ["M[1,1]", *OUTPUTS[-6:], *["total"] * 4]


def test_values_changes_ranges_and_assumptions():
    mr = read(
        "given: {'cmd[2]': 5, 'cmd[*]': 1}\nwhen: {'cmd[*]': {to: '2 * cmd[*]'}}\n"
        "ranges: {'trim[*]': [0, 1]}\nassume: trim[*] < 0.5"
    )
    assert mr.template.given == {"cmd[1]": 1, "cmd[2]": 5, "cmd[10]": 1}
    assert mr.template.when["cmd[10]"].to.text == "2 * cmd[10]"
    assert mr.ranges == {"trim[0]": (0, 1), "trim[1]": (0, 1)}
    assert [rule.text for rule in mr.assume] == ["trim[0] < 0.5", "trim[1] < 0.5"]


def test_an_element_keeps_the_facts_that_it_does_not_state():
    facts = {"cmd[2]": {"nominal": 3}, "cmd[*]": {"range": [0, 9], "nominal": 1}}
    variables = read_model({"variables": facts}, DRONE)[0].variables
    assert [(variables[name].maximum, variables[name].nominal) for name in INPUTS[:3]] == [(9, 1), (9, 3), (9, 1)]


def test_the_elements_of_an_fmi_3_matrix(tmp_path):
    when, folder = "{'matrix_in[1,*]': {by: 1, at: 20}}", tmp_path / "mrs"
    write_mr(folder, "A", when, "{'matrix_out[*,*]': {follows: {expression: 'matrix_in[*,*]', during: steady}}}")
    write_mr(folder, "B", when, "{'matrix_out[*,1]': eventually_increases}")
    results = run_folder(fmus.echo(tmp_path), folder)
    assert [[each.holds for each in result.then] for result in results] == [[True] * 6, [True, False]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("then: {'thrust[*]': rises}", "'thrust[*]' matches no variable of the FMU, which has Thrust[1]"),
        ("then: {'M[*]': rises}", "which has M[1,1]"),
        ("then: {'Thrust[*]': {follows: {expression: 'trim[*]'}}}", "Thrust[*] has 3 elements and trim[*] has 2"),
        ("then: {'M[*,*]': {follows: {expression: 'cmd[*]'}}}", "has 2×3 elements"),
        ("when: {load: {to: 'cmd[*]'}}", "stands for several elements"),
        ("given: {'cmd[*]': 1, 'cmd[ * ]': 2}", "already given"),
        ("given: {'Thrust[*]': 1}", "is an output"),
    ],
)
def test_mistakes(text, message):
    with pytest.raises(InputError) as raised:
        read(text)
    assert message in str(raised.value)
