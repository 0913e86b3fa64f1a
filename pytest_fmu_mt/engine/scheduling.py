"""Fills in the times that a test leaves open, once the horizon is known."""

from __future__ import annotations

import random
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from pytest_fmu_mt.engine.rounding import decade, to_multiple, up_to_multiple
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.kinds import KINDS
from pytest_fmu_mt.relations.mr import STEADY_FROM, Case, Signal, Simulation
from pytest_fmu_mt.relations.signals import PATTERNS, pattern_name, span
from pytest_fmu_mt.relations.timing import time_after_change, window_end

# Shares of the horizon. The earliest is used only when a deadline needs the room; the seed has less time to settle.
EARLIEST_CHANGE, USUAL_CHANGE, LATEST_CHANGE = 0.10, 0.15, 0.25
_USUAL_RUN = 100.0  # seconds


def schedule(case: Case, simulation: Simulation, interface: Interface, rng: random.Random) -> Case:
    """`case` with every pattern and time written out."""
    assert simulation.stop_time
    assert simulation.step_size
    horizon, step = simulation.stop_time, simulation.step_size
    quantum = up_to_multiple(decade(horizon / 200), simulation.step_size)
    shares = rng.random(), rng.random()

    def with_lengths(signal: Signal, variable: Variable, *, changes: bool = False) -> Signal:
        name = pattern_name(signal, variable)
        # A horizon that was probed grows with the model's slowness, and the test must not get easier with it.
        is_short = _is_kept_short(name, case) if changes else PATTERNS[name].continuous
        whole = min(horizon, rate_reference(interface)) if is_short and case.simulation.stop_time is None else horizon
        grain = up_to_multiple(decade(whole / 200), step)
        lengths: dict[str, Any] = {
            key: max(up_to_multiple(whole * (low + shares[0] * (high - low)), grain), 4 * step * (whole < horizon))
            for key, (low, high) in PATTERNS[name].open_lengths.items()
            if getattr(signal, key) is None
        }
        return replace(signal, pattern=name, **lengths)

    def placed(signal: Signal, at: float) -> Signal:
        return replace(signal, at=at) if signal.at is None and "at" in PATTERNS[pattern_name(signal)].keys else signal

    when = {name: with_lengths(signal, interface.variables[name], changes=True) for name, signal in case.when.items()}
    latest = STEADY_FROM * horizon - _time_needed(when.values(), case) - 2 * quantum
    at = to_multiple(min(horizon * (USUAL_CHANGE + shares[1] * (LATEST_CHANGE - USUAL_CHANGE)), latest), quantum)
    if at > LATEST_CHANGE * horizon:
        at = to_multiple(at - quantum, quantum)
    earliest = up_to_multiple(EARLIEST_CHANGE * horizon, quantum)
    given = {
        name: placed(with_lengths(value, interface.variables[name]), earliest) if isinstance(value, Signal) else value
        for name, value in case.given.items()
    }
    when = {name: placed(signal, max(at, earliest)) for name, signal in when.items()}
    return replace(case, given=given, when=when, simulation=simulation)


def rate_reference(interface: Interface) -> float:
    """The longest run of which a length that is kept short is a share, unless a file states the horizon."""
    return max(interface.default_stop_time or 0.0, _USUAL_RUN)


def short_shares(case: Case) -> list[float]:
    """The least share of a run for each length that the change leaves open, and that is kept short."""
    return [
        low
        for signal in case.when.values()
        for key, (low, _) in PATTERNS[pattern_name(signal)].open_lengths.items()
        if getattr(signal, key) is None and _is_kept_short(pattern_name(signal), case)
    ]


def _is_kept_short(pattern: str, case: Case) -> bool:
    """Whether a longer change would be gentler.

    A ramp or wave is. A longer pulse gives a slow model time to respond, but pushes it harder against a limit.
    An MR with claims of both sorts gets a long one in its even-numbered tests.
    """
    if not PATTERNS[pattern].comes_back:
        return PATTERNS[pattern].continuous
    eased = [KINDS[each.kind].asks_for_enough(each.options) for each in case.then]
    return any(eased) and (all(eased) or not case.id.endswith(tuple("02468")))


def shortest_horizon(cases: Sequence[Case], settling: float = 0.0) -> float:
    """The horizon in which the stated times and deadlines, and `settling` after each change, fit with room to spare."""
    needs = [0.0]
    for case in cases:
        after = max([settling, *map(time_after_change, case.then)])
        needs += map(window_end, case.then)
        for signal in case.when.values():
            start, end = span(signal)
            stated_time = signal.at is not None or signal.points is not None
            needs.append((end + after) / 0.65 if stated_time else (end - start + after) / 0.4)
        needs += [span(value)[1] for value in case.given_signals.values()]
        if measuring := max((KINDS[each.kind].time_to_measure(case, each.options) for each in case.then), default=0.0):
            begun = max(
                (span(signal)[0] for signal in (*case.given_signals.values(), *case.when.values())), default=0.0
            )
            needs.append((begun + measuring + 2 * settling) / (1 - LATEST_CHANGE))
    return max(needs)


def _time_needed(signals: Iterable[Signal], case: Case) -> float:
    longest = max((span(signal)[1] - span(signal)[0] for signal in signals), default=0.0)
    return longest + max(map(time_after_change, case.then), default=0.0)
