"""Reduces a word's inflections to one form, so that the grammar lists each word once."""

from __future__ import annotations

import re
from functools import cache

_FORMS = {
    "be": "is are was were been being",
    "have": "has had having",
    "do": "does did doing done",
    "go": "goes went gone going",
    "rise": "rose risen",
    "fall": "fell fallen",
    "grow": "grew grown",
    "keep": "kept",
    "hold": "held",
    "lead": "led",
    "make": "made",
    "bring": "brought",
    "drive": "drove driven",
    "draw": "drew drawn",
    "take": "took taken",
    "begin": "began begun",
    "become": "became",
    "run": "ran",
    "show": "shown",
    "see": "seen",
    "feed": "fed",
    "lose": "lost",
    "add": "added adding",
    "use": "used using uses",
    "speed": "sped",
    "shrink": "shrank shrunk",
    "sink": "sank sunk",
    "build": "built",
    "get": "got",
    "die": "dies died dying",
    "lie": "lies lying",
    "tie": "ties tied",
    "gas": "gases",
}
_IRREGULAR = {form: base for base, forms in _FORMS.items() for form in forms.split()}
# Stemming would confuse each of these with another word.
_KEPT = frozenset({"note", "rated", "provided", "following", "winding", "bearing", "setting", "spring", "string"})


@cache
def stem(word: str) -> str:
    word = word.casefold()
    word = _IRREGULAR.get(word, word)
    if len(word) <= 3 or word in _KEPT or not word.isalpha():
        return word
    word = re.sub(r"ie[sd]$", "y", word)
    word = re.sub(r"(?<![sui])s$", "", word)
    if word in _KEPT:
        return word
    inflected = re.fullmatch(r"(.*[aeiouy].*?)(?:ing|(?<!e)ed)", word)
    if inflected and len(inflected[1]) > 2:
        word = re.sub(r"([bdgmnprt])\1$", r"\1", inflected[1])
    if len(word) > 3:
        word = word.removesuffix("e")
    if len(word) > 5:  # British and American spellings
        word = re.sub(r"our$", "or", re.sub(r"ll$", "l", word.replace("iz", "is")))
    return word
