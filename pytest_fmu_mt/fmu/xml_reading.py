"""XML as exporters write it."""

from __future__ import annotations

import math
import re
from typing import TypeAlias

from charset_normalizer.utils import any_specified_encoding
from lxml import etree

from pytest_fmu_mt import files
from pytest_fmu_mt.errors import InputError, Place, Problem

Element: TypeAlias = etree._Element

_DECLARATION = re.compile(r"<\?xml[^>]*\?>")
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]|&#(?:x0*1?[0-8bcefBCEF]|0*[0-8]);")
_STRAY_AMPERSAND = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[0-9a-fA-F]+);)")


class XmlFile:
    """A parsed file, and a record of the faults in it that were put up with."""

    def __init__(self, data: bytes, name: str) -> None:
        self.name = name
        self.faults: list[str] = []
        self.root = self._parse(self._repair(files.decode(data, _code_page(data))))

    def place(self, element: Element) -> Place:
        line = element.sourceline
        return Place(self.name, line if isinstance(line, int) else None)

    def error(self, element: Element, message: str) -> InputError:
        return InputError(Problem(message, self.place(element)))

    def tolerate(self, fault: str) -> None:
        self.faults.append(fault)

    def number(self, text: str | None, what: str) -> float | None:
        if text is None or not text.strip():
            return None
        try:
            # The comma comes from exporters that print in the user's locale. None of them groups digits.
            value = float(text.replace(",", "."))
        except ValueError:
            self.tolerate(f"{what} is '{text[:40]}', which is not a number")
            return None
        return None if math.isnan(value) else value

    def whole_number(self, element: Element, attribute: str) -> int:
        text = element.get(attribute, "")
        try:
            return int(text)
        except ValueError:
            owner = element.get("name", element.tag)
            raise self.error(element, f"{attribute} of '{owner}' must be a whole number, not '{text[:40]}'") from None

    def _repair(self, text: str) -> str:
        text, controls = _CONTROL_CHARACTER.subn(" ", _DECLARATION.sub("", text, count=1))
        # With every other reference escaped, no entity is left for the parser to resolve.
        text, ampersands = _STRAY_AMPERSAND.subn("&amp;", text)
        if controls or ampersands:
            self.tolerate("control characters or unescaped '&' in its XML")
        return text

    def _parse(self, text: str) -> Element:
        data = text.encode(errors="replace")
        parser = _parser(recover=False)
        try:
            root = etree.fromstring(data, parser)
        except etree.XMLSyntaxError as error:
            # A tool's own annotations often use a prefix that it does not declare.
            if {entry.type_name for entry in parser.error_log.filter_from_errors()} != {"NS_ERR_UNDEFINED_NAMESPACE"}:
                problem = Problem(f"is not well-formed XML: {error.msg}", Place(self.name, error.lineno))
                raise InputError(problem) from None
            self.tolerate("an undeclared namespace prefix in its XML")
            root = etree.fromstring(data, _parser(recover=True))
        if ":" in root.tag or root.tag.startswith("{"):
            for element in root.iter("{*}*"):
                element.tag = element.tag.rpartition("}")[2].rpartition(":")[2]
        return root


def _parser(*, recover: bool) -> etree.XMLParser:
    return etree.XMLParser(
        resolve_entities=False, no_network=True, load_dtd=False, remove_comments=True, remove_pis=True, recover=recover
    )


def flag(element: Element | None, *attributes: str) -> bool:
    """Whether the element has one of the attributes set to true."""
    return element is not None and any(is_true(element.get(name, "")) for name in attributes)


def is_true(text: str) -> bool:
    return text.strip().lower() in ("true", "1")


def _code_page(data: bytes) -> str:
    """Name the encoding of bytes that are not Unicode. The file's label is often wrong, so it counts only then."""
    named = any_specified_encoding(data.partition(b">")[0])
    return named if named and not named.startswith(("utf", "ascii", "mbcs")) else "cp1252"
