"""What each column of a table of variables holds: by its heading, and by its cells where they say more."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from pytest_fmu_mt.documents.text import IDENTIFIER
from pytest_fmu_mt.units import quantities

BRACKETED = re.compile(r"(.+?) ?[(\[]([^()\[\]]+)[)\]]")

# By the words of the heading. The first that fits counts.
_HEADINGS = {
    "skip": "requirement req criterion expected verification",
    "unit": "unit uom dimension eu",
    "min": "min minimum lowest lower low lo from",
    "max": "max maximum highest upper high hi to",
    "range": "range limit span bound interval envelope",
    "nominal": "nominal normal default typical typ design rated nom value base baseline standard",
    "role": "causality direction kind type io role dir",
    "description": "description meaning definition explanation",
    "name": "name signal variable quantity parameter input output symbol tag identifier fmu designation port channel"
    " label alias",
}
_ROLE_WORDS = {"input": "input in i", "output": "output out o", "parameter": "parameter param par p"}
_ROLES = {word: role for role, words in _ROLE_WORDS.items() for word in words.split()}


def column_kinds(rows: Sequence[Sequence[str]]) -> list[str | None]:
    header, *body = rows
    body = [row for row in body if len(set(filter(None, row))) > 1]  # the others are titles of groups
    columns = [[row[index] for row in body if row[index].strip("-–— ")] for index in range(len(header))]
    kinds = [_by_cells(_by_heading(title), cells) for title, cells in zip(header, columns, strict=True)]
    is_numbering = _mostly(columns[0], lambda cell: bool(IDENTIFIER.fullmatch(cell)) or cell[0].isdigit())
    if re.search(r"\bscope\b", header[0], re.I) and "name" in kinds[1:]:  # "Input Scope" names no input
        kinds[0] = None
    elif len(set(columns[0])) < len(columns[0]) and "name" in kinds[1:] and kinds[0] in (None, "name"):
        kinds[0] = None  # names do not repeat, so it groups the rows
    elif not {"name", "description"} & set(kinds) or (kinds[0] is None and not is_numbering):
        kinds[0] = "name"
    return kinds


def role_of(cell: str) -> str | None:
    return next((_ROLES[word] for word in _words(cell) if word in _ROLES), None)


def _words(text: str) -> list[str]:
    # Not stems, which would make "Type" the same as "Typ."
    return [word.removesuffix("s") for word in re.findall(r"[^\W_]+", text.casefold())]


def _by_heading(title: str) -> str | None:
    plain = BRACKETED.sub(r"\1", title).casefold().replace("i/o", "io").replace("operating point", "nominal")
    kinds = [kind for kind, cues in _HEADINGS.items() if set(_words(plain)) & set(cues.split())]
    return "range" if kinds[:2] == ["min", "max"] else next(iter(kinds), None)


def _by_cells(kind: str | None, cells: Sequence[str]) -> str | None:
    if kind in (None, "name") and _mostly(cells, lambda cell: len(cell) > 1 and " ".join(_words(cell)) in _ROLES):
        return "role"
    return "range" if kind in (None, "nominal") and _mostly(cells, _has_two_ends) else kind


def _mostly(cells: Sequence[str], fits: Callable[[str], bool]) -> bool:
    return 2 * sum(map(fits, cells)) > len(cells)


def _has_two_ends(cell: str) -> bool:
    """An accuracy such as ±0.5 is no range, unless the heading says so."""
    try:
        found = quantities.parse_range(cell)
    except quantities.QuantityError:
        return False
    return found is not None and None not in found[:2] and not re.search(r"±|\+/?-", cell)
