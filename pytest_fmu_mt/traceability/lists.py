"""Lists whose items mean nothing one by one: the conditions of a demand, and a choice of responses."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from pytest_fmu_mt.traceability.clauses import Clause
from pytest_fmu_mt.traceability.signs import DEMAND

UNJOINED = "[joined in an unknown way]"  # stands between the items

_LINK = r"\b(?P<link>when|whenever|while|if|unless|until|once|provided(?: that)?|as long as)"
_OPENS = re.compile(rf"{_LINK},?(?: (?P<count>either|both))?$", re.I)
_ANNOUNCES = re.compile(
    rf"{_LINK} (?:(?P<count>all|both|each|any|either|(?:any |at least )?one|one or more) (?:of )?)?"
    r"(?:the following|these)(?: (?:conditions?|events?|criteria))?"
    r"(?: (?P<met>(?:is|are) (?:true|met|satisfied|fulfilled)|holds?)| appl(?:y|ies)| occurs?| exists?)?(?=,|$)",
    re.I,
)
_OTHER_CONDITIONS = re.compile(
    rf"{_LINK} (?:(?:\w+ ){{0,3}}(?:the following|these)\b|[^,]* (?:and|or)(?: either)?$)"
    r"|\b(?:except(?: for| in| during| as follows)?|subject to(?: the following(?: \w+)?)?)$"
    r"|\b(?:under|in|on|upon) (?:\w+ ){0,3}the following (?:conditions?|cases?|events?|situations?|circumstances)\b",
    re.I,
)
_CHOICE = re.compile(r"\b(?:shall|must)(?: \w+)? (?:either$|(?:at least |exactly )?one of the following)", re.I)
_ENDS_IN_DEMAND = re.compile(r"\b(?:shall|must)(?: be)?$", re.I)
_JOINT = re.compile(r"^(?P<before>and|or) |[;,.]?(?: (?P<after>and/or|and|or))?[;,.]?$", re.I)
_RESTRICTIVE = re.compile(r"\b(?:only|unless|until|except)\b", re.I)


def descendants(items: Sequence[Clause]) -> Iterator[Clause]:
    for item in items:
        yield item
        yield from descendants(item.children)


def as_one_sentence(lead_in: str, items: Sequence[Clause], sequel: str = "") -> str | None:
    """The lead-in with its items in their place, or None if each item makes a requirement of its own."""
    lead_in = lead_in.rstrip(": ")
    if sequel:
        lead_in = f"{lead_in}{' the following' * bool(_OPENS.search(lead_in))}, {sequel.rstrip('.')}"
    if not DEMAND.search(lead_in):
        return None
    texts = [_JOINT.sub("", item.text) for item in items]
    joints = {
        word.casefold().removeprefix("and/")
        for item in items
        for match in _JOINT.finditer(item.text)
        if (word := match["before"] or match["after"])
    }
    unknown = f"{lead_in} {f' {UNJOINED} '.join(texts)}."
    if _CHOICE.search(lead_in) or ("or" in joints and _ENDS_IN_DEMAND.search(lead_in)):
        return unknown
    if not sequel and any(DEMAND.search(item.text) for item in descendants(items)):
        return None
    place = _OPENS.search(lead_in) or _ANNOUNCES.search(lead_in)
    if not place:
        return unknown if sequel or _OTHER_CONDITIONS.search(lead_in) else None
    if place["count"]:
        joints.add("and" if place["count"].casefold() in ("all", "both", "each") else "or")
    elif place.groupdict().get("met") and not joints:
        joints.add("and")
    if (len(joints) != 1 and len(items) > 1) or any(item.children for item in items):
        return unknown
    if joints == {"or"} and place.re is _OPENS and not place["count"] and not _RESTRICTIVE.search(lead_in):
        return None  # each is reason enough
    grouped = (f"({text})" if re.search(r"\b(?:and|or|for)\b", text) else text for text in map(uncapitalised, texts))
    condition = f" {min(joints, default='')} ".join(grouped)
    return f"{lead_in[: place.end('link')]} {condition}{lead_in[place.end() :]}."


def uncapitalised(text: str) -> str:
    return text[0].lower() + text[1:] if text[1:2].islower() else text
