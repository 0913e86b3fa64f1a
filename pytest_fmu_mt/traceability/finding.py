"""Finds the requirements in prose, lists and tables, with their ids.

What is stale and what an LLM is asked follow from this, so it keeps its own few cue words and uses no grammar.
"""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pytest_fmu_mt.documents.content import Block, Document
from pytest_fmu_mt.documents.text import IDENTIFIER, ITEM_NUMBER, SECTION_NUMBER, sentences
from pytest_fmu_mt.relations.mr import Requirement

DEMAND = re.compile(
    r"\b(?:shall|must|should|(?:is|are) (?:required|expected) to|ha(?:s|ve) to|may not|needs? to)\b", re.I
)
_CARRIES_ON = re.compile(r"(?:It|Its|They|This|These|That|Then|Afterwards|Thereafter|Conversely|Otherwise)\b")
_ABOUT_THE_DOCUMENT = re.compile(r"""["“'‘](?:shall|must|should)["”'’]|\bthe words? (?:shall|must|should)\b""", re.I)
_OPENS_WITH_CONDITION = re.compile(r"(?:when|whenever|while|if|with|during|in|at|for|once|after|under)\b", re.I)
_INNER_CONDITION = re.compile(
    r"\b(?:when|whenever|while|if|once|after|provided|unless|as long as|during|in steady)\b", re.I
)
_LISTS_REQUIREMENTS = re.compile(r"\b(?:requirements|acceptance criteria|(?:expected|required) behaviou?r)\b", re.I)
_SHORTEST_SENTENCE = 3  # words; a lone "Must" is a priority
_HEADS_REQUIREMENTS = re.compile(r"\b(?:requirements?|reqs?|priority|priorities|rationales?)\b", re.I)
_REASON = re.compile(r"(?:Rationale|Justification|Background|Reason)\b ?[:.–—-]")
_ANNOUNCES = re.compile(r"\b(?:following|follows|below|these)\b", re.I)
# What a column holds, by the words of its header. The first that fits counts.
_COLUMNS = {
    "id": "id|identifiers?|no|nr|refs?|number(?:s|ed|ing)?|keys?|tags?",
    "condition": "(?:pre)?condition(?:s|ed|ing)?|given|modes?",
    "expected": "(?:expect|effect|result)(?:s|ed|ing)?|responses?|then|behaviou?rs?",
    "text": "(?:requirement|req|statement|description|text|specification)s?|criterion",
    "change": "(?:chang|caus)(?:e[sd]?|ing)|stimulus|actions?|when",
    "input": "inputs?",
    "output": "outputs?",
}
# Cues that a sentence without "shall" states behaviour all the same.
_MOVEMENT = re.compile(
    r"\b(?:(?:increas|decreas|rais|ris|reduc|doubl|halv)(?:e[sd]?|ing)|(?:lower|fall|dropp?)(?:s|ed|ing)?|rose|risen"
    r"|fell|fallen|reductions?|more|less|grows|slows|(?:high|great|larg|long|small|short|warm|cold|hott|fast|slow"
    r"|heavi|light|strong|weak|dens|stiff|soft|steep|wid|narrow|thick|thinn|cool|bigg)ers?)\b"
)
_CAUSE = re.compile(r"\b(?:when|whenever|if|as|with|after|caus(?:e[sd]?|ing)|result\w* in|(?:lead\w*|led) to)\b")
_BEHAVIOUR = re.compile(
    r"\b(?:at (?:constant |fixed |its )?set ?points?|independent of|no (?:effect|influence|impact)s?|unaffected|never"
    r"|(?:can)?not (?:affect|depend|influenc)(?:e?s|e?d|e|ing)?|proportional|settl(?:e[sd]?|ing)|scales with|equals"
    r"|(?:stay|remain)(?:s|ed|ing)? (?:within|between|below|above)|equal(?:l?ed|l?ing)? sums?|saturates at"
    r"|(?:is|are|was|were|be|been|being) (?:limited|capped|clamped) (?:to|at))\b"
)


@dataclass(frozen=True)
class Found:
    requirement: Requirement
    text: str  # to be read: the quote, with what its lead-in or its row adds
    binding: bool = True  # it has an id or a word such as "shall"


def stated_requirements(documents: Sequence[Document]) -> list[Requirement]:
    """With the document's own ids, else the id "", and verbatim quotes."""
    return [found.requirement for document in documents for found in find_in(document)]


def find_in(document: Document) -> list[Found]:
    """Each requirement once. A document that numbers its requirements only describes in the rest of its text."""
    everything = list(_Finder(document).run())
    is_numbered = sum(bool(found.requirement.id) for found in everything) >= 2
    kept: dict[tuple[str, str], Found] = {}
    ids: set[str] = set()
    for found in everything:
        if found.binding or not is_numbered:
            requirement = found.requirement
            unique = replace(requirement, id="") if requirement.id in ids else requirement
            kept.setdefault((requirement.quote, found.text), replace(found, requirement=unique))
            ids.add(requirement.id)
    return list(kept.values())


class _Finder:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._section: str | None = None
        self._section_demands = False
        self._heading_id = ""
        self._heading_condition = ""
        self._lead_ins: dict[int, tuple[str, str]] = {}  # by the depth of their list: its id and its last sentence

    def run(self) -> Iterator[Found]:
        blocks = [block for block in _with_equations(self._document.blocks) if not _REASON.match(block.text)]
        for index, (block, following) in enumerate(zip(blocks, [*blocks[1:], None], strict=False)):
            if block.kind == "heading" and not DEMAND.search(block.text):
                self._enter(block.text)
                section = itertools.takewhile(lambda later: later.kind != "heading", blocks[index + 1 :])
                self._section_demands = any(DEMAND.search(later.text) for later in section)
            elif block.kind == "table":
                yield from self._table(block)
            else:
                yield from self._text(block, following)

    def _enter(self, heading: str) -> None:
        id, title = split_label(heading)
        self._section, self._lead_ins = heading, {}
        self._heading_id = id if IDENTIFIER.fullmatch(id) else ""
        self._heading_condition = title if re.match(r"(?:when|while|with|during)\b", title, re.I) else ""

    def _found(self, id: str, quote: str, page: int | None, text: str, binding: bool = True) -> Found:
        requirement = Requirement(id, quote, self._document.name, page, self._section)
        return Found(requirement, f"{self._heading_condition}, {text}" if self._heading_condition else text, binding)

    def _text(self, block: Block, following: Block | None) -> Iterator[Found]:
        id, text = split_label(block.text)
        is_item = block.kind == "item" or bool(ITEM_NUMBER.fullmatch(block.text.partition(" ")[0]))
        depth = max(block.level, 1) if is_item else 0
        if is_item or text.endswith((".", ":")):  # a stray caption or page header does not end a list
            self._lead_ins = {level: lead for level, lead in self._lead_ins.items() if level <= depth}
        lead_id, lead = self._lead_ins[max(self._lead_ins)] if is_item and self._lead_ins else ("", "")
        parts = sentences(text)
        opens_list = following is not None and following.kind == "item" and following.level > depth
        if parts and (text.endswith(":") or (opens_list and not text.endswith("."))):
            self._lead_ins[depth + 1] = (id or lead_id or self._heading_id, _completed(lead, parts.pop()))
            text = " ".join(parts)
        if not text or _ABOUT_THE_DOCUMENT.search(text):
            return
        is_demanded = bool(DEMAND.search(f"{lead} {text}"))
        if self._heading_id and not id and (is_demanded or not self._section_demands) and not lead:
            id, self._heading_id = self._heading_id, ""
        if lead_id and not id:
            id = f"{lead_id}.{block.text[:3].strip('(). ')}" if text != block.text else ""
        is_listed = bool(id or is_item) and not lead and bool(_LISTS_REQUIREMENTS.search(self._section or ""))
        is_labelled = (is_listed and bool(id or not is_demanded)) or IDENTIFIER.fullmatch(id)
        if (id and is_demanded) or (is_labelled and text.endswith(".")):
            yield self._found(id, text, block.page, _completed(lead, text))
        elif lead and (DEMAND.search(lead) or lead_id):
            yield self._found("", text, block.page, _completed(lead, text))
        else:
            yield from self._prose(parts, block.page, lead)

    def _prose(self, parts: list[str], page: int | None, lead: str) -> Iterator[Found]:
        groups: list[str] = []
        for part in parts:
            if groups and _CARRIES_ON.match(part):
                groups[-1] += f" {part}"
            else:
                groups.append(part)
        for group in groups:
            if DEMAND.search(group):
                yield self._found("", group, page, _completed(lead, group))
            elif _describes_behaviour(group):
                yield self._found("", group, page, _completed(lead, group), binding=False)

    def _table(self, table: Block) -> Iterator[Found]:
        kinds = [_column_kind(title) for title in table.rows[0]]
        first = 0 if any(map(_demands, table.rows[0])) else 1
        main = self._column_of_requirements(table, kinds)
        pages = table.row_pages or (table.page,) * len(table.rows)
        for row, page in list(zip(table.rows, pages, strict=True))[first:]:
            cells = {kind: cell for kind, cell in reversed(list(zip(kinds, row, strict=True))) if cell}
            is_id = IDENTIFIER.fullmatch(row[0]) or SECTION_NUMBER.fullmatch(row[0])
            id = (cells.get("id") or (row[0] if is_id else "")).strip("[]():.")
            id = id if " " not in id else ""
            condition = cells.get("condition", "").strip(" .-–")
            condition = "" if condition.casefold() in ("none", "n/a", "all", "any", "always") else condition
            if condition and not _OPENS_WITH_CONDITION.match(condition):
                condition = f"With {condition}"
            demands = [cell for cell in row if _demands(cell)]
            if "expected" in cells and ("change" in cells or "input" in cells):
                cause = " ".join(cells[key] for key in ("input", "change") if key in cells).rstrip(".")
                effect = " ".join(cells[key] for key in ("output", "expected") if key in cells)
                quote, text = " | ".join(cell for cell in row if cell), f"When {cause}, {effect}"
            elif main is not None and row[main] and (id or _demands(row[main])) and row[main] != row[main - 1]:
                quote = text = row[main]
            elif demands:
                quote = text = max(demands, key=len)
            else:
                continue
            yield self._found(id, quote, page, f"{condition}, {text}" if condition else text)

    def _column_of_requirements(self, table: Block, kinds: Sequence[str | None]) -> int | None:
        """Each of its rows with an id is a requirement, with "shall" or without."""
        header, *body = table.rows
        counts = [sum(_demands(row[index]) for row in body) for index in range(len(header))]
        texts = [index for index, kind in enumerate(kinds) if kind == "text"]
        if 3 * max(counts) > len(body):
            return max(range(len(header)), key=lambda index: (counts[index], index in texts))
        longest = max(texts, key=lambda index: sum(len(row[index]) for row in body), default=None)
        if longest is None or _HEADS_REQUIREMENTS.search(" ".join(header)):
            return longest
        return longest if 3 * sum(_describes_behaviour(row[longest]) for row in body) >= len(body) else None


def _describes_behaviour(text: str) -> bool:
    spelled = re.sub(r"n['’]t", " not", text.casefold())
    words = " ".join(re.sub(r"\b(?:\w+\.[a-z]\w*|the|an?)\b|-", " ", spelled).split())  # cooler.fmu is no cue
    changes = len(_MOVEMENT.findall(words))
    return bool(_BEHAVIOUR.search(words) or changes >= 2 or (changes and _CAUSE.search(words)))


def _demands(cell: str) -> bool:
    return bool(DEMAND.search(cell)) and len(cell.split()) >= _SHORTEST_SENTENCE


def _with_equations(blocks: Sequence[Block]) -> list[Block]:
    """Rejoin a sentence that a displayed equation, or its "where" clause, has parted."""
    joined: list[Block] = []
    for block in blocks:
        before = joined[-1] if joined else None
        is_open = before and before.kind != "table" and DEMAND.search(before.text) and before.text[-1] not in ".!;"
        is_equation = len(re.findall(r"[=×·*/+^]", block.text)) >= 2 and not DEMAND.search(block.text)
        if before and is_open and block.kind in ("paragraph", "heading") and (is_equation or block.text[:1].islower()):
            joined[-1] = replace(before, text=f"{before.text} {block.text}")
        else:
            joined.append(block)
    return joined


def _column_kind(title: str) -> str | None:
    title = title.replace("#", "no")
    return next((kind for kind, cues in _COLUMNS.items() if re.search(rf"\b(?:{cues})\b", title, re.I)), None)


def split_label(text: str) -> tuple[str, str]:
    """A block's id, if it has one, and its text without the id or the list number."""
    text = re.sub(r"^(?:Requirement|Req\.?|REQ) (\d[\d.]*)\b:?", r"REQ-\1", text) if text[:3].lower() == "req" else text
    label, _, rest = text.partition(" ")
    rest = rest.lstrip("–—-: ")
    if ITEM_NUMBER.fullmatch(label):
        return split_label(rest) if rest else ("", "")
    opens_sentence = rest[:1].isupper() or rest[:1] in "(["
    is_marked = label[-1:] in "]):" or "-" in label
    if (IDENTIFIER.fullmatch(label) and (opens_sentence or is_marked or not rest)) or (
        SECTION_NUMBER.fullmatch(label) and opens_sentence
    ):
        return label.strip("[]():."), rest
    if match := re.fullmatch(rf"(.+[.!]) [\[(]({IDENTIFIER.pattern})[\])]", text):
        return match[2], match[1]
    return "", text


def _completed(lead_in: str, item: str) -> str:
    """An item as a sentence: after a lead-in that it completes, or under the conditions that the lead-in sets."""
    lead_in = lead_in.rstrip(": ")
    if not lead_in:
        return item
    item = re.sub(r"[;,](?: and| or)?$", ".", item)
    if not _ANNOUNCES.search(lead_in) and (DEMAND.search(lead_in) or _OPENS_WITH_CONDITION.match(lead_in)):
        is_open = bool(DEMAND.search(lead_in)) and not DEMAND.search(item)
        return f"{lead_in}{' ' if is_open else ', '}{item[:1].lower() + item[1:] if item[1:2].islower() else item}"
    conditions = []
    if _OPENS_WITH_CONDITION.match(lead_in):
        opening, _, lead_in = lead_in.partition(", ")
        conditions.append(opening)
    if inner := _INNER_CONDITION.search(lead_in):
        conditions.append(lead_in[inner.start() :])
    return ", ".join([*conditions, item])
