import sys

from pytest_fmu_mt.documents import read_document
from tests.support.models import EXAMPLE


def test_a_pdf_reads_alike_where_doclings_parser_is_not_built(monkeypatch):
    usual = read_document(EXAMPLE / "loc.pdf")
    monkeypatch.setitem(sys.modules, "docling_parse", None)
    other = read_document(EXAMPLE / "loc.pdf")
    assert other.blocks == usual.blocks
    assert "without docling-parse" in other.warnings[0]
