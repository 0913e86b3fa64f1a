"""PDFs from five producers. Those of reportlab are made here; samples/build.py makes the others."""

import io
import itertools
import re
from pathlib import Path

import pytest
from docling_core.types.doc import DoclingDocument
from PIL import Image
from reportlab.lib.pagesizes import A4
from reportlab.lib.pdfencrypt import StandardEncryption
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import PageBreak, Paragraph, SimpleDocTemplate, Spacer, Table

from pytest_fmu_mt.documents import find_quote, read_document, read_document_bytes, text_hash, to_markdown
from pytest_fmu_mt.documents.pdf import ocr
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.limits import Limits

SAMPLES = Path(__file__).parent / "samples"
STYLES = getSampleStyleSheet()
TABLE_STYLES = {
    "grid": [("GRID", (0, 0), (-1, -1), 0.5, "black")],
    "no outer border": [("INNERGRID", (0, 0), (-1, -1), 0.5, "black")],
    "verticals": [("BOX", (0, 0), (-1, -1), 0.5, "black"), ("LINEAFTER", (0, 0), (-1, -1), 0.5, "black")],
    "horizontals": [("LINEBELOW", (0, 0), (-1, -1), 0.5, "black")],
    "stripes": [("ROWBACKGROUNDS", (0, 0), (-1, -1), ["white", "lightgrey"])],
    "bare": [],
    "values to the right": [("ALIGN", (1, 1), (2, -1), "RIGHT")],
}


def paragraph(text, style="BodyText"):
    return Paragraph(text, STYLES[style])


def running_lines(canvas, template):
    canvas.drawString(72, 800, "Pump station")
    canvas.drawRightString(520, 800, "Edition 3")
    canvas.drawRightString(520, 40, f"Confidential, page {template.page}")


def typeset(*story, **options):
    file = io.BytesIO()
    SimpleDocTemplate(file, pagesize=A4, **options).build(list(story), running_lines, running_lines)
    return file.getvalue()


def read(data, **options):
    return read_document_bytes("spec.pdf", data, **options)


def texts(document):
    return [block.text for block in document.blocks]


def drawn(*pages):
    file = io.BytesIO()
    canvas = Canvas(file, pagesize=A4)
    for draw in pages:
        draw(canvas)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def text_page(canvas):
    canvas.drawString(72, 700, "The pump shall start.")


def scanned_page(canvas):
    canvas.drawImage(ImageReader(Image.new("L", (60, 80), 200)), 0, 0, *A4)


@pytest.mark.parametrize("name", ["chromium.pdf", "groff.pdf", "libreoffice.pdf", "typst.pdf", "libreoffice.docx"])
def test_each_producer_gives_back_the_source(name):
    document = read_document(SAMPLES / name)
    lines = re.sub(" ?<!-- page . -->", "", to_markdown(document.blocks)).splitlines()
    source = (SAMPLES / "spec.md").read_text(encoding="utf-8").splitlines()
    assert list(filter(None, lines)) == list(filter(None, source))
    assert text_hash(document) == text_hash(read_document(SAMPLES / "spec.md"))
    assert document.warnings == ()


def test_quotes_are_found_on_their_page():
    document = read_document(SAMPLES / "libreoffice.pdf")
    places = [find_quote(document, quote) for quote in ("Solar irradiation", "Relative humidity of", "storm alarm")]
    assert [place.page for place in places] == [2, 3, 5]
    assert places[2].section == "3.2 Alarms"


@pytest.mark.parametrize("repeated_rows", [0, 1])
@pytest.mark.parametrize("style", TABLE_STYLES)
def test_a_lone_max_stays_a_max_across_pages(style, repeated_rows):
    # After the first page the Min column is empty throughout.
    rows = [("Name", "Min", "Max", "Unit")]
    rows += [(f"Sensor {n}", "0" if n < 9 and n % 2 else "", str(10 + n), "bar" if n % 3 else "") for n in range(90)]
    table = Table(rows, colWidths=[150, 80, 80, 60], style=TABLE_STYLES[style], repeatRows=repeated_rows)
    (block,) = read(typeset(table)).blocks
    assert block.rows == tuple(rows)
    assert sorted(set(block.row_pages)) == [1, 2, 3]


@pytest.mark.parametrize("style", TABLE_STYLES)
def test_a_min_column_without_any_value(style):
    rows = [("Name", "Min", "Max", "Unit"), ("Speed", "", "1500", "rpm"), ("Flow", "", "8", "l/s")]
    assert read(typeset(Table(rows, colWidths=[150, 80, 80, 60], style=TABLE_STYLES[style]))).blocks[0].rows == tuple(
        rows
    )


@pytest.mark.parametrize("align", ["TOP", "MIDDLE", "BOTTOM"])
@pytest.mark.parametrize("style", ["grid", "horizontals", "bare"])
def test_wrapped_cells(style, align):
    rows = [("Signal", "Meaning", "Max")]
    rows += [
        (f"Level of storage tank {name}", "Height of the liquid above the outlet, in metres", "4") for name in "ABC"
    ]
    cells = [[paragraph(cell) for cell in row] for row in rows]
    table = Table(cells, colWidths=[90, 110, 40], style=[*TABLE_STYLES[style], ("VALIGN", (0, 0), (-1, -1), align)])
    assert read(typeset(table)).blocks[0].rows == tuple(rows)


@pytest.mark.parametrize(
    ("align", "padding", "count", "columns"),
    [
        *itertools.product(["BOTTOM"], [0, 3], [1, 2, 4], [2, 3]),
        *itertools.product(["MIDDLE"], [3], [1, 2, 4], [2, 3]),
        *itertools.product(["TOP"], [0, 3], [2, 4], [2, 3]),
    ],
)
def test_an_id_in_an_unruled_table_stays_with_all_its_text(align, padding, count, columns):
    sentences = [
        "When the valve opening increases, the tank level shall decrease.",
        "The pump shall stop when the tank is empty.",
        "It shall be quiet.",
        "The fan shall start at once. It shall run until the oil has cooled down again.",
    ]
    rows = [("ID", "Text", "Status"), *((f"3.{n}", text, "Draft") for n, text in enumerate(sentences[:count], 4))]
    rows = [row[:columns] for row in rows]
    style = [(key, (0, 0), (-1, -1), padding) for key in ("TOPPADDING", "BOTTOMPADDING")]
    cells = [[paragraph(cell) for cell in row] for row in rows]
    table = Table(cells, colWidths=[40, 150, 60][:columns], style=[*style, ("VALIGN", (0, 0), (-1, -1), align)])
    assert read(typeset(table)).blocks[0].rows == tuple(rows)


def test_a_row_without_an_id_does_not_take_the_next_one():
    rows = [("ID", "Text", "Max"), ("", "Cooling water", ""), ("3.1", "The pump shall run", "4"), ("3.2", "Idle", "5")]
    style = [(key, (0, 0), (-1, -1), 0) for key in ("TOPPADDING", "BOTTOMPADDING")]
    table = Table(rows, style=[*style, ("BOTTOMPADDING", (0, 0), (-1, 0), 6)])
    assert read(typeset(table)).blocks[0].rows[-2:] == tuple(rows[-2:])


def test_merged_cells():
    rows = [("Kind", "Name", "Range", ""), ("", "", "Min", "Max"), ("Input", "a", "0", "1"), ("", "b", "", "2")]
    spans = [("SPAN", *corners) for corners in [((0, 0), (0, 1)), ((1, 0), (1, 1)), ((2, 0), (3, 0)), ((0, 2), (0, 3))]]
    assert read(typeset(Table(rows, style=TABLE_STYLES["grid"] + spans))).blocks[0].rows == (
        ("Kind", "Name", "Range Min", "Range Max"),
        ("Input", "a", "0", "1"),
        ("Input", "b", "", "2"),
    )


def test_tables_on_following_pages_stay_apart():
    first, second = [("Input", "Min", "Max"), ("a", "0", "1")], [("Output", "Max", "Nominal"), ("b", "9", "5")]
    tables = [Table(rows, colWidths=80, style=TABLE_STYLES["grid"]) for rows in (first, second)]
    assert [block.rows for block in read(typeset(tables[0], PageBreak(), tables[1])).blocks] == [
        tuple(first),
        tuple(second),
    ]


def test_a_paragraph_runs_across_pages():
    long = "The pump shall " + "start and stop and " * 60 + "rest."
    document = read(typeset(Spacer(1, 640), paragraph(long), PageBreak(), paragraph("The end.")))
    assert [(block.text, block.page) for block in document.blocks] == [(long, 1), ("The end.", 3)]


def test_requirements_that_open_each_page_alike_are_no_header():
    lines = [f"R-{number} The pump shall start." for number in (1, 2, 3)]
    story = [part for line in lines for part in (paragraph(line), PageBreak())]
    assert texts(read(typeset(*story))) == lines


def test_superscripts_subscripts_and_withdrawn_text():
    text = (
        "Keep CO<sub>2</sub> under <strike>500</strike> 10<super>3</super> mg/m<super>3</super> or 10<super>-2</super>."
    )
    assert texts(read(typeset(paragraph(text)))) == ["Keep CO2 under 10³ mg/m³ or 10⁻²."]


def test_a_watermark_and_a_frame_are_ignored():
    def page(canvas):
        text_page(canvas)
        canvas.rect(50, 50, 500, 750)
        canvas.rotate(45)
        canvas.drawString(540, 440, "DRAFT")

    assert texts(read(drawn(page))) == ["The pump shall start."]


def test_a_page_that_is_turned_to_landscape():
    rows = (("Name", "Min", "Max"), ("Speed", "", "1500"), ("Flow", "0", "8"))

    def page(canvas):
        canvas.setPageRotation(90)
        canvas.transform(0, 1, -1, 0, 600, 0)
        table = Table(rows, colWidths=80, style=TABLE_STYLES["grid"])
        table.wrapOn(canvas, 500, 500)
        table.drawOn(canvas, 100, 300)

    assert read(drawn(page)).blocks[0].rows == rows


@pytest.mark.parametrize(("numbers", "is_kept"), [((1, 1, 1), False), ((230, 1, 16), True)])
def test_dots_lead_to_a_page_or_to_a_value(numbers, is_kept):
    entries = [
        paragraph(f"{name} {'.' * 40} {number}")
        for name, number in zip(("Supply", "Phases", "Fuse"), numbers, strict=True)
    ]
    assert ("Fuse" in to_markdown(read(typeset(paragraph("Pump"), *entries)).blocks)) == is_kept


def test_scanned_pages_are_named(monkeypatch):
    monkeypatch.setattr(ocr, "has_models", lambda: False)
    document = read(drawn(text_page, scanned_page, scanned_page, lambda blank: None, scanned_page))
    assert texts(document) == ["The pump shall start."]
    assert document.warnings[0].startswith("spec.pdf: pages 2-3, 5 were not read, being a scan")
    with pytest.raises(MtError, match=r"page 1 was not read.*OCR"):
        read(drawn(scanned_page))


def test_installed_models_read_the_scanned_pages(monkeypatch):
    def recognise_page(source, page):
        document = DoclingDocument(name="page")
        document.add_heading("Limits")
        document.add_text("text", f"Seen on page {page}.")
        return document

    monkeypatch.setattr(ocr, "has_models", lambda: True)
    monkeypatch.setattr(ocr, "recognise_page", recognise_page)
    document = read(drawn(scanned_page, text_page))
    assert texts(document) == ["Limits", "Seen on page 1.", "The pump shall start."]
    assert "page 1 was read by OCR" in document.warnings[0]


def test_models_that_cannot_run_leave_the_page_named(monkeypatch):
    def recognise_page(source, page):
        raise OSError("no weights")

    monkeypatch.setattr(ocr, "has_models", lambda: True)
    monkeypatch.setattr(ocr, "recognise_page", recognise_page)
    with pytest.raises(MtError, match=r"no weights\n.*page 1 was not read"):
        read(drawn(scanned_page))


def test_a_password_is_named_but_a_ban_on_editing_is_no_obstacle():
    with pytest.raises(MtError, match="locked with a password"):
        read(typeset(paragraph("Secret."), encrypt="open sesame"))
    read_only = StandardEncryption("", ownerPassword="owner", canModify=0)
    assert texts(read(typeset(paragraph("Public."), encrypt=read_only))) == ["Public."]


def test_the_number_of_pages_is_limited():
    with pytest.raises(MtError, match="pages is 3, over the limit of 2"):
        read(drawn(text_page, text_page, text_page), limits=Limits(document_pages=2))
