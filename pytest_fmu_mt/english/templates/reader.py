"""Reads all of a document's requirements together, since one may be the exception to another."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from pytest_fmu_mt.documents.content import Document
from pytest_fmu_mt.documents.formulas import UNREAD
from pytest_fmu_mt.documents.text import sentences
from pytest_fmu_mt.english.templates import forms, tables
from pytest_fmu_mt.english.templates.claims import ClaimWriter
from pytest_fmu_mt.english.templates.conventions import Conventions, Priorities
from pytest_fmu_mt.english.templates.definitions import learn_definitions
from pytest_fmu_mt.english.templates.forms import ALWAYS, Atom, Condition, Overridden, Refusal, Rule, all_of
from pytest_fmu_mt.english.templates.mentions import Mentions
from pytest_fmu_mt.english.templates.names import Names
from pytest_fmu_mt.english.templates.rivals import Rivalry, Stated
from pytest_fmu_mt.english.templates.sentences import SentenceParser
from pytest_fmu_mt.english.templates.writing import Writer
from pytest_fmu_mt.errors import InputError, MtError
from pytest_fmu_mt.relations.mr import Plain
from pytest_fmu_mt.store.mr_file import read_mr
from pytest_fmu_mt.traceability.signs import DEMAND, OPENS_WITH_CONDITION, OTHERWISE

EXCEPTS = re.compile(
    r"\b(?:except|exclude|exempt|waived|only|unless|assum|but not|not (?:appl|hold|valid|required))|^\W*appli"
    rf"|^{OTHERWISE.pattern}|^however\b|, (?:though|however)\b",
    re.I,
)
_NARROWS = re.compile(rf"{EXCEPTS.pattern}|\b(?:appl(?:y|ies)|provided|however|toleran|accura)", re.I)
_APPLIES = re.compile(
    r"(?:this|it|the table)(?: requirement| table)? (?:(?:only )?(?:applies|holds)(?: only)?|(?P<not>does not apply)) "
    r"(?:when|while|if) (?P<condition>.+)",
    re.I,
)
_LAG = re.compile(
    r"\b(?:lag|time constant|settl\w+|ramp\w*|slew\w*|rate of|filter\w*|faster|per second)\b|\w/s\b", re.I
)
_HEADING = re.compile(
    r"^[\d. ]*(?:(?:requirements|behaviou?r|operation) )?(?:(?:in|for|during) )?| requirements$", re.I
)
_NAMES_A_MODE = re.compile(r"\b(?:mode|state|phase)\b", re.I)  # "Fault" alone is a topic
_COMMANDS = frozenset({"command", "setpoint", "limit"})


@dataclass(frozen=True)
class TemplateReading:
    proposals: list[Plain] = field(default_factory=list)
    unread: dict[str, str] = field(default_factory=dict)  # sentence: why
    is_static: bool = False  # it only gives real outputs values or limits, and no other requirement interferes
    is_barred: bool = False  # it was understood, and no reading of it by itself would be safe


@dataclass
class _Parsed:
    read: dict[str, list[Stated]] = field(default_factory=dict)
    unread: dict[str, str] = field(default_factory=dict)
    is_barred: bool = False


def _has_occasion(parsed: _Parsed) -> bool:
    is_read = any(each.rule.premise != ALWAYS for stated in parsed.read.values() for each in stated)
    return is_read or any(OPENS_WITH_CONDITION.match(part) for part in parsed.unread)


def _is_constant(rule: Rule) -> bool:
    """Whether it gives an output one value for ever."""
    atom = rule.response
    is_value = isinstance(atom, Atom) and atom.operator in ("==", "!=") and not atom.right.names
    return is_value and rule.manner == "state" and rule.premise == ALWAYS


def _limits_rise(rule: Rule) -> bool:
    return rule.manner == "rate" and isinstance(rule.response, Atom) and rule.response.left.text.startswith("rate(")


def _under(mode: Condition, rule: Rule) -> Rule:
    """A rule that names the mode's variable itself is about entering or leaving it."""
    if mode == ALWAYS or forms.names_in(mode) & forms.names_in(all_of(rule.premise, rule.response)):
        return rule
    note = "it is judged only in the mode that its heading names"
    return replace(rule, guard=all_of(mode, rule.guard), notes=(*rule.notes, note))


class TemplateReader:
    """`texts` and `headings` are by requirement, and `standing` the conditions that the documents put on all."""

    def __init__(
        self,
        texts: Mapping[str, str],
        headings: Mapping[str, str],
        standing: Sequence[str],
        documents: Sequence[Document],
        names: Names,
    ) -> None:
        self._names, self._interface, self._documents = names, names.interface, documents
        self._mentions = Mentions(names)
        self._conventions, self._priorities = Conventions(), Priorities(list(texts))
        own = {part for text in texts.values() for part in sentences(text)}
        self._prose = [part for d in documents for block in d.blocks for part in sentences(block.text)]
        rows = [" ".join(row) for document in documents for block in document.blocks for row in block.rows[1:]]
        for part in (*self._prose, *own, *(row for row in rows if not DEMAND.search(row))):
            self._conventions.learn(part, self._mentions.outputs_in)
        names.scan = self._conventions.scan
        glossary = [": ".join(row) for d in documents for block in d.blocks for row in block.rows[1:] if len(row) == 2]
        learn_definitions((part for part in (*self._prose, *glossary) if not DEMAND.search(part)), names)
        for part in (part for part in self._prose if not any(part.endswith(each) for each in own)):
            self._priorities.is_vague |= bool(self._mentions.ranking(self._priorities.without_ranking(part)))
        self._standing: list[Condition] = []
        self._doubt: str | None = None
        for text in standing:
            try:
                self._standing += forms.split("and", SentenceParser(text, names).whole_condition())
            except Refusal as refusal:
                self._doubt = f"in the condition on all requirements, {refusal}"
        self._parsed = {id: self._parse(id, text, headings.get(id, "")) for id, text in texts.items()}
        self._lagging: set[str] = set()
        self._slow_to_fall: set[str] = set()
        read = {part: stated for parsed in self._parsed.values() for part, stated in parsed.read.items()}
        rising = tuple(part for part, stated in read.items() if all(_limits_rise(each.rule) for each in stated))
        for part in filter(_LAG.search, (*own, *self._prose)):
            self._lagging |= (outputs := self._mentions.outputs_in(part))
            self._slow_to_fall |= set() if part.endswith(rising) else outputs
        self._obscure: dict[str, list[tuple[str, str]]] = {}  # by output: unread sentences with no known occasion
        stated = [each for parsed in self._parsed.values() for rules in parsed.read.values() for each in rules]
        stated += [
            each for id, parsed in self._parsed.items() for part in parsed.unread for each in self._occasion(id, part)
        ]
        self._rivalry = Rivalry(stated, self._priorities, self._interface)

    def _parse(self, id: str, text: str, heading: str) -> _Parsed:
        parsed, before = _Parsed(), list[Rule]()
        narrowing: Condition = ALWAYS
        parts = {part: self._priorities.without_ranking(part, id) for part in sentences(text)}
        pending = [part for part, rest in parts.items() if rest]
        while pending:
            part = pending.pop(0)
            try:
                if UNREAD in part:
                    raise Refusal("it holds a formula that could not be read")
                if applies := _APPLIES.fullmatch(parts[part]):
                    condition = SentenceParser(applies["condition"], self._names).whole_condition()
                    narrowing = all_of(narrowing, forms.negated(condition) if applies["not"] else condition)
                    continue
                if tables.REFERENCE.search(part):
                    stated = self._table(id, parts[part], pending)
                else:
                    subject = self._interface.variables[before[-1].output] if before else None
                    stated = [Stated(id, r) for r in SentenceParser(parts[part], self._names, subject).rules(before)]
                for each in stated:
                    self._check(each.rule)
                    if _is_constant(each.rule) and _has_occasion(parsed):
                        raise Refusal("it may go on from the sentence before; repeat the condition, or write it apart")
                parsed.read[part] = stated
                before = [*before, *(each.rule for each in stated)]
            except Refusal as refusal:
                parsed.unread[part], before = str(refusal), []
                parsed.is_barred |= isinstance(refusal, Overridden)
                self._priorities.is_vague |= bool(self._mentions.ranking(part))
        mode = self._mode_in(heading)
        for part, stated in parsed.read.items():
            parsed.read[part] = [replace(s, rule=self._narrowed(_under(mode, s.rule), narrowing)) for s in stated]
        return parsed

    def _mode_in(self, heading: str) -> Condition:
        """The mode that a heading such as "4.2 Purge mode" puts its requirements under."""
        parser = SentenceParser(_HEADING.sub("", heading), self._names)
        modes = {mode for end, mode in parser.mode(0) if end == len(parser.tokens)}
        return modes.pop() if len(modes) == 1 and _NAMES_A_MODE.search(heading) else ALWAYS

    def _narrowed(self, rule: Rule, narrowing: Condition) -> Rule:
        named = forms.names_in(rule.premise)
        standing = (each for each in self._standing if not forms.names_in(each) & named)
        return replace(rule, guard=forms.worded_as(all_of(rule.guard, narrowing, *standing), event=False))

    def _check(self, rule: Rule) -> None:
        """Refuse what is no valid expression, and a formula whose numbers are in other units than the FMU's."""
        whole = all_of(rule.premise, rule.response, forms.negated(rule.release))
        for atom in (each for each in forms.walk(whole) if isinstance(each, Atom)):
            foreign = (atom.left.names | atom.right.names) & self._names.foreign_units.keys()
            if foreign and re.search(r" [*/^] | [-+] [\d.]+(?:$|\)| [-+])", f"{atom.left.text}) {atom.right.text}"):
                raise Refusal(f"the formula may be in the document's unit of {min(foreign)}, which is not the FMU's")
            try:
                Rivalry((), self._priorities, self._interface).is_impossible(atom)
            except MtError as error:
                raise Refusal(str(error)) from None
        if Rivalry((), self._priorities, self._interface).is_impossible(rule.premise):
            raise Refusal("its conditions cannot hold at once")

    def _table(self, id: str, sentence: str, pending: list[str]) -> list[Stated]:
        """Takes from `pending` the sentences that only say how to read the table."""
        table, beside = tables.table_for(sentence, self._documents)
        usage = tables.ReferenceParser(tables.REFERENCE.sub("table", sentence).rstrip(":"), self._names).usage()
        for part in (*pending, *(part for text in beside for part in sentences(text))):
            remarks = set(tables.ReferenceParser(tables.REFERENCE.sub("table", part), self._names).options(0, usage))
            if len(remarks) == 1:
                usage = remarks.pop()
                pending[:] = (other for other in pending if other != part)
        rules = tables.rules_of_table(table, usage, self._names)
        return [Stated(id, rule, row=row if usage.is_ordered else None) for row, rule in enumerate(rules)]

    def _occasion(self, id: str, sentence: str) -> Iterator[Stated]:
        """Of a demand that was not read: when it applies, and to which outputs."""
        if not (DEMAND.search(sentence) or self._mentions.ranking(sentence)):
            return
        parser = SentenceParser(sentence, self._names)
        end = 0
        occasion: Condition = ALWAYS
        while starts := parser.words(end, "when|while|if|whenever|once|where"):
            found = [(c, each) for e, each in parser.condition(starts[0]) for c in parser.words(e, ",|then|, then")]
            if not found:
                break
            end, condition = max(found, key=lambda pair: pair[0])
            occasion = all_of(occasion, condition)
        with suppress(Refusal):
            for output in sorted(self._mentions.outputs_in(sentence, end, demanded=bool(DEMAND.search(sentence)))):
                rule = Rule(output, "state", ALWAYS, guard=occasion)
                self._check(rule)
                if occasion == ALWAYS:
                    self._obscure.setdefault(output, []).append((id, sentence))
                else:
                    yield Stated(id, rule, is_read=False)

    def read(self, id: str) -> TemplateReading:
        parsed = self._parsed[id]
        proposals, unread = [], dict(parsed.unread)
        narrowing = next((part for part in unread if _NARROWS.search(part) and not self._stands_alone(part)), None)
        first = next(iter(unread), "")
        if not narrowing and first and OPENS_WITH_CONDITION.match(first) and not DEMAND.search(first):
            narrowing = first
        doubt = f"'{narrowing}' may narrow it, but {unread[narrowing]}" if narrowing else self._doubt
        is_barred = parsed.is_barred
        for part, stated in parsed.read.items():
            try:
                if doubt:
                    raise Refusal(doubt)
                proposals.append(self._proposal(id, part, stated))
            except Refusal as refusal:
                unread[part], is_barred = str(refusal), is_barred or isinstance(refusal, Overridden)
        everything = [each for stated in parsed.read.values() for each in stated]
        return TemplateReading(proposals, unread, self._is_static(everything), is_barred)

    def governed(self, besides: str, switches: Mapping[str, bool]) -> dict[str, str]:
        """The outputs that other requirements switch or hold while `switches` are so, each with one of them."""
        state = [
            Atom(forms.named(self._interface.variables[name]), "==" if is_on else "!=", forms.TRUE)
            for name, is_on in switches.items()
        ]
        return {
            each.rule.output: id
            for id, parsed in self._parsed.items()
            for stated in parsed.read.values()
            for each in stated
            if id != besides and each.rule.premise != ALWAYS and not self._is_static([each])
            if not (state and self._rivalry.is_impossible(each.rule.premise, *state))
        }

    def _stands_alone(self, sentence: str) -> bool:
        goes_on = OTHERWISE.match(sentence) or re.match(r"(?:this|these|that|however)\b", sentence, re.I)
        return bool(DEMAND.search(sentence)) and not goes_on

    def _is_static(self, stated: Sequence[Stated]) -> bool:
        return all(
            self._interface.variables[rule.output].type == "real"
            and not (rule.deadline or rule.time)
            and (self._lags(rule) or rule.is_steady or not self._is_prompt(rule))
            and not any(rival.stated.is_read for rival in self._rivalry.rivals(each))
            for each in stated
            for rule in [each.rule]
        )

    def _is_commanded(self, rule: Rule) -> bool:
        return rule.is_prompt or bool(self._names.words[rule.output] & _COMMANDS)

    def _is_prompt(self, rule: Rule) -> bool:
        return self._is_commanded(rule) or bool(self._conventions.reaction)

    def _lags(self, rule: Rule) -> bool:
        """Whether a real output is not known to follow at once."""
        is_limit = all(
            isinstance(part, Atom) and part.operator[0] in "<>" for part in forms.split("and", rule.response)
        )
        if rule.is_immediate or (is_limit and rule.premise == ALWAYS):
            return False
        is_zero = isinstance(rule.response, Atom) and rule.response.right.number == 0
        only_falls = is_zero and self._interface.variables[rule.output].minimum == 0
        return rule.output in (self._slow_to_fall if only_falls else self._lagging) or not self._is_prompt(rule)

    def _proposal(self, id: str, sentence: str, stated: Sequence[Stated]) -> Plain:
        writer, flags = Writer(self._interface, self._conventions), []
        then: dict[str, list[Plain]] = {}
        for each in stated:
            rule = each.rule
            for other, part in self._obscure.get(rule.output, ()):
                is_above = self._priorities.beats(other, id) or (
                    other != id and self._mentions.may_override(part, rule)
                )
                if is_above and not self._priorities.beats(id, other):
                    raise Overridden(f"{other} may override it, and was not read")
                if other != id:
                    flags.append(
                        f"{other} also speaks of {rule.output} and was not read; it may be an exception to this"
                    )
            written = ClaimWriter(each, self._rivalry, writer, is_plant=not self._is_commanded(rule))
            claims = then.setdefault(rule.output, [])
            claims += [claim for claim in written.claims(lags=self._lags(rule)) if claim not in claims]
        for other, parsed in self._parsed.items():
            if self._priorities.is_exception(other, id) and not parsed.read:
                raise Overridden(f"it gives way to {other}, which was not read")
        proposal = {
            "scenario": sentence.rstrip(".:"),
            **self._stimulus(stated),
            "then": then,
            "assumptions": [*dict.fromkeys(note for each in stated for note in each.rule.notes), *writer.notes],
            **({"flags": list(dict.fromkeys(flags))} if flags else {}),
        }
        try:
            read_mr({"id": "MR", **proposal}, self._interface)
        except InputError as error:
            raise Refusal(error.problems[0].message) from None
        return proposal

    def _stimulus(self, stated: Sequence[Stated]) -> Plain:
        """Sets an option that the sentence asks for, and frees the set-points that it names."""
        given: Plain = {}
        ranges: Plain = {}
        variables = self._interface.variables
        shared = set.intersection(*({*forms.split("and", each.rule.premise)} for each in stated))
        for atom in sorted((each for each in shared if isinstance(each, Atom)), key=repr):
            variable = variables.get(atom.left.text.strip("`"))
            if variable and variable.causality == "parameter" and not atom.right.names:
                if variable.type == "boolean":
                    given[variable.name] = atom.operator == "=="
                elif atom.operator == "==":
                    given[variable.name] = atom.right.text
        for each in stated:
            for name in sorted(forms.names_in(all_of(each.rule.premise, each.rule.response))):
                variable = variables[name]
                if variable.setpoint and variable.range_stated and None not in variable.operating_range:
                    ranges[name] = list(variable.operating_range)
        return {key: value for key, value in (("given", given), ("ranges", ranges)) if value}
