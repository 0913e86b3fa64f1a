"""Tables found on pages, and where their rows begin: among wrapped lines, and across page breaks."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from pytest_fmu_mt.documents.grid import NUMBER, TableRow, is_data
from pytest_fmu_mt.documents.hyphens import Joiner
from pytest_fmu_mt.documents.pdf.printed import Box, TextLine
from pytest_fmu_mt.documents.text import IDENTIFIER, SECTION_NUMBER, SOFT_HYPHEN, ends_sentence, is_label

# Lines closer than this, in font sizes, belong to cells that are centred vertically in one row.
INTERLEAVED = 0.98
_CONTINUED = re.compile(r"(?:table\b.*)?\(?\bcont(?:inued|'?d|\.)(?: (?:on|from) .*page)?\)?\.?", re.IGNORECASE)


@dataclass(frozen=True)
class PrintedTable:
    rows: tuple[TableRow, ...]
    pages: tuple[int, ...]  # of each row
    box: Box  # of its first page
    borders: tuple[float, ...]  # between its columns
    bold_header: bool

    @property
    def left(self) -> float:
        return self.box.left

    @property
    def right(self) -> float:
        return self.box.right

    @property
    def baseline(self) -> float:
        return self.box.top


PagePart = TextLine | PrintedTable


def split_cells(line: TextLine, borders: Sequence[float]) -> list[TextLine | None]:
    columns = [bisect_right(borders, word.centre) for word in line.words]
    cells = (
        tuple(word for word, own in zip(line.words, columns, strict=True) if own == column)
        for column in range(len(borders) + 1)
    )
    return [replace(line, words=words) if words else None for words in cells]


def cell_text(lines: Sequence[TextLine], joiner: Joiner, width: float) -> str:
    """Join a cell's lines, mending a name that was too long for its column and broken without a hyphen."""
    texts = [line.text for line in lines]
    for index, (line, following) in enumerate(pairwise(lines)):
        is_name = "_" in line.text + following.words[0].text or (index > 0 and texts[index - 1].endswith(SOFT_HYPHEN))
        fills = len(line.words) == 1 and line.right - line.left > width - 1.2 * line.size
        is_whole = line.text[-1] in ",;:-" or following.text[0] == "(" or len(line.text) < 8
        if is_name and fills and not is_whole and (len(following.words) == 1 or "_" in following.words[0].text):
            texts[index] += SOFT_HYPHEN
    return joiner.join(texts)


def group_rows(
    lines: Sequence[TextLine], borders: Sequence[float], dividers: Sequence[bool] = ()
) -> list[list[TextLine]]:
    """Tell new rows from wrapped cells. `dividers` says for each line but the first whether a rule is above it."""
    pitches = [line.below(above) for above, line in pairwise(lines)]
    dividers = dividers or [False] * len(pitches)
    known = [(pitch, line.size) for pitch, line in zip(pitches, lines[1:], strict=True) if pitch]
    leading = min((pitch * 2 if pitch < INTERLEAVED * size else pitch for pitch, size in known), default=0.0)
    apart = [ruled or (pitch or 0) > leading + 1.2 for pitch, ruled in zip(pitches, dividers, strict=True)]
    is_spaced = sum(apart[1:]) > 1 or (sum(apart[1:]) == 1 and apart[0])
    by_column = zip(*(split_cells(line, borders) for line in lines), strict=True)
    widths = [max((cell.right - cell.left for cell in column if cell), default=0.0) for column in by_column]
    rows = [[lines[0]]]
    ids_end_rows = _do_ids_end_rows(lines, borders)
    for line, pitch, is_apart in zip(lines[1:], pitches, apart, strict=True):
        is_interleaved = pitch is not None and pitch < INTERLEAVED * line.size
        if ids_end_rows:
            starts = split_cells(rows[-1][-1], borders)[0] is not None
        elif len(rows) > 1 and _is_awaited_id(line, rows[-1], borders):
            starts = False
        else:
            starts = _starts_row(line, rows[-1], borders, widths, is_spaced and pitch is not None)
        if not is_interleaved and (is_apart or starts):
            rows.append([])
        rows[-1].append(line)
    return rows


def is_id(text: str) -> bool:
    return bool(IDENTIFIER.fullmatch(text) or SECTION_NUMBER.fullmatch(text))


def _is_awaited_id(line: TextLine, row: Sequence[TextLine], borders: Sequence[float]) -> bool:
    """Whether the line holds the id of a row whose text has begun above it."""
    first, *others = split_cells(line, borders)
    goes_on = any(
        cell
        and upper
        and len(upper.words) > 1
        and not NUMBER.fullmatch(cell.text)
        and not (cell.text[0].isupper() or ends_sentence(upper.text))
        for cell, upper in zip(others, split_cells(row[-1], borders)[1:], strict=True)
    )
    return bool(first and is_id(first.text)) and goes_on and not any(split_cells(each, borders)[0] for each in row)


def _do_ids_end_rows(lines: Sequence[TextLine], borders: Sequence[float]) -> bool:
    """Whether the ids are aligned at the bottom: each stands beside the end of a sentence, and one was wrapped."""
    body = [split_cells(line, borders) for line in lines[1:]]
    ends = [any(cell and ends_sentence(cell.text) for cell in cells[1:]) for cells in body]
    ids = {index: cells[0].text for index, cells in enumerate(body) if cells[0]}
    is_wrapped = any(
        index - 1 not in ids and not ends[index - 1] and any(cell and cell.text[0].islower() for cell in body[index])
        for index in ids.keys() - {0}
    )
    return is_wrapped and len(body) - 1 in ids and all(is_id(id) and ends[index] for index, id in ids.items())


def row_texts(row: Sequence[TextLine], borders: Sequence[float], box: Box, joiner: Joiner) -> TableRow:
    columns = zip(*(split_cells(line, borders) for line in row), strict=True)
    widths = (right - left for left, right in pairwise([box.left, *borders, box.right]))
    return tuple(
        cell_text([line for line in column if line], joiner, width - row[0].size)
        for column, width in zip(columns, widths, strict=True)
    )


def _starts_row(
    line: TextLine, row: list[TextLine], borders: Sequence[float], widths: list[float], is_spaced: bool
) -> bool:
    cells, above = split_cells(line, borders), split_cells(row[-1], borders)
    opening = split_cells(row[0], borders)
    # Numbers do not wrap.
    if any(
        a and b and NUMBER.fullmatch(a.text) and NUMBER.fullmatch(b.text) for a, b in zip(cells, opening, strict=True)
    ):
        return True
    if row[-1].bold != line.bold and len(row) == 1 and row[0].bold and cells[0]:
        return True
    if is_spaced:
        return False
    if any(cell and not upper for cell, upper in zip(cells, above, strict=True)):
        return True
    first, upper = cells[0], above[0]
    if first is None or upper is None or upper.text.endswith(("-", "_", SOFT_HYPHEN)):
        return False
    would_have_fitted = any(
        a and b and (b.right - b.left) + (a.words[0].right - a.left) + line.size < width
        for a, b, width in zip(cells, above, widths, strict=True)
    )
    is_new_name = is_label(first.text) or first.text[0].isupper() or "_" in first.text
    are_complete = all(cells) and (len(cells) > 2 or any(cell and ends_sentence(cell.text) for cell in above))
    return would_have_fitted or is_new_name or are_complete


def join_tables(flow: Sequence[PagePart], joiner: Joiner) -> list[PagePart]:
    """Join the parts of each table that runs across pages."""
    joined: list[PagePart] = []
    for part in flow:
        previous = joined[-1] if joined else None
        if isinstance(previous, PrintedTable) and isinstance(part, TextLine) and _CONTINUED.fullmatch(part.text):
            continue
        if isinstance(previous, PrintedTable) and isinstance(part, PrintedTable) and _continues(previous, part):
            joined[-1] = replace(previous, rows=previous.rows + part.rows, pages=previous.pages + part.pages)
        else:
            joined.append(part)
    return [_without_breaks(part, joiner) if isinstance(part, PrintedTable) else part for part in joined]


def _continues(table: PrintedTable, part: PrintedTable) -> bool:
    is_after_break = part.pages[0] != table.pages[-1] or part.left > table.right
    if not is_after_break or len(part.borders) != len(table.borders):
        return False
    first = part.rows[0]
    if first == table.rows[0] or is_data(first):
        return True
    heads_numbers = any(
        cell[:1].isalpha() and all(NUMBER.fullmatch(row[column]) for row in table.rows[1:] if row[column])
        for column, cell in enumerate(first)
        if any(row[column] for row in table.rows[1:])
    )
    return not (part.bold_header or heads_numbers)


def _without_breaks(table: PrintedTable, joiner: Joiner) -> PrintedTable:
    """Drop the repeated headers, and mend the rows that a page break cuts in two."""
    rows, pages = [table.rows[0]], [table.pages[0]]
    last_page: int | None = table.pages[0]
    for row, page in zip(table.rows[1:], table.pages[1:], strict=True):
        if row == rows[0] and not is_data(row):
            last_page = None  # the break may be between two columns of one page
            continue
        if page != last_page and len(rows) > 1 and _is_rest_of(rows[-1], row):
            rows[-1] = tuple(joiner.join(parts) for parts in zip(rows[-1], row, strict=True))
        else:
            rows.append(row)
            pages.append(page)
        last_page = page
    return replace(table, rows=tuple(rows), pages=tuple(pages))


def _is_rest_of(above: TableRow, row: TableRow) -> bool:
    pairs = [(upper, cell) for upper, cell in zip(above, row, strict=True) if cell]
    if any(not upper or NUMBER.fullmatch(upper) for upper, _ in pairs):
        return False
    upper, cell = max(pairs, key=lambda pair: len(pair[1]), default=("", ""))
    is_mid_sentence = cell[:1].islower() and not ends_sentence(upper) and (upper[0].isupper() or not all(row))
    return not row[0] or above[0].endswith(("-", "_")) or is_mid_sentence
