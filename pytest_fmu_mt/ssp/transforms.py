"""What happens to a value on its way: a change of unit, then the transformation that the file states."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from pytest_fmu_mt.fmu.xml_reading import Element, XmlFile
from pytest_fmu_mt.model.runs import Series
from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.units import UnitError, linear_conversion

_TRUTHS = {"true": 1.0, "1": 1.0, "false": 0.0, "0": 0.0}
_WHOLE = ("integer", "enumeration")
# The types of the source and of the target that each transformation takes. Whole numbers and truths fit a real too.
_TYPES = {
    "LinearTransformation": (("real", "integer", "boolean"), ("real",)),
    "BooleanMappingTransformation": (("boolean",), ("boolean", "real")),
    "IntegerMappingTransformation": (_WHOLE, (*_WHOLE, "real")),
    "EnumerationMappingTransformation": (("enumeration",), ("enumeration",)),
}


@dataclass(frozen=True)
class Transform:
    """Looks the value up in `table`, where one that is not listed stays as it is, and then scales it."""

    factor: float = 1.0
    offset: float = 0.0
    table: Mapping[float, float] = field(default_factory=dict)

    def then(self, following: Transform) -> Transform:
        """Both in one. No table follows a scaling, since a real never becomes a whole number."""
        table = {**following.table, **{key: following.table.get(value, value) for key, value in self.table.items()}}
        return Transform(self.factor * following.factor, self.offset * following.factor + following.offset, table)

    def apply(self, values: Series) -> Series:
        mapped = (
            np.select([values == key for key in self.table], [*self.table.values()], values) if self.table else values
        )
        return mapped * self.factor + self.offset

    def of(self, value: float) -> float:
        return self.table.get(value, value) * self.factor + self.offset

    def origin_of(self, value: float) -> float:
        """A value that is turned into `value`."""
        mapped = (value - self.offset) / self.factor if self.factor else 0.0
        return next((key for key, result in self.table.items() if result == mapped), mapped)

    def __str__(self) -> str:
        entries = [f"{key:g} to {value:g}" for key, value in self.table.items()]
        scaling = [f"times {self.factor:g}"] * (self.factor != 1)
        shift = [f"{'plus' if self.offset > 0 else 'minus'} {abs(self.offset):g}"] * (self.offset != 0)
        return ", ".join([*entries, *scaling, *shift])


IDENTITY = Transform()


def unit_change(xml: XmlFile, element: Element, source: Variable, target: Variable) -> Transform:
    try:
        return Transform(*linear_conversion(source, target)) if source.type == target.type == "real" else IDENTITY
    except UnitError as error:
        raise xml.error(element, f"the units of '{source.name}' and '{target.name}' do not fit: {error}") from None


def transformation_in(element: Element) -> Element | None:
    return next((child for child in element if child.tag.endswith("Transformation")), None)


def stated_transform(xml: XmlFile, element: Element, source: Variable, target: Variable) -> Transform:
    """The transformation of a connection or a mapping entry. Raises if the two types do not fit."""
    stated = transformation_in(element)
    ends = f"'{source.name}' ({source.type}) and '{target.name}' ({target.type})"
    if stated is None:
        if not types_fit(source, target):
            raise xml.error(element, f"the types of {ends} do not fit")
        return Transform(table=_by_item_name(xml, element, source, target, {}))
    if stated.tag not in _TYPES:
        raise xml.error(stated, f"{stated.tag} is not supported")
    if source.type not in _TYPES[stated.tag][0] or target.type not in _TYPES[stated.tag][1]:
        raise xml.error(stated, f"{stated.tag} does not fit the types of {ends}")
    if stated.tag == "LinearTransformation":
        return Transform(number(xml, stated, stated.get("factor", "1")), number(xml, stated, stated.get("offset", "0")))
    table: dict[float, float] = {}
    for entry in stated.iterchildren("MapEntry"):
        key = value_of(xml, entry, entry.get("source", ""), source)
        value = value_of(xml, entry, entry.get("target", ""), source if target.type == "real" else target)
        if table.setdefault(key, value) != value:
            raise xml.error(entry, f"'{entry.get('source')}' is mapped twice")
    by_name = stated.tag == "EnumerationMappingTransformation"
    return Transform(table=_by_item_name(xml, element, source, target, table) if by_name else table)


def types_fit(source: Variable, target: Variable) -> bool:
    """Whether a value can pass with no transformation. Many tools export an enumeration as an integer."""
    widenings = (("boolean", "real"), ("integer", "real"))
    return (
        source.type == target.type
        or {source.type, target.type} == set(_WHOLE)
        or (source.type, target.type) in widenings
    )


def _by_item_name(
    xml: XmlFile, element: Element, source: Variable, target: Variable, stated: dict[float, float]
) -> dict[float, float]:
    """Complete the table, so that an item which it leaves out arrives as the item of the same name."""
    table = dict(stated)
    for item, value in source.items.items() if target.items else ():
        if value not in table and item not in target.items:
            problem = f"'{target.name}' has no item '{item}', which '{source.name}' can take"
            raise xml.error(element, f"{problem}; map it with an EnumerationMappingTransformation")
        table.setdefault(float(value), float(target.items.get(item, value)))
    return {key: value for key, value in table.items() if key != value}


def number(xml: XmlFile, element: Element, text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise xml.error(element, f"expected a finite number such as 1.5, found '{text[:40]}'")
    return value


def value_of(xml: XmlFile, element: Element, text: str, variable: Variable) -> float:
    """Read a value of the variable's type, which must not be text."""
    if variable.type == "boolean":
        if text.strip().lower() not in _TRUTHS:
            raise xml.error(element, f"'{variable.name}' takes true or false, not '{text[:40]}'")
        return _TRUTHS[text.strip().lower()]
    if variable.items:
        known = {str(value): value for value in variable.items.values()} | dict(variable.items)
        if text not in known:
            raise xml.error(element, f"'{variable.name}' takes one of {', '.join(variable.items)}, not '{text[:40]}'")
        return float(known[text])
    value = number(xml, element, text)
    if variable.type != "real" and not value.is_integer():
        raise xml.error(element, f"'{variable.name}' takes a whole number, not '{text[:40]}'")
    return value
