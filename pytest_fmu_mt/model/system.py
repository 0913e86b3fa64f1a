"""The system under test, as everything above the FMI layer sees it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from pytest_fmu_mt.limits import Limits
from pytest_fmu_mt.model.runs import Plan, Recording
from pytest_fmu_mt.model.variables import Interface


@dataclass(frozen=True)
class Capabilities:
    """What a plan may ask of a system, beyond an ordinary run."""

    interfaces: tuple[str, ...]  # values of Plan.interface; the default comes first
    any_step: bool  # the step may be made as fine as one likes
    rewinds: bool  # Plan.rewind_to
    several_instances: bool  # Plan.after


class Runner(Protocol):
    """Simulates one system. `run` may be called from many threads, and `close` interrupts them."""

    @property
    def workers(self) -> int:
        """How many runs can go on at once."""

    @property
    def engine(self) -> str:
        """What steps the system, in words."""

    @property
    def warnings(self) -> Sequence[str]: ...

    def warnings_about(self, plan: Plan) -> Sequence[str]:
        """Those that hold wherever this plan's finished run is used. The rest concern this process or other runs."""

    def run(self, plan: Plan) -> Recording:
        """Return `plan.steps + 1` rows of each of the plan's outputs, or raise SimulationError."""

    def close(self) -> None: ...


class System(Protocol):
    @property
    def interface(self) -> Interface: ...

    @property
    def sha256(self) -> str:
        """Its identity: two systems with one hash behave alike."""

    @property
    def capabilities(self) -> Capabilities: ...

    def runner(self, timeout: float, workers: int | None, limits: Limits) -> Runner:
        """Make a runner, which starts no process before its first run."""
