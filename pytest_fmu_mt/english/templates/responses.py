"""What follows "shall": the state, action, limit or rate that is demanded of an output."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import Literal

from pytest_fmu_mt import units
from pytest_fmu_mt.english.templates import forms
from pytest_fmu_mt.english.templates.comparisons import Subject, each_in
from pytest_fmu_mt.english.templates.conditions import ConditionParser
from pytest_fmu_mt.english.templates.forms import Atom, Condition, Formula, all_of
from pytest_fmu_mt.english.templates.names import Naming
from pytest_fmu_mt.english.templates.values import SCANS
from pytest_fmu_mt.english.vocabulary import stem

# "hold" is a state that is also kept: "shall keep the valve closed until ...".
Verb = Literal["be", "become", "remain", "hold", "keep_value", "rate", "count"]


@dataclass(frozen=True)
class Response:
    output: str
    condition: Condition
    verb: Verb
    is_set: bool = False  # by a controller, so a real value has no lag
    origin: Condition = forms.ALWAYS  # "from Idle to Run"
    is_exclusion: bool = False  # of the origin and the opposite of the condition


Span = tuple[int, int]
Responses = Iterator[tuple[int, Response]]

_OWN_STATE = """open close start stop activate deactivate energise deenergise enable disable engage disengage apply
    release lock unlock connect disconnect extend retract illuminate extinguish sound silence trip arm disarm request
    grant permit"""
# Verbs, with the state that each brings about.
ACTIONS = {
    "true": "set|assert",
    "false": "clear|deassert|reset|unlatch|cancel|remove|withdraw",
    "on": "turn on|switch on|come on|issue|signal|indicate|report|flag|trigger|annunciate|declare|generate|raise",
    "off": "turn off|switch off|shut down|shut off|go off|go out|cut off",
    **{verb: verb for verb in _OWN_STATE.split()},
    "lit": "light|light up",
    "started": "restart",
    "opened": "reopen",
    "shut": "shut",
}
SET = "set|command|drive|force|switch|change|move|return|reset|reduce|raise|bring|put|ramp|make|output|lower"
ENTER = "go to|change to|switch to|return to|revert to|move to|enter|transition to|go into|go back to|advance to"
_BECOME = f"become|go|turn|switch|{ENTER}"
CHANGE = "change|go|switch|transition|move|return"
LIMIT = "limit|clamp|restrict|saturate|cap"
DIRECTIONS = {
    "abs": "change|vary|move|ramp|slew|rise or fall|increase or decrease|raise or lower",
    "up": "rise|increase|ramp up|open|raise",
    "down": "fall|decrease|drop|ramp down|close|lower|reduce",
}
_RATES = {
    "abs": "rate of change of|slew rate of|ramp rate of|rate of",
    "up": "rate of increase of|rate of rise of",
    "down": "rate of decrease of|rate of fall of",
}
_FASTER = "faster than|by more than|more than|at more than|at rate above|at rate greater than|at rate exceeding|"
_FASTER += "at rate of more than|at rate faster than|at rate higher than"
_NO_FASTER = (
    "no faster than|by not more than|at rate of up to|by at most|by no more than|at no more than|at most|"
    "at rate of at most|at rate of no more than|at rate not exceeding|at maximum rate of"
)
_PER_SCAN = each_in(SCANS, "per {0}|in one {0}|from one {0} to next")
KEPT = "last|previous|current|present|"


class ResponseParser(ConditionParser):
    def of_output(self, at: int, subject: Subject, *, denied: bool) -> Responses:
        """What an output that is the subject does."""
        found = [*self._of_subject(at, subject)]
        for start in self.words(at, CHANGE):
            found += self.transitions(start, subject)
        yield from self.denials(at, found) if denied else found
        for output, end in product(self.outputs(subject), self.words(at, "|".join(DIRECTIONS.values()))):
            yield from self.rate((at, end), end, output, denied=denied)

    def denials(self, verb: int, found: Iterable[tuple[int, Response]]) -> Responses:
        for end, response in found if not self.words(verb, "|be", LIMIT) else ():  # what is not limited may be anything
            if response.verb == "become" and not self._is_real(response.output):
                yield end, replace(response, condition=forms.negated(response.condition), verb="remain")
            elif response.verb in ("be", "become", "hold"):
                yield end, replace(response, condition=forms.negated(response.condition), verb="be")

    def transitions(self, at: int, subject: Subject | None) -> Responses:
        for start in self.words(at, "|directly", "from"):
            for middle, origin in self.complement(start, subject) if subject else self.mode(start):
                for following in self.words(middle, "|directly", "to"):
                    for end, target in self.complement(following, subject) if subject else self.mode(following):
                        for response in self._response(target, "become"):
                            if forms.names_in(origin) == {response.output} and not self._is_real(response.output):
                                yield end, replace(response, origin=origin)

    def _is_real(self, name: str) -> bool:
        return self.names.interface.variables[name].type == "real"

    def outputs(self, subject: Subject) -> tuple[Naming, ...]:
        return () if isinstance(subject, Formula) else tuple(n for n in subject if n.variable.causality == "output")

    def _response(self, condition: Condition, verb: Verb, *, is_set: bool = False) -> Iterator[Response]:
        variables = self.names.interface.variables
        atom = next(each for each in forms.walk(condition) if isinstance(each, Atom))
        outputs = [name for name in sorted(atom.left.names) if variables[name].causality == "output"]
        for output in outputs[:1]:
            yield Response(output, forms.worded_as(condition, event=False), verb, is_set)

    def _stated(self, at: int, subject: Subject, verb: Verb, *, is_set: bool = False) -> Responses:
        for end, condition in self.complement(at, subject):
            yield from ((end, response) for response in self._response(condition, verb, is_set=is_set))

    def acted(self, end: int, subject: Subject, state: str, verb: Verb = "become") -> Responses:
        for atom in self.switched(subject, stem(state)):
            yield from ((end, response) for response in self._response(atom, verb))

    def _of_subject(self, at: int, whole: Subject) -> Responses:
        subject = whole if isinstance(whole, Formula) else self.outputs(whole)
        for start in self.words(at, "be"):
            word = self.token(start)
            is_passive = bool(word and (word.text.endswith("ed") or word.text in ("set", "reset", "shut")))
            is_state = bool(word and word.text in ("closed", "shut", "stopped", "enabled", "disabled", "locked"))
            for end, response in self._stated(start, subject, "be"):
                is_action = (
                    is_passive and not is_state and self.names.interface.variables[response.output].type == "boolean"
                )
                yield end, replace(response, verb="become") if is_action else response
            for state, verbs in ACTIONS.items() if is_passive and not any(self.state(start, subject)) else ():
                yield from (found for end in self.words(start, verbs) for found in self.acted(end, subject, state))
            for middle in self.words(start, SET, "to"):
                yield from self._stated(middle, subject, "become", is_set=True)
            for middle in self.words(start, "held|kept|maintained|forced|commanded"):
                yield from self._stated(middle, subject, "be", is_set=not self.words(start, "held|kept|maintained"))
            for middle in self.words(start, "calculated as|computed as|given by"):
                yield from self._stated(middle, subject, "be", is_set=True)
            for middle in self.words(start, LIMIT):
                yield from self._limited(middle, subject)
        for start in self.words(at, "equal|=|follow|track|match|read|lie"):
            yield from self._stated(start, subject, "be")
        for end in self.words(at, "be latched|latch", "|on"):
            yield from self.acted(end, subject, "true", "hold" if self.words(end, "until") else "become")
        for start in self.words(at, "remain|stay|continue to be|continue"):
            yield from self._stated(start, subject, "remain")
        for end in self.words(at, "continue to run|keep running|continue to operate"):
            yield from self.acted(end, subject, "running", "remain")
        for end in self.words(at, "run|operate"):
            yield from self.acted(end, subject, "running", "be")
            yield from self._stated(end, subject, "be") if self.words(end, "at") else ()
        for start in self.words(at, f"{_BECOME}|reach|settle|settle to|come|drop to|fall to|rise to"):
            for end, response in self._stated(start, subject, "become"):
                yield end, response
        for state, verbs in ACTIONS.items():
            yield from (found for end in self.words(at, verbs) for found in self.acted(end, subject, state))
        for left in self.measured(subject):
            for end, moved in self.movement(at, left) if not self.words(at, "reach|drop to|fall to|rise to") else ():
                yield from ((end, response) for response in self._response(moved, "be"))
        kept = self.words(at, "remain|stay|be held|be kept|be", "unchanged|constant|frozen")
        kept += self.words(at, "keep|hold|retain|maintain|remain in|stay in|remain at", "its", KEPT, "value|state")
        for naming in subject if kept and not isinstance(subject, Formula) else ():
            yield from ((end, Response(naming.variable.name, forms.ALWAYS, "keep_value")) for end in kept)

    def objects(self, at: int) -> Iterator[tuple[int, tuple[Naming, ...]]]:
        yield from ((end, outputs) for end, namings in self.terms(at) if (outputs := self.outputs(namings)))

    def _limited(self, at: int, subject: Subject) -> Responses:
        for left in self.measured(subject) if self.words(at, "to|at|between|within|in|from") else ():
            spans = [found for start in self.words(at, "|to") for found in self.span(start)]
            bounds = [(end, all_of(Atom(left, ">=", low), Atom(left, "<=", high))) for end, low, high in spans]
            for operator, words in (("<=", "|at most|maximum of|no more than"), (">=", "at least|minimum of")):
                for end, limit in (found for start in self.words(at, "to|at", words) for found in self.formula(start)):
                    if (limit.number or 0) >= 0 or self.tokens[end - 2].stem != "to":  # which side is "to -5"?
                        bounds += [(close, Atom(left, operator, limit)) for close in self.words(end, "|or less")]
            for end, bound in bounds:
                yield from ((end, response) for response in self._response(bound, "be", is_set=True))

    def rate_of(self, at: int) -> Iterator[tuple[int, str, Naming]]:
        for way, words in _RATES.items():
            for end, thing in (found for start in self.words(at, words) for found in self.objects(start)):
                yield end, way, thing[0]

    def rate(self, verb: Span, at: int, naming: Naming, *, denied: bool) -> Responses:
        """`at` is after the verb, and after its object if it has one."""
        for way, verbs in DIRECTIONS.items():
            for start in self.words(at, _FASTER if denied else _NO_FASTER) if self.says(verb, verbs) else ():
                yield from self.rate_limit(start, naming, way)
            if denied and way != "abs" and self.says(verb, verbs) and self.says(verb, "rise|increase|fall|decrease"):
                yield from [(at, _bound_on_rate(naming, way, forms.amount(0)))] * (naming.variable.type != "boolean")
        for end in self.words(at, "|state|value") if denied and self.says(verb, "change") and naming.is_whole else ():
            yield end, Response(naming.variable.name, forms.ALWAYS, "keep_value")

    def says(self, verb: Span, words: str) -> bool:
        return verb[1] in self.words(verb[0], words)

    def rate_limit(self, at: int, naming: Naming, way: str) -> Responses:
        variable = naming.variable
        for start in self.words(at, "|±") if variable.type == "real" else ():
            for middle, limit in self.quantity(start):
                for end in self.words(middle, _PER_SCAN) if self.names.scan and limit.number and limit.unit else ():
                    per_second = forms.amount((limit.number or 0) / (self.names.scan or 1), f"{limit.unit}/s")
                    yield end, _bound_on_rate(naming, way, per_second)
                unit = limit.unit or next((self.names.interface.variables[name].unit for name in limit.names), None)
                if limit.names or (unit and units.compatible(unit, f"({variable.unit or '1'})/s")):
                    for end in self.words(middle, "|in either direction" if way == "abs" else ""):
                        yield end, _bound_on_rate(naming, way, limit)


def _bound_on_rate(naming: Naming, way: str, limit: Formula) -> Response:
    rate = forms.called("rate", forms.named(naming.variable))
    left = {"abs": forms.called("abs", rate), "up": rate, "down": replace(rate, text=f"-{rate.text}")}[way]
    return Response(naming.variable.name, Atom(left, "<=", limit), "rate")
