"""The variables that a document introduces, in tables, lists and running text, each bound to one of the model's."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from pytest_fmu_mt import units
from pytest_fmu_mt.documents.content import Block, Document
from pytest_fmu_mt.english.abbreviations import evidence, long_forms, may_be, spelled_out
from pytest_fmu_mt.english.binding import Binder, is_symbol
from pytest_fmu_mt.english.headings import BRACKETED, column_kinds, role_of
from pytest_fmu_mt.english.profiles import Fit
from pytest_fmu_mt.english.vocabulary import is_unit_of, stems, vocabulary
from pytest_fmu_mt.model.variables import Interface, Variable

_LISTED = re.compile(r"(?P<name>[^:–—]{1,60}?)(?::| [–—-]) (?P<description>.+)")
_CLOSING_UNIT = re.compile(r"(.+?)(?:,? in |, | ?[(\[](?:in )?)([^()\[\],]+?)[)\]]?\.?")
_IDENTIFIER = re.compile(r"\w+(?:\.\w+|\[[\d,]+\])*")
_COMPONENT = re.compile(r"\w*(?:[a-z][A-Z]|[A-Z]{2}[a-z]{2}|_)\w*")  # ThrustAllocation, DPController, wind_model
_GREEK = re.compile(r"alpha|beta|gamma|delta|eps|eta|theta|lambda|rho|sigma|tau|phi|psi|omega|zeta")
_BEFORE_BRACKET = re.compile(r"\b[Tt]he ((?:(?!the )[a-z-]+ ){1,4})\($")
# None of the words is a finite verb, so "the valve raises flow q" gives no name.
_BEFORE = re.compile(r"(?:\bthe |^|\. )((?:(?!(?:the|an?|shall|must|\w*[^s\W]s) )[a-z-]+ ){1,4})$", re.IGNORECASE)
_AFTER = re.compile(r" (?:\((?:the )?|is the |denotes the )([a-z -]+?)(?=[,.;)]| in |$)")
_UNIT = re.compile(r"\)?,? (?:\(?in |[(\[])([^\s,;]*[^\s,;.)\]])")
_MODIFIED = re.compile(
    r"(?:more|less|no|any|(?:high|low|larg|small|great)er|(?:increas|decreas|rais|reduc|doubl)\w+) ", re.I
)
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}  # full-width digits and signs
_REACH = 80  # characters before an identifier


@dataclass
class Listing:
    names: list[str]
    role: str | None = None  # input, output or parameter
    descriptions: list[str] = field(default_factory=list)
    cells: dict[str, str] = field(default_factory=dict)  # unit, range, min, max, nominal
    row: str = ""
    page: int | None = None
    is_typical: bool = False  # its range is no limit


def make_binder(documents: Sequence[Document], interface: Interface) -> tuple[Binder, list[tuple[Variable, Listing]]]:
    """A binder that knows the documents' names too, and the entries that it learned them from."""
    binder = Binder(interface)
    entries = [entry for document in documents for entry in entries_of(document, binder)]
    bound: list[tuple[Variable, Listing]] = []
    # An entry that is bound by its identifier teaches the words that may bind another.
    for method in ("words", "words", "abbreviation", "elimination"):
        if method == "words":
            found = [_variable_of(entry, binder) for entry in entries]
        elif method == "abbreviation":
            found = _paired(entries, _nameless(interface, bound), _evidence)
        else:
            found = _paired(entries, _left_over(interface, entries, bound), partial(_may_be, bound=bound))
        for variable, entry in zip(found, entries, strict=True):
            if variable is not None:
                binder.learn(variable.name, [*entry.names, *entry.descriptions])
                bound.append((variable, entry))
        entries = [entry for variable, entry in zip(found, entries, strict=True) if variable is None]
    said = {word for document in documents for word in stems(_all_text(document))}
    for variable in _nameless(interface, bound):
        if (longer := spelled_out(variable.name, said)) != variable.name:
            binder.learn(variable.name, [longer])
        if variable.causality != "parameter" and variable.type == "real":
            binder.learn_by_convention(variable)
    for variable in (*interface.inputs, *interface.outputs, *interface.parameters):
        profile = binder.profiles[variable.name]
        for short in sorted(profile.core - profile.heads):
            for word in long_forms(short, said):
                profile.add_spelling(short, word)
        binder.learn(variable.name, [])
    return binder, bound


def _all_text(document: Document) -> str:
    texts = (text for block in document.blocks for text in (block.text, *(cell for row in block.rows for cell in row)))
    return " ".join(word for text in texts for word in re.findall(r"\b[A-Za-z][a-z]+\b", text))


def _nameless(interface: Interface, bound: Sequence[tuple[Variable, Listing]]) -> list[Variable]:
    """The variables of which only the identifier is known."""
    named = {variable.name for variable, entry in bound if {*entry.names, *entry.descriptions} != {variable.name}}
    variables = (*interface.inputs, *interface.outputs, *interface.parameters)
    return [v for v in variables if v.name not in named and v.description in ("", v.name) and not v.spec_name]


def _left_over(
    interface: Interface, entries: Sequence[Listing], bound: Sequence[tuple[Variable, Listing]]
) -> list[Variable]:
    """The inputs or outputs without an entry, if the document lists just as many more, and others did fit."""
    taken = {variable.name for variable, _ in bound}
    found: list[Variable] = []
    for role, variables in (("input", interface.inputs), ("output", interface.outputs)):
        free = [variable for variable in variables if variable.name not in taken and not variable.spec_name]
        if taken and len(free) == sum(entry.role == role for entry in entries):
            found += free
    return found


def _may_be(variable: Variable, entry: Listing, bound: Sequence[tuple[Variable, Listing]]) -> bool:
    name, unit = " ".join([*entry.names, *entry.descriptions[:1]]), entry.cells.get("unit")
    others = [own.unit or other.cells.get("unit") for own, other in bound if own.causality == entry.role]
    is_only_of_kind = not any(unit and other and units.compatible(unit, other) for other in others)
    return entry.role == variable.causality and may_be(variable, name, unit, is_only_of_kind)


def _paired(
    entries: Sequence[Listing], variables: Sequence[Variable], score: Callable[[Variable, Listing], int]
) -> list[Variable | None]:
    """For each entry, the variable with the best score, if each fits the other best."""
    scores = [[score(variable, entry) for variable in variables] for entry in entries]
    found: list[Variable | None] = []
    for row in scores:
        best = max(row, default=0)
        rivals = [other[row.index(best)] >= best for other in scores] if best else []
        found.append(variables[row.index(best)] if row.count(best) == sum(rivals) == 1 else None)
    return found


def _evidence(variable: Variable, entry: Listing) -> int:
    if entry.role not in (None, variable.causality) or not (entry.role or entry.cells):
        return 0
    names = [name for name in entry.names if not is_symbol(name)] or entry.descriptions[:1]
    return max((evidence(variable, name, entry.cells.get("unit")) for name in names), default=0)


def entries_of(document: Document, binder: Binder) -> Iterator[Listing]:
    role = None
    for block in _without_other_components(document.blocks, binder.interface):
        if block.kind == "table":
            yield from _rows(block, role)
        elif block.kind == "heading" or block.text.endswith(":") or block.text.startswith("Table"):
            role = _role_in(block.text) or (None if block.kind == "heading" else role)
        elif entry := _listed(block.text, role, binder):
            yield entry
        else:
            for symbol, words, unit in _introductions(block.text, binder):
                yield Listing([symbol, words], cells={"unit": unit} if unit else {})


def _without_other_components(blocks: Sequence[Block], interface: Interface) -> Iterator[Block]:
    """Beside a section that bears this model's name, one that bears another identifier is about another model."""
    own = {interface.model_identifier.casefold(), interface.model_name.casefold()}
    levels = {block.level for block in blocks if block.kind == "heading" and block.text.casefold() in own}
    skipped: int | None = None  # the level of the section that is left out
    for block in blocks:
        if block.kind == "heading" and (skipped is None or block.level <= skipped):
            is_other = block.text.casefold() not in own and block.text not in interface.variables
            skipped = block.level if block.level in levels and is_other and _COMPONENT.fullmatch(block.text) else None
        if skipped is None:
            yield block


def _listed(text: str, role: str | None, binder: Binder) -> Listing | None:
    """An item such as "p_s: supply pressure in bar"."""
    match = _LISTED.fullmatch(text)
    if match is None:
        return None
    entry = _entry([match["name"]], [match["description"]], role)
    entry.row = text
    return entry if role or is_symbol(match["name"]) or entry.names[0] in binder.interface.variables else None


def _role_in(text: str) -> str | None:
    roles = {*stems(text)} & {"input", "output", "parameter"}
    return roles.pop() if len(roles) == 1 else None


def _rows(table: Block, role: str | None) -> Iterator[Listing]:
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
        cells = [(kind, cell.translate(_NARROW)) for kind, cell in zip(kinds, row, strict=True) if cell]
        stated = next(filter(None, (role_of(cell) for kind, cell in cells if kind == "role")), None)
        names, descriptions = ([cell for kind, cell in cells if kind == wanted] for wanted in ("name", "description"))
        entry = _entry(names, descriptions, stated or role)
        for kind, cell in cells:
            if kind == "range" and cell.strip("-–—") and not cell[0].isdigit() and units.is_unit(cell):
                entry.cells.setdefault("unit", cell)  # all that is known of an output
            elif kind in ("unit", "range", "min", "max", "nominal"):
                entry.cells.setdefault(kind, cell)
        for kind, title in zip(kinds, header, strict=True):
            if kind in ("range", "min", "max", "nominal") and (match := BRACKETED.fullmatch(title)):
                entry.cells.setdefault("unit", match[2])
        ranges = (
            f"{title} {cell}"
            for kind, title, cell in zip(kinds, header, row, strict=True)
            if kind in ("range", "min", "max")
        )
        entry.is_typical = any(re.search(r"\btyp(?:ical\w*)?\b", text, re.I) for text in ranges)
        entry.row, entry.page = " | ".join(row), table.page
        yield entry


def _entry(names: list[str], descriptions: list[str], role: str | None) -> Listing:
    """Takes "Supply pressure [bar]", "Flow (q_out)" and "heat flow, in kW" apart."""
    entry = Listing([], role)
    for cell in names:
        match = BRACKETED.fullmatch(cell) if " " in cell else None
        entry.names.append(match[1] if match else cell)
        if match and units.is_unit(match[2]):
            entry.cells["unit"] = match[2]
        elif match and match[2] not in "-–":
            entry.names.append(match[2])
    for cell in descriptions:
        match = _CLOSING_UNIT.fullmatch(cell)
        if match and is_unit_of(match[2], match[1]):
            entry.cells.setdefault("unit", match[2])
            cell = match[1]
        entry.descriptions.append(cell)
    return entry


def _variable_of(entry: Listing, binder: Binder) -> Variable | None:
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


def _introductions(text: str, binder: Binder) -> Iterator[tuple[str, str, str | None]]:
    """Each symbol that running text names, with its words and its unit: "the flow q in l/s", "the pressure (p_s)"."""
    for match in _IDENTIFIER.finditer(text):
        symbol, end = match[0], match.end()
        if not (is_symbol(symbol) or _GREEK.fullmatch(symbol)) or not binder.symbol(symbol):
            continue
        reach = max(match.start() - _REACH, 0)
        named = _BEFORE_BRACKET.search(text, reach, match.start()) if text.startswith(")", end) else None
        if not named and symbol in binder.interface.variables:
            # Without the bracket, only the words of a quantity are a name.
            around = (_BEFORE.search(text, reach, match.start()), _AFTER.match(text, end))
            named = next((found for found in around if found and _is_quantity(found[1])), None)
        if named:
            unit = _UNIT.match(text, max(end, named.end()))
            yield symbol, named[1].strip(), unit[1] if unit and is_unit_of(unit[1], named[1]) else None


def _is_quantity(text: str) -> bool:
    words = stems(text)
    is_name = not vocabulary().joiners & {*words} and not _MODIFIED.match(text)
    return is_name and bool(vocabulary().quantities & {*words[-1:]})
