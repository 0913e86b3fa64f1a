"""The testable statements of dosing.pdf, as measurements in its own units. One row is one second."""

import numpy as np

from tests.support.sweeps import Claim, between, near, positive, ramp, square_waves, targets

SIGNALS = {
    "run": ("cmd.en", 1, 0),
    "reset": ("cmd.rst", 1, 0),
    "stroke": ("cmd.strk", 1, 0),
    "heads": ("cmd.nHd", 1, 0),
    "speed": ("drv.n_rel", 0.01, 0),
    "pressure": ("proc.p_dis", 1e5, 0),
    "temperature": ("proc.T_fl", 1, 273.15),
    "flow": ("meas.V_dot", 1e-3 / 60, 0),
    "total": ("tot.V", 1e-3, 0),
    "switch": ("sts.fsw", 1, 0),
}
RANGES = {"stroke": [1, 2, 3], "heads": [1, 2, 3], "speed": (10, 100), "pressure": (0, 10), "temperature": (5, 45)}
NOMINAL = {"stroke": 2, "heads": 2, "speed": 60, "pressure": 4, "temperature": 20}
STEP, ROWS, WAIT = 1, 300, 180
EFFECT = {"stroke": 1, "heads": 1, "speed": 1, "pressure": -1, "temperature": -1}


def capacity(point):
    swept = 3 * point["heads"] * (point["stroke"] + 1) / 4 * point["speed"] / 100
    return swept * (1 - 0.02 * point["pressure"]) * (1 - 0.002 * (point["temperature"] - 20))


def claims(rig, point):
    run = rig.run(point, ROWS, STEP)
    yield near("capacity", run["flow"][60:] - capacity(point), 0.01)
    yield near("nominal duty", rig.run(NOMINAL, 0, STEP, WAIT)["flow"] - 2.484, 0.01)
    yield Claim("switch on", run["switch"][10:].min(), low=1)
    slower = rig.run(point | {"speed": 10}, ROWS, STEP)
    for key in ("flow", "total"):
        yield near(f"proportional {key}", (run[key] - point["speed"] / 10 * slower[key]) / run[key].max(), 0.005)
    for name, values in RANGES.items():
        for target in targets(point[name], values[0], values[-1], sizes=(1, 20)):
            yield from changed(rig, point, name, target, over=1)
            if isinstance(values, tuple):
                yield from changed(rig, point, name, target, over=60)
    yield from stopping(rig, point)
    yield from resetting(rig, point, run)
    for rows in (5, 40):
        waves = square_waves(RANGES | {"run": [0, 1]}, rows, ROWS, seed=int(sum(point.values()) * 100))
        yield from always(rig.run(point, ROWS, STEP, **waves))


def always(run):
    yield from between("flow limits", run["flow"], 0, 10)
    yield Claim("total never falls", np.diff(run["total"]).min(), low=0)
    integral = np.cumsum(run["flow"][1:] + run["flow"][:-1]) / 2 * STEP / 60
    yield near("total is the integral", run["total"][1:] - run["total"][0] - integral, 0.1)


def changed(rig, point, name, target, over):
    run = rig.run(point, ROWS, STEP, WAIT, **{name: ramp(point[name], target, over, ROWS)})
    unchanged = rig.run(point, 1, ROWS * STEP, WAIT)
    sign = EFFECT[name] * np.sign(target - point[name])
    yield from always(run)
    yield near("settling", run["flow"][over + 59 :] - capacity(point | {name: target}), 0.01)
    yield Claim("switch stays on", run["switch"].min(), low=1)
    for key in ("flow", "total"):
        yield positive(f"{name} moves {key}", sign * (run[key][-1] - unchanged[key][-1]))
    if name == "speed" and over == 1 and abs(target - point[name]) > 20 - 1e-9:
        yield Claim("speed response", sign * (run["flow"][10] - run["flow"][0]), low=0.15)
    if name in ("stroke", "heads", "pressure", "temperature") and over == 1:
        covered = sign * (run["flow"][6] - run["flow"][0]) - abs(run["flow"][-1] - run["flow"][0]) / 2
        yield positive("half-way in 6 s", covered)


def stopping(rig, point):
    run = rig.run(point, ROWS, STEP, WAIT, run=0)
    yield near("stopped flow", run["flow"][60:], 0.01)
    yield near("switch off", run["switch"][45:], 0)
    yield near("total holds", run["total"][60:] - run["total"][-1], 0.01)
    yield from always(run)
    restarted = rig.run(point | {"run": 0}, ROWS, STEP, WAIT, run=1)
    yield near("restart", restarted["flow"][60:] - capacity(point), 0.01)


def resetting(rig, point, undisturbed):
    run = rig.run(point, ROWS, STEP, reset=(np.arange(ROWS) >= 100) & (np.arange(ROWS) < 150))
    yield near("reset clears", run["total"][101:151], 0)
    yield near("counting resumes", run["total"][150:] - undisturbed["total"][150:] + undisturbed["total"][150], 0.1)
    for key in ("flow", "switch"):
        yield near(f"reset spares {key}", run[key] - undisturbed[key], 0)
