"""Seeded random tests of every kind on a random plant: as plain values for the reference, and as a file."""

import json
import random
from dataclasses import replace

import pytest

from pytest_fmu_mt.engine import Bench, run_mrs
from pytest_fmu_mt.store.mr_file import read_mr
from tests.support import plain_features
from tests.support.plain_relations import Change, Trial
from tests.support.random_plants import OUTPUT_UNITS, Plant

SEEDS = [pytest.param(range(3), id="quick"), pytest.param(range(3, 150), id="wide", marks=pytest.mark.slow)]
LEVELS = ("peak", "trough", "mean")
SPANS = ("amplitude", "overshoot")


class Draw:
    """A plant, a change, and options that lie near what the plant does, so that they may hold or not.

    Each option is a pair: its plain value, and how a file writes it, which may be a function of the output's unit.
    """

    def __init__(self, kind, seed, *, shares=True, smooth=False, plant=None):
        """Without `shares` no option depends on a unit's zero. A `smooth` plant has no jump for a step to miss."""
        self.kind, self.shares, self.name = kind, shares, f"{kind} {seed}"
        self.rng = rng = random.Random(self.name)
        plant = plant or Plant.drawn(rng)
        self.plant = plant = replace(plant, lag=max(plant.lag, 2), spike=0, memory=0, ripple=0) if smooth else plant
        self.unit = OUTPUT_UNITS[plant.quantity][0].name or ""
        u = rng.uniform(1, 2)
        shape = rng.choice([{}, {}, {"over": rng.choice([4, 10])}, {"width": rng.choice([6, 20])}])
        shape = {} if kind in ("path_independent", "monotonic") else shape
        changes = [
            Change("u", u, u + rng.choice([1, -1]) * rng.uniform(0.4, 0.9), rng.choice([10, 17, 24, 12.4]), **shape)
        ]
        if kind == "repeats":
            changes = [replace(changes[0], at=20, over=0, width=10)]
        if kind == "superposition" and rng.random() < 0.5:
            changes.append(Change("w", 0.0, rng.uniform(0.5, 1), 30))
        stop = 100.0 if kind == "repeats" else 101.0
        zero = -273.15 if plant.quantity == "temperature" else None
        self.trial = Trial(plant.respond, {"u": u, "w": 0.0}, tuple(changes), stop, 1.0, not self.unit, zero)
        self.effect = abs(plant.gain * (changes[0].to - u)) or 1.0
        self.options = self.options_of(kind)

    def options_of(self, kind):
        return {key: pair for key, pair in OPTIONS[kind](self).items() if pair is not None}

    @property
    def plain_options(self):
        return {key: plain for key, (plain, _) in self.options.items()}

    def entry(self, unit, kind=None):
        """Its expectation as a file has it, or a further one of `kind`."""
        options = self.options_of(kind) if kind else self.options
        written = {key: text(unit) if callable(text) else text for key, (_, text) in options.items()}
        return {"relation": kind or self.kind, **written}

    def test(self, folder, unit, step=1.0):
        """The keys of a listed test. The log that it may name is written to `folder`."""
        rows = "".join(f"{row['time']},{self.plant.ideal(row):.9f}\n" for row in self.trial.pair[0][::20])
        (folder / "log.csv").write_text(f"time,y{self.unit and f' [{self.unit}]'}\n{rows}", encoding="utf-8")
        keys = {"simulation": {"stop_time": self.trial.stop, "step_size": step}, "then": {"y": [self.entry(unit)]}}
        change, *others = self.trial.changes
        before, to = f"{change.before!r} bar", f"{change.to!r} bar"
        if self.kind == "repeats":
            points = [[0, before], [20, to], [30, before], [70, to], [80, before]]
            return keys | {"given": {"u": {"points": points, "interpolation": "hold"}, "w": 0}, "tests": [{"id": "T1"}]}
        shape = {key: getattr(change, key) for key in ("at", "over", "width") if getattr(change, key)}
        when = {"u": {"to": to, **shape}} | {other.name: {"to": other.to, "at": other.at} for other in others}
        return keys | {"given": {"u": before}, "when": when}

    def __repr__(self):
        entry = self.entry(OUTPUT_UNITS[self.plant.quantity][0])
        return f"{self.name}: {entry} under {self.trial.changes} on {self.plant}"

    def maybe(self, make, chance=0.35):
        return make() if self.rng.random() < chance else None

    def word(self, *choices):
        return (self.rng.choice(choices),) * 2

    def seconds(self, most=25):
        return (self.rng.randrange(1, most) + self.rng.choice([0, 0.4]),) * 2

    def size(self):
        value = self.effect * 10 ** self.rng.uniform(-2, 0.4)
        return value, f"{value!r} {self.unit}".strip()

    def near(self, value, spread=1.0):
        value += self.effect * self.rng.uniform(-spread, spread)
        return value, f"{value!r} {self.unit}".strip()

    def level(self, shift=0.0):
        """About halfway between where the runs end, moved by `shift` effects."""
        seed, followup = self.trial.pair
        return self.near((seed[-1]["y"] + followup[-1]["y"]) / 2 + shift * self.effect, 0.6)

    def ideal(self):
        return self.plant.ideal, "ideal"

    def tolerance(self):
        (size, text), share = self.size(), self.rng.uniform(0.1, 20)
        forms = [((size, 0), text), ((0, share / 100), f"{share!r}%")]
        forms.append(((size, share / 100), {"absolute": text, "relative": f"{share!r}%"}))
        return self.rng.choice(forms if self.shares else forms[:1])

    def during(self):
        start = self.rng.randrange(1, 60) + self.rng.choice([0, 0.4])
        between = (start, start + self.rng.randrange(4, 40))
        return self.word("all", "steady", "after_change", "after_start", between, between, (2, 8))

    def on_input(self):
        change = self.trial.changes[0]
        limit = change.before + (change.to - change.before) * self.rng.uniform(-0.3, 1.2)
        return self.comparison("u", (limit, f"{limit!r} bar"))

    def on_output(self):
        return self.comparison("y", self.level())

    def comparison(self, name, limit):
        sign = self.rng.choice([1, -1])
        return lambda row: sign * (row[name] - limit[0]) > 0, f"{name} {'>' if sign > 0 else '<'} {limit[1]}"

    def condition(self):
        time = self.rng.randrange(5, 95) + 0.4
        return self.rng.choice([self.on_input(), self.on_output(), self.comparison("time", (time, time))])

    def common(self, *keys):
        makers = {"tolerance": self.tolerance, "during": self.during, "while": self.condition, "by": self.size}
        makers["lag"] = lambda: self.seconds(12)
        return {key: self.maybe(makers[key], 0.5 if key in ("tolerance", "during") else 0.3) for key in keys}

    def feature(self):
        # These two depend on where the scale has its zero.
        left_out = () if self.shares or self.plant.quantity != "temperature" else ("rms", "integral")
        name = self.rng.choice([name for name in plain_features.FEATURES if name not in left_out])
        crosses = name == "first_crossing" or (name == "switches" and self.rng.random() < 0.5)
        return {"feature": (name, name), "level": self.level() if crosses else None, **self.common("during")}


def in_feature_unit(name, value, *, difference=False):
    if name in LEVELS and not difference:
        return value, lambda unit: unit.of(value)
    scales = name in (*LEVELS, *SPANS, "rms", "integral")
    return value, lambda unit: value * (unit.scale if scales else 1)


def feature_size(draw, name):
    sizes = {"overshoot_ratio": 0.3, "period": 20, "first_crossing": 12, "switches": 6, "integral": 60 * draw.effect}
    return sizes.get(name, draw.effect) * draw.rng.uniform(0.02, 1.5)


def compare(draw):
    options = draw.feature()
    name = options["feature"][0]
    size, text = in_feature_unit(name, feature_size(draw, name) / 3, difference=True)
    has_offset = draw.plant.quantity == "temperature" and name in LEVELS
    return options | {
        "is": draw.word("greater", "less", "equal", "not_greater", "not_less"),
        "factor": None if has_offset else draw.maybe(lambda: (draw.rng.uniform(0.5, 2),) * 2),
        "tolerance": draw.maybe(lambda: ((size, 0), text)),
    }


def feature_bounded(draw):
    options = draw.feature()
    name = options["feature"][0]
    limits = sorted(draw.level()[0] if name in (*LEVELS, "rms") else feature_size(draw, name) for _ in range(2))
    limits = dict(zip(("min", "max"), limits, strict=True))
    return options | {key: in_feature_unit(name, limits[key]) for key in draw.rng.choice([["min"], ["max"], limits])}


def proportional_to(draw):
    change, plant = draw.trial.changes[0], draw.plant
    about = plant.quantity == "temperature" or draw.rng.random() < 0.5
    return {
        "factor": draw.maybe(lambda: (change.to / change.before * draw.rng.uniform(0.985, 1.015),) * 2, 0.5),
        "about": draw.near(plant.offset, 0) if about else None,
        **draw.common(*MODIFIERS),
    }


def differs_by(draw):
    seed, followup = draw.trial.pair
    by = draw.near(followup[-1]["y"] - seed[-1]["y"], 0.02) if draw.rng.random() < 0.8 else (0.0, 0)
    return {"by": by, **draw.common("tolerance", "while")}


def responds_within(draw):
    size = draw.rng.choice([{}, {"by": draw.size()}, {"fraction": (draw.rng.uniform(0.1, 0.95),) * 2}])
    return {"seconds": draw.seconds(10), "direction": draw.maybe(lambda: draw.word("up", "down"), 0.5), **size}


def bounded(draw):
    limits = {"min": draw.level(-0.7), "max": draw.level(0.7)}
    sides = draw.rng.choice([limits, {"min": limits["min"]}, {"max": limits["max"]}, {"max": draw.ideal()}])
    return sides | draw.common("tolerance", "during", "lag") | {"while": draw.maybe(draw.on_input)}


def with_options(*keys):
    return lambda draw: draw.common(*keys)


MODIFIERS = ("tolerance", "during", "while", "lag")
OPTIONS = {
    **dict.fromkeys(("eventually_increases", "eventually_decreases"), with_options("by", "while")),
    **dict.fromkeys(("rises", "falls"), with_options("by", "during", "while")),
    **dict.fromkeys(("equal_to", "never_below", "never_above"), with_options(*MODIFIERS)),
    **{make.__name__: make for make in (compare, feature_bounded, proportional_to, differs_by, responds_within)},
    "bounded": bounded,
    "settles_within": lambda d: {
        "seconds": d.seconds(),
        "to": d.rng.choice([None, None, d.ideal(), d.near(d.plant.offset, 0)]),
        **d.common("tolerance", "while"),
    },
    "follows": lambda d: {"expression": d.ideal(), **d.common(*MODIFIERS)},
    "holds": lambda d: {"condition": d.on_output(), "while": d.maybe(d.on_input), **d.common("during")},
    "whenever": lambda d: {"condition": d.on_input(), "response": d.on_output(), "within": d.maybe(d.seconds, 0.7)},
    "upon": lambda d: {
        "event": d.on_input(),
        "response": d.on_output(),
        "within": d.seconds(),
        "for": d.maybe(d.seconds),
    },
    "matches_log": lambda d: {
        "file": ("log.csv", "log.csv"),
        "tolerance": d.tolerance(),
        "time_tolerance": d.maybe(lambda: d.seconds(12)),
        **d.common("during", "while"),
    },
    "repeats": lambda d: {"after": d.seconds(19), **d.common("tolerance", "while", "lag")},
    "monotonic": lambda d: {
        "direction": d.word("increasing", "decreasing", "non_decreasing", "non_increasing"),
        "points": d.maybe(lambda: d.word(3, 4, 7)),
        **d.common("tolerance"),
    },
    "superposition": with_options("tolerance", "during"),
    "time_shift": lambda d: {"seconds": d.word(3, 10, 21), **d.common("tolerance")},
    "path_independent": lambda d: {"over": d.word(5, 20), **d.common("tolerance")},
}


def read(folder, interface, keys, name="A"):
    path = folder / f"{name}.mr.yaml"
    path.write_text(json.dumps({"version": 1, "id": name, "scenario": "Drawn", **keys}), encoding="utf-8")
    return read_mr(path, interface)


def judged(folder, system, keys, **facts):
    """The judgement of an MR with one test. `facts` are what model.yaml says of `y`."""
    variables = system.interface.variables
    interface = replace(system.interface, variables={**variables, "y": replace(variables["y"], **facts)})
    with Bench(system) as bench:
        (judgement,) = run_mrs([read(folder, interface, keys)], bench, interface)
    return judgement
