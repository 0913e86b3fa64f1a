"""The reading order of a page, in one column or two."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from pytest_fmu_mt.documents.pdf.printed import Page, TextLine, lines_of
from pytest_fmu_mt.documents.pdf.rows import PagePart, PrintedTable


def arrange(page: Page, tables: list[PrintedTable], margin: float) -> list[PagePart]:
    """Put lines and tables in reading order. A right column is moved under the left, so that indents compare."""
    lines = lines_of(page.words, page.number)
    edge = max((line.right for line in lines), default=margin)
    if edge < 0.52 * page.width and sum(line.right > 0.9 * edge for line in lines) > 5:
        margin = edge  # the second column is empty
    lines = [replace(line, margin=margin) for line in lines]
    parts = _downwards([*lines, *tables])
    gutter = _find_gutter(lines, page.width)
    if gutter is None:
        return parts
    ordered: list[PagePart] = []
    for index, (is_across, group) in enumerate(groupby(parts, lambda part: _crosses(part, gutter))):
        band = list(group)
        left, right = _side(band, 0, gutter, page), _side(band, gutter, page.width, page)
        if is_across or not _are_columns(left, right):
            ordered += band
            continue
        shift = min(part.left for part in left) - min(part.left for part in right)
        edge = max(max(part.right for part in left), max(part.right for part in right) + shift)
        for frame, side, distance in ((2 * index + 1, left, 0.0), (2 * index + 2, right, shift)):
            ordered += [
                replace(part.shifted(distance), frame=frame, margin=edge) if isinstance(part, TextLine) else part
                for part in side
            ]
    return ordered


def _downwards(parts: Sequence[PagePart]) -> list[PagePart]:
    return sorted(parts, key=lambda part: part.baseline)


def _crosses(part: PagePart, x: float) -> bool:
    if isinstance(part, PrintedTable):
        return part.left < x < part.right
    return any(word.left - 0.3 * word.size < x < word.right + 0.3 * word.size for word in part.words)


def _find_gutter(lines: list[TextLine], width: float) -> float | None:
    """The place near the middle that the fewest lines cross, if several lines end just before it."""
    places = range(int(0.42 * width), int(0.58 * width), max(1, int(width / 300)))
    crossings = {x: sum(_crosses(line, x) for line in lines) for x in places}
    fewest = min(crossings.values(), default=0)
    best = [x for x in places if crossings[x] == fewest]
    return best[-1] if best and len(lines) - fewest >= 4 else None


def _side(band: list[PagePart], left: float, right: float, page: Page) -> list[PagePart]:
    words = [word for part in band if isinstance(part, TextLine) for word in part.words if left <= word.centre < right]
    tables = [part for part in band if isinstance(part, PrintedTable) and left <= part.left < right]
    return _downwards([*lines_of(words, page.number), *tables])


def _are_columns(left: list[PagePart], right: list[PagePart]) -> bool:
    """Whether both sides hold running text of about one width, which the halves of a table do not."""
    if not (left and right):
        return False
    widths = [max(part.right for part in side) - min(part.left for part in side) for side in (left, right)]
    full_lines = []
    for side in (left, right):
        lines = [part for part in side if isinstance(part, TextLine)]
        full = [line for line in lines if line.right - line.left > 0.7 * max(widths) and _is_running_text(line)]
        full_lines.append(len(full) if len(full) >= 0.2 * len(lines) else 0)
    return sum(full_lines) >= 5 and (min(full_lines) >= 1 or _are_independent(left, right))


def _are_independent(left: list[PagePart], right: list[PagePart]) -> bool:
    """Whether the sides' lines are out of step, as when one column holds mostly lists and tables."""
    in_step = sum(any(abs(a.baseline - b.baseline) < 0.5 for a in left) for b in right)
    worded = [sum(isinstance(part, TextLine) and _is_running_text(part) for part in side) for side in (left, right)]
    return in_step < min(len(left), len(right)) / 3 and min(worded) >= 3


def _is_running_text(line: TextLine) -> bool:
    inner_gaps = [right - left for left, right in line.wide_gaps if left != line.words[0].right]
    return len(line.words) >= 4 and max(inner_gaps, default=0) < 2 * line.size
