"""Joins a row of phrases into statements: what is said of which variables, and under which link.

A statement's frame holds `says` (change, same, affect, respond, limit, equal, settle or state; nothing for a bare
name) and whatever else the grammar put there: sizes, limits, a deadline, `negated`, `steady` and so on.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from pytest_fmu_mt.english.notation import Frame, unify

# The features that say of what a statement speaks, and that a second predicate of the same subject shares.
_OF_SUBJECT = ("names", "pronoun", "every_output", "each", "plus", "minus", "per", "unsigned", "unit")
# A manner that opens a sentence holds for all its effects.
_SPREADS = ("steady", "always", "from_start", "seconds")


# A preposition need not lead to a statement, as a conjunction must.
_WEAK_LINKS = (None, "with")
_SIZED = ("change", "affect", "respond", "same")


class Unclear(Exception):
    """Why a reading is not safe, in words that a reviewer can check against the sentence."""


@dataclass
class Statement:
    frame: dict[str, Any]
    link: str | None = None  # when, while, with, regardless, unless or than
    inherited: bool = False  # the link stands before an earlier statement, and "and" or "or" carries it here
    join: str | None = None  # and, or, comma or then, since the statement before
    demanded: bool = False  # by a modal verb of its own
    after_modal: bool = False  # it opens after the modal verb of another clause
    part: int = 0  # counts semicolons and full stops

    def __contains__(self, feature: str) -> bool:
        return feature in self.frame

    def __getitem__(self, feature: str) -> Any:
        return self.frame.get(feature)

    def add(self, features: Frame) -> None:
        merged = unify(self.frame, features)
        if merged is None:
            raise Unclear("it says two things of one variable that do not go together")
        self.frame = dict(merged)


@dataclass
class _Joiner:
    statements: list[Statement] = field(default_factory=list)
    waiting: dict[str, Any] = field(default_factory=dict)  # manner and negation, for the next predicate
    fronted: dict[str, Any] = field(default_factory=dict)
    link: str | None = None
    join: str | None = None
    adjacent: bool = False  # nothing but auxiliaries since the last statement
    modal: bool = False
    permitted: bool = False
    passive: bool = False
    after_verb: bool = False
    agent: tuple[str, ...] | None = None  # the words of a subject that is no variable, until its object comes
    part: int = 0

    @property
    def last(self) -> Statement | None:
        return self.statements[-1] if self.statements and self.statements[-1].part == self.part else None

    def take_subject(self, frame: Frame) -> None:
        if self.last and not self.last["says"] and self.adjacent and not self.modal:
            raise Unclear("two names run into each other")
        is_object = self.link is None and (self.modal or self.after_verb)
        self._open({**frame, "subject_given": True, **({"object": True} if is_object else {})})

    def take_statement(self, frame: Frame) -> None:
        self.link = frame.get("link", self.link)
        if "ditto" in frame:  # "when the load rises, so does the current"
            if not (self.last and self.last["says"] == "change" and self.last["sign"]) or self.last["negated"]:
                raise Unclear("it is not clear what 'so' stands for")
            frame = {"names": frame.get("names", ()), "says": "change", "sign": self.last["sign"]}
            self.modal = True
        self._complete(self._open({k: v for k, v in frame.items() if k not in ("link", "partner", "other_inputs")}))
        if "by_unit" in frame:
            self.join, self.adjacent = "comma", False
        if "partner" in frame:
            cause = {"names": frame["partner"]} | ({"other_inputs": True} if "other_inputs" in frame else {})
            self.statements.insert(-1, Statement(cause, "on", part=self.part))

    def take_predicate(self, frame: Frame) -> None:
        last = self.last
        if self.link not in _WEAK_LINKS and not (self.link == "when" and last and not last["says"]):
            raise Unclear("a condition has no subject")
        if self.agent is not None and not (last and last.link and not last["says"] and self.adjacent):
            statement = self._subject_implied_by(frame)
        elif "about" in frame and last and last["names"] and last["says"] and not (last.link or self.join):
            statement = self._open({"names": last["names"]})  # "a heavier car goes slower"
        else:
            statement = self._subject_of_predicate()
        statement.add({k: v for k, v in frame.items() if k != "link"})
        self._complete(statement)
        if statement is not self.statements[-1]:  # keep them in the order of their predicates
            self.statements = [s for s in self.statements if s is not statement] + [statement]
        self.link, self.join, self.adjacent = frame.get("link"), None, True

    def take_size(self, frame: Frame) -> None:
        sized = _SIZED if "of_change" in frame else (None, *_SIZED)
        if self.last is None or self.link or self.join or self.last["says"] not in sized:
            raise Unclear("an amount belongs to no change")
        before = self.statements[-2] if len(self.statements) > 1 else None
        is_denied = before and before["negated"] and before["says"] in ("change", "affect") and not before.link
        if before and is_denied and "by_least" in frame and "of_change" not in frame and self.last.link == "with":
            before.add(frame)  # "shall not be affected by a change of load by more than 2 %"
            return
        if before and before["says"] == "change" and not self.last["says"] and self.last.join and not self.last.link:
            # "... shall rise by 4 mm and the force by 2 kN"
            self.last.add({key: before[key] for key in ("says", "sign", "negated", "transient") if key in before})
        self.last.add({name: value for name, value in frame.items() if name != "of_change"})
        if not self.last["says"]:
            self.last.add({"says": "change"})

    def take_manner(self, frame: Frame) -> None:
        features = {k: v for k, v in frame.items() if k != "link"}
        finished = self.last and self.last["says"] and self.adjacent and not (self.modal or self.waiting)
        finished = finished and "begins" not in frame
        if self.last and finished and not self.last.link:
            self.last.add(features)
        else:
            self._wait(features)
        self.link = frame.get("link", self.link)

    def take_not(self, _: Frame) -> None:
        if not (self.join == "or" and self.waiting.get("negated")):
            self._wait({"negated": True})

    def take_link(self, frame: Frame) -> None:
        if self.link in _WEAK_LINKS:
            self.link = frame["link"]
            self.passive = "passive" in frame
        elif frame["link"] not in ("with", self.link):
            raise Unclear("two conditions run into each other")
        self.adjacent = False

    def take_join(self, frame: Frame) -> None:
        if frame["join"] == "stop":
            self.finish_part()
            return
        if self.link not in _WEAK_LINKS and frame["join"] != "comma":
            raise Unclear("a condition has no subject")
        if frame["join"] == "comma" and self.statements:
            self._attach_backwards()
        if all(statement.link for statement in self.statements if statement.part == self.part):
            self.fronted |= {k: self.waiting.pop(k) for k in _SPREADS if k in self.waiting}
        if self.join in (None, "comma") or frame["join"] == "or":
            self.join = frame["join"]
        if frame.get("negated"):
            self._wait({"negated": True})
        self.adjacent = False

    def take_modal(self, frame: Frame) -> None:
        self.modal = True
        self.permitted |= "permitted" in frame
        if self.link == "with":
            raise Unclear("a preposition leads nowhere")

    def take_verb(self, _: Frame) -> None:
        if self.link not in _WEAK_LINKS and self.join is None:
            self.adjacent = False  # "when the controller raises ...": the link is still open
            return
        self.link, self.after_verb, self.adjacent = None, True, False

    def take_agent(self, frame: Frame) -> None:
        self.take_verb(frame)
        self.agent = frame.get("it", ())

    def take_filler(self, frame: Frame) -> None:
        if "joint" in frame and self.last:
            self.last.add({"joint": True})
        if "stative" in frame and self.last and not self.last["says"]:
            self.last.add({"stative": True})

    def finish_part(self) -> None:
        self._attach_backwards()
        if self.waiting or self.link not in _WEAK_LINKS:
            raise Unclear("a negation, a time or a condition belongs to nothing")
        for statement in self.statements:
            if statement.part == self.part:
                statement.frame["fronted"] = tuple(self.fronted.items())
        self.fronted, self.link, self.join, self.agent = {}, None, None, None
        self.modal = self.permitted = self.adjacent = self.after_verb = False
        self.part += 1

    def _wait(self, features: Frame) -> None:
        merged = unify(self.waiting, features)
        if merged is None:
            raise Unclear("it has a double negation, or two times for one effect")
        self.waiting = dict(merged)

    def _attach_backwards(self) -> None:
        """A manner that no predicate follows belongs to the main clause before it."""
        main = [s for s in self.statements if s.part == self.part and s["says"] and (not s.link or s.inherited)]
        if main and "negated" not in self.waiting:
            main[-1].add(self.waiting)
            self.waiting = {}

    def _open(self, frame: Frame) -> Statement:
        statement = Statement(dict(frame), self.link, join=self.join, after_modal=self.modal, part=self.part)
        carries = self.join in ("and", "or") and not self.modal and not self.after_verb
        if self.link is None and self.last and self.last.link and carries:
            statement.link, statement.inherited = self.last.link, True
        if self.link and self.passive:
            statement.frame["passive"] = True
        if self.agent is not None and not statement.link:
            statement.frame["owner"], self.agent = self.agent, None
        self.statements.append(statement)
        self.link, self.join, self.adjacent, self.after_verb = None, None, True, False
        return statement

    def _subject_implied_by(self, predicate: Frame) -> Statement:
        """ "The aircraft shall reach the commanded altitude" and "the car shall go faster" do not name their output."""
        is_level = predicate["says"] == "limit" or (predicate["says"] in ("settle", "equal") and "to" in predicate)
        if "about" not in predicate and not is_level:
            raise Unclear("its subject is no variable of the model")
        self.link = None
        return self._open({"implied": True})

    def _subject_of_predicate(self) -> Statement:
        is_near = self.adjacent or (self.after_verb and not self.join)
        if self.last and not self.last["says"] and is_near and not (self.modal and self._open_subject()):
            return self.last
        if waiting := self._open_subject():
            return waiting
        main = [s for s in self.statements if s["says"] and (not s.link or s.inherited or s is self.last)]
        main = [s for s in main if not s.link or s.inherited] or main
        is_joined = self.join in ("and", "or", "then") or (self.join and (self.modal or self.waiting))
        if not main or (self.last and not is_joined):
            raise Unclear("a verb has no subject")
        shared = {k: v for k, v in main[-1].frame.items() if k in _OF_SUBJECT}
        self.statements.append(replace(main[-1], frame=shared, join=self.join, demanded=False, part=self.part))
        return self.statements[-1]

    def _open_subject(self) -> Statement | None:
        """A subject that a subordinate clause has parted from its verb: "the flow, when ..., shall rise"."""
        for statement in reversed(self.statements):
            if not statement.link:
                return statement if not statement["says"] and statement.part == self.part else None
        return None

    def _complete(self, statement: Statement) -> None:
        """Give a statement what has been waiting for its predicate."""
        is_aside = statement.link and not statement.inherited and statement.after_modal
        statement.demanded, self.modal = self.modal and not is_aside, False
        if statement.link and not statement.inherited and "negated" not in self.waiting:
            return
        earlier = [s for s in self.statements if s is not statement and s["says"] and s.part == self.part]
        if statement.join == "or" and earlier and earlier[-1]["negated"] and not statement.demanded:
            self.waiting["negated"] = True
        elif statement.join == "and" and earlier and earlier[-1]["negated"] and not statement.demanded:
            statement.frame["after_negation"] = True
        statement.add(self.waiting)
        self.waiting = {}
        if self.permitted and not statement.link and not statement["negated"]:
            statement.frame["permitted"] = True


class Disjointed(Unclear):
    """The first `length` phrases already make no sense."""

    def __init__(self, reason: str, length: int) -> None:
        super().__init__(reason)
        self.length = length


def join_phrases(frames: Sequence[Frame]) -> list[Statement]:
    joiner = _Joiner()
    for index, frame in enumerate(frames):
        role, following = frame["role"], frames[index + 1]["role"] if index + 1 < len(frames) else None
        if role == "manner" and following in ("statement", "verb") and "link" not in frame:
            joiner.adjacent = False  # "a step briefly raises ...": it belongs to what comes next
        dropped = ("role", "guessed") if role == "agent" else ("role", "guessed", "it")
        try:
            getattr(joiner, f"take_{role}")({name: value for name, value in frame.items() if name not in dropped})
        except Unclear as objection:
            raise Disjointed(str(objection), index + 1 + (role == "manner")) from None
    joiner.finish_part()
    return joiner.statements
