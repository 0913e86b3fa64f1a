"""DOCX files, with tracked changes accepted and Word's automatic numbers written out.

docling's backend drops the numbers in table cells and moved text, and keeps deleted rows.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

import docx
from lxml.etree import _Element

from pytest_fmu_mt.documents.content import Block
from pytest_fmu_mt.documents.formulas import OFFICE_MATH, UNREAD, office_formula
from pytest_fmu_mt.documents.grid import Cell, spread, table_blocks
from pytest_fmu_mt.documents.plain_text import join_lone_labels, split_at_labels
from pytest_fmu_mt.documents.source import DocumentFile
from pytest_fmu_mt.documents.text import BULLET, IDENTIFIER, ITEM_NUMBER, clean, is_title, raised, section_depth
from pytest_fmu_mt.documents.word_styles import Numbering, Styles, W, value

_UNSEEN = frozenset({f"{W}del", f"{W}moveFrom", f"{W}pPr", f"{W}rPr", f"{W}drawing", f"{W}pict", f"{W}object"})
_CHARACTERS = {f"{W}tab": " ", f"{W}br": "\n", f"{W}cr": "\n", f"{W}noBreakHyphen": "-"}
_SYMBOL_FONT = {"B0": "°", "B1": "±", "A3": "≤", "B3": "≥", "B4": "×", "44": "Δ", "57": "Ω", "6D": "µ", "2D": "−"}
_RAISE, _LOWER = "\ue000", "\ue001"  # around raised runs, since Word splits one exponent into several
_BODY_TEXT_OUTLINE_LEVEL = 9
_HIGHEST_FORMULA = 914_400  # an inch


def read(source: DocumentFile) -> list[Block]:
    with source.parsing():
        document = docx.Document(source.office_archive())
        styles = Styles(document.styles.element)  # first, as it adds a link where the file has no styles
        parts = (link.target_part for link in document.part.rels.values() if link.reltype.endswith("/numbering"))
        numbering = Numbering(next((part.element for part in parts), None), styles)
        return join_lone_labels(list(_Reader(styles, numbering).blocks(document.element.body)))


class _Reader:
    def __init__(self, styles: Styles, numbering: Numbering) -> None:
        self._styles = styles
        self._numbering = numbering

    def blocks(self, container: _Element) -> Iterator[Block]:
        for element in _children(container, "p", "tbl"):
            if element.tag == f"{W}tbl":
                yield from self._table(element)
            elif not self._styles.name(element).startswith("toc "):
                yield from self._paragraph(element)
                if (box := element.find(f".//{W}txbxContent")) is not None:
                    yield from self.blocks(box)

    def _paragraph(self, paragraph: _Element) -> Iterator[Block]:
        if paragraph.find(f"{W}pPr/{W}rPr/{W}del") is not None and not clean(_text(paragraph)):
            return
        label, depth = self._numbering.next_label(paragraph)
        for index, part in enumerate(split_at_labels(f"{label} {_text(paragraph)}".split("\n"))):
            text = clean(" ".join(part))
            first, _, rest = text.partition(" ")
            if index == 0 and (level := self._heading_level(paragraph, text)):
                yield Block("heading", text, level=level)
            elif BULLET.fullmatch(first):
                yield from [Block("item", rest, level=depth)] if rest else []
            else:
                yield Block("item", text, level=depth) if ITEM_NUMBER.fullmatch(first) else Block("paragraph", text)

    def _heading_level(self, paragraph: _Element, text: str) -> int:
        name = self._styles.name(paragraph)
        outline = int(self._styles.setting(paragraph, "outlineLvl") or _BODY_TEXT_OUTLINE_LEVEL)
        if name.startswith("heading ") and name[-1].isdigit():
            outline = int(name[-1]) - 1
        if outline < _BODY_TEXT_OUTLINE_LEVEL:
            # Numbered clauses are often written in a heading style.
            return outline + 1 if is_title(text.rstrip(".?")) else 0
        is_bold = all(_is_on(run, "b") for run in paragraph.iter(f"{W}r") if clean(_text(run)))
        is_label = IDENTIFIER.fullmatch(text) or BULLET.match(text)
        return section_depth(text) or 1 if name == "title" or (is_bold and is_title(text) and not is_label) else 0

    def _table(self, table: _Element) -> Iterator[Block]:
        rows = [row for row in _children(table, "tr") if row.find(f"{W}trPr/{W}del") is None]
        if all(len(list(_children(row, "tc"))) == 1 for row in rows):
            yield from (block for row in rows for cell in _children(row, "tc") for block in self.blocks(cell))
            return
        cells: dict[tuple[int, int], Cell] = {}
        starts: dict[int, int] = {}  # per column, the row where its last cell began
        for number, row in enumerate(rows):
            column = _count(row, "trPr", "gridBefore", 0)
            for cell in _children(row, "tc"):
                span = _count(cell, "tcPr", "gridSpan", 1)
                merge = cell.find(f"{W}tcPr/{W}vMerge")
                if merge is not None and value(merge) != "restart" and column in starts:
                    top = starts[column]
                    cells[top, column] = replace(cells[top, column], rows=number - top + 1)
                else:
                    starts[column] = number
                    cells[number, column] = Cell(self._cell_text(cell), number, column, 1, span)
                column += span
        yield from table_blocks(spread(list(cells.values())))

    def _cell_text(self, cell: _Element) -> str:
        texts = (block.text or " ".join(map(" ".join, block.rows)) for block in self.blocks(cell))
        return clean(" ".join(texts)) or clean(_text(cell))  # a lone dash is no bullet


def _children(element: _Element, *names: str) -> Iterator[_Element]:
    """Yield the children with these names, also from inside content controls and tracked insertions."""
    for child in element:
        if child.tag in (W + name for name in names):
            yield child
        elif child.tag in (f"{W}sdt", f"{W}sdtContent", f"{W}customXml", f"{W}ins"):
            yield from _children(child, *names)


def _count(element: _Element, properties: str, name: str, default: int) -> int:
    return min(max(int(value(element.find(f"{W}{properties}/{W}{name}")) or default), default), 64)


def _is_on(run: _Element, switch: str) -> bool:
    setting = run.find(f"{W}rPr/{W}{switch}")
    return setting is not None and value(setting) not in ("0", "false", "off")


def _text(element: _Element) -> str:
    marked = _marked_text(element).replace(_LOWER + _RAISE, "")
    return re.sub(f"{_RAISE}([^{_LOWER}]*){_LOWER}", lambda exponent: raised(exponent[1]), marked)


def _is_pictured_formula(picture: _Element) -> bool:
    """An old equation object, or a low picture inside a sentence or after words that announce it."""
    if any("equation" in str(part.get("ProgID")).lower() for part in picture.iter()):
        return True
    size, paragraph = picture.find("{*}inline/{*}extent"), next(picture.iterancestors(f"{W}p"), None)
    if size is None or paragraph is None or int(size.get("cy", "0")) > _HIGHEST_FORMULA:
        return False
    own, before = (
        "" if each is None else "".join(text.text or "" for text in each.iter(f"{W}t")).strip()
        for each in (paragraph, paragraph.getprevious())
    )
    return not is_title(own) or own.endswith((":", "=")) if own else before.endswith((":", "=", "where"))


def _marked_text(element: _Element) -> str:
    if element.tag == f"{OFFICE_MATH}oMath":
        return office_formula(element)
    if element.tag in (f"{W}object", f"{W}drawing") and _is_pictured_formula(element):
        return f" {UNREAD} "
    if element.tag in _UNSEEN or any(_is_on(element, switch) for switch in ("vanish", "strike", "dstrike")):
        return ""
    if element.tag == f"{W}t":
        return element.text or ""
    if element.tag == f"{W}sym":
        return _SYMBOL_FONT.get(element.get(f"{W}char", "")[-2:].upper(), "\ufffd")
    text = _CHARACTERS.get(element.tag) or "".join(map(_marked_text, element))
    is_moved_up = value(element.find(f"{W}rPr/{W}position")).lstrip("0")[:1].isdigit()
    if is_moved_up or value(element.find(f"{W}rPr/{W}vertAlign")) == "superscript":
        return text if UNREAD in text else f"{_RAISE}{text}{_LOWER}"
    return text
