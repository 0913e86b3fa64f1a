"""The phases that turn an assignment into admitted MRs: propose, refine, admit."""

from __future__ import annotations

from collections.abc import Sequence

from pytest_fmu_mt.agents.admission import Admission, Refusal
from pytest_fmu_mt.agents.grounding import ProposalChecker, as_proposal, read_proposal, with_default_tolerances
from pytest_fmu_mt.agents.provider import Draft, Proposals, Refinement
from pytest_fmu_mt.agents.state import Candidate, Phase, State
from pytest_fmu_mt.agents.workspace import Workspace
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.relations.claims import claims_of

_UNREVIEWED = "the refiner did not see it, since the budget was spent"


class Drafting:
    def __init__(self, work: Workspace, state: State) -> None:
        self._work = work
        self._state = state
        self._checker = ProposalChecker(state.brief, cross_check=not work.offline)
        self.admission = Admission(state)

    def propose(self) -> Phase:
        work, state = self._work, self._state
        assignment = state.assignment
        work.progress(f"iteration {work.figures.iterations}: MRs for {len(assignment.requirements)} requirements")
        proposals = work.ask(lambda: work.provider.propose(state.brief, assignment))
        if proposals is None:
            return Phase.SAVE
        work.save("proposals", proposals)
        state.attempts.update(requirement.id for requirement in assignment.requirements)
        self._note_verdicts(proposals)
        relations = list(proposals.relations)
        if assignment.limit is not None:
            relations = sorted(relations, key=lambda mr: mr.get("category") == "performance")[: assignment.limit]
        state.batch = [Candidate(as_proposal(relation)) for relation in relations]
        work.figures.mrs_generated += len(state.batch)
        self._check(state.batch)
        if work.settings.schedule == "adaptive":  # a repeat is not worth a call
            for candidate in [c for c in state.batch if not c.problems]:
                if refusal := self.admission.repeats(candidate):
                    self._drop(candidate, refusal)
        return Phase.REFINE

    def refine(self) -> Phase:
        """One round: the review of what is new, or a repair of what code found wrong."""
        work, state = self._work, self._state
        most = 1 + work.settings.repair_attempts
        due = [c for c in state.batch if not c.reviews or (c.problems and c.reviews < most)]
        drafts = [Draft(candidate.proposal, candidate.problems) for candidate in due]
        refinements = work.ask(lambda: work.provider.refine(state.brief, drafts)) if due else None
        if refinements is None:
            return Phase.ADMIT
        work.save("refinements", refinements)
        if len(refinements) != len(due):
            raise MtError(f"the refiner was given {len(due)} MRs and answered for {len(refinements)}")
        for candidate, refinement in zip(due, refinements, strict=True):
            self._apply(candidate, refinement)
        self._check([candidate for candidate in due if candidate in state.batch])
        return Phase.REFINE

    def admit(self) -> Phase:
        state = self._state
        for candidate in list(state.batch):
            if candidate.problems:
                self.give_up(candidate, "; ".join(candidate.problems))
            elif refusal := self.admission.admit(candidate):
                self._drop(candidate, refusal)
            elif not candidate.reviews:
                candidate.flags.append(_UNREVIEWED)
        self.admission.name(state.batch)
        for candidate in state.batch:
            self._write_out_tolerances(candidate)
            self._work.decide(f"admit {candidate.id}", f"it checks {', '.join(candidate.requirements)}")
        return Phase.TEST

    def give_up(self, candidate: Candidate, reason: str) -> None:
        """Unlike a repeat, this leaves something unchecked, so the user is told."""
        self._drop(candidate, Refusal(reason))
        self._work.warn(f"an MR for {', '.join(candidate.requirements) or 'no requirement'} was dropped: {reason}")

    def _drop(self, candidate: Candidate, refusal: Refusal) -> None:
        state = self._state
        state.batch.remove(candidate)
        self._work.figures.mrs_dropped += 1
        self._work.decide(f"drop {candidate.label}", refusal.reason)
        state.reasons |= dict.fromkeys(candidate.requirements, f"the MR proposed for it was dropped: {refusal.reason}")
        if refusal.final:
            state.answered.update(candidate.requirements)

    def _note_verdicts(self, proposals: Proposals) -> None:
        """`testable: false` shrinks what coverage is measured against, so that it must be beyond doubt."""
        state = self._state
        state.reasons |= proposals.unsure
        open_ids = set(state.uncovered) - state.cited
        for id, reason in proposals.untestable.items():
            if id not in open_ids:
                continue
            if not reason.strip():
                state.reasons[id] = "it was called untestable, with no reason given"
            elif self._checker.offline_reading(state.requirements[id]):
                state.reasons[id] = f"it was called untestable ({reason}), but the offline rules find an MR in it"
            else:
                state.reasons[id] = reason
                state.untestable.add(id)
            self._work.decide(f"{id} is {'untestable' if id in state.untestable else 'still open'}", state.reasons[id])

    def _apply(self, candidate: Candidate, refinement: Refinement) -> None:
        candidate.reviews += 1
        if refinement.dropped and candidate.problems:
            self.give_up(candidate, "; ".join(candidate.problems))
            return
        if refinement.dropped:
            self._drop(candidate, Refusal(refinement.feedback or "the refiner gave no reason"))
            return
        if refinement.feedback and refinement.feedback not in candidate.feedback:
            candidate.feedback.append(refinement.feedback)
        refined = as_proposal(refinement.relation)
        if refined != candidate.proposal and not candidate.altered:
            candidate.altered = True
            self._work.figures.mrs_refined += 1
        candidate.proposal = refined

    def _check(self, candidates: Sequence[Candidate]) -> None:
        for candidate in candidates:
            check = self._checker.check(candidate.proposal)
            candidate.relation, candidate.flags = check.relation, list(check.flags)
            candidate.claims = claims_of(check.relation, self._state.brief.interface) if check.relation else frozenset()
            candidate.problems = (*check.problems, *self.admission.rejected_parts(candidate))
        checks = [{"mr": c.label, "problems": c.problems, "flags": c.flags} for c in candidates]
        self._work.save("checks", checks)

    def _write_out_tolerances(self, candidate: Candidate) -> None:
        interface = self._state.brief.interface
        candidate.proposal = with_default_tolerances(candidate.proposal, interface)
        candidate.relation = read_proposal(candidate.proposal, interface)
