"""From bytes to pages. Docling reads the words; pdfplumber adds font sizes, baselines and what is drawn."""

from __future__ import annotations

import io
import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any

import pdfplumber
from pdfminer.pdfdocument import PDFEncryptionError

from pytest_fmu_mt.documents.pdf.printed import Box, Page, Word
from pytest_fmu_mt.documents.pdf.typeset import mark_formulas
from pytest_fmu_mt.documents.pdf.word_boxes import WordBox, word_boxes
from pytest_fmu_mt.documents.source import DocumentFile
from pytest_fmu_mt.documents.text import raised
from pytest_fmu_mt.errors import MtError

Drawn = dict[str, Any]  # one of pdfplumber's objects

SCANNED = "a scan or picture without text"
_THICKEST_RULE = 3.0
_BOLD_FONT = re.compile(r"bold|black|heavy|demi|-medi|cmbx|sfbx", re.IGNORECASE)
_UNDECODED = re.compile(r"GLYPH<[^>]*>|glyph\[[^\]]*\]|\ufffd")


def read_pages(source: DocumentFile) -> list[Page]:
    with source.parsing(), _open(source) as pdf:
        source.limits.check("document_pages", len(pdf.pages), f"{source.name}: the number of pages")
        cells = word_boxes(source, pdf)
        return [_page(page, cells.get(page.page_number)) for page in pdf.pages]


def _open(source: DocumentFile) -> pdfplumber.pdf.PDF:
    try:
        return pdfplumber.open(io.BytesIO(source.data))
    except pdfplumber.utils.exceptions.PdfminerException as error:
        if isinstance(error.args[0], PDFEncryptionError):
            raise MtError(f"{source.name}: is locked with a password; save an unlocked copy") from None
        raise


def _page(page: pdfplumber.page.Page, cells: list[WordBox] | None) -> Page:
    visible = page.cropbox
    glyphs = sorted((_glyph(char, visible) for char in page.chars if char["text"].strip()), key=_middle)
    level = [cell for cell in cells or [] if cell.text.strip() and cell.is_level]
    words = [word for cell in level if (word := _word(cell, glyphs)).text]
    rules, shades = _drawing(page, visible)
    withdrawn = {word for rule in rules for word in _struck_out(rule, words)}
    words = [word for word in words if word not in withdrawn]
    words, rules = mark_formulas(words, rules)
    sideways = _sideways_text(page)
    unread = "damaged" if cells is None else _why_unread(page, cells, level)
    page.close()
    words += _drawn_bullets(shades, words)
    width, height = visible[2] - visible[0], visible[3] - visible[1]
    return Page(page.page_number, width, height, tuple(words), tuple(rules), tuple(shades), unread, sideways)


def _why_unread(page: pdfplumber.page.Page, cells: list[WordBox], level: list[WordBox]) -> str:
    pictured = sum(image["width"] * image["height"] for image in page.images) / (page.width * page.height)
    # A scan may carry a stamp or a page number as real text.
    if (pictured > 0.5 and len(cells) < 20) or (not cells and (page.images or page.chars or len(page.curves) > 50)):
        return SCANNED
    if sum(bool(_UNDECODED.search(cell.text)) for cell in cells) > len(cells) / 5:
        return "set in a font that does not say which letters it shows"
    return "partly set sideways" if len(cells) - len(level) > 20 else ""


def _sideways_text(page: pdfplumber.page.Page) -> str:
    """What runs up or down the page, as the heading of a narrow column may. A slanted watermark does not."""
    upright = (char for char in page.chars if abs(char["matrix"][0]) < 0.05 * abs(char["matrix"][1]))
    lines = groupby(upright, lambda char: round(char["matrix"][4]))
    return " ".join(" ".join("".join(char["text"] for char in line) for _, line in lines).split())


def _box(drawn: Drawn, visible: tuple[float, ...]) -> Box:
    left, top = visible[:2]
    return Box(drawn["x0"] - left, drawn["top"] - top, drawn["x1"] - left, drawn["bottom"] - top)


def _glyph(char: Drawn, visible: tuple[float, ...]) -> Word:
    box = _box(char, visible)
    baseline = box.bottom - (char["matrix"][5] - char["y0"])
    # Text that is raised or lowered within its line keeps that line's matrix.
    if not box.bottom - 0.4 * box.height <= baseline <= box.bottom + 0.01:
        baseline = box.bottom - 0.2 * box.height
    bold = bool(_BOLD_FONT.search(str(char["fontname"])))
    return Word(char["text"], box.left, box.right, baseline, round(box.height, 1), bold)


def _middle(word: Word) -> float:
    return word.middle


def _word(cell: WordBox, glyphs: list[Word]) -> Word:
    left, top, right, bottom = cell.box.left, cell.box.top, cell.box.right, cell.box.bottom
    text = _UNDECODED.sub("", cell.text).strip()
    near = glyphs[bisect_left(glyphs, top - 2, key=_middle) : bisect_left(glyphs, bottom + 1, key=_middle)]
    own = sorted((glyph for glyph in near if left <= glyph.centre <= right and glyph.size), key=lambda g: g.left)
    if not own:
        return Word(text, left, right, bottom - 0.2 * (bottom - top), max(round(bottom - top, 1), 1.0))
    main = min(own, key=lambda glyph: (glyph.text not in text, -glyph.size, abs(glyph.middle - (top + bottom) / 2)))
    if "".join(glyph.text for glyph in own).replace("−", "-") == text:
        runs = groupby(_by_letter(text, own), lambda letter: _shift(letter[1], main) > 0)
        text = "".join((raised if is_raised else str)("".join(c for c, _ in run)) for is_raised, run in runs)
    text = re.sub(r"\^\(◦\)|(?<=\d)◦|◦(?=[CF]\b)", "°", text)  # TeX sets a degree as a raised ring
    if _is_power_of_ten(text, own):
        text = text[: text.rindex("10") + 2] + raised(text[text.rindex("10") + 2 :])
    word = replace(main, text=text, left=left, right=right)
    # An index or exponent that is a word of its own joins the line of the letter before it.
    around = glyphs[
        bisect_left(glyphs, top - main.size, key=_middle) : bisect_left(glyphs, bottom + main.size, key=_middle)
    ]
    for glyph in around:
        if -1 < left - glyph.right < 1.5 and _shift(word, glyph):
            return replace(
                word, text=raised(text).replace("◦", "°") if _shift(word, glyph) > 0 else text, baseline=glyph.baseline
            )
    return word


def _is_power_of_ten(text: str, glyphs: list[Word]) -> bool:
    """Whether the digit after a 10 is a font's own superscript, which differs from other digits only in width."""
    widths = {glyph.text: glyph.right - glyph.left for glyph in glyphs}
    power = re.search(r"(?<![\d.,])10-?([2-9])\W*$", text)
    return power is not None and widths.get(power[1], 1e9) < 0.8 * widths.get("0", 0)


def _by_letter(text: str, glyphs: list[Word]) -> Iterator[tuple[str, Word]]:
    return zip(text, (glyph for glyph in glyphs for _ in glyph.text), strict=True)


def _shift(small: Word, main: Word) -> float:
    """Positive for a superscript of `main`, negative for a subscript, else zero."""
    shift = (main.baseline - small.baseline) / main.size
    return shift if small.size < 0.95 * main.size and 0.15 < abs(shift) < 0.7 else 0.0


def _drawing(page: pdfplumber.page.Page, visible: tuple[float, ...]) -> tuple[list[Box], list[Box]]:
    rules, shades = [], []
    for drawn in (*page.lines, *page.rects, *page.curves):
        box = _box(drawn, visible)
        if min(box.width, box.height) <= _THICKEST_RULE and max(box.width, box.height) > 5:
            rules.append(box)
        elif drawn["stroke"] and max(box.width, box.height) > 6:
            sides = (_box(edge, visible) for edge in pdfplumber.utils.geometry.obj_to_edges(drawn))
            rules += [side for side in sides if min(side.width, side.height) < 0.5 and side.width + side.height > 5]
        else:
            shades.append(box)
    return rules, shades


def _struck_out(rule: Box, words: list[Word]) -> list[Word]:
    """The words that `rule` strikes out. Unlike a line of a drawing, such a stroke starts and ends with them."""
    crossed = [w for w in words if abs(rule.top - w.middle) < 0.15 * w.size and rule.left < w.centre < rule.right]
    covered = sum(word.right - word.left + 0.5 * word.size for word in crossed)
    return crossed if rule.height < 2 and covered > 0.9 * rule.width else []


def _drawn_bullets(shades: list[Box], words: list[Word]) -> list[Word]:
    """Make a bullet of each dot before a line, since browsers draw them as shapes."""
    bullets = {}
    for dot in shades:
        if 2 <= dot.width <= 6 and abs(dot.width - dot.height) < 1:
            beside = [word for word in words if abs(word.middle - (dot.top + dot.bottom) / 2) < 0.3 * word.size]
            first = min((word for word in beside if word.right > dot.left - 15), key=lambda w: w.left, default=None)
            if first and 0 < first.left - dot.right < 1.5 * first.size:
                bullets[first] = replace(first, text="•", left=dot.left, right=dot.right)
    return list(bullets.values())
