"""An interface with a variable of every sort, and short ways to read relations against it."""

import textwrap

import pytest

from pytest_fmu_mt.errors import InputError
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.store.mr_file import read_mr


def _input(name, **facts):
    return Variable(name, "input", settable=True, tunable=True, **facts)


_VARIABLES = [
    _input("power", unit="W", start=500.0, minimum=0.0, maximum=2000.0),
    _input("inlet", unit="K", start=293.15),
    _input("opening", unit="%", start=50.0),
    _input("u", start=1.0),
    _input("u[1,2]", start=0.0),
    _input("on", type="boolean", start=0.0),
    _input("no", type="integer", start=2.0),
    _input("mode", type="enumeration", start=1.0, items={"Idle": 1, "Eco": 2, "Full load": 4}),
    _input("label", type="string", start=""),
    Variable("heater.P", "local", unit="W", alias_of="power"),
    Variable("mass", "parameter", unit="kg", start=10.0, settable=True),
    Variable("gain", "parameter", start=2.0, settable=True, tunable=True),
    Variable("level", "output", unit="m"),
    Variable("outlet", "output", unit="K"),
    Variable("alarm", "output", type="boolean"),
    Variable("state", "output", type="enumeration", items={"Cold": 1, "Hot": 2}),
    Variable("message", "output", type="string"),
    Variable("der(level)", "local", unit="m/s"),
]
TANK = Interface("Tank", {variable.name: variable for variable in _VARIABLES})
DEFAULT_LINES = {
    "version": "version: 1",
    "id": "id: MR1",
    "scenario": "scenario: More power warms the outlet",
    "when": "when: {power: increase}",
    "then": "then: {outlet: eventually_increases}",
}


def relation_text(lines=""):
    """`lines` from line 1, followed by whichever required keys they lack."""
    lines = textwrap.dedent(lines).strip("\n").split("\n") if lines else []
    missing = [line for key, line in DEFAULT_LINES.items() if not any(own.startswith(f"{key}:") for own in lines)]
    return "\n".join([*lines, *missing, ""])


class Files:
    def __init__(self, folder):
        self.folder = folder

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def read(self, lines="", **options):
        return read_mr(self.write("a.mr.yaml", relation_text(lines)), TANK, **options)

    def problems(self, lines="", **options):
        with pytest.raises(InputError) as raised:
            self.read(lines, **options)
        return raised.value.problems

    def problem(self, lines="", **options):
        """The one and only problem, as 'line: message'."""
        (problem,) = self.problems(lines, **options)
        return f"{problem.place.line}: {problem.message}"
