"""Reads one sentence: tokens, phrases, statements, claims, proposals. Two readings that differ give none."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from pytest_fmu_mt.english.binding import Binder
from pytest_fmu_mt.english.causality import stated_claims
from pytest_fmu_mt.english.notation import Frame
from pytest_fmu_mt.english.phrases import Phrase, Sentence
from pytest_fmu_mt.english.proposals import Proposer
from pytest_fmu_mt.english.referents import awkwardness, bindings
from pytest_fmu_mt.english.said import Discourse, Said
from pytest_fmu_mt.english.statements import Disjointed, Unclear, join_phrases
from pytest_fmu_mt.english.tokens import Token, tokenise
from pytest_fmu_mt.relations.mr import Plain

_MOST_READINGS = 400
_DETOUR = 250  # how much dearer a reading with an MR may be than one that only sets conditions
_MOST_TOKENS = 150


@dataclass(frozen=True)
class Meaning:
    """No proposals, but conditions in `context`, is the meaning of a sentence that only sets conditions."""

    proposals: list[Plain]
    context: Discourse = field(compare=False)
    awkwardness: int = field(compare=False)


@dataclass
class _Search:
    """Tries the readings of a sentence from the cheapest on, and keeps the first that make sense."""

    binder: Binder
    proposer: Proposer
    context: Discourse
    objection: Unclear | None = None
    hopeless: set[tuple[Phrase, ...]] = field(default_factory=set)

    def run(self, sentence: Sentence) -> list[Meaning]:
        meanings: list[Meaning] = []
        dearest = math.inf
        for cost, phrases in itertools.islice(sentence.readings(self.hopeless), _MOST_READINGS):
            if cost > dearest:
                break
            for meaning in self._meanings(sentence, phrases):
                dearest = min(dearest, cost if meaning.proposals else cost + _DETOUR)
                meanings.append(meaning)
        return meanings

    def _meanings(self, sentence: Sentence, phrases: tuple[Phrase, ...]) -> Iterator[Meaning]:
        try:
            choices = list(bindings(join_phrases([phrase.frame for phrase in phrases]), self.binder, self.context))
        except Unclear as objection:
            self._note(objection)
            if isinstance(objection, Disjointed):
                self.hopeless.add(phrases[: objection.length])
            return
        for bound in choices:
            try:
                claims, after = stated_claims(bound, self.context)
                _check_pointers(sentence, phrases, [effect for claim in claims for effect in claim.effects])
                proposals = [proposal for claim in claims for proposal in self.proposer.propose(claim)]
            except Unclear as objection:
                self._note(objection)
                continue
            if proposals or (bound and not any(phrase.frame.get("guessed") for phrase in phrases)):
                yield Meaning(proposals, after, awkwardness(bound))

    def _note(self, objection: Unclear) -> None:
        """Keep the objection to the cheapest reading whose phrases at least fit together."""
        if self.objection is None or (isinstance(self.objection, Disjointed) and not isinstance(objection, Disjointed)):
            self.objection = objection


class SentenceReader:
    def __init__(self, binder: Binder) -> None:
        self.binder = binder
        self.standing: list[Said] = []
        self._units = {variable.unit for variable in binder.interface.variables.values() if variable.unit}

    def parse(self, text: str) -> Sentence:
        return Sentence(tokenise(text, self._units)[:_MOST_TOKENS], self.binder)

    def read(self, text: str, context: Discourse | None = None, conditions: Sequence[Said] = ()) -> Meaning:
        """Raises Unclear. `conditions` hold besides the sentence's own."""
        tokens = tokenise(text, self._units)
        if len(tokens) > _MOST_TOKENS:
            raise Unclear("it is too long to read safely")
        tokens, definitions = self._split_definitions(tokens)
        sentence = Sentence(tokens, self.binder, definitions)
        if sentence.contains("Hedge"):
            raise Unclear("it hedges, and so may demand nothing")
        proposer = Proposer(self.binder, [*conditions, *self.standing], definitions)
        search = _Search(self.binder, proposer, context or Discourse())
        if meanings := search.run(sentence):
            return _the_one(meanings)
        if unknown := sentence.unknown_words():
            raise Unclear("these words are not understood: " + ", ".join(f"'{word}'" for word in unknown[:8]))
        raise search.objection or Unclear("it is not clear what it speaks of")

    def _split_definitions(self, tokens: list[Token]) -> tuple[list[Token], dict[str, Frame]]:
        """Take off "where m is the mass in kg and Q = 2 * L"."""
        starts = [
            index
            for index in range(1, len(tokens) - 2)
            if tokens[index - 1].stem in ("wher", ",", "and", "with")
            and tokens[index].is_word
            and not tokens[index].article
            and tokens[index + 1].stem in ("be", "=", "denot")
        ]
        starts = list(itertools.dropwhile(lambda index: tokens[index - 1].stem != "wher", starts))
        symbols = [tokens[index].text for index in starts]
        if not starts or symbols[0] not in (token.text for token in tokens[: starts[0]]):
            return tokens, {}
        definitions: dict[str, Frame] = {}
        for symbol, start, end in zip(symbols, starts, [*starts[1:], len(tokens)], strict=True):
            others = [other for other in symbols if other != symbol]
            frame = Sentence(_trimmed(tokens[start + 2 : end]), self.binder, others).whole("Definition")
            if frame is None:
                raise Unclear(f"what it says of {symbol} is not understood")
            definitions[symbol] = frame
        return _trimmed(tokens[: starts[0] - 1]), definitions


def _check_pointers(sentence: Sentence, phrases: Sequence[Phrase], effects: Sequence[Said]) -> None:
    """ "According to ..." may be passed over as a source, but not where it says when an output has its value."""
    for phrase in phrases:
        words = range(phrase.start, phrase.end) if phrase.frame.get("guessed") else ()
        if any(sentence.has("Pointer", at) for at in words):
            is_table = any(sentence.has("Tabulated", at) for at in words)
            for effect in effects:
                is_value = effect["says"] in ("state", "equal", "settle") and len(_formula_of(effect)) <= 1
                if effect.variable.type != "real" or (is_table and is_value):
                    raise Unclear(f"what it points to is not read, and may decide the value of {effect.variable.name}")


def _formula_of(effect: Said) -> tuple[object, ...]:
    return effect["to"] if isinstance(effect["to"], tuple) else ()


def _the_one(meanings: list[Meaning]) -> Meaning:
    best = min(meanings, key=lambda meaning: (not meaning.proposals, meaning.awkwardness))
    if any(m.proposals and m.awkwardness == best.awkwardness and m != best for m in meanings):
        raise Unclear("it can be read in more than one way")
    return best


def _trimmed(tokens: list[Token]) -> list[Token]:
    while tokens and tokens[-1].stem in (",", ".", "and", ";"):
        tokens = tokens[:-1]
    return tokens
