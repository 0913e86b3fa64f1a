"""A document's own ids: tags, section numbers, and the place of an item in nested lists."""

from __future__ import annotations

import re
from dataclasses import dataclass

from pytest_fmu_mt.documents.content import Block
from pytest_fmu_mt.documents.text import IDENTIFIER, ITEM_NUMBER, ROMAN_ONES, SECTION_NUMBER

_LIST_LABEL = re.compile(rf"{ITEM_NUMBER.pattern}|[A-Z]\.|[IVX]{{2,5}}[.)]|([a-zA-Z])\1\.")
_CHECK_BOX = re.compile(r"^(?:\[[ xX]\]|[☐☑☒]) ")
_ROMAN = tuple(tens + ones for tens in ("", "x", "xx") for ones in ROMAN_ONES)
_TAG = rf"(?P<tag>{IDENTIFIER.pattern})"
# Round brackets inside a sentence hold equipment, as in "start the fan (SF-1)."
_TRAILING_TAGS = (re.compile(rf"(?P<text>.+[.!:;]) [\[({{]{_TAG}[\])}}]"), re.compile(rf"(?P<text>.+) \[{_TAG}\]\.?"))
# What follows a tag that is the subject of its sentence: "SF-1 shall run".
_AFTER_EQUIPMENT = re.compile(
    r" (?:is|are|has|shall|must|should|will|may|and|or|(?:start|stop|run|open|close|modulate)s)\b"
)
_TAGGED_SENTENCE = re.compile(rf".+?[.!] \[{IDENTIFIER.pattern}\](?= [A-Z]|$)")


@dataclass(frozen=True)
class Labelled:
    text: str  # without what follows here
    item: str = ""  # its label in a list, as written: "a)"
    id: str = ""  # the tag or section number before it
    tag: str = ""  # the one after it


def labelled(text: str) -> Labelled:
    text = _CHECK_BOX.sub("", text)
    text = re.sub(r"^(?:Requirement|Req\.?|REQ) (\d[\d.]*)\b:?", r"REQ-\1", text) if text[:3].lower() == "req" else text
    label, _, rest = text.partition(" ")
    rest = rest.lstrip("–—-: ")
    opens_sentence = rest[:1].isupper() or rest[:1] in "(["
    if _LIST_LABEL.fullmatch(label):
        inner = labelled(rest) if rest else Labelled("")
        return Labelled(inner.text, label, inner.id, inner.tag)
    is_marked = label[-1:] in "]):" or ("-" in label and not _AFTER_EQUIPMENT.match(text, len(label)))
    if IDENTIFIER.fullmatch(label) and (opens_sentence or is_marked or not rest):
        return Labelled(rest, id=label.strip("[]():."))
    id = ""
    if SECTION_NUMBER.fullmatch(label) and opens_sentence:
        id, text = label.strip("."), rest
        if IDENTIFIER.fullmatch((inner := labelled(rest)).id) and re.match(r"\[|\S+:", rest):
            return inner
    for pattern in _TRAILING_TAGS:
        if match := pattern.fullmatch(text):
            return Labelled(match["text"], id=id, tag=match["tag"])
    return Labelled(text, id=id)


def split_label(text: str) -> tuple[str, str]:
    """A block's id, if it has one, and its text without the id or the list number."""
    found = labelled(text)
    return found.tag or found.id, found.text


def tagged_sentences(text: str) -> list[str]:
    """Split a paragraph in which each requirement ends with its tag."""
    parts = [match[0].strip() for match in _TAGGED_SENTENCE.finditer(text)]
    return parts if " ".join(parts) == text else [text]


@dataclass(frozen=True)
class _Level:
    style: str  # the first label of its kind: "1.", "(a)"
    position: int
    label: str
    depth: int  # as the file has it, or 0


class Outline:
    """Follows nested lists by their labels, since a PDF or a typed list says little of its depth."""

    def __init__(self) -> None:
        self._levels: list[_Level] = []
        self._interrupted = False

    def interrupt(self) -> None:
        """Note text between items. A list may go on after it, but the next one is no longer inside it."""
        self._interrupted = True

    def continues(self, label: str) -> bool:
        return any(_follows(new, old) for new in _readings(label, 0) for old in self._levels)

    def place(self, label: str, block: Block) -> tuple[str, ...]:
        """The labels from the outermost list down to this item."""
        readings = _readings(label, block.level if block.kind == "item" else 0)
        known = list(enumerate(self._levels))[::-1]
        following = [(index, new) for index, old in known for new in readings if _follows(new, old)]
        if following:
            index, new = min(following, key=lambda pair: self._levels[pair[0]].depth != pair[1].depth)
        else:
            new = min(readings, key=lambda reading: reading.position)
            if self._interrupted and new.position == 1 and self._levels and self._levels[0].style != "A.":
                self._levels, known = [], []
            alike = (i for i, old in known if old.style == new.style and not 0 < old.depth < new.depth)
            index = next(alike, len(self._levels))
        self._levels, self._interrupted = [*self._levels[:index], new], False
        return tuple(level.label for level in self._levels)


def _follows(new: _Level, old: _Level) -> bool:
    return new.style == old.style and new.position == old.position + 1


def _readings(label: str, depth: int) -> list[_Level]:
    """What a label may be: "i." is the ninth letter or the first numeral."""
    bare = label.strip("().")
    positions = {"1": int(bare)} if bare.isdigit() else {}
    if bare.isalpha() and len(set(bare)) == 1:
        positions["a"] = ord(bare[0].lower()) - ord("a") + 1 + 26 * (len(bare) - 1)
    if bare.lower() in _ROMAN or not positions:
        positions["i"] = _ROMAN.index(bare.lower()) if bare.lower() in _ROMAN else 0
    return [
        _Level(label.replace(bare, first.upper() if bare.isupper() else first), position, bare, depth)
        for first, position in positions.items()
    ]
