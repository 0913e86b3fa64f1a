"""Changes and deadlines must end before the steady window begins."""

from __future__ import annotations

from pytest_fmu_mt.errors import Problem
from pytest_fmu_mt.relations.evidence import Change
from pytest_fmu_mt.relations.kinds import KINDS
from pytest_fmu_mt.relations.mr import STEADY_FROM, Case, Expectation
from pytest_fmu_mt.relations.signals import PATTERNS, pattern_name, span


def change_of(case: Case) -> Change:
    spans = [span(signal) for signal in case.when.values()] or [(0.0, 0.0)]
    numeric = tuple(name for name, signal in case.when.items() if not isinstance(signal.to, str))
    texts = tuple(name for name in case.when if name not in numeric)
    passing = [span(signal) for signal in case.when.values() if PATTERNS[pattern_name(signal)].comes_back]
    undone = min((end for _, end in passing), default=None)
    made = max(start if (start, end) in passing else end for start, end in spans)
    return Change(min(start for start, _ in spans), max(end for _, end in spans), numeric, texts, undone, made)


def unsampled_change(case: Case) -> str:
    """Why the samples cannot show a change, if a wave is too fast for them."""
    step = case.simulation.step_size or 0.0
    for name, signal in case.when.items():
        if signal.period and signal.period <= 2 * step * (1 + 1e-9):
            return f"the wave of {name} falls between samples; its period needs a step below {signal.period / 2:g} s"
    return ""


def time_after_change(expectation: Expectation) -> float:
    """How long after the change's end the expectation's deadline, or its further run's change, ends."""
    declared = KINDS[expectation.kind].options
    return max((float(time) for key, time in expectation.options.items() if declared[key].after_change), default=0.0)


def resolved_times(expectation: Expectation) -> list[float]:
    """The expectation's times that must each span several steps."""
    declared = KINDS[expectation.kind].options
    return [time for key, time in expectation.options.items() if declared[key].resolved]


def window_end(expectation: Expectation) -> float:
    """The latest time that an explicit window names."""
    during = expectation.options.get("during")
    return float(max(during.start or 0.0, during.end or 0.0)) if during else 0.0


def timing_problems(case: Case) -> list[Problem]:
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
    if problems:
        return problems
    for expectation in case.then:
        what = f"{expectation.output}: {expectation.kind}"
        deadline = change_of(case).end + time_after_change(expectation)
        if deadline >= steady:
            problems.append(Problem(f"{what} has its deadline at {deadline:g} s, but {advice}", expectation.place))
        if window_end(expectation) > stop_time:
            problems.append(Problem(f"{what} has a window past the run's end at {stop_time:g} s", expectation.place))
        if fault := KINDS[expectation.kind].timing_fault(case, expectation.options):
            problems.append(Problem(f"{what} {fault}", expectation.place))
    if step_size and step_size * 5 > stop_time * (1 + 1e-9):
        problems.append(Problem(f"a run of {stop_time:g} s needs a step of at most {stop_time / 5:g} s", case.place))
    return problems
