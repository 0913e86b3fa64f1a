"""Which charts show a test, and what is in each."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest

import numpy as np
from numpy.typing import NDArray

from pytest_fmu_mt.model.runs import Series
from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.relations.evidence import DIFFERENCE, FOLLOWUP, SEED, Band
from pytest_fmu_mt.relations.mr import Expectation
from pytest_fmu_mt.report.html.geometry import extent
from pytest_fmu_mt.report.html.timeline import Timeline, suits, timelines
from pytest_fmu_mt.results.model import CaseResult, Curves, ExpectationResult

MOST_INPUTS = 6
MOST_EXPECTATIONS = 12
MOST_RUNS = 10
INPUTS_PER_ROW = 3


@dataclass(frozen=True, eq=False)
class Zone:
    """A band whose limits are series, infinite where it has none."""

    run: str
    time: Series
    values: Series
    lower: Series
    upper: Series

    @cached_property
    def outside(self) -> NDArray[np.bool_]:
        return ~((self.lower <= self.values) & (self.values <= self.upper))

    @property
    def is_limited(self) -> bool:
        return bool(np.isfinite(self.lower).any() or np.isfinite(self.upper).any())


@dataclass(frozen=True, eq=False)
class LineChart:
    title: str
    unit: str
    lines: Mapping[str, tuple[Series, Series]]  # per run, or for DIFFERENCE: time and values
    zones: Sequence[Zone] = ()
    expectation: ExpectationResult | None = None
    is_close_up: bool = False
    variable: Variable | None = None


@dataclass(frozen=True)
class ChartRow:
    expectation: ExpectationResult | None  # none for a row of inputs
    charts: Sequence[LineChart]
    timelines: Sequence[Timeline] = ()
    caption: str = ""


def rows(result: CaseResult, curves: Curves, columns: int) -> list[ChartRow]:
    """The changed inputs, a row for each expectation with the violated ones first, and the likely causes."""
    if SEED not in curves.runs:
        return []
    judged = [each for each in zip_longest(result.then, curves.bands, curves.claims) if each[0] and each[1] is not None]
    judged = sorted(judged, key=lambda each: each[0].holds)[:MOST_EXPECTATIONS]
    plotted = {expectation.output for expectation, _, _ in judged}
    return [
        *_signal_rows(inputs(curves)[:MOST_INPUTS], curves),
        *(_expectation_row(expectation, bands, claim, curves, columns) for expectation, bands, claim in judged),
        *_signal_rows([name for name in result.suspects if name not in plotted], curves, "Named as a likely cause"),
    ]


def inputs(curves: Curves) -> list[str]:
    """The changed inputs, less those that a shortened sequence has left at rest."""

    def rests(name: str) -> bool:
        low, high = extent(values for _, values in _runs_chart(name, curves).lines.values())
        return low == high

    return [name for name in curves.changed if not rests(name)] or list(curves.changed)


def _signal_rows(names: Sequence[str], curves: Curves, caption: str = "") -> Iterator[ChartRow]:
    found = [chart for name in names if (chart := _runs_chart(name, curves)).lines]
    for start in range(0, len(found), INPUTS_PER_ROW):
        yield ChartRow(None, found[start : start + INPUTS_PER_ROW], caption="" if start else caption)


def _expectation_row(
    expectation: ExpectationResult, bands: Sequence[Band], claim: Expectation | None, curves: Curves, columns: int
) -> ChartRow:
    if claim is None or not suits(claim, expectation, curves):
        return ChartRow(expectation, list(_expectation_charts(expectation, bands, curves)))
    says_all = "response" in claim.options or curves.variables[claim.output].is_discrete
    charts = [] if says_all else list(_expectation_charts(expectation, bands, curves))
    return ChartRow(expectation, charts, timelines(claim, expectation, bands, curves, columns))


def _runs_chart(name: str, curves: Curves) -> LineChart:
    lines = {}
    for run, trace in list(curves.runs.items())[:MOST_RUNS]:
        plan = curves.plans.get(run)
        if name in trace.signals:
            lines[run] = trace.time, trace[name]
        elif plan and isinstance(value := plan.parameters.get(name, plan.inputs.get(name)), int | float):
            lines[run] = trace.time, np.full(len(trace.time), float(value))
    return LineChart(name, curves.units.get(name, ""), lines, variable=curves.variables.get(name))


def _expectation_charts(expectation: ExpectationResult, bands: Sequence[Band], curves: Curves) -> Iterator[LineChart]:
    chart = replace(_runs_chart(expectation.output, curves), unit=expectation.unit, expectation=expectation)
    time, seed = chart.lines[SEED]
    zones = _zones(bands)
    in_runs = [zone for zone in zones if zone.run != DIFFERENCE]
    in_output = [zone for zone in in_runs if np.array_equal(zone.values, _at(zone.time, *chart.lines[zone.run]))]
    in_difference = [zone for zone in zones if zone.run == DIFFERENCE]
    # A band on the follow-up alone is mostly built from the seed, and shows best with the seed taken away.
    against_seed = [zone.run for zone in in_output] == [FOLLOWUP]
    if against_seed:
        in_difference.append(_less(in_output[0], _at(in_output[0].time, time, seed)))

    yield replace(chart, zones=in_output)
    if FOLLOWUP in chart.lines:
        difference = {DIFFERENCE: (time, chart.lines[FOLLOWUP][1] - seed)}
        yield LineChart("follow-up − seed", expectation.unit, difference, in_difference, expectation)
    if in_runs and not against_seed:
        title, unit = ("judged window", expectation.unit) if in_output else ("condition (1 is true)", "")
        lines = {zone.run: (zone.time, zone.values) for zone in in_runs}
        yield LineChart(title, unit, lines, in_runs, expectation, is_close_up=True)


def _zones(bands: Sequence[Band]) -> list[Zone]:
    """A lower and an upper limit that were judged apart become one zone."""
    zones: list[Zone] = []
    for band in bands:
        if not band.time.size:
            continue
        lower = np.broadcast_to(-np.inf if band.lower is None else band.lower, band.time.shape)
        upper = np.broadcast_to(np.inf if band.upper is None else band.upper, band.time.shape)
        if zones and zones[-1].run == band.run and np.array_equal(zones[-1].time, band.time):
            twin = zones.pop()
            lower, upper = np.maximum(lower, twin.lower), np.minimum(upper, twin.upper)
        zones.append(Zone(band.run, band.time, band.values, lower, upper))
    return zones


def _at(times: Series, time: Series, values: Series) -> Series:
    return values[time.searchsorted(times)]


def _less(zone: Zone, base: Series) -> Zone:
    return Zone(DIFFERENCE, zone.time, zone.values - base, zone.lower - base, zone.upper - base)
