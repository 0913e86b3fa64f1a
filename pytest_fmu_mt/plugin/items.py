"""The pytest items: a test of an MR, a search, a sanity check, and a file that cannot be used."""

from __future__ import annotations

import re
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

import pytest

from pytest_fmu_mt.campaign.project import Project
from pytest_fmu_mt.engine.experiment import Experiment
from pytest_fmu_mt.engine.meter import Phase
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.plugin.outcomes import ATTEMPTS, Attempt, Violation, rerun_command
from pytest_fmu_mt.plugin.status_line import StatusLine
from pytest_fmu_mt.relations.mr import MetamorphicRelation
from pytest_fmu_mt.report.wording import for_log
from pytest_fmu_mt.results.model import CaseResult, Origin

STATUS_LINE = pytest.StashKey[StatusLine]()
_PYTEST_MARKS = ("skip", "skipif", "xfail", "parametrize", "usefixtures", "filterwarnings", "timeout", "xdist_group")


class JudgedItem(pytest.Function):
    """Simulates during setup, so that a run with no valid trace is an error and not a failure."""

    attempt: Attempt
    source: Origin

    @classmethod
    def make(cls, parent: pytest.Collector, name: str, project: Project, identity: CaseResult) -> Self:
        item = cls.from_parent(parent, name=name, callobj=lambda: None)
        identity = replace(identity, nodeid=item.nodeid, source=cls.source, file=project.settings.shown(item.path))
        item.attempt = Attempt(project, identity)
        item.stash[ATTEMPTS] = [item.attempt]
        item.add_marker("mt")
        return item

    def setup(self) -> None:
        super().setup()
        self.attempt.result = replace(self.attempt.result, rerun=self.rerun_command())
        try:
            self.simulate()
        except MtError as error:
            self.attempt.broke(error)
        self.attempt.raise_error()

    def runtest(self) -> None:
        self.attempt.raise_violation()
        self.attempt.raise_inconclusive()

    def simulate(self) -> None:
        raise NotImplementedError

    def rerun_command(self) -> str:
        result, project = self.attempt.result, self.attempt.project
        asked = [f"--mt-explore={project.settings.explore}"] if self.source == "explore" else []
        return rerun_command(project, *asked, f"{result.file}::{result.mr}-{result.test}")

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException]) -> Any:  # type: ignore[override]
        return str(excinfo.value) if isinstance(excinfo.value, Violation) else super().repr_failure(excinfo)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, (self.attempt.result.line or 1) - 1, self.name


class MrItem(JudgedItem):
    mr: MetamorphicRelation

    @classmethod
    def of(cls, parent: pytest.Collector, project: Project, mr: MetamorphicRelation, test_id: str, suffix: str) -> Self:
        case = next((case for case in mr.tests if case.id == test_id), mr.template)
        identity = CaseResult(
            "", mr.id, test_id, "inconclusive", scenario=mr.scenario, requirements=mr.requirements, line=case.place.line
        )
        item = cls.make(parent, f"{mr.id}-{test_id}{suffix}", project, identity)
        item.mr = mr
        item.label("mr", "id", mr.id)
        for requirement in mr.requirements:
            item.label("requirement", "id", requirement)
        if mr.category:
            item.label("category", "name", mr.category)
        if case.known_failure:
            reason = for_log(case.known_failure)
            item.add_marker(pytest.mark.xfail(reason=reason, raises=Violation, strict=cls.source == "mr"))
        return item

    def label(self, mark: str, key: str, value: str) -> None:
        """Lets `-m REQ-03`, `-m REQ_03` and `-m "requirement(id='REQ-03')"` all select it."""
        self.add_marker(getattr(pytest.mark, mark)(**{key: value}))
        for name in dict.fromkeys([re.sub(r"[^\w.-]+", "_", value), re.sub(r"\W+", "_", value)]):
            if name not in _PYTEST_MARKS and not name.startswith("_"):
                if (line := f"{name}: selects the metamorphic tests of that name") not in self.config.getini("markers"):
                    self.config.addinivalue_line("markers", line)
                self.add_marker(name)


class CaseItem(MrItem):
    source = "mr"
    _experiment: Experiment | None = None

    def start_early(self) -> bool:
        """Begin its runs on the idle cores. False if they are too large to wait in memory."""
        suite = self.attempt.project.suite
        try:
            case = suite.valued(self.mr, self.attempt.result.test)
            if self._experiment or suite.needs_probe(self.mr, case):
                return True
            self._experiment = suite.experiment(self.mr, case.id)
        except MtError:
            return True  # its own setup will say so
        return suite.bench.start_early(list(self._experiment.plans.values()), share=0.02)

    def simulate(self) -> None:
        suite, experiment, self._experiment = self.attempt.project.suite, self._experiment, None
        self.attempt.judged(suite.run(experiment or suite.experiment(self.mr, self.attempt.result.test)))


class ExploreItem(MrItem):
    source = "explore"

    def simulate(self) -> None:
        from pytest_fmu_mt.engine.authoring import entry_for
        from pytest_fmu_mt.engine.explore import explore
        from pytest_fmu_mt.store.writing import dump_mr

        project, progress = self.attempt.project, self.config.stash[STATUS_LINE]
        count = project.settings.explore
        progress.start_below()
        with project.meter.during(Phase.SEARCH):
            found = explore(
                self.mr, project.suite, count, lambda n: progress.update(f"exploring {self.mr.id}: {n}/{count}")
            )
        progress.done()
        self.attempt.judged(found.judgement)
        self.attempt.result = replace(self.attempt.result, explored=found.tried)
        if found.stated_case:
            text = dump_mr({"tests": [entry_for(found.stated_case, self.mr, project.folder.interface)]})
            where = "a copy of the file, since listed tests replace the search" if self.mr.is_searched else "the file"
            advice = f"Found by case {found.tried} of {count}, then simplified. To keep it, add to {where}:"
            reason = "\n".join(filter(None, [found.judgement.message, advice, text[text.index("tests:") :].rstrip()]))
            self.attempt.result = replace(self.attempt.result, reason=reason)


class SanityItem(JudgedItem):
    source = "sanity"

    def simulate(self) -> None:
        from pytest_fmu_mt.engine.sanity import CHECKS

        check = CHECKS[self.attempt.result.test]
        self.attempt.judged(check.run(self.attempt.project.sanity), check.claim)

    def rerun_command(self) -> str:
        return rerun_command(self.attempt.project, "--mt-sanity", "-k", self.name)


class ProblemItem(pytest.Item):
    """Fails by itself. An error at collection would stop the project's other tests."""

    def __init__(self, *, message: str, **details: Any) -> None:
        super().__init__(**details)
        self.message = message
        self.add_marker("mt")

    def setup(self) -> None:
        pytest.fail(for_log(self.message), pytrace=False)

    def runtest(self) -> None:
        """Never reached."""

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"{self.path.name}::{self.name}"


class DisagreementItem(ProblemItem):
    """A finding about the FMU, and so a failure rather than an error."""

    def setup(self) -> None:
        """Nothing can break."""

    def runtest(self) -> None:
        pytest.fail(self.message, pytrace=False)
