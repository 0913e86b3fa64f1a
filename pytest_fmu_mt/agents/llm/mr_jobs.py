"""The calls after the extractor's, which make and review MRs and their tests."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Generic, Self, TypeVar

from pytest_fmu_mt.agents.llm import answers, prompting
from pytest_fmu_mt.agents.llm.job import Answer, BadAnswer, LlmJob, Question, Result
from pytest_fmu_mt.agents.llm.selection import Room, halves, most_relevant
from pytest_fmu_mt.agents.provider import Assignment, Draft, Proposals, Refinement, Validation
from pytest_fmu_mt.relations.mr import Plain, Requirement

HISTORY_KEYS = ("status", "requirements", "given", "ranges", "assume", "when", "then", "problems")
ANSWERED_KEYS = tuple(answers.RelationShape.model_fields)
TESTED_KEYS = ("scenario", "simulation", "given", "ranges", "assume", "when", "then", "tests")
DROPPED_NOTE = "those with problems were dropped and do not run; write them again, mended, if the document allows"
OTHERS_NOTE = "The other requirements get their MRs elsewhere; use them for conditions."
EXISTING_NOTE = (
    "Repeat no claim that an MR under <existing> makes, in any wording, unless that MR was dropped. "
    "What you write now may run with no further review, and is dropped if a program finds a mistake in it."
)

Task = TypeVar("Task")
Numbered = TypeVar("Numbered", answers.ReviewShape, answers.DesignShape, answers.ValidationShape)


@dataclass(frozen=True)
class _BatchJob(LlmJob[Answer, Result], Generic[Task, Answer, Result]):
    briefing: prompting.Briefing
    items: tuple[Task, ...]
    room: Room = field(default=Room(), kw_only=True)

    def split(self, shorter_request: bool) -> list[Self]:
        """Show less if the request is too long; else, or when no less will do, take half the items a call."""
        if shorter_request and (less := self.room.halved()):
            return [replace(self, room=less)]
        return [replace(self, items=half) for half in halves(self.items)]

    def _in_order(self, entries: Sequence[Numbered]) -> list[tuple[Task, Numbered]]:
        """Pair each item with the entry of its number."""
        if sorted(entry.number for entry in entries) != list(range(1, len(self.items) + 1)):
            raise BadAnswer(f"it must have exactly one entry for each `number` from 1 to {len(self.items)}")
        return list(zip(self.items, sorted(entries, key=lambda entry: entry.number), strict=True))


@dataclass(frozen=True)
class ProposeJob(_BatchJob[Requirement, answers.ProposalsShape, Proposals]):
    agent = "mr_generator"

    assignment: Assignment  # of whose requirements `items` are this call's

    @cached_property
    def view(self) -> prompting.View:
        return self.briefing.view(self.items, self.room)

    def question(self) -> Question[answers.ProposalsShape]:
        assignment, characters = self.assignment, self.room.characters
        query = " ".join(map(prompting.requirement_line, self.items))
        history = [prompting.relation_line(mr, HISTORY_KEYS) for mr in assignment.history]
        note = DROPPED_NOTE if any("problems" in mr for mr in assignment.history) else ""
        task = "task_limited" if assignment.limit else "task_weak_spots" if assignment.weak_spots else "task_cover"
        user = prompting.message(
            self.view.text,
            prompting.section("existing", most_relevant(history, query, characters // 2), note),
            prompting.section("weak_spots", most_relevant(assignment.weak_spots, query, characters // 10)),
            prompting.prompt(task, ids=", ".join(r.id for r in self.items), limit=assignment.limit),
            OTHERS_NOTE if len(self.view.requirements) > len(self.items) else "",
            EXISTING_NOTE if history else "",
        )
        system = prompting.prompt("mr_generator", relations=prompting.relations_guide())
        return Question(system, user, self.view.schema(answers.ProposalsShape))

    def read(self, answer: answers.ProposalsShape) -> Proposals:
        cited = {name for mr in answer.relations for name in mr.requirements}
        left = [requirement.id for requirement in self.items if requirement.id not in cited]
        skipped = {entry.requirement: entry for entry in answer.skipped}
        shown, total = len(self.view.variables), len(self.briefing.corpus.variables)
        caveat = "" if shown == total else f" (judged on the {shown} of {total:,} variables that match it best)"
        reasons = {name: skipped[name].reason + caveat for name in left if name in skipped}
        untestable = {name: reason for name, reason in reasons.items() if not skipped[name].testable}
        if not self.assignment.limit and not self.assignment.weak_spots:
            reasons = {name: reasons.get(name, "the model gave it neither an MR nor a reason") for name in left}
        unsure = {name: reason for name, reason in reasons.items() if name not in untestable}
        written = tuple(mr.written(self.briefing.interface) for mr in answer.relations)
        return Proposals(written, untestable, unsure)


def merge_proposals(parts: Sequence[Proposals], limit: int | None) -> Proposals:
    return Proposals(
        tuple(mr for part in parts for mr in part.relations)[:limit],
        {name: reason for part in parts for name, reason in part.untestable.items()},
        {name: reason for part in parts for name, reason in part.unsure.items()},
    )


class RefineJob(_BatchJob[Draft, answers.ReviewsShape, list[Refinement]]):
    agent = "mr_refiner"

    def question(self) -> Question[answers.ReviewsShape]:
        lines = _lines(self.items, ANSWERED_KEYS)
        cited = self.briefing.cited_by(draft.relation for draft in self.items)
        view = self.briefing.view(cited, self.room, " ".join(lines))
        system = prompting.prompt("mr_refiner", relations=prompting.relations_guide())
        user = prompting.message(view.text, prompting.section("mrs", lines), "Review each draft under <mrs>.")
        return Question(system, user, view.schema(answers.ReviewsShape))

    def read(self, answer: answers.ReviewsShape) -> list[Refinement]:
        refinements = []
        for draft, review in self._in_order(answer.reviews):
            written = draft.relation
            if review.relation and not review.dropped:
                unseen = {key: entry for key, entry in written.items() if key not in ANSWERED_KEYS}
                written = unseen | review.relation.written(self.briefing.interface)
            refinements.append(Refinement(written, review.feedback, review.dropped))
        return refinements


class _TestsJob(_BatchJob[Draft, Answer, Result]):
    def _question(self, system: str, root: type[Answer]) -> Question[Answer]:
        lines = _lines(self.items, TESTED_KEYS)
        view = self.briefing.variables_view(" ".join(lines), self.room)
        return Question(system, prompting.message(view.text, prompting.section("mrs", lines)), view.schema(root))


@dataclass(frozen=True)
class DesignJob(_TestsJob[answers.DesignsShape, list[list[Plain]]]):
    agent = "test_generator"

    count: int

    def question(self) -> Question[answers.DesignsShape]:
        return self._question(prompting.prompt("test_generator", count=self.count), answers.DesignsShape)

    def read(self, answer: answers.DesignsShape) -> list[list[Plain]]:
        return [
            [{"id": f"T{number}", **test.written()} for number, test in enumerate(design.tests[: self.count], 1)]
            for _, design in self._in_order(answer.relations)
        ]


class ValidateJob(_TestsJob[answers.ValidationsShape, list[list[Validation]]]):
    agent = "test_validator"

    def question(self) -> Question[answers.ValidationsShape]:
        return self._question(prompting.prompt("test_validator"), answers.ValidationsShape)

    def read(self, answer: answers.ValidationsShape) -> list[list[Validation]]:
        validations = []
        for draft, entry in self._in_order(answer.relations):
            tests = draft.relation.get("tests", [])
            if len(entry.verdicts) != len(tests):
                raise BadAnswer(f"MR {entry.number} has {len(tests)} tests, and each needs one verdict")
            validations.append(list(map(_validation, tests, entry.verdicts)))
        return validations


def _lines(drafts: Sequence[Draft], keys: Sequence[str]) -> list[str]:
    return [
        prompting.relation_line(draft.relation | {"problems": draft.problems}, (*keys, "problems"), number=number)
        for number, draft in enumerate(drafts, 1)
    ]


def _validation(test: Plain, verdict: answers.VerdictShape) -> Validation:
    if verdict.dropped or verdict.fixed is None:
        return Validation(test, verdict.summary, dropped=verdict.dropped)
    kept = {key: entry for key, entry in test.items() if key not in ("given", "when")}
    return Validation(kept | verdict.fixed.written(), verdict.summary, fixed=True)
