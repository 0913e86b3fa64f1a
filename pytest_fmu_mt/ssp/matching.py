"""Proposing connections between FMUs from the names, units and types of their variables."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from pytest_fmu_mt.errors import MtError, suggest
from pytest_fmu_mt.fmu.description import Fmu
from pytest_fmu_mt.model.structure import Terminal
from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.ssp.transforms import types_fit
from pytest_fmu_mt.units import UnitError, compatible, is_unit, linear_conversion

_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+|[^\W\d_]+")
_DIRECTIONS = frozenset({"in", "out", "input", "output"})
# An input with one of these in its name is about the quantity, and is not the quantity.
_SETTINGS = frozenset({"set", "setpoint", "sp", "ref", "reference", "target", "desired", "max", "min", "limit", "init"})


@dataclass(frozen=True, eq=False)
class End:
    terminal: Terminal
    variable: Variable

    def __str__(self) -> str:
        return str(self.terminal)

    @property
    def words(self) -> list[str]:
        return [word.lower() for word in _WORD.findall(self.variable.name) if word.lower() not in _DIRECTIONS]


@dataclass(frozen=True)
class Match:
    source: End
    target: End
    reason: str


class Matcher:
    def __init__(self, fmus: Mapping[str, Fmu]) -> None:
        def ends(variables: Callable[[Fmu], Iterable[Variable]]) -> list[End]:
            return [End(Terminal(name, v.name), v) for name, fmu in fmus.items() for v in variables(fmu)]

        self.inputs, self.outputs = ends(lambda fmu: fmu.interface.inputs), ends(lambda fmu: fmu.interface.outputs)
        self.matches: dict[End, Match] = {}  # by input

    @property
    def open_inputs(self) -> list[End]:
        return [end for end in self.inputs if end not in self.matches]

    @property
    def unused_outputs(self) -> list[End]:
        used = {match.source for match in self.matches.values()}
        return [end for end in self.outputs if end not in used]

    def pair(self, text: str) -> None:
        """Connect `OUTPUT=INPUT`, written in either order."""
        known = {str(end): end for end in (*self.inputs, *self.outputs)}
        names = [name.strip() for name in text.split("=")]
        if len(names) != 2:
            raise MtError(f"--pair: write component.output=component.input, not '{text}'")
        for name in names:
            if name not in known:
                raise MtError(f"--pair {text}: there is no input or output '{name}'{suggest(name, known)}")
        source, target = sorted((known[name] for name in names), key=lambda end: end.variable.causality == "input")
        if source.variable.causality == target.variable.causality:
            raise MtError(f"--pair {text}: both are {source.variable.causality}s")
        if target in self.matches:
            raise MtError(f"--pair {text}: '{target}' is already driven by '{self.matches[target].source}'")
        if problem := misfit(source, target):
            raise MtError(f"--pair {text}: {problem}")
        self.matches[target] = Match(source, target, "given")

    def propose(self) -> None:
        """Connect what has one candidate only, by the strongest sign first. A tie is left to a person."""
        for target in self.open_inputs:
            named = [source for source in self.candidates(target, self.outputs) if _same_name(source, target)]
            if len(named) == 1:
                self.matches[target] = Match(named[0], target, "same name")
        for reason, is_sign in (("similar name", _similar_name), ("same kind of unit", _same_dimension)):
            unused = self.unused_outputs
            signals = [target for target in self.open_inputs if not _SETTINGS & set(target.words)]
            found = {t: [s for s in self.candidates(t, unused) if is_sign(s, t)] for t in signals}
            for target, sources in found.items():
                if len(sources) == 1 and sum(sources[0] in others for others in found.values()) == 1:
                    self.matches[target] = Match(sources[0], target, reason)

    def candidates(self, target: End, sources: Iterable[End]) -> list[End]:
        """The outputs of other components that are of the input's own type, and fit it."""
        others = (s for s in sources if s.terminal.block != target.terminal.block)
        return [s for s in others if s.variable.type == target.variable.type and not misfit(s, target)]

    def hint(self, target: End) -> str:
        """What a person should know about an input that is left open."""
        for source in self.outputs:
            if source.terminal.block != target.terminal.block and _same_name(source, target) and misfit(source, target):
                return f"not {source}: {misfit(source, target)}"
        others = [s for s in self.outputs if s.terminal.block != target.terminal.block and not misfit(s, target)]
        unused = self.unused_outputs
        likely = [s for s in others if _same_name(s, target)] or [s for s in others if s in unused]
        return f"could take {', '.join(map(str, likely[:3]))}{', ...' if likely[3:] else ''}" if likely else ""


def misfit(source: End, target: End) -> str | None:
    """Why the two cannot be connected as they are."""
    given, taken = source.variable, target.variable
    if not types_fit(given, taken):
        return f"the types {given.type} and {taken.type} do not fit"
    if given.type == "string":
        return "text from one component to another is not supported"
    if taken.items and not given.items.keys() <= taken.items.keys():
        return "their enumerations have different items"
    try:
        linear_conversion(given, taken)
    except UnitError as error:
        return str(error)
    return None


def _same_name(source: End, target: End) -> bool:
    return bool(source.words) and "".join(source.words) == "".join(target.words)


def _similar_name(source: End, target: End) -> bool:
    shorter, longer = sorted((set(source.words), set(target.words)), key=len)
    return any(not word.isdigit() for word in shorter) and shorter <= longer


def _same_dimension(source: End, target: End) -> bool:
    units = source.variable.unit, target.variable.unit
    return all(unit and is_unit(unit) and not compatible(unit, "1") for unit in units)
