"""An interface with units, switches and timers, and short ways to judge claims about it on given rows."""

import numpy as np
import yaml

from pytest_fmu_mt.model.runs import Trace
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.evidence import SEED, Change
from pytest_fmu_mt.relations.expressions import parse_expression
from pytest_fmu_mt.relations.kinds import judge
from pytest_fmu_mt.store.mr_file import read_mr

_INPUTS = {"p": "Pa", "T": "K", "T_set": "K", "T_c": "degC", "T_f": "degF", "flow": "m3/s", "x": None, "h": "m"}
_OUTPUTS = {"valve": "1", "opening": "%", "T_supply": "K", "power": "W", "y": None}
_VARIABLES = [
    *(Variable(name, "input", unit=unit, settable=True, tunable=True) for name, unit in _INPUTS.items()),
    *(Variable(name, "input", "boolean", settable=True, tunable=True) for name in ("a", "b", "high", "reset")),
    *(Variable(name, "output", unit=unit) for name, unit in _OUTPUTS.items()),
    *(Variable(name, "output", "boolean") for name in ("r", "trip", "alarm", "heater", "pump", "fan", "lockout")),
    Variable("count", "output", "integer"),
    Variable("mode", "output", "enumeration", items={"Off": 1, "Heating": 2, "Night setback": 5}),
    Variable("speed", "output", "enumeration", items={"Low": 1, "Off": 3}),
    Variable("dT", "parameter", unit="K", relative=True, start=2.0, settable=True),
    Variable("t_min", "parameter", unit="min", start=0.05, settable=True),
    Variable("t_on", "parameter", start=2.0, settable=True),
]
ROOM = Interface("Room", {variable.name: variable for variable in _VARIABLES})


def rows(step=1.0, **signals):
    """A trace. A Boolean may be drawn, as in '..##.', and a single number stands for every row."""
    drawn = {name: [mark == "#" for mark in v] if isinstance(v, str) else v for name, v in signals.items()}
    columns = np.broadcast_arrays(*(np.atleast_1d(np.asarray(values, dtype=float)) for values in drawn.values()))
    return Trace(np.arange(len(columns[0])) * step, dict(zip(drawn, columns, strict=True)))


def parsed(text):
    return parse_expression(text, ROOM.variables)


def mr_of(then):
    head = {"version": 1, "id": "MR1", "scenario": "A claim"}
    return read_mr(head | {"then": then}, ROOM)


def expectations(then):
    return mr_of(then).template.then


def claim(text, output="r"):
    return expectations({output: yaml.safe_load(f"{{{text}}}")})[0]


def judged(expectation, run):
    """The verdict on one run. The seed is the only one, as in an MR with no `when`."""
    return judge(expectation, {SEED: run}, Change(0, 0), ROOM.variables[expectation.output])
