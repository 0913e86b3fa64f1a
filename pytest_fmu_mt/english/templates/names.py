"""What each variable, state and constant is called, by the FMU, model.yaml and the documents."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from pytest_fmu_mt import units
from pytest_fmu_mt.english.binding import Binder, is_symbol
from pytest_fmu_mt.english.glossary import Listing
from pytest_fmu_mt.english.profiles import Fit
from pytest_fmu_mt.english.templates import states
from pytest_fmu_mt.english.templates.forms import Condition, Formula, amount
from pytest_fmu_mt.english.tokens import Token, tokenise
from pytest_fmu_mt.english.vocabulary import concepts, identifier_parts, stem
from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.units.quantities import QuantityError, parse_quantity

Key = tuple[str, ...]
LONGEST_NAME = 9  # tokens
# No name that is only guessed at has one of these.
_STRUCTURAL = """shall must should will is are be been was has have and or not no nor when whenever while if then
    where once until unless within after before for than above below between to with without only except at by from
    on off plus minus times it its that which as during otherwise either both neither every each any all exceeds
    remains stays becomes rises falls drops reaches equals least most more less under over upon regardless"""
STRUCTURAL = frozenset(_STRUCTURAL.split())
_FILLERS = frozenset(map(stem, ["signal", "flag", "input", "output", "status", "value", "parameter", "variable"]))
_DRIVES = frozenset(map(stem, ["command", "cmd", "state", "switch", "button", "btn", "pushbutton", "indicator"]))
_EXPLANATION = re.compile(r"[,;:(\[]|\. | [-–—] ")
_TRUE_MEANS = re.compile(
    r"\b(?:true|1|on) ?(?:=|:|means|when|while|if) ?(?:the )?([a-z][a-z -]*)|\b([a-z]+) (?:when|if|=) (?:true|1)\b",
    re.I,
)
_CODE = re.compile(r"(?<![\w.])(\d+) ?[=:]? ?([A-Za-z][\w -]*?)(?= *(?:[,;)|/.]|$| \d+ ?[=:]))")
_CODE_LAST = re.compile(r"([A-Za-z][\w-]*(?: [A-Za-z]\w*)?) ?(?:= ?(\d+)|\((\d+)\))")


@dataclass(frozen=True)
class Naming:
    variable: Variable
    is_whole: bool = True  # and not a Boolean's name less its state: "the door" of "door closed"
    own: frozenset[str] = frozenset()  # the state that this name gives to true

    def __hash__(self) -> int:
        return hash((self.variable.name, self.is_whole, self.own))


def key_of(words: Sequence[Token]) -> Key:
    return tuple(" ".join(t.stem for t in words if t.stem != "be").replace("set point", "setpoint").split())


def _loosely(key: Key) -> Key:
    """With abbreviations and synonyms resolved. A state at the end is left alone: "pressed" is no pressure."""
    return (*concepts(key[:-1]), key[-1]) if key and key[-1] in states.WORDS else tuple(concepts(key))


def _key(text: str) -> Key:
    return key_of(tokenise(" ".join(identifier_parts(text)) if is_symbol(text) else text))


def _ends_in_state(key: Key, text: str) -> bool:
    """An emergency stop is a thing, and is not stopped."""
    return key[-1] in states.WORDS and (
        key[-1] not in ("stop", "start") or bool(re.search("(?i)stopped|started", text))
    )


class Names:
    def __init__(self, binder: Binder, bound: Sequence[tuple[Variable, Listing]], unbound: Sequence[Listing]) -> None:
        self.interface, self._binder = binder.interface, binder
        # The lower the rank, the surer the name.
        self._phrases: dict[Key, dict[Naming, int]] = defaultdict(dict)
        self._synonyms: dict[Key, dict[Naming, int]] = defaultdict(dict)
        self._named_states: dict[str, set[str]] = defaultdict(set)
        self._true_states: dict[str, set[str]] = defaultdict(set)
        self.words: dict[str, set[str]] = defaultdict(set)
        self.items: dict[str, dict[Key, Formula]] = defaultdict(dict)
        self.values: dict[Key, Formula] = {}  # that the documents name or define, and the FMU does not
        self.conditions: dict[tuple[Key, str], Condition] = {}  # that they define, by term and state
        self.scan: float | None = None  # seconds
        self.foreign_units: dict[str, str] = {}  # where a table's unit is not the FMU's
        listed: dict[str, list[Listing]] = defaultdict(list)
        for variable, entry in bound:
            listed[variable.name].append(entry)
            unit = units.canonical(entry.cells.get("unit", ""))
            if unit and variable.unit and unit != units.canonical(variable.unit):
                self.foreign_units[variable.name] = unit
        for variable in (*self.interface.inputs, *self.interface.outputs, *self.interface.parameters):
            if variable.type != "string":
                self._learn(variable, listed[variable.name])
        for entry in unbound:
            self._learn_constant(entry)

    def _learn(self, variable: Variable, entries: Sequence[Listing]) -> None:
        given = [*variable.terms, variable.spec_name or "", *(name for entry in entries for name in entry.names)]
        described = [variable.description, *(text for entry in entries for text in entry.descriptions)]
        remarks = [*described, *(cell for entry in entries for cell in entry.row.split(" | "))]
        for text in remarks:
            self._learn_states(variable, text)
        for rank, texts in enumerate((given, [variable.name, variable.name.rpartition(".")[2], *described])):
            for text in filter(None, texts):
                self.call(variable, _TRUE_MEANS.sub(r"\1", _EXPLANATION.split(text)[0]), rank)
        for name, number in variable.items.items():
            text = name if name.isidentifier() and name not in self.interface.variables else str(number)
            self.items[variable.name][_key(name)] = Formula(text, number=number)

    def call(self, variable: Variable, text: str, rank: int = 0) -> None:
        """Learn a name, and for a Boolean the thing and the state that it consists of."""
        key = _key(text)
        self.words[variable.name].update(key, concepts(key))
        if len(key) == 1 and len(key[0]) == 1:
            return
        forms = [(key, rank)]
        while len(key) > 1 and key[-1] in (_FILLERS | _DRIVES if variable.type == "boolean" else _FILLERS):
            forms.append((key := key[:-1], rank + 2))
        is_stated = variable.type == "boolean" and len(key) > 1
        own = frozenset(key[-1:]) if is_stated and _ends_in_state(key, text) else frozenset()
        self._named_states[variable.name] |= own
        for form, place in forms:
            self._add(form, Naming(variable, own=own), place)
        if is_stated:
            self._add(key[:-1], Naming(variable, False, frozenset(key[-1:])), rank)
            if key[0] in states.WORDS and not own:  # "low pressure" is "the pressure is low"
                self._add(key[1:], Naming(variable, False, frozenset(key[:1])), rank)

    def _add(self, key: Key, naming: Naming, rank: int) -> None:
        for namings in (self._phrases[key], self._synonyms[_loosely(key)]) if key else ():
            namings[naming] = min(rank, namings.get(naming, rank))

    def _learn_states(self, variable: Variable, text: str) -> None:
        if variable.type == "boolean":
            for match in _TRUE_MEANS.finditer(text):
                if "not" not in (words := _key(match[1] or match[2])) and "no" not in words:
                    self._true_states[variable.name].update(words[-1:])
        elif variable.type == "integer":
            codes = _CODE.findall(text), [(a or b, name) for name, a, b in _CODE_LAST.findall(text)]
            if len(found := max(codes, key=len)) > 1:
                self.items[variable.name] |= {_key(name): amount(int(number)) for number, name in found}

    def _learn_constant(self, entry: Listing) -> None:
        with suppress(QuantityError):
            number, unit = parse_quantity(entry.cells.get("nominal", ""))
            if entry.role in (None, "parameter") and not entry.cells.keys() & {"range", "min", "max"}:
                value = amount(number, units.canonical(unit or entry.cells.get("unit", "")))
                names = (name for name in (*entry.names, *entry.descriptions) if any(map(str.isalpha, name)))
                self.values |= {key: value for key in map(_key, names) if key}

    def constant(self, words: Sequence[Token]) -> Formula | None:
        return self.values.get(_key(words[0].text) if len(words) == 1 else key_of(words))

    def item(self, variable: Variable, words: Sequence[Token]) -> Formula | None:
        items = self.items.get(variable.name)
        if not items or words[-1].stem == "be" or words[0].stem == "be":
            return None
        return items.get(_key(words[0].text) if len(words) == 1 else key_of(words))

    def true_states(self, naming: Naming) -> frozenset[str]:
        """The words for the true state: the name's own, else those of the variable's other names."""
        name = naming.variable.name
        return naming.own or frozenset(self._true_states[name] & states.WORDS or self._named_states[name])

    def is_true_state(self, variable: Variable, word: str) -> bool:
        return word in self._true_states[variable.name]

    def identifier(self, text: str) -> Variable | None:
        name = text if text in self.interface.variables else self._binder.symbol(text)
        return self.interface.variables[name] if name else None

    def lookup(self, words: Sequence[Token]) -> list[Naming]:
        """What these words, all of them, may name. Several is for the rest of the clause to decide."""
        if len(words) == 1 and is_symbol(words[0].text) and (variable := self.identifier(words[0].text)):
            return [Naming(variable)]
        if words[-1].stem == "be" or words[0].stem == "be" or any(w.text in "(),;:." for w in words):
            return []
        if len(words) == 1 and words[0].text in ("started", "stopped"):
            return []
        key = key_of(words)
        found = self._phrases.get(key) or self._synonyms.get(_loosely(key))
        if not found and "of" in key:  # "the speed of the fan"
            found = self._phrases.get((*key[key.index("of") + 1 :], *key[: key.index("of")]))
        if not found and key[:1] in (("measur",), ("actual",)):
            found = self._phrases.get(key[1:])
        if not found and len(key) > 1 and key[-1] in _FILLERS | _DRIVES and words[-1].text.casefold() not in STRUCTURAL:
            allowed = ("boolean",) if key[-1] in _DRIVES else ("boolean", "real", "integer", "enumeration")
            shorter = self.lookup(words[:-1]) if len(words) > 1 else []
            if kept := [naming for naming in shorter if naming.variable.type in allowed]:
                return kept
        if found:
            best = min((rank for naming, rank in found.items() if naming.is_whole), default=0)
            return [naming for naming, rank in found.items() if rank <= best or not naming.is_whole]
        return [] if self.constant(words) else list(self._shortened(words, key))

    def of_kind(self, words: Sequence[Token]) -> tuple[tuple[Naming, ...], ...]:
        """Each variable with a name that ends in these words."""
        key = key_of(words)
        found: dict[str, dict[Naming, None]] = defaultdict(dict)
        for phrase, namings in self._phrases.items():
            for naming in namings if key and phrase[-len(key) :] == key else ():
                found[naming.variable.name][naming] = None
        return tuple(map(tuple, found.values()))

    def _shortened(self, words: Sequence[Token], key: Key) -> Iterator[Naming]:
        """A name with words left out, as in "the pressure" for "discharge pressure", if only one variable fits."""
        if not key or any(word.text.casefold() in STRUCTURAL or not word.is_word for word in words):
            return
        if any(word.stem == "be" or word.article for word in words[1:] if "of" not in key):
            return
        fitting = [
            naming
            for phrase, namings in self._phrases.items()
            if phrase[-1] == key[-1] and set(key) < set(phrase) and not {"no", "not"} & set(phrase)
            for naming in namings
            if naming.variable.type != "real" and (len(key) > 1 or key[0] not in states.WORDS)
        ]
        is_participle = len(words) == 1 and words[0].text.endswith("ed")
        if len({naming.variable.name for naming in fitting}) == 1 and not is_participle:
            yield from dict.fromkeys(fitting)
        mention = self._binder.mention(" ".join(word.text for word in words))
        best = [variable for variable in self._binder.best(mention, at_least=Fit.PART) if variable.type != "boolean"]
        if len(best) == 1 and set(concepts(key)) - {"of"} <= self.words[best[0].name]:
            yield Naming(best[0])
