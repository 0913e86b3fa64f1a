"""One call to the server, retried where that can help. The only module that imports openai."""

from __future__ import annotations

import json
import re
import time
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

import httpx2
import openai
from pydantic import BaseModel, ValidationError

from pytest_fmu_mt.agents.llm.endpoint import Endpoint
from pytest_fmu_mt.agents.llm.replies import Completion, Rejection
from pytest_fmu_mt.errors import MtError

# The SDK's own retries are over within seconds. These pauses, between its series, outlast a quota per minute.
PAUSES = (5.0, 20.0, 40.0)
CONNECT_TIMEOUT = 15.0
# The optional parameters, each with how servers word their refusal of it. The first that fits is blamed.
OPTIONAL = {
    "temperature": re.compile(r"temperature", re.I),
    "max_completion_tokens": re.compile(r"max_completion_tokens", re.I),
    "response_format": re.compile(r"response_format|json_schema|structured output", re.I),
    "reasoning_effort": re.compile(r"reasoning|thinking|effort", re.I),
}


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
    effort_refused: bool


class Client:
    def __init__(self, endpoint: Endpoint, timeout: float) -> None:
        endpoint.check()
        self._endpoint = endpoint
        self._address = endpoint.address
        self._timeout = timeout
        self._refused: defaultdict[tuple[str, str], set[str]] = defaultdict(set)  # parameters, per model and effort
        self._unguided: set[str] = set()  # models whose server ignores `response_format`

    def send(self, call: ChatRequest) -> Reply:
        """Ask the server; ask again after a pause while it is busy, and without each parameter that it refuses."""
        pauses = list(PAUSES)
        while True:
            options = self._options(call)
            try:
                return self._post(call, options)
            except Rejection as rejection:
                if refused := _refused_parameter(rejection, options):
                    self._refused[call.model, call.effort].add(refused)
                elif rejection.passing and pauses:
                    asked = rejection.retry_after
                    time.sleep(max(pauses.pop(0), int(asked) if asked.isdecimal() else 0))
                else:
                    raise self._failure(rejection, call) from None

    def show_schema_to(self, model: str) -> None:
        """Put the schema into this model's prompts from now on."""
        self._unguided.add(model)

    def _connect(self) -> openai.OpenAI:
        endpoint = self._endpoint
        key = endpoint.key or "none"  # the SDK insists on one, even for a local server
        common: dict[str, Any] = {"timeout": openai.Timeout(self._timeout, connect=min(self._timeout, CONNECT_TIMEOUT))}
        try:
            if endpoint.on_this_machine:  # given a transport, the client takes no proxy from the environment
                common["http_client"] = openai.DefaultHttpxClient(transport=httpx2.HTTPTransport())
            if not endpoint.azure_version:
                return openai.OpenAI(base_url=endpoint.url, api_key=key, **common)
            common["azure_ad_token" if endpoint.has_azure_token else "api_key"] = key
            return openai.AzureOpenAI(azure_endpoint=endpoint.url, api_version=endpoint.azure_version, **common)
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
        refused = self._refused[call.model, call.effort]
        return {name: value for name, value in wanted.items() if value is not None and name not in refused}

    def _post(self, call: ChatRequest, options: dict[str, Any]) -> Reply:
        system = call.system
        if "response_format" not in options or call.model in self._unguided:
            system += f"\n\nAnswer with JSON alone, to this schema:\n{json.dumps(call.schema.model_json_schema())}"
        finished: list[openai.CallFinishedEvent] = []
        try:
            with self._connect() as sdk:
                # The raw response still has the text and the token counts when the answer is cut off or malformed.
                response = sdk.with_options(on_call_finished=finished.append).chat.completions.with_raw_response.parse(
                    model=call.model,
                    messages=[{"role": "system", "content": system}, {"role": "user", "content": call.user}],
                    **options,
                )
        except openai.APIStatusError as error:
            raise Rejection(
                error.status_code,
                self._endpoint.redact(error.response.text),
                error.response.headers.get("retry-after", "")[:40],
                wait_too_long=finished[-1].stop_reason == "retry_delay_exceeded",
            ) from None
        except openai.APIConnectionError as error:
            raise self._unreachable(error) from None
        completion = self._completion(self._endpoint.redact(response.http_response.text))
        if completion.read_only_part_of(f"{system} {call.user}"):
            raise MtError(
                f"{self._address} cut the prompt of {len(system + call.user):,} characters to "
                f"{completion.input_tokens:,} tokens, so its answer is not used; give {call.model} a context of "
                "32,000 tokens or more (Ollama: OLLAMA_CONTEXT_LENGTH), or try --mt-small-model"
            )
        return _reply(completion, effort_refused="reasoning_effort" not in options)

    def _completion(self, body: str) -> Completion:
        if rejection := Rejection.inside(body):
            raise rejection
        try:
            return Completion.model_validate_json(body)
        except ValidationError:
            raise MtError(
                f"{self._address} answered with {_excerpt(body)}, not a chat completion; "
                f"check {self._endpoint.url_variable} (it usually ends in /v1) and any proxy's login"
            ) from None

    def _failure(self, rejection: Rejection, call: ChatRequest) -> MtError:
        """Say why the server's last answer ends the call, and what to do about it."""
        status, address, said = rejection.status, self._address, _excerpt(rejection.message)
        if status == 401:  # the server's words are left out, as they often hold part of the key
            return MtError(f"{address} did not accept the key (HTTP 401); check {self._endpoint.key_variable}")
        if rejection.out_of_quota:
            return MtError(f"{address}: the account's quota is used up; a later run resumes from here")
        if rejection.too_long:
            return TooLong(f"{address}: the request is too long for {call.model}: {said}", request=True)
        if status == 404:
            hint = f"check --mt-model ({call.model}) and {self._endpoint.url_variable}"
            return MtError(f"{address} answered HTTP 404 with {said}; {hint}")
        if rejection.wait_too_long:
            asked = rejection.retry_after
            wait = f"until {asked}" if ":" in asked else f"{asked} s" if asked else "over two minutes"
            return MtError(f"{address} asks to wait {wait} (HTTP {status}); a later run resumes")
        if rejection.passing:
            return MtError(f"{address} answered HTTP {status} for over a minute, last with {said}; a later run resumes")
        return MtError(f"{address} refused the request (HTTP {status}) with {said}")

    def _unreachable(self, error: openai.APIConnectionError) -> MtError:
        if isinstance(error, openai.APITimeoutError) and not isinstance(error.__cause__, httpx2.ConnectTimeout):
            return MtError(f"{self._address} gave no answer within {self._timeout:g} s; raise --mt-llm-timeout")
        cause = self._endpoint.redact(str(error.__cause__ or error))
        return MtError(f"{self._address} cannot be reached ({cause}); --mt-provider files or rules needs no server")


def _refused_parameter(rejection: Rejection, options: dict[str, Any]) -> str | None:
    if rejection.status not in (400, 422) or rejection.too_long:
        return None
    # Models that always reason refuse `none` in words of their own, so it is the suspect when nothing is named.
    suspect = "reasoning_effort" if options.get("reasoning_effort") == "none" else None
    return next(
        (name for name, words in OPTIONAL.items() if name in options and words.search(rejection.blame)), suspect
    )


def _reply(completion: Completion, *, effort_refused: bool) -> Reply:
    message, finish_reason = completion.message, completion.finish_reason
    filtered = "stopped by the server's content filter" if finish_reason == "content_filter" else None
    return Reply(
        text=message.text,
        model=completion.model or "unnamed",
        truncated=finish_reason == "length",
        refusal=_excerpt(message.refusal) if message.refusal else filtered,
        input_tokens=completion.input_tokens or 0,
        output_tokens=completion.output_tokens or 0,
        effort_refused=effort_refused,
    )


def _excerpt(text: str) -> str:
    if re.match(r"\s*<(!doctype|html)", text, re.I):
        return "an HTML page"
    line = " ".join(text.split())
    return f'"{line[:200]}{"..." if len(line) > 200 else ""}"'
