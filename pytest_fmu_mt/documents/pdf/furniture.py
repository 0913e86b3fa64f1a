"""Dropping running headers, footers and page numbers."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import replace

from pytest_fmu_mt.documents.pdf.printed import Box, Page, TextLine, lines_of, usual_size
from pytest_fmu_mt.documents.text import ends_sentence, is_label

_MARGIN = 0.16  # of the page's height
_MOST_LINES = 5
_PAGE_NUMBER = re.compile(r"(?:page |p\. )?[-–(\[]? ?(?:\d{1,4}|[ivx]{1,5})(?: ?(?:/|of|\() ?\d+)? ?[-–)\]]?", re.I)
_NAMES_THE_PAGE = re.compile(r"\b(?:page|sheet) \d+(?:$| ?(?:/|of) ?\d+)", re.I)


def without_furniture(pages: list[Page]) -> list[Page]:
    lines = [lines_of(page.words, page.number) for page in pages]
    body_size = usual_size(word for page in pages for word in page.words)
    dropped: set[TextLine] = set()
    for at_top in (True, False):
        edges = {page.number: own if at_top else own[::-1] for page, own in zip(pages, lines, strict=True)}
        twins = _Twins(pages, edges, at_top)
        running = {page.number: _running_lines(page, edges[page.number], twins, body_size) for page in pages}
        text_starts = [twins.inset(line) for n, own in running.items() for line in edges[n][len(own) :][:1]]
        outermost = [twins.inset(own[0]) for own in running.values() if own]
        for line in (line for own in running.values() for line in own):
            # Where most pages have ordinary text, this is text too, though it happens to recur.
            reach = twins.inset(line) + 2
            if sum(inset < reach for inset in outermost) > sum(inset < reach for inset in text_starts):
                dropped.add(line)
    return [_without(page, own, dropped) for page, own in zip(pages, lines, strict=True)]


class _Twins:
    """Finds the lines that stand at the same place on other pages."""

    def __init__(self, pages: list[Page], edges: dict[int, list[TextLine]], at_top: bool) -> None:
        self._heights = {page.number: page.height for page in pages}
        self._at_top = at_top
        self._by_wording: defaultdict[str, list[TextLine]] = defaultdict(list)
        for page in pages:
            for line in edges[page.number][:_MOST_LINES]:
                self._by_wording[_wording(line)].append(line)

    def inset(self, line: TextLine) -> float:
        return line.baseline if self._at_top else self._heights[line.page] - line.baseline

    def is_repeated(self, line: TextLine) -> bool:
        return any(
            other.page != line.page and abs(self.inset(other) - self.inset(line)) < 2 and _count_pages(line, other)
            for other in self._by_wording[_wording(line)]
        )


def _wording(line: TextLine) -> str:
    # Sorted, since facing pages mirror their headers.
    return " ".join(sorted(re.sub(r"\d+", "#", line.text).split()))


def _count_pages(line: TextLine, other: TextLine) -> bool:
    """Whether the lines' numbers are the same, but for one that goes up with the page."""
    own, others = ({int(number) for number in re.findall(r"\d{1,9}", each.text)} for each in (line, other))
    step = other.page - line.page
    changed = (own - others, others - own)
    follows = all(n + step in others for n in changed[0]) and all(n - step in own for n in changed[1])
    is_numbered_text = is_label(line.words[0].text) and ends_sentence(line.text)
    return own == others or (follows and max(map(len, changed)) == 1 and not is_numbered_text)


def _running_lines(page: Page, inwards: list[TextLine], twins: _Twins, body_size: float) -> list[TextLine]:
    """The outermost lines, as far as they recur or number the page and stand apart from the text."""
    count = 0
    for index, line in enumerate(inwards[:_MOST_LINES]):
        inset = twins.inset(line) / page.height
        gap = abs(inwards[index + 1].baseline - line.baseline) if index + 1 < len(inwards) else page.height
        if inset > _MARGIN or line.size > 1.6 * body_size:
            break
        is_small_print = inset < 0.065 and line.size < 0.95 * body_size and not ends_sentence(line.text)
        is_marginal = is_small_print or (inset < 0.085 and _is_spread(line))
        if not (twins.is_repeated(line) or _numbers_the_page(line) or is_marginal):
            break
        is_apart = gap > 1.7 * line.size or (is_small_print and not line.bold and line.size < 0.8 * body_size)
        if is_apart and not any(_is_table_row(page, line, row) for row in inwards[index + 1 : index + 3]):
            count = index + 1
    return inwards[:count]


def _is_spread(line: TextLine) -> bool:
    """Whether the line is two or three labels, set far apart at the left, centre and right."""
    is_far_apart = all(right - left > 5 * line.size for left, right in line.wide_gaps)
    return len(line.wide_gaps) in (1, 2) and is_far_apart and not ends_sentence(line.text)


def _numbers_the_page(line: TextLine) -> bool:
    """Whether the line gives the page's number, alone or across from a label such as the chapter's name."""
    if _PAGE_NUMBER.fullmatch(line.text) or (_NAMES_THE_PAGE.search(line.text) and len(line.words) < 15):
        return True
    return _is_spread(line) and line.words[-1].text == str(line.page)


def _is_table_row(page: Page, line: TextLine, neighbour: TextLine) -> bool:
    """Whether the line lines up with its neighbour, as a table's header does that is repeated on each page."""
    if abs(neighbour.baseline - line.baseline) > 4.5 * line.size or _NAMES_THE_PAGE.search(line.text):
        return False
    top, bottom = sorted((line.baseline, neighbour.baseline))
    if any(rule.top < top and bottom < rule.bottom and line.left < rule.left < line.right for rule in page.rules):
        return True
    shared = [min(b, d) > max(a, c) for a, b in line.wide_gaps for c, d in neighbour.wide_gaps]
    if len(line.wide_gaps) > 2:
        return sum(shared) > 1 or neighbour.left > line.wide_gaps[0][0]
    return (
        0 < sum(shared) == len(neighbour.wide_gaps) <= len(line.wide_gaps) and neighbour.right > line.wide_gaps[-1][1]
    )


def _without(page: Page, lines: list[TextLine], dropped: set[TextLine]) -> Page:
    words = tuple(word for line in lines if line not in dropped for word in line.words)
    return replace(page, words=words, rules=tuple(rule for rule in page.rules if not _frames(rule, page)))


def _frames(rule: Box, page: Page) -> bool:
    """Whether `rule` is a border around the whole page, at its very edge."""
    return rule.height > 0.9 * page.height and not 0.06 < rule.left / page.width < 0.94
