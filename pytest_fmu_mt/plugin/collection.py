"""Gets the relations collected beside the project's ordinary tests."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

import pytest

from pytest_fmu_mt.campaign.project import Project
from pytest_fmu_mt.plugin.items import CaseItem, DisagreementItem, ExploreItem, ProblemItem, SanityItem
from pytest_fmu_mt.results.model import CaseResult


class FolderFile(pytest.File):
    """A file of a relations folder. Two builds of one model share theirs."""

    def __init__(self, *, projects: Sequence[Project], **details: Any) -> None:
        super().__init__(**details)
        self.projects = projects

    def collect(self) -> Iterator[pytest.Item]:
        for project in self.projects:
            suffix = f"[{project.settings.shown(project.paths.fmu)}]" if len(self.projects) > 1 else ""
            if error := project.folder.broken.get(self.path):
                yield ProblemItem.from_parent(self, name=f"read{suffix}", message=project.relative(str(error)))
            for mr in (mr for mr in project.mrs if mr.path == self.path):
                for test_id in project.suite.test_ids(mr):
                    yield CaseItem.of(self, project, mr, test_id, suffix)
                if project.settings.explore:
                    item = ExploreItem.of(self, project, mr, "explore", suffix)
                    item.add_marker("mt_explore")
                    yield item


class FmuFile(pytest.File):
    """What belongs to the FMU and to no relations file. The FMU need not exist."""

    def __init__(self, *, project: Project, **details: Any) -> None:
        super().__init__(**details)
        self.project = project

    def collect(self) -> Iterator[pytest.Item]:
        from pytest_fmu_mt.engine.sanity import CHECKS

        project = self.project
        for each in project.failing_disagreements:
            other = (
                f"[{each.against}]" if each.against == project.settings.shown(project.settings.baseline or "") else ""
            )
            yield DisagreementItem.from_parent(
                self, name=f"interface-{each.aspect}-{each.variable}{other}", message=str(each)
            )
        if project.error:
            yield ProblemItem.from_parent(self, name="load", message=project.error)
            return
        if project.stale and project.settings.frozen:
            message = "\n".join(["the relations are stale; update them with --mt-generate", *project.stale])
            yield ProblemItem.from_parent(self, name="up-to-date", message=message)
        for name, check in CHECKS.items() if project.runs_sanity else ():
            if check.applies(project.fmu):
                identity = CaseResult("", "sanity", name, "inconclusive", scenario=check.scenario)
                item = SanityItem.make(self, f"sanity-{name}", project, identity)
                item.add_marker("mt_sanity")
                yield item


class Collection:
    def __init__(self, config: pytest.Config, projects: Sequence[Project]) -> None:
        self.config = config
        self.files: dict[Path, list[Project]] = {}
        usable = [project for project in projects if not project.error]
        for project in usable:
            for path in (*(mr.path for mr in project.mrs if mr.path), *project.folder.broken):
                self.files.setdefault(path, []).append(project)
        self.folders = list(dict.fromkeys(project.path for project in usable if project.path.is_dir()))
        typed = config.args if config.args_source == pytest.Config.ArgsSource.ARGS else []
        # Naming single tests, or files of a relations folder, selects those alone.
        self.leads_to_relations = {parent for path in self.files for parent in (path, *path.parents)}
        self.names_relations = any(self._is_part_of_a_folder(self._path(arg)) for arg in typed)
        self.narrowed = self.names_relations or any("::" in arg for arg in typed)
        self.projects = projects

    def add_folders_to_arguments(self) -> None:
        searched = [self._path(argument) for argument in self.config.args]
        for folder in () if self.narrowed else self.folders:
            if not any(folder.is_relative_to(path) for path in searched):
                self.config.args.append(str(folder))

    @pytest.hookimpl(tryfirst=True)
    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        """Let --ignore and --ignore-glob hide a relation, but not `norecursedirs` or `collect_ignore`."""
        if collection_path not in self.leads_to_relations:
            return None
        patterns = [*(self.config.getoption("ignore") or ()), *(self.config.getoption("ignore_glob") or ())]
        return any(fnmatch(str(collection_path), str(self._path(pattern))) for pattern in patterns)

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
        projects = self.files.get(file_path)
        return FolderFile.from_parent(parent, path=file_path, projects=projects) if projects else None

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> Any:
        report = yield
        if isinstance(collector, pytest.Session) and report.passed and not self.narrowed:
            report.result = [*report.result, *self._fmu_files(collector)]
        return report

    def _fmu_files(self, session: pytest.Session) -> Iterable[FmuFile]:
        for project in self.projects:
            if project.error or project.runs_sanity or project.problems or project.failing_disagreements:
                nodeid = project.settings.shown(project.paths.fmu)
                yield FmuFile.from_parent(session, path=project.paths.fmu, nodeid=nodeid, project=project)

    def _path(self, argument: str) -> Path:
        return Path(os.path.abspath(self.config.invocation_params.dir / str(argument).partition("::")[0]))

    def _is_part_of_a_folder(self, path: Path) -> bool:
        return path in self.leads_to_relations and any(folder in path.parents for folder in self.folders)
