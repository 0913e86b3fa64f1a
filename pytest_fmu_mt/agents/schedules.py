"""What the next iteration aims at, or why there is none."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from pytest_fmu_mt.agents.provider import Assignment
from pytest_fmu_mt.agents.state import State
from pytest_fmu_mt.english.cues import mentions
from pytest_fmu_mt.mutation.scores import Mutant
from pytest_fmu_mt.relations.mr import MetamorphicRelation, Plain
from pytest_fmu_mt.settings import Settings
from pytest_fmu_mt.store.writing import case_to_plain
from pytest_fmu_mt.traceability.diff import variables_of

_REMEMBERED_GENERATIONS = 3
_ATTEMPTS_PER_REQUIREMENT = 2

Survivors = Callable[[], Sequence[Mutant]]


@dataclass(frozen=True)
class Aim:
    reason: str
    assignment: Assignment | None = None  # None: stop


def fixed(state: State, settings: Settings, _: Survivors) -> Aim:
    """The paper's: the same request every time, whatever came of the last."""
    ids = [id for id in dict.fromkeys((*state.uncovered, *state.pending)) if id not in state.untestable]
    if not ids:
        return Aim("no testable requirement is left")
    requirements = tuple(state.requirements[id] for id in ids)
    reason = f"the fixed schedule asks for up to {settings.mrs_per_iteration} more MRs"
    return Aim(reason, Assignment(requirements, settings.mrs_per_iteration, _history(state, ids)))


def adaptive(state: State, _: Settings, survivors: Survivors) -> Aim:
    """All uncovered requirements at once; then what is left of them, and the faults that no test notices."""
    if len(state.generations) > 1 and not state.generations[-1]:
        return Aim("the last iteration gained nothing")
    uncovered = [id for id in state.uncovered if state.attempts[id] < _ATTEMPTS_PER_REQUIREMENT]
    spots = dict(_weak_spots(state, survivors())) if state.accepted else {}
    wanted = set(uncovered).union(*spots.values())
    ids = [id for id in state.pending if id in wanted]
    if not ids:
        return Aim("every requirement has an MR or a reason, and no surviving fault is left to look into")
    reason = f"{len(uncovered)} requirements have no MR, and {len(spots)} variables have faults that survive"
    requirements = tuple(state.requirements[id] for id in ids)
    return Aim(reason, Assignment(requirements, None, _history(state, ids), tuple(spots)))


SCHEDULES = {"adaptive": adaptive, "fixed": fixed}


def _weak_spots(state: State, survivors: Sequence[Mutant]) -> Iterator[tuple[str, list[str]]]:
    """Per variable not yet looked into: its surviving faults in words, and the requirements to read again."""
    requirements = state.requirements
    for name in sorted({mutant.target for mutant in survivors} - state.probed):
        state.probed.add(name)
        using = [c for c in state.accepted if c.relation and name in variables_of(c.relation)]
        linked = {id for candidate in using for id in candidate.requirements}
        variable = state.brief.interface.variables[name]
        ids = [id for id in state.pending if id in linked or mentions(requirements[id].quote, variable)]
        faults = sorted({(m.operator, m.remedy) for m in survivors if m.target == name})
        words = "; ".join(f"{operator} ({remedy})" if remedy else operator for operator, remedy in faults)
        if ids := [id for id in ids if id not in state.untestable]:
            yield f"No test notices these faults in {name}: {words}.", ids


def _history(state: State, aimed_at: Sequence[str]) -> tuple[Plain, ...]:
    stored = [s.relation for s in state.kept if s.relation and (s.rejected or set(s.requirements) & set(aimed_at))]
    recent = [c.proposal for generation in state.generations[-_REMEMBERED_GENERATIONS:] for c in generation]
    return (*(_outline(mr, state) for mr in stored), *recent)


def _outline(mr: MetamorphicRelation, state: State) -> Plain:
    case = case_to_plain(mr.template, state.brief.interface)
    outline: Plain = {"scenario": mr.scenario, "requirements": list(mr.requirements)}
    outline |= {key: case[key] for key in ("given", "when", "then") if key in case}
    return outline | ({"status": "rejected"} if mr.status == "rejected" else {})
