"""The parts of a rule's claims: where its rivals excuse it, how long it may take, and from when a time counts."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from pytest_fmu_mt.english.templates import forms
from pytest_fmu_mt.english.templates.forms import (
    ALWAYS,
    Atom,
    Changed,
    Condition,
    Formula,
    Junction,
    Lasted,
    Rule,
    all_of,
    negated,
    split,
)
from pytest_fmu_mt.english.templates.rivals import Rival, Rivalry, Stated
from pytest_fmu_mt.english.templates.writing import Writer, conjunction, denial, disjunction, tidied


class Circumstances:
    """`is_plant` tells that any input may disturb a real output."""

    def __init__(self, stated: Stated, rivalry: Rivalry, writer: Writer, *, is_plant: bool) -> None:
        self._stated, self._rule, self._rivalry, self._writer = stated, stated.rule, rivalry, writer
        self._is_plant = is_plant
        self._is_real = writer.variables[stated.rule.output].type == "real"
        rivals = list(rivalry.rivals(stated))
        # What is switched on and kept on for a time is in force for that time, and not until its occasion ends.
        timed = [(r.stated.id, r.stated.rule.premise) for r in rivals if r.stated.rule.manner == "for"]
        rivals = [
            r for r in rivals if r.stated.rule.manner != "event" or (r.stated.id, r.stated.rule.premise) not in timed
        ]
        for rival in rivals:
            if self._excuses_every_breach(rival.stated):
                raise forms.Overridden(f"{rival.stated.id} may override it everywhere, and was not read")
            writer.note(f"{self._rule.output} is not judged where {rival.stated.id} applies: {rival.why}")
        self._exception = disjunction(*map(self._active, rivals))
        stopping = (each for each in rivals if each.stated.rule.manner in ("state", "event"))
        self._interruption = disjunction(*map(self._active, stopping))

    def _excuses_every_breach(self, other: Stated) -> bool:
        """Whether an unread sentence's occasion is the very state in which this rule would be broken."""
        rule, occasion = self._rule, other.rule.premise
        broken = rule.response if rule.manner == "barred" else negated(rule.response)
        return not other.is_read and occasion == forms.worded_as(broken, event=True)

    def _sure(self, condition: Condition) -> str:
        return self._writer.text(condition, "sure")

    def _possible(self, condition: Condition) -> str:
        return self._writer.text(condition, "possible")

    def _response(self, rule: Rule | None = None) -> str:
        return self._writer.text((rule or self._rule).response, "response")

    def _recently(self, text: str, allowance: str | None = None) -> str:
        return text if text in ("true", "false") else f"elapsed({text}) <= {allowance or self._writer.reaction()}"

    def _active(self, rival: Rival) -> str:
        """Where another rule may be in force."""
        writer, rule = self._writer, rival.stated.rule
        premise = self._possible(writer.with_previous(rule.premise, rule.output))
        if rule.manner == "until":
            ended = self._sure(all_of(rule.release, negated(rule.trigger)))
            return f"latch({self._possible(rule.premise)}, {ended})"
        if rule.time and rule.manner in ("for", "not_before"):
            span = writer.latest(rule.time, rule.time_tolerance)
            return self._recently(f"rose({self._possible(self._start(rule))})", self._after(rule, span))
        if rule.time and rule.manner == "at_most":
            limit = writer.earliest(rule.time, rule.time_tolerance)
            return f"latch(duration({self._response(rule)}) >= {limit}, false)"
        if self._rule.manner == "state" and rule.manner == "event" and rule.output in forms.names_in(rule.premise):
            return f"latch({premise}, {denial(self._possible(self._rule.premise))})"  # its response ends its own cause
        return conjunction(premise, self._possible(rival.clash))

    def _after(self, rule: Rule, span: str) -> str:
        return f"{rule.deadline.text} + {span}" if rule.deadline else span

    def _start(self, rule: Rule) -> Condition:
        return forms.worded_as(
            rule.response if rule.premise == ALWAYS else rule.trigger if rule.trigger != ALWAYS else rule.guard,
            event=False,
        )

    def _allowance(self, response: Condition, about: Condition) -> str:
        """The rule's own deadline, else the longest that others give this response on a like occasion."""
        if self._rule.deadline and self._rule.manner in ("state", "event"):
            return self._writer.deadline(self._rule.deadline)
        allies = self._rivalry.demanding(self._stated, response)
        names = forms.names_in(about)
        times = {r.deadline.text: r.deadline for r in allies if r.deadline and forms.names_in(r.premise) & names}
        if not times:
            return self._writer.reaction()
        self._writer.note(f"{self._rule.output} may take {' or '.join(times)}, as another sentence allows")
        first, *others = times.values()
        longest = self._writer.deadline(forms.called("max", first, *others) if others else first)
        return f"max({longest}, {self._writer.reaction()})" if self._writer.conventions.reaction else longest

    def _still(self) -> str:
        """That the inputs on which the response depends keep their values."""
        variables, names = self._writer.variables, forms.names_in(self._rule.response)
        if self._is_real and self._is_plant and self._rule.deadline:
            names = frozenset(name for name, v in variables.items() if v.type != "string" and not v.alias_of)
        moving = [forms.named(variables[name]).text for name in sorted(names) if variables[name].causality == "input"]
        if moving:
            self._writer.note(f"the time starts anew when {' or '.join(moving)} changes")
        return conjunction(*(f"{name} == previous({name})" for name in moving))

    def _tracking(self) -> str:
        """The response, which may trail another output that it names."""
        rule, response = self._rule, self._response()
        variables = self._writer.variables
        leading = [
            n for n in sorted(forms.names_in(rule.response) - {rule.output}) if variables[n].causality == "output"
        ]
        if not leading or not isinstance(rule.response, Atom) or not rule.response.right.names:
            return response
        target, wait = rule.response.right, self._writer.deadline(rule.deadline)
        if not self._is_real:
            return disjunction(response, self._recently(f"{target.operand} != previous({target.text})", wait))
        earlier = replace(target, text=f"delayed({target.text}, {wait})", is_compound=False)
        low, high = (forms.called(end, target, earlier) for end in ("min", "max"))
        atom = rule.response
        ends = {"==": [(">=", low), ("<=", high)], "<": [("<=", high)], ">": [(">=", low)]}
        between = [replace(atom, operator=o, right=end) for o, end in ends.get(atom.operator.rstrip("=") or "==", ())]
        return disjunction(response, self._writer.text(all_of(*between), "response")) if between else response

    def _gated(self, condition: Condition, guard: Condition) -> Condition:
        """The condition with timers that run only while the states beside them last, as a model's may."""
        parts = split("and", condition)
        if isinstance(condition, Junction) and condition.word == "or":
            return forms.any_of(*(self._gated(part, guard) for part in condition.parts))
        beside = [part for part in (*split("and", guard), *parts) if not (forms.is_event(part) or self._is_timed(part))]
        if self._interruption != "false":
            beside.append(Atom(Formula(denial(self._interruption)), "==", forms.TRUE))
        gated: list[Condition] = []
        for part in parts:
            if not (beside and isinstance(part, Lasted)):
                gated.append(part)
                continue
            self._writer.note("a time counts only while the other conditions hold")
            if forms.is_event(part.condition):
                gated.append(replace(part, gate=all_of(*beside)))
            else:
                gated.append(replace(part, condition=all_of(part.condition, *beside)))
        return all_of(*gated)

    def _causes(self, condition: Condition) -> Iterator[Condition]:
        """The states that make up an occasion, less those that its responses end."""
        for part in split("and", condition):
            if isinstance(part, Lasted | Changed):
                yield from self._causes(part.condition if isinstance(part, Lasted) else part.after)
            elif isinstance(part, Junction) and any(isinstance(each, Lasted) for each in forms.walk(part)):
                yield forms.any_of(*(all_of(*self._causes(each)) for each in part.parts))
            elif not (
                self._rule.output in forms.names_in(part) or self._rivalry.is_ended_by_sentence(self._stated, part)
            ):
                yield part

    def _edge(self, state: Condition) -> str:
        text = self._writer.text(state, "exact")
        return f"fell({denial(text)})" if denial(text) == text.removeprefix("not ") else f"rose({text})"

    def _is_timed(self, condition: Condition) -> bool:
        return any(isinstance(part, Lasted) for part in forms.walk(condition))

    def _begun(self) -> str:
        """The row from which a duration counts."""
        rule, response = self._rule, self._response()
        start = self._start(rule)
        if start == rule.response:
            return self._edge(start)
        assert rule.time
        cause = self._writer.text(start, "early")
        begun = f"rose({conjunction(cause, response)})"
        self._writer.note("an occasion that comes again before the time is over is not judged")
        is_first = f"previous(elapsed(rose({cause}))) > {self._writer.latest(rule.time, rule.time_tolerance)}"
        if rule.goes_on and not rule.deadline:
            return conjunction(f"rose({cause})", is_first, f"previous({response})")
        wait = self._writer.deadline(rule.deadline) + " + 4 steps" * self._is_timed(start)
        return conjunction(begun, self._recently(conjunction(f"rose({cause})", is_first), tidied(wait)))
