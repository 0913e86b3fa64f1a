"""An output against measured data, inside a tube in value and in time."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pytest_fmu_mt.model.runs import Series
from pytest_fmu_mt.relations.evidence import Band, Evidence, Verdict
from pytest_fmu_mt.relations.kinds.bands import DURING, WHILE, qualified, runs_judged, verdict
from pytest_fmu_mt.relations.kinds.registry import Option, kind
from pytest_fmu_mt.relations.mr import Case, Log, Tolerance
from pytest_fmu_mt.relations.noise import magnitude, noise_floor

_MOST_RESOLVED = 10_000  # intervals of a log that get several steps each
_LIKELY_GAP = 5  # usual intervals between rows


def _words(options: Mapping[str, str]) -> str:
    column = f"column {options['column']} of " if "column" in options else ""
    words = qualified(f"matches {column}{options['file']}", options)
    return f"{words}, up to {options['time_tolerance']} early or late" if "time_tolerance" in options else words


def _outside_the_run(case: Case, options: Mapping[str, Any]) -> str | None:
    start, stop_time = options["file"].times[0], case.simulation.stop_time
    late = start >= stop_time
    return f"has a log that begins at {start:g} s, and the run ends at {stop_time:g} s; give `offset`" if late else None


@kind(
    "matches_log",
    "In each run the output stays within `tolerance` of what a measured column has within `time_tolerance`.",
    {
        "file": Option("text", "a CSV or XLSX file of times and values, relative to this file", required=True),
        "column": Option("text", "by name or by number from 1; by default the one named for the output"),
        "offset": Option("text", "the time in the log at which the run begins"),
        "max_gap": Option("duration", "longer stretches without a value are not judged; allows empty cells"),
        "interpolation": Option("choice", "between the log's rows", choices=("linear", "hold")),
        "tolerance": Option("tolerance", "half the tube's height", required=True),
        "time_tolerance": Option("duration", "how early or late the output may be; by default 0", resolved=True),
        **DURING,
        **WHILE,
    },
    words=_words,
    states_a_value=lambda _: True,
    each_run=True,
    each_sample=True,
    reads_a_log=True,
    timing_fault=_outside_the_run,
    time_scale=lambda _, options: max(options["file"].usual_interval, options["file"].times[-1] / _MOST_RESOLVED),
)
def matches_log(evidence: Evidence) -> Verdict:
    options, time = evidence.options, evidence.time
    log: Log = options["file"]
    slack = 1e-6 * float(time[1] - time[0])
    reach = options.get("time_tolerance", 0.0)
    held = options.get("interpolation") == "hold" or evidence.variable.type != "real"
    low, high = _envelope(log, time, reach, slack, held=held)
    known = _is_measured(log, time, reach, slack, options.get("max_gap", np.inf))
    stated: Tolerance = options["tolerance"]
    bands, share = [], 0.0
    for run in runs_judged(evidence):
        rows = np.arange(len(time))[evidence.rows(evidence.window(slice(1, len(time))), run)]
        rows = rows[known[rows]]
        values = evidence.output_in(run)[rows]
        share = stated.relative * max(magnitude(low[rows]), magnitude(high[rows]))
        width = max(stated.absolute, share, noise_floor(evidence.variable, low[rows], values))
        least, most = low[rows], high[rows]
        if evidence.variable.type != "real":
            # A discrete signal jumps, so the log need not have the values between its least and its most.
            inner = (least < values) & (values < most)
            least[inner] = most[inner] = _nearest_held(log, time[rows][inner], values[inner], reach, slack)
        bands.append(Band(run, time[rows], values, least - width, most + width))
    found = verdict(evidence, *bands)
    if found.holds:
        return replace(found, too_wide=share) if share > np.ptp(log.values) > 0 else found
    if "max_gap" in options or _is_measured(log, np.array([found.time]), 0, 0, _LIKELY_GAP * log.usual_interval)[0]:
        return found
    return replace(found, explain=lambda unit: f"{found.explain(unit)}; if the log has a gap here, give `max_gap`")


def _is_measured(log: Log, time: Series, reach: float, slack: float, max_gap: float) -> NDArray[np.bool_]:
    """Which times lie within the log, and further than `reach` from any gap."""
    gaps = np.flatnonzero(np.diff(log.times) > max_gap + slack)
    begun = log.times[gaps].searchsorted(time + reach - slack)
    ended = log.times[gaps + 1].searchsorted(time - reach + slack, side="right")
    return np.asarray((begun <= ended) & (time >= log.times[0] - slack) & (time <= log.times[-1] + slack))


def _nearest_held(log: Log, time: Series, values: Series, reach: float, slack: float) -> Series:
    """Of the values that the log holds within `reach` of each time, the nearest to the output's."""
    held = np.maximum(log.times.searchsorted(time - reach + slack, side="right") - 1, 0)
    firsts = np.minimum(held, log.times.searchsorted(time - reach - slack))
    ends = log.times.searchsorted(time + reach + slack, side="right")
    windows = (log.values[first:end] for first, end in zip(firsts, ends, strict=True))
    return np.array([near[np.abs(near - value).argmin()] for near, value in zip(windows, values, strict=True)])


def _envelope(log: Log, time: Series, reach: float, slack: float, *, held: bool) -> tuple[Series, Series]:
    """The least and the most that the log has within `reach` of each time."""
    first = log.times.searchsorted(time - reach - slack)
    end = log.times.searchsorted(time + reach + slack, side="right")
    if held:
        early = late = log.values[np.maximum(log.times.searchsorted(time - reach + slack, side="right") - 1, 0)]
    else:
        early, late = (np.interp(time + shift, log.times, log.values) for shift in (-reach, reach))
    low, high = np.minimum(early, late), np.maximum(early, late)
    # Each pass doubles the number of rows that `least` and `most` cover. Two such stretches cover any window.
    least = most = log.values
    counts, covered = end - first, 1
    while covered <= counts.max():
        rows = np.flatnonzero((counts >= covered) & (counts < 2 * covered))
        for start in (first[rows], end[rows] - covered):
            low[rows], high[rows] = np.minimum(low[rows], least[start]), np.maximum(high[rows], most[start])
        least, most = np.minimum(least[:-covered], least[covered:]), np.maximum(most[:-covered], most[covered:])
        covered *= 2
    return low, high
