"""`fmu-mt inspect`."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from typing import TYPE_CHECKING, get_args

from pytest_fmu_mt.campaign.project import Project
from pytest_fmu_mt.cli import printing
from pytest_fmu_mt.cli.printing import labelled
from pytest_fmu_mt.engine.authoring import single_input_cases
from pytest_fmu_mt.engine.bench import Bench
from pytest_fmu_mt.engine.influence import STEP_AT, Effect, Influence, influences
from pytest_fmu_mt.engine.probe import Probe
from pytest_fmu_mt.errors import MtError, suggest
from pytest_fmu_mt.fmu import Fmu
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.mr import Simulation
from pytest_fmu_mt.relations.words import unit_of, value_words
from pytest_fmu_mt.report.wording import counted, listing

if TYPE_CHECKING:
    from pytest_fmu_mt.ssp.coupled import CoupledSystem

_MOST_ROWS = 30
_MOST_STEPPED = 12
_MOST_NAMES = 8


def run(arguments: Namespace, project: Project) -> int:
    interface, _ = project.model()
    bases = [variable for variable in interface.variables.values() if variable.alias_of is None]
    settable = [variable for variable in bases if variable.settable]
    computed = [variable for variable in interface.variables.values() if _is_computed(variable, interface)]
    causes = _matching(settable, arguments.inputs, "input or parameter") if arguments.inputs else interface.inputs
    outputs = _matching(computed, arguments.outputs, "computed variable") if arguments.outputs else interface.outputs

    _summary(project.fmu)
    if not isinstance(project.fmu, Fmu):
        _structure(project.fmu, arguments.all)
    _variables("Inputs", causes, arguments.all)
    _variables("Outputs", outputs, arguments.all)
    if not arguments.inputs:
        _variables("Parameters", interface.parameters, arguments.all)
    if not arguments.outputs and (internal := sum(variable.causality == "local" for variable in bases)):
        print(f"\n{counted(internal, 'internal variable')}; list them with --outputs '*' --no-simulation")
    if arguments.no_simulation:
        return 0
    causes = _numeric(causes or [variable for variable in interface.parameters if variable.settable])
    with project:
        return _effects(causes, _numeric(outputs), project, arguments.all)


def probed(stated: Simulation, bench: Bench, interface: Interface) -> Simulation:
    """`stated`, with a horizon and a step found by simulating where it has none. Prints the probe's warnings."""
    if not (stated.stop_time and stated.step_size):
        print("Simulating to find a horizon and a step; `simulation` in model.yaml skips this.", file=sys.stderr)
    cases = [replace(case, simulation=stated) for case in single_input_cases(bench, interface, per_input=3)]
    simulation = Probe(cases, bench, interface).simulation()
    for warning in sorted(bench.doubts):
        print(printing.one_line(f"warning: {warning}"), file=sys.stderr)
    return simulation


def _is_computed(variable: Variable, interface: Interface) -> bool:
    return interface.variables[variable.alias_of or variable.name].causality in ("output", "local")


def _numeric(variables: Sequence[Variable]) -> list[Variable]:
    return [variable for variable in variables if variable.type != "string"]


def _matching(variables: Sequence[Variable], patterns: Sequence[str], what: str) -> list[Variable]:
    """The variables that match. Only * and ? are special, since brackets belong to the names of array elements."""
    names: set[str] = set()
    for pattern in patterns:
        found = {v.name for v in variables if fnmatchcase(v.name.casefold(), pattern.casefold().replace("[", "[[]"))}
        if not found:
            raise MtError(f"no {what} matches '{pattern}'{suggest(pattern, (v.name for v in variables))}")
        names |= found
    return [variable for variable in variables if variable.name in names]


def _summary(fmu: Fmu | CoupledSystem) -> None:
    interface = fmu.interface
    print(printing.one_line(f"{interface.model_identifier}: {interface.description}".removesuffix(": ")))
    times = {
        "start time": interface.default_start_time,
        "stop time": interface.default_stop_time,
        "step": interface.default_step_size,
        "fixed step": interface.fixed_step,
    }
    facts = {
        **(_format(fmu) if isinstance(fmu, Fmu) else {"SSP": fmu.ssp_version}),
        "Made by": fmu.generation_tool,
        "Suggests": ", ".join(f"{name} {time:g} s" for name, time in times.items() if time),
    }
    for label, text in facts.items():
        labelled(label, [text] if text else [])
    labelled("Warning", fmu.warnings)


def _format(fmu: Fmu) -> dict[str, str]:
    return {
        "FMI": f"{fmu.fmi_version}, {' and '.join(fmu.interfaces)}",
        "Platforms": ", ".join(fmu.platforms) or "none",
    }


def _structure(system: CoupledSystem, everything: bool) -> None:
    components = [
        (
            each.name,
            each.fmu.path.name,
            *_format(each.fmu).values(),
            f"{step:g} s" if (step := each.fixed_step()) else "",
        )
        for each in system.components
    ]
    _listed("Components", ("name", "file", "FMI", "platforms", "fixed step"), components, everything)
    feeds = system.wiring.feeds
    wires = [
        (feed.origin.name, name, str(feed.transform)) for name, feed in feeds.items() if system.wiring.is_end(name)
    ]
    _listed("Connections", ("from", "to", "conversion"), wires, everything)


def _variables(title: str, variables: Sequence[Variable], everything: bool) -> None:
    _listed(title, ("name", "type", "unit", "rests at", "range", "description"), list(map(_row, variables)), everything)


def _listed(title: str, header: tuple[str, ...], rows: Sequence[tuple[str, ...]], everything: bool) -> None:
    print(f"\n{title} ({len(rows):,})")
    shown = rows if everything else rows[:_MOST_ROWS]
    printing.table([header, *shown])
    if left_out := len(rows) - len(shown):
        print(f"  and {left_out:,} more; --all lists them")


def _row(variable: Variable) -> tuple[str, ...]:
    kind = "" if variable.type == "real" else variable.type
    tunable = "tunable" if variable.causality == "parameter" and variable.tunable else ""
    stated = variable.causality == "input" or (variable.settable and variable.start is not None)
    resting = value_words(variable.resting_value, variable) if stated else ""
    values = printing.declared_values(variable)
    return variable.name, f"{kind} {tunable}".strip(), unit_of(variable), resting, values, variable.description


def _effects(causes: Sequence[Variable], outputs: Sequence[Variable], project: Project, everything: bool) -> int:
    if not (causes and outputs):
        print(f"\nThere is nothing to simulate: no {'output' if causes else 'input or parameter'} is a number.")
        return 0
    bench, (interface, defaults) = project.bench, project.model()
    simulation = probed(defaults, bench, interface)
    stop_time = simulation.stop_time or 0.0
    print("\nEffects of raising one variable")
    labelled(
        "Runs", [f"{stop_time:g} s in steps of {simulation.step_size:g} s; inputs change at {STEP_AT * stop_time:g} s"]
    )
    labelled("Engine", [bench.runner.engine])
    stepped = causes if everything else causes[:_MOST_STEPPED]
    answered = False
    for influence in influences(stepped, outputs, bench, interface, simulation):
        _influence(influence, everything)
        answered |= bool(influence.effects)
    if left_out := len(causes) - len(stepped):
        print(f"\n  {left_out:,} more were not tried; choose with --inputs, or try them with --all")
    print("\nThis is what the model does. What it should do is for the specification to say.")
    return 0 if answered else 1


def _influence(influence: Influence, everything: bool) -> None:
    print(f"\n  {printing.one_line(influence.variable.name)}")
    for effect in get_args(Effect):
        names = [name for name, seen in influence.effects.items() if seen == effect]
        labelled(effect, [listing(names, None if everything else _MOST_NAMES)] if names else [], 4)
    labelled("trouble", [influence.trouble] if influence.trouble else [], 4)
