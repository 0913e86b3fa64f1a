"""The words by which a requirement is told from a description, a note or a withdrawn clause."""

from __future__ import annotations

import re

from pytest_fmu_mt.documents.content import Document

DEMAND = re.compile(
    r"\b(?:shall|must|should|(?:is|are) (?:required|expected) to|ha(?:s|ve) to|may not|needs? to)\b", re.I
)
OPENS_WITH_CONDITION = re.compile(r"(?:when|whenever|while|if|with|during|in|at|for|once|after|under)\b", re.I)
OTHERWISE = re.compile(r"(?:otherwise|else|if not,|in all other cases|at all other times)(?!\w)", re.I)
_HOLDS_LESS = (
    r"(?:(?:appl(?:y|ies)|holds?|(?:is|are) (?:valid|required|applicable)) only|only (?:appl(?:y|ies)|holds?|valid)"
    r"|(?:do|does|shall) not (?:apply|hold)|shall (?:only apply|apply only)|(?:is|are) (?:waived|suspended"
    r"|(?:not|only) (?:valid|required|applicable)))\b"
)
# A passage that takes something back from the demand before it, and one that does so of the requirements it names.
RESTRICTS = re.compile(
    rf"(?:(?:this|these|that|it|the (?:above|table|\w+ rows?)|rows? \d)\b(?! (?:sub)?section)"
    rf"(?: \w+){{0,3}} )?{_HOLDS_LESS}"
    r"|(?:this|it)(?: requirement)? (?:applies|holds) (?:when|while|if)\b|except(?:ions?)?\b"
    r"|(?:however|but|only (?:when|while|if)|provided|unless(?! [\w ]*(?:otherwise|differently)))\b"
    r"(?!.*\b(?:shall|must|should)\b)",
    re.I,
)
RESTRICTS_NAMED = re.compile(rf"(?:Requirements? )?(?P<ids>(?:\S*\d\S* (?:and )?)+)(?P<rest>{_HOLDS_LESS}.*)")
ABOUT_THE_DOCUMENT = re.compile(r"""["“'‘](?:shall|must|should)["”'’]|\bthe words? (?:shall|must|should)\b""", re.I)
ASIDE = re.compile(
    r"[\[(]?(?:(?:\w+ )?notes?|n\.?b|rationale|justification|background|reason|remarks?|comments?|examples?|guidance"
    r"|informative|commentary|hint|tip)(?: \d+| to entry)? ?(?:[:.–—\])]|- )|(?-i:NOTE\b|EXAMPLE\b)",
    re.I,
)
POINTS_ELSEWHERE = re.compile(
    r"^(?:more|further|additional) (?:information|details)\b|^\W*\d*note that\b|^(?:#|//) "
    r"|\bfollowing [\w ]*requirements (?:shall|must) be (?:met|satisfied|fulfilled)\b(?!.*\b(?:when|while|if)\b)",
    re.I,
)
_GONE = r"deleted|removed|withdrawn|obsolete|cancell?ed|superseded|deprecated|retired|rejected|void|not used|inactive"
WITHDRAWN_STATUS = re.compile(rf"\W*(?:{_GONE}|disapproved|declined|dropped|de-?scoped|out of scope)\b", re.I)
NOT_APPROVED = re.compile(r"\W*(?:not|non|un)[ _-]?approved\W*", re.I)  # refused, or only not yet approved
WITHDRAWN = re.compile(
    rf"[\[(<](?:{_GONE}|reserved)\b[^\])>]*[\])>]|(?:(?:this )?(?:requirement|clause|item) (?:was |has been |is )?)?"
    rf"(?:{_GONE}|reserved|n/a|intentionally (?:left )?blank)(?: ?(?:$|[.:;,(–—-])| (?:in|by|per|at|with|as|see)\b)",
    re.I,
)

# What a heading says of the clauses under it.
LISTS_REQUIREMENTS = re.compile(r"\b(?:requirements|acceptance criteria|(?:expected|required) behaviou?r)\b", re.I)
PRESCRIBES = re.compile(
    r"\b(?:sequences? of (?:operations?|control)|(?:control|operating) (?:sequences?|logic|narrative|philosophy)"
    r"|execution|interlocks|safeties|functional (?:description|specification))\b",
    re.I,
)
INFORMS = re.compile(
    r"(?:part \w+\W+general|summary|introduction|scope|purpose|overview|background|definitions?|terms|glossary"
    r"|abbreviations|acronyms|(?:related|applicable|referenced?) (?:documents|sections)|assumptions)"
    r"(?:(?:,| and| &) [\w ]+)?\W*$",
    re.I,
)
HOLDS_NO_REQUIREMENTS = re.compile(
    r"(?:notes?|references|bibliography|(?:table of )?contents|(?:revision|change|document|version) (?:history|log)"
    r"|record of (?:issues|changes|revisions)|revisions|(?:deleted|withdrawn|obsolete) requirements|to ?do)\W*$",
    re.I,
)

# Cues that a sentence without "shall" states behaviour all the same.
_MOVEMENT = re.compile(
    r"\b(?:(?:increas|decreas|rais|ris|reduc|doubl|halv)(?:e[sd]?|ing)|(?:lower|fall|dropp?)(?:s|ed|ing)?|rose|risen"
    r"|fell|fallen|reductions?|more|less|grows|slows|(?:high|great|larg|long|small|short|warm|cold|hott|fast|slow"
    r"|heavi|light|strong|weak|dens|stiff|soft|steep|wid|narrow|thick|thinn|cool|bigg)ers?)\b"
)
_CAUSE = re.compile(r"\b(?:when|whenever|if|as|with|after|caus(?:e[sd]?|ing)|result\w* in|(?:lead\w*|led) to)\b")
_BEHAVIOUR = re.compile(
    r"\b(?:at (?:constant |fixed |its )?set ?points?|independent of|no (?:effect|influence|impact)s?|unaffected|never"
    r"|(?:can)?not (?:affect|depend|influenc)(?:e?s|e?d|e|ing)?|proportional|settl(?:e[sd]?|ing)|scales with|equals"
    r"|(?:stay|remain)(?:s|ed|ing)? (?:within|between|below|above)|equal(?:l?ed|l?ing)? sums?|saturates at"
    r"|(?:is|are|was|were|be|been|being) (?:limited|capped|clamped) (?:to|at))\b"
)
# As sequences of operation and descriptions of blocks are written: in the present tense, or as orders.
_ACTIONS = (
    "start|stop|open|close|enable|disable|modulate|energi[sz]e|de-?energi[sz]e|maintain|reset|trip|latch|switch|turn"
    "|shut|run|hold|keep|stage|cycle|annunciate|alarm|lock|ramp|limit|command|set|clear|raise|activate|deactivate"
)
_ORDER = re.compile(
    rf"(?:^|, (?:then )?|: )(?:do not )?(?:{_ACTIONS}) (?:the|an?|all|each|both|on|off|out|down|up|(?-i:[A-Z]+))\b",
    re.I,
)
_ACTS = re.compile(
    rf"\b(?:(?:{_ACTIONS}|become|remain|stay|return|send|output|pass|goe?|move|follow)e?s"
    rf"|(?:is|are|will be) (?:\w+ly |also |not )?(?:(?:{_ACTIONS})p?e?d"
    r"|\w+(?= when\b)|set|reset|shut|open|true|false|zero|on|off|held|kept|passed))\b"
)
_OCCASION = re.compile(
    r"\b(?:when|whenever|while|if|once|upon|until|unless|as long as|otherwise|to maintain)\b|^(?:on|after|during) ",
    re.I,
)
_OF_AN_OUTPUT = re.compile(r"\b[Tt]he (?:\w+ )?output(?: (?!of\b)\w+){0,2} (?:is|will be|becomes|remains|switches)\b")
_CONDUCT = re.compile(
    rf"\b(?:shall|must|should) (?:\w+ )?(?:{_ACTIONS}|exceed|remain|stay|equal|track|change|compute|output|reach)\b"
    r"|\b(?:less|greater|more|higher|lower) than\b|\b(?:within|below|above) \W?\d",
    re.I,
)
_TYPICAL_RANGES = re.compile(
    r"\btypical (?:\w+ ){0,2}ranges\b|^typical (?:\w+ ){0,2}(?:range|values)$"
    r"|\branges (?:\w+ ){0,3}are (?:only )?typical\b",
    re.I,
)
_STANDING_CONDITION = re.compile(r"unless [\w ]*(?:otherwise|differently)", re.I)
_TO_THE_READER = re.compile(r"\b(?:you|your|we|our|please|manually|users?|figure|fig|click|assum\w+)\b", re.I)


def describes_behaviour(text: str) -> bool:
    """Whether a sentence without "shall" says how one quantity goes with another."""
    spelled = re.sub(r"n['’]t", " not", text.casefold())
    words = " ".join(re.sub(r"\b(?:\w+\.[a-z]\w*|the|an?)\b|-", " ", spelled).split())  # cooler.fmu is no cue
    changes = len(_MOVEMENT.findall(words))
    return bool(_BEHAVIOUR.search(words) or changes >= 2 or (changes and _CAUSE.search(words)))


def prescribes_action(text: str) -> bool:
    """Whether a sentence in the imperative or the present tense says what the system does, and when."""
    if addresses_reader(text) or len(text.split()) < 5 or _STANDING_CONDITION.match(text):
        return False
    is_occasioned = _OCCASION.search(text) and (_ACTS.search(text) or _ORDER.search(text))
    return bool(is_occasioned or _OF_AN_OUTPUT.search(text) or (_ORDER.match(text) and re.search(r"\d", text)))


def addresses_reader(text: str) -> bool:
    return bool(_TO_THE_READER.search(text))


def may_state_behaviour(text: str) -> bool:
    """Whether a demand may be about what the system does, and not about its materials or its papers."""
    return bool(_OCCASION.search(text) or _CONDUCT.search(text) or describes_behaviour(text))


def says_typical(document: Document) -> bool:
    """Whether its text calls the ranges that it lists typical, so that they are no limits."""
    return any(_TYPICAL_RANGES.search(block.text) for block in document.blocks)
