"""The paper's mutants: one recorded follow-up output of one test is altered."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping

import numpy as np

from pytest_fmu_mt.model.runs import Series
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.mutation.scores import Fate, Mutant
from pytest_fmu_mt.mutation.sets import mutation_set
from pytest_fmu_mt.mutation.subjects import Subject, Trial, differs, seed_from
from pytest_fmu_mt.mutation.targets import mutable

# Takes the output's name and every judged output; returns those that it alters, or nothing if it does not apply.
Operator = Callable[[str, Mapping[str, Series], "np.random.Generator"], dict[str, Series]]
_DISTRIBUTION_INDEX = 20


def mirror(output: str, signals: Mapping[str, Series], _: np.random.Generator) -> dict[str, Series]:
    return {output: 2 * signals[output][0] - signals[output]}


def crossover(output: str, signals: Mapping[str, Series], rng: np.random.Generator) -> dict[str, Series]:
    others = [name for name in signals if name != output]
    if not others:
        return {}
    other, site = others[rng.integers(len(others))], rng.integers(1, len(signals[output]))
    return {
        output: np.concatenate([signals[output][:site], signals[other][site:]]),
        other: np.concatenate([signals[other][:site], signals[output][site:]]),
    }


def polynomial(output: str, signals: Mapping[str, Series], rng: np.random.Generator) -> dict[str, Series]:
    values = signals[output]
    low, high = values.min(), values.max()
    centred = 2 * rng.random(len(values)) - 1
    shift = np.copysign(1 - (1 - np.abs(centred)) ** (1 / (_DISTRIBUTION_INDEX + 1)), centred)
    return {output: np.clip(values + shift * (high - low), low, high)}


OPERATORS: dict[str, Operator] = {"mirror": mirror, "crossover": crossover, "polynomial": polynomial}


@mutation_set("paper", 1)
def paper_mutants(trial: Trial) -> list[Mutant]:
    mutants = [mutant for each in trial.subjects() for mutant in _mutants_of(each, trial.interface, trial.bench.seed)]
    return sorted(mutants, key=lambda mutant: list(OPERATORS).index(mutant.operator))


def _fitted(
    operator: Operator,
    variable: Variable,
    variables: Mapping[str, Variable],
    signals: Mapping[str, Series],
    rng: np.random.Generator,
) -> dict[str, Series]:
    """Apply an operator so that each output keeps values of its type. The mirror of a Boolean is its opposite."""
    output = variable.name
    if variable.type == "boolean" and operator is mirror:
        return {output: 1 - signals[output]}
    if variable.type in ("boolean", "enumeration") and operator is not crossover:
        return {}
    alike = {n: signals[n] for n, v in variables.items() if (v.type, v.items) == (variable.type, variable.items)}
    altered = operator(output, alike, rng)
    return altered if variable.type == "real" else {name: np.round(values) for name, values in altered.items()}


def _mutants_of(subject: Subject, interface: Interface, seed: int) -> Iterator[Mutant]:
    then = subject.experiment.case.then
    variables = {v.name: v for v in mutable(interface.variables[expectation.output] for expectation in then)}
    signals = {name: subject.runs[subject.last_run][name] for name in variables}
    evidence = {output: subject.evidence(output, interface) for output in signals}
    rng = np.random.default_rng(seed_from(seed, subject.name))
    for output in signals:
        unchanged = evidence[output].changed_from
        for name, operator in OPERATORS.items():
            if not (altered := _fitted(operator, variables[output], variables, signals, rng)):
                continue
            # Altering one run before the change would break any comparison, whatever the MR says.
            for target, values in altered.items():
                values[:unchanged] = signals[target][:unchanged]
            fate: Fate = "equivalent"
            kinds: set[str] = set()
            if any(differs(values, signals[target], evidence[target].floor) for target, values in altered.items()):
                exposed = {id(r): r for target in altered for r in subject.expectations_on[target]}
                kinds = subject.violated(exposed.values(), subject.with_followup(altered), interface)
                fate = "killed" if kinds else "survived"
            yield Mutant(name, output, fate, subject.name, tuple((subject.mr, kind) for kind in sorted(kinds)))
