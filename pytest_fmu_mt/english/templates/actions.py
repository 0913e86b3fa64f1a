"""What the equipment does to one output or to several: "shall keep the pump and the fan off"."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from pytest_fmu_mt.english.templates import forms
from pytest_fmu_mt.english.templates.comparisons import Conditions
from pytest_fmu_mt.english.templates.conditions import common
from pytest_fmu_mt.english.templates.cursor import PEOPLE, TOGETHER
from pytest_fmu_mt.english.templates.forms import Atom
from pytest_fmu_mt.english.templates.names import Naming
from pytest_fmu_mt.english.templates.responses import (
    ACTIONS,
    CHANGE,
    DIRECTIONS,
    ENTER,
    KEPT,
    LIMIT,
    SET,
    Response,
    ResponseParser,
    Responses,
    Span,
    Verb,
)

_INTO_MODE: dict[Verb, str] = {"become": ENTER, "be": "be in", "remain": "remain in|stay in"}
_KEEP = "keep|hold|maintain|leave"
_OTHERS = "turn|have|run|operate|latch|set and latch|toggle|invert|freeze|compute|calculate|increment|decrement|"
_OTHERS += "allow|let|cause|prevent|inhibit|block"
TRANSITIVE = "|".join((*ACTIONS.values(), *DIRECTIONS.values(), SET, CHANGE, LIMIT, _KEEP, _OTHERS))
_AT_MOST = "at most|no more than|below|at or below|within|less than"


class ActionParser(ResponseParser):
    def done_to_each(self, verb: Span, at: int, *, denied: bool) -> Iterator[tuple[int, int, tuple[Response, ...]]]:
        """The objects at `at` and what is said of them: where they end, where that ends, and the responses."""
        for middle, thing in self.objects(at):
            yield from ((middle, end, (one,)) for end, one in dict.fromkeys(self._done_to(verb, middle, thing, denied)))
            for end in (
                self.words(middle, "|state|on or off") if self.says(verb, "toggle|invert") and not denied else ()
            ):
                both = (found for state in ("true", "false") for _, found in self.acted(end, thing, state))
                if toggled := tuple(replace(each, origin=forms.negated(each.condition)) for each in both):
                    yield middle, end, toggled
        for middle, word, things in self.lists(at):
            is_denied = denied or word == "nor"
            for end, each in common([self._done_to(verb, middle, self.outputs(one), is_denied) for one in things]):
                if word == ("or" if denied else "and"):
                    yield middle, end, each
                elif denied and word == "and" and not self.says(verb, "start"):  # which may mean staggered starts
                    ends = self.words(end, TOGETHER + "|" * bool(self.words(at, "both")))
                    yield from ((middle, close, exclusive(each)) for close in ends)

    def _done_to(self, verb: Span, at: int, thing: tuple[Naming, ...], denied: bool) -> Responses:
        if not thing:
            return
        found = self._brought_about(verb, at, thing)
        yield from self.denials(verb[0], found) if denied else found
        yield from self.rate(verb, at, thing[0], denied=denied)
        if denied and self.says(verb, "allow|permit|let|cause"):
            for start in self.words(at, "|to"):
                yield from self.of_output(start, thing, denied=True)
        for start in self.words(at, "from") if self.says(verb, "prevent|keep|inhibit|block") and not denied else ():
            yield from self.of_output(start, thing, denied=True)

    def _brought_about(self, verb: Span, at: int, thing: tuple[Naming, ...]) -> Responses:
        variable = thing[0].variable
        for state in (state for state, verbs in ACTIONS.items() if self.says(verb, verbs)):
            yield from self.acted(at, thing, state)
        for end in self.words(at, "|on") if self.says(verb, "latch|set and latch") else ():
            if self.words(end, "until") or self.says(verb, "latch"):
                yield from self.acted(end, thing, "true", "hold" if self.words(end, "until") else "become")
        if self.says(verb, "run|operate"):
            yield from self.acted(at, thing, "running", "be")
            yield from self._stated(at, thing, "be", is_set=True) if self.words(at, "at") else ()
        if self.says(verb, f"{SET}|turn"):
            for start in self.words(at, "|back|up|down", "to|equal to|=|into") + self.words(at, "of") * self.says(
                verb, "output|command"
            ):
                yield from self._stated(start, thing, "become", is_set=True)
            for end, condition in self.state(at, thing):
                yield from ((end, response) for response in self._response(condition, "become"))
            if self.says(verb, "set|command|drive") and self.words(at, "above|below|higher than|lower than"):
                yield from self._stated(at, thing, "be", is_set=True)
        if self.says(verb, f"{CHANGE}|set"):
            yield from self.transitions(at, thing)
        if self.says(verb, "have"):
            yield from self._stated(at, thing, "be")
        if self.says(verb, _KEEP):
            yield from self._stated(at, thing, "hold")
            is_bare = not any(self.tokens[at - 1].stem in naming.own for naming in thing)  # "fan on" may be a name too
            yield from self.acted(at, thing, "true", "remain") if is_bare and self.words(at, "until|for") else ()
        yield from ((end, Response(variable.name, forms.ALWAYS, "keep_value")) for end in self._unchanged(verb, at))
        for start in self.words(at, "as") if self.says(verb, "compute|calculate") else ():
            yield from self._stated(start, thing, "be", is_set=True)
        if self.says(verb, LIMIT):
            yield from self._limited(at, thing)
            for start in self.words(at, "to", "|maximum", "rate of change of|rate of|slew rate of", "|at most"):
                yield from self.rate_limit(start, thing[0], "abs")
        yield from self._counted(verb, at, thing[0]) if variable.type == "integer" else ()

    def _unchanged(self, verb: Span, at: int) -> list[int]:
        ends = self.words(at, "at|in", "its", KEPT, "value|state") if self.says(verb, f"{_KEEP}|freeze") else []
        return ends + self.words(at, "unchanged|constant") * self.says(verb, _KEEP) + [at] * self.says(verb, "freeze")

    def _counted(self, verb: Span, at: int, naming: Naming) -> Responses:
        """The condition's right side is the step."""
        for sign, plain, other in ((1, "increment", "increase|raise"), (-1, "decrement", "decrease|reduce")):
            steps = [found for start in self.words(at, "by") for found in self.number(start)]
            steps = steps * self.says(verb, f"{plain}|{other}") + [(at, forms.amount(1))] * self.says(verb, plain)
            for end, step in steps:
                change = Atom(forms.named(naming.variable), "==", forms.scaled(step, sign))
                yield end, (response := Response(naming.variable.name, change, "count"))
                for start in self.words(end, "|,", "up to" if sign > 0 else "down to", "|maximum of|minimum of"):
                    for close, limit in self.quantity(start):
                        yield close, replace(response, origin=Atom(change.left, "<" if sign > 0 else ">", limit))
        if self.says(verb, "reset|clear") and not self.names.items.get(naming.variable.name):
            yield from (
                (at, r) for r in self._response(Atom(forms.named(naming.variable), "==", forms.amount(0)), "become")
            )

    def without_object(self, at: int, *, denied: bool) -> Responses:
        """What the equipment does that names a mode, a rate or a value, and no output as such."""
        found = [each for start in self.words(at, CHANGE) for each in self.transitions(start, None)]
        for verb, verbs in _INTO_MODE.items():
            for end, mode in (each for start in self.words(at, verbs) for each in self.mode(start)):
                found += ((end, response) for response in self._response(mode, verb))
        for end, mode in (each for start in self.words(at, "leave|exit") for each in self.mode(start)):
            found += ((end, response) for response in self._response(forms.negated(mode), "become"))
        for start in self.words(at, f"{_KEEP}|retain", "last|previous|current|present", "value of|state of"):
            found += ((end, Response(t[0].variable.name, forms.ALWAYS, "keep_value")) for end, t in self.objects(start))
        for verbs, bound in ((LIMIT, ("to", f"|{_AT_MOST}")), (_KEEP, (_AT_MOST,))):
            for middle, way, naming in (each for start in self.words(at, verbs) for each in self.rate_of(start)):
                found += (each for start in self.words(middle, *bound) for each in self.rate_limit(start, naming, way))
        for start in (s for s in self.words(at, f"{LIMIT}|{_KEEP}") if self.words(s, "magnitude of|absolute value of")):
            for middle, size in self.formula(start):
                found += self._limited(middle, size) if self.words(at, LIMIT) else self._stated(middle, size, "be")
        return self.denials(at, found) if denied else iter(found)

    def _clause(self, at: int) -> Conditions:
        """Also what the equipment has done: "when the controller starts the pump"."""
        yield from super()._clause(at)
        for middle in self.plain_words(at, 4):
            if self.words(middle - 1, PEOPLE) or any(end >= middle for end, _ in self.terms(at)):
                continue
            for start in self.words(middle, "|have"):
                is_finite = start > middle or ((token := self.token(start)) and token.text.endswith("s"))
                for verb in self.words(start, TRANSITIVE) if is_finite else ():
                    for _, end, (done, *others) in self.done_to_each((start, verb), verb, denied=False):
                        if done.verb == "become" and not others and done.origin == forms.ALWAYS:
                            yield end, forms.worded_as(done.condition, event=True)


def exclusive(denials: tuple[Response, ...]) -> tuple[Response, ...]:
    """That not all of these are broken at once, as a demand on the first."""
    first, *others = denials
    broken = forms.all_of(*(forms.negated(other.condition) for other in others))
    return (replace(first, verb="be", origin=broken, is_exclusion=True),)
