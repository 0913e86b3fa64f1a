"""Turns reviewed proposals into the folder's new MRs: without repeats, and with ids."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from pytest_fmu_mt.agents.finishing import finished
from pytest_fmu_mt.agents.grounding import Proposal, read_proposal
from pytest_fmu_mt.agents.journal import Journal
from pytest_fmu_mt.agents.ledger import Dropped
from pytest_fmu_mt.agents.survey import Stock
from pytest_fmu_mt.relations.claims import Claim, claims_of, contradicted_outputs, covers
from pytest_fmu_mt.relations.mr import MetamorphicRelation, Plain, Simulation
from pytest_fmu_mt.traceability.diff import highest_number
from pytest_fmu_mt.traceability.ownership import Stored

_PREFIX = "MR"
_UNREVIEWED = "the refiner did not see it, since the budget was spent"


@dataclass(frozen=True)
class Admitted:
    """A sound, new MR on its way to a file."""

    written: Plain
    mr: MetamorphicRelation  # `written`, as read
    claims: frozenset[Claim]
    flags: tuple[str, ...]
    feedback: tuple[str, ...]
    iteration: int
    id: str = ""  # given, with the path, once its whole batch is admitted
    path: Path = Path()
    simulation: Simulation | None = None  # None until it is probed
    tests: tuple[Plain, ...] = ()
    designed: tuple[Plain, ...] = ()  # the provider's tests, which replace the sampled ones if they are valid
    assumptions: tuple[str, ...] = ()  # that sampling and probing added

    @property
    def content(self) -> Plain:
        """The keys of its file that decide how it is run."""
        if self.simulation is None:
            return {"id": self.id, **self.written}
        simulation = {key: value for key, value in asdict(self.simulation).items() if value is not None}
        return {"id": self.id, **self.written, "simulation": simulation, "tests": list(self.tests)}

    def dropped(self, reason: str) -> Dropped:
        return Dropped(self.id, self.mr.requirements, reason, faulty=True, written=self.written)


class Admission:
    def __init__(self, stock: Stock, journal: Journal) -> None:
        self._stock, self._journal, self._interface = stock, journal, stock.brief.interface
        self._claims = {s: claims_of(s.relation, self._interface) for s in stock.existing.stored if s.relation}
        self._running = [stored for stored in stock.kept if stored.relation and not stored.rejected]
        self.accepted: list[Admitted] = []  # of the iterations that are done

    def without_repeats(self, proposals: Sequence[Proposal]) -> Iterator[Proposal | Dropped]:
        for proposal in proposals:
            yield proposal if proposal.problems else self._as_repeat(proposal, self.accepted) or proposal

    def rejected_parts(self, proposal: Proposal) -> Iterator[str]:
        """Give problems for the refiner where a rejected MR comes back inside a larger one."""
        for stored, common in self._shared_with_rejected(proposal):
            if len(common) >= len(self._claims[stored]) and common != proposal.claims:
                outputs = ", ".join(sorted({claim.output for claim in common}))
                yield f"what it expects of {outputs} was rejected by a reviewer; leave that out"

    def admit(self, proposals: Sequence[Proposal]) -> Iterator[Admitted | Dropped]:
        """Give the sound and new ones their ids. One that means the same as another hands over its citations."""
        self._journal.begin("admit")
        pool = list(self.accepted)
        for proposal in proposals:
            twin = next((index for index, other in enumerate(pool) if covers(other.claims, proposal.claims)), None)
            if proposal.problems or proposal.mr is None:
                yield proposal.dropped("; ".join(proposal.problems))
            elif repeat := self._as_repeat(proposal, pool):
                yield repeat
            elif twin is not None:
                merged = pool[twin] = _also_citing(pool[twin], proposal)
                cited = ", ".join(merged.mr.requirements)
                yield proposal.dropped(f"it means the same as '{merged.written['scenario']}', which now cites {cited}")
            else:
                flags = (*proposal.flags, _UNREVIEWED) if proposal.review_due else proposal.flags
                iteration = self._journal.figures.iterations
                pool.append(
                    Admitted(proposal.written, proposal.mr, proposal.claims, flags, proposal.feedback, iteration)
                )
        self.accepted = [earlier for earlier in pool if earlier.id]
        for new in self._named([new for new in pool if not new.id]):
            self._journal.decide(f"admit {new.id}", f"it checks {', '.join(new.mr.requirements)}")
            written = finished(new.written, new.mr, self._stock.brief)
            yield replace(new, written=written, mr=read_proposal(written, self._interface))

    def with_conflicts_flagged(self) -> list[Admitted]:
        """Give the accepted MRs with flags for a person. Which of two MRs is right is not for code to say."""
        return [replace(new, flags=(*new.flags, *self._conflicts(new))) for new in self.accepted]

    def _conflicts(self, new: Admitted) -> Iterator[str]:
        stored_ids = {stored.id for stored in self._running}
        for id, claims, _ in self._others(self.accepted):
            if id != new.id and id in stored_ids and covers(claims, new.claims):
                yield f"it means the same as {id}, which could cite its requirements instead"
            for output in contradicted_outputs(new.claims, claims):
                yield f"it contradicts {'itself' if id == new.id else id} about {output}"

    def _as_repeat(self, proposal: Proposal, admitted: Sequence[Admitted]) -> Dropped | None:
        """Drop it if it says nothing new: neither in what it claims, nor in what it cites."""
        for stored, common in self._shared_with_rejected(proposal):
            if common == proposal.claims:
                return proposal.dropped(f"it means the same as {stored.id}, which was rejected", repeat=True)
        for label, claims, cited in self._others(admitted):
            if covers(claims, proposal.claims) and set(proposal.requirements) <= set(cited):
                return proposal.dropped(f"it means the same as {label}", repeat=True)
        return None

    def _others(self, admitted: Sequence[Admitted]) -> Iterator[tuple[str, frozenset[Claim], Sequence[str]]]:
        yield from ((stored.id, self._claims[stored], stored.requirements) for stored in self._running)
        yield from ((new.id or f"'{new.written['scenario']}'", new.claims, new.mr.requirements) for new in admitted)

    def _shared_with_rejected(self, proposal: Proposal) -> Iterator[tuple[Stored, frozenset[Claim]]]:
        """Give its claims that each rejected MR has too; for one requirement, whatever the point or tolerance."""
        for stored in (stored for stored in self._stock.kept if stored.rejected):
            claims = self._claims[stored]
            related = not stored.requirements or set(stored.requirements) & set(proposal.requirements)
            gists = {claim.gist for claim in claims} if related else set()
            if common := frozenset(claim for claim in proposal.claims if claim in claims or claim.gist in gists):
                yield stored, common

    def _named(self, batch: Sequence[Admitted]) -> Iterator[Admitted]:
        """Give each the id and file of the outdated draft that it replaces, else the next free ones."""
        existing, used = self._stock.existing, [earlier.id for earlier in self.accepted]
        pairs = [(n, old) for n in range(len(batch)) for old in self._stock.retired if old.id not in used]
        replaced: dict[int, Stored] = {}
        for n, old in sorted(pairs, key=lambda pair: self._likeness(batch[pair[0]], pair[1]), reverse=True):
            if old not in replaced.values() and set(batch[n].mr.requirements) & set(old.requirements):
                replaced.setdefault(n, old)
        used += [name for stored in existing.stored for name in (stored.id, stored.path.name.partition(".")[0])]
        number = highest_number(_PREFIX, used)
        for n, new in enumerate(batch):
            if n in replaced:
                yield replace(new, id=replaced[n].id, path=replaced[n].path)
            else:
                number += 1
                id = f"{_PREFIX}{number:03d}"
                yield replace(new, id=id, path=existing.folder.path / f"{id}.mr.yaml")

    def _likeness(self, new: Admitted, old: Stored) -> tuple[int, ...]:
        claims = self._claims.get(old, frozenset())
        return (
            len(new.claims & claims),
            len({(c.changes, c.output) for c in new.claims} & {(c.changes, c.output) for c in claims}),
            len({c.output for c in new.claims} & {c.output for c in claims}),
            len(set(new.mr.requirements) & set(old.requirements)),
        )


def _also_citing(twin: Admitted, proposal: Proposal) -> Admitted:
    cited = tuple(dict.fromkeys((*twin.mr.requirements, *proposal.requirements)))
    flags = (*twin.flags, *(flag for flag in proposal.flags if flag not in twin.flags))
    written = twin.written | {"requirements": list(cited)}
    return replace(twin, written=written, mr=replace(twin.mr, requirements=cited), flags=flags)
