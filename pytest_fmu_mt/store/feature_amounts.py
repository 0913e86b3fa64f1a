"""Limits and tolerances of a feature, whose unit is not always the output's."""

from __future__ import annotations

from fractions import Fraction

from pytest_fmu_mt import units
from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.relations.measures import FEATURES
from pytest_fmu_mt.store import leaves
from pytest_fmu_mt.store.nodes import Node, located, shown
from pytest_fmu_mt.units import spelling

_SECONDS = Variable("time", "local", unit="s")
_MOST_DECIBELS = 1000


def is_decibels(node: Node) -> bool:
    return (leaves.quantity(node)[1] or "").casefold() == "db"


def _has_another_zero(unit: str, output: Variable) -> bool:
    """Whether the output is a temperature, and `unit` holds one of a scale that begins elsewhere."""
    factors = (Variable(name, "local", unit=name) for name, _ in spelling.parse(unit) or ())
    return units.temperature_scale(output) is not None and any(
        units.temperature_scale(factor) and abs(units.convert(0.0, factor.unit, output)) > 1e-9 for factor in factors
    )


def feature_amount(node: Node, feature: str, output: Variable, source: Variable | None, *, difference: bool) -> float:
    """A number in the feature's unit. `source` is the input of a gain."""
    size, unit = leaves.quantity(node)
    if unit is None:
        return size
    template = FEATURES[feature].unit
    if feature == "gain" and is_decibels(node):
        if abs(size) > _MOST_DECIBELS:
            raise node.error(f"{shown(node.text())} is beyond any gain")
        return float(10 ** (size / 20))
    in_points = template == "{}" and leaves.is_percent(output.unit)
    if leaves.is_percent(unit) and not in_points and feature not in ("phase", "rise_time", "slew_rate"):
        return size / 100
    is_level = FEATURES[feature].is_level and not difference
    if template == "{}":
        return leaves.amount(node, output, difference=not is_level)
    if is_level and _has_another_zero(unit, output):
        raise node.error(
            f"the {feature} of {output.name} counts from 0 {output.unit}, and {shown(node.text())} from another zero; "
            f"give it in {output.unit}.s, or limit the mean"
        )
    one = Fraction(1)
    if feature == "gain" and source and not units.compatible(source.unit, output.unit):
        own = ((output, one), (source, -one))
    elif template.startswith("{}"):
        own = ((output, one), (_SECONDS, -one if "/" in template else one))
    else:
        return located(node, units.convert_between, size, unit, template)
    return size * located(node, units.ratio, ((Variable(feature, "local", unit=unit), one),), own)
