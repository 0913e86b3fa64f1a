"""From the clauses of a sentence to rules. A combination that has no one meaning is refused."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, pairwise

from pytest_fmu_mt.english.templates import forms
from pytest_fmu_mt.english.templates.conventions import Conventions
from pytest_fmu_mt.english.templates.forms import (
    ALWAYS,
    Atom,
    Condition,
    Formula,
    Lasted,
    Overridden,
    Refusal,
    Rule,
    all_of,
    any_of,
    negated,
)
from pytest_fmu_mt.english.templates.responses import Response
from pytest_fmu_mt.english.templates.writing import Writer
from pytest_fmu_mt.model.variables import Interface

_TRIGGERS = ("when", "whenever", "if")
_OCCASIONS = (*_TRIGGERS, "itself", "while", "unless", "only", "only_after", "iff")
_HOLDS = ("until", "for", "for_exactly", "for_at_most", "for_longer")


@dataclass(frozen=True)
class Qualifier:
    kind: str
    condition: Condition = ALWAYS
    time: Formula | None = None
    tolerance: Formula | None = None  # of the time; of a window, its end
    names: frozenset[str] = frozenset()
    is_added: bool = False  # after "and" or "but"


@dataclass(frozen=True)
class Clause:
    response: Response
    opening: tuple[Qualifier, ...] = ()
    closing: tuple[Qualifier, ...] = ()
    is_denied: bool = False


def rules_of(clauses: Sequence[Clause], interface: Interface, before: Sequence[Rule] = ()) -> Iterator[Rule]:
    """`before` are the rules of the sentence before, to which an "otherwise" may refer."""
    made = list(before)
    for clause in _with_shared_closing(clauses):
        meaning = _Meaning(clause, interface, made)
        for rule in meaning.rules():
            made.append(rule)
            yield rule


def _with_shared_closing(clauses: Sequence[Clause]) -> Iterator[Clause]:
    """What closes a list of responses is said of each, unless each has its own or they are of one output."""
    for index, clause in enumerate(clauses):
        later = [other for other in clauses[index + 1 :] if other.opening == clause.opening]
        last = next((other for other in later if other.closing), None)
        is_open = not any(q.kind in _OCCASIONS or q.condition != ALWAYS for q in (*clause.opening, *clause.closing))
        outputs = {other.response.output for other in later if last and other.closing == last.closing}
        if last and (clause.response.output not in outputs or clause.is_denied) and not clause.closing:
            if not is_open and any(q.kind not in ("within", "prompt", "overrides", "ignores") for q in last.closing):
                raise Refusal("what closes it may be said of the last response or of all; write a sentence for each")
            yield replace(clause, closing=last.closing)
        elif last and is_open and last.closing != clause.closing and not any(q.kind in _HOLDS for q in clause.closing):
            raise Refusal("the first response has no condition of its own; put the condition first")
        elif index and not clause.opening and (earlier := clauses[index - 1]).closing and _continues(earlier, clause):
            yield replace(clause, opening=tuple(q for q in earlier.closing if q.kind in _TRIGGERS))
        else:
            yield clause


def _continues(earlier: Clause, clause: Clause) -> bool:
    """Whether it goes on from an occasion that closed the clause before: "... when x, and stay on until y"."""
    if any(q.kind in (*_OCCASIONS, "otherwise") or (q.time and q.condition != ALWAYS) for q in clause.closing):
        return False
    if clause.response.condition != earlier.response.condition and any(q.kind in _OCCASIONS for q in earlier.closing):
        raise Refusal("the last response has no condition of its own; put the condition first")
    return True


def _neighbours(clause: Clause) -> Iterator[tuple[Qualifier, Qualifier]]:
    return chain(pairwise(clause.opening), pairwise(clause.closing))


class _Meaning:
    def __init__(self, clause: Clause, interface: Interface, before: Sequence[Rule]) -> None:
        self._clause, self._response, self._interface = clause, clause.response, interface
        self._said: dict[str, list[Qualifier]] = {}
        qualifiers = (*clause.opening, *clause.closing)
        is_only = any(q.kind == "only_later" for q in qualifiers)
        for q in qualifiers:
            is_restricted = is_only and q in clause.closing and q.kind in (*_TRIGGERS, "while")
            if q.kind == "itself" and forms.names_in(q.condition) != {clause.response.output}:
                raise Refusal("it does not say what has happened first")
            kind = "when" if q.kind == "itself" else "only" if is_restricted else q.kind
            self._said.setdefault(kind, []).append(q)
        if is_only and "only" not in self._said:
            raise Refusal("'only' is followed by no condition")
        if self._said.pop("permitted", None) and not (clause.is_denied or "only" in self._said):
            raise Refusal("it permits, and demands nothing")
        self._is_real = interface.variables[self._response.output].type == "real"
        self._before = [rule for rule in before if rule.output == self._response.output]
        timed = [q for q in qualifiers if q.time and q.condition != ALWAYS]
        if any(one.kind in (*_TRIGGERS, "until") and other in timed for one, other in _neighbours(clause)):
            raise Overridden("a time that follows a condition and counts from another event is not read")
        trigger = all_of(*self._conditions(*_TRIGGERS), *(q.condition for q in timed))
        guard = all_of(*self._conditions("while"), *map(negated, self._conditions("unless")), self._response.origin)
        self._base = Rule(
            self._response.output,
            "state",
            self._response.condition,
            trigger,
            forms.worded_as(guard, event=False),
            is_prompt="prompt" in self._said or self._response.is_set,
            is_immediate="prompt" in self._said or (self._response.verb == "hold" and isinstance(trigger, Lasted)),
            is_exclusion=self._response.is_exclusion and trigger == ALWAYS and guard == self._response.origin,
            goes_on=self._response.verb == "remain",
            is_steady="steady" in self._said,
            is_unwanted="if" in self._said or clause.is_denied,
            overrides="overrides" in self._said,
            ignores=frozenset().union(*(q.names for q in self._said.get("ignores", ()))),
        )

    def _conditions(self, *kinds: str) -> list[Condition]:
        return [q.condition for kind in kinds for q in self._said.get(kind, ())]

    def _one(self, *kinds: str) -> Qualifier | None:
        found = [q for kind in kinds for q in self._said.get(kind, ())]
        if len(found) > 1:
            raise Refusal("it gives two times or conditions where one is needed")
        return found[0] if found else None

    def _allow(self, *kinds: str) -> None:
        harmless = (*_TRIGGERS, "while", "unless", "prompt", "always", "overrides", "ignores", "only_later")
        if others := self._said.keys() - {*harmless, *kinds}:
            raise Refusal(f"no template has this response with '{min(others).replace('_', ' ')}'")

    def rules(self) -> Iterator[Rule]:
        verb = self._response.verb
        if verb in ("rate", "keep_value"):
            self._allow("otherwise")
            rule = self._as_default(self._base) if "otherwise" in self._said else self._base
            yield replace(rule, manner="rate" if verb == "rate" else "kept")
        elif verb == "count":
            self._allow("within")
            yield from self._demanded(self._counting())
        elif "otherwise" in self._said:
            self._allow("otherwise", "within", "steady")
            within = self._one("within")
            yield replace(self._as_default(self._base), deadline=within.time if within else None)
        elif self._said.keys() & {"only", "only_after", "iff"}:
            yield from self._restricted()
        elif self._clause.is_denied and self._said.keys() & {"within", "before", "for_longer"}:
            yield self._forbidden_time()
        elif hold := self._one(*_HOLDS, "before"):
            yield from self._held(hold)
        else:
            self._allow("within", "after", "not_before", "window", "steady")
            yield from self._demanded(self._base)

    def _counting(self) -> Rule:
        """The output is one step on from its value before the event, unless that was the end of its range."""
        rule, step = self._base, self._response.condition
        if not (isinstance(rule.trigger, Atom) and isinstance(step, Atom)):
            raise Refusal("it needs one event to count")
        variable, is_up = self._interface.variables[rule.output], (step.right.number or 0) > 0
        event = Writer(self._interface, Conventions()).text(rule.trigger, "exact")
        before = Formula(f"captured(previous({step.left.text}), rose({event}))", step.left.names)
        end = variable.maximum if is_up else variable.minimum
        room = ALWAYS if end is None else Atom(step.left, "<" if is_up else ">", forms.amount(end))
        response = replace(step, right=forms.combined(before, "+", step.right))
        return replace(
            rule, response=response, trigger=replace(rule.trigger, is_event=True), guard=all_of(rule.guard, room)
        )

    def _as_default(self, rule: Rule) -> Rule:
        cases = [each for each in self._before if each.manner in ("state", "event")]
        if not cases:
            raise Refusal("'otherwise' follows no case for the same output")
        is_shared = rule.trigger == cases[-1].trigger
        guard = cases[-1].guard if cases[-1].trigger != ALWAYS else ALWAYS
        others = any_of(*(each.premise if each.guard != guard else each.trigger for each in cases))
        own = ALWAYS if is_shared and rule.guard == cases[-1].guard else rule.premise
        rest = all_of(guard, own, negated(forms.worded_as(others, event=False)))
        return replace(rule, trigger=ALWAYS, guard=rest, is_default=True, is_unwanted=False)

    def _restricted(self) -> Iterator[Rule]:
        self._allow("only", "only_after", "iff", "within")
        said = self._one("only", "only_after", "iff")
        assert said
        base, within = self._base, self._one("within")
        if self._clause.is_denied or (self._is_real and said.kind == "iff"):
            raise Refusal("'only' after 'not' has no one meaning" if self._clause.is_denied else "a real is no state")
        if said.kind == "iff":
            yield from self._demanded(replace(base, trigger=all_of(base.trigger, said.condition)))
        elif said.is_added:
            raise Refusal("write 'when and only when', or a sentence for each")
        elif within:
            raise Refusal("'only' demands no response, so it can have no deadline")
        if said.kind == "only_after" and not isinstance(said.condition, Lasted):
            raise Refusal("'only after' does not say whether the condition must still hold; write 'only when'")
        if self._response.verb == "remain":
            raise Refusal("'remain ... only' has no one meaning; write 'shall be ... only while'")
        outside = all_of(base.premise, negated(forms.worded_as(said.condition, event=False)))
        rule = replace(base, trigger=ALWAYS, guard=outside, response=negated(base.response), is_unwanted=True)
        is_edge = self._response.verb == "become" or forms.is_event(said.condition)
        yield replace(rule, manner="barred" if is_edge else "state", deadline=within.time if within else None)

    def _forbidden_time(self) -> Rule:
        self._allow("within", "before", "for_longer")
        said = self._one("within", "before", "for_longer")
        assert said
        rule = replace(self._base, time=said.time, time_tolerance=said.tolerance)
        if said.kind == "for_longer":
            return replace(rule, manner="at_most", response=negated(rule.response))
        if rule.trigger == ALWAYS:
            raise Refusal("it does not say from when the time counts")
        return replace(rule, manner="for", is_prompt=True)

    def _held(self, hold: Qualifier) -> Iterator[Rule]:
        self._allow(hold.kind, "within", "after", "window", "not_before")
        base, verb = self._base, self._response.verb
        is_started = base.trigger != ALWAYS and base.trigger != forms.worded_as(base.response, event=True)
        if verb != "remain" and not self._clause.is_denied:
            if is_started and forms.worded_as(base.trigger, event=False) != base.response:
                yield from (replace(r, manner="event") if r.manner == "state" else r for r in self._demanded(base))
            elif base.premise == ALWAYS and verb == "become" and hold.kind == "until":
                raise Refusal("it does not say when the response begins")
        elif self._said.keys() & {"within", "after", "window", "not_before"}:
            raise Refusal("a state that remains has no deadline")
        earlier = next((r for r in reversed(self._before) if r.response == base.response and r.manner == "event"), None)
        delay = self._one("within", "after")
        rule = replace(base, deadline=delay.time if delay else earlier.deadline if earlier else None)
        if hold.kind == "until" and forms.worded_as(base.trigger, event=False) in (ALWAYS, base.response):
            guard = all_of(base.guard, negated(hold.condition))
            yield replace(base, manner="barred", trigger=ALWAYS, guard=guard)
            return
        if hold.kind == "until":
            yield replace(rule, manner="until", release=forms.worded_as(hold.condition, event=False))
            return
        if self._said.keys() & {"after", "window"}:
            raise Refusal("a delay and a duration need a sentence each")
        rule = replace(rule, time=hold.time, time_tolerance=hold.tolerance)
        if hold.kind != "for_at_most":
            yield replace(rule, manner="for")
        if hold.kind in ("for_at_most", "for_exactly") or hold.tolerance:
            yield replace(rule, manner="at_most")

    def _demanded(self, rule: Rule) -> Iterator[Rule]:
        verb, within = self._response.verb, self._one("within")
        delay = self._one("after", "not_before", "window")
        rule = replace(rule, deadline=within.time if within else None)
        if within and within.tolerance and within.time:
            rule = replace(rule, deadline=forms.combined(within.time, "+", within.tolerance))
        if delay and delay.time:
            if rule.trigger == ALWAYS or self._clause.is_denied:
                raise Refusal("it does not say from when the time counts")
            tolerance = None if delay.kind == "window" else delay.tolerance
            latest = delay.tolerance if delay.kind == "window" else rule.deadline
            yield replace(rule, manner="not_before", time=delay.time, time_tolerance=tolerance, deadline=latest)
            if delay.kind == "not_before" and not within:
                return
            if delay.kind == "after":
                rule = replace(rule, trigger=Lasted(rule.trigger, delay.time, tolerance))
            elif delay.kind == "window":
                rule = replace(rule, deadline=delay.tolerance)
        if verb == "remain" and not self._is_real:
            if rule.premise == ALWAYS and not self._clause.is_denied:
                raise Refusal("it does not say for how long the state remains")
            if self._clause.is_denied or not forms.is_event(rule.trigger):
                yield replace(rule, manner="barred")
                return
            raise Refusal("it does not say for how long the state remains")
        is_momentary = forms.is_event(rule.trigger) or (verb == "become" and "whenever" not in self._said)
        is_lasting = rule.trigger == ALWAYS or ((rule.overrides or rule.ignores) and not forms.is_event(rule.trigger))
        is_off = isinstance(rule.response, forms.Atom) and (rule.response.operator, rule.response.right) == (
            "!=",
            forms.TRUE,
        )
        is_lasting = is_lasting or ("if" in self._said and verb == "be" and is_off and not delay)
        if rule.premise == ALWAYS and ((verb == "become" and not rule.is_prompt) or rule.deadline):
            raise Refusal("it does not say when the response is due")
        yield replace(rule, manner="event" if is_momentary and not is_lasting else "state")
