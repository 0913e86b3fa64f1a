"""The numbers in a proposed MR, and whether the specification gives them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations_with_replacement

from pytest_fmu_mt.agents.provider import Brief
from pytest_fmu_mt.documents import sentences
from pytest_fmu_mt.english.numbers import PERCENT, SECONDS, Figures
from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.relations.expressions import Expression
from pytest_fmu_mt.relations.expressions.parser import quantities_in
from pytest_fmu_mt.relations.kinds import KINDS
from pytest_fmu_mt.relations.mr import Expectation, MetamorphicRelation, Plain, Requirement, Tolerance

_TIMES = ("duration", "time")
_ALLOWANCE = re.compile(
    r"±|\+/-|toleran|accura|allowance|\bscan|\bcycle|\bsampl|\bstep size|\b(time|communication) step|latency"
    r"|\breact|\bresponse time|resolution",
    re.IGNORECASE,
)
_SUM = re.compile(r" [-+] ")
_MOST_ALLOWANCES = 12  # the smallest ones
_MOST_ADDED = 3  # a tolerance, and a scan at each end


@dataclass(frozen=True)
class StatedNumber:
    """A number in an expectation."""

    what: str
    value: float
    variable: Variable | None  # None for a share
    difference: bool = True
    in_expression: bool = False
    terms: tuple[StatedNumber, ...] = ()  # of a time that is written as a sum

    def __str__(self) -> str:
        if self.variable is None:
            return f"{self.value * 100:g}%"
        return f"{self.value:g} {self.variable.unit or ''}".strip()

    def is_among(self, figures: Figures) -> bool:
        if self.variable is None:
            return figures.has_share(self.value)
        # In an expression, a temperature may be a level or a difference.
        readings = (False, True) if self.in_expression else (self.difference,)
        return any(figures.has(self.value, self.variable, difference=reading) for reading in readings)


class NumberCheck:
    def __init__(self, brief: Brief) -> None:
        self._brief = brief
        self._document_figures: dict[str | None, Figures] = {}

    def unfounded(
        self, written: Plain, mr: MetamorphicRelation, cited: Sequence[Requirement]
    ) -> Iterator[tuple[Expectation, StatedNumber]]:
        quoted = Figures.in_text(requirement.quote for requirement in cited)
        sources = [quoted, Figures.in_text(mr.assumptions), *(self._figures_of(r.document) for r in cited)]

        def is_founded(number: StatedNumber) -> bool:
            is_stated = any(map(number.is_among, sources)) or _follows_from(number, quoted)
            if is_stated or (number.terms and all(map(is_founded, number.terms))):
                return True
            return self._is_stated_with_allowances(number, sources, mr.assumptions)

        entries = (
            each for stated in written["then"].values() for each in (stated if isinstance(stated, list) else [stated])
        )
        for expectation, entry in zip(mr.template.then, entries, strict=False):
            numbers = self._numbers(expectation, entry if isinstance(entry, dict) else {})
            yield from ((expectation, number) for number in numbers if not is_founded(number))

    def _is_stated_with_allowances(
        self, number: StatedNumber, sources: Sequence[Figures], assumptions: Sequence[str]
    ) -> bool:
        """Whether it is a stated value, or a share off one, with tolerances or scans added or taken away."""
        variable = number.variable
        if variable is None:
            return False
        allowances = Figures.in_text([*self._passages_on_allowances, *assumptions, *self._steps])
        sizes = list(dict.fromkeys(filter(None, allowances.values(variable, difference=True))))[:_MOST_ALLOWANCES]
        sums = {sum(parts) for n in range(_MOST_ADDED + 1) for parts in combinations_with_replacement(sizes, n)}
        factors = {1.0, *(1 + sign * share for share in allowances.percentages() if share < 1 for sign in (-1, 1))}
        if number.difference and any(abs(abs(number.value) - total) <= 1e-4 * total for total in sums):
            return True
        bases = ((number.value + sign * total) / factor for total in sums for sign in (-1, 1) for factor in factors)
        return any(
            StatedNumber("", base, variable, number.difference, number.in_expression).is_among(figures)
            for base in bases
            for figures in sources
        )

    @cached_property
    def _passages_on_allowances(self) -> list[str]:
        passages, heading = [], ""
        for block in (block for document in self._brief.documents for block in document.blocks):
            heading = block.text if block.kind == "heading" else heading
            texts = [" | ".join((*block.rows[0], *row)) for row in block.rows] or sentences(block.text)
            passages += [text for text in texts if block.kind != "heading" and _ALLOWANCE.search(f"{heading} {text}")]
        return passages

    @cached_property
    def _steps(self) -> list[str]:
        """The FMU's step, which stands in for a scan that the document does not give."""
        interface = self._brief.interface
        return [f"{step:g} s" for step in (interface.fixed_step, interface.default_step_size) if step]

    def _figures_of(self, name: str | None) -> Figures:
        if name not in self._document_figures:
            documents = [document for document in self._brief.documents if name in (None, document.name)]
            self._document_figures[name] = Figures.in_documents(documents)
        return self._document_figures[name]

    def _numbers(self, expectation: Expectation, written: Plain) -> Iterator[StatedNumber]:
        output = self._brief.interface.variables[expectation.output]
        for name, value in expectation.options.items():
            type = KINDS[expectation.kind].options[name].type
            if isinstance(value, Tolerance):
                parts = [
                    StatedNumber("`tolerance`", value.absolute, output),
                    StatedNumber("`tolerance`", value.relative, None),
                ]
                yield from (part for part in parts if part.value)
            elif isinstance(value, Expression):
                yield from self._quantities(name, value.text)
            elif not isinstance(value, float | int):
                continue
            elif type in _TIMES:
                text = str(written.get(name, ""))
                terms = self._quantities(name, text) if type == "time" and _SUM.search(text) else ()
                yield StatedNumber(f"`{name}`", value, SECONDS, terms=terms if len(terms) > 1 else ())
            elif type in ("level", "difference", "signed_difference") and output.type not in ("boolean", "enumeration"):
                yield StatedNumber(f"`{name}`", value, output, difference=type != "level")

    def _quantities(self, option: str, expression: str) -> tuple[StatedNumber, ...]:
        return tuple(
            StatedNumber(f"a number in `{option}`", amount, Variable("", "local", unit=unit), unit != PERCENT, True)
            for amount, unit in quantities_in(expression, self._brief.interface.variables)
        )


def _follows_from(number: StatedNumber, quoted: Figures) -> bool:
    """Words can stand for numbers: 'never negative', 'fully open'."""
    variable = number.variable
    if variable is None:
        return False
    ends = (100,) if number.in_expression and variable.unit == PERCENT else (variable.minimum, variable.maximum)
    if number.value == 0 or (not number.difference and number.value in ends):
        return True
    return quoted.imply(number.value, variable, difference=number.difference and not number.in_expression)
