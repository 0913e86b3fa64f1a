"""The status of each requirement that a generation works on, and why one has no MR."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import TypeVar

from pytest_fmu_mt.agents.journal import Journal
from pytest_fmu_mt.agents.provider import Assignment, Proposals
from pytest_fmu_mt.agents.survey import Stock
from pytest_fmu_mt.relations.claims import Claim
from pytest_fmu_mt.relations.mr import Plain, Requirement

T = TypeVar("T")


class Standing(Enum):
    OPEN = auto()
    ANSWERED = auto()  # by a new MR, or by one that was already there, even if rejected
    UNTESTABLE = auto()


@dataclass(frozen=True)
class Dropped:
    """What an agent gives back in place of an MR that goes no further."""

    label: str
    requirements: Sequence[str]
    reason: str
    repeat: bool = False  # its requirements need no further attempt
    faulty: bool = False  # it leaves something unchecked, so the user is told
    written: Plain | None = None


@dataclass
class _Account:
    standing: Standing = Standing.OPEN
    attempts: int = 0
    reason: str = ""  # why it has no MR


class Ledger:
    """A requirement starts open, and keeps the first other standing that it gets."""

    def __init__(self, stock: Stock, journal: Journal) -> None:
        self._journal = journal
        self.faulty: list[Dropped] = []
        self._requirements = stock.requirements
        self._accounts = {id: _Account() for id in stock.pending}
        self._cited = {id for stored in stock.kept if not stored.rejected for id in stored.requirements}

    @property
    def open(self) -> list[str]:
        return [id for id, account in self._accounts.items() if account.standing is Standing.OPEN]

    @property
    def testable(self) -> list[str]:
        return [id for id, account in self._accounts.items() if account.standing is not Standing.UNTESTABLE]

    def attempts(self, id: str) -> int:
        return self._accounts[id].attempts

    def note_attempt(
        self, assignment: Assignment, answer: Proposals, offline_reading: Callable[[Requirement], Collection[Claim]]
    ) -> None:
        """Note the reasons given. `testable: false` shrinks what coverage counts, so it must be beyond doubt."""
        for requirement in assignment.requirements:
            self._accounts[requirement.id].attempts += 1
        for id in self._accounts.keys() & answer.unsure:
            self._accounts[id].reason = answer.unsure[id]
        uncited = set(self.open) - self._cited
        for id in (id for id in answer.untestable if id in uncited):
            account, reason = self._accounts[id], answer.untestable[id]
            if not reason.strip():
                account.reason = "it was called untestable, with no reason given"
            elif offline_reading(self._requirements[id]):
                account.reason = f"it was called untestable ({reason}), but the offline rules find an MR in it"
            else:
                account.reason, account.standing = reason, Standing.UNTESTABLE
            outcome = "still open" if account.standing is Standing.OPEN else "untestable"
            self._journal.decide(f"{id} is {outcome}", account.reason)

    def note_cited(self, ids: Iterable[str]) -> None:
        """Note that an MR which will be run cites these."""
        self._cited.update(cited := set(ids))
        self._answer(cited)

    def sift(self, outcomes: Iterable[T | Dropped]) -> list[T]:
        """Note the MRs that were dropped, and give the others."""
        kept = []
        for outcome in outcomes:
            if isinstance(outcome, Dropped):
                self._note_dropped(outcome)
            else:
                kept.append(outcome)
        return kept

    def as_listed(self, requirement: Requirement, *, cut_short: bool) -> Requirement:
        """The requirement for requirements.yaml. `cut_short` says that the budget ran out."""
        account = self._accounts.get(requirement.id)
        if account is None:
            return requirement
        requirement = replace(requirement, unfinished=False, unbound=())
        if requirement.id in self._cited:
            return replace(requirement, reason=None)
        if cut_short and account.standing is Standing.OPEN:
            return replace(requirement, reason="generation ran out of budget before it was done", unfinished=True)
        reason = account.reason or f"no MR was proposed for it in {account.attempts} attempts"
        return replace(requirement, testable=account.standing is not Standing.UNTESTABLE, reason=reason)

    def _note_dropped(self, dropped: Dropped) -> None:
        self._journal.figures.mrs_dropped += 1
        self._journal.decide(f"drop {dropped.label}", dropped.reason)
        for id in self._accounts.keys() & dropped.requirements:
            self._accounts[id].reason = f"the MR proposed for it was dropped: {dropped.reason}"
        if dropped.repeat:
            self._answer(dropped.requirements)
        if dropped.faulty:
            self.faulty.append(dropped)
            cited = ", ".join(dropped.requirements) or "no requirement"
            self._journal.warn(f"an MR for {cited} was dropped: {dropped.reason}")

    def _answer(self, ids: Iterable[str]) -> None:
        for id in set(self.open).intersection(ids):
            self._accounts[id].standing = Standing.ANSWERED
