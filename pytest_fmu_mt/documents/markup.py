"""HTML, and Markdown by way of HTML.

docling's backends keep struck text in table cells, read 10<sup>3</sup> there as 103, and lose lettered numbers.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from lxml import etree
from lxml.etree import _Element
from markdown_it import MarkdownIt

from pytest_fmu_mt.documents import plain_text
from pytest_fmu_mt.documents.content import Block
from pytest_fmu_mt.documents.formulas import UNREAD, mathml
from pytest_fmu_mt.documents.grid import Cell, spread, table_blocks
from pytest_fmu_mt.documents.source import DocumentFile
from pytest_fmu_mt.documents.text import clean, raised
from pytest_fmu_mt.errors import MtError

_UNSEEN = frozenset({"head", "script", "style", "template", "nav", "svg", "del", "s", "strike", "annotation"})
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_CONTAINERS = frozenset(
    {"html", "body", "main", "article", "section", "header", "footer", "aside", "div", "p", "blockquote", "center"}
    | {"dl", "dt", "dd", "figure", "figcaption", "details", "summary", "form", "fieldset", "address", "hr"}
    | {"li", "caption", "thead", "tbody", "tfoot", "tr", "td", "th"}
)
_BLOCKS = _CONTAINERS | {*_HEADINGS, "ul", "ol", "table", "pre"}
_PICTURED_FORMULA = re.compile(r"\b(?:math|equation|eqn|formula|latex)(?![a-z])", re.IGNORECASE)
# Markdown takes the middle of "T<Tmax and p>2" for a tag.
_COMPARISONS = re.compile(r"(?<=[\w)])<([A-Za-z][\w-]*\s[^<>=/]*\w)>(?=[\w(= -])")
_LINE_BREAK = "\u2028"
_LARGEST_SPAN = 100


def read(source: DocumentFile) -> list[Block]:
    html = render_markdown(source.text()) if source.suffix in (".md", ".markdown") else source.text()
    parser = _parser()
    with source.parsing():
        root = etree.fromstring(html.encode(), parser)
    if fatal := parser.error_log.filter_from_fatals():
        raise MtError(f"{source.name}:{fatal[0].line}: cannot be read to its end: {fatal[0].message}")
    return _content(root)


def read_html(fragment: str) -> list[Block]:
    """The blocks of a piece of HTML inside another format."""
    return _content(etree.fromstring(f"<div>{fragment}</div>".encode(), _parser()))


def _parser() -> etree.HTMLParser:
    return etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, no_network=True)


def _content(root: _Element | None) -> list[Block]:
    return [] if root is None else plain_text.join_lone_labels(list(_blocks(root, 0)))


def render_markdown(markdown: str) -> str:
    markdown = re.sub(r"\A---\n(?=\w+:).*?\n---\n", "", markdown, flags=re.DOTALL)
    # Between letters or digits a star multiplies: a*b*c holds no emphasis.
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    html: str = parser.render(re.sub(r"(?<=[\w)])\*(?=[\w(])", "∗", markdown))
    return _COMPARISONS.sub(r"&lt;\1&gt;", html).replace("∗", "*")


def _is_unseen(element: _Element) -> bool:
    style = element.get("style", "").replace(" ", "")
    return (
        element.tag in _UNSEEN
        or element.get("hidden") is not None
        or "display:none" in style
        or "line-through" in style
    )


def _blocks(element: _Element, depth: int) -> Iterator[Block]:
    if _is_unseen(element):
        return
    if element.tag in _HEADINGS:
        if text := clean(_inline(element)).rstrip("¶ "):
            yield Block("heading", text, level=_HEADINGS.index(element.tag) + 1)
    elif element.tag in ("ul", "ol"):
        yield from _list(element, depth + 1)
    elif element.tag == "table" and not _is_for_layout(element):
        for caption in element.iterchildren("caption"):
            yield from _blocks(caption, depth)
        yield from table_blocks(spread(_cells(element)))
    elif element.tag == "pre":
        yield from plain_text.read_text(_inline(element).replace(_LINE_BREAK, "\n"))
    else:
        yield from _contents(element, depth)


def _contents(element: _Element, depth: int) -> Iterator[Block]:
    text = element.text or ""
    for child in element:
        if any(descendant.tag in _BLOCKS for descendant in child.iter()):
            yield from _paragraphs(text)
            yield from _blocks(child, depth)
            text = ""
        else:
            text += _inline(child)
        text += child.tail or ""
    yield from _paragraphs(text)


def _paragraphs(text: str) -> Iterator[Block]:
    """Split text into paragraphs: at a double line break, and where a line opens with an id or number."""
    for part in re.split(rf"{_LINE_BREAK}\s*{_LINE_BREAK}", text):
        for paragraph in plain_text.split_at_labels(re.split(rf"[\n{_LINE_BREAK}]", part)):
            yield Block("paragraph", clean(" ".join(paragraph)))


def _inline(element: _Element) -> str:
    if _is_unseen(element):
        return ""
    if element.tag == "math":
        return mathml(element)
    if element.tag in ("img", "object") and _PICTURED_FORMULA.search(" ".join(map(str, element.attrib.values()))[:500]):
        return f" {UNREAD} "
    text = (element.text or "") + "".join(_inline(child) + (child.tail or "") for child in element)
    if element.tag == "br":
        return _LINE_BREAK
    if element.tag == "sup":
        return raised(text)
    return f" {text} " if element.tag in _BLOCKS else text


def _list(element: _Element, depth: int) -> Iterator[Block]:
    number = _whole(element.get("start"), 1) - 1
    for child in element:
        blocks = list(_blocks(child, depth))
        if child.tag == "li" and blocks and blocks[0].kind == "paragraph":
            number = _whole(child.get("value"), number + 1)
            label = _label(number, element.get("type", "1")) if element.tag == "ol" else ""
            blocks[0] = Block("item", label + blocks[0].text, level=depth)
        yield from blocks


def _label(number: int, style: str) -> str:
    return f"{chr(ord(style) + number - 1)}. " if style in ("a", "A") and 1 <= number <= 26 else f"{number}. "


def _whole(text: str | None, default: int) -> int:
    return int(text) if text and re.fullmatch(r"[0-9]{1,9}", text) else default


def _is_for_layout(table: _Element) -> bool:
    return next(table.iterdescendants("table", "h1", "h2"), None) is not None


def _cells(table: _Element) -> list[Cell]:
    cells = []
    taken_until: dict[int, int] = {}
    for row, row_element in enumerate(element for element in table.iter("tr") if not _is_unseen(element)):
        column = 0
        for element in row_element.iterchildren("td", "th"):
            while taken_until.get(column, 0) > row:
                column += 1
            rows, columns = (min(_whole(element.get(span), 1) or 1, _LARGEST_SPAN) for span in ("rowspan", "colspan"))
            cells.append(Cell(clean(_inline(element)), row, column, rows, columns))
            taken_until |= dict.fromkeys(range(column, column + columns), row + rows)
            column += columns
    return cells
