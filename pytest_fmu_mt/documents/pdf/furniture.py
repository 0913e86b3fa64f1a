"""Dropping running headers, footers and page numbers."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import replace

from pytest_fmu_mt.documents.pdf.page import Box, Line, Page, lines_of, usual_size
from pytest_fmu_mt.documents.text import ends_sentence, is_label

_MARGIN = 0.16  # of the page's height
_MOST_LINES = 5
_PAGE_NUMBER = re.compile(r"(?:page |p\. )?[-–(\[]? ?(?:\d{1,4}|[ivx]{1,5})(?: ?(?:/|of|\() ?\d+)? ?[-–)\]]?", re.I)
_NAMES_THE_PAGE = re.compile(r"\bpage \d+(?: ?(?:/|of) ?\d+)?$|^page \d+ (?:/|of) \d+|\S \d+ ?/ ?\d+$", re.I)


def without_furniture(pages: list[Page]) -> list[Page]:
    lines = [lines_of(page.words, page.number) for page in pages]
    body_size = usual_size(word for page in pages for word in page.words)
    dropped: set[Line] = set()
    for at_top in (True, False):
        edges = {page.number: own if at_top else own[::-1] for page, own in zip(pages, lines, strict=True)}
        twins = _Twins(pages, edges, at_top)
        for page in pages:
            dropped.update(_running_lines(page, edges[page.number], twins, body_size))
    return [_without(page, own, dropped) for page, own in zip(pages, lines, strict=True)]


class _Twins:
    """Finds the lines that stand at the same place on other pages."""

    def __init__(self, pages: list[Page], edges: dict[int, list[Line]], at_top: bool) -> None:
        self._heights = {page.number: page.height for page in pages}
        self._at_top = at_top
        self._by_wording: defaultdict[str, list[Line]] = defaultdict(list)
        for page in pages:
            for line in edges[page.number][:_MOST_LINES]:
                self._by_wording[_wording(line)].append(line)

    def inset(self, line: Line) -> float:
        return line.baseline if self._at_top else self._heights[line.page] - line.baseline

    def is_repeated(self, line: Line) -> bool:
        return any(
            other.page != line.page and abs(self.inset(other) - self.inset(line)) < 2 and _count_pages(line, other)
            for other in self._by_wording[_wording(line)]
        )


def _wording(line: Line) -> str:
    # Sorted, since facing pages mirror their headers.
    return " ".join(sorted(re.sub(r"\d+", "#", line.text).split()))


def _count_pages(line: Line, other: Line) -> bool:
    """Whether the lines' numbers are the same, but for one that goes up with the page."""
    own, others = ({int(number) for number in re.findall(r"\d{1,9}", each.text)} for each in (line, other))
    step = other.page - line.page
    changed = (own - others, others - own)
    follows = all(n + step in others for n in changed[0]) and all(n - step in own for n in changed[1])
    is_numbered_text = is_label(line.words[0].text) and ends_sentence(line.text)
    return own == others or (follows and max(map(len, changed)) == 1 and not is_numbered_text)


def _running_lines(page: Page, inwards: list[Line], twins: _Twins, body_size: float) -> list[Line]:
    """The outermost lines, as far as they recur or number the page and stand apart from the text."""
    count = 0
    for index, line in enumerate(inwards[:_MOST_LINES]):
        inset = twins.inset(line) / page.height
        gap = abs(inwards[index + 1].baseline - line.baseline) if index + 1 < len(inwards) else page.height
        if inset > _MARGIN or line.size > 1.6 * body_size:
            break
        is_small_print = inset < 0.065 and line.size < 0.95 * body_size and not ends_sentence(line.text)
        is_number = _PAGE_NUMBER.fullmatch(line.text) or _numbers_the_page(line)
        if not (twins.is_repeated(line) or is_number or is_small_print):
            break
        is_apart = gap > 1.7 * line.size or (is_small_print and not line.bold and line.size < 0.8 * body_size)
        if is_apart and not _heads_a_table(page, line, inwards[index + 1 : index + 2]):
            count = index + 1
    return inwards[:count]


def _numbers_the_page(line: Line) -> bool:
    """As in a header that names the current chapter at one end and the page at the other."""
    gaps = line.wide_gaps
    if len(gaps) not in (1, 2) or max(right - left for left, right in gaps) < 5 * line.size:
        return bool(_NAMES_THE_PAGE.search(line.text)) and "page" in line.text.casefold() and len(line.words) < 15
    return bool(_NAMES_THE_PAGE.search(line.text)) or (len(gaps) == 1 and line.words[-1].text == str(line.page))


def _heads_a_table(page: Page, line: Line, neighbours: list[Line]) -> bool:
    """A table's header is repeated on each page too, but it lines up with the row below."""
    for row in neighbours:
        if not 0 < row.baseline - line.baseline < 3.5 * line.size or not line.wide_gaps:
            return False
        if any(rule.top < line.baseline < rule.bottom and rule.height > rule.width for rule in page.rules):
            return True
        shared = [min(b, d) - max(a, c) > 0 for a, b in line.wide_gaps for c, d in row.wide_gaps]
        return sum(shared) >= min(2, len(line.wide_gaps)) and not _NAMES_THE_PAGE.search(line.text)
    return False


def _without(page: Page, lines: list[Line], dropped: set[Line]) -> Page:
    words = tuple(word for line in lines if line not in dropped for word in line.words)
    return replace(page, words=words, rules=tuple(rule for rule in page.rules if not _frames(rule, page)))


def _frames(rule: Box, page: Page) -> bool:
    """A border around the whole page, at its very edge."""
    return rule.height > 0.9 * page.height and not 0.06 < rule.left / page.width < 0.94
