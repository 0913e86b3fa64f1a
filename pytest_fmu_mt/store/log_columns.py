"""What a log's header says: which column holds the times, and the units that names end in."""

from __future__ import annotations

import re
from collections.abc import Collection

from pytest_fmu_mt import units
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.store.log_files import DATE_HEADERS, STAMP_HEADERS, TIME_HEADERS
from pytest_fmu_mt.store.nodes import fold, shown
from pytest_fmu_mt.tabular import CsvTable
from pytest_fmu_mt.units.quantities import parse_number

MIDNIGHT = " 00:00:00"  # how a workbook holds a date
_ENDING = re.compile(r"(?P<stem>.+?)(?P<joint>[ _]|(?=°))(?P<unit>[^ _]+)")
_WORDS = ("in", "min")  # inlet and minimum, more often than inches and minutes
_CLOCK = re.compile(r".*(time|zeit|elapsed).*|t|s|secs?|seconds?|sekunden?|temps|tiempo|tempo|tijd|tid|aika|czas|epoch")
_COUNTER = re.compile(r"(sample|scan|row|record|line|frame|point|index|idx|id)?(s|no\.?|nr\.?|number|index|#)?|[ink]")


def time_columns(table: CsvTable, of_values: Collection[str]) -> tuple[int, ...]:
    """The column of times, or those of the date and of the time of day. Names in `of_values` are unlikely to be it."""

    def first(names: frozenset[str]) -> list[int]:
        return [index for index, name in enumerate(table.header) if fold(name) in names and is_plain(index)][:1]

    def is_plain(index: int) -> bool:
        name, unit = table.header[index], table.units[index]
        is_temperature = name == "T" or (name == "t" and unit is not None and not _is_time(unit))
        return not is_temperature or ":" in table.rows[0][index]

    time, date, stamp = first(TIME_HEADERS), first(DATE_HEADERS), first(STAMP_HEADERS)
    if time and date and ":" in table.rows[0][time[0]] and ":" not in table.rows[0][date[0]].removesuffix(MIDNIGHT):
        return date[0], time[0]
    return ((time or stamp or [_likeliest_time(table, of_values)])[0],)


def time_unit(table: CsvTable, index: int) -> str | None:
    """A column's stated unit, else the one that a name such as time_ms ends in."""
    ending = _ENDING.fullmatch(table.header[index])
    if table.units[index] or not ending or (index and ending["stem"] == "T"):
        return table.units[index]
    return ending["unit"] if _CLOCK.fullmatch(fold(ending["stem"])) and _is_time(ending["unit"]) else None


def name_and_unit(label: str, variable: Variable) -> tuple[str, str | None]:
    """Split 'Ti °C' or 'Ti_degC', if the ending is a unit of the variable's quantity."""
    ending, own = _ENDING.fullmatch(label), {fold(name) for name in (variable.name, variable.spec_name) if name}
    if not ending or not variable.unit or fold(label) in own:
        return label, None
    stem, unit = ending["stem"], ending["unit"]
    is_subscript = len(unit) == 1 and unit.isalpha() and fold(stem) not in own
    if is_subscript or unit in _WORDS or not (units.is_unit(unit) and units.compatible(unit, variable.unit)):
        return label, None
    return stem, unit


def _likeliest_time(table: CsvTable, of_values: Collection[str]) -> int:
    """Where no name settles it, since T may be a temperature and the first column a count of rows."""
    header = table.header
    if ":" in table.rows[0][0]:
        return 0
    open_ = [index for index, name in enumerate(header) if name not in of_values]
    timed = [index for index in open_ if _is_time(time_unit(table, index))]
    rising = [index for index in timed if _rises(table, index)]
    letter = [index for index, name in enumerate(header) if name == "T" and not table.units[index]]
    is_named = header[0] != "T" and not table.units[0] and bool(_CLOCK.fullmatch(fold(header[0])))
    if 0 in rising or (0 in open_ and is_named) or (0 in timed and not rising and _CLOCK.fullmatch(fold(header[0]))):
        return 0
    is_counter = bool(_COUNTER.fullmatch(fold(header[0])))
    rival = [0] if 0 in open_ and not (is_counter or table.units[0]) and _rises(table, 0) else []
    if len(header) == 2 and (rival or is_counter) and not letter:
        return 0
    if found := rising or (timed if is_counter else []):
        found = [index for index in found if _CLOCK.fullmatch(fold(header[index]))] or found
    elif not (found := letter[:1]) or (rival and (found[0] not in open_ or not _rises(table, found[0]))):
        return 0
    elif _numbers(table, found[0])[:1] == [0]:
        return found[0]
    if len(found := sorted({*rival, *found})) > 1:
        names = " or ".join(shown(header[index]) for index in found)
        raise MtError(f"the times may be in the column {names}; call the right one 'time'")
    return found[0]


def _is_time(unit: str | None) -> bool:
    return unit is not None and units.is_unit(unit) and units.compatible(unit, "s")


def _rises(table: CsvTable, index: int) -> bool:
    numbers = _numbers(table, index)
    return len(set(numbers)) > 1 and numbers == sorted(numbers)


def _numbers(table: CsvTable, index: int) -> list[float]:
    """Cells that cannot be read are reported once their column is chosen."""
    numbers = []
    for row in table.rows:
        try:
            numbers.append(parse_number(row[index]))
        except (MtError, ValueError):
            continue
    return numbers
