"""The terms of a requirement that name no variable of the model, for a person to bind."""

from __future__ import annotations

import re
from collections.abc import Sequence

from pytest_fmu_mt import units
from pytest_fmu_mt.documents.content import Document
from pytest_fmu_mt.english.glossary import make_binder
from pytest_fmu_mt.english.profiles import Fit
from pytest_fmu_mt.model.variables import Interface

_MOST = 6
_VERB = (
    r"(?:shall|must|should|is|are|has|have|will|becomes?|rises?|falls?|drops?|exceeds?|stays?|remains?|reaches|stops"
    r"|starts|opens|closes|goes|runs|changes|switches|turns)\b"
)
_NO_NOUN = (
    r"(?:the|an?|and|or|of|to|in|on|at|by|for|from|with|within|than|that|which|it|its|this|there|they|when|while|if"
    rf"|then|until|unless|not|no|all|each|any|as|be|been|both|same|following|above|below|system|model|block)\b|{_VERB}"
)
_NAME = rf"(?:(?!{_NO_NOUN})[a-z][\w-]* ){{1,4}}"
# What a clause speaks of, and what it compares with.
_SUBJECT = re.compile(rf"(?:^|, |\b(?:the|when|while|if|once|until|unless|and) )({_NAME})(?={_VERB})", re.I)
_COMPARES = "be|equal|match|follow|track|reach|exceed|approach|remain|stay|become|lag|lead|mirror|reflect|show|indicate"
# The equipment that acts on something else: "the controller shall stop the pump".
_ACTOR = re.compile(
    rf"\b({_NAME})(?:shall|must) (?:not |never |only )?(?!(?:{_COMPARES}) )\w+ (?:on |off )?(?:the|it|both)\b", re.I
)
_LIMIT = re.compile(rf"\b(?:above|below|than|exceeds?|reaches) the ({_NAME})", re.I)
_SYMBOL = re.compile(r"\b(?:[A-Za-z]\w*_\w+|[a-z]+[A-Z]\w+|[A-Z]{3}(?![ -]?\d))\b")


class TermFinder:
    def __init__(self, documents: Sequence[Document], interface: Interface) -> None:
        self._binder, _ = make_binder(documents, interface)
        self._bound = {term.casefold() for variable in interface.variables.values() for term in variable.terms}

    def unbound(self, text: str) -> tuple[str, ...]:
        """In the order of the text, each once."""
        spaced = re.sub(r"(?<=\w)(?=[,;)]|\.(?: |$))", " ", text)
        found = [(m.start(1), m[1].strip()) for pattern in (_SUBJECT, _LIMIT) for m in pattern.finditer(spaced)]
        actors = {m[1].strip() for m in _ACTOR.finditer(spaced)}
        found += [
            (m.start(), m[0])
            for m in _SYMBOL.finditer(spaced)
            if not (units.is_unit(m[0]) or any(m[0] in term.split() for _, term in found))
        ]
        terms = {term.casefold(): term for _, term in sorted(found) if not (term in actors or self._is_bound(term))}
        return tuple(terms.values())[:_MOST]

    def _is_bound(self, term: str) -> bool:
        binder = self._binder
        if term.casefold() in self._bound or any(map(binder.symbol, term.split())):
            return True
        return len(binder.best(binder.mention(term), at_least=Fit.NEAR)) == 1
