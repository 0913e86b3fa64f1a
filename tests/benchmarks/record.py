"""Make a scenario's relations from its recorded answers, and record those that are missing.

    [OPENAI_BASE_URL=... OPENAI_API_KEY=...] python -m tests.benchmarks.record loc
    python -m tests.benchmarks.record loc --renew --exchange FOLDER
    python -m tests.benchmarks.record --prompts

What the recording already holds is not asked again, so an interrupted run resumes.
With --exchange, each missing answer is asked for by a file in FOLDER; save the answer beside it and run again.
"""

import argparse
import json
import os
import re
import shutil
import sys
import tempfile
import urllib.error
import urllib.request
from pathlib import Path

from pytest_fmu_mt.agents.llm.prompting import prompt
from pytest_fmu_mt.files import read_text
from tests.support.llm_keys import Keys, agent_of
from tests.support.llm_server import LABEL, RECORDINGS, Response, completion, failure, recorded, recorded_parts
from tests.support.models import EXAMPLE, MODELS, TEST_MODELS
from tests.support.scenarios import SCENARIOS, SNAPSHOT, GenerationFailed, generate, snapshot

PATIENCE = 3600.0


class Recorder:
    """Answers from the recording, after filling its gaps from the upstream server, if there is one.

    With `renew`, an answer that was given to another wording of its prompt counts as a gap.
    """

    def __init__(self, folder, upstream=None, label=LABEL, *, renew=False, exchange=None):
        self._folder = folder
        self._upstream = upstream and upstream.rstrip("/")
        self._label = label
        self._renew = renew
        self._files = exchange
        self.waiting = []  # the requests in `exchange` that have no answer
        self._keys = Keys()
        self._asked = {}

    def __call__(self, request):
        key = self._keys.of(request)
        path = self._folder / key.file_name
        parts = recorded_parts(self._folder, key)
        outdated = any(_prompt_hash(part) != request.digest for part in parts)
        if (self._upstream or self._files) and (not parts or (self._renew and outdated)):
            response = self._from_file(request) if self._files else self._forward(request)
            if response.status != 200 or isinstance(response.body, str):
                return response
            choice = response.body["choices"][0]
            if choice["message"].get("refusal"):
                return response
            self._folder.mkdir(parents=True, exist_ok=True)
            path.write_text(self._exchange(key, request, choice), encoding="utf-8")
        self._asked |= dict.fromkeys(recorded_parts(self._folder, key), request.digest)
        return recorded(self._folder, key)

    @property
    def outdated(self):
        """The answers of this run that were given to another wording of their prompt."""
        return sorted(path.name for path, digest in self._asked.items() if _prompt_hash(path) != digest)

    def remove_unused(self):
        for path in set(self._folder.glob("*.json")) - self._asked.keys():
            path.unlink()

    def _from_file(self, request):
        name = f"{agent_of(request)}-{request.digest}"
        answer, asking = self._files / f"answer-{name}.json", self._files / f"request-{name}.md"
        if answer.is_file():
            return completion(read_text(answer))
        material = "\n\n".join(message["content"] for message in request.body["messages"][1:])
        form = json.dumps(request.schema, ensure_ascii=False, separators=(",", ":"))
        text = prompt(
            "exchange", request=name, instructions=request.system, material=material, form=form, answer=answer
        )
        self._files.mkdir(parents=True, exist_ok=True)
        asking.write_text(text + "\n", encoding="utf-8")
        self.waiting.append(asking)
        return failure(400, f"{asking} is waiting for an answer")

    def _forward(self, request):
        headers = {"Content-Type": "application/json", "Authorization": request.headers["authorization"]}
        post = urllib.request.Request(f"{self._upstream}/chat/completions", json.dumps(request.body).encode(), headers)
        try:
            with urllib.request.urlopen(post, timeout=PATIENCE) as response:
                return Response(_decoded(response.read().decode()))
        except urllib.error.HTTPError as error:
            return Response(_decoded(error.read().decode()), error.code)
        except OSError as error:
            return failure(400, f"the upstream server cannot be reached: {error}")

    def _exchange(self, key, request, choice):
        exchange = {"agent": key.agent, "round": key.round, "subject": key.subject, "prompt_hash": request.digest}
        exchange |= {"label": self._label, "answer": _decoded(choice["message"]["content"] or "")}
        if choice["finish_reason"] != "stop":
            exchange["finish_reason"] = choice["finish_reason"]
        # One line for each MR, requirement or review.
        text = json.dumps(exchange, indent=1, ensure_ascii=False)
        return re.sub(r"\n {4,}|\n {3}(?=[}\]])", " ", text) + "\n"


def _prompt_hash(path):
    return json.loads(path.read_bytes())["prompt_hash"]


def _decoded(text):
    try:
        parsed = json.loads(text)
    except ValueError:
        return text
    return parsed if isinstance(parsed, dict) else text


def relations_folder(name):
    return EXAMPLE / "mrs" / name if name == "loc" else TEST_MODELS / name / "mrs"


def record(name, recorder, relations=None, *, options=(), artefacts=None):
    """Generate from nothing, and return the requests. Only when that has worked are `relations` replaced."""
    options = (f"--mt-llm-timeout={PATIENCE}", "--mt-mutation=none", *options)
    with tempfile.TemporaryDirectory() as scratch:
        generation = generate(name, recorder, Path(scratch), *options, api_key=os.environ.get("OPENAI_API_KEY"))
        if artefacts:
            shutil.copytree(generation.artefacts, artefacts, dirs_exist_ok=True)
        if relations:
            shutil.rmtree(relations, ignore_errors=True)
            shutil.copytree(generation.relations, relations)
    return generation.requests


def _options():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("name", nargs="?", choices=SCENARIOS)
    what.add_argument("--prompts", action="store_true", help="only refresh the snapshot of all prompts; sends nothing")
    parser.add_argument("--renew", action="store_true", help="also ask again where the prompt has changed")
    parser.add_argument("--exchange", type=Path, metavar="FOLDER", help="ask through files there, and no server")
    parser.add_argument("--model", help="the name to ask the server for")
    parser.add_argument("--label", default=LABEL, help="who is credited with the answers")
    parser.add_argument("--artefacts", type=Path, help="a folder to copy each phase's artefacts to")
    options = parser.parse_args()
    options.upstream = None if options.prompts or options.exchange else os.environ.get("OPENAI_BASE_URL")
    options.exchange = options.exchange.resolve() if options.exchange and options.name else None
    if options.renew and not (options.upstream or options.exchange):
        parser.error("--renew needs a scenario, and --exchange or OPENAI_BASE_URL naming the server that is to answer")
    return options


def main():
    options = _options()
    model = [f"--mt-model={options.model}"] if options.model else []
    SNAPSHOT.mkdir(exist_ok=True)
    for name in SCENARIOS if options.prompts else [options.name]:
        recorder = Recorder(
            RECORDINGS / name, options.upstream, options.label, renew=options.renew, exchange=options.exchange
        )
        relations = relations_folder(name) if options.name in MODELS else None
        try:
            requests = record(name, recorder, relations, options=model, artefacts=options.artefacts)
        except GenerationFailed as error:
            sys.exit(
                "\n".join(f"waiting for an answer: {path}" for path in sorted(set(recorder.waiting))) or str(error)
            )
        if not options.prompts:
            recorder.remove_unused()
        for file, text in snapshot(name, requests).items():
            (SNAPSHOT / file).write_text(text, encoding="utf-8")
        print(f"{name}: {len(requests)} requests; {len(recorder.outdated)} answers were given to another wording")


if __name__ == "__main__":
    main()
