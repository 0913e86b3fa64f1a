"""A document as clauses: each passage with its id, the clause that it stands under, and its headings."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from pytest_fmu_mt.documents.content import Block
from pytest_fmu_mt.documents.formulas import UNREAD
from pytest_fmu_mt.documents.text import IDENTIFIER, is_title
from pytest_fmu_mt.traceability import signs
from pytest_fmu_mt.traceability.numbering import Outline, labelled, tagged_sentences

# After a heading's number, as Doorstop publishes an item.
_PUBLISHED_TAG = re.compile(rf".*(?:\{{#|\()(?P<anchor>{IDENTIFIER.pattern})[)}}]|(?P<alone>{IDENTIFIER.pattern})")
_CAPTION = re.compile(r"(?:Table|Schedule|Figure|Fig\.|Exhibit) [A-Z]?\d", re.I)


@dataclass(eq=False)
class Section:
    heading: str | None = None
    title: str = ""  # without its number
    id: str = ""  # its number or tag
    level: int = 0
    parent: Section | None = None
    clauses: list[Clause] = field(default_factory=list)

    @property
    def titles(self) -> list[str]:
        """Its own first."""
        return [self.title, *(self.parent.titles if self.parent else ())]

    @cached_property
    def demands(self) -> bool:
        return any(signs.DEMAND.search(clause.text) for clause in self.clauses if not _is_aside(clause))


@dataclass(eq=False)
class Clause:
    block: Block
    section: Section
    text: str = ""  # without its labels
    own_id: str = ""  # a tag or a full number
    path: tuple[str, ...] = ()  # its labels in nested lists
    is_item: bool = False
    parent: Clause | None = None  # the item or the lead-in above it
    children: list[Clause] = field(default_factory=list)
    siblings: list[Clause] = field(default_factory=list)  # with itself
    id: str = ""
    sequel: str = ""  # the rest of its sentence, after its list
    restrictions: list[str] = field(default_factory=list)  # from a note, an item or the text under its table

    @property
    def is_bullet(self) -> bool:
        return self.is_item and not (self.path or self.own_id)


def clauses_of(blocks: Sequence[Block]) -> list[Clause]:
    """Every passage and table, in order. Notes are left out, with the lists that they introduce."""
    parts = [
        replace(block, text=text) for block in _with_equations(blocks) for text in tagged_sentences(block.text) or [""]
    ]
    tags = Counter(labelled(block.text).tag for block in parts)
    builder = _Builder({tag for tag, count in tags.items() if count > 1})
    for block, following in zip(parts, [*parts[1:], None], strict=False):
        builder.add(block, following)
    _assign_ids(builder.clauses)
    _attach_restrictions(builder.clauses)
    return [clause for clause in builder.clauses if not _is_aside(clause)]


class _Builder:
    def __init__(self, shared_tags: set[str]) -> None:
        self.clauses: list[Clause] = []
        self._shared_tags = shared_tags  # these trace to a parent, and name no clause
        self._enter(Section())

    def _enter(self, section: Section) -> None:
        self._section, self._outline = section, Outline()
        self._lead_in: Clause | None = None
        self._open: list[Clause] = []  # the items above the next one
        self._top: list[Clause] = []  # the list that stands under no clause
        self._numbered: list[Clause] = []  # the paragraphs that have a tag or a full number

    def add(self, block: Block, following: Block | None) -> None:
        found = labelled(block.text)
        next_label = labelled(following.text).item if following else ""
        if block.kind == "heading" and _CAPTION.match(block.text) and self._open:
            return  # the article goes on after its table
        if block.kind == "heading" and not signs.DEMAND.search(block.text):
            self._enter(self._subsection(block))
            return
        is_tagged = found.tag and not (found.tag in self._shared_tags and (found.id or found.item))
        text = found.text if is_tagged or not found.tag else block.text[block.text.index(found.text) :]
        clause = Clause(block, self._section, text, found.tag if is_tagged else found.id)
        if found.item or block.kind == "item":
            self._add_item(clause, found.item)
        elif self._lead_in and self._open and _completes(clause, self._lead_in):
            self._lead_in.sequel = clause.text
            return
        elif self._carries_on(clause, next_label):
            self.clauses[-1].text += f" {clause.text}"
            return
        elif block.kind != "table":
            self._add_paragraph(
                clause, following is not None and (following.kind == "item" or bool(next_label)), next_label
            )
        self.clauses.append(clause)
        self._section.clauses.append(clause)

    def _subsection(self, block: Block) -> Section:
        found = labelled(block.text)
        parent: Section | None = self._section
        while parent and parent.level >= block.level:
            parent = parent.parent
        published = _PUBLISHED_TAG.fullmatch(found.text) if found.id else None
        id = (
            (published and (published["anchor"] or published["alone"]))
            or found.tag
            or found.id
            or (found.item[:-1] if found.item.endswith(".") else "")
        )
        if found.item and id and parent and re.fullmatch(r"\d+(?:\.\d+)+", parent.id):  # "A. Heating" under 3.2
            id = f"{parent.id}.{id}"
        return Section(block.text, found.text, id, block.level, parent)

    def _carries_on(self, clause: Clause, next_label: str) -> bool:
        """Whether it is a further paragraph of the item before it: one that it announces, or with a demand."""
        last = self.clauses[-1] if self.clauses else None
        is_announced = (
            last and last.section is self._section and (last.path or last.own_id) and ":" in last.block.text[-1:]
        )
        if (
            last
            and is_announced
            and clause.text
            and not (clause.own_id or last.text.endswith(".") or signs.ASIDE.match(clause.text))
        ):
            return True
        is_demand = last and last.section is self._section and last.own_id and signs.DEMAND.search(last.text)
        if (
            is_demand
            and not clause.own_id
            and (signs.RESTRICTS.match(clause.text) or signs.OTHERWISE.match(clause.text))
        ):
            return True
        is_between = (
            self._open and self._open[-1] is self.clauses[-1] and next_label and self._outline.continues(next_label)
        )
        is_plain = not clause.own_id and not signs.ASIDE.match(clause.text) and not clause.text.endswith(":")
        return bool(is_between and is_plain and signs.DEMAND.search(clause.text))

    def _add_paragraph(self, clause: Clause, precedes_item: bool, next_label: str) -> None:
        if clause.own_id:
            clause.siblings = self._numbered
            self._numbered.append(clause)
            self._outline = Outline()
        elif next_label and self._outline.continues(next_label) and not clause.text.endswith(":"):
            return
        # A stray caption or page header does not end a list.
        is_lead_in = clause.text.endswith(":") or (precedes_item and not clause.text.endswith("."))
        if clause.own_id or clause.text.endswith((".", ":")) or (is_lead_in and not self._open):
            self._outline.interrupt()
            self._lead_in = clause if is_lead_in or clause.own_id else None
            self._open, self._top = [item for item in self._open[:1] if item.path[:1] and item.path[0].isupper()], []
            self._open = [] if clause.own_id else self._open

    def _add_item(self, clause: Clause, label: str) -> None:
        clause.is_item = True
        if label:
            clause.path = self._outline.place(label, clause.block)
            above = [item for item in self._open if item.path == clause.path[: len(item.path)] != clause.path]
            self._open = [item for item in above if item.path or item.block.level < clause.block.level]
        else:
            self._open = [item for item in self._open if item.block.level < clause.block.level or _introduces(item)]
        clause.parent = self._open[-1] if self._open else self._lead_in
        clause.siblings = clause.parent.children if clause.parent else self._top
        clause.siblings.append(clause)
        self._open.append(clause)


def _completes(clause: Clause, lead_in: Clause) -> bool:
    """Whether it is the demand of "When: (a list of conditions) then ..."."""
    is_open = signs.OPENS_WITH_CONDITION.match(lead_in.text) and not signs.DEMAND.search(lead_in.text)
    goes_on = re.match(r"[a-z]|Then\b|THEN\b", clause.text) and signs.DEMAND.search(clause.text)
    return bool(is_open and goes_on and not (clause.own_id or lead_in.sequel))


def _introduces(item: Clause) -> bool:
    return bool(item.path) and item.text.endswith(":")


def _assign_ids(clauses: Sequence[Clause]) -> None:
    """An item is cited by its labels, after the id of what it stands under wherever they alone would not tell it."""
    outermost = Counter(c.path[0] for c in clauses if len(c.path) == 1 and not _anchor(c) and _may_bind(c))
    is_ambiguous = any(count > 1 for count in outermost.values())
    for clause in clauses:
        section = clause.section
        if clause.own_id or not clause.path:
            clause.id = clause.own_id
        elif anchor := _anchor(clause):
            clause.id = f"{anchor.id}.{clause.path[-1]}"
        elif section.id and (is_ambiguous or not (clause.path[0].isdigit() and section.id.isdigit())):
            clause.id = ".".join((section.id, *clause.path))
        else:
            title = "-".join(re.findall(r"\w+", section.title)[:3]) if is_ambiguous else ""
            clause.id = ".".join(filter(None, (title, *clause.path)))


def _attach_restrictions(clauses: Sequence[Clause]) -> None:
    demand: Clause | None = None
    for clause in clauses:
        label = signs.ASIDE.match(clause.text)
        text = clause.text[label.end() if label else 0 :].strip(" :")
        if demand and demand.section is clause.section and not clause.own_id and signs.RESTRICTS.match(text):
            demand.restrictions.append(text[0].upper() + text[1:])
        elif clause.own_id or (signs.DEMAND.search(text) and not label):
            demand = clause
        elif text.endswith(".") and not (label or clause.is_item or clause.block.kind == "table"):
            demand = None  # the text has moved on


def _anchor(clause: Clause) -> Clause | None:
    """The nearest clause above it that has an id."""
    parent = clause.parent
    return parent and (parent if parent.own_id or parent.path else _anchor(parent))


def _may_bind(clause: Clause) -> bool:
    return not is_title(clause.text) or bool(clause.children)


def _is_aside(clause: Clause) -> bool:
    is_own = signs.ASIDE.match(clause.text) or signs.WITHDRAWN.match(clause.text)
    if clause.parent is None:
        is_own = is_own or signs.HOLDS_NO_REQUIREMENTS.match(clause.section.title)
    return bool(is_own or (clause.parent and _is_aside(clause.parent)))


def _with_equations(blocks: Sequence[Block]) -> list[Block]:
    """Rejoin a sentence that a displayed equation, or its "where" clause, has parted."""
    joined: list[Block] = []
    for block in blocks:
        before = joined[-1] if joined else None
        is_open = (
            before and before.kind != "table" and signs.DEMAND.search(before.text) and before.text[-1] not in ".!;"
        )
        is_equation = len(re.findall(r"[=×·*/+^]", block.text)) >= 2 and not signs.DEMAND.search(block.text)
        goes_on = (
            is_equation or block.text.startswith(UNREAD) or (block.text[:1].islower() and not labelled(block.text).item)
        )
        if before and is_open and block.kind in ("paragraph", "heading") and goes_on:
            joined[-1] = replace(before, text=f"{before.text} {block.text}")
        else:
            joined.append(block)
    return joined
