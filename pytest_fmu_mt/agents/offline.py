"""The offline rules behind the interface that an LLM has."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from pytest_fmu_mt.agents.provider import Assignment, Brief, Draft, Extraction, Proposals, Refinement
from pytest_fmu_mt.documents.content import Document
from pytest_fmu_mt.english import Interpreter, find_requirements, read_variables_with_quotes
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.mr import Plain
from pytest_fmu_mt.results.model import Usage


class RulesProvider:
    name = "rules"
    warnings: Sequence[str] = ()

    @property
    def origin(self) -> Mapping[str, str]:
        return {"provider": self.name}

    @property
    def usage(self) -> Mapping[str, Usage]:
        return {}

    def extract(self, documents: Sequence[Document], interface: Interface, problems: Sequence[str] = ()) -> Extraction:
        variables, quotes = read_variables_with_quotes(documents, interface)
        titles = (block.text for document in documents for block in document.blocks if block.kind == "heading")
        summary = next(titles, interface.description or interface.model_identifier)
        return Extraction(summary, tuple(find_requirements(documents)), variables=variables, variable_quotes=quotes)

    def propose(self, brief: Brief, assignment: Assignment) -> Proposals:
        reader = Interpreter(brief.documents, brief.interface, brief.extraction.requirements)
        readings = {requirement.id: reader.read(requirement) for requirement in assignment.requirements}
        relations = [proposal for reading in readings.values() for proposal in reading.proposals]
        unread = {id: reading for id, reading in readings.items() if not reading.proposals}
        return Proposals(
            relations=tuple(relations[: assignment.limit]),
            untestable={id: reading.reason or "" for id, reading in unread.items() if not reading.testable},
            unsure={id: reading.reason or "" for id, reading in unread.items() if reading.testable},
        )

    def refine(self, brief: Brief, drafts: Sequence[Draft]) -> list[Refinement]:
        """Reading the sentence again would give the same draft, so one with problems is dropped."""
        return [Refinement(draft.relation, "; ".join(draft.problems), dropped=bool(draft.problems)) for draft in drafts]

    def design_tests(self, brief: Brief, relations: Sequence[Plain], count: int) -> None:
        return None

    def validate_tests(self, brief: Brief, drafts: Sequence[Draft]) -> None:
        return None
