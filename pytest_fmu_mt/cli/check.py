"""`fmu-mt check`."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator

from pytest_fmu_mt.campaign.project import Project
from pytest_fmu_mt.engine import Suite
from pytest_fmu_mt.errors import MtError, Problem, suggest
from pytest_fmu_mt.relations.mr import Folder, MetamorphicRelation
from pytest_fmu_mt.report.wording import counted, for_log
from pytest_fmu_mt.store.nodes import Problems
from pytest_fmu_mt.traceability.ownership import lost_samples
from pytest_fmu_mt.traceability.stale import REMEDY, find_stale, unfounded_quotes, unread_documents


def run(arguments: Namespace, project: Project) -> int:
    project.require_relations()
    folder, active = project.folder, project.mrs
    with project:
        problems = project.file_problems + _impossible_tests(project.suite, active)
    for spec in project.paths.specs:
        if not spec.is_file():
            raise MtError(f"{spec}: there is no such file")
    stale = find_stale(folder, project.paths.specs, project.settings.limits)
    warnings = [
        *project.mr_warnings,
        *lost_samples(folder),
        *_unknown_requirements(folder, active),
        *unread_documents(folder, project.paths.specs),
        *unfounded_quotes(folder, project.paths.specs, project.settings.limits),
    ]
    remedy = [REMEDY] if stale else []
    for prefix, lines in (("", problems), ("stale: ", stale), ("", remedy), ("warning: ", warnings)):
        for line in lines:
            print(for_log(f"{prefix}{line}"))
    tests = sum(len(project.suite.test_ids(mr)) for mr in active)
    parts = [
        f"{counted(len(active), 'relation')} with {counted(tests, 'test')}",
        f"{len(folder.relations) - len(active)} rejected" if len(folder.relations) > len(active) else "",
        counted(len(problems), "error") if problems else "no errors",
        f"{len(stale)} stale" if stale else "",
    ]
    print(f"{folder.path}: {', '.join(filter(None, parts))}")
    return 1 if problems or stale or not active else 0


def _impossible_tests(suite: Suite, mrs: list[MetamorphicRelation]) -> list[Problem]:
    """The tests whose conditions leave no values to choose. Finding that out needs no simulation."""
    problems = Problems()
    for mr in mrs:
        with problems:
            for test_id in suite.test_ids(mr):
                suite.valued(mr, test_id)
    return problems.found


def _unknown_requirements(folder: Folder, mrs: list[MetamorphicRelation]) -> Iterator[str]:
    if folder.requirements is None:
        return
    listed = [requirement.id for requirement in folder.requirements.requirements]
    for mr in mrs:
        for cited in mr.requirements:
            if cited not in listed:
                yield f"{mr.id} cites {cited}, which requirements.yaml lacks{suggest(cited, listed)}"
