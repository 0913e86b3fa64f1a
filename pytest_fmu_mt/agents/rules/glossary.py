"""The document's own list of variables: rows of tables and entries of lists, each bound to a variable of the model."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from pytest_fmu_mt import units
from pytest_fmu_mt.agents.rules.binding import Binder, is_symbol
from pytest_fmu_mt.agents.rules.profiles import Fit
from pytest_fmu_mt.agents.rules.vocabulary import stems
from pytest_fmu_mt.documents.content import Block, Document
from pytest_fmu_mt.variables import Interface, Variable

# What a column holds, by the words of its header. The first that fits counts.
_COLUMNS = {
    "skip": "requirement req criterion expected verification",
    "unit": "unit uom dimension",
    "range": "range limit span bound interval",
    "min": "min minimum lowest lower low from",
    "max": "max maximum highest upper high to",
    "nominal": "nominal normal default typical typ design rated nom value",
    "role": "causality direction kind type io role dir",
    "description": "description meaning definition explanation",
    "name": "name signal variable quantity parameter input output symbol tag identifier fmu designation port",
}
_ROLES = {"input": "input", "in": "input", "output": "output", "out": "output", "parameter": "parameter"}
_LISTED = re.compile(r"(?P<name>[^:–—]{1,60}?)(?::| [–—-]) (?P<description>.+)")
_BRACKETED = re.compile(r"(.+?) ?[(\[]([^()\[\]]+)[)\]]")


@dataclass
class Entry:
    names: list[str]
    role: str | None = None  # input, output or parameter
    descriptions: list[str] = field(default_factory=list)
    cells: dict[str, str] = field(default_factory=dict)  # unit, range, min, max, nominal
    row: str = ""
    page: int | None = None


def make_binder(documents: Sequence[Document], interface: Interface) -> tuple[Binder, list[tuple[Variable, Entry]]]:
    """A binder that knows the documents' names too, and the entries that it learned them from."""
    binder = Binder(interface)
    entries = [entry for document in documents for entry in entries_of(document, binder)]
    bound: list[tuple[Variable, Entry]] = []
    # An entry that is bound by its identifier teaches the words that may bind another.
    for _ in range(2):
        found = [(_variable_of(entry, binder), entry) for entry in entries]
        entries = [entry for variable, entry in found if variable is None]
        for variable, entry in found:
            if variable is not None:
                binder.learn(variable.name, [*entry.names, *entry.descriptions])
                bound.append((variable, entry))
    return binder, bound


def entries_of(document: Document, binder: Binder) -> Iterator[Entry]:
    role = None
    for block in document.blocks:
        if block.kind == "table":
            yield from _rows(block, role)
        elif block.kind == "heading" or block.text.endswith(":") or block.text.startswith("Table"):
            role = _role_in(block.text) or (None if block.kind == "heading" else role)
        elif (match := _LISTED.fullmatch(block.text)) and (is_symbol(match["name"]) or role):
            entry = _with_names([match["name"]], role)
            entry.descriptions.append(match["description"])
            entry.row = block.text
            yield entry
        else:
            yield from _introduced(block.text, binder)


def _introduced(text: str, binder: Binder) -> Iterator[Entry]:
    """Names that running text introduces: "the supply pressure (p_s)"."""
    for match in re.finditer(r"\b[Tt]he ((?:(?!the )[a-z-]+ ){1,4})\(([^\s()]+)\)", text):
        if is_symbol(match[2]) and binder.symbol(match[2]):
            yield Entry([match[2], match[1].strip()])


def _role_in(text: str) -> str | None:
    roles = {_ROLES[word] for word in stems(text) if word in ("input", "output", "parameter")}
    return roles.pop() if len(roles) == 1 else None


def _rows(table: Block, role: str | None) -> Iterator[Entry]:
    header = table.rows[0]
    kinds = [_column_kind(title) for title in header]
    if "skip" in kinds:
        return
    if "name" not in kinds and "description" not in kinds:
        kinds[0] = "name"
    role = _role_in(" ".join(header)) or role
    for row in table.rows[1:]:
        filled = [cell for cell in row if cell]
        if len(set(filled)) <= 1:  # the title of a group of rows
            role = _role_in(" ".join(filled)) or role
            continue
        cells = [(kind, cell) for kind, cell in zip(kinds, row, strict=True) if cell]
        stated = next(
            (_ROLES[word] for kind, cell in cells if kind == "role" for word in stems(cell) if word in _ROLES), None
        )
        entry = _with_names([cell for kind, cell in cells if kind == "name"], stated or role)
        entry.descriptions = [cell for kind, cell in cells if kind == "description"]
        for kind, cell in cells:
            if kind in ("unit", "range", "min", "max", "nominal"):
                entry.cells.setdefault(kind, cell)
        for kind, title in zip(kinds, header, strict=True):
            if kind in ("range", "min", "max", "nominal") and (match := _BRACKETED.fullmatch(title)):
                entry.cells.setdefault("unit", match[2])
        entry.row, entry.page = " | ".join(row), table.page
        yield entry


def _column_kind(title: str) -> str | None:
    # Not by stems, which would make "Type" the same as "Typ."
    plain = _BRACKETED.sub(r"\1", title).casefold().replace("i/o", "io")
    words = {word.removesuffix("s") for word in re.findall(r"[^\W_]+", plain)}
    return next((kind for kind, cues in _COLUMNS.items() if words & set(cues.split())), None)


def _with_names(cells: list[str], role: str | None) -> Entry:
    """Takes "Supply pressure [bar]" and "Flow (q_out)" apart."""
    entry = Entry([], role)
    for cell in cells:
        match = _BRACKETED.fullmatch(cell) if " " in cell else None
        entry.names.append(match[1] if match else cell)
        if match and units.is_unit(match[2]):
            entry.cells["unit"] = match[2]
        elif match:
            entry.names.append(match[2])
    return entry


def _variable_of(entry: Entry, binder: Binder) -> Variable | None:
    variables = binder.interface.variables
    exact = {name for name in entry.names if name in variables}
    if len(exact) == 1:
        variable = variables[exact.pop()]
        return variables[variable.alias_of or variable.name]
    for text in [*entry.names, *entry.descriptions]:
        found = binder.best(binder.mention(text), at_least=Fit.NEAR, causality=entry.role)
        if not found and entry.role in ("input", "output"):
            # A list of outputs may call a flow "outlet flow" where the model's name only says that it is an output.
            side = {"inlet" if entry.role == "input" else "outlet"}
            found = binder.best(binder.mention(text, without=side), at_least=Fit.WHOLE, causality=entry.role)
        if len(found) == 1:
            return found[0]
    return None
