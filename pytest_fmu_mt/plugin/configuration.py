"""From the command line and the ini file to checked settings."""

from __future__ import annotations

import math
import os
import shlex
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import pytest

from pytest_fmu_mt.errors import MtError, suggest
from pytest_fmu_mt.limits import parse_limits
from pytest_fmu_mt.mutation.sets import recipes
from pytest_fmu_mt.plugin.options import OPTIONS, flag
from pytest_fmu_mt.settings import AGENTS, Settings, Source, resolve_provider


class _Values:
    def __init__(self, config: pytest.Config) -> None:
        self.config = config
        # A remote worker's folder is not the one that the command was typed in.
        self.cwd = Path.cwd() if hasattr(config, "workerinput") else config.invocation_params.dir
        self.ini_dir = config.inipath.parent if config.inipath else self.cwd

    def typed(self, name: str) -> bool:
        return self.config.getoption(name) is not None

    def raw(self, name: str) -> Any:
        if self.typed(name):
            return self.config.getoption(name)
        try:
            return self.config.getini(name) or OPTIONS[name].default
        except (TypeError, ValueError) as error:
            raise pytest.UsageError(f"{name}: {error}") from None

    def choice(self, name: str) -> str:
        return _one_of(name, self.raw(name), OPTIONS[name].choices)

    def number(self, name: str, least: float = 0.0, most: float = math.inf) -> float:
        return _number(name, self.raw(name), least, most)

    def count(self, name: str, least: float = 1) -> int:
        return _whole(name, self.raw(name), least)

    def optional_count(self, name: str) -> int | None:
        return self.count(name) if self.raw(name) else None

    def paths(self, name: str) -> tuple[Path, ...]:
        texts = self.raw(name) or []
        base = self.cwd if self.typed(name) else self.ini_dir
        return tuple(_path(base, text) for text in ([texts] if isinstance(texts, str) else texts))

    def path(self, name: str) -> Path | None:
        return next(iter(self.paths(name)), None)

    def pairs(self, name: str, keys: Iterable[str]) -> dict[str, str]:
        entries = [entry.partition("=") for entry in self.raw(name) or []]
        if any(not value.strip() for _, _, value in entries):
            raise pytest.UsageError(f"{flag(name)}: write {OPTIONS[name].metavar}")
        return {_one_of(name, key.strip().replace("-", "_"), keys): value.strip() for key, _, value in entries}


def read_settings(config: pytest.Config) -> Settings:
    values = _Values(config)
    generate, frozen = bool(values.raw("mt_generate")), bool(values.raw("mt_frozen"))
    if generate and frozen:
        if values.typed("mt_generate") == values.typed("mt_frozen"):
            raise pytest.UsageError("--mt-generate and --mt-frozen exclude each other")
        generate, frozen = values.typed("mt_generate"), values.typed("mt_frozen")
    try:
        limits = parse_limits(values.raw("mt_limit") or [])
    except MtError as error:
        raise pytest.UsageError(str(error)) from None
    sources, baseline = _sources(values), values.path("mt_baseline")
    if baseline and len(sources) > 1:
        raise pytest.UsageError("--mt-baseline compares one FMU; choose it with --fmu")
    if baseline and not baseline.exists():
        raise pytest.UsageError(f"--mt-baseline: {baseline}: no such FMU")
    return Settings(
        sources=sources,
        cwd=values.cwd,
        **_generation(values),
        limits=limits,
        generate=generate,
        frozen=frozen,
        approved_only=bool(values.raw("mt_approved_only")),
        sanity=bool(values.raw("mt_sanity")),
        strict=bool(values.raw("mt_strict")),
        explore=values.count("mt_explore", 0),
        mutation=values.choice("mt_mutation"),
        fail_under=_thresholds(values),
        coverage_under=values.number("mt_coverage_under", most=1) if values.raw("mt_coverage_under") else None,
        timeout=values.number("mt_timeout", 1e-3),
        seed=values.count("mt_seed", -math.inf),
        workers=values.optional_count("mt_workers") or _share_of_cores(config),
        json=values.path("mt_json"),
        html=values.path("mt_html"),
        traces=values.choice("mt_traces"),
        baseline=baseline,
        baseline_tolerance=values.number("mt_baseline_tolerance"),
    )


def _generation(values: _Values) -> dict[str, Any]:
    chosen = values.typed("mt_output_dir") or values.config.getini("mt_output_dir")
    return dict(  # noqa: C408
        provider=resolve_provider(values.choice("mt_provider")),
        model=values.raw("mt_model"),
        agent_models=values.pairs("mt_agent_model", AGENTS),
        agent_efforts=values.pairs("mt_agent_effort", AGENTS),
        system_name=values.raw("mt_system_name") or None,
        system_abbreviation=values.raw("mt_system_abbreviation") or None,
        output_dir=values.paths("mt_output_dir")[0] if chosen else values.cwd / OPTIONS["mt_output_dir"].default,
        schedule=values.choice("mt_schedule"),
        iterations=values.count("mt_iterations"),
        mrs_per_iteration=values.count("mt_mrs_per_iteration"),
        tests_per_mr=values.count("mt_tests_per_mr"),
        repair_attempts=values.count("mt_repair_attempts", 0),
        concurrency=values.count("mt_concurrency"),
        max_calls=values.optional_count("mt_max_calls"),
        max_tokens=values.optional_count("mt_max_tokens"),
        llm_timeout=values.number("mt_llm_timeout", 1e-3),
        small_model=bool(values.raw("mt_small_model")),
    )


def _sources(values: _Values) -> tuple[Source, ...]:
    table = dict(_table_row(line, values.ini_dir) for line in values.config.getini("mt_fmus"))
    specs = values.paths("fmu_spec")
    if not values.typed("fmu_spec"):
        specs += tuple(_path(values.ini_dir, text) for text in values.config.getini("spec"))
    fmus = values.paths("fmu") if values.typed("fmu") else (*values.paths("fmu"), *table)
    bases = (values.cwd, values.ini_dir) if values.typed("fmu") else (values.ini_dir,)
    sources = []
    for fmu in dict.fromkeys(fmus):
        own_specs, own_folder = table.get(fmu, ((), None))
        folder = values.path("mt_dir") if values.typed("mt_dir") else own_folder or values.path("mt_dir")
        sources.append(Source(fmu, specs if values.typed("fmu_spec") else own_specs or specs, folder, bases))
    return tuple(sources)


def _table_row(line: str, base: Path) -> tuple[Path, tuple[tuple[Path, ...], Path | None]]:
    try:
        fmu, *words = shlex.split(line.replace("\\", "/"))
    except ValueError as error:
        raise pytest.UsageError(f"mt_fmus: {line!r}: {error}") from None
    entries = [word.partition("=") for word in words]
    if any(key not in ("spec", "dir") or not value for key, _, value in entries):
        raise pytest.UsageError(f"mt_fmus: {line!r}: write PATH [spec=PATH]... [dir=DIR], quoting paths with spaces")
    specs = tuple(_path(base, value) for key, _, value in entries if key == "spec")
    return _path(base, fmu), (specs, next((_path(base, value) for key, _, value in entries if key == "dir"), None))


def _thresholds(values: _Values) -> dict[str | None, float]:
    thresholds: dict[str | None, float] = {}
    for entry in (part for text in values.raw("mt_fail_under") or [] for part in text.split(",")):
        name, _, least = entry.rpartition("=")
        key = _one_of("mt_fail_under", name.strip(), [each.name for each in recipes()]) if name else None
        thresholds[key] = _number("mt_fail_under", least, 0, 1)
    return thresholds


def _share_of_cores(config: pytest.Config) -> int | None:
    workers = getattr(config, "workerinput", {}).get("workercount")
    return max((os.cpu_count() or 1) // workers, 1) if workers else None


def _path(base: Path, text: str) -> Path:
    return Path(os.path.abspath(base / os.path.expanduser(text)))


def _one_of(name: str, text: str, choices: Iterable[str]) -> str:
    if text not in choices:
        raise pytest.UsageError(f"{flag(name)}: '{text}' is not one of {', '.join(choices)}{suggest(text, choices)}")
    return text


def _number(name: str, text: str, least: float, most: float = math.inf) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not (least <= value <= most and math.isfinite(value)):
        span = f" from {least:g} to {most:g}" if most < math.inf else f" of at least {least:g}" * (least > -math.inf)
        raise pytest.UsageError(f"{flag(name)}: '{text}' is not a number{span}")
    return value


def _whole(name: str, text: str, least: float) -> int:
    value = _number(name, text, least)
    if not value.is_integer():
        raise pytest.UsageError(f"{flag(name)}: '{text}' is not a whole number")
    return int(value)
