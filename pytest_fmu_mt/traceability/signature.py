"""The part of an FMU's interface that relations rely on, as requirements.yaml records it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.expressions import Expression
from pytest_fmu_mt.relations.mr import MetamorphicRelation, Signal


def signature(interface: Interface, relations: Iterable[MetamorphicRelation]) -> dict[str, str]:
    names = {variable.name for variable in (*interface.inputs, *interface.outputs)}
    names.update(name for mr in relations for name in variables_of(mr))
    return {name: _describe(interface.variables[name]) for name in sorted(names) if name in interface.variables}


def interface_changes(recorded: Mapping[str, str], interface: Interface) -> dict[str, str]:
    """Per variable that is not as recorded, the difference in words. Nothing differs from an empty record."""
    changes = {}
    for name, before in recorded.items():
        variable = interface.variables.get(name)
        if variable is None:
            changes[name] = f"the FMU no longer has {name}"
        elif not _agree(before, _describe(variable)):
            changes[name] = f"{name} was '{before}' and is now '{_describe(variable)}'"
    for variable in (*interface.inputs, *interface.outputs) if recorded else ():
        if variable.name not in recorded:
            changes[variable.name] = f"the FMU has a new {variable.causality}, {variable.name}"
    return changes


def variables_of(mr: MetamorphicRelation) -> set[str]:
    return set(_names(mr))


def _names(mr: MetamorphicRelation) -> Iterator[str]:
    yield from mr.ranges
    values: list[object] = [*mr.assume]
    for case in (mr.template, *mr.tests):
        yield from (*case.given, *case.when, *(expectation.output for expectation in case.then))
        values += [signal.to for signal in (*case.given.values(), *case.when.values()) if isinstance(signal, Signal)]
        values += [option for expectation in case.then for option in expectation.options.values()]
    yield from (name for value in values if isinstance(value, Expression) for name in value.names)


def _describe(variable: Variable) -> str:
    return " ".join(filter(None, (variable.causality, variable.type, variable.unit)))


def _agree(before: str, now: str) -> bool:
    """A unit that only one side knows is no difference, since model.yaml may gain or lose it."""
    return all(one == other for one, other in zip(before.split(" ", 2), now.split(" ", 2), strict=False))
