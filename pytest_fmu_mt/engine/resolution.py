"""Finds the step that hides nothing between two samples.

Halving a step cannot tell: an FMU with its own solver gives the same values at any step, and what is over within a
fraction of the step shows at neither. So ever shorter runs look at the moment of the change.
"""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from pytest_fmu_mt.engine.probe_runs import Response, StepResponses
from pytest_fmu_mt.engine.rounding import tidy
from pytest_fmu_mt.engine.settling import swing
from pytest_fmu_mt.model.runs import Series
from pytest_fmu_mt.relations.kinds import KINDS
from pytest_fmu_mt.relations.mr import Case, Expectation
from pytest_fmu_mt.relations.noise import NOISE_SHARE, magnitude

_ZOOM, _ROWS = 16, 640
_HIDDEN = 0.02  # of an output's swing: what may pass unseen between two samples
_HIDDEN_SLOPE = 0.002  # the same where a slope is measured
_SMOOTH = 0.5  # of its swing: the most that an output moves in one row, if it does not jump


def resolving_step(responses: StepResponses, case: Case, step: float, finest: float) -> float:
    """The longest step up to `step` at which the judged outputs show their peaks. It may be below `finest`."""
    watched = [each for each in case.then if _sees_transients(each)]
    if case.then and not watched:
        return step
    closer = list(_closer_looks(responses, case, step, finest))
    names = {each.output for each in watched} or set(closer[0].seed if closer else ())
    measured = {each.output for each in watched if "feature" in each.options}
    sloped = {each.output for each in watched if each.options.get("feature") in ("rise_time", "slew_rate")}
    for name in sorted(names.intersection(closer[0].seed if closer else ())):
        runs = [response.followup[name] for response in closer]
        effects = [response.followup[name] - response.seed[name] for response in closer]
        floor = 100 * NOISE_SHARE * max(map(magnitude, runs))
        for series in (runs, effects):
            allowed = max((_HIDDEN_SLOPE if name in sloped else _HIDDEN) * max(map(swing, series)), floor)
            for response, values in zip(closer, series, strict=True):
                if stride := _longest_stride(values, allowed, name in measured):
                    step = min(step, tidy(stride * response.step))
    return step


def _sees_transients(expectation: Expectation) -> bool:
    during = expectation.options.get("during")
    return not (KINDS[expectation.kind].lasting_sign or (during and during.name == "steady"))


def _closer_looks(responses: StepResponses, case: Case, step: float, finest: float) -> Iterator[Response]:
    while step > finest and (finer := responses.runnable(tidy(step / _ZOOM))) < step:
        step = finer
        if (response := responses.at_step(case, tidy(_ROWS * step), step)) is None:
            return
        yield response


def _longest_stride(values: Series, allowed: float, with_shape: bool) -> int | None:
    """How many rows may be taken for one, if only a few. `with_shape` asks for slopes as well as peaks."""
    if not magnitude(values) < 1e100:
        return None
    allowed += 10 * float(np.median(np.abs(np.diff(values, 3))))  # noise has peaks at any step
    with_shape &= magnitude(np.diff(values)) < _SMOOTH * float(np.ptp(values))
    # A peak of a row or two is left to the next look. If it is as short there, it is tied to the step, and shows.
    values = np.median(sliding_window_view(values, 5), axis=1)
    for stride in (2, 4, 8, 16, 32, 4 * _ZOOM):
        between = sliding_window_view(values, stride + 1)
        first, last = between[:, :1], between[:, -1:]
        hidden = np.maximum(between - np.maximum(first, last), np.minimum(first, last) - between).max()
        bend = magnitude(between[:, stride // 2] - (first + last).ravel() / 2) if with_shape else 0.0
        if max(hidden, bend) > allowed:
            return stride // 2
    return None
