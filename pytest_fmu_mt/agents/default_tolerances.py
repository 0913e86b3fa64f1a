"""Writes a new MR's default tolerances into its file, so that a reviewer sees them."""

from __future__ import annotations

from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.kinds import KINDS
from pytest_fmu_mt.relations.mr import MetamorphicRelation, Plain
from pytest_fmu_mt.relations.noise import NOISE_SHARE


def with_default_tolerances(written: Plain, mr: MetamorphicRelation, interface: Interface) -> Plain:
    """Write out each defaulted tolerance, and mark it as an assumption."""
    then: Plain = {}
    notes = []
    expectations = iter(mr.template.then)  # in the order in which they are written
    for output, stated in written["then"].items():
        entries = list(stated) if isinstance(stated, list) else [stated]
        for index, expectation in zip(range(len(entries)), expectations, strict=False):
            share = KINDS[expectation.kind].default_tolerance
            if share is None or "tolerance" in expectation.options:
                continue
            percent = f"{share * 100:g}%"
            notes.append(
                f"{output}: the tolerance of {expectation.kind}, {percent}, is the default; the text gives none"
            )
            # A written share of a signal that is zero allows nothing, where the default allows the noise floor.
            if floor := _floor(interface.variables[expectation.output]):
                entries[index] = _flat(entries[index]) | {"tolerance": {"absolute": floor, "relative": percent}}
        then[output] = entries if isinstance(stated, list) else entries[0]
    return written | {"then": then, "assumptions": list(dict.fromkeys([*mr.assumptions, *notes]))}


def _flat(entry: str | Plain) -> Plain:
    """An entry of `then` as {relation: kind, ...}, also if it is written `kind` or {kind: {...}}."""
    if isinstance(entry, str):
        return {"relation": entry}
    if len(entry) > 1 or "relation" in entry:
        return entry
    ((kind, options),) = entry.items()
    return {"relation": kind, **(options or {})}


def _floor(variable: Variable) -> float:
    """The noise floor, as far as the specification tells it; 0 where only a run can."""
    if variable.noise_floor is not None:
        return variable.noise_floor
    known = [abs(v) for v in (variable.minimum, variable.maximum, variable.nominal) if isinstance(v, float | int)]
    # Exporters declare the largest double where they mean no limit.
    return float(f"{NOISE_SHARE * max((v for v in known if v < 1e9), default=0.0):.2g}")
