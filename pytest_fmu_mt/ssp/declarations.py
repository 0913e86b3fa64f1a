"""The types, units and array sizes that connectors and parameter values declare."""

from __future__ import annotations

import itertools
import math
from dataclasses import replace

from pytest_fmu_mt.fmu.model_variables import TYPES, read_base_unit
from pytest_fmu_mt.fmu.xml_reading import Element, XmlFile
from pytest_fmu_mt.limits import Limits
from pytest_fmu_mt.model.variables import Variable


class Definitions:
    """The units and enumerations of an SSD or a parameter set."""

    def __init__(self, xml: XmlFile, *owners: Element) -> None:
        self._xml = xml
        self._units = {u.get("name"): read_base_unit(xml, u) for each in owners for u in each.iterfind("Units/Unit")}
        self._enumerations = {
            each.get("name"): {item.get("name", ""): xml.whole_number(item, "value") for item in each.iterfind("Item")}
            for owner in owners
            for each in owner.iterfind("Enumerations/Enumeration")
        }

    def variable(self, name: str, element: Element) -> Variable:
        """What a connector or a parameter says about itself. One without a type reads as a real."""
        variable = Variable(name, "local", description=element.get("description", ""))
        if element.find("Clock") is not None:
            raise self._xml.error(element, f"clocks are not supported, and '{name}' is one or has one")
        if (typed := type_element(element)) is None:
            return variable
        unit = typed.get("unit", "").strip() or None
        items = self._enumerations.get(typed.get("name"), {}) if typed.tag == "Enumeration" else {}
        return replace(variable, type=TYPES[typed.tag], unit=unit, base_unit=self._units.get(unit), items=items)


def type_element(element: Element) -> Element | None:
    return next((child for child in element if child.tag in TYPES), None)


def element_suffixes(xml: XmlFile, element: Element, limits: Limits) -> list[str]:
    """The index of each element of an array, as in `[1,2]`; for a scalar, one empty suffix."""
    shape = []
    for dimension in element.iterchildren("Dimension"):
        if dimension.get("sizeConnector"):
            raise xml.error(dimension, "sizeConnector is not supported; state the size")
        shape.append(max(xml.whole_number(dimension, "size"), 1))
    limits.check("variables", min(math.prod(shape), 2**63), f"{xml.place(element)}: the size of the array")
    indices = itertools.product(*(range(1, extent + 1) for extent in shape))
    return [f"[{','.join(map(str, index))}]" if shape else "" for index in indices]
