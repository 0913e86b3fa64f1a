"""From what a sentence says of an output to a relation under `then`."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from pytest_fmu_mt.agents.rules.binding import Fit
from pytest_fmu_mt.agents.rules.claims import Said
from pytest_fmu_mt.agents.rules.statements import Unclear
from pytest_fmu_mt.agents.rules.stimuli import Features, Stimulus, limits, scale_factor, state_level
from pytest_fmu_mt.agents.rules.tokens import Amount
from pytest_fmu_mt.agents.rules.values import convert, is_relative, plain, quoted, seconds, tolerance, written
from pytest_fmu_mt.relations.schema import Plain

_STEADY = {"during": "steady"}


@dataclass
class Expectation:
    features: Features
    stimulus: Stimulus
    causes: tuple[Said, ...]
    direction: float | None  # of the cause

    @property
    def name(self) -> str:
        return quoted(self.features.variable.name)

    def build(self) -> Plain:
        said = self.features.said
        if said["from_start"] and said["says"] == "change":
            self.features.allow("from_start")
            self._shape_change("constant")
        if said["feature"] or (said["says"] == "limit" and said["unsigned"]):
            relation = self._of_feature()
        elif said["says"] in ("equal", "settle", "state") or said["to"] or self._is_position():
            relation = self._at_level()
        elif said["says"] == "limit":
            relation = self._bounded()
        else:
            relation = self._of_change()
        self.features.finish()
        return {key: value for key, value in relation.items() if value is not None}

    def _is_position(self) -> bool:
        """Whether "open" or "closed" is a state rather than a movement."""
        said = self.features.said
        if said.variable.type == "boolean":
            return said["says"] == "change" and bool(said["state"])
        return said["state"] == "open" and not self.causes and not said["further"]

    def _assume(self, text: str) -> None:
        self.stimulus.assumptions.append(text.format(self.features.variable.name))

    def _tolerance(self, *features: str) -> dict[str, Any]:
        amounts = [amount for name in ("tolerance", *features) for amount in self.features.take(name) or ()]
        if len(amounts) > 1:
            raise Unclear("it gives two tolerances")
        if not amounts and self.features.said["roughly"] and not self.features.said["proportional"]:
            raise Unclear("it hedges with a word such as 'approximately', and gives no tolerance")
        return {"tolerance": tolerance(amounts[0], self.features.variable) if amounts else None}

    def _window(self) -> dict[str, Any]:
        return _STEADY if self.features.take("steady") else {}

    def _shape_change(self, pattern: str) -> None:
        for name, change in self.stimulus.when.items():
            if self.stimulus.formulas.binder.interface.variables[name].causality == "input":
                change.setdefault("pattern", pattern)

    # ---- The follow-up against the seed

    def _of_change(self) -> Plain:
        features, said = self.features, self.features.said
        negated, sign = features.take("negated"), features.take("sign")
        features.allow("state", "relative")
        if sign and not negated and features.take("weakly"):
            negated, sign = True, -sign
        if not self.causes:
            binder = self.stimulus.formulas.binder
            is_named = all(binder.best(mention, at_least=Fit.NEAR) for mention in said["names"] or ())
            if negated and sign and is_named and not said["steady"]:
                return {"relation": "holds", "condition": f"rate({self.name}) {'<=' if sign > 0 else '>='} 0"}
            raise Unclear("it names no input or parameter as the cause")
        if said["says"] == "same" and negated:
            raise Unclear("it does not say how the output changes")
        if said["says"] == "same" or (not sign and (negated or said["by_most"])):
            return self._unchanged()
        if said["proportional"] or said["factor"] or said["times"] or said["linear"] or self._both_in_percent():
            return self._scaled(sign, negated)
        if said["same_amount"] or said["for_each"]:
            return self._shifted(sign or 1)
        if sign and self.direction is None:
            raise Unclear("it does not say which way its cause changes")
        if sign and said["relative"]:
            sign *= self.direction
        if sign and (negated or said["by_most"]):
            downwards = (sign < 0) == (not said["by_most"] or not negated)
            features.allow("transient")
            relation = "never_below" if downwards else "never_above"
            return {"relation": relation, **self._tolerance("by_least", "by_most"), **self._window()}
        return self._moved(sign)

    def _unchanged(self) -> Plain:
        options = self._tolerance("by_least", "by_most")
        self.features.allow("transient")
        if deadline := self.features.take("seconds"):
            self.features.allow("steady")
            to = f"seed({self.name})" if self.features.said["former"] else None
            return {"relation": "settles_within", "seconds": seconds(deadline), "to": to, **options}
        return {"relation": "equal_to", **options, **self._window()}

    def _moved(self, sign: float | None) -> Plain:
        features, variable = self.features, self.features.variable
        least, fraction = features.take("by_least"), features.take("fraction")
        fraction = (Amount(0.5),) if features.take("half") else fraction
        if least and is_relative(least[0], variable):
            raise Unclear("no relation expresses a least change in percent")
        by = written(least[0], variable, difference=True) if least else None
        transient = features.take("transient") or features.take("begins")
        if deadline := features.take("seconds"):
            self._shape_change("step")
            features.allow("begins")
            share = f"{plain(fraction[0].value * (1 if fraction[0].unit else 100))}%" if fraction else None
            direction = sign and ("up" if sign > 0 else "down")
            return {"relation": "responds_within", "seconds": seconds(deadline), "by": by, "fraction": share} | {
                "direction": direction
            }
        if not sign or fraction:
            raise Unclear("it does not say which way the output moves, or how soon")
        if transient:
            self._shape_change("step")
            return {"relation": "rises" if sign > 0 else "falls", "by": by}
        features.allow("steady")
        if exact := features.take("by"):
            if is_relative(exact[0], variable):
                return {"relation": "proportional_to", "factor": plain(1 + sign * exact[0].value / 100)} | _STEADY
            size = written(Amount(sign * exact[0].value, exact[0].unit), variable, difference=True)
            return {"relation": "differs_by", "by": size, **self._tolerance()}
        return {"relation": "eventually_increases" if sign > 0 else "eventually_decreases", "by": by}

    def _both_in_percent(self) -> bool:
        sizes = [said["by"] for said in (self.features.said, *self.causes)]
        return all(size and size[0].unit == "%" for size in sizes) and self.features.variable.unit != "%"

    def _scaled(self, sign: float | None, negated: bool) -> Plain:
        features, cause = self.features, self.causes[0]
        if negated:
            raise Unclear("it denies a proportion, which no relation expresses")
        options = self._tolerance()
        if features.take("linear") and not features.said["proportional"]:
            if sign:  # the direction is the surer half of "rises linearly"
                self.stimulus.assumptions.append("Linearity is not tested, only the direction.")
                return self._moved(sign)
            return {"relation": "superposition", **options, **self._window()}
        features.allow("proportional", "steady", "for_run")
        self._shape_change("constant")
        options |= {} if features.said["always"] else _STEADY
        factor = scale_factor(features, sign or 1)
        if percent := features.take("by"):
            factor = plain(1 + (sign or 1) * percent[0].value / 100)
        if factor:
            if not all("factor" in change for change in self.stimulus.when.values()):
                raise Unclear("it scales the output, but not its cause")
            return {"relation": "proportional_to", "factor": factor, **options}
        power = (features.take("power") or 1) * (cause["exponent"] or 1)
        if sign and self.direction and sign * self.direction * power < 0:
            raise Unclear("a proportion cannot go against its cause")
        if power == 1:
            return {"relation": "proportional_to", **options}
        source = quoted(cause.variable.name)
        expression = f"seed({self.name}) * ({source} / seed({source}))^{plain(power)}"
        return {"relation": "follows", "expression": expression, **options}

    def _shifted(self, sign: float) -> Plain:
        features, cause = self.features, self.causes[0].variable
        features.allow("same_amount", "steady")
        gain = convert(Amount(1, cause.unit), features.variable, difference=True) if features.said["same_amount"] else 1
        if step := features.take("for_each"):
            size = convert(features.take("by")[0], features.variable, difference=True)
            gain = size / convert(step[0], cause, difference=True)
        gain = plain(gain * sign * (self.direction or 1))
        change = f"{quoted(cause.name)} - seed({quoted(cause.name)})"
        return {"relation": "differs_by", "by": change if gain == 1 else f"{gain} * ({change})", **self._tolerance()}

    # ---- Each run by itself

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

    def _at_level(self) -> Plain:
        features, said, variable = self.features, self.features.said, self.features.variable
        negated = bool(features.take("negated")) != bool(features.take("outside"))
        to = features.take("to")
        if to is None and (said["state"] or said["says"] == "state"):
            to = state_level(features, self.stimulus.formulas.binder)
            if negated and variable.type == "boolean":
                to, negated = 1.0 - float(to), False
        if negated or features.take("transient"):
            raise Unclear("it says what the output is not, or is only for a while")
        if said["unsigned"] and to not in (0, (Amount(0),)) and getattr(to[0], "value", None) != 0:
            raise Unclear("it does not say which of two variables is the larger")
        features.allow("sign", "near", "final", "regulated", "unsigned", "from_start")
        options, deadline = self._tolerance(), features.take("seconds")
        if features.take("former"):
            features.allow("steady")
            if deadline:
                return {
                    "relation": "settles_within",
                    "seconds": seconds(deadline),
                    "to": f"seed({self.name})",
                } | options
            return {"relation": "equal_to", **options, **_STEADY}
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
            features.allow("steady")
            return {"relation": "settles_within", "seconds": seconds(deadline), "to": level, **options}
        if level is None:
            raise Unclear("it gives neither a time to settle in nor a value to settle at")
        expression = str(self.stimulus.formulas.number(to, variable) if is_number and level != 0 else level)
        if is_number and any(said[key] for key in ("plus", "minus", "per")):
            expression = str(level)
        return {"relation": "follows", "expression": expression, **options, **self._window_of_level()}

    def _band_around_zero(self) -> Plain:
        """A share of zero is nothing, so the default band is a share of the output's range."""
        variable = self.features.variable
        if variable.minimum is None or variable.maximum is None:
            return {}
        self._assume("{} counts as zero within 2% of its range.")
        return {"tolerance": plain(0.02 * (variable.maximum - variable.minimum))}

    def _window_of_level(self) -> Plain:
        said = self.features.said
        if self.features.take("steady") or said["says"] in ("settle", "change"):
            return _STEADY
        regulates = said["regulated"] or any(v.setpoint for v in self.stimulus.formulas.used.values())
        if said["near"] and regulates and not said["always"]:
            self._assume("{} is judged from the change on, so start-up is left out.")
            return {"during": "after_change"}
        if regulates and not said["always"]:
            self._assume("{} is judged in steady state, since no controller is exact in a transient.")
            return _STEADY
        return {}

    def _bounded(self) -> Plain:
        features, variable = self.features, self.features.variable
        negated = bool(features.take("negated"))
        low, high = (None if level is None else self._level(level) for level in limits(features, negated))
        relation: Plain = {"relation": "bounded", "min": low, "max": high, **self._tolerance()}
        gets_there = features.said["reaches"] and not negated
        deadline, from_start = features.take("seconds"), features.take("from_start")
        if self.stimulus.reached and (gets_there or deadline or features.said["steady"]):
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
        return relation | (_STEADY if is_late else {})

    # ---- One number per run

    def _of_feature(self) -> Plain:
        features, said = self.features, self.features.said
        feature, negated = features.take("feature"), bool(features.take("negated"))
        if said["says"] in ("change", "same", "affect"):
            return self._compared(feature, negated)
        low, high = limits(features, negated) if said["says"] == "limit" else (None, features.take("to"))
        if feature == "overshoot" and said["says"] == "limit" and low is high is None and negated:
            high = (Amount(0.1, "%"),)
            self._assume("An overshoot of {} below 0.1% of its change counts as none.")
        is_most = isinstance(high, tuple) and low is None and isinstance(high[0], Amount) and len(high) == 1
        if is_most and said["says"] == "limit" and (said["unsigned"] or feature == "magnitude"):
            centre = features.take("minus") or 0.0
            self.features = Features(said.but(says="equal", near=True, tolerance=high, to=centre, **_OF_LIMITS))
            return self._at_level()
        if is_most and feature in ("settling", "response"):
            says = "settle" if feature == "settling" else "respond"
            self.features = Features(said.but(says=says, seconds=high, to=None, **_OF_LIMITS))
            return self._at_level() if feature == "settling" else self._of_change()
        if feature in ("peak", "trough") and said["says"] == "equal" and not said["tolerance"]:
            side = "high" if feature == "peak" else "low"  # "the maximum shall be 90" sets a limit
            self.features = Features(said.but(feature=None, says="limit", to=None, **{side: high}))
            return self._bounded()
        if (feature, low) == ("peak", None) or (feature, high) == ("trough", None):
            self.features = Features(said.but(feature=None))
            return self._bounded()
        if is_most and feature == "rate":
            return self._rate_limit(high[0])
        return self._feature_limits(feature, low, high)

    def _rate_limit(self, most: Amount) -> Plain:
        variable = self.features.variable
        limit = convert(most, type(variable)(variable.name, "output", unit=f"({variable.unit or 1})/s"))
        return {"relation": "holds", "condition": f"abs(rate({self.name})) <= {plain(limit * 1.001)}"}

    def _feature_limits(self, feature: str, low: Any, high: Any) -> Plain:
        variable = self.features.variable
        spread = self.features.take("tolerance")
        if self.features.said["says"] == "equal" and spread and high and spread[0].unit == high[0].unit:
            low, high = ((Amount(high[0].value + side * spread[0].value, high[0].unit),) for side in (-1, 1))
        elif self.features.said["says"] != "limit" or spread:
            raise Unclear(f"it gives no limits for the {feature}")
        ends = {key: level for key, level in (("min", low), ("max", high)) if level is not None}
        is_plain = all(isinstance(end, tuple) and len(end) == 1 and isinstance(end[0], Amount) for end in ends.values())
        if (
            not is_plain
            or not ends
            or feature not in ("peak", "trough", "overshoot", "mean", "rms", "amplitude", "period")
        ):
            raise Unclear(f"no relation expresses that limit on the {feature}")
        if feature == "overshoot" and all(end[0].unit == "%" for end in ends.values()):
            feature, numbers = "overshoot_ratio", {key: plain(end[0].value / 100) for key, end in ends.items()}
        elif feature == "period":
            numbers = {key: seconds(end) for key, end in ends.items()}
        else:
            is_difference = feature in ("overshoot", "amplitude")
            numbers = {key: convert(end[0], variable, difference=is_difference) for key, end in ends.items()}
        if feature.startswith("overshoot") and not self.causes:
            raise Unclear("it does not say which change the overshoot follows")
        self._shape_change("step")
        return {"relation": "feature_bounded", "feature": feature, **numbers, **self._window()}

    def _compared(self, feature: str, negated: bool) -> Plain:
        features = self.features
        sign = features.take("sign")
        if feature == "frequency":
            feature, sign = "period", sign and -sign
        if feature in ("magnitude", "rate", "settling", "response"):
            raise Unclear(f"no relation compares the {feature} of two runs")
        if not self.causes or (sign and self.direction is None):
            raise Unclear("it does not say which way its cause changes")
        if not sign and negated == (features.said["says"] == "same"):
            raise Unclear(f"it does not say how the {feature} changes")
        comparison = ("not_" if negated else "") + ("greater" if sign > 0 else "less") if sign else "equal"
        return {"relation": "compare", "feature": feature, "is": comparison, **self._window()}


_OF_LIMITS = dict.fromkeys(("feature", "low", "high", "spread", "negated", "minus", "unsigned", "reaches"))
