"""Leaves of the tree to typed values: numbers, times, values of a variable and ranges."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace

from pytest_fmu_mt import units
from pytest_fmu_mt.errors import InputError
from pytest_fmu_mt.model.variables import Value, Variable
from pytest_fmu_mt.relations.mr import FORMAT_VERSION
from pytest_fmu_mt.store.nodes import Node, fold, hint, located, match, read_all, read_fields, shown
from pytest_fmu_mt.units import quantities

Bounds = tuple[float | None, float | None]

BOUND_SYNONYMS = {"minimum": "min", "maximum": "max", "low": "min", "high": "max"}
_TRUTH = {"true": 1, "false": 0, "on": 1, "off": 0, "yes": 1, "no": 0}
_BARE_NUMBER = re.compile(rf"[-+]?{quantities.PLAIN_NUMBER}")
_OPEN_ENDS = frozenset({"", "inf", "+inf", "-inf", ".inf", "+.inf", "-.inf", "none", "∞", "-∞"})


@dataclass(frozen=True)
class Percentage:
    share: float


def is_number(node: Node) -> bool:
    return is_quantity(node) and quantity(node)[1] is None


def is_quantity(node: Node) -> bool:
    try:
        unit = quantity(node)[1]
    except InputError:
        return False
    return unit is None or units.is_unit(unit)


def quantity(node: Node, expected: str = "a number") -> tuple[float, str | None]:
    text = node.text(expected)
    size, unit = (float(text), None) if _BARE_NUMBER.fullmatch(text) else located(node, quantities.parse_quantity, text)
    return _finite(node, size), unit


def _finite(node: Node, size: float) -> float:
    if not math.isfinite(size):
        raise node.error(f"{shown(node.text())} is not a finite number")
    return size


def is_percent(unit: str | None) -> bool:
    return unit is not None and (unit == "%" or units.canonical(unit) == units.canonical("%"))


def number(node: Node) -> float:
    """A number with no unit; a percentage is divided by 100."""
    size, unit = quantity(node)
    if unit and not is_percent(unit):
        raise node.error(f"expected a number with no unit, found {shown(node.text())}")
    return size / 100 if unit else size


def count(node: Node) -> int:
    size = number(node)
    if size < 1 or not size.is_integer():
        raise node.error(f"expected a whole number from 1 up, found {shown(node.text())}")
    return int(size)


def instant(node: Node) -> float:
    size, unit = quantity(node, "a time")
    return _finite(node, located(node, units.to_seconds, size, unit)) if unit else size


def seconds(node: Node) -> float:
    return not_negative(node, instant(node))


def not_negative(node: Node, size: float) -> float:
    if size < 0:
        raise node.error(f"{shown(node.text())} must not be negative")
    return size


def _positive(node: Node, size: float) -> float:
    if size <= 0:
        raise node.error(f"{shown(node.text())} must be more than zero")
    return size


def positive_seconds(node: Node) -> float:
    return _positive(node, seconds(node))


def positive_number(node: Node) -> float:
    return _positive(node, number(node))


def frequency(node: Node) -> float:
    """In Hz. An angle per time counts a full turn as one cycle."""
    size, unit = quantity(node, "a frequency")
    if unit and re.search(r"rad|deg|°", unit):
        size = located(node, units.convert_between, size, unit, "rad/s") / math.tau
    elif unit:
        size = located(node, units.convert_between, size, unit, "Hz")
    return _positive(node, size)


def frequencies(node: Node) -> tuple[float, float]:
    first, last = ends(node, "[first, last]", frequency)
    if first is None or last is None or same(first, last):
        raise node.error("a chirp needs two different frequencies; for one, use a sine")
    return first, last


def seed(node: Node) -> int:
    size = number(node)
    if size < 0 or not size.is_integer():
        raise node.error(f"expected a whole number from 0 up, found {shown(node.text())}")
    return int(size)


def flag(node: Node) -> bool:
    word = node.text("true or false")
    truth = {**_TRUTH, "1": 1, "0": 0}.get(word.casefold())
    if truth is None:
        raise node.error(f"expected true or false, found {shown(word)}")
    return bool(truth)


def choice(node: Node, known: Collection[str], synonyms: Mapping[str, str] | None = None) -> str:
    word = node.text(f"one of {', '.join(known)}")
    name = match(word, known, synonyms)
    if name is None:
        raise node.error(f"{shown(word)} is not known{hint(word, known)}")
    return name


def optional_text(node: Node) -> str | None:
    return None if node.is_empty else node.text()


def reason(node: Node) -> str:
    text = node.text().strip()
    if text.lower() in ("", "true", "false", "yes", "no", "on", "off"):
        raise node.error("give the reason in words, or leave the key out")
    return text


def texts(node: Node) -> tuple[str, ...]:
    return tuple(read_all(node.items(), Node.text))


def text_mapping(node: Node) -> dict[str, str]:
    entries = {key: child for key, child in node.entries().items() if not child.is_empty}
    return dict(zip(entries, read_all(entries.values(), Node.text), strict=True))


def text_mappings(node: Node) -> dict[str, dict[str, str]]:
    return dict(zip(node.entries(), read_all(node.entries().values(), text_mapping), strict=True))


def identifier(node: Node) -> str:
    text = node.text()
    if re.search(r"[/\\\x00-\x1f]|::", text):
        raise node.error(f"{shown(text)} becomes part of a test's name, so it cannot hold / \\ :: or a line break")
    return text


def identifiers(node: Node) -> tuple[str, ...]:
    """A list of ids, or ids with commas or semicolons between them."""
    ids = texts(node)
    if isinstance(node.value, str):
        ids = tuple(re.findall(r"[^,;\s](?:[^,;]*[^,;\s])?", node.value))
    return tuple(dict.fromkeys(ids))


def refuse_newer(root: Node) -> None:
    """A newer format is refused before anything else, since its other keys would only look like mistakes."""
    for key, node in root.entries().items():
        if fold(key) == "version" and is_quantity(node) and quantity(node)[0] > FORMAT_VERSION:
            raise node.error(
                f"this file is in format {node.text()}, and this release reads format {FORMAT_VERSION}; "
                "upgrade with 'pip install --upgrade pytest-fmu-mt'"
            )


def named_values(variable: Variable) -> Mapping[str, int]:
    return _TRUTH if variable.type == "boolean" else variable.items


def named_value(text: str, variable: Variable) -> float | None:
    named = named_values(variable)
    name = match(text, named) if named else None
    return None if name is None else float(named[name])


def amount(node: Node, variable: Variable, *, difference: bool = False) -> float:
    """A number in the variable's unit, from a bare number, a quantity or the name of an item."""
    text = node.text("a value")
    if not _BARE_NUMBER.fullmatch(text):
        if (item := named_value(text, variable)) is not None:
            return item
        if named_values(variable):
            raise _not_an_item(node, variable)
    size, unit = quantity(node)
    return _finite(node, located(node, units.convert, size, unit, variable, difference=difference)) if unit else size


def _not_an_item(node: Node, variable: Variable) -> InputError:
    names = list(variable.items) or ["true", "false"]
    return node.error(f"{shown(node.text())} is not a value of {variable.name}{hint(node.text(), names)}")


def difference(node: Node, variable: Variable) -> float:
    return not_negative(node, amount(node, variable, difference=True))


def change(node: Node, variable: Variable) -> float | Percentage:
    size, unit = quantity(node)
    if is_percent(unit) and not is_percent(variable.unit):
        return Percentage(size / 100)
    by = amount(node, variable, difference=True)
    if variable.type != "real" and not same(by, round(by)):
        raise node.error(f"{variable.name} takes whole numbers, so it cannot change by {by:g}")
    return by


def value(node: Node, variable: Variable) -> Value:
    """A value that the variable can take."""
    if variable.type == "string":
        return node.value if isinstance(node.value, str) else node.text()
    return allowed(node, amount(node, variable), variable)


def allowed(node: Node, size: float, variable: Variable) -> float:
    """`size`, if the variable can take it, less the dust of a unit conversion that would put it past a bound."""
    if fault := value_fault(size, variable):
        raise node.error(fault)
    if variable.type != "real":
        return float(round(size))
    low, high = variable.operating_range
    size = size if low is None else max(size, low)
    return size if high is None else min(size, high)


def value_fault(size: float, variable: Variable) -> str | None:
    if not math.isfinite(size):
        return f"{size} is not a finite number"
    if variable.type != "real" and not same(size, round(size)):
        return f"{variable.name} takes whole numbers, not {size:.10g}"
    if variable.type == "boolean" and size not in (0, 1):
        return f"{variable.name} is true or false, not {size:.10g}"
    if variable.items and round(size) not in variable.items.values():
        return f"{size:.10g} is not a value of {variable.name}; use one of {', '.join(variable.items)}"
    return range_fault(size, variable.operating_range, variable, f"of {variable.name}")


def range_fault(size: float, bounds: Bounds, variable: Variable, whose: str) -> str | None:
    low, high = bounds
    if low is not None and size < low and not same(size, low):
        return f"{with_unit(size, variable)} is below the minimum {whose}, {with_unit(low, variable)}"
    if high is not None and size > high and not same(size, high):
        return f"{with_unit(size, variable)} is above the maximum {whose}, {with_unit(high, variable)}"
    return None


def same(a: float, b: float) -> bool:
    return math.isclose(a, b, rel_tol=1e-12, abs_tol=1e-15)


def with_unit(size: float, variable: Variable) -> str:
    return f"{size:.10g} {variable.unit}" if variable.unit and variable.unit != "1" else f"{size:.10g}"


def pair(node: Node, expected: str) -> tuple[Node, Node]:
    """The two items of a list. [0,5] is 0 and 5, while [0,5, 1,5] can only be two numbers with decimal commas."""
    items = node.value if isinstance(node.value, list) else []
    if len(items) in (3, 4):
        joined: list[Node] = []
        for item in items:
            joined.append(replace(item, value=f"{joined.pop().value},{item.value}") if item.glued else item)
        items = joined
    if len(items) != 2:
        raise node.error(f"expected {expected}")
    return items[0], items[1]


def bound(node: Node, variable: Variable) -> float | None:
    if node.value is None or (isinstance(node.value, str) and node.value.casefold() in _OPEN_ENDS):
        return None
    return amount(node, variable)


def bounds(node: Node, variable: Variable) -> Bounds:
    """A range, written [low, high], {min, max} or in words, such as '30 to 60 degC'."""
    if variable.type == "string":
        raise node.error(f"{variable.name} holds text, so it has no range")
    if node.is_mapping:
        given = read_fields(node, dict.fromkeys(("min", "max"), lambda end: bound(end, variable)), (), BOUND_SYNONYMS)
        low, high = given.get("min"), given.get("max")
    elif isinstance(node.value, str) and (found := located(node, quantities.parse_range, node.value)):
        unit = found[2]
        low, high = (
            end if end is None or not unit else located(node, units.convert, end, unit, variable) for end in found[:2]
        )
    else:
        low, high = ends(node, "[low, high]", lambda end: bound(end, variable))
    if low is not None and high is not None and low > high:
        raise node.error(f"the range runs backwards, from {with_unit(low, variable)} to {with_unit(high, variable)}")
    return low, high


def ends(node: Node, expected: str, read: Callable[[Node], float | None]) -> list[float | None]:
    """Both ends of an interval. [30, 60 degC] is refused where it matters which unit the 30 is in."""
    first, second = pair(node, expected)
    low, high = read_all((first, second), read)
    if low is not None and high is not None and is_quantity(first) and is_quantity(second):
        (size, own_unit), (_, unit) = quantity(first), quantity(second)
        if unit and not own_unit and not same(read(replace(first, value=f"{size!r} {unit}")) or 0.0, low):
            raise node.error(f"only the second number has a unit; write {first.text()} {unit} if both are in {unit}")
    return [low, high]


def check_overlap(node: Node, given: Bounds, variable: Variable) -> None:
    """Refuse a range that holds none of the variable's values."""
    low, high = variable.operating_range
    for end, limit in zip(given, ((None, high), (low, None)), strict=True):
        if end is not None and (fault := range_fault(end, limit, variable, f"of {variable.name}")):
            raise node.error(f"no value lies in this range: {fault}")
