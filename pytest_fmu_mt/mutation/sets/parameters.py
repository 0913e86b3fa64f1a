"""One wrong parameter, in every run of every test."""

from __future__ import annotations

import functools
from dataclasses import replace

import numpy as np

from pytest_fmu_mt.model.runs import Plan
from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.mutation.scores import Mutant
from pytest_fmu_mt.mutation.sets import mutation_set
from pytest_fmu_mt.mutation.simulated import PlanFault, simulate_faults
from pytest_fmu_mt.mutation.subjects import Subject, Trial

FACTORS = (0.0, 0.5, 2.0, -1.0)


@mutation_set("parameters", 3, simulated=True)
def parameter_mutants(trial: Trial) -> list[Mutant]:
    # The FMU's own bounds: a range in model.yaml does not stop a supplier's mistake.
    declared = trial.bench.system.interface.parameters
    faults = [
        PlanFault(
            f"times {factor:g}",
            v.name,
            functools.partial(_with_scaled_parameter, factor, v),
            set_apart=None if _within_bounds(factor * float(v.resting_value), v) else "refused",
        )
        for factor in FACTORS
        for v in declared
        if v.type == "real" and v.settable and v.start is not None
    ]
    return simulate_faults(faults, trial, "parameters")


def _within_bounds(value: float, variable: Variable) -> bool:
    low, high = variable.minimum, variable.maximum
    return (low is None or value >= low) and (high is None or value <= high)


def _with_scaled_parameter(factor: float, variable: Variable, _: Subject, plan: Plan) -> Plan:
    tuned = plan.inputs.get(variable.name)
    if isinstance(tuned, np.ndarray):
        return replace(plan, inputs={**plan.inputs, variable.name: factor * tuned})
    value = float(plan.parameters.get(variable.name, variable.resting_value))
    return replace(plan, parameters={**plan.parameters, variable.name: factor * value}) if value else plan
