"""From the command line and the ini file to checked settings."""

from __future__ import annotations

import os
import shlex
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.settings import OPTIONS, OptionSpec, ProjectPaths, Settings, flag, one_of

_LLM_VARIABLES = ("OPENAI_API_KEY", "OPENAI_BASE_URL", "AZURE_OPENAI_ENDPOINT")
# Extract; propose; review and repair; what is left. A person carries each of them.
_FOUR_EXCHANGES: dict[str, Any] = {"iterations": 2, "repair_attempts": 0}


def read_settings(typed: Mapping[str, Any], ini: Callable[[str], Any], cwd: Path, ini_dir: Path) -> Settings:
    """Parse and check the options. `typed` and `ini` give their text by ini key, and what was typed wins.

    A typed path is relative to `cwd`, and one from the ini file to `ini_dir`.
    """
    typed = {key: given for key, given in typed.items() if given is not None}
    values: dict[str, Any] = {}
    chosen: set[str] = set()
    for name, option in OPTIONS.items():
        stated = typed[option.key] if option.key in typed else _ini_value(ini, option.key)
        if stated:
            chosen.add(name)
        if stated or option.default:
            base = ini_dir if stated and option.key not in typed else cwd
            values[name] = _parsed(option, typed.get(option.key, stated or option.default), base)
    if values.get("generate") and values.get("frozen"):
        if ("mt_generate" in typed) == ("mt_frozen" in typed):
            raise MtError("--mt-generate and --mt-frozen exclude each other")
        del values["frozen" if "mt_generate" in typed else "generate"]
    if values["provider"] == "auto":
        values["provider"] = "openai" if any(map(os.environ.get, _LLM_VARIABLES)) else "rules"
    if values["provider"] == "openai" and "model" not in chosen:
        from pytest_fmu_mt.agents.llm.endpoint import find_endpoint

        if deployment := find_endpoint().deployment:
            values["model"] = deployment
    settings = Settings(**values, cwd=cwd, rerun_options=tuple(_rerun_options(typed)))
    if settings.four_exchanges:
        settings = replace(settings, **{name: most for name, most in _FOUR_EXCHANGES.items() if name not in chosen})
    settings = replace(settings, projects=tuple(_projects(settings, typed, ini, ini_dir)))
    _check(settings)
    return settings


def _ini_value(ini: Callable[[str], Any], key: str) -> Any:
    try:
        return ini(key)
    except (TypeError, ValueError) as error:
        raise MtError(f"{key}: {error}") from None


def _parsed(option: OptionSpec, given: Any, base: Path) -> object:
    try:
        if option.is_path and option.repeatable:
            return tuple(_path(base, text) for text in given)
        if option.is_path and not given:
            raise ValueError(f"write {option.metavar}")
        if option.is_path:
            return _path(base, given)
        return one_of(given, option.choices) if option.choices else option.parse(given)
    except ValueError as error:
        raise MtError(f"{flag(option.key)}: {error}") from None


def _check(settings: Settings) -> None:
    if settings.small_model and settings.provider == "files":
        raise MtError("--mt-small-model makes a request for each requirement, so it needs --mt-provider openai")
    if settings.check_baseline and not settings.baseline:
        raise MtError("--mt-check-baseline needs an earlier FMU; name it with --mt-baseline")
    if settings.check_interface and not (settings.baseline or any(project.specs for project in settings.projects)):
        raise MtError("--mt-check-interface needs something to compare with; give --spec or --mt-baseline")
    if settings.baseline and len(settings.projects) > 1:
        raise MtError("--mt-baseline compares one FMU; choose it with --fmu")
    if settings.baseline and not settings.baseline.exists():
        raise MtError(f"--mt-baseline: {settings.baseline}: no such FMU")
    try:
        for name in (name for name in settings.fail_under if name is not None):
            from pytest_fmu_mt.mutation.sets import recipes

            one_of(name, [each.name for each in recipes()])
    except ValueError as error:
        raise MtError(f"--mt-fail-under: {error}") from None


def _rerun_options(typed: Mapping[str, Any]) -> Iterator[str]:
    for option in sorted(OPTIONS.values(), key=lambda option: option.rerun):
        if option.rerun and (given := typed.get(option.key)):
            for each in given if option.repeatable else [given]:
                yield f"{flag(option.key)}={each}" if option.metavar else flag(option.key)


def _projects(
    settings: Settings, typed: Mapping[str, Any], ini: Callable[[str], Any], ini_dir: Path
) -> Iterator[ProjectPaths]:
    """Each FMU with its documents and folder: those typed, else those of its row in mt_fmus, else the ini file's."""
    table = {row.fmu: row for row in (_table_row(line, ini_dir) for line in ini("mt_fmus"))}
    shared_specs = (*settings.specs, *(_path(ini_dir, text) for text in ini("spec")))
    for fmu in dict.fromkeys(settings.fmus if "fmu" in typed else (*settings.fmus, *table)):
        row = table.get(fmu, ProjectPaths(fmu))
        yield ProjectPaths(
            fmu,
            specs=settings.specs if "fmu_spec" in typed else row.specs or shared_specs,
            folder=settings.folder if "mt_dir" in typed else row.folder or settings.folder,
            bases=(settings.cwd, ini_dir) if "fmu" in typed else (ini_dir,),
        )


def _table_row(line: str, base: Path) -> ProjectPaths:
    try:
        fmu, *words = shlex.split(line.replace("\\", "/"))
    except ValueError as error:
        raise MtError(f"mt_fmus: {line!r}: {error}") from None
    entries = [word.partition("=") for word in words]
    if any(key not in ("spec", "dir") or not value for key, _, value in entries):
        raise MtError(f"mt_fmus: {line!r}: write PATH [spec=PATH]... [dir=DIR], quoting paths with spaces")
    specs = tuple(_path(base, value) for key, _, value in entries if key == "spec")
    folder = next((_path(base, value) for key, _, value in entries if key == "dir"), None)
    return ProjectPaths(_path(base, fmu), specs, folder)


def _path(base: Path, text: str) -> Path:
    return Path(os.path.abspath(base / os.path.expanduser(text)))
