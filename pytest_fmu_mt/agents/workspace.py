"""What every agent works with: the settings, the provider, the bench and the journal."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from typing import ParamSpec, TypeVar

from pytest_fmu_mt.agents.journal import Journal
from pytest_fmu_mt.agents.provider import BudgetSpent, Provider
from pytest_fmu_mt.engine import Bench
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.files import safe_name
from pytest_fmu_mt.settings import Settings

P = ParamSpec("P")
T = TypeVar("T")


class Workspace:
    def __init__(self, settings: Settings, provider: Provider, bench: Bench, progress: Callable[[str], None]) -> None:
        self.settings, self.provider, self.bench, self.progress = settings, provider, bench, progress
        abbreviation = settings.system_abbreviation or bench.system.interface.model_identifier
        self.journal = Journal(settings.output_dir / safe_name(abbreviation))
        self.budget_spent: BudgetSpent | None = None
        # The rules give the same answer every time, so that neither a second try nor a cross-check adds anything.
        self.offline = provider.name == "rules"

    def ask(self, round: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> T | None:
        """Call a method of the provider's. Gives None from when its budget is spent."""
        if self.budget_spent:
            return None
        before = self._calls()
        try:
            return round(*arguments, **options)
        except BudgetSpent as error:
            self.budget_spent = error
            self.journal.warn(f"{error}; generation stopped early")
            return None
        finally:
            self.journal.figures.rounds += self._calls() > before

    @contextmanager
    def recording(self) -> Iterator[None]:
        """Close the journal after the block, with the provider's costs and the error that ended it, if any."""
        journal, provider = self.journal, self.provider
        try:
            yield
        except MtError as error:
            journal.decide(f"give up in the phase '{journal.phase}'", str(error))
            raise
        finally:
            journal.figures.provider, journal.figures.model = provider.name, provider.origin.get("model")
            journal.figures.usage = deepcopy(dict(provider.usage))
            journal.figures.warnings += provider.warnings
            journal.close()

    def _calls(self) -> int:
        return sum(usage.calls for usage in self.provider.usage.values())
