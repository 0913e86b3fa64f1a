"""Tables whose columns are set off by white space alone."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import pairwise

from pytest_fmu_mt.documents.grid import is_data
from pytest_fmu_mt.documents.hyphens import Joiner
from pytest_fmu_mt.documents.pdf.printed import Box, Page, TextLine
from pytest_fmu_mt.documents.pdf.rows import (
    INTERLEAVED,
    PagePart,
    PrintedTable,
    group_rows,
    is_id,
    row_texts,
    split_cells,
)
from pytest_fmu_mt.documents.text import BULLET, is_label, section_depth

Gap = tuple[float, float]

# In font sizes
_NARROWEST_GUTTER = 0.4
_LARGEST_PITCH = 3.2

_LONGEST_HEADER = 5  # words, of a table with too few rows to be known by its columns


def find_tables(flow: Sequence[PagePart], pages: Mapping[int, Page], joiner: Joiner) -> list[PagePart]:
    """Replace each run of lines that forms a table, also across pages."""
    found: list[PagePart] = []
    position = 0
    while position < len(flow):
        lines = _aligned_lines(flow, position, pages)
        if _is_table(lines):
            lines = _with_upper_header(found, lines)
            table = _table(lines, pages, joiner)
            found.append(table)
            position = flow.index(lines[-1], position) + 1
        else:
            found.append(flow[position])
            position += 1
    return found


def _aligned_lines(flow: Sequence[PagePart], start: int, pages: Mapping[int, Page]) -> list[TextLine]:
    first = flow[start]
    if not isinstance(first, TextLine) or not first.wide_gaps or _is_hanging(first):
        return []
    lines, gutters = [first], first.wide_gaps
    for index in range(start + 1, len(flow)):
        line = flow[index]
        if not isinstance(line, TextLine) or _is_set_off(line, lines, gutters):
            break
        gutters = [_narrowed(gutter, line) for gutter in gutters]
        if any(right - left < _NARROWEST_GUTTER * first.size for left, right in gutters):
            break
        lines.append(line)
    return _without_what_follows(lines, pages)


def _is_hanging(line: TextLine) -> bool:
    """Whether the line is a bullet, number or id, and then text."""
    label = line.words[0]
    is_set_off = is_label(label.text) and line.wide_gaps[0][0] == label.right
    return is_set_off and (len(line.wide_gaps) == 1 or bool(BULLET.fullmatch(label.text)) or _is_justified(line))


def _is_justified(line: TextLine) -> bool:
    widths = [right - left for left, right in line.wide_gaps[1:]]
    return max(widths) < 2 * line.size and line.right > line.margin - 1


def _is_set_off(line: TextLine, lines: list[TextLine], gutters: list[Gap]) -> bool:
    pitch = line.below(lines[-1]) or 0
    is_one_cell = not line.wide_gaps or (len(gutters) > 1 and _is_hanging(line) and line.bold)
    is_heading = is_one_cell and line.left < gutters[0][0] and line.bold and section_depth(line.text) > 0
    size = max(each.size for each in lines[:2])
    return pitch > _LARGEST_PITCH * size or line.size > 1.08 * size or is_heading


def _narrowed(gutter: Gap, line: TextLine) -> Gap:
    """The widest part of `gutter` that `line` leaves free."""
    edges = [gutter[0], *(edge for word in line.words for edge in (word.left, word.right)), gutter[1]]
    free = [(max(left, gutter[0]), min(right, gutter[1])) for left, right in zip(edges[::2], edges[1::2], strict=True)]
    return max(free, key=lambda gap: gap[1] - gap[0])


def _without_what_follows(lines: list[TextLine], pages: Mapping[int, Page]) -> list[TextLine]:
    """Drop a caption or short paragraph after a table. It crosses no gutter either, but a wrapped cell is closer."""
    end = 1 + max(
        index
        for index, line in enumerate(lines)
        if (line.wide_gaps and not (index and _is_bulleted(line))) or _is_centred_id(line, lines[index - 1])
    )
    pitches = [pitch for above, line in pairwise(lines[:end]) if (pitch := line.below(above))]
    leading = min((pitch for pitch in pitches if pitch > INTERLEAVED * lines[0].size), default=1.5 * lines[0].size)
    while end < len(lines):
        line, above = lines[end], lines[end - 1]
        pitch = line.below(above)
        is_close = pitch <= min(leading + 1, 1.7 * line.size) if pitch else line.left > lines[0].wide_gaps[0][0]
        if not is_close or line.size != above.size or _is_divided(above, line, pages[line.page]):
            break
        end += 1
    return lines[:end]


def _is_centred_id(line: TextLine, above: TextLine) -> bool:
    return is_id(line.text) and 0 < (line.below(above) or 0) < INTERLEAVED * line.size


def _is_bulleted(line: TextLine) -> bool:
    return bool(BULLET.fullmatch(line.words[0].text)) and len(line.wide_gaps) == 1


def _is_table(lines: list[TextLine]) -> bool:
    rows = [line for line in lines if line.wide_gaps]
    if len(rows) > 2 or (len(rows) == 2 and (len(rows[0].wide_gaps) > 1 or rows[0].bold)):
        return True
    return bool(lines) and _has_id_below_its_text(lines)


def _has_id_below_its_text(lines: list[TextLine]) -> bool:
    """Whether a short header is followed by text that begins above its id, as no list's item does."""
    header, *body = lines
    gutter = header.wide_gaps[0]
    ids = [line.words[0].text for line in body if line.left < gutter[0]]
    is_header = len(header.words) <= _LONGEST_HEADER and not is_data(tuple(word.text for word in header.words))
    return is_header and bool(ids) and all(map(is_id, ids)) and abs(body[0].left - gutter[1]) < header.size


def _with_upper_header(before: list[PagePart], lines: list[TextLine]) -> list[TextLine]:
    """Take from `before` the first line of a header in which only one cell is wrapped."""
    above = before[-1] if before else None
    if isinstance(above, TextLine) and 0 < (lines[0].below(above) or 0) < 1.35 * above.size:
        is_alike = (above.size, above.bold) == (lines[0].size, lines[0].bold)
        is_wrapped = above.left > lines[0].wide_gaps[0][0] or (lines[0].below(above) or 0) < INTERLEAVED * above.size
        if is_alike and is_wrapped and len(_gutters([above, *lines])) == len(_gutters(lines)):
            before.pop()
            return [above, *lines]
    return lines


def _gutters(lines: list[TextLine]) -> list[Gap]:
    words = sorted((word for line in lines for word in line.words), key=lambda word: word.left)
    gutters, reach = [], words[0].right
    for word in words[1:]:
        if word.left - reach >= _NARROWEST_GUTTER * lines[0].size:
            gutters.append((reach, word.left))
        reach = max(reach, word.right)
    return [gutter for gutter in gutters if _separates_cells(gutter, lines)]


def _separates_cells(gutter: Gap, lines: list[TextLine]) -> bool:
    """Whether `gutter` divides cells rather than words that happen to line up, as in '10 kW' above '20 kW'."""
    return any(left <= gutter[0] and gutter[1] <= right for line in lines for left, right in line.wide_gaps)


def _borders(lines: list[TextLine]) -> list[float]:
    """Find the borders between columns, and join values to a header that is aligned otherwise."""
    borders = [(left + right) / 2 for left, right in _gutters(lines)]
    header, *body = group_rows(lines, borders)
    if is_data(tuple(cell.text if cell else "" for cell in split_cells(header[0], borders))):
        return borders
    named = _used_columns(header, borders)
    filled = _used_columns([line for row in body if row[0].text != header[0].text for line in row], borders)
    unwanted: set[int] = set()
    nameless = sorted(filled - named)
    for column in nameless + nameless[::-1]:
        # Between two unused headers it stays without one: that is safer than taking a Max for a Min.
        free = {column - 1, column + 1} & (named - filled)
        if len(free) == 1 and not {column - 1, column} & unwanted:
            unwanted.add(min(column, *free))
            filled |= free
    return [border for index, border in enumerate(borders) if index not in unwanted]


def _used_columns(lines: list[TextLine], borders: list[float]) -> set[int]:
    return {column for line in lines for column, cell in enumerate(split_cells(line, borders)) if cell}


def _is_divided(above: TextLine, line: TextLine, page: Page) -> bool:
    """Whether a rule or the edge of a shaded band runs between the two."""
    if line.below(above) is None:
        return False
    left, right = min(above.left, line.left) - line.shift, max(above.right, line.right) - line.shift
    edges = [(rule.top, rule) for rule in page.rules if rule.width > rule.height]
    edges += [(y, shade) for shade in page.shades if shade.height > line.size for y in (shade.top, shade.bottom)]
    between = (box for y, box in edges if above.baseline < y < line.baseline - 0.5 * line.size)
    return sum(max(min(box.right, right) - max(box.left, left), 0) for box in between) > 0.9 * (right - left)


def _table(lines: list[TextLine], pages: Mapping[int, Page], joiner: Joiner) -> PrintedTable:
    borders = _borders(lines)
    box = Box(
        min(line.left for line in lines), lines[0].baseline, max(line.right for line in lines), lines[-1].baseline
    )
    dividers = [_is_divided(above, line, pages[line.page]) for above, line in pairwise(lines)]
    groups = group_rows(lines, borders, dividers)
    rows = tuple(row_texts(group, borders, box, joiner) for group in groups)
    return PrintedTable(rows, tuple(group[0].page for group in groups), box, tuple(borders), lines[0].bold)
