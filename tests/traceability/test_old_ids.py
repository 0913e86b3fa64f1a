"""A list that 0.1.0 wrote keeps its ids, though the same document would get better ones today."""

from pytest_fmu_mt.relations.mr import Requirement, RequirementList
from pytest_fmu_mt.traceability.diff import compare, mark, revisions_of
from pytest_fmu_mt.traceability.finding import stated_requirements
from tests.support.wording import markdown

TEXT = """
## 3.2 Valve

A. The valve shall open within 5 s of the command.

B. The pump shall stop. [R-5]

1. The fan shall run at all times of the day.
"""
OLD = [
    Requirement("A", "The valve shall open within 5 s of the command.", "spec.md"),
    Requirement("B", "The pump shall stop. [R-5]", "spec.md"),
    Requirement("TC001", "The fan shall run at all times of the day.", "spec.md"),
]


def changes(text):
    record = {"sha256": markdown(TEXT).sha256, "text": "as read then", "quotes": " ".join(mark(r.quote) for r in OLD)}
    document = markdown(text)
    revisions = revisions_of(RequirementList(tuple(OLD), {"spec.md": record}), [document])
    found = compare(OLD, revisions, stated_requirements([document]))
    return revisions[0].reworded, [r.id for r in found.requirements], found.new, found.changed, found.removed


def test_the_same_bytes_are_not_reworded_by_a_better_reader():
    assert changes(TEXT) == (False, ["A", "B", "TC001"], (), (), ())


def test_an_edit_touches_only_what_was_edited():
    edited = TEXT.replace("5 s", "6 s").replace("of the day", "of the year") + "\nC. Lamps shall glow."
    assert changes(edited) == (True, ["A", "B", "TC001", "3.2.C"], ("3.2.C",), ("A", "TC001"), ())
