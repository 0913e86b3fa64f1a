"""What one generation made and cost."""

from __future__ import annotations

from dataclasses import dataclass, field

STAGES = ("extraction", "mr_generation", "test_generation")


@dataclass
class Usage:
    calls: int = 0
    cached: int = 0
    input_tokens: int = 0
    output_tokens: int = 0


@dataclass
class GenerationFigures:
    mrs_generated: int = 0  # proposed, so the dropped ones too
    mrs_refined: int = 0  # altered by the refiner
    mrs_dropped: int = 0  # refused, or merged into an MR that means the same
    tests_generated: int = 0
    tests_fixed: int = 0
    tests_dropped: int = 0
    iterations: int = 0
    rounds: int = 0  # of calls, one after another
    seconds: dict[str, float] = field(default_factory=lambda: dict.fromkeys(STAGES, 0.0))
    usage: dict[str, Usage] = field(default_factory=dict)  # per agent
    provider: str = ""
    model: str | None = None
    warnings: list[str] = field(default_factory=list)
