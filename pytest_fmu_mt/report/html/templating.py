"""The templates, which escape everything that they are given."""

from __future__ import annotations

from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from pytest_fmu_mt.report import summaries, wording
from pytest_fmu_mt.results import totals
from pytest_fmu_mt.results.exercise import exercises


def fill(template: str, **values: Any) -> str:
    return wording.printable(_environment().get_template(template).render(values))


def asset(name: str) -> str:
    return (files(__package__) / "templates" / name).read_text(encoding="utf-8")


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(exercises=exercises, summaries=summaries, totals=totals, wording=wording)
    return environment
