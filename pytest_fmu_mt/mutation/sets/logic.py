"""One fault in how one output switches, in every run of every test. It needs no further simulation."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from pytest_fmu_mt.model.runs import Series, Trace
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.mutation.edge_faults import EDGE_FAULTS, EdgeFault
from pytest_fmu_mt.mutation.edges import Driver, Transition, edges, is_command, transitions
from pytest_fmu_mt.mutation.scores import Findings, Mutant
from pytest_fmu_mt.mutation.sets import mutation_set
from pytest_fmu_mt.mutation.subjects import Subject, Trial
from pytest_fmu_mt.mutation.targets import observed_targets
from pytest_fmu_mt.relations.anatomy import anatomy
from pytest_fmu_mt.relations.evidence import FOLLOWUP, SEED
from pytest_fmu_mt.relations.expressions.memory import Mask, is_true
from pytest_fmu_mt.relations.expressions.program import Expression, Load
from pytest_fmu_mt.relations.kinds import judge
from pytest_fmu_mt.relations.mr import Expectation

_Tried = list[tuple[Transition, dict[str, Findings]]]


def _targets(trial: Trial) -> list[Variable]:
    observed = observed_targets(trial.interface, trial.bench.system.interface)
    if not any(variable.is_discrete for variable in (*observed, *trial.interface.inputs)):
        return []
    return [variable for variable in observed if variable.is_discrete or is_command(variable)]


@mutation_set("logic", 4, fits=lambda trial: bool(_targets(trial)))
def logic_mutants(trial: Trial) -> list[Mutant]:
    interface, targets = trial.interface, _targets(trial)
    tried = {
        target.name: [
            (each, {name: Findings() for name, fault in EDGE_FAULTS.items() if fault.fits(each, interface)})
            for each in transitions(target)
        ]
        for target in targets
    }
    for subject in trial.subjects():
        drivers = {run: dict(_drivers(trace, interface)) for run, trace in subject.runs.items()}
        for target in targets:
            _try_faults(subject, target, tried[target.name], drivers, interface)
    return [
        _mutant(name, f"{target} {transition.words}", findings[name], EDGE_FAULTS[name])
        for name in EDGE_FAULTS
        for target, found in tried.items()
        for transition, findings in found
        if name in findings
    ]


def _mutant(operator: str, target: str, findings: Findings, fault: EdgeFault) -> Mutant:
    mutant = findings.mutant(operator, target, fault.remedy)
    if mutant.exercised or not fault.needs:
        return mutant
    return replace(mutant, remedy=f"no test saw it {fault.needs}; if it should, add: {fault.remedy}")


def _drivers(trace: Trace, interface: Interface) -> Iterator[tuple[str, Driver]]:
    """What varies in a run and may be a cause: all that is set, and the Reals that the model computes."""
    for name, values in trace.signals.items():
        variable = interface.variables[name]
        if (variable.tunable or (variable.type == "real" and not is_command(variable))) and (seen := np.ptp(values)):
            low, high = variable.minimum, variable.maximum
            width = float(seen) if low is None or high is None else high - low
            yield name, Driver(values, None if variable.is_discrete else width, variable.tunable)


def _try_faults(
    subject: Subject, target: Variable, tried: _Tried, drivers: dict[str, dict[str, Driver]], interface: Interface
) -> None:
    names = [name for name in subject.recorded if (interface.variables[name].alias_of or name) == target.name]
    if not names:
        return
    judging = [each for name in names for each in subject.expectations_on.get(name, ()) if _is_about(each, name)]
    sound = {run: trace[names[0]] for run, trace in subject.runs.items()}
    beside = [name for name in subject.recorded if name not in names and interface.variables[name].is_discrete]
    others = {run: [trace[name] for name in beside] for run, trace in subject.runs.items()}
    for transition, findings in tried:
        if not judging and all(found.exercised for found in findings.values()):
            continue
        seen = {run: edges(values, target, transition, drivers[run], others[run]) for run, values in sound.items()}
        for fault, found in findings.items() if any(seen.values()) else ():
            undecided = [each for each in judging if (subject.mr, each.kind) not in found.killers]
            if found.exercised and not undecided:
                continue
            faulty = {run: EDGE_FAULTS[fault].on(values, seen[run], drivers[run]) for run, values in sound.items()}
            if all(np.array_equal(faulty[run], sound[run]) for run in sound):
                continue
            found.exercised = True
            runs = {run: subject.runs[run].replacing(dict.fromkeys(names, values)) for run, values in faulty.items()}
            found.killers.update(
                (subject.mr, each.kind) for each in undecided if _kills(each, subject, names[0], runs, interface)
            )


def _kills(claim: Expectation, subject: Subject, name: str, runs: dict[str, Trace], interface: Interface) -> bool:
    """Whether the claim fails. If the output is in its premise too, it must fail where the fault is.

    A real fault would carry the later edges along: what starts early and then stops on time has not run too long,
    and a phase that lasts too long still ends when it is aborted.
    """
    verdict, parts = judge(claim, runs, subject.change, interface.variables[claim.output]), anatomy(claim)
    if verdict.holds or verdict.time is None or parts.trigger is None or name not in parts.trigger.names:
        return not verdict.holds
    for run, trace in runs.items():
        altered = _demanded(parts.response, name, runs, run) != _demanded(parts.response, name, subject.runs, run)
        failed = np.isin(trace.time, np.concatenate([[verdict.time], *(b.time[b.outside] for b in verdict.bands)]))
        if (failed & altered).any() or (failed[1:] & altered[:-1]).any():
            return True
    return False


def _demanded(response: Expression | None, name: str, runs: Mapping[str, Trace], run: str) -> Series | Mask:
    """The response, if it says what the output must be now; else the output itself."""
    if response is None or response.has_memory or name not in response.names:
        return runs[run][name]
    return is_true(response.evaluate(runs[run], runs[SEED], runs.get(FOLLOWUP)))


def _is_about(expectation: Expectation, name: str) -> bool:
    """Whether it demands something of the output, and does not just take it as the premise for another.

    A real fault would carry the other output along, so such a claim would not notice it.
    """
    demanded = (part for role, part in anatomy(expectation).parts if role == "response")
    return expectation.output == name or any(_demands(part, name) for part in demanded)


def _demands(response: Expression, name: str) -> bool:
    """The condition of a `captured` is a premise too: it only picks the moment at which another value is read."""

    def uses(expression: Expression) -> int:
        return sum(isinstance(step, Load) and step.name == name for step in expression.steps)

    return uses(response) > sum(uses(moment) for _, moment in response.calls("captured"))
