"""How the documents and the FMU differ from what requirements.yaml records."""

from __future__ import annotations

import difflib
import hashlib
import itertools
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import PurePath

from pytest_fmu_mt.documents import find_quote, text_hash
from pytest_fmu_mt.documents.content import Document
from pytest_fmu_mt.documents.text import IDENTIFIER
from pytest_fmu_mt.documents.verbatim import essence
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.expressions import Expression
from pytest_fmu_mt.relations.mr import MetamorphicRelation, Requirement, RequirementList, Signal

_OWN_PREFIX = "TC"  # test condition: for requirements that the document does not number
_REWORDED = 0.6  # the share of its words that an unnumbered requirement keeps when it is edited
_OWN_IDS = {"ids": "own"}  # in a document's record: its requirements were first listed under its own ids
READ_OFFLINE = {"provider": "rules"}  # in a document's record: no LLM has read it yet
_essence = lru_cache(maxsize=8192)(essence)  # every quote is compared with every other


@dataclass(frozen=True)
class Changes:
    requirements: tuple[Requirement, ...]  # as they are now, with ids
    new: tuple[str, ...] = ()
    changed: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()


@dataclass(frozen=True)
class Revision:
    """A document, and what requirements.yaml knows it as."""

    document: Document
    recorded_as: str | None
    reworded: bool  # or new
    seen: frozenset[str]  # the marks of the quotes that were read from it then; any other quote is a person's
    words: str  # the hash of its text
    keeps_old_ids: bool  # 0.1.0 first listed it, and did not know every way to number a requirement

    def had(self, requirement: Requirement) -> bool:
        return mark(requirement.quote) in self.seen

    def record(self, found: Iterable[Requirement], listed: Iterable[Requirement]) -> dict[str, str]:
        """Its entry under `documents`, from what was `found` in it and what is `listed` now."""
        name = self.document.name
        read = [*found, *filter(self.had, listed)]
        seen = {mark(r.quote) for r in read if r.document == name} if self.reworded else self.seen
        hashes = {"sha256": self.document.sha256, "text": self.words, "quotes": " ".join(sorted(seen))}
        return hashes | ({} if self.keeps_old_ids else _OWN_IDS)


def mark(quote: str) -> str:
    # The letter keeps YAML from taking it for a number.
    return "q" + hashlib.sha256(_essence(quote).encode()).hexdigest()[:6]


def revisions_of(known: RequirementList, documents: Sequence[Document], others: Iterable[str] = ()) -> list[Revision]:
    """Find each document's record: under its name, or, as it may have been renamed, by what it says.

    `others` are the names of records that belong to documents which are not among `documents`.
    """
    spoken_for = {*others, *(document.name for document in documents)}
    free = [name for name in known.documents if name not in spoken_for]
    revisions = []
    for document in documents:
        words = text_hash(document)
        name: str | None = document.name
        if name not in known.documents:
            name = next((old for old in free if _succeeds(document, words, old, known)), None)
            free = [old for old in free if old != name]
        record = known.documents.get(name or "", {})
        seen = frozenset(record.get("quotes", "").split())
        if record.get("sha256") == document.sha256:  # the same bytes, however much better they are read today
            words = record.get("text", words)
        is_old = name is not None and not _OWN_IDS.items() <= record.items()
        revisions.append(Revision(document, name, record.get("text") != words, seen, words, is_old))
    return revisions


def for_second_reading(known: RequirementList, names: Collection[str], cited: Collection[str]) -> RequirementList:
    """The list as an LLM should find it: without what the rules only guessed or gave up on, in the documents named."""
    offline = {name for name in names if READ_OFFLINE.items() <= known.documents.get(name, {}).items()}
    open_ones = [r for r in known.requirements if r.document in offline and r.testable and r.id not in cited]
    seen = {name: known.documents[name].get("quotes", "").split() for name in offline}
    guessed = {r.id: mark(r.quote) for r in open_ones if _is_ours(r.id) and mark(r.quote) in seen[r.document or ""]}
    listed = (replace(r, reason=None) if r in open_ones else r for r in known.requirements if r.id not in guessed)
    records = {
        name: {key: value for key, value in known.documents[name].items() if key in _OWN_IDS}
        | {"quotes": " ".join(each for each in marks if each not in guessed.values())}
        for name, marks in seen.items()
    }
    return replace(known, requirements=tuple(listed), documents={**known.documents, **records})


def _succeeds(document: Document, words: str, name: str, known: RequirementList) -> bool:
    quotes = [requirement.quote for requirement in known.requirements if requirement.document == name]
    kept = sum(find_quote(document, quote) is not None for quote in quotes)
    record = known.documents[name]
    return record.get("sha256") == document.sha256 or record.get("text") == words or 3 * kept >= max(len(quotes), 1)


def compare(
    known: Sequence[Requirement], revisions: Sequence[Revision], found: Sequence[Requirement], taken: Iterable[str] = ()
) -> Changes:
    """Carry ids and people's edits over from `known` to the requirements `found` in the reworded documents.

    An entry in a person's own words stays, as do those of documents that are not given.
    `taken` are ids that no unnumbered requirement may get.
    """
    now: dict[str, Requirement | None] = {}
    additions: list[tuple[str | None, Requirement]] = []
    changed: list[str] = []
    own = [requirement for requirement in known if requirement.document is None]
    for revision in revisions:
        name = revision.document.name
        before = [r for r in known if r.document is not None and r.document in (revision.recorded_as, name)]
        if not revision.reworded:
            now |= {r.id: locate(r, revision.document) or replace(r, document=name) for r in before}
            continue
        after = [r for r in found if r.document == name]
        after = _under_old_ids(before, after) if revision.keeps_old_ids else after
        kept, edited = _match(before, after, revision)
        now |= dict.fromkeys((r.id for r in before), None) | kept
        now |= {id: replace(after[index], id=id) for index, id in edited.items()}
        changed += edited.values()
        previous = None
        for index, requirement in enumerate(after):
            twin = edited.get(index) or _listed_as(requirement, [*kept.values(), *own])
            if twin is None and (requirement.id or not revision.had(requirement)):
                additions.append((previous, requirement))
            previous = twin or previous
    listed = [current for r in known if (current := now.get(r.id, r))]
    requirements, new = _insert(listed, additions, {*taken, *(r.id for r in known)})
    return Changes(requirements, new, tuple(changed), tuple(id for id, current in now.items() if current is None))


def as_cited(found: Sequence[Requirement], relations: Sequence[MetamorphicRelation]) -> tuple[Requirement, ...]:
    """Give each requirement an id: its own, else the one under which an MR quotes it, else a new one."""
    quoted = [Requirement(id, quote) for mr in relations for id, quote in mr.quotes.items()]
    named = [(None, replace(each, id=each.id or _listed_as(each, quoted) or "")) for each in found]
    return _insert((), named, {id for mr in relations for id in mr.requirements})[0]


def same_words(one: str, other: str) -> bool:
    return _essence(one) == _essence(other)


def contains(whole: str, part: str) -> bool:
    return _essence(part) in _essence(whole)


def locate(requirement: Requirement, document: Document) -> Requirement | None:
    """The requirement with its place in the document, if its quote is there."""
    place = find_quote(document, requirement.quote)
    if place is None:
        return None
    return replace(requirement, document=document.name, page=place.page, section=place.section or None)


def _under_old_ids(before: Sequence[Requirement], after: Sequence[Requirement]) -> list[Requirement]:
    """Take the id off what was listed without it, so that it is known by its words as it was then."""
    ids = {requirement.id for requirement in after}
    untagged = [r for r in before if r.id not in ids and (_is_ours(r.id) or not IDENTIFIER.fullmatch(r.id))]
    listed = {requirement.id.rpartition(":")[2] for requirement in before}

    def was_listed(new: Requirement) -> bool:
        if IDENTIFIER.fullmatch(new.id) and any(_is_ours(r.id) and same_words(r.quote, new.quote) for r in untagged):
            return False  # the author has tagged it since
        return bool(_listed_as(replace(new, id=""), untagged) or _pair_by_likeness(untagged, {0: new}))

    return [replace(r, id="") if r.id and r.id not in listed and was_listed(r) else r for r in after]


def _is_ours(id: str) -> bool:
    return highest_number(_OWN_PREFIX, [id]) > 0


def _match(
    before: Sequence[Requirement], after: Sequence[Requirement], revision: Revision
) -> tuple[dict[str, Requirement], dict[int, str]]:
    """The old requirements that still stand, by id; and the old id of each edited one, by its place in `after`."""
    numbered = {requirement.id: index for index, requirement in enumerate(after) if requirement.id}
    kept: dict[str, Requirement] = {}
    edited: dict[int, str] = {}
    lost: list[Requirement] = []
    for old in before:
        index = numbered.get(old.id, numbered.get(old.id.rpartition(":")[2]))
        located = locate(old, revision.document)
        source_stands = index is None or not revision.seen or revision.had(after[index])
        if source_stands and not revision.had(old):
            kept[old.id] = located or replace(old, document=revision.document.name)
        elif index is not None and not (located and contains(old.quote, after[index].quote)):
            edited[index] = old.id
        elif located and (
            index is not None or not any(same_words(old.quote, after[i].quote) for i in numbered.values())
        ):
            kept[old.id] = located
        else:
            lost.append(old)
    free = {i: r for i, r in enumerate(after) if not (r.id or revision.had(r) or _listed_as(r, kept.values()))}
    return kept, edited | _pair_by_likeness(lost, free)


def _pair_by_likeness(lost: Sequence[Requirement], free: Mapping[int, Requirement]) -> dict[int, str]:
    scores = [
        (difflib.SequenceMatcher(None, old.quote.split(), new.quote.split(), autojunk=False).ratio(), index, old.id)
        for old in lost
        for index, new in free.items()
    ]
    pairs: dict[int, str] = {}
    for score, index, id in sorted(scores, key=lambda entry: -entry[0]):
        if score >= _REWORDED and index not in pairs and id not in pairs.values():
            pairs[index] = id
    return pairs


def _listed_as(requirement: Requirement, listed: Iterable[Requirement]) -> str | None:
    if requirement.id:
        return next((r.id for r in listed if requirement.id in (r.id, r.id.rpartition(":")[2])), None)
    quote = requirement.quote
    return next((r.id for r in listed if contains(r.quote, quote) or contains(quote, r.quote)), None)


def _insert(
    listed: Sequence[Requirement], additions: Sequence[tuple[str | None, Requirement]], taken: set[str]
) -> tuple[tuple[Requirement, ...], tuple[str, ...]]:
    """Give each addition an id, and put it after the requirement that precedes it in its document."""
    used = {requirement.id for requirement in listed}
    numbers = itertools.count(highest_number(_OWN_PREFIX, {*taken, *(r.id for _, r in additions)}) + 1)
    following: dict[str | None, list[Requirement]] = {}
    new = []
    for previous, requirement in additions:
        id = requirement.id
        if id in used:  # two documents number their requirements alike
            id = f"{PurePath(requirement.document or '').stem}:{id}"
        if not id or id in used:
            id = f"{_OWN_PREFIX}{next(numbers):03d}"
        used.add(id)
        new.append(id)
        following.setdefault(previous, []).append(replace(requirement, id=id))
    ordered = [each for requirement in listed for each in (requirement, *following.get(requirement.id, ()))]
    return (*ordered, *following.get(None, ())), tuple(new)


def highest_number(prefix: str, ids: Iterable[str]) -> int:
    return max((int(match[1]) for id in ids if (match := re.fullmatch(rf"{prefix}(\d+)", id, re.I))), default=0)


def signature(interface: Interface, relations: Iterable[MetamorphicRelation]) -> dict[str, str]:
    """The part of the interface that the relations rely on, as requirements.yaml records it."""
    names = {variable.name for variable in (*interface.inputs, *interface.outputs)}
    names.update(name for mr in relations for name in variables_of(mr))
    return {name: _describe(interface.variables[name]) for name in sorted(names) if name in interface.variables}


def interface_changes(recorded: Mapping[str, str], interface: Interface) -> dict[str, str]:
    """Per variable that is not as recorded, the difference in words. Nothing differs from an empty record."""
    changes = {}
    for name, before in recorded.items():
        variable = interface.variables.get(name)
        if variable is None:
            changes[name] = f"the FMU no longer has {name}"
        elif not _agree(before, _describe(variable)):
            changes[name] = f"{name} was '{before}' and is now '{_describe(variable)}'"
    for variable in (*interface.inputs, *interface.outputs) if recorded else ():
        if variable.name not in recorded:
            changes[variable.name] = f"the FMU has a new {variable.causality}, {variable.name}"
    return changes


def variables_of(mr: MetamorphicRelation) -> set[str]:
    names = set(mr.ranges)
    values: list[object] = [*mr.assume]
    for case in (mr.template, *mr.tests):
        names.update(case.given, case.when, (expectation.output for expectation in case.then))
        values += [signal.to for signal in (*case.given.values(), *case.when.values()) if isinstance(signal, Signal)]
        values += [option for expectation in case.then for option in expectation.options.values()]
    return names.union(*(value.names for value in values if isinstance(value, Expression)))


def _describe(variable: Variable) -> str:
    return " ".join(filter(None, (variable.causality, variable.type, variable.unit)))


def _agree(before: str, now: str) -> bool:
    """A unit that only one side knows is no difference, since model.yaml may gain or lose it."""
    return all(one == other for one, other in zip(before.split(" ", 2), now.split(" ", 2), strict=False))
