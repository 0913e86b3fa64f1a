"""The periodic input clocks of an FMI 3 instance, which the importer must activate."""

from __future__ import annotations

import math
from ctypes import byref, c_bool, c_int, c_size_t, c_uint32

from pytest_fmu_mt.fmu.layout import Clock
from pytest_fmu_mt.fmu.python_host.instance import Instance

SLACK = 1e-6  # times that differ by less than this share of a step are one instant


class Clocks:
    """Made in initialisation mode, where the FMU tells the intervals that it does not declare."""

    def __init__(self, instance: Instance) -> None:
        self._instance = instance
        self._clocks = list(instance.library.linked(Clock, instance.job.clocks))
        for clock in self._clocks:
            if not clock.interval:
                instance.call("GetIntervalDecimal", *_named(clock), byref(clock, Clock.interval.offset), byref(c_int()))
                if instance.library.optional("GetShiftDecimal"):
                    instance.call("GetShiftDecimal", *_named(clock), byref(clock, Clock.shift.offset))
            clock.due = instance.run.start_time + clock.shift if clock.interval > 0 else math.inf

    @property
    def next_tick(self) -> float:
        return float(min((clock.due for clock in self._clocks), default=math.inf))

    def tick(self) -> None:
        """Activate those that are due. The FMU must be in event mode."""
        for clock in self._clocks:
            if clock.due <= self._present():
                self._instance.call("SetClock", *_named(clock), byref(c_bool(True)))
        self.wind()

    def wind(self) -> None:
        """Find each clock's first tick after the present."""
        for clock in self._clocks:
            if clock.interval > 0:
                first = self._instance.run.start_time + clock.shift
                passed = self._present() - first
                clock.due = first if passed < 0 else first + (int(passed / clock.interval) + 1) * clock.interval

    def _present(self) -> float:
        return float(self._instance.job.time + SLACK * self._instance.run.step_size)


def _named(clock: Clock) -> tuple[object, c_size_t]:
    return byref(c_uint32(clock.reference)), c_size_t(1)
