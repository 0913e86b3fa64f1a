"""Names and expressions, resolved against the FMU's variables."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from pytest_fmu_mt import units
from pytest_fmu_mt.errors import InputError, Problem, suggest
from pytest_fmu_mt.limits import Limits
from pytest_fmu_mt.model.variables import Interface, Value, Variable
from pytest_fmu_mt.relations.expressions import Expression, parse_expression
from pytest_fmu_mt.relations.expressions.checking import A_TIME, Purpose
from pytest_fmu_mt.relations.expressions.program import Time
from pytest_fmu_mt.relations.mr import Log
from pytest_fmu_mt.store import leaves
from pytest_fmu_mt.store.nodes import Node, fold, located, shown

if TYPE_CHECKING:
    from pytest_fmu_mt.tabular import CsvTable

_NUMBER_AND_UNIT = re.compile(r"[-+−]?[\d.,:]+( ?[^\s\d*/+^(−-][^\s*+]*)?")
_RANGE_OR_DATE = re.compile(r"[\d.]+([-–][\d.]+)+")


@dataclass(frozen=True)
class Scope:
    """What the names and paths in one file refer to."""

    interface: Interface
    limits: Limits
    folder: Path = Path()
    tables: dict[Path, CsvTable] = field(default_factory=dict)  # the files already read
    logs: dict[object, Log] = field(default_factory=dict)  # and their columns
    changed: list[Variable] = field(default_factory=list)  # under the last `when` that was read
    _hints: dict[str, str] = field(default_factory=dict)  # a search of a large model's names is slow

    def variable(self, node: Node) -> Variable:
        """The variable that a node's key names."""
        variables = self.interface.variables
        if node.key in variables:
            return variables[node.key]
        if node.key not in self._hints:
            named = next((v for v in variables.values() if v.spec_name and fold(v.spec_name) == fold(node.key)), None)
            self._hints[node.key] = suggest(named.name if named else node.key, variables)
        raise InputError(Problem(f"the FMU has no variable {shown(node.key)}{self._hints[node.key]}", node.place))

    def base(self, variable: Variable) -> Variable:
        return self.interface.variables.get(variable.alias_of or variable.name, variable)

    def settable(self, node: Node) -> Variable:
        variable = self.base(self.variable(node))
        if not variable.settable:
            what = "an output" if variable.causality == "output" else "computed by the model"
            raise node.error(f"this variable is {what}, so a test cannot set it")
        return variable

    def expression(self, node: Node, purpose: Purpose | None = None) -> Expression:
        variables = self.interface.variables
        expression = located(node, parse_expression, node.text("an expression"), variables, self.limits, purpose)
        for name in sorted(expression.names):
            if variables[name].type == "string":
                raise node.error(f"{name} holds text, so it cannot be used in an expression")
        return expression

    def condition(self, node: Node) -> Expression:
        expression = self.expression(node)
        types = [self.interface.variables[name].type for name in expression.names]
        is_one_switch = types == ["boolean"] and not expression.has_memory
        if not (expression.is_condition or expression.is_boolean or is_one_switch):
            raise node.error(f"{shown(expression.text)} is not a condition; compare it with something, as in 'x > 0'")
        return expression

    def seconds(self, node: Node) -> float | Expression:
        """A time, which may be an expression over parameters."""
        text = node.text("a time")
        if _RANGE_OR_DATE.fullmatch(text):
            raise node.error(f"expected one time, found {shown(text)}; write a subtraction with spaces")
        if "/" not in text and "step" not in text and (leaves.is_quantity(node) or _NUMBER_AND_UNIT.fullmatch(text)):
            return leaves.seconds(node)
        expression = self.expression(node, A_TIME)
        for name in sorted(expression.names):
            if self.base(self.interface.variables[name]).causality != "parameter":
                raise node.error(f"{name} is not a parameter, and a time here must be known before the run")
        if expression.reads_the_clock or expression.runs - {"own"}:
            raise node.error("a time here must be known before the run, so it can use only numbers and parameters")
        if expression.names or expression.counts_rows:
            return expression
        if not math.isfinite(seconds := expression.evaluate_point({})):
            raise node.error(f"{shown(text)} is not a finite time")
        return leaves.not_negative(node, seconds)

    def in_unit_of(self, expression: Expression, variable: Variable, *, difference: bool = False) -> Expression:
        """Convert an expression that is nothing but a variable's value. A longer one keeps its numbers."""
        name = expression.recalled_name
        unit = self.interface.variables[name].unit if name else None
        if not (name and unit and variable.unit) or unit == variable.unit:
            return expression
        difference = difference or self.interface.variables[name].relative
        try:
            offset = units.convert(0.0, unit, variable, difference=difference)
            factor = units.convert(1.0, unit, variable, difference=True)
        except units.UnitError:
            return expression  # of another quantity, with a gain of one
        return expression if (factor, offset) == (1, 0) else expression.rescaled(factor, offset)

    def check_known_beforehand(self, node: Node, expression: Expression) -> None:
        """Refuse an expression that cannot be worked out before the run, from inputs and parameters."""
        for name in sorted(expression.names):
            variable = self.base(self.interface.variables[name])
            if not variable.settable and variable.causality != "parameter":
                raise node.error(f"{name} is computed by the model; only inputs and parameters can be used here")
        if expression.runs - {"own", "seed"} or Time() in expression.steps:
            raise node.error("this is worked out before the run, so it cannot use time, followup() or other()")
        if expression.has_memory:
            raise node.error("this is worked out before the run, so it cannot look back over one")

    def value_or_expression(self, node: Node, variable: Variable, *, difference: bool = False) -> Value | Expression:
        if variable.type == "string":
            return leaves.value(node, variable)
        text = node.text("a value or an expression")
        if _RANGE_OR_DATE.fullmatch(text):
            raise node.error(f"expected one value, found {shown(text)}; write a subtraction with spaces")
        if leaves.named_value(text, variable) is None and not leaves.is_number(node):
            try:
                expression = self.expression(node, Purpose(variable, difference))
            except InputError:
                if not (_NUMBER_AND_UNIT.fullmatch(text) or leaves.is_quantity(node) or leaves.named_values(variable)):
                    raise
            else:
                if expression.is_condition and variable.type != "boolean":
                    raise node.error(f"{shown(text)} is true or false, and {variable.name} needs a number")
                if len(expression.steps) > 1 or expression.names or not leaves.is_quantity(node):
                    return self.in_unit_of(expression, variable, difference=difference)
        return leaves.amount(node, variable, difference=difference)
