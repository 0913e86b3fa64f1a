"""Units: their spellings, conversion between them, and numbers as people write them."""

from pytest_fmu_mt.units.conversion import (
    TemperatureScale,
    UnitError,
    canonical,
    compatible,
    convert,
    convert_between,
    is_unit,
    temperature_scale,
    to_seconds,
)

__all__ = [
    "TemperatureScale",
    "UnitError",
    "canonical",
    "compatible",
    "convert",
    "convert_between",
    "is_unit",
    "temperature_scale",
    "to_seconds",
]
