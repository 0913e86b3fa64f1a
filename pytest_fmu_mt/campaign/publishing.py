"""Writes the reports that a run was asked for, and those that GitHub Actions reads. Each is imported if wanted."""

from __future__ import annotations

import functools
import json
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pytest_fmu_mt.campaign.project import Project
from pytest_fmu_mt.campaign.protection import files_read
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.files import keep_out_of_git, write_atomically
from pytest_fmu_mt.report import traces
from pytest_fmu_mt.results.model import Gate, Results
from pytest_fmu_mt.settings import Settings

_Writer = Callable[[Results, Settings], Iterator[str]]


def publish(results: Results, projects: Sequence[Project]) -> tuple[Results, list[str]]:
    """Write the reports. Give the results with a failed gate for each that could not be, and say which were."""
    settings = projects[0].settings
    written: list[str] = []
    done: list[_Writer] = []
    writers: tuple[_Writer, ...] = (_json, _html, functools.partial(_traces, projects), _step_summary)
    for write in writers:
        try:
            written += write(results, settings)
            done.append(write)
        except MtError as error:
            results = replace(results, gates=(*results.gates, Gate(False, str(error))))
            for again in (each for each in done if each in (_json, _html)):  # they must not say "passed"
                with suppress(MtError):
                    list(again(results, settings))
    return results, written


def workflow_commands(results: Results, settings: Settings) -> list[str]:
    if os.environ.get("GITHUB_ACTIONS") != "true":
        return []
    from pytest_fmu_mt.report.annotations import annotations as annotate

    workspace = Path(os.environ.get("GITHUB_WORKSPACE") or settings.cwd)
    below = settings.cwd.is_relative_to(workspace) and settings.cwd != workspace
    return annotate(results, settings.cwd.relative_to(workspace).as_posix() if below else "")


def _json(results: Results, settings: Settings) -> Iterator[str]:
    if settings.json:
        from pytest_fmu_mt.report import json_view

        write_atomically(settings.json, json.dumps(json_view.to_json(results), indent=1) + "\n")
        yield f"JSON report: {settings.shown(settings.json)}"


def _html(results: Results, settings: Settings) -> Iterator[str]:
    if settings.html:
        from pytest_fmu_mt.report.html import render

        write_atomically(settings.html, render(results))
        yield f"HTML report: {settings.shown(settings.html)}"


def _traces(projects: Sequence[Project], results: Results, settings: Settings) -> Iterator[str]:
    folder = settings.output_dir / "traces"
    inputs = functools.cache(lambda: [file.resolve() for file in files_read(projects)])

    def holds_an_input(path: Path) -> bool:
        """An MR may replay a trace of an earlier run."""
        return path.exists() and path.resolve() in {file.parent for file in inputs()}

    if settings.traces != "none" and traces.write_traces(results, folder, settings.traces == "all", holds_an_input):
        keep_out_of_git(settings.output_dir)
        yield f"Traces: {settings.shown(folder)}"


def _step_summary(results: Results, _: Settings) -> Iterator[str]:
    if path := os.environ.get("GITHUB_STEP_SUMMARY"):
        from pytest_fmu_mt.report import markdown

        try:
            # Appended, since the file is shared by everything in one step of a workflow.
            with open(path, "a", encoding="utf-8") as file:
                file.write(markdown.summary(results) + "\n")
        except OSError as error:
            raise MtError(f"{path}: cannot be written: {error.strerror}") from None
        yield "Summary added to the workflow run"
