"""How far an output may lie from what is expected of it."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pytest_fmu_mt import units
from pytest_fmu_mt.model.runs import Series
from pytest_fmu_mt.relations.evidence import DIFFERENCE, Evidence, Rows
from pytest_fmu_mt.relations.mr import Tolerance
from pytest_fmu_mt.relations.noise import ROUND_OFF, floor_per_row, magnitude, noise_floor

_CLEAR_OF_NOISE = 100  # times the floor: an effect that a tolerance should not swallow


@dataclass(eq=False)
class Aim:
    """What one run, or the difference of the two, should be. Every series spans the whole run."""

    evidence: Evidence
    run: str
    expected: Series
    rows: Rows  # the judged ones
    opposite: Series | None = None  # what is expected of the other run, if that tells what the change should do
    origin: Series | None = None  # an operating point that `expected` is measured from
    is_stated: bool = False  # the file claims `expected`, so it counts however small it is

    @cached_property
    def observed(self) -> Series:
        return self.evidence.difference if self.run == DIFFERENCE else self.evidence.output_in(self.run)

    @cached_property
    def floor(self) -> float:
        evidence = self.evidence
        observed = evidence.followup if self.run == DIFFERENCE else self.observed
        return noise_floor(evidence.variable, self._reference, observed[self.rows], (evidence.seed, evidence.followup))

    @cached_property
    def share(self) -> float:
        """The width that a stated or default percentage comes to; 0 if there is none."""
        stated: Tolerance | None = self.evidence.options.get("tolerance")
        if stated is None:
            width = self._default_share()
        else:
            size = magnitude(self.expected[self.rows]) if stated.relative else 0.0
            width = stated.relative * size if size and size > self.floor else 0.0
        return width if math.isfinite(width) else 0.0

    @cached_property
    def tolerance(self) -> Series | float:
        """The allowed difference at each judged row."""
        stated: Tolerance | None = self.evidence.options.get("tolerance")
        if stated is not None and (self.share or not stated.relative):
            width = max(stated.absolute, self.share)
            return width + ROUND_OFF * (width + np.abs(self._reference))
        least = max(self.floor, self.share, stated.absolute if stated else 0.0)
        if self.share or self.evidence.variable.type != "real":
            return least + ROUND_OFF * np.abs(self._reference)
        return floor_per_row(self.evidence.variable, least, self._reference)

    @property
    def width(self) -> float:
        """The tolerance as one number."""
        stated: Tolerance | None = self.evidence.options.get("tolerance")
        return max(self.share, stated.absolute if stated else 0.0) or self.floor

    @property
    def swallows_the_change(self) -> bool:
        """Whether its percentage is wider than all that the change should do, so that a stuck output would pass."""
        if not self.share or not self.expected[self.rows].size:
            return False
        if self._effect > _CLEAR_OF_NOISE * self.floor:
            return self.share > self._effect
        scale = self._temperature
        in_kelvin = scale is not None and not scale.absolute_zero and "tolerance" in self.evidence.options
        return in_kelvin and self.share > float(np.ptp(self.observed[self.evidence.changed_from :]))

    @property
    def claimed_width(self) -> float | None:
        """What its percentage asks for, where the floor is wider since the output is far larger than the claim."""
        evidence = self.evidence
        stated: Tolerance | None = evidence.options.get("tolerance")
        share = stated.relative if stated else evidence.default_tolerance
        if not share or evidence.variable.noise_floor is not None or (self.run != DIFFERENCE and self.origin is None):
            return None
        size = magnitude(self.expected[self.rows] - (0.0 if self.origin is None else self.origin[self.rows]))
        round_off = _CLEAR_OF_NOISE * ROUND_OFF * max(magnitude(self._reference), 1.0)
        width = max(share * size, self.share, stated.absolute if stated else 0.0) + round_off
        return width if size > (round_off if self.is_stated else self.floor) and width < self.floor else None

    @cached_property
    def _reference(self) -> Series:
        return (self.evidence.seed if self.run == DIFFERENCE else self.expected)[self.rows]

    @property
    def _temperature(self) -> units.TemperatureScale | None:
        is_level = self.run != DIFFERENCE and self.origin is None
        return units.temperature_scale(self.evidence.variable) if is_level else None

    @cached_property
    def _effect(self) -> float:
        return 0.0 if self.opposite is None else magnitude(self.expected[self.rows] - self.opposite[self.rows])

    def _default_share(self) -> float:
        """The kind's share of the expected size; of the way travelled where that size is zero or an offset."""
        share, variable = self.evidence.default_tolerance, self.evidence.variable
        if share is None or variable.type in ("boolean", "enumeration"):
            return 0.0
        expected = self.expected[self.rows] - (0.0 if self.origin is None else self.origin[self.rows])
        if not expected.size:
            return 0.0
        size, temperature = magnitude(expected), self._temperature
        if not temperature and size > max(self.floor, share * self._effect):
            return share * size
        travel = max(self._effect, float(np.ptp(expected)))
        if travel <= _CLEAR_OF_NOISE * self.floor:
            departure = (self.observed - self.expected)[self.evidence.changed_from :]
            travel = max(travel, magnitude(departure[np.isfinite(departure)]))
        return share * max(travel, temperature.one_kelvin if temperature else 0.0)
