"""What pytest's ini file says of FMUs, documents, folders and limits."""

from __future__ import annotations

import argparse
import os
import shlex
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from pytest_fmu_mt.campaign.configuration import read_settings
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.settings import ProjectPaths, Settings, flag

_FILES = ("pytest.toml", ".pytest.toml", "pytest.ini", ".pytest.ini", "pyproject.toml", "tox.ini", "setup.cfg")
# The others are about a test run, and a mistake in one of them must not stop this command.
_LISTS = ("fmu", "fmu_spec", "mt_limit")
_VALUES = ("mt_dir", "mt_timeout", "mt_seed", "mt_tests_per_mr")
_ONLY_IN_FILES = ("spec", "mt_fmus")


def settings_of(typed: Mapping[str, Any]) -> Settings:
    """The settings that pytest would have here, given the options in `typed` by ini key."""
    cwd = Path.cwd()
    path, stated = _ini_file(cwd)

    def ini(key: str) -> Any:
        value = stated.get(key, "") if key in (*_LISTS, *_VALUES, *_ONLY_IN_FILES) else ""
        if key not in (*_LISTS, *_ONLY_IN_FILES):
            return str(value)
        lines = value if isinstance(value, list) else str(value).splitlines()
        return [line for line in (str(each).strip() for each in lines) if line]

    options = _added_options(stated.get("addopts", ""), path)
    limits = [*options.get("mt_limit", ()), *(typed.get("mt_limit") or ())]
    options |= {key: value for key, value in typed.items() if value} | {"mt_limit": limits or None}
    settings = read_settings(options | {"mt_provider": "rules"}, ini, cwd, path.parent if path else cwd)
    return replace(settings, projects=tuple(_as_seen_from(cwd, paths) for paths in settings.projects))


def _ini_file(cwd: Path) -> tuple[Path | None, dict[str, Any]]:
    """Found and parsed by pytest, which has no public way to do so without also loading plugins and conftest.py."""
    if not any(os.path.isfile(folder / name) for folder in (cwd, *cwd.parents) for name in _FILES):
        return None, {}  # pytest is slow to import
    import pytest
    from _pytest.config.findpaths import locate_config

    try:
        _, path, values, *_ = locate_config(cwd, [])
    except (pytest.UsageError, pytest.fail.Exception, OSError, UnicodeError) as error:
        raise MtError(f"pytest's ini file cannot be read: {error}") from None
    return path, {key: getattr(value, "value", value) for key, value in values.items()}  # wrapped since pytest 9


def _added_options(addopts: Any, path: Path | None) -> dict[str, Any]:
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    parser.add_argument("--spec", dest="fmu_spec", action="append", nargs="?")  # pytest-spec's takes no value
    for key in (*_LISTS, *_VALUES):
        parser.add_argument(flag(key), dest=key, action="append" if key in _LISTS else "store")
    try:
        words = list(map(str, addopts)) if isinstance(addopts, list) else shlex.split(str(addopts))
        known, others = parser.parse_known_args(words)
    except (argparse.ArgumentError, ValueError) as error:
        raise MtError(f"{path}: addopts: {error}") from None
    flags = {"--spec", *map(flag, (*_LISTS, *_VALUES))}
    if joined := [word for word in others if flags.intersection(word.split()[:1])]:  # as by a no-break space
        raise MtError(f"{path}: addopts: {joined[0]!r} is one word; put a plain space or = after the option")
    found = vars(known)
    found["fmu_spec"] = list(filter(None, found["fmu_spec"] or ()))
    return {key: value for key, value in found.items() if value}


def _as_seen_from(cwd: Path, paths: ProjectPaths) -> ProjectPaths:
    def short(path: Path) -> Path:
        with suppress(ValueError):
            return path.relative_to(cwd)
        return path

    folder = paths.folder and short(paths.folder)
    return ProjectPaths(short(paths.fmu), tuple(map(short, paths.specs)), folder, tuple(map(short, paths.bases)))
