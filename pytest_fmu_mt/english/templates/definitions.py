"""Terms that a document defines: "A stop condition is present when ...", "The error is x minus y"."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress

from pytest_fmu_mt.english.templates import forms
from pytest_fmu_mt.english.templates.forms import Refusal
from pytest_fmu_mt.english.templates.names import STRUCTURAL, Key, Names, key_of
from pytest_fmu_mt.english.templates.sentences import SentenceParser
from pytest_fmu_mt.english.tokens import tokenise
from pytest_fmu_mt.english.vocabulary import stem

_WHEN = r"(?:if and only if|exactly when|when and only when|whenever|when|while|if)"
_DEFINITION = re.compile(
    rf"(?:the term )?(?P<term>[a-z][\w -]{{1,50}}?)"
    rf"(?: (?:is|are) (?:said to be |considered |deemed )?(?P<state>[\w-]+(?: [\w-]+)??) {_WHEN}"
    rf"| (?:exists|holds) {_WHEN}| means(?: that)?| is defined as| is| =|:) (?P<meaning>.+)",
    re.I,
)


def learn_definitions(sentences: Iterable[str], names: Names) -> None:
    """A definition may use those before it. A term that is defined twice, or names a variable, is left alone."""
    plain = dict.fromkeys(re.sub(r"[*\"“”]|(?<!\w)_|_(?!\w)", "", sentence).strip() for sentence in sentences)
    found = [(_term(match), match) for match in map(_DEFINITION.fullmatch, plain) if match]
    counts = Counter(term for term, _ in found)
    for (key, state), match in found:
        is_name = all(word.casefold() not in STRUCTURAL - {"over", "under"} for word in match["term"].split())
        if not (key and is_name and counts[key, state] == 1) or _is_known(match, names):
            continue
        parser = SentenceParser(match["meaning"], names)
        values = {value for end, value in parser.clamped(0) if end == len(parser.tokens)}
        if len(values) == 1 and not state:
            names.values.setdefault(key, values.pop())
            continue
        with suppress(Refusal):
            names.conditions[key, state] = forms.worded_as(parser.whole_condition(), event=False)


def _term(match: re.Match[str]) -> tuple[Key, str]:
    return key_of(tokenise(match["term"])), " ".join(map(stem, re.split("[ -]", match["state"] or "")))


def _is_known(match: re.Match[str], names: Names) -> bool:
    parser = SentenceParser(f"{match['term']} is {match['state']}" if match["state"] else match["term"], names)
    ends = [end for end, _ in (parser.condition(0) if match["state"] else parser.variables(0))]
    return len(parser.tokens) in ends
