"""Tells whether a terse identifier such as TZon, h_ref or Va can be short for a document's name of a variable."""

from __future__ import annotations

import re
from collections.abc import Collection
from functools import cache

from pytest_fmu_mt import units
from pytest_fmu_mt.english.vocabulary import (
    Concepts,
    concepts,
    english,
    identifier_concepts,
    identifier_parts,
    near,
    quantity_of,
    stem,
    stems,
    vocabulary,
)
from pytest_fmu_mt.model.variables import Variable

_LONGEST_INITIALS = 3
_SHORTEST_CUT = 3  # letters; fewer begin too many words


def evidence(variable: Variable, name: str, unit: str | None) -> int:
    """Counts the parts of the identifier that the name explains, and a fitting unit. 0 if anything is against it."""
    meant = frozenset(concepts(stems(name)))
    is_comparable = _is_comparable(variable, unit)
    if is_comparable and not units.compatible(unit, variable.unit):
        return 0
    is_setpoint = "setpoint" in identifier_concepts(variable.name)
    if is_setpoint != ("setpoint" in meant) and "command" not in meant:
        return 0
    measured = quantity_of(unit or variable.unit)
    words = frozenset(stems(name)) | meant | ({measured} if measured else set())
    parts = [part for part in identifier_parts(variable.name) if not part.isdigit()]
    unexplained = [part for part in parts if not _is_short_for(part, words)]
    if any(
        part.casefold() not in vocabulary().affixes and (len(part) > 1 or not is_comparable) for part in unexplained
    ):
        return 0
    return len(parts) - len(unexplained) + is_comparable


def may_be(variable: Variable, name: str, unit: str | None, is_only_of_kind: bool) -> bool:
    """Weaker than `evidence`: nothing is against it, and a word agrees or the unit alone tells it apart."""
    meant = frozenset(concepts(stems(name)))
    own = frozenset({*identifier_concepts(variable.name), *concepts(stems(variable.description))})
    if bool(meant & {"setpoint", "command"}) != bool(own & {"setpoint", "command"}):
        return False
    if any(pair & meant and pair & own and not pair & meant & own for pair in vocabulary().opposites):
        return False
    is_comparable = _is_comparable(variable, unit)
    if is_comparable and not units.compatible(unit, variable.unit):
        return False
    # That both are temperatures does not make the case the air.
    idle = {quantity_of(unit or variable.unit), *vocabulary().joiners, *vocabulary().neutral}
    telling = {word for word in own - idle if len(word) > 2}
    return bool(near(telling) & meant - idle) or (is_comparable and (is_only_of_kind or not telling))


def _is_comparable(variable: Variable, unit: str | None) -> bool:
    return bool(unit and variable.unit and units.is_unit(unit) and units.is_unit(variable.unit))


def spelled_out(identifier: str, said: Collection[str]) -> str:
    """F_trac as F_traction, if that is the only word of the documents, `said`, to begin so."""
    parts = identifier_parts(identifier)
    longer = [_completion(part, said) for part in parts]
    return "_".join(longer) if longer != parts else identifier


def long_forms(short: str, said: Collection[str]) -> list[str]:
    """The words of the documents, `said`, that a word may be clipped from, as "aux" is from "auxiliary"."""
    if len(short) < _SHORTEST_CUT or short in _known_words():
        return []
    longer = (word for word in said if word.startswith(short) and len(word) >= len(short) + _SHORTEST_CUT)
    return sorted(word for word in longer if word not in _known_words())


@cache
def _known_words() -> Concepts:
    """These have a meaning of their own: "inc" must not swallow "increase"."""
    known = vocabulary()
    return frozenset(stems(english("lexicon.grammar"))).union(known.quantities, known.things, known.marks, *known.near)


def _completion(part: str, said: Collection[str]) -> str:
    short = stem(part)
    is_known = short in said or concepts([short]) != [short] or short in vocabulary().quantities | vocabulary().things
    found = [word for word in said if word.startswith(short)] if len(short) >= _SHORTEST_CUT and not is_known else []
    return found[0] if len(found) == 1 else part


def _is_short_for(part: str, words: Concepts) -> bool:
    short = part.casefold()
    meanings = {*concepts(stems(short)), *vocabulary().symbols.get(part, ())}
    if meanings & near(words) or any(word.startswith(short) for word in words):
        return True
    if len(short) > _SHORTEST_CUT and any(word.endswith(stem(short)) for word in words):  # "wind" of "headwind"
        return True
    if len(short) > _SHORTEST_CUT and words & vocabulary().symbols.get(part[0], frozenset()):  # "Ftrac"
        rest = short[1:]
        if any(word.startswith(rest) for word in words) or set(concepts(stems(rest))) & near(words):
            return True
    is_cut = any(word.startswith(short) for word in near(words))  # "Zon"
    is_contracted = any(re.match(".*".join(short), word) for word in words)  # "Wdg"
    if len(short) >= _SHORTEST_CUT and (is_cut or is_contracted):
        return True
    return 1 < len(short) <= _LONGEST_INITIALS and _are_initials(part, words)


def _are_initials(part: str, words: Concepts) -> bool:
    """Each letter stands for a word of its own, as in Va for the armature voltage."""
    meanings = [
        {word for word in words if word[0] == letter.casefold() or word in vocabulary().symbols.get(letter, ())}
        for letter in part
    ]
    return all(meanings) and len(set().union(*meanings)) >= len(part)
