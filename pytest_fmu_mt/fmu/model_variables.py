"""The variables in a model description, and where the binary keeps each of them."""

from __future__ import annotations

import itertools
import math
import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from pytest_fmu_mt.fmu.xml_reading import Element, XmlFile, is_true
from pytest_fmu_mt.limits import Limits
from pytest_fmu_mt.model.variables import BaseUnit, Causality, Value, Variable, VariableType

_INTEGERS = [f"{sign}Int{bits}" for sign in ("", "U") for bits in (8, 16, 32, 64)]
TYPES: dict[str, VariableType] = {
    **dict.fromkeys(("Real", "Float64", "Float32"), "real"),
    **dict.fromkeys(("Integer", *_INTEGERS), "integer"),
    **dict.fromkeys(("String", "Binary"), "string"),
    "Boolean": "boolean",
    "Enumeration": "enumeration",
}
_CAUSALITIES: dict[str, Causality] = {"input": "input", "parameter": "parameter", "output": "output"}
_BASE_UNITS = ("kg", "m", "s", "A", "K", "mol", "cd", "rad")
# Exporters write the limits of the C type when the modeller gave none.
_HUGE = 1e15
_INTEGER_LIMITS = {2**31 - 1, 2**31, 2**32 - 1}


class Slot(NamedTuple):
    """A value's address in the binary. An array is read and written whole, so each element knows all its starts."""

    kind: str  # as in the names of the FMI functions: Real, Int32, ...
    reference: int
    starts: tuple[Value | None, ...]
    position: int = 0


@dataclass(frozen=True)
class _Declaration:
    element: Element
    type_name: str
    attributes: dict[str, str]  # its own, over those of its declared type
    items: dict[str, int]

    @property
    def name(self) -> str:
        return self.element.get("name", "")


class VariableReader:
    def __init__(self, xml: XmlFile, fmi_major: int, limits: Limits) -> None:
        self._xml = xml
        self._major = fmi_major
        self._limits = limits
        self._units = {
            unit.get("name"): read_base_unit(xml, unit) for unit in xml.root.iterfind("UnitDefinitions/Unit")
        }
        self._types = {node.get("name"): self._declared_type(node) for node in xml.root.iterfind("TypeDefinitions/*")}
        self._elements = xml.root.findall("ModelVariables/*")
        self._by_reference = {element.get("valueReference"): element for element in self._elements}
        self.variables: dict[str, Variable] = {}
        self.slots: dict[str, Slot] = {}
        for declaration in self._declarations():
            self._read(declaration)
        if fmi_major < 3:
            self._mark_aliases()

    def _declared_type(self, node: Element) -> tuple[dict[str, str], dict[str, int]]:
        typed = node if self._major == 3 else next(iter(node), node)
        items = {
            item.get("name", ""): self._xml.whole_number(item, "value") if item.get("value") else position
            for position, item in enumerate(typed.iterfind("Item"), start=1)
        }
        return _attributes(typed), items

    def _declarations(self) -> Iterator[_Declaration]:
        for element in self._elements:
            typed = element if self._major == 3 else next((e for e in element if e.tag in TYPES), element)
            # Clocks and clocked variables can be reached in event mode only.
            if typed.tag == "Clock" or element.get("clocks"):
                continue
            if typed.tag not in TYPES or not element.get("name"):
                self._xml.tolerate(f"a variable without a name or type on line {element.sourceline}")
                continue
            inherited, items = self._types.get(typed.get("declaredType", ""), ({}, {}))
            yield _Declaration(element, typed.tag, inherited | _attributes(typed), items)

    def _read(self, declared: _Declaration) -> None:
        element = declared.element
        shape = [self._extent(dimension) for dimension in element.iterchildren("Dimension")]
        aliases = list(element.iterchildren("Alias"))
        self._check_count(len(self.variables) + math.prod(shape) * (1 + len(aliases)))
        starts = self._starts(declared, math.prod(shape), is_array=bool(shape))
        kind = declared.type_name
        if kind == "Enumeration":
            kind = "Integer" if self._major == 2 else "Int64"
        reference = self._xml.whole_number(element, "valueReference") % 2**32
        for position, index in enumerate(itertools.product(*(range(1, extent + 1) for extent in shape))):
            suffix = f"[{','.join(map(str, index))}]" if shape else ""
            variable = self._variable(declared, declared.name + suffix, starts[position])
            slot = Slot(kind, reference, starts, position)
            self._add(element, variable, slot)
            for alias in aliases:
                name, description = alias.get("name", "") + suffix, alias.get("description", variable.description)
                self._add(alias, replace(variable, name=name, description=description, alias_of=variable.name), slot)

    def _add(self, element: Element, variable: Variable, slot: Slot) -> None:
        known = self.slots.get(variable.name)
        if known is None:
            self.variables[variable.name] = variable
            self.slots[variable.name] = slot
        elif known == slot or variable.causality == "local":
            self._xml.tolerate(f"'{variable.name}' is declared twice")
        elif self.variables[variable.name].causality == "local":
            del self.slots[variable.name]
            self._xml.tolerate(f"'{variable.name}' is declared twice")
            self._add(element, variable, slot)
        else:
            raise self._xml.error(element, f"two different variables are named '{variable.name}'")

    def _extent(self, dimension: Element) -> int:
        fixed = dimension.get("start") is not None
        source = dimension if fixed else self._by_reference.get(dimension.get("valueReference"), dimension)
        extent = max(self._xml.whole_number(source, "start"), 0)
        self._check_count(extent)
        return extent

    def _check_count(self, count: int) -> None:
        self._limits.check("variables", min(count, sys.maxsize), f"{self._xml.name}: the number of variables")

    def _starts(self, declared: _Declaration, size: int, *, is_array: bool) -> tuple[Value | None, ...]:
        text = declared.attributes.get("start")
        if text is None:
            texts = [start.get("value", "") for start in declared.element.iterchildren("Start")]
        else:
            texts = text.split() if is_array else [text]
        values = tuple(self._value(declared, text) for text in texts)
        if len(values) == size:
            return values
        if len(values) > 1:
            self._xml.tolerate(f"'{declared.name}' has {len(values)} start values for {size} elements")
        return (values[0] if len(values) == 1 else None,) * size

    def _value(self, declared: _Declaration, text: str) -> Value | None:
        variable_type = TYPES[declared.type_name]
        if variable_type == "string":
            return text
        if variable_type == "boolean":
            return float(is_true(text))
        if text in declared.items and not text.isdigit():
            return float(declared.items[text])
        number = self._xml.number(text, f"the start of '{declared.name}'")
        if number is not None and variable_type != "real" and not number.is_integer():
            self._xml.tolerate(f"the start of '{declared.name}' is not a whole number")
            return None
        return number

    def _bound(self, declared: _Declaration, attribute: str) -> float | None:
        if attribute not in declared.attributes:
            return None
        bound = self._xml.number(declared.attributes[attribute], f"the {attribute} of '{declared.name}'")
        return None if bound is None or abs(bound) >= _HUGE or abs(bound) in _INTEGER_LIMITS else bound

    def _variable(self, declared: _Declaration, name: str, start: Value | None) -> Variable:
        element = declared.element
        role, variability = (element.get(key, "").strip().lower() for key in ("causality", "variability"))
        initial = element.get("initial", "").strip().lower()
        if self._major == 1 and variability == "parameter" and role != "output" and start is not None:
            role = "parameter"  # FMI 1 has no such causality
        causality = _CAUSALITIES.get(role, "local")
        if causality == "parameter" and (variability == "constant" or initial == "calculated"):
            causality = "local"
        has_own_start = initial in ("exact", "approx") and variability != "constant" and role != "structuralparameter"
        unit = declared.attributes.get("unit", "").strip() or None
        return Variable(
            name=name,
            causality=causality,
            type=TYPES[declared.type_name],
            description=element.get("description", ""),
            unit=unit,
            base_unit=self._units.get(unit) if unit else None,
            relative=is_true(declared.attributes.get("relativeQuantity", "")),
            start=start,
            minimum=self._bound(declared, "min"),
            maximum=self._bound(declared, "max"),
            items=declared.items,
            settable=causality in ("input", "parameter") or has_own_start,
            tunable=causality == "input" or (causality == "parameter" and variability == "tunable"),
        )

    def _mark_aliases(self) -> None:
        """Mark the FMI 1 or 2 variables that share a value reference. An output stays an output in its own right."""
        groups: dict[tuple[str, int], list[Variable]] = {}
        for name, slot in self.slots.items():
            groups.setdefault((slot.kind, slot.reference), []).append(self.variables[name])
        for group in groups.values():
            main = max(group, key=lambda v: (v.causality == "input", v.settable, v.causality != "local"))
            for other in group:
                if other is not main and other.causality != "output":
                    self.variables[other.name] = replace(
                        other, alias_of=main.name, start=main.start, settable=main.settable, tunable=main.tunable
                    )


def read_base_unit(xml: XmlFile, unit: Element) -> BaseUnit | None:
    base = unit.find("BaseUnit")
    if base is None:
        return None
    numbers = {str(key): xml.number(str(text), f"{key!s} of a unit") for key, text in base.items()}
    powers = ((name, numbers.get(name)) for name in _BASE_UNITS)
    exponents = tuple((name, int(power)) for name, power in powers if power and math.isfinite(power))
    return BaseUnit(exponents, numbers.get("factor") or 1.0, numbers.get("offset") or 0.0)


def _attributes(element: Element) -> dict[str, str]:
    return {str(key): str(value) for key, value in element.items()}
