"""What a run was asked to do. Each option is declared here, once; pytest's options and ini keys follow from it."""

# ruff: noqa: RUF009 - `_option` returns a `field`

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Collection, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any, TypeVar

from pytest_fmu_mt.errors import suggest
from pytest_fmu_mt.limits import DEFAULT_LIMITS, Limits, parse_limits

T = TypeVar("T")

DEFAULT_TIMEOUT = 120.0
DEFAULT_MODEL = "gpt-5.4-mini"
DEFAULT_EFFORTS = {
    "extractor": "none",
    "mr_generator": "medium",
    "mr_refiner": "high",
    "test_generator": "low",
    "test_validator": "medium",
}
AGENTS = tuple(DEFAULT_EFFORTS)
SCHEDULES = ("adaptive", "fixed")


@dataclass(frozen=True)
class OptionSpec:
    """How a field of `Settings` is written on the command line and in the ini file."""

    help: str
    metavar: str = ""  # a flag has none
    parse: Callable[[Any], object] = lambda given: given  # raises ValueError
    choices: tuple[str, ...] = ()
    repeatable: bool = False  # `parse` then gets a list
    key: str = ""  # in the ini file; by default mt_<field>
    default: str = ""  # as a user would write it; by default the field's
    rerun: int = 0  # if it can change a verdict, its place in the command that repeats a test

    @property
    def is_path(self) -> bool:
        return self.metavar in ("PATH", "DIR")


def flag(key: str) -> str:
    return "--" + key.replace("_", "-")


def one_of(text: str, choices: Collection[str]) -> str:
    if text not in choices:
        raise ValueError(f"'{text}' is not one of {', '.join(choices)}{suggest(text, choices)}")
    return text


def _number(least: float = 0.0, most: float = math.inf, *, whole: bool = False) -> Callable[[str], float]:
    span = f" from {least:g} to {most:g}" if most < math.inf else f" of at least {least:g}" * (least > -math.inf)

    def parse(text: str) -> float:
        try:
            value = float(text)
        except ValueError:
            value = math.nan
        if not (least <= value <= most and math.isfinite(value)):
            raise ValueError(f"'{text}' is not a number{span}")
        if whole and not value.is_integer():
            raise ValueError(f"'{text}' is not a whole number")
        return int(value) if whole else value

    return parse


_COUNT, _COUNT_FROM_0, _INTEGER = (_number(least, whole=True) for least in (1, 0, -math.inf))
_SHARE, _SECONDS = _number(0, 1), _number(1e-3)
_TIME_UNITS = {"s": 1, "min": 60, "h": 3600}


def _thresholds(texts: Sequence[str]) -> dict[str | None, float]:
    """The least score per mutation set, with None for a score that names no set."""
    entries = (entry.rpartition("=") for text in texts for entry in text.split(","))
    return {name.strip() if name else None: _SHARE(least) for name, _, least in entries}


@dataclass(frozen=True)
class Budget:
    amount: float  # of simulations, or of seconds
    in_seconds: bool = False


def _budget(text: str) -> Budget:
    unit = next((unit for unit in _TIME_UNITS if text.strip().endswith(unit)), "")
    try:
        amount = (_SECONDS if unit else _COUNT)(text.strip().removesuffix(unit))
    except ValueError:
        raise ValueError(f"'{text}' is neither a number of simulations nor a time such as 90s, 10min or 2h") from None
    return Budget(amount * _TIME_UNITS.get(unit, 1), bool(unit))


def _option(default: T, text: str, /, *details: Any, **more: Any) -> T:
    """A field that users can set. The arguments after its default are those of `OptionSpec`."""
    if isinstance(default, str | float | Path) or type(default) is int:
        more.setdefault("default", str(default).removesuffix(".0"))
    return field(default_factory=lambda: copy(default), metadata={"option": OptionSpec(text, *details, **more)})


def _per_agent(text: str, metavar: str, key: str) -> Mapping[str, str]:
    def parse(texts: Sequence[str]) -> dict[str, str]:
        entries = [entry.partition("=") for entry in texts]
        if any(not value.strip() for _, _, value in entries):
            raise ValueError(f"write {metavar}")
        return {one_of(agent.strip().replace("-", "_"), AGENTS): value.strip() for agent, _, value in entries}

    return _option({}, text, metavar, parse, repeatable=True, key=key)


@dataclass(frozen=True)
class ProjectPaths:
    """An FMU with its documents and its relations folder."""

    fmu: Path
    specs: tuple[Path, ...] = ()
    folder: Path | None = None  # None for mrs/<modelIdentifier> in one of `bases`
    bases: tuple[Path, ...] = (Path(),)  # the first that has such a folder is used, else the first


@dataclass(frozen=True, kw_only=True)
class Settings:
    fmus: tuple[Path, ...] = _option(
        (), "the FMU, SSP or SSD to test; turns the plugin on", "PATH", repeatable=True, key="fmu"
    )
    specs: tuple[Path, ...] = _option(
        (), "a specification; also spelled --spec", "PATH", repeatable=True, key="fmu_spec"
    )
    folder: Path | None = _option(None, "the relations folder (default: mrs/<modelIdentifier>)", "DIR", key="mt_dir")
    generate: bool = _option(False, "bring the relations up to date with the specification")
    frozen: bool = _option(False, "never generate, and fail if relations are missing or stale")
    approved_only: bool = _option(False, "run only the relations whose status is approved")
    sanity: bool = _option(False, "also run the relations that every FMU owes")
    check_interface: bool = _option(
        False, "fail where the FMU's interface differs from its document's or the baseline's"
    )
    strict: bool = _option(False, "inconclusive tests fail", rerun=3)
    explore: int = _option(0, "search N fresh cases per relation for a violation", "N", _COUNT_FROM_0)
    mutation: str = _option("recorded", "which mutants to score", "SET", choices=("none", "recorded", "all"))
    mutation_budget: Budget | None = _option(
        None, "simulations, or a time such as 10min, for the simulated mutants; a sample is scored", "N", _budget
    )
    fail_under: Mapping[str | None, float] = _option(
        {}, "fail if a mutation set scores below X; faults=0.8 names one", "X", _thresholds, repeatable=True
    )
    coverage_under: float | None = _option(
        None, "fail if less than this share of the testable requirements is covered", "X", _SHARE
    )
    json: Path | None = _option(None, "write a JSON report", "PATH")
    html: Path | None = _option(None, "write an HTML report", "PATH")
    traces: str = _option("failed", "whose traces to write as CSV", "WHICH", choices=("none", "failed", "all"))
    baseline: Path | None = _option(None, "an earlier FMU to run the same tests on", "PATH")
    check_baseline: bool = _option(False, "fail if an output moved from the baseline's")
    baseline_tolerance: float = _option(
        0.01, "how far a trace may move from the baseline's, as a share", "X", _number()
    )
    timeout: float = _option(DEFAULT_TIMEOUT, "wall-clock limit for one simulation", "SECONDS", _SECONDS, rerun=2)
    seed: int = _option(0, "seed of all sampling and mutation", "N", _INTEGER, rerun=1)
    cache: bool = _option(False, "keep simulations between runs")
    cache_size: float = _option(1000.0, "the most that --mt-cache keeps", "MB", _number(1e-3))
    workers: int | None = _option(None, "simulations at the same time (default: the cores)", "N", _COUNT)
    limits: Limits = _option(
        DEFAULT_LIMITS,
        "raise a limit on what is read or simulated",
        "NAME=N",
        parse_limits,
        repeatable=True,
        key="mt_limit",
        rerun=5,
    )
    output_dir: Path = _option(Path(".fmu-mt"), "for generation's artefacts, cached calls and traces", "DIR")
    # A user's "auto" is settled when it is read. Settings that a program makes stay offline.
    provider: str = _option(
        "rules", "what reads the specification", "NAME", choices=("auto", "files", "openai", "rules"), default="auto"
    )
    model: str = _option(DEFAULT_MODEL, "the language model", "NAME")
    agent_models: Mapping[str, str] = _per_agent("the language model of one agent", "AGENT=NAME", "mt_agent_model")
    agent_efforts: Mapping[str, str] = _per_agent(
        "the reasoning effort of one agent", "AGENT=EFFORT", "mt_agent_effort"
    )
    small_model: bool = _option(False, "short prompts with examples, one requirement a call")
    schedule: str = _option("adaptive", "how generation iterates; fixed is the paper's", "NAME", choices=SCHEDULES)
    system_name: str | None = _option(None, "the system's name in prompts (default: the FMU's model name)", "TEXT")
    system_abbreviation: str | None = _option(None, "its short name (default: the model identifier)", "TEXT")
    iterations: int = _option(5, "the most iterations of generation", "N", _COUNT)
    mrs_per_iteration: int = _option(5, "the most relations per iteration of the fixed schedule", "N", _COUNT)
    tests_per_mr: int = _option(5, "tests to sample per relation", "N", _COUNT, rerun=4)
    repair_attempts: int = _option(2, "how often a faulty proposal goes back to the model", "N", _COUNT_FROM_0)
    concurrency: int = _option(8, "LLM calls at the same time", "N", _COUNT)
    max_calls: int | None = _option(None, "budget of LLM calls", "N", _COUNT)
    max_tokens: int | None = _option(None, "budget of LLM tokens", "N", _COUNT)
    llm_timeout: float = _option(600.0, "wall-clock limit for one LLM call", "SECONDS", _SECONDS)

    cwd: Path = field(default_factory=Path.cwd)
    projects: tuple[ProjectPaths, ...] = ()  # from `fmus`, `specs`, `folder` and the ini file's mt_fmus
    rerun_options: tuple[str, ...] = ()  # those typed that can change a verdict

    @property
    def cache_folder(self) -> Path:
        return self.output_dir / "simulations"

    @property
    def four_exchanges(self) -> bool:
        """Whether generation keeps its rounds few, since a person carries each."""
        return self.provider == "files" and self.schedule == "adaptive"

    def shown(self, path: Path | str) -> str:
        """`path` as the user would type it."""
        return _shown(str(path), self.cwd)


@functools.lru_cache(maxsize=256)  # every test asks for its file's
def _shown(text: str, cwd: Path) -> str:
    path = Path(text)
    return (path.relative_to(cwd) if path.is_relative_to(cwd) else path).as_posix()


# By the name of their field, in the order of --help.
OPTIONS: dict[str, OptionSpec] = {
    each.name: replace(option, key=option.key or f"mt_{each.name}")
    for each in fields(Settings)
    if (option := each.metadata.get("option"))
}
