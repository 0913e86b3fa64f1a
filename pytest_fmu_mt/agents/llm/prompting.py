"""The text of a request. It depends on content alone, so that equal work gives equal requests."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import groupby
from string import Template

from pytest_fmu_mt.agents.llm import answers
from pytest_fmu_mt.agents.llm.selection import Corpus, Index, Passage, Room, is_observable, most_relevant
from pytest_fmu_mt.agents.provider import Brief
from pytest_fmu_mt.documents import to_markdown
from pytest_fmu_mt.model.variables import Interface, Value, Variable
from pytest_fmu_mt.relations.kinds import KINDS, Kind, Option
from pytest_fmu_mt.relations.mr import Plain, Requirement
from pytest_fmu_mt.relations.signals import PATTERNS

TAGS = (
    "document",
    "variables",
    "system",
    "requirements",
    "relationships",
    "existing",
    "weak_spots",
    "problems",
    "mrs",
    "earlier_answer",
)
OWN_TAG = re.compile(rf"<(?=/?({'|'.join(TAGS)})\b)", re.I)
MOST_RELATIONSHIPS = 2_000  # characters
LONGEST_QUOTE = 200  # characters; the document is there for the middle of a longer one
COMMON_FROM = 4  # an option that this many kinds share is explained once


@dataclass(frozen=True)
class View:
    """The share of the brief that one call sees: all of it, unless that is too much."""

    text: str
    variables: Sequence[Variable]
    requirements: Sequence[Requirement] = ()

    def schema(self, root: type[answers.Root]) -> type[answers.Root]:
        return answers.enumerated(
            root,
            Settable=[variable.name for variable in self.variables if variable.settable],
            Observable=[variable.name for variable in self.variables if is_observable(variable)],
            RequirementId=[requirement.id for requirement in self.requirements],
            KindName=[kind.name for kind in offered_kinds()],
            KindOptionName=sorted({name for kind in offered_kinds() for name in kind.options}),
            ChangeOptionName=["pattern", *sorted({key for pattern in PATTERNS.values() for key in pattern.keys})],
        )


class Briefing:
    """What the agents after the extractor are shown, and the names that their answers may use."""

    def __init__(self, brief: Brief) -> None:
        self.corpus = Corpus(brief.documents, brief.interface)
        self.interface = brief.interface
        self._extraction = brief.extraction
        self._requirements = brief.extraction.requirements
        self._index = Index([requirement.quote for requirement in self._requirements])

    def cited_by(self, written: Iterable[Plain]) -> list[Requirement]:
        cited = {name for mr in written for name in mr.get("requirements") or ()}
        return [requirement for requirement in self._requirements if requirement.id in cited]

    def view(self, focus: Sequence[Requirement], room: Room, also: str = "") -> View:
        """What bears on the requirements in `focus`, and on the text `also`."""
        quotes = [requirement.quote for requirement in focus]
        query = " ".join([*quotes, also])
        variables = self.corpus.variables_for(query, room)
        requirements = self._requirements_around(focus, query, room)
        links = [f"{link.cause} -> {link.effect}: {link.statement}" for link in self._extraction.relationships]
        passages = self.corpus.passages_for(quotes, room)
        is_whole = len(passages) == len(self.corpus.passages)
        listed = [requirement_line(requirement, abridged=is_whole) for requirement in requirements]
        is_abridged = listed != list(map(requirement_line, requirements))
        text = message(
            documents_section(passages, self.corpus.passages),
            section("system", filter(None, [self._extraction.summary, _step_line(self.interface)])),
            variables_section(variables, len(self.corpus.variables)),
            section("requirements", listed, "[...] stands for words that are in the document" if is_abridged else ""),
            section(
                "relationships",
                most_relevant(links, query, min(room.characters // 10, MOST_RELATIONSHIPS)),
                "a first reading; the document wins",
            ),
        )
        return View(text, variables, requirements)

    def variables_view(self, query: str, room: Room) -> View:
        variables = self.corpus.variables_for(query, room)
        return View(variables_section(variables, len(self.corpus.variables)), variables)

    def _requirements_around(self, focus: Sequence[Requirement], query: str, room: Room) -> list[Requirement]:
        chosen = {requirement.id: requirement for requirement in focus}
        for position in self._index.ranking(query):
            if len(chosen) >= room.requirements:
                break
            chosen.setdefault(self._requirements[position].id, self._requirements[position])
        order = {requirement.id: position for position, requirement in enumerate(self._requirements)}
        return sorted(chosen.values(), key=lambda requirement: order.get(requirement.id, len(order)))


def prompt(name: str, **fields: object) -> str:
    text = (files(__package__) / "prompts" / f"{name}.txt").read_text(encoding="utf-8")
    return Template(text).substitute(fields).strip()


@cache
def relations_guide() -> str:
    return prompt("relations", catalogue=catalogue(), patterns=_patterns())


def _patterns() -> str:
    """The patterns beyond a plain step, each with the options that it adds."""
    plain = PATTERNS["step"].keys
    own = {name: [f"`{key}`" for key in pattern.keys if key not in plain] for name, pattern in PATTERNS.items()}
    return ", ".join(
        name + (f" ({', '.join(keys)})" if keys else "")
        for name, keys in own.items()
        if name not in ("step", "constant")
    )


def offered_kinds() -> list[Kind]:
    """The kinds that a document alone can call for."""
    return [KINDS[name] for name in sorted(KINDS) if not KINDS[name].reads_a_log]


def catalogue() -> str:
    kinds = offered_kinds()
    uses = Counter(entry for kind in kinds for entry in kind.options.items())
    common = [entry for entry, count in uses.items() if count >= COMMON_FROM]
    shared = "; ".join(f"`{name}` ({_option_help(option)})" for name, option in common)
    return "\n".join([*(_kind_line(kind, common) for kind in kinds), "", f"Where not explained above: {shared}."])


def section(tag: str, lines: Iterable[str], note: str = "") -> str:
    """The lines between tags that nothing in them can close; nothing if there are none."""
    body = OWN_TAG.sub("&lt;", "\n".join(lines))
    return f"<{tag}{f' note={json.dumps(note, ensure_ascii=False)}' if note else ''}>\n{body}\n</{tag}>" if body else ""


def message(*sections: str) -> str:
    return "\n\n".join(filter(None, sections))


def documents_section(shown: Sequence[Passage], whole: Sequence[Passage]) -> str:
    note = "" if len(shown) == len(whole) else "excerpts of a longer text"
    return message(
        *(
            section("document", [to_markdown([block for passage in group for block in passage.blocks]).strip()], note)
            for _, group in groupby(shown, lambda passage: passage.document)
        )
    )


def variables_section(shown: Sequence[Variable], total: int) -> str:
    note = "" if len(shown) == total else f"{len(shown)} of the FMU's {total}"
    return section("variables", map(_variable_line, shown), note)


def requirement_line(requirement: Requirement, *, abridged: bool = False) -> str:
    quote = requirement.quote
    if abridged and len(quote) > LONGEST_QUOTE:
        quote = f"{quote[:90].rsplit(' ', 1)[0]} [...] {quote[-40:].split(' ', 1)[-1]}"
    return f"{requirement.id}: {quote}"


def _step_line(interface: Interface) -> str:
    if interface.fixed_step:
        return f"The FMU's step is fixed at {interface.fixed_step:g} s; no time may lie between 0 and that."
    return f"The FMU's step is {interface.default_step_size:g} s." if interface.default_step_size else ""


def relation_line(written: Plain, keys: Iterable[str], **more: object) -> str:
    shown = {**more, **{key: written.get(key) for key in keys}}
    return json.dumps({key: entry for key, entry in shown.items() if entry}, ensure_ascii=False, default=str)


def _kind_line(kind: Kind, common: Sequence[tuple[str, Option]]) -> str:
    options = [
        f"`{name}`{'*' * option.required}" + ("" if (name, option) in common else f" ({_option_help(option)})")
        for name, option in kind.options.items()
    ]
    default = f" Default tolerance: {kind.default_tolerance:.0%}." if kind.default_tolerance else ""
    return f"- {kind.name}: {kind.help}{default}\n  Options: {', '.join(options) or 'none'}"


def _option_help(option: Option) -> str:
    return f"{' | '.join(option.choices)}; {option.help}" if option.choices else option.help


def _variable_line(variable: Variable) -> str:
    ends = (variable.minimum, variable.maximum)
    fixed = variable.causality == "parameter" and not variable.settable
    terms = [f'"{term}"' for term in (variable.spec_name, *variable.terms) if term]
    facts = [
        "read-only parameter" if fixed else variable.causality,
        variable.type != "real" and variable.type,
        " | ".join(f"{item} = {number}" for item, number in variable.items.items()),
        variable.unit and f"in {variable.unit}",
        ends != (None, None) and f"range [{', '.join(map(_number, ends))}]",
        variable.nominal is not None and f"nominal {_number(variable.nominal)}",
        variable.settable and variable.nominal is None and f"start {_number(variable.start)}",
        variable.setpoint and "set-point",
        variable.alias_of and f"same as {variable.alias_of}",
        terms and f"in the document {' or '.join(terms)}",
    ]
    description = " ".join(variable.description.split())
    return f"{variable.name} ({', '.join(str(fact) for fact in facts if fact)}) {description}".rstrip()


def _number(value: Value | None) -> str:
    return json.dumps(value, ensure_ascii=False) if value is None or isinstance(value, str) else f"{value:.10g}"
