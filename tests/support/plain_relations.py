"""Each kind of relation as docs/relations.md words it, in plain loops that share nothing with the product.

A run is a list of rows, and a row maps `time`, the inputs and the output `y` to their values. An expression is a
function of a row. Each kind returns the margins of the samples that it judged: none if it judged nothing.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from tests.support import plain_features


@dataclass(frozen=True)
class Change:
    name: str
    before: float
    to: float
    at: float
    over: float = 0.0
    width: float = 0.0

    @property
    def end(self):
        return self.at + self.over + self.width

    def value(self, time):
        if time < self.at or (self.width and time >= self.end):
            return self.before
        return self.before + (self.to - self.before) * (min((time - self.at) / self.over, 1) if self.over else 1)


@dataclass(frozen=True)
class TwoCycles(Change):
    period: float = math.inf

    def value(self, time):
        return super().value(time % self.period)


@dataclass(frozen=True)
class Trial:
    """`respond` gives `y` at every row, from the rows' times and inputs."""

    respond: Callable
    given: dict
    changes: tuple
    stop: float
    step: float
    whole: bool = False
    absolute_zero: float | None = None
    noise_floor: float | None = None

    def run(self, changes):
        times = [row * self.step for row in range(round(self.stop / self.step) + 1)]
        rows = [{"time": t, **self.given, **{c.name: c.value(max(t - self.step, 0)) for c in changes}} for t in times]
        return [row | {"y": y} for row, y in zip(rows, self.respond(rows), strict=True)]

    @cached_property
    def pair(self):
        return self.run(()), self.run(self.changes)

    @property
    def start(self):
        return min(change.at for change in self.changes)

    @property
    def end(self):
        return max(change.end for change in self.changes)

    def window(self, during, runs, condition=None):
        first, last = {
            "all": (0, self.stop),
            "steady": (0.8 * self.stop, self.stop),
            "after_start": (self.step, self.stop),
            "after_change": (self.start + self.step, self.stop),
        }.get(during, during)
        inside = [k for k, row in enumerate(runs[0]) if first <= row["time"] <= last]
        return [k for k in inside if condition is None or all(condition(run[k]) for run in runs)]

    def reached(self, k):
        return (k - 1) * self.step >= self.start


def ys(run):
    return [row["y"] for row in run]


def level(what, run):
    return [what(row) if callable(what) else what for row in run]


def quantile(values, share):
    return sorted(values)[int(share * (len(values) - 1))]


def usual_floor(trial, expected, actual, rows):
    if trial.noise_floor is not None or trial.whole or not rows:
        return trial.noise_floor or 0.0
    sizes = [[abs(value - (trial.absolute_zero or 0.0)) for value in signal] for signal in (expected, actual)]
    usual = next(filter(None, (quantile([signal[k] for k in rows], 0.75) for signal in sizes)), 0.0)
    elsewhere = max(quantile([abs(y - (trial.absolute_zero or 0.0)) for y in ys(run)], 0.97) for run in trial.pair)
    gaps = [abs(actual[k] - expected[k]) for k in rows]
    dying = gaps[-1] < gaps[0] / 2 and all(a >= b for a, b in pairwise(gaps))
    is_a_tail = dying and max(sizes[0][k] for k in rows) < 1e-6 * elsewhere
    return max(1e-6 * usual, 1e-14, min(math.inf if is_a_tail else 1e-6, 1e-6 * elsewhere))


def floors(trial, expected, actual, rows):
    """The noise floor at each of the rows."""
    usual = usual_floor(trial, expected, actual, rows)
    share = 0 if trial.noise_floor is not None or trial.whole else 1e-6
    return {k: max(usual, share * abs(expected[k] - (trial.absolute_zero or 0.0))) for k in rows}


def bands(trial, o, expected, actual, rows, default=None, in_other_run=None, floor=None):
    """The band on each side at each of the rows. A tolerance is a pair: its difference and its share."""
    floor = floor or floors(trial, expected, actual, rows)
    if not rows or ("tolerance" not in o and default is None):
        return floor
    if "tolerance" in o:
        difference, share = o["tolerance"]
        size = max(abs(expected[k]) for k in rows)
        of_zero = share and size <= min(floor.values())
        return {k: max(difference, floor[k] if of_zero else share * size) for k in rows}
    size = max(abs(expected[k] - o.get("about", 0)) for k in rows)
    temperature = trial.absolute_zero is not None and "about" not in o
    between = max(abs(expected[k] - in_other_run[k]) for k in rows) if in_other_run else 0
    if temperature or size <= max(min(floor.values()), default * between):
        size = max(between, max(expected[k] for k in rows) - min(expected[k] for k in rows))
        if size <= 100 * min(floor.values()):
            size = max(size, *(abs(actual[k] - expected[k]) for k in range(len(actual)) if trial.reached(k)))
        size = max(size, 1 if temperature else 0)
    return {k: max(default * size, floor[k]) for k in rows}


def earlier(trial, o, k):
    """The rows whose expected value the output may match at row k."""
    return [j for j in range(k + 1) if (k - j) * trial.step <= o.get("lag", 0)]


def inside(trial, o, actual, low, high, band):
    margins = []
    for k, width in band.items():
        above = actual[k] - min(low[j] for j in earlier(trial, o, k)) if low else math.inf
        below = max(high[j] for j in earlier(trial, o, k)) - actual[k] if high else math.inf
        margins.append(width + min(above, below))
    return margins


def comparison(trial, o, margins, rows):
    """A comparison that is not violated has judged nothing unless it saw the change."""
    saw_change = any(trial.reached(earlier(trial, o, k)[0]) for k in rows)
    return margins if saw_change or min(margins, default=0) < 0 else []


def excess(trial, o, sign, during):
    """By how much the signed `d` exceeds `by`, at each judged row."""
    seed, followup = trial.pair
    rows = trial.window(during, (seed, followup), o.get("while"))
    floor = floors(trial, ys(seed), ys(followup), rows)
    margins = [sign * (followup[k]["y"] - seed[k]["y"]) - o.get("by", floor[k]) for k in rows]
    return margins if any(map(trial.reached, rows)) else []


def strictly(margins):
    """Where a limit must be exceeded, reaching it is a violation."""
    return [margin or -1e-300 for margin in margins]


def eventually(sign):
    return lambda trial, o: strictly(excess(trial, o, sign, "steady"))


def at_some_time(sign):
    return lambda trial, o: strictly(sorted(excess(trial, o, sign, o.get("during", "after_change")))[-1:])


def responds_within(trial, o):
    seed, followup = trial.pair
    d = [b - a for a, b in zip(ys(seed), ys(followup), strict=True)]
    rows = trial.window((trial.start + trial.step, trial.end + o["seconds"]), [seed])
    signs, floor = (
        {"up": [1], "down": [-1], None: [1, -1]}[o.get("direction")],
        floors(trial, *map(ys, trial.pair), rows),
    )
    least, left = 0, True
    if "fraction" in o:
        steady = trial.window("steady", [seed])
        settled = sum(d[k] for k in steady) / len(steady)
        left = abs(settled) > usual_floor(trial, ys(seed), ys(followup), steady)
        signs, least = signs if "direction" in o else [math.copysign(1, settled)], o["fraction"] * abs(settled)
        if left and signs[0] * settled < 0:
            return [-math.inf]
    best = max((sign * d[k] - o.get("by", max(least, floor[k])) for k in rows for sign in signs), default=None)
    return [] if best is None or (best > 0 and not left) else strictly([best])


def against_seed(not_below, not_above):
    def judge(trial, o):
        runs = trial.pair
        seed, followup = map(ys, runs)
        rows = trial.window(o.get("during", "all"), runs, o.get("while"))
        band = bands(trial, o, seed, followup, rows)
        return comparison(trial, o, inside(trial, o, followup, not_below and seed, not_above and seed, band), rows)

    return judge


def unless_hidden(trial, o, margins, claimed, actual, rows, floor):
    """A result that misses its share of a small `claimed` difference, but lies within the floor, decides nothing."""
    difference, share = o.get("tolerance", (0, 0.01))
    if not margins or min(margins) < 0 or not share or trial.noise_floor is not None:
        return margins
    size = max(abs(claimed[k]) for k in rows)
    width = max(difference, share * size)
    misses = min(inside(trial, o, actual, claimed, claimed, dict.fromkeys(rows, width))) < 0
    return [] if size > 1e-12 and width < min(floor.values()) and misses else margins


def proportional_to(trial, o):
    seed, followup = runs = trial.pair
    change, about, origin = trial.changes[0], o.get("about", 0), o.get("input_about", 0)
    ratios = [(b[change.name] - origin) / (a[change.name] - origin) for a, b in zip(*runs, strict=True)]
    factors = [o["factor"]] * len(seed) if "factor" in o else ratios
    expected = [about + factor * (y - about) for factor, y in zip(factors, ys(seed), strict=True)]
    rows = trial.window(o.get("during", "all" if "factor" in o else "after_change"), runs, o.get("while"))
    rows = [k for k in rows if "factor" not in o or followup[k][change.name] == change.to]
    band = bands(trial, o, expected, ys(followup), rows, 0.01, ys(seed))
    margins = comparison(trial, o, inside(trial, o, ys(followup), expected, expected, band), rows)
    claimed, actual = ([y - about for y in signal] for signal in (expected, ys(followup)))
    floor = floors(trial, expected, ys(followup), rows)
    if "about" not in o or any(band[k] > floor[k] for k in rows):
        return margins
    return unless_hidden(trial, o, margins, claimed, actual, rows, floor)


def differs_by(trial, o):
    seed, followup = runs = trial.pair
    rows, by = trial.window("steady", runs, o.get("while")), level(o["by"], followup)
    d = [b - a for a, b in zip(ys(seed), ys(followup), strict=True)]
    floor = floors(trial, ys(seed), ys(followup), rows)
    return unless_hidden(trial, o, same_effect(trial, o, by, d, rows), by, d, rows, floor)


def each_run(trial, o, during, target, default):
    margins, runs = [], trial.pair
    for run, other in (runs, runs[::-1]):
        rows = trial.window(during, [run], o.get("while"))
        band = bands(trial, o, target(run), ys(run), rows, default, target(other))
        margins += inside(trial, o, ys(run), target(run), target(run), band)
    return past_the_lag(trial, o, margins, during, map(target, runs))


def past_the_lag(trial, o, margins, during, expected):
    """If what is expected moves, a lag that reaches back before the change from every row after it judges nothing."""
    rows = [k for run in trial.pair for k in trial.window(during, [run], o.get("while"))]
    hides = "lag" in o and any(map(trial.reached, rows)) and any(len(set(values)) > 1 for values in expected)
    return comparison(trial, o, margins, rows) if hides else margins


def settles_within(trial, o):
    during = (trial.end + o["seconds"], trial.stop)
    return each_run(trial, o, during, lambda run: level(o.get("to", run[-1]["y"]), run), 0.02)


def follows(trial, o):
    return each_run(trial, o, o.get("during", "all"), lambda run: level(o["expression"], run), 0.01)


def bounded(trial, o):
    margins = []
    for run in trial.pair:
        rows = trial.window(o.get("during", "all"), [run], o.get("while"))
        for side in {"min", "max"} & set(o):
            limit = level(o[side], run)
            band = bands(trial, o, limit, ys(run), rows)
            margins += inside(trial, o, ys(run), side == "min" and limit, side == "max" and limit, band)
    limits = [level(o[side], run) for run in trial.pair for side in {"min", "max"} & set(o)]
    return past_the_lag(trial, o, margins, o.get("during", "all"), limits)


def holds(trial, o):
    judged = [run[k] for run in trial.pair for k in trial.window(o.get("during", "all"), [run], o.get("while"))]
    return [1 if o["condition"](row) else -1 for row in judged]


def stretch(trial, o, run):
    during, (seed, _) = o.get("during", "after_change"), trial.pair
    rows = trial.window(during, [run])
    at_the_change = trial.reached(rows[0]) and not trial.reached(rows[0] - 1)
    since = run[rows[0] - at_the_change]["time"]
    points = [(row["time"] - since, row["y"]) for row in run]
    before = [points[rows[0] - 1]] if at_the_change else []
    floor = usual_floor(trial, ys(seed), ys(run), rows)
    return plain_features.Stretch([points[k] for k in rows], before, o.get("level"), floor)


def compare(trial, o):
    name, rows = o["feature"], trial.window(o.get("during", "after_change"), trial.pair)
    first, second = (stretch(trial, o, run) for run in trial.pair)
    seed, followup = map(plain_features.FEATURES[name], (first, second))
    if not any(map(trial.reached, rows)):
        return []
    if seed is None or followup is None:
        overdue = seed is not None and o["is"] in ("less", "equal", "not_greater")
        return [-math.inf] if overdue or name != "first_crossing" else []
    expected, length = o.get("factor", 1) * seed, second.points[-1][0] - second.points[0][0]
    usual = {"period": trial.step, "first_crossing": trial.step, "switches": 0, "overshoot_ratio": 1e-6}
    difference, share = o.get("tolerance", ((usual | {"integral": second.floor * length}).get(name, second.floor), 0))
    band, d = max(difference, share * abs(expected)), followup - expected
    return {
        "greater": strictly([d - band]),
        "less": strictly([-d - band]),
        "equal": [band - abs(d)],
        "not_greater": [band - d],
        "not_less": [band + d],
    }[o["is"]]


def feature_bounded(trial, o):
    name, judged = o["feature"], stretch(trial, o, trial.pair[1])
    value = plain_features.FEATURES[name](judged)
    if value is None:
        return [-math.inf] if name != "first_crossing" or o.get("max", math.inf) < judged.points[-1][0] else []
    if name not in plain_features.MAY_BE_NEGATIVE and "max" not in o and o["min"] <= 0:
        return []
    floor = judged.floor if name in plain_features.IN_THE_OUTPUTS_UNIT else 0
    return [floor + value - o.get("min", -math.inf), floor + o.get("max", math.inf) - value]


def part(trial, share):
    return [replace(change, to=change.before + share * (change.to - change.before)) for change in trial.changes]


def monotonic(trial, o):
    points, change = o.get("points", 5), trial.changes[0]
    runs = [trial.run(part(trial, n / (points - 1))) for n in range(points)][:: 1 if change.to > change.before else -1]
    steady = trial.window("steady", runs)
    settled = [sum(run[k]["y"] for k in steady) / len(steady) for run in runs]
    sign, margins = 1 if o["direction"] in ("increasing", "non_decreasing") else -1, []
    difference, share = o.get("tolerance", (usual_floor(trial, *map(ys, trial.pair), steady), 0))
    band = max(difference, share * max(map(abs, settled)))
    for low, high in pairwise(settled):
        rise = sign * (high - low)
        margins += [rise + band] if o["direction"].startswith("non_") else strictly([rise - band])
    return margins


def effect(trial, changes):
    return [b - a for a, b in zip(ys(trial.run(())), ys(trial.run(changes)), strict=True)]


def same_effect(trial, o, expected, actual, rows):
    floor = floors(trial, *map(ys, trial.pair), rows)
    band = bands(replace(trial, absolute_zero=None), o, expected, actual, rows, 0.01, floor=floor)
    return comparison(trial, o, [band[k] - abs(actual[k] - expected[k]) for k in rows], rows)


def superposition(trial, o):
    parts = [[change] for change in trial.changes] if len(trial.changes) > 1 else [part(trial, 0.5)] * 2
    expected = [sum(values) for values in zip(*(effect(trial, changes) for changes in parts), strict=True)]
    rows = trial.window(o.get("during", "all"), trial.pair)
    return same_effect(trial, o, expected, effect(trial, trial.changes), rows)


def time_shift(trial, o):
    later = effect(trial, [replace(change, at=change.at + o["seconds"]) for change in trial.changes])
    later = later[round(o["seconds"] / trial.step) :]
    return same_effect(trial, o, later, effect(trial, trial.changes)[: len(later)], list(range(len(later))))


def path_independent(trial, o):
    step, ramp = (ys(trial.run([replace(c, over=over) for c in trial.changes])) for over in (0, o["over"]))
    rows = trial.window("steady", trial.pair)
    return inside(trial, o, step, ramp, ramp, bands(trial, o, ramp, step, rows, 0.01, ys(trial.run(()))))


def repeats(trial, o):
    """`trial.changes` is the one pulse of a cycle, which is half of the run."""
    (pulse,), half = trial.changes, round(trial.stop / trial.step) // 2
    run = trial.run([TwoCycles(**vars(pulse), period=trial.stop / 2)])
    expected = ys(run)[: half + 1] + ys(run)[1 : half + 1]
    rows = trial.window((trial.stop / 2 + trial.step + o["after"], trial.stop), [run], o.get("while"))
    return inside(trial, o, ys(run), expected, expected, bands(trial, o, expected, ys(run), rows))


KINDS = {
    "eventually_increases": eventually(1),
    "eventually_decreases": eventually(-1),
    "rises": at_some_time(1),
    "falls": at_some_time(-1),
    "equal_to": against_seed(True, True),
    "never_below": against_seed(True, False),
    "never_above": against_seed(False, True),
} | {
    kind.__name__: kind
    for kind in (
        *(responds_within, proportional_to, differs_by, settles_within, follows, bounded, holds),
        *(compare, feature_bounded, monotonic, superposition, time_shift, path_independent, repeats),
    )
}
ABOUT_A_VALUE = {"follows", "bounded", "holds", "feature_bounded"}


def verdict(trial, kind, options):
    """The outcome of a test with this one expectation, and its margin."""
    margins = KINDS[kind](trial, options)
    if margins and min(margins) < 0:
        return "failed", min(margins)
    about_a_value = kind in ABOUT_A_VALUE or "to" in options
    all_zero = not about_a_value and not any(y for run in trial.pair for y in ys(run))
    return ("passed", min(margins)) if margins and not all_zero else ("inconclusive", None)
