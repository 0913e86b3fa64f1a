"""Compares the interfaces of two builds of a model."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace

from pytest_fmu_mt import units
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.model.variables import Interface, Value, Variable
from pytest_fmu_mt.traceability.inspection.facts import a, limits, span, units_differ
from pytest_fmu_mt.traceability.inspection.findings import Aspect, Disagreement, Inspection, pair_by_likeness


def compare_builds(old: Interface, new: Interface, baseline: str) -> Inspection:
    """Local variables are no part of an interface, unless one build shows them."""
    before, after = (
        {name: variable for name, variable in each.variables.items() if variable.causality != "local"}
        for each in (old, new)
    )
    lost = [name for name in before if name not in new.variables]
    added = [name for name in after if name not in old.variables]
    renamed: dict[str, str] = {}
    for causality in ("input", "output", "parameter"):
        gone, come = (
            [n for n in lost if before[n].causality == causality],
            [n for n in added if after[n].causality == causality],
        )
        renamed |= pair_by_likeness(gone, come)
        for name in (name for name in gone if name not in renamed and before[name].description):
            twins = [n for n in come if replace(before[name], name=n) == after[n] and n not in renamed.values()]
            renamed |= {name: twins[0]} if len(twins) == 1 else {}
    found: list[tuple[Aspect, str, str]] = []
    for name in lost:
        if name in renamed:
            found.append(("renamed", name, f"{name} is now called {renamed[name]}"))
        else:
            found.append(("missing", name, f"the {before[name].causality} {name} is gone"))
    found += [("extra", n, f"the {after[n].causality} {n} is new") for n in added if n not in renamed.values()]
    shared = {name: name for name in (*before, *after) if name in old.variables and name in new.variables} | renamed
    for was, now in shared.items():
        found += [(aspect, now, text) for aspect, text in _changes(old.variables[was], new.variables[now])]
    return Inspection(tuple(Disagreement(*each, baseline) for each in found), len(shared))


def _changes(old: Variable, new: Variable) -> Iterator[tuple[Aspect, str]]:
    name = new.name
    if old.causality != new.causality:
        yield "direction", f"{name} was {a(old.causality)}, and is now {a(new.causality)}"
    if old.type != new.type:
        yield "type", f"{name} was {old.type}, and is now {new.type}"
    elif any(new.items.get(item) != number for item, number in old.items.items()):
        yield "type", f"the items of {name} were {dict(old.items)}, and are now {dict(new.items)}"
    is_unknown = (
        old.unit and new.unit and old.unit != new.unit and not units.is_unit(old.unit) and not units.is_unit(new.unit)
    )
    if is_unknown or (old.unit and units_differ(old.unit, new, scale_counts=True)):
        yield "unit", f"{name} was in {old.unit}, and is now in {new.unit}"
    if any(_differs(was, now, old, new) for was, now in zip(limits(old), limits(new), strict=True)):
        yield "range", f"{name} had the range {span(old)}, and now has {span(new)}"
    if new.causality == "parameter" and _differs(old.start, new.start, old, new):
        yield "default", f"the default of {name} was {_start(old)}, and is now {_start(new)}"


def _start(variable: Variable) -> str:
    start = variable.start
    return repr(start) if isinstance(start, str) else f"{start:.10g} {variable.unit or ''}".strip()


def _differs(was: Value | None, now: Value | None, old: Variable, new: Variable) -> bool:
    if was is None or now is None:
        return False
    if isinstance(was, str) or isinstance(now, str):
        return was != now
    if math.isnan(was) and math.isnan(now):
        return False
    try:
        was = units.convert(was, old.unit, new) if old.unit and new.unit and old.unit != new.unit else was
    except MtError:
        return False  # the unit is reported
    return not math.isclose(was, now, rel_tol=1e-6)
