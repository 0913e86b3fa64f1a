"""Units: their spellings, conversion between them, and numbers as people write them."""

from pytest_fmu_mt.units.conversion import (
    UnitError,
    canonical,
    compatible,
    convert,
    convert_between,
    is_unit,
    to_seconds,
)

__all__ = ["UnitError", "canonical", "compatible", "convert", "convert_between", "is_unit", "to_seconds"]
