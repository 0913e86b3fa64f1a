"""Typeset mathematics as one line of text. What has no such form becomes a mark that a warning names."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from pytest_fmu_mt.documents.content import Block

if TYPE_CHECKING:
    from lxml.etree import _Element

UNREAD = "[unread formula]"
OFFICE_MATH = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"

_WORD = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_OFFICE_FORMS = {"num": "({})/", "den": "({})", "sup": "^({})", "sub": "_{}", "fName": "{} "}
_OFFICE_UNREAD = frozenset({"nary", "m", "eqArr", "limLow", "limUpp", "acc", "bar", "groupChr", "sPre"})
_MATHML_FORMS = {
    "mfrac": "({})/({})",
    "msup": "{}^({})",
    "msub": "{}_{}",
    "msubsup": "{}_{}^({})",
    "mroot": "({})^(1/{})",
}
_MATHML_PLAIN = frozenset({"math", "mrow", "mi", "mn", "mo", "mtext", "mspace", "mstyle", "mpadded", "semantics"})
_PLACES_SHOWN = 5
_WORDS_SHOWN = 8


def office_formula(formula: _Element) -> str:
    """A formula of Word's. One part that cannot be written on a line leaves all of it unread."""
    is_unread = any(str(part.tag).removeprefix(OFFICE_MATH) in _OFFICE_UNREAD for part in formula.iter())
    return f" {UNREAD} " if is_unread else _office(formula)


def _office(element: _Element) -> str:
    name = str(element.tag).removeprefix(OFFICE_MATH)
    if name == "t":
        return element.text or ""
    if element.tag in (f"{_WORD}del", f"{_WORD}moveFrom"):
        return ""
    parts = [_office(child) for child in element.iterchildren(f"{OFFICE_MATH}e")]
    if name == "d":
        opening, separator, closing = (
            _setting(element, *each) for each in (("begChr", "("), ("sepChr", "|"), ("endChr", ")"))
        )
        return opening + separator.join(parts) + closing
    if name == "rad":
        degree = "".join(_office(child) for child in element.iterchildren(f"{OFFICE_MATH}deg"))
        return f"({''.join(parts)})^(1/{_operand(degree)})" if degree else f"√({''.join(parts)})"
    if name == "e" and (parent := element.getparent()) is not None and parent.find(f"{OFFICE_MATH}sup") is not None:
        return _operand(_in_a_row(map(_office, element)))
    return _OFFICE_FORMS.get(name, "{}").format(_in_a_row(map(_office, element)))


def _operand(text: str) -> str:
    """In brackets if it is more than one term, since the layout that grouped it is lost."""
    outer = text
    while outer != (shorter := re.sub(r"\([^()]*\)", "", outer)):
        outer = shorter
    return f"({text})" if re.search(r"[-+−*/·×⋅^]", outer) else text


def _in_a_row(parts: Iterable[str]) -> str:
    """A fraction after a slash is divided by as a whole."""
    text = ""
    for part in parts:
        text += _operand(part) if text.endswith(("/", "÷")) and part.startswith("(") and ")/(" in part else part
    return text


def _setting(brackets: _Element, name: str, default: str) -> str:
    found = brackets.find(f"{OFFICE_MATH}dPr/{OFFICE_MATH}{name}")
    return default if found is None else found.get(f"{OFFICE_MATH}val", "")


def mathml(element: _Element) -> str:
    """A MathML formula, as an HTML parser gives it."""
    parts = [mathml(child) for child in element if not str(child.tag).startswith("annotation")]
    form, text = _MATHML_FORMS.get(element.tag), (element.text or "").strip() + _in_a_row(parts)
    if UNREAD in text:
        return UNREAD
    if form and form.count("{}") == len(parts):
        grouped = {"msup": 0, "msubsup": 0, "mroot": 1}.get(element.tag)
        return form.format(*(_operand(part) if index == grouped else part for index, part in enumerate(parts)))
    return f"√({text})" if element.tag == "msqrt" else text if element.tag in _MATHML_PLAIN else UNREAD


def has_drawn_fraction(text: str) -> bool:
    """Whether a line of typed text draws a fraction's bar, as in `y = ------ * u`."""
    return bool(re.search(r"= *(?:[\w(*+ ]+ )?-{4,}(?![->])", text))


def unread_formulas(blocks: Iterable[Block]) -> str | None:
    """A warning that says where they are."""
    places = list(dict.fromkeys(_places(blocks)))
    more = f"; and {len(places) - _PLACES_SHOWN} more" if len(places) > _PLACES_SHOWN else ""
    advice = "write it on one line, as in y = k / (T * s + 1), or give the file that the document was made from"
    return (
        f"a formula was not read {'; '.join(places[:_PLACES_SHOWN])}{more}. To have it tested, {advice}"
        if places
        else None
    )


def _places(blocks: Iterable[Block]) -> Iterator[str]:
    before = ""
    for block in blocks:
        text = block.text or " ".join(cell for row in block.rows for cell in row)
        for piece in text.split(UNREAD)[:-1]:
            words = " ".join(f"{before} {piece}".split()[-_WORDS_SHOWN:])
            yield (f"on page {block.page} " if block.page else "") + (f'after "{words}"' if words else "at the start")
        before = text.replace(UNREAD, "").strip() or before
