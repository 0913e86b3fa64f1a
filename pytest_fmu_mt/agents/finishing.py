"""Makes a new MR's file mean what the document does, and tells a reviewer of the defaults that it relies on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from pytest_fmu_mt import units
from pytest_fmu_mt.agents.provider import Brief
from pytest_fmu_mt.english.numbers import units_in
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.expressions import Expression
from pytest_fmu_mt.relations.kinds import KINDS
from pytest_fmu_mt.relations.mr import Expectation, MetamorphicRelation, Plain, Signal

_INVARIANTS = ("bounded", "follows", "holds")


def finished(written: Plain, mr: MetamorphicRelation, brief: Brief) -> Plain:
    """`written` with the keys that each expectation needs, and their reasons as assumptions."""
    then: Plain = {}
    notes: list[str] = []
    expectations = iter(mr.template.then)  # in the order in which they are written
    for output, stated in written["then"].items():
        entries = list(stated) if isinstance(stated, list) else [stated]
        for index, expectation in zip(range(len(entries)), expectations, strict=False):
            keys: Plain = {}
            during, kind = expectation.options.get("during"), expectation.kind
            if kind in _INVARIANTS and (during is None or during.name == "all"):
                keys["during"] = "after_start"  # at time 0 a discrete controller has not yet stepped
            if (share := KINDS[kind].default_tolerance) and "tolerance" not in expectation.options:
                # No number is written: a stated share is one of the whole value, offset and all.
                notes.append(
                    f"{output}: the tolerance of {kind}, {share * 100:g}%, is the default; the text gives none"
                )
            for width, note in _share_of_a_temperature(expectation, mr, brief):
                keys["tolerance"] = width
                notes.append(f"{output}: {note}")
            if keys:
                entries[index] = _flat(entries[index]) | keys
        then[output] = entries if isinstance(stated, list) else entries[0]
    return written | {"then": then, "assumptions": list(dict.fromkeys([*mr.assumptions, *notes]))}


def _share_of_a_temperature(
    expectation: Expectation, mr: MetamorphicRelation, brief: Brief
) -> Iterator[tuple[float, str]]:
    """The difference that a percentage comes to, if the document's temperatures have another zero than the FMU's."""
    variable, tolerance = brief.interface.variables[expectation.output], expectation.options.get("tolerance")
    own = units.temperature_scale(variable)
    if not (own and tolerance and tolerance.relative) or expectation.options.keys() & {"by", "about"}:
        return
    unit = _documents_unit(mr, variable, brief)
    levels = list(_levels(expectation, mr, brief.interface))
    if unit is None or not levels or abs(zero := units.convert(0.0, unit, variable)) < 1e-9:
        return
    level = max(levels, key=lambda each: abs(each - zero))
    if width := float(f"{max(tolerance.relative * abs(level - zero), tolerance.absolute):.6g}"):
        stated = (level - zero) / units.convert(1.0, unit, variable, difference=True)
        yield (
            width,
            f"{tolerance.relative * 100:g}% is taken of {stated:.6g} {unit}, which is {width:g} {variable.unit}",
        )


def _documents_unit(mr: MetamorphicRelation, variable: Variable, brief: Brief) -> str | None:
    """The unit of temperature in the cited words, else in the variable's table row, else in the documents."""
    blocks = [block for document in brief.documents for block in document.blocks]
    rows = [row for block in blocks for row in block.rows]
    names = {name.casefold() for name in (variable.name, variable.spec_name) if name}
    sources: tuple[Iterable[str], ...] = (
        (each.quote for each in brief.extraction.requirements if each.id in mr.requirements),
        (" | ".join(row) for row in rows if names.intersection(map(str.casefold, row))),
        (*(block.text for block in blocks), *(" | ".join(row) for row in rows)),
    )
    for passages in sources:
        if found := _temperature_units([unit for passage in passages for unit in units_in(passage)]):
            return found[0]
    return None


def _temperature_units(named: Sequence[tuple[str, float | None]]) -> list[str]:
    """The commonest first. A small number of kelvin is a difference, and says nothing of the scale."""
    counts: Counter[str] = Counter()
    for unit, value in named:
        scale = units.temperature_scale(Variable("", "local", unit=unit))
        if scale and (scale.absolute_zero or value is None or value > 100):
            counts[unit] += 1
    return [unit for unit, _ in counts.most_common()]


def _levels(expectation: Expectation, mr: MetamorphicRelation, interface: Interface) -> Iterator[float]:
    """What the output is expected to be, as far as the specification tells. Of several, the widest share counts."""
    stated = [expectation.options[key] for key in ("to", "expression", "min", "max") if key in expectation.options]
    for value in stated:
        if not isinstance(value, Expression):
            yield float(value)
    expressions = [value for value in stated if isinstance(value, Expression)]
    known = [each for each in expressions if all(interface.variables[name].settable for name in each.names)]
    for expression in known:
        values = {name: _values(interface.variables[name], mr) for name in expression.names}
        for end in (min, max):
            yield expression.evaluate_point({name: end(found) for name, found in values.items()})
    if not stated or len(known) < len(expressions):
        output = interface.variables[expectation.output]
        ends = (output.minimum, output.maximum) if output.range_stated else ()
        setpoints = [v.resting_value for v in interface.inputs if v.setpoint and v.unit == output.unit]
        usual = [output.nominal] if output.nominal is not None else setpoints or ends
        yield from (float(value) for value in usual if value is not None)


def _values(variable: Variable, mr: MetamorphicRelation) -> list[float]:
    """The values between which the MR's tests put a variable."""
    name, case = variable.name, mr.template
    given, change = case.given.get(name), case.when.get(name)
    values: list[object] = [variable.resting_value if given is None or isinstance(given, Signal) else given]
    if change and isinstance(change.to, float):
        values.append(change.to)
    elif change or name in mr.ranges or (given is None and variable.causality == "input" and not variable.setpoint):
        values += mr.ranges.get(name, (variable.minimum, variable.maximum) if variable.range_stated else ())
    return [float(value) for value in values if isinstance(value, int | float)] or [0.0]


def _flat(entry: str | Plain) -> Plain:
    """An entry of `then` as {relation: kind, ...}, also if it is written `kind` or {kind: {...}}."""
    if isinstance(entry, str):
        return {"relation": entry}
    if len(entry) > 1 or "relation" in entry:
        return entry
    ((kind, options),) = entry.items()
    return {"relation": kind, **(options or {})}
