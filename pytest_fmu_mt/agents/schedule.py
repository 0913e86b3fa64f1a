"""Chooses what each iteration of generation asks for, and when to stop."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pytest_fmu_mt import mutation
from pytest_fmu_mt.agents.admission import Admitted
from pytest_fmu_mt.agents.ledger import Ledger
from pytest_fmu_mt.agents.provider import Assignment
from pytest_fmu_mt.agents.survey import Stock
from pytest_fmu_mt.agents.workspace import Workspace
from pytest_fmu_mt.english.cues import mentions
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.mutation.scores import Mutant
from pytest_fmu_mt.relations.mr import MetamorphicRelation, Plain
from pytest_fmu_mt.store.mr_file import read_mr
from pytest_fmu_mt.store.plain_cases import case_to_plain
from pytest_fmu_mt.traceability.diff import variables_of

_REMEMBERED_ITERATIONS = 3
_ATTEMPTS_PER_REQUIREMENT = 2


class Schedule:
    def __init__(self, work: Workspace, stock: Stock, ledger: Ledger) -> None:
        self._work, self._stock, self._ledger = work, stock, ledger
        self._settings, self._journal, self._interface = work.settings, work.journal, stock.brief.interface
        self._looked_into: set[str] = set()  # variables whose surviving faults were asked about

    def next_assignment(self, accepted: Sequence[Admitted]) -> Assignment | None:
        """Begin an iteration and give what it aims at, or None if there is to be no other."""
        self._journal.begin("aim")
        assignment, reason = self._aim(accepted)
        if assignment is None:
            self._journal.decide("stop", reason)
            return None
        self._journal.figures.iterations += 1
        self._journal.decide(f"aim at {', '.join(r.id for r in assignment.requirements)}", reason)
        self._journal.save("assignment", assignment)
        return assignment

    def _aim(self, accepted: Sequence[Admitted]) -> tuple[Assignment | None, str]:
        if self._work.budget_spent:
            return None, "the budget is spent"
        if self._journal.figures.iterations >= self._settings.iterations:
            return None, f"all {self._settings.iterations} iterations are done"
        return self._fixed(accepted) if self._settings.schedule == "fixed" else self._adaptive(accepted)

    def _fixed(self, accepted: Sequence[Admitted]) -> tuple[Assignment | None, str]:
        """Make the same request every time, whatever came of the last, as the paper does."""
        ids, limit = list(dict.fromkeys(self._ledger.open + self._ledger.testable)), self._settings.mrs_per_iteration
        if not ids:
            return None, "no testable requirement is left"
        return self._assignment(ids, accepted, limit), f"the fixed schedule asks for up to {limit} more MRs"

    def _adaptive(self, accepted: Sequence[Admitted]) -> tuple[Assignment | None, str]:
        """Aim at all open requirements at once; then at what is left of them, and the faults that no test notices."""
        done = self._journal.figures.iterations
        if done and self._work.offline:
            return None, "the offline rules have read every requirement"
        if done > 1 and all(new.iteration < done for new in accepted):
            return None, "the last iteration gained nothing"
        uncovered = [id for id in self._ledger.open if self._ledger.attempts(id) < _ATTEMPTS_PER_REQUIREMENT]
        spots = dict(self._weak_spots(accepted)) if accepted else {}
        # Another MR may cite the same requirement, and still leave the dropped one's claim unchecked.
        unchecked = [each.requirements for each in self._ledger.faulty] if done == 1 else []
        wanted = set(uncovered).union(*spots.values(), *unchecked).intersection(self._ledger.testable)
        if not wanted:
            return None, "every requirement has an MR or a reason, and no surviving fault is left to look into"
        ids = [id for id in self._stock.pending if id in wanted]
        reason = f"{len(uncovered)} requirements have no MR, and {len(spots)} variables have faults that survive"
        return self._assignment(ids, accepted, None, tuple(spots)), reason

    def _assignment(
        self, ids: Sequence[str], accepted: Sequence[Admitted], limit: int | None, weak_spots: tuple[str, ...] = ()
    ) -> Assignment:
        stored = [s.relation for s in self._stock.kept if s.relation and (s.rejected or set(s.requirements) & set(ids))]
        forgotten = self._journal.figures.iterations - _REMEMBERED_ITERATIONS
        history = (*map(self._outline, stored), *(new.written for new in accepted if new.iteration > forgotten))
        dropped = [
            each.written | {"status": "dropped", "problems": [each.reason]}
            for each in self._ledger.faulty
            if each.written and set(each.requirements) & set(ids)
        ]
        return Assignment(tuple(self._stock.requirements[id] for id in ids), limit, (*history, *dropped), weak_spots)

    def _outline(self, mr: MetamorphicRelation) -> Plain:
        case = case_to_plain(mr.template, self._interface)
        outline: Plain = {"scenario": mr.scenario, "requirements": list(mr.requirements)}
        outline |= {key: case[key] for key in ("given", "when", "then") if key in case}
        return outline | ({"status": "rejected"} if mr.status == "rejected" else {})

    def _weak_spots(self, accepted: Sequence[Admitted]) -> Iterator[tuple[str, list[str]]]:
        """Give, per variable not yet looked into, its surviving faults in words and the requirements to read again."""
        survivors, requirements = self._survivors(accepted), self._stock.requirements
        for name in sorted({mutant.target for mutant in survivors} - self._looked_into):
            self._looked_into.add(name)
            linked = {id for new in accepted if name in variables_of(new.mr) for id in new.mr.requirements}
            variable = self._interface.variables[name]
            faults = sorted({(m.operator, m.remedy) for m in survivors if m.target == name})
            words = "; ".join(f"{operator} ({remedy})" if remedy else operator for operator, remedy in faults)
            if ids := [
                id for id in self._ledger.testable if id in linked or mentions(requirements[id].quote, variable)
            ]:
                yield f"No test notices these faults in {name}: {words}.", ids

    def _survivors(self, accepted: Sequence[Admitted]) -> Sequence[Mutant]:
        self._work.progress("looking for faults that no test notices")
        mrs = self._stock.running + [read_mr(new.content, self._interface) for new in accepted]
        try:
            return mutation.surviving_faults(mrs, self._work.bench, self._interface)
        except MtError as error:
            self._journal.decide("go on without surviving faults", str(error))
            return ()
