"""An SSD with its levels taken apart: components, named values, and the connections between those."""

from __future__ import annotations

from dataclasses import dataclass, field

from pytest_fmu_mt.fmu.description import CO_SIMULATION, Fmu
from pytest_fmu_mt.fmu.xml_reading import Element, XmlFile
from pytest_fmu_mt.model.structure import Block, Terminal
from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.ssp.bindings import Binding


@dataclass(frozen=True, eq=False)
class Component:
    name: str  # its dotted path
    fmu: Fmu
    interface: str | None  # the one that the SSD demands

    def interface_for(self, wanted: str | None) -> str:
        """The interface to run, if a test asks the whole system for `wanted`."""
        return self.interface or (wanted if wanted and wanted in self.fmu.interfaces else self.fmu.interfaces[0])

    def fixed_step(self, wanted: str | None = None) -> float | None:
        return self.fmu.interface.fixed_step if self.interface_for(wanted) == CO_SIMULATION else None


@dataclass(eq=False)
class Port:
    """A component's variable, or a connector of a system. Its variable has the name that the whole system uses."""

    variable: Variable
    component: Component | None = None
    connector: Variable | None = None  # what the SSD declares about a component's variable
    is_typed: bool = True  # a system's connector may leave its type to what it is connected to
    driver: Edge | None = None
    driven: list[Edge] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.variable.name

    @property
    def own_name(self) -> str:
        """Its name within its component."""
        return self.name.removeprefix(f"{self.component.name}.") if self.component else self.name


@dataclass(frozen=True, eq=False)
class Edge:
    """A connection, or one element of a connection between arrays."""

    source: Port
    target: Port
    xml: XmlFile
    element: Element
    level: str
    terminals: tuple[Terminal, Terminal]


@dataclass
class Network:
    components: list[Component] = field(default_factory=list)
    ports: dict[str, Port] = field(default_factory=dict)
    edges: list[Edge] = field(default_factory=list)
    bindings: list[Binding] = field(default_factory=list)  # a later one wins
    blocks: dict[str, list[Block]] = field(default_factory=dict)  # by level
    warnings: list[str] = field(default_factory=list)
