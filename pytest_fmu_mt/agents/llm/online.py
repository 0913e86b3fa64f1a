"""The provider interface, as rounds of calls."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from pytest_fmu_mt import english
from pytest_fmu_mt.agents.llm.extraction_jobs import extraction_jobs, merge_extractions, whole_extraction_job
from pytest_fmu_mt.agents.llm.job import Answer, Channel, LlmJob, Result
from pytest_fmu_mt.agents.llm.mr_jobs import DesignJob, ProposeJob, RefineJob, ValidateJob, merge_proposals
from pytest_fmu_mt.agents.llm.prompting import Briefing
from pytest_fmu_mt.agents.llm.selection import Corpus, Room, evenly
from pytest_fmu_mt.agents.llm.small import ReadJob
from pytest_fmu_mt.agents.offline import RulesProvider
from pytest_fmu_mt.agents.provider import Assignment, Brief, Draft, Extraction, Proposals, Refinement, Validation
from pytest_fmu_mt.documents.content import Document
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.mr import Plain
from pytest_fmu_mt.results.model import Usage
from pytest_fmu_mt.settings import Settings

# Each call repeats the instructions and the document, so calls are few. One whose answer is cut off is halved.
REQUIREMENTS_PER_CALL = 25
MRS_PER_CALL = 40
# A person carries each file, so a round is one request, which has no strict schema to limit its names.
ROOM_OF_A_FILE = Room(characters=150_000, variables=500, requirements=1_000)


class LlmProvider:
    def __init__(self, settings: Settings, channel: Channel) -> None:
        self._settings = settings
        self._channel = channel
        self._one_request = settings.provider == "files"
        self.name = "files" if self._one_request else "openai"
        self._extraction_problems: dict[str, None] = {}  # of every attempt, so that a repair is not undone
        # The fixed schedule handles an iteration's MRs in one call.
        self._mrs_per_call = max(MRS_PER_CALL, settings.mrs_per_iteration if settings.schedule == "fixed" else 0)

    @property
    def origin(self) -> Mapping[str, str]:
        models = ", ".join(sorted(self._channel.models))
        return {"provider": self.name, **({"model": models} if models else {})}

    @property
    def usage(self) -> Mapping[str, Usage]:
        return self._channel.usage

    @property
    def warnings(self) -> Sequence[str]:
        return sorted(self._channel.warnings)

    def extract(self, documents: Sequence[Document], interface: Interface, problems: Sequence[str] = ()) -> Extraction:
        if self._settings.small_model:
            requirements = tuple(english.find_requirements(documents))
            return Extraction("", requirements, variables=english.read_variables(documents, interface))
        self._extraction_problems |= dict.fromkeys(problems)
        name = self._settings.system_name or interface.model_name or interface.model_identifier
        system = f"{name} ({self._settings.system_abbreviation or interface.model_identifier})"
        corpus, known = Corpus(documents, interface), list(self._extraction_problems)
        if self._one_request:
            jobs = [whole_extraction_job(corpus, system, known, ROOM_OF_A_FILE)]
        else:
            jobs = extraction_jobs(corpus, system, known)
        return merge_extractions(self._channel.run(jobs), interface)

    def propose(self, brief: Brief, assignment: Assignment) -> Proposals:
        briefing = Briefing(brief)
        if self._settings.small_model:
            readings = [ReadJob(briefing.corpus, requirement) for requirement in assignment.requirements]
            return merge_proposals(self._channel.run(readings), assignment.limit)
        job = partial(ProposeJob, briefing, assignment=assignment)
        per_call = Room().requirements if assignment.limit else REQUIREMENTS_PER_CALL
        jobs = self._jobs(job, assignment.requirements, per_call)
        return merge_proposals(self._channel.run(jobs), assignment.limit)

    def refine(self, brief: Brief, drafts: Sequence[Draft]) -> list[Refinement]:
        if self._settings.small_model:  # it mends nothing reliably, so the checks by code decide
            return RulesProvider().refine(brief, drafts)
        return self._per_mr(RefineJob, brief, drafts)

    def design_tests(self, brief: Brief, relations: Sequence[Plain], count: int) -> list[list[Plain]] | None:
        drafts = [Draft(mr) for mr in relations]
        return None if self._settings.small_model else self._per_mr(partial(DesignJob, count=count), brief, drafts)

    def validate_tests(self, brief: Brief, drafts: Sequence[Draft]) -> list[list[Validation]] | None:
        return None if self._settings.small_model else self._per_mr(ValidateJob, brief, drafts)

    def _per_mr(
        self, job: Callable[..., LlmJob[Answer, list[Result]]], brief: Brief, drafts: Sequence[Draft]
    ) -> list[Result]:
        jobs = self._jobs(partial(job, Briefing(brief)), drafts, self._mrs_per_call)
        return [result for several in self._channel.run(jobs) for result in several]

    def _jobs(
        self, job: Callable[..., LlmJob[Answer, Result]], items: Sequence[object], per_call: int
    ) -> list[LlmJob[Answer, Result]]:
        """Share a round's items out among its requests."""
        if self._one_request:
            return [job(tuple(items), room=ROOM_OF_A_FILE)] if items else []
        return [job(group) for group in evenly(items, per_call)]
