"""The relations folder as generation finds it, and which of its files generation may touch."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pytest_fmu_mt.documents import Document, find_quote
from pytest_fmu_mt.files import decode, read_bytes, read_text
from pytest_fmu_mt.limits import Limits
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.mr import Folder, MetamorphicRelation, Plain, Requirement, RequirementList
from pytest_fmu_mt.store.folder import load_folder, mr_files, own_file
from pytest_fmu_mt.store.samples import ATTRIBUTES_FILE, SAMPLES_FILE
from pytest_fmu_mt.store.splicing import set_key
from pytest_fmu_mt.store.writing import dump_mr
from pytest_fmu_mt.traceability.diff import mark, same_words, variables_of

_BLANK = "sha256-" + "0" * 16  # as long as a real one, so that lines wrap alike
_FINGERPRINT = re.compile(r"sha256-[0-9a-f]{16}")


@dataclass(frozen=True, eq=False)
class Stored:
    path: Path
    id: str
    requirements: tuple[str, ...]
    untouched: bool  # byte for byte as generated, and so a draft
    relation: MetamorphicRelation | None  # None if the file cannot be read with this FMU

    @property
    def rejected(self) -> bool:
        return self.relation is not None and self.relation.status == "rejected"

    def outdated_by(self, requirements: Mapping[str, Requirement], changed: Collection[str]) -> str | None:
        """Why it no longer fits, if so. `changed` holds the requirements and variables that are known to differ."""
        if self.relation is None:
            return "it cannot be read with this FMU"
        for id in self.requirements:
            quote = self.relation.quotes.get(id)
            if id not in requirements and (quote or id in changed):
                return f"{id} was removed"
            if not same_words(quote, requirements[id].quote) if quote else id in changed:
                return f"{id} changed"
        return next((f"{name} changed" for name in sorted(variables_of(self.relation)) if name in changed), None)


@dataclass(frozen=True)
class Existing:
    folder: Folder
    model_path: Path
    requirements_path: Path
    contents: Mapping[Path, bytes]
    stored: tuple[Stored, ...]

    def text_of(self, path: Path) -> str | None:
        return decode(self.contents[path]) if path in self.contents else None

    def known(self, documents: Sequence[Document]) -> RequirementList:
        """requirements.yaml; where there is none, what the MRs quote, so that their ids are kept."""
        if self.folder.requirements is not None:
            return self.folder.requirements
        quotes = {id: quote for mr in reversed(self.folder.relations) for id, quote in mr.quotes.items()}
        listed = []
        for id, quote in sorted(quotes.items()):
            source = next((document for document in documents if find_quote(document, quote)), documents[0])
            listed.append(Requirement(id, quote, source.name))
        record = {"quotes": " ".join(map(mark, quotes.values()))}
        return RequirementList(tuple(listed), {document.name: record for document in documents})


def read_existing(path: Path, interface: Interface, limits: Limits) -> Existing:
    own = own_file(path, "model"), own_file(path, "requirements")
    files = mr_files(path)
    beside = path / SAMPLES_FILE, path / ATTRIBUTES_FILE
    contents = {file: read_bytes(file) for file in (*files, *own, *beside) if file.exists()}
    folder = load_folder(path, interface, limits)
    for file in (*own, *beside):
        if file in folder.broken:
            raise folder.broken[file]
    relations = {mr.path: mr for mr in folder.relations}
    ids = [requirement.id for requirement in folder.requirements.requirements] if folder.requirements else []
    stored = [_stored(file, decode(contents[file]), relations.get(file), ids) for file in files]
    return Existing(folder, *own, contents, tuple(stored))


def _stored(path: Path, text: str, mr: MetamorphicRelation | None, requirement_ids: Sequence[str]) -> Stored:
    if mr is not None:
        return Stored(path, mr.id, mr.requirements, is_untouched(text), mr)
    # A broken file still holds on to its id and to the requirements that it names.
    written = re.search(r"(?m)^id: *[\"']?([\w.-]+)", text)
    id = written[1] if written else path.name.partition(".")[0]
    named = tuple(other for other in requirement_ids if re.search(rf"(?<![\w.-]){re.escape(other)}(?![\w.-])", text))
    # A copy is as generated too, but a person made it.
    return Stored(path, id, named, is_untouched(text) and path.name == f"{id}.mr.yaml", None)


def dump_with_fingerprint(relation: Plain) -> str:
    """The text of a generated file. It carries its own hash, so that any edit shows, even a comment."""
    text = dump_mr(relation | {"origin": {**relation["origin"], "fingerprint": _BLANK}})
    return text.replace(_BLANK, _fingerprint(text))


def is_untouched(text: str) -> bool:
    return any(_fingerprint(text.replace(found, _BLANK)) == found for found in _FINGERPRINT.findall(text))


def lost_samples(folder: Folder) -> list[str]:
    """A warning that names the generated MRs which have no samples, though at most their status was edited."""
    lost = [
        mr.id
        for mr in folder.relations
        if mr.path and "fingerprint" in mr.origin and not (mr.tests or mr.is_searched or mr.status == "rejected")
        if is_untouched(set_key(read_text(mr.path), "status", "draft"))
    ]
    if not lost or folder.path / SAMPLES_FILE in folder.broken:
        return []
    return [f"no valid tests of {', '.join(lost)} are in {SAMPLES_FILE}, so each run samples them until --mt-generate"]


def _fingerprint(text: str) -> str:
    return "sha256-" + hashlib.sha256(text.encode()).hexdigest()[:16]
