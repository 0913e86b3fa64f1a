"""All that a variable is called, and how well some words fit that."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum

from pytest_fmu_mt.english.vocabulary import Concepts, concepts, identifier_concepts, near, stems, vocabulary
from pytest_fmu_mt.model.variables import Variable

# Where a description stops naming and starts explaining: at a mark, or at a participle with its preposition.
_EXPLANATION = re.compile(r"[,;:(\[]|\. | [-–] | (?=(?:\w+[^e]ed|held|drawn|taken|lost) (?:by|in|to|from|at|on) )")


class Fit(IntEnum):
    NONE = 0
    NEAR_THING = 1
    THING = 2  # names the thing but not what is measured: "the valve"
    NEAR = 3  # through a related word, or with a further piece of equipment
    SCATTERED = 4  # the quantity, and words from anywhere in the description
    PART = 5  # the quantity, and part of a name
    WHOLE = 6
    SYMBOL = 7


@dataclass(frozen=True)
class Mention:
    """Words that may name a variable. Which one can depend on the verb: "warms the room"."""

    text: str = field(compare=False)
    words: Concepts = frozenset()
    head: str | None = None  # the word that the others qualify
    symbol: str | None = None  # the variable's name, where the words are its identifier or symbol


@dataclass
class Profile:
    variable: Variable
    names: list[Concepts] = field(default_factory=list)
    heads: set[str] = field(default_factory=set)
    words: set[str] = field(default_factory=set)
    core: set[str] = field(default_factory=set)  # without the words that only explain it
    related: Concepts = frozenset()  # its words, and those near them

    def add_identifier(self, name: str) -> None:
        words = [word for word in identifier_concepts(name) if word not in vocabulary().joiners]
        if words:
            measured = [word for word in words if word in vocabulary().quantities]
            # Without a quantity in it, a name is often a symbol and a qualifier, as in T_room.
            is_whole = bool(measured) or not re.match(r"[^\W\d](?:_|[A-Z][a-z])", name)
            has_phrase = self.variable.description not in ("", self.variable.name)
            self._add(words, words, measured[-1:] if has_phrase else measured or words[-1:] * is_whole)
            self.names += [frozenset(words)] * is_whole

    def add_phrase(self, text: str) -> None:
        joiners = vocabulary().joiners
        text = re.sub(r"-(?:of|to|in|on)-(?=\w+ \w)", " ", text)  # "plane-of-array irradiance"
        clause = concepts(stems(re.split(r"[,;:(\[]|\. | [-–] ", text)[0]))
        core = core_of(concepts(stems(_EXPLANATION.split(text)[0])))
        if core:
            self._add(core, concepts(stems(text)), _heads(core))
            self.names.append(frozenset(clause) - joiners)
            # "Flow through the valve" is simply "the flow" if it is called q, but not if it is called q_valve.
            if len(core) > 1 or set(identifier_concepts(self.variable.name)) <= set(core):
                self.names.append(frozenset(core))

    def add_meanings(self, quantities: Concepts, is_alone: bool) -> None:
        """What its symbol may stand for. `is_alone` if the symbol is the whole identifier."""
        self.names += [frozenset({quantity}) for quantity in quantities if is_alone]
        self._add([*quantities], [*quantities], [*quantities])

    def add_spelling(self, word: str, other: str) -> None:
        self.names += [name - {word} | {other} for name in self.names if word in name]
        self._add([other], [other], [])

    def _add(self, name: Sequence[str], words: Sequence[str], heads: Sequence[str]) -> None:
        self.core.update(name)
        self.words.update(word for word in words if word not in vocabulary().joiners)
        self.heads.update(heads)

    def fit(self, mention: Mention) -> Fit:
        if mention.symbol:
            return Fit.SYMBOL if mention.symbol == self.variable.name else Fit.NONE
        opposite = "input" if self.variable.causality == "output" else "output"
        words = mention.words - (vocabulary().neutral - self.words - {opposite})
        if mention.head in vocabulary().quantities - self.related and not words & self.heads:
            return Fit.NONE  # "level" says nothing in "voltage level", and much in "drum level"
        if words <= self.words:
            if words in self.names:
                return Fit.WHOLE
            if words & self.heads:
                return Fit.PART if words <= self.core else Fit.SCATTERED
        related = self.related
        if not words or not words <= related:
            return Fit.NEAR if mention.head in self.related and self._fits_without_equipment(words) else Fit.NONE
        if (words | {mention.head}) & near(self.heads) and (words & self.words or len(words) == 1):
            return Fit.NEAR
        if mention.head in vocabulary().quantities - near(self.core):
            return Fit.NONE
        if words <= self.core or self._is_discrete_or_about(words):
            return Fit.THING
        return Fit.NEAR_THING if words <= near(self.core) else Fit.NONE

    def _fits_without_equipment(self, words: Concepts) -> bool:
        things = vocabulary().things
        rest = words - (things - self.related)
        if not (rest <= self.words and rest & self.heads):
            return False
        return self.words <= rest or (len(rest) > 1 and (self.core <= rest or not things & self.words - rest))

    def _is_discrete_or_about(self, words: Concepts) -> bool:
        return self.variable.type == "boolean" or any(words == name - self.heads for name in self.names)


def core_of(words: Sequence[str]) -> list[str]:
    """A noun phrase up to its first preposition: "air pressure" of "air pressure at the nozzle"."""
    core: list[str] = []
    for word in words:
        if core == ["number"] and word == "of":
            continue
        if core and (word in vocabulary().joiners or (word in ("inlet", "outlet") and _is_measured(core))):
            break
        if word not in vocabulary().joiners:
            core.append(word)
    return core


def _is_measured(words: Sequence[str]) -> bool:
    return words[-1] in vocabulary().quantities


def _heads(core: Sequence[str]) -> list[str]:
    """The last word that says something, and the quantity before it: "speed set-point" has both."""
    telling = [word for word in core if word not in vocabulary().neutral - vocabulary().quantities and word.isalpha()]
    measured = [word for word in core if word in vocabulary().quantities]
    return [*telling[-1:], *measured[-1:], *(word for word in core[-1:] if word == "setting")]
