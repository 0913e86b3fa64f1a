"""The test generator and the test validator, which only the fixed schedule asks."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from pytest_fmu_mt.agents.llm import plain, prompting, schemas
from pytest_fmu_mt.agents.llm.context import Context, in_order, smaller
from pytest_fmu_mt.agents.llm.rounds import BadAnswer, Job, Question
from pytest_fmu_mt.agents.llm.selection import Room
from pytest_fmu_mt.agents.provider import Draft, Validation
from pytest_fmu_mt.relations.mr import Plain

SHOWN_KEYS = ("scenario", "simulation", "given", "ranges", "assume", "when", "then", "tests", "problems")


@dataclass(frozen=True)
class DesignJob(Job[schemas.Designs, list[list[Plain]]]):
    agent = "test_generator"

    context: Context
    relations: tuple[Plain, ...]
    count: int
    room: Room = field(default_factory=Room)

    def question(self) -> Question[schemas.Designs]:
        system = prompting.prompt("test_generator", count=self.count)
        return _question(system, self.relations, schemas.Designs, self.context, self.room)

    def read(self, answer: schemas.Designs) -> list[list[Plain]]:
        return [
            [{"id": f"T{number}", **plain.case(test)} for number, test in enumerate(design.tests[: self.count], 1)]
            for design in in_order(answer.relations, len(self.relations))
        ]

    def split(self, shorter_request: bool) -> list[Self]:
        parts = smaller(self.relations, self.room, shorter_request)
        return [replace(self, relations=relations, room=room) for relations, room in parts]


@dataclass(frozen=True)
class ValidateJob(Job[schemas.Validations, list[list[Validation]]]):
    agent = "test_validator"

    context: Context
    drafts: tuple[Draft, ...]
    room: Room = field(default_factory=Room)

    def question(self) -> Question[schemas.Validations]:
        relations = [{**draft.relation, "problems": draft.problems} for draft in self.drafts]
        return _question(prompting.prompt("test_validator"), relations, schemas.Validations, self.context, self.room)

    def read(self, answer: schemas.Validations) -> list[list[Validation]]:
        validations = []
        for draft, entry in zip(self.drafts, in_order(answer.relations, len(self.drafts)), strict=True):
            tests = draft.relation.get("tests", [])
            if len(entry.verdicts) != len(tests):
                raise BadAnswer(f"MR {entry.number} has {len(tests)} tests, and each needs one verdict")
            validations.append(list(map(_validation, tests, entry.verdicts)))
        return validations

    def split(self, shorter_request: bool) -> list[Self]:
        parts = smaller(self.drafts, self.room, shorter_request)
        return [replace(self, drafts=drafts, room=room) for drafts, room in parts]


def _question(
    system: str, relations: Sequence[Plain], root: type[schemas.Root], context: Context, room: Room
) -> Question[schemas.Root]:
    lines = [prompting.relation_line(mr, SHOWN_KEYS, number=number) for number, mr in enumerate(relations, 1)]
    view = context.variables_view(" ".join(lines), room)
    return Question(system, prompting.message(view.text, prompting.section("mrs", lines)), view.schema(root))


def _validation(test: Plain, verdict: schemas.Verdict) -> Validation:
    if verdict.dropped or verdict.fixed is None:
        return Validation(test, verdict.summary, dropped=verdict.dropped)
    kept = {key: entry for key, entry in test.items() if key not in ("given", "when")}
    return Validation(kept | plain.case(verdict.fixed), verdict.summary, fixed=True)
