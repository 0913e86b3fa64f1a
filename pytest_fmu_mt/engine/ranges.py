"""Where sampling may put a variable."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

from pytest_fmu_mt.engine.rounding import decade, tidy, to_multiple
from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.relations.mr import MetamorphicRelation

# Bounds this many times wider than the start value come from a type (0 to 10,000 K), not from a data sheet.
_PHYSICAL_BOUNDS = 20
_KELVIN_SPAN = 10.0
_JUST_BEYOND = 0.05  # of an assumed span


@dataclass(frozen=True)
class Span:
    variable: Variable
    low: float
    high: float
    # What a stated value may be, which is wider where `low` and `high` are assumed.
    least: float
    most: float
    assumed: bool

    @property
    def width(self) -> float:
        return self.high - self.low

    @property
    def quantum(self) -> float:
        return 1.0 if self.variable.type != "real" or self.width <= 0 else decade(self.width / 50)

    def allows(self, value: float) -> bool:
        slack = 1e-9 * max(abs(value), self.width)
        return self.least - slack <= value <= self.most + slack

    def rounded(self, value: float) -> float:
        if items := [float(item) for item in self.variable.items.values() if self.low <= item <= self.high]:
            return min(items, key=lambda item: abs(item - value))
        for end in (self.low, self.high) if self.variable.type == "real" else ():
            if abs(value - end) <= 1e-9 * self.width:
                return float(end)
        return min(max(to_multiple(value, self.quantum), self.low), self.high)


def range_of(variable: Variable, mr: MetamorphicRelation, centre: float) -> Span:
    """The MR's range within the variable's. An end that neither gives is assumed near `centre`."""
    if variable.name in mr.template.beyond_declared:
        variable = variable.beyond_declared()
    return (_beyond_the_declared if variable.wider_range else _within_the_declared)(variable, mr, centre)


def _within_the_declared(variable: Variable, mr: MetamorphicRelation, centre: float) -> Span:
    own_low, own_high = mr.ranges.get(variable.name, (None, None))
    declared_low, declared_high = _declared(variable)
    least = max(-math.inf if own_low is None else own_low, declared_low)
    most = min(math.inf if own_high is None else own_high, declared_high)
    stated = variable.range_stated or variable.type != "real" or None not in (own_low, own_high)
    physical = not stated and centre != 0 and most - least > _PHYSICAL_BOUNDS * abs(centre)
    if math.isfinite(most - least) and not physical:
        return Span(variable, least, most, least, most, assumed=False)
    centre = min(max(centre, least), most)
    reach = _KELVIN_SPAN if variable.unit == "K" and centre > 100 else abs(centre) / 2
    if variable.type != "real":
        reach = max(math.ceil(reach), 1)
    low, high = (centre - reach, centre + reach) if reach else (-1.0, 0.0) if most <= 0 else (0.0, 1.0)
    return Span(variable, tidy(max(low, least)), tidy(min(high, most)), least, most, assumed=True)


def _beyond_the_declared(variable: Variable, mr: MetamorphicRelation, centre: float) -> Span:
    """Sampling keeps to what the FMU declares, unless the MR's range lies outside it. A stated value need not."""
    low, high = variable.operating_range
    wide = _within_the_declared(replace(variable, minimum=low, maximum=high, wider_range=None), mr, centre)
    narrow = _within_the_declared(replace(variable, wider_range=None), mr, centre)
    if narrow.width <= 0 and wide.assumed and math.isfinite(wide.least) != math.isfinite(wide.most):
        # Only values near the stated end are surely called for; the FMU may rightly forbid those further out.
        end = wide.least if math.isfinite(wide.least) else wide.most
        reach = max(_JUST_BEYOND * wide.width, 1.0 if variable.type != "real" else 0.0)
        wide = replace(wide, low=tidy(max(end - reach, wide.least)), high=tidy(min(end + reach, wide.most)))
    return replace(narrow if narrow.width > 0 else wide, least=wide.least, most=wide.most)


def _declared(variable: Variable) -> tuple[float, float]:
    low = -math.inf if variable.minimum is None else variable.minimum
    high = math.inf if variable.maximum is None else variable.maximum
    numbers = (0, 1) if variable.type == "boolean" else tuple(variable.items.values())
    return (max(low, min(numbers)), min(high, max(numbers))) if numbers else (low, high)
