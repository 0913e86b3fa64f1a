"""The plugin that exists while an FMU is under test: it prepares once, and reports at the end."""

from __future__ import annotations

import io
import os
import sys
import time
from collections.abc import Generator, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any, TextIO

import pytest

from pytest_fmu_mt.campaign import publishing
from pytest_fmu_mt.campaign.assembly import assemble, versions
from pytest_fmu_mt.campaign.configuration import read_settings
from pytest_fmu_mt.campaign.project import Project
from pytest_fmu_mt.campaign.records import RecordStore
from pytest_fmu_mt.campaign.refresh import intentions, refresh
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.plugin.collection import Collection
from pytest_fmu_mt.plugin.command_line import rootdir_warning
from pytest_fmu_mt.plugin.heartbeat import Heartbeat
from pytest_fmu_mt.plugin.items import STATUS_LINE
from pytest_fmu_mt.plugin.recorder import Recorder
from pytest_fmu_mt.plugin.status_line import StatusLine
from pytest_fmu_mt.report import terminal
from pytest_fmu_mt.report.wording import command_line, counted, rough_duration
from pytest_fmu_mt.results.gates import gates
from pytest_fmu_mt.results.model import Gate, Results
from pytest_fmu_mt.settings import Settings

_TONES = {"heading": "bold", "good": "green", "bad": "red", "warning": "yellow"}
_STOPPED = (Gate(False, "the run was stopped early"),)


class RunPlugin:
    def __init__(self, config: pytest.Config) -> None:
        self.config, self.settings = config, _read_settings(config)
        self.projects = [Project(paths, self.settings, index) for index, paths in enumerate(self.settings.projects)]
        self.is_worker = hasattr(config, "workerinput")
        self.store, self.started = RecordStore(), time.perf_counter()
        self.terminal = self._own_terminal()
        self.progress = config.stash[STATUS_LINE] = StatusLine(self.terminal)
        self.tests_done = 0
        self.testing: tuple[pytest.Session, float] | None = None  # with the time at which it began
        self.heartbeat = None if self.is_worker or self.terminal.isatty() else Heartbeat(self.terminal, self._status)
        self.collection: Collection | None = None
        self.results: Results | None = None
        self.written: list[str] = []
        config.pluginmanager.register(Recorder(config, self.store), "fmu-mt-recorder")
        if config.getoption("dist", "no") != "no" and not self.is_worker:
            from pytest_fmu_mt.plugin.xdist import ControllerPlugin

            config.pluginmanager.register(ControllerPlugin(self.projects, self._prepare), "fmu-mt-xdist")

    def pytest_report_header(self) -> list[str]:
        return [line for project in self.projects for line in intentions(project)]

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self) -> None:
        self._prepare().add_folders_to_arguments()

    @pytest.hookimpl(wrapper=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        self.testing = session, time.perf_counter()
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

    def pytest_runtest_logfinish(self) -> None:
        self.tests_done += 1

    def pytest_sessionfinish(self) -> None:
        if self.heartbeat:
            self.heartbeat.stop()
        if self.is_worker:
            from pytest_fmu_mt.plugin.xdist import send_costs

            send_costs(self.config, self.projects)

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self.results is None:
            for warning in (warning for project in self.projects for warning in project.warnings):
                terminalreporter.line(f"fmu-mt: {warning}", yellow=True)
            return
        terminalreporter.section("metamorphic testing")
        for line, tone in terminal.summary(self.results, self.config.get_verbosity() > 0):
            terminalreporter.line(line, **({_TONES[tone]: True} if tone else {}))
        for line in (*self.written, *publishing.workflow_commands(self.results, self.settings)):
            terminalreporter.line(line)

    def pytest_unconfigure(self) -> None:
        if self.heartbeat:
            self.heartbeat.stop()
        for project in self.projects:
            project.close()
        self.store.close()
        self.terminal.close()

    def _own_terminal(self) -> TextIO:
        """A handle that pytest's capturing does not reach, for progress from inside a test."""
        try:
            if not self.is_worker:
                return os.fdopen(os.dup(sys.stdout.fileno()), "w", encoding=sys.stdout.encoding, errors="replace")
        except (OSError, ValueError):
            pass
        return io.StringIO()

    def _status(self) -> str:
        """What the run is doing, for a log."""
        words = [self.progress.text]
        if self.testing and (done := self.tests_done) < (total := self.testing[0].testscollected):
            left = (time.perf_counter() - self.testing[1]) / max(done, 1) * (total - done)
            words.append(f"{done} of {total} tests done" + (f", about {rough_duration(left)} left" if done else ""))
        if simulations := sum(project.meter.total.simulations for project in self.projects):
            words.append(f"{counted(simulations, 'simulation')} begun")
        return "; ".join(filter(None, words)) or "preparing"

    def _prepare(self) -> Collection:
        if self.collection is None:
            for project in self.projects:
                if self.is_worker:
                    from pytest_fmu_mt.plugin.xdist import adopt_findings

                    adopt_findings(self.config, project)
                else:
                    refresh(project, self.config.getoption("collectonly"), self._say, self.progress.update)
                    self.progress.done()
            if not self.is_worker:
                self._stop_if_nothing_can_run()
            self.collection = Collection(self.config, self.projects)
            self._warn_about_arguments(self.collection)
            self.config.pluginmanager.register(self.collection, "fmu-mt-collection")
        return self.collection

    def _stop_if_nothing_can_run(self) -> None:
        """Refuse the run if no typed FMU can be used. One from the ini file fails as a test, so the others run."""
        typed = any(str(argument).partition("=")[0] == "--fmu" for argument in self.config.invocation_params.args)
        if typed and all(project.error for project in self.projects):
            raise pytest.UsageError(*(project.error for project in self.projects))

    def _warn_about_arguments(self, collection: Collection) -> None:
        warnings = [rootdir_warning(self.config)]
        if collection.narrowed and not collection.names_relations:
            warnings.append("single tests were named, so no relation was run")
        self.projects[0].warnings += filter(None, warnings)

    def _say(self, line: str) -> None:
        if reporter := self.config.pluginmanager.get_plugin("terminalreporter"):
            self.progress.done()
            if self.config.get_terminal_writer().width_of_current_line:
                reporter.line("")
            reporter.line(line)
            reporter.flush()

    def _conclude(self, session: pytest.Session, complete: bool) -> None:
        if self.is_worker or self.config.getoption("collectonly"):
            return
        self.progress.start_below()
        try:
            fmus = tuple(
                assemble(each, self.store, complete, self.progress.update, self._say) for each in self.projects
            )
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


def _read_settings(config: pytest.Config) -> Settings:
    worker = getattr(config, "workerinput", None)
    # A remote worker's folder is not the one that the command was typed in.
    cwd = Path.cwd() if worker else config.invocation_params.dir
    try:
        settings = read_settings(
            vars(config.option), config.getini, cwd, config.inipath.parent if config.inipath else cwd
        )
    except MtError as error:
        raise pytest.UsageError(str(error)) from None
    share_of_cores = max((os.cpu_count() or 1) // worker["workercount"], 1) if worker else None
    return replace(settings, workers=settings.workers or share_of_cores)


def _without_distribution(arguments: Iterable[str]) -> list[str]:
    """The arguments less xdist's, since reports must not depend on how the tests were shared out."""
    kept, value_follows = [], False
    for argument in arguments:
        name = argument.partition("=")[0]
        is_option = name in ("-n", "--numprocesses", "--dist", "--tx", "--basetemp")
        if not (value_follows or is_option or (argument.startswith("-n") and not argument.startswith("--"))):
            kept.append(argument)
        value_follows = is_option and "=" not in argument
    return kept
