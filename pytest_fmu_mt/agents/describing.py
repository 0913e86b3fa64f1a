"""Brings what the documents say of the variables into model.yaml, without changing what a person stated there."""

from __future__ import annotations

import json
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from typing import Any

from pytest_fmu_mt.engine.rounding import tidy
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.limits import Limits
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.mr import Plain, Simulation
from pytest_fmu_mt.store import splicing
from pytest_fmu_mt.store.model_file import read_model
from pytest_fmu_mt.store.writing import dump_model
from pytest_fmu_mt.store.yaml_text import inline
from pytest_fmu_mt.traceability.ownership import Existing

ASSUMED_NOMINAL = "# Assumed: `nominal` is the middle of the range, since the FMU starts this input outside it."
_ASSUMED_KEY = "nominal_assumed"  # beside the variable's facts under `described`
# Each key of an entry, and the fields of the Variable that it sets.
_FIELDS = {
    "name": ("spec_name",),
    "unit": ("unit",),
    "range": ("minimum", "maximum", "range_stated", "wider_range"),
    "nominal": ("nominal",),
    "setpoint": ("setpoint",),
    "noise_floor": ("noise_floor",),
}


@dataclass(frozen=True)
class _Fact:
    name: str
    key: str


@dataclass(frozen=True)
class Description:
    interface: Interface  # the one that the MRs will be read with
    variables: Plain  # for a new model.yaml
    edited_text: str | None  # the model.yaml that is there, if facts were written into it
    changed: frozenset[str]  # the variables whose facts in that file change
    nominals_assumed: Mapping[str, bool]  # per entry that got a nominal value
    described: Mapping[str, str]  # all that generation has ever put into model.yaml


def describe(
    existing: Existing,
    variables: Plain,
    known: Collection[str],
    bare: Interface,
    limits: Limits,
    warn: Callable[[str], None],
) -> Description:
    """Merge the documents' facts into model.yaml. A `known` variable that has no entry was removed by a person."""
    return _Describer(existing, variables, bare, limits, warn).describe(known)


def model_text(description: Description, defaults: Simulation | None, *, create: bool) -> str | None:
    """The text of a new model.yaml, or of the one that is there if it changes."""
    simulation = {"stop_time": defaults.stop_time, "step_size": defaults.step_size} if defaults else {}
    text = (
        dump_model({"simulation": simulation, "variables": description.variables})
        if create
        else description.edited_text
    )
    for name, assumed in description.nominals_assumed.items():
        text = text and splicing.set_comment(text, name, ASSUMED_NOMINAL, assumed)
    return text


class _Describer:
    def __init__(
        self, existing: Existing, variables: Plain, bare: Interface, limits: Limits, warn: Callable[[str], None]
    ) -> None:
        self._bare, self._limits, self._warn, self._file = bare, limits, warn, existing.model_path.name
        self._text = existing.text_of(existing.model_path)
        self._edited: str | None = None
        self.interface = existing.folder.interface
        self._written = _written_before(existing) if self._text is not None else {}
        stated = self._described(variables)
        middles = {name: _middle(stated.variables[name]) for name in variables if self._needs_nominal(name, stated)}
        self._assumed = set(middles)
        self._variables = variables | {name: variables[name] | {"nominal": middle} for name, middle in middles.items()}
        self._wanted = self._described(self._variables)

    def describe(self, known: Collection[str]) -> Description:
        if self._text is None:
            self.interface = self._wanted
            written = [_Fact(name, key) for name, facts in self._variables.items() for key in facts]
        else:
            written = self._update([fact for fact in self._differences() if self._is_free(fact, known)])
            self._report_differences()
        written = [fact for fact in written if fact.key != "name"]
        for fact in written:
            self._note(fact)
        changed = frozenset(fact.name for fact in written if self._text is not None)
        assumed = {self._entry(fact.name): fact.name in self._assumed for fact in written if fact.key == "nominal"}
        described = {name: json.dumps(facts, ensure_ascii=False) for name, facts in sorted(self._written.items())}
        return Description(self.interface, self._variables, self._edited, changed, assumed, described)

    def _needs_nominal(self, name: str, stated: Interface) -> bool:
        variable = stated.variables[name]
        rest, low, high = variable.resting_value, variable.minimum, variable.maximum
        if variable.causality != "input" or variable.nominal is not None or not variable.range_stated:
            return False
        if variable.type not in ("real", "integer") or isinstance(rest, str) or low is None or high is None:
            return False
        return not low <= rest <= high or self._was_assumed(name)

    def _was_assumed(self, name: str) -> bool:
        """Whether generation assumed its nominal value. Files of 0.1.0 say so by the comment alone."""
        noted = _ASSUMED_KEY in self._written.get(name, {})
        return noted or ASSUMED_NOMINAL in splicing.comments_on(self._text or "", self._entry(name))

    def _note(self, fact: _Fact) -> None:
        facts = self._written.setdefault(fact.name, {})
        facts[fact.key] = self._value(fact)
        if fact.key == "nominal" and fact.name in self._assumed:
            facts[_ASSUMED_KEY] = True
            self._warn(
                f"{fact.name} starts outside its range and the specification gives no nominal value; "
                f"{self._value(fact):g}, the middle, is assumed in {self._file}"
            )
        elif fact.key == "nominal":
            facts.pop(_ASSUMED_KEY, None)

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
        left = {name: {k: v for k, v in facts.items() if k != _ASSUMED_KEY} for name, facts in self._written.items()}
        with suppress(MtError):  # the FMU may have changed since
            return self._described({name: facts for name, facts in left.items() if name in self._variables})
        return self._bare

    def _update(self, facts: list[_Fact]) -> list[_Fact]:
        """Write all at once, since a new range may need its new nominal value; failing that, as many as fit."""
        by_variable = [list(group) for _, group in groupby(facts, lambda fact: fact.name)]
        written: list[_Fact] = []
        for group in (facts, *by_variable, *([fact] for fact in facts)):
            if group and group[0] not in written and self._write(group):
                written += group
        return written

    def _write(self, facts: Sequence[_Fact]) -> bool:
        """Write the facts, if the file then reads as it did but for them."""
        text = self._edited or self._text or ""
        expected: dict[str, Plain] = {}
        with suppress(MtError):
            for fact in facts:
                text = splicing.set_fact(text, self._entry(fact.name), fact.key, self._value(fact))
                expected.setdefault(self._base(fact.name), {}).update(_fields(self._wanted, fact))
            found, _ = splicing.read_text_with(text, lambda path: read_model(path, self._bare, self._limits))
            before = self.interface.variables
            if all(v == replace(before[n], **expected.get(self._base(n), {})) for n, v in found.variables.items()):
                self._edited, self.interface = text, found
                return True
        return False

    def _report_differences(self) -> None:
        for fact in self._differences():
            if fact.key != "name" and not (fact.key == "nominal" and fact.name in self._assumed):
                stated = f"{fact.key}: {inline(self._value(fact))}"
                self._warn(f"{self._file} is kept, but the specification gives {fact.name} '{stated}'")

    @cached_property
    def _entries(self) -> list[str]:
        return [name for name in splicing.described_variables(self._text or "") if name in self._bare.variables]

    def _entry(self, name: str) -> str:
        """The key under which the file describes the variable, which may be an alias."""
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


def _written_before(existing: Existing) -> Plain:
    """What generation wrote into model.yaml. Where that is unknown, a value counts as a person's."""
    listed = existing.folder.requirements
    with suppress(ValueError, TypeError):
        return {name: dict(json.loads(facts)) for name, facts in (listed.described if listed else {}).items()}
    return {}
