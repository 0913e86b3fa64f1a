"""From cells that may be merged to a table with one header row."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pytest_fmu_mt.documents.content import Block
from pytest_fmu_mt.documents.text import IDENTIFIER

TableRow = tuple[str, ...]

NUMBER = re.compile(r"[-+−–±<>≤≥]? ?\d[\d.,]*(?: \d{3})*(?:[eE][-+−]?\d+)?")


@dataclass(frozen=True)
class Cell:
    text: str
    row: int
    column: int
    rows: int = 1
    columns: int = 1


def spread(cells: Sequence[Cell]) -> list[TableRow]:
    """Lay cells out in equal rows. A merged cell repeats downwards; sideways only if it is a value or heads others."""
    width = max((cell.column + cell.columns for cell in cells), default=0)
    height = max((cell.row + 1 for cell in cells), default=0)
    grid = [[""] * width for _ in range(height)]
    top = min((cell.row for cell in cells if cell.text and cell.columns < width), default=0)
    has_two_header_rows = _has_two_header_rows(cells, top)
    for cell in cells:
        is_repeated = cell.columns < width and (NUMBER.match(cell.text) or (has_two_header_rows and cell.row == top))
        for row in grid[cell.row : cell.row + cell.rows]:
            for column in range(cell.column, cell.column + (cell.columns if is_repeated else 1)):
                row[column] = cell.text
    if has_two_header_rows:
        pairs = zip(grid[top], grid[top + 1], strict=True)
        grid[top : top + 2] = [[" ".join(dict.fromkeys(filter(None, pair))) for pair in pairs]]
    return [tuple(row) for row in grid]


def table_blocks(rows: Iterable[TableRow], pages: Iterable[int | None] = ()) -> list[Block]:
    """Make a table, after the titles in its first rows. If its first row is data, it gets an empty header."""
    each_page = iter(pages)
    filled = [(row, page) for row, page in ((row, next(each_page, None)) for row in rows) if any(row)]
    start = next((index for index, (row, _) in enumerate(filled) if sum(map(bool, row)) > 1), len(filled))
    blocks = [Block("paragraph", "".join(row), page) for row, page in filled[:start]]
    if body := filled[start:]:
        if is_data(body[0][0]):
            body.insert(0, (("",) * len(body[0][0]), body[0][1]))
        used = [column for column in range(len(body[0][0])) if any(row[column] for row, _ in body)]
        table = tuple(tuple(row[column] for column in used) for row, _ in body)
        row_pages = tuple(page for _, page in body)
        blocks.append(Block("table", page=row_pages[0], rows=table, row_pages=row_pages))
    return blocks


def is_data(row: TableRow) -> bool:
    is_sentence = any(cell.endswith(".") and len(cell.split()) > 4 for cell in row)
    return is_sentence or bool(IDENTIFIER.fullmatch(row[0])) or any(map(NUMBER.fullmatch, row))


def _has_two_header_rows(cells: Sequence[Cell], top: int) -> bool:
    """Whether the header has a second row, as when 'Range' stands over 'Min' and 'Max'."""
    upper = [cell for cell in cells if cell.row == top and cell.text]
    lower = [cell for cell in cells if cell.row == top + 1 and cell.text]
    if not lower or is_data(tuple(cell.text for cell in lower)):
        return False
    groups = [range(cell.column, cell.column + cell.columns) for cell in upper if cell.columns > 1]
    is_divided = any(sum(cell.column in group for cell in lower) > 1 for group in groups)
    shares_a_column = {cell.column for cell in upper if cell.columns == 1} & {cell.column for cell in lower}
    return is_divided and not shares_a_column
