"""Writing a plan as a job file, and reading the results out of it."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from ctypes import sizeof
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from pytest_fmu_mt.errors import UnavailableError, suggest
from pytest_fmu_mt.fmu import channels, layout
from pytest_fmu_mt.fmu.channels import Group, refuse
from pytest_fmu_mt.fmu.description import CO_SIMULATION, Fmu
from pytest_fmu_mt.fmu.platforms import NATIVE
from pytest_fmu_mt.fmu.sources import fmi_headers
from pytest_fmu_mt.limits import Limits
from pytest_fmu_mt.model.runs import Plan, Series
from pytest_fmu_mt.model.variables import Value

_SOLVERS = {"cvode": layout.Solver.CVODE, "euler": layout.Solver.EULER}
# Well under the noise floor of the relations, so that the solver's own error decides no verdict.
_MODEL_EXCHANGE_TOLERANCE = 1e-8


@dataclass(frozen=True)
class Binary:
    """Where a host finds the FMU, in the host's own notation."""

    library: str
    resources: str


@dataclass(frozen=True)
class Handling:
    """How the FMU is treated, beyond what a plan says."""

    corrections: Mapping[str, Value] = field(default_factory=dict)  # parameters to set though no plan names them
    early_inputs: bool = False  # set inputs before initialisation mode too, which only FMI 3 allows
    saves_steps: bool = False  # save the state before each step, so that FMI 2 can repeat one that it discards
    logging: bool = False


class Cell(NamedTuple):
    """Where a variable's rows lie in the job file."""

    offset: int
    stride: int
    dtype: np.dtype[np.generic]
    changed: int = 0  # of an input's channel


def start_time_of(fmu: Fmu, plan: Plan) -> float:
    return fmu.interface.default_start_time if plan.start_time is None else plan.start_time


def interface_of(fmu: Fmu, plan: Plan) -> str:
    name = plan.interface or fmu.interfaces[0]
    if name not in fmu.interfaces:
        raise refuse(f"the FMU has no {name} interface, only {' and '.join(fmu.interfaces)}")
    return name


class JobFile:
    def __init__(
        self, fmu: Fmu, plan: Plan, binary: Binary, handling: Handling, limits: Limits, sent: tuple[str, ...] = ()
    ) -> None:
        """`sent` are read like the plan's outputs, through channels that a master can also call by themselves."""
        self._fmu = fmu
        self._plan = plan
        self._corrections = handling.corrections
        self._limits = limits
        self._interface = interface_of(fmu, plan)
        self.content = bytearray(sizeof(layout.Job))
        self.recorded: dict[str, Cell] = {}
        self._setters: list[tuple[Group, layout.Channel]] = []  # those of the inputs first
        self._sent_names = sent
        self._check(plan)
        self.sent = self._add_getters(plan, sent, following=0)
        is_co_simulation = self._interface == CO_SIMULATION
        header = layout.Job(
            fmi_major=fmu.fmi_major,
            library=self._add_text(binary.library),
            identifier=self._add_text(fmu.implementations[self._interface].identifier),
            token=self._add_text(fmu.token),
            resources=self._add_text(binary.resources),
            state_count=fmu.state_count,
            indicator_count=fmu.indicator_count,
            run=self._add_run(plan, following=0),
            event_mode=fmu.event_mode if is_co_simulation else layout.EventMode.ABSENT,
            clocks=self._add_clocks() if fmu.event_mode or not is_co_simulation else 0,
            splits_steps=fmu.capabilities.any_step,
            logging=handling.logging,
            early_inputs=handling.early_inputs or fmu.fmi_major == 3,
            saves_steps=handling.saves_steps,
        )
        self.content[: sizeof(header)] = bytes(header)

    @property
    def header(self) -> layout.Job:
        return layout.Job.from_buffer_copy(self.content)

    def input_cell(self, name: str) -> Cell:
        slot = self._fmu.slots[name]
        group, channel = next(
            (g, c) for g, c in self._setters if g.kind == slot.kind and slot.reference in g.first_columns
        )
        dtype, column = channels.native_type(slot.kind, self._fmu.fmi_major), group.first_columns[slot.reference]
        return Cell(channel.values + (column + slot.position) * dtype.itemsize, channel.stride, dtype, channel.changed)

    def results(self, content: memoryview | None = None) -> dict[str, Series]:
        """The recorded outputs, once `content` has been read back, or from the copy of it that was run."""
        results = {}
        for name, cell in self.recorded.items():
            values = np.ndarray(self._plan.steps + 1, cell.dtype, content or self.content, cell.offset, (cell.stride,))
            # In FMI 2 any number but 0 is true.
            results[name] = (values != 0 if self._fmu.slots[name].kind == "Boolean" else values).astype(np.float64)
        return results

    def _check(self, plan: Plan) -> None:
        if plan.steps < 0 or not 0 < plan.step_size < math.inf:
            raise refuse(f"cannot simulate {plan.steps} steps of {plan.step_size:g} s")
        self._limits.check("samples", plan.steps, "the number of steps in one run")
        what = f"the size of a recording of {len(plan.outputs):,} variables in {plan.steps:,} steps"
        self._limits.check("recording_bytes", plan.recording_bytes, what)
        declared, start = self._fmu.interface, start_time_of(self._fmu, plan)
        if math.ulp(start) > 1e-3 * plan.step_size:
            raise refuse(f"steps of {plan.step_size:g} s are lost in round-off at the start time {start:g} s")
        if self._interface == CO_SIMULATION and not declared.takes_other_steps and declared.is_off_grid(plan.step_size):
            fixed = declared.fixed_step
            raise refuse(f"the step size {plan.step_size:g} s is no multiple of the FMU's fixed {fixed:g} s")
        if plan.rewind_to is not None:
            if not self._fmu.implementations[self._interface].can_save_state:
                raise refuse("the FMU does not declare that it can save and restore its state")
            if not 0 <= plan.rewind_to < plan.steps:
                raise refuse(f"cannot rewind to step {plan.rewind_to} of {plan.steps}")
        if plan.after is not None:
            if interface_of(self._fmu, plan.after) != self._interface:
                raise refuse("runs that share a loaded library must use the same interface")
            self._check(plan.after)

    def _solver(self, plan: Plan) -> layout.Solver:
        name = (plan.solver or "cvode").lower()
        if name not in _SOLVERS:
            raise refuse(f"there is no solver '{plan.solver}', only cvode and euler{suggest(name, _SOLVERS)}")
        if name == "cvode" and self._interface != CO_SIMULATION and not _has_cvode():
            raise UnavailableError("load", "FMPy has no CVode for this system; choose the solver euler")
        return layout.Solver.BUILT_IN if self._interface == CO_SIMULATION else _SOLVERS[name]

    def _add(self, data: bytes) -> int:
        offset = len(self.content)
        self.content += data
        self.content += bytes(-len(data) % 8)
        return offset

    def _add_text(self, text: str) -> int:
        return self._add(text.encode(errors="surrogateescape") + b"\0")

    def _add_clocks(self) -> int:
        first = 0
        for clock in self._fmu.clocks:
            first = self._add(bytes(layout.Clock(clock.interval or 0.0, clock.shift, 0.0, first, clock.reference)))
        return first

    def _add_run(self, plan: Plan, following: int) -> int:
        """Add the run and those that precede it. Return the first."""
        solver = self._solver(plan)
        default_tolerance = _MODEL_EXCHANGE_TOLERANCE if solver else self._fmu.default_tolerance
        start, step, steps = start_time_of(self._fmu, plan), plan.step_size, max(plan.steps, 1)
        parameters, inputs = channels.setter_groups(self._fmu, plan, self._corrections)
        run = layout.Run(
            step_size=step,
            start_time=start,
            # The FMU adds the step to the last grid point, which can overshoot the product by a rounding error.
            stop_time=max(start + steps * step, start + (steps - 1) * step + step),
            tolerance=plan.tolerance or default_tolerance or 0.0,
            next=following,
            steps=plan.steps,
            rewind_to=-1 if plan.rewind_to is None else plan.rewind_to,
            solver=solver,
            parameters=self._add_setters(parameters, 0),
            inputs=self._add_setters(inputs, plan.steps),
            outputs=self._add_getters(plan, [n for n in plan.outputs if n not in self._sent_names], self.sent),
        )
        offset = self._add(bytes(run))
        return offset if plan.after is None else self._add_run(plan.after, following=offset)

    def _channel(self, group: Group, verb: str, following: int) -> layout.Channel:
        return layout.Channel(
            next=following,
            function=self._add_text(verb + group.kind),
            references=self._add(np.array(group.references, np.uint32).tobytes()),
            reference_count=len(group.references),
            value_count=len(group.columns),
        )

    def _add_getters(self, plan: Plan, names: Iterable[str], following: int) -> int:
        groups, places = channels.output_groups(self._fmu, names)
        first, tables = following, []
        for group in groups:
            dtype, width = channels.native_type(group.kind, self._fmu.fmi_major), len(group.columns)
            channel = self._channel(group, "Get", first)
            channel.stride = width * dtype.itemsize
            channel.values = self._add(bytes(channel.stride * (plan.steps + 1)))
            tables.append((channel.values, channel.stride, dtype))
            first = self._add(bytes(channel))
        for name, (table, column) in places.items() if plan is self._plan else ():
            offset, stride, dtype = tables[table]
            self.recorded[name] = Cell(offset + column * dtype.itemsize, stride, dtype)
        return first

    def _add_setters(self, groups: list[Group], steps: int) -> int:
        first = 0
        for group in reversed(groups):
            channel = self._channel(group, "Set", first)
            changed = np.zeros(max(steps, 1), np.bool_)
            # Some FMUs clear their inputs as they leave initialisation.
            changed[0] = group.is_input
            if group.kind in channels.TEXT_KINDS:
                self._add_texts(group, channel)
            else:
                rows = channels.native_rows(group, self._fmu.fmi_major)
                channel.values = self._add(rows.tobytes())
                if len(rows) > 1:
                    channel.stride = rows.strides[0]
                    for column in rows.T:
                        changed[1:] |= column[1:] != column[:-1]
            channel.changed = self._add(changed.tobytes())
            self._setters.insert(0, (group, channel))
            first = self._add(bytes(channel))
        return first

    def _add_texts(self, group: Group, channel: layout.Channel) -> None:
        texts = [str(column) for column in group.columns]
        values = [_from_hexadecimal(text) if group.kind == "Binary" else text.encode() for text in texts]
        channel.is_text = True
        channel.values = self._add(np.array([self._add(value + b"\0") for value in values], np.int64).tobytes())
        if group.kind == "Binary":
            channel.sizes = self._add(np.array([len(value) for value in values], np.uint64).tobytes())


def _has_cvode() -> bool:
    return (fmi_headers().with_name("sundials") / NATIVE.folders[0]).is_dir()


def _from_hexadecimal(text: str) -> bytes:
    try:
        return bytes.fromhex(text)
    except ValueError:
        raise refuse(f"a Binary variable takes hexadecimal digits, not '{text[:40]}'") from None
