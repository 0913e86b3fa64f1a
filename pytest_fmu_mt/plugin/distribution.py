"""Keeps the tests of one seed on one xdist worker, so that the seed is simulated once."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import pytest
from xdist.scheduler import LoadScopeScheduling

from pytest_fmu_mt.campaign.target import Target

_LARGEST_GROUP = 25  # a suite with one seed must still be shared out


class SeedScheduling(LoadScopeScheduling):  # type: ignore[misc]
    def __init__(self, config: pytest.Config, log: Any, targets: Sequence[Target]) -> None:
        super().__init__(config, log)
        self._groups: dict[str, str] = {}
        sizes: dict[str, int] = {}
        for mr in (mr for target in targets if not target.error for mr in target.relations if mr.path):
            for case in mr.tests:
                seed = repr((sorted(case.given.items()), case.simulation))
                sizes[seed] = sizes.get(seed, -1) + 1
                self._groups[f"{mr.id}-{case.id}"] = f"{seed} {sizes[seed] // _LARGEST_GROUP}"

    def _split_scope(self, nodeid: str) -> str:
        return self._groups.get(nodeid.rpartition("::")[2].partition("[")[0], nodeid)
