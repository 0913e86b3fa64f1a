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

    return coordinate(Workspace(settings, provider or make_provider(settings), bench, progress), documents, folder)


def make_provider(settings: Settings) -> Provider:
    if settings.provider == "rules":
        from pytest_fmu_mt.agents.offline import RulesProvider

        return RulesProvider()
    if settings.provider == "openai":
        from pytest_fmu_mt.agents.llm.online import LlmProvider

        return LlmProvider(settings)
    raise MtError(f"unknown provider '{settings.provider}'; choose openai or rules")
