"""Generate a test model's relations with a real language model, and keep the exchange for replay.

    OPENAI_BASE_URL=... [OPENAI_API_KEY=...] python -m tests.benchmarks.record loc

Requests that the recording already holds are not sent again, so an interrupted run resumes.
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
from unittest import mock

from pytest_fmu_mt import agents, engine
from pytest_fmu_mt.documents import read_document
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.files import write_atomically
from pytest_fmu_mt.fmu import open_fmu
from pytest_fmu_mt.settings import DEFAULT_MODEL, Settings
from tests.support.llm_server import LABEL, RECORDINGS, LlmServer, Response, failure, recording_name, replay
from tests.support.models import EXAMPLE, MODELS, TEST_MODELS, build

PATIENCE = 3600.0
SECTION_END = re.compile(r"(?<=\w>)\n\n")


class Recorder:
    """Answers from the recording, after filling its gaps from the upstream server."""

    def __init__(self, folder, upstream, label=LABEL):
        self._folder = folder
        self._upstream = upstream.rstrip("/")
        self._label = label
        self._used = {}

    def __call__(self, request):
        path = self._folder / recording_name(request)
        if not path.exists():
            response = self._forward(request)
            if response.status != 200 or isinstance(response.body, str):
                return response
            choice = response.body["choices"][0]
            if choice["message"].get("refusal"):
                return response
            write_atomically(path, self._exchange(choice))
        self._used[path.name] = request
        return replay(self._folder)(request)

    def finish(self):
        """Remove the answers that this run did not need, and write down what was asked."""
        for path in self._folder.glob("*.json"):
            if path.name not in self._used:
                path.unlink()
        first_use, parts = {}, [f"What was asked. The answers beside this file are {self._label}."]
        for name, request in sorted(self._used.items()):
            parts.append(f"======== {name}")
            for text in (request.system, *SECTION_END.split(request.user)):
                earlier = first_use.setdefault(text, name)
                parts.append(text if earlier == name else f"[{text.splitlines()[0][:40]} ... as in {earlier}]")
        write_atomically(self._folder / "requests.txt", "\n\n".join(parts) + "\n")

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

    def _exchange(self, choice):
        exchange = {"label": self._label, "answer": _decoded(choice["message"]["content"] or "")}
        if choice["finish_reason"] != "stop":
            exchange["finish_reason"] = choice["finish_reason"]
        # One line for each MR, requirement or review.
        text = json.dumps(exchange, indent=1, ensure_ascii=False)
        return re.sub(r"\n {4,}|\n {3}(?=[}\]])", " ", text) + "\n"


def _decoded(text):
    try:
        parsed = json.loads(text)
    except ValueError:
        return text
    return parsed if isinstance(parsed, dict) else text


def relations_folder(name):
    return EXAMPLE / "mrs" / name if name == "loc" else TEST_MODELS / name / "mrs"


def record(name, recorder, relations, *, model=DEFAULT_MODEL, artefacts=None):
    """Generate from nothing; only when that has worked are `relations` replaced."""
    fmu = open_fmu(EXAMPLE / "loc.fmu" if name == "loc" else build(name))
    documents = [read_document(MODELS[name].spec)]
    with tempfile.TemporaryDirectory() as scratch, LlmServer(recorder) as proxy, engine.Bench(fmu) as bench:
        made, output_dir = Path(scratch, "mrs"), Path(scratch, "artefacts")
        settings = Settings(provider="openai", model=model, output_dir=output_dir, llm_timeout=PATIENCE)
        with mock.patch.dict(os.environ, OPENAI_BASE_URL=proxy.url):
            try:
                agents.generate(settings, bench, documents, made, lambda line: print(line, flush=True))
            finally:
                if artefacts and output_dir.exists():
                    shutil.copytree(output_dir, artefacts, dirs_exist_ok=True)
        recorder.finish()
        shutil.rmtree(relations, ignore_errors=True)
        shutil.copytree(made, relations)
        print(f"{proxy.calls} calls; {len(list(relations.glob('*.mr.yaml')))} MRs in {relations}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("name", choices=MODELS)
    parser.add_argument("--model", default=DEFAULT_MODEL, help="the name to ask the server for")
    parser.add_argument("--label", default=LABEL, help="who is credited with the answers")
    parser.add_argument("--artefacts", type=Path, help="a folder to copy each phase's artefacts to")
    options = parser.parse_args()
    if not (upstream := os.environ.get("OPENAI_BASE_URL")):
        parser.error("set OPENAI_BASE_URL to the server that is to answer")
    recorder = Recorder(RECORDINGS / options.name, upstream, options.label)
    try:
        record(options.name, recorder, relations_folder(options.name), model=options.model, artefacts=options.artefacts)
    except MtError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
