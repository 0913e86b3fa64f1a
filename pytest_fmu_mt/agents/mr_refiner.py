"""The MR refiner: has each proposal reviewed, and sends back what the checks find wrong."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pytest_fmu_mt.agents.grounding import Proposal, ProposalChecker, record_checks
from pytest_fmu_mt.agents.ledger import Dropped
from pytest_fmu_mt.agents.provider import Brief, Draft, Refinement
from pytest_fmu_mt.agents.workspace import Workspace
from pytest_fmu_mt.errors import MtError


def refine(
    work: Workspace, brief: Brief, proposals: Sequence[Proposal], checker: ProposalChecker
) -> Iterator[Proposal | Dropped]:
    """Give each proposal as it stands after one review and the allowed repairs, or why it was dropped.

    Where a person carries each round, only the first adaptive iteration is reviewed; later ones get the repairs alone.
    """
    work.journal.begin("refine")
    review = not work.settings.four_exchanges or work.journal.figures.iterations == 1
    standing, altered = {number: replace(p, review_due=review) for number, p in enumerate(proposals)}, set()
    for _ in range(review + work.settings.repair_attempts):
        due = {number: proposal for number, proposal in standing.items() if proposal.review_due or proposal.problems}
        drafts = [Draft(proposal.written, (*proposal.problems, *proposal.doubts)) for proposal in due.values()]
        refinements = work.ask(work.provider.refine, brief, drafts) if due else None
        if refinements is None:
            break
        work.journal.save("refinements", refinements)
        if len(refinements) != len(due):
            raise MtError(f"the refiner was given {len(due)} MRs and answered for {len(refinements)}")
        for (number, before), refinement in zip(due.items(), refinements, strict=True):
            if refinement.dropped:
                del standing[number]
                yield before.dropped("; ".join(before.problems) or refinement.feedback or "the refiner gave no reason")
                continue
            standing[number] = _reviewed(before, refinement, checker)
            if standing[number].written != before.written:
                altered.add(number)
        record_checks(work.journal, [standing[number] for number in due if number in standing])
    work.journal.figures.mrs_refined += len(altered)
    yield from standing.values()


def _reviewed(before: Proposal, refinement: Refinement, checker: ProposalChecker) -> Proposal:
    feedback = dict.fromkeys(filter(None, (*before.feedback, refinement.feedback)))
    return replace(checker.check(refinement.relation), feedback=tuple(feedback))
