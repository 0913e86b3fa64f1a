"""What is drawn on a page. Distances are in points, from the top left corner."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

# Gaps, as fractions of the font size
_TOUCHING = 0.1
_WIDE = 0.8


@dataclass(frozen=True)
class Word:
    text: str
    left: float
    right: float
    baseline: float
    size: float
    bold: bool = False

    @property
    def centre(self) -> float:
        return (self.left + self.right) / 2

    @property
    def middle(self) -> float:
        return self.baseline - 0.3 * self.size


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def holds(self, word: Word) -> bool:
        return self.left <= word.centre < self.right and self.top <= word.middle < self.bottom


@dataclass(frozen=True)
class TextLine:
    """The words on one baseline, from left to right."""

    words: tuple[Word, ...]
    page: int = 0
    frame: int = 0  # counts the columns of text on the page, in reading order
    margin: float = 0.0  # the right edge of that column
    shift: float = 0.0  # how far the words were moved from where they are printed

    @cached_property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def left(self) -> float:
        return self.words[0].left

    @property
    def right(self) -> float:
        return self.words[-1].right

    @cached_property
    def size(self) -> float:
        return usual_size(self.words)

    @cached_property
    def baseline(self) -> float:
        return next(word.baseline for word in self.words if word.size == self.size)

    @cached_property
    def bold(self) -> bool:
        return all(word.bold for word in self.words if any(map(str.isalnum, word.text))) and self.words[-1].bold

    @cached_property
    def wide_gaps(self) -> list[tuple[float, float]]:
        """The gaps that are wider than the space between words."""
        return [(a.right, b.left) for a, b in pairwise(self.words) if b.left - a.right >= _WIDE * self.size]

    def below(self, above: TextLine) -> float | None:
        """The distance between the baselines; None across a page or column break."""
        return self.baseline - above.baseline if (self.page, self.frame) == (above.page, above.frame) else None

    def shifted(self, distance: float) -> TextLine:
        words = tuple(replace(word, left=word.left + distance, right=word.right + distance) for word in self.words)
        return replace(self, words=words, shift=distance)


@dataclass(frozen=True)
class Page:
    number: int
    width: float
    height: float
    words: tuple[Word, ...]
    rules: tuple[Box, ...] = ()  # horizontal and vertical strokes
    shades: tuple[Box, ...] = ()  # filled areas
    unread: str = ""  # why its text, or part of it, is missing
    sideways: str = ""  # the text that runs up or down it, which is not among its words


def usual_size(words: Iterable[Word]) -> float:
    sizes: Counter[float] = Counter()
    for word in words:
        sizes[word.size] += len(word.text)
    return max(sizes, key=lambda size: (sizes[size], size), default=10.0)


def lines_of(words: Iterable[Word], page: int = 0) -> list[TextLine]:
    rows: list[list[Word]] = []
    for word in sorted(words, key=lambda word: word.baseline):
        if rows and word.baseline - rows[-1][0].baseline < 0.35 * max(word.size, rows[-1][0].size):
            rows[-1].append(word)
        else:
            rows.append([word])
    return [TextLine(_join_touching(sorted(row, key=lambda word: word.left)), page) for row in rows]


def _join_touching(words: list[Word]) -> tuple[Word, ...]:
    joined = words[:1]
    for word in words[1:]:
        last = joined[-1]
        if word.text == last.text and word.left - last.left < _TOUCHING * word.size:
            joined[-1] = replace(last, bold=True)  # printed twice to look bold
        elif abs(word.left - last.right) < _TOUCHING * word.size:
            joined[-1] = replace(last, text=last.text + word.text, right=word.right)
        else:
            joined.append(word)
    return tuple(joined)
