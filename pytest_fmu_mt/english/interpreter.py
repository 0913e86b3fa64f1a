"""Reads a requirement into proposed MRs, or says why it gives none."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from pytest_fmu_mt import units
from pytest_fmu_mt.documents.content import Document
from pytest_fmu_mt.documents.formulas import UNREAD
from pytest_fmu_mt.documents.text import normalise, sentences
from pytest_fmu_mt.english.binding import is_set
from pytest_fmu_mt.english.glossary import entries_of, make_binder
from pytest_fmu_mt.english.implied import stated_and_implied
from pytest_fmu_mt.english.meanings import SentenceReader
from pytest_fmu_mt.english.profiles import Fit
from pytest_fmu_mt.english.said import Discourse, Said
from pytest_fmu_mt.english.statements import Unclear
from pytest_fmu_mt.english.templates import EXCEPTS, Names, TemplateReader, TemplateReading
from pytest_fmu_mt.english.vocabulary import stems
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.mr import Plain, Requirement
from pytest_fmu_mt.traceability.finding import DEMAND, Found, split_label
from pytest_fmu_mt.traceability.lists import UNJOINED
from pytest_fmu_mt.traceability.scopes import is_scope, narrowings

# What follows one of these holds for every requirement of the document.
_STANDING = re.compile(
    r"unless [\w ]*(?:otherwise|differently)[\w ]*, |(?:all|the|these) (?:following )?requirements[\w ]*? "
    r"(?:assume(?: that)?|(?:apply|hold|are valid)(?: only)?(?= (?:when|while|with|if|for))) ",
    re.IGNORECASE,
)
_NARROWS = re.compile(
    r"(?:this|these|that|the above|it)\b[\w ]*? (?:appl(?:y|ies)|holds?|(?:is|are) (?:valid|required|true))(?: only)? ",
    re.IGNORECASE,
)
# Where a sentence falls into two that stand alone. A second demand may share the subject of the first, but the first
# must have an occasion of its own, or a condition at the very end might be meant for both.
_JOINTS = (
    re.compile(r"(?P<first>.*\b(?:shall|must|does|do|is|are)\b.*?)(?::|;) (?P<second>.+ .+ .+)"),
    re.compile(
        r"(?P<first>.*\b(?:shall|must)\b.*\b(?:when|after|within \S+ \S+ of)\b.*), and (?P<second>(?:shall|must) .+)"
    ),
)
_BOTH_WAYS = re.compile(
    r"(?P<effect>.+?),? (?:(?:(?:if|when),? and only (?:if|when),?|exactly when) (?P<after>.+)"
    r"|(?:if|when|whenever|while) (?P<between>.+?),? and (?:only then|not otherwise)\.?)"
)
_OCCASION = re.compile(r"(?:when|whenever|while|if|with|during|in|at|for|once|after|under|provided|as long)\b", re.I)
_CONTRARY = re.compile(r"^but\b|\b(?:however|though|instead|nevertheless)\b", re.I)
_EXCLUDES = re.compile(r"\b(?:at the same time|simultaneously|together|concurrently)\b", re.I)
_IS_TEMPLATE = re.compile(
    r"\b(?:when|while|if|where|once|until|unless|table)\b.*\bshall\b|\bshall\b.*\b(?:when|while|if|until|unless|table)\b",
    re.I,
)
_NAMES_THE_MEANS = re.compile(r"\b(?:using|by means of|through|via) an? [\w -]*(?:controller|loop)\b", re.I)


@dataclass(frozen=True)
class Interpretation:
    proposals: list[Plain] = field(default_factory=list)
    reason: str | None = None  # why there are none
    testable: bool = True


class Interpreter:
    """Tries the templates, and then the grammar. `requirements` are those that may be exceptions to one another."""

    def __init__(
        self, documents: Sequence[Document], interface: Interface, requirements: Sequence[Requirement] = ()
    ) -> None:
        binder, bound = make_binder(documents, interface)
        self._reader = SentenceReader(binder)
        # Outputs that the document lists, but that fit no variable: a `name` in model.yaml may be all that is missing.
        entries = (entry for document in documents for entry in entries_of(document, binder))
        unbound = [entry for entry in entries if entry not in (e for _, e in bound)]
        self._listed = {f" {' '.join(stems(name))} " for e in unbound if e.role == "output" for name in e.names}
        self._documents, self._terms = documents, Names(binder, bound, unbound)
        self._standing: list[str] = []
        self._texts: dict[str, dict[str | None, str]] = {}
        self._doubts: list[str] = []
        for document in documents:
            for found in stated_and_implied(document):
                by_place = self._texts.setdefault(normalise(found.requirement.quote), {})
                by_place.setdefault(found.requirement.id or found.requirement.section, self._scoped(found))
            for block in document.blocks:
                self._learn_standing(block.text)
        self._known = {requirement.id: self._text_of(requirement) for requirement in requirements}
        self._headings = {requirement.id: requirement.section or "" for requirement in requirements}
        self._templates = TemplateReader(self._known, self._headings, self._standing, documents, self._terms)

    def _scoped(self, found: Found) -> str:
        added = [each for scope in found.scopes for each in narrowings(scope, self._is_about_model)]
        return " ".join([f"{found.text.rstrip('.;,')}.", *added]) if added else found.text

    def _is_about_model(self, text: str) -> bool:
        return bool(self._names(text)) or self._reader.parse(text).contains("Item")

    def _learn_standing(self, text: str) -> None:
        for sentence in sentences(text):
            if (match := _STANDING.match(sentence)) and not is_scope(sentence):
                rest = sentence[match.end() :]
                if self._names(rest) and not DEMAND.search(rest):
                    self._standing.append(re.sub(r"^(?:when|while|if) ", "", rest.strip()))
                try:
                    self._reader.standing += self._conditions(rest)
                except Unclear:
                    if self._names(rest):
                        self._doubts.append(f"A condition on all requirements was not understood: {sentence}")

    def _conditions(self, text: str) -> list[Said]:
        meaning = self._reader.read(text if re.match(r"(?:when|while|with|if|for|at) ", text) else f"while {text}")
        if meaning.proposals or meaning.context.causes:
            raise Unclear("it is more than a condition")
        return meaning.context.conditions

    def _text_of(self, requirement: Requirement) -> str:
        by_place = self._texts.get(normalise(requirement.quote), {"": split_label(requirement.quote)[1]})
        return by_place.get(requirement.id) or by_place.get(requirement.section) or next(iter(by_place.values()))

    def read(self, requirement: Requirement) -> Interpretation:
        id, text = requirement.id, self._text_of(requirement)
        if UNJOINED in text:
            return Interpretation(reason="its list is not read; list conditions, and join them all by 'and' or by 'or'")
        templates = self._templates
        if self._known.get(id) != text:
            texts, headings = self._known | {id: text}, self._headings | {id: requirement.section or ""}
            templates = TemplateReader(texts, headings, self._standing, self._documents, self._terms)
        exact = templates.read(id)
        if exact.proposals and not (exact.unread or exact.is_static):
            return self._of_templates(id, exact)
        if exact.is_barred and not exact.proposals:
            return Interpretation(reason=list(exact.unread.values())[-1])
        free = self.read_as_prose(requirement)
        governed = templates.governed(id, _switched_in_all(free.proposals)) if free.proposals else {}
        if clash := sorted(governed.keys() & {name for each in free.proposals for name in _given_values(each)}):
            free = Interpretation(reason=f"{governed[clash[0]]} may be an exception to it")
        elif any(self._is_switched(name) for each in free.proposals for name in _given_values(each)) and (
            governed or _EXCLUDES.search(text)
        ):
            free = Interpretation(reason="only a template says when an output switches")
        if exact.proposals and not (free.proposals and exact.is_static):
            return self._of_templates(id, exact)
        if not free.proposals and free.testable and _IS_TEMPLATE.search(text) and exact.unread:
            return Interpretation(reason=f"as a template, {next(iter(exact.unread.values()))}; as prose, {free.reason}")
        return free

    def _is_switched(self, name: str) -> bool:
        return self._terms.interface.variables[name].type != "real"

    def _of_templates(self, id: str, reading: TemplateReading) -> Interpretation:
        left = [f"Not covered: '{part}' ({why})" for part, why in reading.unread.items() if not self._untestable(part)]
        marked = (
            each | {"flags": flags} if (flags := [*each.get("flags", ()), *left]) else each
            for each in reading.proposals
        )
        return Interpretation([{"requirements": [id], **proposal} for proposal in marked])

    def read_as_prose(self, requirement: Requirement) -> Interpretation:
        """With the grammar alone."""
        parts = sentences(self._text_of(requirement))
        conditions: list[Said] = []
        for part in parts[1:]:
            if match := _NARROWS.match(part):
                try:
                    if re.search(r"\b(?:not|never|no)\b", match[0]):
                        raise Unclear("it says where the requirement does not hold")
                    conditions += self._conditions(part[match.end() :])
                except Unclear as objection:
                    return Interpretation(reason=f"'{part}' narrows it, but {objection}")
        proposals, unread = self._read_sentences(
            [p for p in parts if p is parts[0] or not _NARROWS.match(p)], conditions
        )
        if doubtful := next((part for part in unread if EXCEPTS.search(part) and proposals), None):
            return Interpretation(reason=f"'{doubtful}' may narrow it, but {unread[doubtful]}")
        if contrary := _contrary(proposals):
            return Interpretation(reason=f"'{contrary}' may be an exception to what comes before it")
        if not proposals:
            return self._without_proposals(unread)
        flags = [f"Not covered: '{part}' ({why})" for part, why in unread.items() if not self._untestable(part)]
        marks = {"flags": [*flags, *self._doubts]} if flags or self._doubts else {}
        return Interpretation([{"requirements": [requirement.id], **proposal, **marks} for proposal in proposals])

    def _read_sentences(self, parts: list[str], conditions: list[Said]) -> tuple[list[Plain], dict[str, str]]:
        proposals: list[Plain] = []
        unread: dict[str, str] = {}
        context = Discourse()
        pending = list(reversed(parts))
        while pending:
            part = pending.pop()
            try:
                if UNREAD in part:
                    raise Unclear("it holds a formula that could not be read")
                if _NAMES_THE_MEANS.search(part) and not DEMAND.search(part):
                    raise Unclear("it describes a control loop, and does not say over what range the loop holds")
                meaning = self._reader.read(part, context, conditions)
            except Unclear as objection:
                halves = _halves(part)
                pending += reversed(halves)
                unread |= {} if halves else {part: str(objection)}
                context = Discourse()
                continue
            context = meaning.context
            if not meaning.proposals and pending:
                conditions = [*conditions, *context.conditions]
            elif not meaning.proposals and context.causes:
                unread[part] = "it names no output that the change affects"
            elif not meaning.proposals:
                unread[part] = "it names no output of the model"
            for proposal in meaning.proposals:
                several = len({tuple(other["when"]) for other in meaning.proposals}) > 1
                changed = f" (changing {', '.join(proposal['when'])})" if several else ""
                proposals.append({"scenario": part.rstrip(".") + changed, **proposal})
        return proposals, unread

    def _without_proposals(self, unread: dict[str, str]) -> Interpretation:
        reasons = {part: None if self._is_obscure(part) else self._untestable(part) for part in unread}
        open_parts = [part for part in unread if not reasons[part]]
        if open_parts:
            return Interpretation(reason=unread[open_parts[0]])
        return Interpretation(
            reason=next(filter(None, [*reasons.values(), *unread.values()]), "it is empty"), testable=False
        )

    def _is_obscure(self, text: str) -> bool:
        """It names a variable, and what it says of it is not understood."""
        sentence = self._reader.parse(text)
        return bool(self._names(text) and sentence.unknown_words()) and not sentence.contains("Paperwork")

    def _untestable(self, text: str) -> str | None:
        """Why no simulation can test it. In doubt it may be testable, and counts against the coverage."""
        sentence, binder = self._reader.parse(text), self._reader.binder
        things = [variable for mention in sentence.mentions() for variable in binder.best(mention)]
        named = self._names(text)
        if sentence.contains("Outputs") and sentence.contains("Conduct"):
            return None
        if any(name in f" {' '.join(stems(text))} " for name in self._listed):
            return None
        if not things:
            return "it names no variable of the model"
        names_cause = any(variable.causality == "input" for variable in named)
        if names_cause and not all(map(is_set, things if sentence.contains("Occasion") else named)):
            return None
        is_switched = any(variable.type != "real" and not is_set(variable) for variable in named)
        if is_switched and DEMAND.search(text) and (sentence.contains("State") or sentence.contains("Tabulated")):
            return None
        if not sentence.contains("Conduct"):
            return "it states no behaviour"
        if any(not is_set(variable) for variable in named):
            return None
        if named and not sentence.unknown_words() and not sentence.contains("Movement"):
            return "it names no output of the model"
        stated = {token.amount.unit for token in sentence.tokens if token.amount and token.amount.unit}
        measured = any(units.compatible(unit, variable.unit) for unit in stated for variable in things)
        if measured or any(sentence.contains(cue) for cue in ("Movement", "Behaviour", "Effect", "Time")):
            return None
        return "it names parts of the system, but no behaviour of an output"

    def _names(self, text: str) -> list[Variable]:
        """The variables whose quantity the text names, and not only the thing that they belong to."""
        binder = self._reader.binder
        return [
            variable
            for mention in self._reader.parse(text).mentions()
            for variable in binder.best(mention, at_least=Fit.NEAR if len(mention.words) > 1 else Fit.SCATTERED)
        ]


def _given_values(proposal: Plain) -> Iterator[str]:
    """The outputs of which it states a value, and not only how two runs compare."""
    for output, stated in proposal["then"].items():
        entries = stated if isinstance(stated, list) else [stated]
        if any(isinstance(each, dict) and each.get("relation") in ("follows", "settles_within") for each in entries):
            yield output


def _switched_in_all(proposals: Sequence[Plain]) -> dict[str, bool]:
    """The Booleans that every proposal changes to one and the same state."""
    first, *others = (
        {name: each["to"] for name, each in proposal.get("when", {}).items() if isinstance(each, dict) and "to" in each}
        for proposal in proposals
    )
    return {name: to for name, to in first.items() if isinstance(to, bool) and all(o.get(name) is to for o in others)}


def _contrary(proposals: Sequence[Plain]) -> str | None:
    """A sentence with "however" that gives an output a value, after another has given it one."""
    first: dict[str, str] = {}
    for proposal in proposals:
        sentence = proposal["scenario"].partition(" (changing ")[0]
        for output in _given_values(proposal):
            if first.setdefault(output, sentence) != sentence and _CONTRARY.search(sentence):
                return str(sentence)
    return None


def _halves(sentence: str) -> list[str]:
    if match := _BOTH_WAYS.fullmatch(sentence):
        condition = match["after"] or match["between"]
        return [f"{match['effect']} when {condition}", f"{match['effect']} only when {condition}"]
    for comma in re.finditer(r", (?:and|but|whereas) ", sentence):
        cases = [sentence[: comma.start()], sentence[comma.end() :]]
        if all(_OCCASION.match(case) and DEMAND.search(case) for case in cases) and "," not in cases[0]:
            return cases  # "in eco mode ..., and in sport mode ..."
    for joint in _JOINTS:
        if match := joint.fullmatch(sentence):
            first, second = match["first"], match["second"]
            if second.startswith(("shall", "must")):
                return [first, f"It {second}"]
            # An opening condition may reach past the joint, and a closing one back.
            if not (_OCCASION.match(first) and DEMAND.search(second)) and (
                DEMAND.search(second) or not _OCCASION.match(second)
            ):
                return [first, second]
    return []
