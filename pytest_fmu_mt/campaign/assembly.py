"""Turns the records of a run into its results, scoring mutants and comparing with a baseline on the way."""

from __future__ import annotations

import functools
import platform
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib import metadata

from pytest_fmu_mt.campaign.project import Project
from pytest_fmu_mt.campaign.records import RecordedRuns, RecordStore
from pytest_fmu_mt.engine.judging import verdicts_of
from pytest_fmu_mt.engine.meter import Phase
from pytest_fmu_mt.errors import Place, Problem
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.mutation.targets import left_out
from pytest_fmu_mt.relations.mr import MetamorphicRelation, Signal
from pytest_fmu_mt.relations.timing import change_of
from pytest_fmu_mt.relations.words import unit_of
from pytest_fmu_mt.results.coverage import requirement_coverage
from pytest_fmu_mt.results.gates import never_judged, too_wide
from pytest_fmu_mt.results.model import CaseResult, Curves, FmuResults, MrSummary


def versions() -> dict[str, str]:
    packages = {name: metadata.version(name) for name in ("pytest-fmu-mt", "pytest", "fmpy", "numpy")}
    return packages | {"python": platform.python_version(), "platform": f"{platform.system()} {platform.machine()}"}


def assemble(
    project: Project, store: RecordStore, complete: bool, progress: Callable[[str], None], say: Callable[[str], None]
) -> FmuResults:
    """The results of one project. A run that was stopped early is not `complete`, and gets no score."""
    settings, shown = project.settings, project.settings.shown
    problems = tuple(
        Problem(project.relative(p.message), Place(p.place.file and shown(p.place.file), p.place.line))
        for p in project.problems
    )
    if project.error:
        return FmuResults(
            project.paths.fmu.stem,
            shown(project.paths.fmu),
            "",
            "",
            "",
            problems=problems,
            inspection=project.inspection,
            warnings=project.inspection.lines,
        )
    tests = store.results(project.index)
    own = [test for test in tests if test.source in ("mr", "python")]
    timing = {"test_execution": sum(test.seconds for test in tests)}
    mutation, compared = {}, None
    if complete and own and settings.mutation != "none":
        from pytest_fmu_mt.campaign.mutating import score_project

        with _timed(timing, "mutation"), project.meter.during(Phase.MUTATION):
            mutation = score_project(project, store, own, progress, say)
    if complete and settings.baseline:
        from pytest_fmu_mt.campaign import baseline

        progress("running the baseline")
        with _timed(timing, "baseline"):
            compared = baseline.compare(settings.baseline, project, store.with_runs(project.index, own))
    partly_run = _partly_run(project, tests)
    warnings = [
        *project.warnings,
        *project.mr_warnings,
        *sorted(store.warnings.get(project.index, ())),
        *never_judged(tests, partly_run),
        *too_wide(tests),
        *project.inspection.lines,
    ]
    stored = project.folder.requirements.documents if project.folder.requirements else {}
    listed = project.folder.requirements.requirements if project.folder.requirements else project.found_requirements
    return FmuResults(
        name=project.fmu.interface.model_identifier,
        fmu=shown(project.paths.fmu),
        sha256=project.fmu.sha256,
        folder=shown(project.path),
        engine=project.bench.runner.engine,
        documents={name: hashes.get("sha256", "") for name, hashes in stored.items()},
        mrs=tuple(_summary(mr, shown(mr.path or "")) for mr in project.folder.relations),
        tests=tuple(tests),
        partly_run=partly_run,
        requirements=requirement_coverage(project.folder, tests, listed),
        requirements_known=bool(listed),
        mutation=mutation,
        not_mutated=left_out(project.folder.interface) if mutation else {},
        baseline=compared,
        inspection=project.inspection,
        warnings=tuple(map(project.relative, dict.fromkeys(warnings))),
        problems=problems,
        timing=timing,
        costs=project.meter.costs,
        generation=project.generation,
        structure=project.fmu.interface.structure,
        curves=functools.partial(_curves, project, store),
    )


@contextmanager
def _timed(timing: dict[str, float], phase: str) -> Iterator[None]:
    started = time.perf_counter()
    yield
    timing[phase] = time.perf_counter() - started


def _partly_run(project: Project, tests: Sequence[CaseResult]) -> frozenset[str]:
    counts = Counter(test.mr for test in tests if test.source == "mr")
    seen = {test.mr for test in tests}  # perhaps only by exploring
    return frozenset(mr.id for mr in project.mrs if mr.id in seen and counts[mr.id] < len(project.suite.test_ids(mr)))


def _summary(mr: MetamorphicRelation, file: str) -> MrSummary:
    return MrSummary(mr.id, mr.scenario, mr.requirements, mr.status, mr.category, file, mr.assumptions, mr.flags)


def _curves(project: Project, store: RecordStore, result: CaseResult) -> Curves | None:
    runs = store.runs(project.index, result)
    return curves_of(runs, project.folder.interface) if runs else None


def curves_of(runs: RecordedRuns, interface: Interface) -> Curves:
    case, traces, variables = runs.experiment.case, runs.traces(interface), interface.variables
    change = change_of(case)
    varying = [name for name, value in case.given.items() if isinstance(value, Signal)]
    names = {name for trace in traces.values() for name in trace.signals}
    return Curves(
        runs=traces,
        plans=runs.experiment.plans,
        changed=tuple(dict.fromkeys([*change.variables, *varying])),
        units={name: unit_of(variables[name]) for name in sorted(names)},
        change=(change.start, change.end),
        bands=tuple(verdict.bands for verdict in verdicts_of(case, traces, interface)) if traces else (),
        booleans=frozenset(name for name in (*case.given, *case.when) if variables[name].type == "boolean"),
        claims=case.then,
        variables=variables,
    )
