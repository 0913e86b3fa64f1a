import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.files import edit_text
from pytest_fmu_mt.limits import DEFAULT_LIMITS
from pytest_fmu_mt.relations.mr import Requirement, RequirementList
from pytest_fmu_mt.store import yaml_tree
from pytest_fmu_mt.store.folder import load_folder
from pytest_fmu_mt.store.model_file import read_model
from pytest_fmu_mt.store.mr_file import read_mr
from pytest_fmu_mt.store.nodes import Problems
from pytest_fmu_mt.store.plain_cases import case_to_plain
from pytest_fmu_mt.store.requirements_file import dump_requirements, read_requirements
from pytest_fmu_mt.store.splicing import set_key
from pytest_fmu_mt.store.writing import dump_model, dump_mr
from pytest_fmu_mt.store.yaml_text import inline
from tests.support.tank import TANK

VERSION_1 = Path(__file__).with_name("version_1")
SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=150)
TRAPS = [
    "on",
    "No",
    "010",
    "1e3",
    "1:30",
    "null",
    "~",
    "<<",
    "=",
    "-",
    "- a",
    "a: b",
    "a #b",
    "0,5",
    "f(a",
    "2024-01-01",
]
WORDS = st.sampled_from(TRAPS) | st.text(st.characters(codec="utf-8"), min_size=1, max_size=12)
TEXTS = (WORDS | st.lists(st.sampled_from(TRAPS), min_size=30, max_size=60).map(" ".join)).map(str.strip).filter(bool)
NUMBERS = st.floats(-1e30, 1e30).map(lambda number: float(f"{number:.12g}"))
TIMES = NUMBERS.map(abs)
CHANGES = st.fixed_dictionaries({"to": NUMBERS}, optional={"at": TIMES, "over": TIMES}) | st.fixed_dictionaries(
    {"points": st.lists(st.tuples(TIMES, NUMBERS).map(list), min_size=1, max_size=12).map(sorted)}
)
GIVEN = st.fixed_dictionaries(
    {"u[1,2]": NUMBERS}, optional={"on": st.booleans(), "no": st.integers(-99, 99), "label": TEXTS, "inlet": CHANGES}
)
RELATIONS = st.fixed_dictionaries(
    {
        "version": st.just(1),
        "id": st.sampled_from(["010", "1.10", "no", "MR 1"]),
        "scenario": TEXTS,
        "when": st.fixed_dictionaries({"u": CHANGES}),
        "then": st.just({"der(level)": [{"relation": "follows", "expression": "max(u[1,2], 1)"}, "equal_to"]}),
    },
    optional={
        "requirements": st.lists(TEXTS, min_size=1, max_size=3),
        "quotes": st.dictionaries(
            WORDS.map(str.strip).filter(lambda key: key and key != "<<"), TEXTS, min_size=1, max_size=2
        ),
        "assumptions": st.lists(TEXTS, min_size=1, max_size=2),
        "tests": st.lists(st.fixed_dictionaries({"given": GIVEN}), min_size=1, max_size=2),
    },
)


@SEEDED
@given(plain=RELATIONS)
def test_a_written_relation_reads_back_equal(tmp_path_factory, plain):
    path = tmp_path_factory.getbasetemp() / "written.mr.yaml"
    path.write_bytes(dump_mr(plain).encode())
    assert replace(read_mr(path, TANK), path=None) == read_mr(plain, TANK)
    assert yaml.safe_load(path.read_bytes()) == plain


@SEEDED
@given(quote=TEXTS, section=st.none() | TEXTS, page=st.none() | st.integers(1, 999), testable=st.booleans())
def test_written_requirements_read_back_equal(tmp_path_factory, quote, section, page, testable):
    requirement = Requirement("1.10", quote, "a: b.pdf", page, section, testable)
    original = RequirementList((requirement,), {"a: b.pdf": {"sha256": "12e3"}}, {"on": "input boolean"})
    path = tmp_path_factory.getbasetemp() / "requirements.yaml"
    path.write_bytes(dump_requirements(original).encode())
    assert read_requirements(path) == original


def test_layout():
    plain = {
        "tests": [{"when": {"power": {"at": 600.0, "to": 0.1 + 0.7}}, "given": {}, "id": "T1"}],
        "then": {"outlet": {"seconds": 1e-7, "relation": "settles_within"}},
        "when": {"power": {"pattern": "step", "change": "increase"}},
        "quotes": {"R1": "The outlet shall settle. " * 5 + "Soon."},
        "flags": [],
        "requirements": ("R1",),
        "scenario": "It settles",
        "id": "MR001",
    }
    assert dump_mr(plain) == (
        "version: 1\nid: MR001\nscenario: It settles\nrequirements: [R1]\n"
        f"quotes:\n  R1: >-\n    {'The outlet shall settle. ' * 4}The outlet shall\n    settle. Soon.\n"
        "when: {power: {change: increase, pattern: step}}\n"
        "then:\n  outlet: {relation: settles_within, seconds: 1.0e-07}\n"
        "tests:\n  - id: T1\n    when: {power: {to: 0.8, at: 600}}\n"
    )


def test_a_written_model_reads_back_equal(files):
    plain = {
        "variables": {"on": {"nominal": False}, "u": {"range": [None, 5], "unit": "m"}},
        "simulation": {"stop_time": 9},
    }
    text = dump_model(plain)
    assert text.endswith('variables:\n  "on": {nominal: false}\n  u: {unit: m, range: [null, 5]}\n')
    assert read_model(files.write("model.yaml", text), TANK) == read_model(plain, TANK)


def test_every_case_can_be_written_out_alone(files):
    folder = load_folder(VERSION_1, TANK)
    cases = [case for mr in folder.relations[:3] for case in mr.tests or [mr.template]]
    assert len(cases) == 9
    for case in cases:
        text = dump_mr({"scenario": "alone", "requirements": ["010"], **case_to_plain(case, folder.interface)})
        again = read_mr(files.write("a.mr.yaml", text), folder.interface).template
        assert again == case


@pytest.mark.parametrize(
    ("before", "key", "value", "after"),
    [
        (
            "id: A\nstatus: draft  # why\n# c\nwhen: x\n",
            "status",
            "approved",
            "id: A\nstatus: approved  # why\n# c\nwhen: x\n",
        ),
        ("id: A\r\nStatus: draft\r\n", "status", "approved", "id: A\r\nstatus: approved\r\n"),
        ("id: A", "status", "approved", "id: A\nstatus: approved\n"),
        (
            "scenario: >\n  a\n  # b\n\n# c\nwhen: x\n",
            "status",
            "draft",
            "scenario: >\n  a\n  # b\nstatus: draft\n\n# c\nwhen: x\n",
        ),
        ("origin:\n  status: old\n", "status", "draft", "status: draft\norigin:\n  status: old\n"),
        ("  id: A\n  when: x\n", "status", "draft", "  id: A\n  status: draft\n  when: x\n"),
        ("flags:\n- a\n- b\n# c\nid: A\n", "flags", ["z"], "flags:\n  - z\n# c\nid: A\n"),
        ("flags: [a,\n  b]\nid: A\n", "flags", None, "id: A\n"),
        ("---\nid: A\n...\n", "status", "draft", "---\nid: A\nstatus: draft\n...\n"),
        ("id: 'a # b'\n", "id", "c", "id: c\n"),
        ("\ufeffstatus: draft\n", "status", "approved", "\ufeffstatus: approved\n"),
        ("id: A\r\nstatus: a\r\nwhen: x\n", "status", "b", "id: A\r\nstatus: b\r\nwhen: x\n"),
        ("id: 'A\u2028 °B'\nstatus: a # °\n", "status", "b", "id: 'A\u2028 °B'\nstatus: b # °\n"),
        ("```yaml\nid: A\n```\n", "status", "b", "```yaml\nid: A\nstatus: b\n```\n"),
        ("status: a\nranges:\n\tu: { min: 0,5 }\n", "status", "b", "status: b\nranges:\n\tu: { min: 0,5 }\n"),
        ("# only\n", "id", "A", "# only\nid: A\n"),
    ],
)
def test_set_key_changes_nothing_else(tmp_path, before, key, value, after):
    path = tmp_path / "a.mr.yaml"
    path.write_bytes(before.encode())
    edit_text(path, lambda text: set_key(text, key, value))
    assert path.read_bytes() == after.encode()


def test_set_key_refuses_what_it_would_damage():
    with pytest.raises(MtError, match="set it by hand"):
        set_key("{id: A, status: draft}", "status", "approved")


def test_set_key_on_every_key_of_a_full_file():
    text = (VERSION_1 / "MR001.mr.yaml").read_text(encoding="utf-8")
    original = yaml.safe_load(text)
    for key in yaml_tree.parse(text, "", DEFAULT_LIMITS, Problems()).entries():
        assert yaml.safe_load(set_key(text, key, "new")) == {**original, key: "new"}


def test_reading_does_not_import_the_writing_library():
    code = "import sys, pytest_fmu_mt.store.folder; sys.exit('ruamel.yaml' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize("value", ["", "a\u00a0b", "0o7", "??", {"a": 1}, [{"a": {"b": []}}, None]])
def test_an_inline_value_reads_back_equal(value):
    assert yaml.safe_load(yaml_tree.tidy(f"[{inline(value)}]")) == [value]
