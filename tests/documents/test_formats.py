"""Every format but PDF."""

import io
import json
import subprocess
import sys
import zipfile

import docx
import openpyxl
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_fmu_mt.documents import SUFFIXES, read_document, read_document_bytes, to_markdown
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.limits import Limits

SIGNALS = ["| name | min | max |", "| --- | --- | --- |", "| flow | 0 | 5 |", "| level |  | 2 |"]


def lines(name, content):
    if not isinstance(content, str):
        content.save(file := io.BytesIO())
    data = content.encode() if isinstance(content, str) else file.getvalue()
    return list(filter(None, to_markdown(read_document_bytes(name, data).blocks).splitlines()))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.md", "name|min|max\n-|-|-\n`flow`|0|5\n**level**||2"),
        ("a.HTML", "<table><tr><th>name<th>min<th>max<tr><td><p>flow<td>0<td>5<tr><td>level<td>&nbsp;<td>2</table>"),
        ("a.txt", "name    min   max\n-----   ---   ---\nflow      0     5\nlevel           2"),
        (
            "a.txt",
            "+------+-----+-----+\n| name | min | max |\n+======+=====+=====+\n| flow | 0 | 5 |\n| level | | 2 |",
        ),
        ("a.txt", "name\tmin\tmax\nflow\t0\t5\nlevel\t\t2"),
        ("a.csv", "name;min;max\nflow;0;5\n\nlevel;;2"),
        ("a.json", '[{"name": "flow", "min": 0, "max": 5}, {"name": "level", "min": null, "max": 2}]'),
        ("a.json", '{"flow": {"value range": {"min": 0, "max": 5}}, "level": {"value range": {"max": 2}}}'),
        ("a.yaml", "flow: {range: [0, 5]}\nlevel: {range: [~, 2]}"),
        ("a.yml", "flow: &base {min: 0, max: 5}\nlevel: {<<: *base, min: null, max: 2}"),
    ],
)
def test_one_table_in_every_format(name, text):
    assert lines(name, text) == SIGNALS


def test_nested_json_gives_a_table_per_group():
    flow = {"description": "Inflow.", "value range": {"min": 0, "max": float("inf")}, "unit": "kg/s"}
    text = json.dumps({"model": "Tank", "inputs": {"q": flow}, "outputs": {"h": {"unit": "m"}}})
    assert [line for line in lines("io.json", text) if "---" not in line] == [
        "model: Tank",
        "# inputs",
        "| name | description | min | max | unit |",
        "| q | Inflow. | 0 | Infinity | kg/s |",
        "# outputs",
        "| name | unit |",
        "| h | m |",
    ]


def test_yaml_scalars_stay_as_written():
    assert lines("a.yaml", "- {id: 010, name: on, max: 1.10}")[2] == "| 010 | on | 1.10 |"


def test_markdown():
    text = (
        "---\ntitle: x\n---\n# Pump\n**R-1**: a*b*c stays\nwrapped.\n"
        "R-2: mass_flow_in is ~~4~~ 5.\n\n3. Third\n   - inner"
    )
    assert lines("a.md", text) == [
        "# Pump",
        "R-1: a*b*c stays wrapped.",
        "R-2: mass_flow_in is 5.",
        "3. Third",
        "  - inner",
    ]


def test_html():
    text = """<head><title>x</title><script>y</script></head><nav>Home</nav><h2>Pump<a>¶</a></h2>
    <div>Up to 10<sup>3</sup> <b>m</b><sup>3</sup><span hidden>old</span>.<!-- note --></div>
    <dl><dt>R-1</dt><dd>It shall <del>not</del> run.</dd></dl><p>R-2 Start.<br>R-3 Stop.</p>
    <table><tr><th rowspan=2>Name<th colspan=2>Range<tr><th>Min<th>Max<tr><td>Speed<td><td>9</table>"""
    assert [line for line in lines("a.html", text) if "---" not in line] == [
        "## Pump",
        "Up to 10³ m³.",
        "R-1 It shall run.",
        "R-2 Start.",
        "R-3 Stop.",
        "| Name | Range Min | Range Max |",
        "| Speed |  | 9 |",
    ]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.html", "<table><tr><th>name<th>max<tr><td>flow<td><s>4</s> 10<sup>3</sup></table><ol type=a><li>Run</ol>"),
        ("a.md", "name|max\n-|-\nflow|~~4~~ 10<sup>3</sup>\n\n<ol type=a><li>Run</ol>"),
    ],
)
def test_struck_and_raised_text_in_a_cell_and_a_lettered_list(name, text):
    assert lines(name, text)[2:] == ["| flow | 10³ |", "a. Run"]


def test_word_keeps_moved_text_and_drops_deleted_rows():
    document = docx.Document()
    w = nsdecls("w")
    paragraph = document.add_paragraph("It shall ")
    paragraph._p.append(parse_xml(f"<w:moveFrom {w}><w:r><w:t>stop.</w:t></w:r></w:moveFrom>"))
    paragraph._p.append(parse_xml(f"<w:moveTo {w}><w:r><w:t>run.</w:t></w:r></w:moveTo>"))
    table = document.add_table(3, 2)
    for cell, text in zip(table._cells, ["ID", "Text", "R-1", "Old", "R-2", "New"], strict=True):
        cell.text = text
    table.rows[1]._tr.get_or_add_trPr().append(parse_xml(f"<w:del {w}/>"))
    assert lines("a.docx", document) == ["It shall run.", "| ID | Text |", "| --- | --- |", "| R-2 | New |"]


def test_plain_text():
    text = (
        "Pump\n====\n\n2.1 Limits\n\nR-1  The tempera-\n     ture shall hold.  It is\n     checked.\n"
        "R-2  The ﬂow shall rise if:\n"
        "  - it runs\n    for long\n    * or not\n\nNOTES\nNone so far."
    )
    assert lines("a.txt", text) == [
        "# Pump",
        "## 2.1 Limits",
        "R-1 The temperature shall hold. It is checked.",
        "R-2 The flow shall rise if:",
        "- it runs for long",
        "  - or not",
        "# NOTES",
        "None so far.",
    ]


def test_word_numbers_and_tracked_changes():
    document = docx.Document()
    w = nsdecls("w")
    level = '<w:lvl w:ilvl="0"><w:start w:val="7"/><w:numFmt w:val="decimalZero"/><w:lvlText w:val="SR-%1"/></w:lvl>'
    numbering = document.part.numbering_part.element
    numbering.insert(0, parse_xml(f'<w:abstractNum {w} w:abstractNumId="90">{level}</w:abstractNum>'))
    numbering.append(parse_xml(f'<w:num {w} w:numId="90"><w:abstractNumId w:val="90"/></w:num>'))
    document.sections[0].header.add_paragraph("Running header")
    document.add_heading("Pump", 2)
    first = document.add_paragraph("The flow shall be ")
    first._p.append(parse_xml(f"<w:del {w}><w:r><w:delText>4</w:delText></w:r></w:del>"))
    first._p.append(parse_xml(f"<w:ins {w}><w:r><w:t>5 m</w:t></w:r></w:ins>"))
    first.add_run("3").font.superscript = True
    document.add_paragraph("Quietly", "List Bullet")
    table = document.add_table(3, 3)
    for cell, text in zip(table._cells, ["ID", "Kind", "Unit", "", "Input", "-", "", "", "K"], strict=True):
        cell.text = text
    table.cell(1, 1).merge(table.cell(2, 1))
    for numbered in (first, table.cell(1, 0).paragraphs[0]):
        numbered._p.get_or_add_pPr().append(parse_xml(f'<w:numPr {w}><w:numId w:val="90"/></w:numPr>'))
    assert [line for line in lines("a.docx", document) if "---" not in line] == [
        "## Pump",
        "SR-07 The flow shall be 5 m³",
        "- Quietly",
        "| ID | Kind | Unit |",
        "| SR-08 | Input | - |",
        "|  | Input | K |",
    ]


def test_a_workbook():
    workbook = openpyxl.Workbook()
    sheet = workbook.active
    sheet.title = "Pump"
    rows = [
        ["Requirements"],
        [],
        ["ID", "Text"],
        [1, "It shall\nrun."],
        [],
        [2, "It shall stop."],
        [],
        ["Name", "Min", "Max"],
    ]
    for row in [*rows, ["Load", None, 0.07]]:
        sheet.append([None, *row])
    sheet["B4"].number_format = sheet["B6"].number_format = '"R-"00'
    sheet["D9"].number_format = "0%"
    sheet["XFD1000000"].number_format = "0.0"
    workbook.create_sheet("Old").sheet_state = "hidden"
    assert [line for line in lines("a.xlsx", workbook) if "---" not in line] == [
        "# Pump",
        "Requirements",
        "| ID | Text |",
        "| R-01 | It shall run. |",
        "| R-02 | It shall stop. |",
        "| Name | Min | Max |",
        "| Load |  | 7 % |",
    ]


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.doc", b"x", "a.doc: this format cannot be read"),
        ("a.md", b"", "a.md: is empty"),
        ("a.html", b"<p> </p>", "a.html: holds no text"),
        ("a.pdf", b"<html>Sign in</html>", "a.pdf: is damaged or not PDF"),
        ("a.docx", b"PK", "a.docx: is damaged or not DOCX"),
        ("a.xlsx", b"\xd0\xcf\x11\xe0", "a.xlsx: is locked with a password"),
        ("a.txt", b"%PDF-1.4", "a.txt: is not a text file"),
        ("a.json", b'{\n"a": }', "a.json:2: is not valid JSON"),
        ("a.json", b'{"a": 1, "a": 2}', "the key 'a' is given twice"),
        ("a.yaml", b"a: 1\nb: [", "a.yaml:2: is not valid YAML"),
        ("a.yaml", b"a: &a [*a]", "yaml_depth=N"),
        ("a.json", b"[" * 100 + b"]" * 100, "yaml_depth=N"),
        ("a.html", b"<div>" * 3000 + b"lost", "cannot be read to its end"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(name, data, message):
    with pytest.raises(MtError, match=message):
        read_document_bytes(name, data)


def test_a_missing_file(tmp_path):
    with pytest.raises(MtError, match="cannot be read"):
        read_document(tmp_path / "none.pdf")


def test_sizes_are_limited_before_and_after_unpacking():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", " " * 100_000)
    with pytest.raises(MtError, match="the unpacked size in bytes is 100,000"):
        read_document_bytes("a.docx", file.getvalue(), Limits(document_bytes=10_000))
    with pytest.raises(MtError, match="document_bytes=N"):
        read_document_bytes("a.txt", b"words", Limits(document_bytes=4))


def test_aliases_cannot_multiply():
    levels = ["a0: &a0 [x]"] + [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12)]
    with pytest.raises(MtError, match="yaml_aliases=N"):
        read_document_bytes("a.yaml", "\n".join(levels).encode())


def test_only_pdf_loads_docling():
    code = (
        "import sys; from pytest_fmu_mt.documents import *; read_document_bytes('a.md', b'# a');"
        "sys.exit(any(name.startswith(('docling', 'pdfplumber', 'pint')) for name in sys.modules))"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


PIECES = [
    "\n",
    "\n\n",
    " ",
    "   ",
    "\t",
    "|",
    "- ",
    "---",
    "# ",
    "R-1",
    "1.",
    "a",
    ": ",
    ",",
    '"',
    "[",
    "]",
    "<td>",
    "<table>",
]


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.sampled_from([suffix for suffix in SUFFIXES if suffix != ".pdf"]), st.lists(st.sampled_from(PIECES)))
def test_any_text_is_read_or_refused(suffix, pieces):
    try:
        document = read_document_bytes(f"a{suffix}", "".join(pieces).encode())
    except MtError:
        return
    assert all(len({len(row) for row in block.rows}) == (block.kind == "table") for block in document.blocks)


def test_an_id_keeps_the_zeros_that_its_cell_shows():
    workbook = openpyxl.Workbook()
    sheet = workbook.active
    for row in [["No.", "Text", "Max"], [1.1, "It shall run.", 2], [1.1, "It shall stop.", 2.5]]:
        sheet.append(row)
    sheet["A3"].number_format = sheet["C3"].number_format = "0.00"
    assert lines("a.xlsx", workbook)[-2:] == ["| 1.1 | It shall run. | 2 |", "| 1.10 | It shall stop. | 2.5 |"]
