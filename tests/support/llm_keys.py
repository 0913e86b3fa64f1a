"""The key of a recorded answer: which agent was asked, about what, and for which time.

A key is taken from the answer's fields and from the material between a request's tags. Neither the wording of a prompt
nor the name of a class is part of it.
"""

import hashlib
import json
import re
import threading
from collections import defaultdict
from dataclasses import dataclass

SECTION = re.compile(r"^<(\w+)\b[^\n]*>\n(.*?)\n</\1>", re.S | re.M)
PAGE_MARK = re.compile(r"\W+page \d+\W+")
# The first of these fields that the answer has, at any depth, tells the agent.
AGENT_BY_FIELD = {
    "relationships": "extractor",
    "reviews": "mr_refiner",
    "verdicts": "test_validator",
    "tests": "test_generator",
    "skipped": "mr_generator",
}
OPENING_WORDS = 5


@dataclass(frozen=True)
class Key:
    agent: str
    subject: tuple[str, ...]
    round: int

    @property
    def file_name(self):
        return f"{self.agent}-{digest(self.subject)[:8]}-{self.round}.json"

    def __str__(self):
        return f"round {self.round} of the {self.agent} on {'; '.join(self.subject)}"


class Keys:
    """Gives the requests of one generation their keys. A request that is sent twice keeps its round."""

    def __init__(self):
        self._rounds = defaultdict(dict)
        self._lock = threading.Lock()

    def of(self, request):
        agent = agent_of(request)
        subject = _subject(agent, request.user)
        with self._lock:
            rounds = self._rounds[agent, subject]
            return Key(agent, subject, rounds.setdefault(request.digest, len(rounds) + 1))


def digest(content):
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:12]


def agent_of(request):
    return next((agent for name, agent in AGENT_BY_FIELD.items() if name in request.answer_fields), "other")


def _subject(agent, message):
    """A document's opening and a page of variables, the requirements that are assigned, or the MRs that are shown."""
    lines = defaultdict(list)
    for tag, text in SECTION.findall(message):
        lines[tag] += text.splitlines()
    if agent == "extractor":
        opening = re.findall(r"[^\W_]+", PAGE_MARK.sub("", " ".join(lines["document"])))[:OPENING_WORDS]
        return " ".join(opening), min((line.split()[0] for line in lines["variables"]), default="")
    if agent == "mr_generator":
        task = SECTION.sub("", message)
        listed = [line.partition(": ")[0] for line in lines["requirements"] if ": " in line]
        return tuple(id for id in listed if re.search(rf"(?<![\w.-]){re.escape(id)}(?![.-]?\w)", task))
    return tuple(json.loads(line).get("scenario", "") for line in lines["mrs"]) or (message,)
