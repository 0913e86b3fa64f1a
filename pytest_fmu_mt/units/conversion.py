"""Converting between units. Pint supplies the definitions, and is only ever asked about one word at a time."""

from __future__ import annotations

import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any

from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.model.variables import BaseUnit, Variable
from pytest_fmu_mt.units import spelling
from pytest_fmu_mt.units.spelling import Powers, says_no_unit

Dimension = frozenset[tuple[str, int]]
Product = tuple[tuple[Variable, Fraction], ...]  # the unit of a product of powers of variables


class UnitError(MtError):
    """A unit is unknown, or measures something else."""


@dataclass(frozen=True)
class _Scale:
    """SI value = factor * value + offset. Fractions keep 21 degC at exactly 294.15 K."""

    dimension: Dimension
    factor: Fraction = Fraction(1)
    offset: Fraction = Fraction(0)


def _scale(factor: str | float = 1, offset: str = "0", **dimension: int) -> _Scale:
    return _Scale(frozenset(dimension.items()), Fraction(factor), Fraction(offset))


# Known without loading Pint, which takes most of a second.
_EVERYDAY = {
    "us": _scale("1e-6", s=1),
    "ms": _scale("1e-3", s=1),
    "s": _scale(s=1),
    "min": _scale(60, s=1),
    "h": _scale(3600, s=1),
    "d": _scale(86400, s=1),
    "K": _scale(K=1),
    "degC": _scale(1, "273.15", K=1),
    "degF": _scale("5/9", "45967/180", K=1),
    "m": _scale(m=1),
    "kg": _scale(kg=1),
    "Pa": _scale(kg=1, m=-1, s=-2),
    "mbar": _scale(100, kg=1, m=-1, s=-2),
    "kPa": _scale(1000, kg=1, m=-1, s=-2),
    "bar": _scale(100_000, kg=1, m=-1, s=-2),
    "uA": _scale("1e-6", A=1),
    "mA": _scale("1e-3", A=1),
    "A": _scale(A=1),
    "V": _scale(kg=1, m=2, s=-3, A=-1),
    "W": _scale(kg=1, m=2, s=-3),
    "kW": _scale(1000, kg=1, m=2, s=-3),
    "%": _scale("1/100"),
    "‰": _scale("1/1000"),
    "pu": _scale(),
    "rad": _scale(rad=1),
    "rev": _scale(math.tau, rad=1),
    "rpm": _scale(math.tau / 60, rad=1, s=-1),
    # These rest on a reference that the text does not give, so each converts only within its own kind.
    "barg": _scale(100_000, gauge=1),
    "psig": _scale("6894.75729316836", gauge=1),
    "normal_cubic_metre": _scale(normal_volume=1),
    "dB": _scale(dB=1),
    "pH": _scale(pH=1),
}
_SI_SYMBOLS = {
    "kilogram": "kg",
    "meter": "m",
    "second": "s",
    "ampere": "A",
    "kelvin": "K",
    "mole": "mol",
    "candela": "cd",
    "radian": "rad",
}
_RATE = _scale(s=-1).dimension
_ANGULAR_RATE = _scale(rad=1, s=-1).dimension
_GAUGE_PRESSURE = _scale(gauge=1).dimension
_PRESSURE = _scale(kg=1, m=-1, s=-2).dimension
_GRAVITIES = {("g", 1): _scale("9.80665", m=1, s=-2), ("mg", 1): _scale("0.00980665", m=1, s=-2)}
_BARE_TEMPERATURES = {"C": "degC", "F": "degF"}
# Pint would read these as attoseconds, years, hectares and the like.
_ENGLISH = frozenset(
    {"a", "as", "at", "am", "pm", "has", "das", "point", "points", "unit", "units", "count", "e", "pi"}
)
_RARE_PREFIXES = ("atto", "zepto", "yocto", "ronto", "quecto", "peta", "exa", "zetta", "yotta", "ronna", "quetta")


@lru_cache(maxsize=256)
def canonical(text: str) -> str | None:
    """The usual spelling ('°C' gives 'degC', 'm³/h' gives 'm3/h'); None for no unit or an unknown one."""
    powers = None if says_no_unit(text) else spelling.parse(text)
    if powers is None or _scale_of(powers) is None:
        return None
    return spelling.spell(powers).replace("normal_cubic_metre", "Nm3")


def is_unit(text: str) -> bool:
    return canonical(text) is not None


def compatible(a: str | None, b: str | None) -> bool:
    """Whether a value in `a` can be converted to `b`. No unit counts as '1'."""
    try:
        convert_between(1.0, a, b)
    except UnitError:
        return False
    return True


@dataclass(frozen=True)
class TemperatureScale:
    """In the variable's own unit."""

    absolute_zero: float
    one_kelvin: float


def temperature_scale(variable: Variable) -> TemperatureScale | None:
    """The scale of a variable that is an absolute temperature."""
    return None if variable.relative or not variable.unit else _temperature_scale(variable.unit, variable.base_unit)


@lru_cache(maxsize=256)
def _temperature_scale(unit: str, base: BaseUnit | None) -> TemperatureScale | None:
    """Pint is not asked, since every verdict needs the answer."""
    powers = spelling.parse(unit) or ()
    scale = _EVERYDAY.get(powers[0][0]) if len(powers) == 1 and powers[0][1] == 1 else None
    if scale is None and base is not None and math.isfinite(base.factor + base.offset) and base.factor:
        scale = _Scale(frozenset(base.exponents), Fraction(base.factor), Fraction(base.offset))
    if scale is None or scale.dimension != _EVERYDAY["K"].dimension:
        return None
    return TemperatureScale(float(-scale.offset / scale.factor), float(1 / scale.factor))


def to_seconds(value: float, unit: str | None) -> float:
    return value if says_no_unit(unit) else convert_between(value, unit, "s")


def convert_between(value: float, from_unit: str | None, to_unit: str | None, *, difference: bool = False) -> float:
    """Convert a value between two units. With `difference`, offsets do not apply: 5 degC more is 5 K more."""
    source, target = _or_one(from_unit), _or_one(to_unit)
    if _spelled_alike(source, target):
        return value
    return _convert(value, source, target, _readings(target), difference)


def convert(value: float, unit: str | None, variable: Variable, *, difference: bool = False) -> float:
    """Convert into the variable's unit. A value without a unit is in that unit already."""
    if unit is None or says_no_unit(unit):
        return value
    if variable.unit is None or says_no_unit(variable.unit):
        return _as_plain_number(value, unit, variable)
    if _spelled_alike(unit, variable.unit):
        return value
    try:
        return _convert(value, unit, variable.unit, _readings_of_variable(variable), difference or variable.relative)
    except UnitError as error:
        raise UnitError(f"{variable.name}: {error}") from None


def spell(product: Product) -> str:
    """The unit of a product, for people to read."""
    powers: dict[str, Fraction] = {}
    for variable, power in product:
        powers[variable.unit or "1"] = powers.get(variable.unit or "1", Fraction(0)) + power
    if list(powers.values()) == [1]:
        return next(iter(powers))
    parts = [(symbol, own * power) for unit, power in powers.items() for symbol, own in _symbols(unit)]
    if any(power.denominator != 1 for _, power in parts):
        return ".".join(f"{symbol}^({power})" for symbol, power in parts)
    return spelling.spell(tuple(sorted(_multiply((symbol, int(power)) for symbol, power in parts))))


def _symbols(unit: str) -> Powers:
    powers = spelling.parse(unit)
    return ((unit, 1),) if powers is None else powers


def ratio(source: Product, target: Product) -> float:
    """The factor that takes a difference from the unit of one product to that of another."""
    if spell(source) == spell(target):
        return 1.0
    factors = [*source, *((variable, -power) for variable, power in target)]
    choices = [_readings_of_variable(variable) for variable, _ in factors]
    for with_angle in (True, False):  # a torque times a speed is a power
        for scales in itertools.islice(itertools.product(*choices), 64):
            left: dict[str, Fraction] = defaultdict(Fraction)
            for scale, (_, power) in zip(scales, factors, strict=True):
                for symbol, own in scale.dimension:
                    left[symbol] += own * power
            if not any(power for symbol, power in left.items() if with_angle or symbol != "rad"):
                exact = math.prod(
                    float(s.factor) ** float(power) for s, (_, power) in zip(scales, factors, strict=True)
                )
                return float(f"{exact:.14g}")
    why = "they measure different things" if all(choices) else "one of them is not a known unit"
    raise UnitError(f"'{spell(source)}' cannot be converted to '{spell(target)}': {why}")


def linear_conversion(source: Variable, target: Variable) -> tuple[float, float]:
    """The factor and the offset that turn the source's value into the target's. Without a unit, a value stays."""
    is_defined_twice = source.base_unit and target.base_unit and source.base_unit != target.base_unit
    if not (source.unit and target.unit) or (source.unit == target.unit and not is_defined_twice):
        return 1.0, 0.0
    sources, targets = _readings_of_variable(source), _readings_of_variable(target)
    for own, other in itertools.product(sources, targets):
        if own.dimension == other.dimension:
            return _rescale(1, own, other, True), _rescale(0, own, other, source.relative or target.relative)
    # Exporters write "1" or "-" where nobody gave a unit.
    if _spelled_alike(source.unit, target.unit) or "1" in (_or_one(source.unit), _or_one(target.unit)):
        return 1.0, 0.0
    unknown = f"'{target.unit if sources else source.unit}' is not a known unit"
    reason = _why_not(sources[0], targets[0]) if sources and targets else unknown
    raise UnitError(f"'{source.unit}' cannot be converted to '{target.unit}': {reason}")


def _as_plain_number(value: float, unit: str, variable: Variable) -> float:
    known_values = (variable.minimum, variable.maximum, variable.nominal, variable.start)
    may_be_percent = any(isinstance(known, float | int) and 2 < abs(known) < 1e9 for known in known_values)
    if canonical(unit) == "1" or (compatible(unit, "1") and not may_be_percent):
        return convert_between(value, unit, "1")
    raise UnitError(
        f"{variable.name} has no unit, so a value in '{unit}' cannot be converted; "
        "give it a `unit` in model.yaml, or write a bare number"
    )


def _or_one(unit: str | None) -> str:
    return "1" if unit is None or says_no_unit(unit) else unit


def _spelled_alike(a: str, b: str) -> bool:
    powers_a, powers_b = spelling.parse(a), spelling.parse(b)
    if powers_a is None or powers_b is None:
        return a.strip() == b.strip()
    return set(powers_a) == set(powers_b)


def _convert(value: float, unit: str, target_name: str, targets: list[_Scale], difference: bool) -> float:
    sources = _readings(unit)
    for name, readings in ((unit, sources), (target_name, targets)):
        if not readings:
            raise UnitError(f"'{unit}' cannot be converted to '{target_name}': '{name}' is not a known unit")
    for source in sources:
        for target in targets:
            dimensions = {source.dimension, target.dimension}
            if len(dimensions) == 1 or (difference and dimensions == {_GAUGE_PRESSURE, _PRESSURE}):
                return _rescale(value, source, target, difference)
    raise UnitError(f"'{unit}' cannot be converted to '{target_name}': {_why_not(sources[0], targets[0])}")


def _why_not(source: _Scale, target: _Scale) -> str:
    dimensions = {source.dimension, target.dimension}
    if dimensions == {_RATE, _ANGULAR_RATE}:
        return "1/s may count turns or radians; write Hz or rad/s"
    if dimensions == {_GAUGE_PRESSURE, _PRESSURE}:
        return "one is a gauge pressure, and the ambient pressure is not known"
    return "they measure different things"


def _rescale(value: float, source: _Scale, target: _Scale, difference: bool) -> float:
    if not math.isfinite(value):
        return value
    shift = 0 if difference else source.offset - target.offset
    exact = (Fraction(str(value)) * source.factor + shift) / target.factor
    try:
        # Pint's factors are floats, whose last digit is noise.
        return float(f"{float(exact):.14g}")
    except OverflowError:
        raise UnitError(f"{value:g} is too large to convert") from None


def _readings_of_variable(variable: Variable) -> list[_Scale]:
    """What the variable's unit can mean. The FMU's definition decides, unless it is blank or what the name says."""
    by_name = _readings(variable.unit or "")
    base = variable.base_unit
    if base is None or not (math.isfinite(base.factor + base.offset) and base.factor):
        return by_name
    defined = _Scale(frozenset(base.exponents), Fraction(str(base.factor)), Fraction(str(base.offset)))
    if any(_redefines(defined, scale) for scale in by_name):
        return [defined]
    agrees = any(_without_angle(scale.dimension) == _without_angle(defined.dimension) for scale in by_name)
    return by_name if agrees or (by_name and not base.exponents) else [defined]


def _redefines(defined: _Scale, named: _Scale) -> bool:
    """Whether the FMU means another size by the name, as with a ton or a gallon.

    Exporters leave out, round, invert or miscalculate a factor, and garble the offset of a temperature. That redefines
    nothing. The rival meanings of one name lie within a factor of two.
    """
    if defined.dimension != named.dimension or named.dimension == _EVERYDAY["K"].dimension:
        return False
    if not 0.5 < defined.factor / named.factor < 2:
        return False
    is_same_size = any(math.isclose(defined.factor, size, rel_tol=2e-3) for size in (named.factor, 1 / named.factor))
    return bool(defined.offset) or not (is_same_size or defined.factor == 1)


def _without_angle(dimension: Dimension) -> Dimension:
    return frozenset((symbol, power) for symbol, power in dimension if symbol != "rad")


def _readings(text: str) -> list[_Scale]:
    """What `text` can mean. The other unit of a conversion settles it, as no two readings share a dimension."""
    powers = spelling.parse(text)
    if powers is None:
        return []
    as_temperature = tuple((_BARE_TEMPERATURES.get(symbol, symbol), power) for symbol, power in powers)
    readings = [scale for scale in map(_scale_of, dict.fromkeys([powers, as_temperature])) if scale]
    if readings and readings[0].dimension == _RATE and powers != (("s", -1),):
        # Beside rad/s or rpm, Hz and 1/min count turns.
        readings.append(_Scale(_ANGULAR_RATE, readings[0].factor * Fraction(math.tau)))
    if len(powers) == 1 and powers[0] in _GRAVITIES:
        readings.append(_GRAVITIES[powers[0]])
    return readings


def _scale_of(powers: Powers) -> _Scale | None:
    factor = Fraction(1)
    dimensions: list[tuple[str, int]] = []
    for symbol, power in powers:
        scale = _EVERYDAY.get(symbol) or _look_up(symbol)
        if scale is None or (len(powers), power) == (1, 1):
            return scale  # an offset counts only in a unit that stands alone
        factor *= scale.factor**power
        dimensions += [(base, exponent * power) for base, exponent in scale.dimension]
    return _Scale(_multiply(dimensions), factor)


def _multiply(powers: Iterable[tuple[str, int]]) -> Dimension:
    total: Counter[str] = Counter()
    for symbol, power in powers:
        total[symbol] += power
    return frozenset((symbol, power) for symbol, power in total.items() if power)


@lru_cache(maxsize=4096)
def _look_up(symbol: str) -> _Scale | None:
    if symbol in _ENGLISH:
        return None
    registry, pint_error = _pint()
    try:
        name = registry.get_name(symbol.replace("Ohm", "ohm"))
        zero, one = (registry.Quantity(number, name).to_base_units() for number in (0.0, 1.0))
    except (pint_error, ArithmeticError, ValueError):
        return None
    powers = dict(one.unit_items())
    if name.startswith(_RARE_PREFIXES) or zero.magnitude != 0 or any(power % 1 for power in powers.values()):
        return None
    dimension = _multiply((_SI_SYMBOLS.get(base, base), int(power)) for base, power in powers.items())
    return _Scale(dimension, Fraction(f"{one.magnitude:.15g}"))


@cache
def _pint() -> tuple[Any, type[Exception]]:
    """The registry and its error, of one import: pytester unloads modules, and a second import makes new classes."""
    import pint

    return pint.UnitRegistry(), pint.PintError
