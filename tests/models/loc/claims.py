"""The testable requirements of loc.pdf, as measurements. One row is one second."""

import numpy as np

from tests.support.sweeps import Claim, between, near, positive, ramp, square_waves, targets

SIGNALS = {
    "water": ("temperature_cooling_liquid_in", 1, 0),
    "flow": ("mass_flow_cooling_liquid_in", 1, 0),
    "load": ("engine_load", 1, 0),
    "setpoint": ("setpoint_temperature_oil", 1, 0),
    "outlet": ("temperature_cooling_liquid_out", 1, 0),
    "flow_out": ("mass_flow_cooling_liquid_out", 1, 0),
    "oil": ("temperature_oil", 1, 0),
    "valve": ("position_valve", 1, 0),
}
RANGES = {"water": (30, 60), "flow": (40, 80), "load": (0, 1), "setpoint": (70, 80)}
NOMINAL = {"water": 45, "flow": 60, "load": 0.5, "setpoint": 75}
STEP = 1
SIZES = {"water": (0.3, 5), "flow": (0.5,), "load": (0.01, 0.2), "setpoint": (0.1, 2)}
ROWS, WAIT = 800, 2000


def claims(rig, point):
    run = rig.run(point, ROWS, STEP)
    yield near("REQ-01 settled", run["oil"][300:] - point["setpoint"], 0.2)
    yield Claim("REQ-01 overshoot", run["oil"].max() - point["setpoint"], high=5)
    yield from limits(run)
    yield from steady_state(run, point)
    yield near("REQ-06 design point", rig.run(NOMINAL, 0, STEP, WAIT)["valve"] - 0.162, 0.005)
    for name, (low, high) in RANGES.items():
        for target in targets(point[name], low, high, SIZES[name]):
            yield from changed(rig, point, name, target, over=1)
            if target in (low, high):
                yield from changed(rig, point, name, target, over=60)
    for rows in (10, 40, 150):
        waves = square_waves(RANGES, rows, ROWS, seed=int(sum(point.values()) * 100))
        waves = {name: np.append(wave, np.full(ROWS, point[name])) for name, wave in waves.items()}
        run = rig.run(point, 2 * ROWS, STEP, **waves)
        yield from limits(run)
        yield from settling({key: series[ROWS:] for key, series in run.items()}, point)
        yield near("REQ-04", run["flow_out"][1:] - waves["flow"], 0.01)


def limits(run):
    yield from between("REQ-02 oil", run["oil"], 60, 90)
    yield from between("REQ-02 outlet", run["outlet"], 25, 65)
    yield from between("REQ-03", run["valve"], 0, 1)


def steady_state(run, point):
    heat = 100 + 300 * point["load"]
    outlet = run["outlet"][600:]
    yield near("REQ-05", outlet - point["water"] - heat / (4.18 * point["flow"]), 0.05)
    yield near("REQ-06", run["valve"][600:] - heat / (50 * (point["setpoint"] - outlet) + 0.375 * heat), 0.005)


def settling(since, point):
    yield near("REQ-13", since["oil"][240:] - point["setpoint"], 0.2)
    yield near("REQ-14", since["valve"][300:] - since["valve"][-1], 0.005)
    yield near("REQ-15", since["outlet"][270:] - since["outlet"][-1], 0.05)


def changed(rig, point, name, target, over):
    after = point | {name: target}
    run = rig.run(point, ROWS + over, STEP, WAIT, **{name: ramp(point[name], target, over, ROWS + over)})
    since = {key: series[over - 1 :] for key, series in run.items()}
    yield from limits(run)
    yield from steady_state(since, after)
    yield from settling(since, after)
    if name == "load":
        yield near("REQ-19", run["oil"] - point["setpoint"], 3.5)
    moved = {key: np.sign(target - point[name]) * (series - series[0]) for key, series in run.items()}
    size = abs(target - point[name]) + 1e-9
    yield from directions(name, size, {key: series[-1] for key, series in moved.items()})
    if over == 1:
        yield from responses(name, size, moved)


def directions(name, size, moved):
    if name == "load":
        yield positive("REQ-07 valve", moved["valve"])
        yield positive("REQ-07 outlet", moved["outlet"])
        yield near("REQ-12 settled", moved["oil"], 0.05)
    elif name == "water":
        yield positive("REQ-08 valve", moved["valve"])
        yield positive("REQ-08 outlet", moved["outlet"])
    elif name == "flow":
        yield positive("REQ-09 outlet", -moved["outlet"])
        yield Claim("REQ-09 valve", moved["valve"], high=0)
    else:
        yield positive("REQ-10 oil", moved["oil"])
        yield positive("REQ-10 valve", -moved["valve"])
        yield near("REQ-11", moved["outlet"], 0.02)


def responses(name, size, moved):
    if name == "load" and size >= 0.2:
        yield Claim("REQ-12 transient", moved["oil"][:31].max(), low=0.1)
        yield Claim("REQ-16", moved["valve"][15:].min(), low=0.005)
    elif name == "water" and size >= 5:
        yield Claim("REQ-17", moved["outlet"][15:].min(), low=3)
    elif name == "setpoint" and size >= 2:
        yield Claim("REQ-18", moved["oil"][30:].min(), low=1)
