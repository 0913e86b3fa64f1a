"""One wrong parameter, in every run of every test."""

from __future__ import annotations

import functools

from pytest_fmu_mt.model.runs import Plan
from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.mutation.clearing import scaled, within_bounds
from pytest_fmu_mt.mutation.plan_faults import PlanFault
from pytest_fmu_mt.mutation.sets import mutation_set
from pytest_fmu_mt.mutation.subjects import Subject, Trial
from pytest_fmu_mt.mutation.targets import mutable

FACTORS = (0.0, 0.5, 2.0, -1.0)


@mutation_set("parameters", 3, simulated=True)
def parameter_mutants(trial: Trial) -> list[PlanFault]:
    # The FMU's own bounds: a range in model.yaml does not stop a supplier's mistake.
    declared = [trial.bench.system.interface.variables[v.name] for v in mutable(trial.interface.parameters)]
    return [
        PlanFault(
            f"times {factor:g}",
            v.name,
            functools.partial(_with_scaled_parameter, factor, v),
            set_apart=None if within_bounds(v, factor) else "refused",
            factor=factor,
        )
        for factor in FACTORS
        for v in declared
        if v.type == "real" and v.settable and v.start is not None
    ]


def _with_scaled_parameter(factor: float, variable: Variable, _: Subject, plan: Plan) -> Plan:
    return scaled(plan, variable, factor)
