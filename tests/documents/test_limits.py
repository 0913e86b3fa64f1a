"""Documents past a limit are refused before they fill the memory."""

import io
import re
import subprocess
import sys
import zipfile
from dataclasses import asdict
from pathlib import Path

import docx
import openpyxl
import pytest
from reportlab.pdfgen.canvas import Canvas

from pytest_fmu_mt.limits import DEFAULT_LIMITS

MIB = 2**20
UNDER_A_CAP = """
import os, resource, sys
os.environ["OPENBLAS_NUM_THREADS"] = "1"
resource.setrlimit(resource.RLIMIT_DATA, (int(sys.argv[1]) << 20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
from pathlib import Path
from pytest_fmu_mt.documents import read_document
from pytest_fmu_mt.errors import MtError
try:
    read_document(Path(sys.argv[2]))
    print("read")
except MtError as error:
    print(error)
"""
capped = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's caps on a process")


def outcome(path, mebibytes=200):
    command = [sys.executable, "-c", UNDER_A_CAP, str(mebibytes), path]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, check=True).stdout


def edited(path, document, old, new):
    document.save(file := io.BytesIO())
    with zipfile.ZipFile(file) as original, zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as copy:
        for name in original.namelist():
            copy.writestr(name, original.read(name).replace(old, new))
    return path


@pytest.fixture(scope="module")
def bomb():
    file = io.BytesIO()
    with (
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("[Content_Types].xml", "w") as entry,
    ):
        entry.writelines([bytes(MIB)] * 300)
    return file.getvalue()


@capped
@pytest.mark.parametrize("suffix", [".pdf", ".md"])
def test_a_huge_file(tmp_path, suffix):
    with (path := tmp_path / f"a{suffix}").open("wb") as huge:
        huge.truncate(4 << 30)
    assert "document_bytes=N" in outcome(path)


@capped
def test_too_many_pages(tmp_path):
    canvas = Canvas(str(tmp_path / "a.pdf"))
    for _ in range(DEFAULT_LIMITS.document_pages + 1):
        canvas.showPage()
    canvas.save()
    assert "document_pages=N" in outcome(tmp_path / "a.pdf", mebibytes=1024)


@capped
@pytest.mark.parametrize("suffix", [".docx", ".xlsx"])
def test_a_zip_bomb_whether_or_not_it_tells_its_size(tmp_path, bomb, suffix):
    path = tmp_path / f"a{suffix}"
    path.write_bytes(bomb)
    assert "document_bytes=N" in outcome(path)
    path.write_bytes(bomb.replace((300 * MIB).to_bytes(4, "little"), (10).to_bytes(4, "little")))
    assert "Bad CRC" in outcome(path)


@capped
def test_too_many_entries(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.docx", "w") as archive:
        for number in range(DEFAULT_LIMITS.archive_entries + 1):
            archive.writestr(str(number), "")
    assert "archive_entries=N" in outcome(tmp_path / "a.docx")


@capped
@pytest.mark.parametrize(("old", "new"), [(b'ref="A1:B1"', b'ref="A1:XFD1048576"'), (b'r="B2"', b'r="XFD1048576"')])
def test_a_small_workbook_that_spans_every_cell(tmp_path, old, new):
    workbook = openpyxl.Workbook()
    workbook.active["A1"] = workbook.active["B2"] = "flow"
    workbook.active.merge_cells("A1:B1")
    assert "samples=N" in outcome(edited(tmp_path / "a.xlsx", workbook, old, new))


@capped
def test_a_word_table_with_an_endless_cell(tmp_path):
    document = docx.Document()
    table = document.add_table(1, 2)
    table.cell(0, 0).merge(table.cell(0, 1)).text = "flow"
    path = edited(tmp_path / "a.docx", document, b'gridSpan w:val="2"', b'gridSpan w:val="2000000000"')
    assert outcome(path) == "read\n"


def test_the_manual_gives_every_limit_with_its_default():
    page = (Path(__file__).parents[2] / "docs" / "errors.md").read_text(encoding="utf-8")
    scales = {"": 1, "MiB": MIB, "GiB": 1024 * MIB}
    rows = re.findall(r"(?m)^\| `(\w+)` \| ([\d,]+) ?(\w*) \|", page)
    assert {name: int(number.replace(",", "")) * scales[unit] for name, number, unit in rows} == asdict(DEFAULT_LIMITS)
