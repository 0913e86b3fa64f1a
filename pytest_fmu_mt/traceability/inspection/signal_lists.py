"""The signals that a document lists, in tables and in lists, with each cell as it is written."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace

from pytest_fmu_mt.documents.content import Block, Document
from pytest_fmu_mt.documents.text import normalise

SYMBOL = re.compile(r"[A-Za-z_]\w*(?:\.\w+|\[[\w.,:…\- ]+\])*")
_BRACKETED = re.compile(r"(.+?) [(\[]([^()\[\]]+)[)\]]\.?")
_LISTED = re.compile(rf"({SYMBOL.pattern})(?::| -) (.+)")
_DIRECTIONS = {
    "input": r"i|in|inputs?|input (?:signal|variable)",
    "output": r"o|out|outputs?|output (?:signal|variable)",
    "parameter": r"p|par|param|(?:\w+ )?parameters?",
}
# What a column holds, by its heading. The first that fits counts.
_COLUMNS = {
    "requirement": r"\b(?:requirements?|req|expected|criterion|verification|comprised|connected|source|destination)\b",
    "part": r"\bscope\b|^(?:fmu|component|subsystem|block|sub-?model|model)(?: name)?$",
    # "Max. error" and "High alarm" are no limits of the signal itself.
    "other": r"^(?=.*\b(?:min\w*|max\w*|low(?:er)?|high|upper|range|interval)\b).*\b(?:error|deviation|tolerance"
    r"|accuracy|alarm|trip|warning|threshold|rate|slew|slope|step|delay|latency|age|time|sampl\w+|update|length)s?\b",
    "unit": r"\b(?:units?|uom)\b",
    "range": r"\bmin\w*\b.*\bmax|\b(?:range|bounds|interval)s?\b|^limits$",
    "min": r"\bmin(?:imum)?\b|^(?:lower|low)\b",
    "max": r"\bmax(?:imum)?\b|^(?:upper|high)\b",
    "default": r"^(?:default|start|initial)(?: value)?s?$|^value$",
    "description": r"\b(?:description|meaning|definition|explanation|comment|remark)s?\b",
    "name": r"\b(?:name|signal|variable|quantity|parameter|input|output|symbol|tag|identifier|port|point|setting)s?\b",
}
_TYPES = {
    "real": r"real|double|single|float(?:32|64)?",
    "integer": r"integer|u?int(?:8|16|32|64)?",
    "boolean": r"bool(?:ean)?|logical",
    "enumeration": r"enum(?:eration)?",
    "string": r"string",
}
_OF_SIGNALS = re.compile(r"\b(?:inputs?|outputs?|parameters?|signals?|variables?|interfaces?|ports?|i/os?)\b", re.I)
_ONLY_OF_SIGNALS = re.compile(rf"(?:{_OF_SIGNALS.pattern}|\b(?:and|the|of|model|fmu|list|table)\b|[\W\d])+", re.I)
_A_SELECTION = re.compile(r"\b(?:main|selected|key|important|some|relevant|excerpt|subset)\b", re.I)
_SIGNALS = r"(?:inputs|outputs|parameters|signals|variables|ports)"
_LISTS_A_SELECTION = re.compile(
    rf"\b(?:only\b[\w ]{{0,12}}{_A_SELECTION.pattern}|not all\b)[\w/ ]{{0,30}} {_SIGNALS}"
    r"(?: of [\w ]{1,30})? (?:are|will be) (?:described|listed|shown|given|documented)\b"
    rf"|\b(?:describ|list|show|giv|document)e?s? only\b[\w ]{{0,12}}{_A_SELECTION.pattern}[\w/ ]{{0,30}} {_SIGNALS}\b",
    re.I,
)
_OPERATING = re.compile(r"\b(?:operating|operational|normal|working|recommended|test)\b", re.I)


@dataclass(frozen=True)
class ListedSignal:
    name: str  # from the column that holds the model's names, if any does
    labels: tuple[str, ...]  # what else its row calls it
    part: str  # the heading or the cell that says which component it belongs to
    page: int | None
    direction: str | None = None
    type: str | None = None
    cells: dict[str, str] = field(default_factory=dict)  # unit, range, min, max, default
    is_symbol: bool = False  # its column holds identifiers, not words
    is_selection: bool = False  # its table or its document says that it is incomplete
    is_typical: bool = False  # so its range is no limit
    is_operating: bool = False  # so the FMU may hold more than its range


@dataclass(frozen=True)
class _Context:
    part: str = ""
    caption: str = ""
    direction: str | None = None
    is_typical: bool = False
    is_selection: bool = False


def listed_signals(document: Document, known: Collection[str], is_typical: bool) -> Iterator[ListedSignal]:
    """`known` are the model's names, by which the column of names is told from others."""
    is_selection = any(_LISTS_A_SELECTION.search(block.text) for block in document.blocks)
    context, parts = _Context(is_typical=is_typical, is_selection=is_selection), dict[int, str]()
    for block in document.blocks:
        if block.kind == "table":
            yield from _Table(block, context, known).signals()
            context = replace(context, caption="")
        elif block.kind == "heading" and not re.match(r"(?:Table|Schedule) \d", block.text):
            parts = {level: title for level, title in parts.items() if level < block.level}
            parts |= {} if _ONLY_OF_SIGNALS.fullmatch(block.text) else {block.level: block.text}
            part = parts[max(parts)] if parts else ""
            context = replace(context, part=part, caption=block.text, direction=_direction_in(block.text))
        elif block.text.endswith(":") or re.match(r"(?:Table|Schedule) \d", block.text):
            context = replace(context, caption=block.text, direction=_direction_in(block.text))
        elif block.kind == "item" and context.direction and (match := _LISTED.fullmatch(block.text)):
            is_symbol = _looks_like_code(match[1]) or match[1] in known
            listed = ListedSignal(match[1], (), context.part, block.page, context.direction, is_symbol=is_symbol)
            yield replace(listed, is_selection=is_selection)


def connected_components(document: Document) -> set[str]:
    """What stands before the dot in its tables of connections, where an `Output` column meets an `Input` column."""
    tables = [block.rows for block in document.blocks if block.kind == "table"]
    return {
        name.partition(".")[0]
        for header, *body in tables
        if {"input", "output"} <= set(ways := [_direction(normalise(title)) for title in header])
        for row in body
        for way, cell in zip(ways, row, strict=True)
        if way and "." in (name := normalise(cell).strip("`")) and SYMBOL.fullmatch(name)
    }


class _Table:
    def __init__(self, block: Block, context: _Context, known: Collection[str]) -> None:
        self._context, self._known = context, known
        self._header, *self._body = [[normalise(cell).strip("`") for cell in row] for row in block.rows]
        self._pages = [page for _, page in block.rows_with_pages()][1:]
        self._kinds = [self._kind(index) for index in range(len(self._header))]

    def signals(self) -> Iterator[ListedSignal]:
        if "requirement" in self._kinds or not self._body:
            return
        by_direction = {i: way for i, title in enumerate(self._header) if (way := _direction(title))}
        if {"input", "output"} <= set(by_direction.values()):  # without components, it lists connections or values
            yield from self._per_component(by_direction) if "part" in self._kinds else ()
        elif (column := self._name_column()) is not None:
            yield from self._per_row(column)

    def _column(self, index: int) -> list[str]:
        return [row[index] for row in self._body if row[index].strip("- ") and len(set(filter(None, row))) > 1]

    def _kind(self, index: int) -> str | None:
        title = _BRACKETED.sub(r"\1", self._header[index]).casefold().replace("_", " ")
        kind = next((kind for kind, cues in _COLUMNS.items() if re.search(cues, title)), None)
        cells = self._column(index)
        if kind in (None, "name") and not _mostly(cells, self._known.__contains__):
            if _mostly(cells, _direction) or title in ("causality", "variability", "direction", "i/o"):
                return "direction"
            if _mostly(cells, _type):
                return "type"
        return kind

    def _name_column(self) -> int | None:
        def rank(index: int) -> tuple[int, int, bool]:
            names = [self._name(cell) for cell in self._column(index)]
            is_named = self._kinds[index] == "name"
            return sum(name in self._known for name in names), is_named * sum(map(_looks_like_code, names)), is_named

        best = max((i for i, kind in enumerate(self._kinds) if kind in (None, "name")), key=rank, default=None)
        has_facts = {"direction", "type", "unit", "range", "min", "max", "default"} & set(self._kinds)
        says_signals = self._context.direction or _OF_SIGNALS.search(" ".join(self._header))
        return (
            best if best is not None and any(rank(best)) and any(self._header) and (has_facts or says_signals) else None
        )

    def _name(self, cell: str) -> str:
        """Takes q_out from "Flow (q_out)" and from "q_out [l/s]"."""
        match = _BRACKETED.fullmatch(cell)
        if match is None or cell in self._known:
            return cell
        return match[2] if match[2] in self._known or ("_" in match[2] and SYMBOL.fullmatch(match[2])) else match[1]

    def _per_row(self, column: int) -> Iterator[ListedSignal]:
        context, names = self._context, [self._name(cell) for cell in self._column(column)]
        is_symbol = _mostly(names, lambda name: _looks_like_code(name) or name in self._known) or (
            _mostly(names, lambda name: SYMBOL.fullmatch(name) and name[0].islower()) and " " not in "".join(names)
        )
        ranges = " ".join(title for title, kind in self._titled() if kind in ("range", "min", "max"))
        direction = (
            _direction_in(" ".join(t for t, kind in self._titled() if kind in ("name", "part"))) or context.direction
        )
        part = context.part
        for row, page in zip(self._body, self._pages, strict=True):
            is_title = len(set(filter(None, row))) == 1 and not (
                row[column] and is_symbol and not _direction(row[column])
            )
            if is_title or row[column] == self._header[column]:
                direction = _direction_in(" ".join(row[: column + 1])) or direction  # it heads a group of rows
            elif row[column].strip("- "):
                found = [(kind, cell) for kind, cell in zip(self._kinds, row, strict=True) if cell]
                part = next((re.sub(r" \(.*", "", cell) for kind, cell in found if kind == "part"), part)
                ways = [_direction(cell) for kind, cell in found if kind == "direction"]
                yield ListedSignal(
                    name=self._name(row[column]),
                    labels=tuple(self._name(cell) for kind, cell in found if kind in (None, "name", "description")),
                    part=part,
                    page=page,
                    direction=next(filter(None, ways), None) if ways else direction,
                    type=next((_type(cell) for kind, cell in found if kind == "type"), None),
                    cells=self._cells(row, column),
                    is_symbol=is_symbol,
                    is_selection=context.is_selection or bool(_A_SELECTION.search(context.caption)),
                    is_typical=context.is_typical or bool(re.search(r"\btyp", f"{ranges} {context.caption}", re.I)),
                    is_operating=bool(_OPERATING.search(f"{ranges} {context.caption}")),
                )

    def _titled(self) -> Iterator[tuple[str, str | None]]:
        return zip(self._header, self._kinds, strict=True)

    def _cells(self, row: Sequence[str], column: int) -> dict[str, str]:
        cells: dict[str, str] = {}
        units = []
        for (title, kind), cell in zip(self._titled(), row, strict=True):
            if kind in ("unit", "range", "min", "max", "default") and cell:
                cells.setdefault(kind, cell)
                units += [match[2]] if (match := _BRACKETED.fullmatch(title)) else []
            elif (kind == "description" or cell == row[column]) and (match := re.search(r" \[([^\[\]]+)\]\.?$", cell)):
                units.append(match[1])
        return {"unit": units[0], **cells} if units else cells

    def _per_component(self, directions: dict[int, str]) -> Iterator[ListedSignal]:
        """A table with a row per component, and its inputs and outputs side by side."""
        part, is_selection = "", self._context.is_selection
        for row, page in zip(self._body, self._pages, strict=True):
            part = row[self._kinds.index("part")] or part
            for index, direction in directions.items():
                names = re.split(r"[,; ]+", row[index])
                if len(names) == 1 or all(_looks_like_code(name) or name in self._known for name in names):
                    yield from (
                        ListedSignal(name, (), part, page, direction, is_symbol=True, is_selection=is_selection)
                        for name in filter(SYMBOL.fullmatch, names)
                    )


def _looks_like_code(name: str) -> bool:
    return bool(SYMBOL.fullmatch(name) and re.search(r"[_.\[]|[a-z][A-Z\d]|[A-Z]{2}[a-z]", name))


def _direction(cell: str) -> str | None:
    return next((way for way, words in _DIRECTIONS.items() if re.fullmatch(words, cell, re.I)), None)


def _direction_in(text: str) -> str | None:
    ways = {word.casefold() for word in re.findall(r"\b(input|output|parameter)s?\b", text, re.I)}
    return ways.pop() if len(ways) == 1 and not re.search(r"\bI/O", text) else None


def _type(cell: str) -> str | None:
    return next((type for type, words in _TYPES.items() if re.fullmatch(words, cell, re.I)), None)


def _mostly(cells: Sequence[str], fits: Callable[[str], object]) -> bool:
    return 2 * sum(bool(fits(cell)) for cell in cells) > len(cells)
