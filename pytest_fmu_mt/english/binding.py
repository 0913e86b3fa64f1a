"""Binds a document's words to the model's variables. Words that fit two variables equally bind neither."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence

from pytest_fmu_mt.english.profiles import Fit, Mention, Profile, core_of
from pytest_fmu_mt.english.tokens import Token
from pytest_fmu_mt.english.vocabulary import (
    Concepts,
    concepts,
    identifier_concepts,
    identifier_parts,
    near,
    quantity_of,
    stems,
    vocabulary,
)
from pytest_fmu_mt.model.variables import Interface, Variable

_LONGEST_NAME = 12  # tokens
_SHORT_WORD = 3  # a symbol up to this long must be written in its own case


class Binder:
    def __init__(self, interface: Interface) -> None:
        self.interface = interface
        self.profiles: dict[str, Profile] = {}
        self._symbols: dict[str, set[str]] = defaultdict(set)
        self._acronyms: dict[str, set[str]] = defaultdict(set)
        self._by_word: dict[str, set[str]] = defaultdict(set)
        # A model that declares no outputs is observed through its local variables.
        observed = "output" if interface.outputs else "local"
        for variable in interface.variables.values():
            self._symbols[variable.name].add(variable.name)
            self.profiles[variable.name] = Profile(variable)
            if variable.alias_of is None and variable.causality in ("input", "parameter", observed):
                self._learn_variable(variable)
        self.enumerations = [v for v in interface.variables.values() if v.items and v.causality != "local"]
        self._folded = {name.casefold(): name for name in interface.variables if len(name) > _SHORT_WORD}

    def _learn_variable(self, variable: Variable) -> None:
        profile = self.profiles[variable.name]
        profile.add_identifier(variable.name)
        described = [
            text
            for text in (variable.description, variable.spec_name, *variable.terms)
            if text and text != variable.name
        ]
        self.learn(variable.name, described)
        if (quantity := quantity_of(variable.unit)) and not profile.heads & vocabulary().quantities:
            profile.heads.add(quantity)
            profile.words.add(quantity)
            self.learn(variable.name, [])

    def learn_by_convention(self, variable: Variable) -> None:
        """Take h for a level and T_room for a temperature, unless the variable is known to measure something else."""
        profile = self.profiles[variable.name]
        first, *rest = identifier_parts(variable.name) or [""]
        if not profile.heads & vocabulary().quantities:
            meanings = vocabulary().symbols.get(first, frozenset())
            if variable.unit:  # it is of no quantity that has a unit of its own
                meanings -= set(vocabulary().quantity_by_unit.values())
            profile.add_meanings(meanings, is_alone=not rest)
            self.learn(variable.name, [])

    def learn(self, name: str, called: Iterable[str]) -> None:
        """Add further names, symbols and descriptions of a variable."""
        profile = self.profiles[name]
        for text in called:
            if is_symbol(text):
                if text not in self.interface.variables:
                    self._symbols[text].add(name)
                profile.add_identifier(text)
            else:
                profile.add_phrase(text)
                self._acronyms[_acronym(text)].add(name)
        profile.related = near(profile.words)
        for word in profile.related:
            self._by_word[word].add(name)

    def symbol(self, text: str) -> str | None:
        may_be_acronym = len(text) > 2 and is_symbol(text)
        names = self._symbols.get(text) or (may_be_acronym and self._acronyms.get(text.upper())) or ()
        if len(names) == 1:
            return next(iter(names))
        return self._folded.get(text.casefold()) if is_symbol(text) else None

    def mention(self, text: str, without: Collection[str] = ()) -> Mention:
        """The whole of a text, such as a table's cell, as one name."""
        if name := self.symbol(text):
            return Mention(text, symbol=name)
        words = identifier_concepts(text) if is_symbol(text) else concepts(stems(text))
        return _mention(text, [word for word in words if word not in without])

    def mentions(self, tokens: Sequence[Token], start: int) -> Iterator[tuple[int, Mention]]:
        """Every run of words from `start` that fits some variable, with its end."""
        joiners = vocabulary().joiners
        if start >= len(tokens):
            return
        if name := self.symbol(tokens[start].text):
            yield start + 1, Mention(tokens[start].text, symbol=name)
        if tokens[start].stem in joiners or not tokens[start].is_word:
            return
        for end in range(start + 1, min(start + _LONGEST_NAME, len(tokens)) + 1):
            span = tokens[start:end]
            if not _continues_name(span):
                return
            if _dangles(tokens, end) or (name and end == start + 1):
                continue
            mention = _mention(" ".join(t.text for t in span), concepts([t.stem for t in span]))
            if sum(word not in self._by_word for word in mention.words - vocabulary().neutral) > 3:
                return  # a synonym of several words may yet absorb two
            fitting = [self.profiles[name] for name in self._candidates(mention)]
            if any(profile.fit(mention) and _may_join(span, profile) for profile in fitting):
                yield end, self._with_shared_head(mention, tokens[end:])

    def _with_shared_head(self, mention: Mention, after: Sequence[Token]) -> Mention:
        """In "the inlet and outlet temperatures", the inlet is a temperature too."""
        if after and after[0].stem in ("and", "or") and not self.best(mention, at_least=Fit.NEAR):
            for token in after[2:4]:
                longer = Mention(f"{mention.text} {token.text}", mention.words | {*concepts([token.stem])}, token.stem)
                if token.text.endswith("s") and self.best(longer, at_least=Fit.SCATTERED):
                    return longer
        return mention

    def _candidates(self, mention: Mention) -> list[str]:
        if mention.symbol:
            return [mention.symbol]
        return sorted(set().union(*(self._by_word.get(word, ()) for word in mention.words)))

    def best(
        self,
        mention: Mention,
        about: Concepts = frozenset(),
        at_least: Fit = Fit.NEAR_THING,
        causality: str | None = None,
    ) -> list[Variable]:
        """The variables that fit best. `about` keeps those that measure one of these quantities."""
        ranks: dict[str, tuple[int, ...]] = {}
        for name in self._candidates(mention):
            profile = self.profiles[name]
            fit = profile.fit(mention) if causality in (None, profile.variable.causality) else Fit.NONE
            if fit >= at_least and (not about or about & (profile.heads | profile.core | {profile.variable.type})):
                unsaid_marks = 0 if fit >= Fit.SYMBOL else len(profile.core & vocabulary().marks - near(mention.words))
                is_signal = profile.variable.causality != "parameter"
                shared = len(mention.words & profile.words)
                ranks[name] = (fit >= Fit.WHOLE, fit > Fit.THING, -unsaid_marks, is_signal, fit, shared)
        top = max(ranks.values(), default=None)
        return [self.interface.variables[name] for name, rank in ranks.items() if rank == top]

    def setpoints_of(self, output: Variable) -> list[Variable]:
        """The set-points of the output's own quantity that share the most words with it."""
        own = self.profiles[output.name]
        shared = {
            name: len(profile.words & own.words)
            for name, profile in self.profiles.items()
            if is_set(profile.variable)
            and (profile.variable.setpoint or profile.core & {"setpoint", "command"})
            and (profile.words & own.heads or (profile.variable.unit and profile.variable.unit == output.unit))
        }
        return [self.interface.variables[name] for name, count in shared.items() if count == max(shared.values())]

    def readings(self, mention: Mention, about: Concepts = frozenset()) -> list[Variable]:
        """At most one variable that is set and one that is observed; the sentence must tell which is meant."""
        best = self.best(mention, about)
        sides = ([variable for variable in best if is_set(variable) == side] for side in (False, True))
        return [variables[0] for variables in sides if len(variables) == 1]


def is_set(variable: Variable) -> bool:
    return variable.causality in ("input", "parameter")


def is_called(variable: Variable, mention: Mention) -> bool:
    """Word for word."""
    names = (variable.description, variable.spec_name, *variable.terms)
    return mention.text.casefold() in (name.casefold() for name in names if name)


def is_symbol(text: str) -> bool:
    """An identifier or a symbol, as opposed to a word or a phrase."""
    return " " not in text and (len(text) <= 2 or not re.fullmatch(r"[A-Z]?[a-z]+(?:-[a-z]+)*", text))


def _acronym(text: str) -> str:
    return "".join(word[0] for word in re.findall(r"[^\W\d]+", text.partition("(")[0])).upper()


def _mention(text: str, words: Sequence[str]) -> Mention:
    core = core_of(words)
    return Mention(text, frozenset(words) - vocabulary().joiners, core[-1] if core else None)


def _continues_name(span: Sequence[Token]) -> bool:
    last = span[-1]
    if not (last.is_word or (last.amount and last.text.isdigit())):
        return False
    if len(span) == 1 or not last.article:
        return True
    # An article starts a new name, unless a preposition or a participle leads to it.
    return span[-2].stem in vocabulary().joiners or (len(span) > 2 and span[-2].text.endswith(("ing", "into")))


def _dangles(tokens: Sequence[Token], end: int) -> bool:
    """Whether the name would end in a preposition. Only "in" can be its last word, as in "the flow in shall"."""
    after = tokens[end] if end < len(tokens) else None
    closed = after is None or not after.is_word or after.stem in ("shall", "must", "be", "and", "plus", "minus")
    return tokens[end - 1].stem in vocabulary().joiners and not (tokens[end - 1].stem == "in" and closed)


def _may_join(span: Sequence[Token], profile: Profile) -> bool:
    """Words such as "and" or "is" belong to a name only where the variable's own description has them."""
    said = {token.stem for token in span} & {"and", "or", "be", "as", "when", "if", "than", "with", "after", "before"}
    opens_with_verb = span[0].text.endswith("s") or (len(span) > 1 and span[1].stem in vocabulary().joiners - {"of"})
    if opens_with_verb and span[0].stem in vocabulary().neutral - profile.words:  # "results in ...", "operate at ..."
        return False
    last = span[-1]
    verbs = vocabulary().neutral - vocabulary().neutral_nouns - profile.words
    is_verb = (concepts([last.stem]) or [last.stem])[-1] in verbs
    if is_verb and not last.text.endswith(("ed", "n")):  # "the power drawn", but not "the power produces"
        return False
    own = set(stems(f"{profile.variable.description} {profile.variable.spec_name or ''}"))
    return said <= own | ({"be"} if profile.variable.type == "boolean" else set())
