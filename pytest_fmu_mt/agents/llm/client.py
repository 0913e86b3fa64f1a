"""One exchange with the server, retried where that can help. The only module that imports openai."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

import httpx2
import openai
from pydantic import AliasPath, BaseModel, Field, ValidationError

from pytest_fmu_mt.agents.llm.endpoint import Endpoint
from pytest_fmu_mt.errors import MtError

ATTEMPTS = 6  # while the server is busy
CONNECTION_ATTEMPTS = 2  # after a time-out or a lost connection
CONNECT_TIMEOUT = 15.0
FIRST_PAUSE = 1.0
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
class ChatRequest:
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


class _Completion(BaseModel):
    """The parts of a chat completion that are used. The SDK's own type demands fields that many servers leave out."""

    message: _Message = Field(validation_alias=AliasPath("choices", 0, "message"))
    finish_reason: str | None = Field(None, validation_alias=AliasPath("choices", 0, "finish_reason"))
    input_tokens: int | None = Field(None, validation_alias=AliasPath("usage", "prompt_tokens"))
    output_tokens: int | None = Field(None, validation_alias=AliasPath("usage", "completion_tokens"))
    model: str | None = None


class _Connection(openai.DefaultHttpxClient):
    """Steers the SDK's retries of one request, which would also repeat a used-up quota and every long time-out."""

    _lost = 0
    _refused = 0

    def send(self, request: httpx2.Request, **options: Any) -> httpx2.Response:
        try:
            response = super().send(request, **options)
        except httpx2.RequestError as error:
            self._lost += 1
            if self._lost < CONNECTION_ATTEMPTS:
                raise
            raise openai.APIConnectionError(request=request) from error
        if response.is_error:
            response.headers.setdefault("retry-after", str(FIRST_PAUSE * 2**self._refused))
            self._refused += 1
            if _is_out_of_quota(response) or _is_too_long(response):
                response.headers["x-should-retry"] = "false"
        return response


class Client:
    def __init__(self, endpoint: Endpoint, timeout: float) -> None:
        endpoint.check()
        self._endpoint = endpoint
        self._address = endpoint.address
        self._timeout = timeout
        self._rejected: defaultdict[str, set[str]] = defaultdict(set)  # per model

    def send(self, call: ChatRequest) -> Reply:
        """Ask the server, and ask again without each optional parameter that it rejects."""
        while True:
            options = self._options(call)
            finished: list[openai.CallFinishedEvent] = []
            try:
                with self._connect() as sdk:
                    return self._read(self._post(sdk.with_options(on_call_finished=finished.append), call, options))
            except openai.APIStatusError as error:
                if not self._leave_out_rejected(call, options, error):
                    raise self._failure(error, call, finished[-1]) from None
            except openai.APIConnectionError as error:
                raise self._unreachable(error.__cause__ or error) from None

    def _connect(self) -> openai.OpenAI:
        endpoint = self._endpoint
        common: dict[str, Any] = {
            "api_key": endpoint.key or "none",  # the SDK insists on one, even for a local server
            "timeout": openai.Timeout(self._timeout, connect=min(self._timeout, CONNECT_TIMEOUT)),
            "max_retries": ATTEMPTS - 1,
        }
        try:
            common["http_client"] = _Connection()
            if endpoint.azure_version:
                return openai.AzureOpenAI(azure_endpoint=endpoint.url, api_version=endpoint.azure_version, **common)
            return openai.OpenAI(base_url=endpoint.url, **common)
        except (OSError, ValueError, ImportError) as error:
            # Its words are left out, as they can hold a proxy's password.
            cause = f"{type(error).__name__}; check SSL_CERT_FILE and the proxy variables"
            raise MtError(f"no connection to {self._address} can be set up ({cause})") from None

    def _options(self, call: ChatRequest) -> dict[str, Any]:
        wanted = {
            "response_format": call.schema,
            "reasoning_effort": call.effort,
            "temperature": 0 if call.effort == "none" else None,
            "max_completion_tokens": call.most_tokens,
        }
        rejected = self._rejected[call.model]
        return {name: value for name, value in wanted.items() if value is not None and name not in rejected}

    def _post(self, sdk: openai.OpenAI, call: ChatRequest, options: dict[str, Any]) -> str:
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
        message, finish_reason = completion.message, completion.finish_reason
        filtered = "stopped by the server's content filter" if finish_reason == "content_filter" else None
        return Reply(
            text=message.content or "",
            model=completion.model or "unnamed",
            truncated=finish_reason == "length",
            refusal=_excerpt(message.refusal) if message.refusal else filtered,
            input_tokens=completion.input_tokens or 0,
            output_tokens=completion.output_tokens or 0,
        )

    def _leave_out_rejected(self, call: ChatRequest, options: dict[str, Any], error: openai.APIStatusError) -> bool:
        said = error.response.text
        if error.status_code not in (400, 422) or OVERFLOW.search(said):
            return False
        blamed = str(error.param or said)
        rejected = {name for name in options if OPTIONAL[name].search(blamed)}
        self._rejected[call.model] |= rejected
        return bool(rejected)

    def _failure(self, error: openai.APIStatusError, call: ChatRequest, finished: openai.CallFinishedEvent) -> MtError:
        """Say why the server's last answer ends the call, and what to do about it."""
        status, address = error.status_code, self._address
        said = _excerpt(self._endpoint.redact(_server_message(error)))
        if status == 401:  # the server's words are left out, as they often hold part of the key
            return MtError(f"{address} did not accept the key (HTTP 401); check {self._endpoint.key_variable}")
        if _is_out_of_quota(error.response):
            return MtError(f"{address}: the account's quota is used up; a later run resumes from here")
        if _is_too_long(error.response):
            return TooLong(f"{address}: the request is too long for {call.model}: {said}", request=True)
        if status == 404:
            hint = f"check --mt-model ({call.model}) and {self._endpoint.url_variable}"
            return MtError(f"{address} answered HTTP 404 with {said}; {hint}")
        if finished.stop_reason == "retry_delay_exceeded":
            asked = error.response.headers["retry-after"][:40]
            wait = f"until {asked}" if ":" in asked else f"{asked} s"
            if milliseconds := error.response.headers.get("retry-after-ms"):
                wait = f"{milliseconds[:40]} ms"
            return MtError(f"{address} asks to wait {wait} (HTTP {status}); a later run resumes")
        if finished.stop_reason == "retries_exhausted":
            return MtError(f"{address} answered HTTP {status} {finished.attempts_sent} times, last with {said}")
        return MtError(f"{address} refused the request (HTTP {status}) with {said}")

    def _unreachable(self, error: BaseException) -> MtError:
        if isinstance(error, httpx2.TimeoutException):
            return MtError(f"{self._address} gave no answer within {self._timeout:g} s; raise --mt-llm-timeout")
        cause = self._endpoint.redact(str(error))
        return MtError(f"{self._address} cannot be reached ({cause}); --mt-provider rules needs no server")


def _is_out_of_quota(response: httpx2.Response) -> bool:
    return response.status_code == 402 or "insufficient_quota" in response.text


def _is_too_long(response: httpx2.Response) -> bool:
    return response.status_code == 413 or bool(OVERFLOW.search(response.text))


def _server_message(error: openai.APIStatusError) -> str:
    message = error.body.get("message") if isinstance(error.body, dict) else None
    return message if isinstance(message, str) else error.response.text


def _excerpt(text: str) -> str:
    if re.match(r"\s*<(!doctype|html)", text, re.I):
        return "an HTML page"
    line = " ".join(text.split())
    return f'"{line[:200]}{"..." if len(line) > 200 else ""}"'
