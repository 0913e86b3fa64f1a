"""What is reported when a document or an FMU no longer matches requirements.yaml."""

import subprocess
import sys
from dataclasses import replace

import pytest

from pytest_fmu_mt.documents import read_document
from pytest_fmu_mt.english import find_requirements
from pytest_fmu_mt.relations.mr import RequirementList
from pytest_fmu_mt.store.folder import load_folder
from pytest_fmu_mt.store.requirements_file import dump_requirements
from pytest_fmu_mt.traceability.diff import compare, interface_changes, revisions_of, signature
from pytest_fmu_mt.traceability.stale import find_stale
from tests.support.wording import RIG, interface, variable

SPEC = """
The hoses must be blue on every rig.

The flow falls as the piston area grows.

## Outputs

| Name | Min | Max | Unit |
|---|---|---|---|
| Oil temperature | 10 | 90 | °C |
| Rod speed | 0 | 2 | m/s |
"""


@pytest.fixture
def spec(tmp_path):
    """A document, beside the requirements.yaml that the offline rules make of it."""
    path = tmp_path / "spec.md"
    path.write_text(SPEC, encoding="utf-8")
    documents = [read_document(path)]
    found, (revision,) = find_requirements(documents), revisions_of(RequirementList(), documents)
    listed = compare((), [revision], found).requirements
    known = RequirementList(listed, {path.name: revision.record(found, listed)})
    (tmp_path / "requirements.yaml").write_text(dump_requirements(known), encoding="utf-8")
    return path


@pytest.mark.parametrize(
    ("old", "new", "lines"),
    [
        ("must be", "must\nbe", []),
        ("blue", "red", ["TC001 changed"]),
        ("falls", "rises", ["TC002 changed"]),
        ("| 90 |", "| 80 |", ["TC003 changed"]),
        ("| Rod speed | 0 | 2 | m/s |", "", ["TC004 was removed"]),
        ("## Outputs", "More load slows it.\n\n## Outputs", ['TC005 is new: "More load slows it."']),
        ("## Outputs", "It is old.\n\n## Outputs", ["spec.md changed, though none of its listed requirements did"]),
    ],
)
def test_an_edit_is_traced_to_its_requirement(spec, old, new, lines):
    spec.write_text(SPEC.replace(old, new), encoding="utf-8")
    assert find_stale(load_folder(spec.parent, RIG), [spec]) == lines


def test_an_edit_is_traced_where_the_grammar_cannot_be_imported(spec):
    spec.write_text(SPEC.replace("falls", "rises").replace("| 90 |", "| 80 |"), encoding="utf-8")
    code = """
import pathlib, sys
sys.modules["pytest_fmu_mt.english"] = None
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.store.folder import load_folder
from pytest_fmu_mt.traceability.stale import find_stale
spec = pathlib.Path(sys.argv[1])
print(*find_stale(load_folder(spec.parent, Interface("", {})), [spec]), sep="; ")
"""
    done = subprocess.run([sys.executable, "-c", code, spec], capture_output=True, text=True)
    assert done.stdout == "TC002 changed; TC003 changed\n", done.stderr


def test_a_released_file_says_which_requirements_are_unfinished(tmp_path):
    reason = "generation ran out of budget before it was done"
    listed = f"- {{id: R1, quote: A., reason: {reason}}}\n- {{id: R2, quote: B., reason: it is out of budget}}\n"
    (tmp_path / "requirements.yaml").write_text(listed, encoding="utf-8")
    assert find_stale(load_folder(tmp_path, RIG), []) == [f"no MR yet for R1: {reason}"]


def test_a_unit_differs_only_where_both_sides_know_one():
    flow = variable("q", "output", unit="l/s")
    recorded = signature(interface(flow), [])
    assert interface_changes(recorded, interface(replace(flow, unit=None))) == {}
    assert list(interface_changes(recorded, interface(replace(flow, unit="m3/s")))) == ["q"]
