"""The provider that asks a language model. `destination` is light; `LlmProvider` imports openai when first named."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pytest_fmu_mt.agents.llm.endpoint import destination

if TYPE_CHECKING:
    from pytest_fmu_mt.agents.llm.provider import LlmProvider

__all__ = ["LlmProvider", "destination"]


def __getattr__(name: str) -> object:
    if name != "LlmProvider":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from pytest_fmu_mt.agents.llm.provider import LlmProvider

    return LlmProvider
