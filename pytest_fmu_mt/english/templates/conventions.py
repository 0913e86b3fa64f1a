"""What a document says of all its requirements: how fast outputs react, tolerances, and which one has priority."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from pytest_fmu_mt import units
from pytest_fmu_mt.english.templates.forms import Formula, amount
from pytest_fmu_mt.english.tokens import tokenise
from pytest_fmu_mt.traceability.finding import split_label

_SCAN = re.compile(
    r"\b(?:(?:scan|sampl\w+|cycle|task|execution|control|update) (?:time|period|interval|cycle|step)"
    r"|step size|time step"
    r"|(?:scans|scanned|sampled|samples|executes|executed|runs|updated|evaluated)\b[\w ]*? (?:every|once per))\b",
    re.I,
)
# "The cycle time is 45 min" and "the self-test runs every 24 h" are about the process, and not about the scan.
_SAMPLES = re.compile(r"\b(?:scan|sampl|step|execut|evaluat|updat|control|PLC|ECU|logic|software|task)", re.I)
_LONGEST_UNNAMED_SCAN = 1.0  # seconds
_IS_ONE_CASE = re.compile(r"(?:when|while|if)\b(?![^,]*\b(?:stated|specified|given)\b)", re.I)
_REACTION = re.compile(
    r"\b(?:(?:unless|where no|if no|when no)\b.*\b(?:stated|specified|given|otherwise)\b.*\bwithin"
    r"|(?:outputs|every output|each output|responses|reactions|controller)\b[\w ]* (?:react|respond|follow)\w* within"
    r"|(?:reaction|response) time)\b",
    re.I,
)
_TIMES = re.compile(r"\b(?:times|delays|timers|durations|timings?)\b", re.I)
_LEVELS = re.compile(r"\b(?:thresholds|switching points|limits|values|outputs|tolerances|temperatures)\b", re.I)
_TOLERATES = re.compile(r"±|\+/-|\btoleran|\baccura", re.I)
RANKS = re.compile(r"\b(?:priority|precedence|overrid(?:es|ing|den)|regardless|notwithstanding|wins|dominates)\b", re.I)
EVERY = "*"
_ALL_OTHERS = r"(?:all|any|every) (?:the )?other(?:s| requirements?)(?: (?:in|of) this \w+)?"
_WINS = r"(?:(?:shall )?(?:takes?|taking|has|have|with) (?:priority|precedence) over|(?:shall )?overrid(?:es?|ing))"
_YIELDS = r"(?:subject to|except as (?:required|stated|specified|provided) (?:by|in)|unless overridden by|except under)"


@dataclass
class Conventions:
    scan: float | None = None  # seconds
    reaction: float | None = None
    time_tolerance: Formula | None = None
    tolerances: list[Formula] = field(default_factory=list)
    accuracies: dict[str, Formula] = field(default_factory=dict)  # by output
    rate_share: float = 0

    def learn(self, sentence: str, outputs_in: Callable[[str], set[str]]) -> None:
        sentence = re.sub(r"\b(once per|every) (?=second|minute)", r"\1 1 ", sentence)
        if (said := _SCAN.search(sentence)) and (seconds := _first_time(sentence[said.end() :])):
            is_scan = seconds <= _LONGEST_UNNAMED_SCAN or _SAMPLES.search(sentence[: said.end()])
            self.scan = self.scan or (seconds if is_scan else None)
        if _IS_ONE_CASE.match(split_label(sentence)[1]):
            return
        if (said := _REACTION.search(sentence)) and (seconds := _first_time(sentence[said.end() :])):
            self.reaction = max(self.reaction or 0, seconds)
        elif _TOLERATES.search(sentence):
            self._learn_tolerances(sentence, outputs_in)

    def _learn_tolerances(self, sentence: str, outputs_in: Callable[[str], set[str]]) -> None:
        words = ""
        for token in tokenise(sentence):
            words += f" {token.text}"
            if token.amount and token.amount.unit and re.search(r"(?:±|within|tolerance of|is) \S+ ?\S*$", words):
                size = amount(token.amount.value, units.canonical(token.amount.unit))
                if _TIMES.search(words) and (size.unit == "%" or units.compatible(size.unit, "s")):
                    self.time_tolerance = self.time_tolerance or size
                elif size.unit == "%" and re.search(r"\b(?:rates?|ramps?)\b", words, re.I) and not outputs_in(words):
                    self.rate_share = max(self.rate_share, token.amount.value / 100)
                elif _LEVELS.search(sentence):
                    self.tolerances.append(size)
                elif re.search(r"\baccura|\btoleran", sentence, re.I):
                    self.accuracies |= dict.fromkeys(outputs_in(words), size)
                words = ""


def _first_time(text: str) -> float | None:
    found = next((token.amount for token in tokenise(text)[:6] if token.amount), None)
    is_time = found and found.unit and units.compatible(found.unit, "s")
    return units.to_seconds(found.value, found.unit) if found and is_time else None


class Priorities:
    """Which requirement overrides which, as far as the documents say so by id."""

    def __init__(self, ids: Sequence[str]) -> None:
        self._ids = list(ids)
        self._pairs: set[tuple[str, str]] = set()
        self._exceptions: set[tuple[str, str]] = set()  # the pairs that the lower one names itself
        self.is_vague = False  # some sentence ranks requirements in other words
        one = "(?:" + "|".join(map(re.escape, sorted(ids, key=len, reverse=True) or ["(?!)"])) + r")(?![\w-]|\.\d)"
        self._id = re.compile(rf"(?<![\w-]){one}")
        many = rf"(?:[Rr]equirements? )?{one}(?:(?:,? (?:and|or|to|through) |, | ?[–>] ?){one})*"
        self._ranking = re.compile(
            rf"(?:(?P<high>{many})|(?i:this|it)(?: requirement)?) {_WINS} (?P<low>{many}|{_ALL_OTHERS})"
        )
        self._order = re.compile(rf"(?i:.*\b(?:priority|precedence)\b.*highest first.*?)(?P<ids>{many})\.?")
        self._aside = re.compile(
            rf"[,;]? ?\(?(?:(?i:(?:and |which |(?:and )?this (?:requirement )?)?{_WINS}|regardless of|notwithstanding)"
            rf" (?P<low>{many}|{_ALL_OTHERS})|(?i:{_YIELDS}) (?P<high>{many})"
            rf"|(?i:unless|except (?:when|while|where)) (?P<other>{many}) appl(?:y|ies))\)?(?:,(?= ))?"
        )

    def without_ranking(self, sentence: str, own: str = "") -> str:
        """Learn what a sentence of the requirement `own` says of priority, and give the rest of it."""
        parts = re.split(r"; |,? and (?=\S+ (?:takes|has|overrides) )", sentence.strip("(). "))
        if all(found := [self._ranking.fullmatch(part) for part in parts]):
            for match in filter(None, found):
                self._add(self._listed(match["high"]) if match["high"] else [own], self._listed(match["low"]))
            return ""
        if order := self._order.fullmatch(sentence):
            ids = self._listed(order["ids"])
            self._pairs |= {(high, low) for index, high in enumerate(ids) for low in ids[index + 1 :]}
            return ""
        for match in self._aside.finditer(sentence) if own else ():
            if match["low"]:
                self._add([own], self._listed(match["low"]))
            else:
                self._add(higher := self._listed(match["high"] or match["other"]), [own])
                self._exceptions |= {(high, own) for high in higher}
        return self._aside.sub(lambda match: "," * (match[0].endswith(",") and match.start() > 0), sentence).strip()

    def _add(self, higher: Sequence[str], lower: Sequence[str]) -> None:
        self._pairs |= {(high, low) for high in higher for low in lower if high != low}

    def _listed(self, text: str) -> list[str]:
        ids = self._id.findall(text)
        for first, joint, last in zip(ids, self._id.split(text)[1:], ids[1:], strict=False):
            if joint.strip() in ("to", "through", "–"):
                ids += self._ids[self._ids.index(first) + 1 : self._ids.index(last)]
        return ids or [EVERY]

    def beats(self, high: str, low: str) -> bool:
        if low in set(self._below(high)):
            return True
        return (high, EVERY) in self._pairs and (low, EVERY) not in self._pairs and high not in set(self._below(low))

    def is_exception(self, high: str, low: str) -> bool:
        return (high, low) in self._exceptions

    def _below(self, high: str) -> Iterator[str]:
        seen, pending = {high}, [high]
        while pending:
            current = pending.pop()
            found = {low for above, low in self._pairs if above == current} - seen
            seen |= found
            pending += found
            yield from found
