"""The requirements in a table: one to a row, or one to a card of named fields."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pytest_fmu_mt.documents.content import UNTYPED, Block
from pytest_fmu_mt.documents.text import IDENTIFIER, SECTION_NUMBER, ends_sentence, is_title
from pytest_fmu_mt.traceability import signs

_SHORTEST_SENTENCE = 3  # words; a lone "Must" is a priority
_LONGEST_TITLE = 5  # words
_HEADS_REQUIREMENTS = re.compile(r"\b(?:requirements?|reqs?|priority|priorities|rationales?)\b", re.I)
_NO_REQUIREMENT_TYPE = re.compile(
    r"\b(?:head(?:ing|er|line)|title|section|chapter|folder|info\w*|note|comment|remark|rationale|description"
    r"|definition|figure|picture|prose|non.?\w*(?:requirement|normative)|test ?case)s?\b|^(?:free ?)?text$",
    re.I,
)
# What a column holds, by the words of its header. The first that fits counts.
_COLUMNS = {
    "aside": "rationales?|justifications?|comments?|notes?|remarks?|parents?|links?|traces?|sources?",
    "status": r"status|^state$|^(?:object|requirement|lifecycle) state$",
    "type": r"^(?:(?:object|item|artifact|artefact|requirement|req\.?|node) ?)?(?:type|kind|category|class)$",
    "active": "^active$",
    "normative": "^normative$",
    "deleted": "^(?:is ?)?deleted$",
    "id": "u?id|identifiers?|no|nr|refs?|number(?:s|ed|ing)?|keys?|tags?|^item$|^clause$",
    "condition": "(?:pre)?condition(?:s|ed|ing)?|given|modes?",
    "expected": "(?:expect|effect|result)(?:s|ed|ing)?|responses?|then|behaviou?rs?",
    "text": "(?:requirement|req|statement|description|text|specification)s?|criterion",
    "change": "(?:chang|caus)(?:e[sd]?|ing)|stimulus|actions?|when",
    "input": "inputs?",
    "output": "outputs?",
}
_YES, _NO = ("true", "yes", "1", "x"), ("false", "no", "0")


@dataclass(frozen=True)
class RequirementRow:
    id: str
    quote: str
    text: str
    page: int | None
    status: str | None = None
    type: str | None = None
    is_card: bool = False  # it fills a table, so the heading's number may be its id


def requirement_rows(table: Block) -> Iterator[RequirementRow]:
    if card := _card(table):
        fields, page = card, table.page
        if not _is_excluded(fields):
            id, text = _id(fields.get("id", "")), fields["text"]
            yield RequirementRow(id, text, text, page, fields.get("status"), fields.get("type"), is_card=True)
        return
    kinds = _column_kinds(table)
    first = 0 if any(map(_demands, table.rows[0])) else 1
    main = _column_of_requirements(table, kinds)
    has_sentences = (
        main is not None and 2 * sum(_is_sentence(row[main]) for row in table.rows[1:]) >= len(table.rows) - 1
    )
    lists_signals = main is None and any(re.search(r"\b(?:name|signal|variable)\b", t, re.I) for t in table.rows[0])
    for row, page in list(table.rows_with_pages())[first:]:
        cells = {kind: cell for kind, cell in reversed(list(zip(kinds, row, strict=True))) if cell and kind}
        is_id = IDENTIFIER.fullmatch(row[0]) or SECTION_NUMBER.fullmatch(row[0])
        id = _id(cells.get("id") or (row[0] if is_id else ""))
        demands = [cell for kind, cell in zip(kinds, row, strict=True) if _demands(cell) and kind != "aside"]
        is_typed = "requirement" in cells.get("type", "").casefold()
        if "expected" in cells and ("change" in cells or "input" in cells):
            cause = " ".join(cells[key] for key in ("input", "change") if key in cells).rstrip(".")
            effect = " ".join(cells[key] for key in ("output", "expected") if key in cells)
            quote, text = " | ".join(cell for cell in row if cell), f"When {cause}, {effect}"
        elif main is not None and row[main] and (id or is_typed or _demands(row[main])) and row[main] != row[main - 1]:
            quote = text = row[main]
        elif demands and not (lists_signals and all(re.search(r"\bshould\b", cell) for cell in demands)):
            quote = text = max(demands, key=len)
            id = "" if lists_signals and id.isdigit() else id
        else:
            continue
        if cells.get("type") == UNTYPED:
            del cells["type"]
            if not (_demands(text) or signs.prescribes_action(text) or signs.describes_behaviour(text)):
                continue
        if not (_is_excluded(cells | {"text": text}) or (has_sentences and not is_typed and _is_heading(text))):
            status, type = (None, None) if lists_signals else (cells.get("status"), cells.get("type"))
            yield RequirementRow(id, quote, _condition(cells) + text, page, status, type)


def _card(table: Block) -> dict[str, str] | None:
    """The fields of a table that names them in its first column, if they are one requirement's."""
    rows = [row for row in table.rows if any(row)]
    if len(rows[0]) != 2 or not all(len(name.split()) <= 3 and not re.search(r"\d", name) for name, _ in rows):
        return None
    named = [(_column_kind(name.rstrip(":")), value) for name, value in rows]
    texts = [value for kind, value in named if kind == "text" and _is_sentence(value)]
    fields = {kind: value for kind, value in reversed(named) if kind and value}
    text = next(filter(_demands, texts), next(iter(texts), None))
    is_named = any(_HEADS_REQUIREMENTS.search(name) for name, _ in rows)
    is_card = text and (_demands(text) or is_named) and sum(_demands(v) for k, v in named if k is None) <= 1
    return fields | {"text": text} if text and is_card else None


def _is_excluded(cells: dict[str, str]) -> bool:
    type = cells.get("type", "")
    return bool(
        signs.WITHDRAWN_STATUS.match(cells.get("status", ""))
        or signs.WITHDRAWN_STATUS.match(type)
        or (_NO_REQUIREMENT_TYPE.search(type) and not re.search(r"(?<!non.)\b(?:requirement|req)s?$", type, re.I))
        or any(cells.get(flag, "").casefold() in _NO for flag in ("active", "normative"))
        or cells.get("deleted", "").casefold() in _YES
        or signs.WITHDRAWN.match(cells["text"])
        or signs.ASIDE.match(cells["text"])
    )


def _id(cell: str) -> str:
    id = re.sub(r"^([A-Z]\w*) (?=\d[\d.]*$)", r"\1-", cell.strip("[]():."))
    if re.fullmatch(r"(?:[A-Z]+(?: ?[-–] ?| )){1,3}\d[\d.]*[a-z]?", id):  # "SYS REQ 12", "REQ - 4a"
        id = re.sub(r"[-– ]+", "-", id)
    return "" if " " in id or not id.strip("-–—") else id


def _condition(cells: dict[str, str]) -> str:
    condition = cells.get("condition", "").strip(" .-–")
    if condition.casefold() in ("", "none", "n/a", "all", "any", "always"):
        return ""
    return f"{condition}, " if signs.OPENS_WITH_CONDITION.match(condition) else f"With {condition}, "


def _column_kinds(table: Block) -> list[str | None]:
    header, *body = table.rows
    kinds = [_column_kind(title) for title in header]
    # Of a running number and a tag, the tag is the id.
    ranks = {
        index: (
            bool(re.search(r"\bu?id\b|identifier", header[index], re.I)),
            sum(bool(IDENTIFIER.fullmatch(row[index])) for row in body),
        )
        for index, kind in enumerate(kinds)
        if kind == "id"
    }
    best = max(ranks, key=ranks.__getitem__, default=None)
    return [None if kind == "id" and index != best else kind for index, kind in enumerate(kinds)]


def _column_of_requirements(table: Block, kinds: Sequence[str | None]) -> int | None:
    """Each of its rows with an id is a requirement, with "shall" or without."""
    header, *body = table.rows
    counts = [0 if kind == "aside" else sum(_demands(row[index]) for row in body) for index, kind in enumerate(kinds)]
    texts = [index for index, kind in enumerate(kinds) if kind == "text"]
    if 3 * max(counts) > len(body):
        return max(range(len(header)), key=lambda index: (counts[index], index in texts))
    longest = max(texts, key=lambda index: sum(len(row[index]) for row in body), default=None)
    is_export = "normative" in kinds or any(
        "requirement" in row[kinds.index("type")].casefold() for row in body if "type" in kinds
    )
    if longest is None or is_export or _HEADS_REQUIREMENTS.search(" ".join(header)):
        return longest
    stating = sum(signs.describes_behaviour(row[longest]) or signs.prescribes_action(row[longest]) for row in body)
    return longest if 3 * stating >= len(body) else None


def _column_kind(title: str) -> str | None:
    title = title.replace("#", "no").replace("_", " ")
    return next((kind for kind, cues in _COLUMNS.items() if re.search(rf"\b(?:{cues})\b", title, re.I)), None)


def _demands(cell: str) -> bool:
    return bool(signs.DEMAND.search(cell)) and len(cell.split()) >= _SHORTEST_SENTENCE


def _is_sentence(cell: str) -> bool:
    return _demands(cell) or (ends_sentence(cell) and len(cell.split()) >= _SHORTEST_SENTENCE)


def _is_heading(text: str) -> bool:
    title = re.sub(r"^[\d.]+ ", "", text)
    is_short = len(title.split()) <= _LONGEST_TITLE and not re.search(r"[\d<>=≤≥]", title)
    return is_short and is_title(title) and not (signs.describes_behaviour(title) or signs.prescribes_action(title))
