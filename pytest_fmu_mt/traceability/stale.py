"""Whether saved relations still match the specification and the FMU. Needs no LLM."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from pytest_fmu_mt.documents import find_quote, read_document
from pytest_fmu_mt.files import read_text, sha256
from pytest_fmu_mt.limits import DEFAULT_LIMITS, Limits
from pytest_fmu_mt.relations.mr import Folder, MetamorphicRelation, Requirement, RequirementList
from pytest_fmu_mt.traceability.diff import (
    Changes,
    Revision,
    compare,
    contains,
    interface_changes,
    mark,
    revisions_of,
    same_words,
    variables_of,
)

REMEDY = "pytest --mt-generate updates stale drafts; relations that were edited or approved are left for you to check"
SHORT_HASH = 16  # hexadecimal digits of a document's hash in an MR's origin
_SEEN_IN = "document_sha256"  # the key there; only generation writes it, and it has seen the quotes


@dataclass(frozen=True)
class _Finding:
    what: str
    mrs: Sequence[str] = ()  # those that it makes stale
    verb: str = "cite"  # how they depend on it; empty if `what` names them
    new_words: str = ""

    def __str__(self) -> str:
        return self.what + (_who(self.mrs, self.verb) if self.verb else "")


def find_stale(folder: Folder, specs: Sequence[Path], limits: Limits = DEFAULT_LIMITS) -> list[str]:
    """One line for each thing that is out of date. A document is converted only if its bytes changed."""
    return [str(finding) for finding in _findings(folder, specs, limits)]


def stale_relations(folder: Folder, specs: Sequence[Path], limits: Limits = DEFAULT_LIMITS) -> dict[str, list[str]]:
    """What `find_stale` finds, by the id of each MR that it concerns."""
    reasons: dict[str, list[str]] = {}
    for finding in _findings(folder, specs, limits):
        now = f', and now says: "{finding.new_words}"' if finding.new_words else ""
        for id in finding.mrs:
            reasons.setdefault(id, []).append(finding.what + now)
    return reasons


def _findings(folder: Folder, specs: Sequence[Path], limits: Limits) -> list[_Finding]:
    relations = [mr for mr in folder.relations if mr.status != "rejected"]
    known = folder.requirements
    if known is None:
        generated = [mr for mr in relations if _SEEN_IN in mr.origin]
        return [_Finding(f"{id} changed or was removed", [mr]) for mr, id in _lost_quotes(generated, specs, limits)]
    # A list that was written by hand records no document to compare with.
    lines, changes = _document_lines(known, relations, specs if known.documents else (), limits)
    lines += outdated_quotes(relations, known.requirements, ignore=(*changes.changed, *changes.removed))
    for name, change in interface_changes(known.interface, folder.interface).items():
        lines.append(_Finding(change, [mr.id for mr in relations if name in variables_of(mr)], "use"))
    for id, reason in still_unconfirmed(known, relations).items():
        lines.append(_Finding(f"{reason}; check {id}, then edit it or add the new words under its `quotes`", [id], ""))
    unfinished = [requirement.id for requirement in known.requirements if requirement.unfinished]
    if unfinished:
        lines.append(
            _Finding(f"no MR yet for {', '.join(unfinished)}: generation ran out of budget before it was done")
        )
    return lines


def file_mark(mr: MetamorphicRelation) -> str:
    """A hash by which an edit of the MR's file shows."""
    return "f" + hashlib.sha256((read_text(mr.path) if mr.path else "").encode()).hexdigest()[:8]


def still_unconfirmed(known: RequirementList | None, relations: Sequence[MetamorphicRelation]) -> dict[str, str]:
    """Why each MR is stale that generation found so, and that nobody has edited since."""
    noted = ((mr, known.unconfirmed[mr.id].partition(" ")) for mr in relations if known and mr.id in known.unconfirmed)
    return {mr.id: reason for mr, (then, _, reason) in noted if then == file_mark(mr)}


def unfounded_quotes(folder: Folder, specs: Sequence[Path], limits: Limits = DEFAULT_LIMITS) -> list[str]:
    """A line for each stored quote that was never seen in a document, and is in none of `specs` now."""
    known, names = folder.requirements, {spec.name for spec in specs}
    missing = f"is not in {' or '.join(sorted(names))}: either changed, or it was never word for word"
    if not specs:
        return []
    if known is None:
        own = [mr for mr in folder.relations if mr.status != "rejected" and _SEEN_IN not in mr.origin]
        return [f"the quote of {id} {missing}{_who([mr], 'cite')}" for mr, id in _lost_quotes(own, specs, limits)]
    seen = {each for record in known.documents.values() for each in record.get("quotes", "").split()}
    elsewhere = known.documents.keys() - names
    unseen = [r for r in known.requirements if r.quote and mark(r.quote) not in seen and r.document not in elsewhere]
    documents = [read_document(spec, limits) for spec in specs] if unseen else []
    return [
        f"the quote of {each.id} {missing}"
        + _who([mr.id for mr in folder.relations if each.id in mr.requirements and mr.status != "rejected"], "cite")
        for each in unseen
        if not any(find_quote(document, each.quote) for document in documents)
    ]


def unread_documents(folder: Folder, specs: Sequence[Path]) -> list[str]:
    """A note for each document given to a folder that was written by hand. That does not make the folder stale."""
    recorded = folder.requirements is not None and folder.requirements.documents
    if recorded or any(_SEEN_IN in mr.origin for mr in folder.relations):
        return []
    return [f"{spec.name} has never been read into this folder; --mt-generate adds relations from it" for spec in specs]


def outdated_quotes(
    relations: Sequence[MetamorphicRelation], requirements: Sequence[Requirement], ignore: Sequence[str] = ()
) -> list[_Finding]:
    """The MRs that were made from other words than the requirements have now."""
    current = {requirement.id: requirement.quote for requirement in requirements}
    quoting: dict[str, list[str]] = {}
    for mr in relations:
        for id, quote in mr.quotes.items():
            if id in mr.requirements and id not in ignore and not same_words(quote, current.get(id, "")):
                quoting.setdefault(id, []).append(mr.id)
    return [_Finding(f"{id} {'changed' if id in current else 'was removed'}", mrs) for id, mrs in quoting.items()]


def _document_lines(
    known: RequirementList, relations: Sequence[MetamorphicRelation], specs: Sequence[Path], limits: Limits
) -> tuple[list[_Finding], Changes]:
    hashes = {path: sha256(path) for path in specs}
    recorded = {record.get("sha256"): name for name, record in known.documents.items()}
    documents = [read_document(path, limits) for path, digest in hashes.items() if digest not in recorded]
    untouched = [recorded[digest] for digest in hashes.values() if digest in recorded]
    revisions = [revision for revision in revisions_of(known, documents, untouched) if revision.reworded]
    if not revisions:
        return [], Changes(known.requirements)
    from pytest_fmu_mt.traceability.finding import stated_requirements

    found = stated_requirements([revision.document for revision in revisions])
    found += [row for revision in revisions for row in _edited_rows(known, revision, found)]
    changes = compare(known.requirements, revisions, found)

    def citing(id: str) -> list[str]:
        return [mr.id for mr in relations if id in mr.requirements]

    new = [requirement for requirement in changes.requirements if requirement.id in changes.new]
    words = {requirement.id: requirement.quote for requirement in changes.requirements}
    lines = [_Finding(f"{id} changed", citing(id), new_words=words[id]) for id in changes.changed]
    lines += [_Finding(f"{id} was removed", citing(id)) for id in changes.removed]
    lines += [_Finding(f'{requirement.id} is new: "{_beginning(requirement.quote)}"') for requirement in new]
    return lines or [_Finding(_unlisted_change(revision)) for revision in revisions], changes


def _unlisted_change(revision: Revision) -> str:
    if revision.recorded_as is None:
        return f"{revision.document.name} is new"
    return f"{revision.document.name} changed, though none of its listed requirements did"


def _edited_rows(known: RequirementList, revision: Revision, stated: Sequence[Requirement]) -> Iterator[Requirement]:
    """What has become of quoted table rows that state no requirement in words, such as an output's range."""
    document = revision.document
    rows = [" | ".join(row) for block in document.blocks for row in block.rows]
    for old in known.requirements:
        name, bar, _ = old.quote.partition(" | ")
        if bar and old.document == revision.recorded_as and revision.had(old) and not find_quote(document, old.quote):
            for row in get_close_matches(old.quote, [row for row in rows if row.startswith(name + bar)], 1):
                if not any(contains(row, requirement.quote) for requirement in stated):
                    yield Requirement("", row, document.name)


def _lost_quotes(
    relations: Sequence[MetamorphicRelation], specs: Sequence[Path], limits: Limits
) -> Iterator[tuple[str, str]]:
    """The MR and the requirement of each quote that is in no document: all that can be told with no list."""
    quoting = [mr for mr in relations if mr.quotes]
    hashes = {sha256(path)[:SHORT_HASH] for path in specs} if quoting else set()
    unsure = [mr for mr in quoting if not hashes.intersection(mr.origin.get(_SEEN_IN, "").split(", "))]
    if not (unsure and specs):
        return
    documents = [read_document(path, limits) for path in specs]
    for mr in unsure:
        for id, quote in mr.quotes.items():
            if not any(find_quote(document, quote) for document in documents):
                yield mr.id, id


def _who(mrs: Sequence[str], verb: str) -> str:
    return f"; {', '.join(mrs)} {verb}{'s' if len(mrs) == 1 else ''} it" if mrs else ""


def _beginning(quote: str, length: int = 60) -> str:
    return quote if len(quote) <= length else f"{quote[:length].rstrip()}..."
