"""Which passages of a document are requirements, and their ids."""

import pytest

from pytest_fmu_mt.documents import read_document
from pytest_fmu_mt.traceability.finding import find_in, stated_requirements
from tests.support.models import MODELS
from tests.support.wording import markdown


def stated(text):
    return [(requirement.id, requirement.quote) for requirement in stated_requirements([markdown(text)])]


@pytest.mark.parametrize(
    ("text", "id"),
    [
        ("REQ-07 The valve shall open.", "REQ-07"),
        ("[SYS.12] The valve shall open.", "SYS.12"),
        ("3.2.1 The valve shall open.", "3.2.1"),
        ("Requirement 4: The valve shall open.", "REQ-4"),
        ("The valve shall open. [R-5]", "R-5"),
        ("## VM-101 Valve\n\nThe valve shall open.", "VM-101"),
        ("| Text | Ref |\n|---|---|\n| The valve shall open. | H-1 |", "H-1"),
        ("The valve shall open.", ""),
    ],
)
def test_the_ways_to_number_a_requirement(text, id):
    assert stated(text) == [(id, "The valve shall open.")]


def test_an_id_that_is_used_twice_belongs_to_the_first():
    assert [id for id, _ in stated("R-1 It shall open.\n\nR-1 It shall close.")] == ["R-1", ""]


@pytest.mark.parametrize(
    ("text", "is_behaviour"),
    [
        ("The flow falls as the pressure rises.", True),
        ("The level dropped after a stop.", True),
        ("The load doesn't affect the speed.", True),
        ("A controller holds the oil at a constant set-point.", True),
        ("The rig was built in 1998.", False),
        ("The lower flange is steel.", False),
        ("The file is delivered as cooler.fmu.", False),
    ],
)
def test_a_plain_statement_of_behaviour_counts_only_where_nothing_is_numbered(text, is_behaviour):
    assert stated(text) == [("", text)] * is_behaviour
    assert [id for id, _ in stated(f"{text}\n\nR-1 It shall open.\n\nR-2 It shall close.")] == ["R-1", "R-2"]


@pytest.mark.parametrize(("cell", "ids"), [("More load raises the speed.", ["A1"]), ("The inlet sensor.", [])])
def test_a_table_of_descriptions_lists_requirements_if_they_describe_behaviour(cell, ids):
    assert [id for id, _ in stated(f"| Tag | Description |\n|---|---|\n| A1 | {cell} |")] == ids


def test_an_item_is_quoted_as_it_stands_and_read_with_its_lead_in():
    (found,) = find_in(markdown("In eco mode the fan shall:\n\n- stop within 5 s;"))
    assert (found.requirement.quote, found.text) == ("stop within 5 s;", "In eco mode the fan shall stop within 5 s.")


def test_the_examples_requirements_are_all_found():
    found = stated_requirements([read_document(MODELS["loc"].spec)])
    assert [requirement.id for requirement in found] == [f"REQ-{number:02d}" for number in range(1, 23)]
