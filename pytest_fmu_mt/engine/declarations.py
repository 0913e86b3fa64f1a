"""Finds where a test that the specification allows leaves the range that the FMU declares."""

from __future__ import annotations

import math

import numpy as np

from pytest_fmu_mt.engine.experiment import Experiment
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.words import value_words


def forbidden_value(experiment: Experiment, interface: Interface) -> str:
    """What the FMU's declarations forbid of the test's values, in words; empty if nothing."""
    variables = interface.beyond_declared(experiment.case.beyond_declared).variables
    for plan in experiment.plans.values():
        for name, values in (*plan.inputs.items(), *plan.parameters.items()):
            variable = variables[name]
            if not variable.wider_range or isinstance(values, str):
                continue
            ends = (("minimum", variable.minimum, np.min(values), -1), ("maximum", variable.maximum, np.max(values), 1))
            for (word, limit, value, side), stated in zip(ends, variable.wider_range, strict=True):
                if (
                    limit is not None
                    and limit != stated
                    and side * (value - limit) > 0
                    and not math.isclose(value, limit)
                ):
                    return (
                        f"the FMU declares a {word} of {value_words(limit, variable)} for {name}, but the test needs "
                        f"{value_words(float(value), variable)}, which the specification allows"
                    )
    return ""
