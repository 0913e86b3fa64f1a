"""Runs the same tests on an earlier FMU, and finds the verdicts that changed and the traces that moved."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path

import numpy as np

from pytest_fmu_mt.campaign.project import Project
from pytest_fmu_mt.campaign.records import RecordedRuns
from pytest_fmu_mt.engine.bench import Bench
from pytest_fmu_mt.engine.experiment import names_in, observed_names, plan_experiment
from pytest_fmu_mt.engine.judging import Outcome, run_experiment
from pytest_fmu_mt.engine.meter import Phase
from pytest_fmu_mt.model.runs import Trace
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.noise import magnitude
from pytest_fmu_mt.relations.words import unit_of
from pytest_fmu_mt.results.model import Baseline, BaselineChange, CaseResult, MovedSignal
from pytest_fmu_mt.settings import ProjectPaths


def compare(path: Path, project: Project, tests: Iterable[tuple[CaseResult, RecordedRuns]]) -> Baseline:
    settings, interface, tolerance = project.settings, project.folder.interface, project.settings.baseline_tolerance
    with Project(ProjectPaths(path), settings) as old:
        own = _with_defaults_of(old.fmu.interface, interface)
        changes = [_change(result, runs, old.bench, own, interface, tolerance) for result, runs in tests]
    project.meter.add(Phase.BASELINE, old.meter.total)
    before, now = (each.fmu.interface.structure for each in (old, project))
    replaced = tuple(dict(sorted(before.components ^ now.components))) if before and now else ()
    return Baseline(
        settings.shown(path), old.fmu.sha256, tolerance, len(changes), tuple(filter(None, changes)), replaced
    )


def _with_defaults_of(old: Interface, interface: Interface) -> Interface:
    """`interface` with the starts of the baseline's parameters, which it holds wherever a test does not set them."""
    parameters = {
        name: replace(variable, start=old.variables[name].start)
        for name, variable in interface.variables.items()
        if variable.causality == "parameter" and name in old.variables
    }
    return replace(interface, variables={**interface.variables, **parameters})


def _change(
    result: CaseResult, runs: RecordedRuns, bench: Bench, own: Interface, interface: Interface, tolerance: float
) -> BaselineChange | None:
    case, known = runs.experiment.stated or runs.experiment.case, bench.system.interface.variables
    # An output that is new in this revision matters only to the tests that judge it.
    judged = {name for expectation in case.then for name in names_in(expectation)}
    observed = tuple(n for n in next(iter(runs.experiment.plans.values())).outputs if n in known or n in judged)
    recorded = tuple(sorted({*observed, *observed_names([case], own)} & {*observed, *judged}))
    old = run_experiment(plan_experiment(case, own, recorded, bench.limits), bench, own)
    outcome: Outcome = "known_failure" if old.outcome == "failed" and case.known_failure else old.outcome
    moved = tuple(_moved(old.runs, runs.traces(interface), observed, interface, tolerance))
    if outcome == result.outcome and not moved:
        return None
    note = old.message if old.outcome == "error" else ""
    return BaselineChange(result.nodeid, result.mr, result.test, outcome, result.outcome, moved, note)


def _moved(
    old: Mapping[str, Trace], new: Mapping[str, Trace], names: Iterable[str], interface: Interface, tolerance: float
) -> Iterator[MovedSignal]:
    """Per output, the run in which it moved most."""
    for name in names if old and new else ():
        variable, candidates = interface.variables[name], []
        for run in new:
            rows = min(len(old[run].time), len(new[run].time))
            before, after = old[run][name][:rows], new[run][name][:rows]
            row = int(np.abs(after - before).argmax())
            gap, scale = abs(float(after[row] - before[row])), max(magnitude(before), magnitude(after))
            if gap > max(tolerance * scale, variable.noise_floor or 0.0):
                at = float(new[run].time[row]), float(before[row]), float(after[row])
                candidates.append(MovedSignal(name, unit_of(variable), run, *at, gap / scale))
        if candidates:
            yield max(candidates, key=lambda moved: moved.share)
