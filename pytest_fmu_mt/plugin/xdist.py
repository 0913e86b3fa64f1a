"""What a run under pytest-xdist needs: the controller's findings on each worker, and a fitting schedule."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import astuple
from typing import Any

import pytest
from xdist.scheduler import LoadScopeScheduling

from pytest_fmu_mt.campaign.project import Project
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.plugin.costs import add_costs, plain_costs
from pytest_fmu_mt.traceability.inspection.findings import Disagreement, Inspection

_FINDINGS = "fmu_mt_findings"
_COSTS = "fmu_mt_costs"
_LARGEST_GROUP = 25  # a suite with one seed must still be shared out


class ControllerPlugin:
    """Has the projects prepared before a worker starts, so that generation happens once."""

    def __init__(self, projects: Sequence[Project], prepare: Callable[[], object]) -> None:
        self._projects, self._prepare = projects, prepare

    def pytest_xdist_setupnodes(self) -> None:
        self._prepare()

    def pytest_configure_node(self, node: Any) -> None:
        # Plain values, since xdist sends no others.
        node.workerinput[_FINDINGS] = [
            (
                project.error,
                project.stale,
                not project.error and bool(project.folder.relations),
                [astuple(each) for each in project.failing_disagreements],
            )
            for project in self._projects
        ]

    def pytest_testnodedown(self, node: Any) -> None:
        add_costs(self._projects, getattr(node, "workeroutput", {}).pop(_COSTS, ()))

    def pytest_xdist_make_scheduler(self, config: pytest.Config, log: Any) -> Any:
        return SeedScheduling(config, log, self._projects) if config.getoption("dist") == "load" else None


def send_costs(config: pytest.Config, projects: Sequence[Project]) -> None:
    vars(config)["workeroutput"][_COSTS] = plain_costs(projects)


def adopt_findings(config: pytest.Config, project: Project) -> None:
    """Note on a worker's `project` what the controller found when it refreshed its own."""
    project.error, project.stale, has_relations, disagreements = vars(config)["workerinput"][_FINDINGS][project.index]
    project.inspection = Inspection(tuple(Disagreement(*each) for each in disagreements))
    if project.error:
        return
    try:
        project.require_model()
        if has_relations and not project.folder.relations:
            raise MtError(f"{project.path}: this worker does not have the relations")
    except MtError as error:
        project.error = project.relative(str(error))


class SeedScheduling(LoadScopeScheduling):  # type: ignore[misc]
    """Keeps the tests of one seed on one worker, so that the seed is simulated once."""

    def __init__(self, config: pytest.Config, log: Any, projects: Sequence[Project]) -> None:
        super().__init__(config, log)
        self._groups: dict[str, str] = {}
        sizes: dict[str, int] = {}
        for mr in (mr for project in projects if not project.error for mr in project.mrs if mr.path):
            for case in mr.tests:
                seed = repr((sorted(case.given.items()), case.simulation))
                sizes[seed] = sizes.get(seed, -1) + 1
                self._groups[f"{mr.id}-{case.id}"] = f"{seed} {sizes[seed] // _LARGEST_GROUP}"

    def _split_scope(self, nodeid: str) -> str:
        return self._groups.get(nodeid.rpartition("::")[2].partition("[")[0], nodeid)
