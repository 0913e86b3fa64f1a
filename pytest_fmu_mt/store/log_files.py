"""A file of values over time, as a table in which no row of data has been taken for a title, a header or a remark."""

from __future__ import annotations

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pytest_fmu_mt import files, tabular, units
from pytest_fmu_mt.errors import InputError, MtError, Place, Problem
from pytest_fmu_mt.limits import Limits
from pytest_fmu_mt.store.nodes import fold
from pytest_fmu_mt.tabular import CsvRow, CsvTable
from pytest_fmu_mt.units.spelling import says_no_unit

TIME_HEADERS = frozenset({"time", "t", "times", "seconds", "simtime", "simulationtime"})
DATE_HEADERS = frozenset({"date", "datetime", "date/time"})
STAMP_HEADERS = DATE_HEADERS | {"timestamp", "epoch", "unixtime"}
_VALUE = re.compile(r"[-+−－＋]?[.,．]?\d")  # in any script, and whatever follows
_NO_VALUE = re.compile(r"n/?a|n\.a\.|[-+]?(nan|inf)|null|none|err(or)?(:\d+)?|\?+|=.*", re.IGNORECASE)
_NARROW = str.maketrans("０１２３４５６７８９．－＋：／％", "0123456789.-+:/%")
_SAMPLE_ROWS = 200


def read_log_table(path: Path, limits: Limits) -> CsvTable:
    if path.suffix.lower() in (".xlsx", ".xlsm"):
        rows, separator = _sheet_rows(path, limits), ""
    else:
        rows, separator = tabular.split_rows(str(path), files.read_bytes(path), limits)
    for row in rows:
        if not all(map(str.isascii, row.cells)):
            row.cells[:] = [cell.translate(_NARROW) if _VALUE.match(cell) else cell for cell in row.cells]
    return tabular.table_of(str(path), rows, separator, _find_header, _holds_units)


def _is_spoilt(cell: str) -> bool:
    return bool(_NO_VALUE.fullmatch(cell)) or tabular.is_error_value(cell)


def _is_data(row: CsvRow) -> bool:
    if fold(re.split(r"[\[(]", row.cells[0])[0]) in TIME_HEADERS and not any(":" in cell for cell in row.cells):
        return False  # its columns may be numbered
    rest = [cell for cell in row.cells[1:] if cell]
    is_unnamed = bool(rest) and all(_VALUE.match(cell) or _is_spoilt(cell) for cell in rest)
    return bool(_VALUE.match(row.cells[0])) or _is_spoilt(row.cells[0]) or is_unnamed


def _holds_units(row: CsvRow, _below: CsvRow | None = None) -> bool:
    first = row.cells[0]
    if _VALUE.match(first) or _is_spoilt(first) or (says_no_unit(first) and _is_data(row)):
        return False
    return all(re.fullmatch(r"\[.*\]", cell) or says_no_unit(cell) or units.is_unit(cell) for cell in row.cells)


def _find_header(rows: list[CsvRow]) -> tuple[int, bool]:
    """Where the table starts, and whether with a header: the last row of names above the first values."""
    sample = rows[:_SAMPLE_ROWS]
    timed = [index for index, row in enumerate(sample) if _VALUE.match(row.cells[0]) and any(row.cells[1:])]
    if not timed:
        return tabular.find_header(rows)
    # A title may begin with a date, but stands alone and goes on in words.
    begun = (
        index for index in timed if index + 1 in timed or all(map(_VALUE.match, filter(None, sample[index].cells)))
    )
    first = next(begun, timed[0])
    first = next(
        (i for i in timed if 0 < i < first and all(sample[i - 1].cells) and any(sample[i - 1].cells[1:])), first
    )
    named = [index for index, row in enumerate(sample[:first]) if any(row.cells[1:]) and not _is_data(row)]
    if len(named) > 1 and named[-2] == named[-1] - 1 and _holds_units(sample[named[-1]]):
        named.pop()
    elif named and tabular.is_comment(sample[named[-1]]):
        named = [index for index in named if not tabular.is_comment(sample[index])] or named
    if named:
        return named[-1], True
    while first and _is_data(sample[first - 1]):
        first -= 1
    return first, False


def _sheet_rows(path: Path, limits: Limits) -> list[CsvRow]:
    """The rows of a workbook's first visible sheet."""
    data = files.read_bytes(path)
    try:
        unpacked = sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist())
        limits.check("document_bytes", unpacked, f"{path}: the unpacked size in bytes")
        rows = []
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions
            for line, pair in enumerate(zip(_sheet(data, values=True), _sheet(data, values=False), strict=True), 1):
                limits.check("samples", line - 1, f"{path}: the number of rows")
                if any(cells := list(map(_cell_text, *pair))):
                    rows.append(CsvRow(line, cells))
    except MtError:
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise
        raise InputError(Problem(f"cannot be read as a workbook: {error}", Place(str(path)))) from None
    width = max((len(row.cells) for row in rows), default=0)
    limits.check("document_bytes", width * len(rows), f"{path}: the number of cells")
    return [CsvRow(row.line, row.cells + [""] * (width - len(row.cells))) for row in rows]


def _sheet(data: bytes, *, values: bool) -> Iterator[Any]:
    import openpyxl

    workbook = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=values)
    sheet: Any = next(sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible")
    sheet.reset_dimensions()  # some programs state them wrongly
    yield from sheet.iter_rows()


def _cell_text(cell: Any, written: Any) -> str:
    value = cell.value
    if value is None:
        is_uncomputed = written.data_type == "f" and cell.data_type != "str"
        return "=formula with no saved value" if is_uncomputed else ""
    if isinstance(value, datetime.timedelta):
        return f"{value.total_seconds()!r} s"
    if isinstance(value, int | float) and "%" in re.sub(r'"[^"]*"|\\.', "", cell.number_format):
        return f"{value * 100:.15g}%"
    return " ".join(str(value).split())
