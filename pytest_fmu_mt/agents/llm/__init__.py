"""The provider that asks a language model. It is in `online`, so that `destination` needs no import of openai."""

from pytest_fmu_mt.agents.llm.endpoint import destination

__all__ = ["destination"]
