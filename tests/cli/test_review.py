import re
import shutil

import pytest
import yaml

from pytest_fmu_mt.store.splicing import set_key
from tests.support.models import EXAMPLE
from tests.support.project import DRAFT_MR


def test_review_shows_what_is_being_approved(fmu_mt, loc, write):
    write("a.mr.yaml", DRAFT_MR)
    write("requirements.yaml", "- {id: R1, quote: The valve shall shut., document: a.pdf, page: 3}")
    printed = " ".join(fmu_mt("review", loc)[1].split())
    for expected in (
        'R1 "The valve shall shut." (a.pdf, page 3) but the relation was made from: "The valve shall open',
        "Given engine_load is 0.1 to 0.9 When engine_load steps up Then position_valve",
        "T1: engine_load steps to 0.8 at 600 s",
        "; without: position_valve",
        "Assumes The range is a guess. Look closely The sentence names no limit.",
        "0 approved, 0 rejected, 1 draft left",
    ):
        assert expected in printed


def test_review_takes_the_drafts_one_by_one(fmu_mt, loc, write):
    before = ["draft", "approved", "draft", "draft", "draft", "draft"]
    paths = [
        write(f"{number}.mr.yaml", DRAFT_MR.replace("MR1", f"MR{number}").replace("draft", status))
        for number, status in enumerate(before)
    ]
    status, printed = fmu_mt("review", loc, typed="a\nwhat?\n\nReject\ns\nq\na\n")
    after = [path.read_text(encoding="utf-8").split("status: ")[1].split()[0] for path in paths]
    assert after == ["approved", "approved", "rejected", "draft", "draft", "draft"]
    assert (status, printed.splitlines()[-1]) == (0, "1 approved, 1 rejected, 3 drafts left")


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("mark", "encoding"), [("", "cp1252"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-be"), ("", "utf-16-le")]
)
def test_review_changes_only_the_status(fmu_mt, loc, write, mark, encoding, newline):
    text = mark + DRAFT_MR.replace("\n", newline)
    path = write("a.mr.yaml", text.encode(encoding))
    fmu_mt("review", loc, typed="a\n")
    assert path.read_bytes() == text.replace("draft", "approved").encode(encoding)


def test_review_leaves_a_file_that_it_cannot_write_back(fmu_mt, loc, write):
    content = DRAFT_MR.encode("cp1252") + b"# \x81\n"
    path = write("a.mr.yaml", content)
    status, printed = fmu_mt("review", loc, typed="a\n")
    assert (status, path.read_bytes()) == (1, content)
    assert "save it as UTF-8" in printed


def test_review_shows_a_file_again_that_was_edited_meanwhile(fmu_mt, loc, write, monkeypatch):
    path, edited = write("a.mr.yaml", DRAFT_MR), DRAFT_MR.replace("More load", "Higher load")
    answers = iter(["a", "s"])

    def edit_and_answer(_):
        write("a.mr.yaml", edited)
        return next(answers)

    monkeypatch.setattr("builtins.input", edit_and_answer)
    assert "Higher load" in fmu_mt("review", loc)[1]
    assert path.read_text(encoding="utf-8") == edited


@pytest.fixture
def statuses(write):
    """Three requirements in another order than the files, and a way to read each file's status."""
    write(
        "requirements.yaml", "[{id: R1, quote: Open.}, {id: R2, quote: Shut.}, {id: R3, quote: Blue., reason: paint}]"
    )
    rows = {
        "A": ("R2", "position_valve", "category: performance"),
        "B": ("R1", "position_valve", ""),
        "C": ("R1, R2", "temperature_oil", ""),
        "D": ("R2", "temperature_oil", "flags: [doubtful]"),
    }
    paths = [
        write(
            f"{id}.mr.yaml",
            f"version: 1\nid: {id}\nscenario: s\nrequirements: [{cited}]\nstatus: draft\n{more}\n"
            f"then: {{{output}: {{relation: whenever, condition: engine_load > 0.5, response: {output} > 0}}}}\n",
        )
        for id, (cited, output, more) in rows.items()
    ]
    return lambda: "".join(path.read_text(encoding="utf-8").split("status: ")[1][0] for path in paths)


def test_review_goes_by_requirement_and_approves_all_of_one(fmu_mt, loc, statuses):
    printed = " ".join(fmu_mt("review", loc, typed="all\nr\n")[1].split())
    assert statuses() == "raad"
    assert '[1/2] R1 "Open." B: s' in printed
    assert '[2/2] R2 "Shut." Also in C (draft) A: s' in printed
    assert "Then position_valve satisfies position_valve > 0 whenever engine_load > 0.5" in printed


@pytest.mark.parametrize(
    ("options", "after"),
    [
        ("--approve", "aaad"),
        ("--approve --flagged", "ddda"),
        ("--approve --mr D --mr B", "dada"),
        ("--approve --requirement r1", "daad"),
        ("--approve --requirement R? --output *valve", "aadd"),
        ("--reject --category performance", "rddd"),
        ("--reject --status approved", "dddd"),
    ],
)
def test_review_decides_in_bulk(fmu_mt, loc, statuses, options, after):
    assert (fmu_mt("review", loc, *options.split())[0], statuses()) == (0, after)


def test_a_filter_that_matches_nothing_is_an_error(fmu_mt, loc, statuses):
    status, printed = fmu_mt("review", loc, "--approve", "--requirement", "R1", "--requirement", "R22")
    assert (status, statuses()) == (2, "dddd")
    assert "matches 'R22'" in printed


def test_a_list_asks_nothing_and_shows_what_has_no_relation(fmu_mt, loc, statuses):
    assert 'R3 "Blue." No relation paint' in " ".join(fmu_mt("review", loc, "--list", typed="a\n")[1].split())
    assert statuses() == "dddd"


def test_sampled_tests_are_shown_on_request(fmu_mt):
    command = ("review", EXAMPLE / "loc.fmu", "--mt-dir", EXAMPLE / "mrs" / "loc", "--list")
    assert " T1: " not in fmu_mt(*command)[1]
    assert " T1: " in fmu_mt(*command, "--tests")[1]


@pytest.fixture
def reworded(tmp_path):
    """A copy of the example whose document has changed since generation. Gives the drafts that this makes stale."""
    shutil.copytree(EXAMPLE / "mrs", tmp_path / "mrs")
    folder = tmp_path / "mrs" / "loc"
    listed = yaml.safe_load((folder / "requirements.yaml").read_text(encoding="utf-8"))["requirements"]
    mrs = [yaml.safe_load(path.read_text(encoding="utf-8")) for path in sorted(folder.glob("*.mr.yaml"))]
    for path in folder.glob("*.mr.yaml"):
        path.write_text(set_key(path.read_text(encoding="utf-8"), "status", "draft"), encoding="utf-8")
    id = mrs[0]["requirements"][0]
    words = {each["id"]: each["quote"] for each in listed} | {id: "The valve shall stay shut."}
    (tmp_path / "spec.md").write_text("\n\n".join(f"{id} {text}" for id, text in words.items()), encoding="utf-8")
    return [mr["id"] for mr in mrs if id in mr["requirements"]]


def test_bulk_approval_leaves_what_the_document_has_made_stale(fmu_mt, reworded, tmp_path):
    (tmp_path / "pytest.ini").write_text("[pytest]\nspec = spec.md\n", encoding="utf-8")
    flagged = " ".join(fmu_mt("review", EXAMPLE / "loc.fmu", "--flagged", "--list")[1].split())
    assert flagged.count('changed, and now says: "The valve shall stay shut."') == len(reworded)
    printed = fmu_mt("review", EXAMPLE / "loc.fmu", "--approve")[1]
    assert re.findall(r"(\w+) is stale, and is left as it is", printed) == reworded
    assert " approved: " in printed
    assert not any(f"{id} approved" in printed for id in reworded)


def test_a_stale_relation_is_approved_by_its_id_with_the_new_words_shown(fmu_mt, reworded):
    printed = fmu_mt("review", EXAMPLE / "loc.fmu", "--spec", "spec.md", "--approve", "--mr", reworded[0])[1]
    assert f"{reworded[0]} approved" in printed
    assert "The valve shall stay shut." in printed


def test_review_says_when_it_cannot_read_the_specification(fmu_mt, reworded):
    status, printed = fmu_mt("review", EXAMPLE / "loc.fmu", "--spec", "gone.md", "--list")
    assert status == 0
    assert "not compared with the specification" in printed
