"""The last phase: the files for review."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from pytest_fmu_mt.agents.describing import ASSUMED_NOMINAL
from pytest_fmu_mt.agents.state import Candidate, State
from pytest_fmu_mt.agents.workspace import Workspace
from pytest_fmu_mt.errors import InputError, MtError
from pytest_fmu_mt.relations.mr import UNFINISHED, Plain, Requirement, RequirementList
from pytest_fmu_mt.store import splicing
from pytest_fmu_mt.store.mr_file import read_relation
from pytest_fmu_mt.store.requirements_file import dump_requirements
from pytest_fmu_mt.store.transaction import commit
from pytest_fmu_mt.store.writing import dump_model
from pytest_fmu_mt.traceability.diff import signature
from pytest_fmu_mt.traceability.ownership import dump_with_fingerprint
from pytest_fmu_mt.traceability.stale import SHORT_HASH

_REASONS_SHOWN = 5


def save(work: Workspace, state: State) -> None:
    existing = state.existing
    requirements = tuple(_with_reason(requirement, work, state) for requirement in state.requirements.values())
    texts: dict[Path, str | None] = dict.fromkeys(_removed(work, state))
    texts |= {c.path: dump_with_fingerprint(_file(c, work, state)) for c in state.accepted if c.path}
    if not state.accepted and len(texts) == len(existing.stored):
        raise MtError(_nothing_derived(requirements, work, state))
    if (model := _model_file(state)) is not None:
        texts[existing.model_path] = model
        _warn_of_misfits(work, state)
    # Last, since it is what says that the folder is up to date.
    texts |= _requirements_file(requirements, state)
    contents = {path: _encoded(text, existing.contents.get(path, b"")) for path, text in texts.items()}
    commit(existing.folder.path, contents, existing.contents)


def _model_file(state: State) -> str | None:
    text = state.model_text
    if state.existing.model_path not in state.existing.contents and state.accepted:
        text = dump_model({"simulation": state.simulation, "variables": state.variables})
    for name, assumed in state.nominals_assumed.items():
        text = text and splicing.set_comment(text, name, ASSUMED_NOMINAL, assumed)
    return text


def _removed(work: Workspace, state: State) -> Iterator[Path]:
    """Outdated drafts go, unless the budget ran out before they could be made again."""
    unfinished = set(state.uncovered) if work.budget_spent else set()
    replaced = {candidate.id for candidate in state.accepted}
    for stored in state.retired:
        if stored.id not in replaced and not unfinished.intersection(stored.requirements):
            work.warn(f"{stored.id} was removed, since {state.outdated[stored]}")
            yield stored.path


def _warn_of_misfits(work: Workspace, state: State) -> None:
    """A range that model.yaml gains can put a person's own test out of bounds."""
    for stored in (stored for stored in state.kept if stored.relation):
        try:
            read_relation(stored.path, state.brief.interface, state.existing.folder.simulation, work.bench.limits)
        except InputError as error:
            work.warn(f"{stored.id} does not fit what the specification adds to model.yaml: {error.problems[0]}")


def _file(candidate: Candidate, work: Workspace, state: State) -> Plain:
    cited = [state.requirements[id] for id in candidate.requirements]
    documents = [document for document in state.brief.documents if any(r.document == document.name for r in cited)]
    origin = {
        "provider": work.provider.name,
        **work.provider.origin,
        "document_sha256": ", ".join(document.sha256[:SHORT_HASH] for document in documents),
    }
    own = candidate.relation
    return candidate.content | {
        "status": "draft",
        "requirements": candidate.requirements,
        "quotes": {requirement.id: requirement.quote for requirement in cited},
        "assumptions": list(dict.fromkeys((*(own.assumptions if own else ()), *candidate.assumptions))),
        "flags": list(dict.fromkeys((*(own.flags if own else ()), *candidate.flags))),
        "feedback": " ".join(candidate.feedback) or None,
        "origin": {key: value for key, value in origin.items() if value},
    }


def _with_reason(requirement: Requirement, work: Workspace, state: State) -> Requirement:
    id = requirement.id
    if id not in state.pending:
        return requirement
    if id in state.cited:
        return replace(requirement, reason=None)
    if work.budget_spent and id in state.uncovered:
        return replace(requirement, reason=UNFINISHED)
    reason = state.reasons.get(id) or f"no MR was proposed for it in {state.attempts[id]} attempts"
    return replace(requirement, testable=id not in state.untestable, reason=reason)


def _requirements_file(requirements: tuple[Requirement, ...], state: State) -> Mapping[Path, str]:
    existing, brief = state.existing, state.brief
    relations = [mr.relation for mr in state.kept if mr.relation and not mr.rejected]
    relations += [candidate.relation for candidate in state.accepted if candidate.relation]
    before, text = existing.folder.requirements, existing.text_of(existing.requirements_path)
    described = (before.described if before else {}) if state.described is None else state.described
    documents = dict(sorted(state.records.items()))
    after = RequirementList(requirements, documents, signature(brief.interface, relations), described)
    if before is None or text is None:
        return {existing.requirements_path: dump_requirements(after)}
    if not state.extracted:  # editing or rejecting an MR is no reason to write here
        after = replace(after, interface=before.interface)
    return {} if after == before else {existing.requirements_path: splicing.update_requirements(text, before, after)}


def _encoded(text: str | None, before: bytes) -> bytes | None:
    """With the line ends that the file had."""
    return None if text is None else text.replace("\n", "\r\n" if b"\r\n" in before else "\n").encode()


def _nothing_derived(requirements: tuple[Requirement, ...], work: Workspace, state: State) -> str:
    names = ", ".join(document.name for document in state.brief.documents)
    if work.budget_spent:
        return f"{work.budget_spent}; no MR was finished, so nothing was written"
    reasons = [f"\n  {r.id}: {r.reason}" for r in requirements if r.reason][:_REASONS_SHOWN]
    return (
        f"{names}: no MR could be derived from {len(requirements)} requirements, so nothing was written; "
        f"the record is in {work.artefacts.folder}{''.join(reasons)}"
    )
