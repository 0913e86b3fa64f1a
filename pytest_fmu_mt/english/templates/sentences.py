"""The shape of a requirement: occasions, a subject, "shall", responses, and what qualifies them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from pytest_fmu_mt.english.templates import forms, states
from pytest_fmu_mt.english.templates.actions import TRANSITIVE, ActionParser, exclusive
from pytest_fmu_mt.english.templates.comparisons import Subject, each_in
from pytest_fmu_mt.english.templates.conditions import common
from pytest_fmu_mt.english.templates.cursor import TOGETHER, Things
from pytest_fmu_mt.english.templates.forms import Condition, Refusal, Rule
from pytest_fmu_mt.english.templates.meaning import Clause, Qualifier, rules_of
from pytest_fmu_mt.english.templates.names import Naming
from pytest_fmu_mt.english.templates.responses import Response, Span
from pytest_fmu_mt.english.templates.values import SCANS

Qualifiers = tuple[Qualifier, ...]
Clauses = Iterator[tuple[int, tuple[Clause, ...]]]

_MOST_TOKENS, _MOST_READINGS = 120, 2000
_SHALL = "shall|must"
_PERMITTED = "be allowed to|be permitted to|be able to"
_OCCASIONS = {
    "when": "when|once|as soon as|each time|every time|after",
    "whenever": "whenever",
    "if": "if|in event that|in case",
    "while": "while|where|as long as|for as long as|so long as|provided|provided that|whilst|during|with",
    "unless": "unless|except when|except while|except if",
    "only": "only when|only if|only while|only once|only after|only as long as|only on|only upon",
    "iff": "if and only if|when and only when|if , and only if ,|when , and only when ,|exactly when|"
    "exactly while|while and only while|while , and only while ,",
    "until": "until",
}
_FLAGS = {
    "prompt": "immediately|at once|without delay|instantly|" + each_in(SCANS, "in same {0}|in next {0}|on next {0}"),
    "steady": "in steady state|at steady state",
    "always": "always|at all times|at any time|continuously|then|automatically|also|again",
    "otherwise": "otherwise|at all other times|in all other cases|else",
    "overrides": "regardless of any other requirement|regardless of all other requirements|in all modes|in any mode|"
    "in all states|in any state|in every state|from any state|from any mode|"
    "regardless of any other input|regardless of all other inputs|regardless of other inputs|"
    "regardless of any other condition|regardless of all other conditions|overriding all other requirements",
}
_TIMES = {
    "within": "within|in at most|in no more than|in less than|no later than|not later than|after at most",
    "after": "after|with delay of",
    "not_before": "no sooner than|no earlier than|not before|not earlier than|not sooner than|only after",
    "before": "before|sooner than|earlier than|until",
    "for": "for|for at least|for minimum of|for no less than|for not less than",
    "for_exactly": "for exactly",
    "for_at_most": "for at most|for no more than|for no longer than|for maximum of",
    "for_longer": "for more than|for longer than|longer than",
}


class SentenceParser(ActionParser):
    def rules(self, before: Sequence[Rule] = ()) -> list[Rule]:
        """The one meaning of the whole sentence."""
        if len(self.tokens) > _MOST_TOKENS:
            raise Refusal(f"it has over {_MOST_TOKENS} words")
        meanings: dict[tuple[Rule, ...], None] = {}
        objection = None
        for count, (end, clauses) in enumerate(self._sentence(0)):
            if count > _MOST_READINGS:
                raise Refusal("it can be read in too many ways")
            if end == len(self.tokens):
                try:
                    meanings[tuple(rules_of(clauses, self.names.interface, before))] = None
                except Refusal as refusal:
                    objection = refusal
        if len(meanings) > 1:
            raise Refusal(_difference(*list(meanings)[:2]))
        if not meanings:
            mixed = "'and' and 'or' are mixed; group them with brackets, or with 'either ... or'"
            raise objection or Refusal(mixed if self.is_mixed else self.stop())
        (rules,) = meanings
        return [replace(rule, notes=self._notes(rule)) for rule in rules]

    def _notes(self, rule: Rule) -> tuple[str, ...]:
        names = forms.names_in(forms.all_of(rule.premise, rule.response)) | forms.names_in(rule.release)
        return tuple(note for name, note in self.notes.items() if name in names)

    def whole_condition(self) -> Condition:
        found = {condition for end, condition in self.condition(0) if end == len(self.tokens)}
        if len(found) != 1:
            raise Refusal("it can be read in two ways" if found else self.stop())
        return found.pop()

    def _sentence(self, at: int) -> Clauses:
        for middle, opening in self._qualifiers(at, opening=True):
            subject = takewhile(lambda token: token.stem not in ("shall", "must"), self.tokens[middle:])
            needs_comma = opening and any(token.text == "," for token in subject)
            for start in self.words(middle, ",|, then|then" if needs_comma else "|,|, then|then"):
                for end, clauses in self._demand(start):
                    first = tuple(replace(clause, opening=opening) for clause in clauses)
                    yield end, first
                    for following in self.words(end, ";|, and|; and|, but|,"):
                        for close, rest in self._sentence(following) if self._is_new_case(following) else ():
                            yield close, (*first, *(_continued(clause, opening) for clause in rest))

    def _is_new_case(self, at: int) -> bool:
        return bool(self.words(at, f"when|while|if|{_FLAGS['otherwise']}")) or self.tokens[at - 1].text == ";"

    def _demand(self, at: int) -> Clauses:
        subjects: list[tuple[int, Subject | None]] = [*self.subjects(at), *((end, None) for end in self.actors(at))]
        for middle, subject in subjects:
            for start in self.words(middle, _SHALL):
                yield from self._verbs(start, subject, denied=False)
        for middle, word, things in self.lists(at):
            for start in self.words(middle, _SHALL) if word != "or" and all(map(self.outputs, things)) else ():
                yield from self._of_several(start, things, denied=word == "nor", are_both=bool(self.words(at, "both")))
        for middle, _, things in (
            found for s in self.words(at, "at most one of|no more than one of") for found in self.lists(s)
        ):
            for start in self.words(middle, _SHALL) if len(things) == 2 else ():
                for end, each in common([self.of_output(start, thing, denied=True) for thing in things]):
                    yield from self._closed_off(end, exclusive(each), (), denied=True)
        for middle, way, naming in self.rate_of(at):
            limits = "not exceed|never exceed|be at most|be limited to|be no more than|be no greater than"
            for start in self.words(middle, _SHALL, limits):
                for end, response in self.rate_limit(start, naming, way):
                    yield from ((close, (Clause(response, closing=q),)) for close, q in self._qualifiers(end))

    def _of_several(self, at: int, things: Things, *, denied: bool, are_both: bool) -> Clauses:
        """ "The pump and the fan shall ...": said of each, or that they are never so together."""
        for start in self.words(at, "|both|all|each") if not (are_both and self.words(at, "not|never")) else ():
            for end, each in common([self._verbs(start, thing, denied=denied) for thing in things]):
                if len({clauses[0].response.output for clauses in each}) == len(things):
                    yield end, tuple(dict.fromkeys(clause for row in zip(*each, strict=False) for clause in row))
        for start in self.words(at, "not|never|at no time", "|both") if len(things) == 2 else ():
            is_both = self.tokens[start - 1].text == "both"
            for middle, responses in common([self.of_output(start, thing, denied=True) for thing in things]):
                is_state = not self.words(start, "|be", "start") and all(r.verb in ("be", "remain") for r in responses)
                for end in self.words(middle, TOGETHER + "|" * is_both) if is_state else ():
                    yield from self._closed_off(end, exclusive(responses), (), denied=True)
        for end in self.words(at, "be mutually exclusive") if len(things) == 2 else ():
            for _, responses in common([self.acted(end, thing, "false") for thing in things]):
                yield from self._closed_off(end, exclusive(responses), (), denied=True)

    def _closed_off(self, at: int, responses: Sequence[Response], inner: Qualifiers, *, denied: bool) -> Clauses:
        for end, closing in self._qualifiers(at):
            yield end, tuple(Clause(response, (), (*inner, *closing), denied) for response in responses)

    def _verbs(self, at: int, subject: Subject | None, *, denied: bool) -> Clauses:
        for start in self.words(at, "|not|never|at no time|neither") if not self.words(at, "then") else ():
            is_denied = denied or start > at
            for verb, inner in self._adverbs(start) if not (denied and start > at) else ():
                for middle, response in self._responses(verb, subject, denied=is_denied):
                    for end, clauses in self._closed_off(middle, (response,), inner, denied=is_denied):
                        yield end, clauses
                        yield from ((e, (*clauses, *rest)) for e, rest in self._further(end, subject, clauses[-1]))
                for after in self.words(verb, TRANSITIVE):
                    yield from self._objects((verb, after), after, subject, inner, denied=is_denied)

    def _objects(self, verb: Span, at: int, subject: Subject | None, inner: Qualifiers, *, denied: bool) -> Clauses:
        for named, middle, responses in dict.fromkeys(self.done_to_each(verb, at, denied=denied)):
            for end, clauses in self._closed_off(middle, responses, inner, denied=denied):
                yield end, clauses
                further = list(self._further(end, subject, clauses[-1]))
                # The same verb again: "shall keep the pump off and the fan on".
                is_name = self.tokens[end - 1].stem not in states.WORDS and end in dict(self.objects(at))
                for start in self.words(end, "and|, and|,") if end > named and not (denied or is_name) else ():
                    further += self._objects(verb, start, subject, inner, denied=False)
                yield from ((close, (*clauses, *rest)) for close, rest in further)

    def _responses(self, at: int, subject: Subject | None, *, denied: bool) -> Iterator[tuple[int, Response]]:
        own = self.of_output(at, subject, denied=denied) if subject else ()
        return iter(dict.fromkeys((*own, *self.without_object(at, denied=denied))))

    def _further(self, at: int, subject: Subject | None, last: Clause) -> Clauses:
        """More responses after "and", or after "nor"."""
        own = (Naming(self.names.interface.variables[last.response.output]),)
        for start in self.words(at, "or|nor|, nor") if last.is_denied else ():
            yield from self._verbs(start, subject, denied=True)
        for start in self.words(at, "and|, and|,|but|, but"):
            for following in self.words(start, f"|{_SHALL}"):
                if following > start or not last.is_denied:
                    yield from self._verbs(following, subject or own, denied=False)
            if self.tokens[start - 1].text == "and":
                yield from self._demand(start)
            if last.is_denied:
                continue
            for following in self.words(start, "then") if last.closing and last.closing[-1].kind == "for" else ():
                for end, (clause, *others) in self._verbs(following, subject or own, denied=False):
                    if clause.response.condition == forms.negated(last.response.condition):
                        ending = replace(last, closing=(replace(last.closing[-1], kind="for_at_most"),))
                        yield from [(end, (ending,))] * (not (others or clause.closing))
            for middle, condition in (
                c for s in self.words(start, "|to") for c in self.complement(s, own)
            ):  # "..., and off otherwise"
                for end, closing in self._qualifiers(middle):
                    response = replace(last.response, condition=forms.worded_as(condition, event=False))
                    yield from [(end, (Clause(response, closing=closing),))] * bool(closing)

    def _adverbs(self, at: int) -> Iterator[tuple[int, Qualifiers]]:
        yield at, ()
        for middle, time, tolerance in (
            found for start in self.words(at, "wait", "|for") for found in self.timed(start)
        ):
            for end in self.words(middle, "and|and then|, then|before"):
                yield end, (Qualifier("after", time=time, tolerance=tolerance),)
        for kind in ("prompt", "always", "otherwise"):
            yield from ((end, (Qualifier(kind),)) for end in self.words(at, _FLAGS[kind]))
        yield from ((end, (Qualifier("only_later"),)) for end in self.words(at, "only", f"|{_PERMITTED}"))
        yield from ((end, (Qualifier("permitted"),)) for end in self.words(at, _PERMITTED))
        for middle, qualifier in (found for start in self.words(at, ",") for found in self._qualifier(start)):
            yield from ((end, (qualifier,)) for end in self.words(middle, ","))

    def _qualifiers(self, at: int, *, opening: bool = False) -> Iterator[tuple[int, Qualifiers]]:
        yield at, ()
        for start in self.words(at, "|,|and|, and|but|, but" if at else ""):
            is_joined = start > at and self.tokens[start - 1].text != ","
            for middle, first in self._qualifier(start):
                may_join = first.kind in ("within", "not_before", "only") or (opening and first.kind in _OCCASIONS)
                if may_join or not is_joined:
                    first = replace(first, is_added=is_joined)
                    # A duration straight after a condition is that condition's.
                    is_taken = first.condition != forms.ALWAYS and self.words(middle, "|continuously", "for")
                    rests = [(middle, ())] if is_taken else self._qualifiers(middle, opening=opening)
                    yield from ((end, (first, *rest)) for end, rest in rests)

    def _qualifier(self, at: int) -> Iterator[tuple[int, Qualifier]]:
        for kind, words in _FLAGS.items():
            yield from ((end, Qualifier(kind)) for end in self.words(at, words))
        follows_time = at > 0 and any(end == at for end, _ in self.time(at - 1))
        for kind, words in _OCCASIONS.items():
            for start in self.words(at, words) if not (follows_time and self.words(at, "after")) else ():
                for end, condition in dict.fromkeys(self.condition(start)):
                    is_after = self.tokens[start - 1].stem in ("after", "once") and kind == "only"
                    # In "until the button is pressed while x", x belongs to the pressing.
                    joints = self.words(end, "while") if kind in ("only", "until") and forms.is_event(condition) else []
                    for close, state in (found for joint in joints for found in self.condition(joint)):
                        yield close, Qualifier("only_after" if is_after else kind, forms.all_of(condition, state))
                    if not joints:
                        yield end, Qualifier("only_after" if is_after else kind, condition)
                for end, mode in self.mode(start) if kind == "while" and not self.terms(start) else ():
                    yield end, Qualifier(kind, mode)
        for start in self.words(at, "once") if at == 0 else ():  # "once started"
            for output in self.names.interface.outputs:
                for middle in self.words(start, "|turned|switched"):
                    for end, state in self.state(middle, (Naming(output),)) if output.type == "boolean" else ():
                        yield end, Qualifier("itself", forms.worded_as(state, event=True))
        for kind, words in (("while", "in"), ("only", "only in|only from"), ("unless", "except in")):
            yield from (
                (end, Qualifier(kind, mode)) for start in self.words(at, words) for end, mode in self.mode(start)
            )
        for start in self.words(at, "on|upon|at") if at == 0 or self.words(at, "on|upon", "rising|falling") else ():
            yield from ((end, Qualifier("when", event)) for end, event in self._event(start))
        for start in self.words(at, "regardless of|irrespective of|whatever", "|state of|value of"):
            for end, names in self.listed(start):
                yield end, Qualifier("ignores", names=names)
        for start in self.words(at, "even if|even when|even while|even after|whether or not"):
            for end, condition in self.condition(start):
                yield end, Qualifier("ignores", names=forms.names_in(condition))
        yield from self._timing(at)

    def listed(self, at: int) -> Iterator[tuple[int, frozenset[str]]]:
        for middle, namings in self.terms(at):
            names = frozenset(naming.variable.name for naming in namings)
            yield middle, names
            for start in self.words(middle, "and|or|,|, and|, or"):
                yield from ((end, names | rest) for end, rest in self.listed(start))

    def _timing(self, at: int) -> Iterator[tuple[int, Qualifier]]:
        for kind, words in (*_TIMES.items(), ("after", "")):
            for start in self.words(at, words):
                for middle, time, tolerance in self.timed(start):
                    timing = Qualifier(kind, time=time, tolerance=tolerance)
                    closing = {"within": "|or less", "for_longer": "|at time|continuously"}.get(
                        kind, "|have elapsed|have passed"
                    )
                    ends = self.words(middle, "later" if start == at else closing)
                    yield from ((end, timing) for end in ends)
                    for following in self.words(middle, "after|of|from" if kind == "within" else "after"):
                        for end, event in self._event(following):
                            yield end, replace(timing, condition=event)
        for start in self.words(at, "between"):
            for middle, earliest, latest in self.pair(start, "and"):
                window = Qualifier("window", time=earliest, tolerance=latest)
                if any(end == middle for end, _ in self.time(middle - 1)):
                    yield from ((end, window) for end in self.words(middle, "later"))
                    for following in self.words(middle, "after"):
                        yield from ((end, replace(window, condition=event)) for end, event in self._event(following))

    def _event(self, at: int) -> Iterator[tuple[int, Condition]]:
        for end, condition in dict.fromkeys(self.condition(at)):
            yield end, forms.worded_as(condition, event=True)


def _continued(clause: Clause, opening: Qualifiers) -> Clause:
    """A later case stays under what opens the sentence: all of it if it has no occasion, else the states."""
    own = (*clause.opening, *clause.closing)
    if any(q.kind == "otherwise" for q in own) or any(q.kind == "while" for q in clause.opening):
        return clause
    named = frozenset().union(*(forms.names_in(q.condition) for q in own))
    carried = (q for q in opening if not named or (q.kind == "while" and not forms.names_in(q.condition) & named))
    return replace(clause, opening=(*carried, *clause.opening))


def _difference(one: tuple[Rule, ...], other: tuple[Rule, ...]) -> str:
    def names(rules: tuple[Rule, ...]) -> set[str]:
        parts = (part for rule in rules for part in (rule.premise, rule.response, rule.release))
        return {rule.output for rule in rules}.union(*map(forms.names_in, parts))

    if differing := names(one) ^ names(other):
        return (
            f"it can be read in two ways, which differ in {' and '.join(sorted(differing))}; name the variable in full"
        )
    return "it can be read in two ways; use brackets to show what a time or a condition belongs to"
