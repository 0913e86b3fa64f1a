"""Adds to a document's stated requirements those that its table of variables implies."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pytest_fmu_mt import units
from pytest_fmu_mt.documents.content import Document
from pytest_fmu_mt.english.binding import Binder
from pytest_fmu_mt.english.glossary import Listing, entries_of
from pytest_fmu_mt.english.phrases import Sentence
from pytest_fmu_mt.english.tokens import tokenise
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.mr import Requirement
from pytest_fmu_mt.traceability.finding import Found, find_in
from pytest_fmu_mt.traceability.signs import says_typical
from pytest_fmu_mt.units.quantities import QuantityError, parse_range


def find_requirements(documents: Sequence[Document]) -> list[Requirement]:
    """The stated and the implied ones, with the document's own ids, else the id "", and verbatim quotes."""
    find = find_in if any(map(says_typical, documents)) else stated_and_implied  # one may say so of another's table
    return [found.requirement for document in documents for found in find(document)]


def stated_and_implied(document: Document) -> list[Found]:
    stated = find_in(document)
    if sum(bool(found.requirement.id) for found in stated) >= 2:
        return stated
    return [*stated, *dict.fromkeys(_output_ranges(document, stated))]


def _output_ranges(document: Document, stated: Sequence[Found]) -> Iterator[Found]:
    """The range that an interface table gives an output. It may leave transients out, so it holds in steady state."""
    no_model = Binder(Interface("", {}))
    limits = [found.text for found in stated if Sentence(tokenise(found.text), no_model).contains("Limit")]
    for entry in entries_of(document, no_model):
        if entry.role != "output" or entry.is_typical or not entry.names or not (span := _span(entry)):
            continue
        names = [no_model.mention(name).words for name in entry.names]
        if not any(words and words <= no_model.mention(text).words for words in names for text in limits):
            text = f"In steady state, {min(entry.names, key=lambda name: ' ' in name)} shall be {span}."
            yield Found(Requirement("", entry.row, document.name, entry.page), text)


def _span(entry: Listing) -> str | None:
    cells = entry.cells
    try:
        found = parse_range(cells.get("range") or f"{cells.get('min', '-inf')} to {cells.get('max', 'inf')}")
    except QuantityError:
        return None
    low, high, unit = found or (None, None, None)
    unit = unit or (cells["unit"] if units.is_unit(cells.get("unit", "")) else "")
    ends = [f"{word} {end:.12g} {unit}" for word, end in (("at least", low), ("at most", high)) if end is not None]
    return " and ".join(ends) or None
