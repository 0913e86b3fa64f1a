"""The faults that switching can have, and the claim that finds each."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from pytest_fmu_mt.model.runs import Series
from pytest_fmu_mt.mutation.edges import Driver, Edge, Move, with_usual_cause
from pytest_fmu_mt.relations.expressions.memory import Mask

_TIME_SHARE = 0.25
_THRESHOLD_SHARE = 0.02  # of the range of the signal that crosses it
_PROMPT = 2  # rows: an edge this soon after its cause has waited for no timer

Patches = Iterator[tuple[slice, int]]  # rows, and the row whose value they get
Drivers = Mapping[str, Driver]


@dataclass(frozen=True)
class EdgeFault:
    patches: Callable[[Sequence[Edge], Drivers], Patches]
    remedy: str
    needs: str = ""  # what a test must show for the fault to alter anything, if the edge alone is not enough
    of_thresholds: bool = False

    def on(self, values: Series, edges: Sequence[Edge], drivers: Drivers) -> Series:
        faulty = values.copy()
        for rows, source in self.patches(edges, drivers):
            faulty[rows] = values[source]
        return faulty


def _share(rows: int) -> int:
    return math.ceil(_TIME_SHARE * rows)


def _leading(mask: Mask) -> int:
    return int(np.append(mask, False).argmin())


def _sooner(edge: Edge, rows: int) -> tuple[slice, int]:
    # A Real may creep away from zero, so it gets the value that it had as long after the edge.
    return slice(max(edge.row - rows, edge.start + 1), edge.row), min(edge.row + rows, edge.end - 1)


def _later(edge: Edge, rows: int) -> tuple[slice, int]:
    return slice(edge.row, min(edge.row + rows, edge.end)), edge.row - 1


def _early(edges: Sequence[Edge], _: Drivers) -> Patches:
    return (_sooner(edge, _share(edge.wait)) for edge in edges if edge.wait > _PROMPT)


def _late(edges: Sequence[Edge], _: Drivers) -> Patches:
    return (_later(edge, _share(edge.wait if edge.wait > _PROMPT else edge.end - edge.row)) for edge in edges)


def _dropped(edges: Sequence[Edge], _: Drivers) -> Patches:
    return (_later(edge, edge.end) for edge in edges[:1])


def _once(edges: Sequence[Edge], _: Drivers) -> Patches:
    return (_later(edge, edge.end) for edge in edges[1:])


def _stuck(edges: Sequence[Edge], _: Drivers) -> Patches:
    return ((slice(edge.end, None), edge.end - 1) for edge in edges[:1])


def _chatter(edges: Sequence[Edge], _: Drivers) -> Patches:
    return ((slice(edge.row + 1, edge.row + 1 + _share(edge.end - edge.row - 1), 2), edge.row - 1) for edge in edges)


def _forgotten(edges: Sequence[Edge], drivers: Drivers) -> Patches:
    """The old state returns once the cause is back where it was, as without a latch, a hysteresis or a hold time."""
    for edge, move in with_usual_cause(edges, lambda _: True):
        level = move.sign * drivers[move.name].values
        away = _leading(level[edge.row : edge.end] > level[move.row - 1])
        if edge.end - edge.row - away > _PROMPT:
            yield slice(edge.row + away, edge.end), edge.row - 1


def _crossings(edges: Sequence[Edge], drivers: Drivers) -> Iterator[tuple[Edge, Move, Series, float]]:
    """The edges that follow a Real, with that Real turned so that it rises, and the shift of its threshold."""
    for edge, move in with_usual_cause(edges, lambda move: drivers[move.name].width is not None):
        driver = drivers[move.name]
        yield edge, move, move.sign * driver.values, _THRESHOLD_SHARE * (driver.width or 0.0)


# The threshold lies within the move. Each shift counts from the end of it that keeps the shift as small as stated.
def _threshold_near(edges: Sequence[Edge], drivers: Drivers) -> Patches:
    for edge, move, level, shift in _crossings(edges, drivers):
        yield _sooner(edge, _leading(level[edge.start : move.row][::-1] > level[move.row] - shift))


def _threshold_far(edges: Sequence[Edge], drivers: Drivers) -> Patches:
    for edge, move, level, shift in _crossings(edges, drivers):
        yield _later(edge, _leading(level[move.row : edge.end] < level[move.row - 1] + shift))


_DEADLINE = "whenever or upon, with the time by which it must switch"
_SLOW_CROSSING = "switch as a Real slowly crosses a threshold"
EDGE_FAULTS = {
    "near threshold": EdgeFault(
        _threshold_near, "whenever it has just switched, the threshold has been passed", _SLOW_CROSSING, True
    ),
    "far threshold": EdgeFault(
        _threshold_far, "whenever, with a condition just past the threshold", _SLOW_CROSSING, True
    ),
    "early": EdgeFault(_early, "upon with not_before or for, or a least duration", "wait for a timer"),
    "late": EdgeFault(_late, _DEADLINE),
    "dropped": EdgeFault(_dropped, _DEADLINE),
    "only once": EdgeFault(_once, "whenever or upon over several cycles, or repeats", "happen twice in a run"),
    "chatter": EdgeFault(_chatter, "whenever, or upon with for or until"),
    "forgotten": EdgeFault(
        _forgotten, "upon with until or for, or a latch in the condition", "outlast its cause, as a latch or dead band"
    ),
    "never reset": EdgeFault(_stuck, "whenever or upon, with what must end this state", "end again"),
}
