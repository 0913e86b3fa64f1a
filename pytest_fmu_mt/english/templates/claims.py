"""Each rule as the expectations that judge it on a run's rows."""

from __future__ import annotations

from collections.abc import Iterator

from pytest_fmu_mt.english.templates import forms
from pytest_fmu_mt.english.templates.circumstances import Circumstances
from pytest_fmu_mt.english.templates.forms import (
    ALWAYS,
    Atom,
    Condition,
    Formula,
    Lasted,
    Overridden,
    Refusal,
    all_of,
    negated,
    split,
)
from pytest_fmu_mt.english.templates.writing import conjunction, denial, disjunction, tidied
from pytest_fmu_mt.relations.mr import Plain

_RATE_SHARE, _SCANS_IN_RATE = 0.01, 10


class ClaimWriter(Circumstances):
    def claims(self, *, lags: bool) -> list[Plain]:
        """`lags` tells that a real output needs time to follow."""
        rule = self._rule
        is_slow = self._is_real and lags and not rule.deadline
        if rule.manner in ("state", "event") and (rule.is_steady or is_slow):
            return [self._steady()]
        if is_slow and rule.manner not in ("rate", "kept", "at_most"):
            raise Refusal(f"{rule.output} may need time to follow; say within what time")
        if lags and (target := self._unscaled_target()) and target.number == 0:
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
        within = None if rule.is_exclusion else self._allowance(rule.response, rule.premise)
        premise = conjunction(self._sure(self._gated(rule.premise, ALWAYS)), denial(self._exception), self._still())
        yield _whenever(premise, self._tracking(), within)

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
                "within": tidied(within),
                "response": disjunction(self._tracking(), *ended, self._exception, denial(self._still())),
            }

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
        yield _whenever(edge, disjunction(tidied(waited), self._recently(disjunction(*causes))))

    def _kept(self) -> Iterator[Plain]:
        rule = self._rule
        name = forms.named(self._writer.variables[rule.output])
        premise = conjunction(self._sure(rule.premise), denial(self._exception))
        yield _whenever(premise, f"{name.text} == previous({name.text})", tidied(f"{self._writer.reaction()} + 1 step"))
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
        left, limit = rule.response.left.text, rule.response.right
        share = 1 + max(_RATE_SHARE, writer.conventions.rate_share)
        if writer.slow_scan and limit.number != 0:  # between two scans nothing moves, and at a scan all of it does
            name, span = forms.named(writer.variables[rule.output]).text, _SCANS_IN_RATE * writer.slow_scan
            left = left.replace(f"rate({name})", f"(({name} - delayed({name}, {span:g} s)) / ({span:g} s))")
            share += 1 / _SCANS_IN_RATE
        writer.note(f"a rate may be {100 * (share - 1):.0f} % over its limit, and the first steps are not judged")
        bound = forms.scaled(limit, share) if limit.number != 0 else Formula("1e-9")
        within = (
            f"{(_SCANS_IN_RATE + 2) * writer.slow_scan:g} s"
            if writer.slow_scan
            else tidied(f"{writer.reaction()} + 1 step")
        )
        yield _whenever(
            conjunction(self._sure(rule.premise), denial(self._exception)), f"{left} <= {bound.text}", within
        )


def _whenever(condition: str, response: str, within: str | None = None) -> Plain:
    if condition == "false" or response == "true":
        raise Overridden("another requirement overrides it everywhere")
    timing = {"within": within} if within else {}
    return {"relation": "whenever", "condition": condition, **timing, "response": response}
