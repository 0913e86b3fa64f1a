"""From a network to the system's variables, and the origin of each value that a connection delivers."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from pytest_fmu_mt.errors import suggest
from pytest_fmu_mt.fmu.xml_reading import flag
from pytest_fmu_mt.model.structure import Connection, Level, Structure, Wire
from pytest_fmu_mt.model.variables import Value, Variable
from pytest_fmu_mt.ssp.bindings import Binding
from pytest_fmu_mt.ssp.network import Edge, Network, Port
from pytest_fmu_mt.ssp.transforms import IDENTITY, Transform, stated_transform, transformation_in, unit_change

_NAMES_SHOWN = 5


@dataclass(frozen=True)
class Feed:
    """Where a driven port's value comes from: a component's variable, or an undriven connector of a system."""

    origin: Port
    transform: Transform


class Wiring:
    def __init__(self, network: Network) -> None:
        self.network = network
        self.feeds: dict[str, Feed] = {}
        self.starts: dict[str, Value] = {}  # what the SSD binds, and the resting value of each undriven connector
        self._transforms: dict[Edge, Transform] = {}
        for port in list(network.ports.values()):
            self._drop_if_dead(port)
        for origin in [port for port in network.ports.values() if port.driver is None]:
            self._follow(origin)
        for edge in network.edges:
            if edge.target.driver and edge not in self._transforms:
                raise edge.xml.error(edge.element, f"'{edge.target.name}' is connected in a circle, with no source")
        bound = self._bind()
        for port in network.ports.values():
            if port.component is None and port.driver is None:
                self._rest(port)
        for port, binding in bound.items():
            self._check_range(port, binding)
        self.variables = self._variables()

    @property
    def structure(self) -> Structure:
        connections: dict[str, dict[Connection, None]] = {level: {} for level in self.network.blocks}
        for edge in self.network.edges:
            connections[edge.level][Connection(*edge.terminals, str(self._transforms.get(edge, "")))] = None
        levels = (Level(name, tuple(blocks), tuple(connections[name])) for name, blocks in self.network.blocks.items())
        inputs = (
            p for p in self.network.ports.values() if p.driver and p.component and p.variable.causality == "input"
        )
        return Structure(tuple(levels), tuple(Wire(self.feeds[port.name].origin.name, port.name) for port in inputs))

    def is_end(self, name: str) -> bool:
        """Whether the port is where a value arrives, and not a connector that passes it on."""
        port = self.network.ports[name]
        return port.component is not None or not port.driven

    def _drop_if_dead(self, port: Port) -> None:
        """Leave out a system's output that nothing drives, since it has no value."""
        if port.component or port.driver or port.variable.causality in ("input", "parameter"):
            return
        if self.network.ports.pop(port.name, None):
            self.network.warnings.append(f"nothing drives the connector '{port.name}', so it is left out")
        for edge in port.driven:
            edge.target.driver = None
            self._drop_if_dead(edge.target)

    def _follow(self, origin: Port) -> None:
        if origin.component is None:
            for edge in _downstream(origin):
                _complete(origin, edge.target, with_unit=all(map(_keeps_unit, _way(edge))))
        for edge in _downstream(origin):
            source, target = edge.source, edge.target
            if target.component is None:
                _complete(target, source, with_unit=_keeps_unit(edge))
            self._transforms[edge] = self._transform(edge)
            so_far = self.feeds[source.name].transform if source.driver else IDENTITY
            self.feeds[target.name] = Feed(origin, so_far.then(self._transforms[edge]))
            _check_deliverable(edge, origin)

    def _transform(self, edge: Edge) -> Transform:
        xml, element, source, target = edge.xml, edge.element, edge.source, edge.target
        start, end = source.connector or source.variable, target.connector or target.variable
        stated = stated_transform(xml, element, start, end)
        if start.type != end.type == "real" and transformation_in(element) is None:
            self.network.warnings.append(
                f"{xml.place(element)}: the {start.type} '{start.name}' drives the real '{end.name}', as a number"
            )
        between = IDENTITY if flag(element, "suppressUnitConversion") else unit_change(xml, element, start, end)
        leaving = unit_change(xml, element, source.variable, start)
        return leaving.then(between).then(stated).then(unit_change(xml, element, end, target.variable))

    def _bind(self) -> dict[Port, Binding]:
        """Set the bound values, and return the binding that won at each port."""
        ports, bound = self.network.ports, {}
        unmatched: list[Binding] = []
        for binding in self.network.bindings:
            if binding.target not in ports:
                unmatched.append(binding)
                continue
            port = ports[ports[binding.target].variable.alias_of or binding.target]
            if not port.is_typed:
                port.variable, port.is_typed = replace(port.variable, type=binding.declared.type), True
            value = binding.value_for(_shown(port))
            if port.component is None or port.variable.settable:
                self.starts[port.name], bound[port] = value, binding
                port.variable = replace(port.variable, start=value)
            elif value != port.variable.start:
                problem = f"'{port.name}' cannot be set: the FMU calculates it, or it is constant or structural"
                raise binding.xml.error(binding.element, problem)
        if unmatched:
            first, names = unmatched[0], list(dict.fromkeys(binding.target for binding in unmatched))
            more = f" and {len(names) - _NAMES_SHOWN} more" if len(names) > _NAMES_SHOWN else ""
            self.network.warnings.append(
                f"{first.xml.place(first.element)}: no variable takes the value bound to "
                f"{', '.join(names[:_NAMES_SHOWN])}{more}{suggest(first.target, ports) if len(names) == 1 else ''}"
            )
        return bound

    def _check_range(self, port: Port, binding: Binding) -> None:
        value = self.starts[port.name]
        if port.driver or isinstance(value, str):
            return
        if not math.isclose(value, limit := _within_range(value, port.variable)):
            problem = f"'{port.name}' is bound to {value:g}, beyond its declared limit of {limit:g}"
            self.network.warnings.append(f"{binding.xml.place(binding.element)}: {problem}")

    def _rest(self, port: Port) -> None:
        """Give an undriven connector the start, range and description of what it drives."""
        targets = [edge.target for edge in _downstream(port)]
        targets.sort(key=lambda target: (target.name not in self.starts, target.component is None))
        starts, lows, highs = [port.variable.start], [], []
        for target in targets:
            variable, transform = target.variable, self.feeds[target.name].transform
            start = variable.start
            starts.append(transform.origin_of(start) if isinstance(start, float) else start)
            if transform.factor and not transform.table and variable.type == port.variable.type:
                ends = (variable.minimum, variable.maximum)[:: 1 if transform.factor > 0 else -1]
                lows += [transform.origin_of(ends[0])] if ends[0] is not None else []
                highs += [transform.origin_of(ends[1])] if ends[1] is not None else []
        tunable = [target.variable.tunable for target in targets if target.component]
        port.variable = replace(
            port.variable,
            start=next((start for start in starts if start is not None), None),
            minimum=max(lows, default=None),
            maximum=min(highs, default=None),
            description=next((p.variable.description for p in (port, *targets) if p.variable.description), ""),
            settable=True,
            tunable=port.variable.causality == "input" or (bool(tunable) and all(tunable)),
        )
        # The start of one target may lie outside the range of another.
        if port.name not in self.starts and isinstance(rest := port.variable.start, float):
            port.variable = replace(port.variable, start=_within_range(rest, port.variable))
        self.starts[port.name] = port.variable.resting_value

    def _variables(self) -> dict[str, Variable]:
        variables = {}
        for name, port in self.network.ports.items():
            variable, main = _shown(port), self.network.ports[port.variable.alias_of or name]
            if main.driver:
                is_output = main.component is None and main.driver.level == "" and main.variable.causality == "output"
                variable = replace(
                    variable, causality="output" if is_output else "local", settable=False, tunable=False
                )
            variables[name] = replace(variable, start=main.variable.start) if variable.alias_of else variable
        # One signal is one output: a component's output that leaves the system unchanged is that connector's alias.
        mains: dict[str | None, str] = {}
        for name, feed in self.feeds.items():
            own, origin = variables[name], variables[feed.origin.name]
            if own.causality == origin.causality == "output" and feed.transform == IDENTITY and own.type == origin.type:
                mains.setdefault(origin.name, name)
                described = own.description or origin.description
                variables[name] = replace(own, description=described, minimum=origin.minimum, maximum=origin.maximum)
        return {name: replace(v, alias_of=mains.get(v.alias_of or name, v.alias_of)) for name, v in variables.items()}


def _within_range(value: float, variable: Variable) -> float:
    value = value if variable.minimum is None else max(value, variable.minimum)
    return value if variable.maximum is None else min(value, variable.maximum)


def _shown(port: Port) -> Variable:
    """The port's variable. A unit that only its connector declares is its unit."""
    if port.connector and not port.variable.unit:
        return replace(port.variable, unit=port.connector.unit, base_unit=port.connector.base_unit)
    return port.variable


def _downstream(port: Port) -> Iterator[Edge]:
    """Every connection that the port's value passes, each after the one that leads to it."""
    edges = list(port.driven)
    for edge in edges:
        edges += edge.target.driven
        yield edge


def _way(edge: Edge | None) -> Iterator[Edge]:
    while edge:
        yield edge
        edge = edge.source.driver


def _keeps_unit(edge: Edge) -> bool:
    return transformation_in(edge.element) is None and not flag(edge.element, "suppressUnitConversion")


def _complete(port: Port, neighbour: Port, *, with_unit: bool) -> None:
    """Give a system's connector the type, items and unit that it does not declare."""
    own, other = port.variable, neighbour.connector or neighbour.variable
    if not port.is_typed and neighbour.is_typed:
        own, port.is_typed = replace(own, type=other.type), True
    if own.type == other.type:
        own = replace(own, items=own.items or other.items)
        if with_unit and own.unit in (None, other.unit):
            own = replace(own, unit=other.unit, base_unit=own.base_unit or other.base_unit, relative=other.relative)
    port.variable = own


def _check_deliverable(edge: Edge, origin: Port) -> None:
    target = edge.target.variable
    if edge.target.component is None:
        return
    if origin.component and target.type == "string":
        raise edge.xml.error(edge.element, f"text from one component to another is not supported ('{target.name}')")
    if not target.tunable and (origin.component or origin.variable.causality == "input"):
        problem = f"driving the fixed parameter '{target.name}' from '{origin.name}' is not supported"
        raise edge.xml.error(edge.element, f"{problem}; bind a value, or connect it to a parameter of the system")
