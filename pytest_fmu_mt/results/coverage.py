"""Which requirements the tests of a run covered."""

from __future__ import annotations

from collections.abc import Sequence

from pytest_fmu_mt.relations.mr import Folder, MetamorphicRelation, Requirement
from pytest_fmu_mt.results.model import CaseResult, RequirementCoverage

_DECIDED = ("passed", "failed", "known_failure")


def requirement_coverage(
    folder: Folder, results: Sequence[CaseResult], listed: Sequence[Requirement]
) -> tuple[RequirementCoverage, ...]:
    """A row per requirement that is `listed` or, without any, per requirement that is cited."""
    counted = [result for result in results if result.source in ("mr", "python")]
    requirements = {requirement.id: requirement for requirement in listed}
    if not requirements:
        cited = {name: "" for result in counted for name in result.requirements}
        cited |= {name: mr.quotes.get(name, "") for mr in folder.relations for name in mr.requirements}
        requirements = {name: Requirement(name, quote) for name, quote in sorted(cited.items())}
    rows = []
    for name, requirement in requirements.items():
        citing = [mr for mr in folder.relations if name in mr.requirements]
        tests = [result for result in counted if name in result.requirements]
        mrs = [*(mr.id for mr in citing if mr.status != "rejected"), *(result.mr for result in tests)]
        covered = any(_checks(result, name) for result in tests)
        reason = "" if covered else _why_not(requirement, citing, tests)
        rows.append(RequirementCoverage(requirement, tuple(dict.fromkeys(mrs)), covered, reason))
    return tuple(rows)


def _checks(result: CaseResult, requirement: str) -> bool:
    judged = any(each.tested and each.requirement in (None, requirement) for each in result.then)
    return result.outcome in _DECIDED and (judged or result.read)


def _why_not(requirement: Requirement, citing: Sequence[MetamorphicRelation], tests: Sequence[CaseResult]) -> str:
    if any(test.outcome in _DECIDED for test in tests):
        return "its tests cite it, but nothing that checks it judged a sample"
    if tests:
        return "its tests ended in errors or were inconclusive"
    if any(mr.status != "rejected" for mr in citing):
        return "its tests were not selected"
    return "its relations were rejected" if citing else requirement.reason or "no relation cites it"
