"""Every kind of relation: one pure function from evidence to a verdict. Importing a module registers its kinds."""

from __future__ import annotations

import importlib
import pkgutil
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from pytest_fmu_mt.model.runs import Trace
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.evidence import Change, Evidence, Verdict
from pytest_fmu_mt.relations.expressions.program import Apply, Expression, Load
from pytest_fmu_mt.relations.kinds.conditions import account_of_bands
from pytest_fmu_mt.relations.kinds.registry import KINDS, Kind, Option
from pytest_fmu_mt.relations.mr import Expectation
from pytest_fmu_mt.relations.tautology import is_always_true

__all__ = ["KINDS", "Kind", "Option", "cannot_be_false", "judge"]

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")


def judge(expectation: Expectation, runs: Mapping[str, Trace], change: Change, output: Variable) -> Verdict:
    """Decide one expectation on the runs of its test."""
    kind = KINDS[expectation.kind]
    if expectation.horizon is not None:
        runs = {name: trace.until(expectation.horizon) for name, trace in runs.items()}
    evidence = Evidence(expectation, runs, change, output, kind.default_tolerance)
    with np.errstate(invalid="ignore"):  # an expected value may be infinite or have none
        verdict = kind.check(evidence)
    if "response" in expectation.options or "condition" in expectation.options:
        return verdict
    if any(isinstance(option, Expression) for option in expectation.options.values()):
        return replace(verdict, account=account_of_bands(evidence, verdict))
    return verdict


def cannot_be_false(expectation: Expectation, interface: Interface) -> bool:
    """Whether its form alone makes it hold: it compares the output with itself, or names nothing that is computed."""
    options, variables = expectation.options, interface.variables
    claim = KINDS[expectation.kind].enough(Load(expectation.output, "own"), options)
    if claim is None:
        return False
    names = [variables[step.name].alias_of or step.name for step in claim if isinstance(step, Load)]
    if all(variables[name].causality == "input" for name in names):
        return True
    if "while" in options:
        claim = (*options["while"].steps, Apply("not", 1), *claim, Apply("or", 2))
    return is_always_true(
        tuple(replace(s, name=variables[s.name].alias_of or s.name) if isinstance(s, Load) else s for s in claim)
    )
