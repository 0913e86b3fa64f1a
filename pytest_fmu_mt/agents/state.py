"""What the phases of a generation share."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path

from pytest_fmu_mt.agents.provider import Assignment, Brief
from pytest_fmu_mt.relations.claims import Claim
from pytest_fmu_mt.relations.mr import MetamorphicRelation, Plain, Requirement
from pytest_fmu_mt.traceability.ownership import Existing, Stored


class Phase(Enum):
    SURVEY = "survey"
    EXTRACT = "extract"
    AIM = "aim"
    PROPOSE = "propose"
    REFINE = "refine"
    ADMIT = "admit"
    TEST = "test"
    SAVE = "save"
    DONE = "done"


@dataclass(eq=False)
class Candidate:
    """An MR on its way from proposal to file."""

    proposal: Plain
    relation: MetamorphicRelation | None = None  # the proposal as read, if it can be
    claims: frozenset[Claim] = frozenset()
    problems: tuple[str, ...] = ()
    flags: list[str] = field(default_factory=list)
    feedback: list[str] = field(default_factory=list)
    reviews: int = 0
    altered: bool = False
    id: str = ""  # from when it is admitted
    path: Path | None = None
    written_out: Plain = field(default_factory=dict)  # `simulation` and `tests`
    assumptions: list[str] = field(default_factory=list)  # that writing it out added

    @property
    def requirements(self) -> list[str]:
        if self.relation:
            return list(self.relation.requirements)
        cited = self.proposal.get("requirements")
        return [str(id) for id in cited] if isinstance(cited, list) else []

    @property
    def label(self) -> str:
        return self.id or f"'{self.proposal.get('scenario', 'a proposal')}'"

    @property
    def content(self) -> Plain:
        """What decides how it is run."""
        return {"id": self.id, **self.proposal, **self.written_out}


@dataclass
class State:
    existing: Existing
    brief: Brief
    variables: Plain = field(default_factory=dict)  # for model.yaml
    model_text: str | None = None  # the model.yaml that is there, if facts were written into it
    described: dict[str, str] | None = None  # all that generation has put into model.yaml, once this run has looked
    nominals_assumed: dict[str, bool] = field(default_factory=dict)  # per entry that got a nominal value
    redescribed: set[str] = field(default_factory=set)  # variables whose facts in model.yaml this run changes
    simulation: Plain = field(default_factory=dict)  # for a new model.yaml
    extracted: bool = False
    pending: list[str] = field(default_factory=list)  # the requirements that this run is about
    records: dict[str, Mapping[str, str]] = field(default_factory=dict)  # requirements.yaml's `documents`
    outdated: dict[Stored, str] = field(default_factory=dict)  # with the reason
    kept: list[Stored] = field(default_factory=list)
    retired: list[Stored] = field(default_factory=list)  # outdated drafts, to be replaced or removed
    accepted: list[Candidate] = field(default_factory=list)
    assignment: Assignment = field(default_factory=lambda: Assignment(()))
    batch: list[Candidate] = field(default_factory=list)  # this iteration's
    generations: list[list[Candidate]] = field(default_factory=list)  # what each iteration gained
    attempts: Counter[str] = field(default_factory=Counter)  # how often each requirement was aimed at
    probed: set[str] = field(default_factory=set)  # variables whose surviving faults were looked into
    answered: set[str] = field(default_factory=set)  # requirements met by an MR that was already there
    untestable: set[str] = field(default_factory=set)
    reasons: dict[str, str] = field(default_factory=dict)  # per requirement: why it has no MR

    @property
    def requirements(self) -> dict[str, Requirement]:
        return {requirement.id: requirement for requirement in self.brief.extraction.requirements}

    @property
    def cited(self) -> set[str]:
        """By an MR that will be run."""
        live = [stored for stored in self.kept if not stored.rejected]
        return {id for mr in live for id in mr.requirements} | {id for mr in self.accepted for id in mr.requirements}

    @property
    def uncovered(self) -> list[str]:
        done = self.answered | self.untestable | {id for candidate in self.accepted for id in candidate.requirements}
        return [id for id in self.pending if id not in done]
