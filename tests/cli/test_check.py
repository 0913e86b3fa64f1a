import pytest

from pytest_fmu_mt.fmu import Simulator
from tests.support.project import DRAFT_MR


def test_check_passes_good_files_without_simulating(fmu_mt, loc, write, monkeypatch):
    monkeypatch.setattr(Simulator, "run", lambda *_: pytest.fail("simulated"))
    write("a.mr.yaml", DRAFT_MR)
    status, printed = fmu_mt("check", loc)
    assert status == 0
    assert printed.endswith("loc: 1 relation with 2 tests, no errors\n")


def test_check_reports_every_file(fmu_mt, loc, write):
    write("a.mr.yaml", DRAFT_MR.replace("when: {engine_load: increase", "when: {engine_lod: increase"))
    write("b.mr.yaml", DRAFT_MR.partition("tests:")[0] + "assume: [engine_load > 2]\n")
    status, printed = fmu_mt("check", loc)
    assert status == 1
    assert "a.mr.yaml:9: the FMU has no variable 'engine_lod'; did you mean 'engine_load'?" in printed
    assert "no values let engine_load change" in printed
    assert printed.endswith("2 errors\n")


def test_check_only_warns_of_a_quote_that_was_never_seen(fmu_mt, loc, write, tmp_path):
    write("a.mr.yaml", DRAFT_MR)
    (tmp_path / "spec.txt").write_text("With rising load, the valve shall open.")
    status, printed = fmu_mt("check", loc, "--spec", "spec.txt")
    assert (status, "stale" in printed) == (0, False)
    assert "warning: the quote of R1 is not in spec.txt" in printed


def test_check_notices_a_changed_specification(fmu_mt, loc, write, tmp_path):
    write("a.mr.yaml", DRAFT_MR + "origin: {document_sha256: 0123456789abcdef}\n")
    spec = tmp_path / "spec.txt"
    spec.write_text("The valve shall open when the load rises.")
    assert fmu_mt("check", loc, "--spec", spec)[0] == 0
    spec.write_text("The valve shall close when the load rises.")
    status, printed = fmu_mt("check", loc, "--spec", spec)
    assert status == 1
    assert "stale: R1 changed or was removed; MR1 cites it" in printed
    assert printed.count("--mt-generate updates") == 1


def test_check_says_what_it_could_not_compare(fmu_mt, loc, write, tmp_path):
    write("a.mr.yaml", DRAFT_MR.replace("quotes:", "origin:"))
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
    write("a.mr.yaml", DRAFT_MR)
    status, printed = fmu_mt("check", loc, *arguments)
    assert status == 2
    assert message in printed
