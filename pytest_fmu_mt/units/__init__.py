"""Units: their spellings, conversion between them, and numbers as people write them."""

from pytest_fmu_mt.units.conversion import (
    Product,
    TemperatureScale,
    UnitError,
    canonical,
    compatible,
    convert,
    convert_between,
    is_unit,
    linear_conversion,
    ratio,
    spell,
    temperature_scale,
    to_seconds,
)

__all__ = [
    "Product",
    "TemperatureScale",
    "UnitError",
    "canonical",
    "compatible",
    "convert",
    "convert_between",
    "is_unit",
    "linear_conversion",
    "ratio",
    "spell",
    "temperature_scale",
    "to_seconds",
]
