"""Typography, numbering and sentences."""

from __future__ import annotations

import re
import unicodedata

SOFT_HYPHEN = "\u00ad"

# The private-use range is where Word's Symbol and Wingdings bullets end up.
BULLET = re.compile(r"[•◦▪▫■□●○‣⁃∙·►▸➢✓*+\-–—\uf000-\uf0ff]")
ITEM_NUMBER = re.compile(r"\(?(?:\d{1,3}|[a-z]|[ivx]{1,5})[.)]|\([A-Z]\)|[A-Z]\)")
ROMAN_ONES = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
SECTION_NUMBER = re.compile(r"(?:\d{1,2}|[A-Z](?=\.))(?:\.\d{1,3})*\.?")
IDENTIFIER = re.compile(r"[\[(]?[A-Z][A-Za-z]{0,11}(?:[-_.][A-Z][A-Za-z0-9]*)*[-_.]?\d+(?:[-_.]\d+)*[a-z]?[\])]?[:.]?")

_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff\ud800-\udfff]"
)
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_HYPHENS = dict.fromkeys(map(ord, "‐‑"), "-")
_PLAIN_PUNCTUATION = (
    dict.fromkeys(map(ord, "‐‑‒–—―−"), "-")
    | dict.fromkeys(map(ord, "‘’‚‛′"), "'")
    | dict.fromkeys(map(ord, "“”„‟«»"), '"')
    | dict.fromkeys(map(ord, "º˚"), "°")
    | {ord("⁄"): "/"}
)
_RAISED = str.maketrans("0123456789+-−–", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻")
# Whole numbers have raised forms. The rest are ordinals, marks, and references to notes.
_NO_EXPONENT = re.compile(r"[-+−–]? ?\d*[.,;:)]*|st|nd|rd|th|TM|o|\W+|\[.*\]|\(\d+\)|\d+(?:, \d+)+")
_SENTENCE_END = re.compile(r"""[.!?]["'”’)\]]* (?=["'“‘(\[]?(?:[A-ZÀ-Þ0-9]|[a-z]\w*_\w))""")
_ABBREVIATION = re.compile(r"(?:^|[ (])(?:e\.g|i\.e|cf|vs|approx|ca|incl|excl|resp|acc|fig|eq|tab|sec?t|ref)\.$", re.I)
_ABBREVIATION_BEFORE_NUMBER = re.compile(r"(?:^|[ (])(?:min|max|nom|typ|no|nr|rev|sec|ch|pp?|vol|ver|req)\. \d$", re.I)


def clean(text: str) -> str:
    """One line of the text as it is seen: no ligatures, invisible characters or special spaces."""
    visible = _INVISIBLE.sub("", text).translate(_LIGATURES | _HYPHENS)
    return " ".join(unicodedata.normalize("NFC", visible).split())


def normalise(text: str) -> str:
    """`clean`, with plain dashes, quotes and digits too. Letter case stays, since mW is not MW."""
    text = re.sub(r"(?<=[0-9])(?=[⁻⁺]?[⁰¹²³⁴⁵⁶⁷⁸⁹])", "^", clean(text))
    text = re.sub(r"(?<=[0-9])(?=[¼-¾⅐-⅞])", " ", text)
    return clean(unicodedata.normalize("NFKC", text.translate(_PLAIN_PUNCTUATION)).translate(_PLAIN_PUNCTUATION))


def raised(text: str) -> str:
    """Write raised text so that it stays apart: 10³ must not become 103, nor e^(-t/T) e-t/T."""
    if _NO_EXPONENT.fullmatch(text.strip()):
        return text.translate(_RAISED)
    return f"^({text.strip()}){' ' * text.endswith(' ')}"


def is_label(word: str) -> bool:
    """Whether `word` is a bullet, number or id, of the kind that opens a block."""
    return any(pattern.fullmatch(word) for pattern in (BULLET, ITEM_NUMBER, SECTION_NUMBER, IDENTIFIER))


def ends_sentence(text: str) -> bool:
    return text.rstrip("\"'”’)]").endswith((".", "!", "?", ":", ";")) and not _ABBREVIATION.search(text[-12:])


def is_title(text: str) -> bool:
    """Whether `text` is worded like a heading rather than a statement."""
    is_statement = ends_sentence(text.removesuffix(":")) or re.search(r"\b(?:shall|must|should)\b", text, re.I)
    return len(text.split()) <= 16 and any(map(str.isalpha, text)) and not is_statement


def section_depth(text: str) -> int:
    """Count the parts of the section number: 2 for '3.1 Scope', 0 without one."""
    number, _, title = text.partition(" ")
    is_numbered = SECTION_NUMBER.fullmatch(number) and title[:1].isupper()
    return number.rstrip(".").count(".") + 1 if is_numbered else 0


def sentences(text: str) -> list[str]:
    """Split at full stops, but not after an abbreviation or the number that opens the text."""
    text = clean(text)
    found, start = [], 0
    for end in _SENTENCE_END.finditer(text):
        sentence = text[start : end.end() - 1]
        if not (is_label(sentence) or _is_abbreviated(sentence, text[end.end()])):
            found.append(sentence)
            start = end.end()
    return [*found, text[start:]] if text else []


def _is_abbreviated(sentence: str, following: str) -> bool:
    tail = sentence[-12:]
    return bool(_ABBREVIATION.search(tail) or _ABBREVIATION_BEFORE_NUMBER.search(f"{tail} {following}"))
