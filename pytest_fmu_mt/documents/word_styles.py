"""Word's styles and automatic numbering, which hold many a requirement's id."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator

from lxml.etree import _Element

from pytest_fmu_mt.documents.text import ROMAN_ONES

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"


def value(element: _Element | None) -> str:
    return "" if element is None else element.get(f"{W}val", "")


class Styles:
    def __init__(self, root: _Element) -> None:
        self._by_id = {style.get(f"{W}styleId", ""): style for style in root.iterchildren(f"{W}style")}

    def name(self, paragraph: _Element) -> str:
        return next((value(style.find(f"{W}name")).lower() for style in self._lineage(paragraph)), "")

    def setting(self, paragraph: _Element, *path: str) -> str:
        """A paragraph property, its own or inherited."""
        where = "/".join(W + name for name in ("pPr", *path))
        return next(filter(None, (value(each.find(where)) for each in (paragraph, *self._lineage(paragraph)))), "")

    def _lineage(self, paragraph: _Element) -> Iterator[_Element]:
        name, seen = value(paragraph.find(f"{W}pPr/{W}pStyle")), set()
        while name in self._by_id and name not in seen:
            seen.add(name)
            yield self._by_id[name]
            name = value(self._by_id[name].find(f"{W}basedOn"))


class Numbering:
    """Writes out automatic numbers. It counts along, so it must be shown each paragraph once and in order."""

    def __init__(self, root: _Element | None, styles: Styles) -> None:
        self._styles = styles
        children = [] if root is None else list(root)
        self._schemes = {e.get(f"{W}abstractNumId", ""): e for e in children if e.tag == f"{W}abstractNum"}
        self._lists = {e.get(f"{W}numId", ""): e for e in children if e.tag == f"{W}num"}
        self._counters: defaultdict[str, dict[int, int]] = defaultdict(dict)
        self._begun: set[str] = set()

    def next_label(self, paragraph: _Element) -> tuple[str, int]:
        """The paragraph's number or bullet, or '', and its depth from 1."""
        list_id = self._styles.setting(paragraph, "numPr", "numId")
        depth = int(self._styles.setting(paragraph, "numPr", "ilvl") or 0)
        if list_id not in self._lists:
            return "", 1
        if self._property(list_id, depth, "numFmt") == "bullet":
            return "•", depth + 1
        counters = self._advance(list_id, depth)

        def number(placeholder: re.Match[str]) -> str:
            level = int(placeholder[1]) - 1
            count = counters.get(level, self._start(list_id, level))
            return _written(count, self._property(list_id, level, "numFmt"))

        return re.sub(r"%(\d)", number, self._property(list_id, depth, "lvlText")), depth + 1

    def _advance(self, list_id: str, depth: int) -> dict[int, int]:
        # Lists that share a scheme share its counters, unless they say where to start.
        counters = self._counters[value(self._lists[list_id].find(f"{W}abstractNumId"))]
        if list_id not in self._begun:
            self._begun.add(list_id)
            for override in self._lists[list_id].iterchildren(f"{W}lvlOverride"):
                if start := value(override.find(f"{W}startOverride")):
                    counters[int(override.get(f"{W}ilvl", "0"))] = int(start) - 1
        counters[depth] = counters[depth] + 1 if depth in counters else self._start(list_id, depth)
        for deeper in [level for level in counters if level > depth]:
            del counters[deeper]
        return counters

    def _start(self, list_id: str, depth: int) -> int:
        return int(self._property(list_id, depth, "start") or 1)

    def _property(self, list_id: str, depth: int, name: str) -> str:
        own = self._lists[list_id]
        for definition in (own, self._schemes.get(value(own.find(f"{W}abstractNumId")), own)):
            if (found := definition.find(f".//{W}lvl[@{W}ilvl='{depth}']//{W}{name}")) is not None:
                return found.get(f"{W}format") or value(found)
        return ""


def _written(number: int, style: str) -> str:
    if style.endswith("Letter") and 0 < number <= 26:
        text = chr(ord("a") + number - 1)
    elif style.endswith("Roman") and 0 < number < 40:
        text = "x" * (number // 10) + ROMAN_ONES[number % 10]
    else:
        # A custom format is given by example: "001, 002, 003, ...".
        text = str(number).zfill(2 if style == "decimalZero" else style.find(","))
    return "" if style == "none" else text.upper() if style.startswith("upper") else text
