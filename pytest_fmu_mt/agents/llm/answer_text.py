"""Reads an answer from a model's text: forgives how it is wrapped and spelt, and never guesses at what is missing."""

from __future__ import annotations

import html
import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

import json_repair
from pydantic import ValidationError

from pytest_fmu_mt.agents.llm.job import Answer, BadAnswer

REQUEST_KEY = "request"
FAULTS_SHOWN = 5
# A fence goes with its line breaks, so that an answer that was continued in a second block joins up.
WRAPPING = re.compile(r"\A.*</think>|\n*^[ \t]*```\w*[ \t]*$\n*|[\u200b\ufeff]", re.S | re.M)
MARKDOWN_ESCAPE = re.compile(r"(\\\\)|\\([][_*{}()<>#+.!|~`=&-])")
STRAIGHT_QUOTES = str.maketrans("“”„", '"""')
ELISION = re.compile(r"[,[]\s*(\.\.\.|…)\s*[],}]")
STRING = re.compile(r'"(?:[^"\\]|\\.)*"')


class CutOff(BadAnswer):
    """The text ends before its JSON does."""


class ForAnotherRequest(BadAnswer):
    """The answer names a request, and not this one."""


def read_answer(text: str, shape: type[Answer], request: str | None = None) -> Answer:
    """The one answer in `text`. If it names a request, that must be `request`."""
    found = list(_objects(WRAPPING.sub("", text), [REQUEST_KEY, *shape.model_fields]))
    if not found:
        raise BadAnswer(f"it holds no JSON object with the keys {', '.join(shape.model_fields)}")
    if any(other != found[0] for other in found):
        raise BadAnswer(f"it holds {len(found)} different JSON objects, and must hold one")
    content, repaired = found[0]
    named = content.pop(REQUEST_KEY, request)
    if request and named != request:
        raise ForAnotherRequest(f"it answers the request {str(named)[:40]!r}, and this is {request!r}")
    schema = shape.model_json_schema()
    fitted = {key: _fitted(part, schema["properties"].get(key, {})) for key, part in content.items()}
    try:
        # A repair that misplaces a quotation mark turns part of a value into keys.
        return shape.model_validate_json(json.dumps(fitted), extra="forbid" if repaired else None)
    except ValidationError as error:
        faults = [f"{'.'.join(map(str, fault['loc'])) or 'the answer'}: {fault['msg']}" for fault in error.errors()]
        raise BadAnswer("; ".join(["it is not valid JSON"] * repaired + faults[:FAULTS_SHOWN])) from None


def _objects(text: str, keys: Iterable[str]) -> Iterator[tuple[dict[str, Any], bool]]:
    """Each outermost object that has one of `keys`, and whether it needed repair."""
    names = "|".join(keys)
    if re.search(rf"&quot;({names})&quot;", text):
        text = html.unescape(text)
    has_key = re.compile(rf"""\b({names})["'“”]?\s*:""")
    opening, end = re.compile(r"""\{\s*(["'“”„/]|\w+\s*:)"""), 0
    while start := opening.search(text, end):
        try:
            content, end = json.JSONDecoder(strict=False).raw_decode(text, start.start())
            if has_key.search(text, start.start(), end):
                yield content, False
        except RecursionError:
            raise BadAnswer("it is nested too deeply") from None
        except ValueError:
            closing = _closing(text, start.start())
            end = closing or len(text)
            if not has_key.search(text, start.start(), end):
                continue
            if not closing:
                raise CutOff("it is cut off: the text ends before its JSON object is closed") from None
            yield _repaired(text[start.start() : end], curly=start[1] in "“”„"), True


def _closing(text: str, start: int) -> int | None:
    """Where the brace at `start` is closed. Quotation marks are not trusted, since they are what is often broken."""
    depth = 0
    for brace in re.compile(r"[{}]").finditer(text, start):
        depth += 1 if brace[0] == "{" else -1
        if not depth:
            return brace.end()
    return None


def _repaired(text: str, *, curly: bool) -> dict[str, Any]:
    text = MARKDOWN_ESCAPE.sub(r"\1\2", text.translate(STRAIGHT_QUOTES) if curly else text)
    if ELISION.search(STRING.sub('""', text)):
        raise BadAnswer("it has '...' in place of entries, and must be written out in full")
    try:
        content = json_repair.loads(text)
    except (ValueError, RecursionError):
        content = None
    if not isinstance(content, dict):
        raise BadAnswer("it is not valid JSON")
    return content


def _fitted(value: Any, schema: dict[str, Any]) -> Any:
    """`value` as a model held to `schema` would have written it: with its empty parts, and text where that is due."""
    if value is None:
        return [] if schema.get("type") == "array" else None
    forms = [form for form in schema.get("anyOf", [schema]) if form.get("type") != "null"]
    form = forms[0] if len(forms) == 1 else {}
    if form.get("type") == "string" and isinstance(value, bool | list | dict):
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, list) and "items" in form:
        return [_fitted(item, form["items"]) for item in value]
    if isinstance(value, dict) and (parts := form.get("properties")):
        # Beside an unknown key, a missing one is more likely misspelt than empty.
        empty = {key: None for key, part in parts.items() if _may_be_empty(part) and value.keys() <= parts.keys()}
        return {key: _fitted(part, parts.get(key, {})) for key, part in (empty | value).items()}
    return value


def _may_be_empty(schema: dict[str, Any]) -> bool:
    return schema.get("type") == "array" or {"type": "null"} in schema.get("anyOf", ())
