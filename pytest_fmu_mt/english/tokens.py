"""Splits a sentence into words, marks and amounts (a number with its unit)."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass

from pytest_fmu_mt import units
from pytest_fmu_mt.documents.text import normalise
from pytest_fmu_mt.english.vocabulary import stem
from pytest_fmu_mt.units.quantities import POWER_OF_TEN


@dataclass(frozen=True)
class Amount:
    value: float
    unit: str | None = None

    def __str__(self) -> str:
        return f"{self.value:.12g} {self.unit or ''}".strip()


@dataclass(frozen=True)
class Token:
    text: str
    stem: str
    amount: Amount | None = None
    article: str = ""  # the one before it; articles are no tokens of their own

    @property
    def is_word(self) -> bool:
        return self.amount is None and any(character.isalpha() for character in self.text)


POINTS = "percentage points"

_ARTICLES = frozenset({"the", "a", "an"})
_SPELLINGS = {
    "−": "-", "‑": "-", "‐": "-", "’": "'", "≤": "<=", "≥": ">=", "⩽": "<=", "⩾": ">=", "+/-": "±", "+-": "±",
    "×": "*", "∙": "·", "⋅": "·", "÷": "/", "**": "^", "->": "→", "=>": "→", "⇒": "→", "==": "=", "...": "…",
    "`": "", '"': "", "“": "", "”": "", "‘": "'", "cannot": "can not", "can't": "can not", "won't": "will not",
    "shan't": "shall not", "n't": " not", "per cent": "%", "º": "°", "e.g.": "eg", "i.e.": "ie",
    "approx.": "approx", "w.r.t.": "with respect to",
}  # fmt: skip
_NUMBER_WORDS = {
    "zero": 0, "one": 1, "unity": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8,
    "nine": 9, "ten": 10, "eleven": 11, "twelve": 12, "fifteen": 15, "twenty": 20, "thirty": 30, "forty": 40,
    "fifty": 50, "sixty": 60, "ninety": 90, "nil": 0,
}  # fmt: skip
_TENS = "twenty|thirty|forty|fifty|sixty|ninety"
_TIME_WORD = r"(?=(?:second|minute|hour|day)\b(?![ -](?:order|[a-z]+ing)))"
_TIME_PHRASES = (
    (rf"\bhalf an? {_TIME_WORD}", "0.5 "),
    (rf"\ba quarter of an? {_TIME_WORD}", "0.25 "),
    (rf"\ba tenth of an? {_TIME_WORD}", "0.1 "),
    (rf"\b(within|in|than|after|under|most) an? {_TIME_WORD}", r"\1 1 "),
)
# English words that are also symbols of units.
_NOT_UNITS = frozenset({"a", "an", "as", "at", "in", "is", "of", "on", "or", "to", "by", "per", "times", "and", "x"})
_LONGEST_UNIT = 5  # words, as in "metres per second per second"

_NUMBER = re.compile(
    r"(?:\d{1,3}(?:[, \u202f\u2009\xa0]\d{3})+(?![\d,]\d)(?<!^0,\d{3})(?:\.\d+)?|\d+,\d{1,2}(?![\d,])|\d*\.\d+|\d+)"
    r"(?:[eE][-+]?\d+)?"
)
_SCIENTIFIC = re.compile(rf"(?<![\d.,])(?:(?P<digits>\d+(?:\.\d+)?) ?[x×*·⋅] ?)?(?P<power>{POWER_OF_TEN})(?![.,]?\d)")
_WORD = re.compile(r"[^\W\d²³](?:[^\W²³]|\.(?=[^\W\d])|\[[\d,]+\])*")
# TT-101, 10-FT-001A and pump-2 are names, and no subtractions.
_TAG = re.compile(r"(?:(?:\d+-)?[A-Z]{2,}|[A-Z][a-z]*|[a-z]{3,})(?:-[A-Z]+)*(?:-\d+[A-Z]?)+\b(?![.,]\d)")
_PER_TIME = re.compile(r" per (second|minute|hour)\b")
_MARK = re.compile(r"<=|>=|\.\.|\S")


def tokenise(text: str, known_units: Collection[str] = ()) -> list[Token]:
    """`known_units` are the model's own, which count as units even where they cannot be converted."""
    text = _respell(text)
    tokens: list[Token] = []
    position, article = 0, ""
    while position < len(text):
        if text[position].isspace() or _is_joiner(text, position):
            position += 2 if text.startswith("'s", position) else 1
            continue
        token, position = _next_token(text, position, tokens, known_units)
        if token.text in _ARTICLES or (token.stem in _ARTICLES and _starts_sentence(tokens)):
            article = token.stem
        else:
            tokens.append(Token(token.text, token.stem, token.amount, article))
            article = ""
    return tokens


def _respell(text: str) -> str:
    text = _SCIENTIFIC.sub(lambda match: f"{match['digits'] or 1}e{normalise(match['power'])[2:].strip('^*()')}", text)
    for written, plain in _SPELLINGS.items():
        text = text.replace(written, plain)
    for pattern, plain in _TIME_PHRASES:
        text = re.sub(pattern, plain, text, flags=re.IGNORECASE)
    return re.sub(
        rf"\b({_TENS})-(one|two|three|four|five|six|seven|eight|nine)\b",
        lambda match: str(_NUMBER_WORDS[match[1]] + _NUMBER_WORDS[match[2]]),
        text,
    )


def _starts_sentence(before: list[Token]) -> bool:
    return not before or before[-1].text in ".:;,"


def _is_joiner(text: str, position: int) -> bool:
    """A hyphen inside a compound, an apostrophe or a possessive."""
    before, after = text[position - 1 : position], text[position + 1 : position + 2]
    return text[position] == "'" or (text[position] == "-" and before.isalpha() and after.isalpha())


def _next_token(text: str, start: int, before: list[Token], known_units: Collection[str]) -> tuple[Token, int]:
    if tag := _TAG.match(text, start):
        return Token(tag[0], " ".join(map(stem, tag[0].split("-")))), tag.end()
    signed = text[start] in "+-–" and _may_be_sign(text, start, before)
    value: float | None = None
    if match := _NUMBER.match(text, start + signed):
        value = _value_of(match[0]) * (-1 if signed and text[start] != "+" else 1)
    elif match := _WORD.match(text, start):
        value = _NUMBER_WORDS.get(match[0].casefold())
    else:
        match = _MARK.match(text, start)
    assert match is not None  # _MARK takes any character that is no space
    if value is None:
        return Token(match[0], stem(match[0])), match.end()
    unit, end = _unit_after(text, match.end(), known_units)
    return Token(text[start:end], stem(text[start:end]), Amount(value, unit)), end


def _may_be_sign(text: str, position: int, before: list[Token]) -> bool:
    return not (before and before[-1].amount) and (position == 0 or text[position - 1] in " ([=<>,…")


def _value_of(digits: str) -> float:
    decimal_comma = re.fullmatch(r"\d+,\d{1,2}|0,\d+", digits)
    return float(digits.replace(",", ".") if decimal_comma else re.sub(r"[,\s]", "", digits))


def _unit_after(text: str, start: int, known_units: Collection[str]) -> tuple[str | None, int]:
    """The longest unit that follows a number, and where it ends."""
    if rate := _PER_TIME.match(text, start):
        return f"1/{rate[1]}", rate.end()
    words = list(re.finditer(r"[^\s,;:…–]+", text[start : start + 60]))[:_LONGEST_UNIT]
    for count in range(len(words), 0, -1):
        if words[0][0] in _NOT_UNITS or words[count - 1][0] in _NOT_UNITS:
            continue
        written = text[start : start + words[count - 1].end()].rstrip(".!?]")
        if written.count(")") > written.count("("):
            written = written[: written.rindex(")")]
        unit = written.removeprefix("-").strip()
        if re.fullmatch(r"(?:percentage|%)[ -]points?", unit):
            return POINTS, start + len(written)
        if unit in known_units or _is_unit(unit):
            return unit, start + len(written)
    return None, start


def _is_unit(text: str) -> bool:
    if not re.match(r"[^\W\d]|[%°‰]|1/|/[a-z]", text) or re.search(r"[,;:]| [-+*/=(\d]| (?:in|at|as|a) ", text):
        return False
    return units.is_unit(text)
