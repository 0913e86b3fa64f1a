"""Tables with vertical rules between their columns."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pdfplumber import table as finder

from pytest_fmu_mt.documents.grid import Cell, TableRow, spread
from pytest_fmu_mt.documents.hyphens import Joiner
from pytest_fmu_mt.documents.pdf.printed import Box, Page, Word, lines_of
from pytest_fmu_mt.documents.pdf.rows import PrintedTable, cell_text, group_rows, row_texts

_TOLERANCE = 3.5  # joins the double borders that browsers draw
_MOST_RULES = 5_000  # more are a drawing


def take_tables(page: Page, joiner: Joiner) -> tuple[list[PrintedTable], Page]:
    """The ruled tables, and the page without their words."""
    tables = []
    for cells in _grids(page):
        box = _around(cells)
        inside = [word for word in page.words if box.holds(word)]
        table = _table(cells, inside, page.number, joiner)
        if table:
            tables.append(table)
            page = replace(page, words=tuple(word for word in page.words if not box.holds(word)))
    return tables, page


def _grids(page: Page) -> Iterator[list[Box]]:
    if len(page.rules) > _MOST_RULES:
        return
    rules = _merged(list(page.rules))
    for group in _connected(rules + _lintels(rules)):
        if len({rule.width > rule.height for rule in group}) < 2:
            continue
        # Many styles leave out the outer border, and a page break leaves a row open.
        box = _around(group)
        sides = [replace(box, right=box.left), replace(box, left=box.right)]
        ends = [replace(box, bottom=box.top), replace(box, top=box.bottom)]
        edges = [_edge(rule) for rule in _merged(group + sides + ends)]
        crossings = finder.edges_to_intersections(edges, _TOLERANCE, _TOLERANCE)
        if cells := [Box(*cell) for cell in finder.intersections_to_cells(crossings)]:
            yield cells


def _lintels(rules: list[Box]) -> list[Box]:
    """Tie together verticals of one length, as a table may have no horizontal rule on a page."""
    alike: defaultdict[tuple[int, int], list[Box]] = defaultdict(list)
    for rule in rules:
        if rule.height > rule.width and not any(other.width > other.height and _touch(rule, other) for other in rules):
            alike[round(rule.top), round(rule.bottom)].append(rule)
    return [replace(_around(group), bottom=group[0].top) for group in alike.values() if len(group) > 2]


def _edge(rule: Box) -> dict[str, Any]:
    if rule.width > rule.height:
        rule, orientation = replace(rule, bottom=rule.top), "h"
    else:
        rule, orientation = replace(rule, right=rule.left), "v"
    extent = {"x0": rule.left, "x1": rule.right, "top": rule.top, "bottom": rule.bottom, "doctop": rule.top}
    return extent | {"width": rule.width, "height": rule.height, "orientation": orientation}


def _merged(rules: list[Box]) -> list[Box]:
    edges = finder.merge_edges([_edge(rule) for rule in rules], _TOLERANCE, _TOLERANCE, _TOLERANCE, _TOLERANCE)
    return [Box(edge["x0"], edge["top"], edge["x1"], edge["bottom"]) for edge in edges]


def _connected(rules: list[Box]) -> list[list[Box]]:
    groups: list[list[Box]] = []
    for rule in rules:
        touched = [group for group in groups if any(_touch(rule, other) for other in group)]
        groups = [group for group in groups if group not in touched]
        groups.append([rule, *(other for group in touched for other in group)])
    return sorted(groups, key=lambda group: _around(group).width * _around(group).height)


def _touch(a: Box, b: Box) -> bool:
    return max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom) <= _TOLERANCE


def _around(boxes: list[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*((box.left, box.top, box.right, box.bottom) for box in boxes), strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def _table(boxes: list[Box], words: list[Word], page: int, joiner: Joiner) -> PrintedTable | None:
    outline = _around(boxes)
    lefts, tops = sorted({box.left for box in boxes}), sorted({box.top for box in boxes})
    contents = {box: [word for word in words if box.holds(word)] for box in boxes}
    is_frame = len({box.left for box, own in contents.items() if own}) < 2 and len(lefts) < 3
    # The grid lines of a chart and the boxes of a diagram leave words outside the cells, or most cells empty.
    is_drawing = sum(map(len, contents.values())) < len(words) or sum(map(bool, contents.values())) < len(boxes) / 6
    if is_frame or is_drawing or not words:
        return None
    padding = min(word.left - box.left for box, own in contents.items() for word in own)
    cells = [
        Cell(
            cell_text(lines_of(own), joiner, box.width - 2 * padding),
            tops.index(box.top),
            lefts.index(box.left),
            sum(box.top <= top < box.bottom for top in tops),
            sum(box.left <= left < box.right for left in lefts),
        )
        for box, own in contents.items()
    ]
    rows = spread(cells)
    if len(tops) <= 2:
        body = [word for word in words if word.middle >= tops[-1]]
        rows[-1:] = _unruled_rows(body, lefts[1:], outline, joiner) or rows[-1:]
    bold_header = all(word.bold for box, own in contents.items() if box.top == tops[0] for word in own)
    return PrintedTable(tuple(rows), (page,) * len(rows), outline, tuple(lefts[1:]), bold_header)


def _unruled_rows(words: list[Word], borders: list[float], outline: Box, joiner: Joiner) -> list[TableRow]:
    """The body of a table that has a rule below its header at most."""
    groups = group_rows(lines_of(words), borders) if words else []
    rows = [row_texts(group, borders, outline, joiner) for group in groups]
    return rows if len(rows) > 1 and all(sum(map(bool, row)) > 1 for row in rows) else []
