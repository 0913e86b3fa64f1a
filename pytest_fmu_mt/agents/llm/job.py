"""The work of one request to a language model, and what gets it answered."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, Protocol, Self, TypeVar

from pydantic import BaseModel

from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.results.model import Usage

Answer = TypeVar("Answer", bound=BaseModel)
Result = TypeVar("Result")


class BadAnswer(MtError):
    """An answer that cannot be used. The message tells the model why."""


@dataclass(frozen=True)
class Question(Generic[Answer]):
    system: str
    user: str
    schema: type[Answer]
    most_tokens: int | None = None


class LlmJob(ABC, Generic[Answer, Result]):
    """The work of one call."""

    agent: ClassVar[str]

    @abstractmethod
    def question(self) -> Question[Answer]: ...

    @abstractmethod
    def read(self, answer: Answer) -> Result:
        """What the answer means; raises BadAnswer if it leaves work undone."""

    def split(self, shorter_request: bool) -> Sequence[Self]:
        """Smaller jobs that do the same work, or none."""
        return ()


class Channel(Protocol):
    """The way to a model: a server, or files that a person carries."""

    usage: dict[str, Usage]  # per agent
    models: set[str]  # that are known to have answered
    warnings: set[str]

    def run(self, jobs: Sequence[LlmJob[Answer, Result]]) -> list[Result]:
        """The results of one round, in the jobs' order."""
