"""One fault in the wiring of a system, in every run of every test."""

from __future__ import annotations

import functools
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pytest_fmu_mt.model.runs import Plan
from pytest_fmu_mt.model.structure import Wire, WiringFault
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.mutation.plan_faults import PlanFault
from pytest_fmu_mt.mutation.sets import mutation_set
from pytest_fmu_mt.mutation.subjects import Subject, Trial
from pytest_fmu_mt.units import temperature_scale

_GAIN = 1.1
_DELAY = 0.05  # of the horizon


@mutation_set("connections", 6, simulated=True, fits=lambda trial: trial.interface.structure is not None)
def connection_mutants(trial: Trial) -> list[PlanFault]:
    interface = trial.interface
    variables, wires = interface.variables, interface.structure.wires if interface.structure else ()
    wires = tuple(w for w in wires if not variables[w.target].not_mutated and variables[w.target].type != "string")
    faults = []
    for wire in wires:
        target = variables[wire.target]
        faults.append(_fault("cut", str(wire), "any direction through this connection", WiringFault(wire.target, True)))
        faults.append(PlanFault("delayed", str(wire), functools.partial(_delayed, wire), "responds_within, or upon"))
        if target.type == "real":
            scaled = WiringFault(wire.target, gain=_GAIN, pivot=_zero_of(target))
            faults.append(_fault("scaled", str(wire), "settles_within a stated value, or follows", scaled))
    for first, second in _mistakable(wires, interface):
        crossed = (
            WiringFault(one.target, gets_signal_of=other.target) for one, other in ((first, second), (second, first))
        )
        faults.append(
            _fault("swapped", f"{first.target} and {second.target}", "a change of only one of them", *crossed)
        )
    return faults


def _fault(operator: str, target: str, remedy: str, *faults: WiringFault) -> PlanFault:
    return PlanFault(operator, target, lambda _, plan: replace(plan, wiring_faults=faults), remedy)


def _delayed(wire: Wire, subject: Subject, plan: Plan) -> Plan:
    delay = max(round(_DELAY * subject.horizon_rows), 1) * plan.step_size
    return replace(plan, wiring_faults=(WiringFault(wire.target, delay=delay),))


def _zero_of(variable: Variable) -> float:
    """What a gain leaves alone: 0 degC for a temperature in any unit, so that the unit does not decide the fault."""
    scale = temperature_scale(variable)
    return scale.absolute_zero + 273.15 * scale.one_kelvin if scale else 0.0


def _mistakable(wires: Sequence[Wire], interface: Interface) -> Iterator[tuple[Wire, Wire]]:
    """Each wire with the next that no tool would tell from it: one with another source, and the same type and unit."""

    def kind(wire: Wire) -> tuple[object, ...]:
        target = interface.variables[wire.target]
        return target.type, target.unit, target.items

    for index, wire in enumerate(wires):
        alike = (other for other in wires[index + 1 :] if kind(other) == kind(wire) and other.source != wire.source)
        if other := next(alike, None):
            yield wire, other
