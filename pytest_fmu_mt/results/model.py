"""The one results model that every report is a view of. All lists are in a fixed order."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from pytest_fmu_mt.engine.judging import Outcome
from pytest_fmu_mt.engine.meter import Cost, Phase
from pytest_fmu_mt.errors import Problem
from pytest_fmu_mt.model.runs import Plan, Trace
from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.mutation.scores import MutationSet
from pytest_fmu_mt.relations.account import Decision
from pytest_fmu_mt.relations.evidence import Band
from pytest_fmu_mt.relations.mr import Expectation, Requirement
from pytest_fmu_mt.relations.story import Moment
from pytest_fmu_mt.traceability.inspection.findings import Inspection

if TYPE_CHECKING:
    from pytest_fmu_mt.model.structure import Structure

# "mr": from a relations file; "python": from the mt_pair fixture. The other two count toward no coverage or score.
Origin = Literal["mr", "python", "sanity", "explore"]
_GENERATION_PHASES = ("extraction", "mr_generation", "test_generation")


@dataclass(frozen=True)
class ExpectationResult:
    output: str
    unit: str
    kind: str
    statement: str  # "y ends up above the seed's"
    holds: bool
    tested: bool  # false when it judged nothing
    margin: float | None  # in `margin_unit`, negative when violated
    time: float | None  # of the worst sample
    finding: str  # both values, in words
    line: int | None = None
    requirement: str | None = None  # which of the test's it checks; by default all
    too_wide: float | None = None  # its percentage's width, where that is more than all that the change should do
    margin_unit: str | None = None  # by default the output's
    triggers: int | None = None  # how many obligations or stretches it judged; None if it has no trigger
    decisions: tuple[Decision, ...] = ()  # of the comparisons in it, if it has a trigger
    never_true: tuple[str, ...] = ()  # the parts of its trigger that were, if it never fired
    story: tuple[Moment, ...] = ()  # of a violation

    @property
    def story_says_all(self) -> bool:
        """Whether its story runs from a trigger to the violation, so that `finding` would only repeat it."""
        return any(moment.kind == "triggered" for moment in self.story)


@dataclass(frozen=True)
class CaseResult:
    nodeid: str
    mr: str
    test: str
    outcome: Outcome
    source: Origin = "mr"
    scenario: str = ""
    requirements: tuple[str, ...] = ()
    given: tuple[str, ...] = ()  # in plain words, one variable each
    when: tuple[str, ...] = ()
    then: tuple[ExpectationResult, ...] = ()
    reason: str = ""  # of an error, an inconclusive test or a known failure
    causes: tuple[str, ...] = ()  # likely causes of a failure
    suspects: tuple[str, ...] = ()  # the signals that they name
    file: str = ""  # relative to the folder that pytest was started in, with forward slashes
    line: int | None = None
    rerun: str = ""  # the command
    stop_time: float | None = None
    step_size: float | None = None
    extended: bool = False  # judged at twice the horizon
    seconds: float = 0.0
    read: bool = False  # a Python test looked at its traces
    explored: int | None = None  # how many cases an explore item ran

    @property
    def is_failure(self) -> bool:
        return self.outcome in ("failed", "error")

    @property
    def violated(self) -> list[ExpectationResult]:
        return [expectation for expectation in self.then if not expectation.holds]

    @property
    def requirements_at_stake(self) -> tuple[str, ...]:
        """The requirements that it cites, less those whose own expectations held while others were violated."""
        blamed = {expectation.requirement for expectation in self.violated}
        cleared = (
            {expectation.requirement for expectation in self.then} - blamed if blamed and None not in blamed else set()
        )
        return tuple(name for name in self.requirements if name not in cleared)


@dataclass(frozen=True)
class Curves:
    """One test's runs, fetched when a report needs them, since all of them may not fit in memory."""

    runs: Mapping[str, Trace]  # "seed", "follow-up", then any further runs
    plans: Mapping[str, Plan]  # under the same keys
    changed: tuple[str, ...]  # the variables that differ between the runs or vary in time
    units: Mapping[str, str]
    change: tuple[float, float]  # when it starts and ends
    bands: tuple[tuple[Band, ...], ...]  # per entry of CaseResult.then
    booleans: frozenset[str] = frozenset()  # the Boolean parameters in `plans`, which FMPy wants as true or false
    claims: tuple[Expectation, ...] = ()  # per entry of CaseResult.then
    variables: Mapping[str, Variable] = field(default_factory=dict)


@dataclass(frozen=True)
class MrSummary:
    id: str
    scenario: str
    requirements: tuple[str, ...]
    status: str
    category: str | None
    file: str
    assumptions: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()


@dataclass(frozen=True)
class RequirementCoverage:
    requirement: Requirement
    mrs: tuple[str, ...]  # those that cite it and are not rejected
    covered: bool
    reason: str = ""  # why it is not


@dataclass(frozen=True)
class MovedSignal:
    output: str
    unit: str
    run: str
    time: float
    old: float
    new: float
    share: float  # the largest difference, as a share of the signal's largest magnitude


@dataclass(frozen=True)
class BaselineChange:
    """A test whose verdict or traces differ between the baseline FMU and this one."""

    nodeid: str
    mr: str
    test: str
    old_outcome: Outcome
    new_outcome: Outcome
    moved: tuple[MovedSignal, ...] = ()
    note: str = ""  # why the baseline gave no trace


@dataclass(frozen=True)
class Baseline:
    fmu: str
    sha256: str
    tolerance: float  # relative
    compared: int
    changes: tuple[BaselineChange, ...]
    replaced: tuple[str, ...] = ()  # of a system: the components whose FMU differs, or that only one side has


@dataclass
class Usage:
    calls: int = 0
    cached: int = 0
    input_tokens: int = 0
    output_tokens: int = 0


@dataclass
class GenerationFigures:
    """What one generation made and cost."""

    mrs_generated: int = 0  # proposed, so the dropped ones too
    mrs_refined: int = 0  # altered by the refiner
    mrs_dropped: int = 0  # refused, or merged into an MR that means the same
    tests_generated: int = 0
    tests_fixed: int = 0
    tests_dropped: int = 0
    iterations: int = 0
    rounds: int = 0  # of calls, one after another
    seconds: dict[str, float] = field(default_factory=lambda: dict.fromkeys(_GENERATION_PHASES, 0.0))
    usage: dict[str, Usage] = field(default_factory=dict)  # per agent
    provider: str = ""
    model: str | None = None
    warnings: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class FmuResults:
    name: str  # the model identifier
    fmu: str  # its path, relative where possible
    sha256: str
    folder: str
    engine: str  # which stepping loop ran
    documents: Mapping[str, str] = field(default_factory=dict)  # name: sha256
    mrs: tuple[MrSummary, ...] = ()
    tests: tuple[CaseResult, ...] = ()
    partly_run: frozenset[str] = frozenset()  # the MRs of which some tests were not run
    requirements: tuple[RequirementCoverage, ...] = ()
    mutation: Mapping[str, MutationSet] = field(default_factory=dict)
    not_mutated: Mapping[str, str] = field(default_factory=dict)  # variable: model.yaml's reason
    baseline: Baseline | None = None
    inspection: Inspection = field(default_factory=Inspection)  # of its interface; `warnings` has it in words
    warnings: tuple[str, ...] = ()
    problems: tuple[Problem, ...] = ()  # what fails the run, whichever tests are selected
    timing: Mapping[str, float] = field(default_factory=dict)  # seconds of test_execution, mutation and baseline
    costs: Mapping[Phase, Cost] = field(default_factory=dict)
    generation: GenerationFigures | None = None  # if this run generated
    requirements_known: bool = True  # false where `requirements` holds only those that tests cite
    structure: Structure | None = None  # of a system
    curves: Callable[[CaseResult], Curves | None] = field(default=lambda _: None, compare=False, repr=False)


@dataclass(frozen=True)
class Gate:
    """A threshold, or the rule that a run which tested nothing is not green."""

    passed: bool
    message: str


@dataclass(frozen=True)
class Results:
    fmus: tuple[FmuResults, ...]
    seed: int
    versions: Mapping[str, str]  # of this package, Python, pytest, FMPy and numpy, and the platform
    command: str  # reproduces the run
    gates: tuple[Gate, ...] = ()
    seconds: float = 0.0
