"""Makes up for what pytest does to the command line before it knows this plugin's options."""

from __future__ import annotations

from pathlib import Path

import pytest

from pytest_fmu_mt.plugin.options import names_an_fmu
from pytest_fmu_mt.settings import OPTIONS, flag

_INI_FILES = ("pytest.toml", "pytest.ini", ".pytest.ini", "pyproject.toml", "tox.ini", "setup.cfg")


def claim_spec_option(config: pytest.Config, parser: pytest.Parser, args: list[str]) -> None:
    """Rewrite `--spec` to `--fmu-spec`. pytest-spec owns the name, and registering it twice breaks every run."""
    if not names_an_fmu(config):
        return
    rewritten = list(args)
    for index, (argument, following) in enumerate(zip(args, [*args[1:], "-"], strict=False)):
        if argument.startswith("--spec=") or (argument == "--spec" and _may_be_a_document(following)):
            rewritten[index] = "--fmu-spec" + argument.removeprefix("--spec")
    if rewritten != args:
        args[:] = rewritten
        config.known_args_namespace.file_or_dir = parser.parse_known_args(args).file_or_dir


def rootdir_warning(config: pytest.Config) -> str | None:
    """A warning if pytest took an option's value for a test path, and so missed the project's ini file."""
    cwd, args = config.invocation_params.dir, [str(argument) for argument in config.invocation_params.args]
    if config.inipath and cwd.is_relative_to(config.inipath.parent):
        nearer = [folder for folder in (cwd, *cwd.parents) if folder.is_relative_to(config.inipath.parent)][:-1]
    else:
        nearer = [cwd, *cwd.parents]
    ini = next((file for folder in nearer for name in _INI_FILES if _configures_pytest(file := folder / name)), None)
    if ini is None or config.getoption("inifilename", None):
        return None
    flags = {"--spec", *(flag(option.key) for option in OPTIONS.values() if option.is_path)}
    for option, value in zip(args, args[1:], strict=False):  # noqa: RUF007
        if option in flags and (cwd / value).exists() and not (cwd / value).resolve().is_relative_to(ini.parent):
            return f"pytest took {value} for a test path and so did not read {ini}; write {option}={value}"
    return None


def _may_be_a_document(argument: str) -> bool:
    """False for an option or for tests, before which `--spec` is the other plugin's flag."""
    path = Path(argument.partition("::")[0])
    holds_tests = path.suffix == ".py" or (path.is_dir() and any(path.rglob("*.py")))
    return not argument.startswith("-") and not holds_tests


def _configures_pytest(file: Path) -> bool:
    return file.is_file() and ("pytest" in file.name or b"pytest" in file.read_bytes())
