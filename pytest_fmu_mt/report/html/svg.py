"""Charts drawn as SVG: the same panels serve the report, pytest-html and the manual."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from pytest_fmu_mt.relations.evidence import DIFFERENCE, FOLLOWUP, SEED
from pytest_fmu_mt.relations.words import value_words
from pytest_fmu_mt.report.html import charts
from pytest_fmu_mt.report.html.charts import LineChart, Zone
from pytest_fmu_mt.report.html.geometry import BOX_HEIGHT, BOX_WIDTH, Axis, Canvas, extent, percent
from pytest_fmu_mt.report.html.templating import asset, fill
from pytest_fmu_mt.report.wording import shorten
from pytest_fmu_mt.results.model import CaseResult, Curves, ExpectationResult

FULL_DETAIL = 240
_MOST_NAMED_LEVELS = 9

# Each style of path with its words in the legend, from the back of a panel to the front.
_STYLES = {
    "window": "judged window",
    "band": "allowed",
    "limit": "",
    "zero": "",
    "change": "change",
    "instant": "worst sample",
    "outside": "violation",
    "further": "further runs",
    "followup": "follow-up",
    "seed": "seed",
    "difference": "difference",
    "run": "",
    "threshold": "threshold",
    "broken": "violated",
}
_LINE_STYLES = {SEED: "seed", FOLLOWUP: "followup", DIFFERENCE: "difference"}
_LEGEND_ORDER = (
    "seed",
    "followup",
    "further",
    "difference",
    "change",
    "threshold",
    "window",
    "band",
    "outside",
    "broken",
    "instant",
)


@dataclass(frozen=True)
class Panel:
    """Ticks and marks are in percent of the panel, so that text keeps its size at any width."""

    title: str
    unit: str
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]
    paths: list[tuple[str, str]]  # style and outline
    marks: list[tuple[float, float]]


def test_figure(result: CaseResult, curves: Curves) -> str:
    """One SVG picture, for use inside HTML or as a file; empty if the test has no traces."""
    return _draw("figure.svg", result, curves, FULL_DETAIL)


def fluid_figure(result: CaseResult, curves: Curves, columns: int) -> str:
    """HTML whose panels follow the width of the report."""
    return _draw("figure.html", result, curves, columns)


def _draw(template: str, result: CaseResult, curves: Curves, columns: int) -> str:
    with np.errstate(all="ignore"):
        rows = [
            (row, [_panel(chart, curves, columns) for chart in row.charts])
            for row in charts.rows(result, curves, columns)
        ]
    if not rows:
        return ""
    used = {style for _, panels in rows for panel in panels for style, _ in panel.paths}
    used |= {style for row, _ in rows for each in row.timelines for lane in each.lanes for style, _ in lane.paths}
    return fill(
        template,
        result=result,
        rows=rows,
        legend=[(style, _STYLES[style]) for style in _LEGEND_ORDER if style in used],
        left_out=max(0, len(result.then) - charts.MOST_EXPECTATIONS)
        + max(0, len(charts.inputs(curves)) - charts.MOST_INPUTS),
        box=f"0 0 {BOX_WIDTH} {BOX_HEIGHT}",
        asset=asset,
    )


def _panel(chart: LineChart, curves: Curves, columns: int) -> Panel:
    grid = curves.runs[SEED].time
    step_size = float(grid[1] - grid[0])
    start, end = extent(time for time, _ in chart.lines.values())
    canvas = Canvas(Axis(min(start, end - step_size), end), _value_axis(chart), columns, step_size)
    paths = {*_references(chart, canvas, curves.change), *_zones(chart, canvas)}
    styles = _LINE_STYLES if len(curves.runs) > 1 else {SEED: "run"}
    draw = canvas.steps if chart.variable and chart.variable.is_discrete else canvas.line
    paths |= {(styles.get(run, "further"), draw(*line)) for run, line in chart.lines.items()}
    marks = _worst_samples(chart.zones, chart.expectation)
    return Panel(
        chart.title,
        chart.unit,
        [(percent(share), text) for share, text in canvas.x.ticks(5)],
        [(percent(1 - share), text) for share, text in _value_ticks(chart, canvas.y)],
        sorted((path for path in paths if path[1]), key=lambda path: (list(_STYLES).index(path[0]), path[1])),
        [(percent(canvas.x.share(time)), percent(1 - canvas.y.share(value))) for time, value in marks],
    )


def _value_ticks(chart: LineChart, axis: Axis) -> list[tuple[float, str]]:
    """Round values, or those that a discrete variable takes, by name."""
    if (variable := chart.variable) and variable.is_discrete:
        levels = np.unique(np.concatenate([values for _, values in chart.lines.values()])).tolist()
        if len(levels) <= _MOST_NAMED_LEVELS:
            return [(float(axis.share(level)), shorten(value_words(level, variable), 9)) for level in levels]
    return axis.ticks(6)


def _value_axis(chart: LineChart) -> Axis:
    """An axis around the curves. A far limit would flatten them, so only the chart of the band takes it in."""
    shown = [values for _, values in chart.lines.values()]
    limits = [limit for zone in chart.zones for limit in (zone.lower, zone.upper)]
    if DIFFERENCE in chart.lines:
        shown.append(np.zeros(1))
    elif not chart.is_close_up:
        low, high = extent(shown)
        reach = (high - low) or 0.1 * abs(high)
        limits = [limit[(low - reach <= limit) & (limit <= high + reach)] for limit in limits]
    return Axis.around(shown + limits)


def _references(chart: LineChart, canvas: Canvas, change: tuple[float, float]) -> Iterator[tuple[str, str]]:
    instants = [("change", time) for time in change if canvas.x.low < time < canvas.x.high]
    expectation = chart.expectation
    if expectation and not expectation.holds and expectation.time is not None and not chart.zones:
        instants.append(("instant", expectation.time))
    for style, time in instants:
        yield style, f"M{BOX_WIDTH * canvas.x.share(time):.0f} 0v{BOX_HEIGHT}"
    if DIFFERENCE in chart.lines:
        yield "zero", f"M0 {BOX_HEIGHT * (1 - canvas.y.share(0.0)):.0f}h{BOX_WIDTH}"


def _zones(chart: LineChart, canvas: Canvas) -> Iterator[tuple[str, str]]:
    for zone in chart.zones:
        everything = np.full(len(zone.time), np.inf)
        yield "window", canvas.area(zone.time, -everything, everything)
        if zone.is_limited:
            yield "band", canvas.area(zone.time, zone.lower, zone.upper)
            yield "limit", "".join(canvas.line(zone.time, y) for y in (zone.lower, zone.upper) if np.isfinite(y).any())
        if chart.expectation and not chart.expectation.holds:
            yield "outside", canvas.line(zone.time[zone.outside], zone.values[zone.outside])


def _worst_samples(zones: Sequence[Zone], expectation: ExpectationResult | None) -> list[tuple[float, float]]:
    if expectation is None or expectation.holds or expectation.time is None:
        return []
    there = [(zone, row) for zone in zones for row in np.flatnonzero(zone.time == expectation.time)]
    guilty = [(zone, row) for zone, row in there if zone.outside[row]] or there[:1]
    return [(expectation.time, float(zone.values[row])) for zone, row in guilty]
