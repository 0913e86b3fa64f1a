"""What generation can be told."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

DEFAULT_MODEL = "gpt-5.4-mini"
DEFAULT_EFFORTS = {
    "extractor": "none",
    "mr_generator": "medium",
    "mr_refiner": "high",
    "test_generator": "low",
    "test_validator": "medium",
}
AGENTS = tuple(DEFAULT_EFFORTS)


@dataclass(frozen=True)
class GenerationSettings:
    provider: str = "rules"  # or "openai"
    model: str = DEFAULT_MODEL
    agent_models: Mapping[str, str] = field(default_factory=dict)  # where an agent's differs from `model`
    agent_efforts: Mapping[str, str] = field(default_factory=dict)  # where it differs from DEFAULT_EFFORTS
    system_name: str | None = None  # by default the FMU's model name
    system_abbreviation: str | None = None  # by default its model identifier
    output_dir: Path = Path(".fmu-mt")  # the artefacts of every phase, and the cache of calls
    schedule: str = "adaptive"  # or "fixed", the paper's
    iterations: int = 5
    mrs_per_iteration: int = 5
    tests_per_mr: int = 5
    repair_attempts: int = 2
    concurrency: int = 8
    max_calls: int | None = None
    max_tokens: int | None = None
    llm_timeout: float = 600.0
    small_model: bool = False  # short prompts with examples, one requirement a call


def resolve_provider(choice: str) -> str:
    if choice != "auto":
        return choice
    keys = ("OPENAI_API_KEY", "OPENAI_BASE_URL", "AZURE_OPENAI_ENDPOINT")
    return "openai" if any(os.environ.get(key) for key in keys) else "rules"
