"""What generation asks of the engine: a horizon, a step and tests, all written out."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from pytest_fmu_mt.engine.bench import Bench, Doubt
from pytest_fmu_mt.engine.probe import Probe
from pytest_fmu_mt.engine.rounding import round_up, up_to_multiple
from pytest_fmu_mt.engine.sampler import Sampler, seeded
from pytest_fmu_mt.engine.scheduling import schedule, shortest_horizon
from pytest_fmu_mt.errors import InputError
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.mr import Case, Direction, MetamorphicRelation, Plain, Signal, Simulation
from pytest_fmu_mt.relations.timing import timing_problems
from pytest_fmu_mt.store.plain_cases import case_to_plain

_MOST_PROBED_INPUTS = 6
_MOST_WRITTEN_INPUTS = 16


@dataclass(frozen=True)
class WrittenOut:
    """What an MR's file needs so that nothing is left to sample or probe."""

    simulation: Simulation
    doubts: tuple[Doubt, ...]
    tests: tuple[Plain, ...] = ()
    assumptions: tuple[str, ...] = ()


def freely_changed_inputs(interface: Interface) -> list[Variable]:
    """The inputs that a made-up test may change. An Integer with no bounds is usually a code, and is left out."""
    inputs = (variable for variable in interface.inputs if variable.type != "string")
    return [v for v in inputs if v.type != "integer" or None not in (v.minimum, v.maximum)]


def single_input_cases(
    bench: Bench, interface: Interface, per_input: int, direction: Direction | None = None
) -> list[Case]:
    """Tests with no expectation, each changing one input; one with no change for a model that has no input."""
    cases: list[Case] = []
    for variable in freely_changed_inputs(interface)[:_MOST_PROBED_INPUTS]:
        mr = MetamorphicRelation(variable.name, "", Case("", {}, {variable.name: Signal(direction)}, ()))
        try:
            cases += Sampler(mr, mr.template, interface, spread=True).cases(per_input, bench.seed)
        except InputError:
            continue  # its range holds one value
    return cases or [Case("T1", {}, {}, ())]


def default_simulation(bench: Bench, interface: Interface) -> WrittenOut:
    """Probe a horizon and a step that suit a change of any one input."""
    probe = Probe(single_input_cases(bench, interface, per_input=3), bench, interface)
    return WrittenOut(probe.simulation(), tuple(sorted(probe.doubts)))


def write_out(mr: MetamorphicRelation, bench: Bench, interface: Interface, count: int) -> WrittenOut:
    """Sample and probe an MR that has no tests yet. Even a stated step is checked."""
    sampler = Sampler(mr, mr.template, interface, spread=True)
    cases = _distinct(sampler.cases(count, bench.seed))
    probe, stated = Probe(cases, bench, interface), mr.template.simulation
    needed = shortest_horizon(cases)
    horizon = stated.stop_time or probe.horizon()
    horizon = horizon if horizon >= needed else round_up(needed)
    step = min(stated.step_size or probe.first_step(horizon), probe.longest_step())
    step = step if step == stated.step_size else up_to_multiple(step, interface.fixed_step or step)
    step = probe.refined_step(horizon, step)
    simulation = replace(stated, stop_time=horizon, step_size=step)
    complete = [schedule(c, simulation, interface, seeded(bench.seed, mr.id, c.id, "times")) for c in cases]
    if problems := [problem for case in complete for problem in timing_problems(case, interface)]:
        raise InputError(*dict.fromkeys(problems))
    tests = tuple(_own_part(_with_resting_inputs(case, interface), mr.template, interface) for case in complete)
    return WrittenOut(simulation, tuple(sorted(probe.doubts)), tests, tuple(sampler.assumptions()))


def entry_for(case: Case, mr: MetamorphicRelation, interface: Interface) -> Plain:
    """`case` as an entry of the MR's `tests` that needs nothing else sampled or probed."""
    entry = _own_part(case, mr.template, interface)
    if case.simulation != mr.template.simulation:
        entry["simulation"] = {"stop_time": case.simulation.stop_time, "step_size": case.simulation.step_size}
    return entry


def _distinct(cases: list[Case]) -> list[Case]:
    kept = [c for i, c in enumerate(cases) if all((c.given, c.when) != (o.given, o.when) for o in cases[:i])]
    return [replace(case, id=f"T{number}") for number, case in enumerate(kept, 1)]


def _with_resting_inputs(case: Case, interface: Interface) -> Case:
    """Write the resting inputs into `given`, so that a new nominal value does not change a stored test."""
    inputs = interface.inputs if len(interface.inputs) <= _MOST_WRITTEN_INPUTS else []
    named = [*inputs, *(interface.variables[name] for name in case.when)]
    return replace(case, given={v.name: v.resting_value for v in named if v.type != "string"} | dict(case.given))


def _own_part(case: Case, template: Case, interface: Interface) -> Plain:
    whole, shared = case_to_plain(case, interface), case_to_plain(template, interface)

    def own(value: Any, inherited: Any) -> Any:
        if isinstance(value, dict) and isinstance(inherited, dict):
            return {key: item for key, item in value.items() if inherited.get(key) != item}
        return value

    given = {
        name: value for name, value in whole.get("given", {}).items() if shared.get("given", {}).get(name) != value
    }
    when = {name: own(value, shared["when"].get(name)) for name, value in whole.get("when", {}).items()}
    when = {name: value for name, value in when.items() if value != {}}
    return {"id": case.id} | ({"given": given} if given else {}) | ({"when": when} if when else {})
