"""What follows "shall": the state, action, limit or rate that is demanded of an output."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from pytest_fmu_mt import units
from pytest_fmu_mt.english.templates import forms
from pytest_fmu_mt.english.templates.comparisons import Subject
from pytest_fmu_mt.english.templates.conditions import ConditionParser
from pytest_fmu_mt.english.templates.forms import Atom, Condition, Formula, all_of
from pytest_fmu_mt.english.templates.names import Naming
from pytest_fmu_mt.english.vocabulary import stem

# "hold" is a state that is also kept: "shall keep the valve closed until ...".
Verb = Literal["be", "become", "remain", "hold", "keep_value", "rate"]


@dataclass(frozen=True)
class Response:
    output: str
    condition: Condition
    verb: Verb
    is_set: bool = False  # by a controller, so a real value has no lag
    origin: Condition = forms.ALWAYS  # "from Idle to Run"


Responses = Iterator[tuple[int, Response]]

_OWN_STATE = """open close start stop activate deactivate energise deenergise enable disable engage disengage apply
    release lock unlock connect disconnect extend retract illuminate extinguish sound silence trip arm disarm request
    grant permit"""
# Verbs, with the state that each brings about.
_ACTIONS = {
    "true": "set|assert|latch",
    "false": "clear|deassert|reset|unlatch|cancel|remove|withdraw",
    "on": "turn on|switch on|come on|issue|signal|indicate|report|flag|trigger|annunciate|declare|generate|raise",
    "off": "turn off|switch off|shut down|shut off|go off|go out|cut off",
    **{verb: verb for verb in _OWN_STATE.split()},
    "lit": "light|light up",
    "started": "restart",
    "opened": "reopen",
    "shut": "shut",
}
_SET = "set|command|drive|force|switch|change|move|return|reset|reduce|raise|bring|put"
_ENTER = "go to|change to|switch to|return to|revert to|move to|enter|transition to|go into|go back to|advance to"
_BECOME = f"become|go|turn|switch|{_ENTER}"
_INTO_MODE: dict[Verb, str] = {"become": _ENTER, "be": "be in", "remain": "remain in|stay in"}
_LIMIT = "limit|clamp|restrict|saturate|cap"
_DIRECTIONS = {
    "abs": "change|vary|move|ramp|slew",
    "up": "rise|increase|ramp up|open",
    "down": "fall|decrease|drop|ramp down|close",
}
_RATES = {
    "abs": "rate of change of|slew rate of|ramp rate of|rate of",
    "up": "rate of increase of|rate of rise of",
    "down": "rate of decrease of|rate of fall of",
}
_FASTER = "faster than|by more than|more than|at more than|at rate above|at rate greater than|at rate exceeding"
_NO_FASTER = (
    "no faster than|by at most|by no more than|at no more than|at most|"
    "at rate of at most|at rate of no more than|at rate not exceeding|at maximum rate of"
)
_KEPT = "last|previous|current|present|"


class ResponseParser(ConditionParser):
    def responses(self, at: int, subject: Subject | None, *, denied: bool) -> Responses:
        """With a subject that is an output, what it does; with any subject, what it does to an output."""
        found = [
            *(self._of_subject(at, subject) if subject else ()),
            *self._with_object(at),
            *self._transitions(at, subject),
        ]
        for end, response in found:
            if not denied:
                yield end, response
            elif self.words(at, "|be", _LIMIT):  # a value that is not limited may be anything
                continue
            elif response.verb == "become" and not self._is_real(response.output):
                yield end, replace(response, condition=forms.negated(response.condition), verb="remain")
            elif response.verb in ("be", "become"):
                yield end, replace(response, condition=forms.negated(response.condition), verb="be")
        if not denied:
            yield from self._prevented(at)
        for output in self.outputs(subject) if subject else ():
            yield from self._rate(at, output, _FASTER if denied else _NO_FASTER, denied=denied)

    def _prevented(self, at: int) -> Responses:
        for middle, thing in (found for start in self.words(at, "prevent") for found in self.objects(start)):
            for start in self.words(middle, "from"):
                yield from self.responses(start, thing, denied=True)

    def _transitions(self, at: int, subject: Subject | None) -> Responses:
        for start in self.words(at, "change|go|switch|transition|move|return", "from"):
            for middle, origin in self.state(start, subject) if subject else self.mode(start):
                for following in self.words(middle, "to"):
                    for end, target in self.state(following, subject) if subject else self.mode(following):
                        if forms.names_in(origin) == forms.names_in(target):
                            yield from ((end, replace(r, origin=origin)) for r in self._response(target, "become"))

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
            for state, verbs in _ACTIONS.items() if is_passive and not any(self.state(start, subject)) else ():
                yield from (found for end in self.words(start, verbs) for found in self.acted(end, subject, state))
            for middle in self.words(start, _SET, "to"):
                yield from self._stated(middle, subject, "become", is_set=True)
            for middle in self.words(start, "held|kept|maintained|forced|commanded"):
                yield from self._stated(middle, subject, "be", is_set=not self.words(start, "held|kept|maintained"))
            for middle in self.words(start, "calculated as|computed as|given by"):
                yield from self._stated(middle, subject, "be", is_set=True)
            for middle in self.words(start, _LIMIT):
                yield from self._limited(middle, subject)
        for start in self.words(at, "equal|=|follow|track|match|read|lie"):
            yield from self._stated(start, subject, "be")
        for end in self.words(at, "be latched|latch") if self.words(at, "be latched|latch", "until") else ():
            yield from self.acted(end, subject, "true", "remain")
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
        for state, verbs in _ACTIONS.items():
            yield from (found for end in self.words(at, verbs) for found in self.acted(end, subject, state))
        for left in self.measured(subject):
            for end, moved in self.movement(at, left) if not self.words(at, "reach|drop to|fall to|rise to") else ():
                yield from ((end, response) for response in self._response(moved, "be"))
        kept = self.words(at, "remain|stay|be held|be kept|be", "unchanged|constant|frozen")
        kept += self.words(at, "keep|hold|retain|maintain|remain in|stay in|remain at", "its", _KEPT, "value|state")
        for naming in subject if kept and not isinstance(subject, Formula) else ():
            yield from ((end, Response(naming.variable.name, forms.ALWAYS, "keep_value")) for end in kept)

    def objects(self, at: int) -> Iterator[tuple[int, tuple[Naming, ...]]]:
        yield from ((end, outputs) for end, namings in self.terms(at) if (outputs := self.outputs(namings)))

    def actions(self, at: int) -> Iterator[tuple[str, int]]:
        return ((state, end) for state, verbs in _ACTIONS.items() for end in self.words(at, verbs))

    def _with_object(self, at: int) -> Responses:
        for state, start in self.actions(at):
            for end, thing in self.objects(start):
                yield from self.acted(end, thing, state)
        for end, thing in (found for start in self.words(at, "run|operate") for found in self.objects(start)):
            yield from self.acted(end, thing, "running", "be")
            yield from self._stated(end, thing, "be", is_set=True) if self.words(end, "at") else ()
        for middle, thing in (found for start in self.words(at, f"{_SET}|turn") for found in self.objects(start)):
            for start in self.words(middle, "to|equal to|=|into"):
                yield from self._stated(start, thing, "become", is_set=True)
            for end, condition in self.state(middle, thing):
                yield from ((end, response) for response in self._response(condition, "become"))
        for start in self.words(at, "keep|hold|maintain|leave"):
            for middle, thing in self.objects(start):
                yield from self._stated(middle, thing, "be" if self._is_real(thing[0].variable.name) else "hold")
                if self.words(middle, "until|for"):
                    yield from self.acted(middle, thing, "true", "remain")
                ends = self.words(middle, "unchanged|constant") + self.words(
                    middle, "at|in", "its", _KEPT, "value|state"
                )
                yield from ((end, Response(thing[0].variable.name, forms.ALWAYS, "keep_value")) for end in ends)
        for middle, thing in (found for start in self.words(at, "compute|calculate") for found in self.objects(start)):
            for start in self.words(middle, "as"):
                yield from self._stated(start, thing, "be", is_set=True)
        for start in self.words(at, _LIMIT):
            for middle, thing in self.objects(start):
                yield from self._limited(middle, thing)
            for middle, way, naming in self.rate_of(start):
                for following in self.words(middle, "to", "|at most|no more than"):
                    yield from self.rate_limit(following, naming, way)
        for verb, verbs in _INTO_MODE.items():
            for end, mode in (found for start in self.words(at, verbs) for found in self.mode(start)):
                yield from ((end, response) for response in self._response(mode, verb))

    def _limited(self, at: int, subject: Subject) -> Responses:
        for left in self.measured(subject):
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

    def _rate(self, at: int, naming: Naming, comparative: str, *, denied: bool) -> Responses:
        for way, verbs in (*_DIRECTIONS.items(), ("abs", "rise or fall|increase or decrease")):
            for middle in self.words(at, verbs):
                for start in self.words(middle, comparative):
                    yield from self.rate_limit(start, naming, way)
                if denied and self.words(at, "change") and naming.is_whole:
                    for end in self.words(middle, "|state|value"):
                        yield end, Response(naming.variable.name, forms.ALWAYS, "keep_value")
                elif denied and self.words(at, "rise|increase|fall|decrease") and naming.variable.type != "boolean":
                    yield middle, _bound_on_rate(naming, way, forms.amount(0))

    def rate_limit(self, at: int, naming: Naming, way: str) -> Responses:
        variable = naming.variable
        for start in self.words(at, "|±") if variable.type == "real" else ():
            for middle, limit in self.quantity(start):
                unit = limit.unit or next((self.names.interface.variables[name].unit for name in limit.names), None)
                if limit.names or (unit and units.compatible(unit, f"({variable.unit or '1'})/s")):
                    for end in self.words(middle, "|in either direction" if way == "abs" else ""):
                        yield end, _bound_on_rate(naming, way, limit)


def _bound_on_rate(naming: Naming, way: str, limit: Formula) -> Response:
    rate = forms.called("rate", forms.named(naming.variable))
    left = {"abs": forms.called("abs", rate), "up": rate, "down": replace(rate, text=f"-{rate.text}")}[way]
    return Response(naming.variable.name, Atom(left, "<=", limit), "rate")
