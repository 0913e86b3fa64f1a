"""Plain text: underlined and numbered headings, lists, and tables drawn with bars or lined up with spaces."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from pytest_fmu_mt.documents.content import Block
from pytest_fmu_mt.documents.formulas import UNREAD, has_drawn_fraction
from pytest_fmu_mt.documents.grid import TableRow, table_blocks
from pytest_fmu_mt.documents.hyphens import Joiner
from pytest_fmu_mt.documents.pdf import unruled
from pytest_fmu_mt.documents.pdf.printed import Page, TextLine, Word
from pytest_fmu_mt.documents.pdf.rows import PrintedTable
from pytest_fmu_mt.documents.source import DocumentFile
from pytest_fmu_mt.documents.text import (
    BULLET,
    IDENTIFIER,
    ITEM_NUMBER,
    clean,
    ends_sentence,
    is_label,
    is_title,
    section_depth,
)

_RULE = re.compile(r"[-=~_*+|:─━═│┼├┤┌┐└┘┬┴ ]+")
_BAR = re.compile(r"[|│\t]")
_FONT_SIZE = 1 / 0.55  # for letters one unit wide, so that two spaces are a wide gap


def read(source: DocumentFile) -> list[Block]:
    return read_text(source.text())


def read_text(text: str) -> list[Block]:
    lines = [line.rstrip(" ") for line in text.splitlines()]
    joiner = Joiner(line.strip() for line in lines)
    groups = (list(group) for is_text, group in groupby(lines, lambda line: bool(clean(line))) if is_text)
    return [block for group in groups for block in _blocks(_without_fractions(group), joiner)]


def _without_fractions(lines: list[str]) -> list[str]:
    """Mark each fraction that is drawn over three lines."""
    bars = {index for index, line in enumerate(lines[1:-1], 1) if has_drawn_fraction(line)}
    return [UNREAD if index in bars else line for index, line in enumerate(lines) if not {index - 1, index + 1} & bars]


def split_at_labels(lines: list[str]) -> list[list[str]]:
    """Split lines that follow each other into paragraphs, where one starts with a bullet, number or id."""
    paragraphs: list[list[str]] = []
    for line in filter(clean, lines):
        if not paragraphs or _opens_paragraph(line, paragraphs[-1]):
            paragraphs.append([])
        paragraphs[-1].append(line)
    return paragraphs


def join_lone_labels(blocks: list[Block]) -> list[Block]:
    """Join an id that stands alone, as in a definition list, to the paragraph after it."""
    joined: list[Block] = []
    for block in blocks:
        if joined and joined[-1].kind == block.kind == "paragraph" and is_label(joined[-1].text):
            joined[-1] = replace(block, text=f"{joined[-1].text} {block.text}")
        else:
            joined.append(block)
    return joined


def _opens_paragraph(line: str, paragraph: list[str]) -> bool:
    label, _, rest = clean(line).partition(" ")
    if not (rest and is_label(label)) or label.isdigit():
        return False
    opening = clean(paragraph[0]).partition(" ")[0]
    is_sibling = re.sub(r"\d+", "#", opening) == re.sub(r"\d+", "#", label)
    if BULLET.fullmatch(label) or ITEM_NUMBER.fullmatch(label):
        return is_sibling or is_label(opening) or ends_sentence(clean(paragraph[-1]))
    is_finished = ends_sentence(clean(paragraph[-1])) or is_sibling or _is_heading(paragraph)
    return is_finished and (not rest[0].islower() or label.endswith(":"))


def _is_rule(line: str) -> bool:
    return len(line.strip()) >= 3 and bool(_RULE.fullmatch(line)) and bool(re.search(r"[^|│ ]{2}", line))


def _blocks(lines: list[str], joiner: Joiner) -> Iterator[Block]:
    lines = lines[1:] if _is_rule(lines[0]) and not _BAR.search("".join(lines)) else lines
    if (
        len(lines) > 1
        and re.fullmatch(r"([-=~])\1+", lines[1].strip())
        and not re.search(r"\S\s\s+\S.*\s\s|[|\t]", lines[0])
    ):
        yield Block("heading", clean(lines[0]), level="=-~".index(lines[1].strip()[0]) + 1)
        lines = lines[2:]
    for has_bars, group in groupby(lines, lambda line: _is_barred(line) or line.strip().startswith(("+-", "+="))):
        part = list(group)
        if has_bars and len(part) > 1:
            yield from table_blocks(_barred_rows(part, joiner))
        else:
            yield from _text_and_tables([line for line in part if not _is_rule(line)], joiner)


def _is_barred(line: str) -> bool:
    cells = _BAR.split(line.lstrip())
    return (
        len(cells) > 2
        or (len(cells) == 2 and not is_label(cells[0]) and bool(cells[1]))
        or bool(re.search("-[+┼]-", line))
    )


def _barred_rows(lines: list[str], joiner: Joiner) -> list[TableRow]:
    """Split lines into cells at the bars. With a rule between all rows, the lines between two rules are one row."""
    bands = [list(band) for is_rule, band in groupby(lines, _is_rule) if not is_rule]
    groups = bands if len(bands) > 2 else [[line] for band in bands for line in band]
    width = max(len(_BAR.split(line)) for line in lines)
    rows = []
    for group in groups:
        cells = [(_BAR.split(line.strip(" ")) + [""] * width)[:width] for line in group]
        rows.append(tuple(joiner.join(column) for column in zip(*cells, strict=True)))
    return rows


def _text_and_tables(lines: list[str], joiner: Joiner) -> Iterator[Block]:
    laid_out = [_laid_out(line, number) for number, line in enumerate(lines)]
    text_of = dict(zip(laid_out, lines, strict=True))
    parts = unruled.find_tables(laid_out, {0: Page(0, 0, 0, ())}, joiner)
    for _, group in groupby(parts, type):
        run = list(group)
        for table in (part for part in run if isinstance(part, PrintedTable)):
            yield from table_blocks(table.rows)
        yield from _prose([text_of[part] for part in run if isinstance(part, TextLine)], joiner)


def _laid_out(line: str, number: int) -> TextLine:
    """The line as if printed, for the finder of tables in PDF pages."""
    baseline = 1.2 * _FONT_SIZE * number
    words = re.finditer(r"\S+", line.expandtabs())
    return TextLine(tuple(Word(word[0], word.start(), word.end(), baseline, _FONT_SIZE) for word in words), margin=1e9)


def _prose(lines: list[str], joiner: Joiner) -> Iterator[Block]:
    if len(lines) > 1 and _is_heading(lines[:1]) and lines[1].strip()[0].isupper():
        paragraphs = [lines[:1], *split_at_labels(lines[1:])]
    else:
        paragraphs = split_at_labels(lines)
    indents: list[int] = []
    for paragraph in paragraphs:
        block = Block("paragraph", joiner.join(paragraph))
        label, _, rest = block.text.partition(" ")
        if re.fullmatch("#{1,6}", label) and rest:
            yield Block("heading", rest, level=len(label))
        elif _is_heading(paragraph) and not (ITEM_NUMBER.fullmatch(label) and len(paragraphs) > 2):
            yield replace(block, kind="heading", level=section_depth(block.text) or 1)
        elif rest and (BULLET.fullmatch(label) or ITEM_NUMBER.fullmatch(label)):
            indent = len(paragraph[0]) - len(paragraph[0].lstrip())
            indents = [*(outer for outer in indents if outer < indent), indent]
            yield Block("item", rest if BULLET.fullmatch(label) else block.text, level=len(indents))
        else:
            yield block


def _is_heading(paragraph: list[str]) -> bool:
    text = clean(paragraph[0])
    is_marked = section_depth(text) > 0 or text.startswith("#") or (text.isupper() and not IDENTIFIER.match(text))
    return len(paragraph) == 1 and is_marked and is_title(text) and len(text.split()) <= 8
