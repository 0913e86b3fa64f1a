"""Seeded random plants that can be stated in several units, as a System that is written in Python."""

import math
from dataclasses import dataclass, replace

import numpy as np

from pytest_fmu_mt.model.system import Capabilities
from pytest_fmu_mt.model.variables import Interface, Variable


@dataclass(frozen=True)
class Unit:
    """A value in it is `scale` times that in the first unit of its list, plus `offset`."""

    name: str | None
    scale: float = 1.0
    offset: float = 0.0

    def of(self, value):
        return self.scale * value + self.offset


OUTPUT_UNITS = {
    "length": (Unit("m"), Unit("mm", 1e3), Unit("km", 1e-3), Unit("um", 1e6)),
    "temperature": (Unit("degC"), Unit("K", 1, 273.15), Unit("degF", 1.8, 32)),
    "count": (Unit(None),),
}
INPUT_UNITS = (Unit("bar"), Unit("Pa", 1e5), Unit("MPa", 0.1))


@dataclass(frozen=True)
class Plant:
    """`y` answers the inputs `u` and `w`. `ideal` is what it would be with no dynamics and no flaw."""

    quantity: str
    offset: float
    gain: float
    cross: float
    lag: float
    bend: float = 0.0
    echoes: tuple = ((0, 1),)  # (delay in seconds, weight)
    washout: bool = False
    wobble: float = 0.0
    ripple: float = 0.0  # a wobble that grows with u
    spike: float = 0.0
    memory: float = 0.0  # what a jump of u leaves behind, and a ramp does not

    @classmethod
    def drawn(cls, rng):
        def sometimes(chance, low, high):
            return rng.uniform(low, high) if rng.random() < chance else 0.0

        quantity = rng.choice(["length", "length", "temperature", "count"])
        size = 30 if quantity == "count" else 1
        gain = size * rng.choice([1, 1, 1, 1, 1, 1, 0, 1e-5]) * rng.choice([1, 1, -1]) * rng.uniform(0.5, 3)
        first, dead = rng.choice([1, rng.uniform(-0.5, 1.8)]), rng.choice([0, 0, 2, 5])
        return cls(
            quantity,
            offset=size * sometimes(0.5, -5, 40),
            gain=gain,
            cross=gain * sometimes(0.7, -1, 1),
            bend=sometimes(0.3, -0.2, 0.2),
            echoes=((dead, first), (dead + rng.choice([3, 7]), 1 - first)),
            lag=rng.choice([0, rng.uniform(1, 4), rng.uniform(1, 4), rng.uniform(5, 30)]),
            washout=rng.random() < 0.15,
            wobble=size * sometimes(0.25, 0.005, 0.5),
            ripple=gain * sometimes(0.15, 0.002, 0.2),
            spike=size * sometimes(0.1, 1e3, 1e7),
            memory=gain * sometimes(0.15, 0.005, 0.1),
        )

    def nearby(self):
        """Plants that are a tenth stronger or weaker, and a tenth faster or slower."""
        for more in (0.9, 1.1):
            yield replace(self, gain=self.gain * more)
            yield replace(self, lag=self.lag * more, echoes=tuple((delay * more, w) for delay, w in self.echoes))

    def ideal(self, row):
        return self.offset + self.gain * row["u"] + self.cross * row["w"]

    def respond(self, rows):
        step = rows[1]["time"]
        drive = [self.gain * row["u"] * (1 + self.bend * row["u"]) + self.cross * row["w"] for row in rows]
        state, jumped, values = drive[0], False, []
        for k, row in enumerate(rows):
            heard = sum(weight * drive[max(k - round(delay / step), 0)] for delay, weight in self.echoes)
            state = heard + (state - heard) * (math.exp(-step / self.lag) if self.lag else 0)
            jumped |= abs(row["u"] - rows[max(k - 1, 0)]["u"]) > 0.35
            wave = (self.wobble + self.ripple * row["u"]) * math.sin(0.37 * row["time"] + 1)
            y = self.offset + (drive[k] - state if self.washout else state) + wave + self.memory * jumped
            y += self.spike * (k == 0)
            values.append(float(round(y)) if self.quantity == "count" else y)
        return values


class PlantSystem:
    """The System and its Runner in one. `unrelated` adds an output that is huge and never settles."""

    capabilities = Capabilities(("co-simulation",), any_step=True, rewinds=False, several_instances=True)
    workers, engine, warnings = 1, "Python", ()

    def __init__(self, plant, unit=None, input_unit=INPUT_UNITS[0], *, unrelated=False):
        self.plant, self.unit, self.input_unit = plant, unit or OUTPUT_UNITS[plant.quantity][0], input_unit
        self.sha256 = repr((plant, unit, input_unit, unrelated))
        settable = {"settable": True, "tunable": True}
        variables = [
            Variable("u", "input", unit=input_unit.name, start=input_unit.of(1.0), **settable),
            Variable("w", "input", start=0.0, **settable),
            Variable("y", "output", "integer" if plant.quantity == "count" else "real", unit=self.unit.name),
            Variable("ideal", "local", unit=OUTPUT_UNITS[plant.quantity][0].name),
            *[Variable("unrelated", "output")] * unrelated,
        ]
        self.interface = Interface("plant", {variable.name: variable for variable in variables})

    def runner(self, *_):
        return self

    def run(self, plan):
        u, w = (np.broadcast_to(plan.inputs[name], plan.steps) for name in "uw")
        u, w = (np.append(values[0], values).tolist() for values in (u / self.input_unit.scale, w))
        rows = [{"time": t, "u": a, "w": b} for t, a, b in zip(plan.time.tolist(), u, w, strict=True)]
        signals = {
            "y": self.unit.of(np.array(self.plant.respond(rows))),
            "ideal": np.array([self.plant.ideal(row) for row in rows]),
            "unrelated": 1e9 * plan.time**2 * u,
        }
        return {name: signals[name] for name in plan.outputs}

    def close(self):
        pass
