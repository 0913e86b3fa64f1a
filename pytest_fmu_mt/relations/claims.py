"""What an MR claims, apart from how it is written."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.expressions.logic import both
from pytest_fmu_mt.relations.expressions.program import Expression, Number
from pytest_fmu_mt.relations.kinds import KINDS
from pytest_fmu_mt.relations.mr import Expectation, MetamorphicRelation, Signal, Tolerance
from pytest_fmu_mt.relations.signals import pattern_name
from pytest_fmu_mt.relations.tautology import is_never_true

Pairs = frozenset[tuple[str, Hashable]]


@dataclass(frozen=True)
class Claim:
    """One expectation, with the change and the conditions under which it is made."""

    changes: tuple[tuple[str, int, str | None], ...]  # variable, sign, and the pattern where it matters
    output: str
    kind: str
    options: Pairs
    conditions: Pairs  # `ranges` and `assume`
    given: Pairs = frozenset()
    details: Pairs = frozenset()  # the tolerance, and the sizes of the changes
    # What `given` holds at its nominal value. That narrows the tests, and makes no other claim.
    pinned: frozenset[str] = field(default=frozenset(), compare=False)
    # The signs that it allows follow-up minus seed to have in the end; empty if it does not say.
    signs: frozenset[int] = field(default=frozenset(), compare=False)
    # Of a `whenever`: its condition and its response.
    demand: tuple[Expression, Expression] | None = field(default=None, compare=False)

    @property
    def gist(self) -> Claim:
        """The claim at any operating point, size and tolerance."""
        return replace(self, given=frozenset(), details=frozenset())

    def contradicts(self, other: Claim) -> bool:
        if (self.changes, self.output, self.conditions) != (other.changes, other.output, other.conditions):
            return False
        if self.given == other.given and self.demand and other.demand:
            (condition, response), (other_condition, other_response) = self.demand, other.demand
            return condition.steps == other_condition.steps and is_never_true(both(response, other_response).steps)
        return self.given == other.given and bool(self.signs and other.signs and not self.signs & other.signs)


def claims_of(mr: MetamorphicRelation, interface: Interface) -> frozenset[Claim]:
    case = mr.template
    variables = interface.variables
    signs = {name: _sign(signal, case.given.get(name), variables[name]) for name, signal in sorted(case.when.items())}
    given = frozenset((name, value) for name, value in case.given.items() if value != variables[name].resting_value)
    conditions = frozenset([*mr.ranges.items(), *(("assume", "".join(e.text.split())) for e in mr.assume)])
    sizes = frozenset((name, size) for name, signal in case.when.items() if (size := _size(signal)))
    held = {name for name, variable in variables.items() if variable.settable and name not in case.when}

    def claim(expectation: Expectation) -> Claim:
        options = dict(expectation.options)
        tolerance = _stated_tolerance(expectation.kind, options.pop("tolerance", None))
        if "during" in options and options["during"].name == "after_start":
            del options["during"]  # generation adds it to what a proposal claims of the whole run
        declared, mirror = KINDS[expectation.kind].options, KINDS[expectation.kind].mirror
        options = {key: value for key, value in options.items() if value or declared[key].type != "time"}
        symmetric = mirror and "factor" not in options and not dict(given).keys() & signs.keys()
        flip = -1 if symmetric and next(filter(None, signs.values()), 1) < 0 else 1
        kind = mirror if mirror and flip < 0 else expectation.kind
        return Claim(
            tuple((name, sign * flip, _pattern(case.when[name], expectation.kind)) for name, sign in signs.items()),
            variables[expectation.output].alias_of or expectation.output,
            kind,
            _pairs(options),
            conditions,
            given,
            sizes | _pairs({"tolerance": tolerance} if tolerance else {}),
            frozenset(case.given.keys() - dict(given).keys()),
            frozenset(_final_signs(kind, options, tolerance, held)),
            (options["condition"], options["response"]) if options.keys() >= {"condition", "response"} else None,
        )

    return frozenset(map(claim, case.then))


def covers(claims: frozenset[Claim], others: frozenset[Claim]) -> bool:
    """Whether tests of `claims` leave nothing for tests of `others` to add."""
    return all(any(claim == other and claim.pinned <= other.pinned for claim in claims) for other in others)


def contradicted_outputs(claims: frozenset[Claim], others: frozenset[Claim]) -> list[str]:
    return sorted({claim.output for claim in claims for other in others if claim.contradicts(other)})


def _final_signs(kind: str, options: Mapping[str, Any], tolerance: Tolerance | None, held: set[str]) -> set[int]:
    if "while" in options:
        return set()
    if level := KINDS[kind].final_level:  # both runs end at one level, unless the change can move that level
        return {0} if level in options and getattr(options[level], "names", set()) <= held else set()
    ends_early = "during" in options and options["during"].end is not None
    return set() if tolerance or ends_early else set(KINDS[kind].signs)


def _pairs(options: Mapping[str, Any]) -> Pairs:
    return frozenset((name, _meaning(value)) for name, value in options.items())


def _meaning(value: Hashable) -> Hashable:
    """An option's value without its round-off, or its spaces, brackets and choice of units."""
    if isinstance(value, Expression):
        return tuple(_meaning(step.value) if isinstance(step, Number) else step for step in value.steps)
    return float(f"{value:.9g}") if isinstance(value, float) else value


def _stated_tolerance(kind: str, tolerance: Tolerance | None) -> Tolerance | None:
    """The tolerance that an MR asks for: None for the default, also where that has been written out with a floor."""
    return None if tolerance is None or tolerance.relative == KINDS[kind].default_tolerance else tolerance


def _pattern(signal: Signal, kind: str) -> str | None:
    """The pattern, if it matters: None for a step, and for a ramp where the claim is not about the way there."""
    name = pattern_name(signal)
    return None if name in ("step", "constant") or (name == "ramp" and KINDS[kind].signs) else name


def _size(signal: Signal) -> Hashable:
    size = (signal.to, signal.by, signal.factor, signal.at_least, signal.points)
    return size if any(part is not None for part in size) else None


def _sign(signal: Signal, seed: object, variable: Variable) -> int:
    if signal.direction:
        return 1 if signal.direction == "increase" else -1
    start = variable.resting_value if seed is None else seed
    if signal.by is not None:
        difference = signal.by
    elif signal.factor is not None:
        difference = signal.factor - 1
    elif isinstance(signal.to, float | int) and isinstance(start, float | int):
        difference = signal.to - start
    else:
        return 0
    return (difference > 0) - (difference < 0)
