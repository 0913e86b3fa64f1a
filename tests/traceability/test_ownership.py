"""Which files generation may replace."""

import pytest

from pytest_fmu_mt.limits import DEFAULT_LIMITS
from pytest_fmu_mt.traceability.ownership import dump_with_fingerprint, read_existing
from tests.support.wording import RIG

GENERATED = dump_with_fingerprint(
    {
        "id": "MR001",
        "scenario": "More current, more flow",
        "status": "draft",
        "when": {"i_coil": "increase"},
        "then": {"q": "eventually_increases"},
        "origin": {"provider": "rules"},
    }
)


@pytest.mark.parametrize(
    ("text", "untouched"),
    [
        (GENERATED, True),
        (GENERATED.replace("\n", "\r\n"), True),
        (GENERATED + "# Ask the supplier.\n", False),
        (GENERATED.replace("draft", "approved"), False),
    ],
    ids=["as written", "Windows line ends", "a comment", "approved"],
)
def test_any_edit_makes_a_file_its_editors(tmp_path, text, untouched):
    (tmp_path / "MR001.mr.yaml").write_bytes(text.encode())
    (stored,) = read_existing(tmp_path, RIG, DEFAULT_LIMITS).stored
    assert (stored.relation.id, stored.untouched) == ("MR001", untouched)


def test_a_broken_file_keeps_its_id_and_its_requirements(tmp_path):
    (tmp_path / "requirements.yaml").write_text("- {id: R1, quote: A.}\n- {id: R12, quote: B.}\n")
    (tmp_path / "mine.mr.yaml").write_text("id: MR007\nrequirements: [R12]\nthen: [\n")
    (stored,) = read_existing(tmp_path, RIG, DEFAULT_LIMITS).stored
    assert (stored.id, stored.requirements, stored.untouched, stored.relation) == ("MR007", ("R12",), False, None)
