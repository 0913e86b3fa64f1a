"""Writes what a generation made into the folder, for review: all files or none."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from pytest_fmu_mt.agents.admission import Admitted
from pytest_fmu_mt.agents.describing import model_text
from pytest_fmu_mt.agents.ledger import Ledger
from pytest_fmu_mt.agents.listing import with_unbound_terms
from pytest_fmu_mt.agents.sampling import samples_files
from pytest_fmu_mt.agents.survey import Stock
from pytest_fmu_mt.agents.workspace import Workspace
from pytest_fmu_mt.errors import InputError, MtError
from pytest_fmu_mt.files import with_line_ends_of
from pytest_fmu_mt.relations.mr import Plain, Requirement, RequirementList, Simulation
from pytest_fmu_mt.store import splicing
from pytest_fmu_mt.store.mr_file import read_mr
from pytest_fmu_mt.store.requirements_file import dump_requirements
from pytest_fmu_mt.store.transaction import commit
from pytest_fmu_mt.traceability.diff import signature
from pytest_fmu_mt.traceability.ownership import dump_with_fingerprint
from pytest_fmu_mt.traceability.stale import SHORT_HASH, file_mark, outdated_quotes, still_unconfirmed


def save(
    work: Workspace, stock: Stock, ledger: Ledger, accepted: Sequence[Admitted], defaults: Simulation | None
) -> None:
    work.journal.begin("save")
    for new in (new for new in accepted if new.flags):
        work.journal.warn(f"review {new.id}: {'; '.join(new.flags)}")
    existing = stock.existing
    requirements = tuple(ledger.as_listed(r, cut_short=bool(work.budget_spent)) for r in stock.requirements.values())
    unanswered = {r.id for r in requirements if r.reason}.intersection(stock.pending)
    requirements = with_unbound_terms(
        requirements, unanswered, stock.brief.documents, stock.brief.interface, offline=work.offline
    )
    contents: dict[Path, bytes | None] = dict.fromkeys(_removed(work, stock, ledger, accepted))
    if not accepted and len(contents) == len(existing.stored):
        if work.budget_spent:
            raise MtError(f"{work.budget_spent}; no MR was finished")
        if existing.stored:
            names = ", ".join(document.name for document in stock.brief.documents)
            raise MtError(
                f"{names}: no MR could be derived, so the folder was kept; the record is in {work.journal.folder}"
            )
    texts = {new.path: dump_with_fingerprint(_mr_file(work, stock, new)) for new in accepted}
    create = (bool(accepted) or not existing.stored) and existing.model_path not in existing.contents
    if stock.description and (model := model_text(stock.description, defaults, create=create)) is not None:
        texts[existing.model_path] = model
        _warn_of_misfits(work, stock)
    # A new model.yaml's times are not yet among the folder's.
    times = defaults if create and defaults and existing.model_path in texts else existing.folder.simulation
    beside = samples_files(work, stock, accepted, texts, times, gone=contents.keys())
    texts |= {path: text for path, text in beside.items() if text is not None}
    contents |= {path: None for path, text in beside.items() if text is None}
    # Last, since it is what says that the folder is up to date.
    texts |= _requirements_file(stock, requirements, accepted)
    for path, text in texts.items():  # in UTF-8, since the old encoding may not hold a new quote
        contents[path] = with_line_ends_of(existing.contents.get(path, b""), text).encode()
    commit(existing.folder.path, contents, existing.contents)


def _removed(work: Workspace, stock: Stock, ledger: Ledger, accepted: Sequence[Admitted]) -> Iterator[Path]:
    """Give the outdated drafts that nothing replaces, unless the budget ran out before they could be made again."""
    unfinished = set(ledger.open if work.budget_spent else ())
    replaced = {new.id for new in accepted}
    for stored in stock.retired:
        if stored.id not in replaced and not unfinished.intersection(stored.requirements):
            work.journal.warn(f"{stored.id} was removed, since {stock.outdated[stored]}")
            yield stored.path


def _warn_of_misfits(work: Workspace, stock: Stock) -> None:
    """Warn where a range that model.yaml gains puts a person's own test out of bounds."""
    for stored in (stored for stored in stock.kept if stored.relation and not stored.relation.has_samples):
        try:
            read_mr(stored.path, stock.brief.interface, stock.existing.folder.simulation, work.bench.limits)
        except InputError as error:
            work.journal.warn(
                f"{stored.id} does not fit what the specification adds to model.yaml: {error.problems[0]}"
            )


def _mr_file(work: Workspace, stock: Stock, new: Admitted) -> Plain:
    cited = [stock.requirements[id] for id in new.mr.requirements]
    documents = [document for document in stock.brief.documents if any(r.document == document.name for r in cited)]
    origin = {**work.provider.origin, "document_sha256": ", ".join(d.sha256[:SHORT_HASH] for d in documents)}
    return new.written | {
        "id": new.id,
        "status": "draft",
        "requirements": list(new.mr.requirements),
        "quotes": {requirement.id: requirement.quote for requirement in cited},
        "assumptions": list(dict.fromkeys((*new.mr.assumptions, *new.assumptions))),
        "flags": list(dict.fromkeys((*new.mr.flags, *new.flags))),
        "feedback": " ".join(new.feedback) or None,
        "origin": {key: value for key, value in origin.items() if value},
    }


def _requirements_file(
    stock: Stock, requirements: tuple[Requirement, ...], accepted: Sequence[Admitted]
) -> Mapping[Path, str]:
    path, before = stock.existing.requirements_path, stock.existing.folder.requirements
    interface = signature(stock.brief.interface, stock.running + [new.mr for new in accepted])
    after = RequirementList(requirements, dict(sorted(stock.records.items())), interface)
    if stock.description:
        after = replace(after, described=stock.description.described)
    elif before:  # editing or rejecting an MR is no reason to write here
        after = replace(after, interface=before.interface, described=before.described)
    after = replace(after, unconfirmed=_unconfirmed(stock))
    if before is None or (text := stock.existing.text_of(path)) is None:
        return {path: dump_requirements(after)}
    return {} if after == before else {path: splicing.update_requirements(text, before, after)}


def _unconfirmed(stock: Stock) -> dict[str, str]:
    """Note the MRs that the new list would make look current, since only a person may do that."""
    relations = stock.running
    noted = still_unconfirmed(stock.existing.folder.requirements, relations)
    shown_by_quotes = {mr.id for mr in relations if outdated_quotes([mr], list(stock.requirements.values()))}
    reasons = {
        stored.id: reason for stored, reason in stock.outdated.items() if stored.id not in shown_by_quotes
    } | noted
    return {mr.id: f"{file_mark(mr)} {reasons[mr.id]}" for mr in relations if mr.id in reasons}
