"""The points of a `table` signal, written in the file or read from a CSV file beside it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from pytest_fmu_mt import units
from pytest_fmu_mt.errors import InputError, MtError, Place, Problem
from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.store import leaves
from pytest_fmu_mt.store.nodes import Node, Problems, fold, hint, located, match, read_all, shown
from pytest_fmu_mt.store.scope import Scope

if TYPE_CHECKING:
    from pytest_fmu_mt import tabular

_TimedLevels = tuple[tuple[float, float], ...]

_TIME = Variable("time", "local", unit="s")
_TIME_HEADERS = frozenset({"time", "t", "times", "seconds", "simtime", "simulationtime"})
_MOST_PROBLEMS = 5  # a wrong unit or column spoils every row


def inline_points(node: Node, variable: Variable) -> _TimedLevels:
    if node.is_empty:
        raise node.error("expected a list of [time, value] pairs, found nothing")
    return _points(read_all(node.items(), lambda item: leaves.pair(item, "a list of [time, value] pairs")), variable)


def file_points(file: Node, column: Node | None, variable: Variable, scope: Scope) -> _TimedLevels:
    path = scope.folder / file.text().replace("\\", "/")
    key = (path, column.text() if column else None, variable.name)
    if key not in scope.tables:
        table = _table(file, path, scope)
        time = next((i for i, name in enumerate(table.header) if fold(name) in _TIME_HEADERS), 0)
        if not table.rows:
            raise file.error(f"{path} has no rows of values")
        index = _named_column(table, time, column) if column else _own_column(table, time, file, variable, scope)
        cells = zip(_cells(table, path, time, _TIME), _cells(table, path, index, variable), strict=True)
        scope.tables[key] = _points(cells, variable)
    return scope.tables[key]


def _table(file: Node, path: Path, scope: Scope) -> tabular.CsvTable:
    from pytest_fmu_mt import tabular

    try:
        if not path.is_file():
            raise MtError(f"there is no file {path}; the path counts from the folder of the relation")
        located(file, scope.limits.check, "document_bytes", path.stat().st_size, f"the size in bytes of {path}")
        return tabular.read_table(path, scope.limits)
    except InputError:
        raise
    except (MtError, OSError) as error:
        raise file.error(str(error)) from None


def _find(table: tabular.CsvTable, word: str, node: Node) -> int | None:
    name = match(word, table.header)
    if name and table.header.count(name) > 1:
        raise node.error(f"the file has more than one column {shown(name)}")
    return table.header.index(name) if name else None


def _named_column(table: tabular.CsvTable, time: int, column: Node) -> int:
    word = column.text()
    numbered = {str(index + 1): index for index in range(len(table.header))}
    index = _find(table, word, column)
    index = numbered.get(word) if index is None else index
    if index is None or index == time:
        names = [name for index, name in enumerate(table.header) if name and index != time]
        raise column.error(f"the file has no column of values {shown(word)}{hint(word, names)}")
    return index


def _own_column(table: tabular.CsvTable, time: int, file: Node, variable: Variable, scope: Scope) -> int:
    """The column that is named for the variable, else the only one besides the time."""
    others = [index for index in range(len(table.header)) if index != time]
    for word in filter(None, (variable.name, variable.spec_name)):
        if (index := _find(table, word, file)) is not None and index != time:
            return index
    if not others:
        raise file.error(f"{file.text()} needs a column of times and a column of values")
    if len(others) > 1:
        raise file.error(f"no column is called {variable.name}; choose one with 'column', by name or by number from 1")
    name = table.header[others[0]]
    if name in scope.interface.variables and scope.base(scope.interface.variables[name]).name != variable.name:
        raise file.error(f"its column {name} is named for another variable; if that is meant, add 'column: {name}'")
    return others[0]


def _cells(table: tabular.CsvTable, path: Path, index: int, variable: Variable) -> Iterator[Node]:
    """A column, in the variable's unit. The conversion is worked out once, since files can be long."""
    key, unit = table.header[index] or f"column {index + 1}", table.units[index]
    header = Node(unit, Place(str(path)), key)
    offset = located(header, units.convert, 0.0, unit, variable)
    scale = located(header, units.convert, 1.0, unit, variable, difference=True)
    for row, line in zip(table.rows, table.lines, strict=True):
        cell = Node(row[index], Place(str(path), line), key)
        if (scale, offset) != (1, 0) and leaves.is_number(cell):
            cell.value = repr(leaves.number(cell) * scale + offset)
        yield cell


def _points(pairs: Iterable[tuple[Node, Node]], variable: Variable) -> _TimedLevels:
    problems = Problems()
    points: list[tuple[float, float]] = []
    for time, level in pairs:
        with problems:
            point = leaves.seconds(time), leaves.allowed(level, leaves.amount(level, variable), variable)
            if points and point[0] < points[-1][0]:
                raise time.error(f"the time {point[0]:g} s comes after {points[-1][0]:g} s; times must not go back")
            points.append(point)
        if len(problems) >= _MOST_PROBLEMS:
            raise InputError(*problems.found, Problem("the points after this one were not checked", time.place))
    problems.raise_any()
    return tuple(points)
