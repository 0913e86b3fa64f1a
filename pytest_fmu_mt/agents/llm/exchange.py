"""Rounds as files: writes a request for a person to carry to an assistant, and reads the answer that they save."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from pytest_fmu_mt.agents.llm import prompting
from pytest_fmu_mt.agents.llm.answer_text import CutOff, ForAnotherRequest, read_answer
from pytest_fmu_mt.agents.llm.job import Answer, BadAnswer, LlmJob, Question, Result
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.files import keep_out_of_git, read_text, safe_name, write_atomically
from pytest_fmu_mt.results.model import Usage
from pytest_fmu_mt.settings import Settings

LARGEST_ANSWER = 4_000_000  # bytes


class AnswerAwaited(MtError):
    """A request is written, and generation goes on once it is answered."""


class Exchange:
    """Every run starts from the first request. A request's name holds a hash of it, so an answer fits no other."""

    def __init__(self, settings: Settings, relations: Path) -> None:
        self._settings = settings
        home = settings.output_dir.parent
        name = relations.relative_to(home).as_posix() if relations.is_relative_to(home) else relations.name
        self._folder = settings.output_dir / "exchange" / safe_name(name)
        self._number = 0
        self.usage: dict[str, Usage] = {}
        self.models: set[str] = set()  # stays empty: nothing tells who wrote a file
        self.warnings: set[str] = set()

    def run(self, jobs: Sequence[LlmJob[Answer, Result]]) -> list[Result]:
        return [self._answered(job) for job in jobs]

    def _answered(self, job: LlmJob[Answer, Result]) -> Result:
        self._number += 1
        question = job.question()
        digest = hashlib.sha256(json.dumps([question.system, question.user, _form(question)]).encode()).hexdigest()
        name = f"{self._number}-{digest[:6]}"
        # An editor may add a suffix of its own.
        saved = [path for path in self._folder.glob(f"answer-{name}.*") if path.suffix in (".json", ".txt", ".md")]
        path = max(saved, key=lambda path: path.stat().st_mtime, default=self._folder / f"answer-{name}.json")
        if saved and path.stat().st_size > LARGEST_ANSWER:
            raise MtError(f"{path}: is larger than {LARGEST_ANSWER:,} bytes, which no answer is")
        text = read_text(path).strip() if saved else ""
        if not text:
            raise self._ask(question, name, path, self._outdated(name))
        try:
            result = job.read(read_answer(text, question.schema, name))
        except BadAnswer as fault:
            raise self._send_back(question, name, path, text, fault) from None
        self.usage.setdefault(job.agent, Usage()).calls += 1
        return result

    def _outdated(self, name: str) -> str:
        others = sorted(path for path in self._folder.glob(f"answer-{self._number}-*") if name not in path.name)
        if not others:
            return ""
        return (
            f"{others[-1].name} answers an outdated request and is not used: "
            "the documents, the FMU, the relations or an earlier answer have changed since."
        )

    def _send_back(self, question: Question[Any], name: str, path: Path, text: str, fault: BadAnswer) -> AnswerAwaited:
        news = f"{path.name} cannot be used: {fault}. It is kept, and the request now gives this reason."
        if isinstance(fault, CutOff):
            news += "\nOr tell the assistant to continue, and add the rest to the end of that file."
        mendable = not isinstance(fault, CutOff | ForAnotherRequest)
        postscript = prompting.message(
            f"An earlier answer to this request could not be used: {fault}. Give the whole answer again.",
            prompting.section("earlier_answer", [text]) if mendable else "",
        )
        return self._ask(question, name, path, news, postscript)

    def _ask(self, question: Question[Any], name: str, answer: Path, news: str, postscript: str = "") -> AnswerAwaited:
        request, shown = self._folder / f"request-{name}.md", self._settings.shown
        text = prompting.prompt(
            "exchange",
            request=name,
            instructions=question.system,
            material=prompting.message(question.user, postscript),
            form=_form(question),
            answer=shown(answer),
        )
        keep_out_of_git(self._settings.output_dir)
        write_atomically(request, text + "\n")
        self._withdraw_all_but(request)
        lines = [
            f"request {self._number} is waiting for an answer; nothing was sent, and no relation is written yet.",
            news,
            f"1. Give this file to your assistant or coding agent ({len(text):,} characters, with your specification):",
            f"     {shown(request)}",
            "2. Save its whole answer as:",
            f"     {shown(answer)}",
            "3. Run the same command again.",
        ]
        return AnswerAwaited("\n".join(filter(None, lines)))

    def _withdraw_all_but(self, request: Path) -> None:
        """Remove the requests that were never answered and are no longer asked, so that only one is open."""
        for other in self._folder.glob("request-*-??????.md"):
            if other != request and not any(self._folder.glob(f"answer{other.stem.removeprefix('request')}.*")):
                with suppress(OSError):
                    other.unlink()


def _form(question: Question[Any]) -> str:
    return json.dumps(_without_names(question.schema.model_json_schema()), separators=(",", ":"), ensure_ascii=False)


def _without_names(part: Any) -> Any:
    """A schema less its lists of variables, requirements and kinds, which the request has already given."""
    if isinstance(part, list):
        return [_without_names(item) for item in part]
    if not isinstance(part, dict):
        return part
    return {key: _without_names(item) for key, item in part.items() if key != "enum" or "title" not in part}
