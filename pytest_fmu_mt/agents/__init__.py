"""From documents to relations: a coordinator, and the five agents that it calls in turn."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from pytest_fmu_mt.errors import MtError

if TYPE_CHECKING:
    from pytest_fmu_mt.agents.provider import Provider
    from pytest_fmu_mt.documents.content import Document
    from pytest_fmu_mt.engine import Bench
    from pytest_fmu_mt.results.model import GenerationFigures
    from pytest_fmu_mt.settings import Settings


def generate(
    settings: Settings,
    bench: Bench,
    documents: list[Document],
    folder: Path,
    progress: Callable[[str], None] = lambda _: None,
    provider: Provider | None = None,
) -> GenerationFigures:
    """Make the relations of `folder` from `documents`, or bring them up to date. An error leaves it as it was."""
    from pytest_fmu_mt.agents.coordinator import coordinate
    from pytest_fmu_mt.agents.workspace import Workspace

    provider = provider or make_provider(settings, folder)
    return coordinate(Workspace(settings, provider, bench, progress), documents, folder)


def make_provider(settings: Settings, folder: Path) -> Provider:
    if settings.provider == "rules":
        from pytest_fmu_mt.agents.offline import RulesProvider

        return RulesProvider()
    if settings.provider == "openai":
        from pytest_fmu_mt.agents.llm.online import LlmProvider
        from pytest_fmu_mt.agents.llm.rounds import Rounds

        return LlmProvider(settings, Rounds(settings))
    if settings.provider == "files":
        from pytest_fmu_mt.agents.llm.exchange import Exchange
        from pytest_fmu_mt.agents.llm.online import LlmProvider

        return LlmProvider(settings, Exchange(settings, folder))
    raise MtError(f"unknown provider '{settings.provider}'; choose files, openai or rules")
