"""What a failed test's traces suggest about why it failed."""

from __future__ import annotations

import numpy as np

from pytest_fmu_mt.engine.judging import DIVERGES, NO_CHANGE, Judgement
from pytest_fmu_mt.engine.settling import diverges
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.evidence import FOLLOWUP, SEED, Evidence, Verdict
from pytest_fmu_mt.relations.kinds import KINDS
from pytest_fmu_mt.relations.timing import change_of
from pytest_fmu_mt.relations.words import value_words


def likely_causes(judgement: Judgement, interface: Interface) -> dict[str, str | None]:
    """Each cause in words, with the signal that it is about."""
    if judgement.experiment.repeats_the_seed:
        return {NO_CHANGE: None}
    causes: dict[str, str | None] = {}
    change = change_of(judgement.case)
    for expectation, verdict in zip(judgement.case.then, judgement.verdicts, strict=True):
        if not verdict.holds and not judgement.case.single_run:
            evidence = Evidence(expectation, judgement.runs, change, interface.variables[expectation.output])
            causes |= dict.fromkeys(
                _about_the_effect(evidence) or _about_settling(evidence, verdict), expectation.output
            )
    if not all(verdict.holds for verdict in judgement.verdicts):
        causes |= _saturated_outputs(judgement, interface)
    return causes


def _about_the_effect(evidence: Evidence) -> list[str]:
    output, kind = evidence.expectation.output, KINDS[evidence.expectation.kind]
    if diverges(evidence.seed) or diverges(evidence.followup):
        return [f"{output} {DIVERGES}"]
    if not kind.wants_effect:
        return []
    size = np.abs(evidence.difference)
    if size.max() <= evidence.floor:
        return [f"{output} does not react to the change at all"]
    if kind.lasting_sign and size[evidence.steady].max() < 0.01 * size.max():
        return [f"{output} moves and then returns to the seed's value; a transient claim is `rises` or `falls`"]
    if (kind.lasting_sign * evidence.difference[evidence.steady] < -evidence.floor).all():
        return [f"{output} moves the opposite way"]
    return []


def _about_settling(evidence: Evidence, verdict: Verdict) -> list[str]:
    output, causes = evidence.expectation.output, []
    matters = max(abs(verdict.margin or 0.0), evidence.floor)
    if verdict.time is not None and verdict.time <= evidence.change.start:
        causes.append("the violation comes before the change, during start-up; `during` can leave that out")
    elif evidence.change.start > 0 and np.ptp(evidence.seed[evidence.changed_from :]) > matters:
        causes.append(f"the seed's {output} is still moving after the change begins")
    if verdict.unsettled:
        causes.append(f"{output} has not settled even at twice the horizon")
    return causes


def _saturated_outputs(judgement: Judgement, interface: Interface) -> dict[str, str]:
    if judgement.case.single_run:
        return {}  # where a sequence happens to end says nothing
    causes = {}
    for name in judgement.experiment.plans[SEED].outputs:
        variable = interface.variables[name]
        for side, limit in (("lower", variable.minimum), ("upper", variable.maximum)):
            if limit is None or variable.type != "real":
                continue
            runs = [run for run in (SEED, FOLLOWUP) if np.isclose(judgement.runs[run][name][-1], limit, atol=1e-9)]
            if runs:
                where = "both runs" if len(runs) == 2 else f"the {runs[0]}"
                causes[f"{name} ends at its {side} limit of {value_words(limit, variable)} in {where}"] = name
    return causes
