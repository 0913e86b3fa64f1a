"""Changes and deadlines must end before the steady window begins."""

from __future__ import annotations

from pytest_fmu_mt.errors import Problem
from pytest_fmu_mt.relations.evidence import Change
from pytest_fmu_mt.relations.mr import STEADY_FROM, Case, Expectation
from pytest_fmu_mt.relations.signals import pattern_name, span


def change_of(case: Case) -> Change:
    spans = [span(signal) for signal in case.when.values()] or [(0.0, 0.0)]
    numeric = tuple(name for name, signal in case.when.items() if not isinstance(signal.to, str))
    return Change(min(start for start, _ in spans), max(end for _, end in spans), numeric)


def time_after_change(expectation: Expectation) -> float:
    """How long after the change's end the relation's deadline, or its further run's change, ends."""
    return float(max(expectation.options.get("seconds", 0.0), expectation.options.get("over", 0.0)))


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
        if expectation.kind == "responds_within" and step_size and expectation.options["seconds"] < step_size:
            problems.append(
                Problem(f"{what} has a deadline shorter than the step of {step_size:g} s", expectation.place)
            )
        if expectation.kind == "time_shift" and any(pattern_name(s) == "constant" for s in case.when.values()):
            problems.append(Problem(f"{what} needs a change that has a time", expectation.place))
    if step_size and step_size * 5 > stop_time * (1 + 1e-9):
        problems.append(Problem(f"a run of {stop_time:g} s needs a step of at most {stop_time / 5:g} s", case.place))
    return problems
