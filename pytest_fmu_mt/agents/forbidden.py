"""Tells a proposal that the FMU's declared range wrongly forbids from one that has a wrong number."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from pytest_fmu_mt.english.numbers import Figures
from pytest_fmu_mt.errors import InputError
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.mr import MetamorphicRelation, Plain, Requirement, Signal
from pytest_fmu_mt.store.leaves import range_fault
from pytest_fmu_mt.store.mr_file import read_mr


def called_beyond_declared(written: Plain, interface: Interface, requirements: Mapping[str, Requirement]) -> list[str]:
    """The variables that a proposal takes past the FMU's range, if its requirements name every such value."""
    bounded = [
        v for v in (*interface.inputs, *interface.parameters) if v.settable and v.operating_range != (None, None)
    ]
    try:
        mr = read_mr({"id": "MR", **written, "beyond_declared": [v.name for v in bounded]}, interface)
    except InputError:
        return []
    quoted = Figures.in_text(requirements[id].quote for id in mr.requirements if id in requirements)
    forbidden = [(variable, value) for variable in bounded for value in _forbidden_values(mr, variable)]
    names = sorted({variable.name for variable, _ in forbidden})
    if not (names and all(quoted.has(value, variable) for variable, value in forbidden)):
        return []
    try:
        read_mr({"id": "MR", **written, "beyond_declared": names}, interface)
    except InputError:  # a relative change leads another variable out of its range
        return []
    return names


def _forbidden_values(mr: MetamorphicRelation, variable: Variable) -> Iterator[float]:
    """Those that it states, and the nearer end of a range that lies wholly outside."""
    least, most = variable.operating_range
    low, high = mr.ranges.get(variable.name, (None, None))
    checks: list[tuple[object, tuple[float | None, float | None]]] = [(low, (None, most)), (high, (least, None))]
    for entry in (mr.template.given.get(variable.name), mr.template.when.get(variable.name)):
        stated = (
            (entry.initial, entry.to, *(value for _, value in entry.points or ()))
            if isinstance(entry, Signal)
            else (entry,)
        )
        checks += [(value, (least, most)) for value in stated]
    for value, bounds in checks:
        if isinstance(value, int | float) and range_fault(value, bounds, variable, ""):
            yield value
