"""Whether what a row says of a signal is true of the FMU's variable. Silence on either side is no disagreement."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from decimal import Decimal

from pytest_fmu_mt import units
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.traceability.inspection.findings import Aspect
from pytest_fmu_mt.traceability.inspection.signal_lists import ListedSignal
from pytest_fmu_mt.units.quantities import parse_quantity, parse_range
from pytest_fmu_mt.units.spelling import says_no_unit

Stated = tuple[float, str | None]  # a number and its unit

_NO_VALUE = re.compile(r"#[A-Z/0]+[!?]?|n\.?/?a\.?|tb[dc]|\?+|nan|Err:\d+", re.I)
_NO_LIMIT = re.compile(r"[-+]?(?:inf(?:inity)?|∞)?|-+|none|any|unlimited|unbounded", re.I)
_TRUTHS = {"true": 1.0, "on": 1.0, "yes": 1.0, "false": 0.0, "off": 0.0, "no": 0.0}
_SI = (
    "1",
    "K",
    "Pa",
    "m",
    "s",
    "kg",
    "N",
    "N.m",
    "W",
    "J",
    "V",
    "A",
    "rad",
    "rad/s",
    "m/s",
    "kg/s",
    "m3/s",
    "m2",
    "m3",
)
# Exporters write a type's own limits.
_HUGE = 1e18
_INTEGER_ENDS = (2.0**31 - 1, 2.0**31, 2.0**32 - 1)


def differences(signal: ListedSignal, variable: Variable, by_name: bool) -> Iterator[tuple[Aspect, str]]:
    """A row that gives the variable's own name (`by_name`) describes the port; any other, only the quantity."""
    name, unit = variable.name, _unit(signal)
    is_set_inside = signal.direction == "parameter" and variable.causality == "local"
    if by_name and signal.direction not in (None, variable.causality) and not is_set_inside:
        yield "direction", f"{name} is listed as {a(signal.direction)}, and is {a(variable.causality)} in the FMU"
    if signal.type not in (None, variable.type) and {signal.type, variable.type} != {"integer", "enumeration"}:
        yield "type", f"{name} is listed as {signal.type}, and is {variable.type} in the FMU"
    if unit and variable.unit and units_differ(unit, variable, scale_counts=by_name):
        yield "unit", f"{name} is listed in {unit}, and is in {variable.unit} in the FMU"
        if not units.compatible(unit, variable.unit):
            return
    if not signal.is_typical and _range_differs(signal, variable, by_name):
        cells = signal.cells
        stated = cells.get("range") or f"{cells.get('min', '-inf')} to {cells.get('max', 'inf')}"
        yield "range", f"{name} is listed with the range {_with(stated, unit)}, and the FMU declares {span(variable)}"
    start, default = variable.start, _default(signal, variable)
    is_comparable = variable.causality == "parameter" and isinstance(start, float | int)
    if is_comparable and default and _side(default, float(start or 0), variable):
        own = _with(f"{start:.10g}", variable.unit)
        yield (
            "default",
            f"{name} is listed with the default {_with(signal.cells['default'], unit)}, and is {own} in the FMU",
        )


def unreadable(signal: ListedSignal, variable: Variable | None) -> Iterator[str]:
    """The cells that should hold a value and do not. Words, such as "see below", are silence."""
    for kind, cell in signal.cells.items():
        is_numeric = variable is not None and variable.type in ("real", "integer") and kind != "unit"
        is_figure = len(re.findall(r"[A-Za-z]{3,}", cell)) < 2 and not (
            _NO_LIMIT.fullmatch(cell) or units.is_unit(cell)
        )
        is_read = any(_ends(signal)) if kind == "range" else _stated(cell, None)
        is_meant = kind != "unit" and (variable is None or is_numeric)
        if (_NO_VALUE.fullmatch(cell) and (is_meant or cell[0] == "#")) or (is_numeric and is_figure and not is_read):
            yield f"the {kind} of {signal.name}, '{cell}'"


def units_differ(unit: str, variable: Variable, *, scale_counts: bool) -> bool:
    """A unit that cannot be understood is silence."""
    own = variable.unit
    if not own or unit == own or says_no_unit(own) or not units.is_unit(unit):
        return False
    try:
        sizes = [units.convert(size, unit, variable) for size in (1.0, 2.0)]
    except MtError:
        return units.is_unit(own)
    return scale_counts and not (math.isclose(sizes[0], 1, rel_tol=1e-6) and math.isclose(sizes[1], 2, rel_tol=1e-6))


def limits(variable: Variable) -> tuple[float | None, float | None]:
    ends = (variable.minimum, variable.maximum)
    low, high = (None if end is None or abs(end) >= _HUGE or abs(end) in _INTEGER_ENDS else end for end in ends)
    return low, high


def span(variable: Variable) -> str:
    low, high = limits(variable)
    return _with(
        f"{-math.inf if low is None else low:.10g} to {math.inf if high is None else high:.10g}", variable.unit
    )


def a(causality: str | None) -> str:
    return {"input": "an input", "output": "an output", "local": "a local variable"}.get(
        causality or "", f"a {causality}"
    )


def _with(text: str, unit: str | None) -> str:
    return f"{text} {unit}" if unit and unit != "1" and re.search(r"(?:\d|inf|\])$", text) else text


def _unit(signal: ListedSignal) -> str | None:
    cell = signal.cells.get("unit", "").strip("[] ")
    return cell if cell and not says_no_unit(cell) and not _NO_VALUE.fullmatch(cell) and units.is_unit(cell) else None


def _stated(cell: str, unit: str | None) -> Stated | None:
    with suppress(MtError):
        value, own = parse_quantity(cell.removesuffix(" -"))
        return (value, own or unit) if own is None or units.is_unit(own) else None
    return None


def _ends(signal: ListedSignal) -> tuple[Stated | None, Stated | None]:
    cells, unit = signal.cells, _unit(signal)
    if re.fullmatch(r"\d+(?:, \d+)+", cells.get("range", "")):
        values = [float(value) for value in cells["range"].split(", ")]
        return (min(values), unit), (max(values), unit)
    with suppress(MtError):
        if "range" in cells and (found := parse_range(cells["range"])):
            low, high = (None if end is None else (end, found[2] or unit) for end in found[:2])
            return low, high
    return _stated(cells.get("min", ""), unit), _stated(cells.get("max", ""), unit)


def _default(signal: ListedSignal, variable: Variable) -> Stated | None:
    cell = signal.cells.get("default", "")
    words = _TRUTHS if variable.type == "boolean" else {item.casefold(): float(n) for item, n in variable.items.items()}
    return (words[cell.casefold()], None) if cell.casefold() in words else _stated(cell, _unit(signal))


def _range_differs(signal: ListedSignal, variable: Variable, by_name: bool) -> bool:
    """An FMU that forbids part of the range differs. One that allows more does if both state a port's limits."""
    declared = limits(variable)
    low, high = (
        _side(stated, own, variable) if stated and own is not None else 0
        for stated, own in zip(_ends(signal), declared, strict=True)
    )
    must_be_equal = by_name and None not in declared and not signal.is_operating and variable.causality != "output"
    return low < 0 or high > 0 or (must_be_equal and bool(low or high))


def _side(stated: Stated, own: float, variable: Variable) -> int:
    """Whether the document's number is below (-1) or above (1) the FMU's, beyond the rounding of either."""
    value, unit = stated
    try:
        readings = [(convert(value), convert(value + _rounding(value))) for convert in _conversions(unit, variable)]
    except MtError:
        return 0
    if math.isinf(own):
        return 1 if own < 0 else -1
    slack = _rounding(own) if len(readings) > 1 or readings[0][0] != value else 0.0
    noise = 0.0 if own else 1e-12 * min(abs(value), 1)  # of a conversion with an offset
    if any(abs(at - own) <= max(abs(edge - at), slack, 1e-6 * abs(own), noise) for at, edge in readings):
        return 0
    return 1 if min(readings, key=lambda reading: abs(reading[0] - own))[0] > own else -1


def _conversions(unit: str | None, variable: Variable) -> list[Callable[[float], float]]:
    """An FMU that states no unit may count in the document's, or in SI."""
    if unit is None:
        return [float]
    if variable.unit and not says_no_unit(variable.unit):
        return [lambda value: units.convert(value, unit, variable)]
    si = next((other for other in _SI if units.compatible(unit, other)), unit)
    return [float, lambda value: units.convert_between(value, unit, si)]


def _rounding(value: float) -> float:
    """Half the last digit of a number that has three or more; a shorter one is taken as exact."""
    _, digits, exponent = Decimal(repr(value)).normalize().as_tuple()
    return 0.5 * 10.0**exponent if len(digits) >= 3 and isinstance(exponent, int) else 0.0
