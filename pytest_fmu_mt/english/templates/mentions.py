"""What can be told of a sentence without reading it: which outputs it speaks of, and what it may override."""

from __future__ import annotations

import re
from collections.abc import Iterator

from pytest_fmu_mt.english.templates import forms
from pytest_fmu_mt.english.templates.conventions import RANKS
from pytest_fmu_mt.english.templates.forms import Rule
from pytest_fmu_mt.english.templates.names import Names, Naming
from pytest_fmu_mt.english.templates.sentences import SentenceParser


class Mentions:
    def __init__(self, names: Names) -> None:
        self._names, self._interface = names, names.interface

    def _terms(self, parser: SentenceParser, start: int = 0) -> Iterator[tuple[int, int, tuple[Naming, ...]]]:
        """Each longest term, with where it starts and ends, and each word between them."""
        while start < len(parser.tokens):
            end, namings = max(parser.terms(start), key=lambda term: term[0], default=(start + 1, ()))
            yield start, end, namings
            start = end

    def outputs_in(self, text: str, start: int = 0, *, demanded: bool = False) -> set[str]:
        """With `demanded`, not those that are only the subject of a condition."""
        parser = SentenceParser(text, self._names)
        if re.search(r"\b(?:all|every) (?:\w+ )?outputs?\b", text, re.I):
            return {output.name for output in self._interface.outputs}
        found: set[str] = set()
        for begin, end, namings in self._terms(parser, start):
            is_repeated = found and parser.words(begin, "it")  # "shall start the fan and keep it on"
            if not (is_repeated or (demanded and _is_subject_of_condition(parser, begin, end))):
                found |= {naming.variable.name for naming in parser.outputs(namings)}
        return found

    def ranking(self, sentence: str) -> set[str]:
        """Its words of priority, other than those in a name such as "alarm priority"."""
        if not RANKS.search(sentence):
            return set()
        parser = SentenceParser(sentence, self._names)
        free = (
            parser.tokens[start].text
            for start, end, found in self._terms(parser)
            if not found or parser.words(end, "over")
        )
        return {word.casefold() for word in free if RANKS.fullmatch(word)}

    def may_override(self, sentence: str, rule: Rule) -> bool:
        """ "Regardless of" some signals overrides only what depends on them."""
        ranking = self.ranking(sentence)
        if ranking != {"regardless"}:
            return bool(ranking)
        parser = SentenceParser(sentence.rpartition("regardless of")[2], self._names)
        ignored = [names for end, names in parser.listed(0) if end == len(parser.tokens)]
        return not ignored or any(names & forms.names_in(rule.premise) for names in ignored)


def _is_subject_of_condition(parser: SentenceParser, start: int, end: int) -> bool:
    stems = [token.stem for token in parser.tokens[:start]]
    opened = any(parser.words(at, "when|whenever|while|if|until|unless|once") for at in range(start))
    return opened and "that" not in stems and bool(parser.words(end, "be|have|become|rise|fall|exceed|return|reach"))
