"""The points of a `table` signal, written in the file or read from a log beside it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from pytest_fmu_mt import units
from pytest_fmu_mt.errors import InputError, MtError, Place, Problem
from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.relations.mr import Log
from pytest_fmu_mt.store import leaves
from pytest_fmu_mt.store.nodes import Node, Problems, hint, located, match, read_all, shown
from pytest_fmu_mt.store.scope import Scope

if TYPE_CHECKING:
    from pytest_fmu_mt import tabular
    from pytest_fmu_mt.store.timestamps import LogTimes

_TimedLevels = tuple[tuple[float, float], ...]

FILE_KEYS = ("column", "offset", "max_gap")  # they say how to read a `file`
_MOST_PROBLEMS = 5  # a wrong unit or column spoils every row


def inline_points(node: Node, variable: Variable) -> _TimedLevels:
    if node.is_empty:
        raise node.error("expected a list of [time, value] pairs, found nothing")
    pairs = read_all(node.items(), lambda item: leaves.pair(item, "a list of [time, value] pairs"))
    seconds = read_all((time for time, _ in pairs), leaves.seconds)
    return _points(((time, at, level) for (time, level), at in zip(pairs, seconds, strict=True)), variable)


def read_log(nodes: Mapping[str, Node], variable: Variable, scope: Scope, *, replayed: bool) -> Log:
    """Read the column that `file`, `column`, `offset` and `max_gap` describe. An input's is `replayed`."""
    path = scope.folder / nodes["file"].text().replace("\\", "/")
    key = (path, variable.name, replayed, *(nodes[name].text() if name in nodes else None for name in FILE_KEYS))
    if key not in scope.logs:
        scope.logs[key] = _log(path, nodes, variable, scope, replayed)
    return scope.logs[key]


def replayed_points(log: Log, *, held: bool) -> _TimedLevels:
    """The log's points from time 0 on."""
    first = int(log.times.searchsorted(0.0))
    points = tuple(zip(log.times[first:].tolist(), log.values[first:].tolist(), strict=True))
    if not first or log.times[first] == 0:
        return points
    return ((0.0, float(log.values[first - 1] if held else np.interp(0.0, log.times, log.values))), *points)


def _log(path: Path, nodes: Mapping[str, Node], variable: Variable, scope: Scope, replayed: bool) -> Log:
    from pytest_fmu_mt.store.log_columns import name_and_unit, time_columns

    file = nodes["file"]
    if path not in scope.tables:
        scope.tables[path] = _table(file, path, scope)
    table = scope.tables[path]
    if not table.rows:
        raise file.error(f"{path} has no rows of values")
    wanted = nodes["column"].text() if "column" in nodes else variable.spec_name
    of_values = {name for name in table.header if name in scope.interface.variables or name == wanted}
    clock = located(file, time_columns, table, of_values)
    if "column" in nodes:
        index = _named_column(table, clock, nodes["column"])
    else:
        index = _own_column(table, clock, file, variable, scope)
    stamps, times = _times(table, path, clock)
    offset = times.offset(nodes["offset"]) if "offset" in nodes else 0.0
    if "offset" not in nodes and times.seconds[0] < 0:
        raise stamps[0].error(f"{shown(stamps[0].text())} must not be negative, unless an 'offset' is given")
    max_gap = leaves.positive_seconds(nodes["max_gap"]) if "max_gap" in nodes else None
    name, unit = table.header[index], table.units[index]
    if not unit and name not in scope.interface.variables:
        unit = name_and_unit(name, variable)[1]
    rows = zip(stamps, times.seconds, _cells(table, path, index, unit, variable), strict=True)
    kept = [row for row in rows if not (max_gap and row[2].is_empty)]
    if not kept:
        raise file.error(f"{path} has no values for {variable.name}")
    seconds, values = np.array(_points(kept, variable, in_range=replayed)).T
    if offset and offset >= seconds[-1]:
        raise nodes["offset"].error(f"this is {offset:g} s into a log that ends at {seconds[-1]:g} s")
    seconds = np.round(seconds - offset, 9) if offset else seconds
    if replayed and max_gap:
        for row in np.flatnonzero((np.diff(seconds) > max_gap * (1 + 1e-9)) & (seconds[1:] > 0))[:1]:
            gap = seconds[row + 1] - seconds[row]
            raise kept[row][2].error(f"the next value comes {gap:g} s later, which is more than max_gap")
    return Log(file.text(), seconds, values, None if "offset" in nodes else times.origin)


def _table(file: Node, path: Path, scope: Scope) -> tabular.CsvTable:
    from pytest_fmu_mt.store.log_files import read_log_table

    try:
        if not path.is_file():
            raise MtError(f"there is no file {path}; the path counts from the folder of the relation")
        located(file, scope.limits.check, "document_bytes", path.stat().st_size, f"the size in bytes of {path}")
        return read_log_table(path, scope.limits)
    except InputError:
        raise
    except (MtError, OSError) as error:
        raise file.error(str(error)) from None


def _times(table: tabular.CsvTable, path: Path, columns: tuple[int, ...]) -> tuple[list[Node], LogTimes]:
    from pytest_fmu_mt.store.log_columns import MIDNIGHT, time_unit
    from pytest_fmu_mt.store.timestamps import read_times

    *date, time = columns
    key = table.header[time] or f"column {time + 1}"
    cells = [
        Node(" ".join([*(row[day].removesuffix(MIDNIGHT) for day in date), row[time]]), Place(str(path), line), key)
        for row, line in zip(table.rows, table.lines, strict=True)
    ]
    return cells, read_times(cells, time_unit(table, time))


def _find(table: tabular.CsvTable, word: str, node: Node) -> int | None:
    name = match(word, table.header)
    if name and table.header.count(name) > 1:
        raise node.error(f"the file has more than one column {shown(name)}")
    return table.header.index(name) if name else None


def _named_column(table: tabular.CsvTable, clock: tuple[int, ...], column: Node) -> int:
    word = column.text()
    numbered = {str(index + 1): index for index in range(len(table.header))}
    index = _find(table, word, column)
    index = numbered.get(word) if index is None else index
    if index is None or index in clock:
        names = [name for index, name in enumerate(table.header) if name and index not in clock]
        raise column.error(f"the file has no column of values {shown(word)}{hint(word, names)}")
    return index


def _own_column(table: tabular.CsvTable, clock: tuple[int, ...], file: Node, variable: Variable, scope: Scope) -> int:
    """The column that is named for the variable, else the only one besides the time."""
    from pytest_fmu_mt.store.log_columns import name_and_unit

    others = [index for index in range(len(table.header)) if index not in clock]
    for word in filter(None, (variable.name, variable.spec_name)):
        if (index := _find(table, word, file)) is not None and index not in clock:
            return index
    unclaimed = [index for index in others if table.header[index] not in scope.interface.variables]
    with_unit = [index for index in unclaimed if name_and_unit(table.header[index], variable)[0] == variable.name]
    if len(with_unit) == 1:
        return with_unit[0]
    if not others:
        raise file.error(f"{file.text()} needs a column of times and a column of values")
    if len(others) > 1:
        raise file.error(f"no column is called {variable.name}; choose one with 'column', by name or by number from 1")
    name = table.header[others[0]]
    if name in scope.interface.variables and scope.base(scope.interface.variables[name]).name != variable.name:
        raise file.error(f"its column {name} is named for another variable; if that is meant, add 'column: {name}'")
    return others[0]


def _cells(table: tabular.CsvTable, path: Path, index: int, unit: str | None, variable: Variable) -> Iterator[Node]:
    """A column, in the variable's unit. The conversion is worked out once, since files can be long."""
    key = table.header[index] or f"column {index + 1}"
    header = Node(unit, Place(str(path)), key)
    offset = located(header, units.convert, 0.0, unit, variable)
    scale = located(header, units.convert, 1.0, unit, variable, difference=True)
    for row, line in zip(table.rows, table.lines, strict=True):
        cell = Node(row[index], Place(str(path), line), key)
        if row[index].endswith(("-", "−")) and row[index][-2:-1].isdigit():
            raise cell.error(f"{shown(row[index])} ends in a minus; put the sign in front")
        if (scale, offset) != (1, 0) and leaves.is_number(cell):
            cell.value = repr(leaves.number(cell) * scale + offset)
        yield cell


def _points(rows: Iterable[tuple[Node, float, Node]], variable: Variable, *, in_range: bool = True) -> _TimedLevels:
    problems = Problems()
    points: list[tuple[float, float]] = []
    for time, seconds, level in rows:
        with problems:
            size = leaves.amount(level, variable)
            point = seconds, leaves.allowed(level, size, variable) if in_range else size
            if points and point[0] < points[-1][0]:
                raise time.error(f"the time {point[0]:g} s comes after {points[-1][0]:g} s; times must not go back")
            points.append(point)
        if len(problems) >= _MOST_PROBLEMS:
            raise InputError(*problems.found, Problem("the points after this one were not checked", time.place))
    problems.raise_any()
    return tuple(points)
