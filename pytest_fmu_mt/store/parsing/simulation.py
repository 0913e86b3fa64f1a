"""The `simulation` entry of a relation, a test or model.yaml."""

from __future__ import annotations

import math

from pytest_fmu_mt.relations.mr import Simulation
from pytest_fmu_mt.store.parsing import values
from pytest_fmu_mt.store.parsing.nodes import Node, Reader, located, read_fields
from pytest_fmu_mt.store.parsing.scope import Scope

INTERFACES = ("co-simulation", "model-exchange")
SOLVERS = ("cvode", "euler")
SYNONYMS = {"horizon": "stop_time", "step": "step_size"}
READERS: dict[str, Reader] = {
    "stop_time": values.positive_seconds,
    "step_size": values.positive_seconds,
    "tolerance": lambda node: values.positive(node, values.number(node)),
    "interface": lambda node: values.choice(node, INTERFACES, {"cs": INTERFACES[0], "me": INTERFACES[1]}),
    "solver": lambda node: values.choice(node, SOLVERS),
}


def read_simulation(node: Node) -> Simulation:
    return Simulation(**read_fields(node, READERS, synonyms=SYNONYMS))


def check_simulation(simulation: Simulation, node: Node, scope: Scope) -> None:
    """Check the settings that a run will have, once the defaults are merged in."""
    stop_time, step, fixed = simulation.stop_time, simulation.step_size, scope.interface.fixed_step
    if stop_time and step:
        if step > stop_time:
            raise node.error(f"step_size ({step:g} s) is longer than stop_time ({stop_time:g} s)")
        located(node, scope.limits.check, "samples", stop_time / step, "the number of samples in a run")
    if step and fixed and abs(math.remainder(step, fixed)) > 1e-9 * step:
        raise node.error(f"step_size ({step:g} s) must be a whole multiple of the FMU's fixed step, {fixed:g} s")
