"""A mutant that must be simulated, since it alters what the model is given."""

from __future__ import annotations

import functools
from collections.abc import Callable
from dataclasses import dataclass, field

from pytest_fmu_mt.engine.judging import run_experiment
from pytest_fmu_mt.model.runs import Plan
from pytest_fmu_mt.mutation.scores import Fate, Findings, Mutant
from pytest_fmu_mt.mutation.subjects import Subject, Trial

_MOST_TIMEOUTS = 2  # each costs a whole --mt-timeout
_TIMED_OUT = "a run with it timed out, so it counts as not killed; raise --mt-timeout"


@dataclass(eq=False)
class PlanFault:
    operator: str
    target: str
    alter: Callable[[Subject, Plan], Plan]
    remedy: str = ""
    set_apart: Fate | None = None  # a fate that needs no further test
    factor: float | None = None  # if all that it does is to scale the parameter `target`
    findings: Findings = field(default_factory=Findings)
    timeouts: int = 0

    @property
    def is_decided(self) -> bool:
        # Not after a crash: were a later kill to count only without it, removing a test could raise the score.
        return bool(self.set_apart or self.findings.killers) or self.timeouts >= _MOST_TIMEOUTS

    def mutant(self) -> Mutant:
        if self.set_apart:
            return Mutant(self.operator, self.target, self.set_apart)
        return self.findings.mutant(self.operator, self.target, _TIMED_OUT if self.timeouts else self.remedy)

    def plans(self, subject: Subject) -> list[Plan]:
        """The test's runs that the fault alters."""
        pairs = ((plan, self.alter(subject, plan)) for plan in subject.experiment.plans.values())
        return [altered for plan, altered in pairs if altered.stimulus != plan.stimulus]

    def try_on(self, subject: Subject, trial: Trial) -> None:
        """Run one test with the fault, and note what it showed."""
        found, alter = self.findings, functools.partial(self.alter, subject)
        judgement = run_experiment(subject.experiment, trial.bench, trial.interface, alter)
        if error := judgement.error:
            if error.cause == "timeout":  # which may be the machine's doing, so it must not take a survivor away
                self.timeouts += 1
                found.exercised = True
                return
            refused = error.cause == "refused" or (error.cause == "error" and not error.time)
            found.failure = "refused" if refused and found.failure != "crashed" else "crashed"
            return
        found.exercised |= any(subject.is_moved(run, trace.signals) for run, trace in judgement.runs.items())
        for expectation, verdict in zip(judgement.case.then, judgement.verdicts, strict=True):
            if not verdict.holds:
                found.killers.add((subject.mr, expectation.kind))
