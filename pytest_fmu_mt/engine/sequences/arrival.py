"""How long the outputs of a steady claim take to arrive after the largest move that a sequence can make."""

from __future__ import annotations

from dataclasses import replace

from pytest_fmu_mt.engine.bench import Bench
from pytest_fmu_mt.engine.experiment import names_in
from pytest_fmu_mt.engine.probe import Probe
from pytest_fmu_mt.engine.sequences.freedom import span_of
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.mr import Case, Expectation, MetamorphicRelation, Signal, Simulation, Window

_MOST_INPUTS = 8
_STEADY = Window("steady")


def with_time_to_arrive(
    usual: Simulation, mr: MetamorphicRelation, case: Case, bench: Bench, interface: Interface
) -> Simulation:
    """`usual`, unless that is too short. It suits the model as a whole, and takes a rate limit's slope for a rest."""
    steady = (each.output for each in case.then if each.options.get("during") == _STEADY)
    outputs = tuple(sorted({name for name in steady if interface.variables[name].type == "real"}))
    if not (outputs and (strokes := _strokes(mr, case, interface))):
        return usual
    then = tuple(Expectation(name, "equal_to", {"during": _STEADY}) for name in outputs)
    probes = [Probe([replace(each, then=then)], bench, interface, outputs) for each in strokes]
    # A stroke that sets no horizon, as when the model refuses it, gives no warning.
    doubts = set(bench.doubts)
    horizon, slowest = max(((probe.horizon(), probe) for probe in probes), key=lambda found: found[0])
    bench.doubts.intersection_update(doubts)
    if horizon <= (usual.stop_time or 0.0):
        return usual
    bench.doubts.update(slowest.doubts)
    plain = Probe([replace(slowest.cases[0], then=())], bench, interface, outputs)
    return replace(usual, stop_time=horizon, step_size=plain.refined_step(horizon, plain.first_step(horizon)))


def _strokes(mr: MetamorphicRelation, case: Case, interface: Interface) -> list[Case]:
    """Each moving input from one end of its range to the other, and back; first those that the claims name."""
    named = {name for each in case.then for name in names_in(each)}
    moving = [name for name, value in case.given.items() if isinstance(value, Signal) and value.is_generated]
    held = {name: value for name, value in case.given.items() if isinstance(value, int | float | str)}
    strokes = []
    for name in sorted(moving, key=lambda name: name not in named)[:_MOST_INPUTS]:
        span = span_of(interface.variables[name], mr)
        for start, end in ((span.low, span.high), (span.high, span.low)):
            strokes.append(Case("", {**held, name: start}, {name: Signal(pattern="step", to=end)}, ()))
    return strokes
