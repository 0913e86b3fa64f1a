"""How a kind of relation declares its name, its options and its check."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from pytest_fmu_mt.relations.evidence import Evidence, Verdict
    from pytest_fmu_mt.relations.expressions.program import Load, Step
    from pytest_fmu_mt.relations.mr import Case, Signal

    Judge = Callable[[Evidence], Verdict]
    ExtraRuns = Callable[[Case, Mapping[str, Any]], dict[str, dict[str, Signal]]]

OptionType = Literal[
    "duration",  # float: seconds, not negative
    "time",  # the same, or an Expression over parameters
    "level",  # float in the output's unit, or an Expression
    "difference",  # float in the output's unit with no unit offset, not negative
    "signed_difference",  # the same with a sign, or an Expression
    "number",  # float with no unit; a percentage is divided by 100
    "input_level",  # float in the unit of the changed input
    "feature_limit",  # float in the unit of the option `feature`
    "frequency",  # float in Hz
    "variable",  # Expression that is one variable, in the output's unit if it can be converted
    "count",  # int, at least 1
    "tolerance",  # Tolerance
    "expression",  # Expression
    "condition",  # Expression that is true or false
    "window",  # Window
    "text",  # str; but the `file` of a kind that reads a log is a Log
    "choice",  # one of `choices`
]


@dataclass(frozen=True)
class Option:
    type: OptionType
    help: str
    required: bool = False
    choices: tuple[str, ...] = ()
    after_change: bool = False  # a time that counts from the end of the change, so the run must have room for it
    resolved: bool = False  # a time that must span several steps


@dataclass(frozen=True)
class Kind:
    name: str
    help: str
    options: Mapping[str, Option]
    check: Judge
    # Completes "<output> ..." in plain words, from the options as text and the name under "output".
    words: Callable[[Mapping[str, str]], str]
    aliases: tuple[str, ...] = ()
    # Says what is wrong with a combination of options, if anything.
    validate: Callable[[Mapping[str, Any]], str | None] | None = None
    # Names the further runs that the check needs, each as the `when` that makes it.
    extra_runs: ExtraRuns | None = None
    default_tolerance: float | None = None  # relative; None is the noise floor

    # Traits: all that the rest of the package knows of a kind.
    signs: frozenset[int] = frozenset()  # those that follow-up minus seed may have in the end; empty if it does not say
    mirror: str | None = None  # the kind that says the same once seed and follow-up swap places
    final_level: str | None = None  # the option that says where each run ends
    each_run: bool = False  # it can judge one run by itself, so an MR needs no `when` for it
    each_sample: bool = False  # it needs no steady window, so the inputs may go on changing to the end
    plays_twice: bool = False  # a generated history must come twice in one run, after the rest in `after`
    reads_a_log: bool = False  # so only a person can write it
    wants_effect: bool = False  # an output that ignores the change violates it
    asks_for_enough: Callable[[Mapping[str, Any]], bool] = lambda _: False  # so a longer pulse is easier to meet
    divides_by_seed: Callable[[Mapping[str, Any]], bool] = lambda _: False  # so no changed input may start at 0
    states_a_value: Callable[[Mapping[str, Any]], bool] = lambda _: False  # so that zero in both runs is an answer
    # A condition on the output that is enough for it to hold, if that could be true by its form alone.
    enough: Callable[[Load, Mapping[str, Any]], tuple[Step, ...] | None] = lambda *_: None
    # Completes "<output>: <kind> ..." if the test's times do not suit it.
    timing_fault: Callable[[Case, Mapping[str, Any]], str | None] = lambda *_: None
    # A time that must span several steps, and that no option states; 0 if there is none.
    time_scale: Callable[[Case, Mapping[str, Any]], float] = lambda *_: 0.0
    # How long the run must go on once its inputs have begun to move, if no option states that.
    time_to_measure: Callable[[Case, Mapping[str, Any]], float] = lambda *_: 0.0

    @property
    def lasting_sign(self) -> int:
        """1 or -1 if it demands a difference that lasts, else 0."""
        return next(iter(self.signs)) if len(self.signs) == 1 else 0


KINDS: dict[str, Kind] = {}


def kind(name: str, help: str, options: Mapping[str, Option], **details: Any) -> Callable[[Judge], Judge]:
    """Register the decorated function as a kind of relation. `details` are the other fields of Kind."""

    def register(check: Judge) -> Judge:
        KINDS[name] = Kind(name, help, options, check, **details)
        return check

    return register
