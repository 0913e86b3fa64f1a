"""Each rule as the expectations that judge it on a run's rows."""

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
    Overridden,
    Refusal,
    Rule,
    all_of,
    negated,
    split,
)
from pytest_fmu_mt.english.templates.rivals import Rival, Rivalry, Stated
from pytest_fmu_mt.english.templates.writing import Writer, conjunction, denial, disjunction
from pytest_fmu_mt.relations.mr import Plain

_RATE_SHARE, _SCANS_IN_RATE = 1.01, 10


class ClaimWriter:
    """`lags` tells that a real output needs time to follow, and `is_plant` that any input may disturb it."""

    def __init__(self, stated: Stated, rivalry: Rivalry, writer: Writer, *, lags: bool, is_plant: bool) -> None:
        self._stated, self._rule, self._rivalry, self._writer = stated, stated.rule, rivalry, writer
        self._lags, self._is_plant = lags, is_plant
        self._is_real = writer.variables[stated.rule.output].type == "real"
        rivals = list(rivalry.rivals(stated))
        for rival in rivals:
            writer.note(f"{self._rule.output} is not judged where {rival.stated.id} applies: {rival.why}")
        self._exception = disjunction(*map(self._active, rivals))
        stopping = (each for each in rivals if each.stated.rule.manner in ("state", "event"))
        self._interruption = disjunction(*map(self._active, stopping))

    def claims(self) -> list[Plain]:
        rule = self._rule
        is_slow = self._is_real and self._lags and not rule.deadline
        if rule.manner in ("state", "event") and (rule.is_steady or is_slow):
            return [self._steady()]
        if is_slow and rule.manner not in ("rate", "kept", "at_most"):
            raise Refusal(f"{rule.output} may need time to follow; say within what time")
        if self._lags and (target := self._unscaled_target()) and target.number == 0:
            raise Refusal(f"it does not say how near to zero {rule.output} must come; give a tolerance or a range")
        written = {
            "state": self._state,
            "event": self._events,
            "barred": self._barred,
            "until": self._until,
            "for": self._for,
            "at_most": self._at_most,
            "not_before": self._not_before,
            "kept": self._kept,
            "rate": self._rate,
        }
        return list(written[rule.manner]())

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

    def _unscaled_target(self) -> Formula | None:
        """The value that a real output must have, if no tolerance is stated and no range suggests one."""
        atom, variable = self._rule.response, self._writer.variables[self._rule.output]
        is_open = self._is_real and None in (variable.minimum, variable.maximum)
        if is_open and isinstance(atom, Atom) and atom.operator == "==" and not atom.tolerance:
            return atom.right if atom.left == forms.named(variable) else None
        return None

    def _steady(self) -> Plain:
        self._writer.note(f"{self._rule.output} may need time to follow, so it is judged in steady state")
        premise = conjunction(self._sure(self._rule.premise), denial(self._exception))
        claim = {"relation": "holds", "condition": self._response(), "during": "steady"}
        if target := self._unscaled_target():
            claim = {"relation": "follows", "expression": target.text, "during": "steady"}
        return claim | ({} if premise == "true" else {"while": premise})

    def _state(self) -> Iterator[Plain]:
        rule = self._rule
        timed = (part for part in forms.walk(rule.trigger) if isinstance(part, Lasted))
        ends_its_cause = any(self._outputs_in(part) for part in timed)
        if ends_its_cause or (rule.output in forms.names_in(rule.premise) and not self._is_real):
            if self._rivalry.is_impossible(rule.premise, negated(rule.response)):
                yield from self._barred()
            else:
                yield from self._events()
            return
        within = self._allowance(rule.response, rule.premise)
        premise = conjunction(self._sure(self._gated(rule.premise, ALWAYS)), denial(self._exception), self._still())
        yield _whenever(premise, self._tracking(), within)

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

    def _outputs_in(self, condition: Condition) -> bool:
        return any(self._writer.variables[name].causality == "output" for name in forms.names_in(condition))

    def _events(self) -> Iterator[Plain]:
        rule = self._rule
        for trigger in split("or", rule.trigger if rule.trigger != ALWAYS else rule.guard):
            parts = split("and", trigger)
            rising = [part for part in parts if forms.is_event(part)] or list(parts)
            rising = list(parts) if len(rising) > 1 else rising
            guard = all_of(
                *(part for part in parts if part not in rising), rule.guard if rule.trigger != ALWAYS else ALWAYS
            )
            gated = self._gated(all_of(*rising), guard)
            event = self._writer.text(self._writer.with_previous(gated, rule.output), "early")
            before = conjunction(self._sure(guard), denial(self._recently(self._exception)))
            ended = [self._possible(negated(part)) for part in self._causes(all_of(trigger, rule.guard))]
            if ended:
                self._writer.note("a response is not due if its occasion ends first")
            within = self._allowance(rule.response, trigger)
            timers = [part for part in forms.walk(all_of(*rising)) if isinstance(part, Lasted)]
            for timer in timers[:1]:  # the event is the earliest moment at which the timer may run out
                within += 2 * self._writer.slack(timer.time, timer.tolerance, "+")
            yield {
                "relation": "upon",
                "event": event if before == "true" else conjunction(f"rose({event})", f"previous({before})"),
                "within": _tidied(within),
                "response": disjunction(self._tracking(), *ended, self._exception, denial(self._still())),
            }

    def _causes(self, condition: Condition) -> Iterator[Condition]:
        """The states that make up an occasion, less those that the response itself ends."""
        for part in split("and", condition):
            if isinstance(part, Lasted | Changed):
                yield from self._causes(part.condition if isinstance(part, Lasted) else part.after)
            elif isinstance(part, Junction) and any(isinstance(each, Lasted) for each in forms.walk(part)):
                yield forms.any_of(*(all_of(*self._causes(each)) for each in part.parts))
            elif self._rule.output not in forms.names_in(part):
                yield part

    def _barred(self) -> Iterator[Plain]:
        rule = self._rule
        own = [part for part in split("and", rule.premise) if forms.worded_as(part, event=False) == rule.response]
        premise = all_of(*(part for part in split("and", rule.premise) if part not in own))
        allowed = self._possible(self._writer.with_previous(negated(premise), rule.output))
        allowance = self._allowance(negated(rule.response), premise)
        excuse = self._recently(disjunction(allowed, self._exception), allowance)
        if excuse == "false":
            yield _whenever(f"previous({self._response()})", self._response())
        else:
            yield _whenever(self._edge(negated(rule.response)), excuse)

    def _edge(self, state: Condition) -> str:
        text = self._writer.text(state, "exact")
        return f"fell({denial(text)})" if denial(text) == text.removeprefix("not ") else f"rose({text})"

    def _until(self) -> Iterator[Plain]:
        rule, response = self._rule, self._response()
        release = forms.any_of(rule.release, negated(rule.guard))
        ended = disjunction(self._possible(release), self._exception)
        begun = conjunction(self._sure(rule.trigger), response)
        if forms.is_event(rule.trigger) and not self._is_timed(rule.trigger):
            risen = self._recently(f"rose({self._sure(rule.trigger)})", self._writer.deadline(rule.deadline))
            begun = conjunction(risen, response)
        elif self._is_timed(rule.trigger):
            begun = conjunction(self._writer.text(rule.trigger, "early"), response)
        begun = f"previous({begun})"
        if rule.goes_on and not self._is_timed(rule.trigger):
            begun = disjunction(begun, conjunction(f"rose({self._sure(rule.trigger)})", f"previous({response})"))
        allowance = self._allowance(negated(rule.response), release)
        yield _whenever(f"latch({begun}, {self._recently(ended, allowance)})", response)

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
        return conjunction(begun, self._recently(conjunction(f"rose({cause})", is_first), _tidied(wait)))

    def _for(self) -> Iterator[Plain]:
        rule = self._rule
        assert rule.time
        begun, ended = self._begun(), disjunction(self._possible(negated(rule.guard)), self._exception)
        lasting = f"elapsed({begun}) < {self._writer.earliest(rule.time, rule.time_tolerance)}"
        unbroken = "true" if ended == "false" else f"latch({begun}, {self._recently(ended)})"
        yield _whenever(conjunction(lasting, unbroken), self._response())

    def _at_most(self) -> Iterator[Plain]:
        rule, response = self._rule, self._sure(self._rule.response) if self._is_real else self._response()
        assert rule.time
        latest = self._writer.latest(rule.time, rule.time_tolerance)
        if self._start(rule) == rule.response or rule.trigger == ALWAYS:
            running = conjunction(response, self._sure(rule.guard), denial(self._exception))
            yield _whenever(running, f"duration({running}) <= {latest}")
            return
        allies = [r for r in self._rivalry.demanding(self._stated, rule.response) if r.trigger != rule.trigger]
        again = f"rose({self._possible(self._start(rule))}) and previous({response})"
        ends = disjunction(denial(response), again, self._exception, *(self._possible(r.premise) for r in allies))
        event = conjunction(self._begun(), self._sure(rule.guard))
        yield {"relation": "upon", "event": event, "within": latest, "response": ends}

    def _not_before(self) -> Iterator[Plain]:
        rule, writer = self._rule, self._writer
        assert rule.time
        others = self._rivalry.others(self._stated)
        trigger = forms.worded_as(rule.trigger, event=False)
        if any(not other.is_read for other in others):
            raise Overridden(f"a sentence that was not read may also cause this response of {rule.output}")
        causes = [
            self._possible(each.premise)
            for each in self._rivalry.demanding(self._stated, rule.response)
            if not forms.names_in(trigger) <= forms.names_in(each.premise)
        ]
        cause, earliest = self._possible(trigger), writer.earliest(rule.time, rule.time_tolerance)
        edge = conjunction(self._edge(rule.response), f"previous({self._sure(all_of(trigger, rule.guard))})")
        waited = f"delayed(elapsed({cause}), {earliest}) <= 0 s{2 * writer.slack(rule.time, rule.time_tolerance, '+')}"
        waited += f" + {rule.deadline.text}" if rule.deadline else ""
        yield _whenever(edge, disjunction(_tidied(waited), self._recently(disjunction(*causes))))

    def _kept(self) -> Iterator[Plain]:
        rule = self._rule
        name = forms.named(self._writer.variables[rule.output])
        premise = conjunction(self._sure(rule.premise), denial(self._exception))
        yield _whenever(
            premise, f"{name.text} == previous({name.text})", _tidied(f"{self._writer.reaction()} + 1 step")
        )
        if self._writer.variables[rule.output].type != "boolean":
            return
        # Just after the condition begins, a change is late for one of the other rules, or it is wrong.
        states = [Atom(name, operator, forms.TRUE) for operator in ("==", "!=")]
        causes = [self._rivalry.demanding(self._stated, state) for state in states]
        if all(causes) and all(other.is_read for other in self._rivalry.others(self._stated)):
            for state, rules in zip(states, causes, strict=True):
                due = disjunction(*(self._possible(each.premise) for each in rules), self._exception)
                allowance = self._allowance(state, forms.any_of(*(each.premise for each in rules)))
                yield _whenever(
                    conjunction(self._edge(state), self._sure(rule.premise)), self._recently(due, allowance)
                )

    def _rate(self) -> Iterator[Plain]:
        rule, writer = self._rule, self._writer
        assert isinstance(rule.response, Atom)
        left, limit, share = rule.response.left.text, rule.response.right, _RATE_SHARE
        if writer.slow_scan:  # between two scans nothing moves, and at a scan all of it does
            name, span = forms.named(writer.variables[rule.output]).text, _SCANS_IN_RATE * writer.slow_scan
            left = left.replace(f"rate({name})", f"(({name} - delayed({name}, {span:g} s)) / ({span:g} s))")
            share += 1 / _SCANS_IN_RATE
        writer.note(f"a rate may be {100 * (share - 1):.0f} % over its limit, and the first steps are not judged")
        bound = forms.scaled(limit, share) if limit.number != 0 else Formula("1e-9")
        within = (
            f"{(_SCANS_IN_RATE + 2) * writer.slow_scan:g} s"
            if writer.slow_scan
            else _tidied(f"{writer.reaction()} + 1 step")
        )
        yield _whenever(
            conjunction(self._sure(rule.premise), denial(self._exception)), f"{left} <= {bound.text}", within
        )


def _whenever(condition: str, response: str, within: str | None = None) -> Plain:
    if condition == "false" or response == "true":
        raise Overridden("another requirement overrides it everywhere")
    timing = {"within": within} if within else {}
    return {"relation": "whenever", "condition": condition, **timing, "response": response}


def _tidied(time: str) -> str:
    """A sum with its steps added up."""
    parts = time.split(" + ")
    steps = [part for part in parts if part.removesuffix("s").endswith(" step") and part.split()[0].isdigit()]
    if len(steps) < 2:
        return time
    total = sum(int(part.split()[0]) for part in steps)
    return " + ".join([*(part for part in parts if part not in steps), f"{total} steps"]).replace("<= 0 s + ", "<= ")
