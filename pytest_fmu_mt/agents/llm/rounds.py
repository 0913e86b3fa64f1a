"""A round of calls: concurrent, cached, within the budget, and split where they are too long."""

from __future__ import annotations

import hashlib
import json
import threading
from collections.abc import Sequence
from dataclasses import replace
from multiprocessing.pool import ThreadPool
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, ValidationError

from pytest_fmu_mt.agents.llm.answer_text import read_answer
from pytest_fmu_mt.agents.llm.client import ChatRequest, Client, Reply, TooLong
from pytest_fmu_mt.agents.llm.endpoint import find_endpoint
from pytest_fmu_mt.agents.llm.job import Answer, BadAnswer, LlmJob, Question, Result
from pytest_fmu_mt.agents.provider import BudgetSpent
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.files import write_atomically
from pytest_fmu_mt.results.model import Usage
from pytest_fmu_mt.settings import DEFAULT_EFFORTS, Settings

ANSWER_ATTEMPTS = 3
# Each truncated answer is paid for in full, so a model that never stops must not be asked for ever smaller parts.
MOST_TRUNCATIONS = 4
CHARACTERS_PER_TOKEN = 4


class _Cached(BaseModel):
    """A good answer, or what was too long about a call whose halves were answered instead."""

    model: str = ""  # the one that answered
    text: str = ""
    effort_refused: bool = False
    split_for: Literal["request", "answer"] | None = None

    @classmethod
    def read(cls, path: Path) -> Self | None:
        try:
            return cls.model_validate_json(path.read_bytes())
        except (OSError, ValidationError):
            return None

    def write(self, path: Path) -> None:
        write_atomically(path, self.model_dump_json(indent=1, exclude_defaults=True))


class Rounds:
    def __init__(self, settings: Settings) -> None:
        endpoint = find_endpoint()
        self._settings = settings
        self._client = Client(endpoint, settings.llm_timeout)
        self._address = endpoint.address  # two servers may offer different models under one name
        self._lock = threading.Lock()
        self._slots = threading.Semaphore(settings.concurrency)
        self._calls_begun = 0
        self._tokens_spent = 0
        self._failure: Exception | None = None
        self.usage: dict[str, Usage] = {}
        self.models: set[str] = set()
        self.warnings: set[str] = set()

    def run(self, jobs: Sequence[LlmJob[Answer, Result]]) -> list[Result]:
        """The results in the jobs' order; a job that was split gives several."""
        self._failure = None
        return self._run_all(jobs, truncations=0)

    def _run_all(self, jobs: Sequence[LlmJob[Answer, Result]], truncations: int) -> list[Result]:
        if not jobs:
            return []
        # Unlike an executor's threads, these do not make Ctrl-C wait for the server.
        with ThreadPool(min(len(jobs), self._settings.concurrency)) as pool:
            pending = pool.starmap_async(self._run_unless_failed, [(job, truncations) for job in jobs], chunksize=1)
            while not pending.ready():
                pending.wait(0.2)  # on Windows, Ctrl-C does not end a wait
        if self._failure:
            raise self._failure
        return [result for several in pending.get() for result in several]

    def _run_unless_failed(self, job: LlmJob[Answer, Result], truncations: int) -> list[Result]:
        """After a failure no call begins, but those under way finish and are cached."""
        try:
            return [] if self._failure else self._run(job, truncations)
        except Exception as error:
            self._failure = self._failure or error
            return []

    def _run(self, job: LlmJob[Answer, Result], truncations: int) -> list[Result]:
        question = job.question()
        model = self._settings.agent_models.get(job.agent, self._settings.model)
        effort = self._settings.agent_efforts.get(job.agent, DEFAULT_EFFORTS[job.agent])
        call = ChatRequest(model, effort, question.system, question.user, question.schema, question.most_tokens)
        entry = _Cached.read(self._cache_file(call))
        if entry and entry.split_for and (halves := job.split(entry.split_for == "request")):
            return self._run_all(halves, truncations)
        if entry and (results := self._recall(job, question, entry)):
            return results
        try:
            return [self._ask(job, question, call)]
        except TooLong as error:
            truncations += not error.request
            if truncations > MOST_TRUNCATIONS or not (halves := job.split(error.request)):
                raise
            results = self._run_all(halves, truncations)
            _Cached(split_for="request" if error.request else "answer").write(self._cache_file(call))
            return results

    def _cache_file(self, call: ChatRequest) -> Path:
        content = [self._address, call.model, call.effort, call.system, call.user, call.schema.model_json_schema()]
        name = hashlib.sha256(json.dumps(content).encode()).hexdigest()[:24]
        return self._settings.output_dir / "llm-cache" / f"{name}.json"

    def _recall(self, job: LlmJob[Answer, Result], question: Question[Answer], entry: _Cached) -> list[Result]:
        try:
            result = job.read(read_answer(entry.text, question.schema))
        except BadAnswer:
            return []
        with self._lock:
            self.usage.setdefault(job.agent, Usage()).cached += 1
        self._credit(job.agent, entry)
        return [result]

    def _credit(self, agent: str, entry: _Cached) -> None:
        """Note who gave an answer that is used, and whether at another effort than the user chose."""
        self.models.add(entry.model)
        if entry.effort_refused and (effort := self._settings.agent_efforts.get(agent)):
            self.warnings.add(
                f"--mt-agent-effort {agent}={effort} was refused by the server, so {entry.model} used its own default"
            )

    def _ask(self, job: LlmJob[Answer, Result], question: Question[Answer], call: ChatRequest) -> Result:
        faults: list[str] = []
        while len(faults) < ANSWER_ATTEMPTS:
            notes = "".join(f"\n\nAn earlier answer to this could not be used: {fault}" for fault in faults)
            reply = self._send(job.agent, replace(call, user=call.user + notes))
            if reply.refusal:
                raise MtError(f"{reply.model} refused the {job.agent}'s request: {reply.refusal}")
            if reply.truncated:
                raise TooLong(f"{reply.model} ran out of tokens while answering the {job.agent}", request=False)
            answer = None
            try:
                answer = read_answer(reply.text, question.schema)
                result = job.read(answer)
            except BadAnswer as error:
                if answer is None:  # a server that keeps to the schema gives no such answer
                    self._client.show_schema_to(call.model)
                faults.append(str(error))
                continue
            entry = _Cached(model=reply.model, text=reply.text, effort_refused=reply.effort_refused)
            entry.write(self._cache_file(call))
            self._credit(job.agent, entry)
            return result
        raise MtError(f"{reply.model} gave the {job.agent} no usable answer in {len(faults)} attempts: {faults[-1]}")

    def _send(self, agent: str, call: ChatRequest) -> Reply:
        with self._slots:
            self._begin_call()
            reply = self._client.send(call)
            estimate = len(call.system + call.user + reply.text) // CHARACTERS_PER_TOKEN
            with self._lock:
                usage = self.usage.setdefault(agent, Usage())
                usage.calls += 1
                usage.input_tokens += reply.input_tokens
                usage.output_tokens += reply.output_tokens
                # A budget must also hold on a server that reports no counts.
                self._tokens_spent += reply.input_tokens + reply.output_tokens or estimate
        return reply

    def _begin_call(self) -> None:
        most_calls, most_tokens = self._settings.max_calls, self._settings.max_tokens
        with self._lock:
            if most_calls is not None and self._calls_begun >= most_calls:
                raise BudgetSpent(f"the budget of {most_calls:,} LLM calls is spent; a later run resumes from here")
            if most_tokens is not None and self._tokens_spent >= most_tokens:
                raise BudgetSpent(f"the budget of {most_tokens:,} LLM tokens is spent; a later run resumes from here")
            self._calls_begun += 1
