"""The testable requirements of mount.pdf, as measurements. One row is 10 ms."""

import numpy as np

from tests.support.sweeps import Claim, between, near, positive, ramp, targets

SIGNALS = {
    "force": ("appliedForce", 1, 0),
    "seat": ("levelingOffset", 1, 0),
    "mass": ("mass", 1, 0),
    "stiffness": ("stiffness", 1, 0),
    "damping": ("damping", 1, 0),
    "x": ("displacement", 1, 0),
    "v": ("velocity", 1, 0),
    "foundation": ("foundationForce", 1, 0),
}
RANGES = {"force": (-5, 5), "seat": (-5, 5), "mass": (800, 1600), "stiffness": (200, 400), "damping": (6, 10)}
NOMINAL = {"force": 2, "seat": 0, "mass": 1200, "stiffness": 300, "damping": 8}
STEP, ROWS, WAIT = 0.01, 700, 12


def claims(rig, point):
    yield from at_rest(rig.run(point, ROWS, STEP), point)
    for name in ("force", "seat"):
        for target in targets(point[name], *RANGES[name], sizes=(0.1, 2)):
            yield from changed(rig, point, name, target, over=1)
            yield from changed(rig, point, name, target, over=50)
    yield from linearity(rig, point)
    yield from parameters(rig, point | {"force": max(abs(point["force"]), 1), "seat": 0})
    yield from resonance(rig, point)
    released = rig.run(NOMINAL | {"force": max(abs(point["force"]), 1)}, 1000, 0.001)
    yield near("VM-206 period", period(released, 0.001) - 0.407, 0.02)
    yield near("VM-206 overshoot", released["x"].max() / (max(abs(point["force"]), 1) / 0.3) - 1.51, 0.03)


def period(run, step):
    """Twice the time between the velocity's first two changes of sign."""
    v = run["v"][1:]
    before = np.flatnonzero(v[:-1] * v[1:] < 0)[:2]
    crossings = before + v[before] / (v[before] - v[before + 1])
    return 2 * step * (crossings[1] - crossings[0]) if len(crossings) == 2 else np.nan


def at_rest(run, point):
    static = 1000 * point["force"] / point["stiffness"] + point["seat"]
    yield near("VM-101", run["x"][600:] - static, 0.05)
    yield near("VM-102", run["foundation"][600:] - point["force"], 0.02)
    yield near("VM-301", run["x"][400:] - static, 0.2)
    yield near("VM-302 velocity", run["v"][400:], 2)
    yield near("VM-302 force", run["foundation"][400:] - point["force"], 0.05)


def changed(rig, point, name, target, over):
    values = ramp(point[name], target, over, ROWS + over)
    run = rig.run(point, ROWS + over, STEP, WAIT, **{name: values})
    yield from at_rest({key: series[over - 1 :] for key, series in run.items()}, point | {name: target})
    spring = point["stiffness"] * (run["x"][1:] - (values if name == "seat" else point["seat"]))
    yield near("VM-203", run["foundation"][1:] - (spring + point["damping"] * run["v"][1:]) / 1000, 0.01)
    moved = {key: np.sign(target - point[name]) * (series - series[0]) for key, series in run.items()}
    if name == "force":
        yield positive("VM-103 displacement", moved["x"][-1])
        yield positive("VM-103 force", moved["foundation"][-1])
    else:
        yield positive("VM-104 displacement", moved["x"][-1])
        yield near("VM-104 force", moved["foundation"][-1], 0.02)
    if over == 1 and abs(target - point[name]) > 2 - 1e-9:
        yield from responses(name, moved)


def responses(name, moved):
    if name == "force":
        yield Claim("VM-303 displacement", moved["x"][15], low=4)
        yield Claim("VM-303 force", moved["foundation"][15], low=1.5)
        yield Claim("VM-304", moved["v"][:11].max(), low=40)
    else:
        yield Claim("VM-305", moved["x"][15], low=1)


def linearity(rig, point):
    forced, levelled = point | {"seat": 0}, point | {"force": 0}
    both, force, seat = (rig.run(start, 200, STEP) for start in (point, forced, levelled))
    scaled = rig.run(forced | {"force": -0.4 * point["force"]}, 200, STEP)
    for key in both:
        yield near("VM-201", (scaled[key] + 0.4 * force[key]) / np.abs(scaled[key]).max(), 0.005)
    yield near("VM-202", both["x"] - force["x"] - seat["x"], 0.05)


def parameters(rig, point):
    def pair(name):
        low, high = RANGES[name]
        lower = min(point[name], high - (high - low) / 20)
        return (rig.run(point | {name: value}, ROWS, STEP) for value in (lower, lower + (high - low) / 20))

    soft, stiff = pair("stiffness")
    yield positive("VM-105", soft["x"][-1] - stiff["x"][-1])
    yield positive("VM-204 stiffness", period(soft, STEP) - period(stiff, STEP))
    light, heavy = pair("mass")
    yield near("VM-106 mass", heavy["x"][-1] - light["x"][-1], 0.05)
    yield positive("VM-204 mass", period(heavy, STEP) - period(light, STEP))
    lively, damped = pair("damping")
    yield near("VM-106 damping", damped["x"][-1] - lively["x"][-1], 0.05)
    yield positive("VM-205", lively["x"].max() - damped["x"].max())


def resonance(rig, point):
    """The worst input for a limit is a square wave at the natural frequency."""
    natural = np.sqrt(1000 * point["stiffness"] / point["mass"] - (500 * point["damping"] / point["mass"]) ** 2)
    wave = 5 * np.sign(np.sin(natural * STEP * np.arange(ROWS)))
    inputs = {name: np.append(wave, np.full(ROWS, point[name])) for name in ("force", "seat")}
    run = rig.run(point, 2 * ROWS, STEP, **inputs)
    yield from at_rest({key: series[ROWS:] for key, series in run.items()}, point)
    yield from between("VM-306 displacement", run["x"], -140, 140)
    yield from between("VM-306 velocity", run["v"], -1800, 1800)
    yield from between("VM-306 force", run["foundation"], -45, 45)
