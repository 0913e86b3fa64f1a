"""A claim's variables as its author thinks of them: in the units that it is written in, and by their items' names."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TypeVar

from pytest_fmu_mt import units
from pytest_fmu_mt.model.runs import Series
from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.relations.anatomy import anatomy
from pytest_fmu_mt.relations.expressions.unit_text import unit_at
from pytest_fmu_mt.relations.kinds.bands import amount
from pytest_fmu_mt.relations.mr import Expectation
from pytest_fmu_mt.relations.words import unit_of, value_words

_NUMBER = re.compile(r"(?<![\w.])(\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?\s*")
_COLDEST_LEVEL = 150  # kelvin: a smaller number is a difference, and says nothing of the scale

_Values = TypeVar("_Values", float, Series)


@dataclass(frozen=True)
class Readout:
    variable: Variable
    unit: str
    zero: float = 0.0  # 0 of `unit`, in the FMU's
    one: float = 1.0  # how much 1 more of `unit` is, in the FMU's

    def converted(self, values: _Values) -> _Values:
        return (values - self.zero) / self.one

    def words(self, value: float) -> str:
        if self.variable.is_discrete:
            return value_words(value, self.variable)
        return amount(round(self.converted(value), 9) if self.zero else self.converted(value), self.unit)


def readout(name: str, expectation: Expectation | None, variables: Mapping[str, Variable]) -> Readout:
    """In the first unit that the claim compares the variable with, else one that fits it elsewhere, else the FMU's."""
    variable = variables[name]
    if expectation is None or variable.is_discrete:
        return Readout(variable, unit_of(variable))
    parts = anatomy(expectation)
    texts = [each.text for each in parts.comparisons if not each.timed and name in each.left.names | each.right.names]
    if unit_of(variable):
        texts += [part.text for _, part in parts.parts]
    for number, unit in (quantity for text in texts for quantity in _quantities(text, variables)):
        if unit == "K" and number < _COLDEST_LEVEL:
            continue
        if unit != variable.unit and (not units.compatible(unit, variable.unit) or units.compatible(unit, "s")):
            continue
        try:
            zero = units.convert(0.0, unit, variable, difference=variable.relative)
            return Readout(variable, unit, zero, units.convert(1.0, unit, variable, difference=True))
        except units.UnitError:
            continue
    return Readout(variable, unit_of(variable))


def _quantities(text: str, variables: Mapping[str, Variable]) -> Iterator[tuple[float, str]]:
    for number in _NUMBER.finditer(text):
        if unit := unit_at(text, number.end(), variables, variables):
            yield float(number[0]), unit
