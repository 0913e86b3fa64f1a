"""The order of the components, and the algebraic loops among them."""

from __future__ import annotations

import graphlib
import re
from collections.abc import Mapping
from typing import TypeVar

from pytest_fmu_mt.fmu.feedthrough import declared_dependencies
from pytest_fmu_mt.ssp.network import Component, Port
from pytest_fmu_mt.ssp.wiring import Wiring

_Node = TypeVar("_Node")
_LOOPS_SHOWN = 3


def _couplings(wiring: Wiring) -> dict[Port, Port]:
    """Each component's variable that another drives, and the variable that drives it."""
    ports = wiring.network.ports
    return {ports[name]: f.origin for name, f in wiring.feeds.items() if ports[name].component and f.origin.component}


def _sorted(needs: Mapping[_Node, list[_Node]]) -> tuple[list[_Node], list[list[_Node]]]:
    """The nodes, each after those that it needs, and the cycles that had to be opened for that."""
    needs = dict(needs)
    cycles: list[list[_Node]] = []
    position = {node: index for index, node in enumerate(needs)}
    while True:
        try:
            return list(graphlib.TopologicalSorter(needs).static_order()), cycles
        except graphlib.CycleError as error:
            cycle = error.args[1][:-1]
            first = cycle.index(min(cycle, key=position.__getitem__))
            cycles.append(cycle[first:] + cycle[:first])
            needs[cycle[first]] = [node for node in needs[cycle[first]] if node != cycle[first - 1]]


def component_order(wiring: Wiring) -> list[Component]:
    """Each component after those that feed it. A feedback loop is opened at its first component in the SSD."""
    needs: dict[Component | None, list[Component | None]] = {each: [] for each in wiring.network.components}
    for target, origin in _couplings(wiring).items():
        needs[target.component].append(origin.component)
    return [component for component in _sorted(needs)[0] if component]


def upstream_components(wiring: Wiring) -> dict[Component, set[Component]]:
    """For each component, all that can affect it."""
    upstream: dict[Component, set[Component]] = {each: set() for each in wiring.network.components}
    for target, origin in _couplings(wiring).items():
        if target.component and origin.component:
            upstream[target.component].add(origin.component)
    for between, further in upstream.items():
        for found in upstream.values():
            if between in found:
                found |= further
    return upstream


def loop_warnings(wiring: Wiring) -> list[str]:
    """Name the loops in which every output follows its input at once. FMI assumes that of an FMU that does not say."""
    couplings = _couplings(wiring)
    fmus = {port.component.fmu for port in couplings.values() if port.component}
    declared = {fmu: declared_dependencies(fmu) for fmu in fmus}
    listed = {p: declared[p.component.fmu].get(_bare_name(p)) for p in couplings.values() if p.component}

    def loops(*, with_silent: bool) -> list[list[Port]]:
        needs: dict[Port, list[Port]] = {target: [origin] for target, origin in couplings.items()}
        for output, inputs in listed.items():
            own = (port for port in couplings if port.component is output.component)
            needs[output] = [p for p in own if (with_silent if inputs is None else _bare_name(p) in inputs)]
        return _sorted(needs)[1]

    if certain := loops(with_silent=False):
        warnings = [f"an algebraic loop: {_way(loop)}" for loop in certain[:_LOOPS_SHOWN]]
        return [*warnings[:-1], warnings[-1] + ("; there are more such loops" if certain[_LOOPS_SHOWN:] else "")]
    for loop in loops(with_silent=True)[:1]:
        silent = dict.fromkeys(p.component.name for p in loop if p.component and listed.get(p, ()) is None)
        return [f"a possible algebraic loop, as no dependencies are declared by {' and '.join(silent)}: {_way(loop)}"]
    return []


def _way(loop: list[Port]) -> str:
    return f"{' -> '.join(port.name for port in (*loop, loop[0]))}; it runs with one step's delay at each component"


def _bare_name(port: Port) -> str:
    """Its name in the model description, which in FMI 3 has no index."""
    is_fmi3 = port.component and port.component.fmu.fmi_major == 3
    return re.sub(r"\[[\d,]+\]$", "", port.own_name) if is_fmi3 else port.own_name
