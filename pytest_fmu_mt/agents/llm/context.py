"""What the agents after the extractor are shown, and the names that their answers may use."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from pytest_fmu_mt.agents.llm import prompting, schemas
from pytest_fmu_mt.agents.llm.rounds import BadAnswer
from pytest_fmu_mt.agents.llm.selection import Index, Library, Room, halves, most_relevant
from pytest_fmu_mt.agents.provider import Brief
from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.relations.kinds import KINDS
from pytest_fmu_mt.relations.mr import Plain, Requirement
from pytest_fmu_mt.relations.signals import PATTERNS


class _Numbered(Protocol):
    number: int


Item = TypeVar("Item")
Numbered = TypeVar("Numbered", bound=_Numbered)


@dataclass(frozen=True)
class View:
    """The share of the brief that one call sees: all of it, unless that is too much."""

    text: str
    variables: Sequence[Variable]
    requirements: Sequence[Requirement] = ()

    def schema(self, root: type[schemas.Root]) -> type[schemas.Root]:
        return schemas.enumerated(
            root,
            Settable=[variable.name for variable in self.variables if variable.settable],
            Observable=[variable.name for variable in self.variables if is_observable(variable)],
            RequirementId=[requirement.id for requirement in self.requirements],
            KindName=sorted(KINDS),
            KindOptionName=sorted({name for kind in KINDS.values() for name in kind.options}),
            ChangeOptionName=["pattern", *sorted({key for pattern in PATTERNS.values() for key in pattern.keys})],
        )


class Context:
    def __init__(self, brief: Brief) -> None:
        self.library = Library(brief.documents, brief.interface)
        self.interface = brief.interface
        self._extraction = brief.extraction
        self._requirements = brief.extraction.requirements
        self._index = Index([requirement.quote for requirement in self._requirements])

    def cited_by(self, relations: Iterable[Plain]) -> list[Requirement]:
        cited = {name for relation in relations for name in relation.get("requirements") or ()}
        return [requirement for requirement in self._requirements if requirement.id in cited]

    def view(self, focus: Sequence[Requirement], room: Room, also: str = "") -> View:
        """What bears on the requirements in `focus`, and on the text `also`."""
        quotes = [requirement.quote for requirement in focus]
        query = " ".join([*quotes, also])
        variables = self.library.variables_for(query, room)
        requirements = self._requirements_around(focus, query, room)
        links = [f"{link.cause} -> {link.effect}: {link.statement}" for link in self._extraction.relationships]
        text = prompting.message(
            prompting.documents(self.library.passages_for(quotes, room), self.library.passages),
            prompting.section("system", [self._extraction.summary]),
            prompting.variables(variables, len(self.library.variables)),
            prompting.section("requirements", map(prompting.requirement_line, requirements)),
            prompting.section(
                "relationships",
                most_relevant(links, query, room.characters // 10),
                "a first reading; the document wins",
            ),
        )
        return View(text, variables, requirements)

    def variables_view(self, query: str, room: Room) -> View:
        variables = self.library.variables_for(query, room)
        return View(prompting.variables(variables, len(self.library.variables)), variables)

    def _requirements_around(self, focus: Sequence[Requirement], query: str, room: Room) -> list[Requirement]:
        chosen = {requirement.id: requirement for requirement in focus}
        for position in self._index.ranking(query):
            if len(chosen) >= room.requirements:
                break
            chosen.setdefault(self._requirements[position].id, self._requirements[position])
        order = {requirement.id: position for position, requirement in enumerate(self._requirements)}
        return sorted(chosen.values(), key=lambda requirement: order.get(requirement.id, len(order)))


def is_observable(variable: Variable) -> bool:
    return variable.causality in ("output", "local") and variable.type != "string"


def smaller(items: Sequence[Item], room: Room, shorter_request: bool) -> list[tuple[tuple[Item, ...], Room]]:
    """Less context for a request that is too long; else, or when no less will do, half the items a call."""
    if shorter_request and (less := room.halved()):
        return [(tuple(items), less)]
    return [(half, room) for half in halves(items)]


def in_order(entries: Sequence[Numbered], count: int) -> list[Numbered]:
    """The entries numbered 1 to `count`, which must be all."""
    if sorted(entry.number for entry in entries) != list(range(1, count + 1)):
        raise BadAnswer(f"it must have exactly one entry for each `number` from 1 to {count}")
    return sorted(entries, key=lambda entry: entry.number)
