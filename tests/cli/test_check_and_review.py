import json
import subprocess
import sys

import pytest

from pytest_fmu_mt.fmu import Simulator

RELATION = """\
# Reviewed at 21 °C.
version: 1
id: MR1
scenario: More load opens the valve
requirements: [R1]
quotes: {R1: The valve shall open when the load rises.}
status: draft   # so far
ranges: {engine_load: [0.1, 0.9]}
when: {engine_load: increase}
then: {position_valve: eventually_increases}
tests:
  - {id: T1, when: {engine_load: {to: 0.8, at: 600}}}
  - {id: T2, then: {position_valve: never_below}}
assumptions: [The range is a guess.]
flags: [The sentence names no limit.]
"""


def test_check_passes_good_files_without_simulating(fmu_mt, loc, write, monkeypatch):
    monkeypatch.setattr(Simulator, "run", lambda *_: pytest.fail("simulated"))
    write("a.mr.yaml", RELATION)
    status, printed = fmu_mt("check", loc)
    assert status == 0
    assert printed.endswith("loc: 1 relation with 2 tests, no errors\n")


def test_check_reports_every_file(fmu_mt, loc, write):
    write("a.mr.yaml", RELATION.replace("when: {engine_load: increase", "when: {engine_lod: increase"))
    write("b.mr.yaml", RELATION.partition("tests:")[0] + "assume: [engine_load > 2]\n")
    status, printed = fmu_mt("check", loc)
    assert status == 1
    assert "a.mr.yaml:9: the FMU has no variable 'engine_lod'; did you mean 'engine_load'?" in printed
    assert "no values let engine_load change" in printed
    assert printed.endswith("2 errors\n")


def test_check_notices_a_changed_specification(fmu_mt, loc, write, tmp_path):
    write("a.mr.yaml", RELATION)
    spec = tmp_path / "spec.txt"
    spec.write_text("The valve shall open when the load rises.")
    assert fmu_mt("check", loc, "--spec", spec)[0] == 0
    spec.write_text("The valve shall close when the load rises.")
    status, printed = fmu_mt("check", loc, "--spec", spec)
    assert status == 1
    assert "stale: R1 changed or was removed; MR1 cites it" in printed
    assert printed.count("--mt-generate updates") == 1


def test_check_says_what_it_could_not_compare(fmu_mt, loc, write, tmp_path):
    write("a.mr.yaml", RELATION.replace("quotes:", "origin:"))
    (tmp_path / "spec.txt").write_text("Anything.")
    assert "warning: spec.txt has never been read" in fmu_mt("check", loc, "--spec", "spec.txt")[1]
    write("requirements.yaml", "requirements: [{id: R01, quote: Anything.}]")
    assert "MR1 cites R1, which requirements.yaml lacks; did you mean 'R01'?" in fmu_mt("check", loc)[1]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--mt-dir", "elsewhere"], "elsewhere holds no *.mr.yaml"),
        (["--spec", "lost.pdf"], "lost.pdf: there is no such file"),
        (["--mt-limit", "sample=5"], "did you mean 'samples'?"),
        (["--mt-limit", "samples=many"], "write samples=N"),
    ],
)
def test_a_wrong_argument_gives_a_message(fmu_mt, loc, write, arguments, message):
    write("a.mr.yaml", RELATION)
    status, printed = fmu_mt("check", loc, *arguments)
    assert status == 2
    assert message in printed


def test_review_shows_what_is_being_approved(fmu_mt, loc, write):
    write("a.mr.yaml", RELATION)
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
        write(f"{number}.mr.yaml", RELATION.replace("MR1", f"MR{number}").replace("draft", status))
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
    text = mark + RELATION.replace("\n", newline)
    path = write("a.mr.yaml", text.encode(encoding))
    fmu_mt("review", loc, typed="a\n")
    assert path.read_bytes() == text.replace("draft", "approved").encode(encoding)


def test_review_leaves_a_file_that_it_cannot_write_back(fmu_mt, loc, write):
    content = RELATION.encode("cp1252") + b"# \x81\n"
    path = write("a.mr.yaml", content)
    status, printed = fmu_mt("review", loc, typed="a\n")
    assert (status, path.read_bytes()) == (1, content)
    assert "save it as UTF-8" in printed


def test_review_shows_a_file_again_that_was_edited_meanwhile(fmu_mt, loc, write, monkeypatch):
    path, edited = write("a.mr.yaml", RELATION), RELATION.replace("More load", "Higher load")
    answers = iter(["a", "s"])

    def edit_and_answer(_):
        write("a.mr.yaml", edited)
        return next(answers)

    monkeypatch.setattr("builtins.input", edit_and_answer)
    assert "Higher load" in fmu_mt("review", loc)[1]
    assert path.read_text(encoding="utf-8") == edited


def test_schema(fmu_mt, loc):
    assert "then" in json.loads(fmu_mt("schema")[1])["required"]
    model = json.loads(fmu_mt("schema", "model", "--fmu", loc)[1])
    assert "engine_load" in model["properties"]["variables"]["properties"]


def test_as_a_program_it_needs_no_pytest_and_shows_no_traceback(tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "pytest_fmu_mt.cli", "check", "missing.fmu"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 2
    assert done.stderr.splitlines()[-1].startswith("fmu-mt: missing.fmu")
    assert "pytest" not in [line.rpartition("|")[2].strip() for line in done.stderr.splitlines()]
