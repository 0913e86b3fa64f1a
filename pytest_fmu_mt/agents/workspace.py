"""What every phase works with: the settings, the provider, the bench and the record."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

from pytest_fmu_mt.agents.journal import Artefacts
from pytest_fmu_mt.agents.provider import BudgetSpent, Provider
from pytest_fmu_mt.results.generation import GenerationFigures
from pytest_fmu_mt.settings import Settings

if TYPE_CHECKING:
    from pytest_fmu_mt.engine import Bench

T = TypeVar("T")


@dataclass
class Workspace:
    settings: Settings
    provider: Provider
    bench: Bench
    artefacts: Artefacts
    figures: GenerationFigures
    progress: Callable[[str], None]
    budget_spent: BudgetSpent | None = None

    @property
    def offline(self) -> bool:
        """The rules give the same answer every time, so that neither a second try nor a cross-check adds anything."""
        return self.provider.name == "rules"

    def ask(self, round: Callable[[], T]) -> T | None:
        """One round of the provider's; None from when its budget is spent."""
        if self.budget_spent:
            return None
        before = self._calls()
        try:
            return round()
        except BudgetSpent as error:
            self.budget_spent = error
            self.warn(f"{error}; generation stopped early")
            return None
        finally:
            self.figures.rounds += self._calls() > before

    def save(self, name: str, content: object) -> None:
        self.artefacts.save(f"{self.step}/{name}", content)

    @property
    def step(self) -> str:
        """The folder of the artefacts that are being made."""
        return f"{self.figures.iterations:02d}-{'iteration' if self.figures.iterations else 'extraction'}"

    def decide(self, decision: str, reason: str) -> None:
        self.artefacts.decide(self.figures.iterations, decision, reason)

    def warn(self, warning: str) -> None:
        if warning not in self.figures.warnings:
            self.figures.warnings.append(warning)

    def _calls(self) -> int:
        return sum(usage.calls for usage in self.provider.usage.values())
