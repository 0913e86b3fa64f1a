"""One exchange with the server, retried where that can help. The only module that imports openai."""

from __future__ import annotations

import json
import re
import time
from collections import defaultdict
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import Any

import openai
from pydantic import BaseModel, Field, ValidationError

from pytest_fmu_mt.agents.llm.endpoint import Endpoint
from pytest_fmu_mt.errors import MtError

ATTEMPTS = 6  # while the server is busy
CONNECTION_ATTEMPTS = 2  # after a time-out or a lost connection
CONNECT_TIMEOUT = 15.0
FIRST_PAUSE = 1.0
LONGEST_PAUSE = 120.0
# The optional parameters, each with how servers word their refusal of it.
OPTIONAL = {
    "reasoning_effort": re.compile(r"reasoning[_. ]?effort|support (thinking|reasoning)", re.I),
    "temperature": re.compile(r"temperature", re.I),
    "max_completion_tokens": re.compile(r"max_completion_tokens", re.I),
    "response_format": re.compile(r"response_format|json_schema|structured output", re.I),
}
OVERFLOW = re.compile(r"context[_ ](length|size|window)|(request|prompt|input) (is )?too (large|long)", re.I)


class TooLong(MtError):
    """The request or its answer did not fit; less work a call may."""

    def __init__(self, message: str, *, request: bool) -> None:
        super().__init__(message)
        self.request = request


@dataclass(frozen=True)
class Call:
    model: str
    effort: str
    system: str
    user: str
    schema: type[BaseModel]
    most_tokens: int | None = None


@dataclass(frozen=True)
class Reply:
    text: str
    model: str
    truncated: bool
    refusal: str | None
    input_tokens: int
    output_tokens: int


class _Message(BaseModel):
    content: str | None = None
    refusal: str | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Tokens(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    model: str | None = None
    usage: _Tokens | None = None


class Client:
    def __init__(self, endpoint: Endpoint, timeout: float) -> None:
        endpoint.check()
        self._endpoint = endpoint
        self._address = endpoint.address
        self._timeout = timeout
        self._rejected: defaultdict[str, set[str]] = defaultdict(set)  # per model

    def send(self, call: Call) -> Reply:
        failures = 0
        with self._connect() as sdk:
            while True:
                options = self._options(call)
                try:
                    return self._read(self._post(sdk, call, options))
                except openai.APIStatusError as error:
                    if self._leave_out_rejected(call, options, error):
                        continue
                    failures += 1
                    time.sleep(self._pause_after(error, call, failures))
                except openai.APIConnectionError as error:
                    failures += 1
                    if failures >= CONNECTION_ATTEMPTS:
                        raise self._unreachable(error) from None
                    time.sleep(FIRST_PAUSE)

    def _connect(self) -> openai.OpenAI:
        endpoint = self._endpoint
        common: dict[str, Any] = {
            "api_key": endpoint.key or "none",  # the SDK insists on one, even for a local server
            "timeout": openai.Timeout(self._timeout, connect=min(self._timeout, CONNECT_TIMEOUT)),
            "max_retries": 0,  # its own retries also repeat what cannot succeed, such as an exhausted quota
        }
        try:
            if endpoint.azure_version:
                return openai.AzureOpenAI(azure_endpoint=endpoint.url, api_version=endpoint.azure_version, **common)
            return openai.OpenAI(base_url=endpoint.url, **common)
        except (OSError, ValueError, ImportError) as error:
            # Its words are left out, as they can hold a proxy's password.
            cause = f"{type(error).__name__}; check SSL_CERT_FILE and the proxy variables"
            raise MtError(f"no connection to {self._address} can be set up ({cause})") from None

    def _options(self, call: Call) -> dict[str, Any]:
        wanted = {
            "response_format": call.schema,
            "reasoning_effort": call.effort,
            "temperature": 0 if call.effort == "none" else None,
            "max_completion_tokens": call.most_tokens,
        }
        rejected = self._rejected[call.model]
        return {name: value for name, value in wanted.items() if value is not None and name not in rejected}

    def _post(self, sdk: openai.OpenAI, call: Call, options: dict[str, Any]) -> str:
        system = call.system
        if "response_format" not in options:
            system += f"\n\nAnswer with JSON alone, to this schema:\n{json.dumps(call.schema.model_json_schema())}"
        # The raw response still has the text and the token counts when the answer is cut off or malformed.
        response = sdk.chat.completions.with_raw_response.parse(
            model=call.model,
            messages=[{"role": "system", "content": system}, {"role": "user", "content": call.user}],
            **options,
        )
        return self._endpoint.redact(response.http_response.text)

    def _read(self, body: str) -> Reply:
        try:
            completion = _Completion.model_validate_json(body)
        except ValidationError:
            raise MtError(
                f"{self._address} answered with {_excerpt(body)}, not a chat completion; "
                f"check {self._endpoint.url_variable} (it usually ends in /v1) and any proxy's login"
            ) from None
        choice, tokens = completion.choices[0], completion.usage or _Tokens()
        filtered = "stopped by the server's content filter" if choice.finish_reason == "content_filter" else None
        return Reply(
            text=choice.message.content or "",
            model=completion.model or "unnamed",
            truncated=choice.finish_reason == "length",
            refusal=_excerpt(choice.message.refusal) if choice.message.refusal else filtered,
            input_tokens=tokens.prompt_tokens or 0,
            output_tokens=tokens.completion_tokens or 0,
        )

    def _leave_out_rejected(self, call: Call, options: dict[str, Any], error: openai.APIStatusError) -> bool:
        said = error.response.text
        if error.status_code not in (400, 422) or OVERFLOW.search(said):
            return False
        blamed = str(error.param or said)
        rejected = {name for name in options if OPTIONAL[name].search(blamed)}
        self._rejected[call.model] |= rejected
        return bool(rejected)

    def _pause_after(self, error: openai.APIStatusError, call: Call, failures: int) -> float:
        """How long to wait before the next attempt; raises if there should be none."""
        status, address = error.status_code, self._address
        said = _excerpt(self._endpoint.redact(_server_message(error)))
        if status == 401:  # the server's words are left out, as they often hold part of the key
            raise MtError(f"{address} did not accept the key (HTTP 401); check {self._endpoint.key_variable}") from None
        if status == 402 or "insufficient_quota" in error.response.text:
            raise MtError(f"{address}: the account's quota is used up; a later run resumes from here") from None
        if status == 413 or OVERFLOW.search(error.response.text):
            raise TooLong(f"{address}: the request is too long for {call.model}: {said}", request=True) from None
        if status == 404:
            hint = f"check --mt-model ({call.model}) and {self._endpoint.url_variable}"
            raise MtError(f"{address} answered HTTP 404 with {said}; {hint}") from None
        if status not in (408, 409, 429) and status < 500:
            raise MtError(f"{address} refused the request (HTTP {status}) with {said}") from None
        pause = _asked_pause(error) or FIRST_PAUSE * 2.0 ** (failures - 1)
        if pause > LONGEST_PAUSE:
            raise MtError(f"{address} asks to wait {pause:.0f} s (HTTP {status}); a later run resumes") from None
        if failures >= ATTEMPTS:
            raise MtError(f"{address} answered HTTP {status} {failures} times, last with {said}") from None
        return pause

    def _unreachable(self, error: openai.APIConnectionError) -> MtError:
        if isinstance(error, openai.APITimeoutError):
            return MtError(f"{self._address} gave no answer within {self._timeout:g} s; raise --mt-llm-timeout")
        cause = self._endpoint.redact(str(error.__cause__ or error))
        return MtError(f"{self._address} cannot be reached ({cause}); --mt-provider rules needs no server")


def _server_message(error: openai.APIStatusError) -> str:
    message = error.body.get("message") if isinstance(error.body, dict) else None
    return message if isinstance(message, str) else error.response.text


def _asked_pause(error: openai.APIStatusError) -> float | None:
    """Retry-After holds seconds or a date."""
    asked = error.response.headers.get("retry-after", "")
    if re.fullmatch(r"\d+(\.\d+)?", asked):
        return float(asked)
    try:
        return max(parsedate_to_datetime(asked).timestamp() - time.time(), 0.0)
    except ValueError:
        return None


def _excerpt(text: str) -> str:
    if re.match(r"\s*<(!doctype|html)", text, re.I):
        return "an HTML page"
    line = " ".join(text.split())
    return f'"{line[:200]}{"..." if len(line) > 200 else ""}"'
