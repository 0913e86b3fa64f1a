"""What co-simulation and model exchange have in common."""

from __future__ import annotations

import ctypes
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from ctypes import byref, c_double, c_size_t, c_void_p

from pytest_fmu_mt.fmu.layout import Channel, EventMode, Failure, Run, Stage
from pytest_fmu_mt.fmu.python_host import logs
from pytest_fmu_mt.fmu.python_host.library import CFunction, Library

MOST_EVENT_ITERATIONS = 10_000


class Transfer:
    """A channel, with the arguments of its call made ready."""

    def __init__(self, library: Library, handle: c_void_p, channel: Channel, steps: int) -> None:
        self._library = library
        self.name = library.text(channel.function).decode()
        self.function: CFunction = library.required(self.name)
        self.values, self.stride, self.changed_offset = channel.values, channel.stride, channel.changed
        self.changed = bytearray(
            library.memory[channel.changed : channel.changed + max(steps, 1)] if channel.changed else 0
        )
        self.before: tuple[object, ...] = (
            handle,
            library.pointer(channel.references),
            c_size_t(channel.reference_count),
            *([library.pointer(channel.sizes)] if channel.sizes else []),
        )
        self.after = () if library.is_fmi2 else (c_size_t(channel.value_count),)
        if channel.is_text:
            pointers = (ctypes.c_int64 * channel.value_count).from_buffer(library.memory, channel.values)
            pointers[:] = [offset + ctypes.addressof(library.job) for offset in pointers]

    def __call__(self, row: int) -> None:
        status = self.function(*self.before, byref(self._library.job, self.values + row * self.stride), *self.after)
        if status:
            self._library.check(status, self.name)


class Instance(ABC):
    def __init__(self, library: Library, run: Run) -> None:
        self.library = library
        self.job = library.job
        self.run = run
        self.job.time = run.start_time
        self.job.stage = Stage.INSTANTIATING
        self.uses_events = self.job.event_mode == EventMode.NEEDED
        self.handle = self._instantiate()
        # Some FMUs heed only this call, and others only the argument at instantiation.
        if self.job.logging and (set_logging := library.optional("SetDebugLogging")):
            set_logging(self.handle, True, c_size_t(0), None)
        self.inputs = self._transfers(run.inputs)
        self.outputs = self._transfers(run.outputs)
        self.changes: set[int] = set()  # the steps before which an input is set

    @abstractmethod
    def steps(self, first: int, end: int, outputs: Sequence[Transfer]) -> Iterator[None]:
        """Take the steps from `first` up to `end`, pausing before each, and record `outputs` after each."""

    def advance(self, first: int, end: int, outputs: Sequence[Transfer]) -> None:
        for _ in self.steps(first, end, outputs):
            pass

    def simulate(self) -> None:
        self.enter_initialisation()
        self.finish_initialisation()
        first = max(self.run.rewind_to, 0)
        if self.run.rewind_to >= 0:
            self.advance(0, first, self.outputs)
            self.run_on_and_rewind(first)
        self.advance(first, self.run.steps, self.outputs)
        if not self.run.next:
            self.job.stage = Stage.DONE
        self.end()

    def change_marker(self, changed_offset: int) -> Callable[[int], None]:
        """A function with which a master has that input channel set before a step."""
        flags = next(transfer.changed for transfer in self.inputs if transfer.changed_offset == changed_offset)
        add = self.changes.add

        def mark(step: int) -> None:
            flags[step] = 1
            add(step)

        return mark

    def exchange_start_values(self, sent_channels: int) -> None:
        """In initialisation mode, set the inputs and read that many of the last output channels."""
        for transfer in (*self.inputs, *self.outputs[len(self.outputs) - sent_channels :]):
            transfer(0)

    def finish_initialisation(self) -> None:
        self.exit_initialisation()
        for output in self.outputs:
            output(0)
        self.job.stage = Stage.STEPPING

    def end(self) -> None:
        for name in ("Terminate", "FreeInstance"):
            if function := self.library.optional(name):
                function(self.handle)

    def grid_point(self, k: int) -> float:
        return float(self.run.start_time + k * self.run.step_size)

    def enter_initialisation(self) -> None:
        tolerance = self.run.tolerance
        experiment = (
            tolerance > 0,
            c_double(tolerance),
            c_double(self.run.start_time),
            True,
            c_double(self.run.stop_time),
        )
        if self.library.is_fmi2:
            self.call("SetupExperiment", *experiment)
        self.job.stage = Stage.SETTING
        for transfer in (*self._transfers(self.run.parameters), *(self.inputs if self.job.early_inputs else ())):
            transfer(0)
        self.job.stage = Stage.INITIALISING
        self.call("EnterInitializationMode", *(() if self.library.is_fmi2 else experiment))
        for transfer in self.inputs:
            transfer(0)

    def exit_initialisation(self) -> None:
        self.call("ExitInitializationMode")

    def run_on_and_rewind(self, step: int) -> None:
        state, name = c_void_p(), "FMUstate" if self.library.is_fmi2 else "FMUState"
        self.call(f"Get{name}", byref(state))
        self.advance(step, self.run.steps, ())
        self.call(f"Set{name}", state)
        # Inputs need not be part of the saved state.
        for transfer in self.inputs:
            transfer.changed[step] = 1 in transfer.changed[step:]

    def call(self, name: str, *arguments: object) -> None:
        self.library.check(self.library.required(name)(self.handle, *arguments), name)

    def _transfers(self, offset: int) -> list[Transfer]:
        channels = self.library.linked(Channel, offset)
        return [Transfer(self.library, self.handle, channel, self.run.steps) for channel in channels]

    def _instantiate(self) -> c_void_p:
        library = self.library
        name, token, resources = map(library.pointer, (self.job.identifier, self.job.token, self.job.resources))
        is_co_simulation, logging = not self.run.solver, bool(self.job.logging)
        arguments: tuple[object, ...]
        if library.is_fmi2:
            function_name = "Instantiate"
            arguments = (name, is_co_simulation, token, resources, logs.FMI2_CALLBACKS, False, logging)
        elif is_co_simulation:
            function_name = "InstantiateCoSimulation"
            flags = (False, logging, self.uses_events, False)
            arguments = (name, token, resources, *flags, None, c_size_t(0), None, logs.log_fmi3, None)
        else:
            function_name = "InstantiateModelExchange"
            arguments = (name, token, resources, False, logging, None, logs.log_fmi3)
        function = library.required(function_name)
        function.restype = c_void_p
        if handle := function(*arguments):
            return c_void_p(handle)
        if self.uses_events or self.job.event_mode == EventMode.ABSENT:
            library.give_up(Failure.NO_INSTANCE, library.full_name(function_name))
        self.uses_events = True
        return self._instantiate()
