"""The generations that are recorded, and the snapshot of what they ask today."""

import json
import os
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from tests.support.llm_keys import Keys
from tests.support.llm_server import ENVIRONMENT, RECORDINGS, LlmServer
from tests.support.models import EXAMPLE, MODELS, build, from_equations

SNAPSHOT = RECORDINGS / "prompts"
SECTION_END = re.compile(r"(?<=\w>)\n\n")
# The basin's document says little, so that faults survive its relations.
BASIN_OPTIONS = {
    "basin_adaptive": ("--mt-tests-per-mr=2",),
    "basin_fixed": ("--mt-tests-per-mr=2", "--mt-schedule=fixed", "--mt-iterations=1"),
}
SCENARIOS = (*MODELS, *BASIN_OPTIONS)


class GenerationFailed(Exception):
    """pytest ended without a report; the message is its output."""


@dataclass(frozen=True)
class Generation:
    relations: Path
    artefacts: Path
    report: dict
    requests: list


def generate(name, answer, folder, *options, api_key=None):
    """Run pytest in `folder` to make the scenario's relations from nothing; `answer` stands for the model."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "pytest.ini").write_text("[pytest]\n", encoding="utf-8")
    places = ("--mt-dir=made", "--mt-output-dir=artefacts", "--mt-json=report.json")
    command = [sys.executable, "-m", "pytest", "--mt-generate", *places, *_arguments(name, folder), *options]
    environment = {variable: value for variable, value in os.environ.items() if variable not in ENVIRONMENT}
    with LlmServer(answer) as server:
        environment |= {"OPENAI_BASE_URL": server.url, "OPENAI_API_KEY": api_key or "none"}
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, encoding="utf-8", check=False)
    if not ((folder / "report.json").exists() and any(folder.glob("made/*.mr.yaml"))):
        raise GenerationFailed(done.stdout + done.stderr)
    report = json.loads((folder / "report.json").read_bytes())
    return Generation(folder / "made", folder / "artefacts", report, server.requests)


def _arguments(name, folder):
    if name in MODELS:
        return f"--fmu={EXAMPLE / 'loc.fmu' if name == 'loc' else build(name)}", f"--spec={MODELS[name].spec}"
    basin = from_equations(folder, "dx[0] = (2 * u - x[0]) / 20", "y = x[0]", largest_step=1.0)
    return f"--fmu={basin}", f"--spec={RECORDINGS / 'basin.md'}", *BASIN_OPTIONS[name]


def snapshot(name, requests):
    """The text of each file of the snapshot: one with each agent's instructions, one with the scenario's messages."""
    keys = Keys()
    asked = {keys.of(request): request for request in requests}
    first_use, parts = {}, []
    for key in sorted(asked, key=lambda key: key.file_name):
        parts.append(f"======== {key.file_name}")
        for text in SECTION_END.split(asked[key].user):
            earlier = first_use.setdefault(text, key.file_name)
            parts.append(text if earlier == key.file_name else f"[{text.splitlines()[0][:40]} ... as in {earlier}]")
    instructions = {f"{key.agent}.txt": request.system + "\n" for key, request in asked.items()}
    return instructions | {f"{name}.txt": "\n\n".join(parts) + "\n"}


def assert_snapshot_is_current(name, requests):
    hint = "if the change is meant, run: python -m tests.benchmarks.record --prompts"
    changed = [file for file, text in snapshot(name, requests).items() if text != (SNAPSHOT / file).read_text("utf-8")]
    assert not changed, f"the prompts differ from {', '.join(changed)} in {SNAPSHOT}; {hint}"
