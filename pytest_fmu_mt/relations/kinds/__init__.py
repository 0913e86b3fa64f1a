"""Every kind of relation: one pure function from evidence to a verdict. Importing a module registers its kinds."""

from __future__ import annotations

import importlib
import pkgutil
from collections.abc import Mapping

from pytest_fmu_mt.model.runs import Trace
from pytest_fmu_mt.relations.evidence import Change, Evidence, Verdict
from pytest_fmu_mt.relations.kinds.registry import KINDS, Kind, Option
from pytest_fmu_mt.relations.mr import Expectation

__all__ = ["KINDS", "Kind", "Option", "judge"]

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")


def judge(
    expectation: Expectation, runs: Mapping[str, Trace], change: Change, noise_floor: float | None = None
) -> Verdict:
    kind = KINDS[expectation.kind]
    return kind.check(Evidence(expectation, runs, change, noise_floor, kind.default_tolerance))
