"""Joining wrapped lines. The document's own words tell 'tempera-ture' from 'set-point'."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import pairwise

from pytest_fmu_mt.documents.text import SOFT_HYPHEN, clean

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_CUT_WORD = re.compile(rf"\b([^\W\d_]+)[-{SOFT_HYPHEN}](?= |$)")
_KEEP_THEIR_HYPHEN = frozenset({"non", "self", "anti", "semi", "quasi", "half", "cross", "well"})
# Short words that are also the first or last syllable of many longer ones.
_SYLLABLES = frozenset(
    {"able", "age", "ant", "out", "over", "under", "with", "for", "less", "per", "the", "not", "can"}
)


class Joiner:
    def __init__(self, lines: Iterable[str]) -> None:
        """Learn the document's words from all of its lines, in reading order."""
        lines = [line.casefold().replace("‐", "-") for line in lines]
        self._words: set[str] = set()
        breaks = []
        for previous, line in pairwise(["", *lines]):
            words = _WORD.findall(_CUT_WORD.sub("", line))
            if cut := _CUT_WORD.findall(previous):
                breaks += [start + word for start in cut for word in words[:1]]
                # In a table, the rest of the cut word may be anywhere in this line.
                words = [word for word in words if "-" in word]
            for word in words:
                parts = word.split("-")
                self._words.update(parts, map("-".join, pairwise(parts)))
        self._marks_its_breaks = any(line.endswith(SOFT_HYPHEN) for line in lines)
        self._hyphenates = any(word in self._words for word in breaks)

    def join(self, lines: Iterable[str]) -> str:
        parts: list[str] = []
        for line in filter(None, map(str.strip, lines)):
            if parts:
                parts[-1] = self._ending(parts[-1], line)
            parts.append(line.replace("‐", "-"))
        return clean("".join(parts))

    def _ending(self, line: str, following: str) -> str:
        """`line` as it must end for `following` to be appended."""
        if line.endswith((SOFT_HYPHEN, "_")) or following.startswith("_") or re.search(r"\w[/–—]$", line[-2:]):
            return line
        if not re.search(r"\S-$", line[-2:]) or re.match(r"(?:and|or) ", following):
            return line + " "
        after = _WORD.match(following)
        before = _last_word(line[:-1])
        if not (after and before) or (after[0][0].isupper() and not before.isupper()):
            return line
        is_compound = line[: -1 - len(before)].endswith("-") and len(before) < 3
        keeps = is_compound or self._is_true_hyphen(before.casefold(), after[0].casefold().partition("-")[0])
        return line if keeps else line[:-1]

    def _is_true_hyphen(self, before: str, after: str) -> bool:
        if self._marks_its_breaks or f"{before}-{after}" in self._words or len(before) == 1:
            return True
        if before + after in self._words:
            return False
        known = [len(part) > 2 and part in self._words and part not in _SYLLABLES for part in (before, after)]
        return before in _KEEP_THEIR_HYPHEN or (all(known) if self._hyphenates else any(known))


def _last_word(text: str) -> str:
    match = re.search(r"[^\W\d_]*$", text[-60:])
    return match[0] if match else ""
