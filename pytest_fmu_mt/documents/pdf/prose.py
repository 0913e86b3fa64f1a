"""From lines to paragraphs, list items and headings."""

from __future__ import annotations

import re
import statistics
from collections.abc import Sequence
from itertools import pairwise

from pytest_fmu_mt.documents.content import Block
from pytest_fmu_mt.documents.grid import table_blocks
from pytest_fmu_mt.documents.hyphens import Joiner
from pytest_fmu_mt.documents.pdf.printed import TextLine, usual_size
from pytest_fmu_mt.documents.pdf.rows import PagePart, PrintedTable
from pytest_fmu_mt.documents.text import (
    BULLET,
    IDENTIFIER,
    ITEM_NUMBER,
    ends_sentence,
    is_label,
    is_title,
    section_depth,
)

Paragraph = list[TextLine]

_LARGER = 1.08


def to_blocks(flow: Sequence[PagePart], joiner: Joiner) -> list[Block]:
    lines = [part for part in flow if isinstance(part, TextLine)]
    body_size = usual_size(word for line in lines for word in line.words if not line.bold)
    parts = _paragraphs(flow, _leading(lines), body_size)
    texts = [joiner.join(line.text for line in part) if isinstance(part, list) else "" for part in parts]
    styles = {
        index: (-part[0].size, section_depth(text))
        for index, (part, text) in enumerate(zip(parts, texts, strict=True))
        if isinstance(part, list) and _is_heading(part, text, body_size)
    }
    if _has_subtitle(styles):
        del styles[1]
    levels = _heading_levels(set(styles.values()))
    blocks: list[Block] = []
    indents: list[float] = []
    for index, (part, text) in enumerate(zip(parts, texts, strict=True)):
        if isinstance(part, PrintedTable):
            blocks += table_blocks(part.rows, part.pages)
        elif index in styles:
            blocks.append(Block("heading", text, part[0].page, levels[styles[index]]))
        elif _is_item(part[0]):
            indents = indents if blocks and blocks[-1].kind == "item" else []
            indents = [*(indent for indent in indents if indent < part[0].left - 0.7 * part[0].size), part[0].left]
            text = text.partition(" ")[2] if _is_bulleted(part[0]) else text
            blocks.append(Block("item", text, part[0].page, len(indents)))
        elif text:
            blocks.append(Block("paragraph", text, part[0].page))
    return blocks


def _leading(lines: list[TextLine]) -> float:
    """The distance between the lines of a paragraph, in font sizes."""
    wrapped = [
        pitch / line.size
        for above, line in pairwise(lines)
        if (pitch := line.below(above)) and line.text[0].islower() and not ends_sentence(above.text)
    ]
    return statistics.median(wrapped) if wrapped else 1.25


def _paragraphs(flow: Sequence[PagePart], leading: float, body_size: float) -> list[Paragraph | PrintedTable]:
    parts: list[Paragraph | PrintedTable] = []
    for part in flow:
        if isinstance(part, PrintedTable):
            parts.append(part)
            continue
        previous = next((each for each in reversed(parts) if not _is_footnote(each, part, body_size)), None)
        if isinstance(previous, list) and _continues(previous, part, leading):
            previous.append(part)
        else:
            parts.append([part])
    return parts


def _is_footnote(part: Paragraph | PrintedTable, following: TextLine, body_size: float) -> bool:
    """Whether `part` is small print at the end of a page, which a paragraph may run past."""
    return (
        isinstance(part, list)
        and part[0].page == following.page - 1
        and part[0].size * _LARGER < min(body_size, following.size)
    )


def _continues(paragraph: Paragraph, line: TextLine, leading: float) -> bool:
    above = paragraph[-1]
    pitch = line.below(above)
    if len(paragraph) == 1 and IDENTIFIER.fullmatch(above.text) and not is_label(line.words[0].text):
        return above.size < _LARGER * line.size
    is_finished = ends_sentence(above.text)
    is_mid_sentence = not is_finished and line.text[0].islower()
    room = above.margin - above.right - (line.words[0].right - line.left)
    is_full = room < 1.5 * line.size
    # A superscript or a symbol from another font pushes its line down.
    slack = 0.5 if is_mid_sentence or (is_full and not is_finished) else 0.18
    if pitch is not None and not 0 < pitch < (leading + slack) * max(line.size, above.size):
        return False
    if _opens_block(line, paragraph) or not _is_same_style(paragraph, line, is_mid_sentence):
        return False
    if is_mid_sentence:
        return True
    if is_finished:
        return is_full and _is_aligned(paragraph, line)
    return room < 0.25 * (above.margin - above.left) or above.text.endswith((",", "-")) or _is_large_title(above, line)


def _is_large_title(above: TextLine, line: TextLine) -> bool:
    """Whether both lines are bold and centred, and so one title although they leave room on both sides."""
    return (
        above.bold
        and line.bold
        and abs(above.left + above.right - line.left - line.right) < 2
        and above.left != line.left
    )


def _is_same_style(paragraph: Paragraph, line: TextLine, is_mid_sentence: bool) -> bool:
    above = paragraph[-1]
    # A line may consist mostly of a name in another font.
    shares_size = any(abs(a.size - b.size) < 0.04 * a.size for a in above.words for b in line.words)
    if not (shares_size or (is_mid_sentence and not above.bold)):
        return False
    return above.bold == line.bold or is_mid_sentence or (len(paragraph) > 1 and not ends_sentence(above.text))


def _opens_block(line: TextLine, paragraph: Paragraph) -> bool:
    """Whether the line's number or id opens a block, rather than standing where a sentence happens to wrap."""
    label, above = line.words[0], paragraph[-1]
    if not is_label(label.text) or len(line.words) == 1:
        return False
    hangs_out = line.left < above.left - line.size and len(paragraph) > 1
    is_sibling = is_label(paragraph[0].words[0].text) and _shape(paragraph[0].words[0].text) == _shape(label.text)
    is_sibling = is_sibling and abs(line.left - paragraph[0].left) < 0.7 * line.size
    if _is_item(line):
        is_sign_or_dash = label.text in "+-–—*·"
        return hangs_out or is_sibling or ends_sentence(above.text) or (_is_bulleted(line) and not is_sign_or_dash)
    starts_sentence = not line.words[1].text[0].islower()
    is_set_off = label.bold or (bool(line.wide_gaps) and line.wide_gaps[0][0] == label.right)
    is_number = label.text[0].isdigit() and "." not in label.text
    if ends_sentence(above.text) and not is_number and (starts_sentence or is_set_off):
        return True
    return hangs_out or (is_sibling and (is_set_off or starts_sentence))


def _shape(label: str) -> str:
    return re.sub(r"\d+|^\(?[a-z]+", "#", label)


def _is_aligned(paragraph: Paragraph, line: TextLine) -> bool:
    """Whether the line starts under those above, or under the text after a hanging label."""
    above = paragraph[-1]
    if len(paragraph) > 1:
        return abs(line.left - above.left) < 0.5 * line.size
    if is_label(above.words[0].text):
        return line.left > above.left - 0.5 * line.size
    return line.left < above.left + 0.5 * line.size or any(abs(line.left - gap[1]) < 1 for gap in above.wide_gaps)


def _is_bulleted(line: TextLine) -> bool:
    label = line.words[0]
    # Word's second level uses the letter o.
    is_ring = label.text == "o" and bool(line.wide_gaps) and line.wide_gaps[0][0] == label.right
    return len(line.words) > 1 and (is_ring or bool(BULLET.fullmatch(label.text)))


def _is_item(line: TextLine) -> bool:
    return _is_bulleted(line) or (len(line.words) > 1 and bool(ITEM_NUMBER.fullmatch(line.words[0].text)))


def _is_heading(paragraph: Paragraph, text: str, body_size: float) -> bool:
    first = paragraph[0]
    if (
        len(paragraph) > 3
        or _is_bulleted(first)
        or not is_title(text.rstrip("?"))
        or re.match(r"(?:Table|Figure|Fig\.) \d", text)
    ):
        return False
    if first.size > _LARGER * body_size or all(line.bold for line in paragraph):
        return True
    depth = section_depth(text)
    return len(paragraph) == 1 and len(first.words) <= 8 and (depth > 1 or (depth == 1 and text.isupper()))


def _has_subtitle(styles: dict[int, tuple[float, int]]) -> bool:
    """Whether an unnumbered line follows the title, in a size of its own and with no text under it."""
    return (
        {0, 1, 2} <= styles.keys()
        and not styles[1][1]
        and [size for size, _ in styles.values()].count(styles[1][0]) == 1
    )


def _heading_levels(styles: set[tuple[float, int]]) -> dict[tuple[float, int], int]:
    """Rank by size, then by the depth of the number. An unnumbered heading ranks with the numbered of its size."""
    ranked = {
        (size, depth): (size, depth or min((d for s, d in styles if s == size and d), default=0))
        for size, depth in styles
    }
    order = sorted(set(ranked.values()))
    return {style: order.index(rank) + 1 for style, rank in ranked.items()}
