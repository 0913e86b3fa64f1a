"""Compares the folder with the documents: which files stay, and which requirements need work."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from pytest_fmu_mt.agents.describing import Description, describe
from pytest_fmu_mt.agents.extractor import Extracted
from pytest_fmu_mt.agents.provider import Brief, Extraction
from pytest_fmu_mt.agents.workspace import Workspace
from pytest_fmu_mt.documents.content import Document
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.relations.mr import MetamorphicRelation, Requirement
from pytest_fmu_mt.traceability.diff import (
    READ_OFFLINE,
    Revision,
    compare,
    for_second_reading,
    interface_changes,
    revisions_of,
)
from pytest_fmu_mt.traceability.ownership import Existing, Stored, read_existing


@dataclass(frozen=True)
class Stock:
    """What a generation starts from."""

    existing: Existing
    brief: Brief
    description: Description | None  # None if the documents were not read again
    records: Mapping[str, Mapping[str, str]]  # requirements.yaml's `documents`
    outdated: Mapping[Stored, str]  # with the reason
    retired: Sequence[Stored]  # the outdated drafts, to be replaced or removed
    kept: Sequence[Stored]
    pending: Sequence[str]  # the ids of the requirements to work on

    @cached_property
    def requirements(self) -> dict[str, Requirement]:
        return {requirement.id: requirement for requirement in self.brief.extraction.requirements}

    @property
    def running(self) -> list[MetamorphicRelation]:
        """The kept MRs that will be run."""
        return [stored.relation for stored in self.kept if stored.relation and not stored.rejected]


class Survey:
    def __init__(self, work: Workspace, documents: Sequence[Document], folder: Path) -> None:
        self._work, self._journal = work, work.journal
        self._existing = read_existing(folder, work.bench.system.interface, work.bench.limits)
        self.documents = tuple(sorted(documents, key=lambda document: document.name))
        self.known = self._existing.known(self.documents)
        self._listed = self.known
        if not work.offline:
            self.known = for_second_reading(self.known, [d.name for d in documents], _cited_by(self._existing.stored))
        self._revisions = revisions_of(self.known, self.documents)
        self._altered = interface_changes(self.known.interface, self._existing.folder.interface)
        superseded = {revision.recorded_as for revision in self._revisions}
        self._not_given = {name: record for name, record in self.known.documents.items() if name not in superseded}

    def if_up_to_date(self) -> Stock | None:
        """Take stock with no call. Gives None if the documents must be read again."""
        for name in self._not_given:
            self._journal.warn(f"{name} was not given as a specification; its requirements are kept as they are")
        if reworded := [revision.document.name for revision in self._revisions if revision.reworded]:
            self._journal.decide("extract", f"new or changed: {', '.join(reworded)}")
            return None
        stock = self._take_stock(None)
        if stock.pending or self._altered:
            reason = "; ".join(self._altered.values()) or f"no MR for {', '.join(stock.pending)}"
            self._journal.decide("extract", reason)
            return None
        self._report_outdated(stock)
        return stock

    def after(self, extracted: Extracted) -> Stock:
        """Take stock with what the extractor found."""
        stock = self._take_stock(extracted)
        self._report_outdated(stock)
        self._journal.save("checked", stock.brief.extraction)
        return stock

    def _take_stock(self, extracted: Extracted | None) -> Stock:
        existing = self._existing
        extraction, seen = extracted or (Extraction("", ()), ())
        cited = _cited_by(existing.stored if extracted else ())
        changes = compare(self.known.requirements, self._revisions, extraction.requirements, cited)
        if extracted and not changes.requirements and existing.stored:
            raise MtError(f"{', '.join(document.name for document in self.documents)}: no requirement was found")
        description = self._describe(extraction) if extracted else None
        interface = description.interface if description else existing.folder.interface
        brief = Brief(self.documents, interface, replace(extraction, requirements=changes.requirements))
        records = self._not_given | {
            r.document.name: r.record(seen, changes.requirements) | self._reader_of(r) for r in self._revisions
        }

        requirements = {requirement.id: requirement for requirement in changes.requirements}
        changed = {*changes.changed, *changes.removed, *self._altered}
        redescribed = description.changed if description else frozenset()
        # A person's own values are no less theirs for a new range. If they no longer fit it, saving says so.
        reasons = {
            s: s.outdated_by(requirements, changed | redescribed if s.untouched else changed) for s in existing.stored
        }
        outdated = {stored: reason for stored, reason in reasons.items() if reason and not stored.rejected}
        retired = [stored for stored in outdated if stored.untouched]
        kept = [stored for stored in existing.stored if stored not in retired]

        # A reason for having no MR stands until the requirement's words or the variables change.
        unexplained = {
            id for id, r in requirements.items() if r.reason is None or r.unfinished or self._altered or redescribed
        }
        unexplained |= {id for id, r in requirements.items() if self._may_be_bound_now(r)}
        due = {*changes.changed, *_cited_by(retired), *unexplained.difference(_cited_by(kept))}
        pending = [id for id, requirement in requirements.items() if requirement.testable and id in due]
        return Stock(existing, brief, description, records, outdated, retired, kept, pending)

    def _describe(self, extraction: Extraction) -> Description:
        bench, known = self._work.bench, self.known
        # Where the rules found nothing to say of a variable, no person has removed its entry.
        had_entries = known.interface if known.documents == self._listed.documents else known.described
        return describe(
            self._existing, extraction.variables, had_entries, bench.system.interface, bench.limits, self._journal.warn
        )

    def _reader_of(self, revision: Revision) -> dict[str, str]:
        was_offline = READ_OFFLINE.items() <= self.known.documents.get(revision.recorded_as or "", {}).items()
        return READ_OFFLINE if self._work.offline and (was_offline or revision.recorded_as is None) else {}

    def _may_be_bound_now(self, requirement: Requirement) -> bool:
        """Trying again costs the rules nothing, but an LLM is asked only once one of its terms has been bound."""
        if self._work.offline:
            return bool(self._terms)
        return any(term.casefold() in self._terms for term in requirement.unbound)

    @cached_property
    def _terms(self) -> set[str]:
        return {term.casefold() for v in self._existing.folder.interface.variables.values() for term in v.terms}

    def _report_outdated(self, stock: Stock) -> None:
        for stored, reason in stock.outdated.items():
            if stored.untouched:
                self._journal.decide(f"retire {stored.id}", reason)
            else:
                self._journal.warn(
                    f"{stored.id} is stale, since {reason}; it was edited or approved, and is left as it is"
                )


def _cited_by(files: Iterable[Stored]) -> list[str]:
    return [id for stored in files for id in stored.requirements]
