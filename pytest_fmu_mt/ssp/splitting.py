"""Splitting a plan for the system into one for each component, and joining what they record."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from pytest_fmu_mt.errors import MtError, suggest
from pytest_fmu_mt.fmu.channels import Column, refuse
from pytest_fmu_mt.fmu.coupling import Coupling, Part
from pytest_fmu_mt.limits import Limits
from pytest_fmu_mt.model.runs import Plan, Recording, Series
from pytest_fmu_mt.model.structure import WiringFault
from pytest_fmu_mt.model.variables import Value, Variable
from pytest_fmu_mt.ssp.coupled import CoupledSystem
from pytest_fmu_mt.ssp.network import Component, Port
from pytest_fmu_mt.ssp.steps import common_step
from pytest_fmu_mt.ssp.transforms import IDENTITY, Transform
from pytest_fmu_mt.ssp.wiring import Feed


class SplitPlan:
    """The master counts in ticks of the communication step. A step of the plan, or of a component, is one or more."""

    def __init__(self, system: CoupledSystem, plan: Plan, limits: Limits) -> None:
        self._system, self._plan, self._ports = system, plan, system.wiring.network.ports
        if plan.after is not None or plan.rewind_to is not None:
            raise refuse("a system can neither save its state nor run twice in one process")
        fixed = {each: each.fixed_step(plan.interface) for each in system.components}
        self._tick = common_step(filter(None, (plan.step_size, system.stated_step, *fixed.values())))
        self._ticks_per_row = round(plan.step_size / self._tick)
        self.ticks = plan.steps * self._ticks_per_row
        try:
            limits.check("samples", self.ticks, f"the number of communication steps of {self._tick:g} s in one run")
        except MtError as error:
            raise refuse(str(error)) from None
        self._every = {each: round(step / self._tick) if step else 1 for each, step in fixed.items()}
        self._index = {component: index for index, component in enumerate(system.components)}
        self._parameters = {**system.wiring.starts, **dict(self._given(plan.parameters, during_run=False))}
        self._inputs = dict(self._given(plan.inputs, during_run=True))
        self._couplings: dict[Component, list[Coupling]] = {component: [] for component in system.components}
        self._deliver({fault.target: fault for fault in plan.wiring_faults})
        self._read = {name: self._reading(name) for name in plan.outputs}
        self.parts = [self._part(component, fixed[component]) for component in system.components]

    def join(self, recordings: list[Recording]) -> Recording:
        """The plan's outputs, from those of `parts`."""
        joined = {}
        for name, feed in self._read.items():
            if component := feed.origin.component:
                values = recordings[self._index[component]][feed.origin.own_name]
                if self._every[component] != self._ticks_per_row:
                    values = values[np.arange(self._plan.steps + 1) * self._ticks_per_row // self._every[component]]
            else:
                held = np.broadcast_to(np.asarray(self._value(feed.origin), np.float64), max(self._plan.steps, 1))
                values = np.concatenate((held[:1], held[: self._plan.steps]))
            joined[name] = values if feed.transform == IDENTITY else feed.transform.apply(values)
        return joined

    def _variable(self, name: str) -> Variable:
        variables = self._system.interface.variables
        if name not in variables:
            raise refuse(f"the system has no variable '{name}'{suggest(name, variables)}")
        return variables[name]

    def _given(self, values: Mapping[str, Column], *, during_run: bool) -> Iterator[tuple[str, Column]]:
        for name, value in values.items():
            variable = self._variable(name)
            main = self._ports[name].variable.alias_of or name
            if feed := self._system.wiring.feeds.get(main):
                raise refuse(f"'{name}' cannot be set: '{feed.origin.name}' drives it")
            if not variable.settable:
                raise refuse(f"'{name}' cannot be set: the FMU calculates it")
            if during_run and not variable.tunable:
                raise refuse(f"'{name}' cannot change during a run: it is neither an input nor a tunable parameter")
            if isinstance(value, np.ndarray) and value.shape != (self._plan.steps,):
                raise refuse(f"'{name}' has {value.size} values for {self._plan.steps} steps")
            yield main, value

    def _value(self, port: Port) -> Column:
        return self._inputs.get(port.name, self._parameters.get(port.name, port.variable.resting_value))

    def _deliver(self, faults: Mapping[str, WiringFault]) -> None:
        """Give each driven variable of a component its value, or a coupling that will."""
        feeds = self._system.wiring.feeds
        for name in feeds:
            port, fault = self._ports[name], faults.get(name) or WiringFault(name)
            if port.component is None or fault.is_cut:
                continue
            feed = feeds[fault.gets_signal_of or name]
            transform = feed.transform.then(Transform(fault.gain, fault.pivot * (1 - fault.gain)))
            if feed.origin.component:
                delay = max(round(fault.delay / self._tick), 1) if fault.delay else 0
                source = self._index[feed.origin.component], feed.origin.own_name
                in_loop = port.component in self._system.upstream[feed.origin.component]
                coupling = Coupling(
                    *source, port.own_name, transform.table, transform.factor, transform.offset, delay, in_loop
                )
                self._couplings[port.component].append(coupling)
                continue
            value = self._value(feed.origin)
            if isinstance(value, np.ndarray):
                rows = np.arange(len(value)) - (max(round(fault.delay / self._plan.step_size), 1) if fault.delay else 0)
                self._inputs[name] = transform.apply(value[np.maximum(rows, 0)])
            else:
                self._parameters[name] = value if isinstance(value, str) else transform.of(value)

    def _reading(self, name: str) -> Feed:
        if self._variable(name).type == "string":
            raise refuse(f"'{name}' holds text, which cannot be recorded")
        port = self._ports[name]
        return Feed(port, IDENTITY) if port.component or not port.driver else self._system.wiring.feeds[name]

    def _part(self, component: Component, fixed_step: float | None) -> Part:
        every, plan = self._every[component], self._plan
        steps = -(-self.ticks // every)

        def own(values: Mapping[str, Column]) -> dict[str, Column]:
            return {self._ports[n].own_name: v for n, v in values.items() if self._ports[n].component is component}

        def on_own_grid(values: Series) -> Series:
            return values if every == self._ticks_per_row else values[np.arange(steps) * every // self._ticks_per_row]

        inputs = {n: on_own_grid(v) if isinstance(v, np.ndarray) else v for n, v in own(self._inputs).items()}
        # What the SSD binds is only the value at rest, which a test's own replaces.
        kept = {n: v for n, v in self._parameters.items() if n not in self._inputs or n in plan.parameters}
        parameters: dict[str, Value] = {n: v for n, v in own(kept).items() if not isinstance(v, np.ndarray)}
        outputs = dict.fromkeys(f.origin.own_name for f in self._read.values() if f.origin.component is component)
        own_plan = replace(
            plan,
            step_size=fixed_step or self._tick,
            steps=steps,
            outputs=tuple(outputs),
            inputs=inputs,
            parameters=parameters,
            interface=component.interface_for(plan.interface),
            start_time=self._system.interface.default_start_time if plan.start_time is None else plan.start_time,
            wiring_faults=(),
        )
        return Part(own_plan, every, tuple(self._couplings[component]))
