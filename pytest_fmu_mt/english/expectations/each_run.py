"""What holds in each run by itself: a level, a formula, settling and limits."""

from __future__ import annotations

from typing import Any

from pytest_fmu_mt.english.expectations.base import STEADY, Builder
from pytest_fmu_mt.english.levels import convert, plain, seconds, state_level
from pytest_fmu_mt.english.statements import Unclear
from pytest_fmu_mt.english.stimuli import limits
from pytest_fmu_mt.english.tokens import Amount
from pytest_fmu_mt.relations.mr import Plain


class Invariant(Builder):
    def _level(self, pieces: Any) -> Any:
        """A level for the output, given one for what the sentence speaks of: its sum with others, or a ratio."""
        features = self.features
        grouped = ("(", *pieces, ")") if isinstance(pieces, tuple) and len(pieces) > 1 else pieces
        grouped = grouped if isinstance(grouped, tuple) else (Amount(0),)
        if others := features.take("plus"):
            pieces = (*grouped, "-", *(("(", *others, ")") if len(others) > 1 else others))
        elif other := features.take("minus"):
            pieces = (*((other,) if isinstance(other, str) else other), "+", *grouped)
        elif other := features.take("per"):
            pieces = (*grouped, "*", *other)
        unit = features.take("unit")
        return self.stimulus.formulas.level(pieces, features.variable, unit and unit[0])


class Level(Invariant):
    def _relation(self) -> Plain:
        features, said, variable = self.features, self.features.said, self.features.variable
        negated = bool(features.take("negated")) != bool(features.take("outside"))
        to = features.take("to")
        if to is None and (said["state"] or said["says"] == "state"):
            to = state_level(features, self.stimulus.formulas.binder)
            if negated and variable.type == "boolean":
                to, negated = 1.0 - float(to), False
        if said["absent"] and any(cause["says"] is None and cause.variable.type == "real" for cause in self.causes):
            raise Unclear(f"it may mean that {variable.name} is zero, or that it is not affected")
        if negated or features.take("transient"):
            raise Unclear("it says what the output is not, or is only for a while")
        if said["unsigned"] and to not in (0, (Amount(0),)) and getattr(to[0], "value", None) != 0:
            raise Unclear("it does not say which of two variables is the larger")
        features.allow("sign", "near", "final", "regulated", "unsigned", "from_start")
        options, deadline = self._tolerance(), features.take("seconds")
        if features.take("former"):
            features.allow("steady")
            if deadline:
                return self._settles(deadline, f"seed({self.name})", options)
            return {"relation": "equal_to", **options, **STEADY}
        is_amount = isinstance(to, tuple) and len(to) == 1 and isinstance(to[0], Amount) and to[0].value
        if said["touches"] and is_amount and not options["tolerance"] and not said["steady"]:
            raise Unclear("it is not clear whether the output stays at the value that it reaches")
        if margin := features.take("margin"):
            to = (*to, "+" if features.take("side") > 0 else "-", Amount(convert(margin[0], variable, difference=True)))
        level = None if to is None else self._level(to)
        if isinstance(level, bool) or variable.items:
            level = self.stimulus.formulas.number(to, variable)
        if variable.type != "real":
            options["tolerance"] = options["tolerance"] or 0
        is_number = to is not None and self.stimulus.formulas.number(to, variable) is not None
        if level == 0 and options["tolerance"] is None and (deadline or said["says"] != "equal"):
            options |= self._band_around_zero()
        if self.stimulus.reached and (is_number or to is None):
            options["while"] = " and ".join(self.stimulus.reached)
        if deadline:
            return self._settles(deadline, level, options)
        if said["from_start"] is True:
            raise Unclear("no relation expresses a value at start-up")
        is_qualified = self.stimulus.fixed or self.stimulus.ranges or self.stimulus.whiles or self.causes
        if is_amount and said["says"] == "equal" and not (said.demanded or is_qualified or options["tolerance"]):
            raise Unclear("it may only describe a typical value")
        is_lasting = said["always"] or said["negated"] or said["steady"]
        if is_number and variable.type in ("boolean", "enumeration") and not (is_qualified or is_lasting):
            raise Unclear(f"it does not say when {variable.name} is to be so")
        if level is None:
            raise Unclear("it gives neither a time to settle in nor a value to settle at")
        expression = str(self.stimulus.formulas.number(to, variable) if is_number and level != 0 else level)
        if is_number and any(said[key] for key in ("plus", "minus", "per")):
            expression = str(level)
        return {"relation": "follows", "expression": expression, **options, **self._window_of_level(bool(is_amount))}

    def _band_around_zero(self) -> Plain:
        """A share of zero is nothing, so the default band is a share of the output's range."""
        variable = self.features.variable
        if variable.minimum is None or variable.maximum is None:
            return {}
        self._assume("{} counts as zero within 2% of its range.")
        return {"tolerance": plain(0.02 * (variable.maximum - variable.minimum))}

    def _window_of_level(self, is_amount: bool) -> Plain:
        said = self.features.said
        if self.features.take("steady") or said["says"] in ("settle", "change") or said["from_start"]:
            return STEADY
        if is_amount and self.stimulus.has_operating_point and not said["always"]:
            self._assume("{} is judged in steady state, since it has to reach the operating point first.")
            return STEADY
        regulates = said["regulated"] or any(v.setpoint for v in self.stimulus.formulas.used.values())
        if said["near"] and regulates and not said["always"]:
            self._assume("{} is judged from the change on, so start-up is left out.")
            return {"during": "after_change"}
        if regulates and not said["always"]:
            self._assume("{} is judged in steady state, since no controller is exact in a transient.")
            return STEADY
        return {}


class Limit(Invariant):
    def _relation(self) -> Plain:
        features, variable = self.features, self.features.variable
        if variable.type == "boolean":
            raise Unclear(f"{variable.name} is true or false, so the limit is another variable's")
        negated = bool(features.take("negated"))
        levels = limits(features, negated)
        numbers = [None if level is None else self.stimulus.formulas.number(level, variable) for level in levels]
        if levels == (None, None) or (numbers[0] is not None and numbers[1] is not None and numbers[0] > numbers[1]):
            raise Unclear("its limits are missing, or in the wrong order")
        low, high = (None if level is None else self._level(level) for level in levels)
        relation: Plain = {"relation": "bounded", "min": low, "max": high, **self._tolerance()}
        gets_there = features.said["reaches"] and not negated
        deadline, from_start = features.take("seconds"), features.take("from_start")
        is_switched = any(cause.variable.type in ("boolean", "enumeration") for cause in self.causes)
        if self.stimulus.reached and (gets_there or deadline or is_switched or features.said["steady"]):
            relation["while"] = " and ".join(self.stimulus.reached)
        elif gets_there and self.causes and not deadline:
            raise Unclear(f"it does not say how large a change takes {variable.name} there")
        if deadline and not from_start and self.stimulus.when:
            # No relation counts a limit's deadline from the change, so the change gets a fixed time.
            features.allow("steady")
            for change in self.stimulus.when.values():
                change |= {"pattern": "step", "at": seconds(deadline)}
            return relation | {"during": [2 * seconds(deadline), None]}
        if deadline:
            return relation | {"during": [seconds(deadline), None]}
        is_late = features.take("steady") or gets_there or from_start == "after"
        if features.said["band"] and self.stimulus.has_operating_point and not (is_late or features.said["always"]):
            self._assume("{} is judged in steady state, since it has to reach the operating point first.")
            is_late = True
        return relation | (STEADY if is_late else {})
