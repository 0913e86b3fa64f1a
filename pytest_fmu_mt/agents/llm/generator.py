"""The MR generator and the MR refiner."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from pytest_fmu_mt.agents.llm import plain, prompting, schemas
from pytest_fmu_mt.agents.llm.context import Context, View, in_order, smaller
from pytest_fmu_mt.agents.llm.rounds import Job, Question
from pytest_fmu_mt.agents.llm.selection import Room, most_relevant
from pytest_fmu_mt.agents.provider import Assignment, Draft, Proposals, Refinement

HISTORY_KEYS = ("status", "requirements", "given", "ranges", "assume", "when", "then")
DRAFT_KEYS = (*plain.RELATION_KEYS, "problems")


@dataclass(frozen=True)
class ProposeJob(Job[schemas.Proposals, Proposals]):
    agent = "mr_generator"

    context: Context
    assignment: Assignment
    room: Room = field(default_factory=Room)

    @cached_property
    def view(self) -> View:
        return self.context.view(self.assignment.requirements, self.room)

    def question(self) -> Question[schemas.Proposals]:
        assignment, characters = self.assignment, self.room.characters
        query = " ".join(map(prompting.requirement_line, assignment.requirements))
        history = [prompting.relation_line(relation, HISTORY_KEYS) for relation in assignment.history]
        task = "task_limited" if assignment.limit else "task_weak_spots" if assignment.weak_spots else "task_cover"
        user = prompting.message(
            self.view.text,
            prompting.section("existing", most_relevant(history, query, characters // 2)),
            prompting.section("weak_spots", most_relevant(assignment.weak_spots, query, characters // 10)),
            prompting.prompt(task, ids=", ".join(r.id for r in assignment.requirements), limit=assignment.limit),
        )
        system = prompting.prompt("mr_generator", relations=prompting.relations_guide())
        return Question(system, user, self.view.schema(schemas.Proposals))

    def read(self, answer: schemas.Proposals) -> Proposals:
        cited = {name for relation in answer.relations for name in relation.requirements}
        left = [requirement.id for requirement in self.assignment.requirements if requirement.id not in cited]
        skipped = {entry.requirement: entry for entry in answer.skipped}
        shown, total = len(self.view.variables), len(self.context.library.variables)
        caveat = "" if shown == total else f" (judged on the {shown} of {total:,} variables that match it best)"
        reasons = {name: skipped[name].reason + caveat for name in left if name in skipped}
        untestable = {name: reason for name, reason in reasons.items() if not skipped[name].testable}
        if not self.assignment.limit and not self.assignment.weak_spots:
            reasons = {name: reasons.get(name, "the model gave it neither an MR nor a reason") for name in left}
        unsure = {name: reason for name, reason in reasons.items() if name not in untestable}
        relations = tuple(plain.relation(relation, self.context.interface) for relation in answer.relations)
        return Proposals(relations, untestable, unsure)

    def split(self, shorter_request: bool) -> list[Self]:
        return [
            replace(self, assignment=replace(self.assignment, requirements=requirements), room=room)
            for requirements, room in smaller(self.assignment.requirements, self.room, shorter_request)
        ]


def merge(answers: Sequence[Proposals], limit: int | None) -> Proposals:
    return Proposals(
        tuple(relation for answer in answers for relation in answer.relations)[:limit],
        {name: reason for answer in answers for name, reason in answer.untestable.items()},
        {name: reason for answer in answers for name, reason in answer.unsure.items()},
    )


@dataclass(frozen=True)
class RefineJob(Job[schemas.Reviews, list[Refinement]]):
    agent = "mr_refiner"

    context: Context
    drafts: tuple[Draft, ...]
    room: Room = field(default_factory=Room)

    def question(self) -> Question[schemas.Reviews]:
        lines = [
            prompting.relation_line({**draft.relation, "problems": draft.problems}, DRAFT_KEYS, number=number)
            for number, draft in enumerate(self.drafts, 1)
        ]
        cited = self.context.cited_by(draft.relation for draft in self.drafts)
        view = self.context.view(cited, self.room, " ".join(lines))
        system = prompting.prompt("mr_refiner", relations=prompting.relations_guide())
        user = prompting.message(view.text, prompting.section("mrs", lines), "Review each draft under <mrs>.")
        return Question(system, user, view.schema(schemas.Reviews))

    def read(self, answer: schemas.Reviews) -> list[Refinement]:
        refinements = []
        for draft, review in zip(self.drafts, in_order(answer.reviews, len(self.drafts)), strict=True):
            relation = draft.relation
            if review.relation and not review.dropped:
                unseen = {key: entry for key, entry in relation.items() if key not in plain.RELATION_KEYS}
                relation = unseen | plain.relation(review.relation, self.context.interface)
            refinements.append(Refinement(relation, review.feedback, review.dropped))
        return refinements

    def split(self, shorter_request: bool) -> list[Self]:
        return [
            replace(self, drafts=some, room=room) for some, room in smaller(self.drafts, self.room, shorter_request)
        ]
