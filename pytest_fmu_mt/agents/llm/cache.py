"""Good answers on disk, one file each, named by the content of the call."""

from __future__ import annotations

import hashlib
import json
from pathlib import Path

from pydantic import BaseModel, ValidationError

from pytest_fmu_mt.agents.llm.client import ChatRequest
from pytest_fmu_mt.files import write_atomically


class Entry(BaseModel):
    model: str = ""  # the one that answered
    text: str = ""
    # "request" or "answer": the call was too long, and its halves were answered instead.
    split_for: str | None = None


class Cache:
    def __init__(self, folder: Path, address: str) -> None:
        self._folder = folder
        self._address = address  # two servers may offer different models under one name

    def get(self, call: ChatRequest) -> Entry | None:
        try:
            return Entry.model_validate_json(self._path(call).read_bytes())
        except (OSError, ValidationError):
            return None

    def put(self, call: ChatRequest, entry: Entry) -> None:
        write_atomically(self._path(call), entry.model_dump_json(indent=1, exclude_defaults=True))

    def _path(self, call: ChatRequest) -> Path:
        content = [self._address, call.model, call.effort, call.system, call.user, call.schema.model_json_schema()]
        return self._folder / f"{hashlib.sha256(json.dumps(content).encode()).hexdigest()[:24]}.json"
