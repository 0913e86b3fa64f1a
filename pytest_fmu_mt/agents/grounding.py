"""Holds a proposed MR to the FMU's interface and to the requirements that it cites."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from pytest_fmu_mt import english
from pytest_fmu_mt.agents.forbidden import called_beyond_declared
from pytest_fmu_mt.agents.journal import Journal
from pytest_fmu_mt.agents.ledger import Dropped
from pytest_fmu_mt.agents.provider import Brief
from pytest_fmu_mt.agents.stated_numbers import NumberCheck
from pytest_fmu_mt.english import cues
from pytest_fmu_mt.errors import InputError, suggest
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.claims import Claim, claims_of, contradicted_outputs
from pytest_fmu_mt.relations.kinds import KINDS
from pytest_fmu_mt.relations.mr import MetamorphicRelation, Plain, Requirement
from pytest_fmu_mt.store.mr_file import read_mr

# What only the coordinator or a person may set.
_RESERVED = ("version", "id", "status", "known_failure", "simulation", "tests", "quotes", "feedback", "origin")
_NOT_GIVEN = "which the document does not give"


@dataclass(frozen=True)
class Proposal:
    """A proposed MR, as written and as read, with what the checks and the refiner make of it."""

    written: Plain
    mr: MetamorphicRelation | None = None  # None if it cannot be read
    claims: frozenset[Claim] = frozenset()
    problems: tuple[str, ...] = ()  # go back to the refiner
    flags: tuple[str, ...] = ()  # go to the person who reviews it
    doubts: tuple[str, ...] = ()  # those flags that the refiner is told of too
    feedback: tuple[str, ...] = ()
    review_due: bool = False

    @property
    def requirements(self) -> Sequence[str]:
        if self.mr:
            return self.mr.requirements
        cited = self.written.get("requirements")
        return [str(id) for id in cited] if isinstance(cited, list) else []

    @property
    def label(self) -> str:
        return f"'{self.written.get('scenario', 'a proposal')}'"

    def dropped(self, reason: str, *, repeat: bool = False) -> Dropped:
        return Dropped(self.label, self.requirements, reason, repeat, faulty=bool(self.problems), written=self.written)


def read_proposal(written: Plain, interface: Interface) -> MetamorphicRelation:
    return read_mr({"id": "MR", **written}, interface)


def record_checks(journal: Journal, proposals: Sequence[Proposal]) -> None:
    journal.save("checks", [{"mr": p.label, "problems": p.problems, "flags": p.flags} for p in proposals])


class ProposalChecker:
    def __init__(
        self, brief: Brief, rejected_parts: Callable[[Proposal], Iterable[str]], *, cross_check: bool = True
    ) -> None:
        self._rejected_parts = rejected_parts
        self._cross_check = cross_check
        self._brief = brief
        self._variables = brief.interface.variables
        self._requirements = {requirement.id: requirement for requirement in brief.extraction.requirements}
        self._readings: dict[str, frozenset[Claim]] = {}
        self._numbers = NumberCheck(brief)

    def check(self, answered: Plain) -> Proposal:
        """Read an MR as a provider wrote it, less the keys that it may not set, and find what is wrong with it."""
        written = {key: copy.deepcopy(value) for key, value in answered.items() if key not in _RESERVED}
        written.pop("beyond_declared", None)
        try:
            mr = read_proposal(written, self._brief.interface)
        except InputError as error:
            if not (names := called_beyond_declared(written, self._brief.interface, self._requirements)):
                return Proposal(written, problems=tuple(problem.message for problem in error.problems))
            written["beyond_declared"] = names
            mr = read_proposal(written, self._brief.interface)
        if citations := tuple(self._citation_problems(mr)):
            return Proposal(written, problems=citations)
        proposal = Proposal(written, mr, claims_of(mr, self._brief.interface))
        cited = [self._requirements[id] for id in mr.requirements]
        text = " ".join(requirement.quote for requirement in cited)
        problems: list[str] = []
        doubts: list[str] = []
        for expectation, number in self._numbers.unfounded(written, mr, cited):
            fault = f"{expectation.output}: {number.what} of {expectation.kind} is {number}, {_NOT_GIVEN}"
            # A formula may hold a number that was worked out, so that a person is asked and nothing is lost.
            if number.in_expression:
                doubts.append(fault)
            else:
                problems.append(
                    f"{fault}; use the document's value, or state this one, with its number, under `assumptions`"
                )
        doubts = list(dict.fromkeys(doubts))
        problems += self._setpoint_problems(mr, text)
        flags = [*doubts, *self._disagreements(proposal.claims, cited)]
        (flags if cues.speaks_of_lasting(text) else problems).extend(self._passing_effects(mr, text))
        return replace(
            proposal, problems=(*problems, *self._rejected_parts(proposal)), flags=tuple(flags), doubts=tuple(doubts)
        )

    def offline_reading(self, requirement: Requirement) -> frozenset[Claim]:
        """What the offline rules take the requirement to claim; nothing where they are not sure."""
        if not self._cross_check:
            return frozenset()
        if requirement.id not in self._readings:
            claims: set[Claim] = set()
            for written in self._reader.read(requirement).proposals:
                with suppress(InputError):
                    claims |= claims_of(read_proposal(written, self._brief.interface), self._brief.interface)
            self._readings[requirement.id] = frozenset(claims)
        return self._readings[requirement.id]

    @cached_property
    def _reader(self) -> english.Interpreter:
        return english.Interpreter(self._brief.documents, self._brief.interface, self._brief.extraction.requirements)

    def _citation_problems(self, mr: MetamorphicRelation) -> Iterator[str]:
        if not mr.requirements:
            yield "it cites no requirement; list under `requirements` the ids that it checks"
        for id in mr.requirements:
            if id not in self._requirements:
                yield f"it cites '{id}', which is not a requirement{suggest(id, self._requirements)}"

    def _setpoint_problems(self, mr: MetamorphicRelation, text: str) -> Iterator[str]:
        if all(KINDS[each.kind].each_run and KINDS[each.kind].each_sample for each in mr.template.then):
            return  # an invariant names no cause, and holds under any
        for variable in (self._variables[name] for name in mr.template.when):
            if variable.setpoint and not cues.names_setpoint(text, variable):
                yield f"it changes the set-point {variable.name}, which the cited text does not name; leave it alone"

    def _passing_effects(self, mr: MetamorphicRelation, text: str) -> Iterator[str]:
        for expectation in (r for r in mr.template.then if KINDS[r.kind].lasting_sign):
            if word := cues.passing_effect(text, self._variables[expectation.output]):
                output, kind = expectation.output, expectation.kind
                yield f"{output}: the text says '{word}', but {kind} claims a difference that lasts"

    def _disagreements(self, claims: frozenset[Claim], cited: list[Requirement]) -> Iterator[str]:
        for requirement in cited:
            for output in contradicted_outputs(claims, self.offline_reading(requirement)):
                yield f"the offline rules read {requirement.id} the other way for {output}"
