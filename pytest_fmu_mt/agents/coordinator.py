"""The state machine. Each phase does its work on the shared state, and names the next."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import cached_property
from pathlib import Path

from pytest_fmu_mt import mutation
from pytest_fmu_mt.agents import saving
from pytest_fmu_mt.agents.designing import Designing
from pytest_fmu_mt.agents.drafting import Drafting
from pytest_fmu_mt.agents.journal import Artefacts
from pytest_fmu_mt.agents.provider import Brief, Extraction, Provider
from pytest_fmu_mt.agents.schedules import SCHEDULES, Aim
from pytest_fmu_mt.agents.state import Phase, State
from pytest_fmu_mt.agents.survey import Survey
from pytest_fmu_mt.agents.workspace import Workspace
from pytest_fmu_mt.documents.content import Document
from pytest_fmu_mt.engine import Bench
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.files import safe_name
from pytest_fmu_mt.mutation.scores import Mutant
from pytest_fmu_mt.results.generation import GenerationFigures
from pytest_fmu_mt.settings import Settings
from pytest_fmu_mt.store.mr_file import read_relation
from pytest_fmu_mt.traceability.ownership import read_existing

# The figure that each phase's time is added to.
_STAGES = {Phase.SURVEY: "extraction", Phase.EXTRACT: "extraction", Phase.TEST: "test_generation"}


class Coordinator:
    def __init__(
        self,
        settings: Settings,
        provider: Provider,
        bench: Bench,
        documents: Sequence[Document],
        folder: Path,
        progress: Callable[[str], None],
    ) -> None:
        _check_request(settings, documents)
        abbreviation = settings.system_abbreviation or bench.system.interface.model_identifier
        artefacts = Artefacts(settings.output_dir / safe_name(abbreviation))
        figures = GenerationFigures(provider=provider.name)
        self._work = Workspace(settings, provider, bench, artefacts, figures, progress)
        existing = read_existing(folder, bench.system.interface, bench.limits)
        ordered = tuple(sorted(documents, key=lambda document: document.name))
        self._state = State(existing, Brief(ordered, existing.folder.interface, Extraction("", ())))

    def run(self) -> GenerationFigures:
        survey = Survey(self._work, self._state)
        phases: dict[Phase, Callable[[], Phase]] = {
            Phase.SURVEY: survey.survey,
            Phase.EXTRACT: survey.extract,
            Phase.AIM: self._aim,
            Phase.PROPOSE: lambda: self._drafting.propose(),
            Phase.REFINE: lambda: self._drafting.refine(),
            Phase.ADMIT: lambda: self._drafting.admit(),
            Phase.TEST: self._test,
            Phase.SAVE: self._save,
        }
        phase = Phase.SURVEY
        try:
            while phase is not Phase.DONE:
                stage, start = _STAGES.get(phase, "mr_generation"), time.perf_counter()
                phase = phases[phase]()
                self._work.figures.seconds[stage] += time.perf_counter() - start
        except MtError as error:
            self._work.decide(f"give up in the phase '{phase.value}'", str(error))
            raise
        finally:
            self._close_record()
        return self._work.figures

    @cached_property
    def _drafting(self) -> Drafting:
        """Made late, since it needs the extraction."""
        return Drafting(self._work, self._state)

    @cached_property
    def _designing(self) -> Designing:
        return Designing(self._work, self._state)

    def _aim(self) -> Phase:
        work, state = self._work, self._state
        if work.budget_spent:
            aim = Aim("the budget is spent")
        elif work.figures.iterations >= work.settings.iterations:
            aim = Aim(f"all {work.settings.iterations} iterations are done")
        elif work.offline and work.settings.schedule == "adaptive" and state.generations:
            aim = Aim("the offline rules have read every requirement")
        else:
            aim = SCHEDULES[work.settings.schedule](state, work.settings, self._survivors)
        if aim.assignment is None:
            work.decide("stop", aim.reason)
            return Phase.SAVE
        work.figures.iterations += 1
        state.assignment = aim.assignment
        work.decide(f"aim at {', '.join(r.id for r in aim.assignment.requirements)}", aim.reason)
        work.save("assignment", aim.assignment)
        return Phase.PROPOSE

    def _survivors(self) -> Sequence[Mutant]:
        work, state = self._work, self._state
        work.progress("looking for faults that no test notices")
        interface = state.brief.interface
        relations = [stored.relation for stored in state.kept if stored.relation and not stored.rejected]
        relations += [read_relation(candidate.content, interface) for candidate in state.accepted]
        try:
            return mutation.surviving_faults(relations, work.bench, interface)
        except MtError as error:
            work.decide("go on without surviving faults", str(error))
            return ()

    def _test(self) -> Phase:
        state = self._state
        if state.batch:
            for candidate, reason in self._designing.give_tests(state.batch).items():
                state.accepted.remove(candidate)
                self._drafting.give_up(candidate, reason)
        if state.batch and not state.simulation and state.existing.model_path not in state.existing.contents:
            state.simulation = self._designing.probe_defaults()
        state.generations.append(state.batch)
        return Phase.AIM

    def _save(self) -> Phase:
        for candidate in self._state.accepted:
            candidate.flags += self._drafting.admission.conflicts(candidate)
            if candidate.flags:
                self._work.warn(f"review {candidate.id}: {'; '.join(candidate.flags)}")
        saving.save(self._work, self._state)
        return Phase.DONE

    def _close_record(self) -> None:
        work = self._work
        work.figures.usage = {agent: asdict(usage) for agent, usage in work.provider.usage.items()}
        work.figures.model = work.provider.origin.get("model")
        if work.artefacts.started:
            work.artefacts.save_decisions()
            work.artefacts.save("figures", work.figures)


def _check_request(settings: Settings, documents: Sequence[Document]) -> None:
    if settings.schedule not in SCHEDULES:
        raise MtError(f"unknown schedule '{settings.schedule}'; choose {' or '.join(SCHEDULES)}")
    if not documents:
        raise MtError("there is no specification to generate relations from; give one with --spec")
    names = [document.name for document in documents]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise MtError(f"two specifications are called {twice}; requirements are traced by that name, so rename one")
