"""The ways in which an output can switch, and the places in a run where it did."""

from __future__ import annotations

import statistics
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from pytest_fmu_mt.model.runs import Series
from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.relations.expressions.memory import Mask

_MOST_LEVELS = 16  # of an integer whose values are told apart
_MOST_EDGES = 200  # of one kind in a run
_ROUND_OFF = 1e-9


@dataclass(frozen=True)
class Transition:
    words: str
    matches: Callable[[Series, Series], Mask]  # takes the states before and after a change
    may_be_forced: bool = False  # it leads to a state that an interlock could demand


@dataclass(frozen=True, eq=False)
class Driver:
    """A signal that may have made an output switch."""

    values: Series
    width: float | None  # its range; None if it is discrete
    is_input: bool = True


@dataclass(frozen=True)
class Move:
    """A driver's change from row `row - 1` to `row`."""

    name: str
    row: int
    sign: float


@dataclass(frozen=True)
class Edge:
    """The old state lasts from row `start` to `row`, and the new one from there to `end`, each end excluded."""

    start: int
    row: int
    end: int
    moves: tuple[Move, ...]  # the last that happened in the old state, up to the edge's own row
    wait: int  # rows since an input last changed, or the old state began
    is_shared: bool  # another output switches in the same row


def is_command(variable: Variable) -> bool:
    """Whether a Real is a share, such as a valve's opening, which logic shuts off and releases."""
    is_share = variable.unit in ("1", "%") or (not variable.unit and (variable.minimum, variable.maximum) == (0, 1))
    return variable.type == "real" and is_share and not variable.minimum


def transitions(variable: Variable) -> list[Transition]:
    """What the variable's declaration alone says that it can do."""
    low, high = variable.minimum, variable.maximum
    levels = {number: name for name, number in variable.items.items()}
    if variable.type == "boolean":
        levels = {1: "true", 0: "false"}
    elif variable.type != "real" and not levels and low is not None and high is not None and high - low < _MOST_LEVELS:
        levels = {number: str(number) for number in range(int(low), int(high) + 1)}
    if levels:
        return [_into(number, name, variable.type != "boolean" or not number) for number, name in levels.items()]
    zero = [Transition("from 0", lambda old, _: old == 0), _into(0, "0", True)]
    if variable.type == "real":
        return zero
    steps = [
        Transition("up", lambda old, new: (new > old) & (old != 0) & (new != 0)),
        Transition("down", lambda old, new: (new < old) & (old != 0) & (new != 0)),
    ]
    return steps if low is not None and low > 0 else zero + steps


def _into(number: int, name: str, may_be_forced: bool) -> Transition:
    return Transition(f"to {name}", lambda _, new: new == number, may_be_forced)


def edges(
    values: Series, variable: Variable, transition: Transition, drivers: Mapping[str, Driver], others: Sequence[Series]
) -> list[Edge]:
    """Where an output makes one transition. `others` are the discrete outputs beside it."""
    state = (np.abs(values) > _ROUND_OFF).astype(np.float64) if variable.type == "real" else values
    rows = np.flatnonzero(np.diff(state)) + 1
    bounds = [0, *rows.tolist(), len(state)]
    found = []
    for index in np.flatnonzero(transition.matches(state[rows - 1], state[rows]))[:_MOST_EDGES]:
        start, row, end = bounds[index : index + 3]
        moves = _last_moves(drivers, start, row, of_inputs=True)
        wait = row - (moves[0].row if moves else max(start, 1))
        is_shared = any(other[row] != other[row - 1] for other in others)
        found.append(Edge(start, row, end, moves or _last_moves(drivers, start, row, of_inputs=False), wait, is_shared))
    return found


def _last_moves(drivers: Mapping[str, Driver], start: int, row: int, of_inputs: bool) -> tuple[Move, ...]:
    moves = []
    for name, driver in drivers.items():
        # An output that jumps in the edge's own row is its effect.
        steps = np.diff(driver.values[start : row + of_inputs]) if driver.is_input == of_inputs else np.zeros(0)
        if (moved := np.flatnonzero(steps)).size:
            moves.append(Move(name, start + int(moved[-1]) + 1, float(np.sign(steps[moved[-1]]))))
    latest = max((move.row for move in moves), default=0)
    return tuple(move for move in moves if move.row == latest)


def with_usual_cause(found: Sequence[Edge], among: Callable[[Move], bool]) -> list[tuple[Edge, Move]]:
    """The edges that follow the move which most of them follow, so that a coincidence is not taken for a cause."""
    groups: dict[tuple[str, float], list[tuple[Edge, Move]]] = {}
    # An edge that comes sooner after a move than most do was already on its way.
    least_wait = statistics.median_low(edge.wait for edge in found) - 1 if found else 0
    for edge in found:
        for move in edge.moves if edge.wait >= least_wait and all(map(among, edge.moves)) else ():
            groups.setdefault((move.name, move.sign), []).append((edge, move))
    return max(groups.values(), key=lambda group: sum(1 / len(edge.moves) for edge, _ in group), default=[])
