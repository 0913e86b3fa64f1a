"""The follow-up against the seed: direction, independence, proportion and response."""

from __future__ import annotations

from pytest_fmu_mt.english.expectations.base import STEADY, Builder
from pytest_fmu_mt.english.levels import convert, is_relative, plain, quoted, seconds, written
from pytest_fmu_mt.english.profiles import Fit
from pytest_fmu_mt.english.statements import Unclear
from pytest_fmu_mt.english.stimuli import scale_factor
from pytest_fmu_mt.english.tokens import Amount
from pytest_fmu_mt.relations.mr import Plain


class Reaction(Builder):
    def _relation(self) -> Plain:
        features, said = self.features, self.features.said
        negated, sign = features.take("negated"), features.take("sign")
        features.allow("state", "relative")
        if sign and not negated and features.take("weakly"):
            negated, sign = True, -sign
        if not self.causes:
            binder = self.stimulus.formulas.binder
            is_named = all(binder.best(mention, at_least=Fit.NEAR) for mention in said["names"] or ())
            if sign and said["monotonic"] and not negated and (self.stimulus.ranges or self.stimulus.fixed):
                negated, sign = True, -sign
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
        if said["relative"] and negated:
            raise Unclear("it denies that the two move together, which no relation expresses")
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
            return self._settles(deadline, f"seed({self.name})" if self.features.said["former"] else None, options)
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
            options = {"by": by, "fraction": share, "direction": sign and ("up" if sign > 0 else "down")}
            return {"relation": "responds_within", "seconds": seconds(deadline), **options}
        if not sign or fraction:
            raise Unclear("it does not say which way the output moves, or how soon")
        if transient:
            self._shape_change("step")
            return {"relation": "rises" if sign > 0 else "falls", "by": by}
        features.allow("steady")
        if exact := features.take("by"):
            if is_relative(exact[0], variable):
                return {"relation": "proportional_to", "factor": plain(1 + sign * exact[0].value / 100)} | STEADY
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
        features.allow("proportional", "steady")
        self._shape_change("constant")
        options |= {} if features.said["always"] else STEADY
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
