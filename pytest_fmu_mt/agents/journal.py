"""The record of a generation, by which a wrong relation is traced to the phase that made it."""

from __future__ import annotations

import dataclasses
import json
import shutil
from collections.abc import Mapping
from pathlib import Path

from pytest_fmu_mt.files import keep_out_of_git, write_atomically


class Artefacts:
    """Touches the disk only when something is saved, so that a run with nothing to do keeps the previous record."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._saved: dict[str, int] = {}
        self._decisions: list[dict[str, object]] = []

    @property
    def started(self) -> bool:
        return bool(self._saved)

    def decide(self, iteration: int, decision: str, reason: str) -> None:
        self._decisions.append({"iteration": iteration, "decision": decision, "reason": reason})

    def save(self, name: str, content: object) -> None:
        """Save as JSON. A phase that runs again, to repair, gets `name-2` and so on."""
        self.save_text(name, ".json", json.dumps(content, indent=2, ensure_ascii=False, default=_plain) + "\n")

    def save_text(self, name: str, suffix: str, text: str) -> None:
        if not self.started:
            keep_out_of_git(self.folder.parent)
            self._clear()
        count = self._saved[name] = self._saved.get(name, 0) + 1
        write_atomically(self.folder / f"{name}{f'-{count}' if count > 1 else ''}{suffix}", text)

    def save_decisions(self) -> None:
        self.save("decisions", self._decisions)

    def _clear(self) -> None:
        """Remove the previous record, and nothing else: the folder is the user's choice, and may hold their files."""
        for earlier in self.folder.glob("[0-9][0-9]-*"):
            if earlier.name[3:] in ("extraction", "iteration"):
                shutil.rmtree(earlier, ignore_errors=True)


def _plain(value: object) -> object:
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    return dict(value) if isinstance(value, Mapping) else str(value)
