"""Every option, each with an ini key of the same name. The command line wins."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

import pytest

MARKERS = (
    "mt: a metamorphic test of an FMU",
    "mt_sanity: a relation that every FMU owes",
    "mt_explore: a search for a violation of one MR",
    "mr(id): the metamorphic relation that a test belongs to",
    "requirement(id): a requirement that a metamorphic test covers",
    "category(name): the category of a metamorphic relation",
)


@dataclass(frozen=True)
class Option:
    help: str
    metavar: str = ""  # a flag has none
    default: str = ""
    choices: tuple[str, ...] = ()
    repeatable: bool = False

    @property
    def ini_type(self) -> Literal["linelist", "string", "bool"]:
        return "linelist" if self.repeatable else "string" if self.metavar else "bool"


OPTIONS = {
    "fmu": Option("the FMU to test; turns the plugin on", "PATH", repeatable=True),
    "fmu_spec": Option("a specification; also spelled --spec", "PATH", repeatable=True),
    "mt_dir": Option("the relations folder (default: mrs/<modelIdentifier>)", "DIR"),
    "mt_generate": Option("bring the relations up to date with the specification"),
    "mt_frozen": Option("never generate, and fail if relations are missing or stale"),
    "mt_approved_only": Option("run only the relations whose status is approved"),
    "mt_sanity": Option("also run the relations that every FMU owes"),
    "mt_strict": Option("inconclusive tests fail"),
    "mt_explore": Option("search N fresh cases per relation for a violation", "N", "0"),
    "mt_mutation": Option("which mutants to score", "SET", "recorded", ("none", "recorded", "all")),
    "mt_fail_under": Option("fail if a mutation set scores below X; faults=0.8 names one", "X", repeatable=True),
    "mt_coverage_under": Option("fail if less than this share of the testable requirements is covered", "X"),
    "mt_json": Option("write a JSON report", "PATH"),
    "mt_html": Option("write an HTML report", "PATH"),
    "mt_traces": Option("whose traces to write as CSV", "WHICH", "failed", ("none", "failed", "all")),
    "mt_baseline": Option("an earlier FMU to run the same tests on", "PATH"),
    "mt_baseline_tolerance": Option("how far a trace may move from the baseline's, as a share", "X", "0.01"),
    "mt_timeout": Option("wall-clock limit for one simulation", "SECONDS", "120"),
    "mt_seed": Option("seed of all sampling and mutation", "N", "0"),
    "mt_workers": Option("simulations at the same time (default: the cores)", "N"),
    "mt_limit": Option("raise a limit on what is read or simulated", "NAME=N", repeatable=True),
    "mt_output_dir": Option("for generation's artefacts, cached calls and traces", "DIR", ".fmu-mt"),
    "mt_provider": Option("what reads the specification", "NAME", "auto", ("auto", "openai", "rules")),
    "mt_model": Option("the language model", "NAME", "gpt-5.4-mini"),
    "mt_agent_model": Option("the language model of one agent", "AGENT=NAME", repeatable=True),
    "mt_agent_effort": Option("the reasoning effort of one agent", "AGENT=EFFORT", repeatable=True),
    "mt_small_model": Option("short prompts with examples, one requirement a call"),
    "mt_schedule": Option("how generation iterates; fixed is the paper's", "NAME", "adaptive", ("adaptive", "fixed")),
    "mt_system_name": Option("the system's name in prompts (default: the FMU's model name)", "TEXT"),
    "mt_system_abbreviation": Option("its short name (default: the model identifier)", "TEXT"),
    "mt_iterations": Option("the most iterations of generation", "N", "5"),
    "mt_mrs_per_iteration": Option("the most relations per iteration of the fixed schedule", "N", "5"),
    "mt_tests_per_mr": Option("tests to sample per relation", "N", "5"),
    "mt_repair_attempts": Option("how often a faulty proposal goes back to the model", "N", "2"),
    "mt_concurrency": Option("LLM calls at the same time", "N", "8"),
    "mt_max_calls": Option("budget of LLM calls", "N"),
    "mt_max_tokens": Option("budget of LLM tokens", "N"),
    "mt_llm_timeout": Option("wall-clock limit for one LLM call", "SECONDS", "600"),
}


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def register(parser: pytest.Parser) -> None:
    group = parser.getgroup("fmu-mt", "metamorphic testing of FMUs")
    for name, option in OPTIONS.items():
        text = option.help + (f": {', '.join(option.choices)}" if option.choices else "")
        text += f" (default: {option.default})" if option.default else ""
        if option.metavar:
            action = "append" if option.repeatable else "store"
            group.addoption(flag(name), action=action, metavar=option.metavar, default=None, help=text)
        else:
            group.addoption(flag(name), action="store_true", default=None, help=text)
        parser.addini(name, text, type=option.ini_type)
    parser.addini("spec", "the same as fmu_spec", type="linelist")
    parser.addini("mt_fmus", "one FMU a line: PATH [spec=PATH]... [dir=DIR]", type="linelist")


def names_an_fmu(config: pytest.Config) -> bool:
    return bool(getattr(config.known_args_namespace, "fmu", None) or config.getini("fmu") or config.getini("mt_fmus"))
