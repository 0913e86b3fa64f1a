"""Which passages of a document are requirements, and their ids."""

import pytest

from pytest_fmu_mt.documents import read_document
from pytest_fmu_mt.traceability.finding import find_in, listing_warnings, stated_requirements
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
        ("- [x] REQ-8: The valve shall open.", "REQ-8"),
        ("- [ ] REQ-8 The valve shall open.", "REQ-8"),
        ("☐ 3.2 The valve shall open.", "3.2"),
        ("| ID | Text |\n|---|---|\n| SYS REQ 12 | The valve shall open. |", "SYS-REQ-12"),
        ("| ID | Text |\n|---|---|\n| REQ – 4a | The valve shall open. |", "REQ-4a"),
        ("The valve shall open.", ""),
    ],
)
def test_the_ways_to_number_a_requirement(text, id):
    assert stated(text) == [(id, "The valve shall open.")]


def test_an_id_that_is_used_twice_belongs_to_the_first():
    assert [id for id, _ in stated("R-1 It shall open.\n\nR-1 It shall close.")] == ["R-1", ""]
    (warning,) = listing_warnings(markdown("R-1 It shall open.\n\nR-1 It shall close.\n\nR-2 It shall rest."))
    assert "more than one requirement has the id R-1;" in warning
    assert not list(listing_warnings(markdown("R-1 It shall open.\n\nR-1 It shall open.")))


@pytest.mark.parametrize(
    ("status", "is_listed", "is_named"),
    [
        ("Not approved", False, True),
        ("UNAPPROVED", False, True),
        ("Declined", False, False),
        ("Not yet approved", True, False),
    ],
)
def test_a_row_that_is_not_approved_is_left_out_and_named(status, is_listed, is_named):
    text = (
        f"| ID | Text | Status |\n|---|---|---|\n| R-1 | It shall open. | Draft |\n| R-2 | It shall shut. | {status} |"
    )
    assert [id for id, _ in stated(text)] == ["R-1"] + ["R-2"] * is_listed
    assert ["not approved: R-2;" in line for line in listing_warnings(markdown(text))] == [True] * is_named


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


def ids(text):
    return [id for id, _ in stated(text)]


ARTICLES = """
## PART 1 - GENERAL

### 1.1 SUMMARY

A. RTU-4 is a rooftop unit. It stops when the mains fail.

## PART 3 - EXECUTION

### 3.2 HEATING

A. SF-1 shall run in occupied hours.

B. On a call for heat the burner shall:

1. fire within 5 s;
2. stay on for 60 s, and shall then:
    - a. modulate to the set-point;
    - b. report its rate.

#### Schedule 2 - Reset

| Outdoors | Supply |
|---|---|
| 0 | 40 |

C. Annunciate an alarm at the workstation.

Design note: the coil must not be taken for a pre-heater.

D. Not used.

E. The damper closes when the fan stops.
"""


def test_paragraphs_of_an_article_are_cited_through_it():
    assert ids(ARTICLES) == ["3.2.A", "3.2.B.1", "3.2.B.2.a", "3.2.B.2.b", "3.2.C", "3.2.E"]
    assert stated(ARTICLES)[0][1] == "SF-1 shall run in occupied hours."


@pytest.mark.parametrize(
    "item",
    [
        "The valve is closed at power-up",
        "The flow shall follow this table:",
        "Leakage is under 2 l/min.",
        "The valve shall close. It has these stages:",
    ],
)
def test_no_item_of_a_list_of_requirements_vanishes(item):
    found = stated(f"1. The pump shall start.\n2. {item}\n3. The pump shall stop.")
    assert found[1] == ("2", item)
    assert [id for id, _ in found] == ["1", "2", "3"]


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("3 Heating", "4 Cooling", ["3.1", "3.2", "4.1"]),
        ("Heating", "Cooling", ["Heating.1", "Heating.2", "Cooling.1"]),
    ],
)
def test_lists_that_start_again_are_told_apart_by_their_section(first, second, expected):
    text = f"## {first}\n\n1. It shall heat.\n2. It shall glow.\n\n## {second}\n\n1. It shall cool."
    assert ids(text) == expected


def test_the_ninth_letter_is_no_numeral():
    items = "\n\n".join(f"({letter}) Valve {letter} shall open." for letter in "abcdefghij")
    assert ids(f"## 2.1 Valves\n\n{items}")[-3:] == ["2.1.h", "2.1.i", "2.1.j"]


@pytest.mark.parametrize("number", ["3.2.1", "1.", "A."])
@pytest.mark.parametrize("ending", [". [SRS-12]", " [SRS-12].", ". (SRS-12)"])
def test_a_trailing_tag_wins_over_a_number(number, ending):
    ((id, quote),) = stated(f"{number} The valve shall open{ending}")
    assert (id, quote.rstrip(".")) == ("SRS-12", "The valve shall open")


def test_a_tag_that_several_clauses_share_is_a_trace_and_no_id():
    assert ids("3.1 It shall open. [SYS-1]\n\n3.2 It shall close. [SYS-1]") == ["3.1", "3.2"]


def test_tagged_sentences_of_one_paragraph_are_separate():
    assert ids("The valve shall open. [R-1] The pump shall stop. [R-2]") == ["R-1", "R-2"]


def test_a_tagged_clause_and_its_bullets_are_one_requirement():
    (found,) = find_in(markdown("R-1 In eco mode the fan shall:\n\n- stop within 5 s;\n- stay off."))
    assert found.requirement.id == "R-1"
    assert found.text == "In eco mode the fan shall stop within 5 s. In eco mode the fan shall stay off."


def test_headings_notes_and_deleted_rows_are_no_requirements():
    text = """
| No. | ID | Requirement | Type | Status |
|---|---|---|---|---|
| 1 | R-1 | Heating | | |
| 2 | R-2 | The valve shall open. | Functional | Approved |
| 3 | R-3 | Deleted. | | |
| 4 | R-4 | The valve shall sing. | Functional | Obsolete |
| 5 | R-5 | The reader should know valves. | Information | |
| 6 | R-6 | Note: the valve must be brass. | | |
| 7 | R-7 | The valve is shut at rest. | | Draft |

NOTE 1 The pump must be primed.

R-8 [Deleted]

## Revision history

1. R-2 now says that the valve shall open.
"""
    found = stated_requirements([markdown(text)])
    assert [(r.id, r.type, r.status) for r in found] == [("R-2", "Functional", "Approved"), ("R-7", None, "Draft")]


def test_a_card_takes_the_number_of_its_heading():
    card = "| Requirement | The roll rate shall stay low. |\n|---|---|\n| Rationale | Riders must not fall. |"
    assert stated(f"## 1.5. Roll rate\n\n{card}") == [("1.5", "The roll rate shall stay low.")]


def test_orders_to_the_controller_are_requirements_and_advice_to_the_reader_is_not():
    orders = "1. Start the pump when the level is low.\n2. The alarm is latched until reset.\n3. Log each start."
    advice = "1. Set the gain to 1.\n2. If you want it faster, raise the gain.\n3. Stop the test when it swings."
    assert (ids(orders), ids(advice)) == (["1", "2", "3"], [])


def test_an_item_includes_the_paragraphs_that_it_announces():
    text = "1. The mode is heating when this holds:\n\nuHea > uHigh\n\n2. The mode is idle when it is not heating."
    assert stated(text)[0] == ("1", "The mode is heating when this holds: uHea > uHigh")


def test_a_type_number_in_the_title_is_no_tag():
    rest = "\n\n## Control\n\nSEQ-1 The valve shall open.\n\nSEQ-2 The valve shall shut."
    assert [id for id, _ in stated(f"# XR-20 Pump\n\nFor small plants. Revision D.{rest}")] == ["SEQ-1", "SEQ-2"]
    assert [id for id, _ in stated(f"# XR-20 Pump\n\nThe pump shall stop.{rest}")] == ["XR-20", "SEQ-1", "SEQ-2"]
