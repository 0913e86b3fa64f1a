"""Text to steps, by precedence climbing.

There is no separate pass for tokens, because what a word means depends on its place: a model may call a variable
`rate`, `or` or `In1(2)`.
"""

from __future__ import annotations

import math
import re
from collections.abc import Container, Iterable, Mapping
from typing import NoReturn

from pytest_fmu_mt.errors import suggest
from pytest_fmu_mt.limits import DEFAULT_LIMITS, Limits
from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.relations.expressions.checking import Checker, Item, Purpose, Quantity, Truth, Written, form_fault
from pytest_fmu_mt.relations.expressions.functions import COMPARISONS, FUNCTIONS
from pytest_fmu_mt.relations.expressions.measures import item_number
from pytest_fmu_mt.relations.expressions.program import (
    Apply,
    Compare,
    Expression,
    ExpressionError,
    Load,
    Number,
    Rows,
    RunName,
    Time,
)
from pytest_fmu_mt.relations.expressions.unit_text import unit_at
from pytest_fmu_mt.units.quantities import PLAIN_NUMBER

_OR, _AND, _NOT, _COMPARISON, _SUM, _PRODUCT, _SIGN, _POWER = range(8)
_PRECEDENCE = {"or": _OR, "and": _AND, "+": _SUM, "-": _SUM, "*": _PRODUCT, "/": _PRODUCT, "^": _POWER}
_PRECEDENCE |= dict.fromkeys(COMPARISONS, _COMPARISON)
_SPELLINGS = {"**": "^", "=": "==", "<>": "!=", "~=": "!=", "≠": "!=", "≤": "<=", "≥": ">=", "&&": "and", "||": "or"}
_SPELLINGS |= {"−": "-", "–": "-", "×": "*", "·": "*"}
_SYMBOLS = sorted((symbol for symbol in (*_PRECEDENCE, *_SPELLINGS) if not symbol.isalpha()), key=len, reverse=True)
_OPERATOR = re.compile("|".join(map(re.escape, _SYMBOLS)) + r"|(?i:and|or)\b")

_NUMBER = re.compile(PLAIN_NUMBER)
_STEPS = re.compile(r"steps?\b")
_QUOTED = re.compile(r"`[^`]+`|\"[^\"]+\"|'[^']+'|\u2018[^\u2019]+\u2019|“[^”]+”")
_INDICES = r"(?:\[[0-9, ]+\])*"
_PATH = rf"(?:[^\W\d]\w*|'[^']+'){_INDICES}(?:\.(?:\w+|'[^']+'){_INDICES})*"
_NAME = re.compile(_PATH)
# der(x), der(x, 2), der(der(x)), and whatever else an exporter writes with brackets, such as In1(2).
_BRACKETED_NAME = re.compile(rf"{_PATH}\((?:[^()]|\([^()]*\))+\)")
_DERIVATIVE = re.compile(rf"der\( *(?:der\( *{_PATH} *\)|{_PATH}) *(?:, *[0-9]+ *)?\)")

_CONSTANTS: dict[str, Written] = {"time": Time(), "pi": Number(math.pi), "true": Truth(True), "false": Truth(False)}
_RUNS: dict[str, RunName] = {"seed": "seed", "followup": "followup", "other": "other"}
_OPPOSITE: dict[RunName, RunName] = {"own": "other", "other": "own", "seed": "followup", "followup": "seed"}
_HINTS = dict.fromkeys("!~", "; write 'not'") | {"implies": "; write 'not a or b', or use `whenever`"}
_LONGEST_QUOTE = 60
_LONGEST_PART = 2000  # characters; the parts of a longer chain go by the text of the whole


def parse_expression(
    text: str, known: Container[str] | None = None, limits: Limits = DEFAULT_LIMITS, purpose: Purpose | None = None
) -> Expression:
    """Read `text`. With `known`, any other variable is an error, and those names win over the language's own.

    Units and enumeration items need `known` to be the variables by name.
    """
    parser = _Parser(text.strip(), known, limits.expression_depth)
    try:
        return parser.parse(purpose)
    except RecursionError:
        parser.fail("it is nested too deeply")


def quantities_in(text: str, variables: Mapping[str, Variable]) -> list[tuple[float, str]]:
    """The numbers that a valid expression writes with a unit."""
    parser = _Parser(text.strip(), variables, len(text))
    if parser.text not in variables:
        parser._expression(_OR)
    return [(step.value, step.unit) for step in parser.steps if isinstance(step, Quantity)]


class _Parser:
    """Each method that reads a value appends its steps, and returns whether that value is a condition."""

    def __init__(self, text: str, known: Container[str] | None, max_depth: int) -> None:
        self.text = text
        self.known = known
        self.max_depth = max_depth
        self.position = 0
        self.depth = 0
        self.run: RunName = "own"
        self.variables: Mapping[str, Variable] = known if isinstance(known, Mapping) else {}
        self.steps: list[Written] = []
        self.columns: dict[int, int] = {}  # where the text of a step begins

    def parse(self, purpose: Purpose | None) -> Expression:
        if self.known is not None and self.text in self.known:
            self.steps.append(Load(self.text, "own"))
            is_condition = False
        else:
            is_condition = self._expression(_OR)
            if self.position < len(self.text):
                self._fail_after_value()
        checker = Checker(self.steps, self.variables)
        try:
            steps, is_boolean = checker.check(purpose)
        except ExpressionError as error:
            self.fail(str(error), self.columns.get(checker.at, 0))
        expression = Expression(self.text, steps, is_condition, is_boolean, checker.mixed_units, checker.doubts)
        if fault := form_fault(expression):
            self.fail(fault, 0)
        return expression

    def _add(self, step: Written, start: int) -> None:
        self.columns[len(self.steps)] = start
        self.steps.append(step)

    def _since(self, start: int) -> str:
        return self.text[start : self.position].strip()

    def fail(self, message: str, position: int | None = None) -> NoReturn:
        position = self.position if position is None else position
        start = max(0, min(position - _LONGEST_QUOTE // 2, len(self.text) - _LONGEST_QUOTE))
        end = start + _LONGEST_QUOTE
        quote = "..." * (start > 0) + self.text[start:end] + "..." * (end < len(self.text))
        raise ExpressionError(f"column {position + 1} of '{quote}': {message}") from None

    def _expression(self, loosest: int) -> bool:
        start = self.position
        is_condition = self._operand(loosest)
        while (operator := self._peek_operator()) and (precedence := _PRECEDENCE[operator]) >= loosest:
            if precedence == _COMPARISON:
                self._comparisons(start)
            else:
                left = self._since(start)
                self._take(_OPERATOR)
                middle = self.position
                if operator == "^":
                    self._nested(_SIGN)
                else:
                    self._expression(precedence + 1)
                self._add(Apply(operator, 2, (left, self._since(middle)) if len(left) <= _LONGEST_PART else ()), start)
            is_condition = precedence <= _COMPARISON
        return is_condition

    def _nested(self, loosest: int) -> bool:
        self.depth += 1
        if self.depth > self.max_depth:
            self.fail(f"it is nested over {self.max_depth} deep; raise that with --mt-limit expression_depth=N")
        is_condition = self._expression(loosest)
        self.depth -= 1
        return is_condition

    def _comparisons(self, start: int) -> None:
        operators, texts = [], [self._since(start)]
        while (operator := self._peek_operator()) in COMPARISONS:
            self._take(_OPERATOR)
            side = self.position
            self._expression(_SUM)
            texts.append(self._since(side))
            operators.append(operator)
        self._add(Compare(tuple(operators), tuple(texts)), start)

    def _operand(self, loosest: int) -> bool:
        if (name := self._variable()) is not None:
            self.steps.append(Load(name, self.run))
            return False
        start = self.position
        if number := self._take(_NUMBER):
            if math.isinf(float(number)):
                self.fail("the number is too large", start)
            if self._take(_STEPS):
                self.steps.append(Rows(float(number)))
                return False
            unit = "" if self._peek_operator() else unit_at(self.text, self.position, self.known or (), self.variables)
            self._take_text(unit)
            self.steps.append(Quantity(float(number), unit) if unit else Number(float(number)))
            return False
        if self._take_text("("):
            is_condition = self._nested(_OR)
            self._close(start)
            return is_condition
        if (sign := self._peek_operator()) in ("+", "-"):
            self._take(_OPERATOR)
            self._nested(_SIGN)
            if sign == "-" and isinstance(last := self.steps[-1], Quantity):
                self.steps[-1] = Quantity(-last.value, last.unit)  # -5 degC is not the opposite of 5 degC
            elif sign == "-":
                self.steps.append(Apply("negate", 1))
            return False
        word = "" if self._peek_operator() else self._take(_QUOTED) or self._take(_NAME)
        if not word:
            found = f"'{self._peek_word()}'" if self.position < len(self.text) else "the end"
            hint = _HINTS.get(self.text[self.position : self.position + 1], "")
            self.fail(f"expected a number, a variable or '(', but found {found}{hint}")
        return self._word(word, start, loosest)

    def _variable(self) -> str | None:
        """Take the variable that starts here, if one does."""
        for pattern in (_DERIVATIVE, _BRACKETED_NAME, _NAME, _QUOTED):
            start = self.position
            if written := self._take(pattern):
                spellings = [written[1:-1]] if pattern is _QUOTED else [written, written.replace(" ", "")]
                if not self.text.startswith("(", self.position) and (name := self._resolve(spellings, pattern)):
                    return name
                self.position = start
        return None

    def _resolve(self, spellings: list[str], pattern: re.Pattern[str]) -> str | None:
        if self.known is not None:
            return next((name for name in spellings if name in self.known), None)
        name = spellings[-1]
        is_reserved = name.lower() in (*_CONSTANTS, "and", "or", "not") or _QUOTED.fullmatch(name)
        if pattern is _BRACKETED_NAME or (pattern is _NAME and is_reserved):
            return None
        return spellings[0] if "'" in name else name

    def _word(self, word: str, start: int, loosest: int) -> bool:
        keyword = word.lower()
        if keyword == "not":
            if loosest > _NOT:
                self.fail("put 'not' and its condition in brackets here", start)
            operand = self.position
            self._nested(_NOT)
            self._add(Apply("not", 1, (self._since(operand),)), start)
            return True
        if derivative := _DERIVATIVE.match(self.text, start):
            self._fail_on_name(derivative.group(), start, "; rate(...) gives the slope of any variable")
        if self.text.startswith("(", self.position):
            return self._call(word, start)
        if keyword not in _CONSTANTS:
            name = word[1:-1] if _QUOTED.fullmatch(word) else word
            if all(item_number(name, variable) is None for variable in self.variables.values()):
                self._fail_on_name(name, start)
            self.steps.append(Item(name))
            return False
        self.steps.append(_CONSTANTS[keyword])
        return keyword in ("true", "false")

    def _call(self, name: str, start: int) -> bool:
        if name in _RUNS:
            return self._in_run(name, start)
        if name not in FUNCTIONS:
            self.fail(f"unknown function '{name}'{suggest(name, [*FUNCTIONS, *_RUNS])}", start)
        function = FUNCTIONS[name]
        arguments = (
            self._table(start)
            if name == "lookup"
            else self._arguments(name, start, function.arguments, function.or_more)
        )
        texts, conditions = zip(*arguments, strict=True)
        self._add(Apply(name, len(texts), texts), start)
        if name == "if":
            return all(conditions[1:])
        passes_on = name in ("initial", "final", "previous", "delayed", "captured")
        return name in ("rose", "fell", "latch") or (passes_on and conditions[0])

    def _table(self, start: int) -> list[tuple[str, bool]]:
        """Read the arguments of `lookup`, and return them with both lists laid flat."""
        opening = self.position
        self._take_text("(")
        argument, lists = self._argument(), []
        for _ in range(2):
            if not (self._take_text(",") and self._take_text("[")):
                self.fail("expected lookup(x, [x1, x2, ...], [y1, y2, ...])")
            lists.append(self._list())
            if not self._take_text("]"):
                self.fail("expected ',' or ']'")
        self._close(opening)
        points, levels = lists
        if len(points) != len(levels) or len(points) < 2:
            self.fail(
                f"lookup(...) needs two lists of one length, 2 or more, not {len(points)} and {len(levels)}", start
            )
        return [argument, *points, *levels]

    def _argument(self) -> tuple[str, bool]:
        start = self.position
        is_condition = self._nested(_OR)
        return self._since(start), is_condition

    def _list(self) -> list[tuple[str, bool]]:
        arguments = [self._argument()]
        while self._take_text(","):
            arguments.append(self._argument())
        return arguments

    def _in_run(self, name: str, start: int) -> bool:
        outer = self.run
        self.run = _OPPOSITE[outer] if name == "other" else _RUNS[name]
        ((_, is_condition),) = self._arguments(name, start, 1, or_more=False)
        self.run = outer
        return is_condition

    def _arguments(self, name: str, start: int, expected: int, or_more: bool) -> list[tuple[str, bool]]:
        opening = self.position
        self._take_text("(")
        arguments = self._list()
        self._close(opening)
        if len(arguments) < expected or (len(arguments) > expected and not or_more):
            wanted = f"{'at least ' * or_more}{expected} argument{'s' * (expected > 1)}"
            self.fail(f"{name}(...) takes {wanted}, not {len(arguments)}", start)
        return arguments

    def _close(self, opening: int) -> None:
        if self.position == len(self.text):
            self.fail("this '(' is never closed", opening)
        if not self._take_text(")"):
            self._fail_after_value()

    def _fail_after_value(self) -> NoReturn:
        found = self._peek_word()
        hint = _HINTS.get(found, "")
        if not hint and self.text[: self.position].rstrip()[-1:].isdigit():
            if found == ",":
                hint = "; write decimals with a point"
            elif found[0].isalpha() or found in "%°":
                hint = "; that is no known unit, and a product needs '*'"
        self.fail(f"expected an operator, but found '{found}'{hint}")

    def _peek_word(self) -> str:
        name = _NAME.match(self.text, self.position)
        return name.group() if name else self.text[self.position]

    def _fail_on_name(self, name: str, start: int, hint: str = "") -> NoReturn:
        items = [item for variable in self.variables.values() for item in variable.items]
        near = suggest(name, [*self.known, *items]) if isinstance(self.known, Iterable) else ""
        self.fail(f"unknown variable '{name}'{hint or near}", start)

    def _peek_operator(self) -> str:
        found = _OPERATOR.match(self.text, self.position)
        return _SPELLINGS.get(found.group(), found.group().lower()) if found else ""

    def _take(self, pattern: re.Pattern[str]) -> str:
        found = pattern.match(self.text, self.position)
        return found.group() if found and self._take_text(found.group()) else ""

    def _take_text(self, expected: str) -> bool:
        """Step over `expected` and the spaces after it, if it comes next."""
        if not self.text.startswith(expected, self.position):
            return False
        self.position += len(expected)
        while self.text[self.position : self.position + 1].isspace():
            self.position += 1
        return True
