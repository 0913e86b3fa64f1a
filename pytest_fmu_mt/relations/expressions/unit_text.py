"""Where the unit after a number ends, in text that goes on with more arithmetic."""

from __future__ import annotations

import re
from collections.abc import Container, Mapping

from pytest_fmu_mt import units
from pytest_fmu_mt.model.variables import Variable

_SYMBOL = r"(?:(?:[°º˚] ?|deg(?:rees?)? )[CFK]\b|[°º˚%‰℃℉]|[^\W\d]\w*+(?!\s*\())(?:\^-?[1-9](?![\d.]))?"
_FIRST = re.compile(rf"(?:1/)?{_SYMBOL}")
_NEXT = re.compile(rf"(?P<joint>\.| ?[/*·⋅] ?| per )(?P<factor>{_SYMBOL}|\({_SYMBOL}(?:[ .*·⋅]{_SYMBOL})*\))")
_WORD = re.compile(r"[^\W\d]\w*")
_MOST_FACTORS = 8


def unit_at(text: str, position: int, known: Container[str], variables: Mapping[str, Variable]) -> str:
    """The longest unit that starts at `position`, or nothing. A variable's name ends it, except in `m3/h` and `N.m`."""
    found = _FIRST.match(text, position)
    ends: list[int] = []
    while found and len(ends) < _MOST_FACTORS:
        ends.append(found.end())
        found = _NEXT.match(text, found.end())
        words = _WORD.findall(found["factor"]) if found and found["joint"] not in ("/", ".", " per ") else []
        if any(word in known for word in words):
            break
    for end in reversed(ends):
        unit = text[position:end]
        if units.is_unit(unit) or any(variable.unit == unit for variable in variables.values()):
            return unit
    return ""
