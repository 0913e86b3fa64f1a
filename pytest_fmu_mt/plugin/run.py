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
from pytest_fmu_mt.campaign.protection import check_reports
from pytest_fmu_mt.campaign.records import RecordStore
from pytest_fmu_mt.campaign.refresh import intentions, refresh
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.plugin.agreement import Witness
from pytest_fmu_mt.plugin.collection import Collection
from pytest_fmu_mt.plugin.command_line import rootdir_warning
from pytest_fmu_mt.plugin.heartbeat import Heartbeat
from pytest_fmu_mt.plugin.items import STATUS_LINE
from pytest_fmu_mt.plugin.recorder import Recorder
from pytest_fmu_mt.plugin.status_line import StatusLine
from pytest_fmu_mt.report import terminal
from pytest_fmu_mt.report.wording import command_line, counted, for_log, rough_duration
from pytest_fmu_mt.results import totals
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
        self.witness, self._published, self._refused = Witness(config), False, False
        if not self.is_worker:
            self._check_report_paths()
        config.pluginmanager.register(self.witness, "fmu-mt-witness")
        config.pluginmanager.register(Recorder(config, self.store, self.projects), "fmu-mt-recorder")
        if config.getoption("dist", "no") != "no" and not self.is_worker:
            from pytest_fmu_mt.plugin.xdist import ControllerPlugin

            config.pluginmanager.register(ControllerPlugin(self.projects, self._prepare), "fmu-mt-xdist")

    def pytest_report_header(self) -> list[str]:
        return [for_log(line) for project in self.projects for line in intentions(project)]

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self) -> None:
        self._prepare().add_folders_to_arguments()

    @pytest.hookimpl(wrapper=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        self.testing = session, time.perf_counter()
        result = yield
        if self._reports:
            self.results = self._assemble(complete=True)
        return result

    def pytest_runtest_logfinish(self) -> None:
        self.tests_done += 1

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        """Publish however the run ended, so that no report of an earlier run is taken for this one's."""
        if self.heartbeat:
            self.heartbeat.stop()
        if self.is_worker:
            from pytest_fmu_mt.plugin.xdist import send_costs

            send_costs(self.config, self.projects)
        if self._reports:
            results = self._publish(session.exitstatus)
            self.witness.tell_junit(results)
            if totals.verdict(results) == "failed" and not session.exitstatus:
                session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self.results is None:
            for warning in (warning for project in self.projects for warning in project.warnings):
                terminalreporter.line(for_log(f"fmu-mt: {warning}"), yellow=True)
            return
        if self._refused:
            return
        terminalreporter.section("metamorphic testing")
        for line, tone in terminal.summary(self.results, self.config.get_verbosity() > 0):
            terminalreporter.line(for_log(line), **({_TONES[tone]: True} if tone else {}))
        for line in (*map(for_log, self.written), *publishing.workflow_commands(self.results, self.settings)):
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
        if typed and all(project.error and not project.failing_disagreements for project in self.projects):
            for line in (line for project in self.projects for line in project.inspection.lines):
                self._say(f"fmu-mt: {for_log(line)}")
            self._refused = True
            if self._reports and self.config.getoption("dist", "no") != "no":  # then no session will finish
                self._publish(pytest.ExitCode.USAGE_ERROR)
            raise pytest.UsageError(*(for_log(project.error or "") for project in self.projects))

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
            reporter.line(for_log(line))
            reporter.flush()

    @property
    def _reports(self) -> bool:
        return not (self.is_worker or self._published or self.config.getoption("collectonly"))

    def _assemble(self, complete: bool) -> Results:
        self.progress.start_below()
        try:
            fmus = tuple(
                assemble(each, self.store, complete, self.progress.update, self._say) for each in self.projects
            )
        except MtError as error:
            raise pytest.UsageError(for_log(str(error))) from None
        finally:
            self.progress.done()
        checked = tuple(gate for fmu in fmus for gate in gates(fmu, self.settings)) if complete else _STOPPED
        command = command_line(["pytest", *_without_distribution(map(str, self.config.invocation_params.args))])
        results = Results(fmus, self.settings.seed, versions(), command, checked, time.perf_counter() - self.started)
        if complete and self.collection and not self.collection.narrowed:
            return replace(results, gates=(*checked, *self.witness.uncollected(results, self.projects)))
        return results

    def _publish(self, status: int) -> Results:
        for project in self.projects if self.collection is None else ():
            project.error = project.error or "the run was stopped before its relations were read"
        results = self.results or self._assemble(complete=False)
        results = replace(results, gates=(*results.gates, *self.witness.other_failures(results, status)))
        self.results, self.written = publishing.publish(results, self.projects)
        self._published = True
        return self.results

    def _check_report_paths(self) -> None:
        config, cwd = self.config, self.settings.cwd
        own = {"--mt-json": self.settings.json, "--mt-html": self.settings.html}
        others = {"--junitxml": config.getoption("xmlpath", None), "--html": config.getoption("htmlpath", None)}
        reports = {option: cwd / os.path.expanduser(path) for option, path in (own | others).items() if path}
        named = (cwd / str(argument).partition("::")[0] for argument in config.args)
        try:
            check_reports(reports, self.projects, [p for p in (config.inipath, *named) if p and p.is_file()])
        except MtError as error:
            raise pytest.UsageError(for_log(str(error))) from None


def _read_settings(config: pytest.Config) -> Settings:
    worker = getattr(config, "workerinput", None)
    # A remote worker's folder is not the one that the command was typed in.
    cwd = Path.cwd() if worker else config.invocation_params.dir
    try:
        settings = read_settings(
            vars(config.option), config.getini, cwd, config.inipath.parent if config.inipath else cwd
        )
    except MtError as error:
        raise pytest.UsageError(for_log(str(error))) from None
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
