"""Reduces words to stems, and stems to concepts, in which abbreviations and synonyms are resolved."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import resources
from typing import Any

import yaml

from pytest_fmu_mt import units

Concepts = frozenset[str]
# From the stem of a noun to that of its verb or adjective: injection, compliance, humidity, displacement, stirrer.
_DERIVATIONS = (("ion$", ""), ("(?<=[ae]n)cy?$", "t"), ("ity$", ""), ("ment$", ""), (r"(.)\1?[eo]r$", r"\1"))
_LONGEST_SYNONYM = 3  # words


@dataclass(frozen=True)
class Vocabulary:
    same: dict[tuple[str, ...], tuple[str, ...]]
    near: tuple[Concepts, ...]
    opposites: tuple[Concepts, ...]
    quantities: Concepts
    quantity_by_unit: dict[str, str]
    inverse: Concepts
    marks: Concepts
    neutral: Concepts
    neutral_nouns: Concepts
    things: Concepts
    joiners: Concepts
    switched_off: Concepts
    affixes: Concepts
    symbols: dict[str, Concepts]


def english(name: str) -> str:
    return (resources.files(__package__) / "data" / name).read_text(encoding="utf-8")


def stems(text: str) -> tuple[str, ...]:
    return tuple(stem(word) for word in re.findall(r"\w+", text))


@cache
def _data() -> Any:
    return yaml.safe_load(english("vocabulary.yaml"))


@cache
def _exceptions() -> tuple[dict[str, str], list[str]]:
    """The base of each irregular form, and the words that are their own stem."""
    groups = map(str.split, _data()["irregular"].split(","))
    return {form: base for base, *forms in groups for form in forms}, _data()["unstemmed"].split(", ")


@cache
def vocabulary() -> Vocabulary:
    data = _data()
    lists = ("inverse", "marks", "neutral", "neutral nouns", "things", "joiners", "switched off", "affixes")
    quantities = dict(data["quantities"])
    others = quantities.pop("")
    return Vocabulary(
        same={stems(word): stems(meaning) for meaning, words in data["same"].items() for word in words.split(",")},
        near=tuple(frozenset(stems(group)) for group in data["near"]),
        opposites=tuple(frozenset(stems(pair)) for pair in data["opposites"]),
        quantities=frozenset(stems(" ".join([others, *quantities]))),
        quantity_by_unit={unit.strip(): stem(word) for word, text in quantities.items() for unit in text.split(",")},
        symbols={symbol: frozenset(stems(meanings)) for symbol, meanings in data["symbols"].items()},
        **{key.replace(" ", "_"): frozenset(stems(data[key])) for key in lists},
    )


def concepts(words: Sequence[str]) -> list[str]:
    """From stems, in their order. Joiners stay, and a closing "in" is the inlet."""
    same = vocabulary().same
    found: list[str] = []
    position = 0
    while position < len(words):
        for length in range(_LONGEST_SYNONYM, 0, -1):
            phrase = tuple(words[position : position + length])
            if phrase in same or length == 1:
                found += same.get(phrase, phrase)
                position += len(phrase)
                break
    if len(found) > 1 and found[-1] == "in":
        found[-1] = "inlet"
    return [word for word in found if word not in ("the", "a", "an", "s")]


def identifier_parts(name: str) -> list[str]:
    name = re.sub(r"^(?:INPUT|OUTPUT|PARAM(?:ETER)?|IN|OUT)_|(?:_\d+){2}$", "", name)
    return re.findall(r"[A-Z]+(?![a-z])|[^\W\d_][^\W\dA-Z_]*|\d+", name)


def identifier_concepts(name: str) -> list[str]:
    """`INPUT_airPressIn_0_1` gives air, pressure, inlet."""
    words = concepts([stem(word) for word in identifier_parts(name)])
    found = ["inlet" if word == "in" else word for word in words]
    if len(found) > 1 and found[-1] == "set":
        found[-1] = "setpoint"
    meaningful = [word for word in found if word not in vocabulary().affixes and (len(word) > 1 or word.isdigit())]
    # A lone letter tells variables apart at the end (tank_a), and is a symbol at the start (T_room).
    return meaningful + [word for word in found[1:][-1:] if word not in meaningful]


def near(words: Iterable[str]) -> Concepts:
    given = frozenset(words)
    derived = {re.sub(ending, to, word) for word in given if len(word) > 6 for ending, to in _DERIVATIONS}
    return given.union(derived, *(group for group in vocabulary().near if group & given))


@cache
def quantity_of(unit: str | None) -> str | None:
    if not unit or not units.is_unit(unit):
        return None
    return next((word for known, word in vocabulary().quantity_by_unit.items() if units.compatible(unit, known)), None)


def is_unit_of(text: str, name: str) -> bool:
    """Whether what follows a name is its unit. A lone letter may be a label, as in "the pressure in A"."""
    if not units.is_unit(text):
        return False
    return len(text) > 1 or not text.isalnum() or quantity_of(text) in concepts(stems(name))


@cache
def stem(word: str) -> str:
    """One form for all of a word's inflections, so that the grammar lists each word once."""
    irregular, kept = _exceptions()
    word = irregular.get(word.casefold(), word.casefold())
    if len(word) <= 3 or word in kept or not word.isalpha():
        return word
    word = re.sub(r"ie[sd]$", "y", word)
    word = re.sub(r"(?<![sui])s$", "", word)
    if word in kept:
        return word
    inflected = re.fullmatch(r"(.*[aeiouy].*?)(?:ing|(?<!e)ed)", word)
    if inflected and len(inflected[1]) > 2:
        word = re.sub(r"([bdgmnprt])\1$", r"\1", inflected[1])
    if len(word) > 3:
        word = word.removesuffix("e")
    if len(word) > 5:  # British and American spellings
        word = re.sub(r"our$", "or", re.sub(r"ll$", "l", word.replace("iz", "is")))
    return word
