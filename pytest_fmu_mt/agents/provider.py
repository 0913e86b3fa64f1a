"""The one interface behind which an LLM and the offline rules do the work that needs language.

A provider only proposes, in the plain form that files are written in. The agents read that, check names, units,
ranges, quotes, duplicates and timing, and send what fails back as `problems`.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from pytest_fmu_mt.documents.content import Document
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.mr import Plain, Requirement
from pytest_fmu_mt.results.model import Usage


class BudgetSpent(MtError):
    """The allowed calls or tokens are used up. Finished work is kept."""


@dataclass(frozen=True)
class Relationship:
    """A cause and its effect, as the document states them."""

    id: str
    cause: str
    effect: str
    statement: str
    quote: str


@dataclass(frozen=True)
class Extraction:
    summary: str
    requirements: tuple[Requirement, ...]  # the test conditions; id is "" where the document gives none
    relationships: tuple[Relationship, ...] = ()
    variables: Plain = field(default_factory=dict)  # model.yaml's `variables`
    variable_quotes: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Brief:
    """What every agent after the extractor knows: checked facts, with ids assigned and model.yaml merged in."""

    documents: tuple[Document, ...]
    interface: Interface
    extraction: Extraction


@dataclass(frozen=True)
class Assignment:
    """What one round of MR generation aims at."""

    requirements: tuple[Requirement, ...]
    limit: int | None = None  # at most this many MRs; None for as many as the requirements need
    history: tuple[Plain, ...] = ()  # MRs not to repeat: the last three generations, and rejected ones
    weak_spots: tuple[str, ...] = ()  # faults that no test notices yet, in words; never values from the model


@dataclass(frozen=True)
class Proposals:
    """`relations` are shaped like MR files without version, id, simulation and tests."""

    relations: tuple[Plain, ...] = ()
    untestable: Mapping[str, str] = field(default_factory=dict)  # requirement id: why no simulation can test it
    unsure: Mapping[str, str] = field(default_factory=dict)  # requirement id: why it got no MR although it might


@dataclass(frozen=True)
class Draft:
    relation: Plain
    problems: tuple[str, ...] = ()  # what code found wrong with it


@dataclass(frozen=True)
class Refinement:
    relation: Plain
    feedback: str
    dropped: bool = False


@dataclass(frozen=True)
class Validation:
    test: Plain  # an entry of `tests`
    summary: str
    fixed: bool = False
    dropped: bool = False


class Provider(Protocol):
    """Each method is one round: a provider splits its work into calls, and makes them at the same time."""

    name: str

    @property
    def origin(self) -> Mapping[str, str]:
        """Who made the MRs: the provider, and the model that the server says answered."""

    @property
    def usage(self) -> Mapping[str, Usage]:
        """Per agent."""

    @property
    def warnings(self) -> Sequence[str]:
        """What the user asked for and did not get."""

    def extract(self, documents: Sequence[Document], interface: Interface, problems: Sequence[str] = ()) -> Extraction:
        """Read the documents. `problems` are what code found wrong with the previous extraction."""

    def propose(self, brief: Brief, assignment: Assignment) -> Proposals: ...

    def refine(self, brief: Brief, drafts: Sequence[Draft]) -> list[Refinement]:
        """Review and repair; one refinement per draft, in order."""

    def design_tests(self, brief: Brief, relations: Sequence[Plain], count: int) -> list[list[Plain]] | None:
        """Per MR (with its `simulation`), its tests; None leaves it to the sampler. The fixed schedule asks."""

    def validate_tests(self, brief: Brief, drafts: Sequence[Draft]) -> list[list[Validation]] | None:
        """Per MR (with its `tests`), a verdict on each; None leaves it to code. The fixed schedule asks."""
