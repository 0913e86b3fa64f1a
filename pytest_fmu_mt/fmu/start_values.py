"""Finding out, with runs of no steps, what a binary needs in order to start from the values that it is given."""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np

from pytest_fmu_mt.fmu.description import Fmu
from pytest_fmu_mt.fmu.job import Handling
from pytest_fmu_mt.model.runs import Plan, Recording
from pytest_fmu_mt.model.variables import Value, Variable

# Runs a plan, and gives None if the FMU fails.
Trial = Callable[[Plan, Handling], Recording | None]
_NAMES_SHOWN = 5
_MOST_COMPARED = 2_000


def find_handling(fmu: Fmu, trial: Trial) -> tuple[Handling, list[str]]:
    """How to start the FMU, and the warnings about it."""
    step_size = fmu.interface.fixed_step or fmu.interface.default_step_size or 1.0
    early_inputs = fmu.fmi_major == 2 and _reads_inputs_early(fmu, trial, step_size)
    declared = {v.name: v.start for v in fmu.interface.parameters if isinstance(v.start, float)}
    held = trial(Plan(step_size, 0, tuple(declared)), Handling(early_inputs=early_inputs)) if declared else None
    if held is None:
        # It does not start from its defaults alone, so what it holds is unknown.
        return Handling(declared, early_inputs), []
    differing = {name: start for name, start in declared.items() if not _agrees(fmu, name, held[name][0], start)}
    shown = [f"{name} ({held[name][0]:.9g}, declared {start:.9g})" for name, start in differing.items()]
    more = f" and {len(shown) - _NAMES_SHOWN} more" if len(shown) > _NAMES_SHOWN else ""
    warning = (
        f"the binary of {fmu.path.name} does not hold the declared start of "
        f"{', '.join(shown[:_NAMES_SHOWN])}{more}; the declared values are used"
    )
    return Handling(differing, early_inputs), [warning] if differing else []


def _agrees(fmu: Fmu, name: str, held: float, declared: float) -> bool:
    """Equal, up to the digits that are lost in printing the description."""
    return math.isclose(held, declared, rel_tol=1e-6 if fmu.slots[name].kind == "Float32" else 1e-12)


def _reads_inputs_early(fmu: Fmu, trial: Trial, step_size: float) -> bool:
    """Whether the FMU solves its initial equations on entering initialisation mode, before FMI 2 lets inputs be set."""
    interface = fmu.interface
    moved = {v.name: _moved(v) for v in interface.inputs if v.type in ("real", "boolean")}
    local = [v for v in interface.variables.values() if v.causality == "local" and not v.alias_of]
    names = tuple(v.name for v in (*interface.outputs, *local) if v.type != "string")[:_MOST_COMPARED]
    early, plan = Handling(early_inputs=True), Plan(step_size, 0, names, moved)
    if not moved or (set_early := trial(plan, early)) is None:
        return False
    if (set_late := trial(plan, Handling())) is None:
        return True
    differing = _differing(set_early, set_late)
    # The difference must come from the inputs' values, and not from the early call itself.
    at_rest = trial(Plan(step_size, 0, names), early) if differing else set_early
    return at_rest is None or bool(differing & _differing(set_early, at_rest))


def _differing(first: Recording, second: Recording) -> set[str]:
    return {name for name in first if not np.array_equal(first[name], second[name], equal_nan=True)}


def _moved(variable: Variable) -> Value:
    """A value near the input's start, within its range."""
    start = float(variable.resting_value)
    if variable.type == "boolean":
        return 1.0 - start
    low = -math.inf if variable.minimum is None else variable.minimum
    high = math.inf if variable.maximum is None else variable.maximum
    change = 0.01 * min(abs(start) or 1.0, high - low)
    return start + change if start + change <= high else start - change
