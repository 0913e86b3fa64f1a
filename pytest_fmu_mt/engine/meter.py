"""Counts the simulations and steps of each phase of a run."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum


class Phase(StrEnum):
    GENERATION = "generation"
    PROBING = "probing"
    TESTS = "test_execution"
    SEARCH = "search"
    SANITY = "sanity"
    MUTATION = "mutation"
    BASELINE = "baseline"


@dataclass(frozen=True)
class Cost:
    simulations: int = 0
    steps: int = 0  # that those simulations were asked to take
    reused: int = 0  # runs that --mt-cache served instead

    def __add__(self, other: Cost) -> Cost:
        return Cost(self.simulations + other.simulations, self.steps + other.steps, self.reused + other.reused)


class Meter:
    """May be added to from any thread."""

    def __init__(self) -> None:
        self.phase = Phase.TESTS
        self._costs = dict.fromkeys(Phase, Cost())
        self._lock = threading.Lock()

    @property
    def costs(self) -> dict[Phase, Cost]:
        """Of the phases that asked for a run."""
        return {phase: cost for phase, cost in self._costs.items() if cost != Cost()}

    @property
    def total(self) -> Cost:
        return sum(self._costs.values(), Cost())

    def add(self, phase: Phase, cost: Cost) -> None:
        with self._lock:
            self._costs[phase] += cost

    @contextmanager
    def during(self, phase: Phase) -> Iterator[None]:
        """Count the runs that are begun inside under `phase`. A phase within another belongs to the outer one."""
        outer = self.phase
        self.phase = phase if outer is Phase.TESTS else outer
        try:
            yield
        finally:
            self.phase = outer
