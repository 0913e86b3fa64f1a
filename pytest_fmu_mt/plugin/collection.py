"""Gets the relations collected beside the project's ordinary tests."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

import pytest

from pytest_fmu_mt.campaign.target import Target
from pytest_fmu_mt.engine.sanity import CHECKS
from pytest_fmu_mt.plugin.items import CaseItem, ExploreItem, ProblemItem, SanityItem
from pytest_fmu_mt.results.model import CaseResult


class FolderFile(pytest.File):
    """A file of a relations folder. Two builds of one model share theirs."""

    def __init__(self, *, targets: Sequence[Target], **details: Any) -> None:
        super().__init__(**details)
        self.targets = targets

    def collect(self) -> Iterator[pytest.Item]:
        for target in self.targets:
            suffix = f"[{target.settings.shown(target.source.fmu)}]" if len(self.targets) > 1 else ""
            if error := target.folder.broken.get(self.path):
                yield ProblemItem.from_parent(self, name=f"read{suffix}", message=target.relative(str(error)))
            for mr in (mr for mr in target.relations if mr.path == self.path):
                for test_id in target.suite.test_ids(mr):
                    yield CaseItem.of(self, target, mr, test_id, suffix)
                if target.settings.explore:
                    item = ExploreItem.of(self, target, mr, "explore", suffix)
                    item.add_marker("mt_explore")
                    yield item


class FmuFile(pytest.File):
    """What belongs to the FMU and to no relations file. The FMU need not exist."""

    def __init__(self, *, target: Target, **details: Any) -> None:
        super().__init__(**details)
        self.target = target

    def collect(self) -> Iterator[pytest.Item]:
        target = self.target
        if target.error:
            yield ProblemItem.from_parent(self, name="load", message=target.error)
            return
        if target.stale and target.settings.frozen:
            message = "\n".join(["the relations are stale; update them with --mt-generate", *target.stale])
            yield ProblemItem.from_parent(self, name="up-to-date", message=message)
        for name, check in CHECKS.items() if target.runs_sanity else ():
            if check.applies(target.fmu):
                identity = CaseResult("", "sanity", name, "inconclusive", scenario=check.scenario)
                item = SanityItem.make(self, f"sanity-{name}", target, identity)
                item.add_marker("mt_sanity")
                yield item


class Collection:
    def __init__(self, config: pytest.Config, targets: Sequence[Target]) -> None:
        self.config = config
        self.files: dict[Path, list[Target]] = {}
        usable = [target for target in targets if not target.error]
        for target in usable:
            for path in (*(mr.path for mr in target.relations if mr.path), *target.folder.broken):
                self.files.setdefault(path, []).append(target)
        self.folders = list(dict.fromkeys(target.path for target in usable if target.path.is_dir()))
        typed = config.args if config.args_source == pytest.Config.ArgsSource.ARGS else []
        # Naming single tests, or files of a relations folder, selects those alone.
        self.leads_to_relations = {parent for path in self.files for parent in (path, *path.parents)}
        self.names_relations = any(self._is_part_of_a_folder(self._path(arg)) for arg in typed)
        self.narrowed = self.names_relations or any("::" in arg for arg in typed)
        self.targets = targets

    def add_folders_to_arguments(self) -> None:
        searched = [self._path(argument) for argument in self.config.args]
        for folder in () if self.narrowed else self.folders:
            if not any(folder.is_relative_to(path) for path in searched):
                self.config.args.append(str(folder))

    @pytest.hookimpl(tryfirst=True)
    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        """`norecursedirs` and `collect_ignore` must not hide a relation; --ignore and --ignore-glob may."""
        if collection_path not in self.leads_to_relations:
            return None
        patterns = [*(self.config.getoption("ignore") or ()), *(self.config.getoption("ignore_glob") or ())]
        return any(fnmatch(str(collection_path), str(self._path(pattern))) for pattern in patterns)

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
        targets = self.files.get(file_path)
        return FolderFile.from_parent(parent, path=file_path, targets=targets) if targets else None

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> Any:
        report = yield
        if isinstance(collector, pytest.Session) and report.passed and not self.narrowed:
            report.result = [*report.result, *self._fmu_files(collector)]
        return report

    def _fmu_files(self, session: pytest.Session) -> Iterable[FmuFile]:
        for target in self.targets:
            if target.error or target.runs_sanity or target.problems:
                nodeid = target.settings.shown(target.source.fmu)
                yield FmuFile.from_parent(session, path=target.source.fmu, nodeid=nodeid, target=target)

    def _path(self, argument: str) -> Path:
        return Path(os.path.abspath(self.config.invocation_params.dir / str(argument).partition("::")[0]))

    def _is_part_of_a_folder(self, path: Path) -> bool:
        return path in self.leads_to_relations and any(folder in path.parents for folder in self.folders)
