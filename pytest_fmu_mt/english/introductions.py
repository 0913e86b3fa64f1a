"""Finds the names that running text gives to identifiers: "the supply pressure (p_s)", "the flow q in l/s"."""

from __future__ import annotations

import re
from collections.abc import Iterator

from pytest_fmu_mt.english.binding import Binder, is_symbol
from pytest_fmu_mt.english.vocabulary import is_unit_of, stems, vocabulary

_IDENTIFIER = re.compile(r"\w+(?:\.\w+|\[[\d,]+\])*")
_GREEK = re.compile(r"alpha|beta|gamma|delta|eps|eta|theta|lambda|rho|sigma|tau|phi|psi|omega|zeta")
_BEFORE_BRACKET = re.compile(r"\b[Tt]he ((?:(?!the )[a-z-]+ ){1,4})\($")
# None of the words is a finite verb, so "the valve raises flow q" gives no name.
_BEFORE = re.compile(r"(?:\bthe |^|\. )((?:(?!(?:the|an?|shall|must|\w*[^s\W]s) )[a-z-]+ ){1,4})$", re.IGNORECASE)
_AFTER = re.compile(r" (?:\((?:the )?|is the |denotes the )([a-z -]+?)(?=[,.;)]| in |$)")
_UNIT = re.compile(r"\)?,? (?:\(?in |[(\[])([^\s,;]*[^\s,;.)\]])")
_MODIFIED = re.compile(
    r"(?:more|less|no|any|(?:high|low|larg|small|great)er|(?:increas|decreas|rais|reduc|doubl)\w+) ", re.I
)
_REACH = 80  # characters before an identifier


def introductions(text: str, binder: Binder) -> Iterator[tuple[str, str, str | None]]:
    """Each identifier or symbol, with its words and its unit."""
    for match in _IDENTIFIER.finditer(text):
        symbol, end = match[0], match.end()
        if not (is_symbol(symbol) or _GREEK.fullmatch(symbol)) or not binder.symbol(symbol):
            continue
        reach = max(match.start() - _REACH, 0)
        named = _BEFORE_BRACKET.search(text, reach, match.start()) if text.startswith(")", end) else None
        if not named and symbol in binder.interface.variables:
            # Without the bracket, only the words of a quantity are a name.
            around = (_BEFORE.search(text, reach, match.start()), _AFTER.match(text, end))
            named = next((found for found in around if found and _is_quantity(found[1])), None)
        if named:
            unit = _UNIT.match(text, max(end, named.end()))
            yield symbol, named[1].strip(), unit[1] if unit and is_unit_of(unit[1], named[1]) else None


def _is_quantity(text: str) -> bool:
    words = stems(text)
    is_name = not vocabulary().joiners & {*words} and not _MODIFIED.match(text)
    return is_name and bool(vocabulary().quantities & {*words[-1:]})
