"""The extractor's calls: every passage and every variable is read by some call."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from pytest_fmu_mt.agents.llm import answers, prompting
from pytest_fmu_mt.agents.llm.job import LlmJob, Question
from pytest_fmu_mt.agents.llm.selection import Corpus, Index, Passage, Room, describe, evenly, halves, names_in, pack
from pytest_fmu_mt.agents.provider import Extraction, Relationship
from pytest_fmu_mt.documents import normalise
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.mr import Plain, Requirement

# Less than a generator is shown, since this answer repeats much of the text.
PART_CHARACTERS = 40_000
VARIABLES_ONLY = "The requirements in this text are recorded elsewhere: leave `summary` and `requirements` empty."


@dataclass(frozen=True)
class ExtractJob(LlmJob[answers.ExtractionShape, answers.ExtractionShape]):
    agent = "extractor"

    corpus: Corpus
    system: str
    passages: tuple[Passage, ...]
    variables: tuple[Variable, ...]
    problems: tuple[str, ...] = ()
    variables_only: bool = False

    def question(self) -> Question[answers.ExtractionShape]:
        user = prompting.message(
            prompting.section("system", [self.system]),
            prompting.documents_section(self.passages, self.corpus.passages),
            prompting.variables_section(self.variables, len(self.corpus.variables)),
            prompting.section("problems", self.problems, "found in an earlier reading; answer in full, without them"),
            VARIABLES_ONLY if self.variables_only else "",
        )
        schema = answers.enumerated(
            answers.ExtractionShape, VariableName=[variable.name for variable in self.variables]
        )
        return Question(prompting.prompt("extractor"), user, schema)

    def read(self, answer: answers.ExtractionShape) -> answers.ExtractionShape:
        return answer.model_copy(update={"summary": "", "requirements": []}) if self.variables_only else answer

    def split(self, shorter_request: bool) -> list[Self]:
        listed = sum(len(describe(variable)) for variable in self.variables)
        if len(self.passages) > 1 and listed < sum(len(passage.text) for passage in self.passages):
            return [replace(self, passages=half) for half in halves(self.passages)]
        return [
            replace(self, variables=half, variables_only=self.variables_only or position > 0)
            for position, half in enumerate(halves(self.variables))
        ]


def extraction_jobs(corpus: Corpus, system: str, problems: Sequence[str]) -> list[ExtractJob]:
    parts = pack(corpus.passages, [len(passage.text) for passage in corpus.passages], PART_CHARACTERS)
    if not parts:
        return []
    texts = ["\n".join(passage.text for passage in part) for part in parts]
    index = Index(texts)
    homes = [index.best(describe(variable)) for variable in corpus.variables]
    jobs = []
    for number, (part, text) in enumerate(zip(parts, texts, strict=True)):
        # A problem goes to the part that it speaks of, so that the other parts' answers come from the cache.
        own_problems = tuple(problem for problem in problems if index.best(problem) == number)
        first = corpus.variables_for(text, Room())
        shown, named = {variable.name for variable in first}, names_in(text)
        rest = [
            variable
            for variable, home in zip(corpus.variables, homes, strict=True)
            if variable.name not in shown and (home == number or variable.name in named)
        ]
        jobs.append(ExtractJob(corpus, system, part, tuple(first), own_problems))
        jobs += [ExtractJob(corpus, system, part, page, own_problems, True) for page in evenly(rest, Room().variables)]
    return jobs


def whole_extraction_job(corpus: Corpus, system: str, problems: Sequence[str], room: Room) -> ExtractJob:
    """One job for all the text, with the variables that match it best."""
    variables = corpus.variables_for("\n".join(passage.text for passage in corpus.passages), room)
    return ExtractJob(corpus, system, tuple(corpus.passages), tuple(variables), tuple(problems))


def merge_extractions(parts: Sequence[answers.ExtractionShape], interface: Interface) -> Extraction:
    """One extraction from those of the parts; where they disagree on a variable, the earlier part wins."""
    requirements = {(r.id.strip(), normalise(r.quote)): r for answer in parts for r in answer.requirements}
    links = {(r.cause, r.effect, normalise(r.quote)): r for answer in parts for r in answer.relationships}
    variables: dict[str, Plain] = {}
    quotes: dict[str, str] = {}
    for found in (found for answer in parts for found in answer.variables):
        if facts := found.written(interface.variables.get(found.variable)):
            variables[found.variable] = facts | variables.get(found.variable, {})
            quotes.setdefault(found.variable, found.quote)
    return Extraction(
        summary=next((answer.summary for answer in parts if answer.summary), ""),
        requirements=tuple(Requirement(found.id.strip(), found.quote) for found in requirements.values()),
        relationships=tuple(
            Relationship(f"VR{number:03}", link.cause, link.effect, link.statement, link.quote)
            for number, link in enumerate(links.values(), 1)
        ),
        variables=variables,
        variable_quotes=quotes,
    )
