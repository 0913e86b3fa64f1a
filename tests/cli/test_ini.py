"""`fmu-mt` finds what pytest would."""

import shutil

import pytest

from tests.support.project import DRAFT_MR


@pytest.fixture(autouse=True)
def places(tmp_path, loc):
    for name in ("a", "b"):
        shutil.copy(loc, tmp_path / f"{name}.fmu")
        (tmp_path / f"of {name}").mkdir()
        (tmp_path / f"of {name}" / "x.mr.yaml").write_text(DRAFT_MR, encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("pytest.ini", "[pytest]\nfmu = a.fmu\nmt_dir = of a\nmt_baseline = gone.fmu"),
        ("tox.ini", "[pytest]\naddopts = -q --unknown --fmu a.fmu '--mt-dir=of a'"),
        ("setup.cfg", "[tool:pytest]\nmt_fmus =\n  a.fmu dir='of a'"),
        ("pyproject.toml", '[tool.pytest.ini_options]\nfmu = ["a.fmu"]\nmt_dir = "of a"\nmt_timeout = 9'),
    ],
)
def test_each_kind_of_file_is_read(fmu_mt, tmp_path, name, text):
    (tmp_path / name).write_text(text)
    assert fmu_mt("check") == fmu_mt("check", "a.fmu") == (0, "of a: 1 relation with 2 tests, no errors\n")
    assert fmu_mt("check", "--mt-dir", "of b")[1].startswith("of b: ")


def test_each_fmu_of_the_table_is_taken_also_from_a_subfolder(fmu_mt, tmp_path, monkeypatch):
    (tmp_path / "pytest.ini").write_text("[pytest]\nmt_fmus =\n  a.fmu dir='of a'\n  b.fmu dir='of b' spec=b.md")
    (tmp_path / "b.md").write_text("R1 The valve shall shut.")
    monkeypatch.chdir(tmp_path / "of a")
    status, printed = fmu_mt("check")
    assert (status, printed.count("1 relation with 2 tests"), printed.count("R1 is not in b.md")) == (0, 2, 1)
    assert fmu_mt("check", "../a.fmu")[0] == 0


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[pytest]", "no FMU is named"),
        ("[pytest\n", "ini file cannot be read"),
        ("[pytest]\naddopts = --fmu", "addopts"),
        ("[pytest]\naddopts = '--mt-dir mt'", "'--mt-dir mt' is one word"),
    ],
)
def test_mistakes_are_named(fmu_mt, tmp_path, text, message):
    (tmp_path / "pytest.ini").write_text(text)
    status, printed = fmu_mt("check")
    assert status == 2
    assert message in printed


def test_review_filters_are_about_all_the_folders(fmu_mt, tmp_path):
    (tmp_path / "pytest.ini").write_text("[pytest]\nmt_fmus =\n  a.fmu dir='of a'\n  b.fmu dir='of b'")
    first, second = (tmp_path / f"of {name}" / "x.mr.yaml" for name in "ab")
    second.write_text(DRAFT_MR.replace("[R1]", "[R2]").replace("{R1", "{R2"), encoding="utf-8")

    status, printed = fmu_mt("review", "--requirement", "R1", "--requirement", "R3", "--reject")
    assert (status, "nothing in of a or of b matches 'R3'" in printed) == (2, True)
    assert fmu_mt("review", typed="q\nr\n")[0] == 0
    assert not any(b"rejected" in path.read_bytes() for path in (first, second))

    assert fmu_mt("review", "--requirement", "R2", "--reject")[0] == 0
    assert [b"rejected" in path.read_bytes() for path in (first, second)] == [False, True]
    first.unlink()
    assert fmu_mt("review", "--requirement", "R2", "--list")[0] == 0
