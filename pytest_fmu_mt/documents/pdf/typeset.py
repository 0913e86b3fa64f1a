"""Finds typeset fractions, roots and sums on a page, whose words would read as something else when put in a line."""

from __future__ import annotations

import re
from dataclasses import replace

from pytest_fmu_mt.documents.formulas import UNREAD
from pytest_fmu_mt.documents.pdf.printed import Box, Word

_LARGE_OPERATOR = re.compile(r"[∑∫∮∏]")


def mark_formulas(words: list[Word], rules: list[Box]) -> tuple[list[Word], list[Box]]:
    """Put a mark in the place of each. Also gives the rules that belong to none."""
    others = []
    for rule in sorted(rules, key=lambda rule: -rule.width):
        is_bar = rule.height < 1.5 and not any(_meets(rule, other) for other in rules)
        marked = is_bar and (_fraction(rule, words) or _root(rule, words))
        if marked:
            parts, beside = marked
            left = min(rule.left, *(part.left for part in parts))
            words = [*(w for w in words if w not in parts), replace(beside, text=UNREAD, left=left, right=rule.right)]
        else:
            others.append(rule)
    words = [
        replace(word, text=f"{UNREAD} {word.text}") if _LARGE_OPERATOR.search(word.text) else word for word in words
    ]
    return words, [rule for rule in rules if rule in others]


def _meets(bar: Box, other: Box) -> bool:
    """Whether `other` is an upright line of the same table or drawing."""
    is_beside = other.top - 1 <= bar.top <= other.bottom + 1 and bar.left - 1 <= other.left <= bar.right + 1
    return other.height > 5 and other.width < 3 and is_beside


def _spanned(rule: Box, words: list[Word], low: float, high: float) -> list[Word]:
    """The words along the rule whose baselines are from `low` to `high` font sizes below it."""
    near = (word for word in words if low * word.size < word.baseline - rule.top < high * word.size)
    return [word for word in near if rule.left - 1 < word.centre < rule.right + 1]


def _fraction(rule: Box, words: list[Word]) -> tuple[list[Word], Word] | None:
    above, below = _spanned(rule, words, -1.1, 0), _spanned(rule, words, 0.5, 1.5)
    if not (above and below):
        return None
    extents = [(min(w.left for w in part), max(w.right for w in part)) for part in (above, below)]
    size = above[0].size
    is_centred = all(abs(left + right - rule.left - rule.right) < size for left, right in extents)
    fills = abs(max(right - left for left, right in extents) - rule.width) < 1.2 * size
    # The bar stands at the height of the signs beside it, which an underline does not.
    beside = [
        word
        for word in words
        if abs(word.middle - rule.top) < 0.25 * word.size
        and (0 <= rule.left + 1 - word.right < 2 * size or 0 <= word.left + 1 - rule.right < 2 * size)
    ]
    return ([*above, *below], beside[0]) if is_centred and fills and beside else None


def _root(rule: Box, words: list[Word]) -> tuple[list[Word], Word] | None:
    signs = [
        w
        for w in words
        if "√" in w.text and w.left < rule.left < w.right + 2 and abs(w.baseline - rule.top) < 2 * w.size
    ]
    under = _spanned(rule, words, 0.3, 2.5)
    if not (signs and under):
        return None
    first = min(under, key=lambda word: word.baseline + 100 * ("√" in word.text))
    return [*signs, *(word for word in under if word.baseline - first.baseline < 0.6 * first.size)], first
