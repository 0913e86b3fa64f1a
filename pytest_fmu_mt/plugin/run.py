"""The plugin that exists while an FMU is under test: it prepares once, and reports at the end."""

from __future__ import annotations

import io
import os
import sys
import time
from collections.abc import Generator, Iterable
from dataclasses import replace
from typing import Any, TextIO

import pytest

from pytest_fmu_mt.campaign import publishing
from pytest_fmu_mt.campaign.assembly import assemble, versions
from pytest_fmu_mt.campaign.records import RecordStore
from pytest_fmu_mt.campaign.target import Target
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.plugin.arguments import rootdir_warning
from pytest_fmu_mt.plugin.collection import Collection
from pytest_fmu_mt.plugin.configuration import read_settings
from pytest_fmu_mt.plugin.items import PROGRESS
from pytest_fmu_mt.plugin.recording import Recording
from pytest_fmu_mt.report import terminal
from pytest_fmu_mt.report.progress import Progress
from pytest_fmu_mt.report.wording import command_line
from pytest_fmu_mt.results.gates import gates
from pytest_fmu_mt.results.model import Gate, Results

_TONES = {"heading": "bold", "good": "green", "bad": "red", "warning": "yellow"}
_SHARED = "fmu_mt_findings"
_STOPPED = (Gate(False, "the run was stopped early"),)


class Run:
    def __init__(self, config: pytest.Config) -> None:
        self.config, self.settings = config, read_settings(config)
        self.targets = [Target(source, self.settings, index) for index, source in enumerate(self.settings.sources)]
        self.is_worker = hasattr(config, "workerinput")
        self.store, self.started = RecordStore(), time.perf_counter()
        self.terminal = self._own_terminal()
        self.progress = config.stash[PROGRESS] = Progress(self.terminal)
        self.collection: Collection | None = None
        self.results: Results | None = None
        self.written: list[str] = []
        config.pluginmanager.register(Recording(config, self.store), "fmu-mt-recording")

    def pytest_report_header(self) -> list[str]:
        return [line for target in self.targets for line in target.header()]

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self) -> None:
        self._prepare().add_folders_to_arguments()

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_setupnodes(self) -> None:
        self._prepare()

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput[_SHARED] = [target.findings() for target in self.targets]

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_make_scheduler(self, config: pytest.Config, log: Any) -> Any:
        from pytest_fmu_mt.plugin.distribution import SeedScheduling

        return SeedScheduling(config, log, self.targets) if config.getoption("dist") == "load" else None

    @pytest.hookimpl(wrapper=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        try:
            result = yield
        except (session.Failed, session.Interrupted):
            self._conclude(session, complete=False)
            raise
        except KeyboardInterrupt:
            if session.shouldstop or session.testsfailed >= (self.config.getoption("maxfail") or sys.maxsize):
                self._conclude(session, complete=False)  # xdist ends a run with -x this way
            raise
        self._conclude(session, complete=True)
        return result

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self.results is None:
            for warning in (warning for target in self.targets for warning in target.warnings):
                terminalreporter.line(f"fmu-mt: {warning}", yellow=True)
            return
        terminalreporter.section("metamorphic testing")
        for line, tone in terminal.summary(self.results, self.config.get_verbosity() > 0):
            terminalreporter.line(line, **({_TONES[tone]: True} if tone else {}))
        for line in (*self.written, *publishing.workflow_commands(self.results, self.settings)):
            terminalreporter.line(line)

    def pytest_unconfigure(self) -> None:
        for target in self.targets:
            target.close()
        self.store.close()
        self.terminal.close()

    def _own_terminal(self) -> TextIO:
        """A handle that pytest's capturing does not reach, for progress from inside a test."""
        try:
            if not self.is_worker and sys.stdout.isatty():
                return os.fdopen(os.dup(sys.stdout.fileno()), "w", encoding=sys.stdout.encoding)
        except (OSError, ValueError):
            pass
        return io.StringIO()

    def _prepare(self) -> Collection:
        if self.collection is None:
            for target in self.targets:
                if self.is_worker:
                    target.adopt(vars(self.config)["workerinput"][_SHARED][target.index])
                else:
                    target.prepare(self.config.getoption("collectonly"), self._say, self.progress.update)
                    self.progress.done()
            if not self.is_worker:
                self._stop_if_nothing_can_run()
            self.collection = Collection(self.config, self.targets)
            self._warn_about_arguments(self.collection)
            self.config.pluginmanager.register(self.collection, "fmu-mt-collection")
        return self.collection

    def _stop_if_nothing_can_run(self) -> None:
        """An FMU that only the ini file names fails as a test, so that the project's other tests still run."""
        typed = any(str(argument).partition("=")[0] == "--fmu" for argument in self.config.invocation_params.args)
        if typed and all(target.error for target in self.targets):
            raise pytest.UsageError(*(target.error for target in self.targets))

    def _warn_about_arguments(self, collection: Collection) -> None:
        warnings = [rootdir_warning(self.config)]
        if collection.narrowed and not collection.names_relations:
            warnings.append("single tests were named, so no relation was run")
        self.targets[0].warnings += filter(None, warnings)

    def _say(self, line: str) -> None:
        if reporter := self.config.pluginmanager.get_plugin("terminalreporter"):
            reporter.write_line(line)

    def _conclude(self, session: pytest.Session, complete: bool) -> None:
        if self.is_worker or self.config.getoption("collectonly"):
            return
        self.progress.start_below()
        try:
            fmus = tuple(assemble(target, self.store, complete, self.progress.update) for target in self.targets)
        except MtError as error:
            raise pytest.UsageError(str(error)) from None
        finally:
            self.progress.done()
        checked = tuple(gate for fmu in fmus for gate in gates(fmu, self.settings)) if complete else _STOPPED
        command = command_line(["pytest", *_without_distribution(map(str, self.config.invocation_params.args))])
        results = Results(fmus, self.settings.seed, versions(), command, checked, time.perf_counter() - self.started)
        self.written, unwritten = publishing.publish(results, self.settings)
        self.results = replace(results, gates=checked + tuple(Gate(False, message) for message in unwritten))
        if not all(gate.passed for gate in self.results.gates):
            session.testsfailed = max(session.testsfailed, 1)


def _without_distribution(arguments: Iterable[str]) -> list[str]:
    """Reports must not depend on how the tests were shared out."""
    kept, value_follows = [], False
    for argument in arguments:
        name = argument.partition("=")[0]
        is_option = name in ("-n", "--numprocesses", "--dist", "--tx", "--basetemp")
        if not (value_follows or is_option or (argument.startswith("-n") and not argument.startswith("--"))):
            kept.append(argument)
        value_follows = is_option and "=" not in argument
    return kept
