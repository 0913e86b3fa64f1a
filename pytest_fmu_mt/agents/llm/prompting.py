"""The text of a request. It depends on content alone, so that equal work gives equal requests."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from itertools import groupby
from string import Template

from pytest_fmu_mt.agents.llm.selection import Passage
from pytest_fmu_mt.documents import to_markdown
from pytest_fmu_mt.model.variables import Value, Variable
from pytest_fmu_mt.relations.kinds import KINDS, Kind, Option
from pytest_fmu_mt.relations.mr import Plain, Requirement

TAGS = ("document", "variables", "system", "requirements", "relationships", "existing", "weak_spots", "problems", "mrs")
OWN_TAG = re.compile(rf"<(?=/?({'|'.join(TAGS)})\b)", re.I)
COMMON_FROM = 4  # an option that this many kinds share is explained once


def prompt(name: str, **fields: object) -> str:
    text = (files(__package__) / "prompts" / f"{name}.txt").read_text(encoding="utf-8")
    return Template(text).substitute(fields).strip()


@cache
def relations_guide() -> str:
    return prompt("relations", catalogue=catalogue())


def catalogue() -> str:
    kinds = [KINDS[name] for name in sorted(KINDS)]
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


def documents(shown: Sequence[Passage], whole: Sequence[Passage]) -> str:
    note = "" if len(shown) == len(whole) else "excerpts of a longer text"
    return message(
        *(
            section("document", [to_markdown([block for passage in group for block in passage.blocks]).strip()], note)
            for _, group in groupby(shown, lambda passage: passage.document)
        )
    )


def variables(shown: Sequence[Variable], total: int) -> str:
    note = "" if len(shown) == total else f"{len(shown)} of the FMU's {total}"
    return section("variables", map(_variable_line, shown), note)


def requirement_line(requirement: Requirement) -> str:
    return f"{requirement.id}: {requirement.quote}"


def relation_line(relation: Plain, keys: Iterable[str], **more: object) -> str:
    shown = {**more, **{key: relation.get(key) for key in keys}}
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
        variable.spec_name and f'in the document "{variable.spec_name}"',
    ]
    description = " ".join(variable.description.split())
    return f"{variable.name} ({', '.join(str(fact) for fact in facts if fact)}) {description}".rstrip()


def _number(value: Value | None) -> str:
    return json.dumps(value, ensure_ascii=False) if value is None or isinstance(value, str) else f"{value:.10g}"
