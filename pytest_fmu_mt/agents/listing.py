"""What a folder gets even without relations: the list of requirements, their unbound terms, and model.yaml."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from pytest_fmu_mt.agents.describing import describe, model_text
from pytest_fmu_mt.documents.content import Document
from pytest_fmu_mt.english import read_variables
from pytest_fmu_mt.english.terms import TermFinder
from pytest_fmu_mt.limits import Limits
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.mr import Requirement, RequirementList
from pytest_fmu_mt.store.requirements_file import dump_requirements
from pytest_fmu_mt.store.transaction import commit
from pytest_fmu_mt.traceability.diff import READ_OFFLINE, compare, revisions_of, signature
from pytest_fmu_mt.traceability.finding import stated_requirements
from pytest_fmu_mt.traceability.ownership import read_existing
from pytest_fmu_mt.traceability.signs import may_state_behaviour


def list_requirements(documents: Sequence[Document], interface: Interface, folder: Path, limits: Limits) -> bool:
    """Write a new folder's two files with no call and no simulation. False if the folder is not new."""
    existing = read_existing(folder, interface, limits)
    if existing.stored or existing.folder.requirements is not None:
        return False
    revisions, found = revisions_of(RequirementList(), documents), stated_requirements(documents)
    description = describe(existing, read_variables(documents, interface), (), interface, limits, lambda _: None)
    listed = compare((), revisions, found).requirements
    listed = with_unbound_terms(listed, {r.id for r in listed}, documents, description.interface, offline=True)
    records = {revision.document.name: revision.record(found, listed) | READ_OFFLINE for revision in revisions}
    content = RequirementList(listed, records, signature(description.interface, ()), description.described)
    texts = {existing.requirements_path: dump_requirements(content)}
    if existing.model_path not in existing.contents:
        texts[existing.model_path] = model_text(description, None, create=True) or ""
    elif description.edited_text:
        texts[existing.model_path] = description.edited_text
    commit(folder, {path: text.encode() for path, text in texts.items()}, existing.contents)
    return True


def with_unbound_terms(
    requirements: Sequence[Requirement],
    unanswered: Collection[str],
    documents: Sequence[Document],
    interface: Interface,
    *,
    offline: bool,
) -> tuple[Requirement, ...]:
    """Give each of the `unanswered` its unbound terms. That the rules cannot bind a term makes nothing untestable."""
    if not unanswered:
        return tuple(requirements)
    finder = TermFinder(documents, interface)

    def with_terms(requirement: Requirement) -> Requirement:
        if not (requirement.testable or (offline and may_state_behaviour(requirement.quote))):
            return requirement
        terms = finder.unbound(requirement.quote)
        return replace(requirement, unbound=terms, testable=requirement.testable or bool(terms))

    return tuple(with_terms(r) if r.id in unanswered else r for r in requirements)
