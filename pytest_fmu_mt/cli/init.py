"""`fmu-mt init`. What it writes comes from the FMU's description; only the horizon and the step are simulated."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

from pytest_fmu_mt.campaign.project import Project
from pytest_fmu_mt.cli.inspect import probed
from pytest_fmu_mt.cli.printing import declared_values, one_line
from pytest_fmu_mt.engine.influence import STEP_AT, usual_range
from pytest_fmu_mt.engine.rounding import up_to_multiple
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.files import write_atomically
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.mr import FORMAT_VERSION, Simulation
from pytest_fmu_mt.relations.words import unit_of, value_words
from pytest_fmu_mt.store.folder import mr_files, own_file
from pytest_fmu_mt.store.yaml_text import inline, scalar

_MOST_DESCRIBED = 40  # inputs, and outputs
_MOST_JUDGED = 5
_RUNAWAY = 1e15

_MODEL = """\
# What the specification says of the variables. The comments repeat what the FMU declares. For example:
#   {example}: {{name: its name in the document, range: [0, 10], nominal: 5, setpoint: false}}
version: {version}
{simulation}
variables:
{variables}
"""

_MR = """\
# A start, not yet a test of your requirements. {start}
# State under `then` what the specification demands, such as eventually_increases, equal_to or
# {{relation: settles_within, seconds: 60}}. Never copy it from what the model does: a faulty model would then pass.
version: {version}
id: MR001
scenario: {scenario}
status: draft
{simulation}when:
  {cause}: {change}
then:
{expectations}
"""
_FOUND = "simulation: {}  # found by simulating; relations may give their own"
_GUESSED = "# simulation: {}  # a guess, which simulating did not confirm; state your own"
_OWED = "It asks only what every model owes: outputs that keep to their declared limits, and do not run away."
_UNFINISHED = "It is an error until each TODO is replaced."


def run(arguments: Namespace, project: Project) -> int:
    interface, stated = project.model()
    model_file, existing = own_file(project.path, "model"), mr_files(project.path)
    texts: dict[Path, str] = {}
    simulation, guessed = stated, False
    if not (model_file.exists() and existing):
        with project:
            simulation = probed(stated, project.bench, interface)
            guessed = bool(project.bench.doubts)
    if not model_file.exists():
        texts[model_file] = _model(interface, simulation, guessed)
    if not existing:
        own_settings = model_file.exists() and simulation != stated and not guessed
        texts[project.path / "MR001.mr.yaml"] = _mr(interface, simulation, own_settings)
    for path in dict.fromkeys([model_file, *existing[:1], *texts]):
        if path in texts:
            write_atomically(path, texts[path])
        print(f"{'wrote' if path in texts else 'kept '} {path}")
    if not existing:
        folder = f" --mt-dir {_argument(project.path)}" if arguments.mt_dir else ""
        command = f"pytest --fmu {_argument(project.paths.fmu)}{folder}"
        print(f"State in MR001 what the specification expects, then run: {command}")
    return 0


def _argument(path: Path) -> str:
    return f'"{path}"' if " " in str(path) else str(path)


def _simulation(simulation: Simulation) -> str:
    return inline({"stop_time": simulation.stop_time, "step_size": simulation.step_size})


def _model(interface: Interface, simulation: Simulation, guessed: bool) -> str:
    lines: list[str] = []
    for group in (interface.inputs, interface.outputs):
        lines += map(_variable_line, group[:_MOST_DESCRIBED])
        if len(group) > _MOST_DESCRIBED:
            lines.append(f"  # and {len(group) - _MOST_DESCRIBED:,} more, which need an entry only to add a fact")
    example = scalar(interface.inputs[0].name) if interface.inputs else "variable"
    settings = (_GUESSED if guessed else _FOUND).format(_simulation(simulation))
    return _MODEL.format(example=example, version=FORMAT_VERSION, simulation=settings, variables="\n".join(lines))


def _variable_line(variable: Variable) -> str:
    """A variable's entry. Its bounds stay a comment: as `range` they would claim to be the operating range."""
    start = (
        f"starts at {value_words(variable.start, variable)}" if variable.settable and variable.start is not None else ""
    )
    declared = [variable.causality, declared_values(variable), start, variable.description]
    facts = {"unit": variable.unit} if unit_of(variable) else {}
    return f"  {scalar(variable.name)}: {inline(facts)}  # {one_line('; '.join(filter(None, declared)))}"


def _can_change(variable: Variable) -> bool:
    return variable.settable and variable.type != "string" and usual_range(variable).width > 0


def _mr(interface: Interface, simulation: Simulation, own_settings: bool) -> str:
    causes = [variable for variable in (*interface.inputs, *interface.parameters) if _can_change(variable)]
    effects = [variable for variable in interface.outputs if variable.type != "string"] or [
        variable for variable in interface.variables.values() if _is_internal_number(variable)
    ]
    if not (causes and effects):
        lacking = "numeric output" if causes else "input or parameter that a test can change"
        raise MtError(f"{interface.model_identifier} has no {lacking}, so no relation can be written for it")
    cause = next((variable for variable in causes if variable.tunable), causes[0])
    if cause.tunable:
        step = simulation.step_size or 1.0
        at = up_to_multiple(STEP_AT * (simulation.stop_time or 0.0), step)
        start, scenario = _OWED, f"The outputs stay within their limits when {cause.name} changes"
        entry = inline({"pattern": "step", "at": at})
    else:
        start, scenario, entry = _UNFINISHED, f"The effect of a larger {cause.name}", "increase"
    demands = {v.name: inline(_within_limits(v)) if cause.tunable else "TODO" for v in effects[:_MOST_JUDGED]}
    return _MR.format(
        start=start,
        version=FORMAT_VERSION,
        scenario=scalar(scenario),
        simulation=f"simulation: {_simulation(simulation)}\n" if own_settings else "",
        cause=scalar(cause.name),
        change=entry,
        expectations="\n".join(f"  {scalar(name)}: {demand}" for name, demand in demands.items()),
    )


def _within_limits(output: Variable) -> dict[str, str | float]:
    low = -_RUNAWAY if output.minimum is None else output.minimum
    return {"relation": "bounded", "min": low, "max": _RUNAWAY if output.maximum is None else output.maximum}


def _is_internal_number(variable: Variable) -> bool:
    return variable.causality == "local" and variable.alias_of is None and variable.type != "string"
