"""Changes and deadlines must end before the steady window begins."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping

import numpy as np

from pytest_fmu_mt.errors import Problem
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.anatomy import anatomy, claim_times
from pytest_fmu_mt.relations.evidence import Change
from pytest_fmu_mt.relations.kinds import KINDS
from pytest_fmu_mt.relations.mr import STEADY_FROM, Case, Expectation, Signal
from pytest_fmu_mt.relations.signals import PATTERNS, pattern_name, round_time, span, target

_SEEN_SHARE = 0.75  # of a table's span


def change_of(case: Case) -> Change:
    spans = [span(signal) for signal in case.when.values()] or [(0.0, 0.0)]
    numeric = tuple(name for name, signal in case.when.items() if not isinstance(signal.to, str))
    texts = tuple(name for name in case.when if name not in numeric)
    passing = [span(signal) for signal in case.when.values() if PATTERNS[pattern_name(signal)].comes_back]
    undone = min((end for _, end in passing), default=None)
    made = max(start if (start, end) in passing else end for start, end in spans)
    driven = tuple(case.given_signals)
    start, end = min(start for start, _ in spans), max(end for _, end in spans)
    return Change(start, end, numeric, texts, undone, made, driven, case.when, case.given_signals)


def unsampled_change(case: Case) -> str:
    """Why the samples cannot show a change, if it is too fast for them."""
    step = case.simulation.step_size or 0.0
    for name, signal in case.when.items():
        if signal.period and signal.period <= 2 * step * (1 + 1e-9):
            return f"the wave of {name} falls between samples; its period needs a step below {signal.period / 2:g} s"
    if peaked := table_between_samples(case, step):
        return f"a peak in the table of {peaked} falls between samples; lower step_size"
    for name, signal in (*case.given_signals.items(), *case.when.items()):
        longest = signal.hold or (0.4 / max(signal.frequencies) if signal.frequencies else math.inf)
        if step > longest * (1 + 1e-9):
            return (
                f"the {pattern_name(signal)} of {name} falls between samples; it needs a step of at most {longest:g} s"
            )
    return ""


def table_between_samples(case: Case, step: float) -> str | None:
    """The input, if any, whose table has a highest or lowest point that no sample comes near."""
    for name, signal in (*case.given_signals.items(), *case.when.items()):
        if not step or len(signal.points or ()) < 3 or _is_on_the_grid(signal, step):
            continue
        times, values = np.array(signal.points, dtype=np.float64).T
        inside = (times >= 0) & (times <= (case.simulation.stop_time or math.inf) - step)
        rows = np.concatenate([np.floor(times[inside] / step + 1e-6), np.ceil(times[inside] / step - 1e-6)])
        if signal.interpolation == "hold":
            seen = values[np.maximum(times.searchsorted((rows + 1e-6) * step, side="right") - 1, 0)]
        else:
            seen = np.interp(rows * step, times, values)
        if rows.size and np.ptp(seen) < _SEEN_SHARE * np.ptp(values[inside]):
            return name
    return None


def time_after_change(expectation: Expectation) -> float:
    """How long after the change's end the expectation's deadline, or its further run's change, ends."""
    declared = KINDS[expectation.kind].options
    return max((float(time) for key, time in expectation.options.items() if declared[key].after_change), default=0.0)


def resolved_times(case: Case, interface: Interface) -> list[float]:
    """The times in a test's expectations that must each span several steps."""
    times = [time for each in case.then for key, time in each.options.items() if KINDS[each.kind].options[key].resolved]
    scales = [KINDS[each.kind].time_scale(case, each.options) for each in case.then]
    times += [round_time(scale) for scale in scales if scale > 0]
    for values in parameter_values(case, interface):
        times += [time for each in case.then for time in claim_times(each, values)]
    return times


def window_end(expectation: Expectation) -> float:
    """The latest time that an explicit window names."""
    during = expectation.options.get("during")
    return float(max(during.start or 0.0, during.end or 0.0)) if during else 0.0


def parameter_values(case: Case, interface: Interface | None) -> list[dict[str, float]]:
    """The numbers that the parameters in the expectations have in the seed, and in the follow-up if that is known."""
    names = {name for each in case.then for value in each.options.values() for name in getattr(value, "names", ())}
    seed, followup = {}, {}
    for name in names:
        variable = interface.variables[name] if interface else None
        base = (variable and variable.alias_of) or name
        value = case.given.get(base, variable.resting_value if variable else None)
        if isinstance(value, int | float) and (variable is None or variable.causality == "parameter"):
            seed[name] = followup[name] = float(value)
            change = case.when.get(base)
            if change and (isinstance(change.to, float) or change.by is not None or change.factor is not None):
                followup[name] = float(target(change, value))
    return [seed, followup] if seed != followup else [seed]


def _claim_time_faults(expectation: Expectation, values: Mapping[str, float], step: float | None) -> Iterator[str]:
    stated = {}
    for timer in anatomy(expectation).times:
        seconds, is_option = timer.value(values), timer.source in expectation.options
        if seconds is None or timer.source == "lag":
            continue
        stated[timer.source] = seconds
        where = f"`{timer.source}`" if is_option else f"{timer.source}(...)"
        if (is_option or timer.source == "delayed") and not 0 <= seconds < math.inf:
            yield f"has a time of {seconds:g} s in {where}, from '{timer.seconds}'"
        elif step and 0 < seconds < step * (1 - 1e-6):
            yield f"has a time of {seconds:g} s in {where}, which a step of {step:g} s cannot resolve; lower step_size"
    earliest, latest = stated.get("not_before", 0.0), stated.get("within", math.inf)
    if earliest > latest >= 0:
        yield f"has `not_before` at {earliest:g} s, later than `within` at {latest:g} s"
    elif step and 0 < earliest < math.inf and math.ceil(earliest / step - 1e-6) > latest / step + 1e-6:
        yield f"has no sample between {earliest:g} s and {latest:g} s at a step of {step:g} s; lower step_size"


def timing_problems(case: Case, interface: Interface | None = None) -> list[Problem]:
    """What does not fit the case's horizon and step. With `interface`, parameters that it does not give are at rest."""
    faults = {
        Problem(f"{each.output}: {each.kind} {fault}", each.place): None
        for values in parameter_values(case, interface)
        for each in case.then
        for fault in _claim_time_faults(each, values, case.simulation.step_size)
    }
    return list(faults) or _horizon_problems(case)


def _horizon_problems(case: Case) -> list[Problem]:
    stop_time, step_size = case.simulation.stop_time, case.simulation.step_size
    if stop_time is None:
        return []
    steady = STEADY_FROM * stop_time
    advice = f"the steady window begins at {steady:g} s (the last 20% of {stop_time:g} s); raise stop_time"
    problems = [
        Problem(f"the change of {name} ends at {span(signal)[1]:g} s, but {advice}", signal.place)
        for name, signal in case.when.items()
        if span(signal)[1] >= steady
    ]
    for name, given in case.given.items():
        if (
            isinstance(given, Signal)
            and given.points
            and given.points[0][0] >= stop_time
            and span(given)[1] > span(given)[0]
        ):
            late = f"the table of {name} begins at {given.points[0][0]:g} s, and the run ends at {stop_time:g} s"
            problems.append(Problem(f"{late}; raise stop_time, or give a file an `offset`", given.place))
    if problems:
        return problems
    end = max((span(signal)[1] for signal in case.when.values()), default=0.0)
    for expectation in case.then:
        what = f"{expectation.output}: {expectation.kind}"
        deadline = end + time_after_change(expectation)
        if deadline >= steady:
            problems.append(Problem(f"{what} has its deadline at {deadline:g} s, but {advice}", expectation.place))
        if window_end(expectation) > stop_time:
            problems.append(Problem(f"{what} has a window past the run's end at {stop_time:g} s", expectation.place))
        if fault := KINDS[expectation.kind].timing_fault(case, expectation.options):
            problems.append(Problem(f"{what} {fault}", expectation.place))
    if step_size and step_size * 5 > stop_time * (1 + 1e-9):
        problems.append(Problem(f"a run of {stop_time:g} s needs a step of at most {stop_time / 5:g} s", case.place))
    return problems


def _is_on_the_grid(table: Signal, step: float) -> bool:
    """Whether each point has a sample of its own, as in a generated sequence."""
    rows = [time / step for time, _ in table.points or ()]
    return len({round(row) for row in rows if abs(math.remainder(row, 1)) < 1e-7}) == len(rows)
