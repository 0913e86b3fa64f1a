"""Brings the folder's samples in line with its MRs."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from pytest_fmu_mt.agents.admission import Admitted
from pytest_fmu_mt.agents.survey import Stock
from pytest_fmu_mt.agents.workspace import Workspace
from pytest_fmu_mt.engine import authoring
from pytest_fmu_mt.errors import Accident, MtError
from pytest_fmu_mt.relations.mr import Plain, Simulation
from pytest_fmu_mt.store import samples
from pytest_fmu_mt.store.mr_file import read_mr
from pytest_fmu_mt.traceability.ownership import Stored


def samples_files(
    work: Workspace,
    stock: Stock,
    accepted: Sequence[Admitted],
    texts: Mapping[Path, str],
    defaults: Simulation,
    gone: Collection[Path],
) -> dict[Path, str | None]:
    """The files that change, with None for one to remove. `texts` holds the new MRs' files."""
    existing, limits = stock.existing, work.bench.limits
    path, attributes = (existing.folder.path / name for name in (samples.SAMPLES_FILE, samples.ATTRIBUTES_FILE))
    before = samples.entries_in(existing.text_of(path) or "")
    after: dict[str, Plain] = {}
    for stored in existing.stored:
        is_generated = stored.relation and "fingerprint" in stored.relation.origin
        if (stored.id in before or is_generated) and stored.path not in gone and stored.path not in texts:
            is_outdated = stored.relation and not (stored.relation.has_samples or stored.rejected)
            if entry := _sampled_again(work, stock, stored, defaults) if is_outdated else before.get(stored.id):
                after[stored.id] = entry
    for new in accepted:
        if new.simulation and new.tests:
            after[new.id] = _entry(samples.basis_of_text(texts[new.path], defaults, limits), new.simulation, new.tests)
    if after == before:
        return {}
    if not after:
        return {path: None}
    files: dict[Path, str | None] = {path: samples.dump_samples(after)}
    if not before:  # a person who later removes the mark means it
        files[attributes] = samples.with_samples_marked(existing.text_of(attributes) or "")
    return files


def _sampled_again(work: Workspace, stock: Stock, stored: Stored, defaults: Simulation) -> Plain | None:
    """A new entry for an MR that was edited or lost its own; None if it needs none, or a stated time would change."""
    interface, limits = stock.brief.interface, work.bench.limits
    try:
        mr = read_mr(stored.path, interface, defaults, limits)
        if mr.tests or mr.is_searched:
            return None
        found = authoring.write_out(mr, work.bench, interface, work.settings.tests_per_mr)
    except Accident:
        raise
    except MtError:  # running the MR will show why
        return None
    stated = mr.template.simulation.beyond(mr.template.inherited)
    if (
        found.doubts
        or stated.over(found.simulation) != found.simulation
        or replace(stated, stop_time=None, step_size=None) != Simulation()
    ):
        return None
    basis = samples.basis_of_text(stock.existing.text_of(stored.path) or "", defaults, limits)
    return _entry(basis, found.simulation, found.tests)


def _entry(basis: str, simulation: Simulation, tests: Sequence[Plain]) -> Plain:
    times = {"stop_time": simulation.stop_time, "step_size": simulation.step_size}
    return {"basis": basis, "simulation": times, "count": len(tests), "tests": list(tests)}
