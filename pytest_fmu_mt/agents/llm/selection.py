"""Choosing what one call is shown of a long document or a large interface."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

from pytest_fmu_mt.documents import sentences, to_markdown
from pytest_fmu_mt.documents.content import Block, Document
from pytest_fmu_mt.model.variables import Interface, Variable

PASSAGE_CHARACTERS = 2_500
WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\dA-Z_]+|\d+")  # also splits camelCase and snake_case
NAME = re.compile(r"\w+(?:\.\w+|\[[\d,]+\])*")
CAUSALITY_ORDER = ("input", "output", "parameter", "local")

Item = TypeVar("Item")


@dataclass(frozen=True)
class Room:
    """What one call may hold."""

    characters: int = 60_000
    variables: int = 200
    requirements: int = 100

    def halved(self) -> Room | None:
        if self.characters < 2 * PASSAGE_CHARACTERS:
            return None
        return Room(self.characters // 2, self.variables // 2, self.requirements // 2)


@dataclass(frozen=True)
class Passage:
    document: str
    blocks: tuple[Block, ...]

    @cached_property
    def text(self) -> str:
        return to_markdown(self.blocks)


class Index:
    """Scores texts by the rare words that they share with a query."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._words = [words(text) for text in texts]
        counts = Counter(word for found in self._words for word in found)
        self._weights = {word: math.log(1 + len(texts) / count) for word, count in counts.items()}

    def scores(self, query: str) -> list[float]:
        wanted = words(query)
        # fsum gives the same total in any order, and the order of a set differs between processes.
        return [math.fsum(self._weights[word] for word in found & wanted) for found in self._words]

    def ranking(self, query: str) -> list[int]:
        scores = self.scores(query)
        return sorted(range(len(scores)), key=lambda position: -scores[position])

    def best(self, query: str) -> int:
        scores = self.scores(query)
        return scores.index(max(scores))


class Corpus:
    """The documents and the interface, searchable."""

    def __init__(self, documents: Sequence[Document], interface: Interface) -> None:
        self.passages = [passage for document in documents for passage in _passages(document)]
        self.variables = sorted(interface.variables.values(), key=lambda v: CAUSALITY_ORDER.index(v.causality))
        self._passage_index = Index([passage.text for passage in self.passages])
        self._variable_index = Index([describe(variable) for variable in self.variables])

    def passages_for(self, queries: Sequence[str], room: Room) -> list[Passage]:
        """All that fit, in reading order: first the best match of each query, then those of all together."""
        if not self.passages:
            return []
        ranking = [*map(self._passage_index.best, queries), *self._passage_index.ranking(" ".join(queries))]
        texts = [passage.text for passage in self.passages]
        return [self.passages[position] for position in _leading(ranking, texts, room.characters)]

    def variables_for(self, query: str, room: Room) -> list[Variable]:
        """All that fit: first those that the query names, then the best matches, inputs and outputs before others."""
        named, scores = names_in(query), self._variable_index.scores(query)

        def rank(position: int) -> tuple[bool, float]:
            variable = self.variables[position]
            favoured = variable.spec_name is not None or variable.causality in ("input", "output")
            return variable.name not in named, -(scores[position] + 1) * (2 if favoured else 1)

        chosen = sorted(range(len(self.variables)), key=rank)[: room.variables]
        return [self.variables[position] for position in sorted(chosen)]


def most_relevant(lines: Sequence[str], query: str, characters: int) -> list[str]:
    """The lines that fit, in their own order."""
    ranking = Index(lines).ranking(query)
    return [lines[position] for position in _leading(ranking, lines, characters)]


def words(text: str) -> frozenset[str]:
    return frozenset(word.casefold() for word in WORD.findall(text))


def names_in(text: str) -> frozenset[str]:
    return frozenset(NAME.findall(text))


def describe(variable: Variable) -> str:
    return f"{variable.name} {variable.spec_name or ''} {variable.description}"


def is_observable(variable: Variable) -> bool:
    return variable.causality in ("output", "local") and variable.type != "string"


def evenly(items: Sequence[Item], most: int) -> list[tuple[Item, ...]]:
    """The fewest groups of at most `most`, of nearly equal size."""
    count = math.ceil(len(items) / most)
    return [tuple(items[len(items) * n // count : len(items) * (n + 1) // count]) for n in range(count)]


def halves(items: Sequence[Item]) -> list[tuple[Item, ...]]:
    return evenly(items, math.ceil(len(items) / 2)) if len(items) > 1 else []


def pack(items: Sequence[Item], sizes: Sequence[int], most: int) -> list[tuple[Item, ...]]:
    """Consecutive groups whose sizes add up to at most `most`; a larger item stands alone."""
    groups: list[list[Item]] = []
    total = 0
    for item, size in zip(items, sizes, strict=True):
        if not groups or total + size > most:
            groups.append([])
            total = 0
        groups[-1].append(item)
        total += size
    return [tuple(group) for group in groups]


def _leading(ranking: Sequence[int], texts: Sequence[str], characters: int) -> list[int]:
    """The best positions whose texts fit, in ascending order."""
    positions = list(dict.fromkeys(ranking))
    groups = pack(positions, [len(texts[position]) for position in positions], characters)
    return sorted(groups[0]) if groups else []


def _passages(document: Document) -> list[Passage]:
    blocks = [piece for block in document.blocks for piece in _pieces(block)]
    sizes = [len(block.text) + sum(map(_row_size, block.rows)) for block in blocks]
    return [Passage(document.name, group) for group in pack(blocks, sizes, PASSAGE_CHARACTERS)]


def _pieces(block: Block) -> Iterator[Block]:
    """A long table in runs of rows, each under its header; a long paragraph in runs of sentences."""
    if len(block.rows) > 1:
        numbers = range(1, len(block.rows))
        for group in pack(numbers, [_row_size(block.rows[n]) for n in numbers], PASSAGE_CHARACTERS):
            kept = (0, *group)
            pages = tuple(block.row_pages[n] for n in (group[0], *group)) if block.row_pages else ()
            page = pages[0] if pages else block.page
            yield replace(block, rows=tuple(block.rows[n] for n in kept), row_pages=pages, page=page)
    elif len(block.text) > PASSAGE_CHARACTERS:
        found = sentences(block.text)
        for run in pack(found, [len(sentence) for sentence in found], PASSAGE_CHARACTERS):
            yield replace(block, text=" ".join(run))
    else:
        yield block


def _row_size(row: Sequence[str]) -> int:
    return sum(len(cell) + 3 for cell in row)
