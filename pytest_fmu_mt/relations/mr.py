"""The relations folder after reading: names are checked and every number is in the FMU's unit, or in seconds."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from pytest_fmu_mt.errors import NOWHERE, InputError, Place
from pytest_fmu_mt.model.runs import Series
from pytest_fmu_mt.model.variables import Interface, Value

if TYPE_CHECKING:
    from pytest_fmu_mt.relations.expressions import Expression

FORMAT_VERSION = 1
STEADY_FROM = 0.8  # the steady window is the run from this share of its length
SEQUENCE, GLITCHES = "sequence", "glitches"  # the patterns that a search turns into tables

# A file's content, or part of it, as plain dicts, lists, numbers and text.
Plain = dict[str, Any]
Status = Literal["draft", "approved", "rejected"]
Direction = Literal["increase", "decrease"]


@dataclass(frozen=True)
class Simulation:
    stop_time: float | None = None
    step_size: float | None = None
    tolerance: float | None = None
    interface: str | None = None  # co-simulation | model-exchange
    solver: str | None = None  # cvode | euler
    start_time: float | None = None  # the model's own time when a run begins; all other times count from it

    def over(self, defaults: Simulation) -> Simulation:
        """These settings, with the gaps filled from `defaults`."""
        return Simulation(**vars(defaults) | {key: value for key, value in vars(self).items() if value is not None})

    def beyond(self, other: Simulation) -> Simulation:
        """Those of these settings that `other` leaves open."""
        return Simulation(**{key: value for key, value in vars(self).items() if getattr(other, key) is None})


@dataclass(frozen=True)
class Tolerance:
    """The larger of a difference and a share of the expected signal's largest magnitude."""

    absolute: float = 0.0
    relative: float = 0.0  # 0.02 for 2%


@dataclass(frozen=True)
class Window:
    """The value of `during`: a named part of the run, or explicit times."""

    name: Literal["all", "steady", "after_change", "after_start"] | None = None
    start: float | None = None
    end: float | None = None


@dataclass(frozen=True, eq=False)
class Log:
    """A column of a file. Its times count from the start of the run, and some may lie before it."""

    text: str  # the file's name, as written
    times: Series
    values: Series
    began: float | None = None  # its first timestamp, if that was taken for the start of the run

    @property
    def usual_interval(self) -> float:
        intervals = np.diff(self.times)
        return float(np.median(intervals[intervals > 0])) if intervals.any() else 0.0


@dataclass(frozen=True)
class Signal:
    """A change to one variable: an entry of `when`, or an entry of `given` that is not a constant."""

    direction: Direction | None = None  # the file's key `change`
    pattern: str | None = None  # by default a step for an input, and constant from time 0 for a parameter
    initial: float | None = None  # the file's key `from`, in `given` only
    to: Value | Expression | None = None  # an expression is over the seed's inputs and parameters
    by: float | None = None  # signed
    factor: float | None = None
    at_least: float | None = None  # the smallest size of change that sampling may choose
    at: float | None = None
    over: float | None = None  # ramp, chirp and noise
    width: float | None = None  # pulse
    period: float | None = None  # sine
    cycles: float | None = None  # sine
    frequencies: tuple[float, float] | None = None  # chirp: the first and the last, in Hz
    hold: float | None = None  # noise: how long each value lasts
    seed: int | None = None  # noise
    points: tuple[tuple[float, float], ...] | None = None  # table, given inline or read from a CSV file
    interpolation: Literal["linear", "hold"] | None = None
    began: float | None = field(default=None, compare=False)  # not in files: that of the table's Log
    share: float = 1.0  # not in files: the part of the change that a further run makes
    place: Place = field(default=NOWHERE, compare=False)
    warnings: tuple[str, ...] = field(default=(), compare=False, repr=False)

    @property
    def is_generated(self) -> bool:
        return self.pattern in (SEQUENCE, GLITCHES)


@dataclass(frozen=True)
class Expectation:
    """One expectation under `then`. `options` holds only what the file gives; `kinds` declares the types."""

    output: str
    kind: str
    options: Mapping[str, Any] = field(default_factory=dict)
    place: Place = field(default=NOWHERE, compare=False)
    requirement: str | None = field(default=None, compare=False)  # which of the MR's it checks; by default all
    warnings: tuple[str, ...] = field(default=(), compare=False)  # on what may not mean what it seems to
    horizon: float | None = None  # not in files: where it stops looking, in a run that a neighbour lengthened


@dataclass(frozen=True)
class Case:
    """A Given-When-Then: an MR's own, or one of its tests with the MR's parts merged in."""

    id: str
    given: Mapping[str, Value | Signal]
    when: Mapping[str, Signal]
    then: tuple[Expectation, ...]
    simulation: Simulation = Simulation()  # with model.yaml's defaults merged in
    known_failure: str | None = None
    place: Place = field(default=NOWHERE, compare=False)
    single_run: bool = False  # it has no `when`, and so no follow-up
    inherited: Simulation = field(default=Simulation(), compare=False)  # the part of `simulation` from model.yaml
    beyond_declared: tuple[str, ...] = ()  # the variables that the specification takes past the FMU's own range

    @property
    def given_signals(self) -> dict[str, Signal]:
        return {name: value for name, value in self.given.items() if isinstance(value, Signal)}

    @property
    def logs(self) -> list[Log]:
        """The measured data that its outputs are compared with."""
        return [value for each in self.then for value in each.options.values() if isinstance(value, Log)]

    @property
    def has_sequences(self) -> bool:
        """Whether it names inputs whose course is yet to be generated."""
        signals = (*self.given.values(), *self.when.values())
        return any(isinstance(signal, Signal) and signal.is_generated for signal in signals)


@dataclass(frozen=True)
class MetamorphicRelation:
    id: str
    scenario: str
    template: Case
    tests: tuple[Case, ...] = ()  # empty when the file lists none and it has no samples
    requirements: tuple[str, ...] = ()
    category: str | None = None  # behavioural, performance, or the user's own word
    status: Status = "draft"
    ranges: Mapping[str, tuple[float | None, float | None]] = field(default_factory=dict)
    assume: tuple[Expression, ...] = ()
    quotes: Mapping[str, str] = field(default_factory=dict)  # requirement id: its words when the MR was made
    assumptions: tuple[str, ...] = ()  # values that the specification does not give
    feedback: str | None = None
    flags: tuple[str, ...] = ()  # why a reviewer should look closely
    origin: Mapping[str, str] = field(default_factory=dict)  # provider, model, document hash, ...
    path: Path | None = None
    has_samples: bool = False  # its tests, horizon and step come from the folder's samples, not from its file

    @property
    def is_searched(self) -> bool:
        """Whether a search finds its tests."""
        return not self.tests and (self.template.single_run or self.template.has_sequences)


@dataclass(frozen=True)
class Requirement:
    id: str
    quote: str
    document: str | None = None
    page: int | None = None
    section: str | None = None
    testable: bool = True
    reason: str | None = None  # why it has no MR
    unfinished: bool = False  # generation has yet to decide on it
    status: str | None = None  # as a requirements tool or a table gives them
    type: str | None = None
    unbound: tuple[str, ...] = ()  # its terms that name no variable, while it has no MR


@dataclass(frozen=True)
class RequirementList:
    """requirements.yaml: the requirements, and what they were read from."""

    requirements: tuple[Requirement, ...] = ()
    # Per document name: "sha256" of its bytes and "text", a hash of its words.
    documents: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    # Per variable that the relations rely on, and per input and output: its causality, type and unit.
    interface: Mapping[str, str] = field(default_factory=dict)
    # Per variable, as JSON: what generation wrote into model.yaml, by which a person's edits there are told apart.
    described: Mapping[str, str] = field(default_factory=dict)
    # Per MR of a person's that generation found stale, and whose quotes do not show it: its file's hash, and why.
    unconfirmed: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Folder:
    path: Path
    interface: Interface  # the FMU's, with model.yaml's facts merged in
    simulation: Simulation = Simulation()  # model.yaml's
    relations: tuple[MetamorphicRelation, ...] = ()  # rejected ones too, in the order of their file names
    requirements: RequirementList | None = None
    broken: Mapping[Path, InputError] = field(default_factory=dict)
