"""Which checked MRs join the folder, and under which ids."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pytest_fmu_mt.agents.state import Candidate, State
from pytest_fmu_mt.relations.claims import Claim, claims_of, contradicted_outputs, covers
from pytest_fmu_mt.traceability.diff import highest_number
from pytest_fmu_mt.traceability.ownership import Stored

_PREFIX = "MR"


@dataclass(frozen=True)
class Refusal:
    reason: str
    final: bool = False  # its requirements need no further attempt


class Admission:
    def __init__(self, state: State) -> None:
        self._state = state
        interface = state.brief.interface
        self._claims = {s: claims_of(s.relation, interface) for s in state.existing.stored if s.relation}

    def repeats(self, candidate: Candidate) -> Refusal | None:
        """Whether it says nothing new: neither in what it claims, nor in what it cites."""
        for stored, common in self._shared_with_rejected(candidate):
            if common == candidate.claims:
                return Refusal(f"it means the same as {stored.id}, which was rejected", final=True)
        for id, claims, cited in self._others():
            if covers(claims, candidate.claims) and set(candidate.requirements) <= set(cited):
                return Refusal(f"it means the same as {id}", final=True)
        return None

    def rejected_parts(self, candidate: Candidate) -> Iterator[str]:
        """Problems for the refiner: a rejected MR must not come back inside a larger one."""
        for stored, common in self._shared_with_rejected(candidate):
            if len(common) >= len(self._claims[stored]) and common != candidate.claims:
                outputs = ", ".join(sorted({claim.output for claim in common}))
                yield f"what it expects of {outputs} was rejected by a reviewer; leave that out"

    def admit(self, candidate: Candidate) -> Refusal | None:
        if refusal := self.repeats(candidate):
            return refusal
        twin = next((other for other in self._state.accepted if covers(other.claims, candidate.claims)), None)
        if twin and twin.relation:
            cited = tuple(dict.fromkeys((*twin.requirements, *candidate.requirements)))
            twin.proposal = twin.proposal | {"requirements": list(cited)}
            twin.relation = replace(twin.relation, requirements=cited)
            twin.flags += [flag for flag in candidate.flags if flag not in twin.flags]
            return Refusal(f"it means the same as '{twin.proposal['scenario']}', which now cites {', '.join(cited)}")
        self._state.accepted.append(candidate)
        return None

    def name(self, candidates: Sequence[Candidate]) -> None:
        """Give each the id and file of the outdated draft that it replaces, else the next free ones."""
        state = self._state
        free = [stored for stored in state.retired if all(stored.id != other.id for other in state.accepted)]
        pairs = [(new, old) for new in candidates for old in free if set(new.requirements) & set(old.requirements)]
        for new, old in sorted(pairs, key=lambda pair: self._likeness(*pair), reverse=True):
            if not new.id and old in free:
                new.id, new.path = old.id, old.path
                free.remove(old)
        taken = [name for stored in state.existing.stored for name in (stored.id, stored.path.name.partition(".")[0])]
        highest = highest_number(_PREFIX, [*taken, *(other.id for other in state.accepted)])
        for number, candidate in enumerate((c for c in candidates if not c.id), highest + 1):
            candidate.id = f"{_PREFIX}{number:03d}"
            candidate.path = state.existing.folder.path / f"{candidate.id}.mr.yaml"

    def conflicts(self, candidate: Candidate) -> Iterator[str]:
        """Flags for the reviewer. Which of two MRs is right is not for code to say."""
        for id, claims, _ in self._others():
            if id != candidate.id and covers(claims, candidate.claims) and any(id == s.id for s in self._state.kept):
                yield f"it means the same as {id}, which could cite its requirements instead"
            for output in contradicted_outputs(candidate.claims, claims):
                yield f"it contradicts {'itself' if id == candidate.id else id} about {output}"

    def _others(self) -> Iterator[tuple[str, frozenset[Claim], Sequence[str]]]:
        for stored in self._state.kept:
            if stored in self._claims and not stored.rejected:
                yield stored.id, self._claims[stored], stored.requirements
        yield from ((other.label, other.claims, other.requirements) for other in self._state.accepted)

    def _shared_with_rejected(self, candidate: Candidate) -> Iterator[tuple[Stored, frozenset[Claim]]]:
        """For the same requirement, another operating point or tolerance does not make it another MR."""
        for stored in (stored for stored in self._state.kept if stored.rejected):
            claims = self._claims[stored]
            related = not stored.requirements or set(stored.requirements) & set(candidate.requirements)
            gists = {claim.gist for claim in claims} if related else set()
            if common := frozenset(claim for claim in candidate.claims if claim in claims or claim.gist in gists):
                yield stored, common

    def _likeness(self, new: Candidate, old: Stored) -> tuple[int, ...]:
        claims = self._claims.get(old, frozenset())
        return (
            len(new.claims & claims),
            len({(c.changes, c.output) for c in new.claims} & {(c.changes, c.output) for c in claims}),
            len({c.output for c in new.claims} & {c.output for c in claims}),
            len(set(new.requirements) & set(old.requirements)),
        )
