"""For a small local model: one requirement a call, and four words to choose."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from pytest_fmu_mt.agents.llm import answers, prompting
from pytest_fmu_mt.agents.llm.job import LlmJob, Question
from pytest_fmu_mt.agents.llm.selection import Corpus, Room, is_observable
from pytest_fmu_mt.agents.provider import Proposals
from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.relations.mr import Requirement

NONE = "none"
ROOM = Room(variables=16)
MOST_TOKENS = 200
KINDS = {"increases": "eventually_increases", "decreases": "eventually_decreases", "unchanged": "equal_to"}
NOT_READ = "the small model found no direction or independence in it, and is asked for nothing else"


@dataclass(frozen=True)
class ReadJob(LlmJob[answers.ReadingShape, Proposals]):
    agent = "mr_generator"

    corpus: Corpus
    requirement: Requirement

    def question(self) -> Question[answers.ReadingShape]:
        variables = self.corpus.variables_for(self.requirement.quote, ROOM)
        inputs = _preferring("input", [variable for variable in variables if variable.settable])
        outputs = _preferring("output", [variable for variable in variables if is_observable(variable)])
        user = f"Inputs: {_listed(inputs)}\nOutputs: {_listed(outputs)}\n\nRequirement: {self.requirement.quote}"
        schema = answers.enumerated(
            answers.ReadingShape,
            Settable=[*(variable.name for variable in inputs), NONE],
            Observable=[*(variable.name for variable in outputs), NONE],
        )
        return Question(prompting.prompt("small_model"), user, schema, MOST_TOKENS)

    def read(self, answer: answers.ReadingShape) -> Proposals:
        undirected = answer.change == NONE and answer.response != "unchanged"
        if NONE in (answer.input, answer.output) or answer.response not in KINDS or undirected:
            return Proposals(unsure={self.requirement.id: NOT_READ})
        change = "decrease" if answer.change == "decreases" else "increase"
        effect = "is unchanged" if answer.response == "unchanged" else answer.response
        written = {
            "scenario": f"When {answer.input} {change}s, {answer.output} {effect}",
            "requirements": [self.requirement.id],
            "category": "behavioural",
            "when": {answer.input: {"change": change}},
            "then": {answer.output: KINDS[answer.response]},
        }
        return Proposals((written,))


def _preferring(causality: str, variables: Sequence[Variable]) -> Sequence[Variable]:
    """Every further name is one more wrong choice, so others are offered only if the document names them."""
    return [v for v in variables if v.causality == causality or v.spec_name] or variables


def _listed(variables: Sequence[Variable]) -> str:
    meanings = ((variable.name, variable.spec_name or variable.description) for variable in variables)
    return ", ".join(f"{name} ({meaning})" if meaning else name for name, meaning in meanings)
