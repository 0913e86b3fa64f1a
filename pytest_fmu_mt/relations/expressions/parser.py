"""Text to steps, by precedence climbing.

There is no separate pass for tokens, because what a word means depends on its place: a model may call a variable
`rate`, `or` or `In1(2)`.
"""

from __future__ import annotations

import math
import re
from collections.abc import Container, Iterable
from typing import NoReturn

from pytest_fmu_mt.errors import suggest
from pytest_fmu_mt.limits import DEFAULT_LIMITS, Limits
from pytest_fmu_mt.relations.expressions.functions import COMPARISONS, FUNCTIONS
from pytest_fmu_mt.relations.expressions.program import (
    Apply,
    Compare,
    Expression,
    ExpressionError,
    Load,
    Number,
    RunName,
    Step,
    Time,
)
from pytest_fmu_mt.units.quantities import PLAIN_NUMBER

_OR, _AND, _NOT, _COMPARISON, _SUM, _PRODUCT, _SIGN, _POWER = range(8)
_PRECEDENCE = {"or": _OR, "and": _AND, "+": _SUM, "-": _SUM, "*": _PRODUCT, "/": _PRODUCT, "^": _POWER}
_PRECEDENCE |= dict.fromkeys(COMPARISONS, _COMPARISON)
_SPELLINGS = {"**": "^", "=": "==", "<>": "!=", "~=": "!=", "≠": "!=", "≤": "<=", "≥": ">=", "&&": "and", "||": "or"}
_SPELLINGS |= {"−": "-", "–": "-", "×": "*", "·": "*"}
_SYMBOLS = sorted((symbol for symbol in (*_PRECEDENCE, *_SPELLINGS) if not symbol.isalpha()), key=len, reverse=True)
_OPERATOR = re.compile("|".join(map(re.escape, _SYMBOLS)) + r"|(?i:and|or)\b")

_NUMBER = re.compile(PLAIN_NUMBER)
_QUOTED = re.compile(r"`[^`]+`|\"[^\"]+\"|'[^']+'")
_INDICES = r"(?:\[[0-9, ]+\])*"
_PATH = rf"(?:[^\W\d]\w*|'[^']+'){_INDICES}(?:\.(?:\w+|'[^']+'){_INDICES})*"
_NAME = re.compile(_PATH)
# der(x), der(x, 2), der(der(x)), and whatever else an exporter writes with brackets, such as In1(2).
_BRACKETED_NAME = re.compile(rf"{_PATH}\((?:[^()]|\([^()]*\))+\)")
_DERIVATIVE = re.compile(rf"der\( *(?:der\( *{_PATH} *\)|{_PATH}) *(?:, *[0-9]+ *)?\)")

_CONSTANTS: dict[str, Step] = {"time": Time(), "pi": Number(math.pi), "true": Number(1.0), "false": Number(0.0)}
_RUNS: dict[str, RunName] = {"seed": "seed", "followup": "followup", "other": "other"}
_OPPOSITE: dict[RunName, RunName] = {"own": "other", "other": "own", "seed": "followup", "followup": "seed"}
_LONGEST_QUOTE = 60


def parse_expression(text: str, known: Container[str] | None = None, limits: Limits = DEFAULT_LIMITS) -> Expression:
    """Read `text`. With `known`, any other variable is an error, and those names win over the language's own."""
    text = text.strip()
    if known is not None and text in known:
        return Expression(text, (Load(text, "own"),), is_condition=False)
    parser = _Parser(text, known, limits.expression_depth)
    try:
        return parser.parse()
    except RecursionError:
        parser.fail("it is nested too deeply")


class _Parser:
    """Each method that reads a value appends its steps, and returns whether that value is a condition."""

    def __init__(self, text: str, known: Container[str] | None, max_depth: int) -> None:
        self.text = text
        self.known = known
        self.max_depth = max_depth
        self.position = 0
        self.depth = 0
        self.run: RunName = "own"
        self.steps: list[Step] = []

    def parse(self) -> Expression:
        is_condition = self._expression(_OR)
        if self.position < len(self.text):
            self._fail_after_value()
        return Expression(self.text, tuple(self.steps), is_condition)

    def fail(self, message: str, position: int | None = None) -> NoReturn:
        position = self.position if position is None else position
        start = max(0, min(position - _LONGEST_QUOTE // 2, len(self.text) - _LONGEST_QUOTE))
        end = start + _LONGEST_QUOTE
        quote = "..." * (start > 0) + self.text[start:end] + "..." * (end < len(self.text))
        raise ExpressionError(f"column {position + 1} of '{quote}': {message}") from None

    def _expression(self, loosest: int) -> bool:
        is_condition = self._operand(loosest)
        while (operator := self._peek_operator()) and (precedence := _PRECEDENCE[operator]) >= loosest:
            if precedence == _COMPARISON:
                self._comparisons()
            else:
                self._take(_OPERATOR)
                if operator == "^":
                    self._nested(_SIGN)
                else:
                    self._expression(precedence + 1)
                self.steps.append(Apply(operator, 2))
            is_condition = precedence <= _COMPARISON
        return is_condition

    def _nested(self, loosest: int) -> bool:
        self.depth += 1
        if self.depth > self.max_depth:
            self.fail(f"it is nested over {self.max_depth} deep; raise that with --mt-limit expression_depth=N")
        is_condition = self._expression(loosest)
        self.depth -= 1
        return is_condition

    def _comparisons(self) -> None:
        operators = []
        while (operator := self._peek_operator()) in COMPARISONS:
            self._take(_OPERATOR)
            self._expression(_SUM)
            operators.append(operator)
        self.steps.append(Compare(tuple(operators)))

    def _operand(self, loosest: int) -> bool:
        if (name := self._variable()) is not None:
            self.steps.append(Load(name, self.run))
            return False
        start = self.position
        if number := self._take(_NUMBER):
            if math.isinf(float(number)):
                self.fail("the number is too large", start)
            self.steps.append(Number(float(number)))
            return False
        if self._take_text("("):
            is_condition = self._nested(_OR)
            self._close(start)
            return is_condition
        if (sign := self._peek_operator()) in ("+", "-"):
            self._take(_OPERATOR)
            self._nested(_SIGN)
            if sign == "-":
                self.steps.append(Apply("negate", 1))
            return False
        word = "" if self._peek_operator() else self._take(_QUOTED) or self._take(_NAME)
        if not word:
            found = f"'{self._peek_word()}'" if self.position < len(self.text) else "the end"
            self.fail(f"expected a number, a variable or '(', but found {found}")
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
            self._nested(_NOT)
            self.steps.append(Apply("not", 1))
            return True
        if derivative := _DERIVATIVE.match(self.text, start):
            self._fail_on_name(derivative.group(), start, "; rate(...) gives the slope of any variable")
        if self.text.startswith("(", self.position):
            return self._call(word, start)
        if keyword not in _CONSTANTS:
            self._fail_on_name(word[1:-1] if _QUOTED.fullmatch(word) else word, start)
        self.steps.append(_CONSTANTS[keyword])
        return keyword in ("true", "false")

    def _call(self, name: str, start: int) -> bool:
        if name in _RUNS:
            return self._in_run(name, start)
        if name not in FUNCTIONS:
            self.fail(f"unknown function '{name}'{suggest(name, [*FUNCTIONS, *_RUNS])}", start)
        function = FUNCTIONS[name]
        conditions = self._arguments(name, start, function.arguments, function.or_more)
        self.steps.append(Apply(name, len(conditions)))
        if name == "if":
            return all(conditions[1:])
        return name in ("initial", "final") and conditions[0]

    def _in_run(self, name: str, start: int) -> bool:
        outer = self.run
        self.run = _OPPOSITE[outer] if name == "other" else _RUNS[name]
        (is_condition,) = self._arguments(name, start, 1, or_more=False)
        self.run = outer
        return is_condition

    def _arguments(self, name: str, start: int, expected: int, or_more: bool) -> list[bool]:
        opening = self.position
        self._take_text("(")
        conditions = [self._nested(_OR)]
        while self._take_text(","):
            conditions.append(self._nested(_OR))
        self._close(opening)
        if len(conditions) < expected or (len(conditions) > expected and not or_more):
            wanted = f"{'at least ' * or_more}{expected} argument{'s' * (expected > 1)}"
            self.fail(f"{name}(...) takes {wanted}, not {len(conditions)}", start)
        return conditions

    def _close(self, opening: int) -> None:
        if self.position == len(self.text):
            self.fail("this '(' is never closed", opening)
        if not self._take_text(")"):
            self._fail_after_value()

    def _fail_after_value(self) -> NoReturn:
        found = self._peek_word()
        hint = ""
        if self.text[: self.position].rstrip()[-1:].isdigit():
            if found == ",":
                hint = "; write decimals with a point"
            elif found[0].isalpha() or found in "%°":
                hint = "; numbers here take no unit, and a product needs '*'"
        self.fail(f"expected an operator, but found '{found}'{hint}")

    def _peek_word(self) -> str:
        name = _NAME.match(self.text, self.position)
        return name.group() if name else self.text[self.position]

    def _fail_on_name(self, name: str, start: int, hint: str = "") -> NoReturn:
        near = suggest(name, self.known) if isinstance(self.known, Iterable) else ""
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
