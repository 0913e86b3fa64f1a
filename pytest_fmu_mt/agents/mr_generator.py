"""The MR generator: gets proposals for an iteration's requirements, and has code check them."""

from __future__ import annotations

from pytest_fmu_mt.agents.grounding import Proposal, ProposalChecker, record_checks
from pytest_fmu_mt.agents.provider import Assignment, Brief, Proposals
from pytest_fmu_mt.agents.workspace import Workspace


def propose(
    work: Workspace, brief: Brief, assignment: Assignment, checker: ProposalChecker
) -> tuple[list[Proposal], Proposals] | None:
    """Ask for MRs and check them. Gives them with the provider's whole answer, or None if the budget is spent."""
    journal = work.journal
    journal.begin("propose")
    work.progress(f"iteration {journal.figures.iterations}: MRs for {len(assignment.requirements)} requirements")
    answer = work.ask(work.provider.propose, brief, assignment)
    if answer is None:
        return None
    journal.save("proposals", answer)
    written = list(answer.relations)
    if assignment.limit is not None:
        written = sorted(written, key=lambda mr: mr.get("category") == "performance")[: assignment.limit]
    journal.figures.mrs_generated += len(written)
    proposals = [checker.check(mr) for mr in written]
    record_checks(journal, proposals)
    return proposals, answer
