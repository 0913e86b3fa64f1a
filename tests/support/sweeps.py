"""Checks a test model against its document without the plugin, so that the plugin can be judged by the model."""

import itertools
import random
from contextlib import contextmanager
from dataclasses import dataclass
from tempfile import TemporaryDirectory

import numpy as np
from fmpy import extract, read_model_description
from fmpy.fmi2 import FMU2Slave


@dataclass(frozen=True)
class Claim:
    """One measured instance of a sentence in a document."""

    label: str
    value: float
    low: float = -np.inf
    high: float = np.inf

    @property
    def margin(self):
        return min(self.value - self.low, self.high - self.value) if np.isfinite(self.value) else -np.inf


def near(label, deviation, tolerance):
    return Claim(label, np.max(np.abs(deviation)), high=tolerance)


def positive(label, value):
    return Claim(label, value, low=1e-9)


def between(label, series, low, high):
    return [Claim(f"{label}, least", np.min(series), low=low), Claim(f"{label}, most", np.max(series), high=high)]


def broken(claims):
    return (claim for claim in claims if claim.margin < 0)


def operating_points(ranges, count):
    """Every corner, and `count` random points. A range is (low, high), or a list of the values allowed."""
    rng = random.Random(0)
    corners = itertools.product(*((values[0], values[-1]) for values in ranges.values()))
    inner = ([rng.choice(r) if isinstance(r, list) else rng.uniform(*r) for r in ranges.values()] for _ in range(count))
    return [dict(zip(ranges, values, strict=True)) for values in (*corners, *inner)]


def targets(start, low, high, sizes):
    """Both ends of the range, and changes of the given sizes each way where they fit."""
    candidates = {low, high, *(start + sign * size for size in sizes for sign in (-1, 1))}
    return sorted(value for value in candidates if low <= value <= high and value != start)


def ramp(start, end, rows, total):
    return np.interp(np.arange(1, total + 1), [0, rows], [start, end])


def square_waves(ranges, rows, total, seed):
    """Every input jumps between the ends of its range at random, at most once in `rows` rows."""
    rng = np.random.default_rng(seed)
    return {name: rng.choice([r[0], r[-1]], total).repeat(rows)[:total] for name, r in ranges.items()}


class Rig:
    """Drives an FMU in a document's terms: `signals` maps each to (FMU name, factor, offset) into the FMU's unit."""

    def __init__(self, slave, description, signals):
        variables = {variable.name: variable for variable in description.modelVariables}
        self.slave = slave
        self.signals = {key: (variables[name], factor, offset) for key, (name, factor, offset) in signals.items()}
        self.outputs = [key for key, (variable, _, _) in self.signals.items() if variable.causality == "output"]

    def run(self, start, rows, step, wait=0, **inputs):
        """Hold `start` for `wait` seconds, then apply `inputs` (a value, or one per step). Row 0 precedes them."""
        self.slave.reset()
        self.slave.setupExperiment(startTime=0)
        for key, value in start.items():
            self._set(key, value)
        self.slave.enterInitializationMode()
        self.slave.exitInitializationMode()
        if wait:
            self.slave.doStep(0, wait)
        columns = {key: np.broadcast_to(values, rows).tolist() for key, values in inputs.items()}
        references = [self.signals[key][0].valueReference for key in self.outputs]
        # The wrapper keeps every type as a double, so one call reads all outputs.
        table = [self.slave.getReal(references)]
        for row in range(rows):
            for key, column in columns.items():
                if row == 0 or column[row] != column[row - 1]:
                    self._set(key, column[row])
            self.slave.doStep(wait + row * step, step)
            table.append(self.slave.getReal(references))
        return {
            key: (series - self.signals[key][2]) / self.signals[key][1]
            for key, series in zip(self.outputs, np.transpose(table), strict=True)
        }

    def _set(self, key, value):
        variable, factor, offset = self.signals[key]
        if variable.type == "Real":
            self.slave.setReal([variable.valueReference], [value * factor + offset])
        else:
            setter = self.slave.setBoolean if variable.type == "Boolean" else self.slave.setInteger
            setter([variable.valueReference], [int(value)])


@contextmanager
def open_rig(fmu, signals):
    with TemporaryDirectory() as folder:
        extract(fmu, folder)
        description = read_model_description(folder, validate=False)
        identifier = description.coSimulation.modelIdentifier
        slave = FMU2Slave(guid=description.guid, unzipDirectory=folder, modelIdentifier=identifier)
        slave.instantiate()
        try:
            yield Rig(slave, description, signals)
        finally:
            slave.freeInstance()
