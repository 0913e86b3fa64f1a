import pytest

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
