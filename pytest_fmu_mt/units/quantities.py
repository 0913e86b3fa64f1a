"""Numbers, quantities and ranges as people write them."""

from __future__ import annotations

import math
import re

from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.units import conversion
from pytest_fmu_mt.units.spelling import says_no_unit

Range = tuple[float | None, float | None, str | None]

# A number as programs write it, without its sign.
PLAIN_NUMBER = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"

_LONGEST = 200
_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", "0123456789-+")
_TYPOGRAPHY = str.maketrans({"−": "-", "–": "-", "—": "-", "‑": "-", "‒": "-", "‐": "-", "’": "'", "\u00ad": None})
_DIGITS = r"(?:[0-9]{1,3}(?:[ '_][0-9]{3}(?![0-9]))+|[0-9]+)(?:[.,][0-9]+)*(?:\.(?![.0-9]))?|[.,][0-9]+"
POWER_OF_TEN = r"10(?:(?:\^|\*\*)\(?[-+]?[0-9]+\)?|[⁻⁺]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+)"
_NUMBER = re.compile(
    rf"(?P<sign>[-+]?) ?(?:(?P<power>{POWER_OF_TEN})"
    rf"|(?P<digits>{_DIGITS})(?:[eE](?P<exponent>[-+]?[0-9]+)| ?[x×*·⋅] ?(?P<times>{POWER_OF_TEN}))?)"
)
_COMMA_OR_THOUSANDS = re.compile(r"[1-9][0-9]{0,2},[0-9]{3}")

_AT_LEAST = r">=?|≥|⩾|min(?:\.|imum)?(?: of|:)?|at least|above|over|from|(?:greater|more|not? less) than|not below"
_AT_MOST = r"<=?|≤|⩽|max(?:\.|imum)?(?: of|:)?|at most|below|under|up to|(?:less|no more|not more) than|not above"
_LOWER_BOUND = re.compile(rf"(?:{_AT_LEAST}) ?(.+)|(.+) (?:minimum|(?:or|and) (?:more|above|higher|greater))", re.I)
_UPPER_BOUND = re.compile(rf"(?:{_AT_MOST}) ?(.+)|(.+) (?:max\.?|maximum|(?:or|and) (?:less|below|lower))", re.I)
_PLUS_MINUS = re.compile(r"\(?(?P<centre>.*?) ?(?:±|\+/?-) ?(?P<spread>.+?)(?:\) ?(?P<unit>[^()]*))?")
_INTERVAL = re.compile(r"[\[(\]](?P<ends>[^\[\]]+?)[\])\[] ?(?P<unit>.*)")
_LEAD_IN = re.compile(r"(?:(?:in the )?range(?: of|:)? )?(?:from |between )?", re.I)
_TO = re.compile(r" ?(?:\.{2,3}|…|~|÷|-|\b(?:up to|to|through|and)\b|(?:<=?|≤) ?[^\W\d][\w.]* ?(?:<=?|≤)) ?", re.I)
_LIST_SEPARATOR = re.compile(r" ?(?:;|, ) ?")
_UNBOUNDED = re.compile(r"[-+]?(?:inf(?:inity)?|∞)", re.I)


class QuantityError(MtError):
    """Text that is not a number or a quantity."""


class AmbiguousNumberError(QuantityError):
    """A number such as 1,234, which readers in different countries take differently."""


def parse_number(text: str) -> float:
    match = _NUMBER.fullmatch(_tidy(text))
    if match is None:
        raise QuantityError(f"'{text}' is not a number")
    return _value(match)


def parse_quantity(text: str) -> tuple[float, str | None]:
    """A number and its unit as written. The unit is checked on conversion, since an FMU may define its own."""
    tidy = _tidy(text)
    match = _NUMBER.match(tidy)
    if match is None:
        raise QuantityError(f"'{text}' is not a number, with or without a unit")
    unit = tidy[match.end() :].strip()
    if says_no_unit(unit):
        return _value(match), None
    if not re.match(r"[^\W\d_]|[%‰°˚℃℉(\[]|1?/ ?[^\W\d]|1$", unit):
        raise QuantityError(f"'{text}' is not a number, with or without a unit")
    return _value(match), unit[1:-1] if re.fullmatch(r"\[.+\]|\([^()]+\)", unit) else unit


def parse_range(text: str) -> Range | None:
    """Read '0 to 5 bar', '-10…40 °C', '[0, 1]', '75 ± 2 K', 'max. 5' and the like; None if `text` is no range.

    An open end is None. The unit is canonical. A number such as 1,234 raises AmbiguousNumberError.
    """
    tidy = _tidy(text).removesuffix(" inclusive")
    for read in (_two_ends, _interval, _around_centre, _two_bounds, _one_bound):
        try:
            found = read(tidy)
        except conversion.UnitError:
            continue
        if found:
            return found
    return None


def _tidy(text: str) -> str:
    tidy = " ".join(text.translate(_TYPOGRAPHY).split())
    return tidy if len(tidy) <= _LONGEST else ""


def _value(match: re.Match[str]) -> float:
    power = match["power"] or match["times"]
    exponent = power[2:].translate(_SUPERSCRIPTS).strip("^*()") if power else match["exponent"]
    digits = _with_decimal_point(match["digits"] or "1", has_exponent=bool(exponent))
    value = float(f"{match['sign']}{digits}e{exponent or 0}")
    if not math.isfinite(value):
        raise QuantityError(f"'{match[0]}' is too large")
    return value


def _with_decimal_point(written: str, has_exponent: bool) -> str:
    if _COMMA_OR_THOUSANDS.fullmatch(written) and not has_exponent:
        whole, decimal = written.replace(",", ""), written.replace(",", ".")
        raise AmbiguousNumberError(f"'{written}' is ambiguous; write {whole} or {decimal}")
    digits = re.sub(r"[ '_]", "", written)
    if re.fullmatch(r"\d*[.,]?\d*", digits):
        return digits.replace(",", ".")
    for group, point in (",.", ".,"):
        if re.fullmatch(rf"[1-9]\d{{0,2}}(?:[{group}]\d{{3}})+(?:[{point}]\d*)?", digits):
            return digits.replace(group, "").replace(point, ".")
    raise QuantityError(f"'{written}' is not a number")


def _end(text: str) -> tuple[float | None, str | None] | None:
    """One end of a range: a number with a known unit or none, or infinity."""
    if _UNBOUNDED.fullmatch(text):
        return None, None
    try:
        value, unit = parse_quantity(text)
    except AmbiguousNumberError:
        raise
    except QuantityError:
        return None
    return (value, unit and conversion.canonical(unit)) if unit is None or conversion.is_unit(unit) else None


def _between(low_text: str, high_text: str) -> Range | None:
    high_end = _end(high_text)
    low_end = high_end and _end(low_text)
    if low_end is None or high_end is None:
        return None
    (low, low_unit), (high, high_unit) = low_end, high_end
    if low is not None and low_unit and high_unit:
        low = conversion.convert_between(low, low_unit, high_unit)
    if low is not None and high is not None and low > high:
        return None
    return low, high, high_unit or low_unit


def _split(text: str, separator: re.Pattern[str]) -> Range | None:
    # A dash may be a sign, a separator or both ("-40--10"), so every place is tried.
    for start in range(1, len(text)):
        match = separator.match(text, start)
        if match and (found := _between(text[:start], text[match.end() :])):
            return found
    return None


def _two_ends(text: str) -> Range | None:
    return _split(_LEAD_IN.sub("", text, count=1), _TO)


def _interval(text: str) -> Range | None:
    match = _INTERVAL.fullmatch(text)
    if match is None:
        return None
    ends = match["ends"].strip()
    found = _split(ends, _LIST_SEPARATOR) or _split(ends, _TO)
    if found is None and ends.count(",") == 1:
        found = _between(*ends.split(","))
    if found is None or says_no_unit(match["unit"]):
        return found
    unit = conversion.canonical(match["unit"])
    return (found[0], found[1], unit) if unit and not found[2] else None


def _around_centre(text: str) -> Range | None:
    match = _PLUS_MINUS.fullmatch(text)
    if match is None:
        return None
    centre, unit = _end(match["centre"] or "0") or (None, None)
    spread, spread_unit = _end(match["spread"]) or (None, None)
    if centre is None or spread is None or spread < 0:
        return None
    unit = unit or conversion.canonical(match["unit"] or "")
    if spread_unit == "%" and unit not in ("%", None):
        spread *= abs(centre) / 100
    elif unit and spread_unit:
        spread = conversion.convert_between(spread, spread_unit, unit, difference=True)
    return float(f"{centre - spread:.14g}"), float(f"{centre + spread:.14g}"), unit or spread_unit


def _two_bounds(text: str) -> Range | None:
    match = re.fullmatch(rf"(?:{_AT_LEAST}) ?(.+?)[,;]? (?:and |but |/ )?(?:{_AT_MOST}) ?(.+)", text, re.I)
    return _between(match[1], match[2]) if match else None


def _one_bound(text: str) -> Range | None:
    if match := _LOWER_BOUND.fullmatch(text):
        return _between(match[1] or match[2], "inf")
    if match := _UPPER_BOUND.fullmatch(text):
        return _between("-inf", match[1] or match[2])
    return None
