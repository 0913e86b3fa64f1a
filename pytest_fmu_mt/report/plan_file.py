"""One run as a JSON file, from which `fmu-mt replay` repeats it exactly."""

from __future__ import annotations

import json
from pathlib import Path

import numpy as np

from pytest_fmu_mt import files
from pytest_fmu_mt.errors import InputError, Place, Problem
from pytest_fmu_mt.limits import Limits
from pytest_fmu_mt.model.runs import Plan, Series
from pytest_fmu_mt.model.variables import Value

_OPTIONAL = ("start_time", "tolerance", "interface", "solver")
# A signal is the steps at which it changes, each with its new value.
Changes = list[tuple[int, float]]


def plan_text(plan: Plan) -> str:
    stated = {key: getattr(plan, key) for key in ("step_size", "steps", *_OPTIONAL) if getattr(plan, key) is not None}
    inputs = {name: _changes(value) if isinstance(value, np.ndarray) else value for name, value in plan.inputs.items()}
    content = {**stated, "parameters": dict(plan.parameters), "inputs": inputs, "outputs": plan.outputs}
    return "{\n" + ",\n".join(f'  "{key}": {json.dumps(value)}' for key, value in content.items()) + "\n}\n"


def read_plan(path: Path, limits: Limits) -> Plan:
    import pydantic

    class PlanFile(pydantic.BaseModel, extra="forbid", allow_inf_nan=False):
        step_size: pydantic.PositiveFloat
        steps: pydantic.PositiveInt
        start_time: float | None = None
        tolerance: pydantic.PositiveFloat | None = None
        interface: str | None = None
        solver: str | None = None
        parameters: dict[str, Value] = {}
        inputs: dict[str, Value | Changes] = {}
        outputs: tuple[str, ...]

    try:
        stated = PlanFile.model_validate_json(files.read_text(path))
    except pydantic.ValidationError as error:
        found = (": ".join(map(str, (*each["loc"][:2], each["msg"]))) for each in error.errors()[:1])
        raise InputError(*(Problem(message, Place(str(path))) for message in found)) from None
    limits.check("samples", stated.steps, f"{path}: the number of steps")
    inputs: dict[str, Value | Series] = {}
    for name, value in stated.inputs.items():
        if isinstance(value, list):
            steps = [step for step, _ in value]
            if steps[:1] != [0] or steps != sorted(set(steps)) or steps[-1] >= stated.steps:
                raise InputError(Problem(f"the steps of '{name}' must rise from 0, within the run", Place(str(path))))
            inputs[name] = np.repeat([level for _, level in value], np.diff([*steps, stated.steps]))
        else:
            inputs[name] = value
    return Plan(**stated.model_dump(exclude={"inputs"}), inputs=inputs)


def _changes(values: Series) -> Changes:
    steps = np.concatenate(([0], np.flatnonzero(values[1:] != values[:-1]) + 1))
    return list(zip(steps.tolist(), values[steps].tolist(), strict=True))
