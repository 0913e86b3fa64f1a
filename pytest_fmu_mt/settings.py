"""What a run was asked to do."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pytest_fmu_mt.limits import Limits

DEFAULT_MODEL = "gpt-5.4-mini"
DEFAULT_EFFORTS = {
    "extractor": "none",
    "mr_generator": "medium",
    "mr_refiner": "high",
    "test_generator": "low",
    "test_validator": "medium",
}
AGENTS = tuple(DEFAULT_EFFORTS)


def resolve_provider(choice: str) -> str:
    if choice != "auto":
        return choice
    keys = ("OPENAI_API_KEY", "OPENAI_BASE_URL", "AZURE_OPENAI_ENDPOINT")
    return "openai" if any(os.environ.get(key) for key in keys) else "rules"


@dataclass(frozen=True)
class Source:
    """An FMU with its documents and its relations folder."""

    fmu: Path
    specs: tuple[Path, ...]
    folder: Path | None  # None for mrs/<modelIdentifier> in one of `bases`
    bases: tuple[Path, ...]  # the first that has such a folder is used, else the first


@dataclass(frozen=True, kw_only=True)
class Settings:
    sources: tuple[Source, ...] = ()
    cwd: Path = field(default_factory=Path.cwd)
    limits: Limits = field(default_factory=Limits)
    generate: bool = False
    frozen: bool = False
    approved_only: bool = False
    sanity: bool = False
    strict: bool = False
    explore: int = 0
    mutation: str = "recorded"
    fail_under: Mapping[str | None, float] = field(default_factory=dict)  # None stands for every set that was run
    coverage_under: float | None = None
    timeout: float = 120.0
    seed: int = 0
    workers: int | None = None
    json: Path | None = None
    html: Path | None = None
    traces: str = "failed"
    baseline: Path | None = None
    baseline_tolerance: float = 0.01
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

    def shown(self, path: Path | str) -> str:
        """`path` as the user would type it."""
        path = Path(path)
        return (path.relative_to(self.cwd) if path.is_relative_to(self.cwd) else path).as_posix()
