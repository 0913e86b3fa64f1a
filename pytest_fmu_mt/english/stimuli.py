"""From a claim's causes and conditions to `given`, `ranges`, `assume` and `when`."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from pytest_fmu_mt.english.binding import is_set
from pytest_fmu_mt.english.levels import Formulas, convert, is_relative, plain, quoted, seconds, state_level, written
from pytest_fmu_mt.english.said import Features, Said
from pytest_fmu_mt.english.statements import Unclear
from pytest_fmu_mt.english.tokens import Amount
from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.relations.mr import Plain
from pytest_fmu_mt.units import quantities


@dataclass
class Stimulus:
    formulas: Formulas
    given: Plain = field(default_factory=dict)
    ranges: Plain = field(default_factory=dict)
    assume: list[str] = field(default_factory=list)
    when: Plain = field(default_factory=dict)
    whiles: list[str] = field(default_factory=list)  # conditions on outputs, which go on each relation
    held: set[str] = field(default_factory=set)
    fixed: dict[str, float] = field(default_factory=dict)  # `given`, as numbers
    reached: list[str] = field(default_factory=list)  # true once the follow-up's changes have their stated values
    assumptions: list[str] = field(default_factory=list)

    @property
    def has_operating_point(self) -> bool:
        """Whether a continuous input, other than a set-point, is held at a value."""
        variables = self.formulas.binder.interface.variables
        return any(variables[name].type == "real" and not variables[name].setpoint for name in self.fixed)

    def add_condition(self, condition: Said) -> None:
        features, variable = Features(condition), condition.variable
        negated = bool(features.take("negated")) != (condition.link == "unless")
        if condition["says"] == "same" or (condition["says"] == "change" and negated and not condition["sign"]):
            if not is_set(variable):
                raise Unclear(f"a test cannot hold the output {variable.name} constant")
            self.held.add(variable.name)
        elif condition["says"] == "limit":
            self._add_limits(features, negated)
        else:
            self._add_value(features, negated)
        features.allow("steady", "regulated")
        features.finish()

    def _add_value(self, features: Features, negated: bool) -> None:
        variable = features.variable
        level = features.take("to")
        if level is None:
            level = state_level(features, self.formulas.binder)
        number = self.formulas.number(level, variable)
        if variable.type == "boolean" and negated and number is not None:
            level, number, negated = 1.0 - number, 1.0 - number, False
        if is_set(variable) and number is not None and not negated:
            _check_range(variable, number)
            if self.fixed.setdefault(variable.name, number) != number:
                raise Unclear(f"it has two conditions on {variable.name}")
            self.given[variable.name] = self.formulas.level(level, variable)
        elif variable.type == "real" and (not is_set(variable) or negated) and number is None:
            raise Unclear(f"{variable.name} is never exactly at a level")
        elif is_set(variable) and not negated:
            raise Unclear(f"{variable.name} is tied to another variable")
        else:
            self._require(variable, f"{'!=' if negated else '=='} {self.formulas.expression(level, variable)}")

    def _add_limits(self, features: Features, negated: bool) -> None:
        variable = features.variable
        if variable.type in ("boolean", "enumeration"):
            raise Unclear(f"it compares {variable.name}, which is no number, with a limit")
        low, high = limits(features, negated)
        numbers = [None if level is None else self.formulas.number(level, variable) for level in (low, high)]
        for index, (level, operator) in enumerate(((low, ">"), (high, "<"))):
            if level is None:
                continue
            # A range includes its ends, and whole numbers are tried there: "more than 2" must not give 2.
            if is_set(variable) and numbers[index] is not None and (variable.type == "real" or None not in numbers):
                ends = self.ranges.setdefault(variable.name, [None, None])
                if ends[index] is not None:
                    raise Unclear(f"it has two conditions on {variable.name}")
                ends[index] = self.formulas.level(level, variable)
            else:
                self._require(variable, f"{operator} {self.formulas.expression(level, variable)}")

    def _require(self, variable: Variable, comparison: str) -> None:
        text = f"{quoted(variable.name)} {comparison}"
        observed = [v for v in (variable, *self.formulas.used.values()) if not is_set(v) and v.name in text]
        (self.whiles if observed else self.assume).append(text)

    def add_cause(self, cause: Said, sign: float | None) -> float | None:
        """Returns its direction. `sign` is the one to take if the sentence gives none."""
        features, variable = Features(cause), cause.variable
        if variable.name in self.fixed or variable.name in self.held or variable.name in self.when:
            raise Unclear(f"it both changes {variable.name} and holds it")
        if cause["low"] is not None or cause["high"] is not None:
            self._add_limits(features, negated=False)
        change: Plain = {}
        start, to = features.take("start"), features.take("to")
        if cause["state"] and (variable.type != "real" or cause["state"] == "true" or cause["fully"]) and to is None:
            to = state_level(features, self.formulas.binder)
        elif cause["state"] in ("on", "true") and to is None:
            start, to = ("min", None) if cause["sign"] > 0 else (None, state_level(features, self.formulas.binder))
        elif variable.type == "boolean" and to is None and (cause["sign"] or cause["says"] is None):
            to = float((cause["sign"] or 1) > 0)
        features.allow("state", "either_way", "sign", "exponent", "proportional", "steady", "relative")
        stated = self._add_ends(variable, start, to, change) or cause["sign"]
        stated = stated or (None if to is not None else sign)
        self._add_size(features, stated or 1, change)
        if pattern := features.take("pattern"):
            change["pattern"] = pattern
        if over := features.take("over"):
            change |= {"pattern": "ramp", "over": seconds(over)}
        if stated and not change.keys() & {"to", "by", "factor"}:
            change = {"change": "increase" if stated > 0 else "decrease"} | change
        if variable.causality == "parameter" and not variable.tunable:
            change.pop("pattern", None)
        self.when[variable.name] = change
        self._make_room(variable, change)
        features.finish()
        return stated

    def _make_room(self, variable: Variable, change: Plain) -> None:
        """A change of a fixed size needs a start from which it stays in range, and the nominal value may be none."""
        low, high, rest = variable.minimum, variable.maximum, variable.resting_value
        is_free = variable.type == "real" and variable.name not in self.given
        if not is_free or low is None or high is None or isinstance(rest, str):
            return
        if "factor" in change:
            ends = sorted(end / change["factor"] for end in (low, high))
        elif "by" in change:
            by = convert(Amount(*quantities.parse_quantity(str(change["by"]))), variable, difference=True)
            ends = [low - by, high - by]
        else:
            return
        low, high = max(low, ends[0]), min(high, ends[1])
        if low > high:
            raise Unclear(f"its change does not fit into the range of {variable.name}")
        if variable.name not in self.ranges and not (low <= rest <= high and (rest or "by" in change)):
            self.given[variable.name] = plain((low + high) / 2)

    def _add_ends(self, variable: Variable, start: Any, to: Any, change: Plain) -> float | None:
        last = None if to is None else self.formulas.number(to, variable)
        if start is None and last is not None and variable.type in ("boolean", "enumeration"):
            others = [value for value in (variable.items.values() or (0, 1)) if value != last]
            start = float(others[0]) if len(others) == 1 else None
        if isinstance(start, tuple) and isinstance(to, tuple):
            start = _with_unit_of(start, to)
        if start is not None:
            self.given[variable.name] = self.formulas.level(start, variable)
        if to is not None:
            change["to"] = self.formulas.level(to, variable)
        if last is not None:
            self.reached.append(f"{quoted(variable.name)} == {last}")
        first = None if start is None else self.formulas.number(start, variable)
        _check_range(variable, first)
        _check_range(variable, last)
        if last is None or first is None:
            return None if last is None else {variable.maximum: 1, variable.minimum: -1}.get(last)
        return 1 if last > first else -1

    def _add_size(self, features: Features, sign: float, change: Plain) -> None:
        variable = features.variable
        if factor := scale_factor(features, sign):
            change["factor"] = factor
        # The largest change that the sentence allows is the hardest test of it.
        for feature, key in (("by", "by"), ("by_most", "by"), ("by_least", "at_least")):
            for amount in features.take(feature) or ():
                size = Amount(abs(amount.value) * (sign if key == "by" else 1), amount.unit)
                if is_relative(amount, variable):
                    change["factor"] = plain(1 + sign * abs(amount.value) / 100)
                else:
                    change[key] = written(size, variable, difference=True)


def _check_range(variable: Variable, value: float | None) -> None:
    """Refuse a value that the document's own range excludes. One that only the FMU forbids is the FMU's fault."""
    low, high = variable.beyond_declared().operating_range
    if value is not None and ((low is not None and value < low) or (high is not None and value > high)):
        raise Unclear(f"{value:g} is outside the range of {variable.name}")


def scale_factor(features: Features, sign: float) -> float | None:
    if times := features.take("times"):
        if not isinstance(times[0], Amount) or len(times) > 1 or times[0].unit or times[0].value <= 0:
            raise Unclear("its factor is no plain number")
        return plain(1 / times[0].value if sign < 0 < times[0].value - 1 else times[0].value)
    factor = features.take("factor")
    return factor and plain(factor)


def limits(features: Features, negated: bool) -> tuple[Any, Any]:
    """The lower and the upper limit that hold, either of which may be None."""
    if negated and features.said["restricted"]:
        raise Unclear("it lifts a limit, and sets none")
    low, high = features.take("low"), features.take("high")
    if spread := features.take("spread"):
        low, high = (Amount(-spread[0].value, spread[0].unit),), spread
    if base := features.take("base"):
        side, margin = features.take("side"), features.take("margin")[0]
        if is_relative(margin, features.variable):
            level = ("(", *base, ")", "*", Amount(1 + side * margin.value / 100)) if len(base) > 1 else None
            level = level or (*base, "*", Amount(1 + side * margin.value / 100))
        else:
            level = (*base, "+" if side > 0 else "-", Amount(convert(margin, features.variable, difference=True)))
        low, high = (level, None) if side > 0 else (None, level)
    negated ^= bool(features.take("outside"))
    if low is not None and high is not None:
        if negated:
            raise Unclear("it excludes a range")
        return _with_unit_of(low, high), high
    return (high, low) if negated else (low, high)


def _with_unit_of(first: Any, second: Any) -> Any:
    """In "10 to 20 bar", the 10 is in bar."""
    both = [*first, *second] if isinstance(first, tuple) and isinstance(second, tuple) else []
    if len(both) == 2 and all(isinstance(piece, Amount) for piece in both) and not both[0].unit:
        return (Amount(both[0].value, both[1].unit),)
    return first
