"""An OpenAI-compatible server on loopback that gives scripted answers or replays a recording.

python -m tests.support.llm_server tests/recordings/loc [PORT]
"""

from __future__ import annotations

import json
import sys
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field, replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.support.llm_keys import Keys, digest

RECORDINGS = Path(__file__).parents[1] / "recordings"
LABEL = "model-written"
ENVIRONMENT = (
    "OPENAI_BASE_URL",
    "OPENAI_API_KEY",
    "OPENAI_API_VERSION",
    "AZURE_OPENAI_ENDPOINT",
    "AZURE_OPENAI_API_KEY",
    "AZURE_OPENAI_AD_TOKEN",
)


@dataclass(frozen=True)
class Request:
    body: dict
    path: str = ""
    headers: dict = field(default_factory=dict)

    @property
    def schema(self):
        return self.body.get("response_format", {}).get("json_schema", {}).get("schema", {})

    @property
    def task(self):
        """The name of the answer's schema, such as "Proposals"."""
        return self.schema.get("title", "")

    @property
    def system(self):
        return self.body["messages"][0]["content"]

    @property
    def user(self):
        return self.body["messages"][-1]["content"]

    @property
    def answer_fields(self):
        return {name for part in subschemas(self.schema) for name in part.get("properties", {})}

    @property
    def digest(self):
        """A hash of all that the model reads."""
        return digest([self.body["messages"], self.schema])

    def enumerated(self, name):
        return next((part["enum"] for part in subschemas(self.schema) if part.get("title") == name), [])


def subschemas(schema):
    yield schema
    for inner in [*schema.get("properties", {}).values(), *schema.get("anyOf", []), schema.get("items")]:
        if inner:
            yield from subschemas(inner)


@dataclass(frozen=True)
class Response:
    body: dict | str
    status: int = 200
    headers: dict = field(default_factory=dict)
    delay: float = 0.0


def completion(answer, *, model=LABEL, finish_reason="stop", refusal=None, tokens=(100, 10), delay=0.0):
    """`answer` is the model's text, or a mapping to send as JSON."""
    text = json.dumps(answer, ensure_ascii=False) if isinstance(answer, dict) else answer
    message = {"role": "assistant", "content": text, "refusal": refusal}
    usage = tokens and {"prompt_tokens": tokens[0], "completion_tokens": tokens[1], "total_tokens": sum(tokens)}
    choices = [{"index": 0, "finish_reason": finish_reason, "message": message}]
    body = {"id": "0", "object": "chat.completion", "created": 0, "model": model, "choices": choices, "usage": usage}
    return Response(body, delay=delay)


def failure(status, message, *, code=None, param=None, headers=None):
    return Response({"error": {"message": message, "code": code, "param": param}}, status, headers or {})


def script(*responses):
    """Give these in turn, and the last one from then on."""
    remaining = list(responses)
    lock = threading.Lock()

    def answer(request):
        with lock:
            return remaining.pop(0) if len(remaining) > 1 else remaining[0]

    return answer


def replay(folder):
    """Answer each request with what `folder` holds under its key."""
    keys = Keys()
    return lambda request: recorded(Path(folder), keys.of(request))


def recorded_parts(folder, key):
    """The key's own file, or else those whose subjects, one after another, make up its subject."""
    if (folder / key.file_name).is_file():
        return [folder / key.file_name]
    for end in range(1, len(key.subject)):
        first = folder / replace(key, subject=key.subject[:end]).file_name
        if first.is_file() and (rest := recorded_parts(folder, replace(key, subject=key.subject[end:]))):
            return [first, *rest]
    return []


def recorded(folder, key):
    if not (paths := recorded_parts(folder, key)):
        return failure(400, f"{key.file_name} is not in the recording: {key}")
    exchange, *later = (json.loads(path.read_bytes()) for path in paths)
    for part in later:
        for name, entries in part["answer"].items():
            before = exchange["answer"][name]
            before += [
                entry | {"number": entry["number"] + len(before)} if "number" in entry else entry for entry in entries
            ]
    finish_reason = exchange.get("finish_reason", "stop")
    return completion(exchange["answer"], model=exchange["label"], finish_reason=finish_reason, tokens=None)


class LlmServer:
    """`answer` takes a Request, and returns a Response or what `completion` takes. Use it as a context manager."""

    def __init__(self, answer, *, delay=0.0, port=0):
        self.answer = answer
        self.delay = delay
        self.requests = []
        self.rounds = 0  # calls that arrived while no other was being answered
        self.most_at_once = 0
        self._at_once = 0
        self._lock = threading.Lock()
        self._http = _HttpServer(("127.0.0.1", port), _Handler)
        self._http.respond = self._respond
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"

    @property
    def calls(self):
        return len(self.requests)

    def use(self, monkeypatch):
        """Point the provider at this server, and at no other."""
        for name in ENVIRONMENT:
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("OPENAI_BASE_URL", self.url)
        return self

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self._http.shutdown()
        self._http.server_close()

    def _respond(self, request):
        with self._lock:
            self.requests.append(request)
            self.rounds += self._at_once == 0
            self._at_once += 1
            self.most_at_once = max(self.most_at_once, self._at_once)
        try:
            answer = self.answer(request)
            response = answer if isinstance(answer, Response) else completion(answer)
            time.sleep(self.delay + response.delay)
            return response
        finally:
            with self._lock:
                self._at_once -= 1


class _HttpServer(ThreadingHTTPServer):
    request_queue_size = 64


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        headers = {name.lower(): value for name, value in self.headers.items()}
        response = self.server.respond(Request(body, self.path, headers))
        is_page = isinstance(response.body, str)
        data = (response.body if is_page else json.dumps(response.body)).encode()
        described = {"Content-Type": "text/html" if is_page else "application/json", "Content-Length": str(len(data))}
        with suppress(ConnectionError):  # the client may have stopped waiting
            self.send_response(response.status)
            for name, value in {**described, **response.headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(data)

    def log_message(self, *arguments):
        """Keep the tests' output clean."""


def main(arguments):
    if len(arguments) not in (1, 2) or not Path(arguments[0]).is_dir() or not all(map(str.isdigit, arguments[1:])):
        sys.exit(__doc__)
    port = int(arguments[1]) if arguments[1:] else 8377
    with LlmServer(replay(arguments[0]), port=port) as server, suppress(KeyboardInterrupt):
        print(f"Replaying {arguments[0]}; set OPENAI_BASE_URL={server.url}", flush=True)
        threading.Event().wait()


if __name__ == "__main__":
    main(sys.argv[1:])
