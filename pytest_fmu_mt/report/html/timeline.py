"""A claim's signals as a timing diagram: one lane each over a common time axis, with the moments of a violation."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from pytest_fmu_mt.model.runs import Series, Trace
from pytest_fmu_mt.relations.anatomy import Comparison, Table, anatomy
from pytest_fmu_mt.relations.evidence import FOLLOWUP, SEED, Band
from pytest_fmu_mt.relations.expressions import Expression
from pytest_fmu_mt.relations.expressions.memory import is_true, starts
from pytest_fmu_mt.relations.mr import Expectation
from pytest_fmu_mt.relations.readouts import Readout, readout
from pytest_fmu_mt.relations.story import MomentKind
from pytest_fmu_mt.report import wording
from pytest_fmu_mt.report.html.geometry import BOX_HEIGHT, BOX_WIDTH, Axis, Canvas, extent, percent
from pytest_fmu_mt.results.model import Curves, ExpectationResult

MOST_LANES = 12
_MOST_THRESHOLDS = 6
_MOST_LEVELS = 12
_LINE, _TITLE, _AXIS = 13, 22, 34  # pixels: a line of text, a lane's title, the time axis
_TOO_NARROW = 0.01  # of the width: a violation that gets a close-up
_CHARACTER = 0.75  # percent of the width, in a narrow window
_MARKERS: dict[MomentKind, tuple[str, str]] = {
    "triggered": ("trigger", "trigger"),
    "allowed": ("deadline", "allowed"),
    "due": ("deadline", "deadline"),
    "held_until": ("deadline", "hold ends"),
    "missed": ("instant", "due, and missed"),
    "early": ("instant", "too early"),
    "dropped": ("instant", "dropped"),
    "left": ("instant", "violation"),
    "worst": ("instant", "worst"),
    "responded": ("response", "response"),
    "returned": ("response", "back"),
}


@dataclass
class Lane:
    """Across, places are in percent of the diagram, and down in percent of the lane."""

    title: str
    unit: str
    height: int
    paths: list[tuple[str, str]]
    ticks: list[tuple[float, str]] = field(default_factory=list)
    notes: list[tuple[float, str]] = field(default_factory=list)  # at the right end: the thresholds
    top: int = 0


@dataclass(frozen=True)
class Timeline:
    lanes: Sequence[Lane]
    markers: Sequence[tuple[str, float, int, str]]  # style, place, the label's baseline in pixels, and its words
    x_ticks: Sequence[tuple[float, str]]
    caption: str
    bottom: int

    @property
    def height(self) -> int:
        return self.bottom + _AXIS


def suits(claim: Expectation, result: ExpectationResult, curves: Curves) -> bool:
    """Whether a claim is about switching or memory, or failed somewhere in a single long run."""
    parts = [part for _, part in anatomy(claim).parts]
    names = {claim.output, *(name for part in parts for name in part.names)}
    switches = any(curves.variables[name].is_discrete for name in names) or any(part.has_memory for part in parts)
    return switches or "response" in claim.options or (bool(result.story) and FOLLOWUP not in curves.runs)


def timelines(
    claim: Expectation, result: ExpectationResult, bands: Sequence[Band], curves: Curves, columns: int
) -> list[Timeline]:
    drawing = _Drawing(claim, result, bands, curves, columns)
    return [drawing.timeline(window) for window in _windows(result, curves.runs[SEED].time)]


def _windows(result: ExpectationResult, time: Series) -> Iterator[Axis]:
    """The stretch that the story tells of, and a close-up if the violation is too short to be seen in that."""
    step, end = float(time[1] - time[0]), float(time[-1])
    own = [moment.time for moment in result.story if moment.kind != "input"]
    if not own or result.time is None:
        yield Axis(0.0, end)
        return

    def around(first: float, last: float) -> Axis:
        margin = max(0.15 * (last - first), 8 * step)
        return Axis(max(first - margin, 0.0), min(last + margin, end))

    # What a timer or a latch remembers began with an input, so reach back to the nearest ones.
    inputs = [moment.time for moment in result.story if moment.kind == "input" and moment.time <= own[0]]
    reach = max(4 * (own[-1] - own[0]), 0.15 * end)
    window = around(min([*own, *inputs[-1:], *(at for at in inputs if own[0] - at <= reach)]), own[-1])
    yield window
    gaps = [(abs(at - result.time), at) for at in own if abs(at - result.time) > step / 2]
    gap, nearest = min(gaps, default=(math.inf, 0.0))
    if gap < _TOO_NARROW * (window.high - window.low):
        yield around(min(nearest, result.time) - gap, max(nearest, result.time) + gap)


@dataclass
class _Drawing:
    claim: Expectation
    result: ExpectationResult
    bands: Sequence[Band]
    curves: Curves
    columns: int

    def __post_init__(self) -> None:
        runs = self.curves.runs
        self.run = self.result.story[0].run if self.result.story else FOLLOWUP if FOLLOWUP in runs else SEED
        self.runs = {run: runs[run] for run in dict.fromkeys((SEED, FOLLOWUP, self.run)) if run in runs}
        self.time, self.parts = runs[SEED].time, anatomy(self.claim)
        self.step = float(self.time[1] - self.time[0])

    def timeline(self, window: Axis) -> Timeline:
        first, last = self.time.searchsorted((window.low, window.high))
        self.window, self.rows = window, slice(max(first - 1, 0), last + 1)
        markers = list(self._markers())
        lanes, top = list(self._lanes()), max((baseline for _, _, baseline, _ in markers), default=0)
        for lane in lanes:
            lane.top = top + _TITLE
            top = lane.top + lane.height
        end = float(self.time[-1])
        is_part = window.low > 0 or window.high < end
        caption = f"time [s], part of a run of {wording.quantity(end, 's', 7)}" if is_part else "time [s]"
        return Timeline(lanes, markers, [(percent(at), text) for at, text in window.ticks(8)], caption, top)

    def _markers(self) -> Iterator[tuple[str, float, int, str]]:
        """A label takes the first line on which it meets no other. What lies past the run's end stands at the edge."""
        ends: list[float] = []
        for kind, time in [(moment.kind, moment.time) for moment in self.result.story] or self._first_deadline():
            is_past_the_end = time > self.window.high == self.time[-1]
            if kind in _MARKERS and (is_past_the_end or self.window.low <= time <= self.window.high):
                style, name = _MARKERS[kind]
                words = f"{name} {wording.quantity(time, 's', 7)}{' →' * bool(is_past_the_end)}"
                at = min(percent(self.window.share(time)), 100.0)
                left = at - _CHARACTER * len(words) * (at > 80)
                line = next((line for line, end in enumerate(ends) if end < left), len(ends))
                ends[line : line + 1] = [left + _CHARACTER * (len(words) + 1)]
                yield style, at, _LINE * (line + 1), words

    def _first_deadline(self) -> list[tuple[MomentKind, float]]:
        """Of a claim that holds: the trigger and the deadline that led to its first judged row."""
        within = next((timer.seconds for timer in self.parts.stated_times if timer.source == "within"), None)
        judged = next((band.time for band in self.bands if band.run == self.run and band.time.size), None)
        if within is None or judged is None or self.parts.trigger is None:
            return []
        trace = self.runs[self.run]
        rises = starts(is_true(self._evaluated(self.parts.trigger, trace))) & (self.time <= judged[0])
        row = np.flatnonzero(rises)[-1]
        begun, seconds = float(self.time[row]), float(self._evaluated(within, trace)[row])
        return [("triggered", begun), ("due", begun + seconds)] if seconds else []

    def _lanes(self) -> Iterator[Lane]:
        """From cause to effect: inputs, other variables, then each condition."""
        parts, variables = self.parts, self.curves.variables
        conditions = [("trigger", parts.trigger), ("until", parts.until), ("response", parts.response)]
        shown = {role: part for role, part in conditions if part}
        bare = {part.bare_name for part in shown.values()}
        named = [*sorted({name for _, part in parts.parts for name in part.names} - {self.claim.output})]
        moved = [moment.signal for moment in self.result.story if moment.signal]
        names = [
            name
            for name in dict.fromkeys([self.claim.output, *named, *moved])
            if name not in bare and name in self.runs[SEED].signals and not self._is_fixed_parameter(name)
        ][: MOST_LANES - len(shown)]
        for name in sorted(names, key=lambda name: (not variables[name].tunable, name == self.claim.output)):
            yield self._signal_lane(readout(name, self.claim, variables), name)
        for role, part in shown.items():
            lane = self._levels_lane(f"{role}: {part}", self._truth(part), {0.0: "false", 1.0: "true"})
            lane.paths[:0] = self._judged() if role == "response" else []
            yield lane

    def _is_fixed_parameter(self, name: str) -> bool:
        is_parameter = self.curves.variables[name].causality == "parameter"
        return is_parameter and not np.ptp([extent([trace[name]]) for trace in self.runs.values()])

    def _each(self, series: Callable[[Trace], Series]) -> dict[str, Series]:
        return {run: series(trace)[self.rows] for run, trace in self.runs.items()}

    def _evaluated(self, part: Expression, trace: Trace) -> Series:
        return part.evaluate(trace, self.runs[SEED], self.runs.get(FOLLOWUP))

    def _truth(self, part: Expression) -> dict[str, Series]:
        return self._each(lambda trace: is_true(self._evaluated(part, trace)).astype(np.float64))

    def _signal_lane(self, shown: Readout, name: str) -> Lane:
        lines, variable = self._each(lambda trace: shown.converted(trace[name])), shown.variable
        levels = {0.0, 1.0} if variable.type == "boolean" else set(np.unique(list(lines.values())).tolist())
        if variable.is_discrete and len(levels) <= _MOST_LEVELS:
            lane = self._levels_lane(name, lines, {level: shown.words(level) for level in sorted(levels)})
        else:
            lane = self._curve_lane(name, shown, lines)
        if name == self.claim.output and not self.parts.response:
            lane.paths[:0] = self._judged()
        return lane

    def _levels_lane(self, title: str, lines: Mapping[str, Series], levels: Mapping[float, str]) -> Lane:
        """Each value gets a level of its own, evenly spaced."""
        height = max(_LINE * len(levels) + 2, 28)
        axis = Axis(-0.4, len(levels) - 0.6)
        ranks = {run: np.searchsorted(list(levels), values).astype(np.float64) for run, values in lines.items()}
        lane = Lane(title, "", height, self._paths(ranks, axis, held=True))
        names = list(levels.values())
        lane.ticks = [(percent(1 - axis.share(rank)), wording.shorten(name, 14)) for rank, name in enumerate(names)]
        return lane

    def _curve_lane(self, name: str, shown: Readout, lines: Mapping[str, Series]) -> Lane:
        thresholds = self._thresholds(name, shown)
        axis = Axis.around([*lines.values(), np.array(thresholds)])
        lane = Lane(
            name, shown.unit, 76, self._paths(lines, axis, shown.variable.is_discrete or shown.variable.tunable)
        )
        lane.ticks = [(percent(1 - at), text) for at, text in axis.ticks(4)]
        for level in thresholds:
            at, words = percent(1 - axis.share(level)), wording.quantity(round(level, 9), "", 5)
            lane.paths.insert(0, ("threshold", f"M0 {at * BOX_HEIGHT / 100:.0f}h{BOX_WIDTH}"))
            if lane.notes and (lane.notes[-1][0] - at) * lane.height < 100 * (_LINE - 2):
                at = percent((lane.notes[-1][0] - 100 * (_LINE - 2) / lane.height) / 100)
            lane.notes.append((at, words))
        return lane

    def _thresholds(self, name: str, shown: Readout) -> list[float]:
        """The levels at which a comparison or a table turns, where they rest on nothing that varies."""
        signals = self.runs[self.run].signals
        fixed = {each: float(values[self.rows][0]) for each, values in signals.items() if not np.ptp(values[self.rows])}
        plain = [c for c in self.parts.comparisons if not (c.left.reads_the_clock or c.right.reads_the_clock)]
        turning: list[Comparison | Table] = [*plain, *self.parts.tables]
        found = {level for each in turning for level in each.thresholds(name, fixed)}
        return sorted(map(shown.converted, found))[:_MOST_THRESHOLDS]

    def _paths(self, lines: Mapping[str, Series], axis: Axis, held: bool) -> list[tuple[str, str]]:
        canvas, time = Canvas(self.window, axis, self.columns, self.step), self.time[self.rows]
        draw = canvas.steps if held else canvas.line
        styles = {SEED: "seed" if len(lines) > 1 else "run", FOLLOWUP: "followup"}
        return [(styles.get(run, "further"), draw(time, values)) for run, values in reversed(list(lines.items()))]

    def _judged(self) -> list[tuple[str, str]]:
        """Shade the rows at which the claim was judged, and those at which it failed."""
        canvas = Canvas(self.window, Axis(0, 1), self.columns, self.step)
        paths = []
        for band in (band for band in self.bands if band.run == self.run or band.run not in self.curves.runs):
            paths.append(("window", canvas.spans(band.time)))
            if not self.result.holds:
                paths.append(("broken", canvas.spans(band.time[band.outside])))
        times = {moment.kind: moment.time for moment in self.result.story}
        if "early" in times and self.parts.response:
            is_met = is_true(self._evaluated(self.parts.response, self.runs[self.run]))
            forbidden = (times["early"] <= self.time) & (self.time < times["allowed"])
            paths.append(("broken", canvas.spans(self.time[is_met & forbidden])))
        return [path for path in paths if path[1]]
