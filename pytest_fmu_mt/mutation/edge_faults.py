"""The faults that switching can have, and the claim that finds each."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from pytest_fmu_mt.model.runs import Series
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.mutation.edges import Driver, Edge, Move, Transition, with_usual_cause
from pytest_fmu_mt.relations.expressions.memory import Indices, Mask, last_row

_TIME_SHARE = 0.25
_THRESHOLD_SHARE = 0.02  # of the range of the signal that crosses it
_PROMPT = 2  # rows: an edge this soon after its cause has waited for no timer

Patches = Iterator[tuple[slice | Indices, int]]  # rows, and the row whose value they get
Drivers = Mapping[str, Driver]


@dataclass(frozen=True)
class EdgeFault:
    patches: Callable[[Sequence[Edge], Drivers], Patches]
    remedy: str
    needs: str = ""  # what a test must show for the fault to alter anything, if the edge alone is not enough
    fits: Callable[[Transition, Interface], bool] = lambda *_: True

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
    """An edge that waited comes sooner. Where only some come with another output's, those waited for its timer."""
    own = [edge for edge in edges if not edge.is_shared] or edges
    return (_sooner(edge, _share(edge.wait)) for edge in own if edge.wait > _PROMPT)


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
    for edge, move in with_usual_cause(edges, lambda move: drivers[move.name].width is None):
        yield from _once_back(edge, drivers[move.name].values == drivers[move.name].values[move.row - 1])
    for _, _, level, short, _ in itertools.islice(_crossings(edges, drivers), 1):
        for edge in edges:
            if level[edge.row] > short:
                yield from _once_back(edge, level <= short)


def _once_back(edge: Edge, is_back: Mask) -> Patches:
    """Only where the state then ends anyway, since switching back again would be a second fault."""
    if (rows := _leading(is_back[edge.row : edge.end][::-1])) > _PROMPT:
        yield slice(edge.end - rows, edge.end), edge.row - 1


def _interlock_lost(edges: Sequence[Edge], drivers: Drivers) -> Patches:
    """An edge that a discrete input forces comes late, where nothing else would end a state that has long stood."""
    for edge in edges:
        if edge.wait > _PROMPT or not edge.moves or any(drivers[move.name].width is not None for move in edge.moves):
            continue
        inputs = [driver.values for driver in drivers.values() if driver.is_input]
        before = min(_leading(np.diff(values[edge.start : edge.moves[0].row])[::-1] == 0) for values in inputs)
        after = min(_leading(values[edge.row : edge.end] == values[edge.row]) for values in inputs)
        yield _later(edge, int(_TIME_SHARE * min(before, after)))


def _crossings(edges: Sequence[Edge], drivers: Drivers) -> Iterator[tuple[Edge, Move, Series, float, float]]:
    """The edges that follow a Real, that Real turned so that it rises, and the levels between which it switches."""
    crossings = with_usual_cause(edges, lambda move: drivers[move.name].width is not None)
    if not crossings:
        return
    usual = crossings[0][1]
    level = usual.sign * drivers[usual.name].values
    past = min(level[move.row] for _, move in crossings)
    before = np.concatenate([level[_since_other_moves(edge, move, drivers) : move.row] for edge, move in crossings])
    short = before[before < past].max()
    for edge, move in crossings:
        yield edge, move, level, short, past


def _since_other_moves(edge: Edge, move: Move, drivers: Drivers) -> int:
    """The row from which no other input can have held the edge back."""
    others = (each.values for name, each in drivers.items() if each.is_input and name != move.name)
    quiet = (_leading(values[edge.start : move.row][::-1] == values[move.row - 1]) for values in others)
    return move.row - min(quiet, default=move.row - edge.start)


def _shift(driver: Driver) -> float:
    return _THRESHOLD_SHARE * (driver.width or 0.0)


# Each shift counts from the level that keeps it as small as stated, wherever between the two the threshold is.
def _threshold_near(edges: Sequence[Edge], drivers: Drivers) -> Patches:
    for edge, move, level, _, past in _crossings(edges, drivers):
        is_past = level[edge.start : move.row] > past - _shift(drivers[move.name])
        yield _sooner(edge, _leading(is_past[::-1]))
        # It also switches where the level came as close and stayed long enough, but turned back.
        rows = np.arange(len(is_past))
        has_waited = is_past & (rows - last_row(~is_past) > edge.row - move.row)
        is_close = level[edge.start : move.row] < past
        yield edge.start + rows[has_waited & is_close & (rows > 0)], edge.row


def _threshold_far(edges: Sequence[Edge], drivers: Drivers) -> Patches:
    for edge, move, level, short, _ in _crossings(edges, drivers):
        yield _later(edge, _leading(level[move.row : edge.end] < short + _shift(drivers[move.name])))


def _has_reals(_: Transition, interface: Interface) -> bool:
    return any(variable.type == "real" for variable in (*interface.inputs, *interface.outputs))


def _has_interlocks(transition: Transition, interface: Interface) -> bool:
    return transition.may_be_forced and any(variable.is_discrete for variable in interface.inputs)


_DEADLINE = "whenever or upon, with the time by which it must switch"
_SLOW_CROSSING = "switch as a Real slowly crosses a threshold"
EDGE_FAULTS = {
    "near threshold": EdgeFault(
        _threshold_near, "whenever it has just switched, the threshold has been passed", _SLOW_CROSSING, _has_reals
    ),
    "far threshold": EdgeFault(
        _threshold_far, "whenever, with a condition just past the threshold", _SLOW_CROSSING, _has_reals
    ),
    "early": EdgeFault(_early, "upon with not_before or for, or a least duration", "wait for a timer"),
    "late": EdgeFault(_late, _DEADLINE),
    "dropped": EdgeFault(_dropped, _DEADLINE),
    "lost interlock": EdgeFault(
        _interlock_lost,
        "whenever, with the input that forces this state",
        "follow a discrete input at once",
        _has_interlocks,
    ),
    "only once": EdgeFault(_once, "whenever or upon over several cycles, or repeats", "happen twice in a run"),
    "chatter": EdgeFault(_chatter, "whenever, or upon with for or until"),
    "forgotten": EdgeFault(
        _forgotten, "upon with until or for, or a latch in the condition", "outlast its cause, as a latch or dead band"
    ),
    "never reset": EdgeFault(_stuck, "whenever or upon, with what must end this state", "end again"),
}
