"""What an inspection finds."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Literal

Aspect = Literal["missing", "extra", "renamed", "direction", "type", "unit", "range", "default"]
_ALIKE = 0.8
_REORDERED = 0.9
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")


@dataclass(frozen=True)
class Disagreement:
    aspect: Aspect
    variable: str
    message: str
    against: str  # the document's name, or the baseline's path
    page: int | None = None

    def __str__(self) -> str:
        return f"{self.against}{f', page {self.page}' if self.page else ''}: {self.message}"


@dataclass(frozen=True)
class Inspection:
    disagreements: tuple[Disagreement, ...] = ()
    compared: int = 0  # variables
    notes: tuple[str, ...] = ()  # what could not be compared

    @property
    def lines(self) -> tuple[str, ...]:
        return (*self.notes, *(f"interface, against {each}" for each in self.disagreements))


def folded(name: str) -> str:
    """A name without its letter case and punctuation."""
    return re.sub(r"[\W_]+", "", name.casefold())


def likeness(one: str, other: str) -> float:
    """From 0.8 to 1 if one name may be the other respelled, reordered or with a prefix, else 0."""
    (stem, bracket, index), (other_stem, _, other_index) = one.partition("["), other.partition("[")
    if bracket and index == other_index:
        return likeness(stem, other_stem)
    short, long = sorted((folded(one), folded(other)), key=len)
    if short == long:
        return 1.0
    if _is_reordered(one, other) or _is_reordered(other, one):
        return _REORDERED
    if re.findall(r"\d+", short) != re.findall(r"\d+", long) and not (len(short) > 3 and short in long):
        return 0.0  # neighbours, such as the elements of an array
    if len(short) > 3 and short in long:
        return _ALIKE + (1 - _ALIKE) * len(short) / len(long)
    matcher = SequenceMatcher(None, short, long)
    return ratio if matcher.quick_ratio() >= _ALIKE and (ratio := matcher.ratio()) >= _ALIKE else 0.0


def _is_reordered(name: str, other: str) -> bool:
    """Whether `other`, or a part of it between dots, has the words of `name` in another order."""
    words = _words(name)
    if {"to", "from", "per"} & set(words):  # there the order is the meaning
        return False
    return any(
        own != words and sorted(own) == sorted(words) and [*filter(str.isdigit, own)] == [*filter(str.isdigit, words)]
        for own in map(_words, {other, *other.split(".")})
    )


@lru_cache(maxsize=8192)  # every lost name is compared with every free one
def _words(name: str) -> tuple[str, ...]:
    return tuple(word.casefold() for word in _WORD.findall(name))


def pair_by_likeness(lost: Iterable[str], unclaimed: Sequence[str]) -> dict[str, str]:
    """For each lost name that has one, the name that it most likely became."""
    scores = [(score, old, new) for old in lost for new in unclaimed if (score := likeness(old, new))]
    pairs: dict[str, str] = {}
    for _, old, new in sorted(scores, key=lambda entry: -entry[0]):
        if old not in pairs and new not in pairs.values():
            pairs[old] = new
    return pairs
