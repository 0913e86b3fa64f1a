"""How engineers and FMI tools spell units: text to a product of powers of symbols."""

from __future__ import annotations

import re
import unicodedata

# Symbols with their exponents, in the order written. The empty product is the unit "1".
Powers = tuple[tuple[str, int], ...]

_LONGEST = 60
_NO_UNIT = frozenset({"", "-", "--", "none", "n/a", "n.a.", "unitless", "dimensionless", "no unit"})

# Spellings that mean one thing in any letter case.
_SPELLINGS = {
    "degC": "degc celsius centigrade",
    "degF": "degf fahrenheit",
    "K": "degk kelvin kelvins",
    "s": "sec secs second seconds",
    "ms": "msec millisecond milliseconds",
    "us": "usec microsecond microseconds",
    "min": "min mins minute minutes",
    "h": "hr hrs hour hours",
    "d": "day days",
    "%": "percent pct",
    "deg": "deg degree degrees",
    "rad": "rad radian radians",
    "rev": "rev revs revolution revolutions",
    "rpm": "rpm",
    "Hz": "hz hertz",
    "kHz": "khz",
    "m": "metre metres meter meters",
    "km": "km kilometre kilometres kilometer kilometers",
    "kg": "kg kilogram kilograms",
    "t": "tonne tonnes",
    "l": "l litre litres liter liters ltr",
    "bar": "bar bars bara",
    "barg": "barg",
    "psi": "psi psia",
    "kPa": "kpa",
    "V": "volt volts vdc vac",
    "kV": "kv",
    "A": "amp amps ampere amperes",
    "W": "watt watts",
    "kW": "kw kilowatt kilowatts",
    "kWh": "kwh",
    "kJ": "kj",
    "N": "newton newtons",
    "Ohm": "ohm ohms",
    "kOhm": "kohm",
    "ppm": "ppm",
}
_SYMBOL_OF = {spelling: symbol for symbol, spellings in _SPELLINGS.items() for spelling in spellings.split()}

# Products and quotients that are commonly written as one word.
_RUN_TOGETHER = {
    "Nm": "N.m",
    "kNm": "kN.m",
    "mNm": "mN.m",
    "Nms": "N.m.s",
    "Ns": "N.s",
    "Pas": "Pa.s",
    "mPas": "mPa.s",
    "kgK": "kg.K",
    "kgC": "kg.C",
    "molK": "mol.K",
    "kph": "km/h",
    "kmh": "km/h",
    "lpm": "l/min",
    "LPM": "l/min",
    "rps": "rev/s",
    "gpm": "gal/min",
    "cfm": "ft3/min",
}

_REWRITES = tuple(
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (
            r"(?:°|\b(?i:deg(?:rees?|\.)?))[ _]?(?i:(c)(?:elsius|entigrade)?|(f)(?:ahrenheit)?|(k)(?:elvin)?)\b",
            r" deg\1\2\3",
        ),
        (r"°", " deg"),
        (r"(?i)\bper ?cent\b", "%"),
        (r"(?i)\bp\.u\.?", "pu"),
        (r"(?i)\br\.p\.m\.?", "rpm"),
        (r"(?i)\b(bar|psi) ?\(([ag])\)", r"\1\2"),
        (r"\b[rU](?=/(?:min|s)\b)", "rev"),
        (r"\bNm\^?3\b", "normal_cubic_metre"),
        (r"\bper\b", "/"),
        (r"\bsquare (\w+)|\b(\w+) squared\b", r"\1\g<2>2"),
        (r"\bcubic (\w+)", r"\g<1>3"),
        (r"(?:\^|\*\*) ?\(([-+]?\d)\)", r"\1"),
        (r"(?:\^|\*\*) ?(?=[-+]?\d)", ""),
        (r"(?<=[A-Za-z])-(?=[A-Za-z])", "."),
    )
)
_CHARACTERS = str.maketrans(
    {"μ": "u", "Ω": "Ohm", "·": ".", "⋅": ".", "∙": ".", "×": ".", "−": "-", "–": "-", "—": "-", "⁄": "/", "∕": "/"}
)
_FACTOR = re.compile(r"(?:(?P<symbol>[A-Za-z][A-Za-z_]*|%|‰)|\((?P<group>[^()]+)\))(?P<power>[-+]?[1-9](?!\d))?")
_TIMES = re.compile(r" ?[.*] ?| ?")
_SLASH_OUTSIDE_BRACKETS = re.compile(r"/(?![^()]*\))")


def says_no_unit(text: str | None) -> bool:
    return text is None or _tidy(text).casefold() in _NO_UNIT


def parse(text: str) -> Powers | None:
    """The symbols in `text`, or None if it is not shaped like a unit. Whether they exist is not checked here."""
    if len(text) > _LONGEST:
        return None
    text = _tidy(text)
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return _quotient(" ".join(text.split()))


def spell(powers: Powers) -> str:
    """Write in Modelica's notation, which FMI recommends."""
    above = [symbol + (str(power) if power > 1 else "") for symbol, power in powers if power > 0]
    below = [symbol + (str(-power) if power < -1 else "") for symbol, power in powers if power < 0]
    numerator = ".".join(above) or "1"
    if len(below) > 1:
        return f"{numerator}/({'.'.join(below)})"
    return "/".join([numerator, *below])


def _tidy(text: str) -> str:
    # NFKC would turn these look-alikes of the degree sign into a letter and an accent.
    text = text.replace("º", "°").replace("˚", "°")
    text = " ".join(unicodedata.normalize("NFKC", text).translate(_CHARACTERS).split())
    bracketed = re.fullmatch(r"\[([^\[\]]*)\]|\(([^()]*)\)", text)
    return text[1:-1].strip() if bracketed else text


def _quotient(text: str) -> Powers | None:
    """Read a product with slashes. Everything after a slash divides, as in J/kg K."""
    total: dict[str, int] = {}
    for position, part in enumerate(map(str.strip, _SLASH_OUTSIDE_BRACKETS.split(text))):
        is_one = position == 0 and text != "" and part in ("1", "")
        powers = () if is_one else _product(part)
        if powers is None:
            return None
        for symbol, power in powers:
            total[symbol] = total.get(symbol, 0) + (-power if position else power)
    if any(abs(power) > 9 for power in total.values()):
        return None
    return tuple((symbol, power) for symbol, power in total.items() if power)


def _product(text: str) -> Powers | None:
    powers: list[tuple[str, int]] = []
    while factor := _FACTOR.match(text):
        inner = _word(factor["symbol"]) if factor["symbol"] else _quotient(factor["group"].strip())
        if inner is None:
            return None
        powers += [(symbol, power * int(factor["power"] or 1)) for symbol, power in inner]
        rest = text[factor.end() :]
        if not rest:
            return tuple(powers)
        text = _TIMES.sub("", rest, count=1)
    return None


def _word(word: str) -> Powers | None:
    if word in _RUN_TOGETHER:
        return _quotient(_RUN_TOGETHER[word])
    return ((_SYMBOL_OF.get(word.casefold(), word), 1),)
