"""The document's own list of variables: rows of tables and entries of lists, each bound to a variable of the model."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from pytest_fmu_mt import units
from pytest_fmu_mt.agents.rules.abbreviations import evidence
from pytest_fmu_mt.agents.rules.binding import Binder, is_symbol
from pytest_fmu_mt.agents.rules.columns import BRACKETED, column_kinds, role_of
from pytest_fmu_mt.agents.rules.profiles import Fit
from pytest_fmu_mt.agents.rules.vocabulary import stems, vocabulary
from pytest_fmu_mt.documents.content import Block, Document
from pytest_fmu_mt.variables import Interface, Variable

_LISTED = re.compile(r"(?P<name>[^:–—]{1,60}?)(?::| [–—-]) (?P<description>.+)")
_INTRODUCTIONS = (
    re.compile(r"\b[Tt]he (?P<words>(?:(?!the )[a-z-]+ ){1,4})\((?P<symbol>[^\s()]+)\)"),
    re.compile(r"\b[Tt]he (?P<bare>(?:(?!(?:the|shall|must|\w*[^s\W]s) )[a-z-]+ ){1,4})`?(?P<symbol>\w+(?:\.\w+)*)"),
    re.compile(r"(?P<symbol>\w+(?:\.\w+)*)`? (?:\((?:the )?|is the |denotes the )(?P<bare>[a-z -]+?)(?:[,.;)]| in |$)"),
)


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
    for by_abbreviation in (False, False, True):
        found = (
            _abbreviated(entries, _nameless(interface, bound))
            if by_abbreviation
            else [_variable_of(entry, binder) for entry in entries]
        )
        for variable, entry in zip(found, entries, strict=True):
            if variable is not None:
                binder.learn(variable.name, [*entry.names, *entry.descriptions])
                bound.append((variable, entry))
        entries = [entry for variable, entry in zip(found, entries, strict=True) if variable is None]
    for variable in _nameless(interface, bound):
        if variable.causality != "parameter" and variable.type == "real":
            binder.learn_by_convention(variable)
    return binder, bound


def _nameless(interface: Interface, bound: Sequence[tuple[Variable, Entry]]) -> list[Variable]:
    """The variables of which only the identifier is known."""
    named = {variable.name for variable, entry in bound if {*entry.names, *entry.descriptions} != {variable.name}}
    variables = (*interface.inputs, *interface.outputs, *interface.parameters)
    return [v for v in variables if v.name not in named and v.description in ("", v.name) and not v.spec_name]


def _abbreviated(entries: Sequence[Entry], variables: Sequence[Variable]) -> list[Variable | None]:
    """For each entry, the variable whose identifier is short for it, if each fits the other best."""
    scores = [[_evidence(variable, entry) for variable in variables] for entry in entries]
    found: list[Variable | None] = []
    for row in scores:
        best = max(row, default=0)
        rivals = [other[row.index(best)] >= best for other in scores] if best else []
        found.append(variables[row.index(best)] if row.count(best) == sum(rivals) == 1 else None)
    return found


def _evidence(variable: Variable, entry: Entry) -> int:
    if entry.role not in (None, variable.causality) or not (entry.role or entry.cells):
        return 0
    names = [name for name in entry.names if not is_symbol(name)] or entry.descriptions[:1]
    return max((evidence(variable, name, entry.cells.get("unit")) for name in names), default=0)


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
    """Names that running text introduces: "the supply pressure (p_s)", "the flow q", "h is the level"."""
    for match in (match for pattern in _INTRODUCTIONS for match in pattern.finditer(text)):
        bare = match.groupdict().get("bare")
        words, symbol = (bare or match["words"]).strip(), match["symbol"]
        # Only a bracket around the symbol is a sure sign. Otherwise the words must be those of a quantity.
        is_quantity = bool(vocabulary().quantities & {*stems(words)[-1:]}) and not vocabulary().joiners & {
            *stems(words)
        }
        is_variable = symbol in binder.interface.variables if bare else binder.symbol(symbol)
        if is_symbol(symbol) and is_variable and (is_quantity or not bare):
            yield Entry([symbol, words])


def _role_in(text: str) -> str | None:
    roles = {*stems(text)} & {"input", "output", "parameter"}
    return roles.pop() if len(roles) == 1 else None


def _rows(table: Block, role: str | None) -> Iterator[Entry]:
    header = table.rows[0]
    kinds = column_kinds(table.rows)
    if "skip" in kinds:
        return
    role = _role_in(" ".join(header)) or role
    for row in table.rows[1:]:
        filled = [cell for cell in row if cell]
        if len(set(filled)) <= 1:  # the title of a group of rows
            role = _role_in(" ".join(filled)) or role
            continue
        cells = [(kind, cell) for kind, cell in zip(kinds, row, strict=True) if cell]
        stated = next(filter(None, (role_of(cell) for kind, cell in cells if kind == "role")), None)
        entry = _with_names([cell for kind, cell in cells if kind == "name"], stated or role)
        entry.descriptions = [cell for kind, cell in cells if kind == "description"]
        for kind, cell in cells:
            if kind in ("unit", "range", "min", "max", "nominal"):
                entry.cells.setdefault(kind, cell)
        for kind, title in zip(kinds, header, strict=True):
            if kind in ("range", "min", "max", "nominal") and (match := BRACKETED.fullmatch(title)):
                entry.cells.setdefault("unit", match[2])
        entry.row, entry.page = " | ".join(row), table.page
        yield entry


def _with_names(cells: list[str], role: str | None) -> Entry:
    """Takes "Supply pressure [bar]" and "Flow (q_out)" apart."""
    entry = Entry([], role)
    for cell in cells:
        match = BRACKETED.fullmatch(cell) if " " in cell else None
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
        if not found and entry.role == "parameter":  # many documents call every quantity so
            found = binder.best(binder.mention(text), at_least=Fit.WHOLE)
        if len(found) == 1:
            return found[0]
    return None
