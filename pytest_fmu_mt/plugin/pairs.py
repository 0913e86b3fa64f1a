"""The `mt_pair` fixture's side of a test written in Python."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import pytest

from pytest_fmu_mt.campaign.project import Project
from pytest_fmu_mt.errors import MtError, suggest
from pytest_fmu_mt.pair import Pair
from pytest_fmu_mt.plugin.outcomes import ATTEMPTS, Attempt, rerun_command
from pytest_fmu_mt.relations.mr import Plain
from pytest_fmu_mt.report.wording import for_log
from pytest_fmu_mt.results.model import CaseResult


class PairMaker:
    def __init__(self, projects: Sequence[Project], item: pytest.Item) -> None:
        self._projects, self._item = projects, item
        self._attempts = item.stash[ATTEMPTS] = []

    def __call__(
        self,
        *,
        when: Plain | None = None,
        given: Plain | None = None,
        then: Plain | None = None,
        simulation: Plain | None = None,
        observe: Sequence[str] = (),
        fmu: str | None = None,
    ) -> Pair:
        __tracebackhide__ = True
        project = self._project(fmu)
        attempt = Attempt(project, self._identity(project))
        self._attempts.append(attempt)

        def enforce(pair: Pair) -> None:
            __tracebackhide__ = True
            attempt.judged(pair.judgement)
            attempt.raise_error()
            attempt.raise_violation()

        parts = {"given": given or {}, "when": when, "then": then, "simulation": simulation, "observe": observe}
        try:
            pair = Pair(project.bench, project.folder, attempt.result.test, parts, enforce, attempt.note_read)
        except MtError as error:
            attempt.broke(error)
            attempt.raise_error()
        enforce(pair)
        return pair

    def _project(self, name: str | None) -> Project:
        by_name = {t.fmu.interface.model_identifier: t for t in self._projects if not t.error}
        by_name |= {project.paths.fmu.stem: project for project in self._projects}
        if name is None and len(self._projects) > 1:
            pytest.fail(f"mt_pair: several FMUs are under test; give fmu= one of {', '.join(by_name)}", pytrace=False)
        if name is not None and name not in by_name:
            if any(name in row for row in self._item.config.getini("mt_fmus")):
                pytest.skip(f"needs the FMU {name}, which was not selected")
            pytest.fail(f"mt_pair: no FMU under test is called {name}{suggest(name, by_name)}", pytrace=False)
        project = by_name[name] if name else self._projects[0]
        if project.error:
            pytest.fail(for_log(project.error), pytrace=False)
        return project

    def _identity(self, project: Project) -> CaseResult:
        item = self._item
        marks = item.iter_markers("requirement")
        file, documented = project.settings.shown(item.path), getattr(getattr(item, "function", None), "__doc__", "")
        identity = CaseResult(item.nodeid, item.name, f"T{len(self._attempts) + 1}", "inconclusive", "python")
        return replace(
            identity,
            scenario=(documented or "").strip().partition("\n")[0],
            requirements=tuple(str(name) for mark in marks for name in (*mark.args, *mark.kwargs.values())),
            file=file,
            line=(item.location[1] or 0) + 1,
            rerun=rerun_command(project, f"{file}::{item.nodeid.partition('::')[2]}"),
        )
