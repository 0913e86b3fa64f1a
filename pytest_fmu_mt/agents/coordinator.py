"""The coordinator: passes what each agent returns to the next, and saves the result."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from pytest_fmu_mt.agents import extractor, mr_generator, mr_refiner, saving, test_generator, test_validator
from pytest_fmu_mt.agents.admission import Admission, Admitted
from pytest_fmu_mt.agents.grounding import ProposalChecker
from pytest_fmu_mt.agents.ledger import Ledger
from pytest_fmu_mt.agents.schedule import Schedule
from pytest_fmu_mt.agents.survey import Stock, Survey
from pytest_fmu_mt.agents.workspace import Workspace
from pytest_fmu_mt.documents.content import Document
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.relations.mr import Simulation
from pytest_fmu_mt.results.model import GenerationFigures
from pytest_fmu_mt.settings import SCHEDULES


def coordinate(work: Workspace, documents: Sequence[Document], folder: Path) -> GenerationFigures:
    """Bring `folder` up to date with `documents`."""
    _check_request(work.settings.schedule, documents)
    with work.recording():
        survey = Survey(work, documents, folder)
        stock = survey.if_up_to_date() or survey.after(extractor.extract(work, survey.documents, survey.known))
        ledger = Ledger(stock, work.journal)
        accepted, defaults = _iterate(work, stock, ledger) if stock.pending else ([], None)
        saving.save(work, stock, ledger, accepted, defaults)
    return work.journal.figures


def _iterate(work: Workspace, stock: Stock, ledger: Ledger) -> tuple[list[Admitted], Simulation | None]:
    """Make MRs until the schedule stops. Also gives the horizon and step for a new model.yaml."""
    brief = stock.brief
    admission = Admission(stock, work.journal)
    checker = ProposalChecker(brief, admission.rejected_parts, cross_check=not work.offline)
    schedule = Schedule(work, stock, ledger)
    prober = test_generator.Prober(work, brief.interface, stock.existing.folder.simulation)
    while assignment := schedule.next_assignment(admission.accepted):
        proposed = mr_generator.propose(work, brief, assignment, checker)
        if proposed is None:
            break
        proposals, answer = proposed
        ledger.note_attempt(assignment, answer, checker.offline_reading)
        if work.settings.schedule == "adaptive":  # a repeat is not worth a call
            proposals = ledger.sift(admission.without_repeats(proposals))
        proposals = ledger.sift(mr_refiner.refine(work, brief, proposals, checker))
        if batch := ledger.sift(admission.admit(proposals)):
            batch = ledger.sift(test_generator.generate_tests(work, brief, batch, prober))
            batch = ledger.sift(test_validator.validate_tests(work, brief, batch))
        admission.accepted += batch
        ledger.note_cited(id for new in admission.accepted for id in new.mr.requirements)
    accepted, is_new = admission.with_conflicts_flagged(), stock.existing.model_path not in stock.existing.contents
    # A sequence takes its step from its claims, and would inherit one that was probed for a step response.
    has_sequences = any(mr.is_searched for mr in (*stock.running, *(new.mr for new in accepted)))
    return accepted, prober.defaults() if accepted and is_new and not has_sequences else None


def _check_request(schedule: str, documents: Sequence[Document]) -> None:
    if schedule not in SCHEDULES:
        raise MtError(f"unknown schedule '{schedule}'; choose {' or '.join(SCHEDULES)}")
    if not documents:
        raise MtError("there is no specification to generate relations from; give one with --spec")
    names = [document.name for document in documents]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise MtError(f"two specifications are called {twice}; requirements are traced by that name, so rename one")
