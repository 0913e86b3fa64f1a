"""The extractor: reads the documents, and takes out of the provider's answer what they do not say."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from pytest_fmu_mt.agents.provider import Extraction, Relationship
from pytest_fmu_mt.agents.workspace import Workspace
from pytest_fmu_mt.documents import find_quote, to_markdown
from pytest_fmu_mt.documents.content import Document
from pytest_fmu_mt.english.numbers import Figures
from pytest_fmu_mt.errors import InputError, MtError
from pytest_fmu_mt.files import safe_name
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.mr import Plain, Requirement, RequirementList
from pytest_fmu_mt.store.model_file import read_model
from pytest_fmu_mt.traceability.diff import contains, locate, same_words
from pytest_fmu_mt.traceability.finding import split_label, stated_requirements
from pytest_fmu_mt.units.quantities import parse_quantity


class Extracted(NamedTuple):
    extraction: Extraction
    seen: Sequence[Requirement]  # with those that the rules find, so that they do not later report them as new


def extract(work: Workspace, documents: Sequence[Document], known: RequirementList) -> Extracted:
    """Give the documents' requirements, relationships and facts about variables. `known` is the earlier list."""
    work.journal.begin("extract")
    work.progress(f"reading {', '.join(document.name for document in documents)}")
    for document in documents:
        work.journal.save_text(safe_name(document.name), ".md", to_markdown(document.blocks))
    checker = _ExtractionChecker(documents, work.bench.system.interface)
    extraction = _ask_until_sound(work, documents, checker)
    found, missed = checker.complete(extraction.requirements)
    if missed:
        work.journal.decide(f"add {', '.join(missed)}", "the document numbers them, and the extractor left them out")
    steady = tuple(checker.steadied(found, known.requirements))
    return Extracted(replace(extraction, requirements=steady), [*found, *checker.found_offline])


def _ask_until_sound(work: Workspace, documents: Sequence[Document], checker: _ExtractionChecker) -> Extraction:
    extraction: Extraction | None = None
    problems: tuple[str, ...] = ()
    for _ in range(1 + work.settings.repair_attempts):
        asked = problems
        answer = work.ask(work.provider.extract, documents, work.bench.system.interface, asked)
        if answer is None:
            break
        sound, problems = checker.check(answer)
        work.journal.save("extraction", {"extraction": answer, "problems": problems})
        extraction = _merged(extraction, sound) if extraction else sound
        if problems in ((), asked):
            break
    if extraction is None:
        raise MtError(f"{work.budget_spent}; the specification was not read to its end")
    for problem in problems:
        work.journal.warn(f"left out of the extraction: {problem}")
    return extraction


class _ExtractionChecker:
    def __init__(self, documents: Sequence[Document], interface: Interface) -> None:
        self._documents = documents
        self._interface = interface

    def check(self, extraction: Extraction) -> tuple[Extraction, tuple[str, ...]]:
        """Give the part that the documents bear out, and what is wrong with the rest."""
        problems: list[str] = []
        grounded = replace(
            extraction,
            requirements=tuple(self._requirements(extraction.requirements, problems)),
            relationships=tuple(self._relationships(extraction.relationships, problems)),
            variables={n: f for n, given in extraction.variables.items() if (f := self._facts(n, given, problems))},
            variable_quotes={n: q for n, q in extraction.variable_quotes.items() if self._locate(Requirement("", q))},
        )
        return grounded, tuple(problems)

    def complete(self, requirements: Sequence[Requirement]) -> tuple[list[Requirement], list[str]]:
        """Add the numbered requirements that were missed, in their places. Also gives their ids."""
        complete = [self._under_own_id(requirement) for requirement in requirements]
        missed = []
        position = 0
        for numbered in self._numbered:
            index = next((i for i, r in enumerate(complete) if _is_twin(r, numbered)), None)
            if index is None:
                missed.append(numbered.id)
                complete.insert(position, numbered)
                position += 1
                continue
            # A quote that leaves out part of the requirement could leave out its condition.
            own = complete[index]
            whole = numbered if _is_part_of(own, numbered) else own
            complete[index] = replace(
                complete[index],
                id=numbered.id,
                quote=whole.quote,
                page=whole.page,
                status=numbered.status,
                type=numbered.type,
            )
            position = index + 1
        return _without_repeats(complete), missed

    def _under_own_id(self, requirement: Requirement) -> Requirement:
        """An extractor may give a clause its number where it has a tag, a bare letter, or an entry per sentence."""
        if any(requirement.id == own.id and requirement.document == own.document for own in self._numbered):
            return requirement
        wholes = [own for own in self._numbered if _is_part_of(requirement, own)]
        return wholes[0] if len(wholes) == 1 else requirement

    def steadied(self, requirements: Sequence[Requirement], known: Sequence[Requirement]) -> list[Requirement]:
        """Keep each known quote that is still whole and in place, since an extractor may cut it differently."""
        whole = {requirement.id: requirement.quote for requirement in self._numbered}
        standing = (self._locate(old) for old in known if contains(old.quote, whole.get(old.id, "")))
        earlier = {(old.document, old.id): old for old in standing if old and old.id}
        return [earlier.get((new.document, new.id), new) for new in requirements]

    @cached_property
    def found_offline(self) -> list[Requirement]:
        return stated_requirements(self._documents)

    @cached_property
    def _own_ids(self) -> set[tuple[str | None, str]]:
        return {(requirement.document, requirement.id) for requirement in self.found_offline}

    @cached_property
    def _numbered(self) -> list[Requirement]:
        found = (self._locate(requirement) for requirement in self.found_offline if requirement.id)
        return [requirement for requirement in found if requirement]

    @cached_property
    def _figures(self) -> Figures:
        return Figures.in_documents(self._documents, bare=True)

    def _locate(self, requirement: Requirement) -> Requirement | None:
        for document in sorted(self._documents, key=lambda document: document.name != requirement.document):
            if located := locate(requirement, document):
                # An id of the extractor's own making would be another one next time.
                is_own = (document.name, located.id) in self._own_ids or find_quote(document, located.id)
                return located if is_own else replace(located, id="")
        return None

    def _requirements(self, requirements: Sequence[Requirement], problems: list[str]) -> Iterator[Requirement]:
        for requirement in requirements:
            if located := self._locate(requirement):
                yield located
            else:
                problems.append(_misquoted(requirement.id or "a requirement", requirement.quote))

    def _relationships(self, relationships: Sequence[Relationship], problems: list[str]) -> Iterator[Relationship]:
        for relationship in relationships:
            if self._locate(Requirement("", relationship.quote)):
                yield relationship
            else:
                problems.append(_misquoted(f"relationship {relationship.id}", relationship.quote))

    def _facts(self, name: str, given: Plain, problems: list[str]) -> Plain:
        """The facts about one variable that are valid, and whose numbers the documents hold."""
        sound: Plain = {}
        variable = self._interface.variables.get(name)
        # Reading costs as much as the interface is long.
        scope = replace(self._interface, variables={name: replace(variable, alias_of=None)}) if variable else None
        for key in sorted(given, key=lambda key: key != "unit"):  # the others may need the unit
            facts = sound | {key: given[key]}
            try:
                interface, _ = read_model({"variables": {name: facts}}, scope or self._interface)
            except InputError as error:
                problems += [line for p in error.problems if (line := f"variable {name}: {p.message}") not in problems]
                continue
            unfounded = [n for n in _numbers(key, given[key]) if not self._is_stated(n, name, interface)]
            problems += [f"variable {name}: its {key} has {n}, which is not in the document" for n in unfounded]
            if not unfounded:
                sound = facts
        return {key: given[key] for key in given if key in sound}

    def _is_stated(self, written: object, name: str, interface: Interface) -> bool:
        variable = interface.variables[name]
        if variable.type not in ("real", "integer") or written is None:
            return True
        try:
            value, unit = parse_quantity(str(written))
        except MtError:
            return False
        return self._figures.has(value, replace(variable, unit=unit, base_unit=None) if unit else variable)


def _merged(earlier: Extraction, later: Extraction) -> Extraction:
    """Add to a repaired extraction what was sound in the earlier one. Both have been checked."""
    missing = (r for r in earlier.requirements if not any(_is_twin(other, r) for other in later.requirements))
    variables = {name: earlier.variables.get(name, {}) | facts for name, facts in later.variables.items()}
    return replace(later, requirements=(*later.requirements, *missing), variables=earlier.variables | variables)


def _numbers(key: str, value: object) -> list[object]:
    if key not in ("range", "nominal", "noise_floor"):
        return []
    if isinstance(value, dict):
        return list(value.values())
    return list(value) if isinstance(value, list | tuple) else [value]


def _is_part_of(part: Requirement, whole: Requirement) -> bool:
    words = split_label(part.quote)[1]
    is_within = contains(f"{whole.id} {whole.quote}", part.quote) or (words and contains(whole.quote, words))
    return part.document == whole.document and bool(is_within)


def _is_twin(one: Requirement, other: Requirement) -> bool:
    if one.document != other.document:
        return False
    if one.id and other.id:
        return one.id == other.id
    return contains(one.quote, other.quote) or contains(other.quote, one.quote)


def _without_repeats(requirements: Sequence[Requirement]) -> list[Requirement]:
    kept: list[Requirement] = []
    for new in requirements:
        if not any(
            new.id in ("", old.id) and old.document == new.document and same_words(old.quote, new.quote) for old in kept
        ):
            kept.append(new)
    return kept


def _misquoted(what: str, quote: str) -> str:
    return f'the quote of {what} is not in the document word for word: "{quote}"'
