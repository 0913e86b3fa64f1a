"""CSV files as people and spreadsheets save them."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice

from pytest_fmu_mt import files, units
from pytest_fmu_mt.errors import InputError, Place, Problem
from pytest_fmu_mt.limits import DEFAULT_LIMITS, Limits
from pytest_fmu_mt.units.spelling import says_no_unit

# The comma comes late because it also occurs in numbers and prose.
_SEPARATORS = "\t;|,"
_SAMPLE_ROWS = 200
_NUMERIC = re.compile(r"[-+−]?[0-9.,]*[0-9]\.?(?:[eE][-+−]?[0-9]+)?")
_COMMA_OR_THOUSANDS = re.compile(r"[-+−]?[1-9][0-9]{0,2},[0-9]{3}")
_POINT_OR_THOUSANDS = re.compile(r"[-+−]?[1-9][0-9]{0,2}\.[0-9]{3}")
_ERROR_VALUE = re.compile(r"#[^\sa-z#]+[!?]|#(?:[A-ZН]/[A-ZД]|NV|SAKNAS|PUUTTUU|BEZUG|GETTING_DATA|#{2,})")
_UNIT_IN_HEADER = re.compile(r"(?P<name>.+?) ?(?:\[(?P<square>[^\[\]]*)\]|\((?P<round>.*)\)|(?: in |/|, )(?P<bare>.+))")


@dataclass(frozen=True)
class CsvTable:
    header: tuple[str, ...]  # without units; empty texts if the file starts with numbers
    units: tuple[str | None, ...]  # per column, from its header or from a row of units below it
    rows: tuple[
        tuple[str, ...], ...
    ]  # as long as the header. Where the file settles what 1,234 means, it is respelled.
    lines: tuple[int, ...]  # where each row starts in the file
    title: tuple[str, ...] = ()  # the lines above the header


@dataclass(frozen=True)
class CsvRow:
    line: int
    cells: list[str]


def read_table_bytes(name: str, data: bytes, limits: Limits = DEFAULT_LIMITS) -> CsvTable:
    return table_of(name, *split_rows(name, data, limits), find_header, _holds_units)


def split_rows(name: str, data: bytes, limits: Limits) -> tuple[list[CsvRow], str]:
    """The rows that are not empty, and their separator."""
    limits.check("document_bytes", len(data), f"{name}: the size in bytes")
    text = files.decode(data)
    limits.check("samples", text.count("\n") - 1, f"{name}: the number of rows")
    text, separator = _find_separator(name, text)
    return _split(name, text, separator), separator


def table_of(
    name: str,
    rows: list[CsvRow],
    separator: str,
    find_start: Callable[[list[CsvRow]], tuple[int, bool]],
    holds_units: Callable[[CsvRow, CsvRow], bool],
) -> CsvTable:
    """Take rows apart into title, header, units and body. Those of a workbook have no separator."""
    if not rows:
        raise InputError(Problem("holds no table", Place(name)))
    rows = _without_left_margin(rows)
    start, has_header = find_start(rows)
    title = tuple(" ".join(filter(None, row.cells)) for row in rows[:start])
    labels, body = _take_header(rows[start:], has_header)
    body = _fit(name, [row for row in body if not is_comment(row)], len(labels), separator)
    header, column_units = zip(*map(_split_unit, labels), strict=True)
    if len(body) > 1 and holds_units(body[0], body[1]):
        below = [None if says_no_unit(cell) else cell.strip("[]") for cell in body.pop(0).cells]
        column_units = tuple(own or other for own, other in zip(column_units, below, strict=True))
    if separator:
        _settle_decimal_commas(name, body)
    return CsvTable(
        header, column_units, tuple(tuple(row.cells) for row in body), tuple(row.line for row in body), title
    )


def _find_separator(name: str, text: str) -> tuple[str, str]:
    if declared := re.match(r'"?sep=(.)"?(?=\n)', text, re.IGNORECASE):
        if declared[1] in _SEPARATORS:
            return text[declared.end() :], declared[1]
        raise InputError(
            Problem(f"'{declared[1]}' cannot be the separator; use a comma, semicolon or tab", Place(name, 1))
        )
    for separators in (_SEPARATORS, " "):
        agreement = {separator: _agreement(name, text, separator) for separator in separators}
        best = max(agreement, key=lambda separator: agreement[separator])
        # In "0 0,5" the comma splits every row but the header.
        if agreement[best] > 0 and not (best == "," and _is_spaced_with_decimal_commas(text)):
            return text, best
    return text, _SEPARATORS[0]


def _is_spaced_with_decimal_commas(text: str) -> bool:
    last_line = text.rstrip().rpartition("\n")[2].split()
    return len(last_line) > 1 and all(_NUMERIC.fullmatch(cell) and cell[0] != "," for cell in last_line)


def _agreement(name: str, text: str, separator: str) -> int:
    """How many of the first rows split into the same number of cells, if that is two or more."""
    try:
        rows = _split(name, text, separator, _SAMPLE_ROWS)
    except InputError:
        return 0
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1 and not is_comment(row))
    if separator == " " and not any(_NUMERIC.fullmatch(cell) for row in rows[-1:] for cell in row.cells[:1]):
        return 0
    return max(widths.values(), default=0)


def _split(name: str, text: str, separator: str, most: int | None = None) -> list[CsvRow]:
    """The rows that are not empty."""
    lines = (line.strip(" \n") + "\n" for line in io.StringIO(text)) if separator == " " else io.StringIO(text)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in islice(reader, most):
            if cells and separator in cells[0] and not any(cells[1:]) and separator != " ":
                cells = _unquote_line(cells, separator)
            if any(cell.strip() for cell in cells):
                rows.append(CsvRow(line, [" ".join(cell.split()) for cell in cells]))
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(Problem(f"cannot be read as CSV: {error}", Place(name, line))) from None
    if most is None and text.count('"') % 2 and rows and reader.line_num > rows[-1].line + text.endswith("\n\n"):
        raise InputError(Problem("a quotation mark is never closed", Place(name, rows[-1].line)))
    return rows


def _unquote_line(cells: list[str], separator: str) -> list[str]:
    """A spreadsheet that took a whole line for one cell saves that line in quotes, and may pad it with empty cells."""
    inner = next(csv.reader([cells[0].replace("\n", " ")], delimiter=separator, skipinitialspace=True))
    is_padded_line = len(inner) == len(cells) and f"{separator} " not in cells[0]
    return inner if len(cells) == 1 or is_padded_line else cells


def _without_left_margin(rows: list[CsvRow]) -> list[CsvRow]:
    margin = min(next(index for index, cell in enumerate(row.cells) if cell) for row in rows)
    return [CsvRow(row.line, row.cells[margin:]) for row in rows] if margin else rows


def is_error_value(cell: str) -> bool:
    """Whether a spreadsheet wrote this for a value that it could not work out or show, in any of its languages."""
    return bool(_ERROR_VALUE.fullmatch(cell))


def is_comment(row: CsvRow) -> bool:
    if is_error_value(row.cells[0]) and (row.cells[0].strip("#") or any(row.cells[1:])):
        return False
    return row.cells[0].startswith(("#", "//")) and not re.fullmatch(r"#\d+", row.cells[0])


def _filled(row: CsvRow) -> int:
    return sum(map(bool, row.cells))


def _is_numbers(row: CsvRow) -> bool:
    return all(_NUMERIC.fullmatch(cell) for cell in row.cells if cell)


def find_header(rows: list[CsvRow]) -> tuple[int, bool]:
    """Where the table starts, and whether with a header."""
    start = _first_row(rows)
    return start, not _NUMERIC.fullmatch(rows[start].cells[0])


def _first_row(rows: list[CsvRow]) -> int:
    """Skip titles and remarks, which are narrower than the table or stand further from its numbers."""
    sample = rows[:_SAMPLE_ROWS]
    first_numbers = next((index for index, row in enumerate(sample) if _is_numbers(row) and _filled(row) > 1), None)
    if first_numbers is not None and all(_NUMERIC.fullmatch(row.cells[0]) for row in sample[first_numbers:][:3]):
        while first_numbers and _NUMERIC.fullmatch(sample[first_numbers - 1].cells[0]):
            first_numbers -= 1  # a row with a bad or missing value
        above = first_numbers - 1
        if above > 0 and _holds_units(sample[above], sample[first_numbers]) and _filled(sample[above - 1]) > 1:
            above -= 1
        return above if above >= 0 and _filled(sample[above]) > 1 else first_numbers
    usual = Counter(map(_filled, sample)).most_common()
    needed = max(width for width, count in usual if count == usual[0][1])
    needed = max(needed, min(2, max(map(_filled, sample))))
    return next(index for index, row in enumerate(sample) if _filled(row) >= needed)


def _take_header(rows: list[CsvRow], has_header: bool) -> tuple[list[str], list[CsvRow]]:
    first = rows[0].cells
    width = max((index + 1 for row in rows for index, cell in enumerate(row.cells[: len(first)]) if cell), default=1)
    if not has_header:
        return [""] * width, rows
    labels = first[:width]
    if labels[0] == "#" and len(rows) > 1 and len(rows[1].cells) < width:
        labels = labels[1:]
    return [re.sub(r"^# ?(?=\w)", "", labels[0]), *labels[1:]], rows[1:]


def _fit(name: str, rows: list[CsvRow], width: int, separator: str) -> list[CsvRow]:
    for row in rows:
        if any(row.cells[width:]):
            hint = "; put a cell with a comma in quotes, or separate with semicolons" if separator == "," else ""
            message = f"has {len(row.cells)} cells, but the header has {width}{hint}"
            raise InputError(Problem(message, Place(name, row.line)))
    return [CsvRow(row.line, row.cells[:width] + [""] * (width - len(row.cells))) for row in rows]


def _split_unit(label: str) -> tuple[str, str | None]:
    """'time [min]', 'T (°C)' or 'p in bar'; but x[1], der(m) and a/s are names."""
    match = _UNIT_IN_HEADER.fullmatch(label) if len(label) < 300 else None
    if match is None:
        return label, None
    name, unit = match["name"].strip(), (match["square"] or match["round"] or match["bare"] or "").strip()
    spaced = label[len(name)] in " ,"
    if match["square"] is not None:
        is_unit = spaced or not re.fullmatch(r"[\d, ]+", unit)
    else:
        is_unit = name not in ("der", "previous") and (says_no_unit(unit) or units.is_unit(unit))
    if not is_unit:
        return label, None
    return name, None if says_no_unit(unit) else unit


def _holds_units(row: CsvRow, below: CsvRow) -> bool:
    if _NUMERIC.fullmatch(row.cells[0]) or not _NUMERIC.fullmatch(below.cells[0]):
        return False
    return all(re.fullmatch(r"\[.*\]", cell) or says_no_unit(cell) or units.is_unit(cell) for cell in row.cells)


def _settle_decimal_commas(name: str, rows: list[CsvRow]) -> None:
    """Respell 1,234 where the file's other numbers show which mark is the decimal one."""
    numbers = {cell for row in rows for cell in row.cells if _NUMERIC.fullmatch(cell)}
    clear = [
        cell for cell in numbers if not (_COMMA_OR_THOUSANDS.fullmatch(cell) or _POINT_OR_THOUSANDS.fullmatch(cell))
    ]
    decimal_marks = {marks[-1] for cell in clear if (marks := re.findall("[.,]", cell)) and marks.count(marks[-1]) == 1}
    if len(decimal_marks) != 1:
        return
    for row in rows:
        for column, cell in enumerate(row.cells):
            if _COMMA_OR_THOUSANDS.fullmatch(cell):
                row.cells[column] = cell.replace(",", "." if "," in decimal_marks else "")
            elif "," in decimal_marks and _POINT_OR_THOUSANDS.fullmatch(cell):
                message = f"'{cell}' is ambiguous in a file with decimal commas; save it without thousands separators"
                raise InputError(Problem(message, Place(name, row.line)))
