"""Measures the grammar of prose on labelled sentences: python tests/benchmarks/sentences.py FILE... [--quiet]

Precision is the share of the MRs made that are right; recall is the share of the testable sentences with a right MR.
An MR is right if each of its relations is one of the sentence's claims, with the same variables, direction, numbers
and conditions. It may judge a proportion or an equality in steady state alone although the claim is not so limited.
"""

import argparse
import itertools
import math
import random
import re
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from pytest_fmu_mt.english import Interpreter
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.expressions import parse_expression
from pytest_fmu_mt.relations.mr import Requirement
from pytest_fmu_mt.store.mr_file import read_mr

# A kind of claim or relation that has a direction: its family, and the way that the output goes.
DIRECTED_CLAIMS = {
    "increases": ("lasting", 1),
    "decreases": ("lasting", -1),
    "not_below": ("weak", 1),
    "not_above": ("weak", -1),
    "rises_transiently": ("passing", 1),
    "falls_transiently": ("passing", -1),
}
DIRECTED_RELATIONS = {
    "eventually_increases": ("lasting", 1),
    "eventually_decreases": ("lasting", -1),
    "never_below": ("weak", 1),
    "never_above": ("weak", -1),
    "rises": ("passing", 1),
    "falls": ("passing", -1),
}
SIGNS = {"increase": 1, "decrease": -1, "up": 1, "down": -1}


@dataclass
class Score:
    sentences: int = 0
    testable: int = 0
    covered: int = 0
    made: int = 0
    right: int = 0
    called_untestable: int = 0  # of the testable
    misses: list = field(default_factory=list)

    @property
    def precision(self):
        return self.right / self.made if self.made else 0.0

    @property
    def recall(self):
        return self.covered / self.testable if self.testable else 0.0


def interface_of(entry):
    variables = {}
    for spec in entry["variables"]:
        items = spec.get("items") or {}
        variables[spec["name"]] = Variable(
            spec["name"],
            spec["causality"],
            spec.get("type", "real"),
            spec.get("description") or "",
            None if spec.get("unit") is None else str(spec["unit"]),
            minimum=None if spec.get("min") is None else float(spec["min"]),
            maximum=None if spec.get("max") is None else float(spec["max"]),
            items=items if isinstance(items, dict) else {name: number for number, name in enumerate(items, 1)},
            settable=spec["causality"] != "output",
            tunable=spec["causality"] == "input",
        )
    return Interface("model", variables)


def measure(path):
    score = Score()
    for entry in yaml.safe_load(Path(path).read_text(encoding="utf-8"))["fields"]:
        interface = interface_of(entry)
        reader = Interpreter([], interface)
        for sentence in entry["sentences"]:
            reading = reader.read_as_prose(Requirement("R1", sentence["text"]))
            _count(score, sentence, reading, interface)
    return score


def _count(score, sentence, reading, interface):
    claims = sentence.get("claims") or []
    verdicts = [is_right(proposal, claims, interface) for proposal in reading.proposals]
    score.sentences += 1
    score.made += len(verdicts)
    score.right += sum(verdicts)
    score.testable += sentence["testable"]
    score.covered += sentence["testable"] and any(verdicts)
    score.called_untestable += sentence["testable"] and not reading.testable
    if not all(verdicts):
        wrong = reading.proposals[verdicts.index(False)]
        shown = {key: wrong[key] for key in ("given", "ranges", "assume", "when", "then") if key in wrong}
        score.misses.append(f"WRONG  {sentence['text']}\n       made {shown}\n       claims {claims}")
    elif sentence["testable"] and not verdicts:
        score.misses.append(f"MISSED {sentence['text']}\n       {reading.reason}")


def is_right(proposal, claims, interface):
    try:
        mr = read_mr({"id": "MR", **proposal}, interface)
    except MtError:
        return False
    return all(any(Comparison(mr, r, claim, interface).agrees() for claim in claims) for r in mr.template.then)


class Comparison:
    """One relation of an MR against one claim."""

    def __init__(self, mr, relation, claim, interface):
        self.mr, self.relation, self.options = mr, relation, relation.options
        self.claim = {key: value for key, value in claim.items() if value is not None}
        self.variables = interface.variables
        self.change = mr.template.when.get(claim.get("cause"))

    def agrees(self):
        try:
            same_effect = self.relation.output == self.claim.get("effect")
            return same_effect and self._same_cause() and self._same_kind() and self._same_rest()
        except MtError:  # a label that is no expression
            return False

    def _same_rest(self):
        return self._same_seconds() and self._same_tolerance() and self._same_window() and self._same_conditions()

    def _same_cause(self):
        cause = self.claim.get("cause")
        if cause is None or self.change is not None:
            return True
        # "When the valve is closed, the flow is zero" may hold the valve closed and change something else.
        held = self.mr.template.given.get(cause)
        if held is None or self.claim["kind"] not in ("equals", "bounded", "settles"):
            return False
        return self.variables[cause].type != "boolean" or bool(held) == (self.claim.get("change") != "decrease")

    def _turn(self):
        """1 if the MR changes the cause as the claim does, -1 if the other way, and 0 if it leaves that open."""
        change = self.change
        if change is None:
            return 0
        start = self.mr.template.given.get(self.claim["cause"])
        moved = SIGNS.get(change.direction) or change.by or (change.factor and change.factor - 1)
        if not moved and isinstance(change.to, float):
            moved = change.to - (start if start is not None else self.variables[self.claim["cause"]].minimum or 0) or -1
        return math.copysign(1, moved) * SIGNS.get(self.claim.get("change"), 1) if moved else 0

    def _same_kind(self):
        claimed, kind = self.claim["kind"], self.relation.kind
        if claimed in DIRECTED_CLAIMS:
            return self._same_direction(*DIRECTED_CLAIMS[claimed])
        if claimed == "responds":
            own, stated = SIGNS.get(self.options.get("direction")), SIGNS.get(self.claim.get("direction"))
            same_way = own == (stated and stated * (self._turn() or 1)) or (own and not stated)
            return (kind == "responds_within" and same_way and self._same_size()) or self._same_level()
        if claimed == "independent":
            return kind == "equal_to" or (kind == "compare" and self.options["is"] == "equal")
        if claimed == "proportional":
            return kind in ("proportional_to", "superposition") or (kind == "follows" and "seed" in self._level().runs)
        if claimed == "bounded" and kind in ("bounded", "feature_bounded"):
            return all(self._same_value(self.options.get(key), self.claim.get(key)) for key in ("min", "max"))
        if claimed == "settles" and kind == "equal_to":  # back to where it was
            return "to" not in self.claim
        return self._same_level()

    def _same_direction(self, family, sign):
        kind, options = self.relation.kind, self.options
        own = DIRECTED_RELATIONS.get(kind)
        if kind == "responds_within" and family != "weak":
            own = family, SIGNS.get(options.get("direction"), 0)
        elif kind == "compare" and options["is"] != "equal":
            weak = options["is"].startswith("not")
            own = ("weak" if weak else family), (1 if options["is"].endswith("greater") != weak else -1)
        elif kind == "differs_by" and isinstance(options["by"], float):
            own = "lasting", math.copysign(1, options["by"])
        elif kind == "proportional_to" and "factor" in options:
            own = "lasting", math.copysign(1, options["factor"] - 1)
        elif kind == "follows" and "seed" in options["expression"].runs:  # a power law, for which labels have no kind
            own = (
                "lasting",
                (-1 if "^-" in options["expression"].text else 1)
                * self._turn()
                * SIGNS.get(self.claim.get("change"), 1),
            )
        elif kind == "holds" and "cause" not in self.claim:
            return family == "weak" and (">=" in options["condition"].text) == (sign > 0)
        return own == (family, sign * self._turn()) and self._same_size()

    def _same_size(self):
        """`by` may be the size of the effect or of its cause."""
        own = [self.options.get("by"), self.options.get("tolerance") and self.options["tolerance"].absolute]
        own += [self.change.by, self.change.at_least] if self.change else []
        if "by" not in self.claim:
            return not isinstance(self.options.get("by"), float)
        return any(isinstance(size, float) and math.isclose(abs(size), abs(self.claim["by"])) for size in own)

    def _level(self):
        return self.options.get("expression", self.options.get("to"))

    def _same_level(self):
        if self.relation.kind not in ("follows", "settles_within"):
            return False
        claim, level = self.claim, self._level()
        stated = claim.get("expression", claim.get("to"))
        if stated is None and claim["kind"] == "bounded":
            tolerance = self.options.get("tolerance")
            half = tolerance.absolute if tolerance else 0
            ends = {key: f"{getattr(level, 'text', level)} {sign} {half}" for key, sign in (("min", "-"), ("max", "+"))}
            return level is not None and all(self._same_value(ends[key], claim.get(key)) for key in ends)
        if stated is None:
            return claim["kind"] == "settles" and (level is None or "seed" in getattr(level, "runs", ()))
        return self._same_value(level, stated)

    def _same_value(self, own, stated):
        if own is None or stated is None:
            return own is stated
        expressions = [self._expression(value) for value in (own, stated)]
        draw = random.Random(0)
        points = [{name: draw.uniform(1, 9) for name in self.variables} for _ in range(4)]
        return all(
            math.isclose(*(e.evaluate_point(p) for e in expressions), rel_tol=1e-3, abs_tol=1e-12) for p in points
        )

    def _expression(self, value):
        text = str(getattr(value, "text", value)).replace("True", "true").replace("False", "false")
        text = re.sub(r"(?<![<>=!])=(?!=)", "==", text)
        for variable in self.variables.values():
            for item, number in variable.items.items():
                text = re.sub(rf"""['"]?\b{re.escape(str(item))}\b['"]?""", str(number), text)
        return parse_expression(text, self.variables)

    def _same_seconds(self):
        own, window = self.options.get("seconds"), self.options.get("during")
        if window is not None and window.start:
            own = window.start - max(change.at or 0 for change in self.mr.template.when.values())
        return self._same_value(own, self.claim.get("seconds"))

    def _same_tolerance(self):
        own = self.options.get("tolerance")
        if "tolerance" in self.claim:
            return own is not None and math.isclose(own.absolute, self.claim["tolerance"], rel_tol=1e-3)
        if "tolerance_percent" in self.claim:
            share = self.options.get("fraction")
            percent = 100 * own.relative if own else share and 100 * (1 - share)
            return math.isclose(percent or 0, self.claim["tolerance_percent"])
        declared = any("within 2% of its range" in text for text in self.mr.assumptions)
        is_limit = self.claim["kind"] == "bounded" or "by" in self.claim
        return own is None or declared or is_limit or not (own.absolute or own.relative)

    def _same_window(self):
        window = self.options.get("during")
        is_steady = window is not None and window.name == "steady"
        if self.relation.kind not in (
            "equal_to",
            "never_below",
            "never_above",
            "bounded",
            "follows",
            "proportional_to",
        ):
            return True
        if self.claim.get("steady") or self.claim["kind"] == "settles":
            return is_steady or "seconds" in self.claim
        return not is_steady or self.claim["kind"] in ("proportional", "equals", "increases", "decreases")

    def _same_conditions(self):
        """Whether both allow the same points, tried at and beside every number that either names."""
        template, changed = self.mr.template, self.mr.template.when
        stated = [self._expression(text) for text in self.claim.get("conditions", [])]
        named = {name for expression in stated for name in expression.names}
        # Where a change starts and ends is no condition, and a cause that is held is judged as the cause.
        exempt = ({*changed, self.claim.get("cause")} - named) | {
            n for n in changed if isinstance(changed[n].to, float)
        }
        own = [f"`{name}` == {value}" for name, value in template.given.items()]
        for name, (low, high) in self.mr.ranges.items():
            own += [f"`{name}` {sign} {end}" for sign, end in ((">=", low), ("<=", high)) if end is not None]
        own += [e.text for e in (*self.mr.assume, self.options.get("while")) if e is not None]
        own = [e for e in map(self._expression, own) if not e.names <= exempt]
        stated = [e for e in stated if not e.names <= exempt]
        names = sorted({name for expression in (*own, *stated) for name in expression.names})
        for values in itertools.product(*(self._trials(name, [*own, *stated]) for name in names)):
            point = dict(zip(names, values, strict=True))
            if all(e.evaluate_point(point) for e in own) != all(e.evaluate_point(point) for e in stated):
                return False
        return True

    def _trials(self, name, expressions):
        variable = self.variables[name]
        if variable.type in ("boolean", "enumeration"):
            return list(variable.items.values()) or [0, 1]
        texts = " ".join(e.text for e in expressions if name in e.names)
        numbers = {float(n) for n in re.findall(r"(?<![\w.])-?\d+\.?\d*(?:e[-+]?\d+)?", texts)} or {1.0, 2.0}
        # Whether a limit itself is included makes no difference to a test.
        exact = numbers if "==" in texts else set()
        return [*exact, *(n + side * 1e-3 * (abs(n) or 1) for n in numbers for side in (-1, 1))]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--quiet", action="store_true", help="print the figures, and no sentences")
    arguments = parser.parse_args()
    for path in arguments.files:
        score = measure(path)
        for miss in [] if arguments.quiet else score.misses:
            print(miss)
        print(
            f"{path.name}: {score.sentences} sentences; precision {score.right}/{score.made} = {score.precision:.1%}; "
            f"recall {score.covered}/{score.testable} = {score.recall:.1%}; "
            f"testable but called untestable: {score.called_untestable}"
        )


if __name__ == "__main__":
    main()
