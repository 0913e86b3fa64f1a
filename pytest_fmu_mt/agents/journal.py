"""The record of a generation: what it made and cost, and what traces a wrong MR to the phase that made it."""

from __future__ import annotations

import json
import shutil
import time
from collections import Counter
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Literal

from pytest_fmu_mt.files import keep_out_of_git, write_atomically
from pytest_fmu_mt.results.model import GenerationFigures

Phase = Literal["survey", "extract", "aim", "propose", "refine", "admit", "test", "save"]
_STAGE_OF: dict[Phase, str] = {"survey": "extraction", "extract": "extraction", "test": "test_generation"}


class Journal:
    """Touches the disk only when something is saved, so that a run with nothing to do keeps the previous record."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.figures = GenerationFigures()
        self.phase: Phase = "survey"
        self._phase_began = time.perf_counter()
        self._saved: Counter[str] = Counter()
        self._decisions: list[dict[str, object]] = []

    def begin(self, phase: Phase) -> None:
        """Add the time of the phase that ends to its stage."""
        now = time.perf_counter()
        self.figures.seconds[_STAGE_OF.get(self.phase, "mr_generation")] += now - self._phase_began
        self.phase, self._phase_began = phase, now

    def decide(self, decision: str, reason: str) -> None:
        self._decisions.append({"iteration": self.figures.iterations, "decision": decision, "reason": reason})

    def warn(self, warning: str) -> None:
        if warning not in self.figures.warnings:
            self.figures.warnings.append(warning)

    def save(self, name: str, content: object) -> None:
        """Save as JSON in the current iteration's folder."""
        self.save_text(name, ".json", _json(content))

    def save_text(self, name: str, suffix: str, text: str) -> None:
        """Save in the current iteration's folder. A phase that runs again, to repair, gets `name-2` and so on."""
        if not self._saved:
            keep_out_of_git(self.folder.parent)
            self._clear()
        iteration = self.figures.iterations
        stem = f"{iteration:02d}-{'iteration' if iteration else 'extraction'}/{name}"
        self._saved[stem] += 1
        number = f"-{self._saved[stem]}" if self._saved[stem] > 1 else ""
        write_atomically(self.folder / f"{stem}{number}{suffix}", text)

    def close(self) -> None:
        self.begin(self.phase)
        if self._saved:
            write_atomically(self.folder / "decisions.json", _json(self._decisions))
            write_atomically(self.folder / "figures.json", _json(self.figures))

    def _clear(self) -> None:
        """Remove the previous record, and nothing else: the folder is the user's choice, and may hold their files."""
        for earlier in self.folder.glob("[0-9][0-9]-*"):
            if earlier.name[3:] in ("extraction", "iteration"):
                shutil.rmtree(earlier, ignore_errors=True)


def _json(content: object) -> str:
    return json.dumps(content, indent=2, ensure_ascii=False, default=_plain) + "\n"


def _plain(value: object) -> object:
    if is_dataclass(value):
        return {part.name: getattr(value, part.name) for part in fields(value)}
    return dict(value) if isinstance(value, Mapping) else str(value)
