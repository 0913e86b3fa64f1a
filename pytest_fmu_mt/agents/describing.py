"""Brings what the documents say of the variables into model.yaml, without changing what a person stated there."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from typing import Any

from pytest_fmu_mt.agents.state import State
from pytest_fmu_mt.agents.workspace import Workspace
from pytest_fmu_mt.engine.rounding import tidy
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.mr import Plain
from pytest_fmu_mt.store import splicing
from pytest_fmu_mt.store.layout import inline
from pytest_fmu_mt.store.model_file import read_model

ASSUMED_NOMINAL = "# Assumed: `nominal` is the middle of the range, since the FMU starts this input outside it."
# Each key of an entry, and the fields of the Variable that it sets.
_FIELDS = {
    "name": ("spec_name",),
    "unit": ("unit",),
    "range": ("minimum", "maximum", "range_stated"),
    "nominal": ("nominal",),
    "setpoint": ("setpoint",),
    "noise_floor": ("noise_floor",),
}


@dataclass(frozen=True)
class _Fact:
    name: str
    key: str


class Describing:
    """Fills in `state.model_text`, or `state.variables` for a new file, and notes what it wrote and what changed."""

    def __init__(self, work: Workspace, state: State, variables: Plain) -> None:
        self._work, self._state = work, state
        self._bare = work.bench.system.interface
        self._text = state.existing.text_of(state.existing.model_path)
        self.interface = state.existing.folder.interface  # the one that the MRs will be read with
        self._written = _written_before(state) if self._text is not None else {}
        stated = self._described(variables)
        middles = {name: _middle(stated.variables[name]) for name in variables if self._needs_nominal(name, stated)}
        self._assumed = set(middles)
        self._variables = variables | {name: variables[name] | {"nominal": middle} for name, middle in middles.items()}
        self._wanted = self._described(self._variables)

    def describe(self, known: Collection[str]) -> None:
        """`known` are the variables of the previous generation: if one has no entry, a person removed it."""
        state = self._state
        if self._text is None:
            state.variables, self.interface = self._variables, self._wanted
            written = [_Fact(name, key) for name, facts in self._variables.items() for key in facts]
        else:
            written = self._update([fact for fact in self._differences() if self._is_free(fact, known)])
            self._report_differences()
            state.redescribed = {fact.name for fact in written if fact.key != "name"}
        for fact in (fact for fact in written if fact.key != "name"):
            self._written.setdefault(fact.name, {})[fact.key] = self._value(fact)
            if fact.key == "nominal":
                self._mark_nominal(fact)
        state.described = {name: json.dumps(facts, ensure_ascii=False) for name, facts in sorted(self._written.items())}

    def _needs_nominal(self, name: str, stated: Interface) -> bool:
        variable = stated.variables[name]
        rest, low, high = variable.resting_value, variable.minimum, variable.maximum
        if variable.causality != "input" or variable.nominal is not None or not variable.range_stated:
            return False
        if variable.type not in ("real", "integer") or isinstance(rest, str) or low is None or high is None:
            return False
        return not low <= rest <= high or ASSUMED_NOMINAL in splicing.comments_on(self._text or "", self._entry(name))

    def _mark_nominal(self, fact: _Fact) -> None:
        assumed = fact.name in self._assumed
        self._state.nominals_assumed[self._entry(fact.name)] = assumed
        if assumed:
            self._work.warn(
                f"{fact.name} starts outside its range and the specification gives no nominal value; "
                f"{self._value(fact):g}, the middle, is assumed in {self._state.existing.model_path.name}"
            )

    def _differences(self) -> Iterator[_Fact]:
        for fact in (_Fact(name, key) for name, facts in self._variables.items() for key in facts if key in _FIELDS):
            if _fields(self._wanted, fact) != _fields(self.interface, fact):
                yield fact

    def _is_free(self, fact: _Fact, known: Collection[str]) -> bool:
        """Whether the file says just what generation left there, be that nothing."""
        entry = self._entry(fact.name)
        if entry not in self._entries and self._base(entry) in known:
            return False
        unit = _Fact(fact.name, "unit")
        if fact.key not in ("name", "unit", "setpoint") and unit in self._differing and not self._is_free(unit, known):
            return False  # its bare numbers would be read in another unit
        # An extractor may word a name differently each time, so one is only ever filled in.
        return _fields(self.interface, fact) == _fields(self._bare if fact.key == "name" else self._as_left, fact)

    @cached_property
    def _differing(self) -> set[_Fact]:
        return set(self._differences())

    @cached_property
    def _as_left(self) -> Interface:
        with suppress(MtError):  # the FMU may have changed since
            return self._described({name: facts for name, facts in self._written.items() if name in self._variables})
        return self._bare

    def _update(self, facts: list[_Fact]) -> list[_Fact]:
        """All at once, since a new range may need its new nominal value; failing that, as many as fit."""
        by_variable = [list(group) for _, group in groupby(facts, lambda fact: fact.name)]
        written: list[_Fact] = []
        for group in (facts, *by_variable, *([fact] for fact in facts)):
            if group and group[0] not in written and self._write(group):
                written += group
        return written

    def _write(self, facts: Sequence[_Fact]) -> bool:
        """Only if the file then reads as it did, but for these facts."""
        text = self._state.model_text or self._text or ""
        expected: dict[str, Plain] = {}
        with suppress(MtError):
            for fact in facts:
                text = splicing.set_fact(text, self._entry(fact.name), fact.key, self._value(fact))
                expected.setdefault(self._base(fact.name), {}).update(_fields(self._wanted, fact))
            found, _ = splicing.read_text_with(text, lambda path: read_model(path, self._bare, self._work.bench.limits))
            before = self.interface.variables
            if all(v == replace(before[n], **expected.get(self._base(n), {})) for n, v in found.variables.items()):
                self._state.model_text, self.interface = text, found
                return True
        return False

    def _report_differences(self) -> None:
        file = self._state.existing.model_path.name
        for fact in self._differences():
            if fact.key != "name" and not (fact.key == "nominal" and fact.name in self._assumed):
                stated = f"{fact.key}: {inline(self._value(fact))}"
                self._work.warn(f"{file} is kept, but the specification gives {fact.name} '{stated}'")

    @cached_property
    def _entries(self) -> list[str]:
        return [name for name in splicing.described_variables(self._text or "") if name in self._bare.variables]

    def _entry(self, name: str) -> str:
        """The file may describe it under an alias."""
        return next((entry for entry in self._entries if self._base(entry) == self._base(name)), name)

    def _base(self, name: str) -> str:
        return self._bare.variables[name].alias_of or name

    def _value(self, fact: _Fact) -> Any:
        return self._variables[fact.name][fact.key]

    def _described(self, variables: Plain) -> Interface:
        return read_model({"variables": variables}, self._bare)[0]


def _fields(interface: Interface, fact: _Fact) -> Plain:
    return {field: getattr(interface.variables[fact.name], field) for field in _FIELDS[fact.key]}


def _middle(variable: Variable) -> float:
    middle = ((variable.minimum or 0.0) + (variable.maximum or 0.0)) / 2
    return round(middle) if variable.type == "integer" else tidy(middle)


def _written_before(state: State) -> Plain:
    """What generation wrote into model.yaml. Where that is unknown, a value counts as a person's."""
    listed = state.existing.folder.requirements
    with suppress(ValueError, TypeError):
        return {name: dict(json.loads(facts)) for name, facts in (listed.described if listed else {}).items()}
    return {}
