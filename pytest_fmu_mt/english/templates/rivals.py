"""Where two rules can demand different things of one output, which of them gives way."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pytest_fmu_mt.english.templates import forms
from pytest_fmu_mt.english.templates.conventions import Conventions, Priorities
from pytest_fmu_mt.english.templates.forms import ALWAYS, Atom, Condition, Rule, all_of, negated
from pytest_fmu_mt.english.templates.writing import Writer
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.expressions import parse_expression
from pytest_fmu_mt.relations.tautology import is_never_true

_KEEPING = {"barred", "kept", "until", "for"}  # they only forbid a change, so they cannot disagree
_TIMED = ("for", "until", "at_most")


@dataclass(frozen=True, eq=False)
class Stated:
    id: str
    rule: Rule
    is_read: bool = True  # else only its occasion is known, and it may demand anything
    row: int | None = None  # in a table whose first matching row applies


@dataclass(frozen=True)
class Rival:
    stated: Stated
    clash: Condition  # besides both premises, what makes them disagree
    why: str


class Rivalry:
    def __init__(self, stated: Sequence[Stated], priorities: Priorities, interface: Interface) -> None:
        self._stated, self._priorities, self._variables = stated, priorities, interface.variables
        self._writer = Writer(interface, Conventions())

    def is_impossible(self, *conditions: Condition) -> bool:
        text = self._writer.text(all_of(*conditions), "exact")
        return text == "false" or (text != "true" and is_never_true(parse_expression(text, self._variables).steps))

    def others(self, own: Stated) -> list[Stated]:
        return [each for each in self._stated if each is not own and each.rule.output == own.rule.output]

    def demanding(self, own: Stated, response: Condition) -> list[Rule]:
        """The other rules that bring this response about."""
        rules = (each.rule for each in self.others(own) if each.is_read and each.rule.manner in ("state", "event"))
        return [rule for rule in rules if self.is_impossible(rule.response, negated(response))]

    def is_ended_by_sentence(self, own: Stated, state: Condition) -> bool:
        """Whether another response to the same occasion ends this state."""
        rules = (each.rule for each in self._stated if each.id == own.id and each.rule.premise == own.rule.premise)
        named = forms.names_in(state)
        return any(r.output in named and r.manner == "event" and self.is_impossible(r.response, state) for r in rules)

    def rivals(self, own: Stated) -> Iterator[Rival]:
        """The rules to which this one gives way."""
        for other in self.others(own):
            clash = self._clash(own.rule, other)
            if clash is None or self._are_apart(own.rule, other.rule, clash):
                continue
            if why := self._why(own, other):
                yield Rival(other, clash, why)
        on_output = {other.id for other in self.others(own)}
        for other in self._stated:
            is_named = self._priorities.is_exception(other.id, own.id)
            if is_named and other.id not in on_output and other.rule.premise != ALWAYS:
                yield Rival(other, ALWAYS, f"{other.id} has priority")

    def _are_apart(self, own: Rule, other: Rule, clash: Condition) -> bool:
        return self.is_impossible(self._scope(own), self._scope(other), clash)

    def _scope(self, rule: Rule) -> Condition:
        if rule.manner in _TIMED:
            return all_of(rule.guard, negated(rule.release))
        return rule.premise

    def _clash(self, own: Rule, stated: Stated) -> Condition | None:
        other = stated.rule
        if other.manner == "at_most" and other.trigger == own.trigger != ALWAYS:
            return None
        if "not_before" in (own.manner, other.manner) or other.manner == "rate":
            is_delay = other.manner == "not_before" and own.manner in ("state", "event") and stated.is_read
            return ALWAYS if is_delay and self._is_same(own, other) else None
        if not stated.is_read:
            return ALWAYS
        manners = {own.manner, other.manner}
        if manners <= _KEEPING or ("barred" in manners and self._are_halves(own, other)):
            return None
        if "kept" in manners:
            return None if "rate" in manners else ALWAYS
        if own.manner == "rate":
            target = other.response
            if not isinstance(target, Atom) or target.right.number is None or other.premise == ALWAYS:
                return None
            is_abrupt = other.is_unwanted or other.overrides or other.is_prompt or other.deadline
            return ALWAYS if is_abrupt or _is_off(target) or target.operator != "==" else None
        mine, theirs = (negated(r.response) if r.manner == "at_most" else r.response for r in (own, other))
        if self.is_impossible(mine, theirs):
            return ALWAYS
        if isinstance(mine, Atom) and mine.operator == "==" and mine.left.text.strip("`") == own.output:
            limits = [part for part in forms.split("and", theirs) if isinstance(part, Atom) and part.left == mine.left]
            beyond = [negated(Atom(mine.right, limit.operator, limit.right)) for limit in limits if limit != mine]
            if any(limit.operator == "==" and limit.right != mine.right for limit in limits):
                return ALWAYS
            if beyond and all(forms.names_in(each) for each in beyond):
                return forms.any_of(*beyond)
        is_formula = isinstance(theirs, Atom) and theirs.operator == "==" and theirs.right.names and theirs != mine
        return ALWAYS if is_formula and other.overrides else None

    def _are_halves(self, one: Rule, other: Rule) -> bool:
        """Whether they are the "when" and the "only when" of one occasion: a change, or with a parameter in one."""
        for when, only in ((one, other), (other, one)):
            change = negated(only.premise)
            if isinstance(change, forms.Changed) and when.trigger == forms.worded_as(change.after, event=True):
                return True
        names = [forms.names_in(rule.premise) | forms.settings_in(rule.premise) for rule in (one, other)]
        return names[0] != names[1] and all(
            self._variables[name].causality == "parameter" for name in names[0] ^ names[1]
        )

    def _is_same(self, own: Rule, delay: Rule) -> bool:
        """Whether a delay holds back the very response that another sentence demands with no time."""
        is_timed = own.deadline or any(isinstance(part, forms.Lasted) for part in forms.walk(own.premise))
        return own.response == delay.response and not is_timed

    def _why(self, own: Stated, other: Stated) -> str | None:
        mine, theirs, priorities = own.rule, other.rule, self._priorities
        if own.id == other.id and own.row is not None and other.row is not None:
            return "an earlier row has priority" if other.row < own.row else None
        if priorities.beats(other.id, own.id) and own.id != other.id:
            return f"{other.id} has priority"
        if (priorities.beats(own.id, other.id) and own.id != other.id) or self._overrides(mine, theirs):
            return None
        if self._overrides(theirs, mine):
            return f"{other.id} has priority"
        if not other.is_read:
            is_covered = self.is_impossible(mine.premise, negated(theirs.premise))
            return None if is_covered else f"{other.id} also speaks of {mine.output}, and was not read"
        if (
            theirs.manner == "not_before"
            or mine.manner == "rate"
            or (isinstance(theirs.response, Atom) and self._is_limit(mine, theirs))
        ):
            return f"{other.id} limits it"
        ranks = self._ranks(mine, theirs)
        if ranks[0] != ranks[1]:
            return f"{other.id} is taken as the exception" if ranks[0] < ranks[1] else None
        return f"{other.id} demands otherwise, and the document gives neither priority"

    def _is_limit(self, mine: Rule, theirs: Rule) -> bool:
        is_formula = isinstance(mine.response, Atom) and mine.response.operator == "==" and mine.response.right.names
        return bool(is_formula) and isinstance(theirs.response, Atom) and theirs.response.operator[0] in "<>"

    def _overrides(self, one: Rule, other: Rule) -> bool:
        ignored = one.ignores & (forms.names_in(other.premise) - forms.names_in(one.premise))
        return (one.overrides and not other.overrides) or bool(ignored and not self._ignores(other, one))

    def _ignores(self, one: Rule, other: Rule) -> bool:
        return bool(one.ignores & forms.names_in(other.premise)) or one.overrides

    def _ranks(self, *rules: Rule) -> list[int]:
        """With no stated priority, a case beats "otherwise", a special case the general, and a cut-out a demand."""
        pairs = list(zip(rules, rules[::-1], strict=True))
        tests = [[not rule.is_default and rule.manner != "kept" for rule in rules]]
        if not any(rule.manner in _TIMED for rule in rules):
            tests.append([self.is_impossible(one.premise, negated(other.premise)) for one, other in pairs])
        if not self._priorities.is_vague:
            tests.append([_is_cut_out(rule) for rule in rules])
            tests.append(
                [one.manner == "for" and other.manner == "event" and not other.is_unwanted for one, other in pairs]
            )
            tests.append([one.manner == "at_most" for one in rules])
        return next(([int(each) for each in test] for test in tests if test[0] != test[1]), [0, 0])


def _is_cut_out(rule: Rule) -> bool:
    return (rule.is_unwanted or rule.manner in ("barred", "until")) and _is_off(rule.response)


def _is_off(response: Condition) -> bool:
    if not isinstance(response, Atom):
        return False
    return (response.operator, response.right.number) in (("==", 0), ("!=", 1)) and response.right.text[0].isdigit()
