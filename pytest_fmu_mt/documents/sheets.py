"""Spreadsheets: XLSX workbooks and CSV files."""

from __future__ import annotations

import datetime
import io
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import openpyxl
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.worksheet.worksheet import Worksheet

from pytest_fmu_mt import tabular
from pytest_fmu_mt.documents.content import Block
from pytest_fmu_mt.documents.grid import Cell, TableRow, is_data, spread, table_blocks
from pytest_fmu_mt.documents.source import DocumentFile
from pytest_fmu_mt.documents.text import clean

_HEADS_IDS = re.compile(r"(?:(?:req\w*|item)\.?[ _-]?)?(?:u?id|identifier|no|nr|number|ref|#|item|clause)\.?", re.I)
_RANGE = re.compile(rb"""<(?:\w+:)?(?:mergeCell|hyperlink)\s[^<>]*?\bref=["']([$A-Z]+[$\d]+:[$A-Z]+[$\d]+)["']""")


def read(source: DocumentFile) -> list[Block]:
    if source.suffix in (".csv", ".tsv"):
        return _read_csv(source)
    with source.parsing():
        archive = source.office_archive()
        source.limits.check(
            "samples", _cells_in_ranges(archive), f"{source.name}: the number of merged or linked cells"
        )
        workbook = openpyxl.load_workbook(archive, data_only=True)
    blocks = []
    for sheet in workbook.worksheets:
        if sheet.sheet_state != "visible":
            source.warn(f"the hidden sheet '{sheet.title}' was not read")
        elif own := list(_tables(spread(_cells(sheet, source)))):
            blocks += [Block("heading", clean(sheet.title), level=1), *own]
    return blocks


def _cells_in_ranges(archive: io.BytesIO) -> int:
    """Count the cells of merged and linked ranges, for each of which openpyxl would make an object."""
    ranges = (CellRange(found[1].decode()).size for found in _RANGE.finditer(archive.getvalue()))
    return sum(size["rows"] * size["columns"] for size in ranges)


def _read_csv(source: DocumentFile) -> list[Block]:
    source.text()
    table = tabular.read_table_bytes(source.name, source.data, source.limits)
    header = tuple(f"{name} [{unit}]" if unit else name for name, unit in zip(table.header, table.units, strict=True))
    titles = [Block("paragraph", clean(line)) for line in table.title if clean(line)]
    return titles + table_blocks(tuple(map(clean, row)) for row in (header, *table.rows))


def _cells(sheet: Worksheet, source: DocumentFile) -> list[Cell]:
    # iter_rows would create every cell up to the last formatted one, which may be billions.
    stored: dict[tuple[int, int], Any] = sheet._cells
    id_columns = {column for (_, column), cell in stored.items() if _HEADS_IDS.fullmatch(str(cell.value).strip())}
    texts = {place: _text(cell, is_id=place[1] in id_columns) for place, cell in stored.items()}
    cells = {place: Cell(text, place[0] - 1, place[1] - 1) for place, text in texts.items() if text}
    for merged in sheet.merged_cells.ranges:
        if (place := (merged.min_row, merged.min_col)) in cells:
            cells[place] = replace(cells[place], rows=merged.size["rows"], columns=merged.size["columns"])
    height = max((cell.row + 1 for cell in cells.values()), default=0)
    width = max((cell.column + cell.columns for cell in cells.values()), default=0)
    source.limits.check("samples", height * width, f"{source.name}: the number of cells in sheet '{sheet.title}'")
    return list(cells.values())


def _text(cell: Any, *, is_id: bool) -> str:
    """What the cell shows, but not rounded. Struck-out text is withdrawn."""
    content = cell.value
    if content is None or cell.font.strike:
        return ""
    if isinstance(content, bool):
        return str(content).lower()
    if isinstance(content, int | float):
        return _number(content, cell.number_format.partition(";")[0], is_id=is_id)
    if isinstance(content, datetime.datetime) and content.time() == datetime.time():
        content = content.date()
    return clean(str(content))


def _number(number: float, number_format: str, *, is_id: bool) -> str:
    """Write a number with the unit (0.0 "bar") or id ("REQ-"000) that its format holds."""
    parts = re.fullmatch(r'((?:"[^"]*"|\\.)*)([0#,.]+|General)((?:"[^"]*"|\\.|[ %])*)', number_format)
    before, digits, after = parts.groups() if parts else ("", "", "")
    is_percent = "%" in re.sub(r'"[^"]*"|\\.', "", after)
    text = f"{number * 100 if is_percent else number:.15g}".zfill(0 if digits.strip("0") else len(digits))
    whole, _, decimals = text.partition(".")
    if is_id and (places := digits.partition(".")[2].count("0")):  # 1.10 is another id than 1.1
        text = f"{whole}.{decimals.ljust(places, '0')}"
    return clean(re.sub(r'["\\]', "", f"{before}{text} {after}"))


def _tables(rows: list[TableRow]) -> Iterator[Block]:
    """Split a sheet into tables. An empty row ends one only if a new header follows."""
    groups: list[list[TableRow]] = [[]]
    for index, row in enumerate(rows):
        if index and any(row) and not any(rows[index - 1]) and _opens_table(rows[index : index + 4], groups[-1]):
            groups.append([])
        groups[-1].append(row)
    for group in groups:
        yield from table_blocks(group)


def _opens_table(following: list[TableRow], current: list[TableRow]) -> bool:
    wide = [row for row in following if sum(map(bool, row)) > 1]
    earlier = [row for row in current if sum(map(bool, row)) > 1]
    if not wide or not earlier:
        return True
    is_alike = tuple(map(bool, wide[0])) in (tuple(map(bool, row)) for row in earlier)
    return not is_data(wide[0]) and (not is_alike or any(map(is_data, earlier)))
