"""A formula is read as it is meant, or named in a warning."""

import io
import zipfile

import pytest
from reportlab.pdfgen.canvas import Canvas

from pytest_fmu_mt.documents import read_document_bytes
from pytest_fmu_mt.documents.formulas import OFFICE_MATH, UNREAD
from pytest_fmu_mt.documents.word_styles import W
from pytest_fmu_mt.english.tokens import Amount, tokenise

PACKAGE = "http://schemas.openxmlformats.org/package/2006"
OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"
MAIN = "application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"


def word(content):
    """A DOCX as scripts write it, with no styles."""
    paragraph = f'<w:p><w:r><w:t xml:space="preserve">It shall be </w:t></w:r>{content}</w:p>'
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr(
            "[Content_Types].xml",
            f'<Types xmlns="{PACKAGE}/content-types">'
            f'<Override PartName="/word/document.xml" ContentType="{MAIN}"/></Types>',
        )
        link = f'<Relationship Id="r" Type="{OFFICE}" Target="word/document.xml"/>'
        archive.writestr("_rels/.rels", f'<Relationships xmlns="{PACKAGE}/relationships">{link}</Relationships>')
        spaces = f'xmlns:w="{W[1:-1]}" xmlns:m="{OFFICE_MATH[1:-1]}"'
        archive.writestr("word/document.xml", f"<w:document {spaces}><w:body>{paragraph}</w:body></w:document>")
    return "a.docx", file.getvalue()


def office(content):
    return word(f"<m:oMath>{content}</m:oMath>")


def html(content):
    return "a.html", f"<p>It shall be {content}</p>".encode()


def pdf(draw):
    canvas = Canvas(file := io.BytesIO())
    canvas.drawString(72, 700, "It shall be")
    draw(canvas)
    canvas.save()
    return "a.pdf", file.getvalue()


def fraction(canvas):
    canvas.drawCentredString(150, 707, "k u")
    canvas.line(134, 703.5, 166, 703.5)
    canvas.drawCentredString(150, 692, "T + 1")


def exponent(canvas):
    canvas.drawString(130, 700, "e")
    canvas.setFontSize(8)
    canvas.drawString(136.7, 704.5, "-t/T")


X = "<m:e><m:r><m:t>x</m:t></m:r></m:e>"
SUM = "<mrow><mi>a</mi><mo>+</mo><mi>b</mi></mrow>"
UP = '<w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>{}</w:t></w:r>'
FORMULAS = {
    "raised runs": (lambda: word("<w:r><w:t>e</w:t></w:r>" + UP.format("-") + UP.format("t/T")), "e^(-t/T)"),
    "cube root": (lambda: office(f"<m:rad><m:deg><m:r><m:t>3</m:t></m:r></m:deg>{X}</m:rad>"), "(x)^(1/3)"),
    "bars": (lambda: office(f'<m:d><m:dPr><m:begChr m:val="|"/><m:endChr m:val="|"/></m:dPr>{X}</m:d>'), "|x|"),
    "integral": (lambda: office(f"<m:nary>{X}</m:nary>"), UNREAD),
    "old equation": (lambda: word('<w:r><w:object><OLEObject ProgID="Equation.3"/></w:object></w:r>'), UNREAD),
    "decimal power": (lambda: html("p<sup>0.5</sup>"), "p^(0.5)"),
    "ordinal": (lambda: html("2<sup>nd</sup>"), "2nd"),
    "mathml": (lambda: html("<math><mfrac><mn>1</mn><msqrt><mn>2</mn></msqrt></mfrac></math>"), "(1)/(√(2))"),
    "power of a sum": (lambda: html(f"<math><msup>{SUM}<mn>2</mn></msup></math>"), "(a+b)^(2)"),
    "root of a degree": (lambda: html(f"<math><mroot><mi>x</mi>{SUM}</mroot></math>"), "(x)^(1/(a+b))"),
    "over a fraction": (lambda: html(f"<math><mn>1</mn><mo>/</mo><mfrac>{SUM * 2}</mfrac></math>"), "1/((a+b)/(a+b))"),
    "power in Word": (lambda: office(f"<m:sSup>{X.replace('x', 'a+b')}<m:sup>{X}</m:sup></m:sSup>"), "(a+b)^(x)"),
    "comparisons": (lambda: ("a.md", b"It shall be on if T<Tmax and p>2<br>bar"), "on if T<Tmax and p>2 bar"),
    "matrix": (lambda: html("<math><mtable><mtr><mtd><mn>1</mn></mtd></mtr></mtable></math>"), UNREAD),
    "picture": (lambda: html('<img class="math" src="1.png">'), UNREAD),
    "typed fraction": (lambda: ("a.txt", b"It shall be\n\n      k\ny = -----\n    T + 1"), UNREAD),
    "typeset fraction": (lambda: pdf(fraction), UNREAD),
    "typeset exponent": (lambda: pdf(exponent), "e^(-t/T)"),
}


@pytest.mark.parametrize(("file", "expected"), FORMULAS.values(), ids=FORMULAS)
def test_a_formula_keeps_its_meaning_or_is_named(file, expected):
    document = read_document_bytes(*file())
    assert " ".join(block.text for block in document.blocks) == f"It shall be {expected}"
    assert ['after "It shall be"' in warning for warning in document.warnings] == [True] * (expected == UNREAD)


def test_sideways_text_is_named():
    def draw(canvas):
        canvas.rotate(90)
        canvas.drawString(500, -200, "Max flow")

    (warning,) = read_document_bytes(*pdf(draw)).warnings
    assert warning == 'a.pdf: page 1 was read without the text set sideways: "Max flow"'


@pytest.mark.parametrize(("text", "value"), [("2.5 × 10³", 2500), ("10⁻³", 0.001), ("4 x 10^-2", 0.04)])
def test_a_power_of_ten_in_a_sentence_is_one_number(text, value):
    assert tokenise(f"below {text} Pa")[1].amount == Amount(value, "Pa")
