"""Turns amounts, formulas and states such as "closed" into values and expressions in the FMU's units."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pytest_fmu_mt import units
from pytest_fmu_mt.english.binding import Binder, is_set
from pytest_fmu_mt.english.notation import Frame
from pytest_fmu_mt.english.phrases import Defined, EnumItem
from pytest_fmu_mt.english.profiles import Mention
from pytest_fmu_mt.english.said import Features
from pytest_fmu_mt.english.statements import Unclear
from pytest_fmu_mt.english.tokens import POINTS, Amount
from pytest_fmu_mt.english.vocabulary import stem, stems, vocabulary
from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.relations.expressions import ExpressionError, parse_expression

# A formula as the grammar collects it: amounts, mentions, items, and the text of operators and brackets.
Pieces = Sequence[Any]
_STOPPABLE = "flow speed current power duty"
_NAMED_LEVELS = ("max", "min", "nominal")
_NUMERAL = re.compile(r"[\d.]+(?:e[-+]?\d+)?")
_LEGEND = re.compile(r"\b(0|1|true|false) ?[=:] ?([a-z]+)", re.IGNORECASE)  # "0 = open, 1 = closed"


def plain(number: float) -> float:
    rounded = float(f"{number:.12g}")
    return int(rounded) if rounded.is_integer() and abs(rounded) < 1e15 else rounded


def convert(amount: Amount, variable: Variable, *, difference: bool = False) -> float:
    unit = "%" if amount.unit == POINTS else amount.unit
    try:
        return plain(units.convert(amount.value, unit, variable, difference=difference))
    except units.UnitError as error:
        raise Unclear(f"'{amount}' does not fit {error}") from None


def written(amount: Amount, variable: Variable, *, difference: bool = False) -> float | str:
    """The amount for a file: as the document has it, so that a reviewer can compare them."""
    value = convert(amount, variable, difference=difference)
    unit = amount.unit and units.canonical(amount.unit)
    return f"{plain(amount.value)} {unit}" if unit and unit != "%" and value != amount.value else value


def seconds(pieces: Pieces) -> float:
    return plain(units.to_seconds(pieces[0].value, pieces[0].unit))


def is_relative(amount: Amount, variable: Variable) -> bool:
    return amount.unit == "%" and variable.unit != "%"


def tolerance(amount: Amount, variable: Variable) -> float | str:
    return f"{plain(amount.value)}%" if is_relative(amount, variable) else written(amount, variable, difference=True)


def quoted(name: str) -> str:
    """A variable's name as an expression takes it."""
    try:
        return name if parse_expression(name).names == {name} else f"`{name}`"
    except ExpressionError:
        return f"`{name}`"


@dataclass(frozen=True)
class _Term:
    text: str
    unit: str | None  # None if it is not known
    coefficients: tuple[float, ...] = ()  # the bare numbers in it
    variables: int = 0


@dataclass
class Formulas:
    """Renders the formulas of one sentence. `definitions` are the symbols that its "where" clause explains."""

    binder: Binder
    definitions: Mapping[str, Frame] = field(default_factory=dict)
    used: dict[str, Variable] = field(default_factory=dict)

    def number(self, pieces: Pieces | float | str, variable: Variable) -> float | None:
        """The level as a number in the variable's unit, unless it depends on other variables."""
        if isinstance(pieces, float):
            return plain(pieces)
        piece = pieces if isinstance(pieces, str) else pieces[0] if len(pieces) == 1 else None
        if isinstance(piece, Amount):
            return convert(piece, variable)
        if isinstance(piece, EnumItem):
            if piece.name not in variable.items:
                raise Unclear(f"'{piece.name}' is no value of {variable.name}")
            return variable.items[piece.name]
        return _named_level(piece, variable) if piece in _NAMED_LEVELS else None

    def level(self, pieces: Pieces | float | str, variable: Variable, unit: str | None = None) -> float | str | bool:
        """The level for a file. `unit` is the one in which the sentence says that a formula gives its result."""
        number = self.number(pieces, variable)
        if number is None and variable.type == "boolean" and len(pieces if isinstance(pieces, tuple) else ()) > 1:
            raise Unclear(f"{variable.name} is true or false, and cannot be the result of a formula")
        if number is None:
            return self.expression(pieces, variable, unit)
        if variable.type in ("boolean", "enumeration"):
            return next((name for name, value in variable.items.items() if value == number), bool(number))
        first = pieces[0] if isinstance(pieces, Sequence) else None
        return written(first, variable) if isinstance(first, Amount) else number

    def expression(self, pieces: Any, variable: Variable, unit: str | None = None) -> str:
        number = self.number(pieces, variable)
        if number is not None:
            return str(number)
        pieces = [pieces] if isinstance(pieces, str) else pieces
        pieces = [self._setpoint_of(variable) if piece == "setpoint" else piece for piece in pieces]
        as_given = bool(unit or self.definitions)  # an equation between numbers, in the units that it states
        term = self._sum(iter([*pieces, ")"]), variable, None if as_given else variable.unit or "", top=True)
        return _rescaled(term.text, unit, variable.unit) if unit else _without_brackets(term.text)

    def _sum(self, pieces: Iterator[Any], output: Variable, unit: str | None, top: bool = False) -> _Term:
        """Up to the closing bracket. Terms are brought to `unit`; "" is the first term's, and None converts nothing."""
        signs: list[str] = [""]
        products: list[list[_Term | str]] = [[]]
        while (piece := next(pieces)) != ")":
            if piece in ("+", "-", ",") and products[-1] and not isinstance(products[-1][-1], str):
                signs.append(", " if piece == "," else f" {piece} ")
                products.append([])
            elif piece in ("*", "/", "^", "-"):
                products[-1].append(piece)
            else:
                products[-1].append(self._atom(piece, pieces, output, converts=unit is not None))
        terms = [_product(factors) for factors in products]
        if top and sum(len(_NUMERAL.findall(term.text)) for term in terms if not term.variables) > 1:
            raise Unclear("two numbers side by side may be a range, a tolerance or a choice, and are not worked out")
        if unit is not None:
            unit = unit or next((term.unit for term in terms if term.variables), None)
            if len(terms) > 1 and unit and not units.compatible(unit, "1") and any(map(_is_percentage, products)):
                raise Unclear("it does not say what the percentage is of")
            terms = [_in_unit(term, unit, alone=len(terms) == 1, checked=top) for term in terms]
        text = "".join(sign + term.text for sign, term in zip(signs, terms, strict=True))
        coefficients = tuple(c for term in terms if term.variables for c in term.coefficients)
        variables = max(term.variables for term in terms)
        return _Term(text, unit or terms[0].unit, coefficients if variables else terms[0].coefficients, variables)

    def _atom(self, piece: Any, rest: Iterator[Any], output: Variable, converts: bool) -> _Term:
        if isinstance(piece, Amount):
            return _amount_term(piece)
        if isinstance(piece, Defined):
            return self._defined(piece.symbol, output)
        if isinstance(piece, Mention | Variable):
            variable = piece if isinstance(piece, Variable) else self._variable(piece, output)
            self.used[variable.name] = variable
            return _Term(quoted(variable.name), variable.unit, (), 1)
        if not isinstance(piece, str) or piece in _NAMED_LEVELS:
            raise Unclear("a formula holds something that is no number")
        if not piece.endswith("("):
            return _Term(piece, "1", (math.pi if piece == "pi" else float(piece),))
        inner = self._sum(rest, output, "" if converts else None)
        unit = inner.unit if piece in ("(", "abs(", "min(", "max(") else None
        if piece == "integral(" and inner.unit:
            unit = f"({inner.unit})*s"
        return _Term(f"{piece}{_without_brackets(inner.text)})", unit, inner.coefficients, inner.variables)

    def _defined(self, symbol: str, output: Variable) -> _Term:
        definition = self.definitions[symbol]
        others = Formulas(self.binder, {k: v for k, v in self.definitions.items() if k != symbol} | {"": {}}, self.used)
        if "items" in definition:
            return _Term(self._lookup(definition["items"], definition["values"]), None, (), 1)
        if any(isinstance(piece, Defined) and piece.symbol not in others.definitions for piece in definition["it"]):
            raise Unclear(f"{symbol} is defined by itself")
        term = others._sum(iter([*definition["it"], ")"]), output, None)
        text = _rescaled(term.text, term.unit, definition["unit"][0]) if "unit" in definition else term.text
        return _Term(f"({_without_brackets(text)})" if " " in text else text, None, term.coefficients, term.variables)

    def _lookup(self, items: Sequence[EnumItem], values: Sequence[Amount]) -> str:
        variable = self.used[items[0].variable] = self.binder.interface.variables[items[0].variable]
        if len(items) != len(values) or {item.name for item in items} != set(variable.items):
            raise Unclear(f"it does not give a value for each item of {variable.name}")
        text = str(plain(values[-1].value))
        for item, amount in reversed(list(zip(items, values, strict=True))[:-1]):
            text = f"if({quoted(variable.name)} == {variable.items[item.name]}, {plain(amount.value)}, {text})"
        return text

    def _variable(self, mention: Mention, output: Variable) -> Variable:
        found = [variable for variable in self.binder.best(mention) if variable.name != output.name]
        if len(found) != 1:
            rivals = " or ".join(variable.name for variable in found) or "the output itself"
            raise Unclear(f"'{mention.text}' may be {rivals}")
        return found[0]

    def _setpoint_of(self, output: Variable) -> Variable:
        found = self.binder.setpoints_of(output)
        if len(found) != 1:
            raise Unclear(f"it is not clear which variable is the set-point of {output.name}")
        return found[0]


def _named_level(name: Any, variable: Variable) -> float:
    level = {"max": variable.maximum, "min": variable.minimum, "nominal": variable.nominal}[name]
    if level is None and name == "nominal" and variable.causality == "parameter":
        level = variable.start
    if not isinstance(level, int | float):
        raise Unclear(f"the {name} value of {variable.name} is not known")
    return plain(level)


def _amount_term(amount: Amount) -> _Term:
    if amount.unit == "%":
        return _Term(str(plain(amount.value / 100)), "1")
    return _Term(str(plain(amount.value)), amount.unit or "1", () if amount.unit else (amount.value,))


def _is_percentage(factors: Sequence[_Term | str]) -> bool:
    """Of the bare numbers, only a percentage is no coefficient."""
    term = factors[0]
    return len(factors) == 1 and isinstance(term, _Term) and term == _Term(term.text, "1")


def _product(factors: Sequence[_Term | str]) -> _Term:
    text, unit, operator = "", "1", "*"
    terms: list[_Term] = []
    for factor in factors:
        if isinstance(factor, str):
            text += factor if factor in "-^" else f" {factor} "
            operator = operator if factor == "-" else factor
            continue
        text += factor.text
        if operator == "^":
            unit = f"{unit}^{factor.text}" if factor.text.isdigit() else "?"
            continue
        unit = factor.unit or "?" if len(factors) == 1 else f"{unit}{operator}({factor.unit or '?'})"
        terms.append(factor)
    coefficients = tuple(coefficient for term in terms for coefficient in term.coefficients)
    known = None if "?" in unit else unit.replace("*(1)", "").replace("/(1)", "").removeprefix("1*")
    return _Term(text, known, coefficients, sum(term.variables for term in terms))


def _in_unit(term: _Term, unit: str | None, alone: bool, checked: bool) -> _Term:
    """Bring a term to `unit`. A bare coefficient may hold a unit of its own, so such a term is left as it is."""
    if not unit or not term.unit or (not term.variables and term.unit == "1"):
        return term
    for target in (unit, f"({unit})*rad", f"({unit})/rad"):
        if units.compatible(term.unit, target):
            factor = units.convert_between(1, term.unit, target, difference=True)
            if not term.variables:
                return _Term(str(plain(_constant(term.text) * factor)), unit) if factor != 1 else term
            if term.coefficients and term.variables > 1:
                return _with_own_conversion(term, factor)
            is_variable = " " not in term.text
            if is_variable and not alone and units.convert_between(0, term.unit, target):
                raise Unclear(f"it is not clear whether {term.text} is a temperature or a difference")
            text = _rescaled(term.text, term.unit, target, difference=not (alone and is_variable))
            return _Term(text, unit, term.coefficients, term.variables)
    if checked and not term.coefficients and units.is_unit(term.unit) and units.is_unit(unit):
        raise Unclear(f"its formula gives {units.canonical(term.unit)}, but the variable is in {unit}")
    return term


def _constant(text: str) -> float:
    return float(parse_expression(text).evaluate_point({}))


def _with_own_conversion(term: _Term, factor: float) -> _Term:
    """A coefficient such as 1000 or 9550 is the writer's own conversion of units; with a half, it is open."""
    if factor != 1 and all(coefficient in (0.5, 2) for coefficient in term.coefficients):
        raise Unclear("it is not clear whether its formula already converts the units")
    return term


def _rescaled(text: str, unit: str | None, target: str | None, difference: bool = False) -> str:
    if not unit and target == "%":
        unit = "1"
    if not unit or not target:
        return text
    try:
        factor = plain(units.convert_between(1, unit, target, difference=True))
        offset = plain(units.convert_between(0, unit, target, difference=difference))
    except units.UnitError as error:
        raise Unclear(str(error)) from None
    if factor != 1:
        inner = f"({text})" if " + " in text or " - " in text else text
        whole = factor < 1 and math.isclose(1 / factor, round(1 / factor))
        text = f"{inner} / {round(1 / factor)}" if whole else f"{inner} * {factor}"
    return f"({text} {'+' if offset > 0 else '-'} {abs(offset)})" if offset else text


def _without_brackets(text: str) -> str:
    depth = 0
    for position, character in enumerate(text):
        depth += (character == "(") - (character == ")")
        if depth == 0:
            return _without_brackets(text[1:-1]) if position == len(text) - 1 and text[0] == "(" else text
    return text


def state_level(features: Features, binder: Binder) -> float | str:
    """The value that "on", "closed" or a bare Boolean stands for."""
    variable, state, sign = features.variable, features.take("state"), features.take("sign")
    if variable.type != "boolean":
        if state == "open" and (sign < 0 or features.said["fully"]):
            return "min" if sign < 0 else "max"
        can_stop = not is_set(variable) and binder.profiles[variable.name].core & set(stems(_STOPPABLE))
        if state == "on" and sign < 0 and (variable.minimum == 0 or can_stop):
            return 0.0
        raise Unclear(f"it gives no value for {variable.name}")
    return float(sign > 0) if state is None and sign else _truth(features, state, sign)


def _truth(features: Features, state: str | None, sign: float) -> float:
    variable = features.variable
    said = {word for mention in features.said["names"] or () for word in mention.words}
    described = f"{variable.description} {variable.spec_name or ''}"
    own = stems(re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", variable.name) + " " + described)
    legend = {stem(word): value.casefold() in ("1", "true") for value, word in _LEGEND.findall(described)}
    if state == "open" and (listed := legend.keys() & stems("open closed")):
        return float(legend[min(listed)] == ((sign > 0) == (min(listed) == "open")))
    if listed := legend.keys() & said:
        return float(legend[min(listed)] == ((sign or 1) > 0))
    if state == "open":
        meaning = next((word for word in own if word in stems("open closed")), None)
        if meaning is None:
            raise Unclear(f"it is not known whether {variable.name} is true when open or when closed")
        return float((sign > 0) == (meaning == "open"))
    first = next((word for word in own if word in vocabulary().switched_off | {"on", "enabl"}), None)
    inverted = state == "on" and first in vocabulary().switched_off and bool(said) and first not in said
    return float(((sign or 1) > 0) != inverted)
