"""A simulation as a value: a plan goes in, a trace comes out."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from pytest_fmu_mt.model.variables import Value

if TYPE_CHECKING:
    from pytest_fmu_mt.model.structure import WiringFault

Series = NDArray[np.float64]
Recording = dict[str, Series]  # a run's outputs, by name


@dataclass(frozen=True, eq=False)
class Plan:
    """One run on the grid `k * step_size` for k in 0..steps. Times count from its start.

    A series in `inputs` has `steps` values, and value k is held from grid point k to k + 1. Value 0 also applies
    during initialisation. Row 0 of the result is read after initialisation, and row k + 1 after step k, before
    the next inputs are set.
    """

    step_size: float
    steps: int
    outputs: tuple[str, ...]  # any numeric variables
    inputs: Mapping[str, Value | Series] = field(default_factory=dict)  # inputs and tunable parameters
    parameters: Mapping[str, Value] = field(default_factory=dict)  # set once, before initialisation
    tolerance: float | None = None
    interface: str | None = None  # "co-simulation" or "model-exchange"; by default the first that the FMU has
    solver: str | None = None  # for model exchange: "cvode" (default) or "euler"
    # First run this plan in another instance of the same loaded library, and discard its result.
    after: Plan | None = None
    # Save the state before this step, run to the end, restore it, and record the second pass.
    rewind_to: int | None = None
    start_time: float | None = None  # the model's own time at row 0; by default the one that it declares
    wiring_faults: tuple[WiringFault, ...] = ()  # of a system

    @property
    def time(self) -> Series:
        return np.arange(self.steps + 1, dtype=np.float64) * self.step_size

    @property
    def recording_bytes(self) -> int:
        return 8 * (self.steps + 1) * max(len(self.outputs), 1)

    @cached_property
    def stimulus(self) -> str:
        """A hash of all that the system is given. It leaves out which outputs are read."""
        settings = (self.step_size, self.steps, self.tolerance, self.interface, self.solver)
        digest = hashlib.sha1(repr((settings, self.rewind_to, self.after and self.after.stimulus)).encode())
        if self.start_time is not None:
            digest.update(f"from {self.start_time}".encode())
        if self.wiring_faults:
            digest.update(repr(self.wiring_faults).encode())
        for values in (self.inputs, self.parameters):
            for name, value in sorted(values.items()):
                digest.update(name.encode())
                digest.update(value.tobytes() if isinstance(value, np.ndarray) else f"={value};".encode())
            digest.update(b"|")
        return digest.hexdigest()


@dataclass(frozen=True, eq=False)
class Trace:
    """A row holds the outputs at its time and the inputs that produced them."""

    time: Series
    signals: Mapping[str, Series]

    def __getitem__(self, name: str) -> Series:
        return self.signals[name]

    def until(self, end: float) -> Trace:
        """The rows of a run that would have stopped at `end`."""
        rows = int(self.time.searchsorted(end - 1e-6 * float(self.time[1] - self.time[0]))) + 1
        return Trace(self.time[:rows], {name: values[:rows] for name, values in self.signals.items()})

    def replacing(self, changed: Mapping[str, Series]) -> Trace:
        return Trace(self.time, {**self.signals, **changed})
