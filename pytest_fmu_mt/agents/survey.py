"""The first phases: what the documents require now, and what of that the folder does not yet hold."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from pytest_fmu_mt.agents.describing import Describing
from pytest_fmu_mt.agents.extraction import ExtractionChecker, Grounded, merge
from pytest_fmu_mt.agents.provider import Extraction
from pytest_fmu_mt.agents.state import Phase, State
from pytest_fmu_mt.agents.workspace import Workspace
from pytest_fmu_mt.documents import to_markdown
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.files import safe_name
from pytest_fmu_mt.relations.mr import Requirement
from pytest_fmu_mt.traceability.diff import Changes, compare, interface_changes, revisions_of
from pytest_fmu_mt.traceability.ownership import Stored


class Survey:
    def __init__(self, work: Workspace, state: State) -> None:
        self._work = work
        self._state = state
        self._documents = state.brief.documents
        self._known = state.existing.known(self._documents)
        self._revisions = revisions_of(self._known, self._documents)
        self._altered = interface_changes(self._known.interface, state.existing.folder.interface)

    def survey(self) -> Phase:
        """Decide, with no call, whether the documents must be read again."""
        state = self._state
        superseded = {revision.recorded_as for revision in self._revisions}
        state.records = {n: record for n, record in self._known.documents.items() if n not in superseded}
        for name in state.records:
            self._work.warn(f"{name} was not given as a specification; its requirements are kept as they are")
        if reworded := [revision.document.name for revision in self._revisions if revision.reworded]:
            self._work.decide("extract", f"new or changed: {', '.join(reworded)}")
            return Phase.EXTRACT
        self._take_stock(compare(self._known.requirements, self._revisions, ()), ())
        if state.pending or self._altered:
            self._work.decide("extract", "; ".join(self._altered.values()) or f"no MR for {', '.join(state.pending)}")
            return Phase.EXTRACT
        self._report_stale()
        return Phase.SAVE

    def extract(self) -> Phase:
        work, state = self._work, self._state
        work.progress(f"reading {', '.join(document.name for document in self._documents)}")
        for document in self._documents:
            work.artefacts.save_text(f"{work.step}/{safe_name(document.name)}", ".md", to_markdown(document.blocks))
        checker = ExtractionChecker(self._documents, work.bench.system.interface)
        extraction = self._grounded_extraction(checker)
        found, missed = checker.complete(extraction.requirements)
        if missed:
            work.decide(f"add {', '.join(missed)}", "the document numbers them, and the extractor left them out")
        cited = [id for stored in state.existing.stored for id in stored.requirements]
        changes = compare(
            self._known.requirements, self._revisions, checker.steadied(found, self._known.requirements), cited
        )
        if not changes.requirements:
            raise MtError(f"{', '.join(document.name for document in self._documents)}: no requirement was found")
        describing = Describing(work, state, extraction.variables)
        describing.describe(self._known.interface)
        state.brief = replace(state.brief, interface=describing.interface, extraction=extraction)
        # What the rules see is recorded too, so that they do not later report it as new.
        self._take_stock(changes, [*found, *checker.found_offline])
        self._report_stale()
        state.extracted = True
        work.save("checked", state.brief.extraction)
        return Phase.AIM if state.pending else Phase.SAVE

    def _grounded_extraction(self, checker: ExtractionChecker) -> Extraction:
        work = self._work
        grounded: Grounded | None = None
        for _ in range(1 + work.settings.repair_attempts):
            asked = grounded.problems if grounded else ()
            answer = self._ask(asked)
            if answer is None:
                break
            checked = checker.check(answer)
            work.save("extraction", {"extraction": answer, "problems": checked.problems})
            grounded = (
                replace(checked, extraction=merge(grounded.extraction, checked.extraction)) if grounded else checked
            )
            if grounded.problems in ((), asked):
                break
        if grounded is None:
            raise MtError(f"{work.budget_spent}; the specification was not read to its end, so nothing was written")
        for problem in grounded.problems:
            work.warn(f"left out of the extraction: {problem}")
        return grounded.extraction

    def _ask(self, problems: Sequence[str]) -> Extraction | None:
        work = self._work
        return work.ask(lambda: work.provider.extract(self._documents, work.bench.system.interface, problems))

    def _take_stock(self, changes: Changes, found: Sequence[Requirement]) -> None:
        """Sort the files into those that stay and those to make again, and list the requirements to work on."""
        state = self._state
        extraction = replace(state.brief.extraction, requirements=changes.requirements)
        state.brief = replace(state.brief, extraction=extraction)
        state.records |= {r.document.name: r.record(found, changes.requirements) for r in self._revisions}
        changed = {*changes.changed, *changes.removed, *self._altered}
        requirements = state.requirements
        # A person's own values are no less theirs for a new range. If they no longer fit it, saving says so.
        reasons = {
            stored: stored.outdated_by(requirements, changed | state.redescribed if stored.untouched else changed)
            for stored in state.existing.stored
        }
        state.outdated = {stored: reason for stored, reason in reasons.items() if reason and not stored.rejected}
        state.retired = [stored for stored in state.outdated if stored.untouched]
        state.kept = [stored for stored in state.existing.stored if stored not in state.retired]
        again = {*changes.changed, *_cited_by(state.retired)}
        handled = _cited_by(state.kept)
        state.pending = [
            r.id
            for r in changes.requirements
            if r.testable and (r.id in again or (r.id not in handled and self._is_open(r)))
        ]

    def _is_open(self, requirement: Requirement) -> bool:
        """A reason stands until the requirement's words or the variables change."""
        return requirement.reason is None or requirement.unfinished or bool(self._altered or self._state.redescribed)

    def _report_stale(self) -> None:
        for stored, reason in self._state.outdated.items():
            if stored.untouched:
                self._work.decide(f"retire {stored.id}", reason)
            else:
                self._work.warn(
                    f"{stored.id} is stale, since {reason}; it was edited or approved, and is left as it is"
                )


def _cited_by(files: Sequence[Stored]) -> set[str]:
    return {id for stored in files for id in stored.requirements}
