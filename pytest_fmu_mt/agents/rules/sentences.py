"""Reads one sentence: tokens, phrases, statements, claims, proposals. Two readings that differ give none."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from pytest_fmu_mt.agents.rules.binding import Binder
from pytest_fmu_mt.agents.rules.claims import Context, Said, bindings, claims_of
from pytest_fmu_mt.agents.rules.notation import Frame
from pytest_fmu_mt.agents.rules.phrases import Phrase, Sentence
from pytest_fmu_mt.agents.rules.proposals import Proposer
from pytest_fmu_mt.agents.rules.statements import Unclear, join_phrases
from pytest_fmu_mt.agents.rules.tokens import Token, tokenise
from pytest_fmu_mt.relations.schema import Plain

_MOST_READINGS = 400
_MOST_TOKENS = 150


@dataclass(frozen=True)
class Meaning:
    """No proposals, but conditions in `context`, is the meaning of a sentence that only sets conditions."""

    proposals: list[Plain]
    context: Context = field(compare=False)


class SentenceReader:
    def __init__(self, binder: Binder) -> None:
        self.binder = binder
        self.standing: list[Said] = []
        self._units = {variable.unit for variable in binder.interface.variables.values() if variable.unit}

    def parse(self, text: str) -> Sentence:
        return Sentence(tokenise(text, self._units)[:_MOST_TOKENS], self.binder)

    def read(self, text: str, context: Context | None = None, conditions: Sequence[Said] = ()) -> Meaning:
        """Raises Unclear. `conditions` hold besides the sentence's own."""
        tokens = tokenise(text, self._units)
        if len(tokens) > _MOST_TOKENS:
            raise Unclear("it is too long to read safely")
        tokens, definitions = self._split_definitions(tokens)
        sentence = Sentence(tokens, self.binder, definitions)
        proposer = Proposer(self.binder, [*conditions, *self.standing], definitions)
        meanings: list[Meaning] = []
        objections: list[Unclear] = []
        best = None
        for cost, phrases in itertools.islice(sentence.readings(), _MOST_READINGS):
            if best is not None and cost > best:
                break
            for meaning in self._meanings(phrases, proposer, context or Context(), objections):
                best = cost
                meanings += [] if meaning in meanings else [meaning]
        meanings = [meaning for meaning in meanings if meaning.proposals] or meanings
        if len(meanings) == 1:
            return meanings[0]
        if meanings:
            raise Unclear("it can be read in more than one way")
        if unknown := sentence.unknown_words():
            raise Unclear("these words are not understood: " + ", ".join(f"'{word}'" for word in unknown[:8]))
        raise objections[0] if objections else Unclear("it is not clear what it speaks of")

    def _meanings(
        self, phrases: Sequence[Phrase], proposer: Proposer, context: Context, objections: list[Unclear]
    ) -> Iterator[Meaning]:
        try:
            choices = list(bindings(join_phrases(phrase.frame for phrase in phrases), self.binder, context))
        except Unclear as objection:
            objections.append(objection)
            return
        for bound in choices:
            try:
                claims, after = claims_of(bound, context)
                proposals = [proposal for claim in claims for proposal in proposer.propose(claim)]
            except Unclear as objection:
                objections.append(objection)
                continue
            if proposals or (bound and not any(phrase.frame.get("guessed") for phrase in phrases)):
                yield Meaning(proposals, after)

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


def _trimmed(tokens: list[Token]) -> list[Token]:
    while tokens and tokens[-1].stem in (",", ".", "and", ";"):
        tokens = tokens[:-1]
    return tokens
