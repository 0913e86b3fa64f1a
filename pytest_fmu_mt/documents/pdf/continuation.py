"""Joining the parts of a table that runs across pages."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from pytest_fmu_mt.documents.grid import NUMBER, Row, is_data
from pytest_fmu_mt.documents.hyphens import Joiner
from pytest_fmu_mt.documents.pdf.page import Line
from pytest_fmu_mt.documents.pdf.rows import Table
from pytest_fmu_mt.documents.text import ends_sentence

_CONTINUED = re.compile(r"(?:table\b.*)?\(?\bcont(?:inued|'?d|\.)(?: (?:on|from) .*page)?\)?\.?", re.IGNORECASE)


def join_tables(flow: Sequence[Line | Table], joiner: Joiner) -> list[Line | Table]:
    joined: list[Line | Table] = []
    for part in flow:
        previous = joined[-1] if joined else None
        if isinstance(previous, Table) and isinstance(part, Line) and _CONTINUED.fullmatch(part.text):
            continue
        if isinstance(previous, Table) and isinstance(part, Table) and _continues(previous, part):
            joined[-1] = replace(previous, rows=previous.rows + part.rows, pages=previous.pages + part.pages)
        else:
            joined.append(part)
    return [_without_breaks(part, joiner) if isinstance(part, Table) else part for part in joined]


def _continues(table: Table, part: Table) -> bool:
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


def _without_breaks(table: Table, joiner: Joiner) -> Table:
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


def _is_rest_of(above: Row, row: Row) -> bool:
    pairs = [(upper, cell) for upper, cell in zip(above, row, strict=True) if cell]
    if any(not upper or NUMBER.fullmatch(upper) for upper, _ in pairs):
        return False
    upper, cell = max(pairs, key=lambda pair: len(pair[1]), default=("", ""))
    is_mid_sentence = cell[:1].islower() and not ends_sentence(upper) and (upper[0].isupper() or not all(row))
    return not row[0] or above[0].endswith(("-", "_")) or is_mid_sentence
