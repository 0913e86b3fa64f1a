"""Whether a number stands in a text, in any unit."""

from __future__ import annotations

import bisect
import itertools
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from pytest_fmu_mt import units
from pytest_fmu_mt.documents.content import Document
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.units.quantities import POWER_OF_TEN, parse_number

SECONDS = Variable("time", "local", unit="s")
PERCENT = "%"

_COUNTING = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {
    **{word: float(n) for n, word in enumerate(f"{_COUNTING} seventeen eighteen nineteen".split())},
    **{word: 10.0 * n for n, word in enumerate(_TENS.split(), 2)},
    "half an": 0.5,
    "half a": 0.5,
    "quarter of an": 0.25,
}
_ARTICLE = r"an?(?= (?:second|minute|hour|day)\b)"
_DIGITS = r"(?:\d{1,3}(?:[ ,'\u00a0\u2009\u202f]\d{3})+(?!\d)|\d+|(?<!\.)(?=\.\d))(?:[.,]\d+)?"
_EXPONENT = rf"(?:[eE][-+−]?\d+|\s?[×x·]\s?(?:{POWER_OF_TEN}|10\^−\d+))?"
_NUMBER = re.compile(
    # Digits after a letter, with or without a hyphen, belong to a name: T1, REQ-07.
    rf"(?<![^\W\d])(?<![^\W\d]-)(?<![\d_])(?P<digits>(?:(?<![\w%)])[-−–])?{_DIGITS}{_EXPONENT})"
    rf"|\b(?P<word>(?:{'|'.join(_TENS.split())})-\w+|{'|'.join(sorted(_WORDS, key=len, reverse=True))}|{_ARTICLE})\b",
    re.IGNORECASE,
)
_PLUS_MINUS = re.compile(r"(±|∓|\+ ?/? ?[-−–]|plus or minus)\s*$")
_EITHER_WAY = re.compile(r"\b((either|each|both) (direction|side|way)s?|magnitude|absolute value)\b", re.IGNORECASE)
_WORDS_THAT_LOOK_LIKE_UNITS = frozenset({"a", "as", "at", "in", "of", "to"})
_SAME = 1e-4  # leaves room for a converted value that was rounded


@dataclass(frozen=True)
class Figure:
    value: float
    unit: str | None = None  # None where it may be in any unit

    def expressed_in(self, variable: Variable, difference: bool) -> Iterator[float]:
        if self.unit is None or variable.unit is None:
            yield self.value
        if self.unit == PERCENT:
            yield self.value / 100
        if self.unit and variable.unit:
            with suppress(MtError):
                yield units.convert(self.value, self.unit, variable, difference=difference)


class Figures:
    """The numbers of some passages. One that has no unit of its own may be in any that its passage names."""

    def __init__(self, figures: Iterable[Figure]) -> None:
        self._figures = tuple(dict.fromkeys(figures))
        self._converted: dict[object, list[float]] = {}

    @classmethod
    def in_text(cls, passages: Iterable[str]) -> Figures:
        return cls(figure for passage in passages for figure in _figures(passage))

    @classmethod
    def in_documents(cls, documents: Sequence[Document], *, bare: bool = False) -> Figures:
        """Prose is full of section numbers, so that a number in it counts only with a unit, unless `bare`."""
        blocks = [block for document in documents for block in document.blocks]
        prose = (f for block in blocks for f in _figures(block.text) if bare or f.unit or not f.value.is_integer())
        rows = (" | ".join((*block.rows[0], *row)) for block in blocks for row in block.rows)
        return cls(itertools.chain(prose, (figure for row in rows for figure in _figures(row))))

    def has(self, value: float, variable: Variable, *, difference: bool = False) -> bool:
        """`value` is in the variable's unit. Signs are left to words: 'falls by 5 K'."""
        found = self.values(variable, difference)
        value = abs(value) if difference else value
        place = bisect.bisect(found, value)
        return any(_close(value, other) for other in found[max(place - 1, 0) : place + 1])

    def has_share(self, share: float) -> bool:
        return any(_close(share, abs(f.value) / 100 if f.unit == PERCENT else f.value) for f in self._shares())

    def percentages(self) -> set[float]:
        """As shares."""
        return {abs(figure.value) / 100 for figure in self._figures if figure.unit == PERCENT}

    def imply(self, value: float, variable: Variable, *, difference: bool = False) -> bool:
        """Whether one step of arithmetic gives it: an end of '75 ± 2', or '5% of full scale'."""
        levels = self.values(variable, difference=False)
        scales = [*levels, *(v for v in (variable.maximum, variable.nominal) if isinstance(v, float | int))]
        if variable.minimum is not None and variable.maximum is not None:
            scales.append(variable.maximum - variable.minimum)
        shares = [f.value / 100 * scale for f in self._figures if f.unit == PERCENT for scale in scales]
        margins = [] if difference else [*self.values(variable, difference=True), *shares]
        ends = (level + sign * margin for level in levels for margin in margins for sign in (-1, 1))
        return any(_close(value, other) for other in itertools.chain(shares, ends))

    def values(self, variable: Variable, difference: bool) -> list[float]:
        """In the variable's unit, in order."""
        key = (variable.unit, variable.base_unit, variable.relative, difference)
        if key not in self._converted:
            values = (value for figure in self._figures for value in figure.expressed_in(variable, difference))
            self._converted[key] = sorted(map(abs, values) if difference else values)
        return self._converted[key]

    def _shares(self) -> Iterator[Figure]:
        return (f for f in self._figures if f.unit == PERCENT or (f.unit is None and abs(f.value) < 1))


def units_in(passage: str) -> Iterator[tuple[str, float | None]]:
    """Each unit that a passage names, with its number, or with None where it stands in a cell or in brackets."""
    for match in _NUMBER.finditer(passage):
        if unit := _unit_at(passage[match.end() : match.end() + 60]):
            yield unit, next(_readings(match), None)
    yield from ((unit, None) for part in re.split(r"[|()\[\],]", passage) if (unit := _unit(part.strip())))


def _close(one: float, other: float) -> bool:
    return math.isclose(one, other, rel_tol=_SAME)


def _figures(passage: str) -> Iterator[Figure]:
    matches = list(_NUMBER.finditer(passage))
    own_units = [_unit_at(passage[match.end() : match.end() + 60]) for match in matches]
    # A table gives units in a cell of their own, or in brackets in the header.
    apart = (_unit(part.strip()) for part in re.split(r"[|()\[\],]", passage)) if matches else ()
    named = list(dict.fromkeys(unit for unit in (*own_units, *apart) if unit))
    either_way = _EITHER_WAY.search(passage)
    for match, own in zip(matches, own_units, strict=True):
        signs = (
            (1, -1) if either_way or _PLUS_MINUS.search(passage[max(match.start() - 16, 0) : match.start()]) else (1,)
        )
        for value in (sign * reading for reading in _readings(match) for sign in signs):
            yield from (Figure(value, unit) for unit in ([own] if own else [None, *named]))


def _readings(match: re.Match[str]) -> Iterator[float]:
    if match["word"]:
        yield sum(_WORDS.get(part, 1.0) for part in match["word"].lower().split("-"))
        return
    # '1,500' is a thousand and a half or one and a half; '30 100' can be two numbers, and a dash may be no sign.
    written = match["digits"]
    thousands = re.sub(r",(?=\d{3}\b)", "", written)
    parts = re.split(r"\s", written)
    for text in dict.fromkeys((thousands, written.replace(",", "."), *parts, written.lstrip("–"))):
        with suppress(MtError):
            yield parse_number(text)


def _unit_at(text: str) -> str | None:
    """The longest run of words at the start of `text` that is a unit."""
    words = re.split(r"[,;:|]|\.(?:\s|$)", text.lstrip(" -\u00a0\u2009\u202f"), maxsplit=1)[0].split()[:4]
    if len(words) > 1:  # '3 K in the end' is not in kelvin-inches
        words = list(itertools.takewhile(lambda word: word not in _WORDS_THAT_LOOK_LIKE_UNITS, words))
    runs = (" ".join(words[:count]) for count in range(len(words), 0, -1))
    return next((unit for run in runs if (unit := _unit(run) or _unit(run.rstrip(")]")))), None)


@lru_cache(maxsize=8192)
def _unit(text: str) -> str | None:
    if text in (PERCENT, "percent", "per cent", "percentage"):
        return PERCENT
    plausible = 0 < len(text) <= 40 and not text[0].isdigit()
    return text if plausible and text != "-" and units.is_unit(text) else None
