"""Tells whether a terse identifier such as TZon, h_ref or Va can be short for a document's name of a variable."""

from __future__ import annotations

import re
from collections.abc import Collection

from pytest_fmu_mt import units
from pytest_fmu_mt.agents.rules.stems import stem
from pytest_fmu_mt.agents.rules.vocabulary import (
    Concepts,
    concepts,
    identifier_concepts,
    identifier_parts,
    near,
    quantity_of,
    stems,
    vocabulary,
)
from pytest_fmu_mt.variables import Variable

_LONGEST_INITIALS = 3
_SHORTEST_CUT = 3  # letters; fewer begin too many words


def evidence(variable: Variable, name: str, unit: str | None) -> int:
    """Counts the parts of the identifier that the name explains, and a fitting unit. 0 if anything is against it."""
    meant = frozenset(concepts(stems(name)))
    is_comparable = bool(unit and variable.unit and units.is_unit(unit) and units.is_unit(variable.unit))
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


def spelled_out(identifier: str, said: Collection[str]) -> str:
    """F_trac as F_traction, if that is the only word of the documents, `said`, to begin so."""
    parts = identifier_parts(identifier)
    longer = [_completion(part, said) for part in parts]
    return "_".join(longer) if longer != parts else identifier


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
    is_cut = any(word.startswith(short) for word in near(words))
    if len(short) >= _SHORTEST_CUT and (
        is_cut or any(re.match(".*".join(short), word) for word in words)
    ):  # "Zon", "Wdg"
        return True
    return 1 < len(short) <= _LONGEST_INITIALS and _are_initials(part, words)


def _are_initials(part: str, words: Concepts) -> bool:
    """Each letter stands for a word of its own, as in Va for the armature voltage."""
    meanings = [
        {word for word in words if word[0] == letter.casefold() or word in vocabulary().symbols.get(letter, ())}
        for letter in part
    ]
    return all(meanings) and len(set().union(*meanings)) >= len(part)
