"""One number per run, such as a peak, an overshoot or a period."""

from __future__ import annotations

from typing import Any

from pytest_fmu_mt.english.expectations.base import Builder
from pytest_fmu_mt.english.expectations.each_run import Level, Limit
from pytest_fmu_mt.english.expectations.reactions import Reaction
from pytest_fmu_mt.english.levels import convert, plain, seconds
from pytest_fmu_mt.english.said import Features
from pytest_fmu_mt.english.statements import Unclear
from pytest_fmu_mt.english.stimuli import limits
from pytest_fmu_mt.english.tokens import Amount
from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.relations.mr import Plain
from pytest_fmu_mt.relations.noise import NOISE_SHARE

_ONE_TIME_CONSTANT = Amount(63, "%")
_BOUNDED = ("peak", "trough", "overshoot", "mean", "rms", "amplitude", "period")
_OF_LIMITS = dict.fromkeys(("feature", "low", "high", "spread", "negated", "minus", "unsigned", "reaches"))


class Feature(Builder):
    def _relation(self) -> Plain:
        features, said = self.features, self.features.said
        feature, negated = features.take("feature"), bool(features.take("negated"))
        if said["says"] in ("change", "same", "affect"):
            return self._compared(feature, negated)
        low, high = limits(features, negated) if said["says"] == "limit" else (None, features.take("to"))
        if feature == "overshoot" and said["says"] == "limit" and low is high is None and negated:
            high = (Amount(0.1, "%"),)
            self._assume("An overshoot of {} below 0.1% of its change counts as none.")
        is_most = isinstance(high, tuple) and low is None and isinstance(high[0], Amount) and len(high) == 1
        is_band = said["says"] == "limit" and (said["unsigned"] or feature == "magnitude") and not said["tolerance"]
        if is_most and is_band:
            return self._as(Level, says="equal", near=True, tolerance=high, to=said["minus"] or 0.0, **_OF_LIMITS)
        if is_most and feature == "settling":
            return self._as(Level, says="settle", seconds=high, to=None, **_OF_LIMITS)
        if is_most and feature == "response":
            return self._as(Reaction, says="respond", seconds=high, to=None, **_OF_LIMITS)
        if is_most and feature == "lag" and said["says"] == "limit":
            return self._as(Reaction, says="respond", seconds=high, fraction=(_ONE_TIME_CONSTANT,), **_OF_LIMITS)
        if feature in ("peak", "trough") and said["says"] == "equal" and not said["tolerance"]:
            side = "high" if feature == "peak" else "low"  # "the maximum shall be 90" sets a limit
            return self._as(Limit, feature=None, says="limit", to=None, **{side: high})
        if (feature, low) == ("peak", None) or (feature, high) == ("trough", None):
            return self._as(Limit, feature=None)
        if is_most and feature == "rate":
            return self._rate_limit(high[0])
        return self._feature_limits(feature, low, high)

    def _as(self, kind: type[Builder], **changed: Any) -> Plain:
        """Say the same without the feature: a peak below 90 is an output below 90."""
        self.features = Features(self.features.said.but(**changed))
        return kind(self.features, self.stimulus, self.causes, self.direction).build()

    def _rate_limit(self, most: Amount) -> Plain:
        variable = self.features.variable
        limit = convert(most, Variable(variable.name, "output", unit=f"({variable.unit or 1})/s"))
        rate = {1: "rate({})", -1: "-rate({})", None: "abs(rate({}))"}[self.features.take("sign")].format(self.name)
        # A condition has no tolerance, and an output that moves right at its limit must not fail by rounding.
        return {"relation": "holds", "condition": f"{rate} <= {plain(limit * (1 + NOISE_SHARE))}"}

    def _feature_limits(self, feature: str, low: Any, high: Any) -> Plain:
        variable = self.features.variable
        spread = self.features.take("tolerance")
        if self.features.said["says"] == "equal" and spread and high and spread[0].unit == high[0].unit:
            low, high = ((Amount(high[0].value + side * spread[0].value, high[0].unit),) for side in (-1, 1))
        elif self.features.said["says"] != "limit" or spread:
            raise Unclear(f"it gives no limits for the {feature}")
        ends = {key: level for key, level in (("min", low), ("max", high)) if level is not None}
        is_plain = all(isinstance(end, tuple) and len(end) == 1 and isinstance(end[0], Amount) for end in ends.values())
        if not is_plain or not ends or feature not in _BOUNDED:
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
        if feature in ("magnitude", "rate", "settling", "response", "lag"):
            raise Unclear(f"no relation compares the {feature} of two runs")
        if not self.causes or (sign and self.direction is None):
            raise Unclear("it does not say which way its cause changes")
        if not sign and negated == (features.said["says"] == "same"):
            raise Unclear(f"it does not say how the {feature} changes")
        comparison = ("not_" if negated else "") + ("greater" if sign > 0 else "less") if sign else "equal"
        return {"relation": "compare", "feature": feature, "is": comparison, **self._window()}
