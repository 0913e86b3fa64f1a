"""Reading an SSD, with the systems nested in it, as one network."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from urllib.parse import unquote

from pytest_fmu_mt.errors import InputError, MtError, suggest
from pytest_fmu_mt.fmu.description import CO_SIMULATION, MODEL_EXCHANGE, Fmu
from pytest_fmu_mt.fmu.xml_reading import Element, XmlFile
from pytest_fmu_mt.model.structure import Block, Terminal
from pytest_fmu_mt.model.variables import Causality, Variable
from pytest_fmu_mt.ssp.bindings import BindingReader
from pytest_fmu_mt.ssp.declarations import Definitions, element_suffixes, type_element
from pytest_fmu_mt.ssp.network import Component, Edge, Network, Port
from pytest_fmu_mt.ssp.resources import Resource, Resources

_FMU = "application/x-fmu-sharedlibrary"
_SSD = "application/x-ssp-definition"
_SSP = "application/x-ssp-package"
_INTERFACES = {"any": None, "CoSimulation": CO_SIMULATION, "ModelExchange": MODEL_EXCHANGE}
_CAUSALITIES: dict[str, Causality] = {
    "input": "input",
    "parameter": "parameter",
    "output": "output",
    **dict.fromkeys(("calculatedParameter", "constant", "local"), "local"),
}
_DEEPEST = 40
_MOST_ELEMENTS = 10_000
_ARRAY_ELEMENT = re.compile(r"(.+)\[[\d,]+\]")


@dataclass(frozen=True)
class Description:
    """One SSD file."""

    resource: Resource
    xml: XmlFile
    definitions: Definitions
    system: Element


@dataclass
class _Connectors:
    """The ports that a connection can name on one element. An array's name stands for all its elements."""

    ports: dict[str, list[Port]] = field(default_factory=dict)

    def add(self, name: str, port: Port) -> None:
        self.ports[name] = [port]
        if array := _ARRAY_ELEMENT.fullmatch(name):
            self.ports.setdefault(array[1], []).append(port)


def open_description(resources: Resources, resource: Resource) -> Description:
    xml = resources.xml(resource)
    root, version = xml.root, xml.root.get("version", "1.0").strip()
    if root.tag != "SystemStructureDescription" or (system := root.find("System")) is None:
        raise xml.error(root, "is not an SSD: expected a SystemStructureDescription that holds a System")
    if not re.match(r"[12](\.|$)", version):
        raise xml.error(root, f"SSP version '{version[:40]}' is not supported, only 1.0 and 2.0")
    return Description(resource, xml, Definitions(xml, root), system)


class NetworkReader:
    def __init__(self, resources: Resources, top: Description) -> None:
        self.network = Network()
        self._resources = resources
        self._elements = 0
        self._system(top, top.system, "", 0)

    def _system(self, ssd: Description, system: Element, level: str, depth: int) -> _Connectors:
        xml, prefix = ssd.xml, f"{level}." if level else ""
        if depth > _DEEPEST:
            raise xml.error(system, f"systems are nested more than {_DEEPEST} deep; does one contain itself?")
        blocks = self.network.blocks[level] = []
        elements = {"": self._own_connectors(ssd, system, prefix)}
        for element in system.iterfind("Elements/*"):
            name = element.get("name", "")
            self._elements += 1
            if self._elements > _MOST_ELEMENTS:
                raise xml.error(element, f"the system has more than {_MOST_ELEMENTS:,} elements")
            if element.tag not in ("System", "Component"):
                raise xml.error(element, f"{element.tag} '{name}' is not supported; use components and connections")
            if name in elements:
                raise xml.error(element, f"two elements are named '{name}'" if name else "an element has no name")
            if element.tag == "System":
                block, elements[name] = Block(name), self._system(ssd, element, prefix + name, depth + 1)
            elif element.get("type", _FMU) in (_SSD, _SSP):
                block, elements[name] = Block(name), self._referenced_system(ssd, element, prefix + name, depth + 1)
            else:
                fmu = self._fmu(ssd, element)
                block = Block(name, element.get("source", ""), fmu.sha256)
                elements[name] = self._component(ssd, element, prefix + name, fmu)
            blocks.append(block)
        for connection in system.iterfind("Connections/Connection"):
            self._connect(xml, connection, elements, level)
        self._bind(ssd, system, prefix)
        return elements[""]

    def _own_connectors(self, ssd: Description, system: Element, prefix: str) -> _Connectors:
        connectors = _Connectors()
        for element in system.iterfind("Connectors/Connector"):
            name, kind = element.get("name", ""), element.get("kind", "")
            if kind not in _CAUSALITIES:
                raise ssd.xml.error(element, f"the kind '{kind}' of the system's connector '{name}' is not supported")
            for suffix in element_suffixes(ssd.xml, element, self._resources.limits):
                variable = ssd.definitions.variable(prefix + name + suffix, element)
                port = Port(replace(variable, causality=_CAUSALITIES[kind]), is_typed=type_element(element) is not None)
                connectors.add(name + suffix, self._added(ssd.xml, element, port))
        return connectors

    def _referenced_system(self, ssd: Description, element: Element, level: str, depth: int) -> _Connectors:
        file, _, fragment = element.get("source", "").partition("#")
        inner = ssd
        if file:
            found = self._resources.find(ssd.resource, ssd.xml, element)
            if element.get("type") == _SSP:
                found, fragment = self._resources.description_in(found, unquote(fragment)), ""
            inner = open_description(self._resources, found)
        systems = (system for system in inner.xml.root.iter("System") if system.get("id") == fragment)
        if (system := next(systems, None) if fragment else inner.system) is None:
            raise ssd.xml.error(element, f"{inner.xml.name} has no system with the id '{fragment}'")
        connectors = self._system(inner, system, level, depth)
        for connector in element.iterfind("Connectors/Connector"):
            _named(ssd.xml, connector, connectors, element.get("name", ""), connector.get("name", ""))
        self._bind(ssd, element, f"{level}.", inner.resource)
        return connectors

    def _fmu(self, ssd: Description, element: Element) -> Fmu:
        name, xml = element.get("name"), ssd.xml
        if element.get("type", _FMU) != _FMU:
            raise xml.error(element, f"the type '{element.get('type')}' of the component '{name}' is not supported")
        if not element.get("source"):
            raise xml.error(element, f"the component '{name}' has no source, so it cannot be simulated")
        found = self._resources.find(ssd.resource, xml, element)
        try:
            return self._resources.fmu(found)
        except MtError as error:
            raise xml.error(element, f"component '{name}': {error}") from None

    def _component(self, ssd: Description, element: Element, name: str, fmu: Fmu) -> _Connectors:
        xml, demanded = ssd.xml, element.get("implementation", "any")
        if demanded not in _INTERFACES:
            raise xml.error(element, f"the implementation '{demanded}' is not supported")
        if _INTERFACES[demanded] not in (None, *fmu.interfaces):
            raise xml.error(element, f"'{name}' is to use {demanded}, but its FMU has only {fmu.interfaces[0]}")
        component, connectors = Component(name, fmu, _INTERFACES[demanded]), _Connectors()
        self.network.components.append(component)
        for own in fmu.interface.variables.values():
            variable = replace(own, name=f"{name}.{own.name}", alias_of=own.alias_of and f"{name}.{own.alias_of}")
            self._added(xml, element, Port(variable, component))
        for own in fmu.interface.variables.values():
            connectors.add(own.name, self.network.ports[f"{name}.{own.alias_of or own.name}"])
        for connector in element.iterfind("Connectors/Connector"):
            ssd.definitions.variable(connector.get("name", ""), connector)  # a clock is refused as one
            for port in _named(xml, connector, connectors, name, connector.get("name", "")):
                port.connector = _declared(ssd, connector, port.variable)
        self._bind(ssd, element, f"{name}.", fmu)
        return connectors

    def _bind(self, ssd: Description, owner: Element, prefix: str, source: Fmu | Resource | None = None) -> None:
        reader = BindingReader(self._resources, ssd.resource, ssd.xml, self.network.warnings, source)
        self.network.bindings += reader.read(owner, prefix)

    def _added(self, xml: XmlFile, element: Element, port: Port) -> Port:
        if self.network.ports.setdefault(port.name, port) is not port:
            raise xml.error(element, f"two connectors or variables would both be named '{port.name}'")
        self._resources.limits.check("variables", len(self.network.ports), f"{xml.name}: the number of variables")
        return port

    def _connect(self, xml: XmlFile, element: Element, elements: dict[str, _Connectors], level: str) -> None:
        for attribute in ("startIndices", "endIndices"):
            if element.get(attribute) is not None:
                raise xml.error(element, f"{attribute} is not supported; name the element in the connector, as in x[1]")
        ends = []
        for side in ("start", "end"):
            terminal = Terminal(element.get(f"{side}Element", ""), element.get(f"{side}Connector", ""))
            if terminal.block not in elements:
                raise xml.error(element, f"there is no element '{terminal.block}'{suggest(terminal.block, elements)}")
            ends.append((terminal, _named(xml, element, elements[terminal.block], terminal.block, terminal.connector)))
        # Start and end say nothing about the direction. Seen from inside, a system's input is a source.
        takes = [(ports[0].variable.causality in ("input", "parameter")) == bool(t.block) for t, ports in ends]
        if takes[0] == takes[1]:
            both = "take" if takes[0] else "give"
            raise xml.error(element, f"'{ends[0][0]}' and '{ends[1][0]}' cannot be connected: both {both} a value")
        (start, sources), (end, targets) = reversed(ends) if takes[0] else ends
        if len(sources) != len(targets):
            raise xml.error(element, f"'{start}' has {len(sources)} elements, and '{end}' has {len(targets)}")
        for source, target in zip(sources, targets, strict=True):
            if target.driver:
                raise _driven_twice(xml, element, source, target.driver)
            target.driver = Edge(source, target, xml, element, level, (start, end))
            source.driven.append(target.driver)
            self.network.edges.append(target.driver)


def _driven_twice(xml: XmlFile, element: Element, source: Port, first: Edge) -> InputError:
    earlier = f"'{first.source.name}' on line {first.element.sourceline}"
    return xml.error(element, f"'{first.target.name}' is driven twice: by {earlier}, and by '{source.name}'")


def _named(xml: XmlFile, element: Element, connectors: _Connectors, owner: str, name: str) -> list[Port]:
    if name not in connectors.ports:
        whose = f"'{owner}'" if owner else "the system"
        raise xml.error(element, f"{whose} has no connector '{name}'{suggest(name, connectors.ports)}")
    return connectors.ports[name]


def _declared(ssd: Description, connector: Element, variable: Variable) -> Variable | None:
    """What a component's connector declares, which must agree with the FMU."""
    kind, declared = connector.get("kind", ""), ssd.definitions.variable(variable.name, connector)
    if (kind == "input") != (variable.causality == "input") and kind != "unspecified":
        actual = "is an input" if variable.causality == "input" else "is no input"
        raise ssd.xml.error(connector, f"the connector '{variable.name}' is of kind {kind}, but in the FMU it {actual}")
    if type_element(connector) is None:
        return None
    if declared.type != variable.type and {declared.type, variable.type} != {"integer", "enumeration"}:
        problem = f"the connector '{variable.name}' has the type {declared.type}, but in the FMU it has {variable.type}"
        raise ssd.xml.error(connector, problem)
    return replace(variable, unit=declared.unit, base_unit=declared.base_unit) if declared.unit else None
