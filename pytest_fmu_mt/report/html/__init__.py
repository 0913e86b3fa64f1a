"""The whole report, as one HTML file that needs no network."""

from __future__ import annotations

import base64
import hashlib
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pytest_fmu_mt.mutation.scores import MutationSet, Tally
from pytest_fmu_mt.report.html.diagram import diagram
from pytest_fmu_mt.report.html.svg import FULL_DETAIL, fluid_figure
from pytest_fmu_mt.report.html.templating import asset, fill
from pytest_fmu_mt.results import totals
from pytest_fmu_mt.results.model import CaseResult, Curves, FmuResults, RequirementCoverage, Results

PLOT_BYTES = 7_000_000
DRAWN_AT_ONCE = 10  # failures whose plots show with no script; the script unpacks the others
_DETAILS = (FULL_DETAIL, 120, 60, 30)


@dataclass(frozen=True)
class Plots:
    markup: str = ""
    packed: str = ""  # the same markup, deflated and in base 64
    left_out: bool = False


@dataclass(frozen=True)
class Trail:
    """A row of the traceability matrix."""

    row: RequirementCoverage
    tests: dict[str, list[CaseResult]]  # per MR
    outcome: str  # a test's outcome, or "uncovered" or "untestable"


def render(results: Results) -> str:
    script = asset("report.js")
    return fill(
        "page.html",
        results=results,
        plots=_all_plots(results),
        anchors=[_anchors(index, fmu) for index, fmu in enumerate(results.fmus)],
        trails=_trails,
        matrix=_matrix,
        diagram=diagram,
        style=asset("report.css") + asset("plots.css"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _anchors(index: int, fmu: FmuResults) -> dict[tuple[str, str], str]:
    """Each test's anchor by node id and test, since one Python test function may run several."""
    return {(test.nodeid, test.test): f"f{index}-t{place}" for place, test in enumerate(fmu.tests)}


def _all_plots(results: Results) -> dict[tuple[int, str, str], Plots]:
    """Share the room among the tests. Failures choose first, and what a test leaves goes to the rest."""
    queue = [(index, fmu, test) for index, fmu in enumerate(results.fmus) for test in fmu.tests]
    queue.sort(key=lambda entry: (not entry[2].is_failure, entry[2].outcome == "passed"))
    plots, room = {}, PLOT_BYTES
    for place, (index, fmu, test) in enumerate(queue):
        if room <= 0:
            found = Plots(left_out=True)
        elif (curves := fmu.curves(test)) is None:
            found = Plots()
        elif test.is_failure and place < DRAWN_AT_ONCE:
            found = Plots(markup=fluid_figure(test, curves, FULL_DETAIL))
        else:
            found = Plots(packed=_packed(test, curves, room // (len(queue) - place)))
        plots[index, test.nodeid, test.test] = found
        room -= len(found.markup) + len(found.packed)
    return plots


def _packed(test: CaseResult, curves: Curves, allowance: int) -> str:
    """A test's figure, compressed, with the most detail that fits. Peaks survive at any detail."""
    for columns in _DETAILS:
        markup = fluid_figure(test, curves, columns)
        packed = base64.b64encode(zlib.compress(markup.encode())).decode() if markup else ""
        if len(packed) <= allowance:
            break
    return packed


def _trails(fmu: FmuResults) -> list[Trail]:
    by_mr = totals.tests_by_mr(fmu)
    trails = []
    for row in fmu.requirements:
        tests = {mr: [_as_to(row.requirement.id, test) for test in by_mr.get(mr, [])] for mr in row.mrs}
        trails.append(Trail(row, tests, _outcome(row, [test for group in tests.values() for test in group])))
    return trails


def _as_to(requirement: str, test: CaseResult) -> CaseResult:
    """The result as it bears on `requirement`: passed, if it failed only for another's sake."""
    cleared = requirement in test.requirements and requirement not in test.requirements_at_stake
    return replace(test, outcome="passed") if cleared else test


def _outcome(row: RequirementCoverage, tests: Sequence[CaseResult]) -> str:
    counts = totals.outcomes(tests)
    if worst := next((outcome for outcome in ("failed", "error", "known_failure") if counts[outcome]), None):
        return worst
    if row.covered:
        return "passed"
    return "uncovered" if row.requirement.testable else "untestable"


def _matrix(mutants: MutationSet) -> dict[str, dict[str, Tally | str]]:
    """Per variable and operator: the tally, or the fate of mutants that were not counted."""
    matrix: dict[str, dict[str, Tally | str]] = {}
    for target, group in totals.grouped(mutants.mutants, lambda mutant: mutant.target).items():
        fates = {mutant.operator: mutant.fate for mutant in group}
        matrix[target] = {**fates, **MutationSet(mutants.name, tuple(group)).by_operator}
    return matrix
