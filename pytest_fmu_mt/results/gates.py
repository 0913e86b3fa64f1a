"""What fails a run besides its tests."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Sequence

from pytest_fmu_mt.relations.kinds.bands import amount
from pytest_fmu_mt.results import totals
from pytest_fmu_mt.results.model import CaseResult, FmuResults, Gate
from pytest_fmu_mt.settings import Settings

# A set that came later must be named, so that it cannot fail a project that passed before.
_UNDER_A_BARE_THRESHOLD = ("paper", "faults", "parameters")


def gates(fmu: FmuResults, settings: Settings) -> list[Gate]:
    found = [*_something_passed(fmu), *_mutation(fmu, settings), *_coverage(fmu, settings)]
    if settings.strict and never_judged(fmu.tests, fmu.partly_run):
        found.append(Gate(False, "some relations judged no sample in any test"))
    found += [*_something_derived(fmu), *_interface(fmu, settings), *_baseline(fmu, settings)]
    if fmu.problems:
        found.append(Gate(False, "some relations could not be used, or are stale"))
    return [Gate(gate.passed, f"{fmu.fmu}: {gate.message}") for gate in found] if len(settings.projects) > 1 else found


def never_judged(tests: Iterable[CaseResult], partly_run: Container[str]) -> list[str]:
    """A warning per expectation that tests carried along and that never judged anything, if none was left out."""
    whole = (test for test in tests if test.mr not in partly_run)
    decided = [(test.mr, each) for test in whole if test.outcome in ("passed", "failed") for each in test.then]
    return [
        f"{mr}: no test judged a sample of '{statement}'"
        for (mr, statement), group in totals.grouped(decided, lambda row: (row[0], row[1].statement)).items()
        if not any(expectation.tested for _, expectation in group)
    ]


def too_wide(tests: Sequence[CaseResult]) -> Iterator[str]:
    """A warning per expectation whose percentage would have let a stuck output pass each of its tests."""
    judged = ((test.mr, each) for test in tests if test.outcome == "passed" for each in test.then if each.tested)
    for (mr, statement), group in totals.grouped(judged, lambda pair: (pair[0], pair[1].statement)).items():
        if all(each.too_wide for _, each in group):
            width = amount(min(each.too_wide or 0.0 for _, each in group), group[0][1].unit)
            yield (
                f"{mr}: in '{statement}' the percentage comes to {width}, which is wider than all that the change "
                "should do; state the tolerance as a difference"
            )


def _something_passed(fmu: FmuResults) -> Iterator[Gate]:
    own = [test for test in fmu.tests if test.source != "sanity"]
    outcomes = {test.outcome for test in own or fmu.tests}
    if outcomes and not outcomes & {"passed", "failed", "error"}:
        yield Gate(False, "relations were selected, but no test passed")


def _something_derived(fmu: FmuResults) -> Iterator[Gate]:
    if fmu.generation and not fmu.mrs and not any(t.source == "python" and t.outcome == "passed" for t in fmu.tests):
        yield Gate(False, "no relation was derived from the specification, so none passed")


def _interface(fmu: FmuResults, settings: Settings) -> Iterator[Gate]:
    if settings.check_interface and (fmu.inspection.compared or fmu.inspection.disagreements):
        found, compared = len(fmu.inspection.disagreements), fmu.inspection.compared
        yield Gate(not found, f"disagreements about the interface: {found}; variables compared: {compared}")


def _baseline(fmu: FmuResults, settings: Settings) -> Iterator[Gate]:
    """A test that gave no trace on the baseline has not been seen to stay."""
    if not (settings.check_baseline and fmu.baseline):
        return
    changes, compared = fmu.baseline.changes, fmu.baseline.compared
    moved = dict.fromkeys(signal.output for change in changes for signal in change.moved)
    broken = sum(change.old_outcome == "error" for change in changes)
    if moved:
        yield Gate(False, f"moved from the baseline by more than {fmu.baseline.tolerance * 100:g}%: {', '.join(moved)}")
    elif broken or not compared:
        yield Gate(False, f"{compared - broken} of {compared} tests could be compared with the baseline")
    else:
        yield Gate(True, "no output moved from the baseline")


def _mutation(fmu: FmuResults, settings: Settings) -> Iterator[Gate]:
    thresholds = {name: least for name, least in settings.fail_under.items() if name}
    if (general := settings.fail_under.get(None)) is not None:
        scored = [name for name in _UNDER_A_BARE_THRESHOLD if name in fmu.mutation]
        thresholds = dict.fromkeys(scored or _UNDER_A_BARE_THRESHOLD[:2], general) | thresholds
    for name, least in thresholds.items():
        found = fmu.mutation.get(name)
        score = found.score if found else None
        if found and found.interval:
            low, high = found.interval
            advice = "; raise --mt-mutation-budget to tell" if low < least <= high else ""
            span = f"is from {low:.3f} to {high:.3f} by a sample"
            yield Gate(low >= least, f"mutation score {name} {span}, and must be at least {least:g}{advice}")
        elif score is None:
            yield Gate(False, f"mutation set {name} has no mutants, and must score {least:g}")
        else:
            yield Gate(score >= least, f"mutation score {name} is {score:.3f}, and must be at least {least:g}")


def _coverage(fmu: FmuResults, settings: Settings) -> Iterator[Gate]:
    if (least := settings.coverage_under) is None:
        return
    found = totals.coverage([fmu])
    if not found.total_known:
        yield Gate(False, "the total of requirements is unknown; list them in requirements.yaml, or give --spec")
        return
    passed = bool(found.testable) and found.covered / found.testable >= least
    yield Gate(
        passed, f"{found.covered} of {found.testable} testable requirements are covered, and {least:.0%} must be"
    )
