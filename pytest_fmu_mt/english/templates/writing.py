"""Conditions as expressions, with the allowances that sampled rows and stated tolerances call for."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Literal

from pytest_fmu_mt import units
from pytest_fmu_mt.english.templates import forms
from pytest_fmu_mt.english.templates.conventions import Conventions
from pytest_fmu_mt.english.templates.forms import Atom, Changed, Condition, Formula, Junction, Lasted, Not
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.expressions import parse_expression

# A demand applies where its condition is surely true, and is excused where an exception possibly is.
# "early" has sure levels and the earliest times; "exact" has no allowance at all.
Mode = Literal["sure", "possible", "early", "exact", "response"]
_TURNED: dict[Mode, Mode] = {"sure": "possible", "early": "possible", "possible": "sure", "exact": "exact"}
_ROUND_OFF, _SHARE_OF_RANGE, _SHARE_OF_VALUE = 1e-6, 0.005, 0.01


def conjunction(*texts: str) -> str:
    parts = [text for text in dict.fromkeys(texts) if text != "true"]
    bracketed = (f"({text})" if len(parts) > 1 and _has_outer(text, " or ") else text for text in parts)
    return "false" if "false" in parts else " and ".join(bracketed) or "true"


def disjunction(*texts: str) -> str:
    parts = [text for text in dict.fromkeys(texts) if text != "false"]
    bracketed = (f"({text})" if len(parts) > 1 and _has_outer(text, " and ") else text for text in parts)
    return "true" if "true" in parts else " or ".join(bracketed) or "false"


def denial(text: str) -> str:
    if text in ("true", "false"):
        return "false" if text == "true" else "true"
    if text.startswith("not ") and not (_has_outer(text, " and ") or _has_outer(text, " or ")):
        return text.removeprefix("not ")
    if re.fullmatch(r"elapsed\(.*\) <= [^()<]*", text) and not (_has_outer(text, " and ") or _has_outer(text, " or ")):
        return " > ".join(text.rsplit(" <= ", 1))
    return f"not ({text})" if _has_outer(text, " ") else f"not {text}"


def tidied(time: str) -> str:
    """A sum with its steps added up."""
    parts = time.split(" + ")
    steps = [part for part in parts if part.removesuffix("s").endswith(" step") and part.split()[0].isdigit()]
    if len(steps) < 2:
        return time
    total = sum(int(part.split()[0]) for part in steps)
    return " + ".join([*(part for part in parts if part not in steps), f"{total} steps"]).replace("<= 0 s + ", "<= ")


def _has_outer(text: str, mark: str) -> bool:
    depth = 0
    for index, character in enumerate(text):
        depth += (character == "(") - (character == ")")
        if depth == 0 and text.startswith(mark, index):
            return True
    return False


class Writer:
    """`notes` gathers each allowance that was used."""

    def __init__(self, interface: Interface, conventions: Conventions) -> None:
        self.variables, self.conventions = interface.variables, conventions
        self.notes: dict[str, None] = {}
        self._step = interface.fixed_step or interface.default_step_size
        scan = conventions.scan
        self.slow_scan = scan if scan and scan > (interface.fixed_step or 0) else None
        self._two_steps = f"{2 * self.slow_scan:g} s" if self.slow_scan else "2 steps"

    def note(self, text: str) -> None:
        self.notes[text] = None

    def reaction(self) -> str:
        """How long an output may take where the sentence gives no time."""
        if self.conventions.reaction:
            self.note(f"where no time is given, an output may take the document's {self.conventions.reaction:g} s")
            return f"{self.conventions.reaction:g} s + 1 step"
        self.note(f"where no time is given, an output may take {self._two_steps}")
        return self._two_steps

    def deadline(self, time: Formula | None) -> str:
        if time is None:
            return self.reaction()
        late = f"{self.slow_scan:g} s" if self.slow_scan else "1 step"
        self.note(f"a deadline may be missed by {late}, which sampling can cost")
        stated = self._stated_slack(time, None)
        return f"{time.text} + {stated} + {late}" if stated else f"{time.text} + {late}"

    def _stated_slack(self, time: Formula, tolerance: Formula | None) -> str | None:
        general = self.conventions.time_tolerance
        if not tolerance and general:
            self.note(f"times have the document's tolerance of {general.text}")
            return forms.scaled(time, (general.number or 0) / 100).text if general.unit == "%" else general.text
        return tolerance.text if tolerance else None

    def slack(self, time: Formula, tolerance: Formula | None, sign: str) -> str:
        """What is added to a stated time, or taken from it, for its tolerance and for sampling."""
        self.note(f"a timer may be off by {self._two_steps}")
        return "".join(f" {sign} {part}" for part in (self._stated_slack(time, tolerance), self._two_steps) if part)

    def latest(self, time: Formula, tolerance: Formula | None) -> str:
        return time.text + self.slack(time, tolerance, "+")

    def earliest(self, time: Formula, tolerance: Formula | None) -> str:
        return time.text + self.slack(time, tolerance, "-")

    def text(self, condition: Condition, mode: Mode) -> str:
        match condition:
            case Junction(word, parts):
                return (conjunction if word == "and" else disjunction)(*(self.text(part, mode) for part in parts))
            case Not(inner):
                return denial(self.text(inner, _TURNED[mode]))
            case Changed(before, after, is_brief):
                now = self.text(after, mode)
                if is_brief:  # what is so from the start may count as a change
                    is_lenient = mode == "possible" and before == forms.negated(after)
                    edge = f"duration({now}) < 1 step" if is_lenient else f"previous({self.text(before, mode)})"
                    return conjunction(edge, now)
                return f"latch({conjunction(f'previous({self.text(before, mode)})', now)}, {denial(now)})"
            case Lasted(inner, time, tolerance):
                now = self.text(inner, "sure" if mode == "early" else mode)
                if mode == "exact":
                    return conjunction(now, f"duration({now}) >= {time.text}")
                is_edge = forms.is_event(inner) and not isinstance(inner, Changed) and mode != "possible"
                timed = f"latch(rose({now}), {denial(now)})" if is_edge else now
                if condition.gate:
                    gate = self.text(condition.gate, "sure")
                    timed = (
                        f"latch({conjunction(f'rose({now})', f'previous({gate})')}, {denial(conjunction(now, gate))})"
                    )
                limit = self.latest(time, tolerance) if mode == "sure" else self.earliest(time, tolerance)
                return conjunction(now if self._may_vanish(time) else "true", f"duration({timed}) >= {limit}")
        return self._atom(condition, mode)

    def _may_vanish(self, time: Formula) -> bool:
        """Whether the allowance could use up the time, and leave a condition that is always true."""
        return time.number is None or units.to_seconds(time.number, time.unit) <= 4 * (
            self.slow_scan or self._step or 0
        )

    def _atom(self, atom: Atom, mode: Mode) -> str:
        left, operator, right = atom.left.text, atom.operator, atom.right.text
        variable = self.variables.get(left.strip("`"))
        if atom.right == forms.TRUE and all(self.variables[name].type == "boolean" for name in atom.left.names):
            return left if operator == "==" else f"not {left}"
        is_product = bool(re.search(r" [*/] ", right))
        stated = {self.variables[name].unit for name in atom.left.names | atom.right.names}
        if variable and variable.unit and len(stated - {None}) > 1 and not (atom.right.is_compound or is_product):
            right += f" + 0 {variable.unit}"  # a written unit has the variables converted
        is_real = any(self.variables[name].type == "real" for name in atom.left.names | atom.right.names)
        width = self._width(atom, variable, mode) if is_real and mode != "exact" else None
        if width is None:
            return f"{left} {operator} {right}"
        if is_product and variable and self._converts_itself(f"{left} - ({right}) <= {width}"):
            number, _, unit = width.partition(" ")
            width = number if units.canonical(unit) == units.canonical(variable.unit or "") else width
        if operator in ("==", "!="):
            gap = left if atom.right.number == 0 and not atom.right.unit else f"{left} - {atom.right.operand}"
            return f"abs({gap}) {'<=' if operator == '==' else '>'} {width}"
        is_raised = operator.startswith(">") == (mode in ("sure", "early"))
        return f"{left} {operator} {right} {'+' if is_raised else '-'} {width}"

    def _converts_itself(self, text: str) -> bool:
        """Whether a formula has the factor between its units, as in p * Q / 600, so that no unit may be written."""
        try:
            parse_expression(text, self.variables)
        except MtError as error:
            return "leave out the factor" in str(error)
        return False

    def _width(self, atom: Atom, variable: Variable | None, mode: Mode) -> str | None:
        if atom.tolerance:
            return atom.tolerance.text
        is_equality = atom.operator in ("==", "!=")
        if atom.operator == "!=" or (is_equality and mode != "response"):
            return None
        if variable and (general := self._general_tolerance(atom, variable, mode)):
            return general
        if mode != "response":
            return None
        variable = variable or self.variables[min(atom.left.names)]
        low, high = variable.minimum, variable.maximum
        span = high - low if low is not None and high is not None and high - low < 1e9 else None
        if not is_equality:
            self.note("a limit may be passed by round-off")
            return f"{_ROUND_OFF * (span or abs(atom.right.number or 0) or 1):.1g}"
        if span or units.temperature_scale(variable):
            width = f"{_SHARE_OF_RANGE * span if span else 0.1:.3g} {variable.unit or ''}".strip()
            width = width if units.is_unit(variable.unit or "") and variable.unit != "1" else width.partition(" ")[0]
            self.note(f"the text gives no tolerance for {variable.name}, so it is {width}")
            return width
        self.note(f"the text gives no tolerance for {variable.name}, so it is 1 % of the value")
        return f"{_SHARE_OF_VALUE} * abs({variable.name}) + {_ROUND_OFF}"

    def _general_tolerance(self, atom: Atom, variable: Variable, mode: Mode) -> str | None:
        is_at_end = atom.right.number is not None and atom.right.number in (variable.minimum, variable.maximum)
        own = self.conventions.accuracies.get(variable.name) if mode == "response" else None
        for size in filter(None, (own, *self.conventions.tolerances)) if mode == "response" or not is_at_end else ():
            is_share = size.unit == "%" and variable.unit != "%"
            if is_share and (units.temperature_scale(variable) or atom.right.number == 0):
                continue
            if is_share or units.compatible(size.unit, variable.unit):
                self.note(f"{variable.name} has the document's tolerance of {size.text}")
                return f"{(size.number or 0) / 100:g} * abs({atom.right.text})" if is_share else size.text
        return None

    def with_previous(self, condition: Condition, output: str) -> Condition:
        """The condition with the output as it was a row earlier, before it could respond."""
        if isinstance(condition, Junction):
            return replace(condition, parts=tuple(self.with_previous(part, output) for part in condition.parts))
        if isinstance(condition, Atom) and output in condition.left.names and not condition.is_event:
            return replace(condition, left=forms.called("previous", condition.left))
        return condition
