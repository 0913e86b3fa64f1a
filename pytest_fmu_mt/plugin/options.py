"""Tells pytest of the options and marks."""

from __future__ import annotations

from typing import Literal

import pytest

from pytest_fmu_mt.settings import OPTIONS, OptionSpec, flag

MARKERS = (
    "mt: a metamorphic test of an FMU",
    "mt_sanity: a relation that every FMU owes",
    "mt_explore: a search for a violation of one MR",
    "mr(id): the metamorphic relation that a test belongs to",
    "requirement(id): a requirement that a metamorphic test covers",
    "category(name): the category of a metamorphic relation",
)


def register(parser: pytest.Parser) -> None:
    group = parser.getgroup("fmu-mt", "metamorphic testing of FMUs")
    for option in OPTIONS.values():
        text = option.help + (f": {', '.join(option.choices)}" if option.choices else "")
        text += f" (default: {option.default})" if option.default else ""
        if option.metavar:
            action = "append" if option.repeatable else "store"
            group.addoption(flag(option.key), action=action, metavar=option.metavar, default=None, help=text)
        else:
            group.addoption(flag(option.key), action="store_true", default=None, help=text)
        parser.addini(option.key, text, type=_ini_type(option))
    parser.addini("spec", "the same as fmu_spec", type="linelist")
    parser.addini("mt_fmus", "one FMU a line: PATH [spec=PATH]... [dir=DIR]", type="linelist")


def _ini_type(option: OptionSpec) -> Literal["linelist", "string", "bool"]:
    return "linelist" if option.repeatable else "string" if option.metavar else "bool"


def names_an_fmu(config: pytest.Config) -> bool:
    return bool(getattr(config.known_args_namespace, "fmu", None) or config.getini("fmu") or config.getini("mt_fmus"))
