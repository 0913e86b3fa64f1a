"""What a server sends back, in the forms that servers really use: a completion, or a failure."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass
from typing import Any

from pydantic import AliasChoices, AliasPath, BaseModel, Field

OVERFLOW = re.compile(r"context[_ ](length|size|window)|(request|prompt|input) (is )?too (large|long)", re.I)
CONTEXT_SIZES = [2**power for power in range(9, 21)]
TEMPLATE_TOKENS = 8  # by which a cut prompt's count may miss the size of the context
SMALLEST_COUNT = 2_000  # below any default context: a server that does not count gives such placeholders


class _Part(BaseModel):
    type: str = "text"
    text: str = ""


class _Message(BaseModel):
    content: str | list[_Part] | None = None
    reasoning: Any = Field(None, validation_alias=AliasChoices("reasoning_content", "reasoning"))
    refusal: str | None = None

    @property
    def text(self) -> str:
        parts = self.content if isinstance(self.content, list) else [_Part(text=self.content or "")]
        content = "".join(part.text for part in parts if part.type in ("text", "output_text"))
        return self.reasoning if not content.strip() and isinstance(self.reasoning, str) else content


class Completion(BaseModel):
    """The parts of a chat completion that are used. The SDK's own type demands fields that many servers leave out."""

    message: _Message = Field(validation_alias=AliasPath("choices", 0, "message"))
    finish_reason: str | None = Field(None, validation_alias=AliasPath("choices", 0, "finish_reason"))
    input_tokens: int | None = Field(None, validation_alias=AliasPath("usage", "prompt_tokens"))
    output_tokens: int | None = Field(None, validation_alias=AliasPath("usage", "completion_tokens"))
    model: str | None = None

    def read_only_part_of(self, prompt: str) -> bool:
        """Whether the server counted too few tokens for `prompt`. A word takes one at least, and punctuation too."""
        count = self.input_tokens or 0
        if any(abs(count - size) <= TEMPLATE_TOKENS for size in CONTEXT_SIZES):
            return count < len(re.findall(r"\w+|[^\w\s]+", prompt))
        return SMALLEST_COUNT <= count < len(prompt.split())


@dataclass
class Rejection(Exception):
    """A server's answer that is an error, whether its HTTP status or its body says so."""

    status: int
    body: str
    retry_after: str = ""  # the header, in seconds or as a date
    wait_too_long: bool = False

    @classmethod
    def inside(cls, body: str) -> Rejection | None:
        """The error that came with status 200, if any."""
        if not (error := _error_in(body)):
            return None
        code = str(error.get("code"))
        unnumbered = 429 if re.search(r"rate.?limit", str(error), re.I) else 400
        return cls(int(code) if re.fullmatch(r"[45]\d\d", code) else unnumbered, json.dumps({"error": error}))

    @property
    def message(self) -> str:
        message = _error_in(self.body).get("message")
        return message if isinstance(message, str) else self.body

    @property
    def blame(self) -> str:
        """The text in which to look for the parameter that was refused."""
        return str(_error_in(self.body).get("param") or self.body)

    @property
    def out_of_quota(self) -> bool:
        return self.status == 402 or "insufficient_quota" in self.body

    @property
    def too_long(self) -> bool:
        return self.status == 413 or bool(OVERFLOW.search(self.body))

    @property
    def passing(self) -> bool:
        """Whether the same request may succeed in a minute."""
        busy = self.status in (408, 429) or self.status >= 500
        return busy and not (self.out_of_quota or self.too_long or self.wait_too_long)


def _error_in(body: str) -> dict[str, Any]:
    try:
        content = json.loads(body)
    except (ValueError, RecursionError):
        return {}
    match content:
        case {"error": str(message)} if message:
            return {"message": message}
        case {"error": dict(error)} | [{"error": dict(error)}] | {"choices": [{"error": dict(error)}]}:
            return error
        case {"choices": [{"finish_reason": "error"}]}:
            return {"code": 502, "message": "the answer broke off"}
    return {}
