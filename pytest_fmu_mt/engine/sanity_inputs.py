"""Made-up input values for the sanity checks: another size and time for each input, so that none cancel."""

from __future__ import annotations

import math
from dataclasses import dataclass

from pytest_fmu_mt.engine.ranges import Span, range_of
from pytest_fmu_mt.engine.rounding import decade, to_multiple, up_to_multiple
from pytest_fmu_mt.engine.sampler import seeded
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.mr import Case, MetamorphicRelation, Signal

FIRST_CHANGE, _LAST_CHANGE = 0.15, 0.6  # shares of the horizon
_MOST_CHANGED = 200
_SWITCHINGS = 24
_NO_RELATION = MetamorphicRelation("", "", Case("", {}, {}, ()))


@dataclass(frozen=True)
class Manner:
    """How boldly to treat switches, and the reals whose range nobody has given. Other reals always cross theirs."""

    size: float  # a factor on the usual change; 0 leaves them at rest
    switchings: int  # how often each switch, enumeration and whole number changes


USUAL = Manner(1, 1)
BOLDER = (Manner(1, _SWITCHINGS), Manner(100, _SWITCHINGS), Manner(-100, _SWITCHINGS))
GENTLER = (Manner(1, 0), Manner(0.01, 0), Manner(0, 0))


def changeable_inputs(interface: Interface) -> list[Variable]:
    return [variable for variable in interface.inputs if variable.type != "string"][:_MOST_CHANGED]


def made_up_inputs(
    interface: Interface, manner: Manner, horizon: float, step: float
) -> tuple[dict[str, float], dict[str, Signal]]:
    """The seed's values and the follow-up's changes."""
    given, when = {}, {}
    inputs = changeable_inputs(interface)
    for position, variable in enumerate(inputs):
        span = range_of(variable, _NO_RELATION, float(variable.resting_value))
        rest = min(max(float(variable.resting_value), span.least), span.most)
        at = up_to_multiple(horizon * (FIRST_CHANGE + (_LAST_CHANGE - FIRST_CHANGE) * position / len(inputs)), step)
        # Multiples of the golden ratio lie evenly between 0 and 1, and never repeat.
        share = (position + 1) * (math.sqrt(5) - 1) / 2 % 1
        if variable.type == "real":
            if way := _way(span, rest, manner.size):
                quantum = decade(abs(way)) / 1000
                # With inputs at zero, a product of them is dead.
                given[variable.name] = rest or to_multiple(way * (0.1 + 0.2 * share), quantum)
                to = rest + to_multiple(way * (0.45 + 0.5 * share), quantum)
                when[variable.name] = Signal(pattern="step", to=to, at=at)
        elif manner.switchings and (others := _other_values(span, rest, manner.size)):
            given[variable.name] = rest
            first = others[int(share * len(others))]
            when[variable.name] = _switching(variable, [rest, first, *others], manner.switchings, at, horizon, step)
    return given, when


def _way(span: Span, rest: float, size: float) -> float:
    """How far, and in which direction, the input may go from rest."""
    way = span.high - rest if span.high - rest >= span.width / 5 else span.low - rest
    if not span.assumed:
        return way
    # A start other than zero already tells the input's scale.
    way *= math.copysign(min(abs(size), 1.9), size) if rest else size
    return min(max(way, span.least - rest), span.most - rest)


def _other_values(span: Span, rest: float, size: float) -> list[float]:
    if items := span.variable.items.values():
        return [float(item) for item in items if item != rest and span.allows(item)]
    if span.assumed:
        near = [rest + 1, rest + 2, rest + 3, rest + round(size)]
    else:
        near = [round(span.low + span.width * part / 4) for part in range(5)]
    values = [float(value) for value in dict.fromkeys(near) if value != rest and span.allows(value)]
    return values or [value for value in [rest - 1] if span.allows(value)]


def _switching(variable: Variable, values: list[float], count: int, at: float, horizon: float, step: float) -> Signal:
    """From the first value to the second, and then among all of them in an order of the variable's own."""
    if count == 1:
        return Signal(pattern="step", to=values[1], at=at)
    choices, rng = sorted(set(values)), seeded(0, variable.name)
    times = sorted({up_to_multiple(at + (horizon - at) * index / count, step) for index in range(count)})
    later = [(time, choices[int(rng.random() * len(choices))]) for time in times[1:]]
    return Signal(pattern="table", points=((0.0, values[0]), (times[0], values[1]), *later), interpolation="hold")
