"""docs/rules.md says what each template claims, and these tests hold it to that."""

import re
from pathlib import Path

import pytest

from tests.support.templates import MANUAL, claims, condition_of, read_all

PAGE = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")


def rows(heading):
    section = PAGE.partition(f"## {heading}\n")[2]
    table = re.search(r"(?:^\|.*\n)+", section, re.M)[0]
    return [[cell.strip() for cell in line.strip("|").split("|")] for line in table.splitlines()[2:]]


def test_the_signals_are_those_of_the_page():
    listed = {name: (about, role, kind) for about, name, role, kind, *_ in rows("Writing to the templates")}
    assert listed == {v.name: (v.description, v.causality, v.type) for v in MANUAL.variables.values()}


@pytest.mark.parametrize(("template", "example", "stated"), rows("Templates"))
def test_each_template_gives_its_claim(template, example, stated):
    assert claims(example) == stated.split("<br>")


@pytest.mark.parametrize(("words", "stated"), rows("Conditions"))
def test_each_condition(words, stated):
    assert f"`{condition_of(words)}`" == stated


def test_the_tables():
    readings = read_all(re.search(r"```markdown\n(.*?)```", PAGE, re.S)[1])
    (curve,) = readings["R1"].proposals[0]["then"]["n_cmd"]
    assert (
        curve["response"] == "abs(n_cmd - lookup(level, [20 %, 50 %, 80 %], [500 rpm, 1000 rpm, 2500 rpm])) <= 20 rpm"
    )
    assert curve["condition"] == "level == previous(level)"
    assert [(each["condition"], each["response"]) for each in readings["R2"].proposals[0]["then"]["pump"]] == [
        ("mode == 0", "not pump"),
        ("(mode == 1 or mode == 2) and not door", "not pump"),
        ("mode == 2 and door and p < 8 bar", "pump"),
    ]
