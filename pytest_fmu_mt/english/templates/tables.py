"""Characteristic tables and truth tables, and the sentences that refer to them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pytest_fmu_mt import units
from pytest_fmu_mt.documents.content import Block, Document
from pytest_fmu_mt.documents.text import normalise
from pytest_fmu_mt.english.headings import BRACKETED
from pytest_fmu_mt.english.templates import forms
from pytest_fmu_mt.english.templates.forms import ALWAYS, Atom, Condition, Formula, Refusal, Rule, all_of
from pytest_fmu_mt.english.templates.names import Key, Names, Naming, key_of
from pytest_fmu_mt.english.templates.sentences import SentenceParser
from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.traceability.signs import DEMAND

_LABEL = r"(?:Table|Schedule) (\d+(?:[.-]\d+)*|[A-Z]\d*)\b"
REFERENCE = re.compile(rf"\b(?:{_LABEL}|(?:following|this) (?:\w+ )?table|table below)", re.I)
_REFERS = (
    "follow|match|obey|satisfy|comply with|conform to|be|be set|be determined|be given|be calculated|be computed|"
    "be derived|be scheduled|be reset|be selected|be looked up|be controlled|be driven|be defined|equal|behave|"
    "take value|have value|be value|equal value|be read"
)
_SETS = "set|determine|compute|calculate|select|derive|report|output|publish|provide|look up"
_SOURCE = "|according to|in accordance with|as per|per|by|from|in|as in|using|of"
_GIVEN = "|as given|as shown|as listed|as specified|as defined|given|shown|listed|specified|defined"
_KIND = "|characteristic|curve|truth|lookup|decision|map"
_POINTS = "points|breakpoints|break points|rows|entries|values|them"
_BETWEEN = ("|between", "|its|listed|table|tabulated|given|adjacent|those|these", _POINTS, "|of table")
_OUTSIDE = (
    "outside|beyond|outside of",
    "table|table range|range|its range|that range|range of table|them|it|ends|end points|points|first and last points",
)
_LINEAR = (
    "linear interpolation|linearly interpolated|interpolated linearly|interpolating linearly|interpolate linearly|"
    "straight lines|interpolation is linear|linear|linearly|interpolate linear"
)
_ENDS = "end values|end value|first and last values|first or last value|nearest end value|nearest value"
_HELD = "held|hold|clamped|apply|held constant|kept"
_FILLER = "|,|;|and|with|using|by|in|be|shall|shall be|must be|apply|used|it|value|values|output|table"
_ANY = frozenset({"x", "-", "–", "—", "*", "any", "either", "don't care", "don’t care", "dont care", "dc", "n/a"})
_KEPT = frozenset({"hold", "held", "unchanged", "no change", "previous", "keep", "last", "previous value"})
_TRUTHS = {"t": "true", "f": "false", "yes": "true", "no": "false", "y": "true", "n": "false"}
_ASIDES = re.compile(r"(?:#|no\.?|nr\.?|row|case|rule|point|id|notes?|remarks?|comments?)", re.I)


@dataclass(frozen=True)
class Usage:
    """How a table is to be read."""

    outputs: frozenset[str] = frozenset()
    arguments: frozenset[str] = frozenset()
    is_linear: bool = False
    holds_ends: bool = False
    is_ordered: bool = False
    tolerance: Formula | None = None
    deadline: Formula | None = None
    is_steady: bool = False
    is_set: bool = False  # by a controller, so a real value has no lag
    guard: Condition = ALWAYS
    heading: Key = ()  # of the output's column, where the sentence gives it another name


class ReferenceParser(SentenceParser):
    """Reads a sentence in which the reference to a table has been replaced by the word "table"."""

    def usage(self) -> Usage:
        openings: list[tuple[int, Usage]] = [(0, Usage()), *self._option(0, Usage())]
        found = {
            usage
            for middle, opening in openings
            for start in self.words(middle, "|,")
            for verb, named in self._reference(start, opening)
            for usage in self.options(verb, named)
        }
        if len(found) != 1:
            raise Refusal("it can be read in two ways" if found else self.stop())
        return found.pop()

    def _named(self, at: int) -> Iterator[tuple[int, frozenset[str]]]:
        yield from ((end, frozenset()) for end in self.words(at, "outputs"))
        for middle, namings in self.objects(at):
            for names in {
                frozenset({naming.variable.name}) for naming in namings if len(namings) == 1 or naming.is_whole
            }:
                yield middle, names
                for start in self.words(middle, "and|,|, and"):
                    yield from ((end, names | rest) for end, rest in self._named(start))

    def _reference(self, at: int, usage: Usage) -> Iterator[tuple[int, Usage]]:
        heads = [(s, names, False) for end, names in self._named(at) for s in self.words(end, "shall|must", _REFERS)]
        for actor in self.actors(at):
            for verbs in (_SETS, "drive|control"):
                for start in self.words(actor, "shall|must", verbs):
                    heads += ((end, names, verbs == _SETS) for end, names in self._named(start))
        for middle, names, is_set in heads:
            named = replace(usage, outputs=names, is_set=is_set)
            for start, read in ((middle, named), *self._option(middle, named)):
                for end in self.words(start, _GIVEN, _SOURCE, _KIND, "|in|of|given in", "table"):
                    yield end, read
            # "to the rated speed that the table gives"
            for start in self.words(middle, "|to") if len(names) == 1 else ():
                for joint in self.plain_words(start, 4):
                    ends = self.words(joint, "that|which", "table", "give|list|show|specify")
                    ends += self.words(joint, _GIVEN[1:], "in|by", "table")
                    is_name = self.tokens[start].article and not self.words(start, "value")
                    yield from (
                        (end, replace(named, heading=key_of(self.tokens[start:joint]))) for end in ends if is_name
                    )

    def options(self, at: int, usage: Usage, fillers: int = 0) -> Iterator[Usage]:
        """Each way in which the rest of the sentence consists of remarks on the table."""
        if at == len(self.tokens):
            yield usage
        for end, read in self._option(at, usage):
            yield from self.options(end, read)
        for end in self.words(at, _FILLER) if fillers < 4 else ():
            yield from self.options(end, usage, fillers + 1) if end > at else ()

    def _option(self, at: int, usage: Usage) -> Iterator[tuple[int, Usage]]:
        yield from ((end, replace(usage, is_linear=True)) for end in self.words(at, _LINEAR))
        yield from ((end, usage) for end in (*self.words(at, "between", *_BETWEEN[1:]), *self.words(at, *_OUTSIDE)))
        yield from ((end, usage) for end in self.words(at, "in between|at all times|immediately"))
        held = self.words(at, _ENDS, "|be|shall be|shall", _HELD) + self.words(at, _HELD, "|at|to", "|its", _ENDS)
        held += self.words(at, "constant|held|held constant|clamped", *_OUTSIDE)
        yield from ((end, replace(usage, holds_ends=True)) for end in held)
        for end in self.words(at, "|where|in which", "first matching row|first row that matches", "applies|wins"):
            yield end, replace(usage, is_ordered=True)
        yield from (
            (end, usage) for end in self.words(at, "|where|in which", "x|-|dash", "means", "any|any value|do not care")
        )
        yield from ((end, replace(usage, is_steady=True)) for end in self.words(at, "in steady state"))
        for end, size in self.tolerance(at):
            is_time = any(close == end for start in self.words(at, "|,", "within") for close, _ in self.time(start))
            yield end, replace(usage, deadline=size) if is_time else replace(usage, tolerance=size)
        for start in self.words(at, "tolerance be|tolerance shall be", "|±"):
            yield from ((end, replace(usage, tolerance=size)) for end, size in self.number(start))
        for start in self.words(at, "as function of|from|against|versus|for|of|based on|depending on"):
            yield from ((end, replace(usage, arguments=names)) for end, names in self.listed(start))
        for words, is_wanted in (("while|when|where|if", True), ("unless|except when|except while", False)):
            for end, condition in (found for start in self.words(at, words) for found in self.condition(start)):
                state = forms.worded_as(condition, event=False)
                yield end, replace(usage, guard=all_of(usage.guard, state if is_wanted else forms.negated(state)))


def table_for(sentence: str, documents: Sequence[Document]) -> tuple[Block, list[str]]:
    """The table, and the remarks in its caption's brackets, under the caption or directly below the table."""
    reference = REFERENCE.search(sentence)
    assert reference
    for document in documents:
        blocks = document.blocks
        tables = [index for index, block in enumerate(blocks) if block.kind == "table"]
        captions = {
            index: label[0].casefold()
            for index, block in enumerate(blocks)
            if (label := re.match(rf"{_LABEL}(?= *(?:$|[:.–—(-]|[A-Z]))", block.text.strip("*_")))
        }
        are_below = all(index - 1 in tables for index in captions) and not all(i + 1 in tables for i in captions)
        if reference[1]:
            places = [index for index, label in captions.items() if label == reference[0].casefold()]
            found = [i - 1 if are_below else i + 1 + (i + 1 not in tables) for i in places]
        else:
            start = normalise(sentence.rstrip(".:"))[-60:]
            places = [index for index, block in enumerate(blocks) if start in normalise(block.text)]
            found = [i + 1 + (i + 1 in captions) for i in places]
        if found := [index for index in found if index in tables]:
            at = found[0]
            beside = [at - 1] * (at - 2 in captions and not are_below) + [at + 1] * (at + 2 not in tables)
            remarks = [block.text for i in beside for block in blocks[i : i + 1] if not DEMAND.search(block.text)]
            caption = next((i for i in ((at + 1,) if are_below else (at - 1, at - 2)) if i in captions), None)
            return blocks[at], remarks + (re.findall(r"\((.+?)\)", blocks[caption].text) if caption is not None else [])
    raise Refusal(f"'{reference[0]}' was not found; put a caption such as 'Table 2: ...' directly above the table")


@dataclass(frozen=True)
class _Column:
    naming: tuple[Naming, ...]
    unit: str | None
    cells: tuple[str, ...]

    @property
    def variable(self) -> Variable:
        return self.naming[0].variable


def rules_of_table(table: Block, usage: Usage, names: Names) -> list[Rule]:
    """In the order of the rows."""
    rows = [row for row in table.rows if any(row)]
    try:
        columns = _columns(rows, usage, names)
    except Refusal as refusal:
        try:
            columns = _columns(tuple(zip(*rows, strict=True)), usage, names)
        except Refusal:
            raise refusal from None
    wanted = usage.outputs or {c.variable.name for c in columns if c.variable.causality == "output"}
    results = [column for column in columns if column.variable.name in wanted]
    first = min((columns.index(column) for column in results), default=0)
    causes = [c for i, c in enumerate(columns) if c not in results and (c.variable.causality != "output" or i < first)]
    if missing := (wanted | usage.arguments) - {column.variable.name for column in columns}:
        raise Refusal(f"the table has no column for {min(missing)}")
    if not (causes and results and causes[0].cells):
        raise Refusal("the table needs a column for a cause, one for an output, and a row")
    base = Rule("", "state", ALWAYS, guard=usage.guard, deadline=usage.deadline, is_steady=usage.is_steady)
    base = replace(base, is_prompt=usage.is_set)
    if usage.is_linear:
        if len(causes) > 1:
            raise Refusal("a table is interpolated over one variable only")
        return [_curve(causes[0], result, usage, base, names) for result in results]
    rules = []
    cases = [all_of(*(_cell(column, row, names) for column in causes)) for row in range(len(causes[0].cells))]
    for row, case in enumerate(cases):
        case = _held_beyond(case, cases) if usage.holds_ends else case
        for column in results:
            rule = replace(base, output=column.variable.name, guard=all_of(usage.guard, case))
            if column.cells[row].casefold() in _KEPT:
                rules.append(replace(rule, manner="kept", deadline=None))
            elif (response := _cell(column, row, names)) != ALWAYS:
                rules.append(replace(rule, response=_tolerant(response, usage, column)))
    return rules


def _held_beyond(case: Condition, cases: Sequence[Condition]) -> Condition:
    """The lowest point with all below it, or the highest with all above, in whatever order the rows stand."""
    atoms = (atom for each in cases for atom in forms.walk(each) if isinstance(atom, Atom))
    numbers = [atom.right.number for atom in atoms if atom.right.number is not None]
    if not (isinstance(case, Atom) and case.operator == "==" and numbers):
        return case
    return replace(case, operator={min(numbers): "<=", max(numbers): ">="}.get(case.right.number or 0, "=="))


def _columns(rows: Sequence[Sequence[str]], usage: Usage, names: Names) -> list[_Column]:
    columns = []
    for title, *cells in zip(*rows, strict=True):
        if _ASIDES.fullmatch(title):
            continue
        match = BRACKETED.fullmatch(title) or re.fullmatch(r"(.+?)(?:,| in| /) (\S+)", title)
        has_unit = match and (units.is_unit(match[2]) or match[2] in "-–") and not names.identifier(match[2])
        parser = SentenceParser(match[1] if match and has_unit else title, names)
        found = [naming for end, namings in parser.terms(0) if end == len(parser.tokens) for naming in namings]
        if usage.heading and key_of(parser.tokens) == usage.heading:
            found = [Naming(names.interface.variables[name]) for name in usage.outputs]
        stated = [naming for naming in found if naming.variable.name in usage.outputs | usage.arguments]
        found = stated or [naming for naming in found if naming.is_whole] or found
        if len({naming.variable.name for naming in found}) != 1:
            raise Refusal(f"the table's heading '{title}' names {'several variables' if found else 'no variable'}")
        unit = units.canonical(match[2]) if match and has_unit else None
        columns.append(_Column(tuple(found), unit, tuple(cell.strip("`* ") or cell for cell in cells)))
    return columns


def _cell(column: _Column, row: int, names: Names) -> Condition:
    text = column.cells[row]
    is_item = names.items.get(column.variable.name) and text.isalpha() and len(text) > 1
    parser = SentenceParser(_TRUTHS.get(text.casefold(), text) if column.variable.type == "boolean" else text, names)
    if column.unit:
        parser.tokens = [
            replace(t, amount=replace(t.amount, unit=t.amount.unit or column.unit)) if t.amount else t
            for t in parser.tokens
        ]
    found = {
        forms.worded_as(c, event=False) for end, c in parser.complement(0, column.naming) if end == len(parser.tokens)
    }
    if text.casefold() in _ANY and not (found and is_item):
        return ALWAYS
    if len(found) != 1:
        raise Refusal(f"the table's cell '{text}' is no value of {column.variable.name}")
    return found.pop()


def _tolerant(response: Condition, usage: Usage, column: _Column) -> Condition:
    size = usage.tolerance
    if not (size and isinstance(response, Atom) and column.variable.type == "real") or response.tolerance:
        return response
    if size.unit == "%" and "%" not in (column.variable.unit, column.unit):
        if units.temperature_scale(column.variable):
            raise Refusal("give the tolerance of a temperature in kelvin, and not in percent")
        size = forms.combined(
            forms.scaled(forms.called("abs", response.right), (size.number or 0) / 100), "+", forms.amount(1e-6)
        )
    return replace(response, tolerance=size)


def _curve(cause: _Column, result: _Column, usage: Usage, base: Rule, names: Names) -> Rule:
    cells = [(_cell(cause, row, names), _cell(result, row, names)) for row in range(len(cause.cells))]
    points = [(x, y) for x, y in cells if isinstance(x, Atom) and isinstance(y, Atom) and x.right.number is not None]
    points.sort(key=lambda point: point[0].right.number or 0)
    allowed = [("==", "<="), *[("==",)] * (len(points) - 2), ("==", ">=")]
    if len(points) < max(len(cells), 2) or any(
        x.operator not in ways or y.operator != "==" for (x, y), ways in zip(points, allowed, strict=True)
    ):
        raise Refusal("a table that is interpolated needs one number in each cell")
    xs, ys = (Formula(f"[{', '.join(point[side].right.text for point in points)}]") for side in (0, 1))
    argument = forms.named(cause.variable)
    ends = [(points[0][0], ">="), (points[-1][0], "<=")]
    inside = [replace(end, operator=way) for end, way in ends if end.operator == "==" and not usage.holds_ends]
    response = _tolerant(
        Atom(forms.named(result.variable), "==", forms.called("lookup", argument, xs, ys)), usage, result
    )
    return replace(base, output=result.variable.name, response=response, guard=all_of(base.guard, *inside))
