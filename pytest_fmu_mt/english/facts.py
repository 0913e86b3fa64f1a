"""Reads each variable's name, unit, range and nominal value from a document's tables and text."""

from __future__ import annotations

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from pytest_fmu_mt import units
from pytest_fmu_mt.documents.content import Document
from pytest_fmu_mt.documents.text import sentences
from pytest_fmu_mt.english.binding import Binder, is_set, is_symbol
from pytest_fmu_mt.english.glossary import Listing, make_binder
from pytest_fmu_mt.english.levels import convert, written
from pytest_fmu_mt.english.phrases import EnumItem, Sentence
from pytest_fmu_mt.english.profiles import Fit
from pytest_fmu_mt.english.statements import Unclear
from pytest_fmu_mt.english.tokens import Amount, tokenise
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.mr import Plain
from pytest_fmu_mt.units import quantities

_TRUTHS = {"true": True, "on": True, "yes": True, "1": True, "false": False, "off": False, "no": False, "0": False}
_LONGEST_NAME = 8  # words
# As in "from 0.1 (almost closed) to 1 (open)".
_GLOSS = re.compile(r"(?<=\d) \([a-z]{3,}(?: [a-z]+){1,2}\)| \((?:closed|open|shut|off|idle|empty|full)\)")
_SI_UNITS = ("K", "Pa", "1", "m", "kg/s", "m3/s", "W", "rad/s", "rad", "s", "m/s", "m2", "m3", "kg", "N", "J", "A", "V")


@dataclass
class _Facts:
    """The first statement of each fact counts, and tables come before text."""

    variable: Variable
    name: str | None = None
    unit: str | None = None
    low: Amount | None = None
    high: Amount | None = None
    nominal: Amount | str | bool | None = None
    quote: str = ""

    def add_range(self, low: Amount | None, high: Amount | None) -> None:
        if self.low is None and self.high is None:
            self.low, self.high = low, high
            self.unit = self.unit or next((end.unit for end in (high, low) if end and end.unit), None)


def read_variables(documents: Sequence[Document], interface: Interface) -> Plain:
    """The `variables` of model.yaml."""
    return read_variables_with_quotes(documents, interface)[0]


def read_variables_with_quotes(documents: Sequence[Document], interface: Interface) -> tuple[Plain, dict[str, str]]:
    binder, entries = make_binder(documents, interface)
    facts = {name: _Facts(variable) for name, variable in interface.variables.items()}
    for variable, entry in entries:
        _add_entry(facts[variable.name], entry)
    for document in documents:
        for block in document.blocks:
            _add_text(block.text, binder, facts)
    habits = _habits(facts.values())
    described = {name: _as_plain(found, binder, habits) for name, found in facts.items()}
    variables = {name: plain for name, plain in described.items() if plain}
    return variables, {name: facts[name].quote for name in variables if facts[name].quote}


def _add_entry(facts: _Facts, entry: Listing) -> None:
    spellings = (facts.variable.name, facts.variable.name.replace("_", "").capitalize())  # u_in, or Uin
    words = [text for text in (*entry.names, *entry.descriptions) if not is_symbol(text) and text not in spellings]
    short = [text for text in words if len(text.split()) <= _LONGEST_NAME and not text.endswith(".")]
    facts.name = (
        facts.name or next(iter(short), None) or next((n for n in entry.names if n != facts.variable.name), None)
    )
    facts.quote = entry.row if entry.row and (entry.cells or not facts.quote) else facts.quote
    unit = entry.cells.get("unit")
    unit = unit if unit and units.is_unit(unit) else None
    facts.unit = facts.unit or unit
    with suppress(quantities.QuantityError):
        if "range" in entry.cells and (found := quantities.parse_range(entry.cells["range"])):
            facts.add_range(*(None if end is None else Amount(end, found[2] or unit) for end in found[:2]))
    facts.add_range(_amount(entry.cells.get("min"), unit), _amount(entry.cells.get("max"), unit))
    if facts.nominal is None and (cell := entry.cells.get("nominal")):
        item = next((name for name in facts.variable.items if name.casefold() == cell.casefold()), None)
        is_boolean = facts.variable.type == "boolean"
        facts.nominal = _TRUTHS.get(cell.casefold()) if is_boolean else item or _amount(cell, unit)
        facts.unit = facts.unit or getattr(facts.nominal, "unit", None)


def _amount(cell: str | None, unit: str | None) -> Amount | None:
    try:
        value, own_unit = quantities.parse_quantity(cell or "")
    except quantities.QuantityError:
        return None
    return Amount(value, own_unit or unit) if own_unit is None or units.is_unit(own_unit) else None


def _add_text(text: str, binder: Binder, facts: dict[str, _Facts]) -> None:
    subject = None
    for sentence in _clauses(text):
        parsed = Sentence(tokenise(_GLOSS.sub("", sentence)), binder)
        frame = parsed.whole("Fact") or {}
        named = frame.get("names") or parsed.opening_name()
        found = binder.best(named[0], at_least=Fit.NEAR) if named else [subject] if frame and subject else []
        subject = found[0] if len(found) == 1 else None
        # What an output "shall" stay within is a requirement, and is tested as one.
        if subject is None or not frame or ("demanded" in frame and not is_set(subject)):
            continue
        known = facts[subject.name]
        known.quote = known.quote or sentence
        low, high, nominal = (_single(frame.get(key)) for key in ("low", "high", "nominal"))
        if isinstance(low, Amount) and isinstance(high, Amount):
            known.add_range(replace(low, unit=low.unit or high.unit), high)
        if known.nominal is None:
            known.nominal = nominal.name if isinstance(nominal, EnumItem) else nominal
            if subject.type == "boolean":
                known.nominal = frame["sign"] > 0 if "sign" in frame else None
        known.unit = known.unit or getattr(nominal, "unit", None) or next(iter(frame.get("unit", ())), None)


def _clauses(text: str) -> Iterator[str]:
    for sentence in sentences(text):
        if any(character.isdigit() for character in sentence) or len(sentence.split()) < 20:
            yield from sentence.split("; ")


def _single(pieces: object) -> Amount | EnumItem | str | None:
    return pieces[0] if isinstance(pieces, tuple) and len(pieces) == 1 else None


def _as_plain(facts: _Facts, binder: Binder, habits: Mapping[str, str]) -> Plain:
    variable = facts.variable
    plain: Plain = {"name": facts.name}
    if not variable.unit and facts.unit and variable.type == "real":
        plain["unit"] = _evident_unit(facts) or _likely_unit(_stated_unit(facts), habits)
        variable = replace(variable, unit=plain["unit"])
    with suppress(Unclear):
        ends = [None if end is None else convert(end, variable) for end in (facts.low, facts.high)]
        is_ordered = ends[0] is None or ends[1] is None or ends[0] < ends[1]
        if variable.type in ("real", "integer") and is_ordered and ends != [None, None]:
            plain["range"] = [end and written(end, variable) for end in (facts.low, facts.high)]
    with suppress(Unclear):
        if is_set(variable) and facts.nominal is not None:
            plain["nominal"] = written(facts.nominal, variable) if isinstance(facts.nominal, Amount) else facts.nominal
    if variable.causality == "input" and "setpoint" in binder.profiles[variable.name].core:
        plain["setpoint"] = True
    return {key: value for key, value in plain.items() if value is not None}


def _stated_unit(facts: _Facts) -> str | None:
    return "degC" if facts.unit == "C" and "charg" not in facts.variable.name else units.canonical(facts.unit or "")


def _habits(known: Iterable[_Facts]) -> dict[str, str]:
    """For a unit of the document, the one that the FMU has wherever that shows. An output has no start to show it."""
    seen: dict[str, set[str]] = defaultdict(set)
    for facts in known:
        stated = _stated_unit(facts)
        own = units.canonical(facts.variable.unit) if facts.variable.unit else _evident_unit(facts)
        if stated and own and units.compatible(stated, own):
            seen[stated].add(own)
    return {stated: own.pop() for stated, own in seen.items() if len(own) == 1}


def _likely_unit(stated: str | None, habits: Mapping[str, str]) -> str | None:
    """None for kW if the FMU has Pa where the document has bar: a guess could be a thousand times off."""
    if stated is None or stated in habits:
        return stated and habits[stated]
    kept = [own == unit for unit, own in habits.items() if _is_scaled(unit)]
    return None if not all(kept) and _is_scaled(stated) else stated


def _is_scaled(unit: str) -> bool:
    si = next((other for other in _SI_UNITS if other != "1" and units.compatible(unit, other)), None)
    return si is not None and unit != "%" and not math.isclose(units.convert_between(1, unit, si), 1)


def _evident_unit(facts: _Facts) -> str | None:
    """The unit in which the FMU's own numbers fit the document's: the document's own if they do, else SI."""
    unit = _stated_unit(facts)
    own = [v for v in (facts.variable.start, facts.variable.maximum) if isinstance(v, float) and 0 < v < 1e9]
    for candidate in (unit, *_SI_UNITS) if own and unit else ():
        with suppress(MtError):
            if _is_plausible(units.convert_between(own[0], candidate, unit), facts):
                is_fraction = candidate == "%" and facts.high is not None and max(own) <= 1 < facts.high.value
                return "1" if is_fraction else candidate
    return None


def _is_plausible(value: float, facts: _Facts) -> bool:
    if facts.low and facts.high:
        return facts.low.value <= value <= facts.high.value
    return isinstance(facts.nominal, Amount) and math.isclose(value, facts.nominal.value, rel_tol=0.01)
